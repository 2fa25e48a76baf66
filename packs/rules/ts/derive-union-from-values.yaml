tag: ts:derive-union-from-values
title: Keep one list for the values and their type
task: Make $UNION and $LIST impossible to get out of step; today the same names are written twice, and one added to the type can be forgotten in the list.
constraint: The names are written once, in $LIST, and $UNION is computed from it and is as narrow as before.
minutes: 6
rank: 6
severity: style
why: >
  A type can't be turned into values, because it is erased, but values can be turned into a type. With the array as the
  one source, menus and validation that loop over it can't miss a member that the type allows.
docs: https://www.typescriptlang.org/docs/handbook/2/indexed-access-types.html
skills: [data-modeling, abstraction]
spoilers: [typeof, as const]
narrower: The array has to hold exactly the union's members, and stand at the top level of the same file. Two members may coincide, so then it must be typed with the union.
hints:
  - If a member is added to $UNION and not to $LIST, what complains?
  - Only one of the two exists at run time, so that one has to be the source. The other can be read off its elements.
  - Keep the literals with as const, take the array's type with typeof, and index that with number.
  - |
    const $LIST = [ … ] as ____;
    type $UNION = (____ $LIST)[____];
languages:
  ts:
    signals:
      - match:
          pattern: type $UNION = $MEMBERS
          has: {kind: union_type}
          file:
            has:
              stop: {role: [function, closure]}
              kind: variable_declarator
              capture: DECLARATOR
              parent: {regex: '^const '}
              fields:
                name: {kind: identifier, capture: LIST}
                value: {any: [&array {kind: array, capture: ITEMS}, {kind: as_expression, regex: 'const$', child: *array}]}
              where:
                MEMBERS: {not: {has: {all: [&text {kind: string, capture: TEXT}], not: {where: {ITEMS: {child: *text}}}}}}
                ITEMS: {not: {child: {regex: '^[^\[\],/]', not: {all: [*text], where: {MEMBERS: {has: *text}}}}}}
          where:
            MEMBERS: {kind: union_type, regex: '^[|\s]*["''][^"'']+["''](\s*\|\s*["''][^"'']+["''])+$'}
            DECLARATOR: {any: [{has: {kind: array, items: {min: 3}}}, {fields: {type: {has: {kind: type_identifier, capture: UNION}}}}]}
        rewrite_if:
          where:
            DECLARATOR:
              any:
                - {regex: 'as const$', not: {fields: {type: $_}}}
                - not:
                    any:
                      - inside: {kind: export_statement}
                      - file: {has: {refers_to: LIST, not: {any: [{field: [name, right]}, {parent: {kind: member_expression, regex: '\.(length|join|map|forEach|some|every|find)$'}}]}}}
        rewrite:
          - {at: DECLARATOR, replace: $LIST = $ITEMS as const}
          - {replace: "type $UNION = (typeof $LIST)[number];"}
        accept:
          - match:
              any: ["type $UNION = (typeof $LIST)[number]", "type $UNION = typeof $LIST[number]"]
              file: {has: {kind: variable_declarator, fields: {name: {capture: LIST}, value: {any: [$ITEMS as const, $ITEMS as const satisfies $_]}}, not: {fields: {type: $_}}}}
        touches:
          - {match: {kind: array, capture: ITEMS}, within: DECLARATOR, whole: true}
          - {match: {kind: union_type}, within: site, whole: true}
        reject:
          - match: {kind: type_alias_declaration, fields: {name: {capture: UNION}, value: {not: {kind: union_type}}}, not: {regex: typeof, file: {has: $_ as const}}}
            reason: $UNION is now as wide as string
    examples:
      - code: |
          export type Roast = "light" | "medium" | "dark";

          const ROASTS: Roast[] = ["light", "medium", "dark"];

          export const menu = ROASTS.map((roast) => roast.toUpperCase());
        pass:
          - {name: without parentheses, change: [['"light" | "medium" | "dark"', "typeof ROASTS[number]"], [": Roast[]", ""], ['"dark"]', '"dark"] as const']]}
        fail:
          - {cheat: half-fix, name: the array widens, change: [['"light" | "medium" | "dark"', "(typeof ROASTS)[number]"], [": Roast[]", ""]]}
          - {cheat: respelled, name: constant but still twice, change: [[": Roast[]", ""], ['"dark"]', '"dark"] as const']]}
          - {cheat: constant, name: any string, change: [['"light" | "medium" | "dark"', string]]}
    quiet:
      - why: the list is a selection
        code: |
          type Roast = "light" | "medium" | "dark";
          const ON_OFFER: Roast[] = ["light", "dark"];
      - why: already derived
        code: |
          const ROASTS = ["light", "dark"] as const;
          type Roast = (typeof ROASTS)[number];
