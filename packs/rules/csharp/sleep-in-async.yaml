tag: csharp:sleep-in-async
title: Pause an async method without holding its thread
task: Free this thread during the pause; today the method is asynchronous everywhere but here, where it keeps a pool or UI thread doing nothing.
constraint: The pause is as long as before, the next statement runs only after it, and no thread is blocked.
minutes: 3
rank: 3
warm_up: true
severity: bug
why: >
  Thread.Sleep stops the thread, not just the method. On a UI thread the window freezes, and on a server a few hundred
  sleeping retries empty the pool. Task.Delay sets a timer and gives the thread back.
docs: https://learn.microsoft.com/dotnet/api/system.threading.tasks.task.delay
skills: [concurrency]
spoilers: Delay
narrower: A sleep of a few milliseconds, one under a lock, and those in tests stay quiet.
hints:
  - What else could this thread be doing during the pause?
  - A pause can be a task that a timer completes, and an async method knows how to wait for tasks.
  - Await Task.Delay, with the method's cancellation token if it has one.
  - ____ Task.____($TIME);
languages:
  csharp:
    files: source
    imports: {Task: using System.Threading.Tasks;}
    signals:
      - match:
          any: [Thread.Sleep($TIME), System.Threading.Thread.Sleep($TIME)]
          function: {child: {kind: modifier, regex: '^async$'}}
          where: {TIME: {not: {regex: '^\d$|^\w+:'}}}
          not: {inside: {kind: [lock_statement, unsafe_statement], stop: {role: [function, closure]}}}
        rewrite: [{replace: await Task.Delay($TIME)}]
        accept:
          - match:
              any:
                - await Task.Delay($TIME)
                - await Task.Delay($TIME).ConfigureAwait($_)
                - await Task.Delay(TimeSpan.FromMilliseconds($TIME))
                - {pattern: "await Task.Delay($TIME, $TOKEN)", where: {TOKEN: {type: '^CancellationToken$'}}}
        reject:
          - match: {any: [$_.Wait($$$_), $_.GetResult(), Task.Run($$$_)]}
            reason: a thread is still blocked for the whole pause
          - match: {pattern: Task.Delay($$$_), parent: {kind: expression_statement}}
            reason: nothing waits for this timer, so there is no pause at all
    examples:
      - code: |
          static class Inbox
          {
              public static async Task<string> Next(string path, CancellationToken ct)
              {
                  while (!File.Exists(path))
                  {
                      Thread.Sleep(500);
                  }
                  return await File.ReadAllTextAsync(path, ct);
              }
          }
        pass:
          - {name: cancellable, change: [[Thread.Sleep(500), "await Task.Delay(500, ct)"]]}
        fail:
          - {cheat: respelled, name: blocks on the timer, change: [[Thread.Sleep(500), Task.Delay(500).Wait()]]}
          - {cheat: half-fix, name: not awaited, change: [[Thread.Sleep, Task.Delay]]}
          - {cheat: wrong-operand, name: seconds for milliseconds, change: [[Thread.Sleep(500), await Task.Delay(TimeSpan.FromSeconds(500))]]}
    quiet:
      - why: the method is synchronous
        code: "class C { void M() { Thread.Sleep(100); } }"
      - why: the sleep is on a thread of its own
        code: "class C { async Task M() { new Thread(() => Thread.Sleep(100)).Start(); await Go(); } }"
