tag: rust:unwrap-everywhere
title: Hand an expected failure to the caller
task: Make $FN report it as an error when this step fails; today a missing file or bad input ends in a panic.
constraint: The failure leaves $FN as an error value, and the successful path does the same work.
minutes: 10
rank: 9
severity: bug
why: >
  unwrap asserts that something can't happen. Files, sockets and text from outside fail in ordinary use, so there it turns
  a case that a caller could report or retry into a crash. A Result in the signature makes the compiler remind every caller.
docs: https://doc.rust-lang.org/book/ch09-02-recoverable-errors-with-result.html
skills: [error-handling, failure-modes]
spoilers: [map_err, question mark]
narrower: >
  Only I/O, the environment and parsing count. An unwrap on a lock, an Option or a literal may state a real invariant, and
  expect documents one, so they stay quiet. So do tests, closures, a trait method that can't return an error, and a
  main with fewer than three unwraps.
hints:
  - Could this fail on a user's machine although the program is correct, and what would they see then?
  - A failure that is part of normal life belongs in the return type, so that it travels up to code that knows what to do.
  - Return a Result, and put the ? operator on the step. map_err converts an error that doesn't fit.
  - |
    fn $FN(…) -> Result<____, ____> {
        let value = step()____;
        ____(value)
    }
