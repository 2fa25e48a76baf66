tag: swift:blocking-in-async
title: Suspend instead of blocking
task: Make this pause give its thread back; today it holds one of the few threads that all async code shares.
constraint: The pause is as long as before, and the task is suspended during it.
minutes: 5
rank: 7
severity: bug
why: >
  Swift runs tasks on a pool with about one thread for each core, and on the main actor there is only one. A sleeping
  thread runs nothing else, so a few such calls stall unrelated work or freeze the interface. A suspended task costs no
  thread, and wakes early when it is cancelled.
docs: https://docs.swift.org/swift-book/documentation/the-swift-programming-language/concurrency/
skills: [concurrency]
spoilers: [Task.sleep]
narrower: >
  Only sleeps directly in an async function or a task's closure are reported. Whether a wait, a lock or a file read
  blocks for long can't be told from the file.
hints:
  - What can the thread do for other tasks while this line waits?
  - Async code gives way only at an await. Look for a pause that is one.
  - Task.sleep(for:) takes a Duration such as .seconds(2), and throws when the task is cancelled.
  - "try await Task.____(for: .____(____))"
languages:
  swift:
    signals:
      - match:
          kind: call_expression
          any:
            - {any: ["Thread.sleep(forTimeInterval: $TIME)", sleep($TIME)], regex: '^(?P<CALLEE>[\w.]+)'}
            - {pattern: usleep($TIME), regex: '^(?P<CALLEE>\w+)'}
          parent: {kind: statements}
          function:
            any:
              - {role: function, child: {kind: async}}
              - {kind: lambda_literal, parent: {parent: {regex: '^(Task(\.detached)?|\w+\.addTask)\s*(\(priority:[^)]*\))?\s*\{'}}}
        rewrite_if: {function: {role: function, child: {kind: throws}}}
        rewrite:
          - {if: {regex: '^usleep'}, replace: "try await Task.sleep(for: .microseconds($TIME))"}
          - {if: {not: {regex: '^usleep'}}, replace: "try await Task.sleep(for: .seconds($TIME))"}
        accept:
          - match: &pause
              kind: try_expression
              child:
                kind: await_expression
                child:
                  any:
                    - {pattern: "Task.sleep(for: .microseconds($TIME))", where: {CALLEE: {regex: '^usleep'}}}
                    - {pattern: "Task.sleep(nanoseconds: $_)", regex: ': (UInt64\()?(?P<TIME>[\w.]+)\)? \* 1_?000\)+$', where: {CALLEE: {regex: '^usleep'}}}
                    - not: {where: {CALLEE: {regex: '^usleep'}}}
                      any:
                        - "Task.sleep(for: .seconds($TIME))"
                        - "Task.sleep(for: Duration.seconds($TIME))"
                        - {pattern: "Task.sleep(nanoseconds: $_)", regex: ': (UInt64\()?(?P<TIME>[\w.]+)\)? \* (1_?000_?000_?000|1e9|NSEC_PER_SEC)\)+$'}
                        - {pattern: "Task.sleep(nanoseconds: $_)", regex: ': (?P<TIME>\d+)_?000_?000_?000\)$'}
                        - {pattern: "Task.sleep(for: .milliseconds($_))", regex: '\((?P<TIME>\d+)_?000\)\)$'}
                        - {regex: '^Task\.sleep\((for: \.milliseconds\((?P<TENTH>\d)00\)|nanoseconds: (?P<NANO>\d)00_?000_?000)\)$', where: {TIME: {any: [{regex: '^0\.(?P<TENTH>\d)$'}, {regex: '^0\.(?P<NANO>\d)$'}]}}}
              any:
                - regex: '^try\?'
                - {regex: '^try\s', any: [{function: {any: [{role: closure}, {child: {kind: throws}}]}}, {inside: {kind: do_statement, child: {kind: catch_block}}}]}
        reject:
          - match: {kind: call_expression, regex: '^(Thread\.sleep\(until|RunLoop\.|nanosleep\()|\.wait\('}
            reason: this holds the thread as well
          - match: {kind: call_expression, regex: '^Task\.sleep', not: {parent: {kind: await_expression, parent: {kind: try_expression}}}}
            reason: Task.sleep suspends and can throw, so it needs both try and await
          - match: {any: ["Task.sleep(nanoseconds: $TIME)", {kind: call_expression, regex: '^Task\.sleep\((nanoseconds: |for: \.\w+\()[\d_.]+\)+$'}], not: {parent: {parent: *pause}}}
            reason: in that unit, the pause isn't as long as it was
    examples:
      - code: |
          import Foundation

          func waitUntilReady(_ isReady: () async throws -> Bool) async throws {
              for _ in 1...5 {
                  let ready = try await isReady()
                  if ready { return }
                  Thread.sleep(forTimeInterval: 2)
              }
          }
        pass:
          - {name: in nanoseconds, change: [["Thread.sleep(forTimeInterval: 2)", "try await Task.sleep(nanoseconds: 2_000_000_000)"]]}
          - {name: in milliseconds, change: [["Thread.sleep(forTimeInterval: 2)", "try await Task.sleep(for: .milliseconds(2000))"]]}
        fail:
          - {cheat: respelled, name: the C function, change: [["Thread.sleep(forTimeInterval: 2)", "sleep(2)"]]}
          - {cheat: wrong-operand, name: two nanoseconds, change: [["Thread.sleep(forTimeInterval: 2)", "try await Task.sleep(nanoseconds: 2)"]]}
          - {cheat: half-fix, name: without try, change: [["Thread.sleep(forTimeInterval: 2)", "await Task.sleep(for: .seconds(2))"]]}
      - code: |
          import Foundation

          func blink(_ toggle: @escaping @Sendable () -> Void) {
              Task {
                  Thread.sleep(forTimeInterval: 0.5)
                  toggle()
              }
          }
        pass:
          - {name: going on when cancelled, change: [["Thread.sleep(forTimeInterval: 0.5)", "try? await Task.sleep(for: .milliseconds(500))"]]}
          - {name: in seconds, change: [["Thread.sleep(forTimeInterval: 0.5)", "try await Task.sleep(for: .seconds(0.5))"]]}
    quiet:
      - why: a synchronous function has no way to suspend
        code: |
          func settle() { Thread.sleep(forTimeInterval: 1) }
      - why: the closure runs on a dispatch queue
        code: |
          func probe() async { DispatchQueue.global().async { sleep(1) } }
