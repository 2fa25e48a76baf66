tag: kotlin:exception-cause
title: Keep the cause when translating an exception
task: Make the original failure show in the stack trace; today this throw replaces $E, and where it came from is lost.
constraint: The same exception is thrown with the same message, and it carries the one that was caught.
minutes: 5
rank: 6
severity: bug
why: >
  The new exception's trace starts in the handler. The line that really failed, and the type of that failure, are only
  in the one that was caught, and its message alone is often null. A cause is printed after "Caused by" by every logger.
docs: https://kotlinlang.org/docs/exceptions.html
skills: [error-handling, debugging]
spoilers: [cause, initCause]
narrower: Only standard exception types, which are known to take a cause. A handler that passes the exception on or prints its trace stays quiet, as does one that names it as ignored.
hints:
  - Reading only the log of this failure, could you tell which line inside the try went wrong?
  - Exceptions can form a chain, in which each holds the one that led to it.
  - The standard exceptions take a cause as their second argument.
  - "throw $TYPE(____, ____)"
languages:
  kotlin:
    files: source
    signals:
      - match:
          pattern: throw $TYPE($MESSAGE)
          where:
            TYPE: {regex: '^(Runtime|IllegalState|IllegalArgument|IO|UnsupportedOperation)?Exception$'}
            MESSAGE: {any: [{role: string}, {kind: additive_expression, has: {role: string}}, {kind: navigation_expression, regex: '\.message$'}]}
          inside:
            kind: catch_block
            stop: {role: [function, closure, arm]}
            child: {kind: simple_identifier, capture: E, not: {regex: '^(_|ignored?|expected)$'}}
            not: {has: {any: [{kind: value_argument, child: {capture: E}}, $E.printStackTrace(), throw $E, $E.cause]}}
        rewrite: [{replace: "throw $TYPE($MESSAGE, $E)"}]
        accept:
          - match: {any: ["throw $TYPE($MESSAGE, $E)", "throw $TYPE($MESSAGE).initCause($E)", "throw $TYPE($MESSAGE).apply { initCause($E) }"]}
          - match: {pattern: "throw $TYPE($SHORTER, $E)", where: {MESSAGE: {regex: '^"(?P<LEAD>[^"$]*\w)\W*\$\{\w+\.message\}"$'}, SHORTER: {regex: '^"(?P<LEAD>[^"$]*\w)\W*"$'}}}
        reject:
          - {match: {any: ["throw $_($_, $E.cause)", "throw $_($_, null)"]}, reason: the exception that was caught is still left out of the chain}
          - {match: {any: [$E.printStackTrace(), $E.stackTraceToString()]}, reason: the trace is now text apart from the exception that callers get}
          - {match: "error($_)", reason: error() can't carry a cause}
    examples:
      - code: |
          import java.time.LocalDate
          import java.time.format.DateTimeParseException

          fun dueDate(field: String): LocalDate {
              try {
                  return LocalDate.parse(field)
              } catch (e: DateTimeParseException) {
                  throw IllegalArgumentException("the due date is malformed")
              }
          }
        pass:
          - {name: attached afterwards, change: [['malformed")', 'malformed").initCause(e)']]}
        fail:
          - {cheat: respelled, name: through error, change: [["throw IllegalArgumentException", error]]}
          - {cheat: wrong-operand, name: skips a link, change: [['malformed")', 'malformed", e.cause)']]}
          - {cheat: half-fix, name: printed instead, change: [["throw Ill", "e.printStackTrace()\n        throw Ill"]]}
    quiet:
      - why: the cause is there
        code: |
          fun load() {
              try { read() } catch (e: IOException) { throw IllegalStateException("no index", e) }
          }
      - why: the type may not take a cause
        code: |
          fun load() {
              try { read() } catch (e: IOException) { throw NotFound("no index") }
          }
