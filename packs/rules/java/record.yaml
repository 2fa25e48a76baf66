tag: java:record
title: Declare a data carrier as a record
task: Make the list of $NAME's fields the only place that names them; today a new field has to be added by hand to the constructor, an accessor and any comparison.
constraint: $NAME has the same components in the same order, and the compiler supplies the rest.
minutes: 8
rank: 5
severity: style
why: >
  A record states that a class is its data and nothing more. The constructor, accessors, equals, hashCode and toString
  are derived from the header, so they can't drift apart. Its accessors are called x(), not getX(); keep a getter if
  other files call it.
docs: https://docs.oracle.com/en/java/javase/17/language/records.html
skills: [data-modeling, abstraction]
spoilers: [record]
narrower: Only a class without annotations or a superclass, whose private final fields are copied straight from its one constructor and which has no other behaviour, is found. It must be final, private or define equals, since a record can't be extended.
hints:
  - Which lines of this class say anything that its fields don't already say?
  - Since Java 16 there is a kind of class that is declared by listing its components.
  - The keyword is record, and the components stand in parentheses after the name.
  - ____ $NAME(____ ____, ____ ____) {}
languages:
  java:
    min_version: "16"
    signals:
      - match:
          kind: class_declaration
          fields:
            name: $NAME
            body:
              capture: BODY
              all:
                - child: {kind: constructor_declaration, times: {min: 1, max: 1}}
                - child: {kind: field_declaration, times: {min: 2}}
                - child:
                    kind: constructor_declaration
                    fields:
                      parameters: {capture: COMPONENTS, not: {regex: '@|\bfinal\b|\[|\.\.\.'}}
                      body: {not: {child: {regex: '^[^{}/]', not: this.$COPIED = $COPIED;}}}
                    not: {any: [{child: {kind: throws}}, {regex: '^(private|@)'}]}
              not:
                child:
                  regex: '^[^{}/]'
                  not:
                    any:
                      - kind: constructor_declaration
                      - {kind: field_declaration, regex: '^private final [^=]*$', fields: {type: $FT, declarator: {fields: {name: $FN}}}, where: {COMPONENTS: {child: {fields: {type: $FT, name: $FN}}}}}
                      - &accessor {kind: method_declaration, fields: {parameters: {items: {max: 0}}, body: {regex: '^\{\s*return (this\.)?\w+;\s*\}$'}}, not: {regex: '^@[^O]'}}
                      - &derived {kind: method_declaration, fields: {name: {regex: '^(equals|hashCode|toString)$'}}}
          any:
            - child: {kind: modifiers, regex: '\b(final|private)\b'}
            - where: {BODY: {child: &equals {kind: method_declaration, fields: {name: equals}}}}
          not:
            any:
              - child: {any: [{kind: superclass}, {kind: modifiers, regex: '@|abstract'}]}
              - file: {has: {kind: superclass, has: $NAME}}
              - where: {BODY: {child: {all: [*equals], capture: EQUALS}}, COMPONENTS: {child: {fields: {name: {regex: '^(?P<PART>\w+)$'}}, not: {where: {EQUALS: {has: {kind: identifier, regex: '^(?P<PART>\w+)$'}}}}}}}
        report: NAME
        accept:
          - match:
              kind: record_declaration
              fields: {name: $NAME, parameters: $COMPONENTS}
              not: &boilerplate {fields: {body: {child: {kind: method_declaration, fields: {name: {regex: '^(equals|hashCode)$'}}}}}}
          - match: {kind: record_declaration, fields: {name: $NAME, parameters: $COMPONENTS}}
            deduct: 1
            reason: the record derives equals and hashCode itself
        touches:
          - {match: {any: [{kind: [field_declaration, constructor_declaration]}, *accessor, *derived]}, within: BODY, whole: true}
          - match: {pattern: $OBJECT.$GETTER(), where: {GETTER: {regex: '^(get|is)[A-Z]'}, BODY: {child: {fields: {name: $GETTER, body: {has: {any: [return $PLAIN;, return this.$PLAIN;], where: {PLAIN: {kind: identifier}}}}}}}}, not: {inside: {kind: class_declaration, fields: {name: $NAME}}}}
            within: file
            becomes: {any: [$OBJECT.$GETTER(), $OBJECT.$PLAIN()]}
        reject:
          - match: {kind: class_declaration, fields: {name: $NAME}, any: [{child: {kind: modifiers, regex: '@'}}, {fields: {body: {child: {kind: field_declaration, not: {regex: '^private final'}}}}}]}
            reason: $NAME is still a class whose members have to be kept in step
    examples:
      - code: |
          final class Seat {
              private final char row;
              private final int number;

              Seat(char row, int number) {
                  this.row = row;
                  this.number = number;
              }

              char row() { return row; }

              int getNumber() { return number; }
          }
        pass:
          - name: nothing but the header
            change:
              - &header ["final class Seat {\n    private final char row;\n    private final int number;\n\n    Seat(char row, int number) {\n        this.row = row;\n        this.number = number;\n    }\n\n    char row() { return row; }\n", "record Seat(char row, int number) {"]
              - ["\n    int getNumber() { return number; }\n", ""]
          - {name: the getter stays for its callers, change: [*header]}
        fail:
          - {cheat: respelled, name: open fields, change: [[private final char, final char], [private final int, final int]]}
          - {cheat: wrong-operand, name: components swapped, change: [*header, ["char row, int number", "int number, char row"]]}
          - {cheat: dropped, name: a component is lost, change: [*header, ["char row, ", ""]]}
    quiet:
      - why: a field can change
        code: "final class A { private final int x; private int y; A(int x, int y) { this.x = x; this.y = y; } }"
      - why: it is a service with collaborators
        code: "final class A { private final Db db; private final Mail mail; A(Db db, Mail mail) { this.db = db; this.mail = mail; } void run() { mail.send(db.load()); } }"
