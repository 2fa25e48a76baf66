tag: js:var-in-new-code
title: Scope a variable to its block
task: Confine $NAME to the block that needs it; today it exists throughout the function or script, even above its own declaration.
constraint: $NAME is block-scoped, every use of it is still in scope, and it holds the same values.
minutes: 5
rank: 3
severity: style
why: >
  var ignores blocks. It is hoisted, reads as undefined before its line, can be declared twice without complaint, and
  gives all rounds of a loop one shared variable, which callbacks then see at its last value. let and const do none of this.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Statements/let
skills: [state-reasoning]
spoilers: [const, "let "]
narrower: Ambient declarations, which need var to describe a global, stay quiet, as do declarations that only destructure.
hints:
  - Which is the smallest pair of braces that holds every use of $NAME, and is it ever given a second value?
  - A declaration can be limited to its block. If the name is used after that block, the declaration has to move out to where all uses can see it.
  - const declares a block-scoped name that is bound once, and let one that is assigned again.
  - ____ $NAME = …, in the innermost block that holds all its uses
languages:
  js:
    signals:
      # The site is the keyword alone, so the rest of the statement has to stay.
      - match:
          kind: var
          parent:
            capture: DECLARATION
            any:
              - {kind: variable_declaration, capture: SHOWN, child: {kind: variable_declarator, fields: {name: {kind: identifier, capture: NAME}}}}
              - {kind: for_in_statement, fields: {left: {kind: identifier, capture: NAME}}}
          not: {inside: {kind: ambient_declaration}}
        report: SHOWN
        rewrite_if:
          all:
            - where:
                DECLARATION:
                  any:
                    - {kind: variable_declaration, items: {max: 1}, parent: {kind: [program, statement_block, for_statement]}}
                    - {kind: for_in_statement, not: {fields: {right: {has: $NAME}}}}
            # At the top of a classic script, other scripts may rely on the global.
            - any: [{inside: {role: [function, closure]}}, {imports: '.'}]
            - not:
                function:
                  any:
                    - has:
                        kind: &names [identifier, shorthand_property_identifier, shorthand_property_identifier_pattern]
                        all: [{not: {refers_to: NAME}}, &same {kind: *names, regex: '^(?P<NAME>.+)$'}]
                    - has: {kind: [variable_declarator, function_declaration], fields: {name: *same}, times: {min: 2}}
            - not: {earlier: *same}
            - not: {where: {DECLARATION: {child: {kind: variable_declarator, fields: {value: {has: *same}}}}}}
            # A hoisted function could be called before the declaration has run.
            - not: {where: {DECLARATION: {followed_by: {kind: function_declaration, has: *same}, earlier: {role: call, not: {regex: '^require\('}}}}}
            # Without a value, it keeps that of the round before.
            - not: {inside: {role: loop}, where: {DECLARATION: {child: {kind: variable_declarator, not: {fields: {value: $_}}}}}}
        rewrite:
          - if: &changes
              any:
                - where: {DECLARATION: {child: {kind: variable_declarator, not: {fields: {value: $_}}}}}
                - function:
                    has: &write
                      any:
                        - {kind: update_expression, fields: {argument: *same}}
                        - {kind: [assignment_expression, augmented_assignment_expression], fields: {left: {any: [*same, {kind: [array_pattern, object_pattern], has: *same}]}}}
                        - {kind: for_in_statement, fields: {left: *same}, not: {fields: {kind: {regex: '.'}}}}
            replace: let
          - {if: {not: *changes}, replace: const}
        accept:
          - match:
              kind: [let, const]
              parent:
                any:
                  - {kind: lexical_declaration, child: {kind: variable_declarator, fields: {name: $NAME}}}
                  - {kind: for_in_statement, fields: {left: $NAME}}
          - match: {kind: lexical_declaration, child: {fields: {name: $NAME, value: {kind: ternary_expression}}}}
            touches:
              - match:
                  any:
                    - "if ($TEST) { var $NAME = $YES; } else { var $NAME = $NO; }"
                    - "if ($TEST) { var $NAME = $YES; } else { $NAME = $NO; }"
                becomes: {kind: lexical_declaration, child: {fields: {name: $NAME, value: "$TEST ? $YES : $NO"}}}
        reject:
          - match:
              kind: for_statement
              fields:
                initializer: {regex: '^(?P<NAME>[\w$]+)\s*='}
                body: {has: {role: closure, has: *same}}
            reason: declared above the loop, $NAME is still one variable that the callbacks of all rounds share
          - match:
              kind: [identifier, shorthand_property_identifier]
              all: [*same, {not: {declared: $_}}]
              not: {inside: {any: [{role: [function, closure]}, {kind: program}], has: {kind: var, parent: {has: *same}, stop: {role: [function, closure]}}}}
            reason: $NAME is used here, where no declaration of it is in scope
          - match:
              kind: [update_expression, assignment_expression, augmented_assignment_expression]
              child: {field: [left, argument], all: [*same], declared: {kind: variable_declarator, parent: {regex: '^const\b'}}}
            reason: $NAME is assigned here, which throws now that it is a constant
    examples:
      - code: |
          function shippingFee(order) {
            var fee = 499;
            if (order.express) {
              fee += 750;
            }
            return fee;
          }
        pass:
          - {name: under a clearer name, change: [[var fee, let cents], [fee +=, cents +=], [return fee, return cents]]}
        fail:
          - {cheat: respelled, name: an implicit global, change: [[var fee, fee]]}
          - {cheat: half-fix, name: a constant that is assigned, change: [[var fee, const fee]]}
          - {cheat: constant, name: another start, change: [[var fee = 499, let fee = 0]]}
      - file: example.ts
        code: |
          export function badge(unread: number): string {
            if (unread > 99) {
              var label: string = "99+";
            } else {
              label = String(unread);
            }
            return label;
          }
        pass:
          - {name: declared above the branches, change: [["var label: string =", "label ="], ["  if (unread", "  let label: string;\n  if (unread"]]}
        fail:
          - {cheat: half-fix, name: trapped in the branch, change: [[var label, let label]]}
      - code: |
          function wire(tabs, select) {
            for (var i = 0; i < tabs.length; i++) {
              tabs[i].addEventListener("click", () => select(i));
            }
          }
        fail:
          - {cheat: half-fix, name: still one counter for all callbacks, change: [["for (var i", "let i;\n  for (i"]]}
      - code: |
          function seatsLabel(seats) {
            if (seats === 1) {
              var noun = "seat";
            } else {
              var noun = "seats";
            }
            return `${seats} ${noun}`;
          }
        lines: [3, 5]
        pass:
          - {name: one conditional, change: [[&branches "if (seats === 1) {\n    var noun = \"seat\";\n  } else {\n    var noun = \"seats\";\n  }", 'const noun = seats === 1 ? "seat" : "seats";']]}
        fail:
          - {cheat: inverted, name: the arms are crossed, change: [[*branches, 'const noun = seats === 1 ? "seats" : "seat";']]}
      - code: |
          function announce(guests) {
            for (var guest of guests) {
              console.log(guest.name);
            }
          }
    quiet:
      - why: a global can only be described with var
        file: example.ts
        code: |
          declare global { var buildId: string; }
      - why: the word is only in a text
        code: |
          const colour = "var(--accent)";
