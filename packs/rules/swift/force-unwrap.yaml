tag: swift:force-unwrap
title: Decide what a missing value means
task: Give this code a way to go on when $X is nil; today that case ends the whole process.
constraint: The nil case takes a path of its own, and a value that is there is used as before.
minutes: 6
rank: 8
severity: bug
why: >
  The ! after an optional is an assertion, and nobody can catch it when it fails. Text that doesn't parse, a key that
  isn't there and a property that hasn't been set yet are ordinary events. Binding the value makes you say what happens
  then, and the compiler holds the rest of the scope to a value that exists.
docs: https://docs.swift.org/swift-book/documentation/the-swift-programming-language/thebasics/#Optional-Binding
skills: [error-handling, failure-modes]
spoilers: [guard let, if let, "??"]
narrower: >
  Only values that the file shows can be nil are reported: parsed input, stored defaults, the data of a
  network response, searches and dictionary look-ups that depend on a parameter, and names
  declared as optionals. Conversions of literals, values that the function tests or sets itself, properties that are set
  during set-up, code outside functions and tests stay quiet.
hints:
  - Which input, or which order of calls, leaves $X without a value, and what should the user see then?
  - Split the two cases once, early. Leave or fall back in the one, and carry on with a plain value in the other.
  - guard let binds the value for the rest of the scope, if let for one block, and ?? supplies a fallback.
  - guard let ____ = ____ else { ____ }
