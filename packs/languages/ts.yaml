id: ts
name: TypeScript
extensions: {.ts: typescript, .mts: typescript, .cts: typescript, .tsx: tsx}
inherits: js
comment: //
test_files: '\.(test|spec)\.\w+$|(^|/)(__tests__|tests?)/[^/]+$'
contexts: ["%s", "async function* _() {\n%s\n}", "(%s)", "class _ {\n%s\n}", "type _ = %s"]
never_run: "if (false) {\n%s\n}"
newer_syntax: 'export type \*|[<,]\s*(in|out|const) \w|\busing \w+ =|\baccessor \w|\bwith \{'
masks:
  - {regex: 'export (type) \*', with: " "}
  - {regex: '[<,]\s*((?:in |out )+)[A-Z]\w*\s*(?:[,>=]|extends)', with: " "}
roles:
  function: [function_declaration, generator_function_declaration, method_definition]
  closure: [arrow_function, function_expression, generator_function]
  parameters: [formal_parameters]
  block: [program, statement_block, class_body, interface_body, switch_case, switch_default]
  branch: [if_statement]
  loop: [for_statement, for_in_statement, while_statement, do_statement]
  arm: [switch_case, switch_default, catch_clause]
  call: [call_expression, new_expression]
  member: [member_expression]
  string: [string, template_string]
  literal: [number, "true", "false", "null", undefined]
  import: [import_statement]
exit:
  any:
    - kind: [return_statement, throw_statement, break_statement, continue_statement]
    - process.exit($$$_)
declarations:
  - {kind: [variable_declarator, public_field_definition], fields: {name: {kind: [identifier, property_identifier, private_property_identifier], capture: NAME}, type: $TYPE, value: $VALUE}}
  - {kind: [variable_declarator, public_field_definition, property_signature], fields: {name: {kind: [identifier, property_identifier, private_property_identifier], capture: NAME}, type: $TYPE}}
  - {kind: [variable_declarator, public_field_definition], fields: {name: {kind: [identifier, property_identifier, private_property_identifier], capture: NAME}, value: $VALUE}}
  - {kind: variable_declarator, fields: {name: {kind: identifier, capture: NAME}}}
  - {kind: [required_parameter, optional_parameter], fields: {pattern: {kind: identifier, capture: NAME}, type: $TYPE}}
  - {kind: [required_parameter, optional_parameter], fields: {pattern: {kind: identifier, capture: NAME}}}
  - {kind: [variable_declarator, required_parameter], child: {field: [name, pattern], has: {kind: [identifier, shorthand_property_identifier_pattern], capture: NAME}}}
  - {kind: catch_clause, fields: {parameter: {kind: identifier, capture: NAME}, type: $TYPE}}
  - {kind: [arrow_function, catch_clause], fields: {parameter: {kind: identifier, capture: NAME}}}
  - {kind: for_in_statement, fields: {left: {kind: identifier, capture: NAME}}}
  - {kind: [function_declaration, method_definition], fields: {name: $NAME, return_type: $RESULT}}
  - {kind: [function_declaration, generator_function_declaration, method_definition, class_declaration, type_alias_declaration, interface_declaration, enum_declaration], fields: {name: $NAME}}
types:
  - {match: {role: string}, type: string}
  - {match: {kind: number}, type: number}
  - {match: {kind: ["true", "false"]}, type: boolean}
  - {match: {kind: array}, type: Array}
  - {match: {kind: object}, type: object}
  - {match: {kind: new_expression, fields: {constructor: $T}}, type: $T}
  - {match: {kind: call_expression, fields: {function: {regex: '^(Object\.(keys|values|entries)|Array\.(from|of))$|\.split$'}}}, type: Array}
  - {match: $_ as $T, type: $T}
import_path:
  any:
    - {kind: import_statement, fields: {source: $PATH}}
    - {pattern: require($PATH), where: {PATH: {role: string}}}
import_name: {kind: identifier, capture: NAME, inside: {kind: import_clause}, not: {next: {kind: identifier, field: alias}}}
placeholders:
  - reason: the catch block is empty
    match: {kind: catch_clause, fields: {body: {items: {max: 0}, not: {child: {kind: comment}}}}}
  - reason: the comment switches the type checker off
    match: {kind: comment, regex: '@ts-(ignore|nocheck)'}
tells:
  - reason: the rejection is thrown away
    match: {any: ["$_.catch(() => {})", "$_.catch(($_) => {})"]}
  - reason: this guard is needless, since looping over nothing does nothing
    match: {pattern: "if ($XS.length > 0) { $LOOP }", where: {LOOP: {kind: for_in_statement, fields: {right: $XS}}}}
