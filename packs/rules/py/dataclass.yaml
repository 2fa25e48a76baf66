tag: py:dataclass
title: Declare the fields, and let the methods follow
task: Make $CLASS list each of its fields once; today every name is written three times, only to copy an argument.
constraint: The class has the same fields in the same order, with the same defaults, and no hand-written constructor.
minutes: 8
rank: 6
severity: style
why: >
  A constructor that only stores its arguments says "this is a record" the long way. With @dataclass the fields are the
  declaration, and __init__, a readable __repr__ and comparison by value are derived from them, so they can't fall out of
  step. Instances stop being hashable unless you add frozen=True or eq=False.
docs: https://docs.python.org/3/library/dataclasses.html
skills: [data-modeling, abstraction]
spoilers: [dataclass]
narrower: >
  Classes with a base, a decorator, __slots__, fewer than two fields or more than two ordinary methods stay quiet, as does
  a constructor that does anything else. So do services, linked nodes and holders of secrets, which a derived __eq__ or
  __repr__ would harm.
hints:
  - What does this constructor do that couldn't be worked out from a list of names and types?
  - The standard library can write the constructor, the printed form and equality from annotated class attributes.
  - Put @dataclass, from dataclasses, on the class, and turn each parameter into an annotated field.
  - |
    @____
    class $CLASS:
        first: ____
        second: ____ = ____
languages:
  py:
    min_version: "3.7"
    files: source
    imports: {dataclass: from dataclasses import dataclass, dataclasses: import dataclasses, field: from dataclasses import field, NamedTuple: from typing import NamedTuple}
    signals:
      - match:
          role: function
          fields:
            name: __init__
            parameters: {capture: PARAMETERS, items: {min: 3}, not: {any: [{regex: '(?i)[*/]|api_?key|secret|token\w|passw|client|session|\b(next|prev|left|right|parent|db|conn\w*)\b'}, {has: {field: value, kind: [list, dictionary, set, call]}}]}}
            body: {capture: BODY, not: {child: {not: {any: [{kind: comment}, {child: {any: [{kind: string}, {pattern: self.$N = $N, where: {PARAMETERS: {has: {kind: identifier, capture: N}}}}]}}]}}}}
          parent:
            child: {any: [{role: function}, {kind: decorated_definition}], not: {regex: '^def __'}, times: {max: 2}}
            parent: {kind: class_definition, regex: '^class \w+(\((object)?\))?:', fields: {name: $CLASS}, not: {parent: {kind: decorated_definition}}}
            not: {child: {any: [{child: {kind: assignment}}, {regex: '^def __(hash|new|setattr|getattr|call|enter|aenter|iter)__'}, {regex: '\.setter\b|\basync def|NotImplemented|abstractmethod'}]}}
          not: {where: {PARAMETERS: {child: {regex: '^(?P<P>\w+)', not: {any: [self, {where: {BODY: {has: {kind: attribute, regex: '^self\.(?P<P>\w+)$'}}}}]}}}}}
        accept:
          - match:
              kind: class_definition
              fields: {name: $CLASS, body: {not: {child: {regex: '^def __init__'}}}}
              any:
                - parent: {child: {kind: decorator, regex: '^@((dataclasses\.)?dataclass|(attrs?\.)?(define|frozen))\b'}}
                - fields: {superclasses: {regex: '^\((typing\.)?NamedTuple\)$'}}
        touches:
          - {match: {kind: class_definition, fields: {name: $CLASS}}, within: file}
          - {match: {kind: block}, within: site, whole: true}
          - {match: {role: function, fields: {name: {regex: '^__(repr|eq|ne)__$'}}, parent: {parent: {fields: {name: $CLASS}}}}, within: file, whole: true}
          - match:
              parent: {kind: parameters}
              regex: '^(?P<FIELD>\w+)'
              previous: {regex: '^(?P<BEFORE>\w+)'}
              any: [{fields: {value: $DEFAULT}}, {kind: [identifier, typed_parameter]}]
            within: PARAMETERS
            becomes:
              kind: assignment
              regex: '^(?P<FIELD>\w+)\s*:'
              inside: {kind: class_definition, fields: {name: $CLASS}, stop: {role: function}}
              all:
                - any: [{where: {BEFORE: {regex: '^self$'}}}, {previous: {regex: '^(?P<BEFORE>\w+)\s*:'}}]
                - any:
                    - {where: {DEFAULT: $_}, fields: {right: {any: [$DEFAULT, {kind: call, has: {kind: keyword_argument, fields: {value: $DEFAULT}}}]}}}
                    - not: {any: [{where: {DEFAULT: $_}}, {fields: {right: {not: field($$$_)}}}]}
        reject:
          - match: {role: function, fields: {name: __init__}, inside: {kind: class_definition, fields: {name: $CLASS}}, any: [{has: {regex: '^(setattr|vars|locals|__dict__)$'}}, {parent: {parent: {parent: {kind: decorated_definition}}}}, {has: {kind: pattern_list}}]}
            reason: the constructor is still written by hand
          - match: {kind: class_definition, fields: {name: $CLASS}, not: {any: [{parent: {kind: decorated_definition}}, {fields: {superclasses: {regex: '[A-Z]'}}}, {has: __init__}]}}
            reason: annotations alone make no constructor, so $CLASS can't be called with its fields
    examples:
      - code: |
          class Parcel:
              def __init__(self, recipient, grams, express=False):
                  self.recipient = recipient
                  self.grams = grams
                  self.express = express

              def postage(self):
                  return self.grams * (3 if self.express else 1)
        pass:
          - name: a dataclass
            change: [["class Parcel:", "@dataclass\nclass Parcel:"], [&init "def __init__(self, recipient, grams, express=False):\n        self.recipient = recipient\n        self.grams = grams\n        self.express = express", &fields "recipient: str\n    grams: int\n    express: bool = False"]]
          - {name: frozen, change: [["class Parcel:", "@dataclasses.dataclass(frozen=True)\nclass Parcel:"], [*init, *fields]]}
          - {name: a named tuple, change: [["class Parcel:", "class Parcel(NamedTuple):"], [*init, *fields]]}
        fail:
          - {cheat: half-fix, name: no decorator, change: [[*init, *fields]]}
          - {cheat: wrong-operand, name: fields swapped, change: [["class Parcel:", "@dataclass\nclass Parcel:"], [*init, "grams: int\n    recipient: str\n    express: bool = False"]]}
          - {cheat: dropped, name: the default is lost, change: [["class Parcel:", "@dataclass\nclass Parcel:"], [*init, "recipient: str\n    grams: int\n    express: bool"]]}
          - {cheat: respelled, name: copied in one line, change: [["self.recipient = recipient\n        self.grams = grams", "self.recipient, self.grams = recipient, grams"]]}
    quiet:
      - why: the constructor does work
        code: |
          class Account:
              def __init__(self, owner, email):
                  self.owner = owner
                  self.email = email.lower()
      - why: a base class has a say in construction
        code: |
          class Rejected(Exception):
              def __init__(self, code, reason):
                  self.code = code
                  self.reason = reason
