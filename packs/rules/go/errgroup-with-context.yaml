tag: go:errgroup-with-context
title: Run fallible tasks as one group
task: Make the first failure among these goroutines call off the rest; today $WG and $SINK pass it on by hand, and only after all the others have finished.
constraint: One construct starts the tasks, waits for them, returns the first error and cancels the remaining work.
minutes: 14
rank: 9
severity: style
why: >
  A WaitGroup only counts, so the error needs a channel or a guarded variable of its own, and nothing tells the other
  goroutines that their work is now wasted. An errgroup does all three jobs, and has no Add, Done or buffer size to get wrong.
docs: https://pkg.go.dev/golang.org/x/sync/errgroup#WithContext
skills: [concurrency, error-handling, abstraction]
spoilers: [errgroup, WithContext]
narrower: Code that gathers or logs every error stays quiet, since a group keeps only the first, and so does code that already cancels by hand.
hints:
  - One task fails in its first millisecond and the others take a minute. When does the caller hear of it?
  - Counting, keeping the first error and cancelling the siblings are one pattern. The Go project ships it, with tasks that simply return an error.
  - errgroup.WithContext, in golang.org/x/sync/errgroup, gives a group with Go and Wait, and a context that ends at the first error.
  - |
    g, ctx := errgroup.____(ctx)
    for … {
        g.____(func() error { return work(ctx, …) })
    }
    if err := g.____(); err != nil { … }
