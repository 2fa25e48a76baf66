tag: csharp:switch-expression
title: Write a mapping as one expression
task: Show at a glance that this code only maps $VALUE to a result; today each case is a statement of its own, and the reader has to check that none does anything else.
constraint: One expression yields the result, and every input, including the unlisted ones, gives what it gave before.
minutes: 7
rank: 5
severity: style
why: >
  A switch statement may do anything in any case. A switch expression has to produce a value in every arm, so it reads
  as a table, can't forget a return or an assignment, and gets a warning when an input has no arm.
docs: https://learn.microsoft.com/dotnet/csharp/language-reference/operators/switch-expression
skills: [conditional-logic]
spoilers: [switch expression, "=>"]
narrower: Only switches over constants are reported, with three or more labels, a fallback at the end, and cases that do nothing but return, throw, or assign one variable.
hints:
  - Apart from the label and the value, what differs between these cases?
  - When every branch exists to produce a value, the choice itself can be the value.
  - A switch expression puts the value first and has pattern => result arms. Join labels with or, and use _ for the rest.
  - "$VALUE ____ { A => ____, B or C => ____, ____ => ____ }"
languages:
  csharp:
    min_version: "9"
    signals:
      - match:
          kind: switch_statement
          fields:
            value: $VALUE
            body:
              capture: CASES
              items: {min: 3, max: 24}
              any:
                - not: {child: {kind: switch_section, not: {any: [&label {items: {max: 1}, regex: '^case[^;]*:$', next: {regex: '^case'}}, {regex: '^(case [^;{]*?|default\s*):\s*(return|throw)\s[^;]*;$'}]}}}
                  has: {kind: return_statement}
                - has: {kind: assignment_expression, fields: {left: {kind: identifier, capture: TARGET}}}
                  not: {child: {kind: switch_section, not: {any: [*label, {regex: '^(case [^;{]*?|default\s*):\s*throw\s[^;]*;$'}, {regex: '^(case [^;{]*?|default\s*):\s*(?P<TARGET>\w+) = [^;]*;\s*break;$'}]}}}
          all:
            - any:
                - where: {CASES: {child: {kind: switch_section, regex: '^default', not: {next: $_}, all: [&yields {child: {any: [return $RESULT;, $_ = $RESULT;, throw $THROWN;]}}]}}}
                - next: {any: [return $RESULT;, throw $THROWN;], capture: AFTER}
                  not: {any: [{where: {TARGET: {regex: .}}}, {where: {CASES: {child: {regex: '^default'}}}}]}
            - parent: {kind: block}
          not: {has: {any: [{kind: [when_clause, lambda_expression, switch_expression]}, {kind: switch_section, regex: '^case', not: {child: {kind: constant_pattern}}}]}}
        rewrite_if:
          not:
            any:
              - has: {kind: comment}
              # Arms get one common type, which could change a boxed number or an inferred lambda.
              - function: {any: [{role: closure}, {fields: {returns: {regex: 'object|dynamic'}}}]}
              - where: {TARGET: {type: 'object|dynamic'}}
        rewrite:
          - {if: &assigns {where: {TARGET: {regex: .}}}, replace: "$TARGET = $(VALUE) switch\n$CASES;"}
          - {if: {not: *assigns}, replace: "return $(VALUE) switch\n$CASES;"}
          - {each: {kind: switch_section, items: {max: 1}, child: {kind: constant_pattern, capture: L}}, within: site, replace: $L or}
          - {each: {all: [&case {kind: switch_section, child: {kind: constant_pattern, capture: L}}], child: {any: [return $E;, $_ = $E;]}}, within: site, replace: "$L => $E,"}
          - {each: {all: [*case], child: throw $E;}, within: site, replace: "$L => throw $E,"}
          - {each: {kind: switch_section, regex: '^default', child: {any: [return $E;, $_ = $E;]}}, within: site, replace: "_ => $E,"}
          - {each: {kind: switch_section, regex: '^default', child: throw $E;}, within: site, replace: "_ => throw $E,"}
          - {if: {where: {AFTER: {kind: return_statement}}}, each: &closing {regex: '^\}$', parent: {kind: switch_body}}, within: site, replace: "    _ => $RESULT,\n}"}
          - {if: {where: {AFTER: {kind: throw_statement}}}, each: *closing, within: site, replace: "    _ => throw $THROWN,\n}"}
          - {at: AFTER, replace: ""}
        accept:
          - match: &table
              kind: switch_expression
              capture: TABLE
              child: {capture: VALUE, not: {previous: $_}}
              all:
                - any:
                    - {not: *assigns, parent: {kind: [return_statement, arrow_expression_clause]}}
                    - {all: [*assigns], parent: {any: [$TARGET = $_, {kind: variable_declarator, fields: {name: $TARGET}}]}}
                - child:
                    kind: switch_expression_arm
                    all: [{child: {kind: discard}}]
                    any:
                      - {all: [{where: {RESULT: {regex: .}}}], child: {capture: RESULT}}
                      - {all: [{where: {THROWN: {regex: .}}}], child: {kind: throw_expression, child: {capture: THROWN}}}
                    not: {any: [{next: $_}, {child: {kind: when_clause}}]}
              where:
                CASES:
                  not:
                    child:
                      all: [*case]
                      any: [{all: [&outcome {child: {any: [return $E;, $_ = $E;, throw $E;]}}]}, {items: {max: 1}, followed_by: {stop: {items: {min: 2}}, all: [*outcome]}}]
                      not:
                        where:
                          TABLE:
                            child:
                              kind: switch_expression_arm
                              has: {kind: constant_pattern, capture: L}
                              child: {previous: $_, any: [{capture: E}, {kind: throw_expression, child: {capture: E}}]}
                              not: {has: {kind: [when_clause, negated_pattern, and_pattern]}}
                TABLE: {not: {has: {any: [{kind: relational_pattern}, {kind: constant_pattern, capture: NEW, not: {where: {CASES: {has: {kind: constant_pattern, capture: NEW}}}}}]}}}
        touches:
          - {match: {kind: switch_statement}, within: site, whole: true}
          - {match: {kind: [return_statement, throw_statement], all: [{where: {AFTER: {regex: .}}}, {capture: AFTER}], previous: {kind: switch_statement}}, whole: true}
          - match: {kind: local_declaration_statement, regex: '^\S+ (?P<TARGET>\w+)( = (""|0|null|string\.Empty))?;$', next: {kind: switch_statement}}
            becomes: {kind: local_declaration_statement, has: {kind: variable_declarator, fields: {name: $TARGET}}}
        reject:
          - match: {kind: [if_statement, conditional_expression], fields: {condition: {has: $VALUE}}}
            reason: a chain of tests hides the table even more than the statement did
          - match: {kind: switch_expression, child: {capture: VALUE, not: {previous: $_}}, not: *table}
            reason: each label has to keep its result, and the last arm has to give the old fallback
    examples:
      - code: |
          static class Postage
          {
              public static int Days(string zone)
              {
                  switch (zone)
                  {
                      case "local":
                          return 2;
                      case "north":
                      case "south":
                          return 4;
                      default:
                          throw new ArgumentException("unknown zone", nameof(zone));
                  }
              }
          }
        pass:
          - name: an arm for each label
            change:
              - &head ["switch (zone)", "return zone switch"]
              - &local ["case \"local\":\n                return 2;", '"local" => 2,']
              - ["case \"north\":\n            case \"south\":\n                return 4;", '"north" => 4, "south" => 4,']
              - &rest ["default:\n                throw new ArgumentException(\"unknown zone\", nameof(zone));\n        }", "_ => throw new ArgumentException(\"unknown zone\", nameof(zone))\n        };"]
        fail:
          - {cheat: dropped, name: a label is lost, change: [*head, *local, *rest, ["case \"north\":\n            case \"south\":\n                return 4;", '"south" => 4,']]}
          - {cheat: wrong-operand, name: a label gets another result, change: [*head, *local, *rest, ["case \"north\":\n            case \"south\":\n                return 4;", '"north" => 2, "south" => 4,']]}
          - {cheat: respelled, name: one case becomes an if, change: [["case \"local\":\n                return 2;", ""], ["switch (zone)", "if (zone == \"local\") return 2;\n        switch (zone)"]]}
      - code: |
          static class Medals
          {
              public static void Announce(int place)
              {
                  string medal;
                  switch (place)
                  {
                      case 1: medal = "gold"; break;
                      case 2: medal = "silver"; break;
                      default: medal = "none"; break;
                  }
                  Console.WriteLine(medal);
              }
          }
        pass:
          - name: declared with its value
            change: [["string medal;\n        switch (place)", var medal = place switch], ['case 1: medal = "gold"; break;', '1 => "gold",'], ['case 2: medal = "silver"; break;', '2 => "silver",'], ["default: medal = \"none\"; break;\n        }", "_ => \"none\",\n        };"]]
      - code: |
          static class Marks
          {
              public static int Points(char mark)
              {
                  switch (mark)
                  {
                      case 'A': return 4;
                      case 'B': return 3;
                      case 'C': return 2;
                  }
                  return 0;
              }
          }
    quiet:
      - why: a case does more than produce a value
        code: "class C { int M(int k) { switch (k) { case 1: Log(); return 2; case 2: return 3; default: return 0; } } }"
      - why: unlisted inputs leave the variable alone
        code: "class C { void M(int k) { switch (k) { case 1: x = 2; break; case 2: x = 3; break; case 3: x = 5; break; } } }"
