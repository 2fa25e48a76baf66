tag: swift:first-where
title: Stop searching at the first match
task: Make this search end at its first hit; today it tests every element and builds an array only to glance at it.
constraint: The answer is the same, from the same test, and no array of matches is built.
minutes: 5
rank: 4
severity: style
why: >
  filter is eager: it runs the test on the whole collection and allocates the result before anything looks at it. The
  searching methods return at the first match, and their names say which question is being asked.
docs: https://developer.apple.com/documentation/swift/sequence/first(where:)
skills: [optimization, iteration]
spoilers: ["where:"]
narrower: Lazy sequences and filters that take a predicate object, as database queries do, stay quiet.
hints:
  - If the very first of ten thousand elements matches, how many are tested?
  - Ask the collection for the thing that you want, one element or a yes or no, and hand it the test.
  - first(where:) finds an element, and contains(where:) tells whether there is one.
  - "….____(where: ____)"
languages:
  swift:
    signals:
      - match:
          kind: navigation_expression
          regex: '\.first$'
          fields:
            target: &filter
              kind: call_expression
              all:
                - child: {kind: navigation_expression, regex: '\.filter$', fields: {target: {capture: LIST, not: {regex: '\blazy\b|\.objects\(|\?'}}}}
                - child: {kind: call_suffix, regex: '^\(?\{', has: {kind: lambda_literal, capture: TEST, stop: {role: closure}}}
          not: {parent: {kind: call_expression}}
        rewrite: [{replace: "$LIST.first(where: $TEST)"}]
        accept:
          - match: {any: ["$LIST.first(where: $TEST)", {kind: call_expression, all: [{child: $LIST.first}, {child: {kind: call_suffix, child: $TEST}}]}]}
          - match: {any: ["$LIST.lazy.filter($TEST).first", {kind: navigation_expression, regex: '\.first$', child: {all: [{child: $LIST.lazy.filter}, {child: {child: $TEST}}]}}]}
            deduct: 1
            reason: it stops early, but first(where:) says so in one step
        touches: &filtering
          - {match: *filter, within: site}
          - {match: $LIST.filter, within: site}
        reject: &eager
          - match: {kind: [call_expression, navigation_expression], regex: '(?s)\.filter\b.*\}\)?(\[0\]|\.prefix\(1\)|\.last)$'}
            reason: the whole collection is still filtered first
      - match:
          any: [$MATCHES.count > 0, $MATCHES.count != 0, $MATCHES.count >= 1]
          where: {MATCHES: &plain {all: [*filter, {where: {LIST: {regex: '^[\w.]+$'}}}]}}
        rewrite: [{replace: "$LIST.contains(where: $TEST)"}]
        accept:
          - match: {any: ["$LIST.contains(where: $TEST)", {kind: call_expression, all: [{child: $LIST.contains}, {child: {kind: call_suffix, child: $TEST}}]}]}
        touches: *filtering
        reject:
          - match: {kind: navigation_expression, regex: '(?s)\.filter\b.*\.isEmpty$'}
            reason: the whole collection is still filtered first
    examples:
      - code: |
          struct Seat {
              let number: Int
              let isTaken: Bool
          }

          func nextFree(in row: [Seat]) -> Seat? {
              return row.filter { !$0.isTaken }.first
          }
        pass:
          - {name: with a trailing closure, change: [["filter { !$0.isTaken }.first", "first { !$0.isTaken }"]]}
        fail:
          - {cheat: respelled, name: a prefix of the matches, change: [["}.first", "}.prefix(1).last"]]}
          - {cheat: inverted, name: the first taken seat, change: [["filter { !$0.isTaken }.first", "first(where: { $0.isTaken })"]]}
          - {cheat: wrong-operand, name: from the other end, change: [["filter { !$0.isTaken }.first", "reversed().first(where: { !$0.isTaken })"]]}
      - code: |
          func hasFever(_ readings: [Double]) -> Bool {
              return readings.filter({ $0 >= 38 }).count > 0
          }
        fail:
          - {cheat: half-fix, name: only the count goes, change: [["return readings", "return !readings"], [".count > 0", ".isEmpty"]]}
    quiet:
      - why: a lazy filter stops early already
        code: |
          func even(_ xs: [Int]) -> Int? { xs.lazy.filter { $0 % 2 == 0 }.first }
      - why: the number of matches is the answer
        code: |
          func evens(_ xs: [Int]) -> Int { xs.filter { $0 % 2 == 0 }.count }
