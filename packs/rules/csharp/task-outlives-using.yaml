tag: csharp:task-outlives-using
title: Finish the task before its resource is disposed
task: Keep $RES alive until the work that this line starts has finished; today the method returns at once, and disposes it in mid-operation.
constraint: $RES is still disposed, but only after the operation has completed, and no thread blocks.
minutes: 6
rank: 8
severity: bug
why: >
  Returning a task leaves the using scope immediately, while the operation has only begun. Whether it then fails with
  ObjectDisposedException or a cancellation depends on timing. Awaiting inside the scope puts the disposal after the end.
docs: https://learn.microsoft.com/dotnet/csharp/language-reference/operators/await
skills: [concurrency, state-reasoning]
spoilers: await
narrower: Only a method with a single return, of an Async call on the resource or with it as an argument, is reported.
hints:
  - Which happens first, the end of this operation or the end of the scope that owns $RES?
  - Handing a task on doesn't wait for it. The method has to stay in the scope until the task is done.
  - Mark the method async and await the call inside the scope.
  - "____ Task<...> Method(...) { using ...; return ____ $CALL; }"
languages:
  csharp:
    signals:
      - match:
          pattern: return $CALL;
          all:
            - any:
                - inside: {kind: using_statement, stop: {role: [function, closure]}, child: &owned {kind: variable_declaration, child: {kind: variable_declarator, fields: {name: $RES}}}}
                - preceded_by: {kind: local_declaration_statement, regex: '^using ', child: *owned}
          function:
            kind: method_declaration
            fields: {returns: {regex: '^(Value)?Task\b', capture: RETURNS}}
            has: {kind: return_statement, times: {max: 1}}
            not: {any: [{child: &async {regex: '^async$'}}, {fields: {parameters: {regex: '\b(ref|out|in) '}}}, {has: {kind: lock_statement}}]}
          where: {CALL: {kind: invocation_expression, fields: {function: {regex: 'Async(<[^()]*>)?$'}}, has: {refers_to: RES}}}
        rewrite_if: {any: [&valued {where: {RETURNS: {regex: '<'}}}, {not: {inside: {role: [loop, branch, arm], stop: {role: function}}}}]}
        rewrite:
          - {at: RETURNS, replace: async $RETURNS}
          - {if: *valued, replace: return await $CALL;}
          - {if: {not: *valued}, replace: await $CALL;}
        accept:
          - match:
              any:
                - {all: [*valued, {any: [return await $CALL;, return await $CALL.ConfigureAwait($_);]}]}
                - {any: [await $CALL;, await $CALL.ConfigureAwait($_);], not: *valued}
              function: {fields: {returns: $RETURNS}, child: *async}
        touches:
          - match: {kind: [local_declaration_statement, using_statement], child: {all: [*owned], capture: HELD}}
            becomes: {regex: '^(await )?using\b', child: {capture: HELD}}
        reject:
          - match: {any: [$_.Result, $_.Wait(), $_.GetResult()]}
            reason: this keeps the resource alive by blocking the thread
          - match: {kind: await_expression, not: {function: {child: *async}}}
            reason: a method that awaits has to be marked async
          - match: {kind: local_declaration_statement, child: *owned, not: {regex: '^(await )?using '}}
            reason: $RES is now never disposed
    examples:
      - code: |
          static class Licences
          {
              public static Task<string> Read(string path)
              {
                  using var reader = new StreamReader(path);
                  return reader.ReadToEndAsync();
              }
          }
        pass:
          - {name: through a variable, change: [[static Task, static async Task], [return reader.ReadToEndAsync();, "var text = await reader.ReadToEndAsync();\n        return text;"]]}
        fail:
          - {cheat: respelled, name: blocks and wraps, change: [[reader.ReadToEndAsync(), Task.FromResult(reader.ReadToEndAsync().Result)]]}
          - {cheat: dropped, name: never disposed, change: [[using var, var]]}
          - {cheat: half-fix, name: the method isn't async, change: [[return reader, return await reader]]}
      - code: |
          static class Uploads
          {
              public static Task Store(Stream body, string path)
              {
                  using (var file = File.Create(path))
                  {
                      return body.CopyToAsync(file);
                  }
              }
          }
    quiet:
      - why: the result is already there
        code: "class C { Task<string> M() { using var r = Open(); return Task.FromResult(r.ReadToEnd()); } }"
      - why: the task doesn't use the resource
        code: "class C { Task M() { using var r = Open(); var text = r.ReadToEnd(); return SendAsync(text); } }"
