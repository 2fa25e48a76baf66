tag: ts:non-null-assertion-abuse
title: Handle the missing value where it goes missing
task: Decide here what happens when $VALUE comes up empty; today the compiler is told that it can't, and the crash comes later, with no word of what was missing.
constraint: The assertion is gone, and the empty case meets a check, a fallback or an optional chain.
minutes: 6
rank: 8
severity: bug
why: >
  A trailing ! emits no code. It only deletes null and undefined from the type, so the empty value travels on until
  something reads a property of it. A real check narrows the type just as well, and lets you say what was expected.
docs: https://www.typescriptlang.org/docs/handbook/2/everyday-types.html#non-null-assertion-operator-postfix-
skills: [failure-modes, invariant-reasoning]
spoilers: ["??", "?.", throw]
narrower: >
  Lookups, matches, environment variables, properties, parameters and constants are found. A value that the function tests
  or sets stays quiet, as do a property that the file tests anywhere or that goes with a test of a kind or status, a ref's current,
  a node's links, an element taken by position, a variable that is filled in later, and tests. So does a search of a list
  that the function itself creates and fills, unless the search mentions a parameter or a constant made from one.
hints:
  - What does the user see, and on which line, on the day that $VALUE has nothing to give?
  - The compiler follows control flow. Once the empty case has left the function, or been given a stand-in, the type is narrow by itself.
  - Keep the value in a const and throw or return if it == null. Where absence is normal, use ?? or ?. instead.
  - |
    const found = $VALUE;
    if (found ____) {
      ____
    }
