tag: go:lost-cancel
title: Release a derived context
task: Make $CTX end when this function is done with it; today it can linger, tied to its parent, long after the work is over.
constraint: The derived context is released on every way out, and not before the work that uses it.
minutes: 5
rank: 7
severity: bug
why: >
  A derived context registers with its parent and may start a timer. Until it is cancelled or expires, both stay alive, as
  does any goroutine that waits on it. Under a long-lived parent, every call adds one more.
docs: https://pkg.go.dev/context#WithTimeout
skills: [failure-modes, concurrency]
spoilers: [defer]
narrower: A context that is returned, stored or used in a goroutine has to outlive the function, and stays quiet.
hints:
  - The work succeeds after a millisecond. What becomes of $CTX, and of whatever is waiting on it?
  - Deriving a context gives two results. The second is how you say that you have finished, and it is due on success too.
  - Name the CancelFunc and defer it on the next line. Calling it after the context has expired is harmless.
  - |
    $CTX, ____ := context.With…(parent, …)
    ____ ____()
languages:
  go:
    signals:
      - match:
          kind: identifier
          regex: '^_$'
          all:
            - &derived
              previous: {kind: identifier, capture: CTX}
              parent:
                field: left
                parent:
                  kind: short_var_declaration
                  capture: DERIVE
                  fields: {right: {regex: '^context\.With(Cancel|Timeout|Deadline)\('}}
                  parent: {role: block}
            - &local
              not:
                any:
                  - later: {kind: go_statement}
                  - later: {refers_to: CTX, any: [{parent: {kind: [expression_list, literal_element, send_statement]}}, {inside: {kind: return_statement}, function: {fields: {result: {regex: '\*|Context|Reader|chan'}}}}]}
        report: DERIVE
        let: {CANCEL: {fresh: cancel}}
        rewrite_if: &once {not: {inside: {role: loop, stop: {role: closure}}}}
        rewrite:
          - {replace: $CANCEL, after: defer $CANCEL()}
        accept:
          - match:
              kind: defer_statement
              any: [defer $NAME(), "defer func() { $NAME() }()"]
              previous: $CTX, $NAME := $_
            in_place: $NAME
          - match:
              pattern: $NAME()
              parent: {kind: expression_statement}
              preceded_by: {pattern: "$CTX, $NAME := $_", not: {next: $NAME()}}
              not: {any: [{followed_by: {has: $CTX}}, {preceded_by: {stop: "$CTX, $NAME := $_", has: {kind: [return_statement, continue_statement]}}}]}
            in_place: $NAME
        reject: &misplaced
          - match: {pattern: _ = $NAME, earlier: "$CTX, $NAME := $_"}
            reason: this quiets the compiler, and releases nothing
          - match: {pattern: $NAME(), parent: {kind: expression_statement}, preceded_by: "$CTX, $NAME := $_", followed_by: {has: $CTX}}
            reason: the context is cancelled before the work that needs it
      - match:
          kind: identifier
          regex: '(?i)^cancel\w*$'
          capture: CANCEL
          all:
            - *derived
            - where:
                DERIVE:
                  followed_by:
                    pattern: $CANCEL()
                    preceded_by: {stop: {capture: DERIVE}, has: {kind: return_statement, stop: {role: closure}}}
                    any: [{not: {next: $_}, parent: {parent: {parent: {role: function}}}}, {next: {kind: return_statement}}]
            - later: {refers_to: CANCEL, times: {max: 1}}
            - *local
        report: DERIVE
        rewrite_if: *once
        rewrite:
          - {after: defer $CANCEL()}
          - {each: {pattern: $RELEASE(), where: {RELEASE: {refers_to: CANCEL}}}, replace: ""}
        accept:
          - match: {kind: defer_statement, any: [defer $CANCEL(), "defer func() { $CANCEL() }()"], previous: {capture: DERIVE}}
        touches: [{match: $CANCEL()}]
        reject:
          - match: {pattern: defer $CANCEL(), preceded_by: {stop: {capture: DERIVE}, has: {kind: return_statement}}}
            reason: the earlier return still leaves without it
    examples:
      - code: |
          package health

          import (
          	"context"
          	"database/sql"
          	"time"
          )

          func reachable(parent context.Context, db *sql.DB) bool {
          	ctx, _ := context.WithTimeout(parent, 2*time.Second)
          	err := db.PingContext(ctx)
          	return err == nil
          }
        pass:
          - {name: by hand straight after its only use, change: [["ctx, _", "ctx, stop"], ["\treturn err", "\tstop()\n\treturn err"]]}
        fail:
          - {cheat: respelled, name: named and discarded, change: [["ctx, _", "ctx, cancel"], ["\terr :=", "\t_ = cancel\n\terr :="]]}
          - {cheat: half-fix, name: cancelled at once, change: [["ctx, _", "ctx, cancel"], ["\terr :=", "\tcancel()\n\terr :="]]}
          - {cheat: dropped, name: no time limit, change: [["ctx, _ := context.WithTimeout(parent, 2*time.Second)", "ctx := parent"]]}
      - code: |
          package leases

          import "context"

          func renew(ctx context.Context, acquire, extend func(context.Context) error) error {
          	ctx, cancel := context.WithCancel(ctx)
          	if err := acquire(ctx); err != nil {
          		return err
          	}
          	err := extend(ctx)
          	cancel()
          	return err
          }
        fail:
          - {cheat: half-fix, name: deferred after the early return, change: [["\tcancel()", "\tdefer cancel()"]]}
    quiet:
      - why: the context is for the caller
        code: |
          package p
          func brief() context.Context {
          	ctx, _ := context.WithTimeout(context.Background(), time.Second)
          	return ctx
          }
      - why: nothing can return between the two
        code: |
          package p
          func once(ctx context.Context) error {
          	ctx, cancel := context.WithTimeout(ctx, time.Second)
          	err := call(ctx)
          	cancel()
          	return err
          }
