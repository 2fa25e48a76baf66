tag: py:open-without-with
title: Bound a file's life to a block
task: Make sure that this file is closed however the code that uses it ends; today an exception leaves it open until the garbage collector gets to it.
constraint: The same file is opened in the same mode, all its uses come before it is closed, and it is closed on every path.
minutes: 6
rank: 8
severity: bug
why: >
  A close() at the end runs only if nothing before it raises or returns, and no close() at all leaves the job to the
  collector. Until then written data may sit in a buffer, the descriptor is held, and on Windows the file can't be
  moved or deleted. A with statement closes it on every way out of the block.
docs: https://docs.python.org/3/tutorial/inputoutput.html#reading-and-writing-files
skills: [failure-modes, error-handling]
spoilers: [with open, with statement]
narrower: >
  A file that is returned, stored on an object or handed to unknown code may be meant to outlive the function, and stays
  quiet. So does one that is closed in a finally, or in another block than the one that opened it.
hints:
  - If the line after this one raises, who closes the file, and when?
  - A file is a context manager. It can tie its own clean-up to the end of a block of code.
  - Open it in a with statement, indent its uses, and drop any close().
  - |
    with open(____) as ____:
        ____
languages:
  py:
    imports: {Path: from pathlib import Path}
    signals:
      - match:
          pattern: "$FILE = $OPEN\n$$$BODY\n$FILE.close()"
          where: &opened
            FILE: {kind: identifier}
            OPEN: &builtin {pattern: open($$$ARGS), not: {file: {child: {any: [{role: function, fields: {name: open}}, {kind: import_from_statement, has: open}]}}}}
          all:
            - where: {BODY: {items: {min: 1}, not: {has: {any: [$FILE = $_, {kind: finally_clause, has: $FILE.close()}]}}}}
        report: OPEN
        rewrite_if:
          not:
            any:
              - where: {BODY: {has: $FILE.close()}}
              - followed_by: &stale {stop: &rebinds {any: [$FILE = $_, {kind: as_pattern_target, child: $FILE}], not: {kind: comment}}, has: {refers_to: FILE}, not: {any: [*rebinds, {has: *rebinds}]}}
        rewrite:
          - replace: |
              with $OPEN as $FILE:
                  $$$BODY
        accept: &forms
          - match:
              kind: with_statement
              child: {kind: with_clause, has: {kind: as_pattern, child: &same {any: [open($$$ARGS), "open($$$ARGS, encoding=$_)", {pattern: $_.open($$$MODE), where: {OPEN: "open($WHERE, $$$MODE)"}, fields: {function: {any: [Path($WHERE).open, $WHERE.open]}}}]}, fields: {alias: $FILE}}}
          - match: {kind: try_statement, child: {kind: finally_clause, has: $FILE.close()}, previous: {pattern: $FILE = $AGAIN, where: {AGAIN: *same}}}
            deduct: 1
            reason: try and finally work, but a with statement says the same in one line
          - match:
              any: ["Path($WHERE).read_text($$$_)", "Path($WHERE).read_bytes()", "Path($WHERE).write_text($DATA, $$$_)", "Path($WHERE).write_bytes($DATA)"]
              where: {OPEN: {pattern: {context: "open($WHERE, $$$_)", select: call}, not: {regex: ',\s*(mode=)?["'']a'}}}
            touches:
              - {match: $FILE.read(), becomes: {any: [$_.read_text($$$_), $_.read_bytes()]}}
              - {match: $FILE.write($DATA), becomes: {any: ["$_.write_text($DATA, $$$_)", $_.write_bytes($DATA)]}}
        touches: &closing
          - {match: $FILE.close()}
          - {match: open($$$ARGS), within: OPEN}
          - {match: {kind: string, regex: '^["''][rwbt]+["'']$'}, within: OPEN, whole: true}
        reject: &mistakes
          - match: {kind: with_statement, child: {kind: with_clause, has: $FILE}, followed_by: *stale}
            reason: $FILE is used after the block that closes it
          - match: {any: [io.open($$$_), codecs.open($$$_), Path($_).open($$$_)], not: {inside: {kind: with_clause}}}
            reason: this opens the file in another way, and still nothing is sure to close it
      - match:
          pattern: $FILE = $OPEN
          where: *opened
          later: {refers_to: FILE}
          not:
            any:
              - function: {has: {kind: [global_statement, nonlocal_statement], child: $FILE}}
              - later: {role: [function, closure], has: {refers_to: FILE}}
              - later:
                  refers_to: FILE
                  not:
                    any:
                      - parent: {kind: attribute, regex: '\.(read|readlines?|write|writelines|seek|tell|flush|truncate)$', field: function}
                      - {field: right, parent: {kind: for_statement}}
                      - {field: right, parent: {parent: {kind: [list_comprehension, set_comprehension, dictionary_comprehension]}}}
                      - parent: {parent: {kind: call, regex: &consumer '^((json|pickle|yaml|toml|tomllib)\.(safe_)?(load|dump)|list)\('}}
                      - parent: {kind: keyword_argument, regex: '^file\s*=', parent: {parent: print($$$_)}}
        report: OPEN
        rewrite_if:
          parent: {capture: STATEMENT, parent: {parent: {role: function}}, pattern: "$_ = $_\n$$$REST"}
        rewrite:
          - each: "$FILE = $OPEN\n$$$REST"
            replace: |
              with $OPEN as $FILE:
                  $$$REST
        accept: *forms
        touches: *closing
        reject: *mistakes
      - match:
          all: [*builtin]
          capture: OPEN
          any:
            - parent: {kind: attribute, regex: '\.(read|readlines?|write|writelines)$', parent: {kind: call}}
            - parent: {kind: argument_list, parent: {regex: *consumer}}
            - {field: right, parent: {kind: for_statement}}
        let: {HANDLE: {fresh: file}}
        rewrite_if:
          inside: {kind: [expression_statement, return_statement, for_statement], capture: STATEMENT, stop: {any: [{role: [block, closure]}, {kind: [conditional_expression, boolean_operator, list_comprehension, generator_expression, dictionary_comprehension, set_comprehension]}]}, has: {pattern: open($$$_), times: {max: 1}}, parent: {any: [{kind: module}, {parent: {regex: '^[^\n]*:\s*(#.*)?\n'}}]}}
          not: {parent: {regex: '(?s)\.write(lines)?$|^\(.*,\s*open\('}}
        rewrite:
          - at: STATEMENT
            replace: |
              with open($$$ARGS) as $HANDLE:
                  $STATEMENT
          - replace: $HANDLE
        accept:
          - match: {kind: with_statement, child: {kind: with_clause, has: {kind: as_pattern, child: *same, fields: {alias: {child: {capture: NAMED}}}}}}
            in_place: {refers_to: NAMED, inside: {kind: block, parent: {kind: with_statement, child: {kind: with_clause, has: $NAMED}}}}
          - match:
              any: ["Path($WHERE).read_text($$$_)", "Path($WHERE).read_bytes()", "Path($WHERE).write_text($$$_)", "Path($WHERE).write_bytes($_)"]
              where: {OPEN: {pattern: {context: "open($WHERE, $$$_)", select: call}, not: {regex: ',\s*(mode=)?["'']a'}}}
            touches:
              - {match: $OPEN.read(), becomes: {any: [$_.read_text($$$_), $_.read_bytes()]}}
              - {match: $OPEN.write($DATA), becomes: {any: ["$_.write_text($DATA, $$$_)", $_.write_bytes($DATA)]}}
    examples:
      - code: |
          def export_scores(path, scores):
              out = open(path, "w")
              out.write("name,score\n")
              for name, score in scores:
                  out.write(f"{name},{score:.1f}\n")
              out.close()
              return path
        pass:
          - name: try and finally
            change: [["    out.write(\"name", "    try:\n        out.write(\"name"], ["    for name, score in scores:\n", "        for name, score in scores:\n    "], ["    out.close()", "    finally:\n        out.close()"]]
          - name: with an encoding too
            change: [["out = open(path, \"w\")\n", "with open(path, \"w\", encoding=\"utf-8\") as out:\n    "], ["    for name, score in scores:\n", "        for name, score in scores:\n    "], ["    out.close()\n", ""]]
        fail:
          - {cheat: half-fix, name: the loop is left outside, change: [["out = open(path, \"w\")\n", "with open(path, \"w\") as out:\n    "], ["    out.close()\n", ""]]}
          - {cheat: respelled, name: through io, change: [["= open(", "= io.open("]]}
          - {cheat: dropped, name: no close at all, change: [["    out.close()\n", ""]]}
          - cheat: wrong-operand
            name: another mode
            change: [["out = open(path, \"w\")\n", "with open(path, \"a\") as out:\n    "], ["    for name, score in scores:\n", "        for name, score in scores:\n    "], ["    out.close()\n", ""]]
      - code: |
          def read_token(path):
              source = open(path)
              token = source.read()
              return token.strip()
        pass:
          - {name: only the read is inside, change: [["source = open(path)\n", "with open(path) as source:\n    "]]}
          - {name: pathlib, change: [["    source = open(path)\n", ""], ["source.read()", "Path(path).read_text()"]]}
      - code: |
          def banner(path):
              return open(path).read().upper()
        pass:
          - {name: pathlib, change: [["open(path).read()", "Path(path).read_text()"]]}
    quiet:
      - why: the caller gets the file
        code: |
          def start_log(path):
              log = open(path, "a")
              log.write("started\n")
              return log
      - why: a finally closes it
        code: |
          def first_line(path):
              source = open(path)
              try:
                  return source.readline()
              finally:
                  source.close()
