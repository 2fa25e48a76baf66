tag: py:lock-with
title: Hold a lock for the length of a block
task: Keep an exception from jamming $LOCK; today one that is raised while it is held skips the release, and every other thread or task waits for ever.
constraint: The same statements run under the lock, and it is let go whether they finish, return or raise.
minutes: 6
rank: 8
severity: bug
why: >
  Nearly any line of Python can raise, if only KeyError or KeyboardInterrupt, and then a release() further down is never
  reached. Locks are context managers: the with statement shows the critical section by its indentation, and always ends it.
docs: https://docs.python.org/3/library/threading.html#using-locks-conditions-and-semaphores-in-the-with-statement
skills: [concurrency, failure-modes]
spoilers: [with $, with statement, context manager]
narrower: An acquire with a timeout or a tested result, and a lock that is released in a finally or in another block, stay quiet. So does one that the function makes for itself, which nobody else can wait for.
hints:
  - Which of the lines between acquire and release can raise, and what state is $LOCK in afterwards?
  - The release belongs to leaving the section, by any route, and not to one line at its end.
  - A lock works in a with statement, and an asyncio lock in async with.
  - |
    ____ $LOCK:
        ____
languages:
  py:
    signals:
      - match:
          any:
            - "$LOCK.acquire()\n$$$HELD\n$LOCK.release()"
            - {pattern: "await $LOCK.acquire()\n$$$HELD\n$LOCK.release()", capture: AWAITED}
          where:
            LOCK: {any: [{regex: '(?i)lock|mutex|sem|cond'}, {type: 'Lock|Semaphore|Condition'}], not: {declared: {pattern: $_ = $_($$$_), function: {role: function, has: $LOCK.release(), not: {has: {role: function}}}}}}
            HELD: {items: {min: 1}, not: {has: {any: [$LOCK.acquire(), {kind: finally_clause, has: $LOCK.release()}]}}}
          has: {pattern: $LOCK.acquire(), capture: ACQUIRE}
        report: ACQUIRE
        rewrite_if: {not: {where: {HELD: {has: $LOCK.release()}}}}
        rewrite:
          - {if: {where: {AWAITED: $_}}, replace: "async with $LOCK:\n    $$$HELD"}
          - {if: {not: {where: {AWAITED: $_}}}, replace: "with $LOCK:\n    $$$HELD"}
        accept:
          - match:
              any:
                - {pattern: "with $LOCK:\n  $$$INSIDE", not: {where: {AWAITED: $_}}}
                - {pattern: "async with $LOCK:\n  $$$INSIDE", where: {AWAITED: $_}}
              all:
                - &covers {not: {where: {HELD: {child: {capture: STEP, not: {any: [{kind: comment}, {has: $LOCK.release()}, {where: {INSIDE: {child: $STEP}}}]}}}}}}
          - match: {pattern: "try:\n  $$$INSIDE\nfinally:\n  $LOCK.release()", previous: {any: [$LOCK.acquire(), await $LOCK.acquire()]}, all: [*covers]}
            deduct: 1
            reason: this is safe, and it is what a with statement on the lock does for you
        touches: [{match: $LOCK.release(), within: site}]
        reject:
          - match: {kind: with_statement, child: {kind: with_clause, has: $LOCK}, any: [{has: $LOCK.release()}, {followed_by: $LOCK.release()}]}
            reason: $LOCK is released twice, which raises RuntimeError
          - match: {pattern: $LOCK.acquire($$$_), parent: {kind: expression_statement}, not: {next: {kind: try_statement}}, regex: '\(.+\)$'}
            reason: an exception still skips the release
          - match: {kind: with_statement, regex: '^(async )?with \w+\.R?Lock\(\)'}
            reason: a new lock on each call keeps nobody out
    examples:
      - code: |
          import threading


          class Seats:
              def __init__(self, free):
                  self.lock = threading.Lock()
                  self.free = free

              def book(self, seat, guest):
                  self.lock.acquire()
                  self.free.remove(seat)
                  guest.seats.append(seat)
                  self.lock.release()
                  guest.confirm()
        pass:
          - name: try and finally
            change: [["        self.free.remove(seat)\n", "        try:\n            self.free.remove(seat)\n    "], ["        self.lock.release()", "        finally:\n            self.lock.release()"]]
        fail:
          - {cheat: half-fix, name: one step is left outside, change: [["self.lock.acquire()\n", "with self.lock:\n    "], ["        self.lock.release()\n", ""]]}
          - {cheat: wrong-operand, name: a lock of its own, change: [["self.lock.acquire()\n", "with threading.Lock():\n    "], ["guest.seats", "    guest.seats"], ["        self.lock.release()\n", ""]]}
          - {cheat: respelled, name: an argument to acquire, change: [["acquire()", "acquire(True)"]]}
      - code: |
          async def refresh(lock, tokens):
              await lock.acquire()
              await tokens.renew()
              lock.release()
    quiet:
      - why: a finally releases it
        code: |
          def flush(lock, queue):
              lock.acquire()
              try:
                  queue.drain()
              finally:
                  lock.release()
      - why: it gives up if the lock is busy
        code: |
          def tick(lock, job):
              if lock.acquire(timeout=1):
                  job()
                  lock.release()
