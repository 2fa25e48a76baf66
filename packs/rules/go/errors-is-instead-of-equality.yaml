tag: go:errors-is-instead-of-equality
title: Test for a sentinel through the error chain
task: Make this test for $SENTINEL keep working when a layer below wraps the error; today the wrapped one slips past it.
constraint: The test sees through wrapping, and each branch still runs in the same cases.
minutes: 5
rank: 6
severity: bug
why: >
  == compares only the outermost error. As soon as any callee adds context with %w, the comparison turns false and the
  special case is silently lost. errors.Is walks the chain of wrapped errors.
docs: https://pkg.go.dev/errors#Is
skills: [error-handling]
spoilers: errors.Is
narrower: >
  The sentinels of io, bufio and net/http, signals such as ErrSkip and ErrStop, system call numbers and the result of a
  context's Err are returned bare by contract, so they stay quiet, as do struct fields, tests and the Is methods in
  which the comparison belongs. So do most unexported sentinels in a file that wraps nothing.
hints:
  - What does this comparison give once the function that produced $ERR starts adding context to its errors?
  - A wrapped error is a new value that holds the old one, so identity is the wrong question. Ask about the whole chain.
  - The errors package has Is, which unwraps step by step.
  - errors.Is(____, ____), with a ! in front where the comparison was !=
