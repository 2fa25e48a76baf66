id: go
name: Go
extensions: {.go: go}
comment: //
test_files: '_test\.go$'
version: [{file: go.mod, regex: '(?m)^go\s+(\d+\.\d+)'}]
contexts: ["package p\nfunc _() {\n%s\n}", "package p\n%s", "package p\nvar _ %s"]
never_run: "if false {\n%s\n}"
masks:
  - {regex: '\b(n)ew\(', with: "_"}
  - {regex: '(?m)^\s*(?:type )?\w+\[\w+ [^=\n]*\] (=) ', with: " "}
roles:
  function: [function_declaration, method_declaration]
  closure: [func_literal]
  parameters: [parameter_list]
  block: [source_file, block, field_declaration_list, expression_case, type_case, default_case, communication_case]
  branch: [if_statement]
  loop: [for_statement]
  arm: [expression_case, type_case, default_case, communication_case]
  call: [call_expression]
  member: [selector_expression]
  string: [interpreted_string_literal, raw_string_literal]
  literal: [int_literal, float_literal, rune_literal, imaginary_literal, "true", "false", nil]
  import: [import_declaration, package_clause]
exit:
  any:
    - kind: [return_statement, break_statement, continue_statement, goto_statement]
    - {kind: call_expression, fields: {function: {regex: '^(panic|os\.Exit|runtime\.Goexit|log\.(Fatal|Panic)(f|ln)?|[tb]\.(Fatalf?|FailNow|Skipf?|SkipNow))$'}}}
declarations:
  - kind: [parameter_declaration, field_declaration]
    fields: {name: $NAME, type: $TYPE}
  - {kind: variadic_parameter_declaration, fields: {name: $NAME}}
  - {kind: [var_spec, const_spec], fields: {name: $NAME, type: $TYPE, value: {items: {max: 1}, child: $VALUE}}}
  - {kind: [var_spec, const_spec], fields: {name: $NAME, type: $TYPE}}
  - {kind: [var_spec, const_spec], items: {max: 2}, fields: {name: $NAME, value: {items: {max: 1}, child: $VALUE}}}
  - {kind: [var_spec, const_spec], fields: {name: $NAME}}
  - $NAME := $VALUE
  - $NAME, $_ := $VALUE, $_
  - $_, $NAME := $_, $VALUE
  - kind: [short_var_declaration, range_clause, receive_statement]
    child: {kind: ":="}
    fields: {left: {child: {kind: identifier, capture: NAME}}}
  - {kind: [function_declaration, method_declaration], fields: {name: $NAME, result: $RESULT}}
  - {kind: [function_declaration, method_declaration, type_spec], fields: {name: $NAME}}
types:
  - {match: {role: string}, type: string}
  - {match: {kind: int_literal}, type: int}
  - {match: {kind: float_literal}, type: float64}
  - {match: {kind: rune_literal}, type: rune}
  - {match: {kind: ["true", "false"]}, type: bool}
  - {match: {kind: composite_literal, fields: {type: $T}}, type: $T}
  - {match: {pattern: "&$V", where: {V: {kind: composite_literal, fields: {type: $T}}}}, type: "*$T"}
  - {match: {kind: call_expression, regex: '^make\(', fields: {arguments: {child: {capture: T, previous: {times: {max: 0}}, kind: [slice_type, map_type, channel_type]}}}}, type: $T}
  - {match: {kind: call_expression, regex: '^new\((?P<T>[\w.]+)\)$'}, type: "*$T"}
  - {match: {kind: [call_expression, type_conversion_expression], child: {field: [function, type], regex: '^(?P<T>string|\[\]byte|\[\]rune|u?int(8|16|32|64)?|float(32|64)|time\.Duration)$'}}, type: $T}
  - {match: {kind: call_expression, fields: {function: {regex: '^(fmt\.Sprint(f|ln)?|strconv\.(Itoa|Quote|Format\w+)|(file)?path\.(Join|Base|Dir|Ext|Clean)|os\.Getenv|strings\.(Join|Repeat|Replace(All)?|To(Lower|Upper)|Trim\w*))$'}}}, type: string}
  - {match: {kind: call_expression, fields: {function: {regex: '^(fmt\.Errorf|errors\.(New|Join))$'}}}, type: error}
  - {match: {kind: call_expression, fields: {function: {regex: '^(len|cap)$'}}}, type: int}
  - {match: "time.Now()", type: time.Time}
  - {match: {pattern: $A + $B, where: {B: {role: string}}}, type: string}
  - {match: $A + $B, type_of: A}
import_path: {kind: import_spec, fields: {path: $PATH}}
known_imports:
  atomic: sync/atomic
  bufio: bufio
  bytes: bytes
  cmp: cmp
  context: context
  errors: errors
  filepath: path/filepath
  fmt: fmt
  fs: io/fs
  http: net/http
  io: io
  log: log
  maps: maps
  net: net
  os: os
  regexp: regexp
  slices: slices
  slog: log/slog
  sort: sort
  strconv: strconv
  strings: strings
  sync: sync
  time: time
  url: net/url
placeholders:
  - reason: the error branch is empty
    match: {kind: if_statement, fields: {condition: {regex: '(?i)^\w*err\w* != nil$'}, consequence: {items: {max: 0}}}}
tells:
  - reason: the error is thrown away
    match: {pattern: _ = $E, where: {E: {regex: '(?i)^\w*err$'}}}
  - reason: this guard is needless, since ranging over nothing does nothing
    match:
      any: ["if $XS != nil { $LOOP }", "if len($XS) > 0 { $LOOP }"]
      where: {LOOP: {kind: for_statement, child: {kind: range_clause, fields: {right: $XS}}}}
  - reason: this guard is needless, since len of nil is 0
    match: {any: [$XS != nil && len($XS) > 0, $XS == nil || len($XS) == 0]}
  - reason: a comparison with true or false says nothing
    match: {any: [$_ == true, $_ == false, $_ != true, $_ != false]}
