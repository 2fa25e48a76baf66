tag: java:swallowed-interrupt
title: Pass an interruption on
task: Let whoever asked this thread to stop be heard; today the request ends in this catch block, and the caller carries on as if nothing had happened.
constraint: The caller can still tell that the thread was asked to stop, and a loop around the wait ends.
minutes: 7
rank: 9
severity: bug
why: >
  A blocking method clears the thread's interrupt flag when it throws InterruptedException, so the exception is the only
  trace of the request. Drop it, and Future.cancel and shutdownNow have no effect on this task. Either declare the
  exception, or set the flag again and stop waiting.
docs: https://docs.oracle.com/javase/tutorial/essential/concurrency/interrupt.html
skills: [concurrency, error-handling]
spoilers: [currentThread, interrupt()]
narrower: Only a catch that names InterruptedException and does no more than log or return is found. A main method, and a run method that ends with the catch, own their thread and stay quiet.
hints:
  - After this catch block has run, how could the code that called you find out that a shutdown was requested?
  - Throwing the exception cleared a flag on the thread. Let the exception travel on, or put the flag back; in a loop, leave as well, or the next wait throws at once.
  - Thread.currentThread() gives the running thread, and interrupt() sets its flag.
  - |
    catch (InterruptedException e) {
        Thread.____().____();
        // and in a loop: ____;
    }
