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
          followed_by: {role: loop, has: {pattern: $S += $_, capture: APPEND}}
          not:
            later:
              any:
                - $S = $_
                - "&$S"
                - {role: closure, has: {refers_to: S}}
                - {kind: [assignment_statement, short_var_declaration], fields: {left: {items: {min: 2}, has: {refers_to: S}}}}
                - role: loop
                  all:
                    - has: $S += $_
                    - has: &read {refers_to: S, not: {parent: {any: [{field: left}, {kind: var_spec}]}}}
        report: APPEND
        let: {BUF: {fresh: b}}
        rewrite:
          - replace: var $BUF strings.Builder
          - if: {where: {FIRST: {not: {regex: '^""$'}}}}
            after: $BUF.WriteString($FIRST)
          - each: &append {pattern: $TARGET += $PIECE, where: {TARGET: {refers_to: S}}}
            replace: $BUF.WriteString($PIECE)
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
          - match:
              any: [var $B bytes.Buffer, "$B := &bytes.Buffer{}", "$B := new(bytes.Buffer)"]
              all: [*seeded]
            deduct: 1
            reason: bytes.Buffer copies the text once more in String, and strings.Builder doesn't
        touches:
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
                    - {pattern: $B.WriteString($LEFT), next: $B.WriteString($RIGHT)}
          - match: *read
            becomes: {any: [$B.String(), {pattern: $S, declared: $S := $B.String()}]}
        reject:
          - match: {any: [$S = $S + $_, "$S = fmt.Sprintf($_, $S, $$$_)", "$S = fmt.Sprint($S, $$$_)"]}
            reason: this still copies all of $S in every round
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
