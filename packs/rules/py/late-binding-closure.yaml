tag: py:late-binding-closure
title: Fix a loop's value into its callback
task: Make each of these callbacks remember its own $VAR; today they all look it up when they are called, and find the last one.
constraint: Each callback does the same work, on the value that $VAR had in the pass that made it.
minutes: 7
rank: 9
severity: bug
why: >
  A closure holds a variable, not a value, and a Python loop has one variable for all its passes. A lambda that is kept
  and called after the loop has moved on sees whatever was assigned last.
docs: https://docs.python.org/3/faq/programming.html#why-do-lambdas-defined-in-a-loop-with-different-values-all-return-the-same-result
skills: [state-reasoning, debugging]
spoilers: [partial, default]
narrower: Only a lambda that is plainly kept for later is found, by being stored, or given as a command, target or callback. Sort keys and nested defs stay quiet.
hints:
  - When the first callback finally runs, what is $VAR?
  - The body of a lambda is evaluated at the call. Something has to evaluate $VAR now, and keep the result with the function.
  - functools.partial binds arguments at once, and so does a parameter's default value.
  - "lambda ____=$VAR: …, or partial(____, $VAR)"
languages:
  py:
    imports: {functools: import functools, partial: from functools import partial}
    signals:
      - match:
          kind: lambda
          capture: CALLBACK
          fields: {body: $BODY}
          any:
            - {field: body, parent: {kind: list_comprehension}}
            - {field: value, parent: {kind: pair, field: body}}
            - {field: right, parent: {kind: assignment, fields: {left: {kind: subscript}}}}
            - parent: {kind: keyword_argument, regex: '^(command|target|callback|on_\w+)\s*='}
            - parent: {kind: argument_list, parent: {fields: {function: {regex: '\.(append|connect|bind|submit|add_done_callback|call_later|call_soon|after|register)$'}}}}
          inside:
            stop: {role: [function, closure]}
            capture: LOOP
            any:
              - {kind: for_statement, fields: {left: &variable {any: [{kind: identifier, capture: VAR}, {has: {kind: identifier, capture: VAR}}]}}}
              - child: {kind: for_in_clause, fields: {left: *variable}}
            all:
              - where: {CALLBACK: {has: {kind: identifier, pattern: $VAR, not: {field: name}}, not: {fields: {parameters: {has: $VAR}}}}}
          not: {where: {LOOP: {has: {any: [{kind: [break_statement, return_statement]}, $_.join(), $_.result()]}}}}
        # A signal's own arguments would land in the new parameter.
        rewrite_if:
          not:
            any:
              - parent: {parent: {regex: '^[^(]*\.connect\('}}
              - fields: {parameters: {regex: '\*'}}
              - has: {kind: identifier, capture: OTHER, not: $VAR, where: {LOOP: {has: {field: left, parent: {kind: [assignment, for_statement, for_in_clause]}, any: [$OTHER, {kind: [pattern_list, tuple_pattern], has: $OTHER}]}}}}
              - inside: {kind: for_statement, not: $LOOP}
        rewrite:
          - {if: {fields: {parameters: $OWN}}, replace: "lambda $OWN, $VAR=$VAR: $BODY"}
          - {if: {not: {fields: {parameters: $_}}}, replace: "lambda $VAR=$VAR: $BODY"}
        accept:
          - match: {kind: lambda, fields: {parameters: {child: {kind: default_parameter, fields: {name: $KEPT, value: $VAR}}}}}
            touches: [{match: {kind: identifier, pattern: $VAR}, within: site, becomes: $KEPT}]
          - match:
              any: ["partial($WORK, $$$GIVEN)", "functools.partial($WORK, $$$GIVEN)"]
              where: {BODY: {any: [$WORK($$$GIVEN), {pattern: "$WORK($$$GIVEN, $PASSED)", where: {CALLBACK: {fields: {parameters: {items: {max: 1}, child: $PASSED}}}}}]}}
            touches: &whole [{match: $BODY, within: site, whole: true}]
          - match: {pattern: "$FACTORY($$$_, $VAR, $$$_)", where: {FACTORY: {declared: {role: function, has: {role: [function, closure], has: $BODY}}}}}
            touches: *whole
        reject:
          - match: {kind: lambda, has: {kind: identifier, capture: COPY, declared: {pattern: $COPY = $VAR, inside: {role: loop}}}, not: {fields: {parameters: {has: $COPY}}}}
            reason: the copy is one variable for all passes too
          - match: {kind: lambda, fields: {parameters: {child: {kind: identifier, pattern: $VAR}}}}
            reason: $VAR is now an argument that nobody passes
    examples:
      - code: |
          def build_menu(menu, editor, recent_files):
              for path in recent_files:
                  menu.add_command(label=path, command=lambda: editor.load(path))
        pass:
          - {name: partial, change: [[&callback "lambda: editor.load(path)", "partial(editor.load, path)"]]}
          - {name: a default under another name, change: [[*callback, "lambda chosen=path: editor.load(chosen)"]]}
          - {name: a factory, change: [[*callback, "loader(path)"], ["    for path", "    def loader(path):\n        return lambda: editor.load(path)\n\n    for path"]]}
        fail:
          - {cheat: respelled, name: a copy in the loop, change: [["        menu.add", "        current = path\n        menu.add"], ["load(path)", "load(current)"]]}
          - {cheat: half-fix, name: a parameter without a value, change: [["lambda:", "lambda path:"]]}
          - {cheat: wrong-operand, name: binds the whole list, change: [["lambda:", "lambda path=recent_files:"]]}
          - {cheat: dropped, name: called at once, change: [["lambda: ", ""]]}
      - code: |
          def scalers(factors):
              return [lambda value: value * factor for factor in factors]
    quiet:
      - why: the key is used before the loop moves on
        code: |
          def rankings(rows, columns):
              for column in columns:
                  yield sorted(rows, key=lambda row: row[column])
      - why: the value is bound already
        code: |
          def handlers(names, table):
              for name in names:
                  table[name] = lambda name=name: run(name)
