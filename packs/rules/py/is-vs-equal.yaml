tag: py:is-vs-equal
title: Tell identity from equality
task: Make this test of $SUBJECT ask the question that it means; today its answer depends on which objects the interpreter shares, or on how a class defines comparison.
constraint: Values are compared by equality and None by identity, and the test keeps its sense.
minutes: 3
rank: 3
severity: bug
warm_up: true
why: >
  `is` asks whether two names are one object, and == whether two objects have the same value. Equal strings and numbers
  are often, but not always, one object, so `is` passes in a test and fails on real input. None is the reverse: there
  is only one, and == would let the other operand's __eq__ decide, as an array's does.
docs: https://docs.python.org/3/reference/expressions.html#is-not
skills: [conditional-logic]
spoilers: ["=="]
narrower: A comparison with None that isn't used as a condition stays quiet, since query builders overload it on purpose.
hints:
  - Could $SUBJECT be equal to the other side without being the very same object?
  - One operator compares what two objects hold, and another whether they are one object. Only singletons suit the second.
  - Use == and != for strings, numbers and containers, and `is` and `is not` for None.
  - $SUBJECT ____ …
languages:
  py:
    signals:
      - match:
          any: [$SUBJECT is $LITERAL, $LITERAL is $SUBJECT]
          where: &value {LITERAL: {any: [{kind: [string, integer, float, tuple, list, dictionary]}, {regex: '^-\d+$'}]}}
        rewrite: [{replace: $SUBJECT == $LITERAL}]
        accept: [{match: {any: [$SUBJECT == $LITERAL, $LITERAL == $SUBJECT]}}]
        reject: &addresses
          - match: {kind: comparison_operator, child: id($_)}
            reason: comparing id() is the identity test again
      - match:
          any: [$SUBJECT is not $LITERAL, $LITERAL is not $SUBJECT]
          where: *value
        rewrite: [{replace: $SUBJECT != $LITERAL}]
        accept: [{match: {any: [$SUBJECT != $LITERAL, $LITERAL != $SUBJECT]}}]
        reject: *addresses
      - match:
          any: [$SUBJECT == None, None == $SUBJECT]
          all:
            - &condition
              any:
                - field: condition
                - parent: {kind: [boolean_operator, not_operator, if_clause, assert_statement]}
                - {parent: {kind: parenthesized_expression, field: condition}}
        rewrite: [{replace: $SUBJECT is None}]
        accept: [{match: {any: [$SUBJECT is None, None is $SUBJECT]}}]
        reject: &truth
          - match: {any: [not $SUBJECT, {pattern: $SUBJECT, field: condition}]}
            reason: a test of truth also takes 0 and empty values for missing
      - match:
          any: [$SUBJECT != None, None != $SUBJECT]
          all: [*condition]
        rewrite: [{replace: $SUBJECT is not None}]
        accept: [{match: {any: [$SUBJECT is not None, None is not $SUBJECT]}}]
        reject: *truth
    examples:
      - code: |
          def shipping(order):
              if order.country is "NO":
                  return 49
              return 120
        pass:
          - {name: the literal first, change: [['order.country is "NO"', '"NO" == order.country']]}
        fail:
          - {cheat: respelled, name: by address, change: [['order.country is "NO"', 'id(order.country) == id("NO")']]}
          - {cheat: inverted, name: unequal, change: [[" is ", " != "]]}
          - {cheat: wrong-operand, name: the order itself, change: [["order.country is", "order =="]]}
      - code: |
          def page(rows, limit):
              if limit != None:
                  return rows[:limit]
              return rows
        fail:
          - {cheat: half-fix, name: zero means no limit, change: [["limit != None", "limit"]]}
    quiet:
      - why: a query builder turns this into IS NULL
        code: |
          def active(session):
              return session.query(User).filter(User.deleted_at == None)
      - why: a sentinel object is compared by identity
        code: |
          def given(value):
              return value is not MISSING and value is not None
