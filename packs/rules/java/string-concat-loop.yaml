tag: java:string-concat-loop
title: Collect text in a StringBuilder
task: Keep the cost of assembling $S linear; today each pass of the loop makes a new string and copies everything so far into it.
constraint: The pieces go into one mutable buffer that is made before the loop, and the text comes out the same.
minutes: 6
rank: 5
severity: style
why: >
  The compiler optimises one concatenation expression, but not a series of them across iterations: each += allocates a
  String and copies the old characters. With ten thousand rows that is fifty million row copies. A StringBuilder appends
  in place.
docs: https://docs.oracle.com/en/java/javase/17/docs/api/java.base/java/lang/StringBuilder.html
skills: [optimization, iteration]
spoilers: [StringBuilder]
narrower: Only a local string that the loop just adds to is found; one that is read in the loop or assigned another value stays quiet.
hints:
  - How many String objects exist only to be thrown away by the next pass?
  - A String never changes. Use something that does while you loop, and turn it into a String once.
  - StringBuilder has append, which chains, and toString.
  - |
    ____ text = new ____();
    for (…) { text.____(piece); }
    return text.____();
languages:
  java:
    files: source
    signals:
      - match:
          pattern: String $S = $FIRST;
          parent: {kind: [block, constructor_body]}
          followed_by:
            role: loop
            has:
              capture: APPEND
              all:
                - &append
                  kind: assignment_expression
                  any: [$TARGET += $PIECE, $TARGET = $TARGET + $PIECE, $TARGET = $TARGET + $PIECE + $MORE]
                  parent: {kind: expression_statement}
                  where: {TARGET: {refers_to: S}}
          not:
            any:
              - where: {FIRST: {kind: null_literal}}
              - later: {kind: assignment_expression, fields: {left: {refers_to: S}}, not: {regex: '^(\w+\s*\+=)', parent: {kind: expression_statement}}, all: [{not: {any: [$S = $S + $_, $S = $S + $_ + $_]}}]}
              - later:
                  role: loop
                  all:
                    - has: {kind: assignment_expression, fields: {left: {refers_to: S}}}
                    - has: &read
                        refers_to: S
                        not:
                          any:
                            - parent: {kind: variable_declarator, fields: {name: $S}}
                            - {field: name}
                            - {field: left, inside: {kind: assignment_expression, fields: {left: $S}, stop: {not: {kind: binary_expression}}}}
        report: APPEND
        let: {BUFFER: {fresh: builder}}
        rewrite_if: {where: {FIRST: {any: [{role: string}, {kind: binary_expression}]}}}
        rewrite:
          - {if: &blank {where: {FIRST: {regex: '^""$'}}}, replace: StringBuilder $BUFFER = new StringBuilder();}
          - {if: {not: *blank}, replace: StringBuilder $BUFFER = new StringBuilder($FIRST);}
          - {each: {any: [$V += $P, $V = $V + $P], where: {V: {refers_to: S}}}, replace: $BUFFER.append($P)}
          - {each: {pattern: $V = $V + $P + $Q, where: {V: {refers_to: S}}}, replace: $BUFFER.append($P).append($Q)}
          - {each: *read, replace: $BUFFER.toString()}
        accept:
          - match:
              kind: local_variable_declaration
              fields: {declarator: {fields: {name: $B, value: {capture: MADE, regex: '^new StringBuilder\('}}}}
              all:
                - &seeded
                  any:
                    - {all: [*blank], where: {MADE: {regex: '\((""|\d*)\)$'}}}
                    - where: {MADE: new $_($FIRST)}
                    - {where: {MADE: new $_()}, followed_by: $B.append($FIRST)}
          - match:
              kind: local_variable_declaration
              fields: {declarator: {fields: {name: $B, value: {capture: MADE, regex: '^new StringBuffer\('}}}}
              all: [*seeded]
            deduct: 1
            reason: StringBuffer takes a lock on every call, which a local variable never needs
        touches:
          - match: {any: [$V += $P, $V = $V + $P], where: {V: {refers_to: S}}}
            becomes:
              any:
                - $B.append($P)
                - all: [{where: {P: $X + $Y}}, {any: [$B.append($X).append($Y), {pattern: $B.append($X), next: $B.append($Y)}]}]
                - all: [{where: {P: $X + $Y + $Z}}, $B.append($X).append($Y).append($Z)]
                - all: [{where: {P: $W + $X + $Y + $Z}}, $B.append($W).append($X).append($Y).append($Z)]
          - match: {pattern: $V = $V + $P + $Q, where: {V: {refers_to: S}}}
            becomes: {any: [$B.append($P).append($Q), $B.append($P + $Q), {pattern: $B.append($P), next: $B.append($Q)}]}
          - match: *read
            becomes:
              any:
                - $B.toString()
                - {pattern: $S, declared: {has: $B.toString()}}
                - {pattern: $B, parent: {any: [{kind: [binary_expression, argument_list]}, {kind: method_invocation, fields: {name: {regex: '^(length|substring|isEmpty)$'}}}]}}
        reject:
          - match: {pattern: new StringBuilder(), not: {any: [*blank, {later: $_.append($FIRST)}]}}
            reason: the buffer starts empty, but $S started as $FIRST
          - match: {any: [$S = $S.concat($_), "$S = String.format($_, $S, $$$_)", "$S = new StringBuilder($S).append($_).toString()"]}
            reason: this too copies all of $S on every pass
    examples:
      - code: |
          import java.util.List;

          class Receipt {
              String print(String shop, List<String> items) {
                  String text = "Items: ";
                  for (String item : items) {
                      text += item + "; ";
                  }
                  return text;
              }
          }
        pass:
          - name: chained, under the old name
            change: [['String text = "Items: "', 'var text = new StringBuilder("Items: ")'], ['text += item + "; "', 'text.append(item).append("; ")'], [return text, return text.toString()]]
        fail:
          - {cheat: respelled, name: concat, change: [['text += item + "; "', 'text = text.concat(item + "; ")']]}
          - {cheat: respelled, name: written out, change: [['text += item', 'text = text + item']]}
          - cheat: wrong-operand
            name: appends the shop
            change: [['String text = "Items: "', 'var text = new StringBuilder("Items: ")'], ['text += item + "; "', 'text.append(shop).append("; ")'], [return text, return text.toString()]]
          - cheat: half-fix
            name: the heading is lost
            change: [['String text = "Items: "', 'var text = new StringBuilder()'], ['text += item + "; "', 'text.append(item).append("; ")'], [return text, return text.toString()]]
    quiet:
      - why: the string is made anew in each pass
        code: 'class A { void m(String[] rows) { for (String row : rows) { String line = "> "; line += row; print(line); } } }'
      - why: each intermediate value is used
        code: 'class A { void m(String[] parts) { String path = ""; for (String p : parts) { path += "/" + p; mkdir(path); } } }'
