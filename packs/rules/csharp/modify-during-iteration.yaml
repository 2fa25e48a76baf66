tag: csharp:modify-during-iteration
title: Don't change a list under its own loop
task: Let this loop run to its end after it changes $LIST; today the round after the first change throws InvalidOperationException.
constraint: Every item that $LIST held at the start is looked at once, and the same items are added or removed.
minutes: 7
rank: 8
severity: bug
why: >
  foreach walks a List with an enumerator that remembers the list's version. Any Add or Remove changes the version, and the
  next step throws. It passes every test in which nothing matches. RemoveAll filters in one pass; other changes need a snapshot.
docs: https://learn.microsoft.com/dotnet/api/system.collections.generic.list-1.removeall
skills: [iteration, state-reasoning]
spoilers: [RemoveAll, ToList]
narrower: The file has to show that the collection is a list. A change followed by break, return or throw stays quiet, as do dictionaries and sets, which allow removal during a loop in current .NET.
hints:
  - After $LIST has changed, how would the loop know which item comes next?
  - Separate the walking from the changing. Either let the list do the filtering, or walk something that doesn't change.
  - List has RemoveAll, which takes the condition. For anything else, loop over a copy made with ToList.
  - "$LIST.____($ITEM => ____);   or   foreach (var $ITEM in $LIST.____())"
