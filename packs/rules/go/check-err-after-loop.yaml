tag: go:check-err-after-loop
title: Ask why the loop ended
task: Make this function tell a failure of $IT from the end of its data; today both end the loop, and a partial result passes for a whole one.
constraint: After the loop, a failure that ended it reaches the caller, and a clean end gives the same result as before.
minutes: 6
rank: 8
severity: bug
why: >
  Scanner.Scan and Rows.Next return false both at the end and on an error, such as a broken connection or a line over 64 KB.
  The error is kept for whoever asks. If nobody does, the data is cut short and nothing says so.
docs: https://pkg.go.dev/bufio#Scanner.Err
skills: [error-handling, failure-modes, iteration]
spoilers: [Err()]
narrower: Only functions that can return an error are looked at, and not those that scan text in memory or pass the scanner or the rows on.
hints:
  - The source fails halfway through. What does the loop's condition give, and what does the caller get?
  - A bool can't say why it is false. The iterator remembers what stopped it, and has to be asked afterwards.
  - Call Err() once the loop has ended. It is nil after a clean end.
  - |
    if err := $IT.____(); err != nil {
        return …, err
    }
languages:
  go:
    files: source
    signals:
      - match:
          kind: identifier
          field: operand
          capture: IT
          all:
            - parent: {parent: {kind: call_expression, capture: STEP, parent: {role: loop, capture: LOOP}}}
            - any:
                - where: {STEP: $IT.Scan()}
                  declared:
                    pattern: $IT := bufio.NewScanner($INPUT)
                    where: {INPUT: {not: {any: [&memory {regex: '^(&|(strings|bytes)\.New)'}, {declared: {has: *memory}}, {type: 'bytes\.|strings\.'}]}}}
                - where: {STEP: $IT.Next()}
                  declared: {kind: short_var_declaration, regex: '^\w+, \w+ := [\w.()]+\.Query(Context)?\('}
                  later: $IT.Scan($$$_)
            - function: {fields: {result: {regex: '\berror\)?$'}}}
          not:
            any:
              - function: {has: $IT.Err}
              - function: {has: {refers_to: IT, not: {parent: {any: [{kind: selector_expression}, {field: left}]}}}}
              - where: {LOOP: {next: {kind: return_statement, regex: 'Errorf|errors\.New|\b[eE]rr[A-Z]'}}}
        report: STEP
        rewrite_if:
          where: {LOOP: {next: {pattern: "return $$$VALUES, nil", capture: END}}}
        rewrite: [{at: END, replace: "return $$$VALUES, $IT.Err()"}]
        accept:
          - match:
              kind: for_statement
              child: {capture: STEP}
              followed_by:
                any:
                  - "return $$$_, $IT.Err()"
                  - kind: if_statement
                    any: [{fields: {initializer: &asked {any: [$FAILURE := $IT.Err(), $FAILURE = $IT.Err()]}}}, {previous: *asked}]
                    all: [{fields: {condition: $FAILURE != nil, consequence: {child: {kind: return_statement, any: [{has: $FAILURE}, {regex: '^return$'}]}}}}]
                  - {kind: if_statement, fields: {condition: $IT.Err() != nil, consequence: {child: {kind: return_statement, has: $IT.Err()}}}}
                  - {pattern: $FAILURE = $IT.Err(), next: {kind: return_statement, any: [{has: $FAILURE}, {regex: '^return$'}]}}
        touches:
          - match: {pattern: "return $$$VALUES, $LAST", where: {LAST: {regex: '^(nil|err)$'}}, preceded_by: {capture: LOOP}}
            becomes: {any: ["return $$$VALUES, $LAST", "return $$$VALUES, $IT.Err()"]}
        reject:
          - match: {pattern: $IT.Err(), any: [{inside: {role: loop, child: {capture: STEP}}}, {later: {role: loop, child: {capture: STEP}}}]}
            reason: the failure is recorded by the step that ends the loop, so it can only be seen afterwards
          - match: {any: [_ = $IT.Err(), {kind: expression_statement, child: $IT.Err()}]}
            reason: the error is fetched and then thrown away
          - match: {kind: if_statement, has: $IT.Err(), fields: {condition: $_ == nil, consequence: {child: {kind: return_statement, not: {regex: '\bnil$'}}}}}
            reason: this leaves early when all went well, and carries on after a failure
          - match: {kind: if_statement, has: $IT.Err(), not: {has: {kind: return_statement, not: {regex: '\bnil$'}}}}
            reason: the caller is still told that all went well
    examples:
      - code: |
          package blocklist

          import (
          	"bufio"
          	"io"
          )

          func parse(r io.Reader) (map[string]bool, error) {
          	blocked := map[string]bool{}
          	lines := bufio.NewScanner(r)
          	for lines.Scan() {
          		blocked[lines.Text()] = true
          	}
          	return blocked, nil
          }
        pass:
          - {name: wrapped, change: [["\treturn blocked", "\tif err := lines.Err(); err != nil {\n\t\treturn nil, fmt.Errorf(\"reading the blocklist: %w\", err)\n\t}\n\treturn blocked"]]}
        fail:
          - {cheat: respelled, name: asked and ignored, change: [["\treturn blocked", "\t_ = lines.Err()\n\treturn blocked"]]}
          - {cheat: half-fix, name: asked inside the loop, change: [["\t\tblocked[", "\t\tif err := lines.Err(); err != nil {\n\t\t\treturn nil, err\n\t\t}\n\t\tblocked["]]}
          - {cheat: inverted, name: the test turned round, change: [["\treturn blocked", "\tif err := lines.Err(); err == nil {\n\t\treturn nil, err\n\t}\n\treturn blocked"]]}
          - {cheat: constant, name: the result is lost, change: [["return blocked, nil", "return nil, lines.Err()"]]}
      - code: |
          package team

          import "database/sql"

          func emails(db *sql.DB) ([]string, error) {
          	rows, err := db.Query("SELECT email FROM members")
          	if err != nil {
          		return nil, err
          	}
          	defer rows.Close()
          	var all []string
          	for rows.Next() {
          		var email string
          		if err := rows.Scan(&email); err != nil {
          			return nil, err
          		}
          		all = append(all, email)
          	}
          	return all, nil
          }
        pass:
          - {name: checked before the return, change: [["\treturn all", "\tif err = rows.Err(); err != nil {\n\t\treturn nil, err\n\t}\n\treturn all"]]}
    quiet:
      - why: a string in memory can't fail to be read
        code: |
          package p
          func count(text string) (n int, err error) {
          	s := bufio.NewScanner(strings.NewReader(text))
          	for s.Scan() {
          		n++
          	}
          	return n, nil
          }
      - why: a helper gets the scanner, and may ask it
        code: |
          package p
          func skip(r io.Reader) error {
          	s := bufio.NewScanner(r)
          	for s.Scan() {
          	}
          	return finish(s)
          }
