tag: ts:as-assertion-escape
title: Prove the type instead of asserting it
task: Make sure that $VALUE really is what this code takes it for; today the compiler is overruled and nothing checks at run time.
constraint: No assertion stands between $VALUE and its use; a test that runs, or a conversion, gives it the type.
minutes: 10
rank: 7
severity: bug
why: >
  as converts nothing and checks nothing: it is erased, and the value stays what it was. The compiler refuses an assertion
  between unrelated types, and going by way of unknown or any removes that last check too. Narrowing gets the same type from evidence.
docs: https://www.typescriptlang.org/docs/handbook/2/everyday-types.html#type-assertions
skills: [invariant-reasoning, failure-modes]
spoilers: [typeof, instanceof]
narrower: >
  Found are a variable or property that is asserted twice over, a parameter of type unknown that is asserted, and a property read
  from a typed name by way of any, each with no test in its function. Other assertions stay quiet, as do those on this, a global or a
  constant, those that a comment explains, and tests.
hints:
  - If $VALUE is something else, which line notices first?
  - The compiler believes run-time tests. After one that rules out everything else, the value has the type with no claim from you.
  - Use typeof, instanceof, in, or a function that returns "value is T". If the value really is of another type, convert it.
  - |
    if (!____($VALUE)) {
      throw new TypeError(____);
    }
languages:
  ts:
    files: source
    signals:
      - match:
          any:
            - any: [$VALUE as unknown as $TARGET, $VALUE as any as $TARGET, ($VALUE as unknown) as $TARGET, ($VALUE as any) as $TARGET]
              where: {VALUE: {kind: [identifier, member_expression], not: {regex: '^(window|globalThis|global|self|undefined|[A-Z_]+)$'}}}
            - pattern: $VALUE as $TARGET
              where: {VALUE: {kind: identifier, type: '^unknown$', declared: {kind: required_parameter}}}
          where: {TARGET: {not: {regex: '^(any|unknown|const|never|[A-Z]|T[A-Z]\w*)(\[\])?$|^(Record|Partial)<'}}}
          not:
            any:
              - inside: {role: block, stop: {role: block}, child: {kind: comment, regex: '(?i)assertion|\bcast'}}
              - function: {fields: {return_type: {any: [{kind: [type_predicate_annotation, asserts_annotation]}, {regex: boolean}]}}}
              - function:
                  has: &test
                    any:
                      - typeof $VALUE
                      - $VALUE instanceof $_
                      - $_ in $VALUE
                      - {kind: call_expression, fields: {function: {regex: '(^|\.)(is|has|assert)[A-Z]\w*$'}, arguments: {child: $VALUE}}}
        accept:
          - match: {all: [*test], any: [{inside: {field: condition}}, {parent: {kind: expression_statement}}]}
            in_place: {any: [$VALUE, {kind: [if_statement, ternary_expression], fields: {condition: {any: [*test, {has: *test}]}}}]}
          - match: {kind: [call_expression, new_expression], child: {regex: '^(Number|String|Boolean|BigInt|Date|parse\w+|(to|decode|validate)[A-Z]\w*|[\w.]+\.(parse|from|decode))$'}, fields: {arguments: {child: $VALUE}}}
        reject:
          - match: {any: [{kind: type_assertion}, {kind: type_annotation, regex: '\bany\b'}, {pattern: $_ as any}]}
            reason: this overrules the compiler just as the assertion did
      - match:
          pattern: ($VALUE as any).$PROPERTY
          where: {VALUE: {kind: identifier, declared: {fields: {type: {not: {regex: '^:\s*any$'}}}}}}
          not: {any: [{inside: {fields: {type_parameters: $_}}}, {function: {has: *test}}, {function: {fields: {return_type: {any: [{kind: type_predicate_annotation}, {regex: boolean}]}}}}]}
        accept:
          - match: $VALUE.$PROPERTY
            in_place: {any: [$VALUE.$PROPERTY, {kind: [if_statement, ternary_expression], fields: {condition: {any: [*test, {has: *test}]}}}]}
        reject:
          - match: {any: [{kind: type_assertion}, {kind: type_annotation, regex: '\bany\b'}, {pattern: $VALUE as $_, not: {regex: ' any$'}}]}
            reason: this overrules the compiler just as the assertion did
    examples:
      - code: |
          export function retryDelay(header: unknown, attempt: unknown): number {
            const seconds = header as number;
            return seconds * 1000;
          }
        pass:
          - {name: a test, change: [["  const seconds = header as number", "  if (typeof header !== \"number\") throw new TypeError(\"not a delay\");\n  const seconds = header"]]}
          - {name: a conversion, change: [["header as number", "Number(header)"]]}
          - {name: a test with a fallback, change: [["header as number", "typeof header === \"number\" ? header : 1"]]}
        fail:
          - {cheat: respelled, name: angle brackets, change: [["header as number", "<number>header"]]}
          - {cheat: half-fix, name: the parameter becomes any, change: [["header as number", "header"], ["header: unknown", "header: any"]]}
          - {cheat: wrong-operand, name: converts another value, change: [["header as number", "Number(attempt)"]]}
      - code: |
          export function focusField(target: EventTarget): void {
            const field = target as unknown as HTMLInputElement;
            field.select();
          }
        pass:
          - {name: instanceof, change: [["  const field = target as unknown as HTMLInputElement", "  if (!(target instanceof HTMLInputElement)) return;\n  const field = target"]]}
      - code: |
          export function exitCode(failure: Error) {
            return (failure as any).status;
          }
        pass:
          - {name: the property is looked for, change: [["(failure as any).status", '"status" in failure ? failure.status : undefined']]}
          - {name: the type admits it, change: [["(failure as any)", failure], [": Error", ": Error & { status?: number }"]]}
    quiet:
      - why: a guard has to peek in order to test
        code: |
          function isTagged(value: unknown): value is Tagged { return (value as Tagged).tag !== undefined; }
      - why: an assertion that only makes a literal narrower
        code: |
          const sizes = [1, 2] as const;
