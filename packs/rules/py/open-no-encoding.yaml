tag: py:open-no-encoding
title: Name the encoding of a text file
task: Make this file's text mean the same on every machine; today the system's locale decides how its bytes are read or written.
constraint: The same file is opened in the same mode, with a character set that the code itself fixes.
minutes: 3
rank: 3
severity: bug
warm_up: true
why: >
  Before Python 3.15, text mode falls back on the locale's encoding: UTF-8 on most Linux and macOS systems, a legacy code
  page on Windows. The same file then reads as other characters, or raises UnicodeDecodeError, on someone else's machine.
docs: https://docs.python.org/3/library/io.html#text-encoding
skills: [failure-modes]
spoilers: [encoding=, utf-8]
narrower: It stays quiet where the mode isn't a literal, for device and /proc files, and for the open functions of other modules.
hints:
  - What does this code make of an é on a Windows machine?
  - Text is stored as bytes by some convention, and whoever opens the file has to say which.
  - Pass the encoding keyword; "utf-8" is nearly always right.
  - …(…, ____="____")
languages:
  py:
    signals:
      - match:
          pattern: $OPENER($$$ARGS)
          any:
            - any: [open($PATH), "open($PATH, $MODE, $$$_)"]
              not:
                any:
                  - where: {PATH: {regex: '/proc/|/sys/|/dev/|devnull'}}
                  - where: {MODE: {not: {regex: '^((mode\s*=\s*)?["''][rwaxt+]+["'']$|(newline|errors)\s*=)'}}}
                  - file: {child: {any: [{role: function, fields: {name: open}}, {kind: import_from_statement, has: open}]}}
              fields: {arguments: {child: {not: {any: [{kind: [keyword_argument, comment]}, {regex: '^[(),]$'}]}, times: {max: 2}}}}
            - {any: [$_.read_text(), $_.write_text($_)], imports: '^pathlib$', not: {any: [{parent: {kind: await}}, {regex: '^self\.\w+\('}]}}
          not: {fields: {arguments: {child: {any: [{kind: [list_splat, dictionary_splat]}, {regex: '^(encoding\s*=|mode\s*=\s*([^"''\s]|.\w*b))'}]}}}}
        rewrite: [{replace: '$OPENER($$$ARGS, encoding="utf-8")'}]
        accept:
          - match:
              any:
                - $OPENER($$$ARGS, encoding=$CODEC)
                - {pattern: "$OPENER($$$FRONT, encoding=$CODEC, $LAST)", where: {ARGS: {child: {pattern: $LAST, kind: keyword_argument}}}, all: [{fields: {arguments: {child: $PATH}}}, {fields: {arguments: {child: $MODE}}}]}
        reject:
          - match: {kind: keyword_argument, regex: '^encoding\s*=\s*(None|locale\.|["'']locale)'}
            reason: this asks for the locale's encoding by name
    examples:
      - code: |
          def save_names(path, names):
              with open(path, "w") as out:
                  out.write("\n".join(names))
        pass:
          - {name: a constant, change: [["def save", "CHARSET = \"utf-8\"\n\n\ndef save"], ['"w")', '"w", encoding=CHARSET)']]}
        fail:
          - {cheat: respelled, name: the default spelled out, change: [['"w")', '"w", encoding=None)']]}
          - {cheat: wrong-operand, name: the mode is lost, change: [['"w")', 'encoding="utf-8")']]}
          - {cheat: half-fix, name: errors are hidden, change: [['"w")', '"w", errors="ignore")']]}
      - code: |
          from pathlib import Path


          def template(folder: Path):
              return (folder / "mail.txt").read_text()
    quiet:
      - why: bytes have no encoding
        code: |
          def header(path):
              with open(path, "rb") as source:
                  return source.read(8)
      - why: the mode may be binary
        code: |
          def reopen(path, mode):
              return open(path, mode)
