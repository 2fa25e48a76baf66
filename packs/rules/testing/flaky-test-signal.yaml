tag: testing:flaky-test-signal
title: Wait for the event, not for the clock
task: Make this check run when the background work is done; today it runs after a guessed delay, which is wasted on a fast machine and too short on a busy one.
constraint: The test waits on the work or on its result, and still checks the same thing.
minutes: 10
rank: 8
severity: bug
why: >
  A fixed pause is a bet on the scheduler. It loses now and then on a loaded build machine, people learn to run failures
  again instead of reading them, and each lengthened pause slows every run that would have passed.
docs: https://docs.pytest.org/en/stable/explanation/flaky.html
skills: [testing-strategy, concurrency]
spoilers: [join, waitFor, Eventually, WaitGroup]
narrower: >
  Only a pause between starting work and checking its result counts. One that shows that nothing happens, one inside a
  polling loop and one under a fake clock stay quiet.
hints:
  - What is this pause waiting for, and what happens on the day when that takes a little longer?
  - Let the work say when it has finished, or keep looking at the result until a generous deadline.
  - Wait on the task itself, or poll the condition.
  - start the work; ____; check the result
languages:
  go:
    files: tests
    docs: https://go.dev/blog/synctest
    hints:
      - Close a channel when the goroutine ends and receive from it, use a sync.WaitGroup, or poll with require.Eventually.
      - |
        done := make(chan struct{})
        go func() { defer ____; … }()
        ____
    signals:
      - match:
          pattern: time.Sleep($$$_)
          previous: {kind: go_statement, capture: START, not: {has: {kind: for_statement}}}
          next:
            capture: CHECK
            any: [{kind: if_statement, has: {regex: '^t\.(Error|Fatal)f?$'}}, {kind: expression_statement, regex: '^(assert|require)\.'}]
            has: {kind: [call_expression, selector_expression, identifier], capture: SUBJECT, not: {any: [{regex: '^(t|assert|require|got|want|err)\b'}, {field: function}]}}
            not: {regex: '^\w+\.(False|Empty|Zero|Never|Eventually)|^[^{]*(!=|>) 0 \{|\(t, 0,|(?i)should not|shouldn.t|\bstill\b'}
          not: {any: [{imports: 'synctest'}, {inside: {role: loop, stop: {role: closure}}}]}
        accept:
          - match:
              pattern: <-$DONE
              earlier: {kind: go_statement, has: {any: [defer close($DONE), {pattern: close($DONE), previous: $_}, {pattern: $DONE <- $_, previous: $_}, {kind: send_statement, fields: {channel: $DONE, value: {role: call}}}]}}
              later: $SUBJECT
          - match:
              pattern: $WG.Wait()
              earlier: {any: [$WG.Go($_), {kind: go_statement, has: $WG.Done(), preceded_by: $WG.Add(1)}]}
              later: $SUBJECT
          - match: {role: call, regex: '^\w+\.Eventually', has: $SUBJECT}
            touches: [{match: $CHECK, whole: true}]
          - match: {role: loop, has: time.Sleep($_), all: [{has: $SUBJECT}, {regex: 'time\.(Now|Since|After)|<'}]}
        touches:
          - {match: {kind: go_statement, capture: START}}
          - {match: {role: call, regex: '^func\(', parent: {kind: go_statement, capture: START}}}
          - {match: {parent: {kind: argument_list}}, within: site, whole: true}
        reject:
          - match: {any: [{pattern: "<-time.After($_)", parent: {kind: expression_statement}}, runtime.Gosched()]}
            reason: &guess this is still a guess at how long the work takes
          - match: {kind: go_statement, has: {pattern: close($_), parent: {kind: expression_statement}, next: $_, not: {previous: $_}}}
            reason: the goroutine reports that it is done before it has done the work
    examples:
      - file: index_test.go
        code: |
          package index

          import (
          	"sync/atomic"
          	"testing"
          	"time"
          )

          func rebuild(pages *atomic.Int32) { pages.Store(3) }

          func TestRebuild(t *testing.T) {
          	var pages atomic.Int32
          	go rebuild(&pages)
          	time.Sleep(50 * time.Millisecond)
          	if pages.Load() != 3 {
          		t.Fatal("some are left over")
          	}
          }
        pass:
          - name: a channel that closes
            change: [["go rebuild(&pages)\n\ttime.Sleep(50 * time.Millisecond)", "done := make(chan struct{})\n\tgo func() {\n\t\tdefer close(done)\n\t\trebuild(&pages)\n\t}()\n\t<-done"]]
          - name: a wait group
            change: [["go rebuild(&pages)\n\ttime.Sleep(50 * time.Millisecond)", "var wg sync.WaitGroup\n\twg.Add(1)\n\tgo func() {\n\t\tdefer wg.Done()\n\t\trebuild(&pages)\n\t}()\n\twg.Wait()"]]
          - name: polling
            change: [["time.Sleep(50 * time.Millisecond)", "for end := time.Now().Add(time.Second); pages.Load() != 3 && time.Now().Before(end); {\n\t\ttime.Sleep(time.Millisecond)\n\t}"]]
        fail:
          - {cheat: respelled, name: a timer, change: [["time.Sleep(", "<-time.After("]]}
          - {cheat: literal, name: a longer pause, change: [["50 *", "500 *"]]}
          - {cheat: half-fix, name: closed too early, change: [["go rebuild(&pages)\n\ttime.Sleep(50 * time.Millisecond)", "done := make(chan struct{})\n\tgo func() {\n\t\tclose(done)\n\t\trebuild(&pages)\n\t}()\n\t<-done"]]}
    quiet:
      - {why: it shows that nothing happens, file: a_test.go, code: "package p\nfunc TestIdle(t *testing.T) {\n\tgo w.Run()\n\ttime.Sleep(tick)\n\tassert.Empty(t, w.Sent())\n}\n"}
      - {why: time itself is under test, file: a_test.go, code: "package p\nfunc TestTTL(t *testing.T) {\n\tc.Put(k)\n\ttime.Sleep(ttl)\n\tassert.True(t, c.Expired(k))\n}\n"}
  py:
    files: tests
    hints:
      - A thread has join, a future has result and an Event has wait. Give each a timeout, so that a hang fails the test.
      - $WORKER.____(timeout=____)
    signals:
      - match:
          any: [time.sleep($_), sleep($_)]
          previous: {any: [$WORKER.start(), $WORKER = $_.submit($$$_), $WORKER.submit($$$_)]}
          next:
            any: [{kind: assert_statement}, {kind: expression_statement, regex: '^self\.assert'}]
            has: {kind: [identifier, attribute], capture: SUBJECT, not: {regex: '^(self(\.assert\w*)?|assert\w*|len)$'}}
            not: {regex: '^assert not |assert(False|Not)|== (0|\[\])|is None|alive|running'}
          not: {inside: {role: loop}}
        accept:
          - match: {any: [$WORKER.join($$$_), $WORKER.result($$$_), $WORKER.shutdown($$$_), $_.wait($$$_)], later: $SUBJECT, not: {regex: '\((timeout=)?0\)|wait=False|Event\(\)'}}
          - match: {kind: while_statement, has: $SUBJECT, regex: '(?s)time\.(monotonic|time)\(.*sleep\('}
          - match: {role: call, regex: '^\w*(wait|eventually|poll)\w*\(', has: {role: closure, has: $SUBJECT}}
        reject:
          - match: {any: [{role: call, regex: 'Event\(\)\.wait\('}, {role: call, regex: '\.join\((timeout=)?0\)$'}]}
            reason: *guess
    examples:
      - file: test_export.py
        code: |
          import threading
          import time

          import pytest

          from ledger import export


          def test_export_writes_every_row():
              rows = []
              worker = threading.Thread(target=export, args=(rows,))
              worker.start()
              time.sleep(0.2)
              assert len(rows) == 12
        pass:
          - {name: joined, change: [["time.sleep(0.2)", "worker.join(timeout=5)"]]}
          - {name: polled, change: [["time.sleep(0.2)", "end = time.monotonic() + 5\n    while len(rows) < 12 and time.monotonic() < end:\n        time.sleep(0.01)"]]}
        fail:
          - {cheat: respelled, name: an event that nobody sets, change: [["time.sleep(0.2)", "threading.Event().wait(0.2)"]]}
          - {cheat: literal, name: a longer pause, change: [["0.2", "2"]]}
          - {cheat: half-fix, name: joined after the check, change: [["    time.sleep(0.2)\n", ""], ["== 12", "== 12\n    worker.join(0)"]]}
    quiet:
      - {why: it shows that nothing happens, file: test_a.py, code: "def test_idle():\n    w.start()\n    time.sleep(1)\n    assert not sent\n"}
      - {why: time itself is under test, file: test_a.py, code: "def test_ttl():\n    c.put(k)\n    time.sleep(1)\n    assert c.expired(k)\n"}
  js:
    files: tests
    docs: https://vitest.dev/api/vi.html#vi-waitfor
    hints:
      - Await the promise or the event if there is one. Otherwise vi.waitFor, expect.poll and Testing Library's waitFor try a check until it holds.
      - await ____(() => expect($SUBJECT)…);
    signals:
      - match:
          kind: await_expression
          regex: '^await (new Promise(<void>)?\(\s*\(?\w+\)? => setTimeout\(\w+, [1-9][\d_][\d_ *]*\)\s*\)|(sleep|delay|wait|setTimeout)\([1-9][\d_]+\))$'
          previous: {kind: expression_statement, child: {kind: [call_expression, unary_expression], capture: START}, not: {regex: '^(expect|assert)'}}
          next: {kind: expression_statement, capture: CHECK, has: {any: [expect($SUBJECT), "assert.$_($SUBJECT, $$$_)"]}, not: {regex: '\.not\.|Undefined|Null|Falsy|\((0|false|\[\]|null|undefined)\)'}}
          not: {any: [{inside: {role: loop}}, {function: {parent: {regex: '(?i)^\([^\n]*(expir|ttl|debounc|throttl|timeout|interval|delay)'}}}]}
        accept:
          - match: {kind: await_expression, regex: '^await [\w.]*(waitFor|waitUntil|poll)\(', has: $SUBJECT, any: [{has: $CHECK}, {followed_by: $CHECK}, {regex: '\.to\w+\('}]}
            touches: [{match: $CHECK, whole: true}]
          - match: {pattern: await $START, followed_by: $CHECK}
            touches: [{match: $START, whole: true}]
          - match: {kind: await_expression, regex: '^await ((events\.)?once\(|new Promise[^;]*\.(once|on)\()', followed_by: $CHECK}
        touches:
          - {match: {inside: {kind: await_expression}}, within: site, whole: true}
        reject:
          - match: {kind: await_expression, regex: 'setTimeout\(|setImmediate|nextTick|Promise\.resolve\(\)'}
            reason: *guess
          - match: {role: call, regex: '^[\w.]*waitFor\(', parent: {kind: expression_statement}}
            reason: nothing awaits this, so the test ends before the check has passed
    examples:
      - file: outbox.test.ts
        code: |
          import { expect, it, vi } from "vitest";
          import { Outbox } from "./outbox";

          it("sends what was queued", async () => {
            const outbox = new Outbox();
            outbox.enqueue("hello");
            await new Promise((resolve) => setTimeout(resolve, 100));
            expect(outbox.sent).toEqual(["hello"]);
          });
        pass:
          - {name: tried until it holds, change: [["await new Promise((resolve) => setTimeout(resolve, 100));\n  expect(outbox.sent).toEqual([\"hello\"]);", 'await vi.waitFor(() => expect(outbox.sent).toEqual(["hello"]));']]}
          - {name: the work is awaited, change: [["  await new Promise((resolve) => setTimeout(resolve, 100));\n", ""], [outbox.enqueue, await outbox.enqueue]]}
        fail:
          - {cheat: respelled, name: the delay as a product, change: [["resolve, 100", "resolve, 10 * 10"]]}
          - {cheat: half-fix, name: not awaited, change: [["await new Promise((resolve) => setTimeout(resolve, 100));\n  expect(outbox.sent).toEqual([\"hello\"]);", 'vi.waitFor(() => expect(outbox.sent).toEqual(["hello"]));']]}
          - {cheat: dropped, name: no waiting at all, change: [["  await new Promise((resolve) => setTimeout(resolve, 100));\n", ""]]}
    quiet:
      - {why: it shows that nothing happens, file: a.test.js, code: "it('idles', async () => { q.pause(); await sleep(50); expect(send).not.toHaveBeenCalled(); });\n"}
      - {why: a turn of the event loop is no guess, file: a.test.js, code: "it('runs', async () => { q.add(); await sleep(0); expect(q.done).toBe(1); });\n"}
