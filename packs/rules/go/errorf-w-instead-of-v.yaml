tag: go:errorf-w-instead-of-v
title: Keep the cause when adding context
task: Let callers still find out what $ERR was after this line adds context to it; today only its text survives.
constraint: The new error holds $ERR as its cause, and its message reads the same.
minutes: 3
rank: 3
severity: style
warm_up: true
why: >
  %v and %s flatten an error into text, so errors.Is and errors.As stop at this layer, and a caller can no longer tell
  a missing file from a timeout. %w prints the same words and keeps the cause. Flatten only to hide a cause on purpose.
docs: https://go.dev/blog/go1.13-errors
skills: [error-handling]
spoilers: ["%w"]
narrower: >
  A format that already wraps something, holds two errors, numbers its arguments or has the error past the sixth place
  stays quiet, as does a value that neither its name nor its declaration shows to be an error.
hints:
  - A caller wants to retry only if this was a timeout. What is left of $ERR for it to look at?
  - An error can carry another one inside it, as well as repeat its words.
  - fmt.Errorf wraps the argument that stands for the verb %w. It needs the error itself, not its text.
  - 'fmt.Errorf("…: %_", …, ____)'
languages:
  go:
    files: source
    min_version: "1.13"
    imports: {fmt: fmt}
    signals:
      - match:
          pattern: fmt.Errorf($FORMAT, $$$BEFORE, $ARG, $$$AFTER)
          all:
            - where:
                FORMAT: {role: string, not: {regex: '%[-+# 0-9.]*[w\[*]'}}
                ARG:
                  any:
                    - {pattern: $ERR.Error()}
                    - all:
                        - &error
                          any:
                            - {kind: [identifier, selector_expression], regex: '(^|\.)(err\d?|[a-z]\w*Err|Err|Err[A-Z]\w*)$'}
                            - {kind: identifier, type: '^error$'}
                            - $_.Err()
                            - regex: '^er?$'
                              where: {FORMAT: {regex: ': %[vs]"$'}}
                              declared: {fields: {right: {child: {role: call}}}}
                              inside: {kind: block, stop: {kind: block}, field: consequence, parent: {fields: {condition: {regex: '^er? != nil$'}}}}
                          not:
                            any:
                              - regex: '(?i)stderr$|ErrM(sg|essage)|ErrCode|ErrStr'
                              - {type: '.', not: {type: '^error$'}}
                              - declared: {has: recover()}
                        - capture: ERR
                ERR: *error
              not: {any: [{where: {BEFORE: {child: *error}}}, {where: {AFTER: {child: *error}}}]}
            # The verb that belongs to the error has as many verbs before it as the error has arguments.
            - any:
                - where: {BEFORE: {items: {max: 0}}, FORMAT: {regex: '(?s)^(?P<HEAD>([^%]|%%)*)%[vs](?P<TAIL>.*)$'}}
                - where: {BEFORE: {items: {min: 1, max: 1}}, FORMAT: {regex: '(?s)^(?P<HEAD>(([^%]|%%)*%[-+# 0-9.]*[a-zA-Z]){1}([^%]|%%)*)%[vs](?P<TAIL>.*)$'}}
                - where: {BEFORE: {items: {min: 2, max: 2}}, FORMAT: {regex: '(?s)^(?P<HEAD>(([^%]|%%)*%[-+# 0-9.]*[a-zA-Z]){2}([^%]|%%)*)%[vs](?P<TAIL>.*)$'}}
                - where: {BEFORE: {items: {min: 3, max: 3}}, FORMAT: {regex: '(?s)^(?P<HEAD>(([^%]|%%)*%[-+# 0-9.]*[a-zA-Z]){3}([^%]|%%)*)%[vs](?P<TAIL>.*)$'}}
                - where: {BEFORE: {items: {min: 4, max: 4}}, FORMAT: {regex: '(?s)^(?P<HEAD>(([^%]|%%)*%[-+# 0-9.]*[a-zA-Z]){4}([^%]|%%)*)%[vs](?P<TAIL>.*)$'}}
                - where: {BEFORE: {items: {min: 5, max: 5}}, FORMAT: {regex: '(?s)^(?P<HEAD>(([^%]|%%)*%[-+# 0-9.]*[a-zA-Z]){5}([^%]|%%)*)%[vs](?P<TAIL>.*)$'}}
        let: {WRAPPING: {from: HEAD, replace: '$', with: "%w"}}
        rewrite:
          - {at: FORMAT, replace: $WRAPPING$TAIL}
          - {at: ARG, if: {where: {ARG: $_.Error()}}, replace: $ERR}
        accept:
          - match:
              pattern: fmt.Errorf($NEW, $$$BEFORE, $ERR, $$$AFTER)
              where: {NEW: {regex: '(?s)^(?P<HEAD>.*)%w(?P<TAIL>.*)$'}}
        touches:
          - {match: $ERR.Error(), within: site}
        reject:
          - match: {pattern: "fmt.Errorf($F, $$$_, $ERR.Error(), $$$_)", where: {F: {regex: '%w'}}}
            reason: $ERR.Error() is a string, and only an error can be wrapped
          - match:
              any: ["errors.New($$$ARGS)", {pattern: "fmt.Errorf($F, $$$ARGS)", not: {where: {F: {regex: '%w'}}}}]
              where: {ARGS: {has: $ERR}}
              not: {where: {F: $FORMAT}}
            reason: this still keeps only the text of $ERR
      - match:
          pattern: errors.New($TEXT + $ERR.Error())
          where: {TEXT: {regex: '^"(?P<WORDS>[^"%]*)"$'}, ERR: {kind: identifier, regex: '^(err\d?|[a-z]\w*Err)$'}}
          not: {any: [{imports: '/errors$'}, {where: {ERR: {declared: {has: recover()}}}}]}
        # The import of errors must still have a use.
        rewrite_if: {file: {has: {kind: selector_expression, regex: '^errors\.\w+$', times: {min: 2}}}}
        rewrite: [{replace: 'fmt.Errorf("$WORDS%w", $ERR)'}]
        accept:
          - match: {pattern: "fmt.Errorf($NEW, $ERR)", where: {NEW: {regex: '^"(?P<WORDS>.*)%w"$'}}}
        touches:
          - {match: {any: [$ERR.Error(), {role: string}]}, within: site}
        reject:
          - match: {pattern: "fmt.Errorf($F, $$$_)", not: {pattern: "fmt.Errorf($F, $ERR)", where: {F: {regex: '%w'}}}, has: $ERR}
            reason: this still keeps only the text of $ERR
    examples:
      - code: |
          package theme

          import (
          	"fmt"
          	"os"
          )

          func load(name, path string) ([]byte, error) {
          	data, err := os.ReadFile(path)
          	if err != nil {
          		return nil, fmt.Errorf("loading theme %v: %v (from %s)", name, err, path)
          	}
          	return data, nil
          }
        pass:
          - name: through a named error
            change: [['return nil, fmt.Errorf("loading theme %v: %v (from %s)", name, err, path)', "failure := fmt.Errorf(\"loading theme %v: %w (from %s)\", name, err, path)\n\t\treturn nil, failure"]]
        fail:
          - {cheat: wrong-operand, name: the name is wrapped, change: [["%v: %v", "%w: %v"]]}
          - {cheat: respelled, name: another flattening verb, change: [[": %v", ": %+v"]]}
          - {cheat: half-fix, name: the text is wrapped, change: [[": %v", ": %w"], ["name, err,", "name, err.Error(),"]]}
          - {cheat: dropped, name: the context is gone, change: [['fmt.Errorf("loading theme %v: %v (from %s)", name, err, path)', err]]}
      - code: |
          package theme

          import (
          	"fmt"
          	"os"
          )

          func forget(path string) error {
          	if err := os.Remove(path); err != nil {
          		return fmt.Errorf("removing theme: %s", err.Error())
          	}
          	return nil
          }
        fail:
          - {cheat: respelled, name: joined by hand, change: [['fmt.Errorf("removing theme: %s", err.Error())', 'errors.New("removing theme: " + err.Error())']]}
      - code: |
          package theme

          import (
          	"errors"
          	"os"
          )

          var errUnnamed = errors.New("theme has no name")

          func rename(from, to string) error {
          	if err := os.Rename(from, to); err != nil {
          		return errors.New("renaming theme: " + err.Error())
          	}
          	return nil
          }
        fail:
          - {cheat: respelled, name: formatted but not wrapped, change: [['errors.New("renaming theme: " + err.Error())', 'fmt.Errorf("renaming theme: %v", err)']]}
      - code: |
          package theme

          import (
          	"fmt"
          	"os"
          )

          func enter(dir string) error {
          	if e := os.Chdir(dir); e != nil {
          		return fmt.Errorf("entering themes: %v", e)
          	}
          	return nil
          }
    quiet:
      - why: one error is wrapped, and the other is hidden on purpose
        code: |
          package p
          func f(err error) error { return fmt.Errorf("%w: %v", ErrCorrupt, err) }
      - why: a recovered value needn't be an error
        code: |
          package p
          func f() (failure error) {
          	if err := recover(); err != nil {
          		failure = fmt.Errorf("panic: %v", err)
          	}
          	return
          }
      - why: the plain verb belongs to another argument
        code: |
          package p
          func f(key string, err error) error { return fmt.Errorf("%v: unexpected %T", key, err) }
