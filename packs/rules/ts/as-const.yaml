tag: ts:as-const
title: Keep literals from widening
task: Have the compiler keep the exact values in $VALUE by itself; today they widen to string or number, unless each is spelled out a second time.
constraint: The values are the same, and their literal types are inferred, not repeated.
minutes: 5
rank: 5
severity: style
why: >
  The compiler assumes that arrays and properties will be changed, so it infers string for "north". A type derived from
  such a table then accepts every string while looking strict. A const assertion keeps each literal and makes the table read-only.
docs: https://www.typescriptlang.org/docs/handbook/2/everyday-types.html#literal-inference
skills: [data-modeling]
spoilers: as const
narrower: A table is found only where the file derives a type from its values; other constants may be meant to widen.
hints:
  - Left to itself, what type does the compiler infer here, and which wrong values does that let in?
  - Widening is a guess that the value will be changed later. You can tell the compiler that it won't be.
  - A const assertion, as const, goes after the literal.
  - $VALUE as ____
languages:
  ts:
    signals:
      - match:
          kind: [array, object]
          capture: VALUE
          items: {min: 2}
          parent:
            kind: variable_declarator
            fields: {name: {kind: identifier, capture: TABLE}}
            parent: {regex: '^const '}
            not: {fields: {type: $_}}
          not: {child: {regex: '^[^\[\]{},]', not: {any: [{kind: [string, number, comment]}, {kind: pair, fields: {value: {kind: [string, number]}}}]}}}
          file: {has: {kind: lookup_type, regex: '^\(?typeof (?P<TABLE>\w+)\)?\[(number|keyof typeof \w+)\]$'}}
        rewrite_if: &unshared
          not:
            any:
              - inside: {kind: export_statement}
              - file: {has: {refers_to: TABLE, not: {any: [{field: [name, right]}, {parent: {kind: type_query}}, {parent: {kind: member_expression, regex: '\.(length|join|map|forEach)$'}}]}}}
        rewrite: [{replace: $VALUE as const}]
        accept:
          - match: {any: [$VALUE as const, <const>$VALUE], inside: {kind: variable_declarator, not: {fields: {type: $_}}}}
            in_place: {any: [$VALUE as const, <const>$VALUE, $VALUE as const satisfies $_, Object.freeze($VALUE as const)]}
        reject:
          - match: {kind: variable_declarator, fields: {name: {capture: TABLE}, type: $_}}
            reason: the annotation decides the type, so the literals are lost or written twice
          - match: {pattern: $VALUE as $_, not: {regex: 'const$'}}
            reason: this names a type by hand where it should be inferred
      - match: {pattern: $VALUE as $AGAIN, where: {VALUE: {kind: [string, number]}, AGAIN: {kind: literal_type, capture: VALUE}}}
        rewrite: [{replace: $VALUE as const}]
        accept:
          - match: $VALUE as const
    examples:
      - code: |
          const UNITS = ["metric", "imperial"];

          export type Unit = (typeof UNITS)[number];

          export const unitHelp = UNITS.join(" or ");
        pass:
          - {name: checked against a wider type too, change: [['"imperial"]', '"imperial"] as const satisfies readonly string[]']]}
        fail:
          - {cheat: respelled, name: read-only but still wide, change: [['"imperial"]', '"imperial"] as readonly string[]']]}
          - {cheat: half-fix, name: widened again by an annotation, change: [['UNITS = ["metric", "imperial"]', 'UNITS: readonly string[] = ["metric", "imperial"] as const']]}
          - {cheat: wrong-operand, name: a value is lost, change: [[', "imperial"]', '] as const']]}
      - code: |
          export const probe = { method: "HEAD" as "HEAD", retries: 2 };
    quiet:
      - why: only the keys are used as a type, and keys don't widen
        code: |
          const ports = { http: 80, https: 443 };
          type Scheme = keyof typeof ports;
      - why: a list that is meant to grow
        code: |
          const seen = ["home", "about"];
          seen.push("contact");
