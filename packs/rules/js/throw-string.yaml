tag: js:throw-string
title: Fail with a real error
task: Give whoever catches this failure a stack trace and a message property; today they get a bare text with neither.
constraint: The same message travels, at the same point, in an object that records where it was made.
minutes: 5
rank: 5
severity: bug
why: >
  Handlers and loggers read err.message and err.stack, and test with instanceof. On a string the first two are
  undefined and the test is false, so the log says "undefined" and nothing points back to this line.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Statements/throw
skills: [error-handling, debugging]
spoilers: [new Error]
narrower: Only texts written at the spot are reported; a variable may well hold an error already, and a thrown object is often a protocol of the project's own.
hints:
  - What does a handler print if it logs the message property of what it caught here?
  - Any value can be thrown, but only one family of objects captures the call stack when it is created.
  - Wrap the text in new Error, or in a subclass such as TypeError or RangeError. Check for handlers that compare it with a string.
  - new ____($MESSAGE)
languages:
  js:
    signals:
      - match:
          kind: [string, template_string, binary_expression]
          capture: MESSAGE
          any:
            - role: string
            - {fields: {operator: {regex: '^\+$'}}, any: [{child: {role: string}}, {fields: {left: {child: {role: string}}}}]}
          parent:
            any:
              - kind: throw_statement
              - kind: arguments
                items: {max: 1}
                parent:
                  fields:
                    function:
                      any:
                        - regex: '^Promise\.reject$'
                        - {kind: identifier, regex: '^reject$', inside: {kind: new_expression, fields: {constructor: {regex: '^Promise$'}}}}
        rewrite: [{replace: new Error($MESSAGE)}]
        accept:
          - match:
              any: ["new $CLASS($MESSAGE, $$$_)", "$CLASS($MESSAGE, $$$_)"]
              where: {CLASS: {regex: '(Error|Exception)$'}}
        reject:
          - {match: new Error(), reason: the error has lost its message}
          - match: {kind: throw_statement, child: {any: [{kind: object}, String($_), new String($_)]}}
            reason: this isn't an Error either, so it has no stack trace
    examples:
      - code: |
          function reserve(show, seats) {
            if (seats > show.free) {
              throw "not enough seats left";
            }
            show.free -= seats;
          }
        pass:
          - {name: a more exact class, change: [['"not enough seats left"', 'new RangeError("not enough seats left")']]}
          - {name: built first, change: [['throw "not enough seats left"', "const soldOut = new Error(\"not enough seats left\");\n    throw soldOut"]]}
        fail:
          - {cheat: respelled, name: a plain object, change: [['"not enough seats left"', '{ message: "not enough seats left" }']]}
          - {cheat: half-fix, name: made but not thrown, change: [['throw "not enough seats left"', 'new Error("not enough seats left")']]}
          - {cheat: dropped, name: no message, change: [['"not enough seats left"', 'new Error()']]}
      - file: example.ts
        code: |
          export function deadline(ms: number): Promise<never> {
            return new Promise((_, reject) => {
              setTimeout(() => reject(`no answer after ${ms} ms`), ms);
            });
          }
    quiet:
      - why: what was caught is passed on
        code: |
          try { start(); } catch (problem) { stop(); throw problem; }
      - why: this reject has nothing to do with promises
        code: |
          function review(reject) { reject("duplicate"); }
