tag: csharp:async-void
title: Give an async method a task to return
task: Let callers of $NAME learn when it has finished and whether it failed; today they run on at once, and an exception in it can end the process.
constraint: $NAME stays asynchronous and does the same work, and every call to it in this file observes its outcome.
minutes: 7
rank: 9
severity: bug
why: >
  An async method reports completion and exceptions through the task that it returns. With void there is no task: no
  catch around the call sees a failure, which is raised on the synchronization context or the thread pool instead.
docs: https://learn.microsoft.com/dotnet/csharp/asynchronous-programming/async-return-types
skills: [concurrency, error-handling, interface-design]
spoilers: [Task, await]
narrower: >
  Event handlers, methods used as delegates, overrides, possible interface members and Unity messages have their
  signature chosen for them. Methods called from a constructor, property or lambda, and those that catch everything
  themselves, are usually started and forgotten on purpose.
hints:
  - If $NAME throws after its first pause, which catch block sees the exception?
  - An asynchronous method needs to hand back an object that stands for the unfinished work, and callers need to wait on it.
  - Return Task, and await each call. A caller that isn't async yet has to become so.
  - "async ____ $NAME(...) { ... }   and at each call:   ____ $NAME(...);"
languages:
  csharp:
    imports: {Task: using System.Threading.Tasks;}
    signals:
      - match:
          kind: [method_declaration, local_function_statement]
          fields: {name: $NAME, parameters: $PARAMETERS}
          all:
            - child: &async {kind: modifier, regex: '^async$'}
            - child: {field: [returns, type], regex: '^void$', capture: VOID}
            - has: {kind: await_expression}
          not:
            any:
              - child: {any: [{kind: modifier, regex: '^(override|partial|virtual)$'}, {kind: explicit_interface_specifier}, {kind: attribute_list, not: {regex: 'Fact|Theory|Test|Http|Route'}}]}
              - where: {PARAMETERS: &handler {regex: 'EventArgs|\bobject\??\s+(sender|state|_)'}}
              - where: {NAME: {regex: '^[Oo]n[A-Z_]|[a-z\d]_[A-Z]\w+(ed|ing|Click|Load)$|_Click|Forget|Handler$'}}
              - imports: '^(UnityEngine|Godot)'
              - child: {kind: modifier, regex: '^public$'}
                parent: {parent: {child: {kind: base_list, regex: '\bI[A-Z]'}}}
              - fields: {body: {child: {kind: try_statement, child: {kind: catch_clause, regex: '^catch\s*(\{|\(\s*(System\.)?Exception\b)'}}}}
              - file:
                  has:
                    kind: identifier
                    capture: NAME
                    not:
                      any:
                        - parent: {role: function}
                        - any: [{field: function}, {field: name, parent: {field: function}}]
                          function: {kind: [method_declaration, local_function_statement, compilation_unit], not: {child: {regex: '^override$'}}}
              # A private method that nothing here calls is wired up by markup or reflection.
              - {kind: method_declaration, not: {any: [{child: {kind: modifier, regex: '^(public|internal|static)$'}}, {file: {has: &call {any: [$NAME($$$ARGS), this.$NAME($$$ARGS)], capture: CALL}}}]}}
        report: VOID
        rewrite_if:
          not:
            file:
              has:
                any:
                  - {all: [*call], any: [{not: {function: {child: *async}}}, {inside: {kind: lock_statement}}]}
                  - {pattern: $_.$NAME($$$_)}
                  - {kind: method_declaration, fields: {name: $NAME}, not: {fields: {parameters: $PARAMETERS}}}
        rewrite:
          - {at: VOID, replace: Task}
          - {each: *call, within: file, replace: await $CALL}
        accept:
          - match:
              role: function
              fields: {parameters: $PARAMETERS, name: {any: [$NAME, {regex: '^(?P<NAME>\w+)Async$'}], capture: NEW}}
              all:
                - child: *async
                - child: {field: [returns, type], regex: '^(System\.Threading\.Tasks\.)?(Value)?Task$'}
          # A method that is a single await can hand that task on.
          - match:
              role: function
              fields: {parameters: $PARAMETERS, name: {any: [$NAME, {regex: '^(?P<NAME>\w+)Async$'}], capture: NEW}}
              all:
                - where: {VOID: {parent: {child: {kind: arrow_expression_clause, child: await $WORK}}}}
                - child: {field: [returns, type], regex: '^Task$'}
                - child: {kind: arrow_expression_clause, child: $WORK}
              not: {child: *async}
            touches: [{match: await $WORK, within: site, becomes: $WORK}]
        touches:
          - match: *call
            within: file
            becomes:
              any: [await $NEW($$$ARGS), await this.$NEW($$$ARGS), await $NEW($$$ARGS).ConfigureAwait($_)]
          - match:
              pattern: $OWNER.$NAME($$$ARGS)
              where: {VOID: {parent: {parent: {parent: {fields: {name: $CLASS}}}}}, OWNER: {any: [{capture: CLASS}, {declared: {has: {capture: CLASS}}}]}}
            within: file
            becomes: await $OWNER.$NEW($$$ARGS)
        reject:
          - match: {kind: await_expression, not: {function: {any: [{child: *async}, {kind: compilation_unit}]}}}
            reason: a method that awaits has to be marked async
          - match: {any: [$_.Wait(), $_.GetAwaiter().GetResult()]}
            reason: blocking a thread on the task trades a lost exception for a possible deadlock
          - match: {any: [_ = $NAME($$$_), {pattern: Task.Run($$$_), parent: {kind: [expression_statement, assignment_expression]}}]}
            reason: a task that nobody keeps hides its failure completely
          - match: {role: function, all: [{child: *async}, {child: {field: [returns, type], regex: '^void$'}}], not: {fields: {parameters: *handler}}}
            reason: the caller is now async void itself, so the failure is lost one level up
    examples:
      - code: |
          class Drafts(string folder)
          {
              public async Task Close(string title, string text)
              {
                  Save(title, text);
                  Console.WriteLine("draft saved");
              }

              private async void Save(string title, string text)
              {
                  await File.WriteAllTextAsync(Path.Combine(folder, title), text);
              }
          }
        pass:
          - {name: renamed by convention, change: [["Save(title, text);", "await SaveAsync(title, text);"], [void Save, Task SaveAsync]]}
          - {name: a value task, change: [["Save(title, text);", "await Save(title, text).ConfigureAwait(false);"], [void Save, ValueTask Save]]}
        fail:
          - {cheat: half-fix, name: the caller still runs on, change: [[void Save, Task Save]]}
          - {cheat: half-fix, name: the task is discarded, change: [[void Save, Task Save], ["Save(title, text);", "_ = Save(title, text);"]]}
          - {cheat: respelled, name: forgotten on the thread pool, change: [[async void, void], ["await File.WriteAllTextAsync(Path.Combine(folder, title), text);", "Task.Run(() => File.WriteAllTextAsync(Path.Combine(folder, title), text));"]]}
          - {cheat: dropped, name: no longer async, change: [[async void, Task], ["Save(title, text);", "await Save(title, text);"]]}
      - code: |
          class Screen
          {
              void Reload_Click(object sender, EventArgs e)
              {
                  Reload();
              }

              async void Reload()
              {
                  Console.WriteLine(await File.ReadAllTextAsync("news.txt"));
              }
          }
        pass:
          - {name: the handler awaits, change: [[async void Reload, async Task Reload], [void Reload_Click, async void Reload_Click], [Reload();, await Reload();]]}
        fail:
          - {cheat: half-fix, name: the handler isn't async, change: [[async void Reload, async Task Reload], [Reload();, await Reload();]]}
      - code: |
          class Mailer
          {
              public async void Send(string to) { await File.AppendAllTextAsync("outbox", to); }
          }

          class Program
          {
              static void Main()
              {
                  var mailer = new Mailer();
                  mailer.Send("ada");
              }
          }
        pass:
          - {name: up to Main, change: [[void Send, Task Send], [void Main, async Task Main], [mailer.Send, await mailer.Send]]}
        fail:
          - {cheat: half-fix, name: Main exits first, change: [[void Send, Task Send]]}
      - code: |
          class Journal
          {
              public async Task Close() { Append("closed"); }

              private async void Append(string line) => await File.AppendAllTextAsync("journal", line);
          }
        pass:
          - {name: the task is handed on, change: [[async void, Task], ["=> await", "=>"], ["{ Append", "{ await Append"]]}
        fail:
          - {cheat: half-fix, name: handed on and ignored, change: [[async void, Task], ["=> await", "=>"]]}
    quiet:
      - why: an event handler has to return void
        code: "class C { public async void Clicked(object sender, EventArgs e) { await Load(); } }"
      - why: it is subscribed as a delegate
        code: "class C { void Wire() { feed.Changed += Refresh; } public async void Refresh() { await Load(); } }"
