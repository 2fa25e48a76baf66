tag: go:goroutine-leak
title: Let a goroutine finish when nobody listens
task: Make sure that the goroutine which sends on $CH can always finish; today, once the receiver has left, it waits for ever.
constraint: Every send can complete or be abandoned after the receiver is gone, and no result is lost while it still waits.
minutes: 7
rank: 9
severity: bug
why: >
  A send on a channel without a buffer needs a receiver at that very moment. If the receiver has timed out or taken
  another result, the sender blocks until the process ends. Blocked goroutines are never collected, nor is anything that they hold.
docs: https://go.dev/blog/pipelines
skills: [concurrency, failure-modes]
spoilers: [buffer, capacity]
narrower: A channel that is passed on or received from a second time stays quiet, as does a goroutine that sends a stream of values.
hints:
  - Suppose that the function returns first and the work ends a second later. Who takes the value from $CH?
  - A send is a meeting of two goroutines. Either give the value a place to wait, or give the sender a second way out.
  - make takes a capacity for a channel, and one slot for each send is enough. A select on ctx.Done() around the send works too.
  - $CH := make(chan $T, ____)
languages:
  go:
    files: source
    signals:
      - match:
          all:
            - &unbuffered
              any: [make(chan $T), "make(chan $T, 0)"]
              parent: {parent: {any: [$CH := $_, var $CH = $_], parent: {role: block}}}
            - later:
                kind: go_statement
                has: &send {pattern: $CH <- $_, capture: SEND, not: {field: communication}}
            - later:
                kind: select_statement
                stop: {role: closure}
                all:
                  - child: {fields: {communication: {has: <-$CH}}}
                  - child: {fields: {communication: {regex: '<-.*(Done\(\)|After\(|\.C$|(?i:timeout|quit|stop|cancel|done))', not: {has: $CH}}}, any: [{child: {kind: return_statement}}, {not: {inside: {role: loop}}}]}
            - &private
              not:
                any:
                  - later: {pattern: <-$CH, times: {min: 2}}
                  - later: {refers_to: CH, not: {any: [{field: channel}, {parent: <-$CH}, {parent: {parent: close($CH)}}]}}
                  - later: {role: closure, has: <-$CH}
                  - later: {kind: go_statement, has: {role: loop, has: $CH <- $_}}
                  - function: {fields: {name: {regex: '^(main$|(run)?[tT]est)'}}}
                  # One run of the goroutine could send twice.
                  - later: {pattern: $CH <- $_, later: $CH <- $_, not: {any: [{followed_by: {kind: return_statement}}, {parent: {field: consequence, next: {kind: block}, parent: {not: {next: $_}}}}]}}
          not:
            any:
              - later: {role: loop, has: $CH <- $_}
              - later: {kind: go_statement, has: $CH <- $_, times: {min: 2}}
        rewrite: [{replace: "make(chan $T, 1)"}]
        accept:
          - match: {pattern: "make(chan $T, $ROOM)", where: {ROOM: {regex: '^[1-9]\d*$'}}}
          - &gives_up
            match:
              any: [make(chan $T), "make(chan $T, 0)"]
              later:
                kind: select_statement
                inside: {kind: go_statement}
                all:
                  - child: {fields: {communication: $CH <- $_}}
                  - child:
                      fields:
                        communication:
                          any:
                            - {has: <-$STOP.Done(), file: {has: {any: [{pattern: <-$STOP.Done(), not: {inside: {kind: go_statement}}}, {pattern: defer $END(), preceded_by: "$STOP, $END := $_"}]}}}
                            - {has: <-$STOP, file: {has: defer close($STOP)}}
                not: {child: {kind: default_case}}
            touches:
              - {match: $CH <- $VALUE, becomes: {kind: select_statement, has: $CH <- $VALUE}}
              - {match: $CH <- $_, whole: true}
        reject: &loses
          - match: {kind: select_statement, all: [{child: {fields: {communication: $CH <- $_}}}, {child: {kind: default_case}}]}
            reason: with a default case, a result that is ready before the receiver gets there is thrown away
          - match: {any: [close($CH), defer close($CH)], not: {inside: {kind: go_statement}}}
            reason: closing $CH under a waiting sender makes the sender panic
          - match: {pattern: "make(chan $T, $ROOM)", where: {ROOM: {regex: '^\(?0'}}}
            reason: a capacity of zero is no buffer
      # Many send, and only the first is heard.
      - match:
          all:
            - *unbuffered
            - later:
                role: loop
                child: {kind: range_clause, fields: {right: {capture: SOURCES, kind: [identifier, selector_expression], type: '^(\[\]|map\[)'}}}
                has: {kind: go_statement, has: *send, not: {inside: {role: loop, times: {min: 2}}}}
            - later: {pattern: <-$CH, not: {inside: {role: loop}}}
            - *private
        rewrite_if: {where: {SOURCES: {declared: {kind: parameter_declaration}}}, not: {later: $SOURCES = $_}}
        rewrite: [{replace: "make(chan $T, len($SOURCES))"}]
        accept:
          - match: {any: ["make(chan $T, len($SOURCES))", "make(chan $T, len($SOURCES)-1)"]}
          - match:
              pattern: make(chan $T, 1)
              later: {kind: select_statement, all: [{child: {fields: {communication: $CH <- $_}}}, {child: {kind: default_case}}]}
            touches:
              - {match: $CH <- $VALUE, becomes: {kind: select_statement, has: $CH <- $VALUE}}
              - {match: $CH <- $_, whole: true}
          - *gives_up
        reject:
          - match: {pattern: "make(chan $T, $ROOM)", where: {ROOM: {kind: int_literal}}, not: {later: {kind: communication_case, fields: {communication: $CH <- $_}}}}
            reason: a fixed capacity strands the senders that don't fit, once there are enough of them
    examples:
      - code: |
          package quotes

          import "context"

          func bestPrice(ctx context.Context, ask func() int) (int, error) {
          	answer := make(chan int)
          	go func() {
          		answer <- ask()
          	}()
          	select {
          	case price := <-answer:
          		return price, nil
          	case <-ctx.Done():
          		return 0, ctx.Err()
          	}
          }
        pass:
          - name: the sender watches the context too
            change: [["\t\tanswer <- ask()\n", "\t\tselect {\n\t\tcase answer <- ask():\n\t\tcase <-ctx.Done():\n\t\t}\n"]]
        fail:
          - {cheat: respelled, name: a capacity of zero, change: [["make(chan int)", "make(chan int, 0)"]]}
          - {cheat: half-fix, name: a send that doesn't wait, change: [["\t\tanswer <- ask()\n", "\t\tselect {\n\t\tcase answer <- ask():\n\t\tdefault:\n\t\t}\n"]]}
          - {cheat: wrong-operand, name: closed by the receiver, change: [["\tgo func", "\tdefer close(answer)\n\tgo func"]]}
          - {cheat: dropped, name: no way to give up, change: [["\tcase <-ctx.Done():\n\t\treturn 0, ctx.Err()\n", ""]]}
      - code: |
          package dns

          func fastest(servers []string, query func(string) string) string {
          	replies := make(chan string)
          	for _, server := range servers {
          		go func() {
          			replies <- query(server)
          		}()
          	}
          	return <-replies
          }
        pass:
          - name: one slot, and the late ones give up
            change: [["(chan string)", "(chan string, 1)"], ["\t\t\treplies <- query(server)\n", "\t\t\tselect {\n\t\t\tcase replies <- query(server):\n\t\t\tdefault:\n\t\t\t}\n"]]
        fail:
          - {cheat: half-fix, name: room for one, change: [["(chan string)", "(chan string, 1)"]]}
    quiet:
      - why: after the timeout the result is still collected
        code: |
          package p
          func run(ctx context.Context, cmd *exec.Cmd) error {
          	done := make(chan error)
          	go func() { done <- cmd.Wait() }()
          	select {
          	case err := <-done:
          		return err
          	case <-ctx.Done():
          		cmd.Process.Kill()
          		return <-done
          	}
          }
      - why: a close never blocks
        code: |
          package p
          func drain(wg *sync.WaitGroup) {
          	done := make(chan struct{})
          	go func() { wg.Wait(); close(done) }()
          	select {
          	case <-done:
          	case <-time.After(time.Second):
          	}
          }
