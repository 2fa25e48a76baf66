tag: java:switch-expression
title: Let the switch produce the value
task: Turn this choice on $SUBJECT into one value that every case must supply; today each case is a statement of its own, and one that forgets to finish falls into the next.
constraint: The switch is an expression, and each label gives the value that it gave before.
minutes: 7
rank: 5
severity: style
why: >
  In a switch statement a missing break or a missing assignment compiles. A switch expression has no fall-through, must
  give a value or throw in every case, and lets the result be assigned once.
docs: https://docs.oracle.com/en/java/javase/17/language/switch-expressions.html
skills: [conditional-logic]
spoilers: ["->", arrow]
narrower: Only a switch with a default, in which every case just returns, or just assigns one variable, or throws, is found.
hints:
  - What do all of these cases have in common, and how often is it written out?
  - Since Java 14 a switch can stand wherever a value can, and labels that share a value share a case.
  - Write case A, B -> value; and put the whole switch after return or =.
  - |
    ____ switch ($SUBJECT) {
        case ____, ____ -> ____;
        default -> ____;
    };
languages:
  java:
    min_version: "14"
    signals:
      - match:
          all:
            - &statement
              kind: switch_expression
              fields:
                condition: {child: {capture: SUBJECT, not: {regex: '^[()]$'}}}
                body: {capture: CASES, child: {kind: switch_block_statement_group, child: {kind: switch_label, regex: '^default'}, items: {min: 2}}}
              parent: {role: block}
            - where:
                CASES:
                  child: {kind: switch_block_statement_group, child: return $_;, times: {min: 3}}
                  not: {child: {kind: switch_block_statement_group, not: {any: [&shared {items: {max: 1}}, &throws {items: {max: 2}, child: {kind: throw_statement}}, {items: {max: 2}, child: return $_;}]}}}
        rewrite_if: &simple {where: {CASES: {not: {any: [{child: {kind: switch_block_statement_group, items: {max: 1}}}, {has: {kind: switch_expression}}]}}}}
        rewrite:
          - replace: return switch ($SUBJECT) $CASES;
          - {each: {all: [&label {kind: switch_block_statement_group, child: {kind: switch_label, capture: LABEL}}], child: return $VALUE;}, within: CASES, replace: $LABEL -> $VALUE;}
          - &throwing {each: {all: [*label], child: {kind: throw_statement, capture: THROW}}, within: CASES, replace: $LABEL -> $THROW}
        accept:
          - match:
              pattern: return $SWITCH;
              where:
                SWITCH: &faithful
                  kind: switch_expression
                  fields: {condition: {child: $SUBJECT}, body: {capture: RULES}}
                  # No old label lacks a new case with its old outcome.
                  not:
                    where:
                      CASES:
                        child:
                          kind: switch_block_statement_group
                          all:
                            - child: {kind: switch_label, child: {capture: KEY, not: {regex: '^(case|,)$'}}}
                            - any:
                                - &outcome {child: {any: [return $GIVES;, {kind: expression_statement, child: $_ = $GIVES}, {kind: throw_statement, capture: GIVES}]}}
                                - {items: {max: 1}, followed_by: {all: [*outcome], stop: {items: {min: 2}}}}
                          not:
                            where:
                              RULES:
                                child:
                                  kind: switch_rule
                                  all:
                                    - any:
                                        - child: {kind: switch_label, child: {capture: KEY}}
                                        - {child: {kind: switch_label, regex: '^default'}, not: {parent: {has: {kind: switch_label, child: {capture: KEY}}}}}
                                    - child: {any: [{kind: throw_statement, capture: GIVES}, {kind: expression_statement, child: {capture: GIVES}}]}
        touches:
          - &cases {match: {kind: switch_block}, within: site, whole: true}
        reject: &unfinished
          - match: {kind: switch_expression, fields: {condition: {child: $SUBJECT}, body: {child: {kind: switch_rule}}}, parent: {role: block}}
            reason: the cases have arrows, but the switch is still a statement, so nothing makes each of them give a value
          - match: {kind: switch_expression, fields: {condition: {child: $SUBJECT}, body: {child: {kind: switch_rule}}}, not: *faithful}
            reason: a label no longer gives the value that it gave before
      - match:
          all:
            - *statement
            - where: {CASES: {child: {child: {kind: expression_statement, child: $TARGET = $_}}}, TARGET: {kind: [identifier, field_access]}}
            - where:
                CASES:
                  child: {child: &assigns {kind: expression_statement, child: $TARGET = $_}, times: {min: 2}}
                  not:
                    child:
                      kind: switch_block_statement_group
                      not:
                        any:
                          - *shared
                          - *throws
                          - {items: {max: 3}, child: {all: [*assigns], next: break;}}
                          - {items: {max: 2}, child: *assigns, not: {next: $_}}
        rewrite_if: *simple
        rewrite:
          - {if: &declared {previous: {pattern: $TYPE $TARGET;, capture: DECLARATION}}, replace: $TYPE $TARGET = switch ($SUBJECT) $CASES;}
          - {if: *declared, at: DECLARATION, replace: ""}
          - {if: {not: *declared}, replace: $TARGET = switch ($SUBJECT) $CASES;}
          - {each: {all: [*label], child: {kind: expression_statement, child: $TARGET = $VALUE}}, within: CASES, replace: $LABEL -> $VALUE;}
          - *throwing
        accept:
          - match: {any: [$TARGET = $SWITCH, $_ $TARGET = $SWITCH;, final $_ $TARGET = $SWITCH;], where: {SWITCH: *faithful}}
          - match: {pattern: return $SWITCH;, where: {SWITCH: *faithful, CASES: {parent: {next: return $TARGET;}}}}
            touches: [{match: {pattern: return $TARGET;, previous: {kind: switch_expression}}, whole: true}]
        touches:
          - *cases
          - match: {kind: local_variable_declaration, fields: {declarator: {fields: {name: $TARGET}}}}
        reject: *unfinished
    examples:
      - code: |
          class Retention {
              int days(String plan, String region) {
                  int days;
                  switch (plan) {
                      case "free":
                          days = 7;
                          break;
                      case "team":
                          days = 90;
                          break;
                      default:
                          throw new IllegalArgumentException("unknown plan " + plan);
                  }
                  return days;
              }
          }
        pass:
          - name: returned directly
            change:
              - ["int days;\n        switch", return switch]
              - &free [":\n                days = 7;\n                break;", " -> 7;"]
              - &team [":\n                days = 90;\n                break;", " -> 90;"]
              - &default ["default:\n               ", "default ->"]
              - &end ["}\n        return days;", "};"]
        fail:
          - cheat: respelled
            name: arrows on a statement
            change: [[":\n                days = 7;\n                break;", " -> days = 7;"], [":\n                days = 90;\n                break;", " -> days = 90;"], *default]
          - {cheat: wrong-operand, name: switches on the region, change: [["int days;\n        switch (plan)", return switch (region)], *free, *team, *default, *end]}
          - {cheat: literal, name: a value changed, change: [["int days;\n        switch", return switch], *free, *team, *default, *end, [-> 90, -> 30]]}
      - code: |
          class Mime {
              String of(String extension) {
                  switch (extension) {
                      case "jpg":
                      case "jpeg":
                          return "image/jpeg";
                      case "png":
                          return "image/png";
                      default:
                          return "application/octet-stream";
                  }
              }
          }
        pass:
          - name: labels joined
            change:
              - [switch, return switch]
              - [":\n            case \"jpeg\":\n                return", ', "jpeg" ->']
              - ["\"png\":\n                return", '"png" ->']
              - ["default:\n                return", "default ->"]
              - ["stream\";\n        }", "stream\";\n        };"]
    quiet:
      - why: a case falls through on purpose
        code: "class A { void m(int n) { int x; switch (n) { case 1: x = 1; case 2: x = 2; break; default: x = 0; } } }"
      - why: without a default, other values leave the variable alone
        code: "class A { int x; void m(int n) { switch (n) { case 1: x = 5; break; case 2: x = 9; break; } } }"
