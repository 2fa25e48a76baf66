tag: reliability:retry-without-backoff
title: Give a failing service time between attempts
task: Make these attempts give the other side time to recover; today they follow each other at once, and are all spent within the same bad moment.
constraint: A failed attempt is followed by a pause that grows from one attempt to the next, and a success is not delayed.
minutes: 8
rank: 8
severity: bug
why: >
  A restart or an overload lasts seconds, and a refused connection fails in a millisecond, so immediate retries all meet
  the same fault and multiply the load that caused it. A pause that doubles retries a hiccup soon and a real outage rarely.
docs: https://aws.amazon.com/builders-library/timeouts-retries-and-backoff-with-jitter/
skills: [failure-modes, feedback-loops]
spoilers: [backoff, sleep, Sleep]
narrower: Only counted loops round something that looks like a network call are looked at. Any kind of wait keeps it quiet, even a fixed one, and so does a loop that changes server or credentials between attempts.
hints:
  - If the service needs two seconds to restart, how many of these attempts are left when it is back?
  - Spread the attempts out in time, and the more of them have failed, the further.
  - Use exponential backoff, sleeping after a failure for a base time that doubles with each attempt.
  - 'on failure: sleep(base * ____)'
languages:
  go:
    files: source
    hints:
      - Call time.Sleep after a failure, or select on time.After and the context. Shifting a duration left by $N doubles it each round.
      - time.____(100 * time.Millisecond << ____)
    signals:
      - match:
          kind: for
          parent:
            kind: for_statement
            capture: LOOP
            all:
              - &go_counted {regex: '^for (?P<N>\w+) := (range [\w.]+ \{|[01]; )'}
              - &retrying {regex: '^[^\n]*((?i:retr(y|ies)|attempt|tries|\btry\b)|(<=? |range |range\()([2-9]|10)\b)'}
            fields:
              body:
                all:
                  - &remote {regex: '(?i)\b(https?|requests|httpx|axios|\w*client|session)\.\w+\(|(dial\w*|connect|fetch\w*|request|urlopen|ping\w*|download\w*|upload\w*|\bsend\w*)\('}
                child:
                  kind: if_statement
                  any:
                    - fields: {condition: {regex: '^\w*[eE]rr == nil'}, consequence: {child: {kind: [return_statement, break_statement]}}}
                    - {fields: {condition: {regex: '^\w*[eE]rr != nil'}, consequence: {child: {kind: continue_statement}}}, followed_by: {kind: [return_statement, break_statement]}}
                not: &spaced {regex: '(?i)sleep|[^a]wait|delay|back_?off|pause|time\.After|timer|tick|setTimeout|<-|limiter|refresh|login|prox(y|ies)|mirror|redirect|\bport\b|input\(|\w\[(i|n|attempt)\b'}
            not: &go_list {regex: '^for \w+ := range [\w.]*[^e]s \{'}
        report: LOOP
        accept:
          - match:
              kind: for_statement
              has:
                any: [time.Sleep($PAUSE), time.After($PAUSE), time.NewTimer($PAUSE), {pattern: "$WAIT($_, $PAUSE)", where: {WAIT: {regex: '(?i)sleep|wait'}}}]
                where:
                  PAUSE: &growing
                    any:
                      - &counts {regex: '[*(]|<<', has: &counter {kind: identifier, regex: '^(?P<N>\w+)$'}}
                      - {regex: '(?i)next_?(backoff|delay)|backoff\w*\.\w+\('}
                      - any: [{kind: identifier, capture: STEP}, {has: {kind: identifier, capture: STEP}}]
                        inside: {role: loop, has: {regex: '^(?P<STEP>\w+)\s*(\*=|<<=|\+=|:?=)', any: [{regex: '^\w+\s*(\*=|<<=|\+=)|=.*(\* ?[12]|2 ?\*)'}, *counts], not: {any: [{regex: ';.*;|\brange\b'}, {field: [initializer, init]}]}}}
                        not: *counter
                not: &go_on_success {any: [{inside: {kind: block, field: consequence, previous: {regex: 'rr == nil'}}}, {followed_by: {has: {kind: if_statement, regex: '^if [^{]*rr [=!]= nil'}}}, {followed_by: {kind: if_statement, regex: '^if [^{]*rr [=!]= nil'}}]}
        reject:
          - match: {pattern: time.Sleep($PAUSE), where: {PAUSE: {not: *growing}}}
            reason: &fixed the pause is the same every time, so a long outage is hit as hard as a short one
          - match: {pattern: time.Sleep($_), any: [*go_on_success, &outside {not: {inside: {role: loop}}}]}
            reason: &misplaced the pause doesn't come between a failure and the next attempt
    examples:
      - code: |
          package rates

          import "net/http"

          func latest(client *http.Client, url string) (resp *http.Response, err error) {
          	for attempt := 0; attempt < 5; attempt++ {
          		resp, err = client.Get(url)
          		if err == nil {
          			break
          		}
          	}
          	return resp, err
          }
        pass:
          - {name: shifted, change: [["break\n\t\t}", "break\n\t\t}\n\t\ttime.Sleep(100 * time.Millisecond << attempt)"]]}
          - {name: a doubling variable, change: [["\tfor", "\tpause := time.Second\n\tfor"], ["break\n\t\t}", "break\n\t\t}\n\t\ttime.Sleep(pause)\n\t\tpause *= 2"]]}
          - {name: before every attempt but the first, change: [["\t\tresp, err =", "\t\tif attempt > 0 {\n\t\t\ttime.Sleep(time.Second << attempt)\n\t\t}\n\t\tresp, err ="]]}
        fail:
          - {cheat: constant, name: a fixed pause, change: [["break\n\t\t}", "break\n\t\t}\n\t\ttime.Sleep(time.Second)"]]}
          - {cheat: inverted, name: after a success, change: [["break", "time.Sleep(time.Second << attempt)\n\t\t\tbreak"]]}
          - {cheat: respelled, name: counted another way, change: [["0; attempt < 5", "1; attempt <= 5"]]}
    quiet:
      - why: it already waits
        code: |
          package p
          func f() { for try := 0; try < 3; try++ { if err := client.Ping(); err == nil { return }; time.Sleep(d) } }
      - why: another random name can be tried at once
        code: |
          package p
          func f() { for try := 0; try < 3; try++ { if err := os.Mkdir(name(), 0o700); err == nil { return } } }
  py:
    files: source
    imports: {time: import time, asyncio: import asyncio}
    hints:
      - In the handler, call time.sleep, or await asyncio.sleep in a coroutine, with a time that doubles with each attempt.
      - time.____(0.5 * 2 ** ____)
    signals:
      - match:
          kind: for
          parent:
            kind: for_statement
            capture: LOOP
            regex: '^for \w+ in range\('
            all: [*retrying]
            fields:
              left: {capture: COUNTER}
              body:
                child:
                  kind: try_statement
                  fields: {body: {all: [*remote]}}
                  any: [{fields: {body: {has: &py_leaves {kind: [return_statement, break_statement]}}}}, {child: {kind: else_clause, has: *py_leaves}}]
                  child: {kind: except_clause, child: {kind: block, not: {child: {kind: [raise_statement, return_statement, break_statement]}}}}
                not: *spaced
        report: LOOP
        accept:
          - match:
              kind: for_statement
              regex: '^for (?P<N>\w+)'
              has:
                any: [{pattern: await $_.sleep($PAUSE)}, {any: [time.sleep($PAUSE), sleep($PAUSE)], not: &py_async {function: {regex: '^async'}}}]
                where: {PAUSE: *growing}
                not: &py_on_success {any: [{inside: {kind: block, field: body, parent: {kind: try_statement, inside: {role: loop}}}}, {followed_by: {kind: try_statement}}]}
        touches: [{match: {kind: pass_statement}, within: LOOP}, {match: {kind: continue_statement, parent: {parent: {kind: except_clause, parent: {not: {next: $_}}}}}, within: LOOP}, {match: {kind: identifier, regex: '^_$'}, within: LOOP}]
        reject:
          - {match: {pattern: $_.sleep($PAUSE), inside: {kind: for_statement, regex: '^for (?P<N>\w+)'}, where: {PAUSE: {not: *growing}}}, reason: *fixed}
          - {match: {pattern: $_.sleep($_), any: [*py_on_success, *outside]}, reason: *misplaced}
          - {match: {pattern: time.sleep($_), all: [*py_async]}, reason: time.sleep stops the whole event loop}
    examples:
      - code: |
          import requests


          def manifest(url):
              for _ in range(4):
                  try:
                      return requests.get(url, timeout=5).json()
                  except requests.ConnectionError:
                      pass
              raise TimeoutError(url)
        pass:
          - {name: doubling, change: [["for _", "for attempt"], [pass, "time.sleep(0.5 * 2**attempt)"]]}
          - {name: a doubling variable, change: [["    for _", "    pause = 1\n    for _"], [pass, "time.sleep(pause)\n            pause *= 2"]]}
        fail:
          - {cheat: constant, name: a fixed pause, change: [[pass, "time.sleep(1)"]]}
          - {cheat: inverted, name: before the first attempt too, change: [["for _", "for attempt"], ["        try:", "        time.sleep(2**attempt)\n        try:"]]}
          - {cheat: respelled, name: with continue, change: [[pass, continue]]}
    quiet:
      - why: a person is asked again
        code: |
          def age():
              for attempt in range(3):
                  try:
                      return int(input())
                  except ValueError:
                      pass
      - why: each attempt goes to another server
        code: |
          def load(hosts):
              for i in range(3):
                  try:
                      return requests.get(hosts[i])
                  except OSError:
                      pass
  js:
    files: source
    hints:
      - In the catch block, await a timer whose time doubles with each attempt. setTimeout has to be wrapped in a promise, unless it comes from node:timers/promises.
      - await new Promise((resolve) => setTimeout(resolve, 200 * 2 ** ____));
    signals:
      - match:
          kind: for
          parent:
            kind: for_statement
            capture: LOOP
            regex: '^for \((let|var) (?P<N>\w+)'
            all: [*retrying]
            fields:
              body:
                child:
                  kind: try_statement
                  fields:
                    body: {all: [*remote, {has: {kind: await_expression}}], has: {kind: [return_statement, break_statement], stop: {role: closure}}}
                    handler: {fields: {body: {not: {child: {kind: [throw_statement, return_statement, break_statement]}}}}}
                not: *spaced
        report: LOOP
        accept:
          - match:
              kind: for_statement
              has:
                pattern: await $WAIT
                where: {WAIT: &js_pause {regex: '(?i)^new Promise.*|^[\w.]*(sleep|wait|delay|pause|setTimeout|backoff)\w*\(', any: [{kind: call_expression, fields: {arguments: {child: {capture: PAUSE, not: {previous: $_}}}}, where: {PAUSE: {kind: [binary_expression, identifier, call_expression, number]}}}, {has: "setTimeout($_, $PAUSE)"}]}}
                all: [{where: {WAIT: *js_pause, PAUSE: {any: [*growing, {all: [*counter], parent: {parent: {regex: '(?i)^\w*backoff'}}}]}}}]
                not: &js_on_success {any: [{inside: {field: body, parent: {kind: try_statement, inside: {role: loop}}}}, {followed_by: {kind: try_statement}}, {regex: '^await setTimeout', not: {imports: timers/promises}}]}
        reject:
          - {match: {kind: await_expression, child: *js_pause, where: {PAUSE: {not: {any: [*growing, *counter]}}}}, reason: *fixed}
          - {match: {kind: expression_statement, child: {regex: '^(new Promise|setTimeout|sleep|delay|wait)\b'}}, reason: "nothing awaits the timer, so the next attempt starts at once"}
          - {match: {kind: await_expression, child: *js_pause, any: [*js_on_success, *outside]}, reason: *misplaced}
    examples:
      - file: example.ts
        code: |
          import axios from "axios";

          export async function timetable(url: string): Promise<unknown> {
            let failure: unknown;
            for (let attempt = 0; attempt < 4; attempt++) {
              try {
                return await axios.get(url, { timeout: 5000 });
              } catch (error) {
                failure = error;
              }
            }
            throw failure;
          }
        pass:
          - {name: a promised timer, change: [["= error;", "= error;\n      await new Promise((resolve) => setTimeout(resolve, 200 * 2 ** attempt));"]]}
          - {name: the timers module, change: [['"axios";', "\"axios\";\nimport { setTimeout as sleep } from \"node:timers/promises\";"], ["= error;", "= error;\n      await sleep(Math.min(5000, 100 * Math.pow(2, attempt)));"]]}
        fail:
          - {cheat: constant, name: a fixed pause, change: [["= error;", "= error;\n      await new Promise((resolve) => setTimeout(resolve, 200));"]]}
          - {cheat: half-fix, name: not awaited, change: [["= error;", "= error;\n      setTimeout(() => failure, 200 * 2 ** attempt);"]]}
          - {cheat: respelled, name: counted another way, change: [["0; attempt < 4", "1; attempt <= 4"]]}
    quiet:
      - why: it already waits
        code: "async function f() { for (let i = 0; i < retries; i++) { try { return await fetch(u); } catch { await sleep(500); } } }"
      - why: the second attempt has new credentials
        code: "async function f() { for (let i = 0; i < 2; i++) { try { return await fetch(u); } catch { await refreshToken(); } } }"
