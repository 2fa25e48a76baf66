tag: csharp:catch-exception
title: Catch the failure that you expect
task: Let a programming mistake in this try block come to light; today the handler takes every exception for the expected one and keeps no trace of it.
constraint: The expected failure is handled as before, any other is thrown on or reported, and a handler left empty says why.
minutes: 7
rank: 8
severity: bug
why: >
  A catch of Exception also takes the NullReferenceException from a typo and the cancellation that a caller asked for. If it then
  ignores the object, a bug looks exactly like a missing file. Naming the type says which failure the fallback is for.
docs: https://learn.microsoft.com/dotnet/standard/exceptions/best-practices-for-exceptions
skills: [error-handling, debugging]
spoilers: [IOException, filter]
narrower: >
  Reported are a catch-all with nothing in it, and one that ignores the exception around a short file, JSON or HTTP
  operation. Handlers that use or rethrow the exception stay quiet, as do empty ones with a comment, and best-effort
  cleanup, logging or console drawing.
hints:
  - Which failure was this handler written for, and what would you see if a null reference happened here instead?
  - A handler should be as narrow as its remedy. Look up what the calls in the block are documented to throw.
  - Name the type, such as IOException, JsonException or HttpRequestException. A when filter covers several in one handler.
  - "catch (____) { ... }   or   catch (Exception e) when (e is ____ or ____) { ... }"
languages:
  csharp:
    files: source
    signals:
      - match:
          kind: catch_clause
          regex: '^catch\s*(\(\s*(System\.)?Exception(\s+\w+)?\s*\)\s*)?\{'
          fields: {body: $HANDLER}
          parent: {fields: {body: {capture: WORK}}}
          where:
            WORK:
              any:
                - {has: {role: call}, where: {HANDLER: {regex: '^\{[\s;]*\}$'}}}
                - where: {HANDLER: {items: {min: 1}}}
                  items: {max: 3}
                  has: &known {kind: invocation_expression, fields: {function: {any: [{regex: '^((File|Directory)\.\w+|Json(Serializer|Convert)\.Deserialize.*)$'}, {fields: {expression: {type: '^HttpClient$'}}}]}}}
                  not: {has: {kind: invocation_expression, not: {any: [*known, {regex: '^(Path|Console|string)\.'}]}}}
          not:
            any:
              - has: {kind: [throw_statement, throw_expression]}
              - {child: {kind: catch_declaration, fields: {name: $E}}, where: {HANDLER: {has: {refers_to: E}}}}
              - previous: {kind: catch_clause}
              - where: {WORK: {regex: '\.(Dispose|Close|Kill|Delete|Cancel|Abort|Shutdown|Stop)\w*\(|Console\.(SetCursor|Cursor|Window|Title|Buffer)'}}
              - inside: {kind: [catch_clause, finally_clause, destructor_declaration]}
              - function: {fields: {name: {regex: '^(Dispose|Log|Write(Line|Error|Log)|Try|Safe)|Log(ger)?$|Clean|Alert|Cancel|Exit|Shutdown|Clos(e|ed|ing)$|Check\w*Update'}}}
              - where: {WORK: {not: {has: {kind: invocation_expression, not: {regex: '^[\w.]*(Log|log|Console|Debug|Trace)\w*\.'}}}}}
              - where: {WORK: {regex: '(?i)//.*\b(ignor|best.effort|optional|if possible)'}}
              - inside: {kind: class_declaration, fields: {name: {regex: '(?i)log(ger|ging)?$'}}}
        accept:
          - match:
              kind: catch_clause
              any:
                - child: {kind: catch_declaration, fields: {type: &specific {regex: '\wException$', not: {regex: '(System|Application|NullReference)Exception$'}, capture: CAUGHT}}}
                - child: {kind: catch_filter_clause, regex: '^when\s*\(\w+ is \w', not: {regex: '\bnot\b|\btrue\b|\bException\b'}, has: {kind: identifier, all: [*specific]}}
              not: &unrelated
                all:
                  - where: {WORK: {has: *known, not: {has: {kind: invocation_expression, not: {any: [*known, {regex: '^(Path|Console|string)\.'}]}}}}}
                not:
                  any:
                    - {where: {WORK: {regex: '\b(File|Directory)\.'}}, has: {regex: '^(IO|FileNotFound|DirectoryNotFound|UnauthorizedAccess)Exception$'}}
                    - {where: {WORK: {regex: 'Json'}}, has: {regex: '^Json\w*Exception$'}}
                    - {where: {WORK: {regex: 'Async'}}, has: {regex: '^(HttpRequest|TaskCanceled)Exception$'}}
          - match:
              kind: catch_clause
              child: {kind: catch_declaration, fields: {type: {regex: '^(System\.)?Exception$'}, name: $E}}
              has: {kind: invocation_expression, regex: '^[\w.]*(Log|log|Write|Show|Report|Error|Warn)', has: {refers_to: E}}
            deduct: 1
            reason: a bug is now reported, but the code still carries on as if it were the expected failure
        reject:
          - match: {kind: catch_clause, any: [{regex: '^catch\s*\((System\.)?(System|NullReference)Exception'}, {child: {kind: catch_filter_clause, regex: '\btrue\b|is (not null|Exception)\b'}}]}
            reason: this still catches programming mistakes
          - match: {kind: catch_clause, regex: '^catch\s*(\(\s*Exception(\s+\w+)?\s*\)\s*)?\{', not: {any: [{has: {kind: throw_statement}}, {child: {kind: catch_declaration, fields: {name: $E}}, fields: {body: {has: {kind: argument, has: {refers_to: E}}}}}]}, previous: {kind: catch_clause}}
            reason: the catch-all behind the new handler still hides everything else
          - match: {kind: catch_clause, regex: '^catch\s*\(\w+Exception', all: [*unrelated], not: {previous: {kind: catch_clause}}}
            reason: this isn't how the calls in the block fail, so the expected failure now escapes
    examples:
      - code: |
          static class Greeting
          {
              public static string Load(string path)
              {
                  try
                  {
                      return File.ReadAllText(path);
                  }
                  catch (Exception)
                  {
                      return "Welcome back";
                  }
              }
          }
        pass:
          - {name: one type, change: [[(Exception), (IOException)]]}
          - {name: a filter, change: [[(Exception), (Exception e) when (e is IOException or UnauthorizedAccessException)]]}
          - {name: reported, change: [["(Exception)\n        {", "(Exception e)\n        {\n            Console.Error.WriteLine(e);"]]}
        fail:
          - {cheat: respelled, name: a filter that passes everything, change: [[(Exception), (Exception e) when (e is not null)]]}
          - {cheat: wrong-operand, name: an exception that reading never throws, change: [[(Exception), (FormatException)]]}
          - {cheat: half-fix, name: the catch-all stays behind it, change: [[catch (Exception), "catch (IOException) { return \"Welcome back\"; }\n        catch (Exception)"]]}
      - code: |
          static class Viewer
          {
              public static void Open(string report)
              {
                  try { System.Diagnostics.Process.Start(report); }
                  catch { }
              }
          }
        pass:
          - {name: narrowed and explained, change: [["catch { }", "catch (System.ComponentModel.Win32Exception) { /* No viewer is installed. */ }"]]}
    quiet:
      - why: the exception is logged
        code: "class C { void M() { try { File.Copy(a, b); } catch (Exception e) { log.Error(e); } } }"
      - why: cleanup is best effort
        code: "class C { void M() { try { process.Kill(); } catch { } } }"