languages:
  go:
    files: source
    imports: {errgroup: golang.org/x/sync/errgroup}
    signals:
      - match:
          any: [var $WG sync.WaitGroup, "$WG := sync.WaitGroup{}", "$WG := &sync.WaitGroup{}", "$WG := new(sync.WaitGroup)", {kind: var_spec, regex: '^\w+\s+sync\.WaitGroup$', parent: {kind: var_spec_list}, fields: {name: $WG}}]
          all:
            - function: {role: function, fields: {result: {regex: '\berror\)?$'}}}
            - later:
                all:
                  - &start
                    any:
                      - {pattern: "go func($$$_) { $$$_ }($$$_)", has: $WG.Done()}
                      - "$WG.Go(func() { $$$_ })"
                has:
                  any:
                    - {kind: send_statement, fields: {channel: {capture: SINK, type: '^chan error$'}}}
                    - {pattern: $SINK = $_, where: {SINK: {kind: identifier, type: '^error$'}}}
                where: {SINK: {declared: {not: {any: [{kind: parameter_declaration}, {inside: {role: closure}}]}, inside: {role: function}}}}
            - later: $WG.Wait()
            - later:
                stop: {role: closure}
                any:
                  - {kind: return_statement, has: {refers_to: SINK}}
                  - {kind: [for_statement, if_statement, communication_case], child: {not: {role: block}, has: {refers_to: SINK}}, has: {kind: return_statement}}
          not:
            any:
              - later: {role: loop, child: {kind: range_clause, has: {refers_to: SINK}}, has: {role: call, not: {inside: {kind: return_statement}}}}
              - later: {role: call, regex: '^(append|errors\.Join|multierr\w*\.\w+)\(', has: {refers_to: SINK}}
              - later: {kind: identifier, regex: '(?i)^cancel'}
              - later: {refers_to: WG, not: {field: operand, parent: {kind: selector_expression}}}
              - later: {role: loop, has: {kind: select_statement}}
              - function: {not: {has: {role: loop, has: *start}}, has: {all: [*start], times: {max: 1}}}
        accept:
          - match:
              pattern: $GROUP, $INNER := errgroup.WithContext($PARENT)
              where: {INNER: {not: {regex: '^_$'}}}
              any:
                - where: {PARENT: {not: {regex: '^context\.(Background|TODO)\('}}}
                - not: {function: {fields: {parameters: {regex: 'context\.Context'}}}}
              all:
                - later: {pattern: $GROUP.Go($_), has: {refers_to: INNER}}
                - &awaited
                  later:
                    any:
                      - "return $$$_, $GROUP.Wait()"
                      - kind: if_statement
                        any: [{fields: {initializer: &result {any: [$FIRST := $GROUP.Wait(), $FIRST = $GROUP.Wait()]}}}, {previous: *result}]
                        all: [{fields: {condition: $FIRST != nil, consequence: {child: {kind: return_statement, has: $FIRST}}}}]
                      - {all: [*result], followed_by: "return $$$_, $FIRST"}
                    not: {inside: {role: loop}}
                  not: {function: {has: $WG.Done()}}
          - match:
              any: [var $GROUP errgroup.Group, "$GROUP := errgroup.Group{}", "$GROUP := &errgroup.Group{}", "$GROUP := new(errgroup.Group)", "$GROUP, $_ := errgroup.WithContext($_)"]
              all: [*awaited]
              not: &detached {pattern: "$_, $_ := errgroup.WithContext(context.$_())", function: {fields: {parameters: {regex: 'context\.Context'}}}}
            deduct: 1
            reason: the tasks don't watch a context of the group's, so the others still run to their end after the first failure
        touches:
          - {match: *start, becomes: $GROUP.Go($_)}
          - match: {any: [$WG.Add($_), $WG.Done(), defer $WG.Done(), $WG.Wait(), close($SINK), defer close($SINK)]}
            whole: true
          - match: {kind: [go_statement, var_declaration, var_spec, short_var_declaration], any: [{has: $WG.Wait()}, {regex: '^(var )?\w+\s+(error|sync\.(Once|Mutex)|:?= make\(chan error.*)$'}, {regex: '^var \(', has: {capture: WG}}]}
            whole: true
          # Where a task hands its error over, it has to return it.
          - match: {any: [$SINK <- $FAILURE, $SINK = $FAILURE], inside: {role: closure}, not: {inside: &guarded {any: [{kind: if_statement, fields: {condition: $SINK == nil}}, $_.Do($_), {kind: select_statement, child: {kind: default_case}, has: $SINK <- $_}]}}}
            becomes: &returned
              kind: return_statement
              inside: {role: closure}
              any: [{has: $FAILURE}, {where: {FAILURE: {kind: identifier}}, child: {child: {role: call}}}]
          - match: {all: [*guarded], has: {any: [$SINK <- $FAILURE, $SINK = $FAILURE]}}
            becomes: *returned
          - {match: {all: [*guarded], has: $SINK}, whole: true}
          - match: {any: [$_.Lock(), $_.Unlock(), defer $_.Unlock()], inside: {role: block, stop: {role: block}, has: $SINK = $_, parent: {kind: if_statement}}}
          - match: {any: ["if $E := $_; $E != nil { $$$_ }", "if $E != nil { $$$_ }"], has: $SINK, inside: {role: closure}}
          - match: {pattern: $E := $_, next: {pattern: "if $E != nil { $$$_ }", has: $SINK}, inside: {role: closure}}
          - match: {kind: return_statement, regex: '^return$', inside: {role: closure}, preceded_by: {has: $SINK}}
          - match: {kind: return_statement, regex: '^return$', inside: {role: closure}, not: {preceded_by: {has: $SINK}}}
            becomes: {kind: return_statement}
          - match: {kind: identifier, type: '^context\.Context$', inside: {role: closure}}
          - match: {kind: [for_statement, if_statement, select_statement], has: $SINK, not: {any: [{has: *start}, {inside: {role: closure}}]}}
            whole: true
          - match: {any: ["return $$$KEPT, $SINK", "return $$$KEPT, <-$SINK", "return $$$KEPT, nil"], parent: {parent: {role: function}}}
            becomes: "return $$$KEPT, $_"
        reject:
          - match: {pattern: $_.Wait(), parent: {any: [{kind: expression_statement}, {parent: _ = $_}]}, not: {function: {has: $WG.Done()}}}
            reason: the error that Wait returns is thrown away
          - match: {role: closure, fields: {result: $_, body: {child: {kind: [assignment_statement, expression_statement, if_statement], not: {any: [{next: $_}, {fields: {alternative: $_}}]}}}}}
            reason: a task has to end by returning its error, or nil
          - match:
              pattern: $_.Go($_)
              has: {kind: identifier, type: '^context\.Context$', declared: {kind: parameter_declaration}, capture: OUTER}
              not: {function: {has: "$_, $OUTER := errgroup.WithContext($_)"}}
              function: {has: {kind: [qualified_type, selector_expression], regex: '^errgroup\.'}}
            reason: the tasks still watch only the caller's context, so the first failure calls off nothing
          - match: *detached
            reason: the group's context doesn't derive from the caller's, so the caller can no longer cancel the tasks
          - match: {kind: [var_spec, short_var_declaration], regex: '\[\]error'}
            reason: a slice of errors is still carried by hand, and cancels nothing
    examples:
      - code: |
          package warm

          import (
          	"context"
          	"sync"
          )

          func preload(ctx context.Context, keys []string, load func(context.Context, string) error) error {
          	var wg sync.WaitGroup
          	failures := make(chan error, len(keys))
          	for _, key := range keys {
          		wg.Add(1)
          		go func(key string) {
          			defer wg.Done()
          			if err := load(ctx, key); err != nil {
          				failures <- err
          			}
          		}(key)
          	}
          	wg.Wait()
          	close(failures)
          	for err := range failures {
          		return err
          	}
          	return nil
          }
        pass:
          - name: a group with a context
            change:
              - &group ["var wg sync.WaitGroup\n\tfailures := make(chan error, len(keys))", "g, ctx := errgroup.WithContext(ctx)"]
              - &task ["wg.Add(1)\n\t\tgo func(key string) {\n\t\t\tdefer wg.Done()\n\t\t\tif err := load(ctx, key); err != nil {\n\t\t\t\tfailures <- err\n\t\t\t}\n\t\t}(key)", "g.Go(func() error {\n\t\t\treturn load(ctx, key)\n\t\t})"]
              - &end ["wg.Wait()\n\tclose(failures)\n\tfor err := range failures {\n\t\treturn err\n\t}\n\treturn nil", "return g.Wait()"]
          - name: the context under a new name, and the checks spelled out
            change: [*group, *task, *end, ["g, ctx", "g, gctx"], ["return load(ctx, key)", "if err := load(gctx, key); err != nil {\n\t\t\t\treturn err\n\t\t\t}\n\t\t\treturn nil"], ["return g.Wait()", "if err := g.Wait(); err != nil {\n\t\treturn err\n\t}\n\treturn nil"]]
        fail:
          - {cheat: half-fix, name: a plain group, change: [*group, *task, *end, ["g, ctx := errgroup.WithContext(ctx)", "var g errgroup.Group"]]}
          - {cheat: half-fix, name: the group's context is thrown away, change: [*group, *task, *end, ["g, ctx", "g, _"]]}
          - {cheat: half-fix, name: the group's error is dropped, change: [*group, *task, *end, ["return g.Wait()", "g.Wait()\n\treturn nil"]]}
          - {cheat: constant, name: tasks always succeed, change: [*group, *task, *end, ["return load(ctx, key)", "load(ctx, key)\n\t\t\treturn nil"]]}
          - {cheat: wrong-operand, name: cut off from the caller, change: [*group, *task, *end, ["WithContext(ctx)", "WithContext(context.Background())"]]}
          - {cheat: respelled, name: a WaitGroup by new, change: [["var wg sync.WaitGroup", "wg := new(sync.WaitGroup)"]]}
      - code: |
          package sizes

          import (
          	"context"
          	"fmt"
          	"sync"
          )

          func measure(ctx context.Context, buckets []string, size func(context.Context, string) (int, error)) ([]int, error) {
          	var (
          		wg       sync.WaitGroup
          		mu       sync.Mutex
          		firstErr error
          	)
          	sizes := make([]int, len(buckets))
          	for i, bucket := range buckets {
          		wg.Add(1)
          		go func() {
          			defer wg.Done()
          			n, err := size(ctx, bucket)
          			if err != nil {
          				mu.Lock()
          				if firstErr == nil {
          					firstErr = fmt.Errorf("measuring %s: %w", bucket, err)
          				}
          				mu.Unlock()
          				return
          			}
          			sizes[i] = n
          		}()
          	}
          	wg.Wait()
          	if firstErr != nil {
          		return nil, firstErr
          	}
          	return sizes, nil
          }
        pass:
          - name: a group with a context
            change:
              - ["var (\n\t\twg       sync.WaitGroup\n\t\tmu       sync.Mutex\n\t\tfirstErr error\n\t)", "g, ctx := errgroup.WithContext(ctx)"]
              - ["wg.Add(1)\n\t\tgo func() {\n\t\t\tdefer wg.Done()", "g.Go(func() error {"]
              - ["mu.Lock()\n\t\t\t\tif firstErr == nil {\n\t\t\t\t\tfirstErr = ", "return "]
              - ["\t\t\t\t}\n\t\t\t\tmu.Unlock()\n\t\t\t\treturn\n", ""]
              - ["= n\n\t\t}()", "= n\n\t\t\treturn nil\n\t\t})"]
              - ["wg.Wait()\n\tif firstErr != nil {\n\t\treturn nil, firstErr", "if err := g.Wait(); err != nil {\n\t\treturn nil, err"]
    quiet:
      - why: every error is wanted
        code: |
          package p
          func stopAll(services []Service) error {
          	var wg sync.WaitGroup
          	errs := make(chan error, len(services))
          	for _, s := range services {
          		wg.Go(func() { errs <- s.Stop() })
          	}
          	wg.Wait()
          	close(errs)
          	var all []error
          	for err := range errs {
          		all = append(all, err)
          	}
          	return errors.Join(all...)
          }
      - why: the tasks can't fail
        code: |
          package p
          func flush(shards []Shard) error {
          	var wg sync.WaitGroup
          	for _, s := range shards {
          		wg.Go(func() { s.Compact() })
          	}
          	wg.Wait()
          	return commit()
          }
