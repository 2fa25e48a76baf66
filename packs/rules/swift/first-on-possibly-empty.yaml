tag: swift:first-on-possibly-empty
title: Plan for the empty collection
task: Make this work when $LIST has no element to give; today $X is then nil and the program traps.
constraint: The case without an element is handled, and otherwise the same element is used.
minutes: 6
rank: 7
severity: bug
why: >
  first, last, min and max return optionals because a collection may be empty, and a search may find nothing. That is
  the state of a new account, a filter without hits and a blank line of input: rare while developing, routine afterwards.
docs: https://developer.apple.com/documentation/swift/collection/first
skills: [failure-modes, invariant-reasoning]
spoilers: [guard let, if let, "??"]
narrower: >
  The collections of other objects, functions that look at the count or emptiness or add an element, collections written as literals, system
  directories, the result of components(separatedBy:), allCases and touches stay quiet.
hints:
  - What does $LIST hold the very first time that someone uses this feature?
  - The optional already is the test for emptiness. Use its answer instead of overruling it.
  - Bind the element with guard let or if let, or give ?? a value that makes sense for no elements.
  - guard let ____ = $X else { ____ }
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
              any: [$LIST.first, $LIST.last, $LIST.min(), $LIST.max(), $LIST.randomElement(), "$LIST.first(where: $_)", "$LIST.first { $$$_ }", "$LIST.min(by: $_)", "$LIST.max(by: $_)"]
              where:
                LIST:
                  any:
                    - &selection {kind: call_expression, any: [{regex: '\.(filter|compactMap|fetch)\b'}, {regex: '^\w+\.(split|sorted|map)\b', child: {child: {declared: {kind: parameter}}}}]}
                    - regex: '^(self\.)?\w+$'
                      declared:
                        any:
                          - kind: parameter
                          - {kind: property_declaration, any: [{parent: {kind: class_body}}, {fields: {value: *selection}}, {regex: '= (\[\]|\[\w+\]\(\))$'}]}
                    # A search for something that the caller names.
                    - parent: {regex: '\.first$', next: {kind: call_suffix, has: {kind: simple_identifier, declared: {kind: parameter}}}}
          not:
            any:
              - where: {LIST: {any: [{kind: [array_literal, line_string_literal, tuple_expression, self_expression]}, {regex: &never_empty '\burls\(|NSSearchPath|components\(separatedBy|allCases|[tT]ouches|locations|NSScreen'}, {declared: {kind: property_declaration, any: [{regex: *never_empty}, {fields: {value: {any: [{kind: array_literal, items: {min: 1}}, {role: string}]}}}]}}]}}
              - inside: {role: function, has: {kind: navigation_expression, regex: '(?P<LIST>[\w.]+)\.(count|isEmpty|append|insert|contains)$'}}
              - inside: {role: function, has: {pattern: $X, not: {parent: {kind: postfix_expression}}}}
              - inside: {role: function, regex: '\b(precondition|assert)\('}
              - earlier: $SITE
              # The grammar reads a + b.first! as (a + b).first!.
              - where: {LIST: {regex: '^[^({]*\s[-+*/%]\s|^[!-]'}}
        rewrite_if:
          parent: {pattern: let $NAME = $SITE, capture: DECLARATION, parent: {kind: statements}}
          function: {kind: function_declaration, child: {kind: optional_type}, has: {pattern: $SITE, times: {max: 1}}}
          later: $NAME
          not: {regex: '\{'}
        rewrite:
          - {at: DECLARATION, replace: "guard let $NAME = $X else { return nil }"}
        accept:
          - match:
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
          - match:
              kind: if_statement
              all: [*binds]
              child: {kind: statements, has: $BOUND, not: {any: [{has: $SITE}, {previous: {kind: else}}]}}
              any: [{child: {kind: else}}, {next: $_}, {not: {function: {child: {kind: "->"}}}}]
              not: {any: [{earlier: $SITE}, {followed_by: {has: {pattern: $BOUND, not: {declared: $_}}}}]}
            in_place: $BOUND
            touches: *rebound
          - match: {pattern: "$X ?? $FALLBACK", not: {where: {FALLBACK: {regex: '^nil$|[!\]]$', not: {regex: '^\[:?\]$'}}}}}
          - match: {pattern: return $X, function: {child: {kind: optional_type}}}
            in_place: $X
          - match: {pattern: "$X?.$MEMBER", any: [{parent: {kind: call_expression, parent: {kind: statements}}}, {parent: {kind: control_transfer_statement}, function: {child: {kind: optional_type}}}]}
            touches: [{match: $X!.$MEMBER, becomes: "$X?.$MEMBER"}]
          - match: {pattern: "$X?.$MEMBER ?? $_"}
            touches: [{match: $X!.$MEMBER, becomes: "$X?.$MEMBER ?? $_"}]
          - match:
              any:
                - {kind: guard_statement, regex: '^guard\s+!(?P<LIST>[\w.]+)\.isEmpty\s+else'}
                - {kind: if_statement, regex: '^if\s+(?P<LIST>[\w.]+)\.isEmpty\s*\{'}
              child: {kind: statements, child: {kind: control_transfer_statement}}
              followed_by: {has: $SITE}
              not: {where: {X: {regex: 'where:|\{'}}}
            in_place: $SITE
            deduct: 1
            reason: it is safe now, but only as long as the test and the ! stay together
        reject:
          - match: {kind: call_expression, regex: '^(fatalError|preconditionFailure|precondition|abort)\('}
            reason: the program still stops there, only with another message
          - match: {kind: call_expression, child: $LIST, regex: '\]$'}
            reason: a subscript traps on an empty collection too
          - match: {kind: guard_statement, regex: '^guard\s+(?P<LIST>[\w.]+)\.isEmpty\s+else'}
            reason: this goes on exactly when there is no element
    examples:
      - code: |
          func personalBest(laps: [Double]) -> String? {
              let fastest = laps.min()!
              return "Best lap: \(fastest) s"
          }
        pass:
          - {name: a fallback, change: [["laps.min()!", "laps.min() ?? 0"]]}
          - {name: emptiness tested first, change: [["    let fastest", "    guard !laps.isEmpty else { return nil }\n    let fastest"]]}
        fail:
          - {cheat: respelled, name: by subscript, change: [["laps.min()!", "laps[0]"]]}
          - {cheat: wrong-operand, name: the slowest, change: [["let fastest = laps.min()!", "guard let fastest = laps.max() else { return nil }"]]}
          - {cheat: inverted, name: leaves when there are laps, change: [["    let fastest", "    guard laps.isEmpty else { return nil }\n    let fastest"]]}
      - code: |
          func latest(messages: [String]) -> String {
              return messages.last!
          }
        pass:
          - {name: the caller decides, change: [["-> String {", "-> String? {"], ["last!", "last"]]}
          - {name: bound first, change: [["return messages.last!", "guard let newest = messages.last else { return \"\" }\n    return newest"]]}
          - {name: a fallback, change: [["last!", "last ?? \"\""]]}
        fail:
          - {cheat: half-fix, name: the result type is unchanged, change: [["last!", "last"]]}
    quiet:
      - why: emptiness was ruled out
        code: |
          func top(_ cards: [Int]) -> Int {
              if cards.isEmpty { return 0 }
              return cards.last!
          }
      - why: every app has a documents folder
        code: |
          func documents() -> URL { return FileManager.default.urls(for: .documentDirectory, in: .userDomainMask).first! }
