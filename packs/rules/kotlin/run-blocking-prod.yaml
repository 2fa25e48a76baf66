tag: kotlin:run-blocking-prod
title: Suspend all the way up
task: Let the thread go while this work waits; today it is held for the whole time, and cancelling the caller doesn't reach the work.
constraint: The same work runs as part of the calling coroutine, and no thread is parked for it.
minutes: 7
rank: 8
severity: bug
why: >
  runBlocking parks its thread until the block is done, and starts a job with no parent. On a UI thread that is a
  freeze, and in a small pool it can be a deadlock, as the parked threads are the ones that the work needs. It belongs
  at the edge of a program, where there is no coroutine yet.
docs: https://kotlinlang.org/api/kotlinx.coroutines/kotlinx-coroutines-core/kotlinx.coroutines/run-blocking.html
skills: [concurrency, interface-design]
spoilers: [coroutineScope, withContext]
narrower: >
  Only inside code that can already suspend, or as the whole body of a function that returns a value or belongs to a
  service, repository, controller or view model. In main, in overrides, in callbacks and in functions named as blocking, it may be the bridge that it is meant for.
hints:
  - What is the calling thread doing while the code in this block waits for an answer?
  - A function that can suspend needs no bridge to call another. Make the wait a part of the caller's own coroutine.
  - In a suspend function, call the code directly, or use coroutineScope for children and withContext for another dispatcher.
  - "____ fun load() = ____ { … }"
languages:
  kotlin:
    files: source
    imports:
      coroutineScope: import kotlinx.coroutines.coroutineScope
      withContext: import kotlinx.coroutines.withContext
    signals:
      - match:
          kind: simple_identifier
          regex: '^runBlocking$'
          all:
            - inside: {kind: call_expression, stop: {role: block}, child: {kind: call_suffix, child: {kind: annotated_lambda, child: {kind: lambda_literal, child: {kind: statements, capture: WORK}}}}, capture: CALL}
            - parent: {kind: call_expression}
          any:
            - function: &suspends
                any:
                  - {kind: function_declaration, child: {kind: modifiers, regex: '\bsuspend\b'}}
                  - {kind: lambda_literal, parent: {parent: {previous: {regex: '^([\w.]+\.)?(launch|async|withContext|coroutineScope|supervisorScope)(\([^{}]*\))?$'}}}}
            - function:
                kind: function_declaration
                child: {kind: function_body, regex: '^(=|\{\s*(return)?)\s*runBlocking\b', not: {child: {kind: statements, items: {min: 2}}}}
                any:
                  - parent: {parent: {child: {kind: type_identifier, regex: '(Service|Repository|Controller|ViewModel|UseCase)(Impl)?$'}}}
                  - child: {kind: [user_type, nullable_type], next: {kind: function_body}, not: {regex: '^Unit$'}}
                    not: {child: {kind: function_value_parameters, regex: '\bsuspend\b'}}
                not: {child: {any: [{kind: modifiers, regex: 'override|private|@'}, {kind: simple_identifier, regex: '^main$|[bB]locking|Sync$'}]}}
        rewrite_if: {function: *suspends, not: {where: {CALL: {regex: '@runBlocking'}}}}
        rewrite:
          - {if: {next: {regex: '^\('}}, replace: withContext}
          - {if: {not: {next: {regex: '^\('}}}, replace: coroutineScope}
        accept:
          - match: {kind: simple_identifier, regex: '^(coroutineScope|withContext)$', parent: {kind: call_expression}, function: *suspends}
          - match: {kind: call_expression, regex: '^withContext\(', function: *suspends}
            touches: [{match: {capture: CALL}, becomes: {kind: call_expression, regex: '^withContext\(', has: {capture: WORK}}}]
          - match: &bare {capture: WORK, not: {kind: [statements, function_body]}, function: *suspends}
            touches: [{match: {capture: CALL}, whole: true, becomes: *bare}]
          - match: {kind: statements, capture: WORK, function: *suspends}
            touches: [{match: {capture: CALL, parent: {kind: [statements, function_body]}}}]
        reject:
          - match: {kind: navigation_expression, regex: '^(GlobalScope|CoroutineScope\(.*\))\.(launch|async)$'}
            reason: the work no longer blocks, but now nobody waits for it or can cancel it
          - match: {kind: simple_identifier, regex: '^(coroutineScope|withContext)$', parent: {kind: call_expression}, function: {kind: function_declaration, not: *suspends}}
            reason: only a suspend function can call this
    examples:
      - code: |
          import kotlinx.coroutines.runBlocking

          class Quotes(private val fetch: suspend (String) -> Int) {
              suspend fun total(symbol: String, shares: Int): Int {
                  val price = runBlocking { fetch(symbol) }
                  return price * shares
              }
          }
        pass:
          - {name: called directly, change: [["runBlocking { fetch(symbol) }", "fetch(symbol)"]]}
          - {name: on another dispatcher, change: [["runBlocking {", "withContext(kotlinx.coroutines.Dispatchers.IO) {"]]}
        fail:
          - {cheat: respelled, name: blocks on another dispatcher, change: [["runBlocking {", "runBlocking(Dispatchers.IO) {"]]}
          - {cheat: half-fix, name: detached instead, change: [["runBlocking { fetch(symbol) }", "GlobalScope.async { fetch(symbol) }.await()"]]}
          - {cheat: wrong-operand, name: another symbol, change: [["runBlocking { fetch(symbol) }", 'coroutineScope { fetch("ACME") }']]}
      - code: |
          import kotlinx.coroutines.runBlocking

          class InvoiceService(private val render: suspend (Long) -> String) {
              fun preview(id: Long): String = runBlocking { render(id) }
          }
        pass:
          - {name: the method suspends, change: [["fun preview", "suspend fun preview"], ["runBlocking { render(id) }", "render(id)"]]}
        fail:
          - {cheat: half-fix, name: the method can't suspend, change: [["runBlocking {", "coroutineScope {"]]}
    quiet:
      - why: main is where blocking code meets coroutines
        code: |
          fun main() = runBlocking { serve() }
      - why: the callback can't suspend
        code: |
          suspend fun connect(client: Client) {
              client.onToken { runBlocking { refresh() } }
          }
