tag: py:assert-in-production
title: Check arguments with code that always runs
task: Make this check of $PARAM hold in every deployment; today the interpreter's -O flag removes it, and bad input goes straight through.
constraint: The same inputs are refused, with the same message, by an exception that says what kind of mistake it is.
minutes: 5
rank: 6
severity: bug
why: >
  assert is for things that can only be false if this code is wrong, and optimised runs leave it out. What a caller
  passes can be wrong at any time. Refusing it is part of the function's behaviour, and deserves an exception that the
  caller can catch by name.
docs: https://docs.python.org/3/reference/simple_stmts.html#the-assert-statement
skills: [error-handling, invariant-reasoning]
spoilers: [raise, ValueError]
narrower: >
  Only a single test of a parameter at the top of a public function is found. Tests, internal invariants, compound
  conditions, and assertions without a message that only narrow a type stay quiet.
hints:
  - What does this function do with a bad $PARAM under python -O?
  - Validation is ordinary control flow. Test for the bad case, and signal it the way that built-in functions do.
  - Use if and raise, with ValueError for a wrong value and TypeError for a wrong type.
  - |
    if ____:
        raise ____(…)
languages:
  py:
    files: source
    signals:
      - match:
          any:
            - assert $TEST, $MESSAGE
            - {pattern: assert $TEST, where: {TEST: {kind: comparison_operator, not: {regex: '\bNone$'}}}}
          parent: {parent: {role: function, fields: {name: {not: {regex: '^(_[a-z]|__\w*[^_]$|test|assert|check_|verify)'}}}, not: {inside: {role: function}}}}
          where:
            TEST:
              all:
                - any: [{kind: identifier, capture: PARAM}, {has: {kind: identifier, capture: PARAM}}]
                - where: {PARAM: {declared: {kind: [parameters, typed_parameter, default_parameter, typed_default_parameter]}, not: {regex: '^(self|cls)$'}}}
              not: {any: [{kind: [boolean_operator, parenthesized_expression]}, {has: {kind: named_expression}}, {pattern: "isinstance($WHAT, $_)", where: {WHAT: {not: {kind: [identifier, attribute]}}}}]}
          not: {any: [{preceded_by: {not: {any: [{kind: [assert_statement, string, if_statement]}, {child: {kind: string}}]}}}, {imports: '^(pytest|unittest)'}]}
        let:
          KIND: {from: TEST, replace: '(?s)^(isinstance|callable)\(.*|.*', with: '${1}'}
          RAISED: {from: KIND, replace: '^.+$', with: Type}
          SORT: {from: RAISED, replace: '^$', with: Value}
          THROWN: {from: SORT, replace: '$', with: Error}
        rewrite_if: {where: {MESSAGE: $_}}
        rewrite:
          - if: {where: {TEST: not $BAD}}
            replace: "if $BAD:\n    raise $THROWN($MESSAGE)"
          - if: {not: {where: {TEST: not $_}}}
            replace: "if not $(TEST):\n    raise $THROWN($MESSAGE)"
        accept:
          - match:
              pattern: "if $REFUSED:\n  raise $ERROR"
              where:
                REFUSED:
                  any:
                    - not $TEST
                    - {where: {TEST: {pattern: {context: "not $BAD", select: not_operator}}}, all: [$BAD]}
                    - {where: {TEST: $L > $R}, all: [{any: [$L <= $R, $R >= $L]}]}
                    - {where: {TEST: $L >= $R}, all: [{any: [$L < $R, $R > $L]}]}
                    - {where: {TEST: $L < $R}, all: [{any: [$L >= $R, $R <= $L]}]}
                    - {where: {TEST: $L <= $R}, all: [{any: [$L > $R, $R < $L]}]}
                    - {pattern: $L != $R, where: {TEST: $L == $R}}
                    - {pattern: $L == $R, where: {TEST: $L != $R}}
                    - {pattern: $L not in $R, where: {TEST: $L in $R}}
                    - {pattern: $L in $R, where: {TEST: {pattern: {context: "$L not in $R", select: comparison_operator}}}}
                    - {pattern: $L is $R, where: {TEST: {pattern: {context: "$L is not $R", select: comparison_operator}}}}
                    - {pattern: $L is not $R, where: {TEST: $L is $R}}
                    - {pattern: $M < $L or $M > $R, where: {TEST: $L <= $M <= $R}}
                    - {pattern: $M <= $L or $M >= $R, where: {TEST: $L < $M < $R}}
                    - {pattern: not $L, where: {TEST: {pattern: {context: "len($L) > 0", select: comparison_operator}}}}
        touches: [{match: len($_), within: TEST}]
        reject:
          - match: {kind: raise_statement, regex: '^raise (AssertionError|Exception|BaseException)\b'}
            reason: a caller can't tell this exception from a bug; name the kind of mistake
          - match: {role: branch, fields: {condition: {has: $PARAM}}, not: {has: {kind: raise_statement}}}
            reason: the bad input is noticed, but no exception refuses it
          - match: __debug__
            reason: -O removes code under __debug__ as well
    examples:
      - code: |
          def withdraw(account, amount):
              assert amount > 0, "the amount must be positive"
              account.balance -= amount
              return account.balance
        pass:
          - {name: the opposite comparison, change: [[&check 'assert amount > 0, "the amount must be positive"', "if amount <= 0:\n        raise ValueError(\"the amount must be positive\")"]]}
          - {name: with the value in the message, change: [[*check, "if not amount > 0:\n        raise ValueError(f\"the amount must be positive, not {amount}\")"]]}
        fail:
          - {cheat: inverted, name: refuses the good case, change: [[*check, "if amount > 0:\n        raise ValueError(\"the amount must be positive\")"]]}
          - {cheat: wrong-operand, name: lets zero through, change: [[*check, "if amount < 0:\n        raise ValueError(\"the amount must be positive\")"]]}
          - {cheat: respelled, name: only in debug runs, change: [[*check, "if __debug__ and amount <= 0:\n        raise ValueError(\"the amount must be positive\")"]]}
          - {cheat: half-fix, name: only prints, change: [[*check, "if amount <= 0:\n        print(\"the amount must be positive\")"]]}
    quiet:
      - why: it checks the function's own work
        code: |
          def shares(total, parts):
              result = divide(total, parts)
              assert sum(result) == total, "nothing is lost in rounding"
              return result
      - why: it narrows a type for the checker
        code: |
          def visit(node):
              assert node.parent is not None
              return node.parent.name
