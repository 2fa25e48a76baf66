tag: java:unsynchronized-shared
title: Make a shared counter's update indivisible
task: Make every change to $F count; today two threads can read the same old value, and one of their updates vanishes.
constraint: Reading, changing and writing $F happen as one step, by the same amount as before.
minutes: 8
rank: 9
severity: bug
why: >
  An increment is a read, an addition and a write. volatile makes each of those visible to other threads, but doesn't
  join them, so updates are lost under load. An atomic variable does all three as one operation; a lock does too, if
  every access takes it.
docs: https://docs.oracle.com/javase/tutorial/essential/concurrency/atomicvars.html
skills: [concurrency, invariant-reasoning]
spoilers: [Atomic, synchronized]
narrower: One file rarely shows which threads run what, so only a counter is found that is changed in a parallel stream or in tasks that the file starts more than once, or is volatile and either static or in a Counter class. A file that locks anywhere stays quiet.
hints:
  - Into how many steps does this update break down, and what can another thread do between them?
  - Seeing the latest value isn't enough. The read and the write have to be one operation, or be under one lock.
  - AtomicInteger and AtomicLong have incrementAndGet, addAndGet and get.
  - |
    private final ____ $F = new ____();
    $F.____();
languages:
  java:
    files: source
    imports:
      AtomicInteger: import java.util.concurrent.atomic.AtomicInteger;
      AtomicLong: import java.util.concurrent.atomic.AtomicLong;
      LongAdder: import java.util.concurrent.atomic.LongAdder;
    signals:
      - match:
          capture: UPDATE
          any: [$F++, ++$F, $F--, --$F, $F += $BY, $F -= $BY, $F = $F + $BY]
          all:
            - where: {F: {kind: [identifier, field_access], regex: '(?P<NAME>\w+)$', type: '^(int|long)$', declared: {kind: field_declaration, capture: FIELD}}}
            - any:
                # With a single writer, a volatile counter is sound, so there has to be a sign of several.
                - where: {FIELD: {regex: '\bvolatile\b'}}
                  any:
                    - where: {FIELD: {regex: '\bstatic\b'}}
                    - file: {regex: 'class \w*Counter\b|(?i:is thread.safe)'}
                  function: {kind: method_declaration, not: {any: [{regex: '^private'}, {fields: {name: {regex: '^run$'}}}]}}
                - inside:
                    kind: [lambda_expression, class_body]
                    inside:
                      role: call
                      stop: {role: [block, call]}
                      any:
                        - regex: '^[^{>]*\.parallel(Stream)?\(\)'
                        - regex: '^(new Thread|\w+\.(submit|execute))\('
                          inside: {role: loop, stop: {role: function}}
                # One task is given to two threads.
                - function: {any: [{role: function, fields: {name: $METHOD}}, {role: closure}]}
                  file:
                    has:
                      pattern: new Thread($TASK)
                      later: new Thread($TASK)
                      where:
                        TASK:
                          any:
                            - &reaches
                              has:
                                any:
                                  - {kind: [update_expression, assignment_expression], capture: UPDATE}
                                  - {all: [{where: {METHOD: $_}}], kind: method_invocation, fields: {name: $METHOD}}
                              not: {has: {kind: object_creation_expression}}
                            - declared: *reaches
          not: {file: {regex: '\bsynchronized\b|\.lock\(\)|newSingleThread|Semaphore'}}
        accept:
          - match:
              any:
                - {regex: '\.(incrementAndGet|getAndIncrement|increment)\(\)$', pattern: $F.$_(), where: {UPDATE: {regex: '\+\+|(\+=|\+) *1$'}}}
                - {regex: '\.(decrementAndGet|getAndDecrement|decrement)\(\)$', pattern: $F.$_(), where: {UPDATE: {regex: '--|-= *1$'}}}
                - {all: [{where: {BY: $_}}], any: [$F.addAndGet($BY), $F.getAndAdd($BY), $F.add($BY)], not: {where: {UPDATE: {regex: '-='}}}}
                - {any: [$F.addAndGet(-$BY), $F.getAndAdd(-$BY), $F.add(-$BY)], where: {UPDATE: {regex: '-='}}}
              fields: {object: {type: '^(Atomic(Integer|Long)|LongAdder)$'}}
              # Where the value is used, the old and the new one aren't interchangeable.
              not: {not: {parent: {kind: expression_statement}}, any: [{regex: AndGet, where: {UPDATE: {regex: '(\+\+|--)$'}}}, {regex: getAnd, where: {UPDATE: {not: {regex: '(\+\+|--)$'}}}}]}
            touches:
              - {match: {kind: field_declaration}, within: FIELD, whole: true}
              - {match: {any: [$F++, ++$F], not: {capture: UPDATE}}, within: file, becomes: {any: [$F.incrementAndGet(), $F.getAndIncrement(), $F.increment()]}}
              - {match: {any: [$F--, --$F]}, within: file, becomes: {any: [$F.decrementAndGet(), $F.getAndDecrement(), $F.decrement()]}}
              - {match: $F = 0, within: file, becomes: {any: [$F.set(0), $F.reset()]}}
              - {match: {kind: assignment_expression, fields: {left: $F}}, within: file}
              - match: {kind: [identifier, field_access], regex: '^(this\.)?(?P<NAME>\w+)$', declared: {capture: FIELD}, not: {any: [{field: [name, field]}, {parent: {kind: update_expression}}, {field: left, parent: {kind: assignment_expression}}]}, capture: READ}
                within: file
                becomes: {any: [$READ.get(), $READ.sum(), $READ.intValue(), $READ.longValue()]}
          - match:
              any: [{kind: synchronized_statement}, {kind: method_declaration, child: {kind: modifiers, regex: synchronized}}]
              has: {any: &updates [$F++, ++$F, $F--, --$F, $F += $_, $F -= $_, $F = $F + $_], capture: UPDATE, stop: {role: closure}}
              not:
                any:
                  - regex: '^synchronized \(new '
                  - {where: {FIELD: {regex: '\bstatic\b'}}, any: [{regex: '^synchronized \(this\)'}, {kind: method_declaration, not: {child: {kind: modifiers, regex: static}}}]}
                  - file: {has: &unlocked {any: *updates, not: {inside: {any: [{kind: synchronized_statement}, {child: {kind: modifiers, regex: synchronized}}], stop: {role: closure}}}}}
            touches:
              - {match: {kind: field_declaration}, within: FIELD}
        reject:
          - match: {pattern: $F.set($NEW), where: {NEW: {has: $F.get()}}}
            reason: get and set are each atomic, but another thread can still come between them
          - match: {all: [*unlocked], file: {regex: '\bsynchronized\b'}}
            reason: this update doesn't hold the lock
          - match: {kind: synchronized_statement, regex: '^synchronized \(new '}
            reason: a lock that is made on the spot keeps nobody out
          - match: {kind: field_declaration, fields: {declarator: {fields: {name: $NAME}}, type: {regex: '^(int|long|Integer|Long)$'}}, where: {FIELD: {regex: volatile}}, not: {any: [{regex: volatile}, {file: {regex: '\bsynchronized\b'}}]}}
            reason: without volatile the updates are still lost, and readers may see stale values too
    examples:
      - code: |
          class TrafficCounter {
              private volatile long bytes;

              void record(int size) {
                  bytes += size;
              }

              long total() {
                  return bytes;
              }
          }
        pass:
          - name: an atomic
            change: [&atomic [volatile long bytes, final AtomicLong bytes = new AtomicLong()], [bytes += size, bytes.addAndGet(size)], &get [return bytes, return bytes.get()]]
          - {name: an adder, change: [[volatile long bytes, final LongAdder bytes = new LongAdder()], [bytes += size, bytes.add(size)], [return bytes, return bytes.sum()]]}
          - {name: a lock, change: [[void record, synchronized void record]]}
        fail:
          - {cheat: respelled, name: get and then set, change: [*atomic, *get, [bytes += size, bytes.set(bytes.get() + size)]]}
          - {cheat: wrong-operand, name: counts calls, change: [*atomic, *get, [bytes += size, bytes.incrementAndGet()]]}
          - {cheat: half-fix, name: only the reader locks, change: [[long total, synchronized long total]]}
          - {cheat: dropped, name: volatile is removed, change: [["volatile ", ""]]}
      - code: |
          import java.util.List;

          class Census {
              private int blank;

              void scan(List<String> rows) {
                  rows.parallelStream().filter(String::isBlank).forEach(row -> {
                      blank++;
                  });
              }
          }
        pass:
          - {name: an atomic, change: [[int blank, final AtomicInteger blank = new AtomicInteger()], [blank++, blank.incrementAndGet()]]}
        fail:
          - {cheat: respelled, name: volatile, change: [[int blank, volatile int blank]]}
      - code: |
          class Turnstile {
              private int entries;

              void admit() {
                  entries++;
              }

              void open() {
                  Runnable gate = () -> admit();
                  new Thread(gate).start();
                  new Thread(gate).start();
              }
          }
        pass:
          - {name: a block that locks, change: [[entries++;, "synchronized (this) {\n            entries++;\n        }"]]}
    quiet:
      - why: one thread may write while others only read
        code: "class Progress { volatile long rows; void add(long n) { rows += n; } }"
      - why: writers take a lock, and volatile serves the readers
        code: "class A { volatile int n; synchronized void add() { n++; } }"
      - why: nothing shows a second thread
        code: "class A { int n; void add() { n++; } }"
