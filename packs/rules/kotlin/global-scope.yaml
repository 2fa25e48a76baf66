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