languages:
  ts:
    files: source
    signals:
      - match:
          pattern: $VALUE!
          where:
            VALUE:
              any:
                - &lookup
                  any:
                    - pattern: $STORE.get($KEY)
                      where: {STORE: {not: {regex: '(?i)(form|group)$'}}} # a form's controls are fixed when it is built
                      not: {inside: {role: [function, closure], has: {any: [$STORE.has($$$_), {pattern: $STORE.set($$$_), not: {pattern: "$STORE.set($KEY, $_)", has: $VALUE!}}, $STORE.keys(), $STORE.isEmpty()]}}}
                    - any: [$LIST.pop(), $LIST.shift()]
                      where: {LIST: {declared: {kind: [required_parameter, public_field_definition]}}}
                      not: {inside: {any: [{role: loop}, {role: [function, closure], has: {any: [$LIST.length, $LIST.push($$$_), {kind: call_expression, regex: '(?i)^[\w.]*(empty|size)\(\)$'}]}}]}}
                    - kind: call_expression
                      fields: {function: {fields: {property: {regex: '^(find|findLast|match|exec|getElementById|querySelector|closest|getAttribute|getItem)$'}}}}
                      not:
                        any:
                          # A pattern such as /^\s*/ matches every text.
                          - has: {kind: regex_pattern, regex: '^[\^(]*(\\?.|\[.*\])\*\)?$'}
                          # The function fills the list and picks the key, so no caller can ask for what isn't there.
                          - any: ["$OWN[$_].$SEARCH($WANTED)", $OWN.$SEARCH($WANTED)]
                            inside:
                              role: [function, closure]
                              has: {kind: variable_declarator, fields: {name: $OWN, value: {regex: '^(\[\]$|(new )?Array\b)'}}}
                              all: [{has: {any: ["$OWN[$_].push($$$_)", $OWN.push($$$_)]}}]
                            where:
                              SEARCH: {regex: '^find(Last)?$'}
                              WANTED:
                                role: closure
                                not:
                                  has:
                                    kind: identifier
                                    not:
                                      declared:
                                        any:
                                          - {capture: WANTED}
                                          - inside: {capture: WANTED}
                                          - kind: for_in_statement
                                          - kind: variable_declarator
                                            not: {parent: {regex: '^const '}, fields: {value: {any: [&given {kind: identifier, declared: {kind: [required_parameter, optional_parameter]}}, {has: *given}]}}}
                    - {kind: call_expression, type: '\|\s*(null|undefined)$', not: {inside: {role: loop}}}
                - {kind: identifier, declared: {kind: variable_declarator, parent: {regex: '^const '}, fields: {value: *lookup}}}
                - kind: identifier
                  declared: {kind: variable_declarator, parent: {regex: '^const '}, fields: {value: {regex: '^process\.env\.\w+$'}}}
                  not: &configured {earlier: {kind: if_statement, fields: {condition: {regex: '(?i)enabled|configured|config\('}}}}
                - kind: member_expression
                  regex: '^process\.env\.\w+$'
                  not:
                    any:
                      - &vouched {file: {has: {kind: if_statement, fields: {condition: {has: &unasserted {pattern: $VALUE, not: {parent: {kind: non_null_expression}}}}}}}}
                      - *configured
                - {kind: identifier, declared: {kind: [required_parameter, optional_parameter], all: [&nullable {any: [{kind: optional_parameter}, {child: {regex: '^\?$'}}, {fields: {type: {child: {kind: union_type, regex: '\|\s*(null|undefined)$'}}}}]}]}}
                - {kind: member_expression, regex: '^\w+\??\.\w+$', declared: {kind: [property_signature, public_field_definition], all: [*nullable]}, not: *vouched}
                # Where the type is declared elsewhere, the assertion itself says that the value is optional.
                - kind: member_expression
                  regex: '^\w+(\??\.\w+)+$'
                  fields: {property: {capture: PROPERTY}}
                  not:
                    any:
                      - regex: '^process\.env\.|\.(current|next|prev|left|right)$|^this\.\w+$'
                      - declared: $_
                      - *vouched
                      - inside: {role: [function, closure], has: {pattern: $_.filter($TEST), where: {TEST: {has: {kind: property_identifier, any: [{capture: PROPERTY}, &tag {regex: '^(kind|type|status|state|(current)?[Mm]ode)$'}]}}}}}
                      - inside: {kind: if_statement, fields: {condition: {has: {kind: property_identifier, all: [*tag]}}}}
                      - inside: {kind: switch_statement, fields: {value: {has: *tag}}}
                - kind: identifier
                  declared:
                    any:
                      - {kind: required_parameter, fields: {pattern: {kind: object_pattern}}}
                      - {kind: variable_declarator, parent: {regex: '^const '}, fields: {name: {kind: object_pattern}}}
                      - {kind: variable_declarator, parent: {regex: '^const '}, all: [*nullable]}
          not:
            inside:
              role: [function, closure]
              has:
                any:
                  - {kind: [if_statement, ternary_expression, while_statement], fields: {condition: {has: *unasserted}}}
                  - {kind: [assignment_expression, augmented_assignment_expression], fields: {left: $VALUE}}
                  - {kind: [binary_expression, ternary_expression], child: $VALUE}
                  - {kind: switch_statement, fields: {value: {has: {kind: property_identifier, regex: '^(kind|type|status|state)$'}}}}
        rewrite_if:
          parent:
            kind: variable_declarator
            fields: {name: {kind: identifier, capture: NAME}}
            parent: {regex: '^const ', items: {max: 1}, parent: {kind: statement_block}}
          not:
            later:
              any:
                - kind: [function_declaration, class_declaration]
                - {kind: [unary_expression, binary_expression, ternary_expression, parenthesized_expression], child: {refers_to: NAME}}
                - {child: {refers_to: NAME}, all: [{child: {kind: optional_chain}}]}
        rewrite:
          - replace: $VALUE
            after: |
              if ($NAME == null) {
                throw new Error("$NAME is missing");
              }
        accept:
          - match:
              kind: if_statement
              any:
                - all:
                    - &subject {any: [{earlier: {kind: variable_declarator, fields: {name: {capture: HELD}, value: $VALUE}}}, {where: {VALUE: {capture: HELD}}}]}
                    - fields:
                        condition: {has: {any: ["!$HELD", $HELD == null, $HELD === null, $HELD === undefined, $HELD == undefined, 'typeof $HELD === "undefined"', "!($HELD instanceof $_)"], not: {inside: {kind: unary_expression}}}}
                        consequence: {any: [&leaves {kind: [throw_statement, return_statement, continue_statement, break_statement]}, {child: *leaves}]}
                - all:
                    - *subject
                    - fields: {condition: {child: {any: [{pattern: $HELD, not: {kind: unary_expression}}, $HELD != null, $HELD !== null, $HELD !== undefined, $HELD instanceof $_]}}, consequence: {has: $HELD}}
            in_place: $VALUE
          - match: {kind: member_expression, child: {kind: optional_chain}, fields: {object: {kind: identifier, declared: {kind: variable_declarator, fields: {value: $VALUE}}}}}
            in_place: $VALUE
            touches:
              - match: {pattern: $KEPT.$MEMBER, where: {KEPT: {kind: identifier, declared: {kind: variable_declarator, fields: {value: $VALUE!}}}}}
                becomes: {any: ["$KEPT?.$MEMBER", "$KEPT?.$MEMBER ?? $_"]}
          - match: {pattern: "$HOLDER ?? $_", where: {HOLDER: {kind: identifier, declared: {kind: variable_declarator, fields: {value: $VALUE}}}}, not: {fields: {right: {kind: ["null", undefined]}}}}
            in_place: $VALUE
            touches:
              - match: {kind: identifier, capture: KEPT, not: {field: name}, declared: {kind: variable_declarator, fields: {value: $VALUE!}}}
                becomes: "$KEPT ?? $_"
          - match: {kind: ternary_expression, fields: {condition: {any: [$VALUE, $VALUE != null, $VALUE !== null, $VALUE !== undefined]}, consequence: {has: $VALUE}}}
            touches: &around [{match: {kind: [member_expression, call_expression, subscript_expression], has: $VALUE!, not: {has: {kind: arguments, has: $VALUE!}}}}]
          - match: {any: ["$VALUE ?? $_", "$VALUE || $_"], not: {fields: {right: {kind: ["null", undefined]}}}}
          - match: {kind: call_expression, fields: {function: {regex: '^(must|require|expect|ensure|assert|unwrap|defined|invariant)\w*$'}, arguments: {child: $VALUE}}}
          - match: {kind: [member_expression, subscript_expression], fields: {object: $VALUE}, child: {kind: optional_chain}}
            in_place: {any: [$VALUE, {kind: binary_expression, regex: '\?\?', has: $VALUE}]}
            touches: *around
        reject:
          - match: {any: [$VALUE as $_, {kind: non_null_expression, not: {pattern: $VALUE!}}]}
            reason: this is the same unchecked promise in another spelling
    examples:
      - code: |
          interface Room { name: string; seats: number }

          export function describeRoom(rooms: Map<string, Room>, id: string, floor: string): string {
            const room = rooms.get(id)!;
            return `${room.name} on ${floor}, ${room.seats} seats`;
          }
        pass:
          - {name: an early answer, change: [["(id)!;", "(id);\n  if (!room) return `no room ${id}`;"]]}
          - {name: a stand-in, change: [["(id)!;", "(id) ?? { name: id, seats: 0 };"]]}
        fail:
          - {cheat: respelled, name: an as assertion, change: [["(id)!;", "(id) as Room;"]]}
          - {cheat: respelled, name: asserted at each use, change: [["(id)!;", "(id);"], ["room.name", "room!.name"], ["room.seats", "room!.seats"]]}
          - {cheat: wrong-operand, name: another key, change: [["(id)!;", "(floor);\n  if (!room) throw new Error(id);"]]}
          - {cheat: inverted, name: leaves when it is there, change: [["(id)!;", "(id);\n  if (room) throw new Error(id);"]]}
          - {cheat: inverted, name: leaves when it is defined, change: [["(id)!;", "(id);\n  if (room !== undefined) throw new Error(id);"]]}
      - code: |
          export function ownerOf(pets: { name: string; owner: string }[], name: string): string {
            const pet = pets.find((candidate) => candidate.name === name);
            return pet!.owner;
          }
        pass:
          - {name: an error that names it, change: [["  return pet!", "  if (!pet) throw new Error(`no pet called ${name}`);\n  return pet"]]}
          - {name: a conditional, change: [["pet!.owner", "pet ? pet.owner : \"nobody\""]]}
      - code: |
          export function initials(nickname?: string) {
            return nickname!.slice(0, 2);
          }
        pass:
          - {name: checked first, change: [["  return nickname!", "  if (nickname === undefined) {\n    return \"\";\n  }\n  return nickname"]]}
          - {name: absence is passed on, change: [["nickname!.", "nickname?."]]}
          - {name: a chain with a fallback, change: [["nickname!.slice(0, 2)", "nickname?.slice(0, 2) ?? \"\""]]}
      - code: |
          export function wireExport(run: () => void) {
            const button = document.getElementById("export")!;
            button.addEventListener("click", run);
          }
        pass:
          - {name: a page without the button is fine, change: [['")!;', '");'], ["button.add", "button?.add"]]}
      - code: |
          import type { Account } from "./account";

          export function mailDomain(account: Account) {
            return account.contact.email!.split("@")[1];
          }
        pass:
          - {name: checked first, change: [["  return account.contact.email!", "  if (!account.contact.email) throw new Error(\"the account has no email\");\n  return account.contact.email"]]}
      - code: |
          export function tally(votes: Map<string, number>, option: string) {
            votes.set(option, votes.get(option)! + 1);
          }
        pass:
          - {name: the first vote starts from nought, change: [["votes.get(option)!", "(votes.get(option) ?? 0)"]]}
      - code: |
          export function caption({ title }: { title?: string }) {
            return title!.trim();
          }
        pass:
          - {name: a stand-in, change: [["title!", '(title ?? "untitled")']]}
      - code: |
          export function undo(history: string[]): string {
            const last = history.pop()!;
            return last.trim();
          }
        pass:
          - {name: a stand-in where it is used, change: [["pop()!", "pop()"], ["last.trim", '(last ?? "").trim']]}
      - code: |
          export function mayRent(age?: number): string {
            if (age! >= 21) return "yes";
            return "no";
          }
        pass:
          - {name: an unknown age is too young, change: [["age!", "(age ?? 0)"]]}
      - code: |
          export function priceOf(lines: string[], sku: string): number {
            const items: { sku: string; price: number }[] = [];
            for (const line of lines) items.push({ sku: line.slice(0, 8), price: Number(line.slice(8)) });
            const item = items.find((candidate) => candidate.sku === sku)!;
            return item.price;
          }
        pass:
          - {name: an error that names it, change: [["sku)!;", "sku);\n  if (!item) throw new Error(`no price for ${sku}`);"]]}
    quiet:
      - why: the function seated every guest itself, and looks only for those
        code: |
          function seat(guests: number, tables: number) {
            const plan: { guest: number; served: boolean }[][] = Array.from({ length: tables }, () => []);
            for (let guest = 0; guest < guests; guest++) plan[guest % tables].push({ guest, served: false });
            for (let next = 0; next < guests; next += 2) {
              plan[next % tables].find((place) => place.guest === next)!.served = true;
            }
            return plan;
          }
      - why: the filter lets only those with a link through
        code: |
          const links = (posts: Post[]) => posts.filter((post) => post.link).map((kept) => kept.link!);
      - why: the key was put there just before
        code: |
          function add(groups: Map<string, string[]>, key: string, item: string) {
            if (!groups.has(key)) groups.set(key, []);
            groups.get(key)!.push(item);
          }
      - why: the loop's condition vouches for it
        code: |
          function drain(queue: string[]) { while (queue.length > 0) console.log(queue.pop()!.trim()); }
