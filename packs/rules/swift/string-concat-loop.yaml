tag: swift:string-concat-loop
title: Join pieces instead of accumulating them
task: Build $TEXT in one expression that says what each piece is; today it is a variable that a loop has to fill.
constraint: The text is the same, and is a constant from the start.
minutes: 6
rank: 4
severity: style
why: >
  An empty string, a loop and an append are three places to read for one idea, and the variable stays changeable for the
  rest of the scope. Mapping each element to its piece and joining them says it once. Where the loop wrote text = text +
  piece, it also stops copying the whole text in every round.
docs: https://developer.apple.com/documentation/swift/array/joined(separator:)-5do1g
skills: [iteration, composition]
spoilers: [joined, map]
narrower: >
  Appending with += is cheap in Swift, so only a loop that does nothing else, right after an empty string that nothing
  changes later, is reported.
hints:
  - What does one element contribute to the text, and does that depend on the elements before it?
  - Turn the elements into their pieces first, and put the pieces together in a second step.
  - map makes the pieces, and joined makes one string of them.
  - let $TEXT = ____.map { ____ }.____()
languages:
  swift:
    signals:
      - match:
          any:
            - "var $TEXT = \"\"\nfor $ITEM in $LIST { $STEP }"
            - "var $TEXT: String = \"\"\nfor $ITEM in $LIST { $STEP }"
          where:
            ITEM: {regex: '^[a-zA-Z]\w*$'}
            STEP:
              any:
                - {pattern: $TEXT += $PIECE, has: {kind: simple_identifier, pattern: $TEXT, times: {max: 1}}}
                - all:
                    - {kind: assignment, regex: '^(?P<TEXT>\w+) = '}
                    - regex: '^\w+ = (?P<TEXT>\w+) \+ (?P<PIECE>.+)$'
                  has: {kind: simple_identifier, pattern: $TEXT, times: {max: 2}}
          not:
            any:
              - where: {STEP: {has: {kind: [try_expression, await_expression]}}}
              - later: {any: [{kind: directly_assignable_expression, has: $TEXT}, {kind: prefix_expression, regex: '^&', has: $TEXT}, {kind: navigation_expression, child: $TEXT, regex: '\.(append|remove|insert|pop|replace[A-Z(])\w*$'}]}
        report: STEP
        rewrite_if: {not: {any: [{inside: {kind: init_declaration}}, {regex: '\$\d'}]}}
        rewrite: [{replace: "let $TEXT = $(LIST).map { $ITEM in $PIECE }.joined()"}]
        accept:
          - match:
              any:
                - "$SOURCE.map { $ITEM in $PIECE }.joined()"
                - "$SOURCE.map({ $ITEM in $PIECE }).joined()"
                - "$SOURCE.map { $ITEM in $PIECE }.joined(separator: \"\")"
                - {pattern: $SOURCE.joined(), where: {PIECE: $ITEM}}
                - any: ["$SOURCE.map { $SHORT }.joined()", "$SOURCE.map({ $SHORT }).joined()", "$SOURCE.map { $SHORT }.joined(separator: \"\")"]
                  all:
                    # The short form has the same words as the original, apart from the element's name.
                    - where: {SHORT: {regex: '\$0', not: {any: [{has: $ITEM}, {has: {items: {max: 0}, capture: WORD, not: {any: [{regex: '^\$0$'}, {where: {STEP: {has: {capture: WORD}}}}]}}}]}}}
                    - not: {where: {STEP: {has: {items: {max: 0}, capture: WORD, not: {any: [$ITEM, $TEXT, {regex: '^\+?=?$'}, {where: {SHORT: {has: {capture: WORD}}}}]}}}}}
              where: {SOURCE: {any: [$LIST, ($LIST)]}}
              parent: {any: [{kind: property_declaration, fields: {name: $TEXT}}, {kind: control_transfer_statement}]}
        touches:
          - {match: $STEP, within: site, whole: true}
          - {match: {pattern: return $TEXT}, becomes: {any: [return $TEXT, {kind: control_transfer_statement, regex: '\.joined\('}]}}
        reject:
          - match: {any: [$TEXT.append($_), "$TEXT.append(contentsOf: $_)", "$_.reduce(\"\") { $$$_ }"]}
            reason: this still adds the pieces on one at a time
          - match: {pattern: "$_.joined(separator: $GAP)", where: {GAP: {not: {regex: '^""$'}}}}
            reason: a separator goes only between the pieces, so the text isn't the same
          - match: {kind: navigation_expression, regex: '\.map$', fields: {target: {has: $LIST, not: {any: [$LIST, ($LIST)]}}}}
            reason: the pieces no longer come from all of $LIST in its order
    examples:
      - code: |
          func checklist(_ chores: [String]) -> String {
              var text = ""
              for chore in chores {
                  text += "[ ] \(chore)\n"
              }
              return text
          }
        pass:
          - {name: returned directly, change: [["var text = \"\"\n    for chore in chores {\n        text += ", "return chores.map { "], ["\\(chore)", "\\($0)"], ["\n    }\n    return text", " }.joined()"]]}
        fail:
          - {cheat: respelled, name: with append, change: [["text += ", "text.append("], ["\\n\"\n", "\\n\")\n"]]}
          - {cheat: half-fix, name: the last line break is lost, change: [["var text = \"\"\n    for chore in chores {\n        text += ", "let text = chores.map { chore in "], ["\\n\"\n    }", "\" }.joined(separator: \"\\n\")"]]}
          - {cheat: wrong-operand, name: in another order, change: [["var text = \"\"\n    for chore in chores {\n        text += ", "let text = chores.sorted().map { chore in "], ["\n    }\n", " }.joined()\n"]]}
      - code: |
          func spell(_ letters: [String]) -> String {
              var word = ""
              for letter in letters {
                  word = word + letter.uppercased() + "."
              }
              return word
          }
        pass:
          - {name: with the short argument, change: [["var word = \"\"\n    for letter in letters {\n        word = word + letter", "let word = letters.map { $0"], ["\n    }\n", " }.joined()\n"]]}
    quiet:
      - why: the text goes on growing afterwards
        code: |
          func row(_ cells: [String]) -> String {
              var line = ""
              for cell in cells { line += cell }
              line += "|"
              return line
          }
      - why: the sum is a number
        code: |
          func total(_ xs: [Int]) -> Int {
              var sum = 0
              for x in xs { sum += x }
              return sum
          }
