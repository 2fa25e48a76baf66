tag: py:dangling-task
title: Hold on to a task that you start
task: Give this background task an owner; today nothing refers to it, so it can be collected half way, and nobody hears if it fails.
constraint: The same coroutine still runs alongside the code that starts it, and something keeps the task until it is done.
minutes: 9
rank: 8
severity: bug
why: >
  The event loop keeps only weak references to tasks. One that nothing else holds can be garbage-collected while it
  waits, can't be cancelled at shutdown, and reports its exception late or never.
docs: https://docs.python.org/3/library/asyncio-task.html#asyncio.create_task
skills: [concurrency, failure-modes]
spoilers: [TaskGroup, add_done_callback]
narrower: Only a task whose result is dropped on the spot is found. A local name that is never used again stays quiet, as does a loop that is an attribute, whose type isn't shown.
hints:
  - Which object keeps this task alive, and who would see an exception from it?
  - A task needs a reference that lasts as long as its work. Someone waits for it, or a longer-lived object keeps it.
  - Await it later, use asyncio.TaskGroup, store it on self, or put it in a set and discard it with add_done_callback.
  - |
    task = …
    running.____(task)
    task.____(running.discard)
languages:
  py:
    files: source
    signals:
      - match:
          pattern: $START($WORK, $$$OPTIONS)
          where: {START: {regex: '^(asyncio\.(create_task|ensure_future)|(loop|asyncio\.get_(running|event)_loop\(\))\.create_task)$'}}
          parent: {kind: expression_statement}
          function: {role: function}
        accept:
          - match:
              pattern: $HOLDER = $START($WORK, $$$OPTIONS)
              any:
                - where: {HOLDER: {kind: [attribute, subscript]}}
                - function: {has: {kind: [global_statement, nonlocal_statement], child: $HOLDER}}
                - later: {any: [$KEEPER.add($HOLDER), $KEEPER.append($HOLDER)], all: [&lasting {any: [{where: {KEEPER: {not: {declared: {kind: assignment, inside: {role: function}}}}}}, {later: {kind: [await, return_statement], has: $KEEPER}}]}]}
                - later: {kind: [await, return_statement], has: $HOLDER}
          - match: {any: ["$KEEPER.add($START($WORK, $$$OPTIONS))", "$KEEPER.append($START($WORK, $$$OPTIONS))"], all: [*lasting]}
          - match: {pattern: "$GROUP.create_task($WORK, $$$OPTIONS)", inside: {kind: with_statement, child: {kind: with_clause, regex: 'TaskGroup\(\)', has: $GROUP}}}
        reject:
          - match: {pattern: $LOCAL = $START($$$_), where: {LOCAL: {kind: identifier}}, not: {any: [{later: {refers_to: LOCAL}}, {function: {has: {kind: [global_statement, nonlocal_statement], child: $LOCAL}}}]}}
            reason: a local name is gone when the function returns, and the task is on its own again
          - match: {any: [await $START($$$_), await $WORK]}
            reason: waiting on the spot means that the work no longer runs alongside
    examples:
      - code: |
          import asyncio


          class Gateway:
              def __init__(self):
                  self.pending = set()

              async def connect(self, socket):
                  asyncio.create_task(self.heartbeat(socket))
                  await socket.send("hello")
        pass:
          - {name: on the object, change: [["asyncio.create_task", "self.beating = asyncio.create_task"]]}
          - {name: in a set until done, change: [["asyncio.create_task(self.heartbeat(socket))", "task = asyncio.create_task(self.heartbeat(socket))\n        self.pending.add(task)\n        task.add_done_callback(self.pending.discard)"]]}
          - {name: a task group, change: [["asyncio.create_task(self.heartbeat(socket))\n", "async with asyncio.TaskGroup() as group:\n            group.create_task(self.heartbeat(socket))\n    "]]}
        fail:
          - {cheat: respelled, name: ensure_future, change: [["create_task", "ensure_future"]]}
          - {cheat: half-fix, name: a local name only, change: [["asyncio.create_task", "task = asyncio.create_task"]]}
          - {cheat: dropped, name: no longer concurrent, change: [["asyncio.create_task(self.heartbeat(socket))", "await self.heartbeat(socket)"]]}
          - {cheat: wrong-operand, name: another coroutine, change: [["asyncio.create_task(self.heartbeat(socket))", "self.beating = asyncio.create_task(socket.ping())"]]}
    quiet:
      - why: a group holds its tasks
        code: |
          async def crawl(urls):
              async with asyncio.TaskGroup() as group:
                  for url in urls:
                      group.create_task(fetch(url))
      - why: the caller gets the task
        code: |
          def start(job):
              return asyncio.create_task(job.run())
