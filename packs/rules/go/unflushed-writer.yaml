tag: go:unflushed-writer
title: Empty the buffer before you leave
task: Make everything that is written to $W reach its destination; today the last few kilobytes are lost without an error.
constraint: What is still buffered goes out after the last write, and a function that returns an error reports a failure to do so.
minutes: 6
rank: 7
severity: bug
why: >
  A buffered writer passes data on only when its buffer is full, and closing the file underneath doesn't empty it. Short
  output vanishes altogether and long output loses its tail. The final push is also where a full disk first shows.
docs: https://pkg.go.dev/bufio#Writer.Flush
skills: [failure-modes, output-verification]
spoilers: [Flush]
narrower: A writer that is returned, stored or passed to anything but a printing function stays quiet.
hints:
  - The function writes twenty bytes and returns. Where are they?
  - The writer saves system calls by holding data back, and nothing tells it that you have finished.
  - Call Flush after the last write and return its error. A csv.Writer reports that through its Error method.
  - return $W.____()
languages:
  go:
    files: source
    signals:
      - match:
          kind: identifier
          capture: W
          parent:
            field: left
            parent: {pattern: $W := $_, capture: CREATE, fields: {right: {regex: '^(?P<PACKAGE>bufio|csv)\.NewWriter(Size)?\('}}, parent: {role: block}}
          later: {refers_to: W}
          not:
            any:
              - later: {any: [$W.Flush, $W.WriteAll, $W.Reset]}
              - later: {refers_to: W, not: {parent: {any: [{kind: selector_expression}, {kind: argument_list, parent: {regex: '^(fmt\.Fprint\w*|io\.WriteString|binary\.Write)\('}}]}}}
        report: CREATE
        rewrite_if:
          function: {fields: {result: {regex: '^error$'}}}
          where:
            PACKAGE: {regex: bufio}
            CREATE: {followed_by: {pattern: return nil, capture: END}, not: {followed_by: {any: [$_.Close(), {has: {any: [return nil, $_.Close()]}, not: {kind: defer_statement}}]}}}
        rewrite: [{at: END, replace: return $W.Flush()}]
        accept:
          - match:
              kind: short_var_declaration
              capture: CREATE
              followed_by:
                any:
                  - "return $$$_, $W.Flush()"
                  - {kind: if_statement, fields: {initializer: {any: [$E := $W.Flush(), $E = $W.Flush()]}, condition: $E != nil, consequence: {has: $E}}}
                  - {any: [$E := $W.Flush(), $E = $W.Flush()], next: {has: $E}}
                  - {pattern: $W.Flush(), next: {has: $W.Error()}}
                  - {any: [$W.Flush(), defer $W.Flush()], not: &reports {function: {fields: {result: {regex: '\berror\)?$'}}}}}
                  - {kind: defer_statement, has: {kind: [assignment_statement, short_var_declaration], has: $W.Flush(), not: {regex: '^_'}}}
                not: &misordered
                  any:
                    - {not: {kind: defer_statement}, followed_by: {has: $W, not: {has: $W.Error()}}}
                    - {kind: defer_statement, followed_by: {has: $_.Close()}}
          - match:
              kind: short_var_declaration
              capture: CREATE
              followed_by: {any: [$W.Flush(), defer $W.Flush()], not: *misordered}
            deduct: 1
            reason: if this last write fails, the function still reports success
        touches:
          - match: {pattern: "return $$$VALUES, nil", preceded_by: {capture: CREATE}}
            becomes: {any: ["return $$$VALUES, nil", "return $$$VALUES, $W.Flush()", "return $$$VALUES, $W.Error()"]}
        reject:
          - match: {pattern: $W.Flush(), parent: {kind: expression_statement}, followed_by: {has: $W, not: {has: {any: [$W.Error(), $W.Flush()]}}}}
            reason: what is written after this line stays in the buffer
          - match: {any: [_ = $W.Flush, $W.Reset($_)]}
            reason: this sends nothing on
    examples:
      - code: |
          package hosts

          import (
          	"bufio"
          	"fmt"
          	"os"
          )

          func save(path string, names []string) error {
          	f, err := os.Create(path)
          	if err != nil {
          		return err
          	}
          	defer f.Close()
          	w := bufio.NewWriter(f)
          	for _, name := range names {
          		fmt.Fprintln(w, "127.0.0.1", name)
          	}
          	return nil
          }
        pass:
          - {name: checked and wrapped, change: [["\treturn nil", "\tif err := w.Flush(); err != nil {\n\t\treturn fmt.Errorf(\"writing %s: %w\", path, err)\n\t}\n\treturn nil"]]}
          - {name: deferred, change: [["\tfor _", "\tdefer w.Flush()\n\tfor _"]]}
        fail:
          - {cheat: half-fix, name: before the writes, change: [["\tfor _", "\tw.Flush()\n\tfor _"]]}
          - {cheat: wrong-operand, name: the file is synced, change: [["return nil", "return f.Sync()"]]}
          - {cheat: respelled, name: the buffer is reset, change: [["\treturn nil", "\tw.Reset(f)\n\treturn nil"]]}
    quiet:
      - why: the caller gets the writer
        code: |
          package p
          func begin(f *os.File) *bufio.Writer {
          	w := bufio.NewWriter(f)
          	w.WriteString(header)
          	return w
          }
      - why: WriteAll empties the buffer itself
        code: |
          package p
          func export(out io.Writer, rows [][]string) error {
          	w := csv.NewWriter(out)
          	return w.WriteAll(rows)
          }
