tag: ts:exhaustive-never
title: Have the compiler count the cases
task: Make this switch itself name the case that it lacks on the day that $UNION gains a member; today the new value just runs past every case.
constraint: What is left of $SUBJECT after the last case is checked by the compiler to be nothing, and every case does what it did.
minutes: 7
rank: 9
severity: style
why: >
  Each case removes a member from the union, so after the last one the type is never. Code that demands never there compiles
  only while the list is complete. Adding a member then turns up every switch that has to learn about it, by name.
docs: https://www.typescriptlang.org/docs/handbook/2/narrowing.html#exhaustiveness-checking
skills: [conditional-logic, invariant-reasoning]
spoilers: never
narrower: The union or enum has to be declared in the same file, and every member must have a case today. A switch that picks out a few members stays quiet.
hints:
  - Someone adds a member to $UNION next month. What points them to this switch?
  - Every case narrows $SUBJECT. Past the last one no value is left, and there is a type that only "no value" fits.
  - In the default branch, assign $SUBJECT to a variable of type never, or write satisfies never, and throw.
  - |
    default: {
      const unhandled: ____ = $SUBJECT;
      throw ____;
    }
languages:
  ts:
    signals:
      - match:
          kind: switch_statement
          fields:
            value:
              capture: HEAD
              child:
                any:
                  - {kind: identifier, capture: SUBJECT}
                  - {kind: member_expression, fields: {object: {kind: identifier, capture: SUBJECT}, property: {capture: TAG}}}
            body: {capture: CASES, child: {kind: [switch_case, switch_default], capture: LAST, not: {next: $_}}}
          where:
            SUBJECT: {declared: {fields: {type: {child: {kind: [type_identifier, union_type], capture: UNION}}}, not: {kind: optional_parameter}}}
            CASES:
              file:
                has:
                  kind: [type_alias_declaration, enum_declaration, type_annotation]
                  child: {capture: UNION, any: [{field: name}, {kind: union_type}]}
                  any:
                    - fields:
                        body:
                          items: {min: 2}
                          not:
                            child:
                              any: [{kind: property_identifier, capture: MEMBER}, {kind: enum_assignment, fields: {name: {capture: MEMBER}}}]
                              not: {where: {CASES: {child: {kind: switch_case, fields: {value: {fields: {property: {capture: MEMBER}}}}}}}}
                    - child:
                        kind: union_type
                        not:
                          has:
                            stop: {not: {kind: union_type}}
                            not:
                              any:
                                - kind: [union_type, comment]
                                - regex: '^\|$'
                                - &cased {kind: literal_type, capture: LABEL, where: {CASES: {child: {kind: switch_case, fields: {value: {capture: LABEL}}}}}}
                                - &tagged {where: {TAG: $_}, child: {kind: property_signature, fields: {name: {capture: TAG}, type: {child: *cased}}}}
                                - {kind: type_identifier, capture: VARIANT, file: {has: {kind: [interface_declaration, type_alias_declaration], fields: {name: {capture: VARIANT}}, child: *tagged}}}
          not:
            any:
              - has: &demand {any: [{regex: '^never$'}, {kind: identifier, regex: '(?i)never|unreachable|exhaust|absurd'}, {kind: call_expression, fields: {function: {declared: {fields: {parameters: {regex: ':\s*never\b'}}}}}}]}
              - followed_by: {has: *demand}
              - has: {kind: switch_default, has: {kind: arguments, child: {refers_to: SUBJECT}, previous: {kind: identifier, not: {regex: '^(String|Error)$'}}}}
        report: HEAD
        rewrite_if:
          where:
            LAST: {kind: switch_case, any: [&ends {child: {kind: [return_statement, throw_statement, break_statement]}}, {child: {kind: statement_block, all: [*ends]}}]}
          any: [{not: {next: $_}}, {has: {kind: break_statement}}]
        let: {REST: {fresh: unhandled}}
        rewrite:
          - at: LAST
            replace: |
              $LAST
              default: {
                const $REST: never = $SUBJECT;
                throw new Error(`unhandled $SUBJECT: ${JSON.stringify($REST)}`);
              }
        accept:
          - match:
              kind: switch_statement
              fields: {value: {capture: HEAD}}
              any:
                - has:
                    kind: switch_default
                    has: &proof
                      any:
                        - {pattern: "const $_: never = $SUBJECT", next: {any: [throw $_, return $_]}}
                        - $SUBJECT satisfies never
                        - $SUBJECT.$TAG satisfies never
                        - any: ["$HELPER($SUBJECT, $$$_)", new $HELPER($SUBJECT), $HELPER($SUBJECT.$TAG)]
                          where:
                            HELPER:
                              any:
                                - declared: {has: {kind: formal_parameters, regex: '^\(\s*\w+\s*:\s*never\b'}}
                                - {regex: '(?i)never|unreachable|exhaust|absurd', not: {declared: $_}}
                - next: {any: [*proof, {has: *proof}]}
            touches:
              - {match: {kind: [throw_statement, return_statement, break_statement], inside: {kind: switch_default}}, within: site, whole: true}
              - {match: {kind: throw_statement, previous: {kind: switch_statement}}, whole: true}
          - match:
              kind: switch_statement
              fields: {value: {capture: HEAD}}
              has: {kind: switch_default, has: {pattern: "const $UNUSED: never = $SUBJECT", where: {UNUSED: {regex: '(?i)^_|exhaust|check'}}}}
            deduct: 1
            reason: a value from outside the type system still passes in silence; throw after the check
        reject:
          - match: {any: [$_ as never, $_ as any]}
            reason: an assertion makes the check pass whatever is left over
          - match: {kind: switch_default, not: {has: *demand}}
            reason: a default branch that takes any value hides a new member from the compiler
    examples:
      - code: |
          type Change =
            | { kind: "insert"; text: string }
            | { kind: "erase"; count: number };

          export function apply(buffer: string[], change: Change): void {
            switch (change.kind) {
              case "insert":
                buffer.push(change.text);
                break;
              case "erase":
                buffer.splice(-change.count);
                break;
            }
          }
        pass:
          - {name: satisfies, change: [["count);\n      break;", "count);\n      break;\n    default:\n      change satisfies never;"]]}
          - name: a helper
            change: [["count);\n      break;", "count);\n      break;\n    default:\n      impossible(change);"], ["export function", "function impossible(value: never): never {\n  throw new Error(`unexpected ${JSON.stringify(value)}`);\n}\n\nexport function"]]
        fail:
          - {cheat: half-fix, name: only a run-time error, change: [["count);\n      break;", "count);\n      break;\n    default:\n      throw new Error(\"unknown change\");"]]}
          - {cheat: respelled, name: asserted to be never, change: [["count);\n      break;", "count);\n      break;\n    default:\n      throw change as never;"]]}
          - {cheat: wrong-operand, name: another value, change: [["count);\n      break;", "count);\n      break;\n    default:\n      buffer satisfies never;"]]}
      - code: |
          enum Tier { Free = "free", Team = "team" }

          export function seatLimit(tier: Tier): number {
            switch (tier) {
              case Tier.Free:
                return 1;
              case Tier.Team:
                return 25;
              default:
                return 0;
            }
          }
        pass:
          - {name: inside a message, change: [["return 0;", 'throw new Error(`no limit for ${tier satisfies never}`);']]}
          - {name: the leftover is returned, change: [["return 0;", "const leftover: never = tier;\n      return leftover;"]]}
          - {name: the fallback stays, change: [["return 0;", "const _checked: never = tier;\n      return 0;"]]}
      - code: |
          type Side = "bid" | "ask";

          export function sign(side: Side) {
            switch (side) {
              case "bid":
                return 1;
              case "ask":
                return -1;
            }
          }
        pass:
          - {name: after the switch, change: [["-1;\n  }", "-1;\n  }\n  return assertNever(side);"], ["type Side", "import { assertNever } from \"./checks\";\n\ntype Side"]]}
    quiet:
      - why: only some members are of interest
        code: |
          type Key = "up" | "down" | "enter";
          function step(key: Key) { switch (key) { case "up": return -1; case "down": return 1; default: return 0; } }
      - why: the set of values is open
        code: |
          function port(scheme: string) { switch (scheme) { case "http": return 80; case "https": return 443; } }
