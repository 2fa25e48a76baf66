tag: go:strings-cut
title: Find and split in one step
task: Take $TEXT apart at $MARK in a single step; today the search and the slicing are separate, and have to be kept in agreement by hand.
constraint: One call gives the pieces and says whether $MARK was there, and both cases are handled as before.
minutes: 6
rank: 5
severity: style
why: >
  Searching first and slicing afterwards states the marker twice, once as text and once as a length or a second
  argument, and a change to one gives a stray character or a panic. The Cut functions return the pieces with a bool.
docs: https://pkg.go.dev/strings#Cut
skills: [abstraction, invariant-reasoning]
spoilers: [Cut]
narrower: A position that is also used for anything else stays quiet, as does a prefix that is removed later than in the first statement after its test.
hints:
  - If $MARK became one character longer, how many places here would have to change?
  - You don't need a position, only what lies around the marker and whether it was found.
  - strings.Cut returns before, after and found. For a marker at the start, strings.CutPrefix returns the rest and found.
  - ____, found := strings.____($TEXT, $MARK)
languages:
  go:
    files: source
    min_version: "1.20"
    signals:
      - match:
          pattern: $AT := strings.Index($TEXT, $MARK)
          where: {TEXT: {kind: identifier}, MARK: {any: [{role: string}, {kind: identifier}]}}
          all:
            - later: &before {pattern: "$TEXT[:$AT]", has: {refers_to: AT}}
            - later: &after
                pattern: $TEXT[$AT+$WIDTH:]
                has: {refers_to: AT}
                any:
                  - where: {WIDTH: len($MARK)}
                  - where: {WIDTH: {regex: '^1$'}, MARK: {regex: '^"([ -\[\]-~]|\\[nt\\"])"$'}}
                  - where: {WIDTH: {regex: '^2$'}, MARK: {regex: '^"([ -\[\]-~]|\\[rnt\\"]){2}"$'}}
            - later:
                any:
                  - &missing {any: [$AT < 0, $AT == -1], has: {refers_to: AT}}
                  - &present {any: [$AT >= 0, $AT != -1, $AT > -1], has: {refers_to: AT}}
          not:
            later:
              any:
                - refers_to: AT
                  not:
                    any:
                      - parent: {any: ["$TEXT[:$_]", $AT < 0, $AT == -1, $AT >= 0, $AT != -1, $AT > -1]}
                      - parent: {parent: "$TEXT[$AT+$WIDTH:]"}
                - {kind: assignment_statement, fields: {left: {child: $TEXT}}, later: {refers_to: AT}}
        let: {HEAD: {fresh: before}, REST: {fresh: after}, SEEN: {fresh: found}}
        rewrite:
          - replace: $HEAD, $REST, $SEEN := strings.Cut($TEXT, $MARK)
          - {each: *before, replace: $HEAD}
          - {each: *after, replace: $REST}
          - {each: *missing, replace: "!$SEEN"}
          - {each: *present, replace: $SEEN}
        accept:
          - match: $LEFT, $RIGHT, $OK := strings.Cut($TEXT, $MARK)
        touches:
          # The pieces may take the names that the slices were given.
          - match: {pattern: $NAME := $PIECE, where: {PIECE: *before}}
            becomes: {any: [$NAME := $LEFT, {pattern: $NAME, where: {NAME: $LEFT}}]}
          - match: {pattern: $NAME := $PIECE, where: {PIECE: *after}}
            becomes: {any: [$NAME := $RIGHT, {pattern: $NAME, where: {NAME: $RIGHT}}]}
          - match: {pattern: "$ONE, $TWO := $A, $B", where: {A: *before, B: *after}}
            becomes: {any: ["$ONE, $TWO := $LEFT, $RIGHT", {pattern: $ONE, where: {ONE: $LEFT, TWO: $RIGHT}}]}
          - {match: {all: [*before], not: &named {parent: {parent: {any: [$_ := $_, "$_, $_ := $TEXT[:$_], $TEXT[$_:]"]}}}}, becomes: $LEFT}
          - {match: {all: [*after], not: *named}, becomes: $RIGHT}
          - {match: {pattern: len($MARK), parent: $AT + $_}, whole: true}
          - {match: *missing, becomes: "!$OK"}
          - {match: *present, becomes: $OK}
        reject:
          - match: {any: ["strings.IndexAny($TEXT, $_)", "strings.IndexByte($TEXT, $_)", "strings.IndexRune($TEXT, $_)", "strings.LastIndex($TEXT, $_)"]}
            reason: this is another search, and the slicing is still done by hand
          - match: strings.Split($TEXT, $MARK)
            reason: Split breaks at every $MARK, so a second one loses the rest of the text
      - match:
          pattern: strings.HasPrefix($TEXT, $MARK)
          field: condition
          where: {TEXT: {kind: [identifier, selector_expression]}, MARK: {any: [{role: string}, {kind: identifier}]}}
          parent:
            not: {fields: {initializer: $_}}
            fields:
              consequence:
                child:
                  capture: FIRST
                  not: {any: [{previous: $_}, {role: loop}]}
                  has: &rest {any: ["strings.TrimPrefix($TEXT, $MARK)", "$TEXT[len($MARK):]"], stop: {role: block}}
        let: {REST: {fresh: rest}, SEEN: {fresh: ok}}
        rewrite:
          - replace: $REST, $SEEN := strings.CutPrefix($TEXT, $MARK); $SEEN
          - {each: *rest, within: FIRST, replace: $REST}
        accept:
          - match: $RIGHT, $OK := strings.CutPrefix($TEXT, $MARK)
            in_place: $OK
        touches:
          - {match: {any: ["$_ := strings.TrimPrefix($TEXT, $MARK)", "$_ := $TEXT[len($MARK):]"]}, within: FIRST, whole: true}
          - {match: {all: [*rest], not: {parent: {items: {max: 1}, parent: {kind: short_var_declaration}}}}, within: FIRST, becomes: $RIGHT}
    examples:
      - code: |
          package dotenv

          import (
          	"fmt"
          	"strings"
          )

          func assign(env map[string]string, line string) error {
          	i := strings.Index(line, "=")
          	if i < 0 {
          		return fmt.Errorf("no value in %q", line)
          	}
          	env[line[:i]] = strings.TrimSpace(line[i+1:])
          	return nil
          }
        pass:
          - name: with names from the domain
            change: [["i := strings.Index", "key, value, ok := strings.Cut"], ["i < 0", "!ok"], ["line[:i]", key], ["line[i+1:]", value]]
        fail:
          - {cheat: respelled, name: another search, change: [['Index(line, "=")', "IndexByte(line, '=')"]]}
          - {cheat: wrong-operand, name: the pieces change places, change: [["i := strings.Index", "value, key, ok := strings.Cut"], ["i < 0", "!ok"], ["line[:i]", key], ["line[i+1:]", value]]}
          - {cheat: inverted, name: fails when it is found, change: [["i := strings.Index", "key, value, ok := strings.Cut"], ["i < 0", ok], ["line[:i]", key], ["line[i+1:]", value]]}
          - {cheat: half-fix, name: an empty value counts as missing, change: [["i := strings.Index", "key, value, _ := strings.Cut"], ["i < 0", 'value == ""'], ["line[:i]", key], ["line[i+1:]", value]]}
      - code: |
          package dotenv

          import "strings"

          func label(line string) string {
          	i := strings.Index(line, ": ")
          	if i == -1 {
          		return line
          	}
          	name := line[:i]
          	help := line[i+2:]
          	return name + " (" + help + ")"
          }
        pass:
          - name: the old variables take the results
            change: [["i := strings.Index", "name, help, ok := strings.Cut"], ["i == -1", "!ok"], ["\tname := line[:i]\n\thelp := line[i+2:]\n", ""]]
        fail:
          - {cheat: wrong-operand, name: in the wrong order, change: [["i := strings.Index", "help, name, ok := strings.Cut"], ["i == -1", "!ok"], ["\tname := line[:i]\n\thelp := line[i+2:]\n", ""]]}
      - code: |
          package dotenv

          import "strings"

          func exported(line string) (string, bool) {
          	if strings.HasPrefix(line, "export ") {
          		rest := strings.TrimPrefix(line, "export ")
          		return strings.TrimSpace(rest), true
          	}
          	return line, false
          }
        pass:
          - name: the old variable takes the result
            change: [["strings.HasPrefix(line, \"export \") {\n\t\trest := strings.TrimPrefix(line, \"export \")", "rest, found := strings.CutPrefix(line, \"export \"); found {"]]
    quiet:
      - why: the position is reported as well
        code: |
          package p
          func split(line string) (string, string, int) {
          	i := strings.Index(line, "#")
          	if i < 0 {
          		return line, "", 0
          	}
          	return line[:i], line[i+1:], i
          }
      - why: the second piece keeps the marker
        code: |
          package p
          func split(url string) (string, string) {
          	if i := strings.Index(url, "/"); i >= 0 {
          		return url[:i], url[i:]
          	}
          	return url, ""
          }
