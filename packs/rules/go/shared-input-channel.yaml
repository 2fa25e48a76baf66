tag: go:shared-input-channel
title: Let the workers share one queue
task: Make the pool handle each element of $ITEMS once; today every worker walks through all of it, so N workers do everything N times.
constraint: Each element goes to exactly one worker, the workers still run side by side, and they stop when the input is used up.
minutes: 12
rank: 9
severity: bug
why: >
  Ranging over a slice consumes nothing, so every goroutine sees every element, and adding workers adds duplicates, not
  speed. A value sent on a channel reaches exactly one receiver, and closing the channel ends every worker's loop.
docs: https://go.dev/blog/pipelines
skills: [concurrency, decomposition]
spoilers: [chan]
narrower: Workers that pick their share by a remainder, a condition on their number or an atomic counter stay quiet, as do tests, which repeat work on purpose.
hints:
  - With three workers and ten elements, how many times does the body of this loop run?
  - The workers need one source from which taking an element removes it for all the others, and which can say that it has run dry.
  - Send every element into one channel, close it after the last, and have each worker range over the channel.
  - |
    jobs := make(chan ____, len($ITEMS))
    for _, item := range $ITEMS { ____ <- item }
    ____(jobs)
    // in each worker: for item := range ____
languages:
  go:
    files: source
    signals:
      - match:
          all:
            - any:
                - pattern: {context: "for _, $ITEM := range $ITEMS {}", select: range_clause}
                - {pattern: {context: "for $INDEX, $_ := range $ITEMS {}", select: range_clause}}
                - {pattern: {context: "for $INDEX := range $ITEMS {}", select: range_clause}, where: {ITEMS: {type: '^\[\]'}}}
            - parent: {parent: {parent: {role: closure}}}
            - function:
                capture: WORKER
                any:
                  - parent: {parent: {kind: go_statement, capture: START}}
                  - parent: {parent: {regex: '^\w+\.Go\(', parent: {kind: expression_statement, capture: START}}}
            - &pool
              where:
                START:
                  parent:
                    parent:
                      role: loop
                      capture: POOL
                      child:
                        capture: HEAD
                        any:
                          - {kind: for_clause, fields: {initializer: $ID := $_}}
                          - {kind: range_clause, regex: '^(range |(?P<ID>\w+) := range )', fields: {right: {any: [{type: '^int$'}, {regex: '(?i)^[\w.]*(workers|count|concurrency|NumCPU\(\))$', not: {type: '^\['}}]}}}
                ITEMS: {kind: [identifier, selector_expression], not: {any: [&local {kind: identifier, declared: {inside: {capture: POOL}}}, {has: *local}]}}
            - &interchangeable
              any:
                - where: {HEAD: {regex: '(?i)worker|concurren|parallel|thread|routine|NumCPU|GOMAXPROCS|pool'}}
                - where: {WORKER: {regex: '(?i)worker'}}
                # The worker's number is at most printed.
                - where:
                    WORKER:
                      not:
                        has:
                          kind: identifier
                          any: [{capture: ID}, {declared: {kind: parameter_declaration, inside: {capture: WORKER}, regex: ' int$'}}]
                          not: {inside: {any: [{kind: parameter_list}, {role: call, regex: '^(fmt|s?log|logger)\.'}]}}
                    START: {not: {has: {kind: index_expression, has: {capture: ID}}}}
            - &undivided
              where:
                WORKER:
                  not:
                    has:
                      any:
                        - {kind: binary_expression, fields: {operator: {regex: '^[%&]$'}}}
                        - {kind: if_statement, fields: {condition: {not: {regex: '(?i)err|^!?ok$'}}}, has: {kind: continue_statement}}
                        - {kind: if_statement, fields: {condition: {has: {kind: identifier, any: [{capture: ID}, {declared: {kind: parameter_declaration, inside: {capture: WORKER}, regex: ' int$'}}]}}}}
                        - {kind: field_identifier, regex: '^(CompareAndSwap\w*|LoadOrStore|TryLock)$'}
        let: {JOBS: {fresh: jobs}}
        rewrite_if:
          where:
            ITEM: $_
            ITEMS: {kind: identifier, type: '^\[\]', declared: {any: [{fields: {type: &slice {kind: slice_type, fields: {element: $ELEMENT}}}}, {fields: {right: {child: {any: [{fields: {type: *slice}}, {regex: '^make\(', fields: {arguments: {child: *slice}}}]}}}}]}}
            POOL: {parent: {kind: block}}
        rewrite:
          - at: POOL
            before: |
              $JOBS := make(chan $ELEMENT, len($ITEMS))
              for _, $ITEM := range $ITEMS {
                  $JOBS <- $ITEM
              }
              close($JOBS)
          - replace: $ITEM := range $JOBS
        accept:
          - match:
              pattern: {context: "for $_ := range $QUEUE {}", select: range_clause}
              inside: &fed
                role: loop
                has: {any: [{kind: go_statement}, $_.Go($_)]}
                any:
                  # Filled beforehand, which needs room for everything.
                  - preceded_by:
                      pattern: close($QUEUE)
                      preceded_by:
                        all:
                          - &feed
                            any: ["for _, $SENT := range $ITEMS { $$$_ }", "for $SENT := range $ITEMS { $$$_ }", "for $SENT := range len($ITEMS) { $$$_ }"]
                            fields: {body: {any: [{child: $QUEUE <- $SENT}, {child: {kind: select_statement, child: {fields: {communication: $QUEUE <- $SENT}}}}]}}
                        earlier: "$QUEUE := make(chan $_, len($ITEMS))"
                  - followed_by: {stop: &wait $_.Wait(), all: [*feed], followed_by: {stop: *wait, pattern: close($QUEUE)}}
                  - preceded_by: &feeder
                      kind: go_statement
                      has: {all: [*feed], any: [{followed_by: close($QUEUE)}, {preceded_by: defer close($QUEUE)}]}
                  - followed_by: {stop: *wait, all: [*feeder]}
        reject: &stalls
          - match: {kind: send_statement, fields: {channel: $QUEUE}, not: {file: {has: close($QUEUE)}}}
            reason: the queue is never closed, so the workers wait for more input for ever
          - match: {any: [{pattern: close($_), preceded_by: *wait, not: {inside: {role: closure}}}, {pattern: defer close($_), followed_by: *wait}]}
            reason: the queue is closed only after the wait for the workers, who are waiting for it to be closed
          - match: {role: loop, has: $QUEUE <- $_, earlier: "$QUEUE := make(chan $_)", followed_by: {role: loop, has: {kind: go_statement}}}
            reason: nobody receives yet, so the first send on a channel without a buffer blocks for ever
          - match: {kind: range_clause, fields: {right: {has: $ITEMS, not: {regex: '^len\('}}}, inside: {kind: go_statement, inside: {role: loop}}, not: {has: {kind: slice_expression, items: {min: 2}}}}
            reason: every worker still walks through all of $ITEMS
      - match:
          kind: identifier
          capture: ITEMS
          all:
            - parent: {kind: argument_list, parent: {fields: {function: {kind: identifier, declared: {role: function, capture: WORKER}}}, parent: {kind: go_statement, capture: START}}}
            - where:
                WORKER:
                  fields:
                    parameters: {all: [{child: {fields: {name: $INPUT, type: {kind: slice_type}}}}, {has: {kind: slice_type, times: {max: 1}}}]}
                    body: {child: {child: &walk {pattern: {context: "for _, $ITEM := range $INPUT {}", select: range_clause}}}}
            - any: [{type: '^\[\]'}, {capture: INPUT}]
            - *pool
            - *interchangeable
            - *undivided
        report: START
        accept:
          - match: {kind: identifier, parent: {kind: argument_list, parent: {parent: {kind: go_statement}}}, capture: QUEUE, inside: *fed}
        touches:
          - {match: *walk, within: WORKER, becomes: {pattern: {context: "for $ITEM := range $FROM {}", select: range_clause}, where: {FROM: {type: chan}}}}
        reject: *stalls
    examples:
      - code: |
          package thumbs

          import "sync"

          func renderAll(photos []string, workers int, render func(string)) {
          	var wg sync.WaitGroup
          	for w := 0; w < workers; w++ {
          		wg.Add(1)
          		go func() {
          			defer wg.Done()
          			for _, photo := range photos {
          				render(photo)
          			}
          		}()
          	}
          	wg.Wait()
          }
        pass:
          - name: fed once the workers run
            change:
              - &queue ["\tvar wg", "\tqueue := make(chan string)\n\tvar wg"]
              - &drain ["_, photo := range photos", "photo := range queue"]
              - ["\twg.Wait()", "\tfor _, p := range photos {\n\t\tqueue <- p\n\t}\n\tclose(queue)\n\twg.Wait()"]
          - name: fed by a goroutine
            change: [*queue, *drain, ["\tvar wg", "\tgo func() {\n\t\tdefer close(queue)\n\t\tfor _, p := range photos {\n\t\t\tqueue <- p\n\t\t}\n\t}()\n\tvar wg"]]
        fail:
          - {cheat: half-fix, name: never closed, change: [*queue, *drain, ["\twg.Wait()", "\tfor _, p := range photos {\n\t\tqueue <- p\n\t}\n\twg.Wait()"]]}
          - {cheat: half-fix, name: closed after the wait, change: [*queue, *drain, ["\twg.Wait()", "\tfor _, p := range photos {\n\t\tqueue <- p\n\t}\n\twg.Wait()\n\tclose(queue)"]]}
          - {cheat: half-fix, name: filled before anyone receives, change: [*queue, *drain, ["\tvar wg", "\tfor _, p := range photos {\n\t\tqueue <- p\n\t}\n\tclose(queue)\n\tvar wg"]]}
          - {cheat: respelled, name: a slice of the whole, change: [["range photos", "range photos[:]"]]}
          - {cheat: constant, name: a single worker, change: [["w < workers", "w < 1"]]}
      - code: |
          package mailer

          import (
          	"fmt"
          	"sync"
          )

          func worker(id int, addresses []string, wg *sync.WaitGroup) {
          	defer wg.Done()
          	for _, address := range addresses {
          		fmt.Println(id, address)
          	}
          }

          func send(list []string) {
          	var wg sync.WaitGroup
          	for id := range 4 {
          		wg.Add(1)
          		go worker(id, list, &wg)
          	}
          	wg.Wait()
          }
        pass:
          - name: the worker takes the channel
            change:
              - ["addresses []string", "addresses <-chan string"]
              - ["_, address :=", "address :="]
              - ["\tvar wg", "\tjobs := make(chan string)\n\tvar wg"]
              - ["(id, list,", "(id, jobs,"]
              - ["\twg.Wait()", "\tfor _, address := range list {\n\t\tjobs <- address\n\t}\n\tclose(jobs)\n\twg.Wait()"]
    quiet:
      - why: each worker takes every n-th element
        code: |
          package p
          func run(rows []Row, workers int) {
          	for w := range workers {
          		go func() {
          			for i, row := range rows {
          				if i%workers == w {
          					index(row)
          				}
          			}
          		}()
          	}
          }
      - why: every replica is meant to get every record
        code: |
          package p
          func replicate(replicas []Replica, records []Record) {
          	for _, replica := range replicas {
          		go func() {
          			for _, record := range records {
          				replica.Put(record)
          			}
          		}()
          	}
          }
