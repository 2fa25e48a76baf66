tag: kotlin:missing-use
title: Close a resource on every path
task: Make sure that what $OPEN opens is always closed; today it can stay open, and each time costs a file handle.
constraint: The resource is closed whether the work returns or throws, and the work is the same.
minutes: 7
rank: 8
severity: bug
why: >
  A close at the end of a block is skipped by every exception and early return before it, and reading a stream to its
  end doesn't close it. use closes on every way out, and if closing fails too, it keeps the first exception.
docs: https://kotlinlang.org/api/core/kotlin-stdlib/kotlin.io/use.html
skills: [failure-modes, error-handling]
spoilers: [".use", finally]
narrower: Only the standard file streams, readers, writers and sockets. One that is handed to other code and not closed here may have another owner, and stays quiet.
hints:
  - If a read or a write throws halfway, which line closes this?
  - Give the resource a block for its lifetime, so that leaving the block in any way closes it.
  - Every Closeable has use, which takes a lambda and returns its result.
  - "$OPEN.____ { resource -> ____ }"
languages:
  kotlin:
    files: source
    signals:
      - match:
          pattern: val $R = $OPEN
          parent: {kind: statements}
          where:
            OPEN: &opens
              kind: call_expression
              any:
                - child: {regex: '^(File(Input|Output)Stream|File(Reader|Writer)|RandomAccessFile|ZipFile|Socket|Files\.new(Buffered\w+|\w+Stream))$'}
                - {pattern: $FILE.$HOW($$$_), where: {HOW: {regex: '^(buffered(Reader|Writer)|reader|writer|printWriter|(in|out)putStream)$'}, FILE: {type: '^(File|Path|File(In|Out)putStream)$'}}}
                - regex: '^(Buffered\w+|PrintWriter|Scanner|\w+StreamReader|\w+StreamWriter|(Object|Data|Zip)\w+Stream)\((\w+\()?File\w*\('
                  child: {kind: simple_identifier}
          any:
            - followed_by: $R.close()
            - all:
                - later: $R.$_($$$_)
                - not: {later: {refers_to: R, not: {parent: {kind: navigation_expression}}}}
                - not: {later: {kind: navigation_expression, has: {refers_to: R}, regex: '\.(close|use|useLines|forEachLine|readLines|lineSequence|lines|channel|buffered\w*|reader|writer|source|sink|let|also|apply|get\w+Stream)$'}}
                - not: {later: {role: closure, has: {refers_to: R}}}
          not: {later: {any: [{kind: finally_block, has: {refers_to: R}}, {kind: navigation_expression, pattern: $R.use}]}}
        rewrite_if:
          any:
            - pattern: "val $R = $OPEN\n$$$WORK\n$R.close()"
              where: {WORK: {not: {child: {kind: property_declaration, followed_by: {pattern: $R.close(), next: $_}}}}}
              capture: WHOLE
          not: {any: [{later: {kind: jump_expression, regex: '^(break|continue)'}}, {later: {pattern: $R.close(), times: {min: 2}}}, {next: {any: [$R.close()]}}, {followed_by: {has: {refers_to: R}}}, {later: {kind: assignment, regex: '^\w+ ='}}]}
        rewrite:
          - at: WHOLE
            replace: |
              $OPEN.use { $R ->
                  $$$WORK
              }
        accept:
          - match: {any: ["$OPEN.use { $R -> $$$_ }", "$R.use { $$$_ }"], has: {kind: lambda_literal, has: {refers_to: R}}}
          - match: {any: ["$OPEN.use { $$$_ }", "$R.use { $$$_ }"], has: {kind: simple_identifier, regex: '^it$'}}
            touches: [{match: {refers_to: R, not: {any: [{parent: {kind: variable_declaration}}, {parent: {parent: $R.close()}}]}}, becomes: {kind: simple_identifier, regex: '^it$'}}]
          - match: {any: ["$OPEN.use { $R -> $R.$M($$$ARGS) }", "$OPEN.use { it.$M($$$ARGS) }"]}
            touches: [{match: {pattern: $R.$M($$$ARGS), not: $R.close()}, becomes: {any: ["$OPEN.use { $R -> $R.$M($$$ARGS) }", "$OPEN.use { it.$M($$$ARGS) }"]}}]
          - match: {kind: try_expression, previous: val $R = $OPEN, child: {kind: finally_block, has: $R.close()}}
            deduct: 1
            reason: if close throws as well, finally loses the first exception, and use doesn't
        touches: [{match: $R.close()}]
        reject:
          - {match: {any: ["$OPEN.let { $$$_ }", "$OPEN.let { $_ -> $$$_ }", "$OPEN.apply { $$$_ }", "$OPEN.run { $$$_ }"]}, reason: this scope function closes nothing}
          - {match: {kind: try_expression, child: {kind: finally_block, has: $R.close()}, preceded_by: {pattern: $R.$_($$$_)}}, reason: some of the work is still outside the try}
      - match:
          pattern: $OPEN.$READ()
          where: {READ: {regex: '^(readText|readBytes|readLine)$'}, OPEN: *opens}
        rewrite: [{replace: "$OPEN.use { it.$READ() }"}]
        accept:
          - match: {any: ["$OPEN.use { it.$READ() }", "$OPEN.use { $P -> $P.$READ() }", {pattern: "$OPEN.use($_::$READ)"}]}
          - match: {pattern: $OWNER.$READ(), where: {OPEN: $OWNER.$_(), READ: {regex: '^read(Text|Bytes)$'}, OWNER: {type: '^(File|Path)$'}}}
            touches: [{match: {capture: OPEN}, within: site, whole: true}]
        reject:
          - {match: "$OPEN.let { $$$_ }", reason: let closes nothing}
    examples:
      - code: |
          import java.io.FileWriter

          fun export(path: String, rows: List<String>) {
              val out = FileWriter(path)
              out.write("name,score\n")
              for (row in rows) {
                  out.write(row)
              }
              out.close()
          }
        pass:
          - name: with the implicit parameter
            change: [["val out = FileWriter(path)", "FileWriter(path).use {"], ['out.write("', 'it.write("'], ["out.write(row)", "it.write(row)"], ["out.close()", "}"]]
          - {name: the variable stays, change: [["FileWriter(path)", "FileWriter(path)\n    out.use {"], ["out.close()", "}"]]}
          - {name: by hand, change: [["FileWriter(path)", "FileWriter(path)\n    try {"], ["out.close()", "} finally {\n        out.close()\n    }"]]}
        fail:
          - {cheat: respelled, name: let in place of use, change: [["val out = FileWriter(path)", "FileWriter(path).let { out ->"], ["out.close()", "out.close()\n    }"]]}
          - {cheat: wrong-operand, name: another file, change: [["val out = FileWriter(path)", "FileWriter(\"scores.csv\").use { out ->"], ["out.close()", "}"]]}
          - {cheat: dropped, name: never closed, change: [["    out.close()\n", ""]]}
          - {cheat: half-fix, name: the header is outside, change: [["    for (", "    try {\n    for ("], ["out.close()", "} finally {\n        out.close()\n    }"]]}
      - code: |
          import java.io.File

          fun header(file: File): String {
              val reader = file.bufferedReader()
              val line = reader.readLine()
              reader.close()
              return line
          }
        pass:
          - {name: the block gives the value, change: [["    val reader = file.bufferedReader()\n", ""], ["reader.readLine()", "file.bufferedReader().use { it.readLine() }"], ["    reader.close()\n", ""]]}
          - {name: returns from the block, change: [["val reader = file.bufferedReader()", "file.bufferedReader().use { reader ->"], ["    reader.close()\n", ""], ["return line", "return line\n    }"]]}
      - code: |
          import java.io.File

          fun licence(file: File): String = file.bufferedReader().readText()
        pass:
          - {name: the file's own helper, change: [[".bufferedReader()", ""]]}
    quiet:
      - why: the caller gets the stream, and closes it
        code: |
          fun open(path: String): InputStream {
              val stream = FileInputStream(path)
              stream.skip(4)
              return stream
          }
      - why: closed in finally
        code: |
          fun touch(path: String) {
              val out = FileWriter(path)
              try { out.write("x") } finally { out.close() }
          }
