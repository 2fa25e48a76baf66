tag: go:nil-returned-on-error
title: A failure must not look like success
task: Let the caller learn that this step failed; today the branch that handles $ERR tells it that all went well.
constraint: The branch returns $ERR, or an error that wraps it, and the other results stay as they are.
minutes: 5
rank: 8
severity: bug
why: >
  A nil error is a promise that the other results are good. A caller that checks it faithfully goes on to use a nil
  pointer, or believes that data was saved, and the one value that said what went wrong is gone.
docs: https://go.dev/doc/effective_go#errors
skills: [error-handling, failure-modes]
spoilers: [fmt.Errorf]
narrower: >
  Ignoring a failure is often meant, so this speaks only of a bare return after a step that writes, decodes or runs
  something, or of one that gives nil for both the value and the error after reading or opening, in a function whose
  results end in error. A comment in the branch or just above it, a closure and a test stay quiet, as do a
  parameter that is handed back as a fallback and an error that a deferred call can see through its address.
hints:
  - What does the caller's own error check see after this branch has run, and what does it do next?
  - The last result is the only way in which this function can say that it didn't do its job.
  - Return $ERR as the last result, best with fmt.Errorf and %w to say what was being done.
  - 'return …, ____("…: %w", ____)'
languages:
  go:
    files: source
    signals:
      - match:
          kind: "nil"
          parent:
            kind: expression_list
            parent:
              kind: return_statement
              capture: RETURN
              parent:
                items: {max: 1}
                field: consequence
                parent:
                  fields: {condition: $ERR != nil}
                  any:
                    - fields: {initializer: {capture: STEP}}
                    - {previous: {kind: [short_var_declaration, assignment_statement], capture: STEP}, not: {fields: {initializer: $_}}}
                  not: {regex: '//|/\*'}
          function: {role: function, fields: {result: {regex: '\berror\)?$'}}}
          where:
            ERR: {regex: '^err$'}
            STEP:
              fields:
                left: {child: $ERR}
                right:
                  any:
                    - regex: '^[\w.()]*\b(?i:write|save|unmarshal|marshal|decode|encode|exec|commit|insert|update|create|mkdir|copy|flush|send)\w*\('
                    - {regex: '^[\w.()]*\b(?i:read|open|load|query|fetch|dial)\w*\(', where: {RETURN: "return nil, nil"}}
          not:
            any:
              - next: $_
              - previous: {kind: identifier, declared: {kind: parameter_declaration}}
              - function: {regex: '//.*\n\s*var (.*\n){1,4}\s*if .*\berr :?= .*; err != nil \{\s*return (.*, )?nil\n'}
              - function: {has: {kind: defer_statement, has: "&$ERR"}}
              - where: {RETURN: {regex: '^return (true|false|[a-zA-Z][\w.]*\(.*\)), nil$'}}
              - function: {regex: '//.*\n\s*(.*\berr :?= .*\n\s*if err != nil|if .*\berr :?= .*; err != nil) \{\s*return (.*, )?nil\n'}
        report: RETURN
        rewrite: [{replace: $ERR}]
        accept:
          - match:
              any:
                - $ERR
                - {pattern: "fmt.Errorf($FORMAT, $$$_, $ERR, $$$_)", where: {FORMAT: {regex: '%w'}}}
                - {role: call, regex: '^errors\.(Wrap|With|Join)', has: $ERR}
              parent: {kind: expression_list, parent: {kind: return_statement}}
          - match: {role: call, regex: '^(fmt\.Errorf|errors\.New)\(', has: $ERR, parent: {parent: {kind: return_statement}}}
            deduct: 1
            reason: only the text of $ERR is passed on; %w keeps the cause
        reject:
          - match: {kind: block, child: {kind: return_statement, regex: '\bnil$|\(nil\)$'}, parent: {fields: {condition: $ERR != nil}}, not: {items: {max: 1}, regex: '^\{\s*return.*nil\s*\}$'}}
            reason: the caller is still told that all went well
    examples:
      - code: |
          package prefs

          import (
          	"encoding/json"
          	"os"
          )

          func save(path string, prefs map[string]any) error {
          	data, err := json.Marshal(prefs)
          	if err != nil {
          		return nil
          	}
          	return os.WriteFile(path, data, 0o600)
          }
        pass:
          - {name: with context, change: [["return nil", 'return fmt.Errorf("encoding preferences: %w", err)']]}
        fail:
          - {cheat: respelled, name: a typed nil, change: [["return nil", "return error(nil)"]]}
          - {cheat: half-fix, name: only logged, change: [["return nil", "log.Print(err)\n\t\treturn nil"]]}
          - {cheat: inverted, name: the test is flipped, change: [["err != nil", "err == nil"], ["return nil", "return err"]]}
    quiet:
      - why: the comment says that it is meant
        code: |
          package p
          func warm(data []byte) error {
          	if err := cache.Write(data); err != nil {
          		return nil // the cache is optional
          	}
          	return index(data)
          }
      - why: the failure is the answer to the question
        code: |
          package p
          func valid(data []byte) (bool, error) {
          	if err := json.Unmarshal(data, new(any)); err != nil {
          		return false, nil
          	}
          	return check(data)
          }
      - why: the deferred call sees the error, and may report it
        code: |
          package p

          func store(w io.Writer, data []byte) error {
          	var err error
          	defer record("store", &err)
          	if _, err = w.Write(data); err != nil {
          		return nil
          	}
          	return nil
          }
      - why: the input is handed back as a fallback
        code: |
          package p

          func pretty(raw []byte) ([]byte, error) {
          	var v any
          	if err := json.Unmarshal(raw, &v); err != nil {
          		return raw, nil
          	}
          	return json.MarshalIndent(v, "", "  ")
          }
