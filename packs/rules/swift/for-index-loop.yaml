tag: swift:for-index-loop
title: Loop over the elements themselves
task: Make this loop say that it visits each element of $LIST; today it counts positions only to look the elements up.
constraint: The same elements are visited in the same order, without a subscript.
minutes: 5
rank: 4
severity: style
why: >
  Counting from zero is right only for collections whose indices start there, which a slice's don't, and every subscript
  is one more place to be off by one. for-in hands over each element, works for any sequence and can't go out of range.
docs: https://docs.swift.org/swift-book/documentation/the-swift-programming-language/controlflow/#For-In-Loops
skills: [iteration]
spoilers: [for-in, enumerated]
narrower: >
  Loops that use the position for anything else, write through it or mention the collection in another way stay quiet,
  as does a subscript on the right of an arithmetic operator, which the grammar misreads.
hints:
  - What is $I used for, apart from getting at the element?
  - The loop can hand you the element directly, under a name that says what it is.
  - Any sequence can stand after the in of a for-in loop.
  - for ____ in $LIST { … }
languages:
  swift:
    signals:
      - match:
          kind: for_statement
          fields:
            item: {regex: '^[a-zA-Z]\w*$', capture: ITEM, child: {capture: I}}
            collection: {any: [0..<$LIST.count, $LIST.indices], capture: RANGE}
          child: {kind: statements, capture: BODY, has: "$LIST[$I]"}
          where: {LIST: {regex: '^[\w.]+$', not: {any: [{regex: '^self$'}, {type: '^(NS|Unsafe)'}]}}}
          not:
            any:
              - child: {kind: where_clause}
              - where:
                  BODY:
                    has:
                      any:
                        - {kind: simple_identifier, pattern: $I, not: {parent: {kind: value_argument, parent: {parent: {parent: "$LIST[$I]"}}}}}
                        - {kind: [simple_identifier, navigation_expression], pattern: $LIST, not: {parent: "$LIST[$I]"}}
                        - {kind: directly_assignable_expression, has: "$LIST[$I]"}
                        - {kind: prefix_expression, regex: '^&', has: $LIST}
                        # A method that is called for its effect may be a mutating one.
                        - {kind: call_expression, parent: {kind: statements}, child: {kind: navigation_expression, has: "$LIST[$I]"}}
        report: RANGE
        let: {NAME: {fresh: element}}
        rewrite_if: {where: {LIST: {type: '^(Array|\[[^:]*\]$)'}}}
        rewrite:
          - {at: ITEM, replace: $NAME}
          - {at: RANGE, replace: $LIST}
          - {each: "$LIST[$I]", within: BODY, replace: $NAME}
        accept:
          - match:
              kind: for_statement
              fields: {item: {child: {kind: simple_identifier, capture: EACH}}, collection: $LIST}
              not: {child: {kind: where_clause}}
            touches:
              - {match: {kind: property_declaration, fields: {name: $LOCAL, value: "$LIST[$I]"}}, within: BODY, becomes: {any: [{kind: statements, parent: {kind: for_statement, fields: {item: $LOCAL}}}, {kind: property_declaration, fields: {name: $LOCAL, value: $EACH}}]}}
              - {match: {pattern: "$LIST[$I]", not: {parent: {kind: property_declaration}}}, within: BODY, becomes: $EACH}
              - {match: {pattern: "$LIST[$I]", parent: {kind: property_declaration}}, within: BODY}
        reject:
          - match: {any: [{kind: while_statement}, {kind: for_statement, fields: {collection: {regex: '^stride|^0\s*\.\.\.|\.enumerated\(\)$'}}}]}
            reason: this still counts positions that nothing needs
          - match: {kind: for_statement, fields: {collection: {kind: call_expression, has: $LIST}}}
            reason: these aren't all the elements of $LIST in their order
    examples:
      - code: |
          func postage(weights: [Int]) -> Int {
              var cents = 0
              for i in 0..<weights.count {
                  cents += weights[i] > 500 ? 450 : 160
              }
              return cents
          }
        pass:
          - {name: with a telling name, change: [["i in 0..<weights.count", "grams in weights"], ["weights[i]", "grams"]]}
        fail:
          - {cheat: respelled, name: over the indices, change: [["0..<weights.count", "weights.indices"]]}
          - {cheat: half-fix, name: the element is used as a position, change: [["0..<weights.count", "weights"]]}
          - {cheat: wrong-operand, name: skips the first, change: [["i in 0..<weights.count", "grams in weights.dropFirst()"], ["weights[i]", "grams"]]}
      - code: |
          func announce(guests: [String]) {
              for index in 0..<guests.count {
                  let guest = guests[index]
                  print(guest)
              }
          }
        pass:
          - {name: the constant becomes the loop's own, change: [["index in 0..<guests.count {\n        let guest = guests[index]", "guest in guests {"]]}
    quiet:
      - why: the elements are changed in place
        code: |
          func double(_ xs: inout [Int]) { for i in 0..<xs.count { xs[i] *= 2 } }
      - why: the position pairs two arrays
        code: |
          func show(a: [Int], b: [Int]) { for i in 0..<a.count { print(a[i], b[i]) } }
