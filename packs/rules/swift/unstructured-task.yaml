tag: swift:unstructured-task
title: Keep concurrent work inside its parent
task: Tie this work to the async function that starts it; today it is a task of its own, which runs on when the caller is cancelled.
constraint: The work still runs concurrently, as a child that the function waits for and whose cancellation follows the caller's.
minutes: 10
rank: 8
severity: bug
why: >
  Task { } starts a new top-level task. Cancelling the caller doesn't reach it, and unless its value is awaited the
  function returns while it is still running. A child task can't outlive its scope, and is cancelled together with it.
docs: https://docs.swift.org/swift-book/documentation/the-swift-programming-language/concurrency/#Tasks-and-Task-Groups
skills: [concurrency, composition]
spoilers: [async let, TaskGroup]
narrower: >
  Two shapes inside async functions are reported: a handle that is used only to await its value, and a loop that starts
  a task in each round and keeps none. Detached and stored tasks, and those in synchronous code, stay quiet.
hints:
  - The user leaves the screen and the caller is cancelled. What happens to the work that was started here?
  - Swift has child tasks, whose lifetime is a scope. One kind suits a fixed number of jobs, another a job for each element.
  - async let starts one child; withTaskGroup and addTask start any number.
  - |
    async let ____ = work()  …  await ____
    or: await withTaskGroup(of: Void.self) { group in for … { group.____ { … } } }
languages:
  swift:
    files: source
    signals:
      - match:
          kind: property_declaration
          any: ["let $NAME = Task { try await $WORK }", "let $NAME = Task { await $WORK }"]
          function: &async {role: function, child: {kind: async}}
          later: $NAME.value
          not: {later: {pattern: $NAME, kind: simple_identifier, not: {parent: {any: [$NAME.value, {kind: value_argument_label}]}}}}
        rewrite:
          - replace: async let $NAME = $WORK
          - {each: $NAME.value, replace: $NAME}
        accept:
          - match: {any: [async let $NAME = $WORK, async let $NAME = await $WORK, async let $NAME = try await $WORK, async let $NAME = try $WORK]}
        touches:
          - {match: $NAME.value, becomes: {pattern: $NAME, inside: {kind: await_expression}, not: {parent: $NAME.value}}}
        reject:
          - &detached
            match: {kind: navigation_expression, regex: '^Task\.(detached|init)$'}
            reason: that task is no child of the caller either
      - match:
          kind: for_statement
          capture: LOOP
          function: *async
          child: {kind: statements, child: {kind: call_expression, regex: '^Task\s*\{', capture: TASK, child: {kind: call_suffix, capture: JOB}}}
          not: {child: {kind: await}}
        report: TASK
        accept:
          - match:
              kind: await_expression
              regex: '^await\s+with(Throwing)?(Discarding)?TaskGroup\b'
              has: {kind: lambda_literal, regex: '^\{\s*(?P<GROUP>\w+)\s+in\b', has: {kind: for_statement, has: {kind: call_expression, regex: '^(?P<GROUP>\w+)\.addTask\s*\{'}}}
            in_place: {kind: for_statement}
            touches:
              - {match: {kind: call_expression, pattern: $TASK}, becomes: {kind: call_expression, regex: '^\w+\.addTask\s*\{'}}
        reject:
          - match: {kind: lambda_literal, regex: '^\{\s*\w+\s+in\b', parent: {parent: {regex: '^with\w*TaskGroup'}}, not: {regex: '\.addTask'}}
            reason: the group waits only for the tasks that are added to it
          - *detached
    examples:
      - code: |
          func balance() async throws -> Int { 120 }
          func pending() async throws -> Int { 20 }

          func available() async throws -> Int {
              let booked = Task { try await balance() }
              let reserved = try await pending()
              return try await booked.value - reserved
          }
        pass:
          - {name: with the effects spelled out, change: [["let booked = Task { try await balance() }", "async let booked = try await balance()"], ["booked.value", "booked"]]}
        fail:
          - {cheat: respelled, name: detached, change: [["Task {", "Task.detached {"]]}
          - {cheat: half-fix, name: still asks for a handle's value, change: [["let booked = Task { try await balance() }", "async let booked = balance()"]]}
          - {cheat: wrong-operand, name: the other call, change: [["let booked = Task { try await balance() }", "async let booked = pending()"], ["booked.value", "booked"]]}
      - code: |
          func upload(_ photo: String) async {}

          func uploadAll(_ photos: [String]) async {
              for photo in photos {
                  Task {
                      await upload(photo)
                  }
              }
          }
        pass:
          - {name: in a group, change: [["    for photo", "    await withTaskGroup(of: Void.self) { group in\n    for photo"], ["Task {", "group.addTask {"], ["        }\n    }\n", "        }\n    }\n    }\n"]]}
        fail:
          - {cheat: half-fix, name: the group stays empty, change: [["    for photo", "    await withTaskGroup(of: Void.self) { group in\n    for photo"], ["        }\n    }\n", "        }\n    }\n    }\n"]]}
    quiet:
      - why: synchronous code has no other way in
        code: |
          func tapped() { for id in ids { Task { await load(id) } } }
      - why: the handle is shared with later callers
        code: |
          func token() async throws -> String {
              let refresh = Task { try await renew() }
              inFlight = refresh
              return try await refresh.value
          }
