tag: csharp:using-declaration
title: Release a resource on every way out
task: Make sure that $RES is released however this block ends; today an exception leaves it open until the garbage collector gets round to it.
constraint: $RES is released on every path, after its last use and before any later work that needs it closed.
minutes: 6
rank: 8
severity: bug
why: >
  The garbage collector manages memory, not file handles or pooled connections. A Close at the end is skipped by any
  exception before it, which leaves a file locked, its last writes unflushed, or the pool one connection short. using
  disposes when the scope ends, however it ends.
docs: https://learn.microsoft.com/dotnet/csharp/language-reference/statements/using
skills: [failure-modes, error-handling]
spoilers: [using, IDisposable]
narrower: >
  Only file streams, readers and writers of files, database connections and data readers held in a local variable
  are reported. One that is returned, stored, captured, handed to other code or closed in a finally stays quiet.
hints:
  - If the line after this one throws, who closes $RES, and when?
  - C# can tie a resource's lifetime to a scope, so that leaving the scope in any way releases it.
  - Put using before the declaration, or wrap the work in a using statement if the resource has to close earlier.
  - ____ var $RES = $OPEN;
languages:
  csharp:
    files: source
    signals:
      - match:
          pattern: |
            $TYPE $RES = $OPEN;
            $$$REST;
          where:
            OPEN:
              any:
                - &file {regex: '^(new (System\.IO\.)?FileStream|File\.(Open(Read|Write|Text)?|Create(Text)?|AppendText))\(', role: call, not: {regex: '\)\s*\.\w+\([^()]*\)$'}}
                - &named_file {kind: object_creation_expression, regex: '^new (System\.IO\.)?Stream(Reader|Writer)\(', fields: {arguments: {child: {kind: argument, not: {previous: $_}, any: [{type: '^[sS]tring$'}, {regex: '^Path\.Combine|^@?\$?"'}]}}}}
                - {kind: object_creation_expression, fields: {type: {regex: '^(Sql|MySql|Npgsql|SQLite|Sqlite|OleDb|Odbc|Oracle)Connection$'}}}
                - {kind: invocation_expression, fields: {function: {regex: '\.ExecuteReader$'}}}
            REST: {has: {refers_to: RES}}
          all:
            - any: [{where: {OPEN: {not: {regex: '^new \w+Connection'}}}}, {where: {REST: {has: {any: [$RES.Open(), $RES.OpenAsync($$$_)]}}}}]
            - where: {RES: {parent: {parent: {parent: {capture: DECLARATION, parent: {kind: block}}}}}}
          not:
            any:
              - where:
                  REST:
                    has:
                      kind: identifier
                      refers_to: RES
                      any:
                        - inside: {any: [{kind: [finally_clause, local_function_statement]}, {role: closure}], stop: {capture: DECLARATION}, not: {has: {capture: DECLARATION}}}
                        - not:
                            any:
                              - field: expression
                              - parent: {kind: argument, parent: {parent: {regex: '^(new \w*(Command|DataAdapter)|\w+\.(Load|Serialize|Deserialize|CopyTo))\('}}}
                              - parent: {pattern: $_.Connection = $RES}
              - where: {REST: {has: {kind: [goto_statement, labeled_statement, local_function_statement]}}}
              - where: {REST: {has: {kind: invocation_expression, regex: '^(?P<RES>\w+)\.(Begin(Read|Write)|\w+Async)\(', not: {inside: {kind: await_expression}}}}}
              - function: {fields: {returns: {regex: 'Reader|Command|Stream|Adapter|Transaction'}}}
              - {where: {OPEN: {regex: 'ExecuteReader'}}, function: {has: {any: [{kind: using_statement}, {kind: local_declaration_statement, regex: '^(await )?using'}], regex: '^[^;{]*Connection'}}}
              - where: {REST: {has: {kind: assignment_expression, fields: {right: {regex: '^new \w*(Command|DataAdapter)\(|ExecuteReader\(', has: {refers_to: RES}}, left: {not: {declared: {inside: {role: function}}}}}}}}
        report: DECLARATION
        rewrite:
          # The declaration form needs C# 8, which a file with implicit usings or a file-scoped namespace has.
          - {if: &modern {any: [{not: {imports: '^System$'}}, {file: {regex: '(?m)^namespace [\w.]+;|\busing var '}}]}, at: DECLARATION, replace: using $TYPE $RES = $OPEN;}
          - if: {not: *modern}
            replace: |
              using ($TYPE $RES = $OPEN)
              {
                  $$$REST
              }
          - each: &last_close
              all: [&close {any: [$RES.Close(), $RES.Dispose()], parent: {kind: expression_statement, parent: {kind: block}}}]
              any: [{preceded_by: {capture: DECLARATION}}, {followed_by: {kind: [return_statement, throw_statement]}}]
              not: {followed_by: {has: {role: call}, not: {regex: '^\w+\.(Close|Dispose)\(\);?$'}}}
            within: site
            replace: ""
        accept:
          - match: {any: [using $_ $RES = $OPEN;, {pattern: await using $_ $RES = $OPEN;, function: &async {child: {regex: '^async$'}}, where: {OPEN: {not: {regex: 'StreamReader|OpenText'}}}}]}
          - match: &statement
              kind: using_statement
              child: {kind: variable_declaration, child: {kind: variable_declarator, fields: {name: {capture: RES, next: $OPEN}}}}
              not: {any: [{followed_by: {has: {refers_to: RES}}}, {regex: '^await', not: {function: *async}}, {all: [{has: {kind: variable_declarator, fields: {name: $INNER}}}], followed_by: {has: {kind: identifier, refers_to: INNER, not: {declared: $_}}}}]}
          - match: {all: [{where: {REST: {child: {all: [{child: *close}], next: {kind: [expression_statement, local_declaration_statement, return_statement, if_statement], capture: THEN}}}}}, *statement], next: {capture: THEN}}
            touches: [{match: *close, within: site}]
          - match: {pattern: $_ $RES = $OPEN;, next: {kind: try_statement, child: {kind: finally_clause, has: {any: [$RES.Dispose(), $RES.Close(), "$RES?.Dispose()"]}}, not: {followed_by: {has: {refers_to: RES}}}}}
            deduct: 1
            reason: using writes this try and finally for you
        touches:
          - {match: *last_close, within: site}
          # Closing a connection a little later harms nothing, but a file may be needed by what follows.
          - {match: {all: [*close], not: {where: {OPEN: {any: [*file, *named_file]}}}}, within: site}
          - {match: {pattern: $RES.Flush(), next: *last_close}, within: site}
        reject:
          - match: {kind: catch_clause, has: {any: [$RES.Close(), $RES.Dispose()]}}
            reason: closing in a catch covers only the exceptions that it catches, and no early return
          - match: {kind: using_statement, has: {kind: variable_declarator, fields: {name: $RES}}, followed_by: {has: {refers_to: RES}}}
            reason: $RES is still used after its scope has ended
    examples:
      - code: |
          static class Guests
          {
              public static void Export(string path, List<string> names)
              {
                  var writer = new StreamWriter(path);
                  foreach (var name in names)
                      writer.WriteLine(name);
                  writer.Close();
              }
          }
        pass:
          - {name: a using statement, change: [["var writer = new StreamWriter(path);", "using (var writer = new StreamWriter(path))\n        {"], [writer.Close();, "}"]]}
          - {name: try and finally, change: [[foreach, "try {\n        foreach"], [writer.Close();, "} finally { writer.Dispose(); }"]]}
        fail:
          - {cheat: respelled, name: Dispose for Close, change: [[Close, Dispose]]}
          - {cheat: half-fix, name: the scope ends before the work, change: [["var writer = new StreamWriter(path);", "using (var writer = new StreamWriter(path)) { }"], [writer.Close();, ""]]}
          - {cheat: wrong-operand, name: now appends, change: [[var writer, using var writer], [StreamWriter(path), "StreamWriter(path, true)"], [writer.Close();, ""]]}
      - code: |
          using System;
          using System.IO;

          static class Settings
          {
              public static void Save(string draft, string final, string text)
              {
                  StreamWriter writer = File.CreateText(draft);
                  writer.Write(text);
                  writer.Close();
                  File.Move(draft, final);
              }
          }
        pass:
          - {name: the scope ends before the move, change: [["StreamWriter writer = File.CreateText(draft);", "using (StreamWriter writer = File.CreateText(draft))\n        {"], [writer.Close();, "}"]]}
        fail:
          - {cheat: half-fix, name: the file is moved while open, change: [[StreamWriter writer, using StreamWriter writer], [writer.Close();, ""]]}
    quiet:
      - why: the caller takes it over
        code: "class C { Stream M(string p) { var s = File.OpenRead(p); s.ReadByte(); return s; } }"
      - why: a finally closes it
        code: "class C { void M(string p) { var s = File.OpenRead(p); try { s.ReadByte(); } finally { s.Close(); } } }"
