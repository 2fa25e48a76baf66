tag: swift:force-try
title: Let a thrown error reach someone
task: Let the program survive when $WORK throws; today any error from it is a crash that no caller can intercept.
constraint: The same call runs, and its error is passed on or handled.
minutes: 7
rank: 8
severity: bug
why: >
  try! promises that the call can't fail, and traps if it does. Files go missing, disks fill up and servers change their
  JSON. A function that can't recover declares throws and leaves the decision to its caller; one that can uses do and catch.
docs: https://docs.swift.org/swift-book/documentation/the-swift-programming-language/errorhandling/
skills: [error-handling, failure-modes]
spoilers: [catch, rethrow]
narrower: >
  Regular expressions and templates, functions that read the app's own bundle, previews, initial values of properties, top-level
  scripts and tests stay quiet, since a failure there is the programmer's and shows on the first run.
hints:
  - Under which conditions on a user's device does this call fail, and who is best placed to react?
  - An error either travels up, which the signature has to announce, or stops here, in a branch that does something about it.
  - A plain try needs a function marked throws, or a do block with a catch.
  - |
    func name(…) ____ -> Result { … ____ call … }
    or: do { ____ } catch { ____ }
languages:
  swift:
    files: source
    signals:
      - match:
          kind: try_expression
          pattern: try! $CALL
          capture: SITE
          # The grammar reads try! A().b() as (try! A()).b(), so the call that throws may be the one around the site.
          any:
            - parent: {kind: navigation_expression, parent: {kind: call_expression, regex: &forced '^try!\s*(?P<WORK>[\s\S]+)$', capture: WHOLE}}
            - {regex: *forced, capture: WHOLE, not: {parent: {kind: navigation_expression, parent: {kind: call_expression}}}}
          inside: {role: function, regex: '^(?:[^{]*?\bfunc\s+(?P<FUNC>\w+))?'}
          not:
            any:
              - regex: 'NSRegularExpression|Regex\(|NSDataDetector|Template\('
              - inside: {role: function, regex: '\bBundle[.(]|isStoredInMemoryOnly|^[^(]*(?i:preview|mock)'}
              - inside: {role: function, regex: 'swiftlint:disable\S* force_try'}
              - inside: {kind: try_expression, regex: '^try!', stop: {role: block}}
              - inside: {kind: class_declaration, regex: '^[^{]*PreviewProvider'}
        report: WHOLE
        rewrite_if:
          function: {role: function, child: {kind: throws}}
          not: {inside: {kind: do_statement}}
        rewrite: [{replace: try $CALL}]
        accept:
          - match:
              pattern: try $CALL
              function: {role: function, child: {kind: throws}}
            touches:
              # Callers in the file have to follow the new signature.
              - &callers
                match:
                  kind: call_expression
                  regex: '^(self\.)?(?P<FUNC>\w+)\('
                  capture: CALLER
                  not: {any: [{inside: {kind: try_expression, stop: {role: block}}}, {file: {has: {kind: function_declaration, fields: {name: {regex: '^(?P<FUNC>\w+)$'}}, times: {min: 2}}}}]}
                within: file
                becomes: {kind: try_expression, regex: '^try[?\s]', has: $CALLER}
          # A constant that is only returned can go.
          - match:
              kind: control_transfer_statement
              regex: '^return try\s+(?P<WORK>[\s\S]+)$'
              function: {role: function, child: {kind: throws}}
              where: {WHOLE: {parent: {kind: property_declaration, capture: HELD, fields: {name: {regex: '^(?P<KEPT>\w+)$'}}, next: {regex: '^return (?P<KEPT>\w+)$'}}}}
            touches: [*callers, {match: {capture: HELD}, whole: true}, {match: {kind: control_transfer_statement, previous: {capture: HELD}}, whole: true}]
          - match: {kind: call_expression, regex: '^Result\s*[{(]', has: try $CALL, not: {parent: {kind: statements}, function: {not: {child: {kind: "->"}}}}}
          - match:
              pattern: try $CALL
              not: {function: {child: {kind: throws}}}
              any:
                - function: {kind: lambda_literal, parent: {parent: {regex: '^Result\s*[{(]'}}}
                - inside:
                    kind: statements
                    stop: {role: [function, closure]}
                    parent:
                      kind: do_statement
                      child:
                        kind: catch_block
                        child: {kind: statements, child: {not: {kind: if_statement, regex: '^if\s+false'}}}
                        regex: '^catch\s*(let\s+\w+\s*)?\{'
          - match:
              kind: guard_statement
              all:
                - &binds
                  child: {field: bound_identifier, capture: BOUND, next: {regex: '^try\?\s*(?P<WORK>[\s\S]+)$'}}
                - child:
                    kind: statements
                    child:
                      kind: control_transfer_statement
                      any:
                        - {regex: '^throw\b', any: [{function: {any: [{role: closure}, {child: {kind: throws}}]}}, {inside: {kind: do_statement, child: {kind: catch_block}}}]}
                        - {regex: '^return\s+nil$', function: {any: [{role: closure}, {child: {kind: optional_type}}, {regex: '^[\w\s]*init\?'}]}}
                        - {regex: '^return\s', not: {regex: '^return\s+nil$'}, function: {any: [{role: closure}, {child: {kind: "->"}}]}}
                        - {regex: '^return$', not: {function: {child: {kind: "->"}}}}
                        - {regex: '^(continue|break)\b', inside: {role: [loop, arm], stop: {role: [function, closure]}}}
              followed_by: {has: $BOUND}
              not: {function: {has: $SITE}}
            in_place: $BOUND
            touches: &rebound
              - match: {kind: property_declaration, fields: {name: $NAME, value: $WHOLE}}
                becomes:
                  any:
                    - {kind: [guard_statement, if_statement], child: {field: bound_identifier, capture: NAME}}
                    - {kind: property_declaration, fields: {name: $NAME, value: $BOUND}}
              - match: $SITE
              - {match: {kind: call_expression, capture: WHOLE}, whole: true}
            deduct: 1
            reason: &lost the failure is survived, but try? discards what it was
          - match:
              kind: if_statement
              all: [*binds]
              child: {kind: statements, has: $BOUND, not: {any: [{has: $SITE}, {previous: {kind: else}}]}}
              any: [{child: {kind: else}}, {next: $_}, {not: {function: {child: {kind: "->"}}}}]
              not: {any: [{earlier: $SITE}, {followed_by: {has: {pattern: $BOUND, not: {declared: $_}}}}]}
            in_place: $BOUND
            touches: *rebound
            deduct: 1
            reason: *lost
          - match: {pattern: "try? $CALL", any: [{parent: {parent: {kind: nil_coalescing_expression}}}, {parent: {kind: control_transfer_statement}, function: {child: {kind: optional_type}}}]}
            in_place: {any: ["(try? $CALL) ?? $_", "try? $CALL"]}
            deduct: 1
            reason: *lost
        reject:
          - match: {kind: call_expression, regex: '^(fatalError|preconditionFailure|precondition|abort)\('}
            reason: the program still stops there, only with another message
          - match: {pattern: "try? $CALL", any: [{parent: {kind: statements}}, {parent: {kind: assignment, regex: '^_'}}]}
            reason: the crash is gone, but now the call can fail without anyone knowing
          - match: {kind: postfix_expression, regex: '^\(try\?'}
            reason: forcing the result of try? crashes just the same, and loses the error too
          - match: {pattern: try $CALL, function: {role: function, not: {child: {kind: throws}}}, not: {inside: {kind: do_statement, child: {kind: catch_block, regex: '^catch\s*(let\s+\w+\s*)?\{'}}}}
            reason: the function isn't marked throws and nothing catches every error, so this doesn't compile
          - match:
              kind: do_statement
              child: {kind: statements, child: {kind: property_declaration, fields: {name: {child: {capture: LOCAL}}}}}
              followed_by: {has: {pattern: $LOCAL, not: {any: [{declared: $_}, {parent: {kind: value_argument_label}}]}}}
            reason: a constant that is declared inside the do block doesn't exist after it
    examples:
      - code: |
          import Foundation

          struct Draft: Codable {
              let title: String
          }

          func loadDraft(at file: URL) throws -> Draft {
              let data = try! Data(contentsOf: file)
              return try JSONDecoder().decode(Draft.self, from: data)
          }
        pass:
          - name: starts afresh without a file
            change: [["let data = try! Data(contentsOf: file)", "guard let data = try? Data(contentsOf: file) else { return Draft(title: \"\") }"]]
          - name: the rest of the work inside the do block
            change: [["let data = try! Data", "do {\n        let data = try Data"], ["from: data)\n", "from: data)\n    } catch CocoaError.fileReadNoSuchFile {\n        return Draft(title: \"\")\n    }\n"]]
          - name: caught and translated
            change: [["let data = try! Data(contentsOf: file)", "let data: Data\n    do {\n        data = try Data(contentsOf: file)\n    } catch {\n        throw CocoaError(.fileReadUnknown, userInfo: [NSUnderlyingErrorKey: error])\n    }"]]
        fail:
          - {cheat: respelled, name: optional then forced, change: [["try! Data(contentsOf: file)", "(try? Data(contentsOf: file))!"]]}
          - {cheat: wrong-operand, name: reads the folder, change: [["try! Data(contentsOf: file)", "try Data(contentsOf: file.deletingLastPathComponent())"]]}
          - {cheat: half-fix, name: the constant stays in the block, change: [["let data = try! Data(contentsOf: file)", "do {\n        let data = try Data(contentsOf: file)\n    } catch {\n        throw error\n    }"]]}
      - code: |
          import Foundation

          func export(_ notes: String, to file: URL) {
              try! notes.write(to: file, atomically: true, encoding: .utf8)
          }
        pass:
          - {name: passed on, change: [["URL) {", "URL) throws {"], ["try!", "try"]]}
          - {name: reported, change: [["try! notes", "do {\n        try notes"], [".utf8)", ".utf8)\n    } catch {\n        NSLog(\"Export failed: %@\", error.localizedDescription)\n    }"]]}
        fail:
          - {cheat: half-fix, name: the signature is unchanged, change: [["try!", "try"]]}
          - {cheat: dropped, name: the error vanishes, change: [["try!", "try?"]]}
          - {cheat: respelled, name: caught only to trap, change: [["try! notes", "do {\n        try notes"], [".utf8)", ".utf8)\n    } catch {\n        fatalError(\"\\(error)\")\n    }"]]}
      - code: |
          import Foundation

          func discard(_ file: URL) {
              try! FileManager.default.removeItem(at: file)
          }

          func signOut(session: URL) throws {
              discard(session)
          }
        pass:
          - {name: the caller passes it on too, change: [["URL) {", "URL) throws {"], ["try!", "try"], ["    discard(", "    try discard("]]}
        fail:
          - {cheat: half-fix, name: the caller is forgotten, change: [["URL) {", "URL) throws {"], ["try!", "try"]]}
      - code: |
          import Foundation

          func tags(in reply: Data) -> [String] {
              let tags = try! JSONDecoder().decode([String].self, from: reply)
              return tags
          }
        pass:
          - {name: returned at once, change: [["-> [", "throws -> ["], ["let tags = try!", "return try"], ["    return tags\n", ""]]}
          - {name: none if it can't be read, change: [["let tags = try!", "guard let tags = try?"], ["from: reply)", "from: reply) else { return [] }"]]}
      - code: |
          import Foundation

          func contents(of path: String) -> String {
              return try! String(contentsOfFile: path)
          }
        pass:
          - {name: as a result, change: [["-> String", "-> Result<String, Error>"], ["try! String(contentsOfFile: path)", "Result { try String(contentsOfFile: path) }"]]}
    quiet:
      - why: a fixed pattern is right or wrong for good
        code: |
          func digits() -> NSRegularExpression { return try! NSRegularExpression(pattern: "[0-9]+") }
      - why: in a test the crash is the failure report
        file: DraftTests.swift
        code: |
          func testLoad() { let draft = try! loadDraft(at: fixture) }
