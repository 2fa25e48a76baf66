tag: java:compute-if-absent
title: Get or create a map entry in one call
task: Have $M create the missing value for $K itself; today a check, an insert and a read are separate steps that each have to name the same key.
constraint: One map operation gives the existing value or stores a new one, which is made only when it is needed.
minutes: 5
rank: 5
severity: style
why: >
  computeIfAbsent looks the key up once, builds the value only on a miss, and returns whichever is now in the map. On a
  ConcurrentHashMap it is atomic too, where check-then-put lets two threads overwrite each other's value.
docs: https://docs.oracle.com/en/java/javase/17/docs/api/java.base/java/util/Map.html#computeIfAbsent(K,java.util.function.Function)
skills: [abstraction, state-reasoning]
spoilers: [computeIfAbsent]
narrower: Only a missing value that is a new, empty collection is found; other constructors may throw checked exceptions or touch the map.
hints:
  - How many times is $K looked up on the way to one value?
  - Give the map a recipe for the missing value, and let it decide whether to use it.
  - Map.computeIfAbsent takes the key and a function, and returns the value.
  - $M.____($K, key -> ____)
languages:
  java:
    min_version: "8"
    signals:
      - match:
          any:
            - if (!$M.containsKey($K)) { $M.put($K, $NEW); }
            - if (!$M.containsKey($K)) $M.put($K, $NEW);
            - if ($M.get($K) == null) { $M.put($K, $NEW); }
          next: {kind: [expression_statement, local_variable_declaration, return_statement], has: {pattern: $M.get($K), capture: GET, stop: {role: closure}}, not: {has: {pattern: $M.get($K), times: {min: 2}}}}
          parent: {kind: block}
          where:
            M: &map {type: 'Map<'}
            NEW: &container {regex: '^new \w*(List|Set|Map|Deque|Queue)<[^(]*>\(\)$'}
        let: &key {KEY: {fresh: k}}
        rewrite:
          - replace: ""
          - {at: GET, replace: "$M.computeIfAbsent($K, $KEY -> $NEW)"}
        accept:
          - match: &compute {pattern: "$M.computeIfAbsent($K, $_ -> $MADE)", where: {MADE: &same {any: [$NEW, {regex: '^new (?P<CLASS>\w+)<>\(\)$', where: {NEW: {regex: '^new (?P<CLASS>\w+)<'}}}]}}}
            touches:
              - {match: $M.get($K), within: GET, becomes: {any: [$M.get($K), *compute]}}
          - match: {pattern: "$M.putIfAbsent($K, $MADE)", where: {MADE: *same}, parent: {kind: expression_statement}}
            deduct: 1
            reason: putIfAbsent builds a value on every call, and the key is still looked up twice
        touches: &creation [{match: {kind: object_creation_expression}, within: NEW}]
        reject: &unstored
          - match: $M.getOrDefault($K, $_)
            reason: the default isn't stored in the map, so what is added to it is lost
          - match: {any: [$M.keySet().contains($K), $M.containsKey($K) == false]}
            reason: this is the same separate check
          - match: {pattern: "$M.computeIfAbsent($K, $MAKER)", where: {MAKER: {kind: method_reference, regex: '::new$'}}}
            reason: a constructor reference gets the key as its argument, and takes it for a capacity or for contents
      - match:
          any:
            - "$T $V = $M.get($K);\nif ($V == null) { $V = $NEW; $M.put($K, $V); }"
            - "$T $V = $M.get($K);\nif ($V == null) { $M.put($K, $V = $NEW); }"
          where: {M: *map, NEW: *container}
        let: *key
        rewrite_if: {not: {where: {M: {type: '\?'}}}}
        rewrite: [{replace: "$T $V = $M.computeIfAbsent($K, $KEY -> $NEW);"}]
        accept:
          - match: {kind: local_variable_declaration, fields: {declarator: {fields: {name: $V, value: *compute}}}}
          - match: {all: [*compute], field: object}
            touches:
              - {match: {refers_to: V, field: object}, becomes: *compute}
        touches: *creation
        reject: *unstored
    examples:
      - code: |
          import java.util.*;

          class Inbox {
              private final Map<String, List<String>> bySender = new HashMap<>();

              void file(String sender, String subject) {
                  if (!bySender.containsKey(sender)) {
                      bySender.put(sender, new ArrayList<>());
                  }
                  bySender.get(sender).add(subject);
              }
          }
        pass:
          - name: through a variable
            change:
              - &check ["if (!bySender.containsKey(sender)) {\n            bySender.put(sender, new ArrayList<>());\n        }\n        ", ""]
              - [bySender.get(sender).add, "List<String> subjects = bySender.computeIfAbsent(sender, s -> new ArrayList<>());\n        subjects.add"]
          - {name: put if absent, change: [*check, [bySender.get, "bySender.putIfAbsent(sender, new ArrayList<>());\n        bySender.get"]]}
        fail:
          - {cheat: respelled, name: through the key set, change: [[containsKey, keySet().contains]]}
          - {cheat: half-fix, name: a default that isn't stored, change: [*check, [get(sender), "getOrDefault(sender, new ArrayList<>())"]]}
          - {cheat: wrong-operand, name: keyed by subject, change: [*check, [get(sender), "computeIfAbsent(subject, k -> new ArrayList<>())"]]}
      - code: |
          import java.util.*;

          class Graph {
              void link(Map<Integer, Set<Integer>> edges, int from, int to) {
                  Set<Integer> targets = edges.get(from);
                  if (targets == null) {
                      targets = new TreeSet<>();
                      edges.put(from, targets);
                  }
                  targets.add(to);
              }
          }
        pass:
          - name: chained
            change: [["Set<Integer> targets = edges.get(from);\n        if (targets == null) {\n            targets = new TreeSet<>();\n            edges.put(from, targets);\n        }\n        targets", "edges.computeIfAbsent(from, node -> new TreeSet<>())"]]
    quiet:
      - why: a miss does more than store a value
        code: "class A { Map<K, List<V>> m; void f(K k, V v) { if (!m.containsKey(k)) { m.put(k, new ArrayList<>()); order.add(k); } m.get(k).add(v); } }"
      - why: the constructor may throw a checked exception
        code: "class A { Map<String, Writer> m; void f(String k) throws IOException { if (!m.containsKey(k)) { m.put(k, new FileWriter(k)); } m.get(k).write(1); } }"
