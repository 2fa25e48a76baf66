tag: csharp:string-concat-loop
title: Build long text in one buffer
task: Make the cost of building $S grow in step with its length; today every round copies all the text so far into a new string.
constraint: The finished text is the same, and no round copies what earlier rounds wrote.
minutes: 7
rank: 6
severity: style
why: >
  A .NET string never changes, so += allocates a new one and copies the old into it. Ten thousand rounds copy fifty
  million pieces and leave the garbage collector all but the last result. A StringBuilder appends in place.
docs: https://learn.microsoft.com/dotnet/standard/base-types/stringbuilder
skills: [optimization, iteration]
spoilers: [StringBuilder, Append]
narrower: Only local strings are reported. Text that the loop also reads or resets stays quiet, as do loops with a small fixed count.
hints:
  - By the thousandth round, how many times has the first piece of $S been copied?
  - Strings are immutable. Collect the pieces in something that can grow, and make a string once at the end.
  - System.Text.StringBuilder has Append and ToString. For one piece an item, string.Concat over a Select works too.
  - |
    var text = new ____();
    // in the loop: text.____(piece);
    // afterwards:  text.____()
languages:
  csharp:
    files: source
    imports: {StringBuilder: using System.Text;, Select: using System.Linq;}
    signals:
      - match:
          pattern: $_ $S = $START;
          where: {START: {type: '^[sS]tring$'}}
          followed_by:
            role: loop
            capture: LOOP
            has:
              stop: {role: closure}
              capture: GROWS
              all:
                - &append
                  any: [$TARGET += $PIECE, $TARGET = $TARGET + $PIECE, $TARGET = $TARGET + $PIECE + $MORE]
                  where: {TARGET: {refers_to: S}}
                  parent: {kind: expression_statement}
              not: {any: [{next: {kind: [break_statement, return_statement]}}]}
            not: {kind: for_statement, fields: {condition: {regex: '<=?\s*\d\d?$'}}}
          not:
            later:
              any:
                - {kind: assignment_expression, fields: {left: {refers_to: S}}, not: *append}
                - {kind: [argument, anonymous_object_creation_expression], regex: '^(ref|out|new)\b', child: {refers_to: S}}
                - {role: [loop, closure], all: [{has: {kind: assignment_expression, fields: {left: {refers_to: S}}}}], has: &read {
                    kind: identifier, refers_to: S,
                    not: {any: [
                      {field: name},
                      {field: left, parent: {kind: assignment_expression}},
                      {field: left, inside: {kind: assignment_expression, stop: {not: {kind: binary_expression}}, fields: {left: {refers_to: S}}}}]}}}
        report: GROWS
        let: {BUFFER: {fresh: builder}}
        rewrite:
          - {if: &empty {where: {START: {regex: '^(""|[sS]tring\.Empty)$'}}}, replace: var $BUFFER = new StringBuilder();}
          - {if: {not: *empty}, replace: var $BUFFER = new StringBuilder($START);}
          - {each: {all: [*append], not: {where: {MORE: {regex: .}}}}, replace: $BUFFER.Append($PIECE)}
          - {each: {all: [*append], where: {MORE: {regex: .}}}, replace: $BUFFER.Append($PIECE).Append($MORE)}
          - {each: *read, replace: $BUFFER.ToString()}
        accept:
          - match:
              any:
                - {pattern: $_ $B = new $BUILDER($$$SEED);, where: {BUILDER: {regex: '^(System\.Text\.)?StringBuilder$'}}}
                - StringBuilder $B = new($$$SEED);
              all:
                - any:
                    - {all: [*empty], where: {SEED: {regex: '^\d*$'}}}
                    - where: {SEED: {items: {max: 1}, child: $START}}
                    - {where: {SEED: {regex: '^\d*$'}}, next: $B.Append($START)}
            touches:
              - match: *append
                becomes:
                  parent: {kind: expression_statement}
                  any:
                    - all:
                        - where: {MORE: {regex: .}}
                        - any: [$B.Append($PIECE).Append($MORE), $B.Append($PIECE + $MORE), {pattern: $B.Append($PIECE), next: $B.Append($MORE)}]
                    - not: {where: {MORE: {regex: .}}}
                      any: [$B.Append($PIECE)]
                    - all:
                        - {not: {where: {MORE: {regex: .}}}, where: {PIECE: $LEFT + $RIGHT}}
                        - any:
                            - $B.Append($LEFT).Append($RIGHT)
                            - {pattern: $B.Append($LEFT), next: $B.Append($RIGHT)}
                            - {pattern: $B.AppendLine($LEFT), where: {RIGHT: {regex: '^(Environment\.NewLine|"(\\r)?\\n")$'}}}
                            - all: [{where: {LEFT: $HEAD + $MIDDLE}}, $B.Append($HEAD).Append($MIDDLE).Append($RIGHT)]
                    - all: [{where: {PIECE: string.Format($$$FORMAT)}}, $B.AppendFormat($$$FORMAT)]
              - match: *read
                becomes: {any: [$B.ToString(), {kind: identifier, refers_to: S, declared: {regex: '=\s*(?P<B>\w+)\.ToString\(\)$'}, not: {field: name}}]}
          - match:
              all:
                - *empty
                - where: {LOOP: {kind: foreach_statement, fields: {left: $ITEM, right: $ITEMS, body: {any: [{kind: expression_statement}, {items: {max: 1}, child: {kind: expression_statement}}]}}}}
                - any: [$_ $S = $JOINED;, {pattern: return $JOINED;, where: {LOOP: {next: return $S;}}}]
              where: {JOINED: {any: [string.Concat($ITEMS.Select($ITEM => $PIECE)), 'string.Join("", $ITEMS.Select($ITEM => $PIECE))']}}
              not: {any: [{where: {MORE: {regex: .}}}, {later: {kind: foreach_statement, fields: {right: $ITEMS}}}]}
            touches:
              - {match: {role: loop, capture: LOOP}, whole: true}
              - match: {pattern: return $S;, previous: {capture: LOOP}}
                becomes: {any: [return $S;, return $JOINED;]}
        reject:
          - match: {kind: assignment_expression, fields: {left: $S, right: {has: $S}}}
            reason: this still copies all of $S in every round
    examples:
      - code: |
          static class Receipt
          {
              public static string Print(List<string> items)
              {
                  string text = "";
                  foreach (var item in items)
                  {
                      text += item + Environment.NewLine;
                  }
                  return text;
              }
          }
        pass:
          - {name: line by line, change: [['string text = ""', StringBuilder text = new()], [text += item + Environment.NewLine, text.AppendLine(item)], [return text, return text.ToString()]]}
          - name: one concatenation
            change: [["string text = \"\";\n        foreach (var item in items)\n        {\n            text += item + Environment.NewLine;\n        }\n        return text;", return string.Concat(items.Select(item => item + Environment.NewLine));]]
        fail:
          - {cheat: respelled, name: interpolated, change: [[text += item + Environment.NewLine, 'text = $"{text}{item}{Environment.NewLine}"']]}
          - {cheat: half-fix, name: returns the builder, change: [['string text = ""', var text = new StringBuilder()], [text += item + Environment.NewLine, text.AppendLine(item)]]}
          - {cheat: wrong-operand, name: no line breaks, change: [['string text = ""', var text = new StringBuilder()], [text += item + Environment.NewLine, text.Append(item)], [return text, return text.ToString()]]}
      - code: |
          static class Scores
          {
              public static void Show(int[] points)
              {
                  var line = "points:";
                  for (int i = 0; i < points.Length; i++)
                      line = line + " " + points[i];
                  Console.WriteLine(line);
              }
          }
    quiet:
      - why: every prefix is used
        code: 'class C { void M(string[] parts) { var path = ""; foreach (var p in parts) { path += "/" + p; Make(path); } } }'
      - why: the total is a number
        code: "class C { int M(int[] xs) { var sum = 0; foreach (var x in xs) sum += x; return sum; } }"
