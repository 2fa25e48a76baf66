tag: java:comparator-narrowing
title: Compare numbers without subtracting them
task: Make this ordering right for every pair of values; today squeezing the difference into an int can flip its sign, or round it to zero.
constraint: The same two values are compared in the same direction, with no arithmetic on them.
minutes: 5
rank: 6
severity: bug
why: >
  A cast to int keeps the low 32 bits of a long, so timestamps 25 days apart come out in the wrong order; it cuts the
  fraction off a double, so 0.2 and 0.9 tie. Sorting may then throw "Comparison method violates its general contract".
  The compare methods of the number classes give only the sign.
docs: https://docs.oracle.com/en/java/javase/17/docs/api/java.base/java/lang/Long.html#compare(long,long)
skills: [invariant-reasoning, failure-modes]
spoilers: [Long.compare, Double.compare]
narrower: A plain difference of two ints stays quiet, since for sizes and indexes it can't overflow.
hints:
  - What does this return when the two values differ by three billion, or by a half?
  - A comparison needs only less, equal or greater. Ask for that directly, and no difference has to fit anywhere.
  - Long.compare and Double.compare take the two values.
  - ____.____($A, $B)
languages:
  java:
    signals:
      - match:
          pattern: (int) ($A - $B)
          any:
            - parent: {kind: return_statement}
              function: {any: [{fields: {name: {regex: '^compare(To)?$'}}}, &comparator {role: closure, fields: {parameters: {items: {min: 2, max: 2}}}, parent: {any: [{parent: {regex: '^([\w.()\s]*\.)?(sort|sorted|min|max)\(|^new (TreeSet|TreeMap|PriorityQueue)'}}, {parent: {regex: '^[\w ]*Comparator<'}}]}}]}
            - parent: *comparator
        rewrite_if:
          any:
            - &longs {where: {A: &long {any: [{type: '^long$'}, {regex: '\.(getTime|lastModified|toEpochMilli|getTimeInMillis)\(\)$'}]}, B: *long}}
            - where: {A: {type: '^double$'}, B: {type: '^double$'}}
        rewrite:
          - {if: *longs, replace: "Long.compare($A, $B)"}
          - {if: {not: *longs}, replace: "Double.compare($A, $B)"}
        accept:
          - match: {any: ["Long.compare($A, $B)", "Double.compare($A, $B)", "Float.compare($A, $B)", $A.compareTo($B)]}
          - match: {pattern: $LEFT.compareTo($RIGHT), where: {A: $LEFT.getTime(), B: $RIGHT.getTime()}}
            touches: [{match: $_.getTime(), within: site}]
        reject:
          - match: {any: [(int) $A - (int) $B, Math.toIntExact($A - $B), "Integer.compare((int) $A, (int) $B)", (int) Math.round($A - $B)]}
            reason: the values are still forced into an int
          - match: {any: ["$A > $B ? 1 : -1", "$A < $B ? -1 : 1"]}
            reason: equal values have to give zero
    examples:
      - code: |
          class Reminder implements Comparable<Reminder> {
              private long dueMillis;

              @Override
              public int compareTo(Reminder other) {
                  return (int) (dueMillis - other.dueMillis);
              }
          }
        pass:
          - {name: through a variable, change: [["return (int) (dueMillis - other.dueMillis)", "int order = Long.compare(dueMillis, other.dueMillis);\n        return order"]]}
        fail:
          - {cheat: respelled, name: each side is cast, change: [["(dueMillis - other.dueMillis)", "dueMillis - (int) other.dueMillis"]]}
          - {cheat: inverted, name: the order is reversed, change: [["(int) (dueMillis - other.dueMillis)", "Long.compare(other.dueMillis, dueMillis)"]]}
          - {cheat: half-fix, name: never zero, change: [["(int) (dueMillis - other.dueMillis)", "dueMillis > other.dueMillis ? 1 : -1"]]}
    quiet:
      - why: lengths can't overflow
        code: "class A { public int compare(String a, String b) { return a.length() - b.length(); } }"
      - why: the difference is a quantity here
        code: "class A { int elapsed(long start, long end) { return (int) (end - start); } }"
