tag: csharp:task-result-wait
title: Wait for a task without holding a thread
task: Get the outcome of $TASK without parking this thread; today it sits idle until the work ends, and can deadlock if the work needs it.
constraint: The same work finishes before the next statement runs, no thread blocks on it, and the method's signature and its callers in this file say that it is asynchronous.
minutes: 7
rank: 9
severity: bug
why: >
  Result, Wait and GetResult hold the thread until the task ends. On a UI thread the task's continuation is queued to
  that very thread, so neither moves; on a server, blocked threads starve the pool under load. await gives the thread
  back, and throws the real exception where Result throws an AggregateException.
docs: https://learn.microsoft.com/dotnet/csharp/asynchronous-programming/async-scenarios
skills: [concurrency, failure-modes]
spoilers: await
narrower: >
  Tasks that have already been awaited or tested for completion stay quiet. So does code that can't become
  asynchronous by itself: constructors, properties, Main, Dispose, overrides, possible interface members, lock
  bodies, synchronous lambdas and twins of an Async method. An expression counts as a task only if the file shows its
  type or it calls a method whose name ends in Async.
hints:
  - What does this thread do while $TASK is running, and which thread does that work need in order to finish?
  - A method can suspend itself and resume when the task ends. Its signature, and its callers, have to allow for that.
  - Use await. The method must be async and return Task, or Task<T> where it returned T.
  - "____ Task<...> Method(...) { var value = ____ $TASK; }"
