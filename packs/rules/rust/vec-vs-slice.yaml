tag: rust:vec-vs-slice
title: Take any run of elements
task: Let $FN work on an array or a part of a list as well; today $P has to be a whole Vec, though it is never resized.
constraint: $P borrows only the elements, with the same element type and the same mutability.
minutes: 5
rank: 5
severity: style
why: >
  A slice is what a Vec, an array, a range of either and a memory map all have in common. Taking &[T] serves them all, and
  &mut [T] also promises the caller that the length stays as it is, which &mut Vec<T> can't.
docs: https://doc.rust-lang.org/std/vec/struct.Vec.html#slicing
skills: [interface-design, abstraction]
spoilers: [slice, "&["]
narrower: >
  A parameter that is resized, stored or handed on whole stays quiet, since the other side may need the Vec. So do trait
  methods and functions that are passed by name.
hints:
  - How would you call $FN on just the first three elements of a list?
  - The body needs elements and a length, but not the power to grow. There is a borrowed type with just that.
  - A slice is written [T], behind & or &mut. to_vec copies one into a new Vec.
  - "fn $FN($P: &____)"
languages:
  rust:
    files: source
    signals:
      - match:
          kind: parameter
          fields:
            pattern: {kind: identifier, regex: '^[a-z]', capture: P}
            type: {kind: reference_type, regex: '^&(''\w+ )?(?P<MUT>(mut )?)Vec<(?s:(?P<T>.+))>$', fields: {type: $LIST}}
          parent:
            parent:
              kind: function_item
              fields: {name: $FN}
              not:
                any:
                  - inside: {any: [{kind: trait_item}, {kind: impl_item, fields: {trait: $_}}]}
                  - file: {has: {kind: arguments, child: {any: [$FN, "$_::$FN"]}}}
          later: {any: [{refers_to: P}, {role: string, regex: '\{(?P<P>\w+)[:}]'}]}
          not:
            any:
              - {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
              - later:
                  refers_to: P
                  not:
                    any:
                      - parent: {kind: [index_expression, for_expression]}
                      - parent: {kind: field_expression, regex: '\.(clone|to_vec|as_slice|len|is_empty|iter|iter_mut|into_iter|get|get_mut|first|last|contains|join|concat|swap|reverse|fill|sort\w*|binary_search\w*|chunks\w*|windows|split\w*_at|starts_with|ends_with)$'}
                      - parent: {kind: token_tree, not: {regex: '\.(push|pop|remove|capacity|clone|as_slice)\('}}
                        inside: {kind: macro_invocation, regex: '^(format|e?println|writeln|write|vec|assert)!'}
                      - parent: {kind: arguments, parent: {fields: {function: {any: [$FN, {regex: '\.(extend|extend_from_slice|write_all|zip)$'}]}}}}
        rewrite_if: {not: {function: {fields: {return_type: {regex: '&'}}}}}
        rewrite:
          - {at: LIST, replace: "[$T]"}
          - {each: &copy {pattern: $USE.clone(), where: {USE: {refers_to: P}}}, replace: $P.to_vec()}
          - {each: &view {pattern: $USE.as_slice(), where: {USE: {refers_to: P}}}, replace: $P}
        accept:
          - match:
              kind: parameter
              fields: {pattern: $P, type: {regex: '^&(''\w+ )?(?P<MUT>(mut )?)\[(?s:(?P<T>[^;]+|\[.+\]))\]$'}}
              function: {fields: {name: $FN}}
          - match:
              kind: parameter
              fields: {pattern: $P, type: {regex: '^&\[(?s:(?P<T>.+))\]$'}}
              function: {fields: {name: $FN}}
        touches:
          - {match: *copy}
          - {match: *view}
          - {match: {kind: arguments, parent: {fields: {function: {any: [$FN, $_.$FN, "$_::$FN"]}}}}, within: file, whole: true}
        reject:
          - match: {kind: parameter, fields: {pattern: $P, type: {regex: '^(&(''\w+ )?(mut )?)?((\w+::)*Vec<|Box<\[)', not: {regex: '^&(mut )?Vec<'}}}, function: {fields: {name: $FN}}}
            reason: callers still need a list on the heap to pass $P
          - match: {kind: parameter, fields: {pattern: $P, type: {regex: '; \w+\]$'}}, function: {fields: {name: $FN}}}
            reason: an array type fixes the length, which is narrower than before
    examples:
      - code: |
          pub fn median(samples: &Vec<u32>) -> Option<u32> {
              let mut sorted = samples.clone();
              sorted.sort_unstable();
              sorted.get(samples.len() / 2).copied()
          }
        pass:
          - {name: copied with to_owned, change: [["&Vec<u32>", "&[u32]"], [".clone()", ".to_owned()"]]}
        fail:
          - {cheat: respelled, name: a boxed list, change: [["&Vec<u32>", "&Box<[u32]>"]]}
          - {cheat: half-fix, name: takes ownership, change: [["&Vec<u32>", "Vec<u32>"]]}
          - {cheat: literal, name: exactly five, change: [["&Vec<u32>", "&[u32; 5]"]]}
          - {cheat: wrong-operand, name: another element type, change: [["&Vec<u32>", "&[u8]"], [".clone()", ".to_vec()"]]}
      - code: |
          pub fn mute(frames: &mut Vec<i16>, from: usize) {
              for frame in frames.iter_mut().skip(from) {
                  *frame = 0;
              }
          }
    quiet:
      - why: the list grows
        code: |
          fn pad(row: &mut Vec<u8>) { while row.len() < 8 { row.push(0); } }
      - why: the callee may need a Vec
        code: |
          fn save(rows: &Vec<Row>) { store::write(rows); }
