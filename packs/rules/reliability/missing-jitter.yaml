tag: reliability:missing-jitter
title: Keep clients from retrying in step
task: Make clients that failed at the same moment come back at different ones; today each waits exactly $PAUSE, so they all return together.
constraint: The pause still follows the same growing schedule, but differs from one client and one attempt to the next.
minutes: 5
rank: 5
severity: style
why: >
  An outage starts every client's clock at the same instant. With one fixed schedule they return as a wave, knock the
  recovering service over, and do so again at the next step. A random share of each pause turns the waves into a steady trickle.
docs: https://aws.amazon.com/blogs/architecture/exponential-backoff-and-jitter/
skills: [failure-modes, feedback-loops]
spoilers: [random, rand., jitter]
narrower: Only pauses that visibly double inside a loop that handles failures are looked at, and none in a function that already uses chance or in a listener's accept loop.
hints:
  - A thousand copies of this program lose the service in the same second. When does each one try next?
  - The copies can't agree on who goes first, but they will spread out if none of them waits exactly as long as the others.
  - Add jitter, by scaling the pause by a random factor or adding a random part to it.
  - sleep(pause * ____)
languages:
  go:
    files: source
    imports: {rand: math/rand}
    hints:
      - math/rand has Float64 and Int63n, and math/rand/v2 has N, which takes a duration. Draw afresh for every pause.
      - time.Sleep(pause/2 + rand.____(pause/2))
    signals:
      - match:
          pattern: time.$WAIT($PAUSE)
          where:
            WAIT: {regex: '^(Sleep|After)$'}
            PAUSE: &doubling
              any:
                - &power {regex: '<<\s*\(?[a-z]|\b2(\.0)?\s*\*\*\s*\(?[a-z]|[pP]ow\(2(\.0)?,'}
                - any: [{kind: identifier, capture: STEP}, {has: {kind: identifier, capture: STEP}}]
                  inside: {role: loop, has: {regex: '^(?P<STEP>\w+)\s*(\*=|<<=|:?=)', any: [{regex: '^\w+\s*(\*=\s*2|<<=\s*1)\b'}, {regex: '^\w+\s*=\s*(\w*\.?min\()?(?P<STEP>\w+)\s*\*\s*2\b'}, *power]}}
          inside: {role: loop, stop: {role: closure}, regex: '[eE]rr [!=]= nil', not: {regex: '\.Accept\w*\('}}
          not: &by_chance {inside: {role: [function, closure, loop], regex: '(?i)rand|jitter|uniform'}}
        rewrite_if: {not: {imports: '^crypto/rand$'}}
        rewrite: [{at: PAUSE, replace: "time.Duration((0.5 + rand.Float64()) * float64($PAUSE))"}]
        accept:
          - match:
              pattern: time.$WAIT($SPREAD)
              where:
                SPREAD: &spread
                  all:
                    - any:
                        - &draws {regex: '(?i:\brand(om)?\.\w+\(|\b(uniform|random\w*|randint|\w*jitter\w*)\()'}
                        - &drawn_here {any: [{kind: identifier, capture: DRAW}, {has: {kind: identifier, capture: DRAW}}], where: {DRAW: {declared: {all: [*draws], inside: {role: loop}}}}}
                    - any:
                        - has: {capture: PAUSE}
                        - {any: [{kind: identifier, capture: BASE}, {has: {kind: identifier, capture: BASE}}], where: {BASE: {declared: {has: {capture: PAUSE}}}}}
        reject:
          - match: {pattern: time.$WAIT($SPREAD), where: {SPREAD: {not: {any: [{capture: PAUSE}, *draws, *drawn_here]}}}}
            reason: &alike every client still computes the same pause, or keeps one offset for good
    examples:
      - code: |
          package registry

          import (
          	"net/http"
          	"time"
          )

          func announce(client *http.Client, url string) (*http.Response, error) {
          	pause := time.Second
          	for {
          		resp, err := client.Get(url)
          		if err == nil || pause > time.Minute {
          			return resp, err
          		}
          		time.Sleep(pause)
          		pause *= 2
          	}
          }
        pass:
          - {name: a part added, change: [["time.Sleep(pause)", "extra := time.Duration(rand.Int63n(int64(pause)))\n\t\ttime.Sleep(pause + extra)"]]}
        fail:
          - {cheat: constant, name: a fixed offset, change: [["Sleep(pause)", "Sleep(pause + 137*time.Millisecond)"]]}
          - {cheat: dropped, name: no longer grows, change: [["Sleep(pause)", "Sleep(time.Duration(rand.Intn(1000)) * time.Millisecond)"]]}
          - {cheat: respelled, name: through a channel, change: [["time.Sleep(", "<-time.After("]]}
    quiet:
      - why: a steady poll
        code: |
          package p
          func f() { for { if err := poll(); err != nil { return }; time.Sleep(every) } }
      - why: chance is added on another line
        code: |
          package p
          func f() { for { if err := poll(); err == nil { return }; time.Sleep(d); d *= 2; d += rand.N(d) } }
  py:
    files: source
    imports: {random: import random}
    hints:
      - random.uniform gives a number between two bounds. Draw afresh for every pause.
      - sleep(pause * random.____(0.5, 1.5))
    signals:
      - match:
          pattern: $WAIT($PAUSE)
          where: {WAIT: {regex: '^(\w+\.)?sleep$'}, PAUSE: *doubling}
          inside: {role: loop, has: {kind: except_clause}}
          not: *by_chance
        rewrite_if: {not: {file: {regex: 'import [^\n]*, random|from \S+ import random'}}}
        rewrite: [{at: PAUSE, replace: "$(PAUSE) * random.uniform(0.5, 1.5)"}]
        accept: [{match: {pattern: $WAIT($SPREAD), where: {SPREAD: *spread}}}]
        reject: &unspread
          - {match: {pattern: $WAIT($SPREAD), where: {SPREAD: {not: {any: [{capture: PAUSE}, *draws, *drawn_here]}}}}, reason: *alike}
    examples:
      - code: |
          import time

          import httpx


          def report(url, reading):
              for attempt in range(6):
                  try:
                      return httpx.put(url, json=reading)
                  except httpx.TransportError:
                      time.sleep(2**attempt)
              raise TimeoutError(url)
        pass:
          - {name: anywhere up to the limit, change: [["(2**attempt)", "(random.uniform(0, 2**attempt))"]]}
        fail:
          - {cheat: constant, name: a fixed offset, change: [["2**attempt", "2**attempt + 0.3"]]}
          - {cheat: dropped, name: no longer grows, change: [["2**attempt", "random.random()"]]}
          - {cheat: respelled, name: with pow, change: [["2**attempt", "pow(2, attempt)"]]}
    quiet:
      - why: nothing fails here
        code: |
          def fade():
              for step in range(5):
                  time.sleep(2**step)
      - why: already spread
        code: |
          def f():
              for n in range(5):
                  try:
                      return get()
                  except OSError:
                      time.sleep(2**n + random.random())
  js:
    files: source
    hints:
      - Math.random gives a number from 0 up to 1. Draw afresh for every pause.
      - pause * (0.5 + Math.____())
    signals:
      - match:
          any: [{pattern: $WAIT($PAUSE), where: {WAIT: {regex: '^([\w.]+\.)?(sleep|delay|wait|setTimeout)$'}}}, "setTimeout($DONE, $PAUSE)"]
          where: {PAUSE: *doubling}
          inside: {role: loop, has: {kind: catch_clause}}
          not: *by_chance
        rewrite: [{at: PAUSE, replace: "$(PAUSE) * (0.5 + Math.random())"}]
        accept:
          - match: {any: [{pattern: $WAIT($SPREAD), where: {WAIT: {regex: '(sleep|delay|wait|setTimeout)$'}}}, "setTimeout($DONE, $SPREAD)"], where: {SPREAD: *spread}}
        reject:
          - {match: {kind: call_expression, regex: '^([\w.]+\.)?(sleep|delay|wait|setTimeout)\(', fields: {arguments: {not: {any: [{child: {capture: PAUSE}}, *draws, *drawn_here]}}}}, reason: *alike}
    examples:
      - file: example.ts
        code: |
          import got from "got";

          export async function sync(url: string): Promise<unknown> {
            for (let round = 0; round < 6; round++) {
              try {
                return await got(url);
              } catch {
                await new Promise((wake) => setTimeout(wake, 250 * 2 ** round));
              }
            }
            throw new Error(url);
          }
        pass:
          - {name: a part added, change: [["await new", "const extra = Math.random() * 250;\n      await new"], ["** round", "** round + extra"]]}
        fail:
          - {cheat: constant, name: a fixed offset, change: [["** round", "** round + 37"]]}
          - {cheat: dropped, name: no longer grows, change: [["250 * 2 ** round", "250 * Math.random()"]]}
          - {cheat: respelled, name: with pow, change: [["2 ** round", "Math.pow(2, round)"]]}
    quiet:
      - why: nothing fails here
        code: "for (let i = 0; i < 4; i++) { setTimeout(blink, 100 * 2 ** i); }"
      - why: already spread
        code: "async function f() { for (let i = 0; ; i++) { try { return await g(); } catch { await sleep(withJitter(2 ** i)); } } }"
