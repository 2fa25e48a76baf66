tag: kotlin:state-flow-update
title: Change shared state in one step
task: Make this change to $FLOW safe when two coroutines make one at once; today the later write can erase the earlier.
constraint: The new value is computed from the current one in a single atomic step, by the same formula.
minutes: 6
rank: 7
severity: bug
why: >
  Reading value and writing it are each thread-safe, but the pair is not: another writer can come between them, and its
  change is lost. update compares and sets, and runs the function again if the value has moved.
docs: https://kotlinlang.org/api/kotlinx.coroutines/kotlinx-coroutines-core/kotlinx.coroutines.flow/update.html
skills: [concurrency, state-reasoning]
spoilers: [update, compareAndSet]
narrower: Only a flow that the file declares, and a new value that is a copy, a sum, a difference or the negation of the old one. Writes under a lock stay quiet.
hints:
  - What if another thread writes $FLOW after this line has read it, but before it has written it?
  - Hand the flow a function from the old value to the new, so that it can try again when it loses the race.
  - MutableStateFlow has update, whose lambda gets the current value.
  - "$FLOW.____ { current -> ____ }"
languages:
  kotlin:
    files: source
    imports:
      update: import kotlinx.coroutines.flow.update
    signals:
      - match:
          pattern: $FLOW.value = $NEW
          where:
            FLOW: {kind: simple_identifier, type: '^MutableStateFlow\b'}
            NEW:
              any: ["$FLOW.value.copy($$$ARGS)", $FLOW.value + $STEP, $FLOW.value - $STEP, "!$FLOW.value"]
              has: {pattern: $FLOW.value, times: {max: 1}}
          not: &locked {inside: {any: [{kind: call_expression, regex: '^(synchronized\(|[\w.]+\.withLock\b)'}, {role: function, regex: '^@Synchronized'}]}}
        let: {OLD: {fresh: current}}
        rewrite_if: {not: {where: {NEW: {has: {any: [{kind: jump_expression}, {role: call, not: {regex: '^empty\w+\(\)$'}}]}}}}}
        rewrite:
          - {replace: "$FLOW.update { $OLD -> $NEW }"}
          - {each: {kind: navigation_expression, pattern: $FLOW.value}, within: NEW, replace: $OLD}
        accept:
          - match:
              all:
                - &update
                  any:
                    - "$FLOW.update { $P -> $BODY }"
                    - {pattern: "$FLOW.update { $BODY }", has: {kind: simple_identifier, regex: '^it$', capture: P}}
                - any:
                    - where: {NEW: {kind: call_expression}, BODY: "$P.copy($$$ARGS)"}
                    - where: {NEW: $_ + $STEP, BODY: $P + $STEP}
                    - where: {NEW: $_ - $STEP, BODY: $P - $STEP}
                    - where: {NEW: "!$_", BODY: "!$P"}
        touches: [{match: {capture: NEW}, within: site, whole: true}]
        reject: &stale
          - match: {all: [*update, {where: {BODY: {pattern: "$P.copy($$$_)", not: {any: ["$P.copy($$$ARGS)", {has: $FLOW.value}]}}}}]}
            reason: the copy changes something else than it did before
          - {match: {kind: call_expression, regex: '^\w+\.update\s*\{', has: $FLOW.value}, reason: "the lambda should work from the value that it is given, not read the flow again"}
          - {match: {any: [$FLOW.tryEmit($_), $FLOW.emit($_), $FLOW.value += $_]}, reason: this still reads and writes in two steps}
      - match:
          pattern: $FLOW.value += $STEP
          where: {FLOW: {kind: simple_identifier, type: '^MutableStateFlow\b'}}
          not: *locked
        let: {OLD: {fresh: current}}
        rewrite_if: {not: {any: [{has: {role: call}}, {file: {regex: 'Mutable(List|Set|Map)|mutable\w+Of'}}]}}
        rewrite: [{replace: "$FLOW.update { $OLD -> $OLD + $(STEP) }"}]
        accept:
          - match: {all: [*update, {where: {BODY: $P + $STEP}}]}
        reject: *stale
    examples:
      - code: |
          import kotlinx.coroutines.flow.MutableStateFlow

          data class Player(val track: String = "", val volume: Int = 5)

          class PlayerModel {
              private val state = MutableStateFlow(Player())

              fun setVolume(level: Int) {
                  state.value = state.value.copy(volume = level)
              }
          }
        pass:
          - {name: with the implicit parameter, change: [["state.value = state.value.copy(volume = level)", "state.update { it.copy(volume = level) }"]]}
        fail:
          - {cheat: respelled, name: emitted, change: [["state.value = state.value.copy(volume = level)", "state.tryEmit(state.value.copy(volume = level))"]]}
          - {cheat: half-fix, name: ignores the value it is given, change: [["state.value = state.value.copy(volume = level)", "state.update { state.value.copy(volume = level) }"]]}
          - {cheat: wrong-operand, name: another volume, change: [["state.value = state.value.copy(volume = level)", "state.update { it.copy(volume = level + 1) }"]]}
      - code: |
          import kotlinx.coroutines.flow.MutableStateFlow

          class Downloads {
              private val received = MutableStateFlow(0)

              fun onChunk(bytes: Int) {
                  received.value += bytes
              }
          }
    quiet:
      - why: the new value doesn't depend on the old
        code: |
          val query = MutableStateFlow("")
          fun search(text: String) { query.value = text }
      - why: not a flow
        code: |
          val count = mutableStateOf(0)
          fun tap() { count.value = count.value + 1 }
