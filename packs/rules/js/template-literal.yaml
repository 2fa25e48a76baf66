tag: js:template-literal
title: Write a text in its final shape
task: Make this text readable as one piece with its values in place; today it is cut up by quotes and plus signs.
constraint: One literal holds the same words and the same values, in the same order.
minutes: 5
rank: 2
severity: style
why: >
  In a chain of +, a missing space hides between quotes, and whether a + adds or joins depends on what stands to its
  left. A template literal shows the text as it will come out, and always joins.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Template_literals
skills: [composition]
spoilers: [template, backtick]
narrower: Chains of just two pieces, those spread over lines, and those that begin with a possible addition stay quiet.
hints:
  - Can you tell at a glance where the spaces and punctuation fall in the result?
  - One kind of string literal has slots, into which any expression can go.
  - A template literal stands between backticks, and each slot is ${expression}.
  - "`text ${____} more text ${____}`"
languages:
  js:
    signals:
      - match:
          kind: binary_expression
          capture: CHAIN
          all:
            - &plus {kind: binary_expression, fields: {operator: {regex: '^\+$'}}}
            - not: {any: [{parent: *plus}, {regex: '\n'}, {has: {kind: [template_string, comment]}}]}
            # A thrown text is js:throw-string's.
            - not: {parent: {any: [{kind: throw_statement}, {kind: arguments, parent: {regex: '^(Promise\.)?reject\('}}]}}
            - has: {field: [left, right], parent: *plus, not: *plus, stop: {not: *plus}, times: {min: 3}}
            # The first + already joins, and no two texts stand side by side.
            - has: {all: [*plus], child: {kind: string}, not: {fields: {left: *plus}}, stop: {not: *plus}}
            - not: {any: [&adjacent {fields: {right: {kind: string}, left: {any: [{kind: string}, {fields: {right: {kind: string}}}]}}}, {has: *adjacent}]}
        rewrite_if: {not: {has: {kind: string, regex: '`|\$|\\[0-9]|^..$'}}}
        rewrite:
          - {if: {fields: {left: $L, right: &text {kind: string, regex: '^.(?P<TEXT>.*).$'}}}, replace: "$L$TEXT`"}
          - {if: {fields: {left: $L, right: &value {capture: R, not: {kind: string}}}}, replace: "$L${$R}`"}
          - within: site
            each: {kind: binary_expression, all: [*plus, &link {not: {inside: {not: *plus, stop: {kind: binary_expression, capture: CHAIN}}}}], fields: {left: $L, right: *text}}
            replace: $L$TEXT
          - within: site
            each: {kind: binary_expression, all: [*plus, *link], fields: {left: $L, right: *value}}
            replace: $L${$R}
          - {within: site, each: {kind: string, field: left, all: [*text, *link]}, replace: "`$TEXT"}
          - {within: site, each: {field: left, parent: *plus, all: [*value, *link], not: *plus}, replace: "`${$R}"}
        accept:
          - match:
              kind: template_string
              capture: NEW
              not:
                where:
                  CHAIN:
                    has:
                      stop: {not: *plus}
                      field: [left, right]
                      any:
                        - kind: string
                          regex: '^.(?P<WORDS>[^\\$`]+).$'
                          where: {NEW: {not: {child: {kind: string_fragment, regex: '^(?P<WORDS>.+)$'}}}}
                        - all: [{not: {any: [*plus, {kind: string}]}}, {capture: V}]
                          any:
                            - where: {NEW: {not: {child: &slot {kind: template_substitution, child: {capture: V}}}}}
                            - field: right
                              parent: {fields: {left: {has: {field: [left, right], capture: BEFORE, not: {any: [*plus, {kind: string}]}, stop: {not: *plus}}}}}
                              where: {NEW: {not: {child: {kind: template_substitution, child: {capture: BEFORE}, followed_by: *slot}}}}
        reject:
          - match: {any: [$_.concat($$$_), "[$$$_].join($$$_)"]}
            reason: the text is still assembled from separate pieces
          - match: {all: [*plus], child: {kind: template_string}}
            reason: part of the text is still joined on with +
          - match: {kind: string, regex: '\$\{'}
            reason: between ordinary quotes, a slot is just text
    examples:
      - code: |
          function progressLabel(done, files) {
            return "Copied " + done + " of " + files.length + " files";
          }
        pass:
          - name: with a value named first
            change: [['return "Copied " + done + " of " + files.length + " files"', "const total = files.length;\n  return `Copied ${done} of ${total} files`"]]
        fail:
          - {cheat: respelled, name: joined from an array, change: [['"Copied " + done + " of " + files.length + " files"', '["Copied ", done, " of ", files.length, " files"].join("")']]}
          - {cheat: wrong-operand, name: values swapped, change: [['"Copied " + done + " of " + files.length + " files"', '`Copied ${files.length} of ${done} files`']]}
          - {cheat: half-fix, name: only the start, change: [['"Copied " + done + " of "', '`Copied ${done} of `']]}
          - {cheat: literal, name: slots in plain quotes, change: [['"Copied " + done + " of " + files.length + " files"', '"Copied ${done} of ${files.length} files"']]}
      - file: example.ts
        code: |
          export function seatPath(venue: string, row: number): string {
            return venue + "/rows/" + (row + 1) + "?view=" + encodeURIComponent(venue + "-map");
          }
    quiet:
      - why: the first plus adds
        code: |
          const summary = (a, b, unit) => a + b + " in " + unit;
      - why: one suffix is clear enough
        code: |
          const pixels = (n) => n + "px";
