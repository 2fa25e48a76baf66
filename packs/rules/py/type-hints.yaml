tag: py:type-hints
title: State a function's contract in its signature
task: Let a checker and an editor know what $NAME takes and gives; today it is a gap in a typed module, and mistakes pass through it unseen.
constraint: Every parameter and the result have a type that says something, and names, order and defaults are the same.
minutes: 6
rank: 4
severity: style
why: >
  A checker treats whatever has no annotation as Any, and by default skips the body of a function that has none. One
  such function in a typed module switches checking off for every value that passes through it.
docs: https://docs.python.org/3/library/typing.html
skills: [interface-design, specification]
spoilers: ["->"]
narrower: >
  Only public, undecorated, top-level functions with an untyped parameter are found, and only in a module that has a fully
  typed function already. The grader checks that types are there and fit the literals, not that they are right.
hints:
  - Without reading the body, what would you pass to $NAME, and can it give back nothing?
  - Ask for the least that the body needs of each argument, and promise exactly what it returns.
  - Write a colon and a type after each parameter, and -> before the result. collections.abc has Iterable and Mapping, and `X | None` is optional.
  - "def $NAME(name: ____, other: ____ = …) -> ____:"
languages:
  py:
    files: source
    imports:
      Optional: from typing import Optional
      Iterable: from collections.abc import Iterable
      Sequence: from collections.abc import Sequence
      Mapping: from collections.abc import Mapping
      Callable: from collections.abc import Callable
    signals:
      - match:
          role: function
          fields:
            name: {capture: NAME, not: {regex: '^(_|test_)'}}
            parameters: {capture: PARAMETERS, child: &untyped {kind: [identifier, default_parameter]}}
          parent:
            kind: module
            child: {role: function, fields: {return_type: $_, parameters: {child: {kind: [typed_parameter, typed_default_parameter]}, not: {child: *untyped}}}}
          not: {fields: {return_type: $_, parameters: {not: {child: {kind: identifier}}}}}
        report: PARAMETERS
        accept:
          - match: {role: function, fields: {name: $NAME, return_type: $_, parameters: {not: {child: *untyped}}}}
        touches:
          - match: {kind: identifier, capture: P, parent: {kind: parameters}, all: [&place {any: [{previous: {regex: '^(?P<BEFORE>[*/]*\w*)'}}, {not: {previous: $_}}]}]}
            within: PARAMETERS
            becomes: {kind: typed_parameter, child: $P, parent: &own {parent: {fields: {name: $NAME}}}, all: [&same_place {any: [{where: {BEFORE: {regex: .}}, previous: {regex: '^(?P<BEFORE>[*/]*\w*)'}}, {not: {any: [{where: {BEFORE: {regex: .}}}, {previous: $_}]}}]}]}
          - match: {kind: [default_parameter, typed_default_parameter], fields: {name: $P, value: $DEFAULT}, all: [*place]}
            within: PARAMETERS
            becomes: {kind: typed_default_parameter, fields: {name: $P, value: $DEFAULT}, parent: *own, all: [*same_place]}
        reject:
          - match: {role: function, fields: {name: $NAME, return_type: $_, parameters: {child: *untyped}}}
            reason: a parameter of $NAME has no type yet
          - match: {kind: type, regex: '^((typing\.)?Any|object)$', any: [{field: return_type}, {parent: {parent: {kind: parameters, not: {child: {fields: {type: {not: {regex: '^((typing\.)?Any|object)$'}}}}}}}}]}
            reason: Any is what the checker assumed already
          - match: {role: function, fields: {name: $NAME}, not: {fields: {return_type: $_}}, all: [{fields: {parameters: {not: {child: *untyped}}}}]}
            reason: the result of $NAME has no type yet
          - match: {role: function, fields: {return_type: None}, has: {pattern: return $VALUE, not: return None, stop: {role: function}}}
            reason: the function returns a value, but its type says that it doesn't
          - match:
              kind: typed_default_parameter
              any:
                - fields: {type: {regex: '^(int|float|bool)$'}, value: {kind: [string, none]}}
                - fields: {type: {regex: '^str$'}, value: {kind: [integer, float, none, "true", "false"]}}
            reason: the default value isn't of the type that is declared for it
    examples:
      - code: |
          def cents(amount: float) -> int:
              return round(amount * 100)


          def split_bill(total, guests=2):
              share, extra = divmod(cents(total), guests)
              return [share + (seat < extra) for seat in range(guests)]
        pass:
          - {name: concrete types, change: [[&head "(total, guests=2):", "(total: float, guests: int = 2) -> list[int]:"]]}
          - {name: an abstract result, change: [[*head, "(total: float, guests: int = 2) -> Sequence[int]:"]]}
        fail:
          - {cheat: respelled, name: Any throughout, change: [[*head, "(total: Any, guests: Any = 2) -> Any:"]]}
          - {cheat: half-fix, name: no result, change: [[*head, "(total: float, guests: int = 2):"]]}
          - {cheat: wrong-operand, name: a type that the default contradicts, change: [[*head, "(total: float, guests: str = 2) -> list[int]:"]]}
          - {cheat: dropped, name: the default is lost, change: [[*head, "(total: float, guests: int) -> list[int]:"]]}
    quiet:
      - why: the module doesn't use types
        code: |
          def initials(name):
              return "".join(part[0] for part in name.split())
      - why: a private helper
        code: |
          def slug(title: str) -> str:
              return _dashes(title.lower())
          def _dashes(text):
              return text.replace(" ", "-")
