tag: kotlin:global-scope
title: Give a coroutine an owner
task: Tie this coroutine to something whose life ends; today nobody can cancel it, and it outlives whatever started it.
constraint: The same work starts in a scope that the caller or the class owns, not in one made up on the spot.
minutes: 8
rank: 9
severity: bug
why: >
  A coroutine in GlobalScope has no parent. Closing the screen or finishing the request doesn't stop it, it keeps all
  that it captured alive, and its failure never reaches the code that started it. A parent scope cancels its children,
  waits for them and hears of their errors.
docs: https://kotlinlang.org/docs/coroutines-basics.html
skills: [concurrency, failure-modes]
spoilers: [coroutineScope, CoroutineScope, viewModelScope]
narrower: Work that a plain main, a singleton or an Application class starts may be meant to last as long as the process, and stays quiet, as does code that opts in to the delicate API.
hints:
  - When the object or the request that started this work is gone, what stops the work?
  - Coroutines form a tree. Start this one as the child of something that is cancelled at the right moment.
  - Take a CoroutineScope as a parameter or property, use viewModelScope or lifecycleScope, or suspend and use coroutineScope.
  - "class Owner(private val scope: ____) { … ____.$BUILDER { … } }"
languages:
  kotlin:
    files: source
    imports:
      CoroutineScope: import kotlinx.coroutines.CoroutineScope
      coroutineScope: import kotlinx.coroutines.coroutineScope
      supervisorScope: import kotlinx.coroutines.supervisorScope
      Dispatchers: import kotlinx.coroutines.Dispatchers
      withContext: import kotlinx.coroutines.withContext
      SupervisorJob: import kotlinx.coroutines.SupervisorJob
      viewModelScope: import androidx.lifecycle.viewModelScope
      lifecycleScope: import androidx.lifecycle.lifecycleScope
    signals:
      - match:
          pattern: GlobalScope.$BUILDER
          where: {BUILDER: {regex: '^(launch|async)$'}}
          not:
            inside:
              any:
                - {kind: function_declaration, child: {kind: simple_identifier, regex: '^main$'}, not: {regex: '^fun main\(.*\brunBlocking\b'}}
                - {kind: class_declaration, child: {kind: delegation_specifier, regex: 'Application\('}}
                - {kind: object_declaration}
                - {child: {kind: [modifiers, annotation, file_annotation], regex: DelicateCoroutinesApi}}
                - {previous: {kind: annotation, regex: DelicateCoroutinesApi}}
        accept:
          - match:
              pattern: $SCOPE.$BUILDER
              where:
                SCOPE:
                  any:
                    - regex: '^(viewModelScope|(\w+\.)?lifecycleScope)$'
                    - {type: 'Scope$', declared: {not: {parent: {kind: statements}}}}
            in_place: {any: [$SCOPE.$BUILDER, {pattern: $SCOPE.$BUILDER($CONTEXT), where: {CONTEXT: &dispatcher {regex: '(?i)dispatcher'}}}]}
          - match:
              kind: simple_identifier
              capture: BUILDER
              parent: {kind: call_expression}
              inside:
                any:
                  - kind: call_expression
                    child: {regex: '^(coroutineScope|supervisorScope|withContext\(.*\))$'}
                    inside: {kind: function_declaration, child: {kind: modifiers, regex: '\bsuspend\b'}}
                  - {kind: call_expression, child: {kind: call_suffix, has: {capture: BUILDER, kind: simple_identifier}}, regex: '^\w+\.(launch|async)\b'}
                  - {kind: function_declaration, regex: '^[\w ]*fun (CoroutineScope\.|main\(.*\brunBlocking\b)'}
            touches:
              # Its siblings move into the same block, whose last value is the result.
              - match: GlobalScope.$SIBLING
                becomes: {any: [GlobalScope.$SIBLING, {kind: simple_identifier, capture: SIBLING, parent: {kind: call_expression}}]}
              - match: {pattern: return $RESULT, not: {next: $_}, parent: {parent: {kind: function_body}}}
                becomes:
                  any:
                    - return $RESULT
                    - any: [{capture: RESULT}, {kind: jump_expression, regex: '^return@', child: $RESULT}]
                      parent: {kind: statements, parent: {kind: lambda_literal, parent: {parent: {parent: {parent: {kind: [function_body, jump_expression]}}}}}}
                      not: {next: $_}
          - match:
              kind: simple_identifier
              regex: '^(withContext|coroutineScope)$'
              where: {BUILDER: {regex: '^launch$'}}
              inside: {kind: function_declaration, child: {kind: modifiers, regex: '\bsuspend\b'}}
            in_place: {any: [{kind: simple_identifier, regex: '^(withContext|coroutineScope)$'}, {pattern: withContext($CONTEXT), where: {CONTEXT: *dispatcher}}]}
          # No coroutine at all: the caller's own does the work.
          - match: {kind: modifiers, regex: '\bsuspend\b', where: {BUILDER: {regex: '^launch$'}}, parent: {not: {has: {kind: simple_identifier, regex: '^(launch|async)$'}}}}
            touches: [{match: "GlobalScope.launch { $$$WORK }"}]
        touches:
          - {match: {kind: class_declaration, has: GlobalScope.$BUILDER}, within: file}
        reject:
          - match: {kind: [annotation, file_annotation], regex: DelicateCoroutinesApi}
            reason: opting in silences the warning, and the coroutine still has no owner
          - match: {kind: navigation_expression, regex: '^(CoroutineScope|MainScope)\(.*\)\.(launch|async)$'}
            reason: a scope that is made here and then forgotten can't be cancelled either
          - match: {kind: [property_declaration, class_parameter, parameter], regex: '=\s*GlobalScope$'}
            reason: this is GlobalScope under another name
          - match: {pattern: $LOCAL.$BUILDER, where: {LOCAL: {declared: {parent: {kind: statements}, regex: '= (CoroutineScope|MainScope)\('}}}}
            reason: a scope in a local variable is forgotten when the function returns
          - match: {kind: value_argument, regex: '^(NonCancellable|(Supervisor)?Job\(\))', parent: {parent: {previous: {regex: '\b(launch|async)$'}}}}
            reason: a job of its own cuts the coroutine off from the scope that starts it
          - match: {kind: call_expression, regex: '^runBlocking\b'}
            reason: the caller's thread now stands still until the work is done
    examples:
      - code: |
          import kotlinx.coroutines.GlobalScope
          import kotlinx.coroutines.launch

          class DraftSaver(private val upload: suspend (String) -> Unit) {
              fun onEdit(draft: String) {
                  GlobalScope.launch {
                      upload(draft.trim())
                  }
              }
          }
        pass:
          - {name: the owner hands in a scope, change: [["DraftSaver(", "DraftSaver(private val scope: CoroutineScope, "], [GlobalScope.launch, scope.launch]]}
          - {name: the caller hands in a scope, change: [["onEdit(", "onEdit(scope: CoroutineScope, "], [GlobalScope.launch, scope.launch]]}
          - {name: with a dispatcher, change: [["onEdit(", "onEdit(scope: CoroutineScope, "], [GlobalScope.launch, scope.launch(Dispatchers.IO)]]}
          - {name: the function suspends, change: [["fun onEdit", "suspend fun onEdit"], ["GlobalScope.launch {\n            upload(draft.trim())\n        }", "upload(draft.trim())"]]}
          - name: a child of the calling coroutine
            change: [["fun onEdit", "suspend fun onEdit"], ["GlobalScope.launch {", "coroutineScope {\n        launch {"], ["trim())", "trim())\n        }"]]
          - name: a scope that the class closes
            change:
              - ["    fun onEdit", "    private val scope = CoroutineScope(SupervisorJob())\n\n    fun close() = scope.cancel()\n\n    fun onEdit"]
              - [GlobalScope.launch, scope.launch]
              - ["coroutines.GlobalScope", "coroutines.cancel"]
        fail:
          - {cheat: respelled, name: opted in, change: [["    fun onEdit", "    @OptIn(DelicateCoroutinesApi::class)\n    fun onEdit"]]}
          - {cheat: respelled, name: a throwaway scope, change: [[GlobalScope.launch, "CoroutineScope(SupervisorJob()).launch"]]}
          - {cheat: respelled, name: an alias, change: [["    fun onEdit", "    private val scope: CoroutineScope = GlobalScope\n    fun onEdit"], [GlobalScope.launch, scope.launch]]}
          - {cheat: half-fix, name: blocks instead, change: [[GlobalScope.launch, runBlocking]]}
          - {cheat: dropped, name: the upload is lost, change: [["onEdit(", "onEdit(scope: CoroutineScope, "], [GlobalScope.launch, scope.launch], ["upload(draft.trim())", "draft.trim()"]]}
      - code: |
          import kotlinx.coroutines.*

          suspend fun total(net: suspend () -> Int, tax: suspend () -> Int): Int {
              val goods = GlobalScope.async { net() }
              val duty = GlobalScope.async { tax() }
              return goods.await() + duty.await()
          }
        lines: [4, 5]
        pass:
          - name: both are children of the call
            change: [["Int {", "Int = coroutineScope {"], ["goods = GlobalScope.", "goods = "], ["duty = GlobalScope.", "duty = "], ["return ", ""]]
        fail:
          - cheat: dropped
            name: one result is lost
            change: [["Int {", "Int = coroutineScope {"], ["goods = GlobalScope.", "goods = "], ["duty = GlobalScope.", "duty = "], ["return goods.await() + ", ""]]
      - code: |
          import kotlinx.coroutines.*

          class Thumbnails(private val render: (String) -> Unit) {
              fun refresh(album: String) {
                  GlobalScope.launch(Dispatchers.IO) {
                      render(album)
                  }
              }
          }
        pass:
          - {name: the caller's coroutine does the work, change: [["fun refresh", "suspend fun refresh"], [GlobalScope.launch, withContext]]}
    quiet:
      - why: the scope has an owner
        code: |
          fun refresh(scope: CoroutineScope) = scope.launch { load() }
      - why: it lasts as long as the process
        code: |
          fun main() {
              GlobalScope.launch { reportMetrics() }
              serve()
          }
