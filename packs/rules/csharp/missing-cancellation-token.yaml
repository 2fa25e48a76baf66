tag: csharp:missing-cancellation-token
title: Carry cancellation down to the slow call
task: Make this call stop when the caller gives up; today the method accepts a way to be cancelled, and this wait ignores it.
constraint: The call keeps its arguments, and is cancelled by the signal that the method was given.
minutes: 5
rank: 7
severity: bug
why: >
  Cancellation in .NET is cooperative: a token stops only the operations that are handed it. One call without it
  keeps a dead request's query running, or holds up shutdown for the whole of a delay.
docs: https://learn.microsoft.com/dotnet/standard/threading/cancellation-in-managed-threads
skills: [concurrency, failure-modes]
spoilers: [overload, last argument]
narrower: >
  Only calls known to take a token are reported: Task.Delay, File, HttpClient, SemaphoreSlim, Entity Framework's queries
  and methods of this file. Cleanup in catch and finally stays quiet, as do methods that are never given a token.
hints:
  - The caller cancels while this call is waiting. How would the call find out?
  - Nothing is interrupted from outside. Each layer has to hand the request to stop on to the next.
  - This method has an overload or optional parameter that takes a CancellationToken as its last argument.
  - await $CALLEE(..., ____)
languages:
  csharp:
    files: source
    signals:
      - match:
          pattern: $CALLEE($$$ARGS)
          all:
            - &cancellable
              function: {fields: {parameters: {child: {kind: parameter, fields: {type: {regex: '^CancellationToken$'}, name: {capture: TOKEN, not: {regex: '^_+$'}}}}}}}
              any: [{parent: {kind: await_expression}}, {parent: {pattern: $_.ConfigureAwait}}]
              not:
                any:
                  - has: {kind: identifier, any: [{capture: TOKEN}, {regex: '^(ct|Token|token)$|[cC]ancel|Aborted'}, {type: '^CancellationToken'}]}
                  - has: {kind: default_expression}
                  # A type of the project's own that only shares the name.
                  - file: {regex: '(class|struct) CancellationToken\b'}
                  - function: {has: {pattern: $TOKEN.$MEMBER, where: {MEMBER: {not: {regex: '^(IsCancellationRequested|ThrowIfCancellationRequested|CanBeCanceled|WaitHandle|(Unsafe)?Register)$'}}}}}
                  - inside: {kind: [catch_clause, finally_clause], stop: {role: [function, closure]}}
                  - inside: {kind: if_statement, fields: {condition: {pattern: $TOKEN.IsCancellationRequested}}}
                  - function: {fields: {name: {regex: '^Stop'}}}
                  - where: {ARGS: {child: {kind: argument, fields: {name: $_}}}}
          any:
            - where: {CALLEE: {regex: '^(Task\.Delay|File\.ReadAll(Text|Bytes|Lines)Async)$'}}
            - where: {CALLEE: {regex: '^File\.(Write|Append)All\w+Async$'}}
            - where: {CALLEE: {fields: {expression: {type: '^HttpClient$'}, name: {regex: '^(Get(String|Stream|ByteArray|FromJson)?|(Post|Put|Patch)(AsJson)?|Delete|Send)Async\b'}}}}
            - where: {CALLEE: {fields: {expression: {type: '^SemaphoreSlim$'}, name: {regex: '^WaitAsync$'}}}}
            - imports: '^Microsoft\.EntityFrameworkCore$'
              where: {CALLEE: {fields: {name: {regex: '^(SaveChanges|ToList|ToArray|(First|Single)(OrDefault)?|Any|Count)Async$'}}}}
              not: {where: {CALLEE: {regex: '(?i)(repo\w*|unitOfWork|uow|service)\.\w+$'}}}
        rewrite: [{replace: "$CALLEE($$$ARGS, $TOKEN)"}]
        accept:
          - match: &passed {any: ["$CALLEE($$$ARGS, $TOKEN)"]}
          - match: "$CALLEE($$$ARGS, cancellationToken: $TOKEN)"
        reject:
          - &not_the_callers
            match: {kind: argument, regex: '(CancellationToken\.None|\bdefault(\(\w+\))?|new CancellationToken(Source)?\(.*)$'}
            reason: that token isn't the caller's, so cancelling still doesn't reach the call
          - match: $CALLEE($$$ARGS).WaitAsync($TOKEN)
            reason: this stops waiting, but the operation itself keeps running
      - match:
          pattern: $CALLEE($$$ARGS)
          all: [*cancellable]
          where:
            CALLEE:
              kind: identifier
              declared: {fields: {parameters: {capture: DECLARED, regex: 'CancellationToken (?P<PARAMETER>\w+) = default(\(\w+\))?\s*\)$'}}}
          not: {file: {has: {kind: method_declaration, fields: {name: $CALLEE}, times: {min: 2}}}}
        rewrite:
          - {if: &only_optional {where: {DECLARED: {regex: '^[^=]*=[^=]*$'}}}, replace: "$CALLEE($$$ARGS, $TOKEN)"}
          - {if: {not: *only_optional}, replace: "$CALLEE($$$ARGS, $PARAMETER: $TOKEN)"}
        accept:
          - match: {all: [*passed, *only_optional]}
          - match: "$CALLEE($$$ARGS, $PARAMETER: $TOKEN)"
        reject:
          - *not_the_callers
          - match: {all: [*passed], not: *only_optional}
            reason: in this position the token lands on another optional parameter, so it needs its name
    examples:
      - code: |
          class Poller(HttpClient http)
          {
              public async Task Run(CancellationToken stopping)
              {
                  while (!stopping.IsCancellationRequested)
                  {
                      Console.WriteLine(await http.GetStringAsync("status", stopping));
                      await Task.Delay(30000);
                  }
              }
          }
        pass:
          - {name: by name, change: [[(30000), "(30000, cancellationToken: stopping)"]]}
        fail:
          - {cheat: respelled, name: a token that never fires, change: [[(30000), "(30000, CancellationToken.None)"]]}
          - {cheat: wrong-operand, name: a source of its own, change: [[(30000), "(30000, new CancellationTokenSource().Token)"]]}
          - {cheat: half-fix, name: checks only beforehand, change: [[await Task.Delay, "stopping.ThrowIfCancellationRequested();\n            await Task.Delay"]]}
      - code: |
          class Manuals
          {
              public async Task<int> Length(string path, CancellationToken ct) => (await Read(path)).Length;

              Task<string> Read(string path, string suffix = ".txt", CancellationToken cancel = default) => File.ReadAllTextAsync(path + suffix, cancel);
          }
        fail:
          - {cheat: wrong-operand, name: lands on another parameter, change: [[Read(path), "Read(path, ct)"]]}
    quiet:
      - why: cleanup has to run even after cancellation
        code: "class C { async Task M(CancellationToken ct) { try { await Work(ct); } finally { await File.WriteAllTextAsync(path, state); } } }"
      - why: there is no token to pass
        code: "class C { async Task M() { await Task.Delay(100); } }"
