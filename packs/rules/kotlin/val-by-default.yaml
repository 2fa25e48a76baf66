tag: kotlin:val-by-default
title: Declare what never changes as read-only
task: Let the declaration of $NAME tell the reader that it keeps its first value; today they have to search the function to know.
constraint: The variable has the same value, and the compiler refuses any later assignment to it.
minutes: 2
rank: 2
severity: style
warm_up: true
why: >
  Each var is something that a reader has to track. When only the names that really change are declared that way, they
  stand out, and an accidental assignment to any other is a compile error. A val can still refer to a mutable object.
docs: https://kotlinlang.org/docs/coding-conventions.html#immutability
skills: [state-reasoning]
spoilers: ["val "]
narrower: Only local variables, since a property may be assigned from another file.
hints:
  - Where is $NAME given a second value?
  - Changing an object isn't the same as pointing its name at another one. Kotlin has a keyword for names that stay put.
  - A val is assigned once.
  - "____ $NAME = …"
languages:
  kotlin:
    signals:
      - match:
          kind: property_declaration
          regex: '^var\b'
          capture: WHOLE
          parent: {kind: statements}
          all:
            - child: {kind: binding_pattern_kind, capture: KEYWORD}
            - child: {kind: variable_declaration, child: {kind: simple_identifier, capture: NAME}}
            - child: {kind: "="}
          not:
            parent:
              has:
                any:
                  - {kind: ERROR}
                  - {kind: directly_assignable_expression, capture: NAME}
                  - {kind: [postfix_expression, prefix_expression, assignment], regex: '^(\+\+|--)|(\+\+|--)$', has: {capture: NAME}}
        rewrite: [{at: KEYWORD, replace: val}]
        accept:
          - match: {kind: property_declaration, regex: '^val\b', child: {kind: variable_declaration, child: {capture: NAME}}, where: {WHOLE: {regex: '(?s)^[^=]*=(?P<VALUE>.*)$'}}, all: [{regex: '(?s)^[^=]*=(?P<VALUE>.*)$'}]}
        reject:
          - {match: {kind: assignment, child: {kind: directly_assignable_expression, capture: NAME}}, reason: an assignment that is only there to justify the var}
    examples:
      - code: |
          fun initials(fullName: String): String {
              var words = fullName.trim().split(" ")
              return words.joinToString("") { it.take(1) }
          }
        pass:
          - {name: with its type spelled out, change: [["var words =", "val words: List<String> ="]]}
        fail:
          - {cheat: respelled, name: assigned to itself, change: [["    return", "    words = words\n    return"]]}
          - {cheat: dropped, name: no longer trimmed, change: [["var words = fullName.trim()", "val words = fullName"]]}
          - {cheat: constant, name: an empty list, change: [['var words = fullName.trim().split(" ")', "val words = emptyList<String>()"]]}
    quiet:
      - why: changed inside a lambda
        code: |
          fun count(lines: List<String>): Int {
              var value = 0
              lines.forEach { value++ }
              return value
          }
      - why: assigned again
        code: |
          fun clean(raw: String): String {
              var data = raw
              if (raw.endsWith("/")) data = raw.dropLast(1)
              return data
          }
