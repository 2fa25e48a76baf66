tag: rust:display-over-to-string
title: Plug into the formatting machinery
task: Make $T printable wherever Rust formats values; today its text is locked in a method that format strings can't use.
constraint: $T gives the same text, through the standard trait, and calls to to_string keep working.
minutes: 7
rank: 5
severity: style
why: >
  Display is what {} and every logging and error crate ask for, and it writes into the caller's buffer without allocating.
  Every Display type gets to_string for free, so one implementation serves both uses.
docs: https://doc.rust-lang.org/std/fmt/trait.Display.html
skills: [interface-design, abstraction]
spoilers: [Display]
narrower: Only a to_string whose body is one format! counts, on a type without generics that has no Display in this file.
hints:
  - What happens if you put a $T in a println with plain braces?
  - Strings and numbers don't define to_string themselves. They get it by implementing one other trait.
  - Implement std::fmt::Display, and use write! where you had format!.
  - |
    impl fmt::____ for $T {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result { ____!(f, …) }
    }
languages:
  rust:
    files: source
    signals:
      - match:
          kind: function_item
          regex: '^(pub(\(\w+\))? )?fn to_string\(&self\) -> String'
          fields: {body: {items: {max: 1}, child: {kind: macro_invocation, regex: '(?s)^format!\(\s*(?P<ARGS>.*?),?\s*\)$'}}}
          parent:
            parent:
              kind: impl_item
              capture: IMPL
              fields: {type: {kind: type_identifier, capture: T}}
              not: {fields: {trait: {not: {regex: 'ToString$'}}}}
          not: {any: [{file: {has: {kind: impl_item, fields: {trait: {regex: 'Display$'}, type: $T}}}}, {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}]}
        rewrite_if: {not: {any: [{previous: {kind: attribute_item}}, {where: {IMPL: {previous: {kind: attribute_item}}}}]}}
        rewrite:
          - {if: &others {parent: {items: {min: 2}}}, replace: ""}
          - if: *others
            at: IMPL
            after: |

              impl std::fmt::Display for $T {
                  fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                      write!(f, $ARGS)
                  }
              }
          - if: {not: *others}
            at: IMPL
            replace: |
              impl std::fmt::Display for $T {
                  fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                      write!(f, $ARGS)
                  }
              }
        accept:
          - match:
              kind: impl_item
              fields: {trait: {regex: '(^|::)Display$'}, type: $T}
              has: {kind: macro_invocation, regex: '(?s)^write!\(\s*\w+,\s*(?P<ARGS>.*?),?\s*\)$', parent: {kind: block, items: {max: 1}}}
        touches:
          - {match: {kind: function_item}, within: site, whole: true}
          - {match: {kind: impl_item, fields: {body: {items: {max: 1}}}}, within: IMPL, whole: true}
        reject:
          - match: {kind: impl_item, fields: {trait: {regex: 'Debug$'}, type: $T}}
            reason: Debug is for programmers, and gives neither {} nor to_string
          - match: {kind: source_file, not: {has: {kind: impl_item, fields: {type: $T}, regex: 'Display|fn to_string'}}}
            reason: $T still can't be formatted, and has lost to_string
          - match:
              kind: impl_item
              fields: {trait: {regex: 'Display$'}, type: $T}
              not: {has: {kind: macro_invocation, regex: '(?s)^write!\(\s*\w+,\s*(?P<ARGS>.*?),?\s*\)$'}}
            reason: this doesn't write the same text as to_string did
    examples:
      - code: |
          pub struct Version {
              major: u32,
              minor: u32,
          }

          impl Version {
              pub fn is_stable(&self) -> bool {
                  self.major > 0
              }

              pub fn to_string(&self) -> String {
                  format!("v{}.{}", self.major, self.minor)
              }
          }
        pass:
          - name: with fmt imported
            change:
              - &display ["\n    pub fn to_string(&self) -> String {\n        format!(", "}\n\nuse std::fmt;\n\nimpl fmt::Display for Version {\n    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {\n        write!(out, "]
        fail:
          - {cheat: respelled, name: the ToString trait, change: [["\n    pub fn to_string", "}\n\nimpl ToString for Version {\n    fn to_string"]]}
          - {cheat: wrong-operand, name: the numbers swapped, change: [*display, ["self.major, self.minor", "self.minor, self.major"]]}
          - {cheat: half-fix, name: the wrong trait, change: [*display, ["Display", "Debug"]]}
    quiet:
      - why: it takes an option, so it isn't the standard method
        code: |
          impl Money { fn to_string(&self, unit: &str) -> String { format!("{}{}", self.0, unit) } }
      - why: another trait asks for it
        code: |
          impl Cell for Money { fn to_string(&self) -> String { format!("{}", self.0) } }
