tag: swift:class-over-struct
title: Model plain data as a value
task: Let $NAME be the plain value that it is; today it has an identity and a heap allocation that nothing needs.
constraint: The type has the same properties and can be created in the same way, and is copied, not shared.
minutes: 5
rank: 4
severity: style
why: >
  A type that only holds constants has no use for identity. As a struct it needs no reference counting, gets its
  memberwise initialiser for free, and can have Equatable and Hashable written by the compiler.
docs: https://developer.apple.com/documentation/swift/choosing-between-structures-and-classes
skills: [data-modeling]
spoilers: [struct]
narrower: >
  Only classes that hold nothing but constants and one initialiser that copies them in are reported. Those with a
  variable, a method, a superclass, an attribute or a subclass in the file, and files that use ===, stay quiet.
hints:
  - If two of these held the same data, would any code need to tell them apart?
  - Swift has a kind of type for things that are only their contents, and it writes some of this code for you.
  - A struct gets an initialiser with one parameter for each property.
  - "____ $NAME { let … }"
languages:
  swift:
    files: source
    signals:
      - match:
          kind: class_declaration
          regex: '^((private|fileprivate|internal|final)\s+)*class\s+\w+(\s*:\s*(Codable|Decodable|Encodable|Sendable)(,\s*\w+able)*)?\s*\{'
          fields:
            declaration_kind: {capture: KEYWORD}
            name: {capture: NAME}
            body:
              capture: BODY
              all:
                - child: {kind: property_declaration, times: {min: 2}}
                - child: {kind: init_declaration, times: {max: 1}}
                - any: [{child: {kind: init_declaration}}, {parent: {child: {kind: inheritance_specifier}}}]
              not:
                child:
                  any:
                    - kind: [function_declaration, deinit_declaration, subscript_declaration]
                    - {kind: property_declaration, not: {regex: '^let \w+\s*:[^=>]+$'}}
                    - {kind: init_declaration, any: [{regex: '^(required|convenience)'}, {has: {kind: statements, child: {not: {regex: '^(self\.\w+ = \w+|;)$'}}}}]}
          not: {file: {any: [{regex: '[=!]==|\bweak\b|NSCache|ObjectIdentifier'}, {has: {kind: inheritance_specifier, has: $NAME}}]}}
        report: NAME
        rewrite_if: {regex: '^(private|fileprivate) class'}
        rewrite: [{at: KEYWORD, replace: struct}]
        accept:
          - match:
              kind: class_declaration
              fields: {declaration_kind: {regex: '^struct$'}, name: $NAME}
              not: {any: [{child: {kind: modifiers, regex: final}}, {has: {kind: init_declaration, not: {has: {kind: assignment}}}}]}
              any: [{fields: {body: $BODY}}, {not: {has: {kind: init_declaration}}}]
            touches:
              - match: {kind: init_declaration, not: {has: {kind: parameter, not: {regex: '^(?P<LABEL>\w+):', inside: {kind: class_body, child: {kind: property_declaration, regex: '^let (?P<LABEL>\w+)'}}}}}, regex: '^init\([^=]*\)\s*\{'}
                within: site
                whole: true
        reject:
          - match: {kind: class_declaration, regex: '^[\w\s]*(\bfinal [\w\s]*struct|\bactor)\b'}
            reason: only a class can be final, and an actor is a reference too
    examples:
      - code: |
          private class Waypoint {
              let name: String
              let altitude: Double

              init(name: String, altitude: Double) {
                  self.name = name
                  self.altitude = altitude
              }
          }
        pass:
          - name: with the free initialiser
            change: [["class", "struct"], ["\n    init(name: String, altitude: Double) {\n        self.name = name\n        self.altitude = altitude\n    }\n", ""]]
        fail:
          - {cheat: respelled, name: only final, change: [["private class", "private final class"]]}
          - {cheat: half-fix, name: a final struct, change: [["private class", "private final struct"]]}
          - {cheat: dropped, name: a property is lost, change: [["class", "struct"], ["    let altitude: Double\n", ""], ["\n    init(name: String, altitude: Double) {\n        self.name = name\n        self.altitude = altitude\n    }\n", ""]]}
    quiet:
      - why: changes may be meant to be shared
        code: |
          class Account {
              let id: Int
              var balance: Int
              init(id: Int, balance: Int) { self.id = id; self.balance = balance }
          }
      - why: it inherits
        code: |
          class Pin: NSObject {
              let x: Int
              let y: Int
              init(x: Int, y: Int) { self.x = x; self.y = y }
          }
