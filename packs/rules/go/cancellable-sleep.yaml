tag: go:cancellable-sleep
title: Wait in a way that can be interrupted
task: Make this pause end as soon as $CTX does; today a cancelled caller has to sit it out.
constraint: The pause is as long as before unless the context ends, and then the function leaves at once.
minutes: 7
rank: 7
severity: bug
why: >
  time.Sleep can't be woken. A retry or polling loop that sleeps holds up a shutdown or overruns a deadline by the whole
  pause, and then goes round again for a caller who has gone. Waiting on the timer and the context together ends with whichever is first.
docs: https://pkg.go.dev/context#Context
skills: [concurrency, failure-modes]
spoilers: [select]
narrower: Only pauses in a loop are looked at, and not those that are written as under 100 milliseconds.
hints:
  - The context is cancelled a moment after the pause begins. When does this function notice?
  - The passing of time and the end of a context can both be received from a channel, and a goroutine can wait for two things at once.
  - Use select, with one case for $CTX.Done() that returns, and one for time.After or a timer.
  - |
    ____ {
    case <-$CTX.____():
        return $CTX.Err()
    case <-time.____($PAUSE):
    }
languages:
  go:
    files: source
    signals:
      - match:
          pattern: time.Sleep($PAUSE)
          parent: {kind: expression_statement}
          inside: {role: loop, stop: {role: [function, closure]}}
          function:
            fields: {parameters: {child: {fields: {name: {capture: CTX, not: {regex: '^_$'}}, type: {regex: '^context\.Context$'}}}}}
          not:
            any:
              - where: {PAUSE: {regex: 'Nanosecond|Microsecond|^(\d\d? ?\* ?)?time\.Millisecond( ?\* ?\d\d?)?$|^\d+$'}}
              - inside: {kind: communication_case, fields: {communication: {has: $CTX.Done()}}}
        rewrite_if:
          function: {any: [{fields: {result: {regex: '^error$', capture: RESULT}}}, {not: {fields: {result: $_}}}]}
        rewrite:
          - if: {where: {RESULT: $_}}
            replace: |
              select {
              case <-$CTX.Done():
                  return $CTX.Err()
              case <-time.After($PAUSE):
              }
          - if: {not: {where: {RESULT: $_}}}
            replace: |
              select {
              case <-$CTX.Done():
                  return
              case <-time.After($PAUSE):
              }
        accept:
          - match:
              kind: select_statement
              items: {max: 2}
              all:
                - child: {fields: {communication: {has: <-$CTX.Done()}}, child: {any: [{kind: return_statement}, {kind: break_statement, items: {min: 1}}]}}
                - child:
                    fields:
                      communication:
                        has:
                          any:
                            - <-time.After($PAUSE)
                            - {pattern: <-$TIMER.C, file: {has: {any: [$TIMER := time.NewTimer($PAUSE), $TIMER := time.NewTicker($PAUSE), $TIMER.Reset($PAUSE)]}}}
          - match:
              kind: if_statement
              any: [{fields: {initializer: "$E := $WAIT($CTX, $PAUSE)", condition: $E != nil}}, {fields: {condition: "!$WAIT($CTX, $PAUSE)"}}]
              fields: {consequence: {child: {kind: return_statement}}}
              where: {WAIT: {declared: {has: {kind: select_statement, has: <-$_.Done()}}}}
        touches:
          - {match: {role: call}, within: PAUSE, whole: true}
        reject:
          - match: {pattern: <-time.After($_), not: {inside: {kind: select_statement}}}
            reason: a bare receive from a timer can't be interrupted either
          - match: {kind: communication_case, fields: {communication: {has: <-$CTX.Done()}}, not: {has: {any: [{kind: return_statement}, {kind: break_statement, items: {min: 1}}]}}}
            reason: this case doesn't leave the loop, which now spins with no pause once the context has ended
    examples:
      - code: |
          package deploy

          import (
          	"context"
          	"errors"
          	"time"
          )

          func awaitReady(ctx context.Context, ready func() bool) error {
          	for range 30 {
          		if ready() {
          			return nil
          		}
          		time.Sleep(2 * time.Second)
          	}
          	return errors.New("never became ready")
          }
        pass:
          - name: on a ticker
            change:
              - ["\tfor range", "\ttick := time.NewTicker(2 * time.Second)\n\tdefer tick.Stop()\n\tfor range"]
              - ["time.Sleep(2 * time.Second)", "select {\n\t\tcase <-tick.C:\n\t\tcase <-ctx.Done():\n\t\t\treturn context.Cause(ctx)\n\t\t}"]
          - name: through a helper
            change:
              - ["time.Sleep(2 * time.Second)", "if err := pause(ctx, 2*time.Second); err != nil {\n\t\t\treturn err\n\t\t}"]
              - ["func awaitReady", "func pause(ctx context.Context, d time.Duration) error {\n\tselect {\n\tcase <-ctx.Done():\n\t\treturn ctx.Err()\n\tcase <-time.After(d):\n\t\treturn nil\n\t}\n}\n\nfunc awaitReady"]
        fail:
          - {cheat: respelled, name: a bare timer, change: [["time.Sleep(2", "<-time.After(2"]]}
          - {cheat: half-fix, name: checked before the pause, change: [["\t\ttime.Sleep", "\t\tif err := ctx.Err(); err != nil {\n\t\t\treturn err\n\t\t}\n\t\ttime.Sleep"]]}
          - {cheat: half-fix, name: break leaves only the select, change: [["time.Sleep(2 * time.Second)", "select {\n\t\tcase <-ctx.Done():\n\t\t\tbreak\n\t\tcase <-time.After(2 * time.Second):\n\t\t}"]]}
          - {cheat: wrong-operand, name: another length, change: [["time.Sleep(2 * time.Second)", "select {\n\t\tcase <-ctx.Done():\n\t\t\treturn ctx.Err()\n\t\tcase <-time.After(time.Second):\n\t\t}"]]}
    quiet:
      - why: there is no context to watch
        code: |
          package p
          func blink(led *Pin) {
          	for {
          		led.Toggle()
          		time.Sleep(time.Second)
          	}
          }
      - why: nobody would notice so short a pause
        code: |
          package p
          func settle(ctx context.Context, q *Queue) {
          	for ctx.Err() == nil && q.Busy() {
          		time.Sleep(5 * time.Millisecond)
          	}
          }
