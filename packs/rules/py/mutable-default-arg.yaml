tag: py:mutable-default-arg
title: Give each call its own container
task: Make every call that leaves out $PARAM start afresh; today they all share one object, so anything that is put in it, here or elsewhere, is there for the next call.
constraint: A call without the argument gets a new container with the same initial contents, and a caller's own is still used.
minutes: 6
rank: 9
severity: bug
why: >
  A default is evaluated once, when def runs, and is kept on the function object. A list or dict there is hidden global
  state: it outlives the call, and anything that changes it, or holds on to it, affects every later caller.
docs: https://docs.python.org/3/faq/programming.html#why-are-default-values-shared-between-objects
skills: [state-reasoning, interface-design]
spoilers: [None]
narrower: >
  A default with contents that the function only reads is a table of constants, and stays quiet. So does one that is
  copied before use, and one that is named as a cache or memo, where sharing is the point.
hints:
  - When is $VALUE evaluated, and how many times in the life of the program?
  - The signature should only say that no argument came. The container has to be made by code that runs on each call.
  - Default to None, and test for it with `is` at the top of the body.
  - |
    def …($PARAM=____):
        if $PARAM is ____:
            $PARAM = ____
languages:
  py:
    imports: {Optional: from typing import Optional}
    signals:
      - match:
          kind: [default_parameter, typed_default_parameter]
          fields:
            name: {capture: PARAM, not: {regex: '(?i)cache|memo'}}
            value:
              capture: VALUE
              any:
                - kind: [list, dictionary, set, list_comprehension, dictionary_comprehension, set_comprehension]
                - {kind: call, regex: '^(collections\.)?(list|dict|set|deque|defaultdict|OrderedDict|Counter)\('}
          function:
            role: function
            has:
              refers_to: PARAM
              all: [&read {inside: {kind: block, stop: {role: function}}, not: {field: name}}]
              not: &copied
                any:
                  - parent: {kind: argument_list, parent: {regex: '^(list|dict|set|tuple|frozenset|sorted|(copy\.)?(deep)?copy)\('}}
                  - parent: {any: [{kind: [list_splat, dictionary_splat]}, {regex: '^\w+(\.copy|\[:\])$'}]}
              any:
                - &changed
                  any:
                    - parent: {kind: attribute, regex: '\.(append|appendleft|extend|insert|add|update|setdefault|pop|popleft|popitem|remove|discard|clear|sort|reverse)$'}
                    - {field: value, parent: {kind: subscript, any: [{field: left, parent: {kind: [assignment, augmented_assignment]}}, {parent: {kind: delete_statement}}, {parent: {regex: '\.(append|extend|add|update)$'}}]}}
                    - {field: left, parent: {kind: augmented_assignment}}
                - &escapes
                  any:
                    - {field: right, parent: {kind: assignment}}
                    - parent: {kind: [return_statement, yield, expression_list, tuple, list, pair, keyword_argument]}
                    - parent: {kind: argument_list, not: {parent: {regex: '^(len|sum|min|max|any|all|str|repr|print|zip|map|filter|enumerate|reversed|isinstance)\(|\.(join|format|extend|update)\('}}}
                # An empty one is no table: it stands for "nothing given".
                - where: {VALUE: {regex: '^(\[\]|\{\}|[\w.]+\(\))$'}}
            not:
              any:
                - has: {kind: assignment, fields: {left: $PARAM}}
                - parent: {kind: decorated_definition, regex: '^@\w+\.(get|post|put|patch|delete)\('}
        let: {INITIAL: {from: VALUE}}
        rewrite_if:
          function:
            regex: ':[ \t]*(#.*)?\r?\n'
            fields: {body: {child: {capture: FIRST, not: {any: [{kind: comment}, {kind: expression_statement, child: {kind: string}}]}}}}
          not: {function: {has: {any: [$PARAM is None, $PARAM is not None]}}}
        rewrite:
          - {at: VALUE, replace: None}
          - if: {fields: {type: {capture: TYPE, not: {regex: 'None|Optional|^Any$'}}}}
            at: TYPE
            replace: Optional[$TYPE]
          - at: FIRST
            before: |
              if $PARAM is None:
                  $PARAM = $INITIAL
        accept:
          - match:
              pattern: "if $PARAM is None:\n  $PARAM = $NEW"
              all:
                - &fresh
                  where:
                    NEW:
                      any:
                        - $VALUE
                        - {regex: &list '^(\[\]|list\(\))$', where: {VALUE: {regex: *list}}}
                        - {regex: &dict '^(\{\}|dict\(\))$', where: {VALUE: {regex: *dict}}}
                - &first
                  function: {has: &absent {kind: [default_parameter, typed_default_parameter], fields: {name: $PARAM, value: None}}}
                  not: {earlier: &use {refers_to: PARAM, all: [*read], not: {field: left, parent: {kind: assignment}}}}
          - match:
              any:
                - $NEW if $PARAM is None else $PARAM
                - $PARAM if $PARAM is not None else $NEW
                - $NEW if $PARAM is None else $COPY($PARAM)
                - $COPY($PARAM) if $PARAM is not None else $NEW
                - $COPY($PARAM) if $PARAM else $NEW
                - {pattern: $COPY($PARAM or $NEW), where: {COPY: {regex: '^(list|dict|set)$'}}}
              capture: FILLED
              all:
                - *fresh
                - *first
                - &kept {any: [{parent: $PARAM = $_}, {not: {later: *use}}]}
            touches: &stored [{match: {refers_to: PARAM, all: [*read, *escapes]}, becomes: {any: [{capture: FILLED}, {refers_to: PARAM}]}}]
          - match:
              any:
                - "if not $PARAM:\n  $PARAM = $NEW"
                - {any: [$PARAM or $NEW, $PARAM if $PARAM else $NEW], all: [*kept]}
              capture: FILLED
              all: [*fresh, *first]
            touches: *stored
            deduct: 1
            reason: a test of truth also throws away an empty container that the caller passed in to be filled
          - match:
              kind: [default_parameter, typed_default_parameter]
              fields: {name: $PARAM, value: {regex: '^(\(\)|tuple\(\)|frozenset\(\))$'}}
              where: {VALUE: {regex: '^(\[\]|(list|set)\(\))$'}}
              not: {function: {has: {refers_to: PARAM, all: [*read], any: [*changed, *escapes, {parent: {kind: binary_operator}}], not: *copied}}}
            touches:
              - {match: {pattern: $_ = $PARAM, fields: {left: $HOME}}, becomes: {any: [$HOME = list($PARAM), $HOME = set($PARAM)]}}
        touches:
          - {match: {field: value}, within: site, whole: true}
        reject:
          - match:
              all: [*absent]
              # A callee may take None for "nothing given".
              function: {has: {all: [*use], not: {parent: {kind: [keyword_argument, argument_list]}}}}
              not: {function: {has: {refers_to: PARAM, parent: {kind: [comparison_operator, boolean_operator, not_operator, conditional_expression, if_statement]}}}}
            reason: nothing turns the missing $PARAM into a container before it is used
          - match: {kind: [default_parameter, typed_default_parameter], fields: {name: $PARAM, value: {declared: {kind: assignment, fields: {right: {kind: [list, dictionary, set]}}}}}, not: {function: {has: $PARAM = $_}}}
            reason: the default is still one object that all calls share
          - match:
              kind: [default_parameter, typed_default_parameter]
              fields: {name: $PARAM, value: {kind: tuple}}
              function: {has: {refers_to: PARAM, any: [*changed, {field: right, parent: {kind: assignment, fields: {left: {kind: attribute}}}}]}, not: {has: $PARAM = $_}}
            reason: $PARAM is still used as the container itself, and a tuple can't be added to
    examples:
      - code: |
          def collect_errors(row, errors=[]):
              """Check one row of an import."""
              if not row.get("email"):
                  errors.append("email is missing")
              return errors
        pass:
          - {name: a conditional expression, change: [["errors=[]", "errors=None"], ["    if not row", "    errors = list() if errors is None else errors\n    if not row"]]}
          - {name: with or, change: [["errors=[]", "errors=None"], ["    if not row", "    errors = errors or []\n    if not row"]]}
        fail:
          - {cheat: respelled, name: the constructor, change: [["errors=[]", "errors=list()"]]}
          - {cheat: respelled, name: a shared constant, change: [["def collect_errors(row, errors=[]", "EMPTY = []\n\ndef collect_errors(row, errors=EMPTY"]]}
          - {cheat: half-fix, name: never replaced, change: [["errors=[]", "errors=None"]]}
          - {cheat: wrong-operand, name: another container, change: [["errors=[]", "errors=None"], ["    if not row", "    if errors is None:\n        errors = {}\n    if not row"]]}
          - {cheat: wrong-operand, name: another result, change: [["errors=[]", "errors=None"], ["    if not row", "    errors = errors or []\n    if not row"], ["return errors", "return row"]]}
          - {cheat: constant, name: the caller's list is ignored, change: [["errors=[]", "errors=None"], ["    if not row", "    errors = []\n    if not row"]]}
      - code: |
          class Client:
              def __init__(self, host: str, headers: dict = {}):
                  self.host = host
                  self.headers = headers
        pass:
          - {name: where it is stored, change: [["dict = {}", "dict | None = None"], ["= headers", "= headers if headers is not None else {}"]]}
      - code: |
          def notify(gateway, text, options={"retries": 2}):
              return gateway.send(text, options=options)
        pass:
          - {name: where it is passed on, change: [['options={"retries": 2}', "options=None"], ["options=options", 'options={"retries": 2} if options is None else options']]}
        fail:
          - {cheat: dropped, name: the contents are lost, change: [['options={"retries": 2}', "options=None"], ["    return", "    if options is None:\n        options = {}\n    return"]]}
      - code: |
          def visible(columns, hidden=[]):
              return [name for name in columns if name not in hidden]
        pass:
          - {name: a default that can't change, change: [["hidden=[]", "hidden=()"]]}
      - code: |
          class Playlist:
              def __init__(self, tracks=[]):
                  self.tracks = tracks
        pass:
          - {name: a copy of an empty tuple, change: [["tracks=[]", "tracks=()"], ["= tracks", "= list(tracks)"]]}
        fail:
          - {cheat: half-fix, name: the attribute is now a tuple, change: [["tracks=[]", "tracks=()"]]}
    quiet:
      - why: the default is only read
        code: |
          def is_image(suffix, known=[".png", ".jpg"]):
              return suffix in known
      - why: the sharing is a deliberate cache
        code: |
          def paths(n, memo={}):
              if n not in memo:
                  memo[n] = 1 if n < 2 else paths(n - 1) + paths(n - 2)
              return memo[n]
      - why: it is copied before it is changed
        code: |
          def with_auth(token, headers={}):
              headers = dict(headers)
              headers["Authorization"] = token
              return headers
