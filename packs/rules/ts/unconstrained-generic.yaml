tag: ts:unconstrained-generic
title: Put what the body needs into the type parameter
task: Make callers prove that $ARG has $PROPERTY; today $PARAM accepts every type, and the body asserts its way to the property.
constraint: The signature demands $PROPERTY of $PARAM, and the body reads it with no assertion.
minutes: 7
rank: 7
severity: bug
why: >
  A bare type parameter promises that the function works for every type. When the body needs more, an assertion hides
  the broken promise, and a caller with the wrong type gets undefined. A constraint rejects that call and keeps the caller's own type.
docs: https://www.typescriptlang.org/docs/handbook/2/generics.html#generic-constraints
skills: [abstraction, interface-design]
spoilers: extends
narrower: A bare type parameter is fine where the body treats it as opaque, or only probes for a property that may be absent.
hints:
  - What does this function do when it is called with a number, and why does that call compile?
  - A type parameter can have an upper bound. The body may then use all that the bound has, and callers have to supply it.
  - Write extends after $PARAM, followed by the smallest type that has $PROPERTY.
  - "<$PARAM ____ { $PROPERTY: ____ }>"
languages:
  ts:
    signals:
      - match:
          pattern: ($ARG as $CLAIM).$PROPERTY
          where:
            CLAIM: {any: [{regex: '^any$'}, {kind: object_type, not: {regex: '\?'}}]}
            ARG:
              kind: identifier
              declared:
                any:
                  - fields: {type: {regex: '^:\s*(?P<PARAM>\w+)$'}}
                  - {kind: for_in_statement, fields: {right: &list {declared: {fields: {type: {regex: '^:\s*(readonly )?(?P<PARAM>\w+)\[\]$'}}}}}}
                  - inside: {stop: {kind: call_expression}, kind: call_expression, fields: {function: {fields: {object: *list, property: {regex: '^(map|filter|find|findIndex|some|every|forEach|sort)$'}}}}}
          inside: {capture: GENERIC, fields: {type_parameters: {child: {kind: type_parameter, fields: {name: {capture: PARAM}}, not: {fields: {constraint: $_}}}}}}
          not: {function: {has: {any: [$_ in $ARG, typeof $ARG, typeof ($ARG as $_).$_]}}}
        accept:
          - match:
              pattern: $ARG.$PROPERTY
              inside:
                fields:
                  type_parameters:
                    child: {kind: type_parameter, fields: {name: {capture: PARAM}, constraint: {not: {regex: '\bany\b'}}}}
        touches:
          - {match: ($_ as $CLAIM), within: GENERIC}
        reject:
          - match: {kind: [constraint, type_annotation], regex: '\bany\b'}
            reason: with any in the type, callers still have nothing to prove
          - match: {any: [{kind: type_assertion}, $ARG as unknown as $_, {pattern: $ARG as $_, inside: {fields: {type_parameters: {regex: extends}}}}]}
            reason: the body still asserts what the signature should guarantee
    examples:
      - code: |
          export function newest<T>(first: T, second: T, cutoff: number): T {
            return (first as any).savedAt > cutoff ? first : second;
          }
        pass:
          - {name: an inline bound, change: [["<T>", "<T extends { savedAt: number }>"], ["(first as any)", "first"]]}
          - {name: a named bound, change: [["export function newest<T>", "interface Saved {\n  savedAt: number;\n}\n\nexport function newest<T extends Saved>"], ["(first as any)", "first"]]}
        fail:
          - {cheat: respelled, name: a bound that allows anything, change: [["<T>", "<T extends Record<string, any>>"], ["(first as any)", "first"]]}
          - {cheat: half-fix, name: the assertion stays, change: [["<T>", "<T extends { savedAt: number }>"]]}
          - {cheat: wrong-operand, name: reads the other value, change: [["<T>", "<T extends { savedAt: number }>"], ["(first as any)", "second"]]}
      - code: |
          export function byId<T>(rows: T[], id: string): T | undefined {
            return rows.find((row) => (row as any).id === id);
          }
        pass:
          - {name: a bound on the elements, change: [["<T>", "<T extends { id: string }>"], ["(row as any)", "row"]]}
    quiet:
      - why: the body needs nothing of it
        code: |
          function pair<T>(value: T): [T, T] { return [value, value]; }
      - why: it probes for a property that may be absent
        code: |
          function isThenable<T>(value: T) { return typeof (value as any).then === "function"; }
