tag: go:strings-builder
title: Build a string in one buffer
task: Make building $S take time in proportion to its length; today every round of the loop copies all that came before.
constraint: The loop appends to one growing buffer, and the resulting text is the same.
minutes: 7
rank: 5
severity: style
why: >
  Strings are immutable, so += allocates a new string and copies the old one each time: n appends cost n² bytes of
  copying. A strings.Builder grows one buffer, and String hands it over without a copy.
docs: https://pkg.go.dev/strings#Builder
skills: [optimization, iteration]
spoilers: Builder
narrower: A string that the loop also reads, or that is assigned afresh anywhere, stays quiet, since a buffer doesn't fit there.
hints:
  - How many bytes have been copied by the time this loop has run a thousand times?
  - A string can't grow in place. Collect the pieces in something that can, and make the string once at the end.
  - strings.Builder has WriteString and String, and its zero value is ready to use.
  - |
    var b ____
    for … { b.____(piece) }
    use(b.____())
languages:
  go:
    files: source
    signals:
      - match:
          any:
            - {pattern: $S := $FIRST, where: {FIRST: {type: '^string$'}}}
            - var $S string
          capture: DECLARATION
          parent: {kind: block}
          followed_by:
            role: loop
            capture: LOOP
            has: {capture: APPEND, all: [&grows {any: [$S += $_, $S = $S + $_, $S = $S + $_ + $_]}]}
            any:
              - pattern: for $I, $ITEM := range $LIST { if $LATER { $S += $SEPARATOR }; $S += $ITEM }
                where: {LATER: {any: [$I > 0, $I != 0]}, DECLARATION: {regex: '(string|"")$'}}
              - role: loop
          not:
            later:
              any:
                - {pattern: $S = $_, not: *grows}
                - "&$S"
                - {role: closure, has: {refers_to: S}}
                - {kind: [assignment_statement, short_var_declaration], fields: {left: {items: {min: 2}, has: {refers_to: S}}}}
                - role: loop
                  all:
                    - has: *grows
                    - has: &read
                        refers_to: S
                        not:
                          any:
                            - parent: {any: [{field: left, kind: expression_list}, {kind: var_spec}]}
                            - {field: left, inside: {pattern: $S = $_, stop: {kind: block}}}
        report: APPEND
        let: {BUF: {fresh: b}}
        rewrite:
          - replace: var $BUF strings.Builder
          - if: {where: {FIRST: {not: {regex: '^""$'}}}}
            after: $BUF.WriteString($FIRST)
          - each: &append {any: [$TARGET += $PIECE, $TARGET = $TARGET + $PIECE], where: {TARGET: {refers_to: S}}}
            replace: $BUF.WriteString($PIECE)
          - each: &append_two {pattern: $TARGET = $TARGET + $LEFT + $RIGHT, where: {TARGET: {refers_to: S}}}
            replace: $BUF.WriteString($LEFT + $RIGHT)
          - each: *read
            replace: $BUF.String()
        accept:
          - match:
              any: [var $B strings.Builder, "$B := strings.Builder{}", "$B := &strings.Builder{}", "$B := new(strings.Builder)"]
              all:
                - &seeded
                  any:
                    - where: {DECLARATION: {regex: '(string|"")$'}}
                    - followed_by: $B.WriteString($FIRST)
            touches: &buffered
              - match: *append_two
                becomes:
                  any:
                    - $B.WriteString($LEFT + $RIGHT)
                    - &in_turn
                      any:
                        - $B.WriteString($LEFT)
                        - all:
                            - where: {LEFT: {regex: '^"(?P<OPENER>[^"\\]|\\.)"$'}}
                            - {kind: call_expression, fields: {function: {any: [$B.WriteByte, $B.WriteRune]}, arguments: {regex: '^\(''(?P<OPENER>.+)''\)$'}}}
                      next:
                        any:
                          - $B.WriteString($RIGHT)
                          - all:
                              - where: {RIGHT: {regex: '^"(?P<CLOSER>[^"\\]|\\.)"$'}}
                              - {any: [$B.WriteByte($_), $B.WriteRune($_)], regex: '\(''(?P<CLOSER>.+)''\)$'}
              - match: *append
                becomes:
                  any:
                    - $B.WriteString($PIECE)
                    - all:
                        - where: {PIECE: fmt.Sprintf($$$ARGS)}
                        - any: ["fmt.Fprintf(&$B, $$$ARGS)", "fmt.Fprintf($B, $$$ARGS)"]
                    - all:
                        - where: {PIECE: {regex: '^"(?P<CHAR>[^"\\]|\\.)"$'}}
                        - {kind: call_expression, fields: {function: {any: [$B.WriteByte, $B.WriteRune]}, arguments: {regex: '^\(''(?P<CHAR>.+)''\)$'}}}
                    - all:
                        - where: {PIECE: $LEFT + $RIGHT}
                        - *in_turn
                    - all:
                        - where: {PIECE: string($UNIT)}
                        - any: [$B.WriteRune($UNIT), $B.WriteByte($UNIT), $B.Write($UNIT)]
              - match: *read
                becomes: {any: [$B.String(), {pattern: $S, declared: $S := $B.String()}]}
          - match:
              any: [var $B bytes.Buffer, "$B := &bytes.Buffer{}", "$B := new(bytes.Buffer)"]
              all: [*seeded]
            touches: *buffered
            deduct: 1
            reason: bytes.Buffer copies the text once more in String, and strings.Builder doesn't
          - match: {pattern: "strings.Join($LIST, $SEPARATOR)", all: [{where: {LATER: $_}}]}
            touches:
              - {match: {capture: LOOP}, whole: true}
              - match: *read
                becomes: {any: ["strings.Join($LIST, $SEPARATOR)", {pattern: $S, declared: "$S := strings.Join($LIST, $SEPARATOR)"}]}
        reject:
          - match: {any: [$S = $S + $_, "$S = fmt.Sprintf($_, $S, $$$_)", "$S = fmt.Sprint($S, $$$_)"]}
            reason: this still copies all of $S in every round
          - match: {pattern: $_.Reset(), inside: {role: loop}}
            reason: emptying the buffer in the loop loses what the earlier rounds wrote
          - match: {pattern: "strings.Join($LIST, $OTHER)", where: {LATER: $_, OTHER: {not: $SEPARATOR}}}
            reason: the pieces used to be separated by something else
    examples:
      - code: |
          package report

          import "fmt"

          func listing(title string, names []string) string {
          	out := title + ":\n"
          	for i, name := range names {
          		out += fmt.Sprintf("%d. %s", i+1, name)
          		out += "\n"
          	}
          	return out
          }
        pass:
          - name: formatting straight into the builder
            change:
              - ["out := title + \":\\n\"", "var out strings.Builder\n\tout.WriteString(title + \":\\n\")"]
              - ['out += fmt.Sprintf(', 'fmt.Fprintf(&out, ']
              - ['out += "\n"', "out.WriteByte('\\n')"]
              - [return out, return out.String()]
        fail:
          - cheat: respelled
            name: plus and assign
            change: [['out += fmt', 'out = out + fmt'], ['out += "', 'out = out + "']]
          - cheat: half-fix
            name: the builder is filled but the old string is returned
            change: [["\tfor i", "\tvar b strings.Builder\n\tb.WriteString(title + \":\\n\")\n\tfor i"], ['out += fmt.Sprintf(', 'fmt.Fprintf(&b, '], ['out += "\n"', 'b.WriteString("\n")']]
          - cheat: wrong-operand
            name: writes the title in place of the line
            change:
              - ["out := title + \":\\n\"", "var out strings.Builder\n\tout.WriteString(title + \":\\n\")"]
              - ['out += fmt.Sprintf("%d. %s", i+1, name)', 'fmt.Fprintf(&out, "%d. %s", i+1, title+name)']
              - ['out += "\n"', 'out.WriteString("\n")']
              - [return out, return out.String()]
      - code: |
          package report

          func row(cells []string) string {
          	var line string
          	for _, cell := range cells {
          		line = line + cell + "|"
          	}
          	return line
          }
        pass:
          - name: piece by piece
            change: [&builder ["var line string", "var b strings.Builder"], &result [return line, return b.String()], ['line = line + cell + "|"', "b.WriteString(cell)\n\t\tb.WriteByte('|')"]]
        fail:
          - {cheat: dropped, name: the bar is lost, change: [*builder, *result, ['line = line + cell + "|"', b.WriteString(cell)]]}
          - {cheat: dropped, name: only the last cell is kept, change: [*builder, *result, ['line = line + cell + "|"', "b.Reset()\n\t\tb.WriteString(cell + \"|\")"]]}
      - code: |
          package report

          func unspaced(title string) string {
          	key := ""
          	for _, r := range title {
          		if r != ' ' {
          			key += string(r)
          		}
          	}
          	return key
          }
        pass:
          - {name: rune by rune, change: [['key := ""', var key strings.Builder], ["key += string(r)", key.WriteRune(r)], [return key, return key.String()]]}
      - code: |
          package report

          func byline(authors []string) string {
          	text := ""
          	for i, author := range authors {
          		if i > 0 {
          			text += ", "
          		}
          		text += author
          	}
          	return text
          }
        pass:
          - name: the library's own loop
            change: [&joined ["text := \"\"\n\tfor i, author := range authors {\n\t\tif i > 0 {\n\t\t\ttext += \", \"\n\t\t}\n\t\ttext += author\n\t}\n\treturn text", 'return strings.Join(authors, ", ")']]
        fail:
          - {cheat: literal, name: another separator, change: [*joined, ['", "', '""']]}
    quiet:
      - why: the sum is a number
        code: |
          package p
          func sum(xs []int) int {
          	total := 0
          	for _, x := range xs {
          		total += x
          	}
          	return total
          }
      - why: every prefix is needed as a string of its own
        code: |
          package p
          func parents(parts []string) (all []string) {
          	path := ""
          	for _, part := range parts {
          		path += "/" + part
          		all = append(all, path)
          	}
          	return all
          }
