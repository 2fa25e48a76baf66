tag: rust:blocking-call-in-async
title: Wait without holding the thread
task: Let other tasks run while this step waits; today it parks the executor's thread, and everything scheduled there stalls.
constraint: The same wait or file operation happens, and the task yields until it is done.
minutes: 6
rank: 9
severity: bug
why: >
  An executor runs many tasks on a few threads and can switch only at an await. A call that blocks never reaches one, so
  timers fire late and unrelated requests hang. Runtimes have their own sleep and file functions, and a pool for the rest.
docs: https://doc.rust-lang.org/std/future/trait.Future.html#runtime-characteristics
skills: [concurrency, failure-modes]
spoilers: [tokio, spawn_blocking]
narrower: Only thread::sleep and the std::fs functions that move a file's contents count. Closures, tests and main stay quiet.
hints:
  - While this line waits, what happens to the other tasks that share its thread?
  - Being inside an async function doesn't make a call cooperative. The wait itself has to be a future.
  - Tokio has time::sleep and an fs module that mirrors std's. spawn_blocking takes anything that has no async twin.
  - tokio::____::____(…).____
languages:
  rust:
    files: source
    signals:
      - match:
          pattern: $CALLEE($$$ARGS)
          all:
            - where:
                CALLEE:
                  any:
                    - regex: '^(std::)?thread::(?P<NAME>sleep)$'
                    - {regex: '^(?P<NAME>sleep)$', imports: '(?s)^std::.*thread::(\{[^}]*)?sleep\b'}
                    - regex: '^std::fs::(?P<NAME>read|read_to_string|write|copy|remove_dir_all)$'
                    - {regex: '^fs::(?P<NAME>read|read_to_string|write|copy|remove_dir_all)$', imports: '(?s)^std::(fs$|fs::\{[^}]*self|\{(.*[\s,])?fs(\s*[,}]|::\{[^}]*self))'}
          inside: &in_async
            any: [{kind: async_block}, {kind: function_item, child: {kind: function_modifiers, regex: async}, not: {fields: {name: {regex: '^main$'}}}}]
            stop: {kind: [function_item, closure_expression, async_block]}
          not: {any: [{parent: {kind: await_expression}}, {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}]}
        let:
          MODULE: {from: NAME, replace: '^(?:(sleep)|.+)$', with: 'fs$1'}
          PATH: {from: MODULE, replace: fssleep, with: time}
        rewrite_if: {file: {regex: '\btokio::'}, not: {function: {regex: '\.(lock|borrow|borrow_mut)\(\)|\.(read|write)\(\)|thread_rng'}}}
        rewrite: [{replace: "tokio::$PATH::$NAME($$$ARGS).await"}]
        accept:
          - match: {pattern: $TWIN($$$ARGS).await, where: {TWIN: {regex: '(^|::)(?P<NAME>\w+)$', not: {regex: '^std::|thread::'}}}}
          - match: {any: ["Timer::after($$$ARGS).await", "Delay::new($$$ARGS).await"], where: {NAME: {regex: sleep}}}
          - match:
              any: [$POOL($WORK).await, "$POOL($WORK).await?", $POOL($WORK).await.unwrap(), $POOL($WORK).await.expect($_), "$POOL($WORK).await.map_err($_)?"]
              where: {POOL: {regex: '(spawn_blocking|unblock|web::block)$'}, WORK: {has: $CALLEE($$$ARGS)}}
        reject:
          - match: {pattern: $TWIN($$$_), where: {TWIN: {regex: '^(tokio|async_std)::(time|fs|task)::\w+$'}}, not: {parent: {kind: [await_expression, let_declaration]}}}
            reason: a future does nothing until it is awaited
          - match: {kind: [identifier, field_identifier], regex: '^(block_on|park_timeout|sleep_ms|spin_loop)$'}
            reason: this blocks the thread as well
    examples:
      - code: |
          use std::{thread, time::Duration};
          use tokio::net::TcpStream;

          pub async fn connect(address: &str, pause: Duration) -> TcpStream {
              loop {
                  if let Ok(stream) = TcpStream::connect(address).await {
                      return stream;
                  }
                  thread::sleep(pause);
              }
          }
        pass:
          - {name: imported, change: [["thread::sleep(pause)", "sleep(pause).await"], ["use tokio::net::TcpStream;", "use tokio::{net::TcpStream, time::sleep};"]]}
        fail:
          - {cheat: respelled, name: in an async block, change: [["thread::sleep(pause)", "async { thread::sleep(pause) }.await"]]}
          - {cheat: half-fix, name: never awaited, change: [["thread::sleep(pause)", "tokio::time::sleep(pause)"]]}
          - {cheat: wrong-operand, name: no pause, change: [["thread::sleep(pause)", "tokio::time::sleep(Duration::ZERO).await"]]}
      - code: |
          use std::{io, path::PathBuf};
          use tokio::task;

          pub async fn page(path: PathBuf) -> io::Result<String> {
              let html = std::fs::read_to_string(path)?;
              Ok(html)
          }
        pass:
          - {name: on the blocking pool, change: [["std::fs::read_to_string(path)?", "task::spawn_blocking(move || std::fs::read_to_string(path)).await??"]]}
    quiet:
      - why: the closure runs on a thread that may block
        code: |
          async fn load() { spawn_blocking(|| std::fs::read("a")).await; }
      - why: this fs is the runtime's
        code: |
          use tokio::fs;
          async fn load() { let pending = fs::read("a"); pending.await; }