languages:
  csharp:
    files: source
    imports: {Task: using System.Threading.Tasks;}
    signals:
      - match:
          all:
            - &blocks
              any: [$TASK.Result, $TASK.Wait(), $TASK.GetAwaiter().GetResult()]
              where:
                TASK:
                  any:
                    - {kind: invocation_expression, fields: {function: {regex: '(Async(<[^()]*>)?|\.ConfigureAwait|^Task\.(Run|Delay|WhenAll))$'}}}
                    - type: '^(Value)?Task\b'
                    - {kind: identifier, declared: {regex: '^var \w+ = (Task\.Run\(|[\w.]+Async(<[^()]*>)?\([^()]*\)$)'}}
              not:
                any:
                  - inside: {kind: [lock_statement, query_expression, catch_filter_clause, unsafe_statement], stop: {role: [function, closure]}}
                  - function: {any: [{regex: 'AggregateException'}, {fields: {name: {regex: '^Main$'}}, not: {child: {regex: '^async$'}}}]}
                  - where: {TASK: {regex: '^Task\.Run\(async'}}
                  - file: {regex: '\[STAThread\]'}
                  - where: {TASK: {not: {role: call}}}
                    earlier: {any: [await $TASK, await $TASK.ConfigureAwait($_), $TASK.Wait($$$_), {kind: identifier, regex: '^(When(All|Any)|Wait(All|Any)|Is(Completed\w*|Faulted)|Status)$'}]}
            - function: {child: &async {kind: modifier, regex: '^async$'}}
        rewrite:
          - {if: &operand {parent: {any: [{kind: [member_access_expression, element_access_expression, conditional_access_expression, postfix_unary_expression, invocation_expression]}]}}, replace: (await $TASK)}
          - {if: {not: *operand}, replace: await $TASK}
        accept:
          - match: &awaited {any: [await $TASK, await $TASK.ConfigureAwait($_)], function: {child: *async}}
        touches:
          - &read_later {match: {pattern: $TASK.Result, earlier: $TASK.Wait()}, becomes: {any: [$TASK.Result, await $TASK]}}
        reject:
          - &still_blocking
            match: {any: [Task.WaitAll($$$_), Task.WaitAny($$$_), $_.Wait($$$_), $_.GetResult(), Thread.Sleep($_)]}
            reason: this blocks the thread just as before
          - &pooled
            match: {pattern: Task.Run($$$_), not: {where: {TASK: {regex: '^Task\.Run'}}}}
            reason: moving the wait to the thread pool only blocks another thread
          - &unmarked
            match: {kind: await_expression, not: {function: {any: [{child: *async}, {kind: compilation_unit}]}}}
            reason: a method that awaits has to be marked async
          - &async_void
            match: {role: function, all: [{child: *async}], fields: {returns: {regex: '^void$'}}, not: {fields: {parameters: &handler {regex: 'EventArgs'}}}}
            reason: with async void, callers can neither wait for the method nor catch its exceptions
      - match:
          all: [*blocks]
          function:
            kind: method_declaration
            fields: {name: $METHOD, returns: $RETURNS}
            not:
              any:
                - child: {any: [{kind: modifier, regex: '^(async|override|virtual|partial|unsafe)$'}, {kind: explicit_interface_specifier}]}
                - fields: {name: {regex: '^(Main|Dispose|Configure\w*)$|Sync'}}
                - fields: {returns: {regex: '^(Value)?Task\b'}}
                - fields: {parameters: {regex: '\b(ref|out|in) |Span<'}}
                - has: {kind: yield_statement}
                - {child: {kind: modifier, regex: '^public$'}, parent: {parent: {child: {kind: base_list, regex: '\bI[A-Z]'}}}}
                - parent: {child: {kind: method_declaration, fields: {name: {regex: '^(?P<METHOD>\w+)Async$'}}}}
                - not: {fields: {parameters: *handler}}
                  file:
                    has:
                      kind: identifier
                      capture: METHOD
                      not: {any: [{parent: {role: function}}, {field: name}, {field: function, function: {kind: method_declaration, not: {child: {regex: '^override$'}}}}]}
        accept:
          - match:
              all: [*awaited]
              function:
                fields: {name: $NEW}
                any:
                  - fields: {returns: {regex: '^(Value)?Task<(?P<RETURNS>.+)>$'}}
                  - where: {RETURNS: {regex: '^void$'}}
                    any: [{fields: {returns: {regex: '^(Value)?Task$'}}}, {fields: {returns: {regex: '^void$'}, parameters: *handler}}]
        touches:
          - *read_later
          - match: {any: [$METHOD($$$ARGS), this.$METHOD($$$ARGS)]}
            within: file
            becomes: {any: [await $NEW($$$ARGS), await this.$NEW($$$ARGS), await $NEW($$$ARGS).ConfigureAwait($_)]}
        reject:
          - *still_blocking
          - *pooled
          - *unmarked
          - *async_void
          - match:
              any: [$METHOD($$$_), this.$METHOD($$$_)]
              not:
                any:
                  - parent: {any: [{kind: await_expression}, $_.ConfigureAwait]}
                  - file: {has: {kind: method_declaration, fields: {name: $METHOD}, not: {child: *async}}}
            reason: this call to $METHOD doesn't wait for its task
      - match:
          pattern: Task.WaitAll($$$TASKS)
          parent: {kind: expression_statement}
          function: {child: *async, not: {regex: AggregateException}}
          child: {kind: argument_list, regex: '^\((?P<TASK>[\s\S]+)\)$', not: {regex: '(?i)\d\)$|time|token|\bct\b'}}
          not: {inside: {kind: lock_statement, stop: {role: [function, closure]}}}
        rewrite: [{replace: await Task.WhenAll($$$TASKS)}]
        accept:
          - match: {any: [await Task.WhenAll($$$TASKS), await Task.WhenAll($$$TASKS).ConfigureAwait($_)], function: {child: *async}}
        reject:
          - *still_blocking
          - *pooled
          - *unmarked
          - match: {pattern: Task.WhenAll($$$_), parent: {kind: expression_statement}}
            reason: nothing waits for the combined task, so the next statement runs too early
    examples:
      - code: |
          class Forecasts(HttpClient http)
          {
              public async Task<string> Today(string city)
              {
                  var response = await http.GetAsync("forecast/" + city);
                  return response.Content.ReadAsStringAsync().Result.Trim();
              }
          }
        pass:
          - {name: in a variable, change: [[return response.Content.ReadAsStringAsync().Result, "var body = await response.Content.ReadAsStringAsync().ConfigureAwait(false);\n        return body"]]}
        fail:
          - {cheat: respelled, name: through the awaiter, change: [[.Result, .GetAwaiter().GetResult()]]}
          - {cheat: half-fix, name: awaits the wrong end of the chain, change: [[return response, return await response], [.Result, ""]]}
          - {cheat: wrong-operand, name: awaits another request, change: [[response.Content.ReadAsStringAsync().Result, (await http.GetStringAsync(city))]]}
      - code: |
          class Rates(HttpClient http)
          {
              public string Fetch(string currency)
              {
                  return http.GetStringAsync("rates/" + currency).Result;
              }

              public void Print()
              {
                  Console.WriteLine(Fetch("EUR"));
              }
          }
        pass:
          - name: asynchronous all the way up
            change: [[string Fetch, async Task<string> Fetch], [return http, return await http], [.Result, ""], [void Print, async Task Print], [(Fetch(, (await Fetch(]]
          - name: renamed by convention
            change: [[string Fetch, async Task<string> FetchAsync], [return http, return await http], [.Result, ""], [void Print, async Task Print], [(Fetch(, (await FetchAsync(]]
        fail:
          - {cheat: half-fix, name: the caller prints a task, change: [[string Fetch, async Task<string> Fetch], [return http, return await http], [.Result, ""]]}
          - {cheat: half-fix, name: the return type is unchanged, change: [[string Fetch, async string Fetch], [return http, return await http], [.Result, ""], [void Print, async Task Print], [(Fetch(, (await Fetch(]]}
      - code: |
          class Mirror(HttpClient http)
          {
              public async Task Warm()
              {
                  var index = http.GetAsync("index");
                  var feed = http.GetAsync("feed");
                  Task.WaitAll(index, feed);
                  await File.WriteAllTextAsync("state", "warm");
              }
          }
        fail:
          - {cheat: half-fix, name: only one is waited for, change: [["Task.WaitAll(index, feed)", await Task.WhenAll(index)]]}
          - {cheat: dropped, name: the combined task is ignored, change: [[WaitAll, WhenAll]]}
    quiet:
      - why: both tasks have already finished
        code: "class C { async Task<int> M(Task<int> a, Task<int> b) { await Task.WhenAll(a, b); return a.Result + b.Result; } }"
      - why: a constructor can't be asynchronous
        code: "class C { C(Store store) { store.OpenAsync().Wait(); } }"
      - why: this Result belongs to no task
        code: "class C { async Task<int> M(Reply reply) { await Send(); return reply.Result; } }"
