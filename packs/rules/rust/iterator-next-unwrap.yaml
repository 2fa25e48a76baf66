tag: rust:iterator-next-unwrap
title: Expect the input to run short
task: Handle input that lacks this piece; today a blank line, a missing separator or a forgotten argument panics.
constraint: The same piece is taken, and its absence is returned, skipped or given a default.
minutes: 7
rank: 7
severity: bug
why: >
  An iterator over outside input yields as many pieces as the input happens to have. next and nth return an Option to make you
  decide what too few means, and unwrap answers with a panic that names neither the input nor what was missing.
docs: https://doc.rust-lang.org/std/iter/trait.Iterator.html#tymethod.next
skills: [error-handling, failure-modes]
spoilers: [ok_or, unwrap_or]
narrower: >
  The first and last piece of a split always exist, and stay quiet. So does a function that checks its text first, and an
  iterator over anything but text, arguments or a list parameter.
hints:
  - What is the shortest input that can reach this line?
  - Having no further piece is an ordinary outcome. Decide whether it is an error, a reason to skip, or a default.
  - ok_or turns None into an error for ?, let-else leaves early, and unwrap_or supplies a default.
  - let piece = pieces.next().____("what is missing")____;
languages:
  rust:
    files: source
    signals:
      - match:
          pattern: $X.unwrap()
          inside: {kind: function_item, fields: {name: $FN, body: {any: [{child: {regex: '\w', not: {any: [{next: $_}, {kind: [expression_statement, line_comment]}, {regex: '\.unwrap\(\)'}]}, capture: TAIL}}, {kind: block}]}}}
          where:
            X:
              any:
                - pattern: $PIECES.nth($N)
                  where: {N: {regex: '^[1-9]$'}, PIECES: {regex: '(?s)^[a-z_].*(\.(r?splitn?|split_whitespace|lines)\([^()]*\)|\bargs\(\))$'}}
                - pattern: $PIECES.next()
                  where:
                    PIECES:
                      any:
                        - regex: '(?s)^[a-z_].*(\.(split_whitespace|lines)\(\)|\bargs\(\)\.skip\(1\))$'
                        - {any: [$GIVEN.chars(), $GIVEN.iter(), $GIVEN.into_iter()], where: {GIVEN: {kind: identifier, declared: {kind: parameter, regex: 'str|String|Vec<|&\[[^;]*$'}}}}
                        - {kind: identifier, declared: {kind: let_declaration, fields: {value: {regex: '(?s)^[a-z_].*(\.(split_whitespace|lines)\(\)|\bargs\(\)\.skip\(1\))$'}}}}
                        - {kind: identifier, declared: {kind: let_declaration, fields: {value: {regex: '(?s)^[a-z_].*(\.r?splitn?\([^()]*\)|\bargs\(\))$'}}}, earlier: $PIECES.next()}
          not:
            any:
              - {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
              - inside: {kind: function_item, regex: '(?s)\b(if|while|assert\w*!|filter)[^{;]*\.(is_empty|len|contains|starts_with|count|peek|is_match)\('}
        rewrite_if: {inside: {kind: function_item, fields: {return_type: {regex: '^Option<'}}, stop: {kind: [function_item, closure_expression, async_block]}}}
        rewrite: [{replace: "$X?"}]
        accept:
          - match:
              any:
                - $X?
                - {any: ["$GIVEN.first()?", "$GIVEN.first().ok_or($_)?", $GIVEN.first().copied(), $GIVEN.first().cloned()], where: {GIVEN: $_}, not: {where: {X: {not: {regex: 'iter\(\)'}}}}}
                - {pattern: "$X.$HOW($_)?", where: {HOW: {regex: '^(ok_or|ok_or_else|context|with_context)$'}}}
                - {any: [$X.unwrap_or($_), $X.unwrap_or_default(), $X.unwrap_or_else($_)], not: {regex: 'panic!|unreachable!'}}
          - match:
              any: [{kind: let_declaration, fields: {value: $X, alternative: $_}}, {kind: match_expression, fields: {value: $X}}]
              not: {regex: 'panic!|unreachable!'}
            in_place: {any: [{kind: identifier}, {kind: match_expression}]}
            touches: [{match: {kind: let_declaration, fields: {value: $X.unwrap()}}, whole: true}]
        touches:
          - {match: {pattern: $GIVEN.iter().next(), where: {GIVEN: $_}}, within: site}
          # A function that couldn't fail before has to wrap what it returns.
          - match:
              regex: '\w'
              parent: {kind: block, parent: {kind: function_item, fields: {return_type: {not: {regex: '^(Option|(\w+::)*Result)\b'}}}}}
              not: {any: [{next: $_}, {kind: expression_statement}]}
          - match: $_.unwrap()
        reject:
          - match: {kind: function_item, fields: {name: $FN, body: {not: {child: {any: [$TAIL, Ok($TAIL), Some($TAIL)]}}}}, where: {TAIL: $_}}
            reason: when all goes well, $FN no longer returns what it did
          - match: {any: [$X.expect($_), $X.ok_or($_).unwrap(), {kind: macro_invocation, regex: '^(panic|unreachable)!'}]}
            reason: short input still panics
    examples:
      - code: |
          pub fn request_path(line: &str) -> Option<&str> {
              let target = line.split(' ').nth(1).unwrap();
              target.strip_prefix('/')
          }
        pass:
          - {name: leaving early, change: [["let target", "let Some(target)"], [".unwrap()", " else { return None }"]]}
          - {name: with a default, change: [[".unwrap()", '.unwrap_or("/")']]}
        fail:
          - {cheat: respelled, name: with a message, change: [[".unwrap()", '.expect("no target")']]}
          - {cheat: wrong-operand, name: the first piece, change: [["nth(1).unwrap()", "next()?"]]}
          - {cheat: half-fix, name: the else panics, change: [["let target", "let Some(target)"], [".unwrap()", ' else { panic!("short line") }']]}
      - code: |
          pub fn command_name(line: &str) -> String {
              let mut words = line.split_whitespace();
              let first = words.next().unwrap();
              let second = words.next().unwrap();
              [first, second].join("-")
          }
        lines: [3, 4]
        pass:
          - {name: the caller decides, change: [["-> String", "-> Option<String>"], ["first = words.next().unwrap()", "first = words.next()?"], [".unwrap()", "?"], ["[first", "Some([first"], ['"-")', '"-"))']]}
      - code: |
          pub fn opening_bid(bids: &[u32]) -> Option<u32> {
              let bid = bids.iter().next().unwrap();
              bid.checked_sub(1)
          }
        pass:
          - {name: the slice's own method, change: [["iter().next().unwrap()", "first()?"]]}
    quiet:
      - why: a split always has a first piece
        code: |
          fn stem(name: &str) -> &str { name.split('.').next().unwrap() }
      - why: the text was checked
        code: |
          fn initial(name: &str) -> char { if name.is_empty() { return '?'; } name.chars().next().unwrap() }
