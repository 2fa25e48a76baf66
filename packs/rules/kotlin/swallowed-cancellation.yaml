tag: kotlin:swallowed-cancellation
title: Let cancellation through a catch
task: Make this coroutine stop when it is cancelled; today the handler takes that for an ordinary failure and carries on.
constraint: Cancellation leaves the try unhandled, and real failures are handled as before.
minutes: 7
rank: 9
severity: bug
why: >
  A cancelled coroutine learns of it through a CancellationException from the call in which it is suspended. A handler
  for Exception catches that too, so the code reports an error that never happened and runs on. In a retry loop, it never ends.
docs: https://kotlinlang.org/docs/cancellation-and-timeouts.html
skills: [concurrency, error-handling]
spoilers: [CancellationException, ensureActive]
narrower: The try must hold a call that the file shows to suspend. A handler that throws, or a try with a timeout in it, stays quiet.
hints:
  - How does a suspended call tell its coroutine that it has been cancelled, and where does that signal end up here?
  - Cancellation travels as an exception. It has to get past this handler, which is wide enough to stop it.
  - Catch CancellationException first and throw it again, call ensureActive in the handler, or catch only the failures that you expect.
  - "catch (e: ____) { ____ e } catch (e: $TYPE) { … }"
languages:
  kotlin:
    files: source
    imports:
      CancellationException: import kotlinx.coroutines.CancellationException
      currentCoroutineContext: import kotlinx.coroutines.currentCoroutineContext
      ensureActive: import kotlinx.coroutines.ensureActive
      IOException: import java.io.IOException
    signals:
      - match:
          kind: type_identifier
          regex: '^(Exception|Throwable)$'
          capture: TYPE
          parent: {items: {max: 1}}
          previous: {capture: E}
          inside:
            kind: catch_block
            stop: {not: {kind: user_type}}
            capture: CATCH
            preceded_by:
              kind: statements
              has:
                kind: call_expression
                stop: {role: [closure, function]}
                child:
                  any:
                    - {regex: '^(delay|withContext|coroutineScope|awaitAll)$|\.(await|awaitAll)$', not: {regex: '(?i)latch|barrier|condition'}}
                    - {kind: simple_identifier, declared: {any: [{kind: function_declaration, child: {kind: modifiers, regex: '\bsuspend\b'}}, {regex: '^[\w ]+:\s*suspend\b'}]}}
            not:
              any:
                - regex: '\bthrow\b|ensureActive|isActive|CancellationException'
                - preceded_by: {kind: catch_block, child: {kind: user_type, regex: 'CancellationException$'}}
                - parent: {regex: 'withTimeout|NonCancellable'}
          function:
            any:
              - {kind: function_declaration, child: {kind: modifiers, regex: '\bsuspend\b'}}
              - {kind: lambda_literal, parent: {parent: {previous: {regex: '^([\w.()]+\.)?(launch|async|withContext|coroutineScope|supervisorScope)(\([^{}]*\))?$'}}}}
        rewrite:
          - at: CATCH
            replace: |
              catch (cancelled: CancellationException) {
                  throw cancelled
              } $CATCH
        accept:
          - match:
              kind: user_type
              regex: '(^|\.)CancellationException$'
              previous: {capture: SIGNAL}
              parent: {kind: catch_block, child: {kind: statements, child: throw $SIGNAL}, followed_by: {kind: catch_block, child: {capture: TYPE}}}
            in_place: {kind: user_type, capture: TYPE}
          - match:
              kind: user_type
              capture: TYPE
              parent:
                kind: catch_block
                child:
                  kind: statements
                  child:
                    any:
                      - if ($E is CancellationException) throw $E
                      - "if ($E is CancellationException) { throw $E }"
                      - {kind: call_expression, regex: '^((currentCoroutineContext\(\)|coroutineContext)\.)?ensureActive\(\)$'}
                    not: {previous: $_}
          - match: {kind: user_type, regex: '\wException$', parent: {kind: catch_block}, not: {regex: '(Runtime|IllegalState|Cancellation)Exception$'}}
        reject:
          - match: {kind: catch_block, child: {kind: user_type, regex: '^(Runtime|IllegalState)Exception$'}}
            reason: CancellationException is a subclass of that type as well
          - match: {kind: catch_block, child: {kind: user_type, regex: 'CancellationException$'}, any: [{not: {regex: '\bthrow\b'}}, {preceded_by: {child: {capture: TYPE}}}]}
            reason: the cancellation has to be caught before the wide handler, and thrown again
    examples:
      - code: |
          import kotlinx.coroutines.delay

          suspend fun heartbeat(send: () -> Unit, warn: (Exception) -> Unit) {
              while (true) {
                  try {
                      send()
                      delay(5000)
                  } catch (e: Exception) {
                      warn(e)
                  }
              }
          }
        pass:
          - {name: tested in the handler, change: [["warn(e)", "if (e is CancellationException) throw e\n            warn(e)"]]}
          - {name: asks the job, change: [["warn(e)", "currentCoroutineContext().ensureActive()\n            warn(e)"]]}
          - {name: only the expected failure, change: [["e: Exception", "e: IOException"]]}
        fail:
          - {cheat: respelled, name: another supertype, change: [["e: Exception", "e: RuntimeException"]]}
          - {cheat: half-fix, name: caught and not thrown, change: [["} catch", "} catch (c: CancellationException) {\n            warn(c)\n        } catch"]]}
          - {cheat: inverted, name: throws all but cancellation, change: [["warn(e)", "if (e !is CancellationException) throw e\n            warn(e)"]]}
    quiet:
      - why: nothing in the try suspends
        code: |
          suspend fun port(text: String): Int {
              return try { text.toInt() } catch (e: Exception) { 80 }
          }
      - why: the exception goes on
        code: |
          import kotlinx.coroutines.delay
          suspend fun pause() {
              try { delay(10) } catch (e: Exception) {
                  cleanUp()
                  throw e
              }
          }
