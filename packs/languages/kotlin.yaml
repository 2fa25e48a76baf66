id: kotlin
name: Kotlin
extensions: {.kt: kotlin, .kts: kotlin}
comment: //
test_files: '(Test|Tests|Spec)\.kts?$|(^|/)src/\w*[tT]est/'
contexts: ["fun f() {\n%s\n}", "class C {\n%s\n}", "%s"]
never_run: "if (false) {\n%s\n}"
newer_syntax: '\.\.<|\bif .*->|\b(class|object|interface)\b.*\{.*\}|\$\$"|\bcontext\(|\bfun interface\b'
masks:
  - {regex: '\.\.(<)', with: " "}
  - {regex: '(?m)^\s*(?:is |in )[^\n]*?( if [^\n]*?) ->', with: " "}
  - {regex: '(?m)\b(?:class|object|interface)\b[^\n]*\{[^\n]*\S( )\}\s*$', with: ";"}
roles:
  function: [function_declaration, secondary_constructor]
  closure: [lambda_literal, anonymous_function, getter, setter]
  parameters: [function_value_parameters]
  block: [source_file, statements, class_body, enum_class_body]
  branch: [if_expression]
  loop: [for_statement, while_statement, do_while_statement]
  arm: [when_entry, catch_block]
  call: [call_expression]
  member: [navigation_expression]
  string: [string_literal]
  literal: [integer_literal, long_literal, real_literal, hex_literal, character_literal, boolean_literal, "null"]
  import: [import_header, import_list, package_header]
exit:
  any:
    - kind: jump_expression
    - {kind: call_expression, regex: '^(error|TODO|exitProcess)\('}
declarations:
  - kind: property_declaration
    all: [{child: {kind: "="}}]
    child:
      kind: variable_declaration
      child: {kind: simple_identifier, capture: NAME, next: &type {kind: [user_type, nullable_type, function_type], capture: TYPE}}
      next: $VALUE
  - kind: property_declaration
    child: {kind: variable_declaration, child: {kind: simple_identifier, capture: NAME, next: *type}}
  - kind: property_declaration
    all: [{child: {kind: "="}}]
    child: {kind: variable_declaration, child: {kind: simple_identifier, capture: NAME}, next: $VALUE}
  - {kind: [parameter, class_parameter, catch_block, variable_declaration], child: {kind: simple_identifier, capture: NAME, next: *type}}
  - {kind: variable_declaration, child: {kind: simple_identifier, capture: NAME}}
  - {kind: function_declaration, child: {kind: simple_identifier, capture: NAME, followed_by: {kind: [user_type, nullable_type], capture: RESULT}}}
  - {kind: function_declaration, child: {kind: simple_identifier, capture: NAME}}
types:
  - {match: {role: string}, type: String}
  - {match: {kind: integer_literal}, type: Int}
  - {match: {kind: boolean_literal}, type: Boolean}
  - {match: {kind: call_expression, child: {kind: simple_identifier, regex: '^(mutableListOf|arrayListOf)$'}}, type: MutableList}
  - {match: {kind: call_expression, child: {kind: simple_identifier, regex: '^(listOf|emptyList)$'}}, type: List}
  - {match: {kind: call_expression, child: {kind: simple_identifier, regex: '^(mutableMapOf|hashMapOf|linkedMapOf)$'}}, type: MutableMap}
  - {match: {kind: call_expression, child: {kind: simple_identifier, regex: '^(mapOf|emptyMap)$'}}, type: Map}
  - {match: {kind: call_expression, child: {kind: simple_identifier, regex: '^(mutableSetOf|hashSetOf|linkedSetOf)$'}}, type: MutableSet}
  - {match: {kind: call_expression, child: {kind: simple_identifier, regex: '^[A-Z]', capture: T}}, type: $T}
import_path: {kind: import_header, child: {kind: identifier, capture: PATH}}
import_name: {kind: import_header, regex: '[. ](?P<NAME>[A-Z]\w*)\s*$'}
placeholders:
  - reason: TODO() stands in for code
    match: TODO($$$_)
  - reason: the catch block is empty
    match: {kind: catch_block, regex: '\)\s*\{\s*\}$'}
tells:
  - reason: printing the stack trace swallows the exception
    match: {kind: catch_block, child: {kind: statements, items: {max: 1}, has: $_.printStackTrace()}}
