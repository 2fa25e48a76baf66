tag: rust:needless-collect
title: Ask the iterator itself
task: Get this answer without building a list; today every element is stored just to be counted or looked at once.
constraint: The answer is the same, and nothing is gathered.
minutes: 5
rank: 4
severity: style
why: >
  Iterators are lazy and can answer most questions themselves. Gathering first allocates for every element, and when the
  question is whether there is any, it does all the work where the first element would have settled it.
docs: https://doc.rust-lang.org/std/iter/trait.Iterator.html#method.count
skills: [iteration, optimization]
spoilers: ["count(", "next("]
narrower: Only a Vec that is queried in the same expression counts. A set removes duplicates, so its size is another question.
hints:
  - Who ever sees the elements of this list?
  - An iterator can be consumed straight into the answer, and can stop as soon as it is known.
  - count gives the number of elements. next or any tells whether there is one.
  - items.filter(…).____()
languages:
  rust:
    files: source
    signals:
      - match:
          pattern: $CHAIN.collect::<Vec<$_>>().len()
          not: &in_test {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
        rewrite: [{replace: $CHAIN.count()}]
        accept: [{match: $CHAIN.count()}]
        reject: &disguises
          - match: {any: ["Vec::from_iter($CHAIN)", $CHAIN.collect(), {pattern: "$CHAIN.collect::<$_>()", not: {all: [{pattern: "$CHAIN.collect::<Vec<$_>>()"}, {parent: {regex: '\.(len|is_empty)$'}}]}}]}
            reason: the elements are still gathered
          - match: $CHAIN.size_hint()
            reason: size_hint is only a pair of bounds
      - match:
          pattern: $CHAIN.collect::<Vec<$_>>().is_empty()
          not: *in_test
        rewrite_if: {where: {CHAIN: {kind: call_expression, not: {has: {kind: [block, closure_expression], regex: '\{'}}}}}
        rewrite: [{replace: $CHAIN.next().is_none()}]
        accept:
          - match: $CHAIN.next().is_none()
          - match: {pattern: "!$ITEMS.any($TEST)", not: {where: {CHAIN: {not: $ITEMS.filter($TEST)}}}}
            touches: [{match: $CHAIN, within: site, whole: true}]
          - match: $CHAIN.count() == 0
            deduct: 1
            reason: counting still visits every element, where the first one settles it
        reject: *disguises
    examples:
      - code: |
          pub fn warnings(log: &str) -> usize {
              log.lines().filter(|line| line.starts_with('W')).collect::<Vec<_>>().len()
          }
        pass:
          - {name: through a named iterator, change: [["log.lines()", "let found = log.lines()"], [".collect::<Vec<_>>().len()", ";\n    found.count()"]]}
        fail:
          - {cheat: respelled, name: another collection, change: [["Vec<_>", "Box<[_]>"]]}
          - {cheat: half-fix, name: only a bound, change: [["collect::<Vec<_>>().len()", "size_hint().0"]]}
          - {cheat: wrong-operand, name: counts every line, change: [["filter(|line| line.starts_with('W')).collect::<Vec<_>>().len()", "count()"]]}
      - code: |
          pub fn all_free(seats: &[u8]) -> bool {
              seats.iter().filter(|seat| seat.is_power_of_two()).collect::<Vec<_>>().is_empty()
          }
        pass:
          - {name: with any, change: [["seats.iter().filter", "!seats.iter().any"], [".collect::<Vec<_>>().is_empty()", ""]]}
    quiet:
      - why: a set counts distinct elements
        code: |
          fn distinct(xs: &[u8]) -> usize { xs.iter().collect::<HashSet<_>>().len() }
      - why: join needs a slice
        code: |
          fn line(text: &str) -> String { text.lines().collect::<Vec<_>>().join(" ") }
