tag: rust:lock-across-await
title: Let go of the lock before yielding
task: Make sure that $M isn't locked while this task is suspended; today $G lives across an await, and can block every other task.
constraint: No blocking guard is alive at an await, and the same work is still done under the lock.
minutes: 10
rank: 10
severity: bug
why: >
  At an await the thread goes on to other tasks. If one of them wants the same lock it blocks the thread, and the holder may
  never be polled again: a deadlock. A guard lives to the end of its block, not to its last use, and also makes the future !Send.
docs: https://doc.rust-lang.org/std/sync/struct.MutexGuard.html
skills: [concurrency, state-reasoning]
spoilers: [inner block, "drop("]
narrower: Only guards that a let binds, from std or parking_lot, count. An async mutex is made to be held like this.
hints:
  - On which line is $G really released, and what else may this thread run before then?
  - A guard unlocks when its scope ends. Finish with the shared data, keep just what you need from it, and only then wait.
  - An inner block ends the guard's life and can yield a value. If the lock must span the wait, use an async mutex.
  - |
    let needed = {
        let $G = $M.____;
        ____
    };
    slow(needed).await;
languages:
  rust:
    files: source
    signals:
      - match:
          all:
            - &locking
              any:
                - {any: [$M.$HOW().unwrap(), $M.$HOW().expect($_), $M.$HOW().unwrap_or_else($_), "$M.$HOW().map_err($_)?"]}
                - {pattern: $M.$HOW(), imports: '^parking_lot', not: {any: [{imports: 'tokio.*(Mutex|RwLock)'}, {parent: {kind: [await_expression, field_expression]}}]}}
              where: {HOW: {regex: '^(lock|read|write)$'}}
            - any: [{where: {HOW: {regex: lock}}}, {file: {regex: RwLock}}]
          parent:
            kind: let_declaration
            fields: {pattern: {kind: identifier, capture: G}}
            followed_by:
              all:
                - &waits {any: [{kind: await_expression}, {has: {any: [{kind: await_expression}, {kind: macro_invocation, regex: '^(tokio::)?(select|join|try_join)!|^(e?println|format)!.*\.await'}], stop: {kind: [async_block, closure_expression, function_item]}}}], not: {kind: [async_block, function_item]}}
              not: &releases {has: &drop {any: [drop($G), "mem::drop($G)", "std::mem::drop($G)"]}}
              stop: *releases
          not: {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
        accept:
          - match:
              all: [*locking]
              not:
                any:
                  - parent: {kind: let_declaration, followed_by: *waits}
                  - inside: {kind: reference_expression, parent: {kind: let_declaration, followed_by: *waits}}
                  - inside: {kind: [expression_statement, let_declaration, await_expression], all: [*waits], stop: {kind: block}}
          - match: $M.$HOW().await
            touches:
              - {match: {kind: [generic_type, scoped_identifier], regex: '^(std::)?(sync::)?(Mutex|RwLock)\b'}, within: file, whole: true}
          - match: *drop
            in_place: *locking
            deduct: 1
            reason: this unlocks in time, but the compiler may still count $G as held, so the future isn't Send; a block ends it for sure
        touches:
          - {match: {kind: let_declaration, fields: {pattern: $G}}, whole: true}
          - match: {any: [let $_ = $VALUE;, "let $_: $_ = $VALUE;", let mut $_ = $VALUE;], has: {refers_to: G}, not: {any: [{fields: {pattern: $G}}, *waits]}}
            becomes: {any: [$VALUE, {kind: let_declaration, fields: {value: {not: {kind: block}, has: *locking}}}, {kind: tuple_expression, child: $VALUE}]}
          - {match: {refers_to: G}}
          # What the wait reads from the guard has to be taken out first.
          - match:
              parent: {kind: arguments}
              inside: {kind: await_expression, stop: {kind: block}}
              any: [{refers_to: G}, {has: {refers_to: G}}]
              all: [{any: [{pattern: $G.$ASKED(), not: {regex: '\.(clone|to_\w+|as_\w+)\(\)$'}}, {not: {pattern: $G.$_(), not: {regex: '\.(clone|to_\w+|as_\w+)\(\)$'}}}]}]
            whole: true
            becomes:
              any: [{kind: identifier}, {has: {kind: identifier}}]
              all: [{any: [{not: {where: {ASKED: $_}}}, {function: {has: $_.$ASKED()}}]}]
        reject:
          - match: {kind: let_declaration, fields: {value: {regex: '^(&|Box::new\().*\.(lock|read|write)\(\)'}}, followed_by: *waits}
            reason: the guard still lives to the end of the block
          - match: {kind: let_declaration, fields: {value: {kind: block, child: {any: [$G, *locking]}}}, followed_by: *waits}
            reason: the block hands the guard out, so it lives on
          - match: {kind: let_declaration, child: {kind: mutable_specifier}, fields: {pattern: $G, value: {regex: '^\*|\.(clone|to_vec|to_owned)\(\)$', has: *locking}}}
            reason: the change is now made to a copy, and the shared value never sees it
          - match: {kind: identifier, regex: '^block_on$'}
            reason: blocking the thread with the lock held is no better than yielding
    examples:
      - code: |
          use std::sync::Mutex;

          async fn announce(_ticket: usize) {}

          pub async fn enqueue(queue: &Mutex<Vec<String>>, name: String) {
              let mut waiting = queue.lock().unwrap();
              waiting.push(name);
              let ticket = waiting.len();
              announce(ticket).await;
          }
        pass:
          - name: a block that yields the ticket
            change: [["let mut waiting", "let ticket = {\n    let mut waiting"], ["let ticket = waiting.len();", "waiting.len()\n    };"]]
          - name: dropped by hand
            change: [["    announce(ticket)", "    drop(waiting);\n    announce(ticket)"]]
        fail:
          - {cheat: respelled, name: through a reference, change: [["let mut waiting = queue", "let waiting = &mut *queue"]]}
          - {cheat: half-fix, name: dropped too late, change: [[".await;", ".await;\n    drop(waiting);"]]}
          - {cheat: wrong-operand, name: drops a reference, change: [["    announce(ticket)", "    drop(&waiting);\n    announce(ticket)"]]}
          - {cheat: dropped, name: no longer waits, change: [[".await;", ";"]]}
      - code: |
          use std::sync::Mutex;

          async fn flush() {}

          pub async fn record(events: &Mutex<Vec<u32>>, event: u32) {
              let mut log = events.lock().unwrap();
              log.push(event);
              flush().await;
          }
        pass:
          - name: a temporary guard
            change: [["let mut log = ", ""], [";\n    log.push", ".push"]]
          - name: a plain block
            change: [["let mut log", "{\n    let mut log"], ["push(event);", "push(event);\n    }"]]
        fail:
          - {cheat: wrong-operand, name: a copy gets the event, change: [[".unwrap()", ".unwrap().clone()"]]}
      - code: |
          use std::sync::Mutex;
          use tokio::{io::AsyncWriteExt, net::TcpStream};

          pub async fn send(link: &Mutex<TcpStream>, frame: &[u8]) -> std::io::Result<()> {
              let mut stream = link.lock().unwrap();
              stream.write_all(frame).await
          }
        pass:
          - name: the lock has to span the wait, so it becomes an async one
            change: [["std::sync::Mutex", "tokio::sync::Mutex"], [".unwrap()", ".await"]]
      - code: |
          use std::sync::RwLock;

          async fn fetch(_url: &str) {}

          pub async fn refresh(endpoint: &RwLock<String>) {
              let current = endpoint.read().unwrap();
              fetch(&current).await;
          }
        pass:
          - name: a copy under the same name
            change: [[".unwrap()", ".unwrap().clone()"]]
          - name: a copy out of a block
            change: [["let current = endpoint.read().unwrap();", "let url = {\n        let current = endpoint.read().unwrap();\n        current.clone()\n    };"], ["&current", "&url"]]
        fail:
          - {cheat: constant, name: the address is made up, change: [["let current", "{\n    let current"], [".unwrap();", ".unwrap();\n    }"], ["&current", '""']]}
      - code: |
          use std::sync::Mutex;

          async fn gauge(_name: &str, _value: usize) {}

          pub async fn report(jobs: &Mutex<Vec<u32>>) {
              let pending = jobs.lock().unwrap();
              gauge("backlog", pending.len()).await;
          }
        pass:
          - {name: only the number is kept, change: [&number ["let pending = jobs.lock().unwrap();", "let count = jobs.lock().unwrap().len();"], &used [pending.len(), count]]}
        fail:
          - {cheat: wrong-operand, name: another number is taken, change: [*number, *used, [.len(), .capacity()]]}
          - {cheat: literal, name: another gauge is set, change: [*number, *used, [backlog, done]]}
    quiet:
      - why: an async mutex may be held
        code: |
          async fn send(conn: &Mutex<Conn>) { let mut c = conn.lock().await; c.flush().await; }
      - why: the await belongs to another task
        code: |
          fn kick(m: &Mutex<u8>) { let g = m.lock().unwrap(); let n = *g; spawn(async move { run(n).await }); }
      - why: only a copy is kept
        code: |
          async fn show(m: &Mutex<u8>) { let n = *m.lock().unwrap(); print(n).await; }
