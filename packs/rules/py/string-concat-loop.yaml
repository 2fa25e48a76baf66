tag: py:string-concat-loop
title: Collect the pieces, then make the string
task: Assemble $TEXT once, from all its parts; today each pass of the loop makes a new, longer string and may copy everything so far.
constraint: The loop no longer grows a string, and the finished text is the same.
minutes: 7
rank: 5
severity: style
why: >
  A str can't change, so += builds another one. CPython can sometimes resize it in place, but only while nothing else
  refers to it, and other interpreters never do, so the cost can turn quadratic without notice. str.join measures the
  parts first and copies each once.
docs: https://docs.python.org/3/faq/programming.html#what-is-the-most-efficient-way-to-concatenate-many-strings-together
skills: [optimization, iteration]
spoilers: [join]
narrower: It stays quiet if the loop also reads or resets the string, if it runs over a literal, or if the string doesn't start just above it.
hints:
  - What happens to the old value of $TEXT each time that something is added to it?
  - A list grows cheaply where a string can't. Put off making the string until the last part is known.
  - Append to a list, or write a generator expression, and give it to "".join.
  - |
    parts = []
    for … in …:
        parts.____(…)
    $TEXT = ____.join(____)
languages:
  py:
    imports: {io: import io, StringIO: from io import StringIO}
    signals:
      - match:
          pattern: $TEXT = $START
          where: {TEXT: {kind: identifier}, START: {kind: string, type: '^str$'}}
          followed_by:
            stop: {has: {refers_to: TEXT}}
            role: loop
            capture: LOOP
            has: {any: [$TEXT += $_, $TEXT = $TEXT + $_], capture: GROWTH}
            not:
              any:
                - fields: {right: {kind: [list, tuple]}}
                - has: {refers_to: TEXT, not: {any: [{field: left, parent: {any: [$TEXT += $_, $TEXT = $TEXT + $_]}}, {field: left, parent: {parent: $TEXT = $TEXT + $_}}]}}
          not: {function: {has: {kind: [global_statement, nonlocal_statement], child: $TEXT}}}
        report: GROWTH
        let: {PARTS: {fresh: parts}}
        rewrite_if: {not: {any: [{inside: {kind: try_statement, stop: {role: function}}}, {where: {LOOP: {child: {kind: else_clause}}}}]}}
        rewrite:
          - {if: &empty {where: {START: {regex: '^(""|'''')$'}}}, replace: "$PARTS = []"}
          - {if: {not: *empty}, replace: "$PARTS = [$START]"}
          - {each: &grow {any: [$TEXT += $PIECE, $TEXT = $TEXT + $PIECE]}, within: LOOP, replace: $PARTS.append($PIECE)}
          - {at: LOOP, replace: "$LOOP\n$TEXT = \"\".join($PARTS)"}
        accept:
          - match:
              all:
                - &list
                  kind: assignment
                  fields: {left: $LIST, right: {any: ["[$START]", {any: ["[]", list()], all: [*empty]}]}}
              followed_by: {role: loop, followed_by: '$TEXT = "".join($LIST)'}
            touches:
              - {match: *grow, within: LOOP, becomes: $LIST.append($PIECE)}
              - {match: {all: [*grow], not: {inside: $LOOP}}, becomes: {any: [$LIST.append($PIECE), $TEXT += $PIECE, $TEXT = $TEXT + $PIECE]}}
          - match: {all: [*list], later: '"".join($LIST)'}
            touches:
              - {match: *grow, becomes: $LIST.append($PIECE)}
              - {match: &read {refers_to: TEXT, not: {any: [{field: left, parent: {kind: [assignment, augmented_assignment]}}, {parent: {parent: $TEXT = $TEXT + $_}}]}}, becomes: '"".join($LIST)'}
          - match:
              all:
                - &joined
                  any:
                    - where: {LOOP: {any: [{pattern: {context: "for $X in $XS:\n  $TEXT += $PIECE", select: for_statement}}, "for $X in $XS:\n  $TEXT = $TEXT + $PIECE"]}}
                      any: ['"".join($PIECE for $X in $XS)', '"".join([$PIECE for $X in $XS])', {pattern: '"".join($XS)', where: {PIECE: $X}}]
                    - where: {LOOP: "for $X in $XS:\n  if $IF:\n    $TEXT += $PIECE"}
                      any: ['"".join($PIECE for $X in $XS if $IF)', '"".join([$PIECE for $X in $XS if $IF])']
              parent:
                any:
                  - {all: [*empty], any: [$TEXT = $_, {kind: return_statement, where: {LOOP: {next: return $TEXT}}}]}
                  - {pattern: $START + $_, parent: {any: [$TEXT = $_, {kind: return_statement, where: {LOOP: {next: return $TEXT}}}]}}
                  - {pattern: $TEXT += $_, preceded_by: $TEXT = $START}
            touches:
              - {match: $LOOP, whole: true}
              - {match: {pattern: return $TEXT, previous: $LOOP}, becomes: {any: [return $TEXT, {kind: return_statement, has: $_.join}]}}
          - match: {any: [$BUFFER = io.StringIO(), $BUFFER = StringIO()], all: [{any: [*empty, {next: $BUFFER.write($START)}]}]}
            touches:
              - {match: *grow, becomes: $BUFFER.write($PIECE)}
              - {match: *read, becomes: {any: [$BUFFER.getvalue(), {refers_to: TEXT, earlier: $TEXT = $BUFFER.getvalue()}]}}
        reject:
          - match: {kind: assignment, fields: {left: $TEXT, right: {has: {refers_to: TEXT}}}, inside: {role: loop}}
            reason: each pass still makes a new string out of all of $TEXT
          - match: {kind: call, regex: '^["''][^"'']+["'']\.join\(', fields: {arguments: {child: {declared: {fields: {right: "[]"}}}}}}
            reason: the parts are now joined with a separator that the old text didn't have
          - match: {pattern: "$LIST.append($_)", inside: {role: loop}, not: {function: {has: $_.join($LIST)}}}
            reason: the parts are collected, but never made into a string
    examples:
      - code: |
          def render_options(choices):
              html = ""
              for value, label in choices:
                  html += f"<option value={value}>{label}</option>"
              return html
        pass:
          - name: a generator expression
            change: [["    html = \"\"\n    for value, label in choices:\n        html += ", "    return \"\".join("], ["</option>\"\n    return html", "</option>\" for value, label in choices)"]]
          - name: joined in the return
            change: [['html = ""', "rows = []"], ["html += ", "rows.append("], ['</option>"', '</option>")'], ["return html", 'return "".join(rows)']]
          - name: a text buffer
            change: [['html = ""', "out = io.StringIO()"], ["html += ", "out.write("], ['</option>"', '</option>")'], ["return html", "return out.getvalue()"]]
        fail:
          - {cheat: respelled, name: through an f-string, change: [['html += f"', 'html = f"{html}']]}
          - {cheat: half-fix, name: the list is returned, change: [['html = ""', "html = []"], ["html += ", "html.append("], ['</option>"', '</option>")']]}
          - cheat: wrong-operand
            name: a separator that wasn't there
            change: [['html = ""', "rows = []"], ["html += ", "rows.append("], ['</option>"', '</option>")'], ["return html", 'return ", ".join(rows)']]
    quiet:
      - why: the loop needs the text so far
        code: |
          def fit(words, width):
              line = ""
              for word in words:
                  if len(line) + len(word) > width:
                      break
                  line += word
              return line
      - why: it adds numbers
        code: |
          def size(files):
              total = 0
              for file in files:
                  total += file.size
              return total
