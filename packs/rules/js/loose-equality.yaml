tag: js:loose-equality
title: Compare without coercion
task: Make this comparison of $A with $B mean just what it says; today values of different types are converted until they may match.
constraint: The same two values are compared, in the same sense, and any conversion is written out.
minutes: 3
rank: 2
severity: style
warm_up: true
why: >
  == converts its operands by rules that few people remember: 0 == "", "1" == true and [] == false all hold. === never
  converts. Where the two sides really differ in type, as with a form field and a number, convert one where the reader can see it.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Guide/Equality_comparisons_and_sameness
skills: [conditional-logic]
spoilers: ["===", "!=="]
narrower: Comparing with null or undefined is the usual way to test for both at once, so it stays quiet.
hints:
  - Which types can $A have when this line runs, and which of them should count as a match?
  - JavaScript has a second kind of comparison, under which values of different types are never equal.
  - Use === or !==. If one side arrives as text, convert it first with Number or String.
  - $A ____ $B
languages:
  js:
    signals:
      - match:
          pattern: $A == $B
          not: &nullish {child: {kind: ["null", undefined]}}
        # Only where no caller can be relying on the conversion.
        rewrite_if: &alike
          any:
            - child: {kind: unary_expression, regex: '^typeof\b'}
            - {child: {kind: string, regex: '^.[A-Za-z_/#]'}, not: {child: {regex: '(?i)buf|data|chunk|^.Infinity.$'}}}
            - where: {A: &number {any: [{type: '^number$'}, {regex: '\.length$'}, {kind: call_expression, fields: {function: {regex: '\.indexOf$'}}}]}, B: *number}
            - where: {A: {type: '^string$'}, B: {type: '^string$'}}
        rewrite: [{replace: $A === $B}]
        accept:
          - match:
              any:
                - pattern: $LEFT === $RIGHT
                  all:
                    - &operands
                      any:
                        - where:
                            LEFT: &a {any: [$A, Number($A), String($A), +$A, "parseInt($A, 10)", "Number.parseInt($A, 10)", $A.toString()]}
                            RIGHT: &b {any: [$B, Number($B), String($B), +$B, "parseInt($B, 10)", "Number.parseInt($B, 10)", $B.toString()]}
                        - where: {LEFT: *b, RIGHT: *a}
                        - where: {LEFT: *a, B: {regex: '^["'']?(?P<DIGITS>\d+)["'']?$'}, RIGHT: {regex: '^["'']?(?P<DIGITS>\d+)["'']?$'}}
                - Object.is($A, $B)
        reject:
          - {match: {any: [$A !== $B, $B !== $A]}, reason: the test now holds in the opposite case}
      - match: {pattern: $A != $B, not: *nullish}
        rewrite_if: *alike
        rewrite: [{replace: $A !== $B}]
        accept:
          - match: {any: [{pattern: $LEFT !== $RIGHT, all: [*operands]}, "!Object.is($A, $B)"]}
        reject:
          - {match: {any: [$A === $B, $B === $A]}, reason: the test now holds in the opposite case}
    examples:
      - code: |
          function canPublish(member, draft) {
            if (member.role == "editor") {
              return draft.reviewed;
            }
            return false;
          }
        pass:
          - {name: turned round, change: [['member.role == "editor"', '"editor" === member.role']]}
        fail:
          - {cheat: respelled, name: a negated inequality, change: [['member.role == "editor"', '!(member.role != "editor")']]}
          - {cheat: inverted, name: the opposite test, change: [["==", "!=="]]}
          - {cheat: wrong-operand, name: another property, change: [["member.role ==", "member.name ==="]]}
      - code: |
          function withoutTicket(tickets, params) {
            return tickets.filter((ticket) => ticket.id != params.id);
          }
        pass:
          - {name: converting the text, change: [["!= params.id", "!== Number(params.id)"]]}
          - {name: the plain operator, change: [["!=", "!=="]]}
      - file: example.ts
        code: |
          export function isLastPage(page: number, pages: number): boolean {
            return page == pages;
          }
    quiet:
      - why: one test for both null and undefined
        code: |
          const isMissing = (value) => value == null;
      - why: already strict
        code: |
          const isRoot = (node) => node.depth === 0;
