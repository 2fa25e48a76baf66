tag: swift:defer-unlock
title: Release a lock on every way out
task: Make sure that $LOCK is released however this function ends; today that depends on each exit remembering it.
constraint: The same work runs under the lock, and one release, registered right after locking, covers all exits.
minutes: 6
rank: 8
severity: bug
why: >
  Every guard, return and try between lock and unlock is a way out, and one that skips the unlock leaves the next caller
  waiting for ever. A defer block runs when the scope ends, by whichever path, so exits that are added later are covered too.
docs: https://docs.swift.org/swift-book/documentation/the-swift-programming-language/errorhandling/#Specifying-Cleanup-Actions
skills: [concurrency, error-handling]
spoilers: [defer, withLock]
narrower: >
  Only a lock that is held to the end of the function, over an early exit or a call that can throw, is reported. Functions
  that go on working after the release, or lock twice, stay quiet.
hints:
  - Mark every line at which control can leave this function. Is $LOCK free after each?
  - State the release once, next to the locking, in a form that the language runs at the end of the scope.
  - defer does that. NSLock also has withLock, which takes the work as a closure.
  - |
    $LOCK.lock()
    ____ { ____ }
languages:
  swift:
    signals:
      - match:
          pattern: $LOCK.lock()
          parent: {kind: statements, parent: {kind: function_body}}
          all:
            - followed_by:
                pattern: $LOCK.unlock()
                any: [{not: {next: $_}}, {next: &plain {kind: control_transfer_statement, not: {has: {role: call}}}}]
            - followed_by: {stop: $LOCK.unlock(), not: {kind: control_transfer_statement}, any: [&leaves {any: [{kind: control_transfer_statement, regex: '^(return|throw)'}, {kind: try_expression, regex: '^try\s'}]}, {has: {stop: {role: closure}, all: [*leaves]}}]}
          not:
            any:
              - function: {any: [{has: {pattern: $LOCK.lock(), times: {min: 2}}}, {regex: '\bdefer\b|\bawait\b'}]}
              - later: {pattern: $LOCK.unlock(), any: [{inside: {role: closure}}, {next: {not: *plain}}, {not: {any: [{next: $_}, {parent: {parent: {kind: function_body}}}]}}]}
        rewrite:
          - after: "defer { $LOCK.unlock() }"
          - {each: $LOCK.unlock(), replace: ""}
        accept:
          - match:
              kind: call_expression
              regex: '^defer\s*\{\s*(?P<LOCK>[\w.]+)\.unlock\(\)\s*\}$'
              previous: $LOCK.lock()
            in_place: $LOCK.lock()
          - match: {kind: call_expression, child: $LOCK.withLock, not: {any: [{next: $_}, {function: {has: {any: [$LOCK.lock(), $LOCK.unlock()]}}}]}, any: [{not: {has: {kind: try_expression}}}, {parent: {kind: try_expression}}], all: [{not: {inside: {kind: [try_expression, control_transfer_statement], next: $_}}}]}
        touches:
          - match: $LOCK.unlock()
          - match: {pattern: let $KEPT = $_, next: {pattern: $LOCK.unlock(), next: return $KEPT}}
          - match: {pattern: return $KEPT, previous: {pattern: $LOCK.unlock(), previous: let $KEPT = $VALUE}}
            becomes: {any: [{pattern: return $KEPT, preceded_by: let $KEPT = $VALUE}, return $VALUE]}
        reject:
          - match: {kind: call_expression, regex: '^defer\b', function: {has: {pattern: $LOCK.unlock(), times: {min: 2}}}}
            reason: $LOCK is now released twice on one path
          - match: {kind: call_expression, regex: '^defer\b', not: {previous: $LOCK.lock()}}
            reason: an exit before this line still leaves without releasing
          - match: {role: function, has: $LOCK.lock(), not: {has: $LOCK.unlock()}}
            reason: $LOCK is never released
    examples:
      - code: |
          import Foundation

          final class Wallet {
              private let lock = NSLock()
              private let auditLock = NSLock()
              private var coins = 0

              func spend(_ price: Int) -> Bool {
                  lock.lock()
                  guard coins >= price else { return false }
                  coins -= price
                  lock.unlock()
                  return true
              }
          }
        pass:
          - {name: scoped by a closure, change: [["lock.lock()", "lock.withLock {"], ["        lock.unlock()\n        return true", "        return true\n        }"]]}
          - {name: the closure's result returned, change: [["lock.lock()", "return lock.withLock {"], ["        lock.unlock()\n        return true", "        return true\n        }"]]}
        fail:
          - {cheat: respelled, name: one more unlock by hand, change: [["{ return false }", "{\n            lock.unlock()\n            return false\n        }"]]}
          - {cheat: half-fix, name: the old unlock stays, change: [["lock.lock()", "lock.lock()\n        defer { lock.unlock() }"]]}
          - {cheat: half-fix, name: registered after the guard, change: [["        lock.unlock()\n", "        defer { lock.unlock() }\n"]]}
          - {cheat: wrong-operand, name: the other lock, change: [["        lock.unlock()\n", ""], ["lock.lock()", "lock.lock()\n        defer { auditLock.unlock() }"]]}
    quiet:
      - why: there is only one way through
        code: |
          func bump() {
              lock.lock()
              count += 1
              lock.unlock()
          }
      - why: the callback must run without the lock
        code: |
          func finish() {
              lock.lock()
              guard let done = handler else { lock.unlock(); return }
              lock.unlock()
              done()
          }
