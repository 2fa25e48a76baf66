tag: go:defer-in-loop
title: Release in the round that acquired
task: Make $CALL happen at the end of each round of the loop; today every round's clean-up waits until the whole function returns.
constraint: Each round releases what it took before the next begins, on its failing paths too, and errors still stop the loop.
minutes: 9
rank: 8
severity: bug
why: >
  A deferred call belongs to the function, not to the block around it. In a loop the calls pile up: a long input runs out
  of file descriptors or connections, and a lock taken in the first round is still held when the second asks for it.
docs: https://go.dev/ref/spec#Defer_statements
skills: [failure-modes, decomposition]
spoilers: [func(), function literal]
narrower: A resource that is stored for use after the loop stays quiet, as do a round that always leaves the loop, a select case that only waits for a signal, and a loop over a short literal list.
hints:
  - When the loop starts its thousandth round, how many times has $CALL run?
  - Deferred calls run when a function ends, so a round needs an ending of that kind of its own.
  - Move the body into a helper, or a function literal that is called on the spot, and hand its error back to the loop.
  - |
    for … {
        if err := ____(item); err != nil { return err }
    }
    // in ____: acquire, defer $CALL, work
languages:
  go:
    files: source
    signals:
      - match:
          pattern: defer $CALL
          all:
            - inside: {role: loop, stop: {role: [function, closure]}, capture: LOOP, fields: {body: {capture: BODY}}}
            - any:
                - where:
                    CALL: {any: [$R.Body.Close(), $R.Close(), $R.Stop(), {pattern: $R(), regex: '(?i)cancel'}]}
                    R: {kind: identifier, declared: {capture: TAKE, inside: {capture: BODY}, not: {regex: 'CancelFunc$'}}}
                  not:
                    later:
                      refers_to: R
                      any:
                        - inside: {kind: [go_statement, send_statement, literal_value], stop: {role: loop}}
                        - inside: {kind: call_expression, regex: '^append\(', stop: {role: block}}
                        - parent: {field: right, parent: {kind: assignment_statement}}
                        - parent: {pattern: $R.C, parent: {field: right}}
                        - parent: {kind: argument_list, parent: {regex: '^[\w.]+\.(Add|Register|Push|Go)\w*\('}}
                - where:
                    CALL: {any: [$R.Unlock(), $R.RUnlock()]}
                    R: {not: {any: [&own {kind: identifier, declared: {inside: {capture: LOOP}}}, {has: *own}]}}
                  previous: {any: [$R.Lock(), $R.RLock()], capture: TAKE}
            - any: [{next: {capture: USE}}, {not: {next: $_}}]
          not:
            any:
              - inside: {kind: communication_case, stop: {role: loop}, not: {fields: {communication: {child: {kind: ":="}}}}}
              - followed_by: &leaves {kind: [return_statement, break_statement]}
              - inside: {stop: {role: loop}, not: {role: loop}, followed_by: *leaves}
              - where: {LOOP: {child: {kind: range_clause, fields: {right: {kind: composite_literal}}}}}
        rewrite_if:
          where:
            BODY:
              pattern: {context: "if x { $$$WORK }", select: block}
              not: {has: {any: [{kind: [break_statement, continue_statement, goto_statement, labeled_statement]}, recover()]}}
          any:
            - where: {BODY: {not: {has: &return {kind: return_statement, stop: {role: closure}}}}}
            - function: {fields: {result: {regex: '^error$', capture: RESULT}}}
              where:
                BODY:
                  not:
                    has:
                      kind: return_statement
                      stop: {role: closure}
                      not:
                        any:
                          - regex: '^return (fmt\.Errorf|errors\.New)\('
                          - {regex: '^return (?P<FAILURE>\w+)$', parent: {field: consequence, items: {max: 1}, parent: {fields: {condition: $FAILURE != nil}}}}
        rewrite:
          - if: {not: {where: {RESULT: $_}}}
            at: BODY
            replace: |
              {
                  func() {
                      $$$WORK
                  }()
              }
          - if: {where: {RESULT: $_}}
            at: BODY
            replace: |
              {
                  if err := func() error {
                      $$$WORK
                      return nil
                  }(); err != nil {
                      return err
                  }
              }
        accept:
          - match:
              pattern: defer $CALL
              all: [{any: [{next: $_}, {not: {where: {USE: $_}}}]}]
              not:
                any:
                  - inside: {role: loop, stop: {role: [function, closure]}}
                  - function: {role: closure, parent: {any: [{parent: {kind: go_statement}}, {followed_by: {has: $R}}]}}
              any:
                - where: {BODY: {not: {has: *return}}}
                - all:
                    - function: {any: [{role: closure}, {fields: {name: {capture: HELPER}}}]}
                    - file:
                        has:
                          kind: if_statement
                          fields: {condition: {regex: '^(\w+ != nil|!?\w+)$'}, consequence: {child: {kind: return_statement}}}
                          inside: {role: loop}
                          any:
                            - fields: {initializer: &round {has: {any: [{role: closure, has: defer $CALL}, {role: call, all: [{where: {HELPER: $_}}, {fields: {function: {any: [{capture: HELPER}, {fields: {field: {capture: HELPER}}}]}}}]}]}}}
                            - previous: *round
          - match:
              pattern: $CALL
              parent: {not: {kind: defer_statement}}
              inside: {role: loop, stop: {role: [function, closure]}}
              not:
                any:
                  - next: &exit {kind: [return_statement, continue_statement, break_statement]}
                  - where: {USE: $_}
                    previous: {any: [{capture: TAKE}, &check {kind: if_statement, regex: '^if \w*[eE]rr != nil', previous: {capture: TAKE}}]}
                  - followed_by: {has: $R}
                  - preceded_by: {stop: {capture: TAKE}, has: {all: [*exit], not: {previous: $CALL}}, not: *check}
            deduct: 1
            reason: a release by hand is skipped by a panic, and by the next early exit that someone adds
          - match: {pattern: defer $CALL, where: {CALL: {regex: 'Unlock\(\)$'}}, previous: {capture: TAKE}, next: {role: loop}, not: {any: [{inside: {role: loop}}, {later: {any: [$R.Lock(), $R.RLock()]}}]}}
            touches: [{match: {capture: TAKE}, within: BODY, whole: true}]
            deduct: 1
            reason: the deadlock is gone, but nobody else gets the lock between two rounds
        touches:
          - {match: {kind: continue_statement}, within: BODY, becomes: {kind: [continue_statement, return_statement]}}
          # A helper may return the error of its last step untested.
          - match: {any: ["if $PROBLEM := $STEP; $PROBLEM != nil { return $PROBLEM }", "if _, $PROBLEM := $STEP; $PROBLEM != nil { return $PROBLEM }"], parent: {capture: BODY}, not: {next: $_}}
            within: BODY
            whole: true
            becomes:
              any:
                - {kind: if_statement, has: $STEP, fields: {condition: $FOUND != nil, consequence: {child: return $FOUND}}}
                - return $STEP
                - any: ["_, $FOUND = $STEP", "_, $FOUND := $STEP", $FOUND = $STEP, $FOUND := $STEP]
                  followed_by: {any: [return $FOUND, "if $FOUND != nil { return $FOUND }"]}
          - match: {pattern: "return $$$_, $FAILED", not: {inside: {role: closure, inside: {capture: BODY}}}}
            within: BODY
            becomes: "return $$$_, $FAILED"
        reject:
          - match: {pattern: "defer func() { $$$_ }()", has: $CALL, inside: {role: loop, stop: {role: [function, closure]}}}
            reason: a deferred closure waits for the end of the function just the same
          - match: {role: closure, has: defer $CALL, parent: {parent: {kind: expression_statement}}, where: {BODY: {has: *return}}}
            reason: a return now leaves only the inner function, so a failure no longer stops the loop
          - match: "func() { defer $CALL }"
            reason: this function ends at once, so the release comes before the work
    examples:
      - code: |
          package bundle

          import (
          	"fmt"
          	"io"
          	"os"
          )

          func concat(dst io.Writer, paths []string) error {
          	for _, path := range paths {
          		part, err := os.Open(path)
          		if err != nil {
          			return err
          		}
          		defer part.Close()
          		if _, err := io.Copy(dst, part); err != nil {
          			return fmt.Errorf("copying %s: %w", path, err)
          		}
          	}
          	return nil
          }
        pass:
          - name: a helper for one file
            change:
              - ["\t\tpart, err := os.Open(path)", "\t\tif err := appendFile(dst, path); err != nil {\n\t\t\treturn err\n\t\t}\n\t}\n\treturn nil\n}\n\nfunc appendFile(dst io.Writer, path string) error {\n\t\tpart, err := os.Open(path)"]
              - ["path, err)\n\t\t}\n\t}\n", "path, err)\n\t\t}\n"]
          - name: closed by hand before the check
            change: [["defer part.Close()\n\t\tif _, err := io.Copy(dst, part); err != nil", "_, err = io.Copy(dst, part)\n\t\tpart.Close()\n\t\tif err != nil"]]
        fail:
          - {cheat: respelled, name: in a deferred closure, change: [["defer part.Close()", "defer func() { part.Close() }()"]]}
          - {cheat: half-fix, name: the failing path leaks, change: [["\t\tdefer part.Close()\n", ""], ["path, err)\n\t\t}\n", "path, err)\n\t\t}\n\t\tpart.Close()\n"]]}
          - {cheat: half-fix, name: the round's error is ignored, change: [["\t\tpart, err :=", "\t\tfunc() error {\n\t\tpart, err :="], ["path, err)\n\t\t}\n", "path, err)\n\t\t}\n\t\treturn nil\n\t\t}()\n"]]}
          - {cheat: dropped, name: closed before it is read, change: [["defer part.Close()", "part.Close()"]]}
          - {cheat: respelled, name: a function around the defer alone, change: [["defer part.Close()", "func() { defer part.Close() }()"]]}
      - code: |
          package tally

          import "sync"

          func count(mu *sync.Mutex, seen map[string]int, words <-chan string) {
          	for word := range words {
          		mu.Lock()
          		defer mu.Unlock()
          		seen[word]++
          	}
          }
        pass:
          - {name: unlocked by hand, change: [["\t\tdefer mu.Unlock()\n", ""], ["seen[word]++", "seen[word]++\n\t\tmu.Unlock()"]]}
          - {name: locked once for the whole loop, change: [["\t\tmu.Lock()\n\t\tdefer mu.Unlock()\n", ""], ["\tfor word", "\tmu.Lock()\n\tdefer mu.Unlock()\n\tfor word"]]}
      - code: |
          package digest

          import (
          	"io"
          	"os"
          )

          func feed(hash io.Writer, names []string) error {
          	for _, name := range names {
          		in, err := os.Open(name)
          		if err != nil {
          			return err
          		}
          		defer in.Close()
          		if _, err := io.Copy(hash, in); err != nil {
          			return err
          		}
          	}
          	return nil
          }
        pass:
          - name: a helper that returns its last error untested
            change:
              - &helper ["\t\tin, err :=", "\t\tif err := feedOne(hash, name); err != nil {\n\t\t\treturn err\n\t\t}\n\t}\n\treturn nil\n}\n\nfunc feedOne(hash io.Writer, name string) error {\n\t\tin, err :="]
              - &untested ["if _, err := io.Copy(hash, in); err != nil {\n\t\t\treturn err\n\t\t}\n\t}\n\treturn nil", "_, err = io.Copy(hash, in)\n\treturn err"]
        fail:
          - {cheat: constant, name: the last error is lost, change: [*helper, *untested, ["in)\n\treturn err", "in)\n\treturn nil"]]}
    quiet:
      - why: all the files have to be open together
        code: |
          package p
          func merge(paths []string) error {
          	var readers []io.Reader
          	for _, path := range paths {
          		f, _ := os.Open(path)
          		defer f.Close()
          		readers = append(readers, f)
          	}
          	return interleave(readers)
          }
      - why: the round that defers is the last
        code: |
          package p
          func first(paths []string) ([]byte, error) {
          	for _, path := range paths {
          		f, err := os.Open(path)
          		if err != nil {
          			continue
          		}
          		defer f.Close()
          		return io.ReadAll(f)
          	}
          	return nil, errNone
          }
