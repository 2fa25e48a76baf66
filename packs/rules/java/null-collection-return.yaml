tag: java:null-collection-return
title: Return an empty collection for no elements
task: Let callers of $NAME loop over its result without a check; today having nothing to give makes their for loop throw.
constraint: This path gives a collection without elements, and the other paths give what they did.
minutes: 5
rank: 5
severity: style
why: >
  A collection can already say "none". Returning null adds a second way to say it, which the type doesn't show and every
  caller has to remember. The shared empty instances cost no allocation; return a fresh one only if callers add to it.
docs: https://docs.oracle.com/en/java/javase/17/docs/api/java.base/java/util/Collections.html#emptyList()
skills: [interface-design, failure-modes]
spoilers: [emptyList, List.of]
narrower: Only a null that is returned because something is empty or lacks a key is found. One that is documented, annotated, inherited from an interface or tested for in the file may carry a meaning, as may one from a next or read method.
hints:
  - What does a caller have to write before it may iterate over this result, and what tells it so?
  - No elements is an ordinary value of a collection type, and needs no special case.
  - Collections has emptyList, emptySet and emptyMap; since Java 9 there are List.of and its kin as well.
  - return Collections.____();
languages:
  java:
    files: source
    imports: {Collections: import java.util.Collections;, ArrayList: import java.util.ArrayList;, HashSet: import java.util.HashSet;, HashMap: import java.util.HashMap;}
    signals:
      - match:
          kind: null_literal
          function:
            kind: method_declaration
            fields: {type: {regex: '^(?P<KIND>List|Set|Map|Collection)<'}, name: {capture: NAME, not: {regex: '^((get)?[nN]ext|read|poll)'}}}
            not:
              any:
                - child: {kind: modifiers, regex: '@'}
                - parent: {child: {kind: block_comment, regex: '(?i)\bnull\b', next: {fields: {name: $NAME}}}}
          parent:
            any:
              - kind: return_statement
                any:
                  - parent: &guard {kind: if_statement, fields: {condition: &nothing {regex: '(^\(?|[|&] *)([\w.()]+\.(isEmpty\(\)|size\(\) *== *0|length *== *0)|![\w.()]+\.containsKey\()'}}}
                    field: consequence
                  - parent: {field: consequence, items: {max: 1}, parent: *guard}
              - {kind: ternary_expression, fields: {condition: *nothing, consequence: {kind: null_literal}}, parent: {kind: return_statement}}
          not:
            file:
              has:
                any: [$RESULT == null, $RESULT != null]
                where: {RESULT: {any: [&call {kind: method_invocation, fields: {name: $NAME}}, {declared: {has: *call}}]}}
        let: {EMPTY: {from: KIND, replace: Collection, with: List}}
        rewrite: [{replace: Collections.empty$EMPTY()}]
        accept:
          - match: &empty {kind: [method_invocation, object_creation_expression], regex: '^(Collections\.empty\w+|(List|Set|Map|Immutable\w+)\.of|new \w*(List|Set|Map)<.*>)\(0?\)$'}
            in_place: *empty
        reject:
          - match: {kind: return_statement, regex: '^return (\(.*\) *null|Optional.*orElse\(null\));'}
            reason: the caller still gets null
          - match: {kind: [method_invocation, object_creation_expression], regex: '^(Collections\.singleton\w*|(List|Set)\.of|Arrays\.asList)\([^)]', parent: {kind: return_statement}}
            reason: this gives callers an element that doesn't exist
    examples:
      - code: |
          import java.util.*;

          class Roster {
              private final Map<String, List<String>> byTeam = new HashMap<>();
              private final List<String> reserves = new ArrayList<>();

              List<String> members(String team) {
                  if (!byTeam.containsKey(team)) {
                      return null;
                  }
                  return new ArrayList<>(byTeam.get(team));
              }
          }
        pass:
          - {name: the factory, change: [[return null, return List.of()]]}
          - {name: a list that callers may add to, change: [[return null, return new ArrayList<>()]]}
        fail:
          - {cheat: respelled, name: a cast null, change: [[return null, return (List<String>) null]]}
          - {cheat: literal, name: a made-up member, change: [[return null, 'return List.of("nobody")']]}
          - {cheat: constant, name: always empty, change: [[return null, return List.of()], ["new ArrayList<>(byTeam.get(team))", List.of()]]}
    quiet:
      - why: the null is part of the contract
        code: |
          class A {
              /** The filter, or null to let everything through. */
              Set<String> filter() { if (names.isEmpty()) return null; return names; }
          }
      - why: a caller tells null from empty
        code: |
          class A {
              List<String> cached(String k) { if (!cache.containsKey(k)) return null; return cache.get(k); }
              List<String> load(String k) { List<String> hit = cached(k); return hit != null ? hit : fetch(k); }
          }
