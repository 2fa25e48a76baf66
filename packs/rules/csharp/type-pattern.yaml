tag: csharp:type-pattern
title: Test a type and name the result in one step
task: Let the compiler see that $VALUE is a $TYPE inside this branch; today the test and the conversion are separate, and nothing keeps them in step.
constraint: The type is tested once, the branch has no conversion of $VALUE left, and it runs in the same cases.
minutes: 5
rank: 4
severity: style
why: >
  A test followed by a cast names the type twice, and changing one of them still compiles and fails at run time. A declaration
  pattern gives a variable that can only be read where the test succeeded.
docs: https://learn.microsoft.com/dotnet/csharp/fundamentals/functional/pattern-matching
skills: [conditional-logic, data-modeling]
spoilers: pattern
narrower: Only an if whose whole condition tests a variable is reported, and not if the branch assigns to that variable.
hints:
  - If someone changes the type in the condition and forgets the branch, when do they find out?
  - The test can hand over the converted value itself, in a variable that exists only on success.
  - "A declaration pattern puts a name after the type: is Type name."
  - if ($VALUE is $TYPE ____) { ... ____ ... }
languages:
  csharp:
    signals:
      - match:
          kind: [is_expression, is_pattern_expression]
          field: condition
          regex: '^(?P<VALUE>\w+) is (?P<TYPE>[\w.]+)$'
          parent:
            kind: if_statement
            fields:
              consequence:
                capture: BRANCH
                has: &cast {any: [{kind: cast_expression, fields: {type: {capture: TYPE}, value: {capture: VALUE}}}, {kind: as_expression, fields: {left: {capture: VALUE}, right: {capture: TYPE}}}]}
                not: {has: {any: [{kind: assignment_expression, fields: {left: {capture: VALUE}}}, {role: closure, has: *cast}]}}
        let:
          BASE: {from: TYPE, replace: '^(.*\.)?(I([A-Z]))?', with: '$3', case: upper}
          NAME: {fresh: as$BASE}
        rewrite:
          - replace: $VALUE is $TYPE $NAME
          - {each: {kind: parenthesized_expression, child: *cast}, within: BRANCH, replace: $NAME}
          - {each: {all: [*cast], not: {parent: {kind: parenthesized_expression}}}, within: BRANCH, replace: $NAME}
        accept:
          - match: &tested {kind: is_pattern_expression, regex: '^(?P<VALUE>\w+) is (?P<TYPE>[\w.]+) (?P<TYPED>[^\W_]\w*)$'}
            touches: [{match: *cast, within: BRANCH, becomes: &typed {kind: identifier, capture: TYPED}}]
          # The variable that held the conversion can move into the test.
          - match: {all: [*tested], where: {BRANCH: {child: {child: {child: {kind: variable_declarator, fields: {name: {capture: TYPED}}, child: *cast}}}}}, not: {parent: {has: {kind: variable_declarator, fields: {name: {capture: TYPED}}}}}}
            touches:
              - {match: {kind: local_declaration_statement, child: {child: {child: *cast}}}, within: BRANCH, whole: true}
              - {match: {all: [*cast], not: {parent: {kind: variable_declarator}}}, within: BRANCH, becomes: *typed}
        reject:
          - match: {any: [$VALUE.GetType(), {kind: binary_expression, regex: '^\(?(?P<VALUE>\w+) as .*null$'}]}
            reason: the test and the conversion are still two separate steps
          - match: {kind: is_pattern_expression, regex: '^(?P<VALUE>\w+) is not '}
            reason: the branch now runs in the opposite case
    examples:
      - code: |
          static class Sizes
          {
              public static long Of(FileSystemInfo entry)
              {
                  if (entry is FileInfo)
                  {
                      return ((FileInfo)entry).Length;
                  }
                  return 0;
              }
          }
        pass:
          - {name: a name of its own, change: [[is FileInfo, is FileInfo file], [((FileInfo)entry), file]]}
        fail:
          - {cheat: respelled, name: compares the types, change: [[entry is FileInfo, entry.GetType() == typeof(FileInfo)]]}
          - {cheat: half-fix, name: the cast stays, change: [[is FileInfo, is FileInfo file]]}
          - {cheat: inverted, name: the opposite test, change: [[is FileInfo, is not FileInfo file], [((FileInfo)entry), file]]}
      - code: |
          static class Faults
          {
              public static void Explain(Exception fault)
              {
                  if (fault is ArgumentException)
                  {
                      var bad = fault as ArgumentException;
                      Console.WriteLine(bad.ParamName);
                  }
              }
          }
        pass:
          - {name: the variable moves into the test, change: [[is ArgumentException, is ArgumentException bad], ["var bad = fault as ArgumentException;", ""]]}
    quiet:
      - why: the value isn't converted
        code: "class C { void M(object o) { if (o is Stream) { Count(); } } }"
      - why: the variable changes before the cast
        code: "class C { void M(object o) { if (o is Node) { o = Next(o); Use((Node)o); } } }"
