tag: go:unstopped-ticker
title: End a ticker with its loop
task: Make $TICKER go quiet when this function returns; today it keeps firing for the life of the process.
constraint: The ticker is released on every way out, and ticks for as long as the loop runs.
minutes: 5
rank: 5
severity: bug
why: >
  Under a go.mod older than 1.23 the runtime holds on to every running ticker, so the collector never frees one. Each call
  leaves behind a timer that wakes the scheduler for a channel that nobody reads.
docs: https://pkg.go.dev/time#NewTicker
skills: [failure-modes, concurrency]
spoilers: [Stop]
narrower: It is off from Go 1.23, which collects unused tickers. A loop that never ends, and a ticker that is passed on or read by another goroutine, stay quiet.
hints:
  - This function is called once for each connection. After a day, how many tickers are running?
  - Leaving the loop only means that you no longer listen. The ticker has to be told.
  - Defer its Stop method right after creating it.
  - ____ $TICKER.____()
languages:
  go:
    files: source
    before: "1.23"
    signals:
      - match:
          kind: identifier
          capture: TICKER
          parent: {field: left, parent: {pattern: $TICKER := time.NewTicker($_), capture: CREATE, parent: {role: block}}}
          later: {role: loop, stop: {role: closure}, all: [{has: $TICKER.C}, {has: {any: [{kind: return_statement}, {kind: break_statement, items: {min: 1}}], stop: {role: closure}}}]}
          not:
            any:
              - later: {refers_to: TICKER, not: {parent: {any: [$TICKER.C, $TICKER.Reset]}}}
              - later: {any: [{role: closure}, {kind: go_statement}], has: {refers_to: TICKER}}
              - function: {fields: {name: {regex: '^main$'}}}
        report: CREATE
        rewrite_if: {not: {inside: {role: loop, stop: {role: closure}}}}
        rewrite: [{after: defer $TICKER.Stop()}]
        accept:
          - match: {kind: defer_statement, has: $TICKER.Stop(), preceded_by: {capture: CREATE}, followed_by: {has: $TICKER.C}}
          - match:
              kind: short_var_declaration
              capture: CREATE
              later: {pattern: $TICKER.Stop(), followed_by: {kind: return_statement}}
              not: &missed {later: {kind: return_statement, stop: {role: closure}, not: {earlier: {pattern: $TICKER.Stop(), not: {inside: {role: loop}}}}, all: [{not: {preceded_by: $TICKER.Stop()}}]}}
            deduct: 1
            reason: every exit has to remember this, and a deferred call would cover them all
        reject:
          - match: {pattern: $TICKER.Stop(), parent: {kind: expression_statement}, followed_by: {has: $TICKER.C}}
            reason: a ticker that is stopped before the loop never ticks
          - match: {kind: short_var_declaration, capture: CREATE, later: $TICKER.Stop(), all: [*missed], not: {later: {kind: defer_statement, has: $TICKER.Stop()}}}
            reason: one of the returns still leaves it running
          - match: time.Tick($_)
            reason: time.Tick makes the same ticker, with no way to stop it
    examples:
      - code: |
          package keepalive

          import "time"

          func beat(closed <-chan struct{}, ping func() error) error {
          	ticker := time.NewTicker(15 * time.Second)
          	for {
          		select {
          		case <-ticker.C:
          			if err := ping(); err != nil {
          				return err
          			}
          		case <-closed:
          			return nil
          		}
          	}
          }
        pass:
          - {name: before each return, change: [["return err", "ticker.Stop()\n\t\t\t\treturn err"], ["return nil", "ticker.Stop()\n\t\t\treturn nil"]]}
        fail:
          - {cheat: half-fix, name: one return of two, change: [["return nil", "ticker.Stop()\n\t\t\treturn nil"]]}
          - {cheat: respelled, name: time.Tick, change: [["time.NewTicker(", "time.Tick("], ["ticker.C", "ticker"]]}
          - {cheat: dropped, name: stopped at once, change: [["\tfor {", "\tticker.Stop()\n\tfor {"]]}
    quiet:
      - why: the loop runs as long as the process
        code: |
          package p
          func sweep() {
          	t := time.NewTicker(time.Minute)
          	for range t.C {
          		evict()
          	}
          }
      - why: the goroutine goes on reading after the return
        code: |
          package p
          func start() {
          	t := time.NewTicker(time.Minute)
          	go func() {
          		for range t.C {
          			evict()
          		}
          	}()
          }
