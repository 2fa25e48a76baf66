tag: ts:overloads-to-union
title: Use overloads only where the result depends on the arguments
task: Let $FUNCTION be called with a value that may be of either kind; today its overloads take each alone and reject the mix, though they give the same result.
constraint: $FUNCTION has a single signature that takes both kinds and has the same result, and its body is unchanged.
minutes: 5
rank: 5
severity: style
why: >
  A call has to match one overload, and the implementation's signature is hidden from callers, so an argument of type A | B
  matches neither. Overloads earn their keep when the result differs. Otherwise a union is shorter and accepts more correct calls.
docs: https://www.typescriptlang.org/docs/handbook/2/functions.html#writing-good-overloads
skills: [interface-design]
spoilers: union
narrower: Found are two overloads of a function, without type parameters, that have one parameter each and the same result. Methods and longer lists stay quiet.
hints:
  - What do the two signatures tell a caller that one couldn't?
  - Overloads are tried one at a time. When only an argument's type varies, that choice can live in the parameter's type.
  - Delete the overloads and give the implementation's parameter a union type.
  - "function $FUNCTION(value: ____ | ____)$RESULT"
languages:
  ts:
    signals:
      - match:
          any: [&first {kind: function_signature, not: {parent: {kind: export_statement}}, all: [&head {fields: {name: {capture: FUNCTION}, return_type: {capture: RESULT}}, not: {fields: {type_parameters: $_}}}], fields: {parameters: {items: {max: 1}, child: {kind: required_parameter, fields: {pattern: {kind: identifier}, type: {child: {regex: '^\w', capture: ONE}}}}}}}, {kind: export_statement, child: {kind: function_signature, all: [*head], fields: {parameters: {items: {max: 1}, child: {kind: required_parameter, fields: {pattern: {kind: identifier}, type: {child: {regex: '^\w', capture: ONE}}}}}}}}]
          next:
            capture: SECOND
            any: [&second {kind: function_signature, all: [*head], fields: {parameters: {items: {max: 1}, child: {kind: required_parameter, fields: {pattern: {kind: identifier}, type: {child: {regex: '^\w', capture: OTHER}}}}}}}, {child: *second}]
            next: {any: [&body {kind: function_declaration, capture: IMPLEMENTATION, fields: {name: {capture: FUNCTION}}}, {child: *body}]}
          not: {previous: {any: [&overload {kind: function_signature, fields: {name: {capture: FUNCTION}}}, {child: *overload}]}}
        rewrite_if:
          where:
            IMPLEMENTATION: &merged
              kind: function_declaration
              all: [*head]
              fields:
                parameters:
                  items: {max: 1}
                  child: {kind: required_parameter, fields: {type: {child: {any: [&both {kind: union_type, items: {max: 2}, all: [{child: {capture: ONE}}, {child: {capture: OTHER}}]}, {kind: type_identifier, capture: EITHER, file: {has: {fields: {name: {capture: EITHER}, value: *both}}}}]}}}}
        rewrite:
          - {replace: ""}
          - {at: SECOND, replace: ""}
        accept:
          - match: {all: [*merged], not: {file: {has: *overload}}}
        touches:
          - {match: {any: [*overload, {kind: export_statement, child: *overload}]}, within: file, whole: true}
        reject:
          - match: {kind: function_declaration, fields: {name: {capture: FUNCTION}}, not: *merged}
            reason: the signature no longer takes just the two kinds and gives the same result
          - match: {kind: program, has: {all: [*overload], times: {min: 1, max: 1}}}
            reason: the overload that is left hides the implementation's signature from callers
    examples:
      - code: |
          const epoch = new Date(0);

          export function yearOf(moment: Date): number;
          export function yearOf(moment: number): number;
          export function yearOf(moment: Date | number): number {
            return new Date(moment).getFullYear() - epoch.getFullYear();
          }
        pass:
          - name: with a name for the union
            change: [["export function yearOf(moment: Date): number;\nexport function yearOf(moment: number): number;\n", ""], ["moment: Date | number", "moment: Moment"], ["const epoch", "type Moment = Date | number;\nconst epoch"]]
        fail:
          - {cheat: half-fix, name: one overload is left, change: [["export function yearOf(moment: number): number;\n", ""]]}
          - {cheat: respelled, name: any instead, change: [["export function yearOf(moment: Date): number;\nexport function yearOf(moment: number): number;\n", ""], ["Date | number", any]]}
          - {cheat: wrong-operand, name: one kind is lost, change: [["export function yearOf(moment: Date): number;\nexport function yearOf(moment: number): number;\n", ""], ["Date | number", Date]]}
    quiet:
      - why: the result follows the argument
        code: |
          function twice(value: string): string;
          function twice(value: number): number;
          function twice(value: any) { return value + value; }
      - why: the overloads rule out a call with two arguments
        code: |
          function at(stamp: number): Date;
          function at(year: number, month: number, day: number): Date;
          function at(a: number, b?: number, c?: number): Date { return new Date(a); }
