id: py
name: Python
extensions: {.py: python}
comment: "#"
test_files: '(^|/)(test_[^/]*|[^/]*_test|conftest|tests?/[^/]+)\.py$'
version:
  - {file: pyproject.toml, regex: '(?m)^requires-python\s*=\s*["''][>~]=\s*(\d+\.\d+)'}
  - {file: setup.cfg, regex: '(?m)^python_requires\s*=\s*>=\s*(\d+\.\d+)'}
contexts: ["%s"]
never_run: "if False:\n\t%s"
newer_syntax: '\bt["'']|\[\w+ = |except \w+, '
roles:
  function: [function_definition]
  closure: [lambda]
  parameters: [parameters]
  block: [module, block]
  branch: [if_statement, elif_clause]
  loop: [for_statement, while_statement]
  arm: [except_clause, case_clause]
  call: [call]
  member: [attribute]
  string: [string]
  literal: [integer, float, "true", "false", none]
  import: [import_statement, import_from_statement, future_import_statement]
exit:
  any:
    - kind: [return_statement, raise_statement, break_statement, continue_statement]
    - sys.exit($$$_)
declarations:
  - {kind: assignment, fields: {left: {kind: identifier, capture: NAME}, type: $TYPE, right: $VALUE}}
  - {kind: assignment, fields: {left: {kind: identifier, capture: NAME}, type: $TYPE}}
  - {kind: assignment, fields: {left: {kind: identifier, capture: NAME}, right: $VALUE}}
  - {kind: [assignment, for_statement, for_in_clause], fields: {left: {any: [{kind: identifier, capture: NAME}, {kind: [pattern_list, tuple_pattern], child: {kind: identifier, capture: NAME}}]}}}
  - {kind: typed_parameter, fields: {type: $TYPE}, child: {kind: identifier, capture: NAME}}
  - {kind: typed_default_parameter, fields: {name: $NAME, type: $TYPE}}
  - {kind: default_parameter, fields: {name: $NAME}}
  - {kind: [parameters, lambda_parameters, as_pattern_target], child: {kind: identifier, capture: NAME}}
  - {kind: function_definition, fields: {name: $NAME, return_type: $RESULT}}
  - {kind: [function_definition, class_definition], fields: {name: $NAME}}
types:
  - {match: {kind: string, regex: '^(?i)r?b'}, type: bytes}
  - {match: {kind: [string, concatenated_string]}, type: str}
  - {match: {kind: integer}, type: int}
  - {match: {kind: float}, type: float}
  - {match: {kind: ["true", "false"]}, type: bool}
  - {match: {kind: [list, list_comprehension]}, type: list}
  - {match: {kind: [dictionary, dictionary_comprehension]}, type: dict}
  - {match: {kind: [set, set_comprehension]}, type: set}
  - {match: {kind: call, fields: {function: {regex: '^(?P<T>str|int|float|list|dict|set|tuple|bytes|(\w+\.)*[A-Z]\w*)$'}}}, type: $T}
import_path:
  any:
    - {kind: import_from_statement, fields: {module_name: $PATH}}
    - {kind: import_statement, has: {kind: dotted_name, capture: PATH}}
import_name:
  kind: [import_statement, import_from_statement]
  fields: {name: {any: [{kind: dotted_name, regex: '^(?P<NAME>\w+)'}, {fields: {alias: $NAME}}]}}
placeholders:
  - reason: the handler does nothing
    match: {kind: except_clause, regex: '^except\s*(\(?(Base)?Exception\)?(\s+as\s+\w+)?)?\s*:\s*(pass|\.\.\.)$'}
  - reason: an ellipsis stands in for code
    match: {kind: expression_statement, child: {kind: ellipsis}}
tells:
  - reason: a comparison with True or False says nothing
    match: {any: [$_ == True, $_ == False]}
