tag: py:dict-instead-of-dataclass
title: Give a fixed record a type
task: Make the shape of what $MAKER returns known to tools; today its callers spell the keys as strings, and a typo shows only when that line runs.
constraint: A declared type has the same fields with the same values, and the callers in this file read the same ones.
minutes: 12
rank: 7
severity: style
why: >
  A dict suits keys that are data. When the keys are fixed, it is a class without a declaration: nothing lists its
  fields, completes them or follows a rename. A dataclass or NamedTuple does, and a TypedDict does so without changing
  the value at run time, which suits callers in other files.
docs: https://docs.python.org/3/library/dataclasses.html
skills: [data-modeling, interface-design]
spoilers: [dataclass, TypedDict, NamedTuple]
narrower: >
  The dict must have at least three fixed keys and be the function's only result, and a caller in the same file must do
  nothing but read keys from it. One that is passed on may be bound for JSON, and stays quiet.
hints:
  - Where would a new colleague look to learn which keys the result of $MAKER has?
  - These keys never vary, so they are fields. Declare them once, with their types, under a name.
  - Define a @dataclass or a NamedTuple and read its attributes, or a TypedDict as the return type.
  - |
    @dataclass
    class ____:
        first: ____

    return ____(first=____)
languages:
  py:
    files: source
    imports: {dataclass: from dataclasses import dataclass, dataclasses: import dataclasses, NamedTuple: from typing import NamedTuple, TypedDict: from typing import TypedDict}
    signals:
      - match:
          kind: return_statement
          child: {kind: dictionary, capture: RECORD, items: {min: 3}, not: {child: {any: [{kind: dictionary_splat}, {fields: {key: {not: {regex: '^["''][a-z_]\w*["'']$'}}}}]}}}
          function:
            role: function
            fields: {name: $MAKER}
            has: {kind: return_statement, times: {max: 1}}
            not: {any: [{parent: {kind: decorated_definition}}, {fields: {return_type: {not: {regex: '^(typing\.)?[dD]ict\b'}}}}]}
          file:
            has:
              all: [&taken {kind: assignment, fields: {left: {kind: identifier, capture: RESULT}, right: {any: [$MAKER($$$_), self.$MAKER($$$_), await $MAKER($$$_), await self.$MAKER($$$_)]}}}]
              later: {refers_to: RESULT, times: {min: 2}}
            not:
              has:
                any: [$MAKER($$$_), self.$MAKER($$$_)]
                not:
                  inside:
                    stop: {role: block}
                    kind: assignment
                    fields: {left: {kind: identifier, capture: HELD}}
                    not: {later: {refers_to: HELD, not: {parent: {kind: subscript, fields: {subscript: {kind: string}}, not: {field: left, parent: {kind: [assignment, augmented_assignment]}}}}}}
        accept:
          - match:
              pattern: return $TYPE($$$_)
              where: {TYPE: {declared: {kind: class_definition, capture: DECLARED, any: [{parent: {regex: '^@(dataclasses\.)?dataclass'}}, {regex: '^class \w+\((typing\.)?(NamedTuple|BaseModel)\)'}]}}}
              not: {file: {has: &keyed {kind: subscript, fields: {value: {declared: {fields: {right: {has: {kind: identifier, capture: MAKER}}}}}}}}}
            touches:
              - match: {kind: pair, parent: $RECORD, fields: {key: {regex: '^.(?P<KEY>\w+).$'}, value: $VALUE}, any: [{previous: {fields: {value: $PRIOR}}}, {not: {previous: $_}}]}
                within: site
                becomes:
                  parent: {parent: $TYPE($$$_)}
                  where: {DECLARED: {has: &declares {kind: assignment, regex: '^(?P<KEY>\w+)\s*:'}}}
                  any:
                    - {kind: keyword_argument, fields: {name: {regex: '^(?P<KEY>\w+)$'}, value: $VALUE}}
                    - {pattern: $VALUE, any: [{where: {PRIOR: $_}, previous: $PRIOR}, {not: {any: [{where: {PRIOR: $_}}, {previous: $_}]}}]}
              - {match: {kind: string, field: key, parent: {parent: $RECORD}}, within: site, whole: true}
              - match: {kind: subscript, fields: {value: {capture: OWNER, declared: {fields: {right: {has: {kind: identifier, capture: MAKER}}}}}, subscript: {regex: '^.(?P<READ>\w+).$'}}}
                within: file
                becomes: {kind: attribute, fields: {object: $OWNER, attribute: {regex: '^(?P<READ>\w+)$'}}}
          - match:
              role: function
              fields: {name: $MAKER, return_type: {child: {declared: {capture: DECLARED, regex: '^class \w+\((typing\.)?TypedDict\b'}}}}
              has: return $RECORD
              not: {where: {RECORD: {child: {fields: {key: {regex: '^.(?P<KEY>\w+).$'}}, not: {where: {DECLARED: {has: *declares}}}}}}}
        reject:
          - match: {all: [*keyed], file: {has: {role: function, fields: {name: $MAKER}, has: {pattern: return $TYPE($$$_), where: {TYPE: {declared: {kind: class_definition, not: {regex: '^class \w+\(.*TypedDict'}}}}}}}}
            reason: the result of $MAKER is no dict now, but this still looks up a key in it
          - match: {any: [return dict($$$_), return SimpleNamespace($$$_)]}
            reason: the fields are still declared nowhere
    examples:
      - code: |
          def summarise(times):
              return {"fastest": min(times), "slowest": max(times), "runs": len(times)}


          def spread(times):
              summary = summarise(times)
              return summary["slowest"] - summary["fastest"]
        pass:
          - name: a dataclass
            change:
              - &class ["def summarise", "@dataclass\nclass Summary:\n    fastest: float\n    slowest: float\n    runs: int\n\n\ndef summarise"]
              - &built [&record '{"fastest": min(times), "slowest": max(times), "runs": len(times)}', "Summary(fastest=min(times), slowest=max(times), runs=len(times))"]
              - &reads ['summary["slowest"] - summary["fastest"]', "summary.slowest - summary.fastest"]
          - name: a named tuple, by position
            change:
              - ["def summarise", "class Summary(NamedTuple):\n    fastest: float\n    slowest: float\n    runs: int\n\n\ndef summarise"]
              - [*record, "Summary(min(times), max(times), len(times))"]
              - *reads
          - name: a typed dict
            change: [["def summarise(times):", "class Summary(TypedDict):\n    fastest: float\n    slowest: float\n    runs: int\n\n\ndef summarise(times) -> Summary:"]]
        fail:
          - {cheat: half-fix, name: the caller still uses keys, change: [*class, *built]}
          - {cheat: wrong-operand, name: two values swapped, change: [*class, [*record, "Summary(fastest=max(times), slowest=min(times), runs=len(times))"], *reads]}
          - {cheat: respelled, name: the dict constructor, change: [[*record, "dict(fastest=min(times), slowest=max(times), runs=len(times))"]]}
    quiet:
      - why: it is sent as JSON
        code: |
          def payload(user):
              return {"id": user.id, "name": user.name, "role": user.role}
          def send(client, user):
              body = payload(user)
              client.post(body["role"], json=body)
      - why: no caller here shows how it is used
        code: |
          def context(page):
              return {"title": page.title, "body": page.body, "tags": page.tags}
