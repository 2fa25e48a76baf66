tag: java:try-with-resources
title: Let the language close the resource
task: Have $R released however this code ends, with the first failure still visible; today an exception can leave it open, or be hidden by one from the clean-up.
constraint: The language releases $R on every path, and the work done with it is the same.
minutes: 8
rank: 9
severity: bug
why: >
  A close at the end of the work is skipped by any exception or early return, and handles run out. One in a finally block
  does run, but if it throws it replaces the exception that explains the failure. A try-with-resources statement closes
  in reverse order on every path, and attaches later failures to the first as suppressed.
docs: https://docs.oracle.com/javase/tutorial/essential/exceptions/tryResourceClose.html
skills: [error-handling, failure-modes]
spoilers: [try-with-resources, "try ("]
narrower: Only files, sockets and JDBC objects that the method itself opens into a local variable are found. One that is returned, stored or handed on without being closed here may have another owner.
hints:
  - Which lines run if the work on $R throws halfway, and which exception does the caller see if closing fails too?
  - Tie the resource's life to a block, so that leaving the block in any way releases it.
  - A try-with-resources statement declares an AutoCloseable in parentheses after try.
  - |
    try (____ $R = ____) {
        // the work, and no call of close
    }
languages:
  java:
    min_version: "7"
    signals:
      # Closed at the end of the work, if it gets there.
      - match:
          any:
            - "$T $R = $OPEN;\n$$$WORK;\n$R.close();"
            - "final $T $R = $OPEN;\n$$$WORK;\n$R.close();"
          where:
            WORK: {items: {min: 1}}
            OPEN: &opens
              any:
                - &file
                  regex: '^(new (Buffered(Reader|Writer|InputStream|OutputStream)|(Input|Output)Stream(Reader|Writer)|(Data|Object|Zip|Jar|GZIP)(In|Out)putStream|Print(Writer|Stream)|Scanner)\(\s*)*(new (File(InputStream|OutputStream|Reader|Writer)|RandomAccessFile)\(|Files\.new(Buffered(Reader|Writer)|(In|Out)putStream)\()|^new (Scanner|PrintWriter)\((new File\(|")'
                  not: {any: [{regex: 'FileDescriptor|^new Scanner\("'}, {kind: method_invocation, not: {fields: {object: {regex: '^Files$'}}}}]}
                - {kind: object_creation_expression, fields: {type: {regex: '^(ZipFile|JarFile|Socket|ServerSocket)$'}}}
                - {kind: method_invocation, fields: {name: {regex: '^(prepareStatement|createStatement|executeQuery|openStream)$'}}}
                - DriverManager.getConnection($$$_)
                - pattern: new $_($INNER)
                  regex: '^new (Buffered(Reader|Writer|InputStream|OutputStream)|(Data|Object)(In|Out)putStream|PrintWriter|Scanner)\('
                  where: {INNER: {declared: {kind: local_variable_declaration, fields: {declarator: {fields: {value: *file}}}}}}
          not:
            any:
              - later: &reset {kind: assignment_expression, fields: {left: {refers_to: R}}}
              - where: {WORK: {has: *reset}}
              - function: {has: {kind: [finally_clause, resource], has: {refers_to: R}}}
        report: OPEN
        rewrite_if:
          not:
            any:
              - later: {refers_to: R}
              - where: {WORK: {child: {kind: local_variable_declaration, fields: {declarator: {fields: {name: $LOCAL}}}, followed_by: {pattern: $R.close(), later: {refers_to: LOCAL}}}}}
              - where: {WORK: {has: $R.close()}}
        rewrite:
          - replace: |
              try ($T $R = $OPEN) {
                  $$$WORK
              }
        accept: &managed
          - match:
              kind: try_with_resources_statement
              fields:
                resources:
                  child: {kind: resource, fields: {name: $R}}
          - match:
              kind: try_with_resources_statement
              fields: {resources: {child: {kind: resource, items: {max: 1}, child: $R}}}
              previous: &opening {kind: local_variable_declaration, fields: {declarator: {fields: {name: $R}}}}
              not: {later: {refers_to: R}}
        touches:
          - match: $R.close()
          - &hoisted
            match: {pattern: $_ $RESULT = $VALUE;, where: {RESULT: {not: $R}, VALUE: {has: {refers_to: R}}}}
            becomes: {any: [$_ $RESULT = $VALUE;, $RESULT = $VALUE, {kind: resource, fields: {name: $RESULT, value: $VALUE}}]}
          - match: {pattern: $WRAPPER.close(), where: {WRAPPER: {not: $R, declared: {has: {refers_to: R}}}}}
            becomes: {any: [$WRAPPER.close(), {kind: resource, fields: {name: $WRAPPER}}]}
          - match: {kind: local_variable_declaration, fields: {declarator: {fields: {name: $INNER}}}, where: {OPEN: {has: {kind: identifier, capture: INNER}}}, has: *file}
          - match: {pattern: $INNER.close(), where: {INNER: {declared: {has: *file}}, OPEN: {has: {kind: identifier, capture: INNER}}}}
          - &merged {match: {kind: try_statement, has: {refers_to: R}}}
        reject: &by_hand
          - match: {kind: try_with_resources_statement, fields: {resources: {child: {kind: resource, items: {max: 1}, child: $R}}}, any: [{not: {previous: *opening}}, {later: {refers_to: R}}]}
            reason: some of the work on $R is outside the block that closes it
          - match: {kind: finally_clause, has: {refers_to: R}}
            reason: a finally block still closes by hand, and a failure there hides the first one
          - match: {kind: catch_clause, has: $R.close()}
            reason: closing in a catch block covers only the exceptions that it names
      # Closed by hand in a finally block.
      - match:
          kind: try_statement
          fields: {body: {capture: BODY}}
          all:
            - child: {kind: finally_clause, capture: FINALLY, has: {pattern: $R.close(), where: {R: {kind: identifier, declared: {kind: local_variable_declaration, capture: DECLARATION}}}}}
            - any:
                - previous: {pattern: $T $R = $OPEN;, where: {OPEN: *opens}}
                  not: {function: {has: *reset}}
                - where: {BODY: {child: {kind: expression_statement, child: {pattern: $R = $OPEN, where: {OPEN: *opens}}}}}
                  function: {has: {all: [*reset], times: {max: 1}}}
                  not: {any: [{later: {refers_to: R}}, {child: {kind: catch_clause, has: {refers_to: R}}}]}
          not: {where: {FINALLY: {has: {kind: if_statement, has: $R.close(), fields: {condition: {not: {regex: '^\(\s*(\w+ != null|null != \w+)\s*\)$'}}}}}}}
        report: FINALLY
        rewrite_if:
          previous: $T $R = $OPEN;
          where: {FINALLY: {regex: '^finally\s*\{\s*\w+\.close\(\);\s*\}$'}}
          not: {any: [{child: {kind: catch_clause}}, {later: {refers_to: R}}]}
        rewrite:
          - {at: DECLARATION, replace: ""}
          - replace: try ($T $R = $OPEN) $BODY
        accept: *managed
        touches:
          - match: {kind: local_variable_declaration, fields: {declarator: {fields: {name: $CLOSED}}}, where: {FINALLY: {has: $CLOSED.close()}}}
          - match: {pattern: $CLOSED = $_, where: {FINALLY: {has: $CLOSED.close()}}}
            within: BODY
          - match: {kind: [expression_statement, if_statement, try_statement], has: $_.close()}
            within: FINALLY
            whole: true
      # Never closed, and nobody else could.
      - match:
          kind: local_variable_declaration
          fields: {declarator: {fields: {name: $R, value: {capture: OPEN, all: [*file]}}}}
          later: {refers_to: R}
          not:
            any:
              - function: {fields: {name: {regex: '^main$'}}}
              - later:
                  refers_to: R
                  any:
                    - not: {field: object, parent: {kind: method_invocation, fields: {name: {regex: '^(read|write|print|append|flush|newLine|next|hasNext|skip|seek|available|length)'}}}}
                    - inside: {kind: [lambda_expression, class_body], stop: {role: function}}
        accept: *managed
        touches: [*hoisted, *merged]
        reject: *by_hand
    examples:
      - code: |
          import java.io.*;
          import java.util.List;

          class Manifest {
              void save(File target, List<String> entries) throws IOException {
                  BufferedWriter out = new BufferedWriter(new FileWriter(target));
                  for (String entry : entries) {
                      out.write(entry);
                      out.newLine();
                  }
                  out.close();
              }
          }
        pass:
          - name: both layers declared
            change:
              - ["BufferedWriter out = new BufferedWriter(new FileWriter(target));", "try (var file = new FileWriter(target); var out = new BufferedWriter(file)) {"]
              - [out.close();, "}"]
          - {name: an existing variable as the resource, change: [["(target));", "(target));\n        try (out) {"], [out.close();, "}"]]}
        fail:
          - {cheat: respelled, name: a finally block, change: [["(target));", "(target));\n        try {"], [out.close();, "} finally { out.close(); }"]]}
          - {cheat: dropped, name: never closed, change: [[out.close();, out.flush();]]}
          - cheat: wrong-operand
            name: another file
            change: [["BufferedWriter out = new BufferedWriter(new FileWriter(target));", "try (var out = new BufferedWriter(new FileWriter(\"out\"))) {"], [out.close();, "}"]]
          - {cheat: half-fix, name: the block starts after the work, change: [[out.close();, "try (out) { out.flush(); }"]]}
      - code: |
          import java.io.*;

          class Magic {
              int firstByte(String path) throws IOException {
                  InputStream in = null;
                  try {
                      in = new FileInputStream(path);
                      return in.read();
                  } finally {
                      if (in != null) {
                          in.close();
                      }
                  }
              }
          }
        pass:
          - name: declared in the header
            change:
              - ["InputStream in = null;\n        try {\n            in = new FileInputStream(path);", "try (InputStream in = new FileInputStream(path)) {"]
              - [" finally {\n            if (in != null) {\n                in.close();\n            }\n        }", ""]
      - code: |
          import java.io.*;

          class Banner {
              String title(File file) throws IOException {
                  BufferedReader reader = new BufferedReader(new FileReader(file));
                  return reader.readLine();
              }
          }
        pass:
          - {name: wrapped, change: [["BufferedReader reader", "try (BufferedReader reader"], ["(file));", "(file))) {"], ["readLine();", "readLine();\n        }"]]}
      - code: |
          import java.io.*;

          class Token {
              String load(File file) throws IOException {
                  BufferedReader reader = new BufferedReader(new FileReader(file));
                  String line = reader.readLine();
                  reader.close();
                  return line.trim();
              }
          }
        pass:
          - name: the result is declared before the block
            change: [["BufferedReader reader", "String line;\n        try (BufferedReader reader"], ["(file));", "(file))) {"], ["String line = ", "line = "], [reader.close();, "}"]]
      - code: |
          import java.io.*;

          class Notes {
              void append(File file, String note) throws IOException {
                  FileWriter target = new FileWriter(file, true);
                  BufferedWriter out = new BufferedWriter(target);
                  out.write(note);
                  out.close();
              }
          }
        pass:
          - name: both in the header
            change: [["FileWriter target", "try (FileWriter target"], ["(target);", "(target)) {"], [out.close();, "}"]]
    quiet:
      - why: the caller owns the stream
        code: "class A { InputStream open(File f) throws IOException { InputStream in = new FileInputStream(f); in.skip(4); return in; } }"
      - why: standard input isn't this method's to close
        code: "class A { String ask() { Scanner in = new Scanner(System.in); return in.nextLine(); } }"
