tag: go:compile-regexp-once
title: Compile a fixed pattern once
task: Pay for parsing this pattern once in the program's life; today it is parsed and compiled again each time the line runs.
constraint: The same pattern is compiled a single time, and every match uses that result.
minutes: 5
rank: 5
severity: style
why: >
  Compiling a regular expression usually costs far more than matching it, and allocates dozens of objects. A Regexp is
  safe to share between goroutines, and one made at start-up also shows a typo at once, not on the first request.
docs: https://pkg.go.dev/regexp#MustCompile
skills: [optimization]
spoilers: [package level, package-level]
narrower: >
  Patterns that are built at run time stay quiet, as do tests, closures, and code that looks as if it runs once: main,
  init, constructors, and anything outside a loop but a validator or a short function that is given text or a request.
hints:
  - Which part of this function's work gives the same result on every call?
  - A value that depends on no argument can outlive the call, and this one is safe to share.
  - Keep the result of regexp.MustCompile in a package-level variable, and call its methods.
  - |
    var ____ = regexp.____(`…`)

    func … { ____.MatchString(…) }
languages:
  go:
    files: source
    signals:
      - match:
          pattern: $RE := regexp.MustCompile($PATTERN)
          parent: {role: block}
          all:
            - &repeated
              where: {PATTERN: {role: string}}
              function:
                role: function
                capture: FUNCTION
                fields: {name: {capture: NAME, not: {regex: '^(main|init|[nN]ew|[sS]etup|[iI]nit)([A-Z]\w*)?$'}}, parameters: {items: {min: 1}}}
              any:
                - inside: {role: loop}
                - function: {fields: {parameters: {regex: 'string|\[\]byte|http\.Request'}, body: {items: {max: 10}}}}
                - function: {fields: {name: {regex: '(?i)valid'}}}
          not: {later: {any: [$RE = $_, $RE.Longest()]}}
        let: &names
          BASE: {from: NAME, replace: "$", with: Pattern, case: lower}
          SHARED: {fresh: $BASE}
        rewrite:
          - &hoist {at: FUNCTION, before: "var $SHARED = regexp.MustCompile($PATTERN)\n\n"}
          - replace: ""
          - {each: &use {refers_to: RE, not: {parent: {field: left, kind: expression_list}}}, replace: $SHARED}
        accept:
          - match: &shared
              kind: var_spec
              fields: {name: $GLOBAL, value: {child: regexp.MustCompile($PATTERN)}}
              not: {inside: {role: [function, closure]}}
        touches:
          - {match: *use, becomes: {any: [{pattern: $GLOBAL, not: {declared: {inside: {role: function}}}}, {pattern: $RE, declared: $RE := $GLOBAL}]}}
        reject: &again
          - match: {any: [regexp.Compile($PATTERN), {pattern: regexp.MustCompile($PATTERN), inside: {kind: [var_spec, assignment_statement, func_literal]}}, {pattern: regexp.MustCompile($P), where: {P: {kind: identifier}}}], inside: {role: function, not: {fields: {name: {regex: '^init$'}}}}, not: {inside: {role: call, regex: '^[\w.]*(Do|OnceValue)\('}}}
            reason: this still compiles the pattern on every call
      - match:
          pattern: regexp.MustCompile($PATTERN)
          field: operand
          all: [*repeated]
        let: *names
        rewrite: [*hoist, {replace: $SHARED}]
        accept:
          - {match: *shared, in_place: {pattern: $GLOBAL, field: operand}}
        reject: *again
      - match:
          any: ["$RESULT, $ERR := regexp.$METHOD($PATTERN, $INPUT)", "$RESULT, $ERR = regexp.$METHOD($PATTERN, $INPUT)"]
          where: {METHOD: {regex: '^Match(String)?$'}}
          all: [*repeated]
        let: *names
        rewrite_if: {kind: short_var_declaration, where: {ERR: {regex: '^_$'}}}
        rewrite: [*hoist, {replace: "$RESULT := $SHARED.$METHOD($INPUT)"}]
        accept:
          - match: {all: [*shared], file: {has: $GLOBAL.$METHOD($INPUT)}}
        touches:
          - {match: {kind: if_statement, fields: {condition: $ERR != nil}, previous: {has: $PATTERN}}, whole: true}
          - match: {refers_to: RESULT, not: {parent: {field: left, kind: expression_list}}}
            becomes: {any: [$GLOBAL.$METHOD($INPUT), {pattern: $RESULT, function: {has: {any: [$RESULT := $GLOBAL.$METHOD($INPUT), $RESULT = $GLOBAL.$METHOD($INPUT)]}}}]}
        reject: *again
    examples:
      - code: |
          package blog

          import (
          	"regexp"
          	"strings"
          )

          // Slug makes a title fit for a URL.
          func Slug(title string) string {
          	gaps := regexp.MustCompile(`[^a-z0-9]+`)
          	return gaps.ReplaceAllString(strings.ToLower(title), "-")
          }
        pass:
          - name: under its old name
            change: [["\tgaps := regexp.MustCompile(`[^a-z0-9]+`)\n", ""], ["// Slug", "var gaps = regexp.MustCompile(`[^a-z0-9]+`)\n\n// Slug"]]
        fail:
          - {cheat: respelled, name: a local var, change: [["gaps :=", "var gaps ="]]}
          - {cheat: half-fix, name: only the text moves out, change: [["(`[^a-z0-9]+`)", "(gap)"], ["// Slug", "const gap = `[^a-z0-9]+`\n\n// Slug"]]}
          - {cheat: wrong-operand, name: another pattern, change: [["\tgaps := regexp.MustCompile(`[^a-z0-9]+`)\n", ""], ["// Slug", "var gaps = regexp.MustCompile(`[^a-z]+`)\n\n// Slug"]]}
      - code: |
          package blog

          import "regexp"

          func isHandle(name string) bool {
          	ok, _ := regexp.MatchString(`^@\w+$`, name)
          	return ok
          }
        pass:
          - name: returned directly
            change: [["\tok, _ := regexp.MatchString(`^@\\w+$`, name)\n\treturn ok", "\treturn handle.MatchString(name)"], ["func is", "var handle = regexp.MustCompile(`^@\\w+$`)\n\nfunc is"]]
      - code: |
          package blog

          import "regexp"

          func hashtags(post string) []string {
          	return regexp.MustCompile(`#\w+`).FindAllString(post, -1)
          }
    quiet:
      - why: the pattern depends on an argument
        code: |
          package p
          func mentions(post, name string) bool {
          	re := regexp.MustCompile("@" + regexp.QuoteMeta(name))
          	return re.MatchString(post)
          }
      - why: a constructor compiles it once for the value that it makes
        code: |
          package p
          func NewFilter(limit int) *Filter {
          	links := regexp.MustCompile(`https?://`)
          	return &Filter{links, limit}
          }
