tag: swift:completion-on-every-path
title: Call back on every path
task: Make sure that the caller hears from $DONE when this check fails; today the function just leaves, and the caller waits for ever.
constraint: The early exit stays, and reports its outcome exactly once before it leaves.
minutes: 8
rank: 9
severity: bug
why: >
  The compiler makes a function return a value on every path, but has no such rule for a completion handler. An exit that
  skips it leaves a spinner turning, a dispatch group unbalanced or a continuation suspended, and gives no error to look for.
docs: https://developer.apple.com/documentation/swift/result
skills: [error-handling, interface-design]
spoilers: [.failure]
narrower: >
  Only handlers that are named as completions and whose argument can express failure are followed. Exits because self
  is gone, or because the work was cancelled or is stale, stay quiet.
hints:
  - Follow this exit from the caller's side. Which of its lines runs next?
  - A handler is this function's way of returning, so each way out owes it one call, bad news included.
  - Call it with .failure, nil or false, as its type allows, just before the return.
  - guard … else { $DONE(____); return }
languages:
  swift:
    files: source
    signals:
      - match:
          kind: control_transfer_statement
          regex: '^return$'
          all:
            - inside:
                kind: function_declaration
                stop: {role: function}
                child:
                  kind: parameter
                  regex: '(Result<|\?|Bool).*->'
                  fields: {name: {kind: simple_identifier, regex: '^(completion\w*|completed|onComplet\w+|callback)$', capture: DONE}}
            - parent:
                kind: statements
                parent:
                  kind: [guard_statement, if_statement, catch_block]
                  regex: '^(?P<HEAD>[^{]*)\{'
                  not: {regex: '^[^{]*(\bself\s*(else|,|=)|(?i:cancel|stale|current|generation))'}
                not: {has: $DONE}
            - later: {kind: call_expression, child: $DONE}
          not:
            any:
              # An earlier use that isn't on its own way out may have answered already, or handed the duty on.
              - earlier: {kind: simple_identifier, pattern: $DONE, not: {any: [{parent: {kind: parameter}}, {inside: {kind: statements, child: {kind: control_transfer_statement}, parent: {kind: [guard_statement, if_statement, catch_block]}}}]}}
              - inside: {preceded_by: {kind: call_expression, child: $DONE}}
        accept:
          - match:
              kind: statements
              parent: {regex: '(?s)^(?P<HEAD>[^{]*)\{'}
              all:
                - has: {kind: call_expression, child: $DONE, times: {min: 1, max: 1}}
                - child: {kind: control_transfer_statement, any: [{has: &called {kind: call_expression, child: $DONE}}, {preceded_by: {any: [*called, {kind: call_expression, regex: '^DispatchQueue\.main\.async', has: *called}]}}]}
              not: {has: {kind: call_expression, child: $DONE, regex: '\((\.success|true)\b'}}
            in_place: {kind: control_transfer_statement, regex: '^return'}
        reject:
          - match: {kind: call_expression, regex: '^(fatalError|preconditionFailure)\('}
            reason: a crash is no answer for the caller either
          - match: {kind: call_expression, child: $DONE, regex: '\((\.success|true)\b', parent: {parent: {kind: guard_statement}}}
            reason: the check has failed, and this reports success
          - match: {kind: call_expression, child: $DONE, followed_by: {any: [{kind: call_expression, child: $DONE}, {has: {kind: call_expression, child: $DONE}}]}}
            reason: when all goes well, the caller now hears twice
    examples:
      - code: |
          import Foundation

          func avatar(at address: String, completion: @escaping @Sendable (Data?) -> Void) {
              guard let url = URL(string: address) else {
                  return
              }
              URLSession.shared.dataTask(with: url) { data, _, _ in
                  completion(data)
              }.resume()
          }
        pass:
          - {name: before the return, change: [["        return", "        completion(nil)\n        return"]]}
          - {name: in the return, change: [["        return", "        return completion(nil)"]]}
        fail:
          - {cheat: respelled, name: only logged, change: [["        return", "        print(\"bad address\")\n        return"]]}
          - {cheat: half-fix, name: called on every path and again later, change: [["    guard", "    completion(nil)\n    guard"]]}
          - {cheat: dropped, name: a crash instead, change: [["        return", "        fatalError()"]]}
    quiet:
      - why: the owner is gone, and its callers with it
        code: |
          func load(completion: @escaping (Data?) -> Void) {
              queue.async { [weak self] in
                  guard let self else { return }
                  completion(self.read())
              }
          }
      - why: the handler is kept for later
        code: |
          func token(completion: @escaping (String?) -> Void) {
              waiting.append(completion)
              if isRefreshing { return }
              completion(cached)
          }
