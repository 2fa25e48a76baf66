tag: java:pattern-matching-instanceof
title: Test and bind in one step
task: Get $O as a $T from the type test itself; today a separate cast repeats the type, and nothing keeps the two in step.
constraint: The test introduces the typed variable, the cast is gone, and the same code runs for the same values.
minutes: 5
rank: 4
severity: style
why: >
  A test followed by a cast states one fact twice, and changing only one of them compiles and then throws
  ClassCastException. A type pattern binds a variable that exists only where the test has succeeded, which includes the
  code after a negated test that returns.
docs: https://docs.oracle.com/en/java/javase/17/language/pattern-matching-instanceof-operator.html
skills: [conditional-logic, data-modeling]
spoilers: [pattern]
narrower: Only a variable that is cast to the tested type in the branch, or right after a guard clause, is found.
hints:
  - If someone changed the type in the test and forgot the cast, when would they find out?
  - Since Java 16 the test can declare a variable, which is in scope wherever the test is known to be true.
  - A type pattern is a type followed by a name, on the right of instanceof.
  - if ($O instanceof ____ ____) { … }
languages:
  java:
    min_version: "16"
    signals:
      - match:
          pattern: $O instanceof $T
          where: {O: &variable {kind: identifier}}
          any:
            - inside:
                kind: if_statement
                stop: &conjunction {not: {any: [{kind: parenthesized_expression}, $_ && $_]}}
                fields:
                  consequence:
                    child: &cast {any: [$T $V = ($T) $O;, final $T $V = ($T) $O;, var $V = ($T) $O;], capture: CAST, not: {preceded_by: {not: {kind: local_variable_declaration}}}}
            - parent:
                parent:
                  kind: unary_expression
                  parent:
                    parent:
                      kind: if_statement
                      fields: {consequence: {any: [&exit {kind: [return_statement, throw_statement, continue_statement]}, {kind: block, child: *exit}]}}
                      next: {any: [$T $V = ($T) $O;, final $T $V = ($T) $O;], capture: CAST}
                      not: {fields: {alternative: $_}}
        rewrite_if:
          not:
            any:
              - inside: {field: condition, has: $V, stop: {role: block}}
              - where: {CAST: {any: [{preceded_by: {has: {any: [$V, ($T) $O]}}}, {followed_by: {kind: local_variable_declaration, fields: {declarator: {fields: {value: ($T) $O}}}}}]}}
        rewrite:
          - replace: $O instanceof $T $V
          - {at: CAST, replace: ""}
        accept:
          - match: {pattern: $O instanceof $T $V}
        touches:
          - {match: {kind: local_variable_declaration}, within: CAST, whole: true}
        reject: &reflective
          - match: {any: [$_.cast($O), $_.isInstance($O)]}
            reason: the reflective calls are the same test and cast, with less help from the compiler
          - match: {pattern: $O instanceof $T $BOUND, inside: {kind: if_statement, stop: *conjunction, fields: {consequence: {child: {kind: local_variable_declaration, fields: {declarator: {fields: {value: ($T) $O}}}}}}}}
            reason: the test binds a variable now, but the cast is still there
      - match:
          pattern: $O instanceof $T
          where: {O: {kind: identifier, declared: {not: {kind: field_declaration}}}, T: {kind: type_identifier}}
          inside:
            kind: if_statement
            stop: *conjunction
            fields:
              consequence:
                capture: BRANCH
                has: &inline {kind: parenthesized_expression, child: ($T) $O, field: object}
                not: {has: {any: [$O = $_, $O instanceof $T, {kind: variable_declarator, fields: {value: ($T) $O}}]}}
        let: {LOWER: {from: T, replace: '^.*([A-Z][a-z]+)$', with: 'as$1'}, NAME: {fresh: $LOWER}}
        rewrite_if: {where: {T: {regex: '[A-Z][a-z]+$'}}}
        rewrite:
          - replace: $O instanceof $T $NAME
          - {each: *inline, within: BRANCH, replace: $NAME}
          - {each: &bare {pattern: ($T) $O, not: {parent: *inline}}, within: BRANCH, replace: $NAME}
        accept:
          - match: $O instanceof $T $V
        touches:
          - {match: ($T) $O, within: BRANCH, becomes: $V}
        reject: *reflective
    examples:
      - code: |
          class Cells {
              String show(Object value, Object fallback) {
                  if (value instanceof Number) {
                      Number number = (Number) value;
                      return String.format("%.2f", number.doubleValue());
                  }
                  return String.valueOf(fallback);
              }
          }
        pass:
          - {name: under another name, change: [["Number) {\n            Number number = (Number) value;", "Number amount) {"], [number.double, amount.double]]}
        fail:
          - {cheat: respelled, name: reflection, change: [[(Number) value, Number.class.cast(value)]]}
          - {cheat: half-fix, name: the cast stays, change: [[instanceof Number, instanceof Number n]]}
          - {cheat: wrong-operand, name: tests the fallback, change: [["value instanceof Number) {\n            Number number = (Number) value;", "fallback instanceof Number number) {"]]}
      - code: |
          class Sizes {
              int of(Object value) {
                  if (!(value instanceof String)) {
                      return 0;
                  }
                  String text = (String) value;
                  return text.length();
              }
          }
      - code: |
          class Flags {
              boolean isSet(Object value) {
                  if (value instanceof Integer) {
                      return ((Integer) value).intValue() > 0;
                  }
                  return false;
              }
          }
    quiet:
      - why: nothing is cast
        code: "class A { boolean m(Object o) { if (o instanceof String) { return true; } return false; } }"
      - why: the branch also runs when the test fails
        code: "class A { void m(Object o) { if (o == null || o instanceof String) { String s = (String) o; use(s); } } }"
