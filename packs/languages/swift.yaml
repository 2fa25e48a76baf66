id: swift
name: Swift
extensions: {.swift: swift}
comment: //
test_files: 'Tests?\.swift$|(^|/)\w*Tests/'
version: [{file: Package.swift, regex: 'swift-tools-version:\s*(\d+\.\d+)'}]
contexts: ["func f() {\n%s\n}", "class C {\n%s\n}", "%s"]
never_run: "if false {\n%s\n}"
newer_syntax: '\b(if|guard|while) (try|await) |#\w+|throws\(|\b(consuming|borrowing|sending|nonisolated|package|each|repeat)\b|~Copyable|= (if|switch) |\bif let \w+\s*[,{]'
masks:
  - {regex: '\bthrows(\([\w.]+\))', with: " "}
  - {regex: '\b(?:if|guard|while) ((?:try |await )+)', with: " "}
  - {regex: '(#)(?:Preview|expect|require|Predicate)\b', with: "_"}
roles:
  function: [function_declaration, init_declaration, deinit_declaration]
  closure: [lambda_literal, computed_property]
  block: [source_file, statements, class_body, enum_class_body, protocol_body]
  branch: [if_statement, guard_statement]
  loop: [for_statement, while_statement, repeat_while_statement]
  arm: [switch_entry, catch_block]
  call: [call_expression]
  member: [navigation_expression]
  string: [line_string_literal, multi_line_string_literal, raw_string_literal]
  literal: [integer_literal, real_literal, hex_literal, boolean_literal, nil]
  import: [import_declaration]
exit:
  any:
    - kind: control_transfer_statement
    - {kind: call_expression, regex: '^(fatalError|preconditionFailure|exit)\('}
declarations:
  - kind: property_declaration
    fields: {name: {child: {kind: simple_identifier, capture: NAME}}}
    child: {kind: type_annotation, capture: TYPE}
  - {kind: property_declaration, fields: {name: {child: {kind: simple_identifier, capture: NAME}}, value: $VALUE}}
  - {kind: [parameter, lambda_parameter], fields: {name: {kind: simple_identifier, capture: NAME, next: {capture: TYPE, not: {kind: [simple_identifier, parameter_modifiers]}}}}}
  - {kind: [parameter, lambda_parameter], fields: {name: {kind: simple_identifier, capture: NAME}}}
  # What a guard binds outlives the guard, so the block around it stands as the declaration.
  - {kind: statements, child: {kind: guard_statement, child: {kind: simple_identifier, field: bound_identifier, capture: NAME}}}
  - {kind: simple_identifier, field: bound_identifier, capture: NAME}
  - {kind: function_declaration, fields: {name: {kind: simple_identifier, capture: NAME}}, child: {kind: "->", next: $RESULT}}
  - {kind: function_declaration, fields: {name: {kind: simple_identifier, capture: NAME}}}
types:
  - {match: {role: string}, type: String}
  - {match: {kind: integer_literal}, type: Int}
  - {match: {kind: boolean_literal}, type: Bool}
  - {match: {kind: array_literal}, type: Array}
  - {match: {kind: dictionary_literal}, type: Dictionary}
  - {match: {kind: real_literal}, type: Double}
  - {match: {kind: call_expression, regex: '\]\(\)$', child: {kind: [array_literal, dictionary_literal], capture: T}}, type: $T}
  - {match: {kind: call_expression, regex: '^\w+\(', child: {kind: simple_identifier, regex: '^[A-Z]', capture: T}}, type: $T}
import_path: {kind: import_declaration, child: {kind: identifier, capture: PATH}}
placeholders:
  - reason: the catch block is empty
    match: {kind: catch_block, regex: '^catch\s*\{\s*\}$'}
tells:
  - reason: the error is thrown away
    match: {kind: try_expression, regex: '^try\?', parent: {kind: statements, items: {min: 2}}}
