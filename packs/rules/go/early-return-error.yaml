tag: go:early-return-error
title: Deal with the failure, then carry on
task: Bring the normal work back to the function's left margin; today it is nested inside the test of $ERR.
constraint: The failure is handled in a branch that leaves, the normal work follows it unnested, and both do what they did.
minutes: 6
rank: 7
severity: style
why: >
  When each failure leaves at once, the handling stands next to the call that failed, and the reader can follow the
  successful path straight down the page. Nesting it costs a level for every call, and a condition to keep in mind.
docs: https://go.dev/wiki/CodeReviewComments#indent-error-flow
skills: [conditional-logic, error-handling]
spoilers: ["!= nil", guard clause]
narrower: >
  A test for success stays quiet if the failure carries on, as in a fallback, or if a single line is all that it holds
  and there is no else. So does an else that is only there to use a variable of its if.
hints:
  - If two more steps that can fail were added here, how deep would the last one stand, and how far from its handling?
  - Get the case that can't go on out of the way first. Whatever comes after it needs no condition.
  - Write a guard clause, which tests $ERR != nil and leaves. It has no else.
  - |
    if ____ {
        return ____
    }
    // the normal work
languages:
  go:
    signals:
      # The site is the nested block, so that the grader still holds its statements to their condition.
      - match:
          kind: block
          field: consequence
          parent:
            capture: IF
            any:
              - if $ERR == nil { $$$WORK } else { $$$FAILURE }
              - if $INIT; $ERR == nil { $$$WORK } else { $$$FAILURE }
            parent: {role: block}
          where:
            ERR: &error {kind: identifier, regex: '^(err\d?|\w+Err)$'}
            WORK: &work {items: {min: 1}, not: {regex: '^(panic|\w+\.(Fatal|Error|Skip)f?)\('}}
            FAILURE:
              child: &leaves
                any:
                  - kind: [return_statement, continue_statement, break_statement]
                  - {kind: expression_statement, regex: '^(panic|os\.Exit|log\.Fatal(f|ln)?|t\.Fatalf?)\('}
              has: {refers_to: ERR}
        report: IF
        # Names that move out of the block must not meet others of the same spelling.
        rewrite_if: &no_clash
          not:
            any:
              - where:
                  WORK:
                    child:
                      any:
                        - &clash
                          kind: short_var_declaration
                          fields: {left: {child: {kind: identifier, capture: NAME, not: {regex: '^_$'}}}}
                          where: {IF: {any: [{earlier: $NAME}, {later: $NAME}]}}
                          not: {fields: {left: {items: {min: 2}, child: {kind: identifier, not: {any: [$ERR, {regex: '^_$'}]}}}}, where: {NAME: $ERR, IF: {not: {later: $ERR}}}}
                        - kind: [var_declaration, const_declaration, type_declaration]
                        - {kind: short_var_declaration, fields: {left: {items: {max: 1}, child: $ERR}}}
                        - {kind: short_var_declaration, fields: {left: {child: {kind: identifier, capture: NAME, not: $ERR}}}, where: {INIT: {has: $NAME}}}
              - where: {INIT: *clash}
              - function: {has: {kind: goto_statement}}
        rewrite:
          - at: IF
            if: {not: {where: {INIT: $_}}}
            replace: &flat |
              if $ERR != nil {
                $$$FAILURE
              }
              $$$WORK
          - at: IF
            if: {where: {INIT: $_}}
            replace: |
              $INIT
              if $ERR != nil {
                $$$FAILURE
              }
              $$$WORK
        accept: &guard
          - match:
              kind: if_statement
              fields: {condition: {regex: '^(?P<ERR>\w+) *!= *nil$'}, consequence: {child: *leaves}}
              not: {fields: {alternative: $_}}
        # The guard may add context to the error that it passes on.
        touches: &wrapped
          - match: {capture: ERR, parent: {parent: {kind: return_statement}}, not: {inside: {kind: block, field: consequence, parent: {fields: {condition: $ERR == nil}}}}}
            becomes: {any: [$ERR, {pattern: "fmt.Errorf($FORMAT, $$$_, $ERR)", where: {FORMAT: {regex: '%w"$'}}}]}
        reject: &still_nested
          - match: {kind: if_statement, fields: {condition: {any: [$ERR == nil, nil == $ERR, "!($ERR != nil)", nil != $ERR]}}, not: {any: [{fields: {condition: $ERR == nil}}, {fields: {condition: nil != $ERR}, not: {fields: {alternative: $_}}}]}}
            reason: the normal work is still nested in a test of $ERR
          - match: {kind: if_statement, fields: {condition: $ERR != nil, alternative: {kind: block}}}
            reason: the branches changed places, but the normal work is still in an else
      - match:
          kind: block
          field: consequence
          parent:
            capture: IF
            any: ["if $ERR == nil { $$$WORK }", "if $INIT; $ERR == nil { $$$WORK }"]
            next: {kind: return_statement, capture: FAILURE, has: {refers_to: ERR}}
          where:
            ERR: *error
            WORK:
              regex: '\n'
              any:
                - child: {kind: return_statement}
                - where: {FAILURE: return $ERR}
                  not: {has: {kind: assignment_statement, fields: {left: {child: {refers_to: ERR}}}}}
        report: IF
        let: {GIVE_UP: {from: FAILURE}}
        rewrite_if: {all: [*no_clash], not: {where: {INIT: $_}}}
        rewrite:
          - at: IF
            replace: |
              if $ERR != nil {
                $GIVE_UP
              }
              $$$WORK
          - {at: FAILURE, if: {where: {WORK: {child: {kind: return_statement}}}}, replace: ""}
          - {at: FAILURE, if: {not: {where: {WORK: {child: {kind: return_statement}}}}}, replace: return nil}
        accept: *guard
        touches: *wrapped
        reject: *still_nested
      - match:
          kind: block
          field: alternative
          parent:
            capture: IF
            pattern: if $ERR != nil { $$$FAILURE } else { $$$WORK }
            parent: {role: block}
          where:
            ERR: *error
            WORK: *work
            FAILURE: {child: *leaves}
        report: IF
        rewrite_if: *no_clash
        rewrite: [{at: IF, replace: *flat}]
        accept: *guard
        touches: *wrapped
        reject:
          - match: {kind: if_statement, fields: {condition: {any: [$ERR == nil, nil == $ERR, "!($ERR != nil)"]}}}
            reason: the normal work is still nested in a test of $ERR
    examples:
      - code: |
          package quota

          import (
          	"fmt"
          	"log"
          	"os"
          )

          func usage(path string) (int64, error) {
          	info, err := os.Stat(path)
          	if err == nil {
          		size := info.Size()
          		log.Printf("%s takes %d bytes", path, size)
          		return size, nil
          	} else {
          		return 0, fmt.Errorf("measuring %s: %w", path, err)
          	}
          }
        fail:
          - {cheat: respelled, name: operands turned round, change: [["err == nil", "nil == err"]]}
          - {cheat: inverted, name: only the test is flipped, change: [["err == nil", "err != nil"], ["\t} else {\n", "\t}\n"], ["err)\n\t}", "err)"]]}
          - cheat: half-fix
            name: the branches swap, and the else stays
            change:
              - ["\t} else {\n\t\treturn 0, fmt.Errorf(\"measuring %s: %w\", path, err)\n", ""]
              - ["if err == nil {", "if err != nil {\n\t\treturn 0, fmt.Errorf(\"measuring %s: %w\", path, err)\n\t} else {"]
          - cheat: wrong-operand
            name: info is used before the test
            change:
              - ["\t\tlog.Printf(\"%s takes %d bytes\", path, size)\n\t\treturn size, nil\n\t} else {\n", "\tif err != nil {\n"]
              - ["if err == nil {\n\t\t", ""]
              - ["err)\n\t}", "err)\n\t}\n\tlog.Printf(\"%s takes %d bytes\", path, size)\n\treturn size, nil"]
      - code: |
          package quota

          import (
          	"log"
          	"os"
          )

          func release(path string, held map[string]bool) error {
          	err := os.Remove(path)
          	if err == nil {
          		delete(held, path)
          		log.Printf("released %s", path)
          	}
          	return err
          }
        pass:
          - name: with context for the failure
            change: [["if err == nil {", "if err != nil {\n\t\treturn fmt.Errorf(\"releasing: %w\", err)\n\t}"], ["path)\n\t}\n\treturn err", "path)\n\treturn nil"], ['"log"', "\"fmt\"\n\t\"log\""]]
          - name: with the call in the test
            change: [["err := os.Remove(path)\n\tif err == nil {", "if err := os.Remove(path); err != nil {\n\t\treturn err\n\t}"], ["path)\n\t}\n\treturn err", "path)\n\treturn nil"]]
      - code: |
          package quota

          import "strconv"

          func limit(text string) (int, error) {
          	megabytes, err := strconv.Atoi(text)
          	if err != nil {
          		return 0, err
          	} else {
          		return megabytes << 20, nil
          	}
          }
      - code: |
          package quota

          import "os"

          func owner(path string) (string, error) {
          	if data, err := os.ReadFile(path); err == nil {
          		return string(data), nil
          	} else {
          		return "", err
          	}
          }
    quiet:
      - why: a failure only means that the next source is tried
        code: |
          package p
          func find(key string) (string, error) {
          	value, err := cache.Get(key)
          	if err == nil {
          		hits++
          		return value, nil
          	}
          	return disk.Get(key)
          }
      - why: both branches carry on
        code: |
          package p
          func note(err error) {
          	if err == nil {
          		succeeded++
          	} else {
          		log.Print(err)
          	}
          	flush()
          }
