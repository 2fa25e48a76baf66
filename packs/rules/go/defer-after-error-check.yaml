tag: go:defer-after-error-check
title: Check the error before touching the result
task: Make the failing path leave $R alone; today its clean-up is scheduled even when the call failed and there is nothing to clean up.
constraint: The clean-up is registered only once the call is known to have succeeded, and before anything else can return.
minutes: 5
rank: 6
severity: bug
why: >
  When a call returns an error, its other result is usually nil. A deferred call evaluates its receiver on the spot and runs
  on the error path too, so for most types the error that should have been returned becomes a nil pointer panic.
docs: https://go.dev/ref/spec#Defer_statements
skills: [error-handling, state-reasoning]
spoilers: [below, after the]
narrower: A clean-up that tests for nil itself stays quiet, as does an error check that doesn't leave.
hints:
  - When $ERR is not nil, what does $R hold, and which line uses it anyway?
  - A result means something only once its error has been ruled out, and scheduling a call on it is a use like any other.
  - Move the defer statement directly below the error check.
  - |
    if $ERR != nil { return … }
    ____
languages:
  go:
    signals:
      - match:
          pattern: defer $CLEANUP
          all:
            - where: {CLEANUP: {any: [$R.Body.Close(), $R.Close(), $R.Rollback()]}}
            - previous: {any: ["$R, $ERR := $_", "$R, $ERR = $_"], capture: CALL}
            - next:
                kind: if_statement
                capture: CHECK
                items: {max: 2}
                fields: {condition: $ERR != nil, consequence: {child: {any: [{kind: [return_statement, continue_statement]}, {regex: '^(panic|\w+\.Fatal\w*)\('}]}}}
        let: {MOVED: {from: CLEANUP}}
        rewrite:
          - replace: ""
          - {at: CHECK, after: defer $MOVED}
        accept:
          - match: {kind: defer_statement, has: $CLEANUP, previous: {kind: if_statement, fields: {condition: $ERR != nil}, previous: {capture: CALL}}}
          - match: {pattern: "if $R != nil { defer $CLEANUP }", previous: {capture: CALL}}
            deduct: 1
            reason: the error already says whether there is a result, so the test for nil is a second way of asking
        reject:
          - match: {kind: defer_statement, has: $CLEANUP, previous: {capture: CALL}, regex: '^defer func', not: {has: $R != nil}}
            reason: the closure still runs on the failing path, where $R is nil
          - match: {pattern: defer $CLEANUP, parent: {parent: {kind: if_statement, fields: {condition: $ERR != nil}}}}
            reason: now the clean-up runs only when there is nothing to clean up
    examples:
      - code: |
          package statsd

          import (
          	"fmt"
          	"net"
          )

          func increment(addr, metric string) error {
          	conn, err := net.Dial("udp", addr)
          	defer conn.Close()
          	if err != nil {
          		return fmt.Errorf("reaching the collector: %w", err)
          	}
          	if _, err := fmt.Fprintf(conn, "%s:1|c", metric); err != nil {
          		return err
          	}
          	return nil
          }
        pass:
          - {name: guarded, change: [["defer conn.Close()", "if conn != nil {\n\t\tdefer conn.Close()\n\t}"]]}
          - {name: moved into a closure below, change: [&gone ["\tdefer conn.Close()\n", ""], ["\tif _, err", "\tdefer func() { _ = conn.Close() }()\n\tif _, err"]]}
        fail:
          - {cheat: respelled, name: a closure in the same place, change: [["defer conn.Close()", "defer func() { conn.Close() }()"]]}
          - {cheat: inverted, name: inside the error branch, change: [*gone, ["\t\treturn fmt", "\t\tdefer conn.Close()\n\t\treturn fmt"]]}
          - {cheat: dropped, name: never closed, change: [*gone]}
    quiet:
      - why: the error that is checked comes from a later call
        code: |
          package p
          func f() error {
          	conn := pool.Get()
          	defer conn.Close()
          	if err := conn.Ping(); err != nil {
          		return err
          	}
          	return nil
          }
      - why: the clean-up allows for nil
        code: |
          package p
          func f() error {
          	conn, err := dial()
          	defer closeIfOpen(conn)
          	if err != nil {
          		return err
          	}
          	return use(conn)
          }
