tag: go:errors-as-instead-of-assertion
title: Find an error's type anywhere in the chain
task: Recognise a $TYPE in $ERR even after some layer has added context to it; today only the outermost error is looked at.
constraint: The whole chain is searched for the same type, and what is found is used as before.
minutes: 6
rank: 7
severity: bug
why: >
  A type assertion asks about the value in hand. Once a callee wraps its error, that value is a *fmt.wrapError, the
  assertion fails, and the special handling is skipped without a sign. errors.As unwraps until it finds the type.
docs: https://pkg.go.dev/errors#As
skills: [error-handling]
spoilers: [errors.As]
narrower: >
  Type switches, assertions without an ok or to an unnamed interface, recovered values, system call numbers, tests, and
  code that unwraps, edits or replaces the outermost error stay quiet.
hints:
  - What is the dynamic type of $ERR once a callee returns fmt.Errorf("…%w", …) around the real failure?
  - The error that you want may lie several layers down. Search for it, and give the search somewhere to put it.
  - errors.As takes a pointer to a variable of the wanted type. From Go 1.26, errors.AsType returns the value.
  - |
    var target $TYPE
    if errors.____($ERR, ____) {
languages:
  go:
    files: source
    min_version: "1.13"
    signals:
      - match:
          pattern: $FOUND, $OK := $ERR.($TYPE)
          where:
            ERR:
              kind: identifier
              any: [{regex: '^(err|[a-z]\w*Err)$'}, {type: '^error$'}]
              not: {any: [{declared: {has: recover()}}, {type: '.', not: {type: '^error$'}}]}
            TYPE: {kind: [pointer_type, qualified_type, type_identifier], not: {regex: '^(error|string)$|Errno$|NTStatus$|^runtime\.'}}
            OK: {not: {regex: '^_$'}}
          not:
            any:
              - inside: {role: function, fields: {name: {regex: '^(Is|As|Cause)$|(?i:unwrap|underlying|wrap)'}}}
              - function: {has: {kind: field_identifier, regex: '^Unwrap$'}}
              - function: {has: recover()}
              # Peeling off one layer, or editing it, is about the outermost error on purpose.
              - later: {any: [$ERR = $FOUND.$_, $FOUND.$_ = $_, return $FOUND.Err]}
              # So is wrapping it only once, or keeping it in place of the original.
              - parent: {kind: if_statement, fields: {consequence: {child: {any: [$ERR = $_, {kind: [assignment_statement, return_statement], has: {refers_to: FOUND, not: {field: operand}, inside: {kind: [keyed_element, expression_list], stop: {role: call}}}}]}}}}
        let: {TARGET: {fresh: target}}
        rewrite_if:
          field: initializer
          parent:
            capture: IF
            parent: {role: block}
            fields: {condition: {capture: TEST, any: [$OK, {has: $OK}]}}
            has: {refers_to: OK, times: {max: 2}}
          not:
            any:
              - imports: '/errors$'
              - file: {has: {kind: identifier, regex: '^errors$', declared: $_}}
              - where: {FOUND: {not: {regex: '^_$'}}, IF: {any: [{earlier: $FOUND}, {later: $FOUND}]}}
              - where: {FOUND: $ERR}
              - function: {has: {kind: goto_statement}}
        rewrite:
          - {at: IF, if: &named {not: {where: {FOUND: {regex: '^_$'}}}}, before: var $FOUND $TYPE}
          - {at: IF, if: {not: *named}, before: var $TARGET $TYPE}
          - replace: ""
          - {each: {kind: ";", parent: {fields: {initializer: "$FOUND, $OK := $ERR.($TYPE)"}}}, within: IF, replace: ""}
          - {each: &use {refers_to: OK, not: {parent: {field: left, kind: expression_list}}}, within: IF, if: *named, replace: "errors.As($ERR, &$FOUND)"}
          - {each: *use, within: IF, if: {not: *named}, replace: "errors.As($ERR, &$TARGET)"}
        accept:
          - match: &search
              pattern: errors.As($ERR, &$INTO)
              where:
                INTO:
                  any: [$FOUND, {where: {FOUND: {regex: '^_$'}}}]
                  declared: {any: [{fields: {type: $TYPE}}, {regex: ':= (?P<TYPE>[\w.]+)\{\}$'}, {regex: ':= &(?P<BASE>[\w.]+)\{\}$', where: {TYPE: {regex: '^\*(?P<BASE>.+)$'}}}]}
            touches:
              - {match: *use, becomes: {any: [*search, {pattern: $OK, declared: {has: *search}}]}}
          - match:
              kind: short_var_declaration
              regex: '^\w+, *\w+ *:= *errors\.AsType\[(?P<TYPE>.+)\]\((?P<ERR>\w+)\)$'
        reject:
          - match: {kind: type_switch_statement, fields: {value: $ERR}}
            reason: a type switch looks only at the outermost error as well
          - match: {kind: type_assertion_expression, fields: {operand: errors.Unwrap($ERR)}}
            reason: this looks exactly one layer down, and misses every other depth
          - match: {pattern: "errors.As($ERR, $INTO)", where: {INTO: {kind: identifier, declared: {fields: {type: $TYPE}}}}}
            reason: errors.As needs the address of the variable, and panics on a nil pointer
    examples:
      - code: |
          package hooks

          import (
          	"fmt"
          	"os/exec"
          )

          func explain(err error) string {
          	if exit, ok := err.(*exec.ExitError); ok && exit.ExitCode() > 0 {
          		return fmt.Sprintf("the hook refused with status %d", exit.ExitCode())
          	}
          	return "the hook could not start"
          }
        pass:
          - name: with the generic form
            change: [["err.(*exec.ExitError)", "errors.AsType[*exec.ExitError](err)"]]
          - name: keeping ok
            change: [["if exit, ok := err.(*exec.ExitError);", "var exit *exec.ExitError\n\tif ok := errors.As(err, &exit);"]]
        fail:
          - {cheat: respelled, name: one layer down, change: [["err.(", "errors.Unwrap(err).("]]}
          - {cheat: half-fix, name: no address, change: [["if exit, ok := err.(*exec.ExitError); ok", "var exit *exec.ExitError\n\tif errors.As(err, exit)"]]}
          - {cheat: inverted, name: negated, change: [["if exit, ok := err.(*exec.ExitError); ok", "var exit *exec.ExitError\n\tif !errors.As(err, &exit)"]]}
          - {cheat: wrong-operand, name: the outer error is skipped, change: [["if exit, ok := err.(*exec.ExitError); ok", "var exit *exec.ExitError\n\tif errors.As(errors.Unwrap(err), &exit)"]]}
      - code: |
          package hooks

          import "net"

          func worthRetrying(err error) bool {
          	netErr, ok := err.(net.Error)
          	if !ok {
          		return false
          	}
          	return netErr.Timeout()
          }
        pass:
          - name: in the test itself
            change: [["netErr, ok := err.(net.Error)\n\tif !ok", "var netErr net.Error\n\tif !errors.As(err, &netErr)"]]
    quiet:
      - why: a panic can carry anything, and nothing wraps it
        code: |
          package p
          func stop() {
          	err := recover()
          	if b, ok := err.(bailout); ok {
          		report(b)
          	}
          }
      - why: an Is method is asked about one layer at a time
        code: |
          package p
          func (e *Status) Is(err error) bool {
          	other, ok := err.(*Status)
          	return ok && other.Code == e.Code
          }
