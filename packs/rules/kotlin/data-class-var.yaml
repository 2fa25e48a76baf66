tag: kotlin:data-class-var
title: Keep a value type unchangeable
task: Make a $NAME keep the value that it was made with; today anyone who holds one can alter it for all other holders, and change its hash code.
constraint: It stays a data class with the same properties, and none of them can be assigned.
minutes: 5
rank: 5
severity: style
why: >
  A data class computes equals and hashCode from its constructor's properties. Change one, and a set or map that holds
  the object can't find it again, and a StateFlow or a list diff sees no change, since old and new are the same object.
  copy gives a changed value and leaves the original alone.
docs: https://kotlinlang.org/docs/data-classes.html
skills: [data-modeling, state-reasoning]
spoilers: ["val ", copy]
narrower: >
  Only a class whose properties are all var, with no defaults, nullable types or annotations, and that this file never
  assigns to. Beans that a framework fills stay quiet, as does a var that was picked on purpose among read-only properties.
hints:
  - If a $NAME is put into a set and one of its properties then changes, will the set still find it?
  - Something that is compared by its contents should have fixed contents. A different value is a different object.
  - Declare the properties with val, and have any caller that changes one use copy.
  - "data class $NAME(____ first: Type, ____ second: Type)"
languages:
  kotlin:
    files: source
    signals:
      - match:
          kind: primary_constructor
          capture: PROPERTIES
          regex: '^\(\s*var\b'
          parent: {kind: class_declaration, regex: '^((private|internal|public) )?data class', child: {kind: type_identifier, capture: NAME}}
          not:
            any:
              - regex: '\bval\b|[=@?]|\boverride\b'
              - child:
                  kind: class_parameter
                  child: {kind: simple_identifier, capture: FIELD}
                  file: {has: {any: [{kind: directly_assignable_expression}, {kind: [postfix_expression, prefix_expression], regex: '\+\+|--'}], has: {capture: FIELD}}}
        let: {FIXED: {from: PROPERTIES, replace: '\bvar\b', with: val}}
        rewrite_if: {parent: {regex: '^private'}}
        rewrite: [{each: {kind: binding_pattern_kind}, within: site, replace: val}]
        accept:
          - match: {kind: primary_constructor, capture: FIXED, parent: {regex: '^(\w+ )?data class', child: {kind: type_identifier, capture: NAME}}}
        reject:
          - {match: {kind: primary_constructor, parent: {child: {kind: type_identifier, capture: NAME}}, not: {any: [{regex: '\bvar\b'}, {capture: FIXED}]}}, reason: these aren't the properties that $NAME had}
          - {match: {kind: primary_constructor, regex: '\bvar\b', parent: {child: {kind: type_identifier, capture: NAME}}, not: {capture: PROPERTIES}}, reason: one property that can be assigned is enough to change the hash code}
          - {match: {kind: class_declaration, child: {kind: type_identifier, capture: NAME}, not: {regex: '^(\w+ )?data class'}}, reason: without data it is no longer compared by its contents}
    examples:
      - code: |
          private data class Seat(var row: Int, var letter: Char)

          class Cabin {
              private val taken = HashSet<Seat>()

              fun book(row: Int, letter: Char): Boolean = taken.add(Seat(row, letter))
          }
        pass:
          - name: with a way to get a changed value
            change: [["var row", "val row"], ["var letter: Char)", "val letter: Char)\n\nprivate fun Seat.behind() = copy(row = row + 1)"]]
        fail:
          - {cheat: half-fix, name: one of two, change: [["var row", "val row"]]}
          - {cheat: respelled, name: a plain class, change: [["data class", class]]}
          - {cheat: dropped, name: a property is lost, change: [["var row: Int, var letter: Char", "val row: Int"]]}
    quiet:
      - why: a mapper fills it in
        code: |
          @Entity
          data class Account(var id: Long, var name: String)
      - why: this file counts in it
        code: |
          data class Tally(var hits: Int, var misses: Int)
          fun hit(tally: Tally) { tally.hits++ }
