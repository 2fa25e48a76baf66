tag: concurrency:busy-wait
title: Block instead of spinning
task: Make this wait cost nothing while there is nothing to do; today it asks again without a pause, and keeps a core fully busy.
constraint: The code waits for the same event, and is suspended until it comes.
minutes: 5
rank: 7
severity: bug
why: >
  A loop that only asks "yet?" takes all the processor time it can get, including the time that the work it is waiting
  for needs. A blocking wait hands the core back, and is woken as soon as the event happens.
docs: https://docs.python.org/3/library/threading.html#event-objects
skills: [concurrency, optimization]
spoilers: [Atomics.wait, "join(", default]
narrower: A loop that sleeps, yields or does any work stays quiet, as do compare-and-swap retries and tests.
hints:
  - How many times does this loop go round in one idle second?
  - The scheduler can put this code aside and wake it when the event happens, if it is told what the event is.
  - Use the blocking form of the operation.
  - ____ until the event
languages:
  go:
    files: source
    docs: https://go.dev/ref/spec#Select_statements
    hints:
      - A select blocks until one of its cases is ready, unless it has a default. For a flag, a channel that is closed or a WaitGroup does the same.
      - for { select { case ____ } }, or <-____
    signals:
      - match:
          kind: default_case
          regex: '^default:\s*(//.*\s*)*(continue\s*)?$'
          parent: {kind: select_statement, parent: {items: {max: 1}, parent: {kind: for_statement, items: {max: 1}}}}
        rewrite: [{replace: ""}]
        accept:
          - match: {kind: select_statement, not: {child: {kind: default_case}}}
          - match: {kind: default_case, child: {child: time.Sleep($_)}}
            deduct: 2
            reason: &polls polling wakes up for nothing, and notices the event late
        touches: [{match: {kind: continue_statement}, within: site, whole: true}]
        reject: &goSpins
          - match: {any: [runtime.Gosched(), time.Sleep(0)]}
            reason: &spins the loop still goes round as fast as it can
      - match:
          kind: for_statement
          fields: {body: {items: {max: 0}}}
          child: {kind: [unary_expression, binary_expression], regex: '^!?(\w+(\.\w+)*\.Load\(\)|atomic\.Load\w+\(&?[\w.]+\))( [=!<]=? \w+)?$|^!\w+$', capture: UNTIL}
        accept:
          - match: {pattern: <-$DONE, parent: {kind: expression_statement}, file: {has: {any: [close($DONE), $DONE <- $_]}}}
            touches: &flag [{match: {any: [{role: call, regex: '^[\w.]+\.Store\w*\('}, $_ = true, {kind: var_declaration, regex: 'atomic\.|bool|int32'}, $_ := false]}, whole: true}, {match: $UNTIL, whole: true}]
          - match: {pattern: $WG.Wait(), file: {has: {any: [$WG.Done(), $WG.Go($_), $WG.Broadcast(), $WG.Signal()]}}}
            touches: *flag
          - match: {kind: for_statement, child: $UNTIL, has: time.Sleep($_)}
            deduct: 2
            reason: *polls
        reject: *goSpins
    examples:
      - code: |
          package spool

          import "sync"

          func run(wg *sync.WaitGroup, jobs <-chan func(), quit <-chan struct{}) {
          	defer wg.Done()
          	for {
          		select {
          		case job := <-jobs:
          			job()
          		case <-quit:
          			return
          		default:
          		}
          	}
          }
        pass:
          - {name: with a pause, change: [["default:", "default:\n\t\t\ttime.Sleep(time.Millisecond)"]]}
        fail:
          - {cheat: respelled, name: yielding, change: [["default:", "default:\n\t\t\truntime.Gosched()"]]}
          - {cheat: dropped, name: it can no longer quit, change: [["\t\tcase <-quit:\n\t\t\treturn\n\t\tdefault:\n", ""]]}
          - {cheat: literal, name: a pause of nothing, change: [["default:", "default:\n\t\t\ttime.Sleep(0)"]]}
      - code: |
          package warm

          import "sync/atomic"

          func prepare(load, serve func()) {
          	var ready atomic.Bool
          	go func() {
          		load()
          		ready.Store(true)
          	}()
          	for !ready.Load() {
          	}
          	serve()
          }
        pass:
          - {name: a channel that closes, change: [["var ready atomic.Bool", "ready := make(chan struct{})"], ["ready.Store(true)", "close(ready)"], ["for !ready.Load() {\n\t}", "<-ready"]]}
    quiet:
      - {why: the loop works between looks, code: "package p\nfunc f() {\n\tfor {\n\t\tselect {\n\t\tcase <-quit:\n\t\t\treturn\n\t\tdefault:\n\t\t}\n\t\tstep()\n\t}\n}\n"}
      - {why: a retry that makes progress, code: "package p\nfunc f() {\n\tfor !n.CompareAndSwap(n.Load(), 1) {\n\t}\n}\n"}
  py:
    files: source
    hints:
      - An Event and a process have wait, a thread has join, and a future has result.
      - $SOURCE.____()
    signals:
      - match:
          kind: while_statement
          fields:
            condition: {any: [not $SOURCE.is_set(), $SOURCE.is_alive(), not $SOURCE.done(), not $SOURCE.ready(), $SOURCE.poll() is None], capture: UNTIL}
            body: {regex: '^(#.*\s*)*(pass|continue)\s*(#.*)?$'}
          not: {function: {regex: '^async'}}
        rewrite_if: {not: {regex: '\.done\(\)'}}
        rewrite:
          - {if: {regex: 'is_alive'}, replace: $SOURCE.join()}
          - {if: {not: {regex: 'is_alive'}}, replace: $SOURCE.wait()}
        accept:
          - match: {any: [$SOURCE.wait(), $SOURCE.join(), $SOURCE.result(), {role: call, regex: '^[\w.]*wait\(\[', has: $SOURCE}]}
          - match: {kind: while_statement, fields: {condition: $UNTIL}, has: {role: call, regex: '\b(sleep|wait|join)\(.+\)'}}
            deduct: 2
            reason: *polls
        touches: [{match: {any: [$UNTIL, {kind: [pass_statement, continue_statement]}]}, within: site, whole: true}]
        reject:
          - match: {any: [time.sleep(0), {kind: while_statement, regex: '^while (True|1):\s*if .*:\s*break$'}]}
            reason: *spins
    examples:
      - code: |
          import threading


          def serve_when_warm(warmed: threading.Event, server):
              while not warmed.is_set():
                  pass
              server.start()
        pass:
          - {name: with a pause, change: [[pass, "warmed.wait(0.5)"]]}
        fail:
          - {cheat: respelled, name: a loop with a break, change: [["while not warmed.is_set():\n        pass", "while True:\n        if warmed.is_set():\n            break"]]}
          - {cheat: literal, name: a pause of nothing, change: [[pass, "time.sleep(0)"]]}
          - {cheat: wrong-operand, name: waits on the server, change: [["while not warmed.is_set():\n        pass", "server.wait()"]]}
    quiet:
      - {why: the loop does work, code: "while not stop.is_set():\n    step()\n"}
      - {why: the condition does the work, code: "while reader.skip():\n    pass\n"}
  js:
    files: source
    docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Atomics/wait
    hints:
      - Atomics.wait sleeps while a cell holds a value, until Atomics.notify is called on it. For a delay, await a timer.
      - Atomics.____(cells, index, value), or await ____(ms)
    signals:
      - match:
          kind: while_statement
          fields:
            condition: {child: {any: ["Atomics.load($CELLS, $INDEX) === $VALUE", "Atomics.load($CELLS, $INDEX) == $VALUE"]}, capture: UNTIL}
            body: &empty {any: [{kind: statement_block, items: {max: 0}}, {kind: empty_statement}]}
        accept:
          - match: {kind: while_statement, fields: {condition: $UNTIL}, has: "Atomics.wait($CELLS, $INDEX, $VALUE, $$$_)"}
          - match: {any: ["Atomics.wait($CELLS, $INDEX, $VALUE, $$$_)", "await Atomics.waitAsync($CELLS, $INDEX, $VALUE).value"], not: {regex: ', .*, .*, 0\)$'}}
        touches: [{match: {role: call}, within: site, whole: true}]
        reject:
          - match: {any: [{kind: [do_statement, for_statement], has: "Atomics.load($$$_)", not: {regex: 'wait'}}, "Atomics.wait($_, $_, $_, 0)"]}
            reason: *spins
      - match:
          kind: while_statement
          fields: {condition: {regex: '^\((Date\.now\(\)|performance\.now\(\)|new Date\(\)(\.getTime\(\))?)( - \w+)? <=? [\w +]+\)$'}, body: *empty}
          function: {regex: '^async'}
          not: {inside: {role: function, fields: {name: {regex: '(?i)block|busy|spin|burn|cpu|heavy|simulat'}}}}
        accept:
          - match: {kind: await_expression, regex: '\b(setTimeout|sleep|delay|wait)\('}
        touches:
          - {match: {role: call}, within: site, whole: true}
          - {match: {kind: lexical_declaration, regex: 'now\(\)|new Date'}, whole: true}
    examples:
      - file: example.ts
        code: |
          import { parentPort } from "node:worker_threads";

          export function awaitStart(gate: Int32Array): void {
            while (Atomics.load(gate, 0) === 0) {}
            parentPort?.postMessage("started");
          }
        pass:
          - {name: asleep until notified, change: [["while (Atomics.load(gate, 0) === 0) {}", "Atomics.wait(gate, 0, 0);"]]}
          - {name: looking again after each wake, change: [["{}", "{\n    Atomics.wait(gate, 0, 0, 1000);\n  }"]]}
        fail:
          - {cheat: respelled, name: a do loop, change: [["while (Atomics.load(gate, 0) === 0) {}", "do {} while (Atomics.load(gate, 0) === 0);"]]}
          - {cheat: wrong-operand, name: waits on the other value, change: [["while (Atomics.load(gate, 0) === 0) {}", "Atomics.wait(gate, 0, 1);"]]}
          - {cheat: literal, name: a timeout of nothing, change: [["{}", "{\n    Atomics.wait(gate, 0, 0, 0);\n  }"]]}
      - code: |
          import { parentPort } from "node:worker_threads";

          export async function remind(ms) {
            const end = Date.now() + ms;
            while (Date.now() < end) {}
            parentPort.postMessage("due");
          }
        pass:
          - {name: a timer, change: [["const end = Date.now() + ms;\n  while (Date.now() < end) {}", "await new Promise((resolve) => setTimeout(resolve, ms));"]]}
    quiet:
      - {why: the loop does work, code: "while (Atomics.load(stop, 0) === 0) { step(); }\n"}
      - {why: the load is intended, code: "async function burnCpu(end) { while (Date.now() < end) {} }\n"}
