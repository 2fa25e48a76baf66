tag: py:os-path-legacy
title: Treat a path as an object
task: Make this path read from left to right, as a value that knows its own parts; today it is a plain string that is passed through one helper after another.
constraint: The same file is named, from the same parts, without the os.path helpers.
minutes: 6
rank: 4
severity: style
why: >
  Nested os.path calls are read from the inside out, and what they give is a str that any other text can be mixed up
  with. A pathlib.Path is joined with /, names its parts (parent, stem, suffix), and carries the file operations with it.
docs: https://docs.python.org/3/library/pathlib.html#corresponding-tools
skills: [abstraction, data-modeling]
spoilers: [pathlib, Path(]
narrower: >
  A single os.path call is no harder to read, and stays quiet. Only a file's stem, a file beside another, and a local
  path that is joined and then tested are found.
hints:
  - In what order do these calls run, and in what order do you read them?
  - The standard library has a type for paths, with an operator to join them and attributes for their parts.
  - pathlib.Path has /, .parent, .stem, .resolve() and .exists(). str() gives the string back where one is needed.
  - Path(____).____ / ____
languages:
  py:
    imports: {Path: from pathlib import Path, pathlib: import pathlib}
    signals:
      - match: os.path.splitext(os.path.basename($FILE))[0]
        rewrite: [{replace: Path($FILE).stem}]
        accept: [{match: {any: [Path($FILE).stem, pathlib.Path($FILE).stem, PurePath($FILE).stem]}}]
        reject: &by_hand
          - match: {any: [$_.split("/"), "$_.rsplit($$$_)", $_.split("."), $_ + "/", os.sep]}
            reason: taking a path apart, or together, as text is less portable than os.path was
          - match: {kind: call, regex: '^os\.path\.\w+\((str\()?(pathlib\.)?Path\('}
            reason: the path object goes straight back into an os.path helper
      - match:
          pattern: os.path.join(os.path.dirname($INNER), $NAME)
          where:
            INNER: {any: [{any: [os.path.abspath($FILE), os.path.realpath($FILE)], capture: ABSOLUTE}, {capture: FILE, not: {regex: '^os\.'}}]}
            NAME: {not: {kind: list_splat}}
        rewrite_if: {where: {FILE: __file__, NAME: {kind: string, regex: '^["'']\w[\w./-]*\w["'']$'}}, not: {where: {INNER: os.path.abspath($_)}}}
        let: {STEP: {from: INNER, replace: '^(os\.path\.realpath\(__file__\))$|^.*$', with: '$1'}, WALK: {from: STEP, replace: '.+', with: .resolve()}}
        rewrite:
          - {if: &opened {parent: {parent: open($$$_)}}, replace: Path($FILE)$WALK.parent / $NAME}
          - {if: {not: *opened}, replace: str(Path($FILE)$WALK.parent / $NAME)}
        accept:
          - match:
              all:
                - any: [str($BUILT), {capture: BUILT}]
                - where: {BUILT: {any: [$BASE.parent / $NAME, $BASE.parent.joinpath($NAME), $BASE.with_name($NAME), {pattern: $BASE.parent.parent, where: {NAME: {regex: '^.\.\..$'}}}]}}
                - where:
                    BASE:
                      any:
                        - {any: [Path($FILE), pathlib.Path($FILE)], not: {where: {ABSOLUTE: os.path.realpath($_)}}}
                        - {any: [Path($FILE).resolve(), Path($FILE).absolute(), pathlib.Path($FILE).resolve()]}
        touches: [{match: {any: [os.path.abspath($_), os.path.realpath($_)]}, within: site}]
        reject: *by_hand
      - match:
          pattern: os.path.join($FOLDER, $NAME)
          parent: {pattern: $TARGET = $_, where: {TARGET: {kind: identifier}}, later: &probe {any: [os.path.exists($TARGET), os.path.isfile($TARGET), os.path.isdir($TARGET)]}}
          function: {role: function, has: {pattern: $TARGET = $_, times: {max: 1}}}
          not:
            any:
              - has: {any: [{kind: list_splat}, {role: call, regex: '^os\.'}]}
              - later: {refers_to: TARGET, not: {any: [{parent: {kind: interpolation}}, {parent: {parent: {kind: call, regex: '^(open|print|os\.\w+|os\.path\.\w+|shutil\.\w+)\('}}}]}}
        accept:
          - match: {any: [Path($FOLDER) / $NAME, "Path($FOLDER, $NAME)", Path($FOLDER).joinpath($NAME), pathlib.Path($FOLDER) / $NAME, "pathlib.Path($FOLDER, $NAME)"]}
        touches:
          - {match: os.path.exists($TARGET), becomes: $TARGET.exists()}
          - {match: os.path.isfile($TARGET), becomes: $TARGET.is_file()}
          - {match: os.path.isdir($TARGET), becomes: $TARGET.is_dir()}
          - {match: "open($TARGET, $$$MODE)", becomes: {any: ["open($TARGET, $$$MODE)", $TARGET.open($$$MODE)]}}
          - {match: os.remove($TARGET), becomes: {any: [os.remove($TARGET), $TARGET.unlink()]}}
          - {match: {any: ["os.makedirs($TARGET, $$$_)", os.mkdir($TARGET)], capture: MAKE}, becomes: {any: [$MAKE, $TARGET.mkdir($$$_)]}}
        reject: *by_hand
    examples:
      - code: |
          import os


          def schema():
              with open(os.path.join(os.path.dirname(__file__), "schema.sql")) as source:
                  return source.read()
        pass:
          - {name: with_name, change: [[&nest 'os.path.join(os.path.dirname(__file__), "schema.sql")', 'Path(__file__).with_name("schema.sql")']]}
          - {name: resolved first, change: [[*nest, 'Path(__file__).resolve().parent / "schema.sql"']]}
        fail:
          - {cheat: respelled, name: glued as text, change: [[*nest, 'os.path.dirname(__file__) + "/" + "schema.sql"']]}
          - {cheat: half-fix, name: still joined the old way, change: [["os.path.dirname(__file__)", "Path(__file__).parent"]]}
          - {cheat: wrong-operand, name: the working directory, change: [[*nest, 'Path(".").parent / "schema.sql"']]}
      - code: |
          import os


          def track_title(audio_file):
              return os.path.splitext(os.path.basename(audio_file))[0].title()
      - code: |
          import os


          def release(folder):
              lock = os.path.join(folder, "run.lock")
              if os.path.exists(lock):
                  os.remove(lock)
        pass:
          - name: methods of the path
            change: [['os.path.join(folder, "run.lock")', 'Path(folder) / "run.lock"'], ["os.path.exists(lock)", "lock.exists()"], ["os.remove(lock)", "lock.unlink()"]]
    quiet:
      - why: one call is plain enough
        code: |
          def log_file(folder):
              return os.path.join(folder, "app.log")
      - why: the caller gets a string
        code: |
          def find(folder):
              candidate = os.path.join(folder, "app.ini")
              if os.path.exists(candidate):
                  return candidate
