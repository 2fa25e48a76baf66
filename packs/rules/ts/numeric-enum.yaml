tag: ts:numeric-enum
title: Give enum members values that mean something
task: Make the values of $ENUM readable and stable; today they are positions in a list, so logs show bare numbers and inserting a member renumbers the rest.
constraint: Every member of $ENUM is still there, and has a text of its own as its value.
minutes: 6
rank: 4
severity: style
why: >
  Members without a value count up from 0. The first is falsy, any variable of type number is accepted as one, and a stored
  value changes its meaning when the list is reordered. String values have none of these faults. Numbers that are already stored need migrating.
docs: https://www.typescriptlang.org/docs/handbook/enums.html#string-enums
skills: [data-modeling]
spoilers: string
narrower: An enum with any value written out, a const, ambient or local enum, and one that the file orders, indexes by or does arithmetic on stay quiet.
hints:
  - A log line says that the $ENUM was 2. Which member is that, and was it the same one last release?
  - A member's value needn't be its position. It can carry its own name with it, into logs and storage.
  - Give each member a string initializer, or use an object with as const, or a union of string literals.
  - |
    enum $ENUM {
      ____ = "____",
    }
languages:
  ts:
    files: source
    signals:
      - match:
          kind: enum_declaration
          regex: '^enum '
          fields:
            name: {capture: ENUM}
            body: {capture: MEMBERS, items: {min: 2}, not: {child: {kind: enum_assignment}}}
          not:
            any:
              - inside: {any: [{kind: ambient_declaration}, {role: [function, closure]}]}
              - file:
                  has:
                    any:
                      - {kind: subscript_expression, child: {any: [$ENUM, $ENUM.$_]}}
                      - {kind: binary_expression, fields: {operator: {regex: '^([<>]=?|[-+*|&%]|<<)$'}}, child: {any: [$ENUM.$_, {kind: identifier, declared: {fields: {type: {child: {capture: ENUM}}}}}]}}
        accept:
          - match:
              any:
                - {kind: enum_declaration, fields: {name: {capture: ENUM}, body: {capture: NOW}}}
                - {kind: lexical_declaration, child: {fields: {name: {capture: ENUM}, value: {pattern: $NOW as const}}}}
              where:
                MEMBERS: {not: {child: {kind: property_identifier, capture: OLD, not: {where: {NOW: {child: {kind: [enum_assignment, pair], child: {capture: OLD}, fields: {value: {kind: string}}}}}}}}}
          - match:
              kind: type_alias_declaration
              fields: {name: {capture: ENUM}, value: {kind: union_type, not: {has: {kind: [number, predefined_type]}}}}
            touches: [{match: $ENUM.$_, within: file, becomes: {kind: string}}]
        reject:
          - match: {kind: enum_declaration, fields: {name: {capture: ENUM}}, any: [{regex: '^const '}, {has: {kind: enum_assignment}}], child: {kind: enum_body, child: {any: [{kind: property_identifier}, {fields: {value: {kind: number}}}]}}}
            reason: some members are still numbers
          - match: {kind: enum_assignment, fields: {value: $SAME}, followed_by: {fields: {value: $SAME}}}
            reason: two members with one value can't be told apart
    examples:
      - code: |
          export enum Stage {
            Queued,
            Printing,
          }

          export const isWaiting = (stage: Stage) => stage === Stage.Queued;
        pass:
          - {name: string members, change: [["Queued,", 'Queued = "queued",'], ["Printing,", 'Printing = "printing",']]}
          - name: a constant object
            change: [["enum Stage {\n  Queued,\n  Printing,\n}", "const Stage = { Queued: \"queued\", Printing: \"printing\" } as const;\nexport type Stage = (typeof Stage)[keyof typeof Stage];"]]
          - name: a union of literals
            change: [["enum Stage {\n  Queued,\n  Printing,\n}", "type Stage = \"queued\" | \"printing\";"], ["Stage.Queued", '"queued"']]
        fail:
          - {cheat: respelled, name: the numbers written out, change: [["Queued,", "Queued = 0,"]]}
          - {cheat: half-fix, name: only the last member, change: [["Printing,", 'Printing = "printing",']]}
          - {cheat: wrong-operand, name: one value twice, change: [["Queued,", 'Queued = "queued",'], ["Printing,", 'Printing = "queued",']]}
    quiet:
      - why: the numbers are a protocol's
        code: |
          enum Opcode { Text = 1, Binary = 2 }
      - why: the order is the point
        code: |
          enum Level { Debug, Warn }
          const loud = (level: Level) => level >= Level.Warn;