languages:
  java:
    files: source
    signals:
      - match:
          kind: catch_clause
          all:
            - child: {kind: catch_formal_parameter, child: {kind: catch_type, regex: '^(java\.lang\.)?InterruptedException$'}}
            - parent: {capture: TRY}
            - &shrugs
              fields:
                body:
                  capture: BODY
                  child: {regex: '^\{$', capture: OPEN}
                  not:
                    child:
                      regex: '^[^{}/]'
                      not:
                        any:
                          - {kind: [return_statement, continue_statement, break_statement], not: {has: {role: call}}}
                          - {kind: expression_statement, regex: '^(\w+\.printStackTrace\(|System\.(out|err)\.|(?i:\w*log(ger)?)\.)'}
          not: &heard
            any:
              - function: {fields: {name: {regex: '^main$'}}}
              - function: {has: {any: [$_.interrupt(), {kind: throw_statement, regex: Interrupted}]}}
              - function:
                  any:
                    - fields: {name: {regex: '^run$'}}
                    - {role: closure, parent: {parent: {regex: '^new Thread\('}}}
                  all:
                    - any:
                        - where: {TRY: {parent: {parent: {role: [function, closure]}}, not: {next: $_}}}
                        - where: {BODY: {child: {kind: [return_statement, break_statement]}}}
        rewrite_if:
          any:
            - not: &looping {inside: {role: loop, stop: {role: [function, closure]}}}
            - where: {BODY: {child: {kind: return_statement}}}
        rewrite:
          - {if: &empty {where: {BODY: {regex: '^\{\s*\}$'}}}, at: BODY, replace: "{\n    Thread.currentThread().interrupt();\n}"}
          - {if: {not: *empty}, at: OPEN, replace: "{\n    Thread.currentThread().interrupt();"}
        accept:
          - match: &restores
              kind: catch_clause
              regex: '^catch\s*\([^)]*InterruptedException'
              fields: {body: {child: {kind: expression_statement, child: Thread.currentThread().interrupt()}}}
              any:
                - not: *looping
                - &leaves {fields: {body: {child: {kind: [return_statement, break_statement, throw_statement]}}}}
                - &watches {inside: {role: loop, fields: {condition: {regex: '!Thread\.currentThread\(\)\.isInterrupted\(\)'}}}}
            touches:
              - &trace {match: $_.printStackTrace(), within: site, whole: true}
              - match: {kind: "true", parent: {parent: {kind: while_statement}}}
          - match:
              kind: [method_declaration, constructor_declaration]
              child: {kind: throws, regex: '\bInterruptedException\b'}
              not: {has: {kind: catch_clause, regex: '^catch\s*\([^)]*\b(InterruptedException|Exception|Throwable)\b', not: {has: {kind: throw_statement}}}}
            touches:
              - {match: {kind: try_statement, capture: TRY}}
              - {match: {kind: catch_clause}, within: site, whole: true}
          - match:
              kind: catch_clause
              child: {kind: catch_formal_parameter, regex: InterruptedException, fields: {name: $CAUGHT}}
              fields: {body: {child: {pattern: "throw new $_($$$_, $CAUGHT);"}}}
            touches: [*trace]
            deduct: 1
            reason: the work stops, but code further up that looks at the flag still finds it clear
        reject: &mistakes
          - match: {kind: catch_clause, fields: {body: {child: {kind: expression_statement, regex: '(\.interrupted|\.isInterrupted)\(\);$'}}}}
            reason: this only reads the flag, which is already clear
          - match: {kind: catch_clause, regex: '^catch\s*\((final )?(Exception|Throwable) ', not: {regex: 'interrupt\(\)'}}
            reason: a wider catch swallows the interruption just the same
          - match: {kind: catch_clause, has: Thread.currentThread().interrupt(), all: [*looping], not: {any: [*leaves, *watches]}}
            reason: the loop goes on with the flag set, so each further wait throws at once and it spins
          - match: {kind: catch_clause, has: {pattern: $_.interrupt(), not: Thread.currentThread().interrupt()}, not: {has: Thread.currentThread().interrupt()}}
            reason: the flag that was cleared is that of the thread which runs this code
      # Caught along with other failures.
      - match:
          kind: catch_clause
          all:
            - child: {kind: catch_formal_parameter, child: {kind: catch_type, capture: TYPES, items: {min: 2}, child: {regex: '^InterruptedException$'}}}
            - parent: {capture: TRY}
            - *shrugs
          not: *heard
        let: {OTHERS: {from: TYPES, replace: '^InterruptedException\s*\|\s*|\s*\|\s*InterruptedException\b', with: ""}}
        accept:
          - match:
              kind: catch_clause
              child: {child: {kind: catch_type, regex: '(?s)^(?P<OTHERS>.+)$'}}
              any:
                - parent: {child: *restores}
                - function: {child: {kind: throws, regex: '\bInterruptedException\b'}}
                  not: {parent: {child: {kind: catch_clause, regex: '^catch\s*\([^)]*InterruptedException'}}}
          - match:
              kind: catch_clause
              child: {kind: catch_formal_parameter, fields: {name: $CAUGHT}, child: {capture: TYPES}}
              fields: {body: {child: {kind: if_statement, fields: {condition: {child: $CAUGHT instanceof InterruptedException}, consequence: {has: Thread.currentThread().interrupt()}}}}}
              not: *looping
          - match: {all: [*restores], child: {child: {capture: TYPES}}}
            deduct: 1
            reason: the flag is now set after the other failures too, when nobody asked the thread to stop
        reject: *mistakes
    examples:
      - code: |
          class Throttle {
              private final Thread refiller = new Thread();

              void pause(long millis) {
                  try {
                      Thread.sleep(millis);
                  } catch (InterruptedException e) {
                      System.err.println("pause cut short");
                  }
              }
          }
        pass:
          - name: the method declares it
            change:
              - ["millis) {\n        try {\n    ", "millis) throws InterruptedException {\n"]
              - ["        } catch (InterruptedException e) {\n            System.err.println(\"pause cut short\");\n        }\n", ""]
          - {name: restored and rethrown, change: [['short");', "short\");\n            Thread.currentThread().interrupt();\n            throw new IllegalStateException(e);"]]}
        fail:
          - {cheat: respelled, name: a wider catch, change: [[InterruptedException e, Exception e]]}
          - {cheat: half-fix, name: the flag is only read, change: [['short");', "short\");\n            Thread.interrupted();"]]}
          - {cheat: wrong-operand, name: another thread, change: [['short");', "short\");\n            refiller.interrupt();"]]}
      - code: |
          import java.io.File;

          class Handoff {
              boolean await(File marker) {
                  while (!marker.exists()) {
                      try {
                          Thread.sleep(250);
                      } catch (InterruptedException e) {}
                  }
                  return true;
              }
          }
        pass:
          - {name: restored and left, change: [["e) {}", "e) {\n                Thread.currentThread().interrupt();\n                return false;\n            }"]]}
        fail:
          - {cheat: half-fix, name: the loop spins, change: [["e) {}", "e) {\n                Thread.currentThread().interrupt();\n            }"]]}
      - code: |
          import java.util.concurrent.*;

          class Quotes {
              int cents(Future<Integer> quote) {
                  try {
                      return quote.get();
                  } catch (InterruptedException | ExecutionException e) {
                      e.printStackTrace();
                      return -1;
                  }
              }
          }
        pass:
          - {name: a catch of its own, change: [["InterruptedException | ", "InterruptedException e) {\n            Thread.currentThread().interrupt();\n            return -1;\n        } catch ("]]}
          - {name: the method declares it, change: [["InterruptedException | ", ""], ["quote) {", "quote) throws InterruptedException {"]]}
          - {name: told apart inside, change: [["e.printStackTrace();", "if (e instanceof InterruptedException) {\n                Thread.currentThread().interrupt();\n            }\n            e.printStackTrace();"]]}
        fail:
          - {cheat: half-fix, name: split and still swallowed, change: [["InterruptedException | ", "InterruptedException e) {\n            return -1;\n        } catch ("]]}
    quiet:
      - why: the flag is restored when the wait is over
        code: |
          class A { void join(Thread t) {
              boolean seen = false;
              while (t.isAlive()) { try { t.join(); } catch (InterruptedException e) { seen = true; } }
              if (seen) Thread.currentThread().interrupt();
          } }
      - why: the thread ends, as it was asked to
        code: "class A extends Thread { public void run() { try { while (true) sleep(5); } catch (InterruptedException e) { } } }"
