tag: kotlin:catch-throwable
title: Catch only what you can recover from
task: Let fatal errors pass this handler; today running out of memory or stack is treated like any routine failure.
constraint: The handler does the same for the failures that it is meant for, and no longer stops an Error.
minutes: 5
rank: 6
severity: bug
why: >
  Throwable includes OutOfMemoryError, StackOverflowError, failed assertions and the NotImplementedError of TODO(). A
  handler that falls back and goes on hides them, and the program keeps running in a state that nobody planned for.
docs: https://kotlinlang.org/docs/exceptions.html
skills: [error-handling, failure-modes]
spoilers: [IOException]
narrower: >
  A handler that throws, names Error, or hands the throwable to anything but a log stays quiet. So does a try around
  reflection or native code, where an Error is expected, and one in a completion handler, which must never throw.
hints:
  - Which failures did the author have in mind here, and what else does this handler receive?
  - The hierarchy has two branches, one for what a program can handle and one for what it can't. Stay within the first.
  - Name the types that the calls can throw, such as IOException, or at the widest Exception.
  - "catch ($E: ____)"
languages:
  kotlin:
    files: source
    imports:
      IOException: import java.io.IOException
    signals:
      - match:
          kind: type_identifier
          regex: '^Throwable$'
          parent: {items: {max: 1}}
          previous: {capture: E}
          inside:
            kind: catch_block
            stop: {not: {kind: user_type}}
            not:
              any:
                - regex: '\bthrow\b|exitProcess|(\bis |//.*)\w*Error\b'
                - inside: {kind: call_expression, child: {regex: '\.invokeOn(Cancellation|Completion)$'}}
                - preceded_by: {kind: catch_block, child: {kind: user_type, regex: '^Exception$|Error$'}}
                - parent: {regex: 'forName|loadLibrary|loadClass|ClassLoader|getDeclared|getMethod|newInstance|\.invoke\('}
                - has:
                    kind: simple_identifier
                    capture: E
                    parent: {not: {kind: [catch_block, navigation_expression]}}
                    not: {inside: {kind: call_expression, stop: {kind: catch_block}, regex: '^(?i)(\w*log\w*|timber|println)\b'}}
        rewrite: [{replace: Exception}]
        accept:
          - match: {kind: user_type, regex: 'Exception$', parent: {kind: catch_block}}
        reject:
          - {match: {kind: catch_block, child: {kind: user_type, regex: '^Throwable$'}, regex: '//.*Error\b'}, reason: a comment doesn't change what the handler stops}
          - {match: {kind: catch_block, child: {kind: user_type, regex: '\.Throwable$|Error$'}}, reason: this handler still stops fatal errors}
          - {match: {kind: simple_identifier, regex: '^runCatching$'}, reason: runCatching catches Throwable too}
    examples:
      - code: |
          import java.io.File

          fun motd(file: File): String {
              return try {
                  file.readText().trim()
              } catch (t: Throwable) {
                  println("no message of the day: " + t.message)
                  ""
              }
          }
        pass:
          - {name: the failure that reading has, change: [[Throwable, IOException]]}
        fail:
          - {cheat: respelled, name: by its full name, change: [[Throwable, kotlin.Throwable]]}
          - {cheat: wrong-operand, name: the fatal branch, change: [[Throwable, Error]]}
          - {cheat: dropped, name: the report is lost, change: [[Throwable, Exception], ["        println(\"no message of the day: \" + t.message)\n", ""]]}
    quiet:
      - why: cleans up and throws again
        code: |
          fun commit(tx: Tx) {
              try { tx.apply() } catch (t: Throwable) {
                  tx.rollBack()
                  throw t
              }
          }
      - why: the failure is passed to whoever waits
        code: |
          fun run(future: Future) {
              try { future.complete(work()) } catch (t: Throwable) { future.completeExceptionally(t) }
          }
