tag: csharp:throw-ex
title: Rethrow without erasing the stack trace
task: Let $EX leave this handler with the place where it really went wrong; today its trace starts over at this line.
constraint: The failure still leaves the method, with its original stack trace, and the handler does the same work first.
minutes: 5
rank: 6
severity: bug
why: >
  Throwing an exception object stamps it with a new stack trace, so the log points at the handler and every frame
  below it is gone. A throw with no operand continues the exception that is already in flight, trace and all.
docs: https://learn.microsoft.com/dotnet/csharp/language-reference/statements/exception-handling-statements
skills: [error-handling, debugging]
spoilers: ["throw;", operand]
narrower: A handler that assigns to its exception variable stays quiet, as does a throw from a nested handler or a lambda, where the exception in flight is another one.
hints:
  - When this reaches the log, which line will the top of the stack trace name?
  - Raising an exception object and letting the current exception carry on are different operations. Only one keeps the history.
  - Inside a catch block, the throw statement needs no operand. To add context, wrap $EX as an inner exception.
  - "catch (...) { ...; ____; }"
languages:
  csharp:
    signals:
      - match:
          pattern: throw $EX;
          inside:
            kind: catch_clause
            stop: {any: [{role: [function, closure]}, {kind: [catch_clause, finally_clause]}]}
            capture: CATCH
            child: {kind: catch_declaration, fields: {type: $TYPE, name: $EX}}
            parent: {capture: TRY}
            not: {has: $EX = $_}
          any: [{function: {fields: {name: $METHOD}}}, {kind: throw_statement}]
        rewrite:
          - replace: throw;
          - if: {where: {CATCH: {has: {kind: identifier, refers_to: EX, times: {max: 2}}}}}
            each: &declaration {kind: catch_declaration, fields: {type: $TYPE, name: $EX}}
            within: CATCH
            replace: ($TYPE)
        accept:
          - match: &rethrow
              kind: throw_statement
              items: {max: 0}
              inside:
                kind: catch_clause
                stop: {role: [function, closure]}
                any: [{child: *declaration}, {not: {has: {kind: identifier, refers_to: EX}}}]
            touches:
              - {match: *declaration, within: CATCH, becomes: {kind: catch_declaration, fields: {type: $TYPE}}}
          - match: {all: [*rethrow], where: {TYPE: {regex: '^(System\.)?Exception$'}}, not: {inside: {kind: catch_clause, child: {kind: catch_declaration}}}}
            touches: [{match: *declaration, within: CATCH}]
          - match: {any: ["throw new $WRAPPER($MESSAGE, $EX);", "throw new $WRAPPER($MESSAGE, innerException: $EX);", "throw new $WRAPPER(message: $MESSAGE, innerException: $EX);"], where: {WRAPPER: {regex: 'Exception$'}, MESSAGE: {any: [{role: string}, {has: {role: string}}, $EX.Message]}}}
          # A handler that only rethrows can go altogether.
          - match:
              role: function
              fields: {name: $METHOD}
              where: {CATCH: {fields: {body: {items: {max: 1}}}}, TRY: {items: {max: 2}}}
              not: {has: {kind: try_statement}}
            touches: [{match: {kind: try_statement, capture: TRY}}]
          - match: {any: [ExceptionDispatchInfo.Capture($EX).Throw(), ExceptionDispatchInfo.Throw($EX)]}
            deduct: 1
            reason: that is for rethrowing outside a handler; inside one, a bare throw does the same
        reject:
          - match: {pattern: throw new $_($$$ARGS);, not: {any: [{where: {ARGS: {child: $EX}}}, {regex: 'innerException:\s*(?P<EX>\w+)\s*[,)]'}]}}
            reason: a new exception that doesn't hold $EX loses its type as well as its trace
          - match: {kind: throw_statement, child: {kind: [identifier, cast_expression, as_expression, member_access_expression, invocation_expression, parenthesized_expression]}, not: {regex: '^throw (?P<EX>\w+);'}}
            reason: throwing an existing exception object resets its trace, whatever it is called
          - match: {kind: catch_clause, not: {has: {any: [{kind: throw_statement}, {regex: '^ExceptionDispatchInfo$'}]}}}
            reason: the failure no longer leaves the handler
    examples:
      - code: |
          class Ledger(TextWriter log)
          {
              public void Post(string path, string entry)
              {
                  try
                  {
                      File.AppendAllText(path, entry);
                  }
                  catch (IOException ex)
                  {
                      log.WriteLine("posting failed: " + ex.Message);
                      throw ex;
                  }
              }
          }
        pass:
          - {name: wrapped with context, change: [[throw ex;, 'throw new InvalidOperationException($"cannot post to {path}", ex);']]}
          - {name: wrapped by a named argument, change: [[throw ex;, 'throw new IOException("cannot post", innerException: ex);']]}
        fail:
          - {cheat: respelled, name: through another variable, change: [[throw ex;, "var failure = ex;\n            throw failure;"]]}
          - {cheat: half-fix, name: only the message survives, change: [[throw ex;, throw new IOException(ex.Message);]]}
          - {cheat: wrong-operand, name: wraps the cause of the cause, change: [[throw ex;, 'throw new IOException("posting", ex.InnerException);']]}
          - {cheat: dropped, name: swallowed, change: [[throw ex;, return;]]}
          - {cheat: half-fix, name: the variable goes though it is used, change: [[throw ex;, throw;], [IOException ex, IOException]]}
      - code: |
          class Notes
          {
              public string Read(string path)
              {
                  try { return File.ReadAllText(path); }
                  catch (Exception e) { throw e; }
              }
          }
        pass:
          - {name: a bare catch, change: [["catch (Exception e) { throw e; }", "catch { throw; }"]]}
          - {name: no handler at all, change: [["try { return File.ReadAllText(path); }", "return File.ReadAllText(path);"], ["catch (Exception e) { throw e; }", ""]]}
    quiet:
      - why: the variable now holds another exception
        code: "class C { void M() { try { Run(); } catch (Exception ex) { ex = Translate(ex); throw ex; } } }"
      - why: the outer exception is thrown from an inner handler
        code: "class C { void M() { try { Run(); } catch (Exception first) { try { Undo(); } catch (IOException) { throw first; } } } }"
