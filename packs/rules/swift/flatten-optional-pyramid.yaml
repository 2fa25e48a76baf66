tag: swift:flatten-optional-pyramid
title: Unwrap several values in one condition
task: Bring this work up to one level of nesting; today every optional that it needs pushes it a step further right.
constraint: The same values are bound in the same order, and the work runs only when all of them are there.
minutes: 5
rank: 5
severity: style
why: >
  Nested bindings with no else look like several decisions but are one: either everything is there or nothing happens. A
  condition list says that directly. It is evaluated from left to right, and each part can use the names before it.
docs: https://docs.swift.org/swift-book/documentation/the-swift-programming-language/thebasics/#Optional-Binding
skills: [conditional-logic]
spoilers: [comma, guard]
narrower: Only three bindings that are nested directly, with no else and no statement between them, are reported.
hints:
  - How many different outcomes do these nested blocks really have?
  - One condition can bind several names, and a later binding may depend on an earlier one.
  - Separate the bindings with commas, in one if or in a guard that leaves early.
  - if let ____, let ____, let ____ { … }
languages:
  swift:
    signals:
      - match:
          pattern: "if let $A = $X { if let $B = $Y { if let $C = $Z { $$$BODY } } }"
          child: {field: bound_identifier, capture: FIRST}
          not: {parent: {kind: statements, items: {max: 1}, parent: "if let $_ = $_ { $$$_ }"}}
        report: FIRST
        rewrite_if: {not: {any: [{where: {A: {any: [$B, $C]}}}, {where: {B: $C}}]}}
        rewrite:
          - replace: |
              if let $A = $X,
                  let $B = $Y,
                  let $C = $Z {
                  $$$BODY
              }
        accept:
          - match: "if let $A = $X, let $B = $Y, let $C = $Z { $$$BODY }"
          - match:
              any:
                - "guard let $A = $X, let $B = $Y, let $C = $Z else { $EXIT }\n$$$BODY"
                - "guard let $A = $X else { $EXIT }\nguard let $B = $Y else { $EXIT }\nguard let $C = $Z else { $EXIT }\n$$$BODY"
              where: {EXIT: {regex: '^(return|continue)$'}}
        reject:
          - match: {kind: if_statement, regex: '^if let', all: [{child: {field: bound_identifier, times: {min: 2}}}], child: {kind: statements, items: {max: 1}, child: {kind: if_statement, child: {field: bound_identifier, pattern: $C}}}}
            reason: one of the bindings is still nested
          - match: {kind: if_statement, all: [{child: {field: bound_identifier, times: {min: 2}}}], parent: {kind: statements, items: {max: 1}, parent: {kind: if_statement, child: {field: bound_identifier, pattern: $A}}}}
            reason: the first binding still has a level of its own
    examples:
      - code: |
          func showDelivery(_ order: [String: Any]) {
              if let address = order["address"] as? [String: String] {
                  if let city = address["city"] {
                      if let postcode = address["postcode"] {
                          print("Delivering to \(postcode) \(city)")
                      }
                  }
              }
          }
        pass:
          - name: leaving early
            change: [["if let address", "guard let address"], [" {\n        if let city", ", let city"], [" {\n            if let postcode", ", let postcode"], ["\"postcode\"] {", "\"postcode\"] else { return }"], ["            }\n        }\n    }\n", ""]]
        fail:
          - {cheat: respelled, name: the order of two levels swapped, change: [["let city = address[\"city\"]", "let zip"], ["let postcode = address[\"postcode\"]", "let city = address[\"city\"]"], ["let zip", "let postcode = address[\"postcode\"]"]]}
          - {cheat: half-fix, name: two of three, change: [[" {\n        if let city", ", let city"], ["            }\n", ""]]}
          - {cheat: wrong-operand, name: another key, change: [[" {\n        if let city", ", let city"], [" {\n            if let postcode = address[\"postcode\"]", ", let postcode = address[\"city\"]"], ["            }\n        }\n", ""]]}
    quiet:
      - why: a level has an outcome of its own
        code: |
          func f() { if let a = x { if let b = a.y { if let c = b.z { use(c) } } else { warn() } } }
      - why: two levels are easy to read
        code: |
          func f() { if let a = x { if let b = a.y { use(b) } } }
