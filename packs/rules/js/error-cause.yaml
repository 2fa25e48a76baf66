tag: js:error-cause
title: Keep the original error when you throw a new one
task: Let whoever debugs this failure see where it began; today the stack and fields of $ERR are lost when the new error replaces it.
constraint: The new error has the same class, and carries $ERR itself, not just its text.
minutes: 5
rank: 6
severity: style
why: >
  A new error's stack starts in the catch block, so the line that really failed is gone, along with fields such as code.
  The cause option links the two: consoles print the whole chain, and callers can inspect it.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Error/cause
skills: [error-handling, debugging]
spoilers: cause
narrower: Custom error classes, whose constructors may take anything, stay quiet, as do handlers that log the error, pass it elsewhere or hold another catch.
hints:
  - When this shows up in a log, which line will its stack trace point to?
  - An error can hold another one, so that adding context doesn't erase the history.
  - The built-in error constructors take an options object with a cause property.
  - "new $CLASS(…, { ____: ____ })"
languages:
  js:
    files: source
    signals:
      - match:
          pattern: new $CLASS($MESSAGE)
          parent: {kind: throw_statement}
          inside:
            kind: catch_clause
            stop: {role: [function, closure], not: {kind: catch_clause}}
            fields: {parameter: {kind: identifier, capture: ERR}}
            not: {has: {any: [{kind: catch_clause}, {kind: arguments, child: {any: [$ERR, $ERR.stack, {kind: object, has: {regex: '^(?P<ERR>\w+)$'}}]}, not: {inside: {kind: throw_statement}}}]}}
          where: {CLASS: {regex: '^(Type|Range|Syntax)?Error$'}, MESSAGE: {not: {kind: spread_element}}}
        rewrite: [{replace: "new $CLASS($MESSAGE, { cause: $ERR })"}]
        accept:
          - match:
              pattern: new $CLASS($TEXT, $OPTIONS)
              where:
                OPTIONS: &linked {kind: object, child: {any: [{kind: pair, fields: {key: {regex: '^cause$'}, value: $ERR}}, {regex: '^(?P<ERR>cause)$'}]}}
                TEXT: $MESSAGE
          # Once the error is attached, its text needn't be repeated.
          - match:
              pattern: new $CLASS($TEXT, $OPTIONS)
              where:
                OPTIONS: *linked
                MESSAGE: {has: $ERR, regex: '^.(?P<OPENING>[\w ]*\w)'}
                TEXT: {role: string, regex: '^.(?P<OPENING>[\w ]*\w)', not: {has: $ERR}}
            touches: [{match: {capture: MESSAGE}, within: site, whole: true}]
          - match: {pattern: $WRAPPER.cause = $ERR, where: {WRAPPER: {declared: {fields: {value: new $CLASS($MESSAGE)}}}}}
            in_place: new $CLASS($MESSAGE)
        reject:
          - match: {kind: pair, fields: {key: {regex: '^cause$'}, value: {not: $ERR}}}
            reason: the cause has to be $ERR itself, or its stack is still lost
          - match: new $CLASS($_, $ERR)
            reason: the second argument is an options object, so a bare error there is ignored
    examples:
      - code: |
          function parseTheme(name, text) {
            try {
              return JSON.parse(text);
            } catch (err) {
              throw new Error(`theme ${name} is unreadable: ${err.message}`);
            }
          }
        pass:
          - {name: without repeating the text, change: [[": ${err.message}`", "`, { cause: err }"]]}
        fail:
          - {cheat: respelled, name: the stack pasted into the text, change: [[err.message, err.stack]]}
          - {cheat: wrong-operand, name: only the message is attached, change: [["}`)", "}`, { cause: err.message })"]]}
          - {cheat: half-fix, name: no options object, change: [["}`)", "}`, err)"]]}
      - file: example.ts
        code: |
          export function webhookTarget(address: string): URL {
            try {
              return new URL(address);
            } catch (problem: unknown) {
              throw new TypeError("the webhook needs an absolute address");
            }
          }
    quiet:
      - why: the original is logged, and kept from the caller on purpose
        code: |
          try { verify(token); } catch (err) { log.warn(err); throw new Error("access denied"); }
      - why: a class of the project's own may take no options
        code: |
          try { load(); } catch (err) { throw new HttpError("bad gateway"); }
