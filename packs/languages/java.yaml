id: java
name: Java
extensions: {.java: java}
comment: //
test_files: '(Test|Tests|IT)\.java$|(^|/)src/test/'
version:
  - {file: pom.xml, regex: '<(?:maven\.compiler\.(?:release|source)|java\.version|release|source)>(?:1\.)?(\d+)<'}
  - {file: "build.gradle*", regex: '(?:sourceCompatibility\s*=\s*(?:JavaVersion\.VERSION_|["''])?(?:1[._])?|JavaLanguageVersion\.of\()(\d+)'}
contexts: ["class C { void m() {\n%s\n} }", "class C { void m() { Object o = %s; } }", "class C {\n%s\n}", "%s"]
never_run: "if (false) {\n%s\n}"
newer_syntax: '\bcase\b.*(\bwhen\b|\w\()|\b_\b|import module'
roles:
  function: [method_declaration, constructor_declaration, compact_constructor_declaration]
  closure: [lambda_expression]
  parameters: [formal_parameters]
  block: [program, block, class_body, interface_body, enum_body, enum_body_declarations, constructor_body, switch_block_statement_group]
  branch: [if_statement]
  loop: [for_statement, enhanced_for_statement, while_statement, do_statement]
  arm: [switch_block_statement_group, switch_rule, catch_clause]
  call: [method_invocation, object_creation_expression]
  member: [field_access]
  string: [string_literal]
  literal: [decimal_integer_literal, hex_integer_literal, decimal_floating_point_literal, character_literal, "true", "false", null_literal]
  import: [import_declaration, package_declaration]
exit:
  any:
    - kind: [return_statement, throw_statement, break_statement, continue_statement, yield_statement]
    - System.exit($_)
declarations:
  # In `String names[]` the type before the name isn't the variable's.
  - {kind: [variable_declarator, formal_parameter], fields: {name: $NAME, dimensions: $_}}
  - {kind: [local_variable_declaration, field_declaration], fields: {type: {regex: '^var$'}, declarator: {fields: {name: $NAME, value: $VALUE}}}}
  - {kind: [local_variable_declaration, field_declaration], fields: {type: $TYPE, declarator: {fields: {name: $NAME, value: $VALUE}}}}
  - {kind: [local_variable_declaration, field_declaration], fields: {type: $TYPE, declarator: {fields: {name: $NAME}}}}
  - {kind: resource, fields: {type: {regex: '^var$'}, name: $NAME, value: $VALUE}}
  - {kind: resource, fields: {type: $TYPE, name: $NAME, value: $VALUE}}
  - {kind: [formal_parameter, enhanced_for_statement, resource], fields: {type: $TYPE, name: $NAME}}
  - {kind: catch_formal_parameter, fields: {name: $NAME}, child: {kind: catch_type, capture: TYPE}}
  - {kind: lambda_expression, fields: {parameters: {any: [{kind: identifier, capture: NAME}, {child: {kind: identifier, capture: NAME}}]}}}
  - {kind: instanceof_expression, fields: {right: $TYPE, name: $NAME}}
  - {kind: method_declaration, fields: {type: $RESULT, name: $NAME}}
types:
  - {match: {role: string}, type: String}
  - {match: {kind: decimal_integer_literal}, type: int}
  - {match: {kind: decimal_floating_point_literal}, type: double}
  - {match: {kind: character_literal}, type: char}
  - {match: {kind: ["true", "false"]}, type: boolean}
  - {match: {kind: [object_creation_expression, cast_expression], fields: {type: $T}}, type: $T}
  - {match: $_.toString(), type: String}
  - {match: {kind: method_invocation, fields: {name: {regex: '^(trim|strip|substring|to(Lower|Upper)Case|replace(All|First)?|concat)$'}, object: {type: '^String$'}}}, type: String}
  - {match: {kind: method_invocation, fields: {object: {regex: '^String$'}, name: {regex: '^(valueOf|format|join)$'}}}, type: String}
  - {match: {pattern: $A + $B, where: {B: {role: string}}}, type: String}
  - {match: $A + $B, type_of: A}
import_path: {kind: import_declaration, child: {kind: scoped_identifier, capture: PATH}}
import_name: {kind: import_declaration, regex: '\.(?P<NAME>\w+)\s*;$'}
placeholders:
  - reason: the catch block is empty
    match: {kind: catch_clause, fields: {body: {regex: '^\{\s*\}$'}}}
tells:
  - reason: printing the stack trace swallows the exception
    match: {kind: catch_clause, fields: {body: {items: {max: 1}, has: $_.printStackTrace()}}}
  - reason: a comparison with true or false says nothing
    match: {any: [$_ == true, $_ == false]}