languages:
  csharp:
    imports: {ToList: using System.Linq;, ToArray: using System.Linq;}
    signals:
      - match:
          kind: [identifier, member_access_expression]
          field: right
          capture: LIST
          parent:
            kind: foreach_statement
            capture: LOOP
            fields:
              left: $ITEM
              body:
                has:
                  stop: {role: closure}
                  pattern: $LIST.$VERB($$$_)
                  capture: CHANGE
                  where: {VERB: {regex: '^(Add|AddRange|Insert|Remove|RemoveAt|Clear)$'}}
                  not:
                    any:
                      - inside: {stop: {field: body, parent: {kind: foreach_statement}}, any: [{kind: return_statement}, {followed_by: &leaves {kind: [break_statement, return_statement, throw_statement, goto_statement]}, not: {field: body}}]}
                      - inside: {kind: if_statement, stop: {role: block}, fields: {consequence: {any: [*leaves, {child: *leaves}]}}}
          type: '^(I?List|ObservableCollection|Collection|BindingList)<|^ArrayList$'
          where:
            LOOP:
              any:
                - all:
                    - where: {LIST: {type: '^List<'}}
                    - fields:
                        body:
                          any:
                            - &filter
                              kind: if_statement
                              items: {max: 2}
                              fields:
                                condition: {capture: TEST, not: {has: {any: [$LIST, {kind: await_expression}]}}}
                                consequence: {regex: '^\{?\s*[\w.]+\.Remove\((?P<ITEM>\w+)\);\s*\}?$'}
                            - {items: {max: 1}, child: *filter}
                - kind: foreach_statement
        report: CHANGE
        rewrite:
          - {if: &filters {where: {TEST: {regex: .}}}, at: LOOP, replace: $LIST.RemoveAll($ITEM => $TEST);}
          - {if: {not: *filters}, replace: $LIST.ToList()}
        rewrite_if: {any: [{type: '<', not: *filters}, {all: [*filters], not: {function: {fields: {parameters: {regex: '\b(ref|out|in) '}}}}}]}
        accept:
          - match: {all: [*filters, {any: [$LIST.RemoveAll($ITEM => $TEST), $LIST.RemoveAll(($ITEM) => $TEST)]}]}
            touches: &loop [{match: {kind: foreach_statement, capture: LOOP}, whole: true}]
          # The same test of a parameter with another name.
          - match:
              pattern: $LIST.RemoveAll($NEW => $RENAMED)
              any:
                - where: {TEST: {regex: '(?s)^(?P<NOT>!?)(?P<ITEM>\w+)(?P<REST>.*)$'}, RENAMED: {regex: '(?s)^(?P<NOT>!?)(?P<NEW>\w+)(?P<REST>.*)$'}}
                - where:
                    TEST: {regex: '(?s)^(?P<NOT>!?)(?P<ITEM>\w+)(?P<MID>[^&|]*[&|]{2}\s*!?)(?P<ITEM>\w+)(?P<REST>.*)$'}
                    RENAMED: {regex: '(?s)^(?P<NOT>!?)(?P<NEW>\w+)(?P<MID>[^&|]*[&|]{2}\s*!?)(?P<NEW>\w+)(?P<REST>.*)$'}
              not: {has: $ITEM}
            touches: *loop
          - match: {field: right, any: [$LIST.ToList(), $LIST.ToArray(), {pattern: new $COPY($LIST), where: {COPY: {regex: '^(List<|ArrayList)'}}}, {kind: identifier, declared: {has: {any: [$LIST.ToList(), $LIST.ToArray()]}}}], parent: {kind: foreach_statement}}
          - match:
              all: [*filters, {kind: foreach_statement}]
              fields:
                left: $DOOMED
                right: {any: [$LIST.Where($ITEM => $TEST).ToList(), $LIST.Where($ITEM => $TEST).ToArray(), $LIST.FindAll($ITEM => $TEST), {kind: identifier, declared: {has: $LIST.Where($ITEM => $TEST).ToList()}}]}
                body: {regex: '^\{?\s*(?P<LIST>[\w.]+)\.Remove\((?P<DOOMED>\w+)\);\s*\}?$'}
            touches: *loop
          - match:
              all:
                - *filters
                - kind: for_statement
                  regex: '^for\s*\((int|var) (?P<I>\w+) = (?P<LIST>[\w.]+)\.Count - 1; \w+ >= 0; (\w+--|--\w+)\)'
                  has: {kind: if_statement, items: {max: 2}, fields: {consequence: {regex: '^\{?\s*(?P<LIST>[\w.]+)\.RemoveAt\((?P<I>\w+)\);\s*\}?$'}, condition: {capture: TEST}}, previous: "$_ $ITEM = $LIST[$I];"}
            touches: *loop
        reject:
          - match: {kind: for_statement, regex: '^for[^\n]*\+\+', has: {any: [$LIST.Remove($_), $LIST.RemoveAt($_)]}, not: {regex: '--'}}
            reason: counting upwards skips the item that slides into the place of a removed one
          - match: {any: [$LIST.ForEach($_), {field: right, parent: {kind: foreach_statement}, any: [$LIST.Where($_), $LIST.AsEnumerable(), $LIST.AsReadOnly(), $LIST.Select($_)]}]}
            reason: this is a live view of $LIST, so it throws in the same way
          - match: {kind: break_statement, previous: $LIST.$VERB($$$_)}
            reason: stopping at the first change leaves the remaining items unchecked
          - match: {any: [$LIST.ToList().$VERB($$$_), $LIST.ToList().RemoveAll($_)]}
            reason: this changes a copy, and $LIST stays as it was
          - match: {pattern: $LIST.RemoveAll($ITEM => $OTHER), all: [*filters], not: {where: {OTHER: {capture: TEST}}}}
            reason: this isn't the condition under which the loop removed an item
    examples:
      - code: |
          class Lobby
          {
              private readonly List<string> players = new();

              public void DropGuests()
              {
                  foreach (var player in players)
                  {
                      if (player.StartsWith("guest"))
                      {
                          players.Remove(player);
                      }
                  }
              }
          }
        pass:
          - {name: over a copy, change: [[in players, in players.ToArray()]]}
          - {name: backwards, change: [["foreach (var player in players)\n        {", "for (int i = players.Count - 1; i >= 0; i--)\n        {\n            var player = players[i];"], [Remove(player), RemoveAt(i)]]}
          - {name: a shorter name, change: [["foreach (var player in players)\n        {\n            if (player.StartsWith(\"guest\"))\n            {\n                players.Remove(player);\n            }\n        }", 'players.RemoveAll(p => p.StartsWith("guest"));']]}
        fail:
          - {cheat: respelled, name: a lazy view, change: [[in players, in players.AsEnumerable()]]}
          - {cheat: half-fix, name: stops at the first, change: [[Remove(player);, Remove(player); break;]]}
          - {cheat: wrong-operand, name: removes from the copy, change: [[players.Remove, players.ToList().Remove]]}
      - code: |
          static class Names
          {
              public static void AddPlurals(List<string> words)
              {
                  foreach (var word in words)
                      words.Add(word + "s");
              }
          }
    quiet:
      - why: the loop ends at the change
        code: "class C { void M(List<int> xs) { foreach (var x in xs) { if (x < 0) { xs.Remove(x); break; } } } }"
      - why: another list is changed
        code: "class C { void M(List<int> xs, List<int> ys) { foreach (var x in xs) { ys.Remove(x); } } }"
