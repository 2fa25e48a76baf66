tag: swift:dictionary-default
title: Update a dictionary entry in place
task: Update the entry for $KEY in one step, whether or not it exists yet; today the missing key needs code of its own.
constraint: A new key starts from the same value, and an existing entry changes as before.
minutes: 5
rank: 5
severity: style
why: >
  Testing for the key, then reading and writing it, hashes it several times and usually needs a ! as well. The subscript
  with a default yields the entry itself for changing, so a counter or a list grows in place and the first time is no
  special case.
docs: https://developer.apple.com/documentation/swift/dictionary/subscript(_:default:)-45arb
skills: [data-modeling, conditional-logic]
spoilers: ["default"]
narrower: Only counters that start from zero and lists that start empty are reported, where the branches do nothing else.
hints:
  - Which starting value would make the first update just like all later ones?
  - A dictionary can be told, in the look-up itself, what to assume for a key that it doesn't have.
  - "The subscript takes a second argument, default:, and the result can be changed with += or append."
  - "$TABLE[$KEY, ____: ____] …"
languages:
  swift:
    signals:
      - match:
          any:
            - "$TABLE[$KEY] = ($TABLE[$KEY] ?? 0) + $STEP"
            - "if let $OLD = $TABLE[$KEY] { $TABLE[$KEY] = $OLD + $STEP } else { $TABLE[$KEY] = $STEP }"
            - kind: if_statement
              any:
                - "if $TEST { $TABLE[$KEY] = $STEP } else { $UPDATE }"
                - "if $PRESENT { $UPDATE } else { $TABLE[$KEY] = $STEP }"
              all:
                - &tested {any: [{where: {TEST: "$TABLE[$KEY] == nil"}}, {where: {PRESENT: {any: ["$TABLE[$KEY] != nil", "$TABLE.keys.contains($KEY)"]}}}]}
              where: {UPDATE: {any: ["$TABLE[$KEY]! += $STEP", "$TABLE[$KEY]? += $STEP", "$TABLE[$KEY] = $TABLE[$KEY]! + $STEP"]}}
          where: {STEP: {any: [{kind: integer_literal}, {type: '^(Int|Double)$'}, {parent: {regex: '\?\? 0\)'}}]}}
        rewrite: [{replace: "$TABLE[$KEY, default: 0] += $STEP"}]
        accept:
          - match: {any: ["$TABLE[$KEY, default: 0] += $STEP", "$TABLE[$KEY, default: .zero] += $STEP"]}
          - match: "$TABLE[$KEY] = $TABLE[$KEY, default: 0] + $STEP"
            deduct: 1
            reason: the key is still looked up twice, where += would change the entry in place
        touches: &branches
          - {match: {any: [{field: condition}, {parent: {kind: statements}}]}, within: site, whole: true}
        reject: &miscounted
          - match: {kind: value_argument, regex: '^default:', not: {regex: ':\s*(0|\.zero|\[\])$'}}
            reason: the update is applied on top of the default, so a new key has to start from nothing
          - match: {kind: [assignment, call_expression], regex: '^[\w.]+\[[^\]]*\][?!]', not: {function: {regex: '[=!]= nil|\.contains\('}}}
            reason: a key that isn't there yet never gets an entry
      - match:
          any:
            - "if $TEST { $TABLE[$KEY] = [$VALUE] } else { $UPDATE }"
            - "if $PRESENT { $UPDATE } else { $TABLE[$KEY] = [$VALUE] }"
            - "if $TEST { $TABLE[$KEY] = [] }\n$UPDATE"
          all: [*tested]
          where: {UPDATE: {any: ["$TABLE[$KEY]!.append($VALUE)", "$TABLE[$KEY]?.append($VALUE)"], not: {regex: 'contentsOf:'}}}
        rewrite: [{replace: "$TABLE[$KEY, default: []].append($VALUE)"}]
        accept:
          - match: {any: ["$TABLE[$KEY, default: []].append($VALUE)", "$TABLE[$KEY, default: []] += [$VALUE]"]}
        touches: *branches
        reject: *miscounted
    examples:
      - code: |
          func tally(_ votes: [String]) -> [String: Int] {
              var counts: [String: Int] = [:]
              for vote in votes {
                  if let count = counts[vote] {
                      counts[vote] = count + 1
                  } else {
                      counts[vote] = 1
                  }
              }
              return counts
          }
        pass:
          - {name: read and written apart, change: [[&counting "if let count = counts[vote] {\n            counts[vote] = count + 1\n        } else {\n            counts[vote] = 1\n        }", "counts[vote] = counts[vote, default: 0] + 1"]]}
        fail:
          - {cheat: respelled, name: by coalescing, change: [[*counting, "counts[vote] = (counts[vote] ?? 0) + 1"]]}
          - {cheat: wrong-operand, name: the first vote counts twice, change: [[*counting, "counts[vote, default: 1] += 1"]]}
          - {cheat: half-fix, name: new keys are skipped, change: [[*counting, "counts[vote]? += 1"]]}
      - code: |
          func byLength(_ words: [String]) -> [Int: [String]] {
              var groups: [Int: [String]] = [:]
              for word in words {
                  if groups[word.count] == nil {
                      groups[word.count] = []
                  }
                  groups[word.count]!.append(word)
              }
              return groups
          }
    quiet:
      - why: the first value is special
        code: |
          func visit(_ page: String) {
              if let n = score[page] { score[page] = n + 1 } else { score[page] = 10 }
          }
      - why: an entry is only filled in once
        code: |
          func note(_ id: Int) { if firstSeen[id] == nil { firstSeen[id] = Date() } }

