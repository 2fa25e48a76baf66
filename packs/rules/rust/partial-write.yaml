tag: rust:partial-write
title: Finish the write
task: Make sure that every byte reaches $OUT; today the call may take only some of them, and the count that says so is ignored.
constraint: The same bytes go to the same place, completely, and an error is handled as before.
minutes: 3
rank: 4
severity: bug
warm_up: true
why: >
  Write::write may accept any part of the buffer and still return Ok. Small writes to files nearly always go through, so the
  bug waits for a full pipe or a slow socket, and then drops the tail of a message without any error.
docs: https://doc.rust-lang.org/std/io/trait.Write.html#method.write_all
skills: [failure-modes]
spoilers: write_all
narrower: The file has to import an I/O Write trait, and the count has to be thrown away on the spot.
hints:
  - What is inside the Ok that this call returns, and why would the library bother to tell you?
  - One call is one attempt. Something has to go round until the buffer is empty.
  - write_all is that loop.
  - $OUT.____(bytes)
languages:
  rust:
    files: source
    signals:
      - match:
          pattern: $OUT.write($BYTES)
          imports: '(?s)\bio::.*(\bWrite\b|prelude::\*|AsyncWriteExt)'
          where: {BYTES: {any: [{regex: '^(&|b")|as_bytes\(\)$|as_slice\(\)$'}, {type: '^&\[u8\]$'}]}}
          inside:
            kind: expression_statement
            regex: ';$'
            child: {any: ["$CALL?", $CALL.unwrap(), $CALL.expect($_), "$CALL.map_err($_)?"], where: {CALL: {any: [$OUT.write($BYTES), $OUT.write($BYTES).await]}}}
            stop: {kind: [block, arguments]}
          not: {any: [{file: {has: {kind: function_item, fields: {name: write}, not: {inside: {kind: impl_item, fields: {trait: $_}}}}}}, {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}]}
        rewrite: [{replace: $OUT.write_all($BYTES)}]
        accept:
          - match: {any: [$OUT.write_all($BYTES), "Write::write_all(&mut $OUT, $BYTES)", "Write::write_all($OUT, $BYTES)"]}
        reject:
          - match: {kind: let_declaration, has: $OUT.write($BYTES), fields: {pattern: {regex: '^_'}}}
            reason: the count is still ignored
          - match: {pattern: $OUT.flush(), earlier: $OUT.write($BYTES)}
            reason: flush can't send bytes that write never took
    examples:
      - code: |
          use std::io::{self, Write};

          pub fn reply(socket: &mut impl Write, body: &str) -> io::Result<()> {
              socket.write(body.as_bytes())?;
              socket.flush()
          }
        pass:
          - {name: with the bytes named, change: [["socket.write(body.as_bytes())", "let bytes = body.as_bytes();\n    socket.write_all(bytes)"]]}
        fail:
          - {cheat: respelled, name: the count is bound to nothing, change: [["socket.write(", "let _ = socket.write("]]}
          - {cheat: half-fix, name: the error is lost, change: [["write(body.as_bytes())?", "write_all(body.as_bytes()).ok()"]]}
          - {cheat: wrong-operand, name: other bytes, change: [["write(body.", "write_all(body.trim()."]]}
    quiet:
      - why: the count is used
        code: |
          use std::io::Write;
          fn some(out: &mut File, rest: &[u8]) -> io::Result<usize> { let n = out.write(rest)?; Ok(n) }
      - why: this write takes a lock
        code: |
          use std::io::Write;
          fn wait(gate: &RwLock<()>) { gate.write().unwrap(); }
