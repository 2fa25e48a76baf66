tag: rust:newtype-invariant
title: Make the constructor the only way in
task: Guarantee that every $T has passed its check; today any code can build or change one directly and skip $FN.
constraint: Outside code can still read the value, but can't set it.
minutes: 8
rank: 8
severity: style
why: >
  A wrapper with a checking constructor is worth having only if holding one proves that the check ran. With a public field it
  proves nothing, and every user has to check again. Privacy turns the convention into something that the compiler enforces.
docs: https://doc.rust-lang.org/book/ch09-03-to-panic-or-not-to-panic.html
skills: [invariant-reasoning, data-modeling, interface-design]
spoilers: [private, getter]
narrower: Only a public struct with one public field, whose constructor in the same file refuses some values, counts.
hints:
  - From another module, how could you end up with a $T that $FN would have refused?
  - An invariant holds only if every way of writing the data goes through code that you control. Reading is harmless.
  - Make the field private, and add a method that returns it by value or by shared reference.
  - |
    pub struct $T(____);
    impl $T { pub fn ____(&self) -> ____ { … } }
languages:
  rust:
    files: source
    signals:
      - match:
          kind: visibility_modifier
          regex: '^pub$'
          inside:
            kind: struct_item
            child: {kind: visibility_modifier}
            fields:
              name: $T
              body:
                capture: FIELDS
                any: [{kind: ordered_field_declaration_list, items: {max: 2}}, {kind: field_declaration_list, items: {max: 1}}]
          parent: {kind: [ordered_field_declaration_list, field_declaration]}
          file:
            has:
              kind: impl_item
              fields: {type: $T}
              has:
                kind: function_item
                fields:
                  name: {regex: '^(new|try_new|parse|try_from)$', capture: FN}
                  parameters: {items: {max: 1}, child: {kind: parameter, fields: {pattern: $INPUT}}}
                  body:
                    all:
                      - has: {kind: if_expression, fields: {condition: {has: $INPUT}}, regex: '\b(Err\(|None\b|panic!|bail!)'}
                      - has: {kind: [call_expression, struct_expression], child: {any: [$T, {regex: '^Self$'}]}, has: $INPUT}
          not: {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
        accept:
          - match:
              kind: struct_item
              fields: {name: $T, body: {not: {has: {kind: visibility_modifier}}}}
              file:
                has:
                  kind: impl_item
                  has:
                    kind: function_item
                    fields: {body: {regex: '\b(self|value)\.\w'}, return_type: {not: {regex: '&mut'}}}
                    any: [{child: {kind: visibility_modifier}}, {inside: {kind: impl_item, fields: {trait: $_}}}]
                  any: [{fields: {type: $T}}, {fields: {trait: {has: $T}}}]
                not: &opened {has: {kind: impl_item, fields: {type: $T}, has: {kind: function_item, any: [{fields: {return_type: {regex: '^&mut'}}}, {regex: '^pub [^{]*\{\s*self\.\w+ = \w+;?\s*\}$'}]}}}
        touches:
          - {match: {any: [{kind: field_declaration}, {kind: ordered_field_declaration_list}]}, within: FIELDS, whole: true}
        reject:
          - match: {kind: visibility_modifier, regex: '^pub\(', parent: {kind: [ordered_field_declaration_list, field_declaration]}, inside: {kind: struct_item, fields: {name: $T}}}
            reason: other modules of this crate can still skip the check
          - match: {kind: source_file, all: [*opened]}
            reason: this hands out a way to change the value without the check
          - match: {kind: struct_item, fields: {name: $T, body: {not: {has: {kind: visibility_modifier}}}}, not: {file: {regex: '\b(self|value)\.\w'}}}
            reason: other modules can no longer read the value
    examples:
      - code: |
          pub struct Percent(pub u8);

          impl Percent {
              pub fn new(share: u8) -> Option<Self> {
                  if share > 100 {
                      return None;
                  }
                  Some(Self(share))
              }
          }
        pass:
          - {name: with a method, change: [["(pub u8)", "(u8)"], ["impl Percent {", "impl Percent {\n    pub fn get(&self) -> u8 {\n        self.0\n    }\n"]]}
          - {name: with a conversion, change: [["(pub u8);", "(u8);\n\nimpl From<Percent> for u8 {\n    fn from(value: Percent) -> u8 {\n        value.0\n    }\n}"]]}
        fail:
          - {cheat: respelled, name: open to the crate, change: [["(pub u8)", "(pub(crate) u8)"]]}
          - {cheat: half-fix, name: nothing can read it, change: [["(pub u8)", "(u8)"]]}
          - {cheat: wrong-operand, name: a mutable accessor, change: [["(pub u8)", "(u8)"], ["impl Percent {", "impl Percent {\n    pub fn get(&mut self) -> &mut u8 { &mut self.0 }"]]}
    quiet:
      - why: every value is valid
        code: |
          pub struct Metres(pub f64);
          impl Metres { pub fn new(m: f64) -> Self { Self(m) } }
      - why: the field is already private
        code: |
          pub struct Port(u16);
          impl Port { pub fn new(n: u16) -> Option<Self> { if n == 0 { None } else { Some(Self(n)) } } }
