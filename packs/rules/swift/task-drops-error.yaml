tag: swift:task-drops-error
title: Catch inside a task that nobody awaits
task: Make an error inside this task visible; today it is stored in a handle that nobody keeps, and vanishes.
constraint: The task does the same work, and every error that it throws is handled.
minutes: 7
rank: 8
severity: bug
why: >
  A task's closure may throw without any do block, so the compiler accepts the bare try. The error becomes the task's
  result, and when the handle is discarded no one ever reads it: the remaining lines are skipped, the spinner keeps
  turning, and there is no crash and no log.
docs: https://developer.apple.com/documentation/swift/task
skills: [concurrency, error-handling]
spoilers: [catch]
narrower: Tasks whose handle is kept or returned, and those that can only throw by being cancelled in a sleep, stay quiet.
hints:
  - If the try in here fails, which line of your program runs next, and who is told?
  - No caller waits above this closure, so it is the last place where the error can be dealt with.
  - Put the work in a do block with a catch, inside the task.
  - Task { do { ____ } catch { ____ } }
languages:
  swift:
    files: source
    signals:
      - match:
          kind: call_expression
          regex: '^Task(\.detached)?\s*(\(priority:[^)]*\))?\s*\{'
          parent: {kind: statements}
          child:
            kind: call_suffix
            child:
              kind: lambda_literal
              has:
                kind: try_expression
                stop: {role: [function, closure]}
                regex: '^try\s'
                capture: TRY
                not:
                  any:
                    - regex: '\.sleep\(|checkCancellation'
                    - inside: {kind: statements, stop: {role: closure}, parent: {kind: do_statement, child: {kind: catch_block, regex: '^catch\s*(let\s+\w+\s*|_\s*)?\{'}}}
          not: {all: [{parent: {items: {max: 1}}}, {function: {any: [{child: {kind: "->"}}, {kind: computed_property}, {parent: {parent: {regex: '\.(map|compactMap)\b'}}}]}}]}
        report: TRY
        accept:
          - match:
              kind: do_statement
              function: {kind: lambda_literal}
              all:
                - child: {kind: statements, has: $TRY}
                - child:
                    kind: catch_block
                    child: {kind: statements, child: {not: {kind: if_statement, regex: '^if\s+false'}}}
                    regex: '^catch\s*(let\s+\w+\s*)?\{'
                    not: {has: {kind: throw_keyword}}
            in_place: {kind: call_expression, regex: '^Task\b'}
        reject:
          - match: {kind: try_expression, regex: '^try[?!]'}
            reason: try? loses the error just the same, and try! makes it a crash
          - match: {kind: [assignment, property_declaration], regex: '^(let )?_ = Task'}
            reason: the handle is still discarded, and the error with it
          - match: {kind: catch_block, has: {kind: throw_keyword}, function: {kind: lambda_literal}}
            reason: an error that is thrown again ends up in the same unread handle
    examples:
      - code: |
          @MainActor
          final class InboxModel {
              var subjects: [String] = []
              var problem: String?

              func refresh(using fetch: @escaping @Sendable () async throws -> [String]) {
                  Task {
                      subjects = try await fetch()
                  }
              }
          }
        pass:
          - {name: shown to the user, change: [["subjects = try await fetch()", "do {\n                subjects = try await fetch()\n            } catch {\n                problem = \"\\(error)\"\n            }"]]}
          - {name: cancellation apart, change: [["subjects = try await fetch()", "do {\n                subjects = try await fetch()\n            } catch is CancellationError {\n                return\n            } catch {\n                problem = \"\\(error)\"\n            }"]]}
        fail:
          - {cheat: respelled, name: optional try, change: [["try await fetch()", "(try? await fetch()) ?? []"]]}
          - {cheat: half-fix, name: caught around the task, change: [["        Task {", "        do { Task {"], ["fetch()\n        }", "fetch()\n        } } catch { problem = \"\\(error)\" }"]]}
          - {cheat: dropped, name: an empty catch, change: [["subjects = try await fetch()", "do { subjects = try await fetch() } catch {}"]]}
    quiet:
      - why: whoever holds the handle gets the error
        code: |
          func start() { upload = Task { try await send() } }
      - why: a cancelled sleep is meant to end the task
        code: |
          func flash() {
              Task {
                  try await Task.sleep(nanoseconds: 500)
                  hide()
              }
          }
