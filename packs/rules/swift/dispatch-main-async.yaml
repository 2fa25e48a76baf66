tag: swift:dispatch-main-async
title: Hop to the main actor from async code
task: Make this update part of the async code around it; today it is only queued, and the code goes on before it has happened.
constraint: The same statements run on the main thread, and are finished before the next line starts.
minutes: 6
rank: 6
severity: style
why: >
  A block that is sent to the main queue leaves the task: nothing waits for it, so a caller that awaits this code can see
  the old state, and the order of updates is no longer the order of the lines. Awaiting the main actor keeps that order.
docs: https://developer.apple.com/documentation/swift/mainactor
skills: [concurrency, state-reasoning]
spoilers: [MainActor]
narrower: >
  Only calls directly in an async function or a task's closure are reported. Callbacks and synchronous functions stay
  quiet, as does code that is marked as running on the main actor, where the block may be meant to wait a turn.
hints:
  - When the line after this block runs, has the block run yet?
  - The main thread is an actor too, and async code can wait for its turn there.
  - Await MainActor.run, or mark the whole function @MainActor and write the statements directly.
  - await ____.run { ____ }
languages:
  swift:
    signals:
      - match:
          kind: call_expression
          pattern: "DispatchQueue.main.async { $$$BODY }"
          parent: {kind: statements}
          child: {kind: navigation_expression, capture: QUEUE}
          function:
            any:
              - {role: function, child: {kind: async}}
              - {kind: lambda_literal, parent: {parent: {regex: '^Task(\.detached)?\s*(\(priority:[^)]*\))?\s*\{'}}}
          not: {inside: {any: [{kind: [function_declaration, class_declaration], child: {kind: modifiers, regex: '@MainActor'}}, {kind: lambda_literal, regex: '^\{\s*@MainActor'}]}}
        report: QUEUE
        rewrite: [{at: QUEUE, replace: await MainActor.run}]
        accept:
          - match: {kind: await_expression, child: {any: ["MainActor.run { $$$BODY }", "MainActor.run(body: { $$$BODY })"]}}
          - match: {kind: function_declaration, child: {kind: modifiers, regex: '@MainActor'}, not: {has: {kind: navigation_expression, regex: '^DispatchQueue\.main'}}}
          - match: {kind: lambda_literal, regex: '^\{\s*@MainActor', parent: {parent: {function: {not: {any: [{child: {kind: async}}, {parent: {parent: {regex: '^Task\b'}}}]}}}}, not: {has: {kind: navigation_expression, regex: '^DispatchQueue\.main'}}}
        reject:
          - match: {kind: navigation_expression, regex: '^(DispatchQueue\.main\.(sync|asyncAfter)|OperationQueue\.main)$'}
            reason: this still goes round the task, and sync blocks a thread as well
          - match: {kind: call_expression, regex: '^MainActor\.run', not: {parent: {kind: await_expression}}}
            reason: MainActor.run has to be awaited
          - match: {kind: call_expression, regex: '^Task\s*\{'}
            reason: nothing waits for a new task either
          - match: {kind: navigation_expression, pattern: $QUEUE, inside: {child: {kind: modifiers, regex: '@MainActor'}}}
            reason: the block is still queued for later
    examples:
      - code: |
          import Foundation

          final class Forecast: @unchecked Sendable {
              var summary = ""

              func reload(from source: () async -> String) async {
                  let text = await source()
                  DispatchQueue.main.async {
                      self.summary = text
                  }
              }
          }
        pass:
          - {name: the whole method on the main actor, change: [["    func reload", "    @MainActor\n    func reload"], ["DispatchQueue.main.async {\n            self.summary = text\n        }", "self.summary = text"]]}
        fail:
          - {cheat: respelled, name: a task of its own, change: [["DispatchQueue.main.async {", "Task { @MainActor in"]]}
          - {cheat: half-fix, name: not awaited, change: [["DispatchQueue.main.async", "MainActor.run"]]}
          - {cheat: dropped, name: off the main thread, change: [["DispatchQueue.main.async {\n            self.summary = text\n        }", "self.summary = text"]]}
    quiet:
      - why: a callback can't await
        code: |
          func load() { client.get { text in DispatchQueue.main.async { self.summary = text } } }
      - why: on the main actor the block is put off on purpose
        code: |
          @MainActor func show() async { DispatchQueue.main.async { self.focus() } }
