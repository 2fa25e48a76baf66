tag: go:unclosed-file
title: Close the file that you opened
task: Make this function hand back the descriptor behind $F on every way out; today some calls leave it open.
constraint: From the moment the open has succeeded, every path closes the file, and none does so before its last use.
minutes: 6
rank: 7
severity: bug
why: >
  A process may hold only so many descriptors. The garbage collector closes forgotten files eventually, but it runs when
  memory is short, not when descriptors are, so a busy program meets "too many open files" in some unrelated place.
docs: https://go.dev/doc/effective_go#defer
skills: [failure-modes, error-handling]
spoilers: [defer, Close]
narrower: A file that is returned, stored or given to a function that might keep it stays quiet, as does one that main opens for the life of the program.
hints:
  - Follow each return below this line. On which of them does the operating system still count $F as in use?
  - Whoever opens a file owns it. Arrange its release once, at the point where you first know that you have one.
  - Defer Close right after the error check. For a file that you write, also return what a last Close reports.
  - |
    if err != nil { return … }
    ____ $F.____()
languages:
  go:
    files: source
    signals:
      - match:
          kind: identifier
          capture: F
          next: {capture: ERR}
          all:
            - parent:
                field: left
                parent:
                  kind: short_var_declaration
                  capture: OPEN
                  fields: {right: {regex: '^os\.(Open|Create|OpenFile|CreateTemp)\('}}
                  parent: {role: block}
            - later: {refers_to: F}
            - not:
                any:
                  - function: {fields: {name: {regex: '^(main|init)$'}}}
                  - later: {kind: [go_statement, func_literal], has: {refers_to: F}}
                  - later:
                      refers_to: F
                      not:
                        parent:
                          any:
                            - {kind: selector_expression, parent: {role: call}, not: {regex: '\.(Fd|SyscallConn)$'}}
                            - {kind: argument_list, parent: {regex: '^((io|ioutil)\.(ReadAll|ReadFull|Copy\w*|WriteString)|fmt\.F\w+|binary\.(Read|Write)|(png|jpeg|gif|image)\.(En|De)code|[\w.]+\.Execute)\('}}
                            # A wrapper is harmless as long as it stays here too.
                            - kind: argument_list
                              parent:
                                regex: '^(bufio|csv|json|xml|gob|yaml)\.New\w+\('
                                parent:
                                  any:
                                    - kind: selector_expression
                                    - parent: {pattern: $WRAPPER := $_, not: {later: {refers_to: WRAPPER, not: {parent: {any: [{kind: selector_expression}, {parent: {regex: '^fmt\.F'}}]}}}}}
            - any:
                - not: {later: $F.Close}
                - where:
                    OPEN:
                      followed_by:
                        stop: &closes {any: [$F.Close(), {has: $F.Close}]}
                        has: {kind: return_statement, stop: {role: closure}}
                        not: {any: [*closes, {previous: {capture: OPEN}}]}
                      all: [{not: {later: defer $F.Close()}}]
        report: OPEN
        rewrite_if:
          where:
            OPEN: {next: {kind: if_statement, capture: CHECK, items: {max: 2}, fields: {condition: $ERR != nil, consequence: {child: {regex: '^(return\b|panic\(|\w+\.Fatal|os\.Exit)'}}}}}
          not: {inside: {role: loop, stop: {role: closure}}}
        rewrite: [{at: CHECK, after: defer $F.Close()}]
        accept:
          - match:
              kind: defer_statement
              has: $F.Close()
              any:
                - previous: {kind: if_statement, previous: {capture: OPEN}}
                - {previous: {capture: OPEN}, not: {next: {kind: if_statement, fields: {condition: $ERR != nil}}}}
                - preceded_by: {capture: OPEN}
                  not: &leaky {preceded_by: {stop: {capture: OPEN}, has: {kind: return_statement, not: {any: [{preceded_by: {any: [$F.Close(), _ = $F.Close()]}}, {has: $F.Close()}]}}, not: {any: [{previous: {capture: OPEN}}, {fields: {initializer: {has: $F.Close()}}}]}}}
          - match:
              kind: short_var_declaration
              capture: OPEN
              followed_by: {any: [$F.Close(), "return $F.Close()"], not: {any: [*leaky, {later: $F}]}}
            deduct: 1
            reason: a Close on each path is skipped by a panic, and easy to forget on the next path
        touches:
          - match: {any: [$F.Close(), _ = $F.Close()], not: {inside: {kind: [return_statement, short_var_declaration]}}}
          - {match: {pattern: return nil, parent: {parent: {role: function}}}, becomes: {any: [return nil, return $F.Close()]}}
        reject:
          - match: {pattern: $F.Close(), parent: {kind: expression_statement}, followed_by: {has: $F}, not: {inside: {kind: defer_statement}}}
            reason: $F is closed while it is still needed
          - match: {pattern: defer $F.Close(), all: [*leaky]}
            reason: a return above this line still leaves $F open
          - match: {pattern: defer $F.Close(), previous: {capture: OPEN}, next: {kind: if_statement, fields: {condition: $ERR != nil}}}
            reason: there is no file to close until the error has been checked
          - match: {any: [_ = $F.Close, $F = nil]}
            reason: this doesn't close $F
    examples:
      - code: |
          package settings

          import (
          	"encoding/json"
          	"fmt"
          	"os"
          )

          func load(path string) (map[string]string, error) {
          	f, err := os.Open(path)
          	if err != nil {
          		return nil, err
          	}
          	var values map[string]string
          	if err := json.NewDecoder(f).Decode(&values); err != nil {
          		return nil, fmt.Errorf("parsing %s: %w", path, err)
          	}
          	return values, nil
          }
        pass:
          - {name: in a closure, change: [["\tvar values", "\tdefer func() { _ = f.Close() }()\n\tvar values"]]}
          - {name: on each path, change: [["\t\treturn nil, fmt", "\t\tf.Close()\n\t\treturn nil, fmt"], ["\treturn values", "\tf.Close()\n\treturn values"]]}
        fail:
          - {cheat: half-fix, name: only on success, change: [["\treturn values", "\tf.Close()\n\treturn values"]]}
          - {cheat: half-fix, name: deferred at the end, change: [["\treturn values", "\tdefer f.Close()\n\treturn values"]]}
          - {cheat: respelled, name: left to the collector, change: [["\treturn values", "\tf = nil\n\treturn values"]]}
          - {cheat: dropped, name: closed before reading, change: [["\tvar values", "\tf.Close()\n\tvar values"]]}
          - {cheat: wrong-operand, name: another file, change: [["\tvar values", "\tdefer os.Stdin.Close()\n\tvar values"]]}
      - code: |
          package pid

          import (
          	"fmt"
          	"os"
          )

          func write(path string) error {
          	out, err := os.Create(path)
          	if err != nil {
          		return err
          	}
          	if _, err := fmt.Fprintln(out, os.Getpid()); err != nil {
          		return err
          	}
          	return out.Close()
          }
        pass:
          - {name: closed on the failing path too, change: [["Getpid()); err != nil {", "Getpid()); err != nil {\n\t\tout.Close()"]]}
    quiet:
      - why: the logger keeps the file
        code: |
          package p
          func logTo(path string) error {
          	f, err := os.Create(path)
          	if err != nil {
          		return err
          	}
          	log.SetOutput(f)
          	return nil
          }
      - why: the scanner leaves with the file inside it
        code: |
          package p
          func lines(path string) *bufio.Scanner {
          	f, _ := os.Open(path)
          	s := bufio.NewScanner(f)
          	return s
          }
