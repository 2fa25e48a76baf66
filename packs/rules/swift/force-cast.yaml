tag: swift:force-cast
title: Check the type of data from outside
task: Keep the program running when $X isn't a $T; today one unexpected or absent value crashes it.
constraint: A value of another type takes a path of its own, and one of the right type is used as before.
minutes: 6
rank: 7
severity: bug
why: >
  as! traps when the value has another type or is nil. What comes out of JSON, user defaults or a userInfo dictionary was
  put there by a server, an older version or another module, so the compiler can't vouch for it. as? turns the mismatch
  into a case that you handle.
docs: https://docs.swift.org/swift-book/documentation/the-swift-programming-language/typecasting/#Downcasting
skills: [error-handling, data-modeling]
spoilers: ["as?", guard let]
narrower: >
  Only casts of look-ups by a text key, parsed or unarchived data, URL responses and the parameters of free
  functions are reported.
  Dequeued cells, storyboard scenes, keyboard notifications, Core Foundation types and values that were tested with is stay quiet.
hints:
  - Who decides what type this value has at run time, and could they ever decide otherwise?
  - Ask whether the value is a $T instead of insisting on it, and give the answer no somewhere to go.
  - as? gives an optional, which guard let, if let or ?? can take apart.
  - guard let ____ = ____ as? ____ else { ____ }
languages:
  swift:
    files: source
    signals:
      - match:
          kind: as_expression
          pattern: $X as! $T
          capture: SITE
          inside: {role: function}
          where:
            X:
              any:
                - {kind: call_expression, regex: '(?s)^(\w+|.*\.(data\(\)|value|attributes))[?!]?\["[^"]*"\]$|\b(userInfo|info)[?!]?\[[^\]]*\]$|\.(object|value|array|dictionary|decodeObject)\(forKey:|\bjsonObject\(|\bunarchive\w*\(|\bpropertyList\('}
                # A free function's signature is its own promise, and the cast breaks it.
                - {kind: simple_identifier, declared: {kind: parameter, not: {regex: '\bAny(Object)?$'}, parent: {parent: {kind: source_file}}}}
                - {kind: simple_identifier, regex: '^(response|json\w*)$'}
                - {kind: simple_identifier, declared: {kind: property_declaration, regex: '\bjsonObject\('}}
            T: {not: {regex: '^(CF|Sec|AX)[A-Z]'}}
          not: {any: [{regex: 'UIResponder\.keyboard|UIKeyboard'}, {inside: {role: function, any: [{has: {kind: check_expression, child: $X}}, {regex: '\bcase is\b'}]}}]}
        rewrite_if:
          parent: {pattern: let $NAME = $SITE, capture: DECLARATION, parent: {kind: statements}}
          function: {kind: function_declaration, child: {kind: optional_type}, has: {pattern: $SITE, times: {max: 1}}}
          later: $NAME
          where: {T: {not: {regex: '[?!]$'}}}
        rewrite:
          - {at: DECLARATION, replace: "guard let $NAME = $X as? $T else { return nil }"}
        accept:
          - match:
              kind: guard_statement
              all:
                - &binds
                  child: {field: bound_identifier, capture: BOUND, next: "$X as? $T"}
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
          - match: {any: ["$X as? $T ?? $FALLBACK", "($X as? $T) ?? $FALLBACK"], not: {where: {FALLBACK: {regex: '^nil$|!'}}}}
          - match: {pattern: "($X as? $T)?.$MEMBER", inside: {kind: [equality_expression, nil_coalescing_expression], stop: {role: block}}}
            touches: [{match: ($X as! $T).$MEMBER, becomes: "($X as? $T)?.$MEMBER"}]
        reject:
          - match: {kind: call_expression, regex: '^(fatalError|preconditionFailure|precondition|abort)\('}
            reason: the program still stops there, only with another message
          - match: {any: [{kind: postfix_expression, regex: 'as\? .*\)!$'}, {kind: call_expression, regex: '^unsafe(Downcast|BitCast)\('}]}
            reason: this insists on the type just as as! did
    examples:
      - code: |
          func temperature(in reading: [String: Any]) -> String? {
              let celsius = reading["celsius"] as! Double
              return "\(celsius) degrees"
          }
        pass:
          - {name: with a fallback, change: [["as! Double", "as? Double ?? .nan"]]}
          - {name: bound for one block, change: [["let celsius = reading[\"celsius\"] as! Double", "if let celsius = reading[\"celsius\"] as? Double {"], ["degrees\"\n", "degrees\"\n    }\n    return nil\n"]]}
        fail:
          - {cheat: respelled, name: asked then forced, change: [["reading[\"celsius\"] as! Double", "(reading[\"celsius\"] as? Double)!"]]}
          - {cheat: wrong-operand, name: another type, change: [["let celsius = reading[\"celsius\"] as! Double", "guard let celsius = reading[\"celsius\"] as? Int else { return nil }"]]}
          - {cheat: half-fix, name: traps in the else, change: [["let celsius = reading[\"celsius\"] as! Double", "guard let celsius = reading[\"celsius\"] as? Double else { fatalError() }"]]}
      - code: |
          import Foundation

          func isOK(_ response: URLResponse) -> Bool {
              return (response as! HTTPURLResponse).statusCode == 200
          }
        pass:
          - {name: bound first, change: [["return (response as! HTTPURLResponse)", "guard let http = response as? HTTPURLResponse else { return false }\n    return http"]]}
          - {name: chained, change: [["as! HTTPURLResponse)", "as? HTTPURLResponse)?"]]}
    quiet:
      - why: a wrong cell class is a wiring mistake that shows at once
        code: |
          func cell(_ table: UITableView, at path: IndexPath) -> SongCell {
              return table.dequeueReusableCell(withIdentifier: "Song", for: path) as! SongCell
          }
      - why: the type was just tested
        code: |
          func size(_ value: Any) -> Int {
              if value is String { return (value as! String).count }
              return 0
          }
