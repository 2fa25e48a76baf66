tag: java:raw-thread
title: Hand tasks to a pool
task: Put a limit on how many threads this loop can have running; today it starts one for each item, however many arrive.
constraint: The same task goes to one bounded executor that is made outside the loop, and shut down if this method owns it.
minutes: 10
rank: 7
severity: style
why: >
  Each platform thread reserves a stack and a place in the scheduler, so a large input or a burst of clients ends in
  "unable to create native thread". An executor separates what to run from how many run at once, reuses its threads,
  and gives one place to wait for them or stop them.
docs: https://docs.oracle.com/javase/tutorial/essential/concurrency/pools.html
skills: [concurrency, failure-modes]
spoilers: [Executor]
narrower: Only a thread that is started and forgotten for each element or each accepted connection is found. A fixed number of workers, and threads that are named, kept or joined, stay quiet.
hints:
  - What happens to the process if this loop runs fifty thousand times in a second?
  - Let a fixed set of workers take the tasks from a queue, and decide who stops those workers.
  - Executors.newFixedThreadPool gives an ExecutorService, with execute and shutdown.
  - |
    ExecutorService pool = Executors.____(____);
    for (…) { pool.____(task); }
    pool.____();
languages:
  java:
    files: source
    imports: {ExecutorService: import java.util.concurrent.ExecutorService;, Executors: import java.util.concurrent.Executors;}
    signals:
      - match:
          any:
            - new Thread($TASK).start()
            - pattern: $THREAD.start()
              previous: {pattern: $_ $THREAD = new Thread($TASK);, capture: DECLARATION}
              not: {later: {refers_to: THREAD}}
          inside:
            stop: {role: [function, closure]}
            any:
              - kind: enhanced_for_statement
              - {kind: while_statement, regex: '\.(accept|readLine|take)\(\)'}
            not: {has: {kind: [break_statement, return_statement], stop: {kind: [lambda_expression, class_body]}}}
          not: {any: [{where: {TASK: {role: string}}}, {function: {regex: '\.acquire\('}}]}
        accept:
          - match:
              any: [$POOL.execute($TASK), $POOL.submit($TASK), "CompletableFuture.runAsync($TASK, $POOL)"]
              where:
                POOL:
                  any:
                    - not: {declared: {kind: local_variable_declaration}}
                    - declared: {followed_by: &stop {any: [$POOL.shutdown(), {has: $POOL.shutdown()}, {kind: while_statement, regex: '^while \(true\)'}]}}
              all: [{any: [{not: {function: {has: $POOL.shutdown()}}}, {later: $POOL.shutdown()}]}]
        touches:
          - match: {pattern: $_ $THREAD = new Thread($TASK);, next: $THREAD.start(), where: {DECLARATION: $_}}
        reject:
          - match: {kind: method_invocation, regex: '^Executors\.new', inside: {role: loop}}
            reason: a pool for each item is still a thread for each item
          - match: Executors.newCachedThreadPool()
            reason: a cached pool starts another thread whenever all are busy, so it has no limit either
          - match: {kind: local_variable_declaration, fields: {declarator: {fields: {name: $POOL, value: {regex: '^Executors\.new'}}}}, not: {followed_by: *stop}}
            reason: nothing shuts the pool down, so its threads stay for ever and keep the JVM alive
          - match: {pattern: $_.run(), not: {inside: {role: closure}}}
            reason: run does the work on the calling thread, one item after another
    examples:
      - code: |
          import java.util.List;

          class Thumbnails {
              void renderAll(List<String> photos) {
                  for (String photo : photos) {
                      new Thread(() -> render(photo)).start();
                  }
              }

              void render(String photo) {}
          }
        pass:
          - name: a pool for this call
            change:
              - &pool ["        for (", "        ExecutorService pool = Executors.newFixedThreadPool(4);\n        for ("]
              - &execute ["new Thread(() -> render(photo)).start()", "pool.execute(() -> render(photo))"]
              - &shutdown ["        }\n    }", "        }\n        pool.shutdown();\n    }"]
          - name: a pool that the object keeps
            change: [["    void renderAll", "    private final ExecutorService pool = Executors.newFixedThreadPool(4);\n\n    void renderAll"], *execute, [pool.execute, pool.submit]]
        fail:
          - {cheat: respelled, name: a pool without a limit, change: [*pool, *execute, *shutdown, [newFixedThreadPool(4), newCachedThreadPool()]]}
          - {cheat: half-fix, name: never shut down, change: [*pool, *execute]}
          - {cheat: wrong-operand, name: always the first photo, change: [*pool, *execute, *shutdown, [render(photo), render(photos.get(0))]]}
    quiet:
      - why: the number of workers is fixed
        code: "class A { void m() { for (int i = 0; i < 4; i++) { new Thread(this::work).start(); } } }"
      - why: one background thread
        code: "class A { void m() { new Thread(this::watch).start(); } }"
