tag: rust:question-mark-operator
title: Let the happy path read straight down
task: Pass this failure on without spelling out both outcomes; today the plumbing hides what the function is really doing.
constraint: The same failure still leaves the function at the same point, with no branch written for it.
minutes: 5
rank: 6
severity: style
why: >
  An arm that only hands the error back is ceremony, and a reader has to check it for surprises each time. The ? operator
  does that and converts the error with From, so the branches that remain are those that make a decision.
docs: https://doc.rust-lang.org/book/ch09-02-recoverable-errors-with-result.html
skills: [error-handling]
spoilers: [operator, question mark]
narrower: A branch that logs, wraps or replaces the error makes a decision, and stays quiet. So does a bare is_none test, which reads well as a guard.
hints:
  - Does the failing branch do anything that the caller could notice, other than stop?
  - Taking the value or else returning the failure is so common that the language has a postfix form for it.
  - The ? operator works on a Result and on an Option, in a function that returns the same kind.
  - let value = step()____;
languages:
  rust:
    files: source
    signals:
      - match:
          kind: match_expression
          fields: {value: $X, body: {items: {min: 2, max: 2}}}
          any:
            - all:
                - fields: {body: {child: {kind: match_arm, regex: '^Ok\((?P<V>\w+)\)\s*=>', fields: {value: {regex: '^(?P<V>\w+)$'}}}}}
                - fields: {body: {child: {kind: match_arm, regex: '^Err\((?P<E>\w+)\)\s*=>', fields: {value: &hands_back {regex: '^(\{\s*)?return Err\((From::from\()?(?P<E>\w+)(\.into\(\))?\)\)?;?(\s*\})?$'}}}}}
                - &in_result {inside: {kind: function_item, fields: {return_type: {regex: '^(\w+::)*\w*Result\b'}}, stop: &scope {kind: [function_item, closure_expression, async_block]}}}
            - all:
                - fields: {body: {child: {kind: match_arm, regex: '^Some\((?P<V>\w+)\)\s*=>', fields: {value: {regex: '^(?P<V>\w+)$'}}}}}
                - fields: {body: {child: {kind: match_arm, regex: '^(None|_)\s*=>\s*(\{\s*)?return None;?(\s*\})?,?$'}}}
                - inside: {kind: function_item, fields: {return_type: {regex: '^Option<'}}, stop: *scope}
          where: {X: {not: {any: [{kind: [reference_expression, field_expression, self]}, {type: '^&'}]}}}
          not: &in_test {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
        rewrite_if: {where: {X: {kind: [call_expression, await_expression]}}, not: {any: [{regex: '\.into\(\)\)'}, {parent: {kind: expression_statement, not: {regex: ';$'}}}]}}
        rewrite: [{replace: "$X?"}]
        accept: [{match: {any: ["$X?", "$X.map_err($_)?"]}}]
        touches: [{match: {kind: match_block}, within: site, whole: true}]
        reject: &disguises
          - match: {any: [$X.unwrap(), $X.expect($_)]}
            reason: the failure used to be returned, and now it panics
          - match: {any: [$X.unwrap_or($_), $X.unwrap_or_default(), $X.ok(), let _ = $X;]}
            reason: the failure no longer reaches the caller
          - match: {any: [{kind: [let_condition, let_declaration], fields: {pattern: {kind: tuple_struct_pattern}, value: $X}}, $X.is_err(), {kind: match_expression, fields: {value: $X}}]}
            reason: the branch is still written out by hand
      - match:
          pattern: if let Err($E) = $X { $$$_ }
          fields: {consequence: *hands_back}
          all: [*in_result]
          parent: {kind: expression_statement}
          where: {X: {kind: [call_expression, await_expression]}}
          not: *in_test
        rewrite_if: {not: {regex: '\.into\(\)\)'}}
        rewrite: [{replace: "$X?;"}]
        accept: [{match: {any: ["$X?", "$X.map_err($_)?"]}}]
        touches: [{match: {kind: if_expression}, within: site, whole: true}]
        reject: *disguises
      - match:
          kind: match_expression
          fields: {value: {kind: [call_expression, await_expression], capture: X}, body: {items: {min: 2, max: 2}}}
          all:
            - fields: {body: {child: {kind: match_arm, regex: '^Ok\((\(\)|_)\)\s*=>\s*(\{\s*\}|\(\)),?$'}}}
            - fields: {body: {child: {kind: match_arm, regex: '^Err\((?P<E>\w+)\)\s*=>', fields: {value: *hands_back}}}}
            - *in_result
          parent: {kind: expression_statement}
          not: *in_test
        rewrite_if: {not: {regex: '\.into\(\)\)'}}
        rewrite:
          - {if: &ended {parent: {regex: ';$'}}, replace: "$X?"}
          - {if: {not: *ended}, replace: "$X?;"}
        accept: [{match: {any: ["$X?", "$X.map_err($_)?"]}}]
        touches: [{match: {kind: match_expression}, within: site, whole: true}]
        reject: *disguises
    examples:
      - code: |
          use std::{fs::File, io};

          pub fn size_of(path: &str) -> io::Result<u64> {
              let file = match File::open(path) {
                  Ok(file) => file,
                  Err(e) => return Err(e),
              };
              Ok(file.metadata()?.len())
          }
        pass:
          - name: through a named result
            change: [["let file = match File::open(path) {\n        Ok(file) => file,\n        Err(e) => return Err(e),\n    };", "let opened = File::open(path);\n    let file = opened?;"]]
        fail:
          - {cheat: respelled, name: with a block, change: [["return Err(e),", "{ return Err(e.into()); }"]]}
          - {cheat: half-fix, name: short but panics, change: [["match File::open(path) {\n        Ok(file) => file,\n        Err(e) => return Err(e),\n    }", "File::open(path).unwrap()"]]}
          - {cheat: wrong-operand, name: truncates the file, change: [["match File::open(path) {\n        Ok(file) => file,\n        Err(e) => return Err(e),\n    }", "File::create(path)?"]]}
      - code: |
          use std::{fs, io};

          pub fn publish(draft: &str, live: &str) -> io::Result<()> {
              if let Err(e) = fs::copy(draft, live) {
                  return Err(e);
              }
              fs::remove_file(draft)
          }
      - code: |
          use std::{fs, io};

          pub fn reset(dir: &str) -> io::Result<()> {
              match fs::remove_dir_all(dir) {
                  Ok(()) => {}
                  Err(e) => return Err(e),
              }
              fs::create_dir(dir)
          }
    quiet:
      - why: the arm adds what was being done
        code: |
          fn open(path: &str) -> Result<File, Error> {
              let file = match File::open(path) { Ok(f) => f, Err(e) => return Err(Error::Open(path.into(), e)) };
              Ok(file)
          }
      - why: one kind of error is handled here
        code: |
          fn load() -> io::Result<Vec<u8>> {
              Ok(match read() { Ok(b) => b, Err(e) if missing(&e) => Vec::new(), Err(e) => return Err(e) })
          }
