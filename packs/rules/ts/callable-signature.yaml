tag: ts:callable-signature
title: Write down how a callback is called
task: Make the compiler check both ends of $CALLBACK; today any function is accepted, any arguments may be passed to it, and its result is any.
constraint: The type of $CALLBACK lists its parameters and its result, without any, and the calls are unchanged.
minutes: 6
rank: 6
severity: style
why: >
  Function only says that a value can be called, so a callback that expects other arguments compiles and fails when it runs.
  A function type is a contract in both directions, and gives the parameters of an inline callback their types for free.
docs: https://www.typescriptlang.org/docs/handbook/2/functions.html#function
skills: [interface-design, specification]
spoilers: "=>"
narrower: Found where a parameter, variable or property is declared as Function or a list of them. Type arguments, decorators, constraints and declarations of foreign code stay quiet.
hints:
  - With which arguments is $CALLBACK called, and is its result used?
  - A function's type can describe the call itself, with what goes in and what comes out.
  - A function type expression looks like an arrow function, with => before the result. Use void for a result that is ignored.
  - "$CALLBACK: (____: ____) => ____"
languages:
  ts:
    files: source
    signals:
      - match:
          kind: type_annotation
          regex: '^:\s*(Function(\[\])?|Array<Function>)(\s*\|\s*(null|undefined))?$'
          parent:
            all:
              - &owner {kind: [required_parameter, optional_parameter, variable_declarator, public_field_definition, property_signature], child: {field: [name, pattern], kind: [identifier, property_identifier], capture: CALLBACK}}
              - any: [{regex: '\n'}, {capture: DECLARATION}]
          where: {CALLBACK: {not: {regex: '^(target|constructor|ctor)$'}}}
          not: {any: [{inside: {kind: ambient_declaration}}, {file: {has: {field: [name, alias], regex: '^Function$'}}}]}
        report: DECLARATION
        accept:
          - match:
              kind: type_annotation
              parent: *owner
              has:
                any:
                  - kind: [function_type, call_signature, constructor_type, type_query]
                  - {kind: type_identifier, not: {regex: '^(Function|CallableFunction|Object|Array)$'}}
        reject:
          - match: {kind: predefined_type, regex: '^any$'}
            reason: with any in the signature, the call is as unchecked as before
          - match: {any: [{kind: type_identifier, regex: '^CallableFunction$'}, {kind: type_alias_declaration, fields: {value: {regex: '^Function$'}}}]}
            reason: this is Function under another name
    examples:
      - code: |
          export function eachLine(text: string, visit: Function): void {
            text.split("\n").forEach((line, index) => visit(line, index + 1));
          }
        pass:
          - {name: inline, change: [["Function", "(line: string, lineNumber: number) => void"]]}
          - {name: a named type, change: [["Function", "Visitor"], ["export", "type Visitor = (line: string, lineNumber: number) => void;\n\nexport"]]}
        fail:
          - {cheat: respelled, name: anything in and out, change: [["Function", "(...args: any[]) => any"]]}
          - {cheat: half-fix, name: one parameter is open, change: [["Function", "(line: string, lineNumber: any) => void"]]}
          - {cheat: wrong-operand, name: the parameters are swapped, change: [["Function", "(lineNumber: number, line: string) => void"]]}
    quiet:
      - why: a class decorator gets a constructor of any shape
        code: |
          function sealed(constructor: Function) { Object.seal(constructor); }
      - why: a test for functions in general
        code: |
          type Methods<T> = { [K in keyof T]: T[K] extends Function ? K : never };
