id: csharp
name: C#
extensions: {.cs: csharp}
comment: //
test_files: 'Tests?\.cs$|\.Tests?/'
version:
  - {file: "*.csproj", regex: '<LangVersion>(\d+(?:\.\d+)?)<'}
  # Targets older than .NET 5 default to an old C#. Their own number is low enough to keep rules for newer syntax off.
  - {file: "*.csproj", regex: '<TargetFramework(?:Version|s)?>(?:v|net|netcoreapp|netstandard)([2-4])[.\d]'}
contexts: ["class C { async void M() {\n%s\n} }", "class C { async void M() { var o = %s; } }", "class C {\n%s\n}", "%s"]
never_run: "if (false) {\n%s\n}"
newer_syntax: '\[\s*\]|\[\s*\.\.|\bextension\(|\bfield\b|\ballows\b'
masks:
  - {regex: '(?:[=(,?:>]|return)\s*(\[\])', with: "_"}
  - {regex: '[\[,]\s*(\.\.)', with: " "}
roles:
  function: [method_declaration, constructor_declaration, local_function_statement, operator_declaration]
  closure: [lambda_expression, anonymous_method_expression, accessor_declaration]
  parameters: [parameter_list]
  block: [compilation_unit, block, declaration_list, switch_section]
  branch: [if_statement]
  loop: [for_statement, foreach_statement, while_statement, do_statement]
  arm: [switch_section, catch_clause]
  call: [invocation_expression, object_creation_expression]
  member: [member_access_expression]
  string: [string_literal, verbatim_string_literal, raw_string_literal, interpolated_string_expression]
  literal: [integer_literal, real_literal, character_literal, boolean_literal, null_literal]
  import: [using_directive]
exit:
  any:
    - kind: [return_statement, throw_statement, break_statement, continue_statement, goto_statement]
    - Environment.Exit($_)
declarations:
  - {kind: variable_declaration, fields: {type: {kind: implicit_type}}, child: {kind: variable_declarator, fields: {name: {capture: NAME, next: $VALUE}}}}
  - {kind: variable_declaration, fields: {type: $TYPE}, child: {kind: variable_declarator, fields: {name: {capture: NAME, next: $VALUE}}}}
  - {kind: variable_declaration, fields: {type: $TYPE}, child: {kind: variable_declarator, fields: {name: $NAME}}}
  - {kind: [parameter, property_declaration, catch_declaration, declaration_pattern, declaration_expression], fields: {type: $TYPE, name: $NAME}}
  - {kind: foreach_statement, fields: {type: $TYPE, left: $NAME}}
  - {kind: implicit_parameter, capture: NAME}
  - {kind: method_declaration, fields: {returns: $RESULT, name: $NAME}}
  - {kind: local_function_statement, fields: {type: $RESULT, name: $NAME}}
types:
  - {match: {role: string}, type: string}
  - {match: string.Empty, type: string}
  - {match: {kind: integer_literal}, type: int}
  - {match: {kind: boolean_literal}, type: bool}
  - {match: {kind: [object_creation_expression, cast_expression], fields: {type: $T}}, type: $T}
  - {match: $_.ToString(), type: string}
import_path: {kind: using_directive, child: {kind: [qualified_name, identifier], capture: PATH}}
placeholders:
  - reason: the catch block is empty
    match: {kind: catch_clause, fields: {body: {regex: '^\{\s*\}$'}}}
tells:
  - reason: this guard is needless, since looping over nothing does nothing
    match: {kind: if_statement, items: {max: 2}, fields: {condition: $XS.Count > 0, consequence: {items: {max: 1}, child: {kind: foreach_statement, fields: {right: $XS}}}}}
