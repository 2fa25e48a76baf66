tag: java:collection-of
title: State a fixed collection in one expression
task: Say in one step that these elements are fixed; today a changeable collection is built first and then hidden behind a read-only view.
constraint: One factory call makes an unmodifiable collection of the same elements, in the same order if it is a list.
minutes: 5
rank: 3
severity: style
why: >
  An unmodifiable view only guards a collection that can still change, and takes two or three objects to say so. List.of
  and Set.of make compact values that nothing can change. They refuse null, even as the argument of contains, and Set.of
  refuses duplicates.
docs: https://docs.oracle.com/en/java/javase/17/core/creating-immutable-lists-sets-and-maps.html
skills: [data-modeling]
spoilers: [List.of, Set.of]
narrower: Only literals and constants count as elements, since the factories refuse null. Ordered sets and maps stay quiet.
hints:
  - How many collections does this code create in order to hold a few constants?
  - Since Java 9 the collection interfaces have static factories whose results can't be changed at all.
  - List.of and Set.of take the elements as arguments.
  - ____.____(first, second, …)
languages:
  java:
    min_version: "9"
    imports: {List: import java.util.List;, Set: import java.util.Set;}
    signals:
      - match:
          pattern: Collections.unmodifiableList($INNER)
          where:
            INNER: {any: [Arrays.asList($$$ITEMS), {pattern: new $_(Arrays.asList($$$ITEMS)), regex: '^new ArrayList'}]}
            ITEMS: &constants {items: {min: 2}, not: {child: {regex: '^[^,/]', not: &constant {any: [{role: [string, literal], not: {kind: null_literal}}, {regex: '^(\w+\.)?[A-Z][A-Z_\d]+$'}]}}}}
        # List.of(…).contains(null) throws, where the view says false.
        rewrite_if: {not: {file: {regex: '\.(contains|indexOf)\('}}}
        rewrite: [{replace: List.of($$$ITEMS)}]
        accept:
          - match: List.of($$$ITEMS)
          - match: {any: [List.copyOf(Arrays.asList($$$ITEMS)), Stream.of($$$ITEMS).toList()]}
            deduct: 1
            reason: the elements still pass through a second container
        touches: &inner [{match: {role: call}, within: site}]
        reject: &still_wrapped
          - match: {kind: method_invocation, regex: '^Collections\.unmodifiable\w+\((new \w+<\w*>\()?(List|Set)\.of\('}
            reason: the factory's result is unmodifiable already, so the view adds nothing
          - match: {pattern: Arrays.asList($$$_), not: {parent: {kind: argument_list}}}
            reason: Arrays.asList lets anyone replace an element with set
      - match:
          pattern: Collections.unmodifiableSet($INNER)
          where: {INNER: {pattern: new $_(Arrays.asList($$$ITEMS)), regex: '^new HashSet'}, ITEMS: *constants}
        accept:
          - match: Set.of($$$ITEMS)
        touches: *inner
        reject: *still_wrapped
      - match:
          pattern: Collections.unmodifiableList($LIST)
          where:
            LIST:
              declared:
                kind: local_variable_declaration
                capture: DECLARATION
                regex: '= new ArrayList<\w*>\(\);$'
                next: &add {pattern: $LIST.add($ELEMENT), where: {ELEMENT: *constant}}
                not:
                  later:
                    refers_to: LIST
                    not: {any: [{parent: {pattern: $LIST.add($OTHER), where: {OTHER: *constant}, preceded_by: {capture: DECLARATION}, parent: {parent: {role: block}}}}, {parent: {parent: Collections.unmodifiableList($LIST)}}]}
          not: {later: {refers_to: LIST}}
        accept:
          - match:
              pattern: List.of($ELEMENT, $$$OTHERS)
              fields: {arguments: {capture: GIVEN}}
              not:
                where:
                  DECLARATION:
                    followed_by:
                      pattern: $LIST.add($ONE)
                      any:
                        - {next: $LIST.add($TWO), not: {where: {GIVEN: {child: {pattern: $ONE, next: $TWO}}}}}
                        - {not: {any: [{next: $LIST.add($_)}, {where: {GIVEN: {child: {pattern: $ONE, not: {next: $_}}}}}]}}
        touches:
          - {match: {kind: local_variable_declaration}, within: DECLARATION, whole: true}
          - {match: $LIST.add($_), whole: true}
        reject: *still_wrapped
    examples:
      - code: |
          import java.util.*;

          class Uploads {
              static List<String> allowedTypes() {
                  return Collections.unmodifiableList(Arrays.asList("png", "jpeg", "webp"));
              }
          }
        fail:
          - {cheat: respelled, name: the view stays, change: [[Arrays.asList, List.of]]}
          - {cheat: half-fix, name: only the view is removed, change: [[Collections.unmodifiableList(, ""], ['"))', '")']]}
          - {cheat: dropped, name: an element is lost, change: [[Collections.unmodifiableList(Arrays.asList, List.of], [', "webp"))', ")"]]}
      - code: |
          import java.util.*;

          class Backoff {
              static List<Integer> seconds() {
                  List<Integer> steps = new ArrayList<>();
                  steps.add(1);
                  steps.add(5);
                  steps.add(30);
                  return Collections.unmodifiableList(steps);
              }
          }
        pass:
          - name: one expression
            change: [&built ["List<Integer> steps = new ArrayList<>();\n        steps.add(1);\n        steps.add(5);\n        steps.add(30);\n        ", ""], [Collections.unmodifiableList(steps), "List.of(1, 5, 30)"]]
        fail:
          - {cheat: wrong-operand, name: another order, change: [*built, [Collections.unmodifiableList(steps), "List.of(1, 30, 5)"]]}
    quiet:
      - why: an element is null
        code: 'class A { List<String> l = Collections.unmodifiableList(Arrays.asList("a", null)); }'
      - why: the view follows a list that changes
        code: "class A { List<String> names = new ArrayList<>(); List<String> names() { return Collections.unmodifiableList(names); } }"
