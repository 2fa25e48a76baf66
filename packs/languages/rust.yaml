id: rust
name: Rust
extensions: {.rs: rust}
comment: //
test_files: '(^|/)(tests|benches|examples)/|(^|/|_)tests?\.rs$|(^|/)build\.rs$'
version: [{file: Cargo.toml, regex: '(?m)^rust-version\s*=\s*"(\d+\.\d+)'}]
contexts: ["fn f() {\n%s\n}", "fn f() {\n%s;\n}", "type T = %s;"]
never_run: "if false {\n%s\n}"
newer_syntax: '\basync (move )?\||\buse<|&raw (const|mut)|unsafe extern|\bsafe fn|&& let |\bc"'
masks:
  - {regex: '\b(async )(?:move )?\|', with: " "}
  - {regex: '&(raw const|raw mut) ', with: " "}
roles:
  function: [function_item]
  closure: [closure_expression]
  parameters: [parameters]
  block: [source_file, block, declaration_list, field_declaration_list, enum_variant_list]
  branch: [if_expression]
  loop: [for_expression, while_expression, loop_expression]
  arm: [match_arm]
  call: [call_expression, macro_invocation]
  member: [field_expression]
  string: [string_literal, raw_string_literal]
  literal: [integer_literal, float_literal, char_literal, boolean_literal]
  import: [use_declaration, extern_crate_declaration]
exit:
  any:
    - kind: [return_expression, break_expression, continue_expression]
    - {kind: macro_invocation, regex: '^(panic|unreachable|todo|unimplemented|(anyhow::)?bail)!'}
    - {kind: call_expression, fields: {function: {regex: 'process::(exit|abort)$'}}}
declarations:
  - {kind: let_declaration, fields: {pattern: {kind: identifier, capture: NAME}, type: $TYPE, value: $VALUE}}
  - {kind: let_declaration, fields: {pattern: {kind: identifier, capture: NAME}, value: $VALUE}}
  - {kind: parameter, fields: {pattern: {kind: identifier, capture: NAME}, type: $TYPE}}
  - {kind: [field_declaration, const_item, static_item], fields: {name: $NAME, type: $TYPE}}
  - kind: [let_declaration, let_condition, for_expression, match_arm]
    fields: {pattern: {any: [{kind: identifier, capture: NAME}, {has: {kind: identifier, regex: '^[a-z_]', capture: NAME, stop: {field: condition}}}]}}
  - {kind: closure_parameters, has: {kind: identifier, capture: NAME}}
  - {kind: function_item, fields: {name: $NAME, return_type: $RESULT}}
  - {kind: [function_item, struct_item, enum_item], fields: {name: $NAME}}
types:
  - {match: {role: string}, type: "&str"}
  - {match: {kind: boolean_literal}, type: bool}
  - {match: {kind: macro_invocation, regex: '^vec!'}, type: Vec}
  - {match: {kind: macro_invocation, regex: '^format!'}, type: String}
  - {match: $_.to_string(), type: String}
  - {match: $_.len(), type: usize}
  - {match: $X.clone(), type_of: X}
  - {match: {kind: call_expression, fields: {function: {regex: '^(\w+::)*(?P<T>[A-Z]\w*)::(new|from|with_capacity|default)$'}}}, type: $T}
  - {match: {kind: type_cast_expression, fields: {type: $T}}, type: $T}
  - {match: {kind: struct_expression, fields: {name: $T}}, type: $T}
import_path: {kind: use_declaration, fields: {argument: $PATH}}
placeholders:
  - reason: the macro stands in for code
    match: {kind: macro_invocation, regex: '^(todo|unimplemented)!'}
  - reason: the error arm is empty
    match: {kind: match_arm, regex: '^Err\(_\w*\)\s*=>\s*(\{\s*\}|\(\)),?$'}
tells:
  - reason: the error is thrown away
    match: $_.ok();
  - reason: a comparison with true or false says nothing
    match: {any: [$_ == true, $_ == false]}
