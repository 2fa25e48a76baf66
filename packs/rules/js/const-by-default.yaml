tag: js:const-by-default
title: Say that a binding never changes
task: Show readers that $NAME keeps its first value; today they must search the whole block to learn that.
constraint: The language itself forbids rebinding $NAME, and its value is the same.
minutes: 2
rank: 1
severity: style
warm_up: true
why: >
  When every name that is bound once is a const, a let becomes a useful warning that the value moves. const also turns
  an accidental assignment into an error. It fixes the binding only: the object behind it can still be changed.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Statements/const
skills: [state-reasoning]
spoilers: const
narrower: Destructuring, several names in one statement, and a name that gets its only value on a later line stay quiet.
hints:
  - Is there any line that points $NAME at something else?
  - Changing an object's contents isn't the same as rebinding its name. A declaration can promise that the second never happens.
  - const makes that promise, and the engine enforces it.
  - ____ $NAME = …
languages:
  js:
    signals:
      - match:
          kind: let
          parent:
            any:
              - kind: lexical_declaration
                items: {max: 1}
                capture: SHOWN
                child: {kind: variable_declarator, fields: {name: {kind: identifier, capture: NAME}, value: $_}}
                parent: {kind: [program, statement_block], capture: SCOPE}
              - {kind: for_in_statement, capture: SCOPE, fields: {left: {kind: identifier, capture: NAME}}}
          not:
            where:
              SCOPE:
                has:
                  kind: [update_expression, assignment_expression, augmented_assignment_expression, for_in_statement]
                  child:
                    field: [left, argument]
                    any:
                      - &same {kind: [identifier, shorthand_property_identifier_pattern], regex: '^(?P<NAME>.+)$'}
                      - {kind: [array_pattern, object_pattern, parenthesized_expression, non_null_expression], has: *same}
        report: SHOWN
        rewrite: [{replace: const}]
        accept:
          - match:
              kind: const
              parent: {any: [{child: {kind: variable_declarator, fields: {name: $NAME}}}, {fields: {left: $NAME}}]}
        reject:
          - match: {kind: variable_declaration, child: {fields: {name: $NAME}}}
            reason: var promises even less than let did
          - match: {kind: assignment_expression, fields: {left: $NAME}}
            reason: $NAME needs no assignment, only a stricter declaration
    examples:
      - code: |
          function initials(fullName) {
            let words = fullName.trim().split(" ");
            return words.map((word) => word[0]).join("");
          }
        pass:
          - {name: renamed as well, change: [[let words, const parts], [words.map, parts.map]]}
        fail:
          - {cheat: respelled, name: the older keyword, change: [[let words, var words]]}
          - {cheat: dropped, name: no declaration at all, change: [[let words, words]]}
          - {cheat: wrong-operand, name: the value changed too, change: [["let words = fullName.trim()", "const words = fullName"]]}
      - file: example.ts
        code: |
          export function remember(ids: number[]): Set<number> {
            let seen: Set<number> = new Set();
            for (const id of ids) {
              seen.add(id);
            }
            return seen;
          }
    quiet:
      - why: a callback assigns it
        code: |
          function watch(socket) {
            let open = false;
            socket.on("connect", () => { open = true; });
            return () => open;
          }
      - why: it is assigned by destructuring
        code: |
          function order(a, high) {
            let low = a;
            if (low > high) [low, high] = [high, low];
            return low;
          }
