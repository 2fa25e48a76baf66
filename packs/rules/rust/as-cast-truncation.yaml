tag: rust:as-cast-truncation
title: Notice a number that doesn't fit
task: Make a value of $X that is too big for $TO visible; today its high bits are cut off, and a wrong number carries on.
constraint: A value that fits converts as before, and one that doesn't is reported or clamped.
minutes: 7
rank: 7
severity: bug
why: >
  as never fails: 300 as u8 is 44, in debug builds too. A length that wraps in a header corrupts everything behind it, far
  from the line at fault. TryFrom makes the narrowing a decision that the reader can see.
docs: https://doc.rust-lang.org/std/convert/trait.TryFrom.html
skills: [failure-modes, invariant-reasoning]
spoilers: [try_from, try_into, TryFrom]
narrower: >
  Only a length, a wide parameter or a parsed number that is cast to 8 or 16 bits counts, or a 64-bit parameter cast to 32.
  A function that compares, masks, shifts or casts the value back, or has a comment on its range, stays quiet.
hints:
  - What comes out when $X is one more than $TO can hold?
  - Narrowing can fail, so use a conversion that is able to say so, and then choose what failure means here.
  - $TO::try_from returns a Result. Follow it with ?, map_err, or unwrap_or to clamp.
  - $TO::____($X)____
languages:
  rust:
    files: source
    signals:
      - match:
          pattern: $X as $TO
          any:
            - where: {TO: {regex: '^[ui](8|16)$'}, X: {pattern: $LIST.len(), where: {LIST: {type: '^&?(mut )?(str|String|Vec\b|\[[^;]*\]$)', declared: {kind: parameter}}}}}
            - where: {TO: {regex: '^[ui](8|16)$'}, X: {kind: identifier, type: '^[ui](32|64|128|size)$', declared: &outside {any: [{kind: parameter}, {kind: let_declaration, regex: '\.parse\b'}]}}}
            - where: {TO: {regex: '^[ui]32$'}, X: {kind: identifier, type: '^[ui](64|128)$', declared: *outside}}
          inside: {kind: function_item, fields: {name: $FN, body: {any: [{child: {regex: '\w', not: {any: [{next: $_}, {kind: [expression_statement, line_comment]}, {regex: '\bas\b'}]}, capture: TAIL}}, {kind: block}]}}}
          not:
            any:
              - {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
              - parent: {kind: type_cast_expression}
              - function: {regex: '(?i)//.*\b(safe|fits|truncat|wrap)'}
              - inside: {kind: binary_expression, regex: ' (&|<<|>>|\|) '}
              - function:
                  has:
                    any:
                      - {kind: binary_expression, child: $X, fields: {operator: {regex: '^([<>]=?|>>|&|%)$'}}}
                      - {kind: [match_expression, compound_assignment_expr], child: $X}
                      - {kind: macro_invocation, regex: '^(debug_)?assert|^ensure'}
                      - {pattern: $_.contains(&$X)}
        rewrite_if:
          inside: {kind: function_item, fields: {return_type: {regex: 'Box<dyn (std::)?(error::)?Error( \+ Send \+ Sync)?>>$|^anyhow::Result<[^,]*>$'}}, stop: {kind: [function_item, closure_expression, async_block]}}
        rewrite: [{replace: "$TO::try_from($X)?"}]
        accept:
          - match:
              any: ["$TRY?", "$TRY.map_err($_)?", "$TRY.context($_)?", "$TRY.ok()?", $TRY.ok(), "$TRY.unwrap_or($TO::MAX)"]
              where: {TRY: &checked {any: ["$TO::try_from($X)", $X.try_into()]}}
          - match: {any: [{kind: let_declaration, fields: {value: *checked, alternative: $_}}, {kind: match_expression, fields: {value: *checked}}]}
            in_place: {kind: [identifier, match_expression]}
            touches: [{match: {kind: let_declaration, fields: {value: $X as $TO}}, whole: true}]
          - match: {any: [$TRY.expect($_), $TRY.unwrap()], where: {TRY: *checked}}
            deduct: 1
            reason: a panic is better than a wrong number, but the caller can't handle it
          - match: {any: ["$X.min($TO::MAX as $_) as $TO", "$X.min($TO::MAX.into()) as $TO"]}
            deduct: 1
            reason: the bound and the cast have to be kept in step by hand
        touches:
          - match:
              regex: '\w'
              parent: {kind: block, parent: {kind: function_item, fields: {return_type: {not: {regex: '^(Option|(\w+::)*Result)\b'}}}}}
              not: {any: [{next: $_}, {kind: expression_statement}]}
          - {match: {kind: let_declaration, fields: {value: $X as $TO}}}
        reject:
          - match: {kind: function_item, fields: {name: $FN, body: {not: {child: {any: [$TAIL, Ok($TAIL), Some($TAIL)]}}}}, where: {TAIL: $_}}
            reason: when all goes well, $FN no longer returns what it did
          - match: {any: [($X & $_) as $TO, ($X % $_) as $TO, $X as $_ as $TO, $X as _]}
            reason: the high bits are still cut off
          - match: {any: [$TRY.unwrap_or(0), $TRY.unwrap_or_default()], where: {TRY: *checked}}
            reason: zero is as wrong a number as the wrapped one
    examples:
      - code: |
          use std::{error::Error, io::Write};

          pub fn send_frame(out: &mut impl Write, payload: &[u8]) -> Result<(), Box<dyn Error>> {
              let size = payload.len() as u16;
              out.write_all(&size.to_be_bytes())?;
              out.write_all(payload)?;
              Ok(())
          }
        pass:
          - {name: the binding names the type, change: [["size = payload.len() as u16", "size: u16 = payload.len().try_into()?"]]}
          - {name: with a message, change: [["payload.len() as u16", 'u16::try_from(payload.len()).map_err(|_| "frame over 64 KiB")?']]}
          - {name: leaving early, change: [["size = payload.len() as u16", 'Ok(size) = u16::try_from(payload.len()) else { return Err("frame over 64 KiB".into()) }']]}
        fail:
          - {cheat: respelled, name: masked, change: [["payload.len() as", "(payload.len() & 0xffff) as"]]}
          - {cheat: constant, name: zero if too long, change: [["payload.len() as u16", "u16::try_from(payload.len()).unwrap_or(0)"]]}
          - {cheat: wrong-operand, name: a wider header, change: [["payload.len() as u16", "u32::try_from(payload.len())?"]]}
    quiet:
      - why: the bytes are taken apart on purpose
        code: |
          pub fn halves(n: u32) -> (u16, u16) { ((n >> 16) as u16, n as u16) }
      - why: the range was checked
        code: |
          pub fn short(b: &[u8]) -> u8 { if b.len() > 255 { return 255; } b.len() as u8 }
