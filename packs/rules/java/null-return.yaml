tag: java:null-return
title: Put "not found" in the return type
task: Make the signature of $NAME say that the search can come up empty; today a caller finds out from a NullPointerException.
constraint: The return type shows that there may be no result, no path returns null, and the same element is found.
minutes: 10
rank: 6
severity: style
why: >
  A lookup that returns null looks exactly like one that can't fail, so the exception turns up far from the search.
  Optional was made for this return type: the compiler makes each caller choose between a default, an exception and
  skipping the work.
docs: https://docs.oracle.com/en/java/javase/17/docs/api/java.base/java/util/Optional.html
skills: [interface-design, data-modeling]
spoilers: [Optional]
narrower: Only a find, lookup or get…By method that searches with one loop and ends in return null is found. Annotated methods, overrides and a null that is documented stay quiet. Callers in other files are not checked.
hints:
  - Reading only the first line of $NAME, how would a new colleague know that there may be no result?
  - Return a container that holds one value or none, so that callers have to open it.
  - Optional.of wraps a hit and Optional.empty stands for a miss; callers use orElse, orElseThrow or map.
  - |
    ____<$TYPE> $NAME(…) {
        for (…) { if (…) return ____.____(hit); }
        return ____.____();
    }
languages:
  java:
    files: source
    min_version: "8"
    imports: {Optional: import java.util.Optional;}
    signals:
      - match:
          pattern: return null;
          previous:
            kind: enhanced_for_statement
            capture: LOOP
            fields: {name: $ITEM, value: $SOURCE, body: {items: {max: 1}, child: {kind: if_statement, fields: {condition: {child: {capture: TEST, not: {regex: '^[()]$'}}}}, has: return $ITEM;}}}
          parent:
            parent:
              kind: method_declaration
              fields:
                type: {kind: type_identifier, capture: TYPE}
                name: {regex: '^(find|lookup|search|get\w*By[A-Z])', capture: NAME}
              has: {kind: return_statement, times: {max: 2}}
              not:
                any:
                  - child: {kind: modifiers, regex: '@'}
                  - parent: {child: {kind: block_comment, regex: '(?i)\bnull\b', next: {fields: {name: $NAME}}}}
        accept:
          - match:
              pattern: return Optional.empty();
              function: &wrapped {fields: {name: $NAME, type: {kind: generic_type, regex: '^Optional<', has: $TYPE}}}
            touches:
              - {match: return $ITEM;, within: LOOP, becomes: {any: [return Optional.of($ITEM);, return Optional.ofNullable($ITEM);]}}
          - match:
              any:
                - return $SOURCE.stream().filter($ITEM -> $TEST).findFirst();
                - return Arrays.stream($SOURCE).filter($ITEM -> $TEST).findFirst();
              function: *wrapped
            touches:
              - {match: {kind: enhanced_for_statement}, within: LOOP, whole: true}
        touches:
          # Callers in this file have to open the result, and may do so in their own way.
          - match:
              kind: [local_variable_declaration, expression_statement, return_statement, if_statement]
              any:
                - has: &call {kind: method_invocation, fields: {name: $NAME}, stop: {role: block}}
                - has: {kind: identifier, declared: {kind: local_variable_declaration, has: *call}, stop: {role: block}}
            within: file
            whole: true
        reject:
          - match: {kind: return_statement, regex: '^return (\(.*\) *null|Optional\.\w+\(\w*\)\.orElse\(null\));', function: {fields: {name: $NAME}}}
            reason: the caller still gets null
          - match: {pattern: return null;, function: *wrapped}
            reason: a null in place of an Optional is worse than before, since no caller will test for it
          - match: Optional.of(null)
            reason: Optional.of throws on null
    examples:
      - code: |
          import java.util.List;

          class Fleet {
              record Truck(String plate, int load) {}

              private List<Truck> trucks = List.of();

              Truck findByPlate(String plate) {
                  for (Truck truck : trucks) {
                      if (truck.plate().equals(plate)) {
                          return truck;
                      }
                  }
                  return null;
              }

              int loadOf(String plate) {
                  return findByPlate(plate).load();
              }
          }
        pass:
          - name: the loop stays
            change: [[Truck findByPlate, Optional<Truck> findByPlate], [return truck;, return Optional.of(truck);], [return null, return Optional.empty()], [(plate).load, (plate).orElseThrow().load]]
          - name: a stream
            change:
              - [Truck findByPlate, Optional<Truck> findByPlate]
              - ["for (Truck truck : trucks) {\n            if (truck.plate().equals(plate)) {\n                return truck;\n            }\n        }\n        return null;", "return trucks.stream().filter(truck -> truck.plate().equals(plate)).findFirst();"]
              - [(plate).load(), "(plate).map(Truck::load).orElseThrow()"]
        fail:
          - {cheat: respelled, name: unwrapped to null again, change: [[return null, return (Truck) null]]}
          - {cheat: half-fix, name: a null Optional, change: [[Truck findByPlate, Optional<Truck> findByPlate], [return truck;, return Optional.of(truck);], [(plate).load, (plate).orElseThrow().load]]}
          - cheat: wrong-operand
            name: the first truck
            change: [[Truck findByPlate, Optional<Truck> findByPlate], [return truck;, return Optional.of(trucks.get(0));], [return null, return Optional.empty()], [(plate).load, (plate).orElseThrow().load]]
    quiet:
      - why: the annotation already says so
        code: "class A { @Nullable User find(int id) { for (User u : users) { if (u.id == id) return u; } return null; } }"
      - why: null ends a sequence here, and is no failed search
        code: "class A { String next() { if (done) return null; return read(); } }"
