tag: py:mutable-default-arg
title: Give each call its own container
task: Make every call that leaves out $PARAM start afresh; today they all share one object, and what one call puts in it the next one finds.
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
narrower: A default that is only read or passed on stays quiet, as does one that is named as a cache or memo, where sharing is the point.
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
              any:
                - parent: {kind: attribute, regex: '\.(append|appendleft|extend|insert|add|update|setdefault|pop|remove|discard|clear|sort|reverse)$'}
                - {field: value, parent: {kind: subscript, any: [{field: left, parent: {kind: [assignment, augmented_assignment]}}, {parent: {kind: delete_statement}}]}}
                - {field: left, parent: {kind: augmented_assignment}}
                - {field: right, parent: {kind: assignment, fields: {left: {kind: attribute}}}}
                - parent: {kind: return_statement}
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
                  not: {earlier: &use {refers_to: PARAM, inside: {kind: block, stop: {role: function}}, not: {field: left, parent: {kind: assignment}}}}
          - match:
              any:
                - $NEW if $PARAM is None else $PARAM
                - $PARAM if $PARAM is not None else $NEW
                - $NEW if $PARAM is None else $COPY($PARAM)
                - $COPY($PARAM) if $PARAM is not None else $NEW
                - $COPY($PARAM) if $PARAM else $NEW
                - {pattern: $COPY($PARAM or $NEW), where: {COPY: {regex: '^(list|dict|set)$'}}}
              all:
                - *fresh
                - *first
                - &kept {any: [{parent: $PARAM = $_}, {parent: {kind: assignment}, not: {later: *use}}]}
            touches: &stored [{match: {refers_to: PARAM, field: right}}]
          - match:
              any:
                - "if not $PARAM:\n  $PARAM = $NEW"
                - {any: [$PARAM or $NEW, $PARAM if $PARAM else $NEW], all: [*kept]}
              all: [*fresh, *first]
            touches: *stored
            deduct: 1
            reason: a test of truth also throws away an empty container that the caller passed in to be filled
        touches:
          - {match: {field: value}, within: site, whole: true}
        reject:
          - match:
              all: [*absent]
              not: {function: {has: {refers_to: PARAM, parent: {kind: [comparison_operator, boolean_operator, not_operator, conditional_expression, if_statement]}}}}
            reason: nothing turns the missing $PARAM into a container before it is used
          - match: {kind: [default_parameter, typed_default_parameter], fields: {name: $PARAM, value: {declared: {kind: assignment, fields: {right: {kind: [list, dictionary, set]}}}}}, not: {function: {has: $PARAM = $_}}}
            reason: the default is still one object that all calls share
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
          - {cheat: constant, name: the caller's list is ignored, change: [["errors=[]", "errors=None"], ["    if not row", "    errors = []\n    if not row"]]}
      - code: |
          class Client:
              def __init__(self, host: str, headers: dict = {}):
                  self.host = host
                  self.headers = headers
        pass:
          - {name: where it is stored, change: [["dict = {}", "dict | None = None"], ["= headers", "= headers if headers is not None else {}"]]}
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