languages:
  go:
    files: source
    min_version: "1.13"
    signals:
      - match:
          any: [$ERR == $SENTINEL, $SENTINEL == $ERR]
          all:
            - &operands
              where:
                ERR:
                  any:
                    - {kind: identifier, regex: '^(err\d?|[a-z]\w*Err)$'}
                    - {kind: identifier, type: '^error$', declared: {inside: {role: function}}}
                  not: {any: [{declared: {regex: '(?i)(ctx|context\(\))\.Err\(\)$|recover\(\)$'}}, {type: '.', not: {type: '^error$'}}]}
                SENTINEL: &sentinel
                  regex: '^((\w+\.)?Err[A-Z]\w*|err[A-Z]\w*|context\.(Canceled|DeadlineExceeded))$'
                  not:
                    any:
                      - regex: '^(io|syscall|unix|windows|bufio|http)\.|^errE[A-Z]+$|[eE]rr(Skip|Stop|(Section|Iterator)?Done)$'
                      - declared: {inside: {role: function}}
                      # A private sentinel is often a signal between two functions, which nothing wraps.
                      - {regex: '^err', not: {any: [{regex: 'NotFound|Exist|Invalid|Empty'}, {file: {regex: '%w'}}]}}
              not:
                any:
                  - inside: {role: function, fields: {name: {regex: '^(Is|As|Unwrap)$'}}}
                  - file: {has: {pattern: package $P, where: {P: {regex: '^(errors|io|bufio|strconv|syscall|runtime)$'}}}}
                  # Whoever writes both means the difference.
                  - parent: {kind: if_statement, fields: {alternative: {fields: {condition: {has: "errors.Is($ERR, $SENTINEL)"}}}}}
        rewrite_if: &standard_errors {not: {any: [{imports: '/errors$'}, {file: {has: {kind: identifier, regex: '^errors$', declared: $_}}}]}}
        rewrite: [{replace: "errors.Is($ERR, $SENTINEL)"}]
        accept:
          - match: errors.Is($ERR, $SENTINEL)
          - match: $ERR != nil && errors.Is($ERR, $SENTINEL)
        reject: &disguises
          - match: {any: [$ERR.Error() == $_, $ERR.Error() != $_, "strings.Contains($ERR.Error(), $_)"]}
            reason: comparing messages is more brittle than comparing values
          - match: {kind: expression_switch_statement, fields: {value: $ERR}}
            reason: a switch on $ERR compares with == as well
          - match: {any: [errors.Unwrap($ERR) == $_, errors.Unwrap($ERR) != $_]}
            reason: unwrapping once misses both a bare error and one wrapped twice
      - match:
          any: [$ERR != $SENTINEL, $SENTINEL != $ERR]
          all: [*operands]
        rewrite_if: *standard_errors
        rewrite: [{replace: "!errors.Is($ERR, $SENTINEL)"}]
        accept:
          - match: "!errors.Is($ERR, $SENTINEL)"
        reject: *disguises
      - match:
          kind: expression_switch_statement
          fields: {value: {capture: ERR}}
          child: {kind: expression_case, fields: {value: {child: {kind: [identifier, selector_expression], capture: SENTINEL}, not: {regex: '^nil,'}}}}
          where: {SENTINEL: *sentinel}
          not: {not: *operands}
        report: ERR
        rewrite_if: *standard_errors
        rewrite:
          - {at: ERR, replace: ""}
          - each: &label
              kind: [identifier, selector_expression]
              capture: CASE
              parent: &labels {field: value, parent: {kind: expression_case, parent: {fields: {value: $ERR}}}}
            within: site
            replace: errors.Is($ERR, $CASE)
          - {each: &no_error {regex: '^nil$', parent: *labels}, within: site, replace: $ERR == nil}
        accept:
          - match: {pattern: "errors.Is($ERR, $SENTINEL)", parent: {parent: {kind: expression_case}}}
          - match: {pattern: "errors.Is($ERR, $SENTINEL)", inside: {kind: if_statement, stop: {role: block}}}
            touches:
              - {match: {role: arm}, within: site}
        touches:
          - match: *label
            within: site
            becomes: {any: ["errors.Is($ERR, $CASE)", {pattern: $ERR == $CASE, not: {where: {CASE: *sentinel}}}]}
          - {match: *no_error, within: site, becomes: {any: [$ERR == nil, $ERR != nil]}}
        reject:
          - match: {kind: unary_expression, regex: '^!', has: {any: ["errors.Is($ERR, $_)", $ERR == nil]}}
            reason: this branch now runs for every error but the one that its case named
    examples:
      - code: |
          package users

          import (
          	"database/sql"
          	"fmt"
          )

          func nickname(row *sql.Row) (string, error) {
          	var name string
          	err := row.Scan(&name)
          	if err == sql.ErrNoRows {
          		return "anonymous", nil
          	}
          	if err != nil {
          		return "", fmt.Errorf("reading nickname: %w", err)
          	}
          	return name, nil
          }
        pass:
          - {name: behind a test for nil, change: [["err == sql.ErrNoRows", "err != nil && errors.Is(err, sql.ErrNoRows)"]]}
          - name: through a named condition
            change: [["if err == sql.ErrNoRows {", "missing := errors.Is(err, sql.ErrNoRows)\n\tif missing {"]]
        fail:
          - {cheat: wrong-operand, name: arguments swapped, change: [["err == sql.ErrNoRows", "errors.Is(sql.ErrNoRows, err)"]]}
          - {cheat: wrong-operand, name: another sentinel, change: [["err == sql.ErrNoRows", "errors.Is(err, sql.ErrTxDone)"]]}
          - {cheat: inverted, name: negated, change: [["err == sql.ErrNoRows", "!errors.Is(err, sql.ErrNoRows)"]]}
          - {cheat: respelled, name: by message, change: [["err == sql.ErrNoRows", "err != nil && err.Error() == sql.ErrNoRows.Error()"]]}
          - {cheat: respelled, name: operands turned round, change: [["err == sql.ErrNoRows", "sql.ErrNoRows == err"]]}
          - {cheat: constant, name: result dropped, change: [["err == sql.ErrNoRows", "errors.Is(err, sql.ErrNoRows)"], ["return name, nil", "return \"\", nil"]]}
      - code: |
          package worker

          import (
          	"context"
          	"log"
          )

          func supervise(ctx context.Context, run func(context.Context) error) {
          	if err := run(ctx); err != nil && err != context.Canceled {
          		log.Printf("worker stopped: %v", err)
          	}
          }
        pass:
          - name: with the variable renamed
            change:
              - ["err := run(ctx); err != nil && err != context.Canceled", "runErr := run(ctx); runErr != nil && !errors.Is(runErr, context.Canceled)"]
              - ['%v", err', '%v", runErr']
        fail:
          - {cheat: inverted, name: negation lost, change: [["err != context.Canceled", "errors.Is(err, context.Canceled)"]]}
      - code: |
          package mount

          import "os"

          func advice(err error) string {
          	switch err {
          	case nil:
          		return "ready"
          	case os.ErrNotExist:
          		return "create the folder"
          	case os.ErrPermission:
          		return "ask for access"
          	}
          	return "try again"
          }
        pass:
          - name: as a chain of ifs
            change:
              - ["switch err {\n\tcase nil:", "if err == nil {"]
              - ["case os.ErrNotExist:", "} else if errors.Is(err, os.ErrNotExist) {"]
              - ["case os.ErrPermission:", "} else if errors.Is(err, os.ErrPermission) {"]
        fail:
          - cheat: half-fix
            name: one case still compares
            change: [["switch err {\n\tcase nil:", "switch {\n\tcase err == nil:"], ["case os.ErrNotExist", "case errors.Is(err, os.ErrNotExist)"], ["case os.ErrPermission", "case err == os.ErrPermission"]]
          - cheat: wrong-operand
            name: the cases change places
            change: [["switch err {\n\tcase nil:", "switch {\n\tcase err == nil:"], ["case os.ErrNotExist", "case errors.Is(err, os.ErrPermission)"], ["case os.ErrPermission", "case errors.Is(err, os.ErrNotExist)"]]
    quiet:
      - why: readers return io.EOF bare
        code: |
          package p
          func done(err error) bool { return err == io.EOF || err == io.ErrUnexpectedEOF }
      - why: an Is method is where the comparison belongs
        code: |
          package p
          func (timeout) Is(err error) bool { return err == context.DeadlineExceeded }
      - why: the other operand is a local variable
        code: |
          package p
          func same(err error) bool { errFirst := first(); return err == errFirst }
