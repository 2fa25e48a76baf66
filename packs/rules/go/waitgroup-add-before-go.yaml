tag: go:waitgroup-add-before-go
title: Count a goroutine before it starts
task: Make the wait on $WG cover this goroutine every time; today the wait can return before the goroutine has even begun.
constraint: The goroutine is counted exactly once, by the code that starts it, and still signs off when it ends.
minutes: 5
rank: 8
severity: bug
why: >
  A go statement only schedules its function. If the goroutine raises the counter itself, Wait may find zero and return
  while work is still to come. The race is usually won in a small test and lost under load.
docs: https://pkg.go.dev/sync#WaitGroup.Add
skills: [concurrency, invariant-reasoning]
spoilers: [Add, go statement]
narrower: A goroutine that its starter has already counted may count further work, and stays quiet.
hints:
  - The starter reaches Wait, and the scheduler hasn't run any of the new goroutines yet. What does the counter say?
  - Only what happens in the starting goroutine is certain to have happened by the time it waits.
  - Call Add before the go statement, or let WaitGroup.Go, from Go 1.25, do the counting.
  - |
    $WG.____(1)
    go func() {
        defer $WG.____()
languages:
  go:
    signals:
      - match:
          pattern: $WG.Add(1)
          followed_by: {any: [defer $WG.Done(), $WG.Done()]}
          all: &uncounted
            - parent: {parent: {parent: {role: closure, capture: TASK, parent: {parent: {kind: go_statement, capture: START}}}}}
            - not: {any: [{where: {START: {earlier: {pattern: $WG.Add($_), stop: {role: closure}}}}}, {where: {WG: {declared: {inside: {capture: TASK}}}}}]}
        rewrite: &hoist
          - replace: ""
          - {at: START, before: $WG.Add(1)}
        accept: &counted
          - match:
              pattern: $WG.Add(1)
              followed_by: {kind: go_statement, has: $WG.Done(), not: {has: $WG.Add(1)}}
              not: {inside: {capture: TASK}}
          - match:
              pattern: $WG.Add($N)
              followed_by: {role: loop, has: {kind: go_statement, has: $WG.Done()}, not: {has: $WG.Add($_)}}
              all:
                - where:
                    START:
                      parent:
                        parent:
                          any:
                            - {child: {kind: range_clause, fields: {right: $ALL}}, where: {N: {any: [len($ALL), {capture: ALL}]}}}
                            - child: {kind: for_clause, fields: {initializer: $I := 0, condition: $I < $N}}
          - match:
              pattern: $WG.Add(2)
              followed_by: {kind: go_statement, has: $WG.Done(), times: {min: 2, max: 2}}
              not: {any: [{inside: {role: closure}}, {later: $WG.Add($_)}]}
            touches: [{match: $WG.Add(1)}]
          - match: $WG.Go($_)
            touches:
              - match: {any: [defer $WG.Done(), $WG.Done()]}
                within: TASK
              - {match: {pattern: "go func($$$_) { $$$_ }($$$_)", capture: START}, becomes: $WG.Go($_)}
        reject: &miscounted
          - match: {pattern: $WG.Add($_), preceded_by: {kind: go_statement, has: $WG.Done()}, not: {followed_by: {kind: go_statement}}}
            reason: the goroutine may finish first, and take the counter below zero
          - match: {pattern: $WG.Add(1), followed_by: {role: loop, has: {kind: go_statement}}}
            reason: this counts one goroutine, and the loop starts many
          - match: {pattern: $WG.Add($_), followed_by: {kind: go_statement, stop: {kind: go_statement}, has: $WG.Add($_)}}
            reason: the goroutine is now counted twice, so the wait never ends
          - match:
              kind: go_statement
              has: $WG.Done()
              previous: {kind: go_statement, has: $WG.Done(), previous: $WG.Add(1)}
              not: {any: [{has: $WG.Add($_)}, {preceded_by: {pattern: $WG.Add($_), times: {min: 2}}}]}
            reason: this goroutine is no longer counted, so its Done takes the counter below zero
          - match: {pattern: $WG.Go($_), has: $WG.Done()}
            reason: Go calls Done itself, so the counter falls twice
          - match: time.Sleep($_)
            reason: a pause makes the race rarer, and doesn't end it
      - match:
          pattern: $WG.Add(1)
          previous: defer $WG.Done()
          all: *uncounted
        rewrite: *hoist
        accept: *counted
        reject: *miscounted
    examples:
      - code: |
          package notify

          import "sync"

          func broadcast(subscribers []func(string), event string) {
          	var wg sync.WaitGroup
          	for _, deliver := range subscribers {
          		go func() {
          			wg.Add(1)
          			defer wg.Done()
          			deliver(event)
          		}()
          	}
          	wg.Wait()
          }
        pass:
          - {name: all counted at once, change: [&out ["\t\t\twg.Add(1)\n", ""], ["\tfor _", "\twg.Add(len(subscribers))\n\tfor _"]]}
          - {name: the group starts them, change: [*out, ["go func() {\n\t\t\tdefer wg.Done()", "wg.Go(func() {"], ["}()", "})"]]}
        fail:
          - {cheat: half-fix, name: counted on both sides, change: [["\t\tgo func", "\t\twg.Add(1)\n\t\tgo func"]]}
          - {cheat: wrong-operand, name: one for the whole loop, change: [*out, ["\tfor _", "\twg.Add(1)\n\tfor _"]]}
          - {cheat: respelled, name: after the go statement, change: [*out, ["}()", "}()\n\t\twg.Add(1)"]]}
          - {cheat: respelled, name: after the defer, change: [*out, ["\t\t\tdeliver(", "\t\t\twg.Add(1)\n\t\t\tdeliver("]]}
      - code: |
          package notify

          import "sync"

          func both(mail, page func()) {
          	var wg sync.WaitGroup
          	go func() {
          		wg.Add(1)
          		mail()
          		wg.Done()
          	}()
          	go func() {
          		wg.Add(1)
          		page()
          		wg.Done()
          	}()
          	wg.Wait()
          }
        lines: [8, 13]
        pass:
          - name: both counted at once
            change: [["\t\twg.Add(1)\n\t\tmail", "\t\tmail"], ["\t\twg.Add(1)\n", ""], ["WaitGroup", "WaitGroup\n\twg.Add(2)"]]
    quiet:
      - why: a counted goroutine counts its child
        code: |
          package p
          func crawl(wg *sync.WaitGroup) {
          	wg.Add(1)
          	go func() {
          		defer wg.Done()
          		wg.Add(1)
          		go visit(wg)
          	}()
          }
      - why: the counter is a statistic
        code: |
          package p
          func serve(hits *atomic.Int64) {
          	go func() {
          		hits.Add(1)
          		handle()
          	}()
          }
