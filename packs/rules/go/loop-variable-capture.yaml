tag: go:loop-variable-capture
title: Give each round its own variable
task: Make each of these closures see the $V of its own round; today they share one variable, and by the time they run the loop has moved on.
constraint: Every loop variable that the closure uses is fixed for it before it starts, and it still runs when it did.
minutes: 6
rank: 8
severity: bug
why: >
  Under a go.mod older than 1.22 a loop has one variable for all its rounds, and a closure captures the variable, not its
  value. Code that runs later mostly sees the last element, and a goroutine races with the loop as well.
docs: https://go.dev/doc/faq#closures_and_goroutines
skills: [concurrency, state-reasoning]
spoilers: [":=", argument]
narrower: It is off from Go 1.22, where each round has its own variable. A round that waits for its goroutine, or leaves the loop, stays quiet.
hints:
  - If the loop finishes before the first closure gets to run, what does $V hold?
  - A closure keeps a reference to the variable. Take a snapshot of the value while the round is still the current one.
  - Redeclare it in the loop body before the closure, or pass it as an argument, which is evaluated at once.
  - |
    ____ := $V
    go func() { … }()
languages:
  go:
    before: "1.22"
    signals:
      - match:
          kind: [go_statement, defer_statement, expression_statement]
          all:
            - child:
                kind: call_expression
                any:
                  - {fields: {function: {role: closure, capture: CLOSURE}}, not: {parent: {kind: expression_statement}}}
                  - {regex: '^(\w+\.Go|time\.AfterFunc|t\.Cleanup)\(', fields: {arguments: {child: {role: closure, capture: CLOSURE}}}}
                  - {regex: '^t\.Run\(', fields: {arguments: {child: {role: closure, capture: CLOSURE, regex: '^func\(t \*testing\.T\) \{\s*t\.Parallel\(\)'}}}}
            - inside:
                role: loop
                stop: {role: [function, closure]}
                capture: LOOP
                child:
                  any:
                    - {kind: range_clause, child: {kind: ":="}, fields: {left: {capture: NAMES}}}
                    - {kind: for_clause, fields: {initializer: {kind: short_var_declaration, fields: {left: {capture: NAMES}}}}}
            - where:
                NAMES: {child: {kind: identifier, capture: V, not: {regex: '^_$'}}}
                CLOSURE: {has: {refers_to: V, capture: USE}}
          not:
            any:
              - followed_by: &settles {any: [{kind: [return_statement, break_statement, select_statement]}, $_.Wait(), <-$_, {has: {any: [$_.Wait(), <-$_], stop: {role: closure}}}]}
              - inside: {stop: {role: loop}, not: {role: loop}, followed_by: *settles}
        report: USE
        rewrite_if:
          not:
            any:
              - inside: {role: loop, times: {min: 2}}
              - where: {LOOP: {fields: {body: {has: {refers_to: V, parent: {any: [{kind: expression_list, field: left}, {kind: [inc_statement, dec_statement]}]}}}}}}
        rewrite:
          - before: $V := $V
          - if:
              where:
                NAMES: {child: {kind: identifier, capture: W, not: {any: [{capture: V}, {regex: '^_$'}]}}}
                CLOSURE: {has: {refers_to: W}}
            before: $W := $W
        accept:
          - match:
              any: [$COPY := $V, var $COPY = $V, "$V, $OTHER := $V, $OTHER", "$OTHER, $V := $OTHER, $V"]
              inside: {role: loop, stop: {role: [function, closure]}}
              later: {role: closure}
          - match:
              kind: [go_statement, defer_statement]
              child: {fields: {function: {role: closure}, arguments: {child: {capture: V}}}}
            touches:
              - {match: {role: call, fields: {function: {capture: CLOSURE}}}, within: site}
              - match: {kind: identifier, declared: {any: [{kind: range_clause}, {parent: {kind: for_clause}}], not: {inside: {capture: CLOSURE}}}, capture: OLD}
                within: CLOSURE
                becomes:
                  kind: identifier
                  any:
                    - capture: OLD
                    - declared: {kind: parameter_declaration, parent: {parent: {role: closure, parent: {fields: {arguments: {child: {capture: OLD}}}}}}}
        reject:
          - match: {any: [$_ := &$V, {pattern: "&$V", parent: {kind: argument_list}}]}
            reason: the address of $V is the same in every round
          - match: {kind: expression_statement, child: {fields: {function: {role: closure}}}}
            reason: the closure now runs inside the round, which is not what the code did
    examples:
      - code: |
          package probe

          import "sync"

          func latencies(hosts []string, ping func(string) int) []int {
          	times := make([]int, len(hosts))
          	var wg sync.WaitGroup
          	for i, host := range hosts {
          		wg.Add(1)
          		go func() {
          			defer wg.Done()
          			times[i] = ping(host)
          		}()
          	}
          	wg.Wait()
          	return times
          }
        pass:
          - {name: as arguments, change: [["go func() {", "go func(i int, host string) {"], ["}()", "}(i, host)"]]}
          - {name: as arguments with new names, change: [["go func() {", "go func(slot int, h string) {"], ["times[i] = ping(host)", "times[slot] = ping(h)"], ["}()", "}(i, host)"]]}
          - {name: both in one line, change: [["\t\twg.Add(1)", "\t\ti, host := i, host\n\t\twg.Add(1)"]]}
        fail:
          - {cheat: half-fix, name: only one of the two, change: [["\t\twg.Add(1)", "\t\ti := i\n\t\twg.Add(1)"]]}
          - {cheat: respelled, name: copied too late, change: [["\t\t\tdefer wg.Done()", "\t\t\tdefer wg.Done()\n\t\t\ti, host := i, host"]]}
          - {cheat: dropped, name: no longer concurrent, change: [["go func() {", "func() {"]]}
          - {cheat: wrong-operand, name: always the first host, change: [["go func() {", "go func(i int, host string) {"], ["}()", "}(i, hosts[0])"]]}
    quiet:
      - why: the round waits for its goroutine
        code: |
          package p
          func each(jobs []Job, done chan bool) {
          	for _, job := range jobs {
          		go func() { job.Run(); done <- true }()
          		<-done
          	}
          }
      - why: the closure's parameter hides the loop's variable
        code: |
          package p
          func each(jobs []Job) {
          	for _, job := range jobs {
          		go func(job Job) { job.Run() }(job)
          	}
          }
