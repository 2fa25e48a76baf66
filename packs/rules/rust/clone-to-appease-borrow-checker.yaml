tag: rust:clone-to-appease-borrow-checker
title: Read through a borrow
task: Look at $X where it is; today all of it is copied, the copy is read once, and then it is thrown away.
constraint: The same read happens on $X itself, with no copy.
minutes: 5
rank: 7
severity: style
why: >
  Adding clone makes a move error go away, so it becomes a habit. But reading needs only a shared reference, and cloning a
  String or a collection allocates and copies everything in it. Ask first who needs to own the value; often nobody does.
docs: https://doc.rust-lang.org/book/ch04-02-references-and-borrowing.html
skills: [state-reasoning, optimization]
spoilers: [".iter()", "&"]
narrower: >
  Only a copy that is at once borrowed or queried counts. If the same call or loop also mentions the owner, the copy may be
  what lets it change the original, so it stays quiet.
hints:
  - Does anything here keep or change the copy?
  - Any number of readers can share a value as long as nobody writes to it meanwhile.
  - Methods that take &self borrow by themselves. For an argument write &value, and for a loop iter().
  - call(____value), value.____(), for item in ____value
languages:
  rust:
    files: source
    signals:
      - match:
          pattern: $X.clone()
          inside: {kind: function_item, fields: {name: $FN}}
          all:
            - where: {X: {regex: '^(?P<OWNER>[a-z_]\w*)(\.\w+)*$'}}
            - any:
                - parent: {kind: field_expression, regex: '\.(len|is_empty|is_some|is_none|contains|contains_key|starts_with|ends_with|to_lowercase|to_uppercase|to_string)$', parent: {kind: call_expression, capture: READ}}
                - parent:
                    kind: reference_expression
                    regex: '^&\w+[.]'
                    capture: READ
                    parent: {kind: arguments, parent: {not: {any: [&twice {has: {kind: [identifier, self], regex: '^(?P<OWNER>\w+)$', times: {min: 2}}}, {parent: {kind: await_expression}}]}}}
                - parent:
                    any: [{kind: reference_expression, regex: '^&\w+[.]', capture: READ}, {kind: field_expression, regex: '\.(iter|keys|values|chars|lines)$', parent: {capture: READ}}]
                  where: {READ: {parent: {kind: for_expression, not: *twice}}}
          not:
            any:
              - &in_test {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
              # Through a guard or a reference, the borrow may not have the copy's type or lifetime.
              - where: {X: {kind: identifier, declared: {regex: '^let[^=]*=[^;]*\.(lock|borrow|borrow_mut|read|write)\(\)'}}}
        rewrite_if: {any: [{parent: {kind: field_expression}}, {where: {X: {kind: field_expression}}}, {where: {X: {type: '^(String|Vec)\b'}}}]}
        rewrite: [{replace: $X}]
        accept:
          - match:
              any:
                - {pattern: $X, parent: {kind: [field_expression, reference_expression, arguments, for_expression]}}
                - "&$X"
                - {pattern: $X.$VIEW(), where: {VIEW: {regex: '^(as_str|as_slice|as_ref|as_path|iter)$'}}}
              not: {parent: {kind: field_expression, regex: '\.(clone|to_owned|to_vec)$'}}
        touches:
          - {match: {any: ["&$X.clone()", {pattern: $X.clone().iter(), parent: {kind: for_expression}}]}, within: READ, becomes: {any: ["&$X", {pattern: $X, parent: {kind: [arguments, for_expression]}}, $X.iter(), $X.as_str(), $X.as_slice(), $X.as_ref(), $X.as_path()]}}
        reject: &disguises
          - match: {any: [$X.to_owned(), $X.to_vec(), "$_::clone(&$X)", "$_::from(&$X)", $X.iter().cloned(), "let $_ = $X.clone();"]}
            reason: $X is still copied
          - match: {kind: function_item, fields: {name: $FN}, not: {has: $X}}
            reason: $X is no longer read at all
      - match:
          pattern: $X.clone()
          field: value
          inside: {kind: function_item, fields: {name: $FN}}
          parent: {kind: for_expression, fields: {pattern: {kind: identifier, capture: ITEM}, body: $BODY}}
          where:
            X: {kind: identifier, type: '^&?Vec\b'}
            BODY:
              has: {refers_to: ITEM}
              not: {has: {any: [$X, {refers_to: ITEM, not: &only_read {parent: {any: [{kind: field_expression, regex: '\.(len|is_empty|iter|chars|contains|starts_with)$'}, {kind: token_tree, parent: {regex: '^(format|e?println|writeln)!'}}]}}}]}}
          not: *in_test
        rewrite: [{replace: $X.iter()}]
        accept: [{match: {any: ["&$X", $X.iter(), {pattern: $X, type: '^&'}], field: value, parent: {kind: for_expression}}}]
        reject: *disguises
      # The callee takes ownership although it only reads, and the caller pays for that.
      - match:
          pattern: $X.clone()
          inside: {kind: function_item, fields: {name: $FN}}
          parent:
            kind: arguments
            items: {max: 1}
            parent:
              fields:
                function:
                  kind: identifier
                  capture: CALLEE
                  declared:
                    kind: function_item
                    fields:
                      parameters: {child: {kind: parameter, fields: {pattern: $TAKEN, type: {regex: '^(String|Vec<.*>)$'}}}}
                      body: {not: {any: [{regex: '\bmove\b'}, {has: {refers_to: TAKEN, not: *only_read}}]}}
                    not: {child: {kind: function_modifiers}}
          where: {X: {kind: [identifier, field_expression]}}
          not: *in_test
        accept:
          - match:
              any: ["&$X", $X.as_str(), $X.as_slice(), {pattern: $X, type: '^&'}]
              parent: {parent: $CALLEE($_)}
              file: {has: {kind: function_item, fields: {name: $CALLEE, parameters: {regex: ': &'}}}}
        touches: [{match: {kind: arguments, parent: $CALLEE($_)}, within: file, whole: true}]
        reject: *disguises
    examples:
      - code: |
          pub struct Invoice {
              pub lines: Vec<(String, u64)>,
              pub credits: Vec<(String, u64)>,
          }

          pub fn total(invoice: &Invoice) -> u64 {
              let mut sum = 0;
              for (_, cents) in invoice.lines.clone().iter() {
                  sum += cents;
              }
              sum
          }
        pass:
          - {name: looping over a reference, change: [["invoice.lines.clone().iter()", "&invoice.lines"]]}
        fail:
          - {cheat: respelled, name: to_vec, change: [[".clone()", ".to_vec()"]]}
          - {cheat: half-fix, name: the copy gets a name, change: [["    for (", "    let lines = invoice.lines.clone();\n    for ("], ["in invoice.lines.clone()", "in lines"]]}
          - {cheat: wrong-operand, name: the other list, change: [["lines.clone()", "credits"]]}
      - code: |
          pub fn exists(path: String) -> (bool, String) {
              let found = std::fs::metadata(&path.clone()).is_ok();
              (found, path)
          }
        pass:
          - {name: as a string slice, change: [["&path.clone()", "path.as_str()"]]}
      - code: |
          fn longest(words: Vec<String>) -> usize {
              words.iter().map(String::len).max().unwrap_or(0)
          }

          pub fn column(cells: Vec<String>) -> (usize, Vec<String>) {
              let width = longest(cells.clone());
              (width, cells)
          }
        pass:
          - {name: the callee borrows, change: [["words: Vec<String>", "words: &[String]"], ["cells.clone()", "&cells"]]}
        fail:
          - {cheat: half-fix, name: borrows the copy, change: [["words: Vec<String>", "words: &[String]"], ["cells.clone()", "&cells.clone()"]]}
      - code: |
          pub fn announce(guests: Vec<String>) -> usize {
              for guest in guests.clone() {
                  println!("{}", guest);
              }
              guests.len()
          }
    quiet:
      - why: the loop changes the owner, so it walks a snapshot
        code: |
          impl Hub { fn close_all(&mut self) { for id in self.open.clone().iter() { self.close(id); } } }
      - why: the method needs all of self while it reads the field
        code: |
          impl Tab { fn reload(&mut self) { self.visit(&self.url.clone()); } }
      - why: the copy is kept
        code: |
          fn remember(seen: &mut Vec<String>, name: &Name) { seen.push(name.text.clone()); }
