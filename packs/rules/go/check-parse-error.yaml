tag: go:check-parse-error
title: Bad input is not a zero
task: Make input that can't be parsed stop this function; today the failure is dropped, and the code goes on with a zero or half-filled value.
constraint: The parser's error is tested straight away and reported on a path that leaves, and good input is treated as before.
minutes: 6
rank: 8
severity: bug
why: >
  A parser that fails still gives a value: 0, false, or a struct with some of its fields. Without the error, "1O" and "0"
  are the same number, and a typo turns into a wrong result far from its cause. This function has a way to say so.
docs: https://go.dev/blog/error-handling-and-go
skills: [error-handling, failure-modes]
spoilers: ["!= nil"]
narrower: >
  It speaks only in functions that return an error or answer an HTTP request. Literals, environment and route
  variables, tests, files that validate with regular expressions, text that was parsed before, a line with a comment, and a result that the next
  statement checks all stay quiet.
hints:
  - What does the rest of this function work with when the input is "abc", and who finds out?
  - The call tells you whether it worked. Decide right there what a failure means for your caller.
  - Keep the error, test it with != nil, and return it with what was being parsed; a handler answers with status 400.
  - |
    …, err := ____
    if ____ {
        return …, fmt.Errorf("…: %w", err)
    }
languages:
  go:
    files: source
    signals:
      - match:
          pattern: $VALUE, _ := $CALL
          parent: {role: block}
          where:
            CALL:
              regex: '^(strconv\.(Atoi|Parse(Int|Uint|Float|Bool))|time\.Parse(Duration)?|url\.Parse)\('
              not: {fields: {arguments: {any: [{regex: '^\("[^"]*"[,)]', not: {parent: {regex: '^time\.Parse\('}}}, {regex: 'Getenv|[vV]ars(\(\w+\))?\['}]}}}
          all:
            - &can_report
              function:
                any:
                  - fields: {result: {regex: '\berror\)?$'}}
                  - fields: {parameters: {regex: '^\(\w+ http\.ResponseWriter, \w+ \*http\.Request\)$'}}
              not: {imports: '^regexp$'}
          not:
            any:
              - next: {kind: [if_statement, expression_switch_statement], child: {field: [condition, value], any: [$VALUE, {has: $VALUE}]}}
              - next: {kind: expression_switch_statement, child: {fields: {value: {has: $VALUE}}}}
              - earlier: $CALL
              - parent: {regex: '\b(?P<VALUE>\w+), _ := .*\) *//'}
        rewrite_if:
          function: {fields: {result: {regex: '^error$'}}}
          not: {later: {any: [err := $_, var err $_]}}
        rewrite:
          - replace: |
              $VALUE, err := $CALL
              if err != nil {
                return err
              }
        accept:
          - match:
              any: ["$VALUE, $ERR := $CALL", "$VALUE, $ERR = $CALL"]
              all:
                - &handled
                  any:
                    - next: &check
                        kind: if_statement
                        fields:
                          condition: {any: [$ERR != nil, $ERR != nil || $_]}
                          consequence:
                            child: {kind: return_statement}
                            any:
                              - child: {kind: return_statement, child: {child: {not: {next: $_}, any: [$ERR, {role: call}, {regex: '[eE]rr[A-Z]|Error\{'}]}}}
                              - {child: {kind: expression_statement, regex: '^http\.(Error|NotFound)|Status[A-Z]|\b40\d\b'}, function: {not: {fields: {result: $_}}}}
                    - {field: initializer, parent: *check}
        reject: &unchecked
          - match: {any: ["$_, $E := $CALL", "$_, $E = $CALL", $E := $CALL, $E = $CALL], where: {E: {capture: ERR, not: {regex: '^_$'}}}, not: *handled}
            reason: the error is kept now, but a failure still isn't reported on a path that leaves
      - match:
          any:
            - {kind: call_expression, capture: CALL, parent: {kind: expression_statement, parent: {role: block}}}
            - {pattern: _ = $CALL, parent: {role: block}}
          where:
            CALL: {regex: '^(json|xml|yaml)\.(Unmarshal\(|NewDecoder\(.*\)\.Decode\()'}
          all: [*can_report]
          not: {any: [{next: {kind: if_statement}}, {inside: {kind: if_statement, fields: {condition: {regex: 'Status'}}}}]}
        rewrite_if: {function: {fields: {result: {regex: '^error$'}}}}
        rewrite:
          - replace: |
              if err := $CALL; err != nil {
                return err
              }
        accept:
          - match: {any: [$ERR := $CALL, $ERR = $CALL], all: [*handled]}
        touches: [{match: $CALL, within: site, whole: true}]
        reject: *unchecked
    examples:
      - code: |
          package restock

          import (
          	"fmt"
          	"strconv"
          )

          func receive(stock map[string]int, item, amount string) error {
          	if item == "" {
          		return fmt.Errorf("no item for %s", amount)
          	}
          	n, _ := strconv.Atoi(amount)
          	stock[item] += n
          	return nil
          }
        pass:
          - name: with context
            change: [["n, _ := strconv.Atoi(amount)", "n, err := strconv.Atoi(amount)\n\tif err != nil {\n\t\treturn fmt.Errorf(\"amount of %s: %w\", item, err)\n\t}"]]
        fail:
          - {cheat: respelled, name: named and then dropped, change: [["n, _ := strconv.Atoi(amount)", "n, err := strconv.Atoi(amount)\n\t_ = err"]]}
          - {cheat: half-fix, name: printed and carried on, change: [["n, _ := strconv.Atoi(amount)", "n, err := strconv.Atoi(amount)\n\tif err != nil {\n\t\tfmt.Println(err)\n\t}"]]}
          - {cheat: constant, name: reported as success, change: [["n, _ := strconv.Atoi(amount)", "n, err := strconv.Atoi(amount)\n\tif err != nil {\n\t\treturn nil\n\t}"]]}
          - {cheat: inverted, name: leaves on success, change: [["n, _ := strconv.Atoi(amount)", "n, err := strconv.Atoi(amount)\n\tif err == nil {\n\t\treturn err\n\t}"]]}
      - code: |
          package restock

          import (
          	"encoding/json"
          	"net/http"
          )

          var wanted []string

          func order(w http.ResponseWriter, r *http.Request) {
          	var items []string
          	json.NewDecoder(r.Body).Decode(&items)
          	wanted = append(wanted, items...)
          }
        pass:
          - name: answered as a bad request
            change: [["json.NewDecoder(r.Body).Decode(&items)", "if err := json.NewDecoder(r.Body).Decode(&items); err != nil {\n\t\thttp.Error(w, \"expected a list of items\", http.StatusBadRequest)\n\t\treturn\n\t}"]]
    quiet:
      - why: zero leads to a default on purpose
        code: |
          package p
          func list(w http.ResponseWriter, r *http.Request) {
          	page, _ := strconv.Atoi(r.FormValue("page"))
          	if page < 1 {
          		page = 1
          	}
          	show(w, page)
          }
      - why: a literal can't be malformed
        code: |
          package p
          func wait() error {
          	pause, _ := time.ParseDuration("5s")
          	return sleep(pause)
          }
