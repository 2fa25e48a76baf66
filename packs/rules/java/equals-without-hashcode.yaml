tag: java:equals-without-hashcode
title: Keep hashing consistent with equality
task: Make two equal $CLASS objects find each other in a HashSet or HashMap; today they almost always land in different buckets.
constraint: Objects that are equal hash alike, from state that equals compares, and equals itself is unchanged.
minutes: 6
rank: 8
severity: bug
why: >
  Hash collections pick a bucket first and call equals only within it. The inherited hash is by identity, so a set holds
  duplicates and a map misses keys that are equal. The hash may use fewer fields than equals, but never one that equals
  ignores.
docs: https://docs.oracle.com/en/java/javase/17/docs/api/java.base/java/lang/Object.html#hashCode()
skills: [invariant-reasoning, data-modeling]
spoilers: [hashCode]
narrower: A class with a superclass or an annotation may get its hash from there, and stays quiet.
hints:
  - How does a HashSet decide which of its elements to compare yours with?
  - Object has a second method whose contract is tied to equals. It has to be computed from the same fields.
  - Override hashCode; Objects.hash combines several values.
  - |
    @Override
    public int ____() {
        return Objects.____(____, ____);
    }
languages:
  java:
    imports: {Objects: import java.util.Objects;}
    signals:
      - match:
          kind: identifier
          field: name
          regex: '^equals$'
          parent:
            kind: method_declaration
            fields: {parameters: {regex: '^\((final |@\w+ )*Object \w+\)$'}, body: {capture: COMPARED, not: {regex: 'super\.equals|^\{\s*(return this == \w+;|throw )'}}}
            parent:
              parent: {kind: class_declaration, fields: {name: $CLASS}, not: {child: {any: [{kind: superclass}, {kind: modifiers, regex: '@|abstract'}, {kind: super_interfaces, regex: Comparator}]}}}
              not: {child: &hash {kind: method_declaration, fields: {name: {regex: '^hashCode$'}, parameters: {items: {max: 0}}}}}
        accept:
          - match:
              all:
                - *hash
                - &stateful {fields: {body: {has: {kind: identifier, capture: STATE, not: {regex: '^(Objects|Arrays|hashCode|equals|getClass|[A-Z].*)$'}, where: {COMPARED: {has: {kind: identifier, capture: STATE}}}}}}}
              parent: {child: {kind: method_declaration, fields: {body: $COMPARED}}}
        reject:
          - match: {all: [*hash], has: {any: [super.hashCode(), System.identityHashCode($_)]}}
            reason: this is the identity hash again
          - match:
              all: [*hash]
              has:
                kind: identifier
                capture: EXTRA
                any: [{declared: {kind: field_declaration}}, {field: field, parent: {declared: {kind: field_declaration}}}]
                not: {any: [{regex: '^[A-Z]|(?i:hash)'}, {where: {COMPARED: {any: [{has: {kind: identifier, capture: EXTRA}}, {regex: '\b(get[A-BD-Z]\w*|compareTo|toString)\('}]}}}]}
            reason: the hash uses a field that equals ignores, so equal objects can still hash differently
          - match: {all: [*hash], not: *stateful}
            reason: a hash that ignores what equals compares puts every object in one bucket
          - match: {kind: class_declaration, fields: {name: $CLASS}, not: {has: {kind: method_declaration, fields: {name: equals}}}}
            reason: without equals, no two objects are equal at all
    examples:
      - code: |
          class Sku {
              private String vendor;
              private int number;
              private String label;

              @Override
              public boolean equals(Object other) {
                  return other instanceof Sku sku && number == sku.number && vendor.equals(sku.vendor);
              }
          }
        pass:
          - name: with the helper
            change: [&added ["    @Override", "    @Override\n    public int hashCode() {\n        return Objects.hash(vendor, number);\n    }\n\n    @Override"]]
          - {name: by arithmetic, change: [*added, ["Objects.hash(vendor, number)", "31 * vendor.hashCode() + number"]]}
        fail:
          - {cheat: respelled, name: the inherited hash, change: [*added, ["Objects.hash(vendor, number)", super.hashCode()]]}
          - {cheat: wrong-operand, name: the label is hashed too, change: [*added, ["vendor, number", "vendor, number, label"]]}
          - {cheat: constant, name: one bucket for all, change: [*added, ["Objects.hash(vendor, number)", "1"]]}
    quiet:
      - why: the superclass may hash the same state
        code: "class A extends Entity { public boolean equals(Object o) { return o instanceof A a && id == a.id; } }"
      - why: both are there
        code: "class A { int id; public boolean equals(Object o) { return o instanceof A a && id == a.id; } public int hashCode() { return id; } }"
