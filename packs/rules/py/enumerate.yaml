tag: py:enumerate
title: Loop over the items, not their positions
task: Have the loop hand you each element of $ITEMS; today it counts, and looks every one up again.
constraint: The body sees the same elements, and the same positions if it needs them, without indexing.
minutes: 5
rank: 4
severity: style
why: >
  A for loop takes elements from anything iterable. Going through range(len(…)) hides what the loop is about behind an
  index, and ties the function to sequences, so that it fails on a generator, a set or a file.
docs: https://docs.python.org/3/tutorial/datastructures.html#looping-techniques
skills: [iteration]
spoilers: [enumerate]
narrower: A loop that assigns by index, looks at neighbours, indexes a second sequence or uses the sequence in any other way stays quiet.
hints:
  - What does the body want $INDEX for?
  - The loop can give the element itself, and, where the position matters too, both as a pair.
  - Iterate over $ITEMS directly, or over enumerate($ITEMS), which also takes a start.
  - "for $INDEX, ____ in ____($ITEMS):"
languages:
  py:
    signals:
      - match:
          any: ["for $INDEX in range(len($ITEMS)):\n  $$$BODY", "for $INDEX in range(0, len($ITEMS)):\n  $$$BODY"]
          fields: {right: $RANGE}
          where:
            INDEX: {kind: identifier}
            ITEMS: {kind: [identifier, attribute], not: {type: '(?i)dict|mapping'}}
            BODY:
              has: &lookup $ITEMS[$INDEX]
              not:
                has:
                  any:
                    - {pattern: $ITEMS, not: {parent: *lookup}}
                    - {any: [*lookup, {refers_to: INDEX}], all: [{any: [{field: left, parent: {kind: [assignment, augmented_assignment, for_statement, for_in_clause]}}, {parent: {kind: [pattern_list, delete_statement]}}]}]}
                    - {kind: subscript, fields: {subscript: {any: [$INDEX, {has: $INDEX}]}}, not: {any: [*lookup, {fields: {subscript: {any: [*lookup, {has: *lookup}]}}}]}}
                    - role: [function, closure]
        report: RANGE
        let: {ITEM: {fresh: item}}
        rewrite:
          - if: &counts {any: [{where: {BODY: {has: {refers_to: INDEX, not: {parent: *lookup}}}}}, {later: {refers_to: INDEX, not: {inside: {kind: for_statement, fields: {left: $INDEX}}}}}]}
            at: INDEX
            replace: $INDEX, $ITEM
          - {if: *counts, at: RANGE, replace: enumerate($ITEMS)}
          - {if: {not: *counts}, at: INDEX, replace: $ITEM}
          - {if: {not: *counts}, at: RANGE, replace: $ITEMS}
          - {each: *lookup, within: site, replace: $ITEM}
        accept:
          - match: "for $INDEX, $EACH in enumerate($ITEMS):\n  $$$_"
          - match: {pattern: "for $EACH in $ITEMS:\n  $$$_", not: {has: {refers_to: INDEX, not: $EACH}}}
          - match: {any: ["for $NUMBER, $EACH in enumerate($ITEMS, 1):\n  $$$_", "for $NUMBER, $EACH in enumerate($ITEMS, start=1):\n  $$$_"], not: {where: {BODY: {has: {refers_to: INDEX, not: {parent: {any: [*lookup, $INDEX + 1]}}}}}}}
            touches: [{match: $INDEX + 1, within: site, becomes: $NUMBER}]
        touches:
          - {match: {pattern: "$NAMED = $ITEMS[$INDEX]", where: {NAMED: {kind: identifier}}, parent: {not: {previous: $_}, parent: {parent: {fields: {right: $RANGE}}}}}, within: site, becomes: {any: [$NAMED = $EACH, {pattern: $NAMED, where: {EACH: $NAMED}, not: {parent: {kind: assignment}}, inside: {kind: block, parent: {kind: for_statement}}}]}}
          - {match: *lookup, within: site, becomes: $EACH}
        reject:
          - match: {any: [$ITEMS.index($_), {kind: while_statement, has: len($ITEMS)}]}
            reason: this still goes by position, and at more cost than before
    examples:
      - code: |
          def leaderboard(players):
              for i in range(len(players)):
                  print(i + 1, players[i].name)
        pass:
          - {name: counted from one, change: [["i in range(len(players))", "place, player in enumerate(players, start=1)"], ["i + 1, players[i]", "place, player"]]}
        fail:
          - {cheat: half-fix, name: still indexed, change: [["i in range(len(players))", "i, player in enumerate(players)"]]}
          - {cheat: wrong-operand, name: the pair is swapped, change: [["i in range(len(players))", "player, i in enumerate(players)"], ["players[i]", "player"]]}
          - {cheat: respelled, name: the position is searched for, change: [["i in range(len(players))", "player in players"], ["i + 1, players[i]", "players.index(player) + 1, player"]]}
      - code: |
          def notify(mailer, members):
              for i in range(len(members)):
                  member = members[i]
                  mailer.send(member.email)
        pass:
          - {name: the loop names it, change: [["i in range(len(members)):\n        member = members[i]", "member in members:"]]}
    quiet:
      - why: it assigns by position
        code: |
          def halve(values):
              for i in range(len(values)):
                  values[i] = values[i] / 2
      - why: it looks at the one before
        code: |
          def steps(values):
              for i in range(len(values)):
                  print(values[i] - values[i - 1])
