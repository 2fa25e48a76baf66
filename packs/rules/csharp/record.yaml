tag: csharp:record
title: Let the compiler write a value type's plumbing
task: Declare $NAME so that each piece of its data is named once and two instances with the same data are equal; today that takes hand-written members, which every new property has to be added to.
constraint: $NAME keeps its properties, their types and the order of its constructor's parameters, stays immutable, and has no hand-written equality.
minutes: 8
rank: 5
severity: style
why: >
  A class that only carries values repeats each of them in a property, a parameter and an assignment, and again in Equals
  and GetHashCode if it has them. A record derives all of that from one list, and adds ToString, deconstruction and with.
docs: https://learn.microsoft.com/dotnet/csharp/language-reference/builtin-types/record
skills: [data-modeling, abstraction]
spoilers: record
narrower: >
  Only classes with two or more read-only properties, one constructor that just stores them and no other behaviour are
  reported. Attributes, base types, collections, and an Equals that skips or normalises a property keep it quiet.
hints:
  - If $NAME gains one more property, how many places have to change, and which could be forgotten without an error?
  - C# has a kind of type for data whose identity is its contents, and generates the members that follow from that.
  - A positional record declares the properties, the constructor and equality in its parameter list.
  - public ____ $NAME(____ ____, ____ ____);
