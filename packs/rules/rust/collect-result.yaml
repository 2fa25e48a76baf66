tag: rust:collect-result
title: Gather results, stopping at the first failure
task: Turn these fallible steps into one outcome, the whole list or the first error; today that takes a mutable list and a loop.
constraint: $V holds the same elements, the first error still stops the work and is returned, and no loop pushes.
minutes: 8
rank: 7
severity: style
why: >
  Result implements FromIterator, so an iterator of results can be gathered into a result of a list. It stops at the first
  Err just as the loop does, and shows that error handling doesn't force you out of an iterator chain.
docs: https://doc.rust-lang.org/std/result/index.html#collecting-into-result
skills: [error-handling, iteration]
spoilers: [collect, FromIterator]
narrower: A loop with any other statement, a second way to fail, or an await stays quiet, as does one that only counts.
hints:
  - If you mapped every item through the fallible step, what type would the items have, and what type do you want?
  - A sequence of results can be turned inside out, into one result that holds a sequence.
  - collect does it when you ask for a Result of a Vec.
  - let $V = items.iter().map(|x| step(x)).collect::<____<____, _>>()____;
languages:
  rust:
    files: source
    signals:
      - match:
          any:
            - for $X in $ITEMS { $V.push($E?); }
            - for $X in $ITEMS { $V.push($E?) }
            - for $X in $ITEMS { let $ONE = $E?; $V.push($ONE); }
          previous:
            kind: let_declaration
            capture: DECLARATION
            fields: {pattern: $V, value: {regex: '^(Vec::(new\(\)|with_capacity\(.*\))|vec!\[\])$'}}
          function: {fields: {return_type: {regex: 'Result\b'}}}
          not:
            any:
              - {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
              - where: {X: {regex: '^_'}}
              - has: {kind: try_expression, times: {min: 2}}
              - has: {kind: [await_expression, return_expression, break_expression, continue_expression]}
              - has: {refers_to: V, times: {min: 2}}
              - later: {pattern: $V.$GROW($$$_), where: {GROW: {regex: '^(push|extend\w*|append|insert)$'}}}
        let:
          SOURCE: {from: ITEMS, replace: '^&', with: ""}
        rewrite_if:
          next: Ok($V)
          where:
            E: {not: {regex: 'parse\(\)|into\(\)'}}
            ITEMS: {any: [{regex: '\.(iter|lines|split_whitespace)\(\)$|\.split\([^()]*\)$|^&[\w.]+$'}, {kind: identifier, type: '^&(\[|Vec<)'}]}
          not: {any: [{imports: '\bResult\b|\*'}, {file: {has: {kind: type_item, fields: {name: Result}}}}]}
        rewrite:
          - {at: DECLARATION, replace: ""}
          - {at: ITEMS, if: {where: {ITEMS: {kind: [identifier, reference_expression]}}}, replace: $SOURCE.iter()}
          - replace: |
              let $V = $ITEMS
                  .map(|$X| $E)
                  .collect::<Result<Vec<_>, _>>()?;
        accept:
          - match:
              any: [$CHAIN.collect(), "$CHAIN.collect::<$_>()"]
              where:
                CHAIN:
                  pattern: $FROM.map($STEP)
                  where:
                    FROM: {any: [$ITEMS, $ITEMS.iter(), $ITEMS.into_iter(), {where: {ITEMS: "&$OWNER"}, all: [$OWNER.iter()]}]}
                    STEP:
                      any:
                        - {kind: closure_expression, fields: {body: {any: [$E, "{ $E }", "Ok($E?)", $E.map_err($_)]}}}
                        - {where: {E: $F($X)}, all: [$F]}
                        - {where: {E: {regex: '\.parse\b'}}, regex: '^(str::parse|\w+::from_str)\b'}
              not: {parent: {kind: field_expression, regex: '\.(unwrap\w*|expect|ok)$'}}
        touches:
          - {match: {kind: for_expression}, within: site, whole: true}
          - {match: {kind: let_declaration}, within: DECLARATION, whole: true}
          - {match: Ok($V), whole: true}
        reject:
          - match: {kind: closure_expression, has: $V.push($_)}
            reason: pushing from a closure is the same loop in another spelling
          - match: {kind: field_identifier, regex: '^(filter_map|flatten|flat_map|map_while|ok|unwrap_or\w*)$'}
            reason: an item that fails is now skipped or replaced, where it used to be reported
          - match: {any: [$_.unwrap(), $_.expect($_)]}
            reason: an item that fails now panics
    examples:
      - code: |
          use std::num::ParseIntError;

          pub fn ports(list: &str) -> Result<Vec<u16>, ParseIntError> {
              let mut ports = Vec::new();
              for field in list.split(',') {
                  ports.push(field.trim().parse::<u16>()?);
              }
              Ok(ports)
          }
        pass:
          - name: the return type picks the collection
            change: [[&loop "let mut ports = Vec::new();\n    for field in list.split(',') {\n        ports.push(field.trim().parse::<u16>()?);\n    }\n    Ok(ports)", "list.split(',').map(|field| field.trim().parse::<u16>()).collect()"]]
          - name: with a shorter name
            change: [[*loop, "list.split(',').map(|f| f.trim().parse::<u16>()).collect()"]]
        fail:
          - {cheat: half-fix, name: bad fields vanish, change: [[*loop, "Ok(list.split(',').filter_map(|field| field.trim().parse::<u16>().ok()).collect())"]]}
          - {cheat: respelled, name: try_for_each, change: [["for field in list.split(',') {", "list.split(',').try_for_each(|field| {"], ["?);\n    }", "?);\n        Ok::<(), ParseIntError>(())\n    })?;"]]}
          - {cheat: wrong-operand, name: another separator, change: [[*loop, "list.split(' ').map(|field| field.trim().parse::<u16>()).collect()"]]}
    quiet:
      - why: a closure can't await
        code: |
          async fn all(ids: &[u8]) -> Result<Vec<Row>> {
              let mut rows = Vec::new();
              for id in ids { rows.push(fetch(id).await?); }
              Ok(rows)
          }
      - why: the loop only counts reads from a stream
        code: |
          fn words(r: &mut Reader, n: usize) -> Result<Vec<u32>> {
              let mut words = Vec::new();
              for _ in 0..n { words.push(r.word()?); }
              Ok(words)
          }
