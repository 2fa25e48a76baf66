tag: ts:partial-required-readonly
title: Derive the variant from the original type
task: Make $COPY follow $BASE by itself; today it repeats the fields by hand, and the two drift apart with the next change to either.
constraint: $COPY is computed from $BASE and has the same fields, all still optional.
minutes: 6
rank: 6
severity: style
why: >
  A type that is "the same, but optional" is a function of another type, and the built-in mapped types say so: Partial,
  Required and Readonly change the modifiers, Pick and Omit the fields. A field added to the original then reaches both.
docs: https://www.typescriptlang.org/docs/handbook/utility-types.html#partialtype
skills: [abstraction, data-modeling]
spoilers: Partial
narrower: >
  Found is a type of two or more fields, all optional, that repeats another in the file with at most its id left out.
  Types that only overlap may do so by chance, and stay quiet.
hints:
  - When $BASE gains a field, what reminds anyone of $COPY?
  - Types can be transformed like values. State the difference between the two, and let the compiler write out the fields.
  - Partial<T> makes every field optional, and Omit<T, "name"> leaves one out.
  - type $COPY = ____<____>;
languages:
  ts:
    signals:
      - match:
          all:
            - &plain
              kind: [interface_declaration, type_alias_declaration]
              not: {child: {kind: [type_parameters, extends_type_clause]}}
          fields: {name: {capture: COPY}}
          child:
            kind: [interface_body, object_type]
            items: {min: 2}
            capture: LOOSE
            not: {child: {regex: '^[\w\[(]', not: {kind: property_signature, regex: '^\w+\?'}}}
          file:
            has:
              all: [*plain]
              fields: {name: {capture: BASE, not: {capture: COPY}}}
              child:
                kind: [interface_body, object_type]
                capture: FULL
                child: {kind: property_signature, regex: '^\w+:'}
                not: {child: {regex: '^[\w\[(]', not: {any: [{regex: '^(readonly )?id:'}, {all: [&field {kind: property_signature, fields: {name: {capture: F}, type: {capture: FT}}}], where: {LOOSE: {child: *field}}}]}}}
          where:
            LOOSE: {not: {child: {all: [*field], not: {where: {FULL: {child: *field}}}}}}
        rewrite_if: {not: {any: [{has: {kind: comment}}, {parent: {regex: '^export default'}}]}}
        rewrite:
          - if: &whole {any: [{where: {LOOSE: {regex: '\bid\?'}}}, {where: {FULL: {not: {child: {regex: '^(readonly )?id:'}}}}}]}
            replace: type $COPY = Partial<$BASE>;
          - if: {not: *whole}
            replace: type $COPY = Partial<Omit<$BASE, "id">>;
        accept:
          - match:
              any: ["type $COPY = Partial<$BASE>", "interface $COPY extends Partial<$BASE> {}", "type $COPY = { [$K in keyof $BASE]?: $BASE[$K] }"]
              all: [*whole]
          - match:
              any: ['type $COPY = Partial<Omit<$BASE, "id">>', 'type $COPY = Omit<Partial<$BASE>, "id">', 'interface $COPY extends Partial<Omit<$BASE, "id">> {}']
              not: *whole
          - match:
              any: ["type $COPY = Partial<Pick<$BASE, $_>>", "type $COPY = Pick<Partial<$BASE>, $_>"]
              capture: PICKED
              where: {LOOSE: {not: {child: {fields: {name: {capture: F}}, not: {where: {PICKED: {has: {kind: string_fragment, capture: F}}}}}}}}
        touches:
          - {match: {kind: property_signature}, within: LOOSE, whole: true}
        reject:
          - match: {kind: type_alias_declaration, fields: {name: {capture: COPY}, value: {not: {any: [{kind: object_type}, {regex: '\bPartial<|keyof', has: {kind: type_identifier, capture: BASE}}]}}}}
            reason: the fields of $COPY are no longer those of $BASE made optional
    examples:
      - code: |
          export interface Alarm {
            hour: number;
            label: string;
            repeats: boolean;
          }

          export interface AlarmEdit {
            hour?: number;
            label?: string;
            repeats?: boolean;
          }

          export const edited = (alarm: Alarm, edit: AlarmEdit): Alarm => ({ ...alarm, ...edit });
        pass:
          - {name: still an interface, change: [["AlarmEdit {\n  hour?: number;\n  label?: string;\n  repeats?: boolean;\n}", "AlarmEdit extends Partial<Alarm> {}"]]}
        fail:
          - {cheat: respelled, name: the same copy as an alias, change: [["interface AlarmEdit {", "type AlarmEdit = {"]]}
          - {cheat: half-fix, name: the fields turn required, change: [["interface AlarmEdit {\n  hour?: number;\n  label?: string;\n  repeats?: boolean;\n}", "type AlarmEdit = Alarm;"]]}
          - {cheat: wrong-operand, name: of another type, change: [["interface AlarmEdit {\n  hour?: number;\n  label?: string;\n  repeats?: boolean;\n}", "type AlarmEdit = Partial<Date>;"]]}
      - code: |
          type Book = { id: number; title: string; pages: number };
          export type BookPatch = { title?: string; pages?: number };
    quiet:
      - why: a field has another type
        code: |
          interface Alarm { hour: number; label: string }
          interface AlarmForm { hour?: string; label?: string }
      - why: the two only overlap
        code: |
          interface Box { width: number; height: number; depth: number }
          interface Viewport { width?: number; height?: number }
