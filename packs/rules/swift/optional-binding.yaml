tag: swift:optional-binding
title: Test and unwrap in one step
task: Make the compiler guarantee that $X has a value in this block; today each ! relies on a test that it knows nothing about.
constraint: The block runs in the same cases and works on a value that isn't optional.
minutes: 5
rank: 6
severity: style
why: >
  Comparing with nil doesn't change a value's type, so every use has to be forced, and a line that is later moved out of
  the block still compiles and then crashes. A binding reads the value once and gives a name that exists only where the
  value does.
docs: https://docs.swift.org/swift-book/documentation/the-swift-programming-language/thebasics/#Optional-Binding
skills: [conditional-logic, invariant-reasoning]
spoilers: [if let, guard let]
narrower: Conditions with more than the one test, and blocks that assign to the value or to a part of it, stay quiet.
hints:
  - If someone changed this condition tomorrow, what would warn them about the lines below it?
  - Let the condition itself produce the unwrapped value, under a name that lives only in the block.
  - Optional binding, with if let or guard let, does both at once.
  - if let ____ = $X { use(____) }
languages:
  swift:
    signals:
      - match:
          kind: if_statement
          fields:
            condition:
              pattern: $X != nil
              capture: TEST
              next:
                kind: statements
                capture: BODY
                has:
                  any:
                    - $X!
                    # The grammar reads a + b! as (a + b)!.
                    - &operand {field: rhs, pattern: $X, parent: {kind: [additive_expression, multiplicative_expression], parent: {kind: postfix_expression}}}
              not: {previous: $_}
          where:
            X: {regex: '^[\w.]*[A-Za-z]\w*$'}
            BODY:
              not:
                has:
                  any:
                    - {kind: directly_assignable_expression, has: $X}
                    - {kind: prefix_expression, regex: '^&', has: $X}
                    - {kind: navigation_expression, child: $X!, regex: '\.(append|insert|remove\w*|sort|pop\w+|update\w*|merge|toggle)$'}
                    - {kind: postfix_expression, regex: '[\s!-](?P<X>[\w.]+)!$', not: {child: {child: *operand}}}
        report: TEST
        rewrite_if:
          where:
            X: {kind: simple_identifier, declared: {any: [{kind: parameter, not: {regex: inout}}, {kind: lambda_parameter}, {kind: property_declaration, child: {regex: '^let$'}}]}}
            BODY: {not: {has: {pattern: $X, not: {any: [*operand, {parent: {kind: [postfix_expression, value_argument_label]}}]}}}}
        rewrite:
          - {at: TEST, replace: let $X = $X}
          - {each: $X!, within: BODY, replace: $X}
          - {each: &bang {kind: bang, previous: {child: *operand}}, within: BODY, replace: ""}
        accept:
          - match:
              kind: [if_statement, guard_statement]
              any:
                - child: {field: bound_identifier, capture: BOUND, next: $X}
                - {regex: '^\w+\s+let\s+(?P<X>\w+)\s*(else\b|\{)', child: {field: bound_identifier, capture: BOUND}}
              all:
                - any:
                    - {kind: if_statement, child: {kind: statements, has: $BOUND, not: {previous: {kind: else}}}}
                    - {kind: guard_statement, followed_by: {has: $BOUND}, child: {kind: statements, child: {kind: control_transfer_statement}}}
              not: {fields: {condition: {any: [{kind: boolean_literal}, {previous: {field: condition, not: {kind: value_binding_pattern}}}]}}}
            touches:
              - {match: $X!, within: BODY, becomes: &plain {pattern: $BOUND, not: {any: [{parent: {kind: postfix_expression}}, {field: rhs, parent: {parent: {kind: postfix_expression}}}]}}}
              - {match: *operand, within: BODY, becomes: *plain}
              - {match: *bang, within: BODY}
        reject:
          - match: {any: ["nil != $X", "!($X == nil)", "$X != .none", {kind: [if_statement, guard_statement], regex: '^\w+ let _ ='}]}
            reason: this is the same test in other words, and it still yields no value
    examples:
      - code: |
          func label(name: String, unit: String?) -> String {
              if unit != nil {
                  print("measured in " + unit!)
                  return name + " (" + unit! + ")"
              }
              return name
          }
        pass:
          - {name: the short form, change: [["unit != nil", "let unit"], ["in \" + unit!", "in \" + unit"], ["unit!", "unit"]]}
          - {name: a new name, change: [["unit != nil", "let symbol = unit"], ["in \" + unit!", "in \" + symbol"], ["unit!", "symbol"]]}
          - name: leaving early
            change: [["if unit != nil {", "guard let unit else { return name }"], ["in \" + unit!", "in \" + unit"], ["unit!", "unit"], ["    }\n    return name\n", ""]]
        fail:
          - {cheat: respelled, name: binds nothing, change: [["unit != nil", "let _ = unit"]]}
          - {cheat: half-fix, name: one use is still forced, change: [["unit != nil", "let symbol = unit"], ["in \" + unit!", "in \" + symbol"]]}
          - {cheat: wrong-operand, name: another value in the text, change: [["unit != nil", "let symbol = unit"], ["in \" + unit!", "in \" + symbol"], ["unit!", "name"]]}
    quiet:
      - why: only presence matters
        code: |
          func report(_ error: Error?) { if error != nil { print("failed") } }
      - why: a bound copy would take the change instead
        code: |
          func move() { if origin != nil { origin!.x += 1 } }
