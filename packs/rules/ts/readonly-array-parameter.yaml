tag: ts:readonly-array-parameter
title: Ask only for the access that you need
task: Let callers hand $FUNCTION a frozen or constant list, and promise that it comes back unchanged; today the type of $LIST demands the right to modify it.
constraint: $LIST has the same elements in a type that has no mutating methods, and the body is unchanged.
minutes: 3
rank: 3
severity: style
warm_up: true
why: >
  T[] includes push and sort, so a readonly array or an as const table isn't accepted, and callers copy or assert to get
  through. readonly T[] takes both kinds, and stops a later edit from sorting the caller's array in place.
docs: https://www.typescriptlang.org/docs/handbook/2/objects.html#the-readonlyarray-type
skills: [interface-design, state-reasoning]
spoilers: [readonly, Readonly]
narrower: Only exported functions are found, and only when every use of the array plainly reads it. One that is passed on or returned stays quiet.
hints:
  - From the signature alone, can a caller tell whether their array will be in the same order afterwards?
  - A parameter should have the weakest type that the body can work with. There is an array type that only allows reading.
  - Put readonly before the array type, or write ReadonlyArray<T>.
  - "$LIST: ____ $ELEMENT[]"
languages:
  ts:
    files: source
    signals:
      - match:
          kind: required_parameter
          fields:
            pattern: {kind: identifier, capture: LIST}
            type: {child: {kind: array_type, capture: ARRAY, child: {kind: [type_identifier, predefined_type, generic_type], capture: ELEMENT, not: {regex: '^any$'}}}}
          function:
            any:
              - {kind: function_declaration, fields: {name: {capture: FUNCTION}}, parent: {kind: export_statement}}
              - {parent: {kind: variable_declarator, fields: {name: {capture: FUNCTION}}, not: {fields: {type: $_}}, parent: {parent: {kind: export_statement}}}}
            fields:
              body:
                has: {refers_to: LIST}
                not:
                  has:
                    refers_to: LIST
                    not:
                      parent:
                        any:
                          - {kind: member_expression, regex: '\.\s*(length|map|filter|find|findIndex|some|every|reduce|forEach|includes|indexOf|join|slice|flatMap|at)$', not: {field: left, parent: {not: {kind: binary_expression}}}}
                          - {kind: for_in_statement}
                          - {kind: spread_element, parent: {kind: array}}
                          - {kind: subscript_expression, not: {any: [{field: left, parent: {not: {kind: binary_expression}}}, {parent: {kind: [update_expression, array_pattern, unary_expression, non_null_expression]}}]}}
          parent: {parent: {role: [function, closure]}}
        rewrite: [{at: ARRAY, replace: readonly $ARRAY}]
        accept:
          - match:
              kind: required_parameter
              fields:
                pattern: {capture: LIST}
                type: {child: {any: [{kind: readonly_type, child: {capture: ARRAY}}, {kind: generic_type, regex: '^(ReadonlyArray|Iterable)<(?P<ELEMENT>.+)>$'}, {kind: generic_type, regex: '^Readonly<(?P<ARRAY>.+)>$'}]}}
        reject:
          - match: {kind: required_parameter, fields: {pattern: {capture: LIST}, type: {regex: '^:\s*(Array<|any\b)'}}}
            reason: this type still allows changes to the array
    examples:
      - code: |
          export function longestGap(times: number[]): number {
            let longest = 0;
            for (let i = 1; i < times.length; i++) {
              longest = Math.max(longest, times[i] - times[i - 1]);
            }
            return longest;
          }
        pass:
          - {name: the generic spelling, change: [["number[]", "ReadonlyArray<number>"]]}
        fail:
          - {cheat: respelled, name: the mutable generic, change: [["number[]", "Array<number>"]]}
          - {cheat: half-fix, name: only the elements, change: [["number[]", "Readonly<number>[]"]]}
          - {cheat: wrong-operand, name: other elements, change: [["number[]", "readonly any[]"]]}
    quiet:
      - why: it sorts in place
        code: |
          export function order(times: number[]) { times.sort((a, b) => a - b); }
      - why: the callee may need a mutable array
        code: |
          export function show(times: number[]) { render(times); }
