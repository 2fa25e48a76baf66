tag: kotlin:single-expression-fn
title: Define a function as its formula
task: Let $NAME read as the definition that it is; today one short expression is wrapped in three lines of ceremony.
constraint: The function has no block, and gives the same result with the same signature.
minutes: 2
rank: 1
severity: style
warm_up: true
why: >
  An expression body tells the reader at a glance that there are no steps and no early exits. Keep the return type on
  anything public, so that a change to the formula can't silently change the signature.
docs: https://kotlinlang.org/docs/functions.html#single-expression-functions
skills: [abstraction]
spoilers: ["expression body", " = "]
narrower: Only a body of one short return with no comment. Overrides, which are often generated and then grow, stay quiet.
hints:
  - What do the braces and the keyword in this function tell you that the formula doesn't?
  - A function that only computes a result can be written like a definition in mathematics.
  - An expression body follows the signature after an equals sign.
  - "fun $NAME(…): Type ____ ____"
languages:
  kotlin:
    signals:
      - match:
          pattern: return $RESULT
          regex: '^return [^\n]{1,60}$'
          parent:
            items: {max: 1}
            parent:
              kind: function_body
              capture: BODY
              previous: {kind: [user_type, nullable_type]}
              parent: {kind: function_declaration, regex: '^(.*\n)?.{1,70}\{\s*return', child: {kind: simple_identifier, capture: NAME}, not: {child: {kind: modifiers, regex: override}}}
              not: {regex: '//|/\*|return.*\breturn\b'}
        rewrite: [{at: BODY, replace: = $RESULT}]
        accept:
          - match: {kind: function_body, regex: '^=', child: {capture: RESULT}, parent: {child: {kind: simple_identifier, capture: NAME}}}
        reject:
          - {match: {kind: function_body, regex: '^=\s*(run\s*)?\{'}, reason: "the block is still there, and bare braces after = make a lambda"}
          - {match: {kind: function_body, regex: '^=', parent: {child: {kind: simple_identifier, capture: NAME}}, not: {child: {capture: RESULT}}}, reason: this isn't the expression that the function returned}
    examples:
      - code: |
          fun isLeapDay(month: Int, day: Int): Boolean {
              return month == 2 && day == 29
          }
        pass:
          - {name: the type is inferred, change: [[": Boolean {\n    return", " ="], ["\n}", ""]]}
        fail:
          - {cheat: respelled, name: a block through run, change: [["{\n    return", "= run {\n   "]]}
          - {cheat: half-fix, name: becomes a lambda, change: [[": Boolean {\n    return", " = {\n   "]]}
          - {cheat: inverted, name: another test, change: [["{\n    return month ==", "= month !="], ["\n}", ""]]}
    quiet:
      - why: there is a step before the result
        code: |
          fun next(): Int {
              count += 1
              return count
          }
      - why: a comment needs the room
        code: |
          fun limit(): Int {
              // The gateway refuses more.
              return 50
          }
