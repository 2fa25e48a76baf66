tag: kotlin:nullable-for-errors
title: Tell a failure from an absence
task: Let callers of $NAME learn why it failed; today every exception, a bug included, comes back as the same null.
constraint: The same work is done, and an unexpected failure reaches the caller, as an exception or inside the result.
minutes: 9
rank: 7
severity: style
why: >
  null can say that there is nothing, but not that the disk was unreadable or the code was wrong. Callers then treat an
  outage as an empty answer, and no trace is left. Keep null for the one expected miss, and let the rest travel.
docs: https://kotlinlang.org/api/core/kotlin-stdlib/kotlin/-result/
skills: [error-handling, interface-design]
spoilers: [Result, runCatching]
narrower: Only a function that is one try, whose catch-all handler does nothing but give null. A name that promises this, such as parseOrNull or tryOpen, stays quiet, as do overrides.
hints:
  - A caller gets null from $NAME. Should it show "nothing here", try again, or report a bug?
  - Either catch only the failure that really means "nothing", or return something that can hold the reason.
  - Narrow the catch to the expected type, or return a Result, made with runCatching or with success and failure.
  - "fun $NAME(…): ____<Type> = ____ { … }"
languages:
  kotlin:
    files: source
    signals:
      - match:
          kind: type_identifier
          regex: '^Exception$'
          inside:
            kind: catch_block
            stop: {not: {kind: user_type}}
            regex: '\)\s*\{\s*(return )?null\s*\}$'
            capture: HANDLER
            parent:
              capture: TRY
              items: {max: 2}
              child: {kind: statements, capture: WORK, child: {any: [return $VALUE, {capture: VALUE}], capture: LAST, not: {next: $_}}}
          function:
            kind: function_declaration
            all:
              - child: {kind: simple_identifier, capture: NAME, not: {regex: 'OrNull|^try|^maybe|[sS]afe'}}
              - child: {kind: nullable_type, next: {kind: function_body, regex: '^(=|\{\s*(return)?)\s*try\b', not: {child: {kind: statements, items: {min: 2}}}}}
              - has: {kind: catch_block, times: {max: 1}}
            not: {child: {kind: modifiers, regex: 'override|@'}}
        accept:
          - match: {kind: user_type, regex: '\wException$', parent: {kind: catch_block}, not: {regex: 'RuntimeException$'}}
            touches: [{match: {kind: user_type, regex: '\.', parent: {capture: HANDLER}}}]
          - match:
              kind: function_declaration
              all:
                - child: {kind: simple_identifier, capture: NAME}
                - child: {kind: user_type, regex: '^Result<'}
                - any:
                    - has: {kind: call_expression, child: {regex: '^runCatching$'}, has: {capture: VALUE, parent: {kind: statements}}}
                      not: {child: {kind: modifiers, regex: suspend}}
                    - has: Result.success($VALUE)
                      all: [{has: {kind: catch_block, child: {kind: simple_identifier, capture: CAUGHT}, has: {pattern: Result.failure($CAUGHT), parent: {any: [{kind: jump_expression}, {parent: {kind: catch_block}}]}}}}]
              not: &never {has: {kind: if_expression, child: {kind: boolean_literal}}}
            touches: &reshaped
              - {match: {any: [{kind: try_expression, capture: TRY}, {kind: jump_expression, child: {capture: TRY}}]}}
              - {match: {any: [{capture: HANDLER}, {capture: LAST, parent: {capture: WORK}}]}, whole: true}
          - match:
              kind: function_declaration
              all: [{child: {kind: simple_identifier, capture: NAME}}, {has: {any: [return $VALUE, {kind: function_body, child: {capture: VALUE}}]}}]
              not: {any: [*never, {has: {kind: try_expression}}]}
            touches: *reshaped
        reject:
          - {match: {kind: call_expression, regex: '(?s)^runCatching.*\.getOrNull\(\)$'}, reason: the reason is still thrown away}
          - {match: {kind: catch_block, child: {kind: user_type, regex: '^(Throwable|RuntimeException)$'}}, reason: bugs still come back as null}
          - {match: {kind: catch_block, child: {kind: user_type, regex: '^Exception$'}, not: {any: [{capture: HANDLER}, {regex: '\bthrow\b|\w\(\w+(\.message)?\)\s*\}$'}]}}, reason: the reason for the failure still doesn't reach the caller}
    examples:
      - code: |
          import java.io.File

          fun savedVolume(file: File): Int? {
              return try {
                  val text = file.readText()
                  text.trim().toInt()
              } catch (e: Exception) {
                  null
              }
          }
        pass:
          - {name: only a missing file means nothing, change: [["e: Exception", "e: java.io.FileNotFoundException"]]}
          - {name: a result, change: [["Int?", "Result<Int>"], ["try {", "runCatching {"], [" catch (e: Exception) {\n        null\n    }", ""]]}
          - {name: a result by hand, change: [["Int?", "Result<Int>"], ["text.trim().toInt()", "Result.success(text.trim().toInt())"], ["null", "Result.failure(e)"]]}
          - {name: left to throw, change: [["Int?", Int], ["    return try {\n", ""], ["text.trim", "return text.trim"], ["    } catch (e: Exception) {\n        null\n    }\n", ""]]}
        fail:
          - {cheat: respelled, name: through getOrNull, change: [["try {", "runCatching {"], [" catch (e: Exception) {\n        null\n    }", ".getOrNull()"]]}
          - {cheat: half-fix, name: printed and then lost, change: [["null", "println(e)\n        null"]]}
          - {cheat: constant, name: a made-up value, change: [["null", "0"]]}
    quiet:
      - why: the name promises null
        code: |
          fun uriOrNull(text: String): URI? = try { URI(text) } catch (e: Exception) { null }
      - why: one expected failure
        code: |
          fun notes(file: File): String? = try { file.readText() } catch (e: FileNotFoundException) { null }
