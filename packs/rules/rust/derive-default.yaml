tag: rust:derive-default
title: Let the compiler write the empty value
task: Stop listing the fields of $T a second time; today its hand-written default only repeats what each field's type would give.
constraint: $T keeps the same default value, with no function body to maintain.
minutes: 5
rank: 3
severity: style
why: >
  A derived Default follows the struct as fields come and go, and tells the reader at a glance that nothing starts at a
  special value. A hand-written one has to be read line by line to learn the same.
docs: https://doc.rust-lang.org/std/default/trait.Default.html#derivable
skills: [data-modeling]
spoilers: [derive]
narrower: Generic types, where deriving adds bounds, and types that another file declares stay quiet. So does any special value.
hints:
  - Is there one field here whose starting value you couldn't guess from its type?
  - An implementation that only asks each field in turn is one that the compiler can generate.
  - Default can go in the derive attribute. On an enum, mark one variant with the default attribute.
  - "#[____(____)] above $T, and the impl block goes"
languages:
  rust:
    files: source
    min_version: "1.62"
    signals:
      - match:
          kind: impl_item
          fields:
            trait: {regex: '^(std::default::)?Default$'}
            type: {kind: type_identifier, capture: T}
            body:
              child:
                kind: function_item
                fields:
                  body:
                    items: {max: 1}
                    child:
                      any:
                        - kind: struct_expression
                          fields:
                            body:
                              not:
                                child:
                                  any:
                                    - kind: [shorthand_field_initializer, base_field_initializer, attribute_item]
                                    - kind: field_initializer
                                      not: {fields: {value: {regex: '^(0(\.0?)?_?([iuf](\d+|size))?|false|None|""(\.(to_string|to_owned|into)\(\))?|vec!\[\]|String::from\(""\)|(String|Vec|VecDeque|HashMap|HashSet|BTreeMap|BTreeSet|PathBuf)::new\(\)|[\w:]+::default\(\))$'}}}
                        - {kind: scoped_identifier, fields: {name: {regex: '^(?P<VARIANT>[A-Z][a-z]\w*)$'}}}
          parent:
            child:
              capture: ITEM
              fields: {name: $T}
              any:
                - {kind: struct_item, not: {where: {VARIANT: $_}}}
                - {kind: enum_item, where: {VARIANT: $_}, has: {kind: enum_variant, fields: {name: $VARIANT}, capture: CHOSEN}}
          not: {any: [{previous: {kind: attribute_item}}, {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}]}
        rewrite:
          - replace: ""
          - {at: CHOSEN, before: "#[default]"}
          - if: {where: {ITEM: &derives {preceded_by: {kind: attribute_item, regex: '^#\[derive\(', has: {kind: identifier, parent: {kind: token_tree}, not: {next: $_}, capture: LAST}, stop: {not: {kind: [attribute_item, attribute]}}}}}}
            at: LAST
            replace: $LAST, Default
          - {if: {not: {where: {ITEM: *derives}}}, at: ITEM, before: "#[derive(Default)]"}
        accept:
          - match:
              kind: attribute_item
              regex: '(?s)^#\[derive\(.*\bDefault\b'
              followed_by: {kind: [struct_item, enum_item], fields: {name: $T}, stop: {not: {kind: [attribute_item, attribute]}}, any: [{kind: struct_item}, {has: {kind: enum_variant, fields: {name: $VARIANT}, previous: {regex: '^#\[default\]$'}}}]}
              not: {file: {has: {kind: impl_item, fields: {trait: Default, type: $T}}}}
        touches:
          - {match: {kind: impl_item}, within: site, whole: true}
          - {match: {kind: attribute_item, regex: '^#\[derive\(', followed_by: {fields: {name: $T}, stop: {not: {kind: [attribute_item, attribute]}}}}, within: file, whole: true}
        reject:
          - match: {kind: source_file, not: {has: {any: [{kind: impl_item, fields: {trait: Default, type: $T}}, {kind: attribute_item, regex: '\bDefault\b', followed_by: {fields: {name: $T}, stop: {not: {kind: [attribute_item, attribute]}}}}]}}}
            reason: $T no longer has a default at all
          - match: {kind: enum_variant, previous: {regex: '^#\[default\]$'}, inside: {kind: enum_item, fields: {name: $T}}, not: {fields: {name: $VARIANT}}}
            reason: the default is now another variant
    examples:
      - code: |
          #[derive(Debug, Clone)]
          pub struct Tally {
              pub passed: u32,
              pub failures: Vec<String>,
          }

          impl Default for Tally {
              fn default() -> Self {
                  Self { passed: 0, failures: Vec::new() }
              }
          }
        pass:
          - name: in an attribute of its own
            change: [[&impl "impl Default for Tally {\n    fn default() -> Self {\n        Self { passed: 0, failures: Vec::new() }\n    }\n}", ""], ["pub struct", "#[derive(Default)]\npub struct"]]
        fail:
          - {cheat: respelled, name: asks each field by hand, change: [["passed: 0", "passed: Default::default()"]]}
          - {cheat: dropped, name: no default at all, change: [[*impl, ""]]}
          - {cheat: half-fix, name: both at once, change: [["Clone)", "Clone, Default)"]]}
      - code: |
          pub enum Colour {
              Always,
              Auto,
          }

          impl Default for Colour {
              fn default() -> Self {
                  Colour::Auto
              }
          }
        fail:
          - cheat: wrong-operand
            name: the other variant
            change: [["impl Default for Colour {\n    fn default() -> Self {\n        Colour::Auto\n    }\n}", ""], ["pub enum Colour {", "#[derive(Default)]\npub enum Colour {\n    #[default]"]]
    quiet:
      - why: one field starts at a special value
        code: |
          struct Retry { left: u8, log: Vec<u8> }
          impl Default for Retry { fn default() -> Self { Self { left: 3, log: Vec::new() } } }
      - why: deriving would demand a default of T
        code: |
          struct Stack<T> { items: Vec<T> }
          impl<T> Default for Stack<T> { fn default() -> Self { Self { items: Vec::new() } } }
