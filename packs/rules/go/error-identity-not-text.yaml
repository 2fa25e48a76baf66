tag: go:error-identity-not-text
title: Recognise an error by what it is
task: Make this decision about $ERR independent of how the failure is worded; today a reworded message silently changes it.
constraint: The test asks for an error value, which the failing code really returns, and the branches do what they did.
minutes: 8
rank: 8
severity: bug
why: >
  A message is written for people. It differs between systems, changes in any release, and may quote input that happens
  to hold the same words. A sentinel is part of the API: the compiler checks its name, and errors.Is finds it when wrapped.
docs: https://go.dev/blog/go1.13-errors
skills: [error-handling, interface-design]
spoilers: [errors.Is, sentinel]
narrower: >
  Text may be all that another package offers, so this speaks only of well-known messages of the standard library, and
  of errors that the same file makes. Tests stay quiet.
hints:
  - Who promises that this wording stays the same, and what would tell you if it didn't?
  - Give the condition a value that both sides can name, or use the one that it already has.
  - >
    errors.Is tests for a sentinel. The standard library has fs.ErrNotExist, sql.ErrNoRows, context.Canceled and more;
    make your own with errors.New at package level, and return it, or wrap it with %w.
  - |
    var ErrSomething = errors.New("…") // unless one exists
    if errors.____($ERR, ____) {
languages:
  go:
    files: source
    min_version: "1.13"
    imports: {sql: database/sql}
    signals:
      - match:
          any: &says
            - strings.Contains($ERR.Error(), $TEXT)
            - strings.HasSuffix($ERR.Error(), $TEXT)
            - strings.HasPrefix($ERR.Error(), $TEXT)
            - strings.Contains(strings.ToLower($ERR.Error()), $TEXT)
            - $ERR.Error() == $TEXT
          where: &standard
            TEXT: {regex: '^"(no such file( or directory)?|permission denied|file exists|EOF|unexpected EOF|context canceled|(context )?deadline exceeded|(sql: )?no rows in result set|use of closed network connection)"$'}
        accept:
          - match:
              pattern: errors.Is($ERR, $SENTINEL)
              any: &counterpart
                - where: {TEXT: {regex: no such}, SENTINEL: {regex: '^(fs|os)\.ErrNotExist$|\.ENOENT$'}}
                - where: {TEXT: {regex: permission}, SENTINEL: {regex: '^(fs|os)\.ErrPermission$'}}
                - where: {TEXT: {regex: exists}, SENTINEL: {regex: '^(fs|os)\.ErrExist$'}}
                - where: {TEXT: {regex: '"EOF'}, SENTINEL: io.EOF}
                - where: {TEXT: {regex: unexpected}, SENTINEL: io.ErrUnexpectedEOF}
                - where: {TEXT: {regex: canceled}, SENTINEL: context.Canceled}
                - where: {TEXT: {regex: deadline}, SENTINEL: context.DeadlineExceeded}
                - where: {TEXT: {regex: no rows}, SENTINEL: {regex: '\.ErrNoRows$'}}
                - where: {TEXT: {regex: closed}, SENTINEL: net.ErrClosed}
            touches: &nil_test
              - match: {pattern: $ERR != nil && $TEST, where: {TEST: {has: $TEXT}}}
                becomes: {any: ["errors.Is($ERR, $SENTINEL)", "$ERR != nil && errors.Is($ERR, $SENTINEL)"]}
        touches: &wording [{match: $TEXT, within: site, whole: true}]
        reject: &still_text
          - match: {pattern: $ERR.Error(), inside: {field: condition}, not: {parent: {has: $TEXT}}}
            reason: this still decides by the message
          - match: {any: [fmt.Sprint($ERR), "fmt.Sprintf($_, $ERR)"]}
            reason: this still decides by the message
          - match: {any: [$ERR == $S, $ERR != $S], where: {S: {regex: 'Err|err|EOF|context\.'}}}
            reason: == misses the error as soon as something wraps it
      - match:
          pattern: $ERR.Error() != $TEXT
          where: *standard
        accept:
          - match: {pattern: "!errors.Is($ERR, $SENTINEL)", any: *counterpart}
        touches: *wording
        reject: *still_text
      # The file already has a value with this message.
      - match:
          any: *says
          where: {TEXT: {role: string}}
          all:
            - file: {child: {kind: var_declaration, has: {kind: var_spec, fields: {name: $SENTINEL, value: {child: errors.New($TEXT)}}}}}
        accept:
          - match: errors.Is($ERR, $SENTINEL)
            touches: *nil_test
        touches: *wording
        reject: *still_text
      # The file makes the error afresh, so the fix has to give it a name first.
      - match:
          any: *says
          all:
            - where: {TEXT: {role: string}}
            - file:
                has:
                  kind: return_statement
                  has: &made
                    any: [errors.New($MESSAGE), "fmt.Errorf($MESSAGE, $$$_)"]
                    where:
                      MESSAGE:
                        any:
                          - $TEXT
                          - regex: '(?P<PHRASE>not found|already exists|not allowed|unauthorized|forbidden|expired)'
                            where: {TEXT: {regex: '^"(?P<PHRASE>.*)"$'}}
        accept:
          - match:
              pattern: errors.Is($ERR, $SENTINEL)
              where: {SENTINEL: {declared: {kind: var_spec, has: errors.New($_), not: {inside: {role: function}}}}}
              not: {not: {file: {has: {kind: return_statement, has: {pattern: $SENTINEL, not: {parent: {parent: "errors.Is($_, $_)"}}}}}}}
            touches:
              - match: *made
                within: file
                becomes:
                  any:
                    - {pattern: $SENTINEL, inside: {kind: return_statement}}
                    - {pattern: "fmt.Errorf($FORMAT, $$$_, $SENTINEL, $$$_)", where: {FORMAT: {regex: '%w'}}}
              - match: {pattern: $ERR != nil && $TEST, where: {TEST: {has: $TEXT}}}
                becomes: {any: ["errors.Is($ERR, $SENTINEL)", "$ERR != nil && errors.Is($ERR, $SENTINEL)"]}
        touches: *wording
        reject: *still_text
    examples:
      - code: |
          package notes

          import (
          	"os"
          	"strings"
          )

          func draft(path string) (string, error) {
          	data, err := os.ReadFile(path)
          	if err != nil && strings.Contains(err.Error(), "no such file") {
          		return "# Untitled", nil
          	}
          	return string(data), err
          }
        pass:
          - name: without the test for nil, which errors.Is makes itself
            change: [['err != nil && strings.Contains(err.Error(), "no such file")', "errors.Is(err, fs.ErrNotExist)"]]
          - name: by the name in os
            change: [['strings.Contains(err.Error(), "no such file")', "errors.Is(err, os.ErrNotExist)"]]
        fail:
          - {cheat: respelled, name: printed another way, change: [["err.Error()", "fmt.Sprint(err)"]]}
          - {cheat: wrong-operand, name: the opposite condition, change: [['strings.Contains(err.Error(), "no such file")', "errors.Is(err, fs.ErrExist)"]]}
          - {cheat: half-fix, name: compared directly, change: [['strings.Contains(err.Error(), "no such file")', "err == fs.ErrNotExist"]]}
      - code: |
          package notes

          import (
          	"fmt"
          	"strings"
          )

          func lookup(notes map[int]string, id int) (string, error) {
          	note, ok := notes[id]
          	if !ok {
          		return "", fmt.Errorf("note %d not found", id)
          	}
          	return note, nil
          }

          func status(err error) int {
          	if strings.Contains(err.Error(), "not found") {
          		return 404
          	}
          	return 500
          }
        pass:
          - name: with a new value that the lookup wraps
            change:
              - ['strings.Contains(err.Error(), "not found")', "errors.Is(err, ErrNotFound)"]
              - ['"note %d not found", id', '"note %d %w", id, ErrNotFound']
              - ["func lookup", "var ErrNotFound = errors.New(\"not found\")\n\nfunc lookup"]
        fail:
          - cheat: half-fix
            name: nothing returns the new value
            change:
              - ['strings.Contains(err.Error(), "not found")', "errors.Is(err, ErrNotFound)"]
              - ["func lookup", "var ErrNotFound = errors.New(\"not found\")\n\nfunc lookup"]
    quiet:
      - why: the driver offers nothing but its text
        code: |
          package p
          func busy(err error) bool { return strings.Contains(err.Error(), "database is locked") }
      - why: a test may pin the wording
        file: a_test.go
        code: |
          package p
          func missing(err error) bool { return strings.Contains(err.Error(), "no such file") }