languages:
  swift:
    files: source
    signals:
      - match:
          kind: postfix_expression
          pattern: $X!
          capture: SITE
          inside: {role: function}
          where:
            X:
              any:
                - &parsed
                  kind: call_expression
                  regex: '^(((U?Int\d*|Double|Float)\([a-z][\w.!?\[\]]*(\(\)!)?\)|(URL|URLComponents|Decimal)\(string:|UUID\(uuidString:|(UI|NS)Image\((data|contentsOf\w*):|String\(data:|Data\(base64Encoded:|[\w.]+\.date\(from: *\w*([sS]tring|[tT]ext|[iI]nput))|readLine\(|UserDefaults\.standard\.(string|data|object|array|url)\(forKey:|ProcessInfo\.processInfo\.environment\[)'
                  not:
                    any:
                      - regex: '^\w+\(\w+:\s*"[^\\"]*"|^\w+\(\w+:\s*[A-Z]|^URL\(string:\s*"|relativeTo:'
                      - function: {regex: '\bBundle\.'}
                      - has: {kind: value_argument, fields: {value: {declared: {kind: property_declaration, regex: '\blet [^=]+=\s*"[^\\"]*"$'}}}}
                - &optional
                  kind: [simple_identifier, navigation_expression]
                  regex: '^(self\.)?\w+$'
                  any:
                    - {type: '\?$', declared: {kind: parameter, not: {regex: Pointer}}, not: {inside: {kind: switch_entry}}}
                    - declared:
                        kind: property_declaration
                        fields:
                          value: &search
                            kind: call_expression
                            type: '\?$'
                            child: {kind: simple_identifier, declared: {regex: '\breturn nil\b|\.first\b|\]\s*\}$', not: {regex: '^[^(]*override'}}}
                    - declared: {kind: property_declaration, fields: {value: *parsed}}
                    # A property counts when anyone may call this, and nothing sets it while the object is set up.
                    - type: '\?$'
                      declared: {kind: property_declaration, parent: {kind: class_body}, fields: {name: {regex: '^(?P<PROPERTY>\w+)$'}}, not: {regex: '@IBOutlet|\bwindow\b|='}}
                      function: {kind: function_declaration, not: {any: [{regex: '^[^(]*\b(private|fileprivate|override)\b'}, {has: {role: branch}}]}}
                      not: {file: {has: {role: function, regex: '^[^(]*(init|Load|Appear|application|awake|[sS]et[uU]p|configure|didMove)', has: {kind: directly_assignable_expression, regex: '^(self\.)?(?P<PROPERTY>\w+)$'}}}}
                - kind: call_expression
                  regex: '^(self\.)?\w+\[\w+\]$'
                  child: {type: '^(Dictionary|\[[\w.]+ ?:)'}
                  has: {kind: value_argument, fields: {value: {declared: {kind: parameter}}}}
                - {kind: call_expression, regex: '^\w+\["[^"]*"\]$', child: {type: '^\[String ?:', declared: {kind: parameter}}}
                - {kind: call_expression, regex: '^\w+\.(first|last|firstIndex|lastIndex)\((where|of):[^()]*\)$', has: {kind: simple_identifier, declared: {kind: parameter}}, not: {function: {has: {role: branch}}}}
                - {kind: navigation_expression, regex: '^\w+\.\w+$', type: '\?$', fields: {target: {declared: {kind: parameter}}}, not: {function: {has: {role: branch}}}}
                # A request that fails hands its completion handler no data.
                - {kind: simple_identifier, regex: '^data$', function: {kind: lambda_literal, regex: '^\{\s*(\[[^\]]*\]\s*)?\(?data\b', parent: {regex: '^\(with:', parent: {regex: '\.dataTask\('}}}}
                - {regex: '^\w+\([^,]*\)$', all: [*search], has: {kind: value_argument, fields: {value: {declared: {kind: parameter}}}}}
          not: &vouched
            any:
              - parent: {kind: directly_assignable_expression}
              - inside:
                  role: function
                  has:
                    pattern: $X
                    not: {parent: {any: [{kind: postfix_expression}, {kind: [additive_expression, multiplicative_expression]}]}}
                    any:
                      - field: [condition, bound_identifier]
                        not: {parent: {kind: pattern}}
                      - inside: {field: condition, stop: {role: block}}
                      - parent: {kind: [equality_expression, infix_expression, directly_assignable_expression]}
              # A caller that was given no error is promised a result, and the other way round.
              - inside: {role: function, regex: '\b(err|error) [!=]= nil|\b(precondition|assert)\('}
              - all: [{where: {X: {regex: '^(?P<FIELD>\w+)$'}}}, {inside: {role: function, has: {kind: navigation_expression, regex: '^self\.(?P<FIELD>\w+)$', not: {parent: {kind: postfix_expression}}}}}]
              - earlier: $SITE
        rewrite_if:
          parent: {pattern: let $NAME = $SITE, capture: DECLARATION, parent: {kind: statements}}
          function: {kind: function_declaration, child: {kind: optional_type}, has: {pattern: $SITE, times: {max: 1}}}
          later: $NAME
        rewrite:
          - {at: DECLARATION, replace: "guard let $NAME = $X else { return nil }"}
        accept:
          - match: &guarded
              kind: guard_statement
              all:
                - &binds
                  any:
                    - child: {field: bound_identifier, capture: BOUND, next: $X}
                    - {regex: '^[^{]*?\blet\s+(?P<X>\w+)\s*(,|else\b|\{)', child: {field: bound_identifier, pattern: $X, capture: BOUND}}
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
              - match: {kind: property_declaration, fields: {name: $NAME, value: $SITE}}
                becomes:
                  any:
                    - {kind: [guard_statement, if_statement], child: {field: bound_identifier, capture: NAME}}
                    - {kind: property_declaration, fields: {name: $NAME, value: $BOUND}}
              - match: $SITE
          - match: &branched
              kind: if_statement
              all: [*binds]
              child: {kind: statements, has: $BOUND, not: {any: [{has: $SITE}, {previous: {kind: else}}]}}
              any: [{child: {kind: else}}, {next: $_}, {not: {function: {child: {kind: "->"}}}}]
              not: {any: [{earlier: $SITE}, {followed_by: {has: {pattern: $BOUND, not: {declared: $_}}}}]}
            in_place: $BOUND
            touches: *rebound
          - match: &fallback {pattern: "$X ?? $FALLBACK", not: {where: {FALLBACK: {regex: '^nil$|!$'}}}}
          - match: {pattern: "$TABLE[$KEY, default: $_]", where: {X: "$TABLE[$KEY]"}}
            touches: [{match: $X, within: site, whole: true}]
          - match:
              pattern: $X?.$MEMBER
              any:
                - parent: {kind: call_expression, parent: {kind: statements}}
                - parent: {kind: directly_assignable_expression}
                - {inside: {kind: nil_coalescing_expression, stop: {role: block}}}
            touches:
              - {match: {pattern: $X!.$MEMBER, inside: {kind: [call_expression, assignment], parent: {kind: statements}}}, becomes: "$X?.$MEMBER"}
        reject: &gambles
          - match: {kind: call_expression, regex: '^(fatalError|preconditionFailure|precondition|abort)\('}
            reason: the program still stops there, only with another message
          - match: {kind: navigation_suffix, regex: unsafelyUnwrapped}
            reason: unsafelyUnwrapped makes the same bet, and an optimised build doesn't even check it
          - match: {pattern: $X!, inside: {kind: if_statement, regex: '^if [^{]*!= nil'}}
            reason: the test and the ! can drift apart; bind the value, so that the compiler ties them together
      # The grammar reads a + b! as (a + b)!, so there the site is the name alone.
      - match:
          kind: simple_identifier
          field: rhs
          capture: X
          all: [*optional]
          parent: {kind: [additive_expression, multiplicative_expression], parent: {kind: postfix_expression, regex: '!$', capture: SITE}}
          inside: {role: function}
          not: *vouched
        accept:
          - {match: *guarded, in_place: $BOUND}
          - {match: *branched, in_place: $BOUND}
          - match: *fallback
        touches:
          - match: {kind: bang, parent: $SITE}
          - match: $X!
        reject: *gambles
    examples:
      - code: |
          struct Endpoint {
              let host: String
              let port: Int
          }

          func endpoint(host: String, portText: String) -> Endpoint? {
              let port = Int(portText)!
              return Endpoint(host: host, port: port)
          }
        pass:
          - name: bound for one block
            change: [["let port = Int(portText)!", "if let port = Int(portText) {"], ["port: port)\n", "port: port)\n    }\n    return nil\n"]]
          - {name: with a fallback, change: [["Int(portText)!", "Int(portText) ?? 443"]]}
          - name: by throwing
            change: [["-> Endpoint? {", "throws -> Endpoint? {"], ["let port = Int(portText)!", "guard let port = Int(portText) else { throw BadPort() }"], ["struct Endpoint", "struct BadPort: Error {}\n\nstruct Endpoint"]]
        fail:
          - {cheat: respelled, name: a trap with a message, change: [["let port = Int(portText)!", "guard let port = Int(portText) else { fatalError(\"bad port\") }"]]}
          - {cheat: respelled, name: unchecked, change: [["Int(portText)!", "Int(portText).unsafelyUnwrapped"]]}
          - {cheat: wrong-operand, name: parses the host, change: [["let port = Int(portText)!", "guard let port = Int(host) else { return nil }"]]}
          - {cheat: half-fix, name: throws from a function that can't, change: [["let port = Int(portText)!", "guard let port = Int(portText) else { throw CancellationError() }"]]}
          - {cheat: constant, name: a fixed port, change: [["Int(portText)!", "443"]]}
      - code: |
          func greet(nickname: String?) {
              print("Welcome back, " + nickname!)
          }
        pass:
          - {name: the short binding, change: [["    print(", "    guard let nickname else { return }\n    print("], ["nickname!", "nickname"]]}
          - {name: a fallback, change: [["nickname!", "(nickname ?? \"friend\")"]]}
          - {name: under another name, change: [["print(\"Welcome back, \" + nickname!)", "if let name = nickname {\n        print(\"Welcome back, \" + name)\n    }"]]}
        fail:
          - {cheat: half-fix, name: bound but still forced, change: [["    print(", "    guard let name = nickname else { return }\n    print("]]}
      - code: |
          import Foundation

          final class Poller {
              var timer: Timer?

              func stop() {
                  timer!.invalidate()
              }
          }
        pass:
          - {name: chained, change: [["timer!.", "timer?."]]}
        fail:
          - {cheat: wrong-operand, name: another method, change: [["timer!.invalidate", "timer?.fire"]]}
      - code: |
          func receipt(for item: String, prices: [String: Int]) -> String {
              return "\(item): \(prices[item]!) cents"
          }
        pass:
          - {name: bound first, change: [["    return", "    guard let price = prices[item] else { return \"unknown item\" }\n    return"], ["prices[item]!", "price"]]}
          - {name: a fallback, change: [["prices[item]!", "prices[item] ?? 0"]]}
          - {name: the subscript's default, change: [["prices[item]!", "prices[item, default: 0]"]]}
      - code: |
          import Foundation

          func download(_ address: URL) {
              URLSession.shared.dataTask(with: address) { data, response, error in
                  let page = String(decoding: data!, as: UTF8.self)
                  print(page)
              }.resume()
          }
        pass:
          - {name: bound first, change: [["        let page", "        guard let data = data else { return }\n        let page"], ["data!", "data"]]}
      - code: |
          func seat(of guest: String, in guests: [String]) -> Int? {
              let index = guests.firstIndex(of: guest)!
              return index + 1
          }
      - code: |
          import Foundation

          func greeting() -> String {
              let name = UserDefaults.standard.string(forKey: "name")!
              return "Hello, " + name
          }
        pass:
          - {name: a fallback, change: [['"name")!', '"name") ?? "guest"']]}
    quiet:
      - why: a literal address fails on the first run or never
        code: |
          func home() -> URL { return URL(string: "https://example.com")! }
      - why: the function has just set it
        code: |
          final class Clock {
              var started: Date?
              func start() -> Date {
                  started = Date()
                  return started!
              }
          }
