tag: csharp:inner-exception
title: Keep the cause when you translate an exception
task: Let whoever catches this $WRAPPER find out what really failed; today the original exception, with its type and stack trace, ends here.
constraint: The same exception type is thrown with the same message, and the caught exception travels with it.
minutes: 5
rank: 6
severity: bug
why: >
  A new exception starts a new stack trace. Copying the old message keeps one sentence, and loses the type, the line and any
  causes below it. Passed as the inner exception, all of that is printed by ToString and by every logger.
docs: https://learn.microsoft.com/dotnet/api/system.exception.innerexception
skills: [error-handling, debugging]
spoilers: [inner, Inner]
narrower: Only standard exception types with a constructor for a cause are reported. A handler that logs the exception or hands it to anything else stays quiet.
hints:
  - Given only the new exception in a log, could you find the line that failed first?
  - Exceptions form chains. Each can hold the one that led to it.
  - The standard exception types have a constructor that takes a message and an innerException.
  - catch (... ____) { throw new $WRAPPER(..., ____); }
languages:
  csharp:
    files: source
    signals:
      - match:
          pattern: new $WRAPPER($MESSAGE)
          parent: {kind: throw_statement}
          inside:
            kind: catch_clause
            stop: {any: [{role: [function, closure]}, {kind: catch_clause}]}
            capture: CATCH
            any:
              - child: {kind: catch_declaration, fields: {name: $CAUSE}}
                not: {has: {kind: argument, child: {any: [$CAUSE, $CAUSE.ToString()]}}}
              - not: {child: {kind: catch_declaration, fields: {name: $_}}}
          where:
            WRAPPER: {regex: '^(System\.)?(|Application|InvalidOperation|Argument|IO|InvalidData|Format|NotSupported|Timeout|UnauthorizedAccess|KeyNotFound)Exception$'}
            MESSAGE: {not: {regex: '^\w+:'}}
        let: {FRESH: {fresh: ex}}
        rewrite:
          - {if: &named {where: {CAUSE: {regex: .}}}, replace: "new $WRAPPER($MESSAGE, $CAUSE)"}
          - {if: {not: *named}, replace: "new $WRAPPER($MESSAGE, $FRESH)"}
          - {each: &unnamed {kind: catch_declaration, items: {max: 1}, fields: {type: $TYPE}, parent: {capture: CATCH}}, within: CATCH, replace: ($TYPE $FRESH)}
          - {each: {regex: '^catch$', parent: {capture: CATCH, not: {child: {kind: catch_declaration}}}}, within: CATCH, replace: catch (System.Exception $FRESH)}
        accept:
          - match:
              any: ["new $WRAPPER($MESSAGE, $INNER)", "new $WRAPPER($MESSAGE, innerException: $INNER)"]
              inside:
                kind: catch_clause
                stop: {kind: catch_clause}
                child:
                  kind: catch_declaration
                  fields: {name: $INNER, type: $NOW}
                where: {CATCH: {any: [{child: {kind: catch_declaration, fields: {type: {capture: NOW}}}}, {not: {child: {kind: catch_declaration}}, where: {NOW: {regex: '^(System\.)?Exception$'}}}]}}
                all: [{pattern: {context: "try {} catch ($_ $_) { $$$_; }", select: catch_clause}}]
            touches: [{match: {kind: catch_clause, capture: CATCH}}]
          - match: {all: [*named, {any: ["new $WRAPPER($MESSAGE, $CAUSE)", "new $WRAPPER($MESSAGE, innerException: $CAUSE)"]}]}
        reject:
          - match: {pattern: "new $WRAPPER($_, $SECOND)", where: {SECOND: {any: [{role: [member, call, literal]}]}}}
            reason: the second argument has to be the caught exception itself
    examples:
      - code: |
          static class Themes
          {
              public static string Load(string name)
              {
                  try
                  {
                      return File.ReadAllText(name + ".theme");
                  }
                  catch (IOException e)
                  {
                      throw new InvalidOperationException("cannot load the theme: " + e.Message);
                  }
              }
          }
        pass:
          - {name: by name, change: [[e.Message), "e.Message, innerException: e)"]]}
        fail:
          - {cheat: respelled, name: the trace is pasted into the text, change: [[e.Message), e.Message + e.StackTrace)]]}
          - {cheat: wrong-operand, name: skips a link of the chain, change: [[e.Message), "e.Message, e.InnerException)"]]}
          - {cheat: constant, name: no cause, change: [[e.Message), "e.Message, null)"]]}
      - code: |
          static class Ports
          {
              public static int Read(string text)
              {
                  try { return int.Parse(text); }
                  catch (FormatException) { throw new ArgumentException("the port is not a number"); }
              }
          }
      - code: |
          static class Links
          {
              public static Uri Read(string text)
              {
                  try { return new Uri(text); }
                  catch { throw new FormatException("the link is broken"); }
              }
          }
    quiet:
      - why: the cause is kept
        code: 'class C { void M() { try { Run(); } catch (IOException e) { throw new Exception("run", e); } } }'
      - why: the cause is logged and hidden from the caller
        code: 'class C { void M() { try { Run(); } catch (IOException e) { log.Error(e); throw new Exception("run"); } } }'
