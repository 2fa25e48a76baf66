tag: csharp:serial-await
title: Overlap independent requests
task: Make fetching $A and $B take as long as the slower of the two; today the second doesn't start until the first has come back.
constraint: Both requests start before either is waited for, no thread blocks, and $A and $B hold the same values.
minutes: 8
rank: 8
severity: style
why: >
  Calling an async method starts the work; await only waits for it. Writing both on one line makes independent
  requests queue up, so their delays add. Start them all and then wait with Task.WhenAll, which also makes sure that
  none is still running when another's failure is thrown.
docs: https://learn.microsoft.com/dotnet/csharp/asynchronous-programming/
skills: [concurrency, optimization]
spoilers: WhenAll
narrower: >
  Only two neighbouring reads through an HttpClient or File, made directly or by methods of this file that wait for
  nothing else, are reported. Other services may share a DbContext or a connection, which allows one operation at a time.
hints:
  - Does the second request need anything that the first one returns?
  - Starting an operation and waiting for it are separate steps, and the task in between can be kept in a variable.
  - Keep both tasks, then await Task.WhenAll before you read their results.
  - |
    var first = ____;
    var second = ____;
    await Task.____(first, second);
languages:
  csharp:
    files: source
    imports: {Task: using System.Threading.Tasks;}
    signals:
      - match:
          pattern: |
            $TA $A = await $FIRST;
            $TB $B = await $SECOND;
          where:
            FIRST: &read
              kind: invocation_expression
              any:
                - &direct
                  fields:
                    function:
                      any:
                        - {regex: '^File\.ReadAll\w+Async$'}
                        - {fields: {expression: {type: '^HttpClient$'}, name: {regex: '^Get\w*Async\b'}}}
                - fields:
                    function:
                      kind: identifier
                      regex: '^(Get|Fetch|Load|Download|Read)'
                      declared:
                        has: {kind: await_expression}
                        not:
                          has:
                            any:
                              - kind: assignment_expression
                              - {kind: await_expression, not: {any: [{child: *direct}, {regex: '^await (Task\.Delay\(|\w+\.Content\.Read)'}]}}
              not: {has: {kind: await_expression}}
            SECOND: {all: [*read], not: {has: $A}}
          not: {previous: {pattern: $_ $EARLIER = await $BEFORE;, where: {BEFORE: *read, FIRST: {not: {has: $EARLIER}}}}}
        let: {P: {fresh: $A, replace: '$', with: Task}, Q: {fresh: $B, replace: '$', with: Task}}
        rewrite:
          - replace: |
              var $P = $FIRST;
              var $Q = $SECOND;
              await Task.WhenAll($P, $Q);
              $TA $A = $P.Result;
              $TB $B = $Q.Result;
        accept:
          - match:
              pattern: $_ $ONE = $FIRST;
              followed_by:
                pattern: $_ $TWO = $SECOND;
                stop: &waits {has: {any: [{kind: await_expression}, $_.Result]}}
                any:
                  - followed_by:
                      any: [await Task.WhenAll($$$TASKS), await Task.WhenAll($$$TASKS).ConfigureAwait($_)]
                      stop: *waits
                      where: {TASKS: {all: [{child: $ONE}, {child: $TWO}]}}
                      all:
                        - followed_by: {any: [$_ $A = await $ONE;, $_ $A = $ONE.Result;]}
                        - followed_by: {any: [$_ $B = await $TWO;, $_ $B = $TWO.Result;]}
                  - all: [{followed_by: $_ $A = await $ONE;}, {followed_by: $_ $B = await $TWO;}]
            touches:
              - match: {pattern: $_ $C = await $THIRD;, previous: $_ $B = await $SECOND;}
                becomes: {any: [$_ $C = await $THIRD;, {pattern: $_ $C = $THIRD.Result;, preceded_by: {pattern: await Task.WhenAll($$$TASKS), has: $THIRD}}]}
          - match:
              pattern: $_ $BOTH = await Task.WhenAll($FIRST, $SECOND);
              all: [{followed_by: "$_ $A = $BOTH[0];"}, {followed_by: "$_ $B = $BOTH[1];"}]
        reject:
          - match: {any: [Task.WaitAll($$$_), $_.Wait(), {pattern: $_.Result, not: {earlier: Task.WhenAll($$$_)}}]}
            reason: this blocks a thread until the requests finish
          - match: {pattern: $_ $_ = $SECOND;, preceded_by: {has: await $FIRST}}
            reason: the second request still starts only after the first has finished
    examples:
      - code: |
          class Dashboard(HttpClient http)
          {
              public async Task<string> Render(int id)
              {
                  var profile = await http.GetStringAsync($"users/{id}");
                  var orders = await http.GetStringAsync($"orders?user={id}");
                  return profile + orders;
              }
          }
        pass:
          - name: started first, awaited in turn
            change: [[profile = await, p =], [orders = await, o =], [return, "var profile = await p;\n        var orders = await o;\n        return"]]
          - name: an array of results
            change: [[profile = await http, pages = await Task.WhenAll(http], [";\n        var orders = await", ","], ['user={id}");', "user={id}\"));\n        var profile = pages[0];\n        var orders = pages[1];"]]
        fail:
          - {cheat: respelled, name: tasks in variables but still in turn, change: [[profile = await, p =], [var orders = await, "var profile = await p;\n        var o ="], [return, "var orders = await o;\n        return"]]}
          - {cheat: wrong-operand, name: the results are swapped, change: [[profile = await, p =], [orders = await, o =], [return, "var profile = await o;\n        var orders = await p;\n        return"]]}
          - {cheat: half-fix, name: blocks on the results, change: [[profile = await, p =], [orders = await, o =], [return, "var profile = p.Result;\n        var orders = o.Result;\n        return"]]}
    quiet:
      - why: the second request needs the first one's answer
        code: "class C { async Task M(HttpClient http) { var link = await http.GetStringAsync(start); var page = await http.GetStringAsync(link); } }"
      - why: a DbContext runs one query at a time
        code: "class C { async Task M(Shop db) { var users = await db.Users.ToListAsync(); var orders = await db.Orders.ToListAsync(); } }"
