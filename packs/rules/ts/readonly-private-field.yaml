tag: ts:readonly-private-field
title: Say which fields never change
task: Have the compiler guarantee that $FIELD keeps the value it gets at construction; today a reader has to search the whole class to know.
constraint: $FIELD is as private as before, has the same type and value, and can't be reassigned.
minutes: 2
rank: 2
severity: style
warm_up: true
why: >
  The fields that can change are the state of an object, and all that a reader has to track. readonly takes a field off that
  list and rejects a later assignment. It is shallow: a readonly Map can still be filled.
docs: https://www.typescriptlang.org/docs/handbook/2/classes.html#readonly
skills: [state-reasoning]
spoilers: readonly
narrower: Only private fields with a value and private constructor parameters are found, as the file shows all their uses. Decorated ones stay quiet.
hints:
  - Which methods assign to $FIELD, and how long did it take you to be sure?
  - A field can be declared so that only its initializer and the constructor may set it.
  - The modifier is readonly, and comes after private and static.
  - private ____ $FIELD
languages:
  ts:
    files: source
    signals:
      - match:
          regex: '^private '
          any:
            - {kind: public_field_definition, fields: {name: {kind: property_identifier, capture: FIELD}, value: {capture: VALUE}}}
            - {kind: required_parameter, fields: {pattern: {kind: identifier, capture: FIELD}}}
          not:
            any:
              - child: {regex: '^(readonly|accessor)$'}
              - fields: {value: {role: closure}}
              - file:
                  has:
                    any:
                      - kind: member_expression
                        fields: {property: {capture: FIELD}}
                        any: [{field: left, parent: {not: {kind: binary_expression}}}, {parent: {any: [{kind: [update_expression, array_pattern, pair_pattern, non_null_expression]}, {regex: '^delete '}]}}]
                      - {kind: subscript_expression, fields: {object: {kind: this}}}
                      - Object.assign(this, $$$_)
        report: FIELD
        rewrite_if: {any: [{fields: {type: $_}}, {not: {fields: {value: {any: [{role: [literal, string]}, {kind: [identifier, member_expression, unary_expression]}]}}}}]}
        rewrite: [{at: FIELD, replace: readonly $FIELD}]
        accept:
          - match:
              kind: [public_field_definition, required_parameter]
              regex: '^private (static )?(override )?readonly '
              child: {field: [name, pattern], capture: FIELD}
              any: [{fields: {value: {capture: VALUE}}}, {not: {where: {VALUE: $_}}}]
        reject:
          - match: {kind: [public_field_definition, required_parameter], child: {field: [name, pattern], capture: FIELD}, regex: '^(public |protected |readonly )'}
            reason: $FIELD is no longer private
    examples:
      - code: |
          export class Tally {
            private votes = new Map<string, number>();

            add(option: string): void {
              this.votes.set(option, (this.votes.get(option) ?? 0) + 1);
            }
          }
        pass:
          - {name: with the type written out, change: [["private votes =", "private readonly votes: Map<string, number> ="]]}
        fail:
          - {cheat: respelled, name: only the type is wrapped, change: [["votes =", "votes: Readonly<Map<string, number>> ="]]}
          - {cheat: half-fix, name: constant but public, change: [["private votes", "readonly votes"]]}
          - {cheat: wrong-operand, name: another value, change: [["private votes = new Map<string, number>()", "private readonly votes = new Map([[\"yes\", 1]])"]]}
      - code: |
          export class Greeter {
            constructor(private locale: string) {}

            upper(text: string): string {
              return text.toLocaleUpperCase(this.locale);
            }
          }
    quiet:
      - why: it is counted up
        code: |
          class Ids { private last = 0; next() { return ++this.last; } }
      - why: it is replaced
        code: |
          class Batch { private rows: string[] = []; clear() { this.rows = []; } }
