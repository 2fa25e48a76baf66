tag: swift:non-final-class
title: Close a class that has no subclasses
task: Say in the declaration of $NAME that nothing inherits from it; today a reader has to search the file to be sure.
constraint: The class is the same, and can't be subclassed.
minutes: 2
rank: 1
severity: style
warm_up: true
why: >
  Any method of a class that is open to inheritance might be overridden, and whoever changes it has to allow for that.
  final states that it isn't, has the compiler hold to it, and is what a class needs before it can be checked as Sendable.
docs: https://docs.swift.org/swift-book/documentation/the-swift-programming-language/inheritance/#Preventing-Overrides
skills: [interface-design]
spoilers: [final]
narrower: >
  Only classes that no other file can subclass are reported: private ones, and those whose initialisers are all private.
hints:
  - Could any code outside this file inherit from $NAME, and does any inside it?
  - One modifier turns that observation into a rule that the compiler enforces.
  - The modifier is final.
  - ____ class $NAME
languages:
  swift:
    files: source
    signals:
      - match:
          kind: class_declaration
          fields: {declaration_kind: {regex: '^class$', capture: KEYWORD}, name: {capture: NAME}}
          any:
            - child: {kind: modifiers, regex: 'private\b'}
            - fields:
                body:
                  child: {kind: init_declaration}
                  not: {child: {kind: init_declaration, not: {child: {kind: modifiers, regex: 'private\b'}}}}
          not:
            any:
              - child: {kind: modifiers, regex: '\b(final|open)\b'}
              - file: {has: {kind: inheritance_specifier, has: $NAME}}
        report: NAME
        rewrite: [{at: KEYWORD, replace: final class}]
        accept:
          - match: {kind: class_declaration, fields: {declaration_kind: {regex: '^class$'}, name: $NAME}, child: {kind: modifiers, regex: '\bfinal\b'}}
        reject:
          - match: {kind: class_declaration, fields: {name: $NAME}, not: {any: [{child: {kind: modifiers, regex: '\b(final|private|fileprivate)\b'}}, {regex: 'private (override )?init'}]}}
            reason: now other files can inherit from it as well
    examples:
      - code: |
          private class TicketCounter {
              var issued = 0

              func next() -> Int {
                  issued += 1
                  return issued
              }
          }
        pass:
          - {name: the modifiers the other way round, change: [["private class", "final private class"]]}
        fail:
          - {cheat: respelled, name: private to the file, change: [["private class", "fileprivate class"]]}
          - {cheat: half-fix, name: only the method, change: [["func next", "final func next"]]}
          - {cheat: dropped, name: no longer private, change: [["private class", "class"]]}
    quiet:
      - why: another file may inherit from it
        code: |
          class Shape { func area() -> Double { 0 } }
      - why: it has a subclass
        code: |
          private class Node {}
          private final class Leaf: Node {}
