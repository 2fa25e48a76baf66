tag: rust:iterator-chains
title: Say what the list is, not how to fill it
task: Define $V in one expression; today it starts empty and mutable, and the reader has to run the loop in their head.
constraint: $V holds the same elements in the same order, and no loop pushes to it.
minutes: 7
rank: 6
severity: style
why: >
  A chain names each step, keep these and turn them into those, and leaves no half-filled mutable list in scope. collect
  can also size the Vec once from the iterator's length, where push may reallocate several times.
docs: https://doc.rust-lang.org/std/iter/trait.Iterator.html#method.collect
skills: [iteration, composition]
spoilers: [collect, filter, "map("]
narrower: A loop that does anything besides one push under at most one condition, or that can leave early, stays quiet.
hints:
  - In one sentence, which elements end up in $V, and in what form?
  - Choosing and transforming are lazy steps on an iterator, and a last step gathers what comes out.
  - filter keeps, map transforms, and collect builds the Vec. filter's closure gets a reference to each item.
  - "let $V: Vec<_> = items.iter().____(|x| …).____(|x| …).____();"
languages:
  rust:
    files: source
    signals:
      - match:
          any:
            - for $X in $ITEMS { $V.push($E); }
            - for $X in $ITEMS { $V.push($E) }
            - for $X in $ITEMS { if $COND { $V.push($E); } }
            - for $X in $ITEMS { if $COND { $V.push($E) } }
          previous:
            kind: let_declaration
            capture: DECLARATION
            fields: {pattern: $V, value: {regex: '^(Vec::(new\(\)|with_capacity\(.*\))|vec!\[\])$'}}
          not:
            any:
              - {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
              - has: {kind: [try_expression, await_expression, return_expression, break_expression, continue_expression, let_condition, assignment_expression, compound_assignment_expr]}
              # Another macro may hide a return.
              - has: {kind: macro_invocation, not: {regex: '^(format|vec|json|matches)![^?]*$'}}
              - has: {refers_to: V, times: {min: 2}}
              - where: {E: {regex: '\n(.*\n){3}|\.(next|pop|take|recv|read\w*)\('}}
              - later: {pattern: $V.$GROW($$$_), where: {GROW: {regex: '^(push|extend\w*|append|insert)$'}}}
        let:
          SOURCE: {from: ITEMS, replace: '^&', with: ""}
        rewrite_if:
          where: {E: {not: {regex: '^\w+$|\.into\(\)$|Box::new|^&|parse\(\)'}}, X: {not: {regex: '^mut '}}, DECLARATION: {not: {fields: {type: $_}}}}
          any:
            - where: {ITEMS: {kind: range_expression}}
            - where: {ITEMS: {regex: '\.(iter|chars|lines|bytes|keys|values|split_whitespace)\(\)$'}}
            - where: {ITEMS: {regex: '^&[\w.]+$'}}
            - where: {ITEMS: {kind: identifier, type: '^&(\[|Vec<)'}}
          not: {any: [{where: {COND: $_, X: {not: {kind: identifier}}}}, {where: {COND: $_, ITEMS: {regex: '\.\.'}}}]}
        rewrite:
          - {at: DECLARATION, replace: ""}
          - {at: ITEMS, if: {where: {ITEMS: {kind: range_expression}}}, replace: ($ITEMS)}
          - {at: ITEMS, if: {where: {ITEMS: {kind: [identifier, reference_expression]}}}, replace: $SOURCE.iter()}
          - {at: V, if: &changed {later: {refers_to: V, any: [{parent: {kind: reference_expression, regex: '^&mut'}}, {parent: {kind: field_expression, not: {regex: '\.(len|iter|into_iter|join|is_empty|clone|contains|get)$'}}}, {parent: {kind: index_expression}}]}}, replace: mut $V}
          - if: {where: {COND: $_}}
            replace: |
              let $V: Vec<_> = $ITEMS
                  .filter(|&$X| $COND)
                  .map(|$X| $E)
                  .collect();
          - if: {not: {where: {COND: $_}}}
            replace: "let $V: Vec<_> = $ITEMS.map(|$X| $E).collect();"
        accept:
          - match:
              any: [$CHAIN.collect(), "$CHAIN.collect::<$_>()", "Vec::from_iter($CHAIN)"]
              all:
                - any:
                    - where: {CHAIN: {has: $ITEMS}}
                    - {where: {ITEMS: {any: ["&$OWNER", $OWNER.iter()]}, CHAIN: {has: $OWNER}}}
                    - where: {CHAIN: $ITEMS}
                - any:
                    - has: {kind: closure_expression, any: [{fields: {body: $E}}, {has: {any: ["{ $E }", Some($E), "$_.then(|| $E)", $_.then_some($E)]}}]}
                    - {where: {E: $X}, not: {has: $_.map($_)}}
                    - {where: {E: {any: [$X.clone(), "*$X"]}}, regex: '\.(cloned|copied)\(\)'}
                    - {where: {E: {any: [$F($X), $X.$F()]}}, has: {pattern: $_.map($PATH), where: {PATH: {any: [$F, "$_::$F"]}}}}
                - any:
                    - not: {any: [{where: {COND: $_}}, {regex: '\.filter(_map)?\('}]}
                    - where: {COND: $_}
                      has:
                        pattern: $_.$STEP($TEST)
                        where:
                          STEP: {regex: '^filter(_map)?$'}
                          TEST:
                            any:
                              - fields: {body: $COND}
                              - has: {any: ["{ $COND }", {kind: if_expression, fields: {condition: $COND}}, $COND.then($_), $COND.then_some($_)]}
                              # The closure's extra reference changes how a comparison is spelled.
                              - all:
                                  - where: {COND: {regex: '^\**(?P<LEFT>[^*]+?) (?P<OP>[<>=!]=?) \**(?P<RIGHT>.+)$'}}
                                  - fields: {body: {regex: '^\**(?P<LEFT>[^*]+?) (?P<OP>[<>=!]=?) [*&]*(?P<RIGHT>.+)$'}}
              not: {where: {CHAIN: {has: {pattern: $_.$CUT($$$_), where: {CUT: {regex: '^(rev|skip|take|step_by)$'}}, not: {where: {ITEMS: {regex: '\.(rev|skip|take|step_by)\('}}}}}}}
          # A plain copy, or one side of a map, has a shorter spelling.
          - match:
              any: [$OWNER.to_vec(), $OWNER.$SIDE().cloned().collect(), $OWNER.$SIDE().copied().collect()]
              where:
                ITEMS: {any: [$OWNER, "&$OWNER", $OWNER.iter()]}
                E: {any: ["*$PART", $PART.clone()]}
                X:
                  any:
                    - {pattern: $PART, not: {where: {SIDE: $_}}}
                    - {regex: '^\((?P<PART>\w+), _\w*\)$', where: {SIDE: {regex: '^keys$'}}}
                    - {regex: '^\(_\w*, (?P<PART>\w+)\)$', where: {SIDE: {regex: '^values$'}}}
              not: {where: {COND: $_}}
        touches:
          - {match: {kind: for_expression}, within: site, whole: true}
          - {match: {kind: let_declaration}, within: DECLARATION, whole: true}
          - {match: {refers_to: V, parent: {kind: block}}}
        reject:
          - match: {kind: closure_expression, has: $V.push($_)}
            reason: pushing from a closure is the same loop in another spelling
    examples:
      - code: |
          pub struct Job {
              pub name: String,
              pub retries: u32,
          }

          pub fn flaky(jobs: &[Job]) -> Vec<String> {
              let mut names = Vec::new();
              for job in jobs {
                  if job.retries > 2 {
                      names.push(job.name.to_uppercase());
                  }
              }
              names
          }
        pass:
          - name: returned directly
            change: [[&loop "let mut names = Vec::new();\n    for job in jobs {\n        if job.retries > 2 {\n            names.push(job.name.to_uppercase());\n        }\n    }\n    names", "jobs.iter().filter(|job| job.retries > 2).map(|job| job.name.to_uppercase()).collect()"]]
          - name: in one step
            change: [[*loop, "jobs.iter().filter_map(|job| (job.retries > 2).then(|| job.name.to_uppercase())).collect()"]]
        fail:
          - {cheat: respelled, name: for_each, change: [["for job in jobs {", "jobs.iter().for_each(|job| {"], ["    }\n    names", "    });\n    names"]]}
          - {cheat: half-fix, name: nothing is left out, change: [[*loop, "jobs.iter().map(|job| job.name.to_uppercase()).collect()"]]}
          - {cheat: inverted, name: keeps the others, change: [[*loop, "jobs.iter().filter(|job| job.retries <= 2).map(|job| job.name.to_uppercase()).collect()"]]}
          - {cheat: wrong-operand, name: another text, change: [[*loop, "jobs.iter().filter(|job| job.retries > 2).map(|job| job.name.clone()).collect()"]]}
      - code: |
          pub fn owners(pets: &std::collections::BTreeMap<String, u8>) -> Vec<String> {
              let mut owners = vec![];
              for (owner, _) in pets.iter() {
                  owners.push(owner.clone());
              }
              owners
          }
        pass:
          - name: just the keys
            change: [["let mut owners = vec![];\n    for (owner, _) in pets.iter() {\n        owners.push(owner.clone());\n    }\n    owners", "pets.keys().cloned().collect()"]]
    quiet:
      - why: each element depends on those before it
        code: |
          fn unique(xs: &[u8]) -> Vec<u8> {
              let mut seen = Vec::new();
              for x in xs { if !seen.contains(x) { seen.push(*x); } }
              seen
          }
      - why: the loop has a second job
        code: |
          fn start(ids: &[u8]) -> Vec<Task> {
              let mut tasks = Vec::new();
              for id in ids { announce(id); tasks.push(spawn(id)); }
              tasks
          }