languages:
  rust:
    files: source
    signals:
      - match:
          pattern: $X.unwrap()
          inside: {kind: function_item, fields: {name: $FN, return_type: {regex: '^(\w+::)*Result\b', capture: RETURNS}}, stop: &scope {kind: [function_item, closure_expression, async_block]}}
          where:
            X: &fallible
              any:
                - kind: call_expression
                  fields:
                    function:
                      any:
                        - regex: '^(std::)?(fs::\w+|(fs::)?File::(open|create)|env::current_dir|(net::)?(TcpStream::connect|TcpListener::bind|UdpSocket::bind))$'
                          capture: IO
                        - regex: '^(std::)?env::var$'
                  not: {has: {regex: '^"(CARGO_\w+|OUT_DIR)"$'}}
                - {kind: call_expression, fields: {function: {kind: field_expression, regex: '\.(read_to_string|read_to_end|read_line|read_exact)$'}, arguments: {regex: '^\(&mut ', capture: IO}}}
                - pattern: $FILE.write_all($_)
                  where: {FILE: {declared: {regex: '\b(File|TcpStream|OpenOptions)\b'}, capture: IO}}
                - kind: call_expression
                  fields: {function: {regex: '^(serde_json|serde_yaml|toml)::from_(str|slice|reader)\b'}}
                  not: {has: {any: [{role: string}, {kind: macro_invocation}, {kind: identifier, regex: '^[A-Z][A-Z_]+$'}]}}
                - any: [$TEXT.parse(), "$TEXT.parse::<$_>()"]
                  # Text that the function was handed, and that it hasn't vetted itself.
                  where:
                    TEXT:
                      regex: '^[a-z_]\w*(\.trim\(\)|\[\d+\])?$'
                      any: [{kind: identifier, capture: NAME}, {has: {kind: identifier, capture: NAME}}]
                    NAME: {declared: {any: [{kind: parameter, regex: 'str|String'}, {kind: let_declaration, regex: 'read_to_string|env::(var|args)|split|stdin'}, {kind: let_declaration, later: {any: [$_.read_line(&mut $NAME), $_.read_to_string(&mut $NAME)]}}, {kind: for_expression, fields: {value: {regex: '\.(lines|split\w*)\('}}}]}}
                  not: {function: {regex: 'is_(ascii_)?digit|is_numeric|is_match|captures|is_ok\(\)'}}
          not: &in_test {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
        rewrite_if:
          any:
            - where: {RETURNS: {regex: 'Box<dyn (std::)?(error::)?Error( \+ Send \+ Sync)?>>$|^anyhow::Result<[^,]*>$'}}
            - where: {IO: $_, RETURNS: {regex: '^(std::)?io::Result<|, (std::)?io::Error>$'}}
        rewrite: [{replace: "$X?"}]
        accept: &forms
          - match:
              any:
                - $X?
                - {pattern: "$X.$HOW($$$_)?", where: {HOW: {regex: '^(map_err|context|with_context|wrap_err|wrap_err_with|or|inspect_err)$'}}}
              function: {fields: {return_type: {regex: 'Result\b'}}}
          - match: {kind: match_expression, fields: {value: $X}, has: {kind: match_arm, regex: '^Err\(', has: return Err($_)}}
            deduct: 1
            reason: the ? operator says the same in one character
          # The step's own Result is the function's.
          - match: {pattern: $X, not: {next: $_}, parent: {kind: block, parent: {kind: function_item, fields: {return_type: {regex: 'Result\b'}}}}}
            touches:
              - {match: {pattern: Ok($KEPT), previous: &kept {kind: let_declaration, fields: {pattern: $KEPT, value: $X.unwrap()}}}, whole: true}
              - {match: {all: [*kept], next: Ok($KEPT)}, whole: true}
        touches:
          - &other_unwraps {match: $_.unwrap()}
        reject: &disguises
          - match: {kind: function_item, fields: {name: $FN, return_type: {regex: 'Result\b'}}, where: {TAIL: $_}, not: {any: [{has: Ok($TAIL)}, {where: {LAST: $_}, has: "Ok($LAST?)"}]}}
            reason: when all goes well, $FN no longer returns what it did
          - match: {any: [$X.expect($_), $X.ok().unwrap(), $X.unwrap_unchecked(), {kind: macro_invocation, regex: '^(panic|unreachable)!'}]}
            reason: this still panics, so the caller still has no say
          - match: {any: [$X.unwrap_or($_), $X.unwrap_or_default(), $X.unwrap_or_else($_)]}
            reason: a stand-in value hides the failure from the caller
          - match:
              any: [$STEP.unwrap_or($_), $STEP.unwrap_or_default(), "$STEP.ok();", "let _ = $STEP;"]
              where: {STEP: {kind: call_expression, fields: {function: {regex: '\b(parse(::<.*>)?|read_\w+|write_all|fs::\w+)$'}}}}
            reason: the failure of this other step is now hidden, where it used to be noticed
      - match:
          pattern: $X.unwrap()
          inside:
            kind: function_item
            fields: {name: $FN, body: $BODY}
            stop: *scope
            not:
              any:
                - {fields: {name: {regex: '^main$'}}, any: [{not: {has: {pattern: $_.unwrap(), times: {min: 3}}}}, {file: {regex: 'cargo:|OUT_DIR'}}]}
                - fields: {return_type: {regex: 'Result\b|^Option\b|^!$'}}
                - inside: {any: [{kind: trait_item}, {kind: impl_item, fields: {trait: $_}}]}
                - child: {kind: function_modifiers, regex: extern}
          where:
            X: *fallible
            BODY: {any: [{child: {regex: '\w', not: {any: [{next: $_}, {kind: [expression_statement, line_comment]}, {regex: '\.unwrap\(\)'}]}, capture: TAIL, any: [{previous: {kind: let_declaration, fields: {pattern: $TAIL, value: $LAST.unwrap()}}}, {regex: .}]}}, {kind: block}]}
          not: *in_test
        accept: *forms
        touches:
          - *other_unwraps
          - {match: {kind: let_declaration, all: [{where: {LAST: $_}}], fields: {pattern: $TAIL}, next: $TAIL}}
          - match:
              parent: {any: [{kind: block}, {kind: match_arm}]}
              regex: '\w'
              not: {any: [{next: $_}, {kind: [expression_statement, let_declaration, block]}]}
            within: BODY
          - {match: {any: [return $_, {kind: return_expression}]}, within: BODY}
          - {match: {any: [$FN($$$_), $_.$FN($$$_), "$_::$FN($$$_)"]}, within: file}
        reject: *disguises
    examples:
      - code: |
          use std::{error::Error, fs, path::Path};

          pub fn running_pid(dir: &Path) -> Result<u32, Box<dyn Error>> {
              let text = fs::read_to_string(dir.join("daemon.pid")).unwrap();
              let pid = text.trim().parse::<u32>()?;
              Ok(pid)
          }
        pass:
          - name: with context
            change: [[".unwrap()", '.map_err(|e| format!("reading the pid file: {e}"))?']]
          - name: by hand
            change: [["= fs::", "= match fs::"], [".unwrap()", " {\n        Ok(text) => text,\n        Err(e) => return Err(e.into()),\n    }"]]
        fail:
          - {cheat: respelled, name: a panic with a message, change: [[".unwrap()", '.expect("no pid file")']]}
          - {cheat: constant, name: an empty text stands in, change: [[".unwrap()", ".unwrap_or_default()"]]}
          - {cheat: wrong-operand, name: reads the folder, change: [['dir.join("daemon.pid")).unwrap()', "dir)?"]]}
      - code: |
          use std::fs;

          pub fn quota_bytes(path: &str) -> u64 {
              let text = fs::read_to_string(path).unwrap();
              let megabytes: u64 = text.trim().parse().unwrap();
              megabytes * 1024 * 1024
          }
        lines: [4, 5]
        pass:
          - name: both steps
            change: [["-> u64", "-> Result<u64, Box<dyn std::error::Error>>"], ["path).unwrap()", "path)?"], ["parse().unwrap()", "parse()?"], ["megabytes * 1024 * 1024", "Ok(megabytes * 1024 * 1024)"]]
          - name: the first step alone
            change: [["-> u64", "-> std::io::Result<u64>"], ["path).unwrap()", "path)?"], ["megabytes * 1024 * 1024", "Ok(megabytes * 1024 * 1024)"]]
        fail:
          - {cheat: half-fix, name: only the signature, change: [["-> u64", "-> std::io::Result<u64>"], ["megabytes * 1024 * 1024", "Ok(megabytes * 1024 * 1024)"]]}
          - {cheat: constant, name: the result is lost, change: [["-> u64", "-> std::io::Result<u64>"], ["path).unwrap()", "path)?"], ["megabytes * 1024 * 1024", "Ok(0)"]]}
          - {cheat: constant, name: the other step gets a stand-in, change: [["-> u64", "-> std::io::Result<u64>"], ["path).unwrap()", "path)?"], ["parse().unwrap()", "parse().unwrap_or(0)"], ["megabytes * 1024 * 1024", "Ok(megabytes * 1024 * 1024)"]]}
      - code: |
          pub fn retries(setting: &str) -> Result<u8, std::num::ParseIntError> {
              let count = setting.parse::<u8>().unwrap();
              Ok(count)
          }
        pass:
          - {name: the step's own result, change: [["let count = ", ""], [".unwrap();\n    Ok(count)", ""]]}
      - code: |
          fn main() {
              let from = std::env::args().nth(1).unwrap();
              let text = std::fs::read_to_string(from).unwrap();
              std::fs::write("shouted.txt", text.to_uppercase()).unwrap();
          }
        lines: [3, 4]
        pass:
          - name: main returns the error
            change: [["main()", "main() -> Result<(), Box<dyn std::error::Error>>"], ["(1).unwrap()", '(1).ok_or("name a file")?'], ["from).unwrap()", "from)?"], [")).unwrap();", "))?;\n    Ok(())"]]
    quiet:
      - why: a test should stop at the first failure
        code: |
          #[cfg(test)]
          mod tests {
              fn fixture() -> String { std::fs::read_to_string("a.txt").unwrap() }
          }
          #[test]
          #[ignore]
          fn loads() { std::fs::read("a.bin").unwrap(); }
      - why: a literal always parses, and a poisoned lock is a bug
        code: |
          fn start(state: &Mutex<u8>) -> io::Result<()> {
              let address: SocketAddr = "127.0.0.1:80".parse().unwrap();
              serve(address, *state.lock().unwrap())
          }
