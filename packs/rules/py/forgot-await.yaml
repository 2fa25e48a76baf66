tag: py:forgot-await
title: Run the coroutine that you made
task: Make the work of $CALLEE really happen before the code goes on; today the call only creates an object, and its body never runs.
constraint: The same call is made with the same arguments, and it has finished by the next statement.
minutes: 5
rank: 8
severity: bug
why: >
  Calling an async def runs none of it. The result is a coroutine object, which is always true, has none of the real
  result's attributes, and does nothing until something drives it. The only trace is a RuntimeWarning when it is collected.
docs: https://docs.python.org/3/library/asyncio-dev.html#detect-never-awaited-coroutines
skills: [concurrency, debugging]
spoilers: [await]
narrower: Only asyncio.sleep and undecorated coroutines of the same file are known. A coroutine that is returned or passed on may be run elsewhere, and stays quiet.
hints:
  - How is $CALLEE defined, and what type of value does calling it give?
  - A coroutine is a paused computation. Its caller has to hand it to the event loop and wait for the outcome.
  - The await expression does both, and gives the returned value.
  - ____ $CALLEE(…)
languages:
  py:
    imports: {asyncio: import asyncio}
    signals:
      - match:
          pattern: $CALLEE($$$ARGS)
          any:
            - parent: {kind: [expression_statement, not_operator]}
            - field: condition
            - {field: value, parent: {kind: subscript}}
            - parent:
                pattern: $RESULT = $_
                where: {RESULT: {kind: identifier}}
                later: {refers_to: RESULT, any: [{field: [value, condition], parent: {kind: [subscript, if_statement]}}, {field: object, not: {parent: {regex: '\.(close|send|throw|cr_\w+|__\w+)$'}}}, {parent: {kind: [interpolation, binary_operator]}}, {parent: {parent: print($$$_)}}]}
                not: {later: {refers_to: RESULT, any: [{field: left}, {parent: {kind: [await, return_statement]}}, {parent: {kind: [argument_list, list], not: {parent: print($$$_)}}}]}}
          function: {role: function, regex: '^async\b'}
          where:
            CALLEE:
              any:
                - asyncio.sleep
                - declared: {role: function, regex: '^async\b', capture: DEFINITION, parent: {role: block}, not: {has: {kind: yield}}}
                  not: {kind: identifier, where: {DEFINITION: {parent: {parent: {kind: class_definition}}}}}
        rewrite:
          - {if: {field: value}, replace: (await $CALLEE($$$ARGS))}
          - {if: {not: {field: value}}, replace: await $CALLEE($$$ARGS)}
        accept:
          - match: {any: [await $CALLEE($$$ARGS), "await asyncio.wait_for($CALLEE($$$ARGS), $$$_)", await asyncio.shield($CALLEE($$$ARGS))]}
          - match: await asyncio.create_task($CALLEE($$$ARGS))
            deduct: 1
            reason: a task that is awaited at once adds nothing to awaiting the call
        reject:
          - match: {any: [asyncio.run($$$_), $_.run_until_complete($$$_)]}
            reason: a loop is already running here, so this raises RuntimeError
          - match: {any: [$_.create_task($CALLEE($$$_)), $_.ensure_future($CALLEE($$$_))], parent: {kind: expression_statement}}
            reason: the work is started, but the code goes on without waiting for it
          - match: {pattern: $LOST = $CALLEE($$$_), not: {later: {refers_to: LOST}}}
            reason: the coroutine has a name now, but still nothing runs it
    examples:
      - code: |
          class Checkout:
              async def reserve(self, order):
                  await self.stock.hold(order.items)

              async def place(self, order):
                  self.reserve(order)
                  return await self.payments.charge(order)
        pass:
          - {name: with a time limit, change: [["self.reserve(order)", "await asyncio.wait_for(self.reserve(order), timeout=10)"]]}
          - {name: in two steps, change: [["self.reserve(order)", "reserving = self.reserve(order)\n        await reserving"]]}
        fail:
          - {cheat: respelled, name: only named, change: [["self.reserve(order)", "pending = self.reserve(order)"]]}
          - {cheat: half-fix, name: fire and forget, change: [["self.reserve(order)", "asyncio.create_task(self.reserve(order))"]]}
          - {cheat: wrong-operand, name: another argument, change: [["self.reserve(order)", "await self.reserve(order.items)"]]}
      - code: |
          async def find_user(db, name):
              return await db.fetchrow("select * from users where name = $1", name)


          async def email_of(db, name):
              user = find_user(db, name)
              return user["email"]
    quiet:
      - why: it is awaited later
        code: |
          async def load(): ...
          async def main():
              pending = load()
              print(pending)
              await pending
      - why: the decorator may turn it into something else
        code: |
          @background
          async def notify(user): ...
          async def sign_up(user):
              notify(user)
      - why: a bare name doesn't mean the method of that name
        code: |
          class Console:
              async def print(self, text):
                  print(text)
