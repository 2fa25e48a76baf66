tag: rust:early-return-let-else
title: Bind it or leave
task: Get $V and deal with its absence in one statement; today a two-way branch exists only to pass the value through.
constraint: The same value is bound, the same things happen when it is missing, and the main path isn't a branch.
minutes: 5
rank: 5
severity: style
why: >
  let … else states a precondition: the pattern holds from here on, and otherwise we leave. The compiler checks that the else
  block really diverges, and the name is written once where the match needs it three times.
docs: https://doc.rust-lang.org/rust-by-example/flow_control/let_else.html
skills: [conditional-logic]
spoilers: [else]
narrower: If the other arm uses the error, or only returns None, let-else is the wrong tool, and the code stays quiet.
hints:
  - Which of the two branches does any work, and what is the other one for?
  - A binding may use a pattern that can fail, provided that you say how to leave when it does.
  - That is let-else. Its block has to end in return, break, continue or a panic.
  - |
    let ____($V) = ____ else {
        ____;
    };
languages:
  rust:
    files: source
    min_version: "1.65"
    signals:
      - match:
          kind: let_declaration
          fields:
            pattern: {kind: identifier, capture: V}
            value:
              capture: BRANCH
              any:
                - kind: match_expression
                  fields:
                    value: $X
                    body:
                      items: {min: 2, max: 2}
                      all:
                        - child: {kind: match_arm, fields: {pattern: &carrier {regex: '^(?P<CASE>(\w+::)*[A-Z]\w*)\((?P<INNER>[a-z_]\w*)\)$'}, value: {regex: '^(?P<INNER>\w+)$'}}}
                        - child:
                            kind: match_arm
                            fields:
                              pattern: {regex: '^(None|_|Err\((_\w*|\.\.)\))$'}
                              value: &leaves
                                capture: EXIT
                                any:
                                  - &exit {any: [{kind: [return_expression, break_expression, continue_expression]}, {kind: macro_invocation, regex: '^(panic|unreachable|(anyhow::)?bail)!'}]}
                                  - {kind: block, child: {any: [*exit, {kind: expression_statement, child: *exit}]}}
                                not: {regex: '^(\{\s*)?return None;?(\s*\})?$|\b_[a-z]'}
                - kind: if_expression
                  fields:
                    condition: {kind: let_condition, fields: {pattern: *carrier, value: $X}}
                    consequence: {regex: '^\{\s*(?P<INNER>\w+)\s*\}$'}
                    alternative: {child: *leaves}
          not: {any: [{fields: {type: $_}}, {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}]}
        rewrite_if: {where: {X: {not: {regex: '\}$|\.(lock|borrow|borrow_mut)\(\)'}}}}
        rewrite:
          - {at: V, if: {child: {kind: mutable_specifier}}, replace: mut $V}
          - {if: {where: {EXIT: {kind: block}}}, replace: let $CASE($V) = $X else $EXIT;}
          - if: {where: {EXIT: {not: {kind: block}}}}
            replace: |
              let $CASE($V) = $X else {
                  $EXIT;
              };
        accept:
          - match:
              kind: let_declaration
              fields:
                pattern: {regex: '^(?P<CASE>[\w:]+)\(', has: $V}
                value: $X
                alternative:
                  any:
                    - $EXIT
                    - {items: {max: 1}, child: {any: [$EXIT, {child: $EXIT}]}}
                    - {where: {EXIT: {kind: block, items: {max: 1}, child: $ONLY}}, items: {max: 1}, child: {regex: '\w', capture: ONLY}}
          - match:
              any: ["let $V = $X.ok_or($ERROR)?;", "let $V = $X.ok_or_else(|| $ERROR)?;", "let $V = $X.map_err(|_| $ERROR)?;"]
              not: {where: {EXIT: {not: {any: [return Err($ERROR), {items: {max: 1}, has: return Err($ERROR)}]}}}}
        touches: [{match: {kind: let_declaration}, within: site, whole: true}]
        reject:
          - match: {any: [$X.unwrap(), $X.expect($_), $X.unwrap_or($_), $X.unwrap_or_default()]}
            reason: the missing case no longer leaves in the way that it did
          - match: {any: [$X.is_none(), $X.is_err()]}
            reason: this tests the value and then has to take it apart again
    examples:
      - code: |
          pub fn settings(text: &str) -> Vec<(&str, &str)> {
              let mut found = Vec::new();
              for line in text.lines() {
                  let pair = match line.split_once('=') {
                      Some(pair) => pair,
                      None => continue,
                  };
                  found.push(pair);
              }
              found
          }
        pass:
          - name: on one line
            change: [[&old "let pair = match line.split_once('=') {\n            Some(pair) => pair,\n            None => continue,\n        };", "let Some(pair) = line.split_once('=') else { continue };"]]
          - name: through a named value
            change: [[*old, "let halves = line.split_once('=');\n        let Some(pair) = halves else { continue };"]]
        fail:
          - {cheat: respelled, name: as an if, change: [[*old, "let pair = if let Some(p) = line.split_once('=') { p } else { continue };"]]}
          - {cheat: wrong-operand, name: stops at the first odd line, change: [[*old, "let Some(pair) = line.split_once('=') else { break };"]]}
          - {cheat: half-fix, name: panics, change: [[*old, "let pair = line.split_once('=').unwrap();"]]}
      - code: |
          pub fn checksum(frame: &[u8]) -> Result<u8, &'static str> {
              let last = if let Some(byte) = frame.last() { byte } else { return Err("empty frame") };
              Ok(last.reverse_bits())
          }
        pass:
          - {name: as an error, change: [['if let Some(byte) = frame.last() { byte } else { return Err("empty frame") }', 'frame.last().ok_or("empty frame")?']]}
    quiet:
      - why: the other arm needs the error
        code: |
          fn run() { let c = match load() { Ok(c) => c, Err(e) => { warn(e); return; } }; go(c); }
      - why: the other arm gives a value
        code: |
          fn width(w: Option<u8>) -> u8 { let w = match w { Some(w) => w, None => probe() }; w }
