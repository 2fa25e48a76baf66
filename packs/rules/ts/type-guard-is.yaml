tag: ts:type-guard-is
title: Let a test tell the compiler what it found
task: Make a call of $GUARD narrow its argument; today the answer is a plain boolean, so callers know the type of $ARG and the compiler doesn't.
constraint: The signature of $GUARD says what $ARG is when the answer is true, and the test is the same.
minutes: 5
rank: 7
severity: style
why: >
  Narrowing doesn't cross a function call unless the signature carries it. With a type predicate, every if and filter that
  uses the function gets the narrow type, and the assertions after those calls can go. The compiler trusts the predicate, so it must match the test.
docs: https://www.typescriptlang.org/docs/handbook/2/narrowing.html#using-type-predicates
skills: [interface-design, conditional-logic]
spoilers: predicate
narrower: A function that also tests the value's content, such as its length, stays quiet, since its false doesn't rule the type out. So does one whose result is inferred.
hints:
  - Inside an if that calls $GUARD, what type does the argument have, and what do callers write to get further?
  - A return type can say more than true or false. It can tie the answer to the type of one parameter.
  - That is a type predicate, written "parameter is Type" in place of boolean.
  - "$GUARD($ARG: …): $ARG ____ ____"
languages:
  ts:
    signals:
      - match:
          kind: type_annotation
          field: return_type
          regex: '^:\s*boolean$'
          parent:
            all:
              - &named {role: [function, closure], any: [{fields: {name: {capture: GUARD}}}, {parent: {kind: variable_declarator, fields: {name: {capture: GUARD}}}}]}
            fields:
              parameters: {items: {min: 1, max: 1}, child: {fields: {pattern: {kind: identifier, capture: ARG}, type: {capture: WIDE}}}}
              body: {any: [{kind: statement_block, items: {max: 1}, child: return $TEST}, {not: {kind: statement_block}, capture: TEST}]}
          where:
            GUARD: {regex: '^is[A-Z]'}
            TEST:
              any:
                - &simple {any: [{pattern: typeof $ARG === $_, regex: '["''](?P<NARROW>string|number|boolean|bigint|symbol)["'']$'}, $ARG instanceof $NARROW]}
                - any: [&shape {any: [$_ in $ARG, typeof $ARG, $ARG instanceof $_, Array.isArray($ARG), {kind: as_expression, child: {refers_to: ARG}}]}, {has: *shape}]
                  not:
                    has:
                      any:
                        - {kind: call_expression, not: {regex: '^Array\.isArray\('}}
                        - {kind: binary_expression, fields: {operator: {regex: '^[<>]'}}}
                        - {kind: member_expression, not: {any: [{field: function}, {parent: {regex: '^typeof |undefined$'}}, {regex: '\.(kind|type)$'}]}}
                        - {kind: binary_expression, fields: {left: {refers_to: ARG}, operator: {regex: '='}, right: {kind: [string, number]}}}
        rewrite_if: {where: {NARROW: {regex: '^([a-z]+|\w*Error|Date|RegExp|URL)$'}, WIDE: {regex: '^:\s*unknown$'}}}
        rewrite: [{replace: ": $ARG is $NARROW"}]
        accept:
          - match:
              kind: type_predicate_annotation
              parent: *named
              child: {fields: {name: {capture: ARG}, type: {any: [{not: {where: {NARROW: $_}}}, {capture: NARROW}, {kind: generic_type, fields: {name: {capture: NARROW}}}], not: {regex: '^(any|unknown)$'}}}}
          - match: {all: [*named], where: {NARROW: $_}, not: {fields: {return_type: $_}}}
            deduct: 1
            reason: only TypeScript 5.5 and later infer the predicate, and a small edit to the body loses it in silence
        reject:
          - match: {kind: type_predicate, fields: {type: {regex: '^(any|unknown)$'}}}
            reason: this predicate narrows to nothing useful
          - match: {kind: type_annotation, field: return_type, parent: *named, not: {regex: '^:\s*boolean$'}}
            reason: this is still an answer that says nothing about $ARG
    examples:
      - code: |
          export function isDate(cell: unknown): boolean {
            return cell instanceof Date;
          }
        pass:
          - {name: left to inference, change: [[": boolean", ""]]}
        fail:
          - {cheat: wrong-operand, name: a type that isn't tested, change: [[": boolean", ": cell is string"]]}
          - {cheat: respelled, name: true or false, change: [[": boolean", ": true | false"]]}
          - {cheat: constant, name: the test is gone, change: [[": boolean", ": cell is Date"], ["cell instanceof Date", "true"]]}
      - code: |
          interface Folder { children: string[] }
          interface Leaf { bytes: number }

          export const isFolder = (entry: Folder | Leaf): boolean => "children" in entry;
        pass:
          - {name: one side of the union, change: [[": boolean", ": entry is Folder"]]}
    quiet:
      - why: false doesn't mean that it isn't a string
        code: |
          function isFilled(value: unknown): boolean { return typeof value === "string" && value.length > 0; }
      - why: a question about the value, not its type
        code: |
          function isEven(n: number): boolean { return n % 2 === 0; }
