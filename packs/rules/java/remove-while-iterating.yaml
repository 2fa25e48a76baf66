tag: java:remove-while-iterating
title: Remove elements without breaking the iteration
task: Take the matching elements out of $C safely; today the first removal makes the loop throw, or silently skip the last element.
constraint: Exactly the elements that meet the same condition are removed, from the same collection.
minutes: 6
rank: 8
severity: bug
why: >
  A for-each loop runs on a hidden iterator, which notices that the collection changed behind its back and throws
  ConcurrentModificationException, even on one thread. removeIf does the whole job in one pass; when each removal
  comes with other work, remove through the iterator itself.
docs: https://docs.oracle.com/en/java/javase/17/docs/api/java.base/java/util/Collection.html#removeIf(java.util.function.Predicate)
skills: [iteration, state-reasoning]
spoilers: [removeIf]
narrower: A loop that stops right after the removal stays quiet, as does a file that uses concurrent or copy-on-write collections.
hints:
  - What keeps track of this loop's position, and who tells it that an element has gone?
  - Either let the collection do the looping, or make the removal through the thing that is iterating.
  - Collection.removeIf takes a predicate; Iterator.remove removes what next last gave.
  - $C.____($X -> ____);
languages:
  java:
    imports: {Iterator: import java.util.Iterator;, ArrayList: import java.util.ArrayList;}
    signals:
      - match:
          kind: enhanced_for_statement
          fields: {name: $X, value: {capture: C, type: '^(List|ArrayList|LinkedList|Set|HashSet|TreeSet|Collection)<'}, body: {capture: BODY}}
          has:
            pattern: $C.remove($X)
            capture: REMOVE
            stop: {role: closure}
            inside: {kind: if_statement, fields: {condition: {child: {capture: TEST, not: {regex: '^[()]$'}}}}, stop: {role: loop}}
          not:
            any:
              - has: {kind: [break_statement, return_statement, throw_statement]}
              - file: {regex: 'CopyOnWrite|Concurrent[A-Z][a-z]+(Map|List|Queue|Deque)'}
        report: REMOVE
        # A lambda can't throw checked exceptions or read a variable that is reassigned.
        rewrite_if:
          where:
            BODY: {items: {max: 1}, child: {any: ["if ($TEST) { $C.remove($X); }", if ($TEST) $C.remove($X);]}}
            TEST:
              not:
                any:
                  - &risky {role: call, not: {fields: {name: {regex: '^((get|is|has)[A-Z]\w*|equals\w*|(starts|ends)With|contains\w*|length|size)$'}}}}
                  - has: *risky
                  - has: {kind: identifier, capture: USED, any: [{capture: C}, {function: {has: {any: [{kind: assignment_expression, fields: {left: $USED}}, {kind: update_expression, child: $USED}]}}}]}
        rewrite: [{replace: $C.removeIf($X -> $TEST);}]
        accept:
          - match:
              any:
                - $C.removeIf($X -> $TEST)
                - {pattern: $C.removeIf($_::$METHOD), where: {TEST: $X.$METHOD()}}
              where:
                BODY: {items: {max: 1}, child: {kind: if_statement, items: {max: 2}, fields: {consequence: {any: [{kind: expression_statement}, {items: {max: 1}, child: {kind: expression_statement}}]}}}}
            touches: [{match: {kind: enhanced_for_statement}, within: site, whole: true}]
          - match:
              kind: [while_statement, for_statement]
              fields: {condition: {any: [$IT.hasNext(), {child: $IT.hasNext()}]}, body: {child: $_ $X = $IT.next();}}
              where: {IT: {declared: {has: $C.iterator()}}}
            touches: [{match: $C.remove($X), within: site, becomes: $IT.remove()}]
          - match:
              kind: enhanced_for_statement
              fields: {name: $X, value: {any: [new $_($C), List.copyOf($C), Set.copyOf($C)]}}
            deduct: 1
            reason: looping over a copy is safe, but copies everything and searches again for each removal
        reject:
          - match: {pattern: $C.forEach($ACTION), where: {ACTION: {has: $C.remove($_)}}}
            reason: forEach objects to a change underneath it just as the loop does
          - match: {kind: [while_statement, for_statement], fields: {condition: {regex: 'hasNext'}}, has: $C.remove($_)}
            reason: the removal still goes past the iterator
          - match: {kind: enhanced_for_statement, fields: {value: $C}, has: {pattern: $C.remove($_), next: {kind: [break_statement, return_statement]}}}
            reason: stopping after the first removal leaves the other matches in
    examples:
      - code: |
          import java.util.List;

          class Backlog {
              void dropDrafts(List<String> titles, List<String> archive) {
                  for (String title : titles) {
                      if (title.startsWith("draft:")) {
                          titles.remove(title);
                      }
                  }
              }
          }
        pass:
          - name: through the iterator
            change:
              - &iterator ["for (String title : titles) {", "Iterator<String> it = titles.iterator();\n        while (it.hasNext()) {\n            String title = it.next();"]
              - [titles.remove(title), it.remove()]
          - {name: over a copy, change: [[": titles", ": new ArrayList<>(titles)"]]}
        fail:
          - {cheat: respelled, name: an explicit iterator that isn't told, change: [*iterator]}
          - {cheat: half-fix, name: stops at the first, change: [[remove(title);, "remove(title);\n                break;"]]}
          - {cheat: wrong-operand, name: loops over the archive, change: [[": titles", ": new ArrayList<>(archive)"]]}
          - {cheat: inverted, name: keeps the drafts, change: [*iterator, [titles.remove(title), it.remove()], [(title.starts, (!title.starts]]}
    quiet:
      - why: the loop ends before the iterator notices
        code: "class A { void m(List<Job> jobs) { for (Job j : jobs) { if (j.done()) { jobs.remove(j); break; } } } }"
      - why: another list is changed
        code: "class A { void m(List<Job> jobs, List<Job> open) { for (Job j : jobs) { if (j.done()) { open.remove(j); } } } }"
