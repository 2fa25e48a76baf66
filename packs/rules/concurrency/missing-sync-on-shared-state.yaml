tag: concurrency:missing-sync-on-shared-state
title: Don't let concurrent updates overwrite each other
task: Make every task's update of $SHARED count; today two of them can read the same old value, and the later write erases the earlier.
constraint: The tasks still run concurrently, and nothing can come between reading $SHARED and writing it.
minutes: 8
rank: 9
severity: bug
why: >
  An update is a read, a computation and a write. When another task gets in between them, one of the two results is
  lost without any error. It seldom happens in a small test and regularly under load.
docs: https://go.dev/doc/articles/race_detector
skills: [concurrency, state-reasoning]
spoilers: [Mutex, Lock, atomic]
narrower: The file has to show that several tasks run the update at once. Any sign of locking in the task keeps the rule quiet, as does a write to a task's own slot.
hints:
  - Two tasks reach this line together. What does each of them read, and what is left in $SHARED afterwards?
  - The read and the write have to be one step that no other task can interrupt.
  - Guard the update with one lock that all the tasks share.
  - ____; update $SHARED; ____
languages:
  go:
    files: source
    hints:
      - Declare one sync.Mutex beside $SHARED and hold it for the update alone. For a counter, sync/atomic will do.
      - |
        mu.____()
        … $SHARED …
        mu.____()
    signals:
      - match:
          any:
            - $SHARED++
            - $SHARED += $AMOUNT
            - $SHARED = append($SHARED, $AMOUNT)
            - {any: ["$SHARED[$_] = $AMOUNT", "$SHARED[$_]++", "$SHARED[$_] += $AMOUNT"], where: {SHARED: {type: '^map\['}}}
          capture: UPDATE
          where: {SHARED: {kind: identifier, declared: $_}}
          function:
            role: closure
            any: [{parent: {parent: {kind: go_statement}}}, {parent: {parent: {regex: '^\w+\.Go\('}}}]
            inside:
              role: loop
              stop: {role: [loop, function, closure]}
              capture: LOOP
              not: {any: [{has: {kind: [short_var_declaration, var_spec, parameter_declaration, range_clause], any: [{fields: {left: {child: $SHARED}}}, {fields: {name: $SHARED}}]}}, {regex: '(?i)lock|\.Wait\(\)|\.Do\('}, {has: {kind: unary_expression, regex: '^<-'}}]}
          not: {inside: {role: function, regex: 'SetLimit\(1\)'}}
        let: {MU: {fresh: mu}}
        rewrite_if: {where: {LOOP: {parent: {kind: block, parent: {role: function}}}, SHARED: {declared: {inside: {role: function}}}}, not: {has: {role: call, not: {regex: '^(append|len)\('}}}}
        rewrite:
          - {at: LOOP, before: var $MU sync.Mutex}
          - {before: $MU.Lock(), after: $MU.Unlock()}
        accept:
          - match:
              pattern: $LOCK.Lock()
              followed_by: {has: $SHARED, stop: $LOCK.Unlock()}
              any: [{next: defer $LOCK.Unlock()}, {followed_by: $LOCK.Unlock()}]
              not: {where: {LOCK: {declared: {inside: {role: loop}}}}}
            touches: &sameUpdate [{match: {capture: UPDATE}, within: site, becomes: {capture: UPDATE}}]
          - match: {any: ["atomic.$ADD(&$SHARED, $BY)", $SHARED.Add($BY)], where: {BY: {any: [{regex: '^1$', where: {UPDATE: {kind: inc_statement}}}, {where: {AMOUNT: $_}, any: [$AMOUNT, $_($AMOUNT)]}]}}}
            touches:
              - {match: {kind: [short_var_declaration, var_declaration], has: $SHARED, not: {has: {role: call}}}, whole: true}
              - match: {kind: identifier, refers_to: SHARED}
        reject:
          - match: {pattern: $LOCK.Lock(), where: {LOCK: {declared: {inside: {role: loop}}}}}
            reason: &ownLock each task has a lock of its own, which keeps nobody out
          - match: {pattern: $LOCK.Lock(), any: [{next: $LOCK.Unlock()}, {not: {later: $LOCK.Unlock()}}]}
            reason: the lock has to be held over the update and released after it
          - match: {pattern: $_.RLock(), followed_by: $UPDATE}
            reason: a read lock lets all the tasks in at once
          - match: {any: [$SHARED = $SHARED + $_, $SHARED = $_ + $SHARED]}
            reason: &stillApart the read and the write are still separate steps
    examples:
      - code: |
          package usage

          import "sync"

          func total(dirs []string, measure func(string) int64) int64 {
          	var bytes int64
          	var wg sync.WaitGroup
          	for _, dir := range dirs {
          		wg.Add(1)
          		go func() {
          			defer wg.Done()
          			size := measure(dir)
          			bytes += size
          		}()
          	}
          	wg.Wait()
          	return bytes
          }
        pass:
          - {name: an atomic addition, change: [["bytes += size", "atomic.AddInt64(&bytes, size)"]]}
          - {name: an atomic type, change: [["var bytes int64", "var bytes atomic.Int64"], ["bytes += size", "bytes.Add(size)"], ["return bytes", "return bytes.Load()"]]}
        fail:
          - {cheat: respelled, name: written out, change: [["bytes += size", "bytes = bytes + size"]]}
          - {cheat: wrong-operand, name: a lock for each task, change: [["bytes += size", "var mu sync.Mutex\n\t\t\tmu.Lock()\n\t\t\tbytes += size\n\t\t\tmu.Unlock()"]]}
          - {cheat: half-fix, name: a read lock, change: [["\tvar wg", "\tvar mu sync.RWMutex\n\tvar wg"], ["bytes += size", "mu.RLock()\n\t\t\tbytes += size\n\t\t\tmu.RUnlock()"]]}
    quiet:
      - {why: each task has its own slot, code: "package p\nfunc f(out []int) {\n\tfor i := range out {\n\t\tgo func() { out[i] = g(i) }()\n\t}\n}\n"}
      - {why: the variable is the task's own, code: "package p\nfunc f() {\n\tfor range 4 {\n\t\tgo func() {\n\t\t\tn := 0\n\t\t\tn++\n\t\t}()\n\t}\n}\n"}
  py:
    files: source
    docs: https://docs.python.org/3/library/threading.html#lock-objects
    hints:
      - Make one threading.Lock beside $SHARED, and hold it in a with statement for the update alone.
      - |
        with ____:
            $SHARED += …
    signals:
      - match:
          kind: augmented_assignment
          fields: {left: {capture: SHARED}}
          capture: UPDATE
          function:
            fields: {name: $WORKER}
            any:
              - has: {kind: [global_statement, nonlocal_statement], child: $SHARED}
              - where: {SHARED: {regex: '^self\.\w+$'}}
            not: {regex: '(?i)lock|mutex|acquire|with [\w.]+:'}
          file:
            has:
              role: call
              any:
                - regex: '^(threading\.)?Thread\(.*target=(self\.)?(?P<WORKER>\w+)[,)]'
                  any: [{inside: &many {kind: [for_statement, list_comprehension], stop: {role: function}}}, {parent: {next: {regex: 'Thread\(.*target=(self\.)?(?P<WORKER>\w+)[,)]'}}}]
                - {regex: '^\w+\.submit\((self\.)?(?P<WORKER>\w+)[,)]', inside: *many, file: &pooled {regex: 'ThreadPool', not: {regex: 'ProcessPool|max_workers=1\)'}}}
                - {regex: '^\w+\.map\((self\.)?(?P<WORKER>\w+),', file: *pooled}
        accept:
          - match:
              kind: with_statement
              child: {kind: with_clause, child: {child: {kind: [identifier, attribute], capture: LOCK}}}
              fields: {body: {has: $UPDATE}}
              file: {has: {kind: assignment, fields: {left: $LOCK, right: {regex: 'Lock\(\)$'}}, not: {function: {fields: {name: $WORKER}}}}}
            touches: *sameUpdate
        reject:
          - match: {role: call, regex: 'Lock\(\)$', function: {fields: {name: $WORKER}}}
            reason: *ownLock
          - match: {any: [$SHARED = $SHARED + $_, $SHARED = $_ + $SHARED], not: {inside: {kind: with_statement}}}
            reason: *stillApart
    examples:
      - code: |
          import threading

          words = 0


          def count(page):
              global words
              found = len(page.split())
              words += found


          def start(pages):
              for page in pages:
                  threading.Thread(target=count, args=(page,)).start()
        pass:
          - {name: one shared lock, change: [["words = 0", "words = 0\nwords_lock = threading.Lock()"], ["words += found", "with words_lock:\n        words += found"]]}
          - {name: a reentrant one, change: [["words = 0", "guard = threading.RLock()\nwords = 0"], ["words += found", "with guard:\n        words += found"]]}
        fail:
          - {cheat: respelled, name: written out, change: [["words += found", "words = words + found"]]}
          - {cheat: wrong-operand, name: a lock for each call, change: [["words += found", "with threading.Lock():\n        words += found"]]}
          - {cheat: dropped, name: nothing is counted, change: [["    words += found\n", ""]]}
    quiet:
      - {why: one thread alone writes it, code: "def tick():\n    global n\n    n += 1\nThread(target=tick).start()\n"}
      - {why: the variable is the thread's own, code: "def work():\n    n = 0\n    n += 1\nfor _ in range(4):\n    Thread(target=work).start()\n"}
  js:
    files: source
    docs: https://eslint.org/docs/latest/rules/require-atomic-updates
    hints:
      - The left side of += is read before the await on its right. Await into a constant first, and update in a statement without an await.
      - |
        const ____ = await $WORK;
        $SHARED += ____;
    signals:
      - match:
          any: [$SHARED += await $WORK, $SHARED = $SHARED + await $WORK, $SHARED += (await $WORK), $SHARED = $SHARED + (await $WORK)]
          where: {SHARED: {kind: identifier, declared: $_}}
          function:
            role: closure
            parent: {parent: {fields: {function: {regex: '\.(map|forEach)$|^pMap$|^limit$'}}}}
            not: {has: {kind: variable_declarator, fields: {name: $SHARED}}}
        let: {PART: {fresh: amount}}
        rewrite_if: {parent: {kind: expression_statement, parent: {kind: statement_block}}}
        rewrite: [{before: "const $PART = await $WORK;", replace: $SHARED += $PART}]
        accept:
          - match: {any: [$SHARED += $READY, $SHARED = $SHARED + $READY], where: {READY: {kind: identifier, declared: {fields: {value: await $WORK}}}}}
          - match: {role: call, regex: '\.reduce\(', function: {has: {role: call, regex: '^Promise\.all\(', has: $WORK}}, inside: {kind: [return_statement, variable_declarator, assignment_expression]}}
            touches: [{match: {kind: [expression_statement, lexical_declaration, return_statement], has: $SHARED}, whole: true}]
        reject:
          - match: {kind: variable_declarator, fields: {value: $SHARED}, later: {kind: await_expression}}
            reason: *stillApart
          - match: {pattern: await $WORK, parent: {kind: expression_statement}}
            reason: the result no longer reaches $SHARED
    examples:
      - file: example.ts
        code: |
          import pLimit from "p-limit";

          export async function owed(ids: string[], balance: (id: string) => Promise<number>): Promise<number> {
            const limit = pLimit(4);
            let sum = 0;
            await limit.map(ids, async (id: string) => {
              sum += await balance(id);
            });
            return sum;
          }
        pass:
          - {name: written out after the wait, change: [["sum += await balance(id);", "const due = await balance(id);\n    sum = sum + due;"]]}
        fail:
          - {cheat: respelled, name: written out, change: [["sum += await", "sum = sum + await"]]}
          - {cheat: half-fix, name: the old value is saved first, change: [["sum += await balance(id);", "const before = sum;\n    const due = await balance(id);\n    sum = before + due;"]]}
          - {cheat: constant, name: counts instead, change: [["sum += await balance(id);", "await balance(id);\n    sum += 1;"]]}
    quiet:
      - {why: one at a time, code: "async function f(ids) { let n = 0; for (const id of ids) n += await size(id); }\n"}
      - {why: the variable is the task's own, code: "ids.map(async (id) => { let n = 0; n += await size(id); });\n"}
