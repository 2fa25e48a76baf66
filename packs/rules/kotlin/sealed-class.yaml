tag: kotlin:sealed-class
title: Let the compiler know every subtype
task: Make a forgotten kind of $BASE a compile error; today a new subtype builds fine and fails in the last branch at run time.
constraint: The hierarchy is closed, each case is handled as before, and no catch-all branch remains.
minutes: 8
rank: 8
severity: style
why: >
  While anyone may extend a type, a when over it needs an else, and that else also takes every subtype that is added
  later. For a sealed type the compiler knows the full list, and points at each when that misses one.
docs: https://kotlinlang.org/docs/sealed-classes.html
skills: [data-modeling, conditional-logic]
spoilers: [sealed]
narrower: The base type and two or more subtypes must be in this file, the when must name them all, and its else must only throw.
hints:
  - Someone adds another subtype of $BASE tomorrow. When do they find out about this when?
  - If the compiler knew that there can be no other subtypes, it could check the branches for you.
  - Mark the base type sealed, and remove the else, which would switch the check off.
  - "____ class $BASE   or   ____ interface $BASE"
languages:
  kotlin:
    files: source
    signals:
      - match:
          kind: when_entry
          regex: '^else\s*->\s*(\{\s*)?(throw |error\()'
          capture: REST
          all:
            - parent:
                capture: WHEN
                child: {kind: when_subject, has: {kind: simple_identifier, capture: SUBJECT, parent: {kind: when_subject}, declared: {has: {kind: user_type, capture: BASE, parent: {kind: [parameter, class_parameter, variable_declaration]}}}}}
                has: {kind: type_test, times: {min: 2}}
            - file:
                has: {kind: class_declaration, regex: '^(\w+ )?(abstract class|open class|sealed class|interface)\b', child: {kind: type_identifier, capture: BASE}, capture: PARENT}
            - file: {has: {kind: delegation_specifier, has: {kind: user_type, capture: BASE}, times: {min: 2}}}
          not:
            any:
              - file:
                  has:
                    kind: delegation_specifier
                    has: {kind: user_type, capture: BASE}
                    parent: {any: [{kind: object_literal}, {child: {kind: type_identifier, capture: KIND}, not: {where: {WHEN: {has: {kind: when_condition, has: {capture: KIND}}}}}}]}
              - file: {has: {any: ["$BASE($$$_)"]}}
              - where: {WHEN: {has: {kind: type_test, regex: '(?P<KIND>\w+)$', not: {file: {has: {kind: type_identifier, capture: KIND, parent: {kind: [class_declaration, object_declaration]}}}}}}}
        accept:
          - match:
              kind: when_expression
              child: {kind: when_subject, child: {capture: SUBJECT}}
              file: {has: {kind: class_declaration, regex: '^(\w+ )?sealed (class|interface)\b', child: {kind: type_identifier, capture: BASE}}}
              not: {child: {kind: when_entry, regex: '^else\b'}}
        touches:
          - {match: {capture: REST}, within: site, whole: true}
          - {match: {kind: class_declaration, capture: PARENT}, within: file}
        reject:
          - {match: {kind: when_entry, regex: '^(else|is (Any|(?P<BASE>\w+)))\s*->', parent: {child: {kind: when_subject, child: {capture: SUBJECT}}}, not: {capture: REST}}, reason: a catch-all branch still hides a forgotten subtype}
          - match: {kind: when_expression, child: {kind: when_subject, child: {capture: SUBJECT}}, not: {any: [{child: {regex: '^else\b'}}, {file: {has: {kind: class_declaration, regex: '^(\w+ )?sealed ', child: {capture: BASE}}}}]}}
            reason: while anyone can extend $BASE, the compiler can't tell that these branches are all
    examples:
      - code: |
          abstract class Delivery
          class Courier(val kilometres: Int) : Delivery()
          class Locker(val large: Boolean) : Delivery()

          fun fee(delivery: Delivery): Int {
              return when (delivery) {
                  is Courier -> 300 + delivery.kilometres * 20
                  is Locker -> 150
                  else -> throw IllegalArgumentException("unknown delivery")
              }
          }
        pass:
          - {name: a sealed class, change: [[abstract, sealed], ["        else -> throw IllegalArgumentException(\"unknown delivery\")\n", ""]]}
        fail:
          - {cheat: half-fix, name: the else stays, change: [[abstract, sealed]]}
          - {cheat: respelled, name: a quiet default, change: [[abstract, sealed], ['throw IllegalArgumentException("unknown delivery")', "0"]]}
          - {cheat: dropped, name: only the else goes, change: [["        else -> throw IllegalArgumentException(\"unknown delivery\")\n", ""]]}
      - code: |
          interface Command
          class Move(val steps: Int) : Command
          class Say(val text: String) : Command

          fun describe(command: Command): String = when (command) {
              is Move -> "move " + command.steps
              is Say -> command.text
              else -> error("unknown command")
          }
        pass:
          - {name: a sealed interface, change: [[interface, sealed interface], ["    else -> error(\"unknown command\")\n", ""]]}
    quiet:
      - why: the base type is someone else's
        code: |
          fun size(node: Node) = when (node) {
              is Leaf -> 1
              is Branch -> 2
              else -> error("unknown")
          }
      - why: other implementations are expected, and get a default
        code: |
          interface Plugin
          class Lint : Plugin
          class Format : Plugin
          fun order(plugin: Plugin) = when (plugin) {
              is Lint -> 1
              is Format -> 2
              else -> 9
          }