languages:
  csharp:
    files: source
    min_version: "9"
    signals:
      - match:
          kind: class_declaration
          fields:
            name: $NAME
            body:
              capture: BODY
              all:
                - child: {kind: property_declaration, times: {min: 2}}
                - child: {kind: constructor_declaration, times: {min: 1, max: 1}}
                - child:
                    kind: constructor_declaration
                    regex: '^public'
                    capture: CONSTRUCTOR
                    fields: {body: {kind: block, not: {child: {regex: '\w', not: {any: [{kind: comment}, {regex: '^(this\.)?\w+ = \w+;$'}]}}}}}
              not:
                child:
                  regex: '\w'
                  not:
                    any:
                      - kind: [comment, constructor_declaration]
                      - kind: property_declaration
                        regex: '^public [^(=]*\{\s*get;\s*(init;\s*)?\}$'
                        fields: {name: $PROPERTY, type: {not: {regex: '\[|List|Collection|Enumerable|Dictionary|Set<|Func<|Action|Stream'}}}
                        where: {CONSTRUCTOR: {has: {any: [$PROPERTY = $_, this.$PROPERTY = $_]}}}
                        not:
                          any:
                            - child: {regex: '^(static|virtual)$'}
                            - parent: {child: {kind: method_declaration, fields: {name: {regex: '^GetHashCode$'}}, not: {regex: '^$'}}, not: {has: {kind: identifier, capture: PROPERTY, function: {fields: {name: {regex: '^Equals$'}}}}}}
                      - &equality {kind: method_declaration, fields: {name: {regex: '^(Equals|GetHashCode)$'}}, not: {regex: 'Case|ToLower|ToUpper|Math\.|Trim'}}
                      - {kind: operator_declaration, regex: 'operator\s*[!=]='}
          not:
            any:
              - child: {any: [{kind: attribute_list}, {kind: base_list, not: {regex: '^:\s*IEquatable<\w+>$'}}, {kind: modifier, regex: '^(abstract|partial|static)$'}]}
              - file: {has: {kind: base_list, child: $NAME}}
              - where: {NAME: {regex: '(Base|Args|Service|Context|Node)$'}}
        report: NAME
        accept:
          - match: &generated
              kind: record_declaration
              fields: {name: $NAME}
              any:
                - child: {kind: parameter_list}
                  where:
                    BODY: {not: {child: {kind: property_declaration, fields: {name: $P, type: $T}, not: {file: {has: {kind: parameter, fields: {name: $P, type: $T}, parent: &positional {parent: {kind: record_declaration, fields: {name: $NAME}}}}}}}}}
                    CONSTRUCTOR:
                      not:
                        all:
                          - has: {kind: parameter, fields: {name: $X}, next: {kind: parameter, fields: {name: $Y}}}
                          - has: {any: [$P = $X, this.$P = $X]}
                          - has: {any: [$Q = $Y, this.$Q = $Y]}
                        not: {file: {has: {kind: parameter, fields: {name: $P}, parent: *positional, next: {fields: {name: $Q}}}}}
                  not: {any: [{has: {kind: [constructor_declaration, property_declaration]}}, {regex: '^[^(]*\bstruct\b', not: {regex: '^[^(]*\breadonly\b'}}]}
              not: &by_hand {has: {any: [*equality, {kind: operator_declaration}]}}
            touches: [{match: {kind: class_declaration, fields: {name: $NAME}}, within: site, whole: true}]
          - match: {kind: record_declaration, fields: {name: $NAME}, has: {kind: constructor_declaration, capture: CONSTRUCTOR}, not: {any: [*by_hand, {child: {kind: parameter_list}}]}}
            touches: [{match: {any: [*equality, {kind: operator_declaration}]}, within: site, whole: true}]
            deduct: 1
            reason: a positional record would generate the constructor and the properties too
        reject:
          - match: {kind: [class_declaration, struct_declaration], fields: {name: $NAME}, any: [{kind: struct_declaration}, {child: {kind: parameter_list}}, {regex: '\bset;'}]}
            reason: $NAME still has no generated equality
          - match: {kind: record_declaration, has: *equality}
            reason: a record generates Equals and GetHashCode, so the hand-written ones have to go
          - match: {kind: record_declaration, fields: {name: $NAME}, child: {kind: parameter_list}, not: *generated}
            reason: the record has to list the same properties and types, read-only and in the old constructor's order
    examples:
      - code: |
          public class Money
          {
              public Money(decimal amount, string currency)
              {
                  Amount = amount;
                  Currency = currency;
              }

              public decimal Amount { get; }
              public string Currency { get; }

              public override bool Equals(object? obj) => obj is Money other && Amount == other.Amount && Currency == other.Currency;
              public override int GetHashCode() => HashCode.Combine(Amount, Currency);
          }
        pass:
          - name: positional
            change:
              - &members
                - "\n{\n    public Money(decimal amount, string currency)\n    {\n        Amount = amount;\n        Currency = currency;\n    }\n\n    public decimal Amount { get; }\n    public string Currency { get; }\n"
                - ";"
              - &equals ["\n    public override bool Equals(object? obj) => obj is Money other && Amount == other.Amount && Currency == other.Currency;\n    public override int GetHashCode() => HashCode.Combine(Amount, Currency);\n}", ""]
              - [class Money, "record Money(decimal Amount, string Currency)"]
          - {name: a value type, change: [*members, *equals, [class Money, "readonly record struct Money(decimal Amount, string Currency)"]]}
          - {name: with its own constructor, change: [*equals, [class Money, record Money], ["Currency { get; }", "Currency { get; }\n}"]]}
        fail:
          - {cheat: respelled, name: a primary constructor, change: [*members, *equals, ["class Money;", "class Money(decimal Amount, string Currency) { }"]]}
          - {cheat: wrong-operand, name: the order changes, change: [*members, *equals, [class Money, "record Money(string Currency, decimal Amount)"]]}
          - {cheat: dropped, name: a property is lost, change: [*members, *equals, [class Money, "record Money(decimal Amount)"]]}
          - {cheat: half-fix, name: only the keyword changes, change: [[class Money, record Money]]}
    quiet:
      - why: it is mutable
        code: "class P { public P(int x, int y) { X = x; Y = y; } public int X { get; set; } public int Y { get; set; } }"
      - why: equality is by the key alone
        code: "class U { public U(int id, string name) { Id = id; Name = name; } public int Id { get; } public string Name { get; } public override bool Equals(object o) => o is U u && u.Id == Id; public override int GetHashCode() => Id; }"
