tag: concurrency:thread-unsafe-singleton
title: Initialise once, even under a stampede
task: Make sure that $INSTANCE is built only once; today callers who arrive together all find it missing, and each builds one.
constraint: It is still built on first use, and callers who come meanwhile wait for that one.
minutes: 8
rank: 8
severity: bug
why: >
  Between the test and the assignment, other callers pass the same test. Each gets its own pool, cache or client, all
  but one are leaked, and state that was put into those disappears. It happens at start-up, when requests come together.
docs: https://pkg.go.dev/sync#Once
skills: [concurrency, invariant-reasoning]
spoilers: [sync.Once, Lock, "??="]
narrower: Only an accessor for a global counts, in a file that works with threads or awaits the construction. One that may be called with a lock held stays quiet.
hints:
  - A second caller arrives while the first is still in $BUILD. What does its test of $INSTANCE say?
  - Testing and building have to be one step, and a caller who comes during that step has to wait for its result.
  - Guard the test and the assignment together.
  - once only ____; return $INSTANCE
languages:
  go:
    files: source
    hints:
      - A package-level sync.Once runs a function one time, and makes other callers of Do wait until it has finished.
      - |
        var once sync.____
        once.____(func() { $INSTANCE = … })
    signals:
      - match:
          kind: if_statement
          items: {max: 2}
          fields: {condition: $INSTANCE == nil, consequence: {has: $INSTANCE = $BUILD}}
          parent: {parent: {kind: function_declaration, fields: {name: {regex: '^([A-Z]|get|instance)', not: {regex: '(?i)locked|^(Init|Set|Must)'}}}}}
          next: return $INSTANCE
          where: {INSTANCE: {kind: identifier, declared: {kind: var_spec, not: {inside: {role: function}}}}}
          not: {any: [{previous: $_}, {inside: {kind: if_statement}}, {file: {regex: '(?i)not (thread|goroutine|concurrency).safe|not safe for concurrent'}}]}
        accept:
          - match:
              pattern: $GUARD.Do($RUN)
              where: {RUN: {has: $INSTANCE = $BUILD}, GUARD: &global {declared: {kind: var_spec, not: {inside: {role: function}}}}}
            touches: [{match: {any: [$_.Lock(), defer $_.Unlock(), $_.Unlock(), {kind: if_statement, fields: {condition: $INSTANCE == nil}}]}}, {match: {kind: [var_declaration, var_spec], regex: '^[^\n]*sync\.Mutex'}, within: file, whole: true}]
          - match:
              pattern: $GUARD.Lock()
              where: {GUARD: *global}
              next: {pattern: defer $GUARD.Unlock(), next: {kind: if_statement, fields: {condition: $INSTANCE == nil}}}
              not: {inside: {kind: if_statement}}
            touches: [{match: {any: [$_.Lock(), defer $_.Unlock(), $_.Unlock(), {kind: if_statement, fields: {condition: $INSTANCE == nil}}]}}]
        reject:
          - match: {kind: var_spec, regex: 'sync\.(Once|Mutex)', inside: {role: function}}
            reason: &private each call has a guard of its own, which keeps nobody out
          - match: {any: [nil == $INSTANCE, {pattern: $INSTANCE != nil, not: {earlier: {regex: 'Lock\(\)$'}}}]}
            reason: &unguarded the test is still made outside any guard
    examples:
      - code: |
          package rates

          import "sync"

          type Table struct{ byCode sync.Map }

          var table *Table

          func Shared() *Table {
          	if table == nil {
          		table = new(Table)
          	}
          	return table
          }
        pass:
          - {name: with Once, change: [["var table *Table", "var table *Table\nvar once sync.Once"], ["if table == nil {", "once.Do(func() {"], ["\t}\n\treturn", "\t})\n\treturn"]]}
          - {name: under a mutex, change: [["var table *Table", "var table *Table\nvar mu sync.Mutex"], ["\tif table", "\tmu.Lock()\n\tdefer mu.Unlock()\n\tif table"]]}
        fail:
          - {cheat: respelled, name: an early return, change: [["if table == nil {\n\t\ttable = new(Table)\n\t}", "if table != nil {\n\t\treturn table\n\t}\n\ttable = new(Table)"]]}
          - {cheat: wrong-operand, name: a Once for each call, change: [["if table == nil {", "var once sync.Once\n\tonce.Do(func() {"], ["\t}\n\treturn", "\t})\n\treturn"]]}
          - {cheat: half-fix, name: locked after the test, change: [["var table *Table", "var table *Table\nvar mu sync.Mutex"], ["\t\ttable = new", "\t\tmu.Lock()\n\t\tdefer mu.Unlock()\n\t\ttable = new"]]}
    quiet:
      - {why: the caller holds the lock, code: "package p\nvar t *T\nfunc getLocked() *T {\n\tif t == nil {\n\t\tt = mk()\n\t}\n\treturn t\n}\n"}
      - {why: a default for a parameter, code: "package p\nfunc Or(t *T) *T {\n\tif t == nil {\n\t\tt = mk()\n\t}\n\treturn t\n}\n"}
  py:
    files: source
    docs: https://docs.python.org/3/library/threading.html#lock-objects
    hints:
      - Make one lock beside $INSTANCE, and test inside it. Threads need threading.Lock, and coroutines asyncio.Lock.
      - |
        with ____:
            if ____:
                $INSTANCE = …
    signals:
      - match:
          kind: if_statement
          items: {max: 2}
          fields: {condition: {any: [$INSTANCE is None, not $INSTANCE]}, consequence: {has: {pattern: $INSTANCE = $BUILD, where: {BUILD: {kind: [call, await]}}}}}
          parent: {parent: {role: function, not: {regex: '(?i)locked|\bh[eo]ld'}}}
          next: return $INSTANCE
          all:
            - any: [{preceded_by: {kind: global_statement, child: $INSTANCE}}, {where: {INSTANCE: {regex: '^cls\.\w+$'}}}]
            - any: [{file: {regex: '\bThread\(|ThreadPoolExecutor\(|threading\.R?Lock\('}, not: {function: {regex: '^async'}}}, {where: {BUILD: {kind: await}}}]
          not: {has: {kind: if_statement, has: $INSTANCE = $_}}
        accept:
          - match: &locked
              kind: with_statement
              child: {kind: with_clause, child: {child: {kind: [identifier, attribute], regex: '(?P<LOCK>\w+)$'}}}
              fields: {body: {child: {kind: if_statement, fields: {condition: {any: [$INSTANCE is None, not $INSTANCE]}}, has: $INSTANCE = $BUILD}}}
              file: {has: {kind: assignment, regex: '^(?P<LOCK>\w+)\b.*Lock\(\)$', not: {inside: {role: function}}}}
          - match: {kind: if_statement, fields: {condition: {any: [$INSTANCE is None, not $INSTANCE]}, consequence: {child: *locked}}}
        reject:
          - match: {role: call, regex: 'Lock\(\)$', inside: {role: function}}
            reason: *private
          - match: {any: [$INSTANCE == None, $INSTANCE is not None], not: {function: {has: {kind: with_statement}}}}
            reason: *unguarded
    examples:
      - code: |
          from concurrent.futures import ThreadPoolExecutor

          from speech import load_model

          workers = ThreadPoolExecutor(4)
          _model = None


          def model():
              global _model
              if _model is None:
                  _model = load_model()
              return _model
        pass:
          - {name: tested under a lock, change: [["_model = None", "_model = None\n_lock = threading.Lock()"], ["from concurrent", "import threading\nfrom concurrent"], ["if _model is None:\n", "with _lock:\n        if _model is None:\n    "]]}
          - {name: tested twice, change: [["_model = None", "_model = None\n_lock = threading.Lock()"], ["from concurrent", "import threading\nfrom concurrent"], ["_model = load_model()", "with _lock:\n            if _model is None:\n                _model = load_model()"]]}
        fail:
          - {cheat: respelled, name: with an equals sign, change: [["is None", "== None"]]}
          - {cheat: half-fix, name: locked after the test, change: [["_model = None", "_model = None\n_lock = threading.Lock()"], ["_model = load_model()", "with _lock:\n            _model = load_model()"]]}
          - {cheat: wrong-operand, name: a lock for each call, change: [["if _model is None:\n", "with threading.Lock():\n        if _model is None:\n    "]]}
    quiet:
      - {why: no thread is in sight, code: "def get():\n    global c\n    if c is None:\n        c = make()\n    return c\n"}
      - {why: no other coroutine can come between, code: "pool = ThreadPoolExecutor()\nasync def get():\n    global c\n    if c is None:\n        c = make()\n    return c\n"}
  js:
    files: source
    docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Operators/Nullish_coalescing_assignment
    hints:
      - Keep the promise instead of its result. It exists at once, so later callers find it and await the same one.
      - |
        pending ____ $BUILD;
        return ____;
    signals:
      - match:
          kind: if_statement
          items: {max: 2}
          fields:
            condition: {child: {any: ["!$INSTANCE", $INSTANCE === null, $INSTANCE === undefined, $INSTANCE == null]}}
            consequence: {has: {pattern: $INSTANCE = await $BUILD, stop: {role: closure}}}
          next: return $INSTANCE;
          where: {INSTANCE: {kind: identifier, declared: {not: {inside: {role: [function, closure]}}}}}
          not: {any: [{function: {regex: '(?i)lock|mutex|exclusive|pending|promise\b[^<]'}}, {where: {BUILD: {regex: '^import\('}}}, {function: {parent: {kind: arguments}}}]}
        accept:
          - match:
              any:
                - $PENDING ??= $BUILD
                - $PENDING ||= $BUILD
                - {kind: if_statement, fields: {condition: {child: {any: ["!$PENDING", $PENDING === null, $PENDING === undefined, $PENDING == null]}}}, has: $PENDING = $BUILD}
              where: {PENDING: {declared: {not: {inside: {role: [function, closure]}}}}}
              function: {has: {any: [{kind: return_statement, has: $PENDING}, {pattern: $INSTANCE = await $PENDING, later: return $INSTANCE;}]}}
        touches:
          - match: $INSTANCE = await $BUILD
          - match: return $INSTANCE;
          - {match: {kind: lexical_declaration, child: {fields: {name: $INSTANCE}}}, within: file, whole: true}
        reject:
          - match: {any: ["$_ ??= await $BUILD", $_ ||= await $BUILD]}
            reason: $INSTANCE is still empty for as long as the first caller waits
          - match: {kind: variable_declarator, regex: '^\w+(: [^=]+)?$', inside: {role: function, has: $BUILD}}
            reason: each call has a promise of its own, so none is shared
    examples:
      - file: example.ts
        code: |
          import { Worker } from "node:worker_threads";

          declare function boot(kind: unknown): Promise<object>;

          let renderer: object | undefined;

          export async function getRenderer(): Promise<object> {
            if (!renderer) {
              renderer = await boot(Worker);
            }
            return renderer;
          }
        pass:
          - {name: the promise is kept, change: [["let renderer: object", "let renderer: Promise<object>"], ["if (!renderer) {\n    renderer = await boot(Worker);\n  }", "renderer ??= boot(Worker);"]]}
          - {name: in the same if, change: [["let renderer: object", "let renderer: Promise<object>"], ["await boot", "boot"]]}
        fail:
          - {cheat: respelled, name: one operator, change: [["if (!renderer) {\n    renderer = await boot(Worker);\n  }", "renderer ??= await boot(Worker);"]]}
          - {cheat: dropped, name: built every time, change: [["if (!renderer) {\n    renderer = await boot(Worker);\n  }", "renderer = await boot(Worker);"]]}
          - {cheat: wrong-operand, name: a promise for each call, change: [["if (!renderer) {\n    renderer = await boot(Worker);\n  }\n  return renderer", "let pending: Promise<object> | undefined;\n  pending ??= boot(Worker);\n  return pending"]]}
    quiet:
      - {why: nothing can come between, code: "let c;\nfunction get() { if (!c) { c = make(); } return c; }\n"}
      - {why: a module is loaded once anyway, code: "let m;\nasync function get() { if (!m) { m = await import('x'); } return m; }\n"}
