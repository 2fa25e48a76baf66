tag: rust:arc-mutex-overuse
title: Share a counter or a flag without a lock
task: Share $NAME between threads with nothing to block on or poison; today a whole lock guards one machine word.
constraint: Every update is still one indivisible step, and the starting value is the same.
minutes: 10
rank: 6
severity: style
why: >
  Arc<Mutex<T>> shares anything, so it is reached for first. But a lock is for keeping several steps or fields consistent. A
  lone number or flag has an atomic type, which can't deadlock, can't be poisoned and can't be held across an await.
docs: https://doc.rust-lang.org/std/sync/atomic/index.html
skills: [concurrency, data-modeling]
spoilers: [Atomic, atomic, fetch_add]
narrower: >
  Only a local number or flag counts, and only if every lock in the function is one read, store, addition or subtraction.
  One that is handed to other functions, or used with a Condvar, stays quiet.
hints:
  - Is there ever more than one step that has to happen while the lock is held?
  - The processor can read, write or add to a single word indivisibly, and the standard library has types for that.
  - std::sync::atomic has AtomicUsize, AtomicBool and more, with load, store and fetch_add. Each takes an Ordering.
  - |
    let $NAME = Arc::new(____::new(…));
    $NAME.____(1, Ordering::____);
languages:
  rust:
    files: source
    signals:
      - match:
          pattern: Mutex::new($START)
          parent: {parent: {pattern: Arc::new($_), parent: {kind: let_declaration, fields: {pattern: $NAME}, capture: DECLARATION}}}
          where: {START: {kind: [integer_literal, boolean_literal]}}
          function:
            has: $_.lock()
            not:
              any:
                - regex: Condvar|\.wait\(
                - has: {pattern: Mutex::new($_), times: {min: 2}}
                - has:
                    kind: arguments
                    child: {any: [$NAME, "&$NAME", $NAME.clone(), Arc::clone(&$NAME)]}
                    not: {parent: Arc::clone($_)}
                - has:
                    pattern: $_.lock()
                    not:
                      inside:
                        any:
                          - &direct {any: ["*$C.lock().unwrap()", "*$C.lock().expect($_)"]}
                          - &guarded
                            pattern: let mut $G = $C.lock().unwrap();
                            next: {any: ["*$G += $_", "*$G -= $_", "*$G = $_"], not: {has: {refers_to: G, times: {min: 2}}}, all: [{not: {next: $_}}]}
          not: {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
        accept:
          - match:
              pattern: $TYPE::new($START)
              where: {TYPE: {regex: '(^|::)Atomic(Bool|[UI](\d+|size))$'}}
              not: {function: {regex: '\.lock\(\)'}}
        touches:
          - match: {any: ["*$C.lock().unwrap() += $N", "*$C.lock().expect($_) += $N"]}
            becomes: $C.fetch_add($N, $_)
          - match: {any: ["*$C.lock().unwrap() -= $N", "*$C.lock().expect($_) -= $N"]}
            becomes: $C.fetch_sub($N, $_)
          - match: {any: ["*$C.lock().unwrap() = $N", "*$C.lock().expect($_) = $N"]}
            becomes: $C.store($N, $_)
          - match: {all: [*direct], not: {field: left}}
            becomes: $C.load($_)
          - match: *guarded
          - match: {pattern: "*$G += $N", previous: *guarded}
            becomes: $C.fetch_add($N, $_)
          - match: {pattern: "*$G -= $N", previous: *guarded}
            becomes: $C.fetch_sub($N, $_)
          - match: {pattern: "*$G = $N", previous: *guarded}
            becomes: $C.store($N, $_)
          - {match: {kind: token_tree, regex: '\.lock\(\)'}, whole: true}
          - {match: {kind: generic_type}, within: DECLARATION, whole: true}
        reject:
          - match: {pattern: "$_.store($VALUE, $_)", where: {VALUE: {has: $_.load($_)}}}
            reason: another thread can slip in between the load and the store, and its update is lost
          - match: RwLock::new($START)
            reason: that is still a lock around one word
    imports:
      AtomicBool: use std::sync::atomic::AtomicBool;
      AtomicUsize: use std::sync::atomic::AtomicUsize;
      AtomicU32: use std::sync::atomic::AtomicU32;
      AtomicU64: use std::sync::atomic::AtomicU64;
      AtomicI32: use std::sync::atomic::AtomicI32;
      Ordering: use std::sync::atomic::Ordering;
    examples:
      - code: |
          use std::sync::{Arc, Mutex};
          use std::thread;

          pub fn total_bytes(pages: Vec<String>) -> usize {
              let bytes = Arc::new(Mutex::new(0));
              thread::scope(|scope| {
                  for page in pages {
                      let bytes = Arc::clone(&bytes);
                      scope.spawn(move || {
                          let mut sum = bytes.lock().unwrap();
                          *sum += page.len();
                      });
                  }
              });
              let total = *bytes.lock().unwrap();
              total
          }
        pass:
          - name: relaxed
            change:
              - &atomic ["Mutex::new", "AtomicUsize::new"]
              - &load ["*bytes.lock().unwrap()", "bytes.load(Ordering::Relaxed)"]
              - [&update "let mut sum = bytes.lock().unwrap();\n                *sum += page.len();", "bytes.fetch_add(page.len(), Ordering::Relaxed);"]
          - name: sequentially consistent
            change: [*atomic, ["*bytes.lock().unwrap()", "bytes.load(Ordering::SeqCst)"], [*update, "bytes.fetch_add(page.len(), Ordering::SeqCst);"]]
        fail:
          - {cheat: half-fix, name: two steps, change: [*atomic, *load, [*update, "bytes.store(bytes.load(Ordering::SeqCst) + page.len(), Ordering::SeqCst);"]]}
          - {cheat: wrong-operand, name: counts pages, change: [*atomic, *load, [*update, "bytes.fetch_add(1, Ordering::Relaxed);"]]}
          - {cheat: respelled, name: another lock, change: [["Mutex}", "RwLock}"], ["Mutex::new", "RwLock::new"], ["= bytes.lock()", "= bytes.write()"], ["*bytes.lock()", "*bytes.read()"]]}
    quiet:
      - why: the test and the update belong together
        code: |
          fn sell() {
              let seats = Arc::new(Mutex::new(40));
              let mut left = seats.lock().unwrap();
              if *left > 0 { book(); *left -= 1; }
          }
      - why: a list has no atomic type
        code: |
          fn log() { let lines = Arc::new(Mutex::new(Vec::new())); lines.lock().unwrap().push(1); }
