tag: swift:closed-range-to-count
title: Use a range that can be empty
task: Make this loop run zero times when $LIST is empty; today building its range traps.
constraint: The loop covers the same positions, and none for an empty collection.
minutes: 3
rank: 3
severity: bug
warm_up: true
why: >
  A closed range always holds both of its ends, so 0...-1 isn't empty but invalid, and creating it stops the program. The
  half-open 0..<0 is simply empty, and needs no subtraction.
docs: https://docs.swift.org/swift-book/documentation/the-swift-programming-language/basicoperators/#Half-Open-Range-Operator
skills: [iteration, invariant-reasoning]
spoilers: ["..<", indices]
narrower: Functions that test the collection's size first, and collections written as literals, stay quiet.
hints:
  - What are the two ends of this range when the count is zero?
  - Swift has a second range operator, which leaves out its upper end.
  - Use ..< with the count, or the collection's indices.
  - for … in 0____$LIST.count
languages:
  swift:
    signals:
      - match:
          kind: [range_expression, additive_expression]
          field: collection
          regex: '^0\s*\.\.\.\s*\(?(?P<LIST>[\w.]+)\.count\s*-\s*1\)?$'
          not:
            any:
              - earlier: {kind: navigation_expression, regex: '^!?(?P<LIST>[\w.]+)\.(count|isEmpty)$', inside: {kind: [if_statement, guard_statement]}}
              - has: {kind: simple_identifier, declared: {fields: {value: {kind: array_literal, items: {min: 1}}}}}
        rewrite: [{replace: 0..<$LIST.count}]
        accept:
          - match: {field: collection, regex: '^(0\s*\.\.<\s*(?P<LIST>[\w.]+)\.count)$'}
          - match: {field: collection, regex: '^(?P<LIST>[\w.]+)\.indices$'}
          - match: {field: collection, regex: '^stride\(from: 0, to: (?P<LIST>[\w.]+)\.count, by: 1\)$'}
        reject:
          - match: {field: collection, regex: '^0\s*\.\.\.'}
            reason: a closed range always has a first round, even when there is no element for it
          - match: {field: collection, regex: '\.\.<.*-\s*1\)?$'}
            reason: this leaves out the last element, and still traps when there is none
          - match: {field: collection, regex: '^[1-9]\d*\s*\.\.'}
            reason: positions start at zero, so this skips an element
    examples:
      - code: |
          func printRanking(_ players: [String]) {
              for place in 0...players.count - 1 {
                  print(place + 1, players[place])
              }
          }
        pass:
          - {name: the collection's own positions, change: [["0...players.count - 1", "players.indices"]]}
        fail:
          - {cheat: respelled, name: in parentheses, change: [["players.count - 1", "(players.count - 1)"]]}
          - {cheat: half-fix, name: the subtraction stays, change: [["0...", "0..<"]]}
          - {cheat: wrong-operand, name: starts at one, change: [["0...players.count - 1", "1..<players.count"]]}
    quiet:
      - why: the empty case has left already
        code: |
          func show(_ xs: [Int]) {
              guard !xs.isEmpty else { return }
              for i in 0...xs.count - 1 { print(i) }
          }
      - why: the range includes the count on purpose
        code: |
          func cuts(_ xs: [Int]) { for i in 0...xs.count { print(xs.prefix(i)) } }
