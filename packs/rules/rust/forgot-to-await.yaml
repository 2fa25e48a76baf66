tag: rust:forgot-to-await
title: Drive the future that you create
task: Make this call really do its work; today it only builds a future, which is dropped before it has run a single line.
constraint: The call runs, with the same arguments, and a failure of it isn't lost.
minutes: 5
rank: 9
severity: bug
why: >
  Calling an async function runs none of its body. Unlike a JavaScript promise, a Rust future makes progress only while
  something polls it, so one that is dropped is work that never happened. let _ = silences the compiler's only warning.
docs: https://doc.rust-lang.org/std/keyword.await.html
skills: [concurrency, debugging]
spoilers: [await, spawn]
narrower: The callee has to be an async function of this file, or Tokio's sleep or file functions, and the caller has to be async.
hints:
  - If the callee began with a println, would you ever see it?
  - Futures are lazy. Either this task waits for the result, or the runtime gets the future as a task of its own.
  - .await drives it here. tokio::spawn runs it in the background.
  - call(…).____;  with a ? behind it if it can fail
languages:
  rust:
    signals:
      - match:
          kind: call_expression
          capture: CALL
          fields:
            function:
              any:
                - {kind: identifier, declared: &async {kind: function_item, capture: CALLEE, child: {kind: function_modifiers, regex: async}}}
                - any: [self.$METHOD, "Self::$METHOD"]
                  inside: {kind: declaration_list, child: {fields: {name: {capture: METHOD}}, all: [*async]}}
                - regex: '^tokio::(time::sleep|fs::[a-z_]+)$'
                - {regex: '^sleep$', imports: '(?s)^tokio::.*time::(\{[^}]*)?sleep\b'}
          parent: {any: [{kind: expression_statement}, {kind: let_declaration, regex: '^let _ ='}]}
          inside:
            any: [{kind: async_block}, {kind: function_item, child: {kind: function_modifiers, regex: async}}]
            stop: {kind: [function_item, closure_expression, async_block]}
        rewrite_if:
          any: [{where: {CALLEE: {not: {fields: {return_type: $_}}}}}, {regex: '^(tokio::time::)?sleep\('}]
          not: {any: [{function: {regex: '\.lock\(\)'}}, {inside: {capture: CALLEE}}]}
        rewrite: [{replace: $CALL.await}]
        accept:
          - match:
              any: [$CALL.await, "$CALL.await?", $CALL.await.$_($$$_), "$CALL.await.$_($$$_)?"]
              not: {inside: {kind: async_block, parent: {kind: [expression_statement, let_declaration]}}}
          - match: {pattern: $SPAWN($TASK), where: {SPAWN: {regex: 'spawn(_local)?$'}, TASK: {any: [$CALL, {kind: async_block, has: $CALL.await}]}}}
        touches:
          - {match: {any: [let _ = $CALL;, {kind: expression_statement, child: $CALL}]}}
        reject:
          - match: {any: [drop($CALL), {kind: let_declaration, fields: {pattern: {regex: '^_\w'}, value: $CALL}}, {kind: async_block, has: $CALL, parent: {kind: [expression_statement, let_declaration]}}]}
            reason: the future is still dropped without being polled
          - match: {pattern: $RUN($CALL), where: {RUN: {regex: 'block_on$'}}}
            reason: blocking inside a task stalls the executor's thread, or panics
    examples:
      - code: |
          async fn write_audit(_user: u64, _action: &str) {}
          async fn revoke_sessions(_user: u64) {}

          pub async fn suspend(user: u64, admin: u64) {
              revoke_sessions(user).await;
              let _ = write_audit(admin, "suspend");
          }
        pass:
          - {name: as a plain statement, change: [["let _ = ", ""], ['"suspend")', '"suspend").await']]}
          - {name: in the background, change: [["let _ = ", "tokio::spawn("], ['"suspend")', '"suspend"))']]}
        fail:
          - {cheat: respelled, name: given a name, change: [["let _ =", "let _audit ="]]}
          - {cheat: half-fix, name: awaited in a block that nobody polls, change: [["= write", "= async { write"], ['"suspend")', '"suspend").await }']]}
          - {cheat: wrong-operand, name: blames the user, change: [['admin, "suspend")', 'user, "suspend").await']]}
    quiet:
      - why: the future is kept and joined later
        code: |
          async fn ping() {}
          async fn both() { let a = ping(); let b = ping(); join(a, b).await; }
      - why: the method of that name on another type isn't async
        code: |
          impl Remote { async fn close(&self) {} }
          impl Local { fn close(&self) {} async fn stop(&self) { self.close(); } }
