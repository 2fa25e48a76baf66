tag: java:lost-exception-cause
title: Chain the cause when you translate an exception
task: Make the stack trace of this $TYPE lead to where things went wrong; today it starts in the catch block, and the trace of $E is gone.
constraint: The new exception carries $E itself, and keeps its type and message.
minutes: 5
rank: 8
severity: bug
why: >
  A message is one line, often null; the exception also holds its type, its stack and its own causes. Passed to the
  constructor, it is printed under "Caused by", and callers can inspect it with getCause.
docs: https://docs.oracle.com/javase/tutorial/essential/exceptions/chained.html
skills: [error-handling, debugging]
spoilers: [constructor, initCause]
narrower: Only JDK exceptions that are known to take a cause are found. A catch block that logs or otherwise uses the whole exception, or that turns a failed parse into a validation message, stays quiet.
hints:
  - With only this new exception in the log, could you name the line that failed?
  - One exception can hold another as its reason. Hand over the object, not text taken from it.
  - Most exceptions have a constructor (String message, Throwable cause).
  - throw new $TYPE(____, ____);
languages:
  java:
    files: source
    imports: {UncheckedIOException: import java.io.UncheckedIOException;}
    signals:
      - match:
          pattern: new $TYPE($MESSAGE)
          parent: {kind: throw_statement}
          inside:
            kind: catch_clause
            stop: {kind: [catch_clause, try_statement, lambda_expression, method_declaration]}
            child: {kind: catch_formal_parameter, fields: {name: $E}, not: {regex: 'NumberFormat|IllegalArgument|Interrupted|\b(ignored?|unused|_)$'}}
            not:
              fields:
                body:
                  has:
                    refers_to: E
                    not: {parent: {any: [{kind: binary_expression}, {kind: method_invocation, fields: {name: {regex: '^(get(Localized)?Message|toString)$'}}}]}}
          where:
            TYPE: {regex: '^(Runtime|IllegalState|IllegalArgument|UnsupportedOperation|IO|SQL|Security)?Exception$'}
            MESSAGE: {any: [{type: '^String$'}, {kind: binary_expression}, {regex: '\.get(Localized)?Message\(\)$'}]}
          not: {regex: '^new IllegalArgument', inside: {kind: catch_clause, regex: '^catch\s*\((final )?Exception '}}
        rewrite: [{replace: "new $TYPE($MESSAGE, $E)"}]
        accept:
          - match: new $TYPE($MESSAGE, $E)
          - match: {pattern: "new UncheckedIOException($MESSAGE, $E)", where: {TYPE: {regex: '^RuntimeException$'}}}
          - match:
              any:
                - {pattern: new $TYPE($E), where: {MESSAGE: &echo {any: [$E.getMessage(), $E.toString(), $E.getLocalizedMessage()]}}}
                - {pattern: "new $TYPE($SHORTER, $E)", where: {MESSAGE: {has: {any: [*echo, $E]}}, SHORTER: {any: [{role: string}, {kind: binary_expression}]}}}
            touches: [{match: *echo, within: site, whole: true}]
        reject:
          - match: {pattern: "new $TYPE($_, $E.getCause())"}
            reason: this skips $E itself, and its cause may be null
          - match: {any: [$E.printStackTrace(), $E.getStackTrace()]}
            reason: the trace goes somewhere else as text, and the new exception still has no cause
    examples:
      - code: |
          import java.io.IOException;
          import java.nio.file.*;

          class Templates {
              String load(Path path) {
                  try {
                      return Files.readString(path);
                  } catch (IOException e) {
                      throw new RuntimeException("cannot read template " + path + ": " + e.getMessage());
                  }
              }
          }
        pass:
          - {name: without repeating the message, change: [[' + ": " + e.getMessage()', ", e"]]}
          - {name: the JDK's own wrapper, change: [[RuntimeException, UncheckedIOException], [e.getMessage(), "e.getMessage(), e"]]}
        fail:
          - {cheat: respelled, name: the exception as text, change: [[e.getMessage(), e]]}
          - {cheat: wrong-operand, name: the cause's cause, change: [[e.getMessage(), "e.getMessage(), e.getCause()"]]}
          - {cheat: half-fix, name: printed and dropped, change: [[throw new, "e.printStackTrace();\n            throw new"]]}
          - {cheat: dropped, name: the context is lost, change: [['"cannot read template " + path + ": " + e.getMessage()', e]]}
    quiet:
      - why: the cause is attached
        code: "class A { void m() { try { go(); } catch (IOException e) { throw new RuntimeException(e); } } }"
      - why: the message says all that a failed parse has to say
        code: 'class A { int m(String s) { try { return Integer.parseInt(s); } catch (NumberFormatException e) { throw new IllegalArgumentException("not a port: " + s); } } }'
