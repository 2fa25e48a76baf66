tag: java:unlock-in-finally
title: Release a Lock on every path
task: Make sure that $L is free again however the guarded code ends; today one exception leaves it held, and every other thread waits for ever.
constraint: All the guarded work is covered by one release that always runs, and the lock is taken just before it.
minutes: 6
rank: 8
severity: bug
why: >
  A synchronized block lets go of its monitor when an exception passes through; a Lock doesn't. Put the work in a try
  block straight after lock(), and the only unlock() in its finally. Taking the lock before the try means that a failure
  to acquire it isn't followed by a release.
docs: https://docs.oracle.com/en/java/javase/17/docs/api/java.base/java/util/concurrent/locks/Lock.html
skills: [concurrency, error-handling]
spoilers: [finally]
narrower: A lock that is held only over plain assignments, or released in another block or method, stays quiet.
hints:
  - If a line between these two calls throws, which thread will ever get $L again?
  - The release belongs in the one place that runs after a normal end, a return and an exception alike.
  - That place is the finally block of a try statement.
  - |
    $L.lock();
    ____ {
        // the work
    } ____ {
        $L.unlock();
    }
languages:
  java:
    signals:
      - match:
          pattern: "$L.lock();\n$$$WORK;\n$L.unlock();"
          where:
            WORK:
              has: {any: [{role: call, not: {regex: '\.signal(All)?\(\)$'}}, {kind: [throw_statement, array_access]}]}
              not: {any: [{has: $L.lock()}, {child: $L.unlock();}, {has: {kind: [finally_clause, catch_clause]}}]}
          not: {function: {has: {kind: finally_clause, has: $L.unlock()}}}
        rewrite_if:
          not:
            where:
              WORK:
                any:
                  - has: {pattern: $L.unlock(), not: {next: {kind: [return_statement, throw_statement]}}}
                  - child: {kind: local_variable_declaration, fields: {declarator: {fields: {name: $LOCAL}}}, followed_by: {pattern: $L.unlock(), later: {refers_to: LOCAL}}}
        rewrite:
          - replace: |
              $L.lock();
              try {
                  $$$WORK
              } finally {
                  $L.unlock();
              }
          - {each: $L.unlock(), within: WORK, replace: ""}
        accept:
          - match:
              kind: try_statement
              fields: {body: {capture: GUARDED, not: {has: $L.unlock()}}}
              child: {kind: finally_clause, child: {child: $L.unlock();}}
              previous: $L.lock()
              not: &left_outside {followed_by: {capture: LOOSE, where: {WORK: {child: {kind: [expression_statement, if_statement, for_statement, enhanced_for_statement, while_statement], capture: LOOSE}}}}}
        touches:
          - {match: $L.unlock(), within: site}
          - {match: $_ $RESULT = $VALUE;, within: WORK, becomes: {any: [$_ $RESULT = $VALUE;, $RESULT = $VALUE]}}
        reject:
          - match: {kind: try_statement, has: $L.unlock(), not: {child: {kind: finally_clause}}}
            reason: a catch block covers only the exceptions that it names, and no early return
          - match: {kind: try_statement, fields: {body: {has: $L.unlock()}}, child: {kind: finally_clause}}
            reason: on this path $L is released twice, which throws IllegalMonitorStateException
          - match: {kind: try_statement, child: {kind: finally_clause, has: $L.unlock()}, any: [{not: {previous: $L.lock()}}, *left_outside]}
            reason: the try block has to start right after the lock is taken, and hold all of the guarded work
          - match: {pattern: $L.lock(), not: {later: $L.unlock()}}
            reason: $L is never released
    examples:
      - code: |
          import java.util.*;
          import java.util.concurrent.locks.*;

          class Ledger {
              private final Lock lock = new ReentrantLock();
              private final Lock exportLock = new ReentrantLock();
              private final Map<String, Long> balances = new HashMap<>();

              void credit(String account, long cents) {
                  lock.lock();
                  long balance = balances.get(account);
                  balances.put(account, Math.addExact(balance, cents));
                  lock.unlock();
              }
          }
        pass:
          - name: with the variable declared first
            change: [[lock.lock();, "long balance;\n        lock.lock();\n        try {"], [long balance =, balance =], &finally [lock.unlock();, "} finally { lock.unlock(); }"]]
        fail:
          - {cheat: respelled, name: released in a catch as well, change: [&try [lock.lock();, "lock.lock();\n        try {"], [lock.unlock();, "lock.unlock();\n        } catch (ArithmeticException e) { lock.unlock(); throw e; }"]]}
          - {cheat: half-fix, name: the read is outside, change: [[balances.put, "try {\n        balances.put"], *finally]}
          - {cheat: wrong-operand, name: the other lock, change: [*try, [lock.unlock();, "} finally { exportLock.unlock(); }"]]}
    quiet:
      - why: already released in finally
        code: "class A { void m() { lock.lock(); try { work(); } finally { lock.unlock(); } } }"
      - why: nothing in between can throw
        code: "class A { void m() { lock.lock(); open = false; lock.unlock(); } }"
