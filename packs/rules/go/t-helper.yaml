tag: go:t-helper
title: Blame the line that called the helper
task: Make a failure in $NAME point to the test that called it; today every one of them is reported at the same line inside it.
constraint: $NAME identifies itself to the testing package before it can fail, and checks what it did.
minutes: 2
rank: 2
severity: style
warm_up: true
why: >
  The testing package prints the file and line of the call to Error or Fatal. In a shared check that line is always the
  same, and says nothing of which call failed. A function that is marked as a helper is skipped when the line is chosen.
docs: https://pkg.go.dev/testing#T.Helper
skills: [testing-strategy, debugging]
spoilers: [Helper]
narrower: >
  It speaks only of functions of up to six statements and two checks that the file calls at least twice. Shared test bodies, named
  test… or run…, stay quiet, since their own lines are the useful ones.
hints:
  - When $NAME fails, which line does the output name, and which would you want to see?
  - The testing package can be told to look past a function when it picks the line to report.
  - Call $T.Helper before anything else.
  - $T.____()
languages:
  go:
    files: tests
    min_version: "1.9"
    signals:
      - match:
          kind: function_declaration
          fields:
            name: {capture: NAME, not: {regex: '^(?i:test|benchmark|fuzz|run|do)|Test$'}}
            parameters: {child: {fields: {name: $T, type: {regex: '^(\*testing\.[TB]|testing\.TB)$'}}}}
            body:
              items: {max: 6}
              child: {capture: FIRST, regex: '^[^{}/]', not: {previous: $_}}
              has: {pattern: $T.$REPORT($$$_), where: {REPORT: {regex: '^(Error|Fatal)f?$'}}, stop: {role: closure}}
          file: {has: {role: call, fields: {function: $NAME}, times: {min: 2}}}
          not: {has: {any: [$T.Helper(), $T.Run($$$_), $T.Parallel(), runtime.Caller($_)]}}
          has: {role: call, regex: '^\w+\.(Error|Fatal)f?\(', times: {max: 2}}
        report: NAME
        rewrite: [{at: FIRST, before: $T.Helper()}]
        accept:
          - match: &marked
              pattern: $T.Helper()
              parent: {kind: expression_statement, parent: {parent: {kind: function_declaration, fields: {name: $NAME}}}}
              not: {earlier: {pattern: $T.$M($$$_), where: {M: {regex: '^(Error|Fatal)'}}}}
        reject:
          - match: {pattern: $T.Helper(), inside: {kind: function_declaration, fields: {name: $NAME}}, not: {any: [*marked, {parent: {parent: {parent: {role: closure}}}}]}}
            reason: the mark comes too late, or not on every path, to cover all of the failures
    examples:
      - file: url_test.go
        code: |
          package links

          import (
          	"net/url"
          	"testing"
          )

          func mustParse(t *testing.T, raw string) *url.URL {
          	u, err := url.Parse(raw)
          	if err != nil {
          		t.Fatalf("parsing %q: %v", raw, err)
          	}
          	return u
          }

          func TestResolve(t *testing.T) {
          	base, page := mustParse(t, "/docs/"), mustParse(t, "intro")
          	if got := base.ResolveReference(page).Path; got != "/docs/intro" {
          		t.Errorf("resolved to %s", got)
          	}
          }
        pass:
          - name: just before the check
            change: [["\tif err != nil", "\tt.Helper()\n\tif err != nil"]]
        fail:
          - {cheat: respelled, name: deferred, change: [["\tu, err", "\tdefer t.Helper()\n\tu, err"]]}
          - {cheat: half-fix, name: after the failure, change: [["\treturn u", "\tt.Helper()\n\treturn u"]]}
          - {cheat: wrong-operand, name: in the test, change: [["\tbase, page", "\tt.Helper()\n\tbase, page"]]}
    quiet:
      - why: this is the body of two tests, and its own lines matter
        file: a_test.go
        code: |
          package p
          func testStore(t *testing.T, s Store) {
          	if s.Len() != 0 {
          		t.Fatal("not empty")
          	}
          }
          func TestDisk(t *testing.T)   { testStore(t, disk()) }
          func TestMemory(t *testing.T) { testStore(t, memory()) }
      - why: it reports nothing
        file: a_test.go
        code: |
          package p
          func store(t *testing.T) Store { return Open(t.TempDir()) }
          func TestCopy(t *testing.T)    { Copy(store(t), store(t)) }
