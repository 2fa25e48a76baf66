tag: rust:entry-api
title: Look a key up once
task: Find the place for this key in $MAP a single time; today it is searched to ask, and searched again to act.
constraint: The map ends up the same, a value is still made only when the key is new, and there is one lookup.
minutes: 7
rank: 6
severity: style
why: >
  Asking and then inserting hashes the key twice, and usually leads to a third lookup with an unwrap that only the reader can
  prove safe. An Entry is the result of the search, full or vacant, and gives back a mutable reference either way.
docs: https://doc.rust-lang.org/std/collections/hash_map/enum.Entry.html
skills: [data-modeling, optimization]
spoilers: [entry, Entry, or_insert]
narrower: Only an if that does nothing but insert, or but insert or add, counts. A borrowed key that is copied only when it is new stays quiet.
hints:
  - How many times does $MAP search for the same key here?
  - The map can hand you the slot that it found, whether or not anything is in it yet.
  - entry returns that slot. or_insert, or_insert_with and or_default fill it if it is vacant.
  - $MAP.____(key).____(|| value);
languages:
  rust:
    files: source
    signals:
      - match:
          any:
            - if !$MAP.contains_key(&$KEY) { $MAP.insert($KEY, $VALUE); }
            - if !$MAP.contains_key($KEY) { $MAP.insert($KEY, $VALUE); }
          where: {VALUE: {not: {any: [{regex: '\.await|\?'}, {has: $MAP}]}}}
          not: {any: [{parent: {kind: else_clause}}, &in_test {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}]}
        rewrite_if:
          where: {MAP: {type: '\b(HashMap|BTreeMap)\b'}, VALUE: {any: [{role: literal}, {regex: '^(\w+::new\(\)|vec!\[\])$'}]}}
          any: [{where: {KEY: {type: '^(&.*|[ui](\d+|size)|char)$'}}}, {not: {later: $KEY}}]
        rewrite:
          - {if: {where: {VALUE: {role: literal}}}, replace: $MAP.entry($KEY).or_insert($VALUE);}
          - {if: {where: {VALUE: {role: call}}}, replace: $MAP.entry($KEY).or_insert_with(|| $VALUE);}
        accept:
          - match:
              all:
                - &filled
                  any:
                    - {pattern: $SLOT.or_insert($VALUE), where: {VALUE: {any: [{not: {role: call}}, {regex: '^(\w+::new\(\)|vec!\[\])$'}]}}}
                    - $SLOT.or_insert_with(|| $VALUE)
                    - {pattern: $SLOT.or_insert_with($MAKE), where: {VALUE: $MAKE()}}
                    - {pattern: $SLOT.or_default(), where: {VALUE: {regex: '^(0|0\.0|false|vec!\[\]|\w+::(new|default)\(\))$'}}}
                  where: {SLOT: &slot {any: [$MAP.entry($KEY), $MAP.entry($KEY.clone())]}}
          - match: {pattern: $SLOT.or_insert($VALUE), where: {SLOT: *slot}}
            deduct: 1
            reason: the value is now made even when the key is there already
          - match: {kind: if_expression, fields: {condition: {regex: 'Vacant\(', fields: {value: *slot}}}, has: $_.insert($VALUE)}
        touches:
          - &whole {match: {kind: if_expression}, within: site, whole: true}
          - match: {any: [$MAP.get_mut(&$KEY).unwrap(), $MAP.get_mut($KEY).unwrap()]}
        reject: &disguises
          - match: {any: [$MAP.get($_).is_none(), $MAP.get($_).is_some()]}
            reason: get searches the map just as contains_key does
          - match: {pattern: "$MAP.insert($$$_)", not: {inside: {kind: if_expression, regex: contains_key}}}
            reason: insert overwrites the value that was there
      - match:
          any:
            - if $MAP.contains_key($ASKED) { *$MAP.get_mut($ASKED).unwrap() += $STEP; } else { $MAP.insert($KEY, $STEP); }
            - if !$MAP.contains_key($ASKED) { $MAP.insert($KEY, $STEP); } else { *$MAP.get_mut($ASKED).unwrap() += $STEP; }
          where: {ASKED: {any: [$KEY, "&$KEY"]}}
          not: {any: [{parent: {kind: else_clause}}, *in_test]}
        rewrite_if: {where: {STEP: {kind: integer_literal}}, not: {later: $KEY}}
        rewrite: [{replace: "*$MAP.entry($KEY).or_insert(0) += $STEP;"}]
        accept:
          - match:
              any: ["*$SLOT.or_insert(0) += $STEP", "*$SLOT.or_default() += $STEP", "$SLOT.and_modify(|$N| *$N += $STEP).or_insert($STEP)"]
              where: {SLOT: *slot}
        touches: [*whole]
        reject: *disguises
    examples:
      - code: |
          use std::collections::HashMap;

          pub fn file_under(shelves: &mut HashMap<u32, Vec<String>>, year: u32, title: String) {
              if !shelves.contains_key(&year) {
                  shelves.insert(year, Vec::new());
              }
              shelves.get_mut(&year).unwrap().push(title);
          }
        pass:
          - name: all in one
            change: [[&test "if !shelves.contains_key(&year) {\n        shelves.insert(year, Vec::new());\n    }\n    ", ""], ["get_mut(&year).unwrap()", "entry(year).or_default()"]]
        fail:
          - {cheat: respelled, name: asks with get, change: [["!shelves.contains_key(&year)", "shelves.get(&year).is_none()"]]}
          - {cheat: half-fix, name: always inserts, change: [[*test, "shelves.insert(year, Vec::new());\n    "]]}
          - {cheat: wrong-operand, name: another key, change: [[*test, "shelves.entry(0).or_insert_with(|| Vec::new());\n    "]]}
      - code: |
          use std::collections::BTreeMap;

          pub fn letters(text: &str) -> BTreeMap<char, u32> {
              let mut counts = BTreeMap::new();
              for letter in text.chars() {
                  if counts.contains_key(&letter) {
                      *counts.get_mut(&letter).unwrap() += 1;
                  } else {
                      counts.insert(letter, 1);
                  }
              }
              counts
          }
    quiet:
      - why: the key is copied only when it is new
        code: |
          fn see(m: &mut HashMap<String, u8>, k: &str) { if !m.contains_key(k) { m.insert(k.to_string(), 0); } }
      - why: the value is computed from the map
        code: |
          fn number(m: &mut HashMap<u8, usize>, k: u8) { if !m.contains_key(&k) { m.insert(k, m.len()); } }
