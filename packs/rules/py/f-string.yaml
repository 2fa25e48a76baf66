tag: py:f-string
title: Put each value where it appears
task: Make this text readable in one pass; today the reader has to pair each gap in it with a value that stands somewhere else.
constraint: The words, the values, their order and their precision are the same.
minutes: 3
rank: 2
severity: style
warm_up: true
why: >
  With % and format(), placeholders and values are two lists that must be kept in step by hand, and % misreads a value
  that happens to be a tuple. An f-string has each expression in its place, and takes the same format specifications.
docs: https://docs.python.org/3/tutorial/inputoutput.html#formatted-string-literals
skills: [abstraction]
spoilers: [f-string]
narrower: >
  Only one-line texts with up to three simple, positional values are found. Logging calls, SQL and shell commands have better ways to take
  values, and stay quiet.
hints:
  - If you add one more value in the middle, how many places do you have to change?
  - A string literal can hold expressions of its own, which are evaluated where they stand.
  - Prefix the literal with f and put each value in braces, with any precision after a colon.
  - f"… {____} … {____:.2f}"
languages:
  py:
    min_version: "3.6"
    signals:
      - match:
          any:
            - any: ["$TEXT % ($A, $B, $C)", "$TEXT % ($A, $B)", "$TEXT % ($A,)", {pattern: $TEXT % $A, where: {A: {not: {kind: [tuple, parenthesized_expression]}}}, capture: LONE}]
              where:
                TEXT:
                  kind: string
                  regex: '^(?P<Q>["''])(?P<T0>(?:[^%{}"\\\n]|\\[nt])*)%(?:[sd]|(?P<F0>\.\df))(?P<T1>(?:[^%{}"\\\n]|\\[nt])*)(?:(?P<SECOND>%)(?:[sd]|(?P<F1>\.\df))(?P<T2>(?:[^%{}"\\\n]|\\[nt])*))?(?:(?P<THIRD>%)(?:[sd]|(?P<F2>\.\df))(?P<T3>(?:[^%{}"\\\n]|\\[nt])*))?["'']$'
            - any: ["$TEXT.format($A, $B, $C)", "$TEXT.format($A, $B)", $TEXT.format($A)]
              where:
                TEXT:
                  kind: string
                  regex: '^(?P<Q>["''])(?P<T0>(?:[^{}"\\\n]|\\[nt])*)\{0?(?::(?P<F0>\.\df))?\}(?P<T1>(?:[^{}"\\\n]|\\[nt])*)(?:(?P<SECOND>\{)1?(?::(?P<F1>\.\df))?\}(?P<T2>(?:[^{}"\\\n]|\\[nt])*))?(?:(?P<THIRD>\{)2?(?::(?P<F2>\.\df))?\}(?P<T3>(?:[^{}"\\\n]|\\[nt])*))?["'']$'
          all:
            - where: {A: &simple {regex: '^[\w.\[\]()]{1,40}$'}}
            - any: [{where: {SECOND: {regex: .}, B: *simple}}, {where: {SECOND: {regex: '^$'}}, not: {where: {B: $_}}}]
            - any: [{where: {THIRD: {regex: .}, C: *simple}}, {where: {THIRD: {regex: '^$'}}, not: {where: {C: $_}}}]
          not:
            any:
              - inside: {kind: call, stop: {role: block}, fields: {function: {regex: '(^_|gettext|\.(debug|info|warn|warning|error\w*|exception|critical|log|execute|system|popen))$'}}}
              - inside: {kind: interpolation}
              - where: {TEXT: {regex: '(?i)^.\s*(select|insert|update|delete) '}}
        let:
          S0: {from: F0, replace: '.+', with: ':$0'}
          S1: {from: F1, replace: '.+', with: ':$0'}
          S2: {from: F2, replace: '.+', with: ':$0'}
        # %d truncates a float, and a lone operand of % may be a tuple.
        rewrite_if: {not: {any: [{where: {TEXT: {regex: '%d'}}}, {where: {LONE: $_, A: {not: {type: '^(str|int|float)$'}}}}]}}
        rewrite:
          - {if: {where: {C: $_}}, replace: 'f$Q$T0{$A$S0}$T1{$B$S1}$T2{$C$S2}$T3$Q'}
          - {if: {where: {B: $_}, not: {where: {C: $_}}}, replace: 'f$Q$T0{$A$S0}$T1{$B$S1}$T2$Q'}
          - {if: {not: {where: {B: $_}}}, replace: 'f$Q$T0{$A$S0}$T1$Q'}
        accept:
          - match:
              kind: string
              regex: '^[fF]["''](?P<T0>[^{}]*)\{(?P<A>[^{}:!]+)(?:!s|:d|:(?P<F0>\.\df))?\}(?P<T1>[^{}]*)(?:\{(?P<B>[^{}:!]+)(?:!s|:d|:(?P<F1>\.\df))?\}(?P<T2>[^{}]*))?(?:\{(?P<C>[^{}:!]+)(?:!s|:d|:(?P<F2>\.\df))?\}(?P<T3>[^{}]*))?["'']$'
        touches: [{match: $TEXT, within: site, whole: true}]
        reject:
          - match: {kind: binary_operator, fields: {operator: {regex: '^\+$'}}, child: {kind: string}}
            reason: a sum of pieces is harder to read than the template was
    examples:
      - code: |
          def receipt_line(item, price):
              return "%s costs %.2f today" % (item.name, price)
        pass:
          - {name: with an explicit conversion, change: [[&old '"%s costs %.2f today" % (item.name, price)', "f'{item.name!s} costs {price:.2f} today'"]]}
        fail:
          - {cheat: respelled, name: format, change: [[*old, '"{} costs {:.2f} today".format(item.name, price)']]}
          - {cheat: half-fix, name: no prefix, change: [[*old, '"{item.name} costs {price:.2f} today"']]}
          - {cheat: wrong-operand, name: values swapped, change: [[*old, 'f"{price} costs {item.name:.2f} today"']]}
          - {cheat: dropped, name: the precision is lost, change: [[*old, 'f"{item.name} costs {price} today"']]}
      - code: |
          def endpoint(host, port, route):
              return "https://{}:{}/{}".format(host, port, route)
    quiet:
      - why: the template is translated first
        code: |
          def greeting(name):
              return _("Welcome, %s") % name
      - why: a query needs parameters, not another way to paste values in
        code: |
          def find(cursor, name):
              cursor.execute("select id from users where name = %s" % name)
