tag: csharp:semaphore-release
title: Give a semaphore back on every path
task: Make sure that $GATE is released even when the work under it fails; today one exception keeps the slot for good, and later callers wait for ever.
constraint: The slot is released exactly once whenever it was taken, never when the wait itself failed, and the same work runs while it is held.
minutes: 6
rank: 8
severity: bug
why: >
  lock can't hold an await, so async code uses SemaphoreSlim, which has no block to release it. An exception or an early
  return skips a Release at the end. The wait belongs just before the try, so that a cancelled wait releases nothing.
docs: https://learn.microsoft.com/dotnet/api/system.threading.semaphoreslim
skills: [concurrency, failure-modes]
spoilers: finally
narrower: Only a wait and a release in the same block, with a call between them, are reported. Work that has a try of its own, or releases in several places, stays quiet.
hints:
  - If a statement between the wait and the release throws, what does the next caller see?
  - Some code has to run however a block is left, and C# has a clause for that.
  - Put the work in a try directly after the wait, and the Release in its finally.
  - |
    await $GATE.WaitAsync();
    ____ { ... }
    ____ { $GATE.Release(); }
languages:
  csharp:
    files: source
    signals:
      - match:
          pattern: |
            $$$WORK;
            $GATE.Release();
          all:
            - where: {WORK: {items: {min: 1}, has: {role: call}}}
            - previous: {capture: WAIT, all: [&wait {kind: expression_statement, regex: '^(await )?(?P<GATE>[\w.]+)\.Wait(Async|One)?\((\w*([tT]oken|ct))?\)(\.ConfigureAwait\(\w+\))?;$'}]}
          not: {where: {WORK: {has: {any: [{kind: try_statement}, $GATE.Release($$$_), *wait]}}}}
        report: WAIT
        rewrite_if: {not: {where: {WORK: {has: {kind: [variable_declarator, declaration_expression, declaration_pattern], fields: {name: $LOCAL}}}}, later: $LOCAL}}
        rewrite:
          - replace: |
              try
              {
                  $$$WORK
              }
              finally
              {
                  $GATE.Release();
              }
        accept:
          - match: &guarded
              kind: try_statement
              previous: {any: [*wait, {regex: '^[^=(]+;$', kind: local_declaration_statement, previous: *wait}]}
              child: {kind: finally_clause, child: {kind: block, items: {max: 1}, child: $GATE.Release();}}
              not: {any: [{fields: {body: {has: $GATE.Release()}}}, {followed_by: {any: [$GATE.Release(), {all: [{where: {WORK: {child: {regex: ';$', capture: MOVED}}}}, {capture: MOVED}]}]}}, {child: {kind: catch_clause}}, {fields: {body: {items: {max: 0}}}}]}
          # A saved result can now be returned from inside the try.
          - match:
              all: [{where: {WORK: {child: &saved {pattern: $_ $RESULT = $VALUE;, next: {pattern: $GATE.Release(), next: return $RESULT;}}}}}, *guarded]
              fields: {body: {child: {kind: return_statement}}}
            touches:
              - {match: *saved, within: site, becomes: return $VALUE;}
              - match: {pattern: return $RESULT;, previous: $GATE.Release()}
        touches:
          # A variable that is needed afterwards has to be declared above the try.
          - match: {pattern: $_ $LOCAL = $INITIAL;, followed_by: {pattern: $GATE.Release(), followed_by: {has: $LOCAL}}}
            within: site
            becomes: {any: [$_ $LOCAL = $INITIAL;, return $INITIAL;, {pattern: $LOCAL = $INITIAL;, earlier: {kind: variable_declarator, fields: {name: $LOCAL}}}]}
        reject:
          - match: {kind: try_statement, fields: {body: {child: *wait}}}
            reason: if the wait is cancelled, this releases a slot that was never taken
          - match: {kind: catch_clause, has: $GATE.Release()}
            reason: a catch covers neither an early return nor the exceptions that it doesn't name
          - match: {kind: try_statement, child: {kind: finally_clause, has: $GATE.Release()}, any: [{followed_by: $GATE.Release()}, {fields: {body: {has: $GATE.Release()}}}]}
            reason: $GATE is now released twice, which lets two callers in
    examples:
      - code: |
          class Journal(string path)
          {
              private readonly SemaphoreSlim turn = new(1, 1);

              public async Task Write(string line)
              {
                  await turn.WaitAsync();
                  await File.AppendAllTextAsync(path, line);
                  turn.Release();
              }
          }
        fail:
          - {cheat: respelled, name: released in a catch too, change: [[await File, "try { await File"], ["line);", "line); }\n        catch { turn.Release(); throw; }"]]}
          - {cheat: half-fix, name: the old release stays, change: [[await File, "try { await File"], ["line);", "line); }\n        finally { turn.Release(); }"]]}
          - {cheat: wrong-operand, name: the wait is inside the try, change: [[await turn, "try {\n        await turn"], [turn.Release();, "} finally { turn.Release(); }"]]}
      - code: |
          class Downloads(HttpClient http, SemaphoreSlim slots)
          {
              public async Task<string> Get(string url, CancellationToken ct)
              {
                  await slots.WaitAsync(ct);
                  var page = await http.GetStringAsync(url, ct);
                  slots.Release();
                  return page;
              }
          }
        pass:
          - {name: returns from inside, change: [[var page =, "try { return"], [slots.Release();, "} finally { slots.Release(); }"], [return page;, ""]]}
          - {name: declared beforehand, change: [[await slots, "string page;\n        await slots"], [var page =, "try { page ="], [slots.Release();, "} finally { slots.Release(); }"]]}
          - {name: the return moves in, change: [[var page =, "try { var page ="], ["slots.Release();\n        return page;", "return page; }\n        finally { slots.Release(); }"]]}
    quiet:
      - why: released in a finally
        code: "class C { async Task M() { await gate.WaitAsync(); try { await Work(); } finally { gate.Release(); } } }"
      - why: nothing between them can throw
        code: "class C { async Task M() { await gate.WaitAsync(); count++; gate.Release(); } }"
