tag: java:var-local
title: Infer a type that the initializer spells out
task: Declare $X so that its long type is written once; today the line says it twice and pushes the name out of sight.
constraint: The variable keeps its exact type and its initializer.
minutes: 2
rank: 1
warm_up: true
severity: style
why: >
  Where the right side is a constructor call, the type on the left tells the reader nothing new. var keeps static typing
  and lines the names up. Keep the type arguments on the right: with a diamond there, they would be inferred as Object.
docs: https://docs.oracle.com/en/java/javase/17/language/local-variable-type-inference.html
skills: [abstraction]
spoilers: ["var "]
narrower: Only a local whose type is at least 24 characters long, and is repeated exactly after new, is found.
hints:
  - What would a reader lose if the left half of this line didn't name the type?
  - Since Java 10 the compiler can take a local's type from its initializer.
  - The reserved type name is var.
  - ____ $X = new …;
languages:
  java:
    min_version: "10"
    signals:
      - match:
          any: [$T $X = new $T($$$ARGS);, final $T $X = new $T($$$ARGS);]
          kind: local_variable_declaration
          fields: {type: {regex: '^.{24,}$', capture: WRITTEN}}
        rewrite: [{at: WRITTEN, replace: var}]
        accept:
          - match: {any: [var $X = new $T($$$ARGS);, final var $X = new $T($$$ARGS);]}
          - match: {kind: local_variable_declaration, fields: {type: $T, declarator: {fields: {name: $X, value: {pattern: new $_($$$ARGS), regex: '^new [\w.]+<>'}}}}}
        reject:
          - match: {kind: local_variable_declaration, regex: '^(final )?var \w+ = new [\w.]+(<>)?\(\)', fields: {declarator: {fields: {name: $X}}}, where: {T: {kind: generic_type}}}
            reason: with no type arguments on either side, the elements are just Object
          - match: Object $X = $_;
            reason: Object throws the type away, where inference would keep it
    examples:
      - code: |
          import java.util.*;

          class Index {
              Object empty() {
                  TreeMap<String, List<Integer>> pages = new TreeMap<String, List<Integer>>();
                  return pages;
              }
          }
        pass:
          - {name: the diamond says it once too, change: [["new TreeMap<String, List<Integer>>", new TreeMap<>]]}
        fail:
          - {cheat: respelled, name: declared as Object, change: [["TreeMap<String, List<Integer>> pages", Object pages]]}
          - {cheat: half-fix, name: inferred from a diamond, change: [["TreeMap<String, List<Integer>> pages", var pages], ["new TreeMap<String, List<Integer>>", new TreeMap<>]]}
          - {cheat: wrong-operand, name: another map, change: [["TreeMap<String, List<Integer>> pages = new Tree", var pages = new Hash]]}
    quiet:
      - why: the interface on the left is a choice
        code: "class A { void m() { Map<String, List<Integer>> pages = new TreeMap<String, List<Integer>>(); } }"
      - why: a field needs its type
        code: "class A { ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor(1); }"
