tag: csharp:try-get-value
title: Test and fetch in one lookup
task: Get the entry for $KEY out of $MAP with a single search; today it is searched once to see whether it is there, and again to read it.
constraint: $MAP is searched once here, and the present and missing cases do what they did before.
minutes: 5
rank: 4
severity: style
why: >
  ContainsKey finds the entry and throws it away, and the indexer finds it again. The key is written twice, so the two can
  drift apart, and in a shared dictionary the entry can vanish in between. TryGetValue answers both questions at once.
docs: https://learn.microsoft.com/dotnet/api/system.collections.generic.dictionary-2.trygetvalue
skills: [conditional-logic, optimization]
spoilers: TryGetValue
narrower: The file has to show that it is a dictionary. Code that also writes to it or changes the key stays quiet, as do computed keys and conditions with more than one test.
hints:
  - How many times is $KEY hashed on the way through here when it is present?
  - The search that says yes already has the value in hand. A method can give back a second result through a parameter.
  - TryGetValue returns the bool and sets an out variable.
  - $MAP.____($KEY, ____ var value)
languages:
  csharp:
    signals:
      - match:
          pattern: $MAP.ContainsKey($KEY)
          all:
            - where:
                MAP: {type: '^(I|IReadOnly|Concurrent|Sorted)?Dictionary<'}
                KEY: {regex: '^([\w.]+|"[^"]*")$'}
            - any:
                - {field: condition, parent: {kind: [if_statement, conditional_expression], fields: {consequence: {capture: FOUND}}}}
                - parent:
                    pattern: "!$_"
                    parent:
                      kind: if_statement
                      items: {max: 2}
                      fields: {consequence: {any: [&leaves {kind: [return_statement, throw_statement, continue_statement]}, {child: *leaves}]}}
                      next: {regex: '[;}]$', capture: FOUND, not: {role: loop}}
          where:
            FOUND:
              any: [&read {pattern: "$MAP[$KEY]"}, {has: *read}]
              not:
                has:
                  any:
                    - {role: closure, has: *read}
                    - {kind: assignment_expression, fields: {left: {any: ["$MAP[$_]", $MAP, $KEY]}}}
                    - {kind: [postfix_unary_expression, prefix_unary_expression], regex: '\+\+|--', child: {any: [*read, $KEY]}}
                    - {pattern: $MAP.$CHANGE, where: {CHANGE: {regex: 'Add|Remove|Clear|Update'}}}
          not: {where: {FOUND: {kind: assignment_expression}}}
        let: {VALUE: {fresh: value}}
        rewrite_if: {not: {inside: {kind: [accessor_declaration, query_expression, lambda_expression]}}}
        rewrite:
          - replace: $MAP.TryGetValue($KEY, out var $VALUE)
          - {each: *read, within: FOUND, replace: $VALUE}
        accept:
          - match: &fetched {any: ["$MAP.TryGetValue($KEY, out var $OUT)", "$MAP.TryGetValue($KEY, out $_ $OUT)", {pattern: "$MAP.TryGetValue($KEY, out $OUT)", where: {OUT: {kind: identifier, declared: $_}}}], where: {OUT: {not: {regex: '^_$'}}}}
            touches: [{match: *read, within: FOUND, becomes: $OUT}]
          # The variable that held the entry can be the out variable.
          - match: {all: [*fetched], where: {FOUND: {has: {kind: variable_declarator, fields: {name: {capture: OUT}}, child: *read}}}, has: {kind: declaration_expression}}
            touches:
              - {match: {kind: local_declaration_statement, child: {child: {child: *read}}}, within: FOUND, whole: true}
              - {match: {all: [*read], not: {parent: {kind: variable_declarator}}}, within: FOUND, becomes: $OUT}
        reject:
          - match: {any: [$MAP.Keys.Contains($_), $MAP.Any($_), $MAP.Keys.Any($_), "$MAP.TryGetValue($_, out _)"]}
            reason: this is still one search to test and another to read
    examples:
      - code: |
          class Menu(Dictionary<string, decimal> prices)
          {
              public string Describe(string dish)
              {
                  if (prices.ContainsKey(dish))
                  {
                      return $"{dish} costs {prices[dish]}";
                  }
                  return "not on the menu";
              }
          }
        pass:
          - {name: a typed variable, change: [[ContainsKey(dish), "TryGetValue(dish, out decimal price)"], ["prices[dish]", price]]}
        fail:
          - {cheat: respelled, name: through the keys, change: [[ContainsKey, Keys.Contains]]}
          - {cheat: half-fix, name: still reads by index, change: [[ContainsKey(dish), "TryGetValue(dish, out var price)"]]}
          - {cheat: wrong-operand, name: another key, change: [[ContainsKey(dish), "TryGetValue(dish.ToLower(), out var price)"], ["prices[dish]", price]]}
      - code: |
          class Rooms(Dictionary<int, string> guests)
          {
              public void Call(int room)
              {
                  if (!guests.ContainsKey(room)) return;
                  var guest = guests[room];
                  Console.WriteLine(guest);
              }
          }
        pass:
          - {name: straight into the variable, change: [[ContainsKey(room), "TryGetValue(room, out var guest)"], ["var guest = guests[room];", ""]]}
    quiet:
      - why: the entry is written
        code: "class C { void M(Dictionary<int, int> d, int k) { if (d.ContainsKey(k)) { d[k] = d[k] + 1; } } }"
      - why: the value isn't needed
        code: "class C { void M(Dictionary<int, int> d, int k) { if (d.ContainsKey(k)) { Seen(k); } } }"
