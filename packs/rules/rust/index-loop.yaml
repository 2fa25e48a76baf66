tag: rust:index-loop
title: Walk the elements, not their positions
task: Visit each element of $LIST directly; today $I exists only to look them up, with a bounds check every time.
constraint: The body does the same to the same elements, in order, and nothing indexes $LIST.
minutes: 5
rank: 5
severity: style
why: >
  A range and an index are two things that have to agree, and the reader must check that they do. An iterator can't be off by
  one, needs no bounds checks, and says whether the loop reads or changes the elements.
docs: https://doc.rust-lang.org/book/ch03-05-control-flow.html#looping-through-a-collection-with-for
skills: [iteration]
spoilers: [enumerate, iter_mut]
narrower: >
  The range has to be 0 to the list's length, not a fixed window, and the body may use the list only at that index. Loops that look at
  neighbours, index a second list or walk a field stay quiet.
hints:
  - What does the body want from $I, the number or the thing at it?
  - A collection can lend out its elements one by one, to read or to change, and can number them if you need that too.
  - iter and iter_mut lend the elements, and enumerate pairs each with its position.
  - for ____ in $LIST.____() { … }
languages:
  rust:
    files: source
    signals:
      - match:
          pattern: 0..$LIST.len()
          where: {LIST: {kind: identifier}}
          parent:
            kind: for_expression
            capture: LOOP
            fields:
              pattern: {kind: identifier, capture: I}
              body:
                capture: BODY
                has: {any: ["$LIST[$I]", &in_macro {refers_to: LIST, parent: {kind: token_tree}, next: {kind: token_tree, regex: '^\[', items: {max: 1}, child: $I}}]}
                not:
                  has:
                    any:
                      - {refers_to: LIST, not: {any: [{parent: "$LIST[$I]"}, *in_macro]}}
                      - {pattern: "$OTHER[$I]", not: "$LIST[$I]"}
          not: {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
        let: {ITEM: {fresh: item}}
        rewrite_if:
          where:
            LIST: {type: '^&?(mut )?(Vec\b|\[)'}
            BODY:
              not:
                has:
                  any:
                    - *in_macro
                    - {role: string, regex: '\{\w'}
                    - {kind: [assignment_expression, compound_assignment_expr], fields: {left: {any: [{has: $LIST}]}}}
                    - {kind: reference_expression, regex: '^&mut', has: $LIST}
                    - {pattern: "$LIST[$I]", parent: {kind: index_expression}}
                    - {pattern: "$LIST[$I].$_($$$_)", not: {where: {LIST: {type: '^&(Vec|\[)'}}}}
        rewrite:
          - {if: {where: {BODY: &counted {has: {refers_to: I, not: {parent: "$LIST[$I]"}}}}}, replace: $LIST.iter().enumerate()}
          - {if: {where: {BODY: *counted}}, at: I, replace: "($I, $ITEM)"}
          - {if: {not: {where: {BODY: *counted}}}, replace: $LIST.iter()}
          - {if: {not: {where: {BODY: *counted}}}, at: I, replace: $ITEM}
          - {each: {pattern: "$LIST[$I]", parent: {kind: field_expression}}, within: BODY, replace: $ITEM}
          - {each: {pattern: "$LIST[$I]", not: {parent: {kind: field_expression}}}, within: BODY, replace: "*$ITEM"}
        accept:
          - match:
              any: [$LIST, "&$LIST", "&mut $LIST", $LIST.iter(), $LIST.iter_mut(), $LIST.iter().copied(), $LIST.iter().enumerate(), $LIST.iter_mut().enumerate(), $LIST.into_iter().enumerate()]
              field: value
              parent:
                kind: for_expression
                fields:
                  pattern: {any: [{kind: identifier, capture: ELEMENT}, {has: {kind: identifier, not: {next: $_}, capture: ELEMENT}}]}
                  body: {not: {has: {any: ["$LIST[$_]", *in_macro]}}}
        touches:
          - {match: {kind: identifier, field: pattern, parent: {kind: for_expression}, refers_to: I}, within: LOOP}
          - match: {any: ["&$LIST[$I]", "&mut $LIST[$I]", {pattern: "$LIST[$I]", not: {parent: {kind: reference_expression}}}], not: {parent: {kind: let_declaration}}}
            within: BODY
            becomes: {any: [$ELEMENT, "*$ELEMENT", "&$ELEMENT", "&*$ELEMENT"]}
          - {match: {kind: let_declaration, fields: {value: {any: ["$LIST[$I]", "&$LIST[$I]", "&mut $LIST[$I]"]}}}, within: BODY, whole: true}
          - {match: {kind: token_tree, child: *in_macro}, within: BODY, whole: true}
        reject:
          - match: {any: [$LIST.get($I), $LIST.get_unchecked($I), {pattern: "$LIST[$I]", not: {inside: {kind: for_expression, fields: {value: 0..$LIST.len()}}}}]}
            reason: the element is still looked up by its position
          - match: {kind: call_expression, field: value, parent: {kind: for_expression}, has: $LIST, regex: '\.(skip|take|rev|step_by)\('}
            reason: the loop no longer visits every element in order
    examples:
      - code: |
          pub fn over_limit(readings: &[f64], limit: f64) -> usize {
              let mut count = 0;
              for i in 0..readings.len() {
                  if readings[i] > limit {
                      count += 1;
                  }
              }
              count
          }
        pass:
          - {name: the pattern copies, change: [["i in 0..readings.len()", "&reading in readings"], ["readings[i]", "reading"]]}
        fail:
          - {cheat: respelled, name: with get, change: [["readings[i]", "*readings.get(i).unwrap()"]]}
          - {cheat: half-fix, name: numbered but still indexed, change: [["i in 0..readings.len()", "(i, _) in readings.iter().enumerate()"]]}
          - {cheat: wrong-operand, name: skips the first, change: [["i in 0..readings.len()", "r in readings.iter().skip(1)"], ["readings[i]", "*r"]]}
      - code: |
          pub fn fade(levels: &mut [usize]) {
              for i in 0..levels.len() {
                  levels[i] >>= i;
              }
          }
        pass:
          - {name: changed in place, change: [["i in 0..levels.len()", "(i, level) in levels.iter_mut().enumerate()"], ["levels[i]", "*level"]]}
    quiet:
      - why: the body looks at a neighbour
        code: |
          fn smooth(v: &mut [u8]) { for i in 0..v.len() { v[i] = v[i / 2]; } }
      - why: the index serves two lists
        code: |
          fn add(a: &mut [u8], b: &[u8]) { for i in 0..a.len() { a[i] += b[i]; } }
