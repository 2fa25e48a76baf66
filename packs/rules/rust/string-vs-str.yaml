tag: rust:string-vs-str
title: Ask for text, not for its container
task: Let $FN take any text for $P; today a caller with a literal or part of a line has to allocate a copy first.
constraint: $P borrows plain text, and $FN does the same with it.
minutes: 5
rank: 6
severity: style
why: >
  A function that only reads text needs a pointer and a length, which is what &str is. Asking for String or &String insists
  on one kind of heap buffer. A &String turns into &str by itself, so the wider signature costs its callers nothing.
docs: https://doc.rust-lang.org/book/ch04-03-slices.html#string-slices-as-parameters
skills: [interface-design]
spoilers: ["&str", slice]
narrower: >
  Trait methods and functions passed by name have their signature set elsewhere. A &String that is handed to something which
  may need exactly that stays quiet, as does an owned String that is stored, moved or used in an async function.
hints:
  - What would you have to write to call $FN with the literal "abc", and what does that cost?
  - The body only looks at characters. Borrow the view that every kind of text can lend.
  - The string slice &str is that view. Where the body needs its own copy, to_owned makes one.
  - "fn $FN($P: &____)"
languages:
  rust:
    files: source
    signals:
      - match:
          kind: parameter
          fields:
            pattern: {kind: identifier, regex: '^[a-z]', capture: P}
            type: {kind: reference_type, fields: {type: {regex: '^String$', capture: TYPE}}, not: {child: {kind: mutable_specifier}}}
          parent: &free_signature
            parent:
              kind: function_item
              fields: {name: $FN, body: $BODY}
              not:
                any:
                  - inside: {any: [{kind: trait_item}, {kind: impl_item, fields: {trait: $_}}]}
                  - file: {has: {kind: arguments, child: {any: [$FN, "$_::$FN"]}}}
          not:
            any:
              - &in_test {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
              - later:
                  refers_to: P
                  any:
                    - parent: {kind: field_expression, regex: '\.capacity$'}
                    - parent: {kind: [field_initializer, shorthand_field_initializer, tuple_expression]}
                    - parent:
                        kind: arguments
                        parent:
                          fields:
                            function:
                              any:
                                - regex: '(\.(contains|binary_search|push|insert|cmp)|^Some|^Ok)$'
                                - any: [{kind: identifier, capture: CALLEE}, $_.$CALLEE, "$_::$CALLEE"]
                                  file: {has: {kind: function_item, fields: {name: {capture: CALLEE}, parameters: {regex: '&String'}}}}
                                  not: {where: {CALLEE: {capture: FN}}}
        rewrite_if:
          not:
            any:
              - function: {fields: {return_type: {regex: '&'}}}
              - later:
                  refers_to: P
                  not:
                    any:
                      - parent: {kind: field_expression, regex: '\.(clone|as_str|to_owned|to_string|len|is_empty|trim\w*|split\w*|lines|chars|bytes|as_bytes|contains|starts_with|ends_with|find|replace|parse|to_lowercase|to_uppercase)$'}
                      - {parent: {kind: token_tree, parent: {regex: '^(\w+::)?(format|e?println|writeln|write|info|warn|error|debug)!', not: {regex: '\.(as_str|clone)\(|\*'}}}}
        rewrite:
          - {at: TYPE, replace: str}
          - {each: &copy {pattern: $USE.clone(), where: {USE: {refers_to: P}}}, replace: $P.to_owned()}
          - {each: &view {pattern: $USE.as_str(), where: {USE: {refers_to: P}}}, replace: $P}
        accept: &forms
          - match:
              kind: parameter
              fields: {pattern: $P, type: {regex: '^&(''\w+ )?(str|(std::path::)?Path)$|^&?impl AsRef<(str|Path)>$'}}
              function: {fields: {name: $FN}}
            touches:
              - {match: {refers_to: P, parent: {kind: field_expression, not: {regex: '\.(clone|as_str)$'}}}, becomes: {any: [$P, $P.as_ref()]}}
        touches: &uses
          - {match: *copy}
          - {match: *view}
          - {match: {any: ["&$P", "&$P[..]"]}}
          # A caller may stop copying, but still passes the same text.
          - within: file
            whole: true
            match:
              parent: {kind: arguments, parent: {fields: {function: {any: [$FN, $_.$FN, "$_::$FN"]}}}}
              capture: GIVEN
              regex: '\w'
              any:
                - {any: ["&$TEXT.$COPY()", $TEXT.$COPY()], where: {COPY: {regex: '^(clone|to_string|to_owned|into)$'}}}
                - any: ["&String::from($TEXT)", "String::from($TEXT)", "&$TEXT", $TEXT]
            becomes: {any: [$GIVEN, "&$GIVEN", $TEXT, "&$TEXT", "&*$TEXT", "&$TEXT[..]", $TEXT.as_str(), $TEXT.as_ref()]}
        reject: &disguises
          - match: {kind: parameter, fields: {pattern: $P, type: {regex: '\bString\b|Box<str>', not: {regex: '^impl|^&String$'}}}, function: {fields: {name: $FN}}}
            reason: callers still need a heap buffer to pass $P
          - match: {kind: parameter, fields: {pattern: $P, type: {regex: 'Into<String>|ToString'}}, function: {fields: {name: $FN}}}
            reason: this moves the allocation inside, and $FN only needs to read
      - match:
          kind: parameter
          fields: {pattern: {kind: identifier, regex: '^[a-z]', capture: P}, type: {regex: '^String$'}}
          parent: *free_signature
          later: {any: [{refers_to: P}, {role: string, regex: '\{(?P<P>\w+)[:}]'}]}
          not:
            any:
              - *in_test
              - child: {kind: mutable_specifier}
              - function: {any: [{child: {kind: function_modifiers}}, {regex: '\bmove\b'}, {previous: {kind: attribute_item}}, {fields: {return_type: {regex: 'impl|&'}}}]}
              - later:
                  refers_to: P
                  not:
                    any:
                      - parent: {kind: field_expression, regex: '\.(as_str|len|is_empty|trim\w*|split|split_whitespace|split_once|lines|chars|bytes|as_bytes|contains|starts_with|ends_with|find|replace|parse|to_lowercase|to_uppercase)$'}
                      - parent: {kind: token_tree, parent: {regex: '^(format|e?println|writeln|write)!'}}
                      - parent: {kind: binary_expression, fields: {operator: {regex: '^[=!]=$'}}}
        accept: *forms
        touches: *uses
        reject: *disguises
    examples:
      - code: |
          pub fn mailbox(address: &String, domain: &str) -> String {
              if address.contains('@') {
                  return address.clone();
              }
              format!("{}@{}", address.trim(), domain)
          }
        pass:
          - {name: copied with to_string, change: [["&String", "&str"], [".clone()", ".to_string()"]]}
        fail:
          - {cheat: respelled, name: the full path, change: [["&String", "&std::string::String"]]}
          - {cheat: half-fix, name: takes ownership, change: [["&String", "String"]]}
          - {cheat: constant, name: the copy is lost, change: [["&String", "&str"], ["address.clone()", '""']]}
      - code: |
          pub fn is_heading(line: String, title: &str) -> bool {
              line.starts_with('#') || line == title
          }
        pass:
          - {name: borrowed, change: [["line: String", "line: &str"]]}
      - code: |
          fn is_comment(line: String) -> bool {
              line.trim_start().starts_with('#')
          }

          pub fn comments(script: &str) -> usize {
              script.lines().filter(|line| is_comment(line.to_string())).count()
          }
        pass:
          - {name: the caller stops copying, change: [["line: String", "line: &str"], ["line.to_string()", "line"]]}
        fail:
          - {cheat: half-fix, name: borrows the buffer, change: [["line: String", "line: &String"], ["line.to_string()", "&line.to_string()"]]}
          - {cheat: wrong-operand, name: the caller passes other text, change: [["line: String", "line: &str"], ["line.to_string()", "script"]]}
    quiet:
      - why: the function grows the buffer
        code: |
          fn end_line(out: &mut String) { out.push('\n'); }
      - why: the text is kept, so owning it saves a copy
        code: |
          fn user(name: String) -> User { User { size: name.len(), name } }
      - why: contains on a list of String wants exactly this type
        code: |
          fn known(all: &[String], name: &String) -> bool { all.contains(name) }
      - why: the trait sets the signature
        code: |
          impl PartialEq<String> for Id { fn eq(&self, other: &String) -> bool { other.len() == self.0 } }
