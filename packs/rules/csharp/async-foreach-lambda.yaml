tag: csharp:async-foreach-lambda
title: Wait for the work done on each item
task: Make the code after this line run only once every item of $ITEMS has been handled; today each round is abandoned at its first pause, and its exceptions can't be caught.
constraint: Each item gets the same work, and the method doesn't go on until all of it has finished.
minutes: 7
rank: 8
severity: bug
why: >
  ForEach takes an Action, so an async lambda given to it compiles as async void. ForEach sees it return at the first
  await and moves on. The method ends while the work is still running, and a failure is raised where nobody can catch it.
docs: https://learn.microsoft.com/dotnet/csharp/language-reference/operators/lambda-expressions
skills: [concurrency, iteration]
spoilers: [WhenAll, foreach]
narrower: Only List.ForEach and Parallel.ForEach with a one-parameter lambda are reported, inside a method that is already async.
hints:
  - What type does this lambda return, and who could wait on it?
  - The method that runs the lambda knows nothing about tasks. Use a construct that lets this method wait for them.
  - A foreach statement with await runs the items in turn. Task.WhenAll over a Select, or Parallel.ForEachAsync, overlaps them.
  - "____ (var $ITEM in $ITEMS) { await ...; }"
languages:
  csharp:
    imports: {Select: using System.Linq;}
    signals:
      - match:
          any: [$ITEMS.ForEach(async $ITEM => $WORK);, $ITEMS.ForEach(async ($ITEM) => $WORK);, "Parallel.ForEach($ITEMS, async $ITEM => $WORK);", "Parallel.ForEach($ITEMS, async ($ITEM) => $WORK);"]
          function: {child: {kind: modifier, regex: '^async$'}}
          where: {ITEM: {regex: '^\w+$'}}
          not: {inside: {kind: lock_statement}}
        rewrite_if: {where: {WORK: {not: {has: {kind: return_statement}}}}}
        rewrite:
          - {if: {where: {WORK: {kind: block}}}, replace: "foreach (var $ITEM in $ITEMS)\n$WORK"}
          - {if: {where: {WORK: {not: {kind: block}}}}, replace: "foreach (var $ITEM in $ITEMS)\n{\n    $WORK;\n}"}
        accept:
          - match:
              kind: foreach_statement
              fields: {left: $ITEM, right: $ITEMS, body: {any: [{capture: WORK}, {items: {max: 1}, child: {capture: WORK}}]}}
              not: {where: {WORK: {has: {kind: return_statement}}}}
          - match:
              any:
                - await Task.WhenAll($ITEMS.Select(async $ITEM => $WORK))
                - all: [{where: {WORK: {any: [await $CALL, {items: {max: 1}, child: await $CALL;}]}}}, await Task.WhenAll($ITEMS.Select($ITEM => $CALL))]
                - await Parallel.ForEachAsync($ITEMS, async ($ITEM, $_) => $WORK)
        touches: [{match: {kind: lambda_expression}, within: site, whole: true}]
        reject:
          - match: {any: [$ITEMS.ForEach($ITEM => $_), $_.Wait(), Task.WaitAll($$$_)]}
            reason: the tasks are either dropped or waited for by blocking the thread
          - match: {any: [Task.WhenAll($$$_), $ITEMS.Select($_), Parallel.ForEachAsync($$$_)], parent: {kind: expression_statement}}
            reason: nothing waits for this
    examples:
      - code: |
          static class Archive
          {
              public static async Task Stamp(List<string> files)
              {
                  files.ForEach(async file => await File.AppendAllTextAsync(file, "archived"));
                  await Console.Out.WriteLineAsync("all stamped");
              }
          }
        pass:
          - {name: all at once, change: [[files.ForEach(async file => await, await Task.WhenAll(files.Select(file =>], ['"archived"))', '"archived")))']]}
          - {name: in parallel, change: [[files.ForEach(async file, "await Parallel.ForEachAsync(files, async (file, ct)"]]}
        fail:
          - {cheat: respelled, name: the tasks are dropped, change: [[async file => await, file =>]]}
          - {cheat: half-fix, name: the combined task isn't awaited, change: [[files.ForEach(, Task.WhenAll(files.Select(], ['"archived"))', '"archived")))']]}
          - {cheat: wrong-operand, name: skips an item, change: [[files.ForEach(, await Task.WhenAll(files.Skip(1).Select(], ['"archived"))', '"archived")))']]}
    quiet:
      - why: the lambda is synchronous
        code: "class C { async Task M(List<int> xs) { xs.ForEach(x => Print(x)); await Flush(); } }"
      - why: the tasks are awaited
        code: "class C { async Task M(List<int> xs) { await Task.WhenAll(xs.Select(async x => await Send(x))); } }"
