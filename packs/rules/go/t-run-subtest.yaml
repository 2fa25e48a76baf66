tag: go:t-run-subtest
title: Give each case of a table its own test
task: Let each case of this table pass, fail and be run by itself; today they are all one test, which a single fatal check ends.
constraint: Every case runs under its own name and reports to its own T, and the checks are the same.
minutes: 6
rank: 6
severity: style
why: >
  A subtest has its own verdict: Fatal ends that case alone, the name is printed with every failure, and -run
  'TestX/name' repeats just that one. Its deferred calls and clean-ups also run before the next case starts.
docs: https://go.dev/blog/subtests
skills: [testing-strategy]
spoilers: [t.Run, subtest]
narrower: Tables whose cases have no name or description stay quiet, as do loops in helpers and benchmarks.
hints:
  - If the second case fails, how do you run only that one, and do you learn anything about the third?
  - A test can start tests of its own, each with a name and its own *testing.T.
  - Call $T.Run with the case's name and a function. Inside it, continue becomes return.
  - |
    $T.____(____, func($T *testing.T) {
        // the checks for one case
    })
languages:
  go:
    files: tests
    min_version: "1.7"
    signals:
      - match:
          any:
            - pattern: for _, $CASE := range $TABLE { $$$BODY }
              where:
                TABLE:
                  any:
                    - &named
                      has:
                        kind: slice_type
                        stop: {kind: literal_value}
                        fields:
                          element:
                            any:
                              - &case {kind: struct_type, child: {child: {kind: field_declaration, fields: {name: {regex: '^([nN]ame|[dD]esc|[dD]escription|testName|scenario)$', capture: LABEL}, type: {regex: '^string$'}}, not: {previous: $_}}}}
                              - {kind: type_identifier, capture: CASE_TYPE, file: {has: {kind: type_spec, fields: {name: $CASE_TYPE, type: *case}}}}
                    - declared: *named
                BODY: {has: {pattern: $CASE.$LABEL, capture: NAME}}
            - pattern: for $NAME, $CASE := range $TABLE { $$$BODY }
              where:
                NAME: {regex: '^(name|desc)$'}
                TABLE: {declared: {regex: '^\w+ :?= map\[string\]struct'}}
          parent:
            parent:
              kind: function_declaration
              fields: {name: {regex: '^Test'}, parameters: {child: {fields: {name: $T, type: {regex: '^\*testing\.T$'}}}}}
          where:
            BODY: {has: {role: call, regex: '^(\w+\.(Error|Fatal)f?|(assert|require)\.\w+)\(', has: $T}}
          not:
            any:
              - has: {any: ["$_.Run($_, $_)", "$T.Parallel()"]}
              # A name that the code under test receives is an input, not a label.
              - where: {BODY: {has: {pattern: $NAME, not: {parent: {parent: {role: call, regex: '^(\w+\.(Error|Fatal|Log|Skip)f?|(assert|require)\.\w+)\('}}}}}}
        rewrite_if:
          not:
            any:
              - has: {kind: [return_statement, goto_statement, labeled_statement], stop: {role: closure}}
              - has: {kind: [break_statement, continue_statement], any: [{items: {min: 1}}, {kind: break_statement}]}
              - has: {role: loop, has: {kind: continue_statement}}
        rewrite:
          - at: BODY
            replace: |
              $T.Run($NAME, func($T *testing.T) {
                $$$BODY
              })
          - {each: {kind: continue_statement}, within: site, replace: return}
        accept:
          - match:
              pattern: $T.Run($TITLE, func($OWN *testing.T) { $$$_ })
              inside: {any: ["for _, $CASE := range $TABLE { $$$_ }", "for $NAME, $CASE := range $TABLE { $$$_ }"]}
              where: {TITLE: {any: [$NAME, {has: $NAME}]}}
        touches:
          - {match: {kind: continue_statement, not: {inside: {role: loop, times: {min: 2}}}}, within: site, becomes: {kind: return_statement}}
          # The name is printed anyway, so a message may drop it.
          - match: {pattern: "$T.$VERB($FORMAT, $NAME, $$$REST)", where: {VERB: {regex: '^(Error|Fatal)f$'}}}
            within: site
            becomes: {any: ["$OWN.$VERB($_, $NAME, $$$REST)", "$OWN.$VERB($_, $$$REST)", {pattern: $OWN.$PLAIN($_), where: {REST: {items: {max: 0}}, PLAIN: {regex: '^(Error|Fatal)$'}}}]}
        reject:
          - match: {pattern: "$T.Run($_, func($OWN *testing.T) { $$$_ })", has: {pattern: $T.$_($$$_)}, not: {where: {OWN: $T}}}
            reason: the checks still report to the parent test, and Fatal on it from a subtest is an error
          - match: {pattern: "$T.Run($_, func(*testing.T) { $$$_ })"}
            reason: the checks still report to the parent test, and Fatal on it from a subtest is an error
          - match: {pattern: "$T.Run($_, $_)", inside: {role: loop, fields: {body: {has: {pattern: "$T.$M($$$_)", where: {M: {regex: '^(Error|Fatal)f?$'}}, stop: {role: closure}}}}}}
            reason: a check is left outside the subtest
          - match: {pattern: "$T.Run($TITLE, $_)", where: {TITLE: {role: string}}}
            reason: a fixed name doesn't tell the cases apart
    examples:
      - file: port_test.go
        code: |
          package port

          import (
          	"strconv"
          	"testing"
          )

          func TestParse(t *testing.T) {
          	cases := []struct {
          		name, text string
          		want       uint64
          	}{
          		{"lowest", "1", 1},
          		{"padded", "080", 80},
          	}
          	for _, tc := range cases {
          		got, err := strconv.ParseUint(tc.text, 10, 16)
          		if err != nil {
          			t.Errorf("%s: refused: %v", tc.name, err)
          			continue
          		}
          		if got != tc.want {
          			t.Errorf("%s: got %d, want %d", tc.name, got, tc.want)
          		}
          	}
          }
        pass:
          - name: the messages drop the name
            change:
              - &open ["\t\tgot, err", "\t\tt.Run(tc.name, func(t *testing.T) {\n\t\tgot, err"]
              - &close ["tc.want)\n\t\t}", "tc.want)\n\t\t}\n\t\t})"]
              - [continue, return]
              - ['"%s: refused: %v", tc.name,', '"refused: %v",']
              - ['"%s: got %d, want %d", tc.name,', '"got %d, want %d",']
        fail:
          - {cheat: respelled, name: an empty subtest beside the checks, change: [["\t\tgot, err", "\t\tt.Run(tc.name, func(t *testing.T) {})\n\t\tgot, err"]]}
          - {cheat: half-fix, name: the parent's T is still used, change: [*open, *close, [continue, return], ["func(t *testing.T) {\n\t\tgot", "func(sub *testing.T) {\n\t\tgot"]]}
          - {cheat: literal, name: one name for all, change: [*open, *close, [continue, return], ["Run(tc.name", 'Run("case"']]}
    quiet:
      - why: the name is what is being tested
        file: a_test.go
        code: |
          package p
          func TestValid(t *testing.T) {
          	for _, tc := range []struct{ name string; ok bool }{{"a", true}} {
          		if Valid(tc.name) != tc.ok {
          			t.Errorf("Valid(%q) is wrong", tc.name)
          		}
          	}
          }
      - why: the cases have no names, and the input says it all
        file: a_test.go
        code: |
          package p
          func TestAbs(t *testing.T) {
          	for _, tc := range []struct{ in, want int }{{-1, 1}} {
          		if got := Abs(tc.in); got != tc.want {
          			t.Errorf("Abs(%d) = %d", tc.in, got)
          		}
          	}
          }
