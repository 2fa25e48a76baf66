tag: py:missing-key-default
title: Let the mapping handle a first occurrence
task: Update $TABLE the same way for a new key as for a known one; today the first occurrence is a special case, which buries what is being collected.
constraint: The same keys end up with the same values, and no branch tests whether the key is there.
minutes: 6
rank: 5
severity: style
why: >
  Grouping and counting are so common that dicts have them built in. With a default for the missing key, the update is
  one line, the key is spelled once, and the two branches can't drift apart.
docs: https://docs.python.org/3/library/collections.html#collections.defaultdict
skills: [data-modeling, conditional-logic]
spoilers: [setdefault, defaultdict, Counter]
narrower: The mapping must be a local variable that starts as an empty dict. A branch that does anything else stays quiet.
hints:
  - What would $TABLE have to give for an unknown key for both cases to be the same line?
  - An empty list is a neutral start for a group, as zero is for a count. The mapping can supply it.
  - dict has setdefault and get, and collections has defaultdict and Counter.
  - $TABLE.____(key, []).append(…), or $TABLE = defaultdict(____)
languages:
  py:
    imports: {defaultdict: from collections import defaultdict, Counter: from collections import Counter, collections: import collections}
    signals:
      - match:
          any:
            - "if $KEY not in $TABLE:\n  $TABLE[$KEY] = []\n$TABLE[$KEY].append($VALUE)"
            - "if $KEY in $TABLE:\n  $TABLE[$KEY].append($VALUE)\nelse:\n  $TABLE[$KEY] = [$VALUE]"
            - "if $KEY not in $TABLE:\n  $TABLE[$KEY] = [$VALUE]\nelse:\n  $TABLE[$KEY].append($VALUE)"
          where: &local {TABLE: {kind: identifier, declared: {kind: assignment, capture: START, fields: {right: {any: ["{}", dict()]}}}}}
        rewrite: [{replace: "$TABLE.setdefault($KEY, []).append($VALUE)"}]
        accept:
          - match: $TABLE.setdefault($KEY, []).append($VALUE)
          - match: {pattern: "$TABLE[$KEY].append($VALUE)", earlier: &lists {kind: assignment, fields: {left: $TABLE, right: {any: [defaultdict(list), collections.defaultdict(list)]}}}, not: &tested {any: [{previous: {role: branch, has: $KEY not in $TABLE}}, {inside: {role: branch, fields: {condition: {has: $TABLE}}}}]}}
            touches: [{match: $START, whole: true, becomes: *lists}, &plain {match: return $TABLE, becomes: {any: [return $TABLE, return dict($TABLE)]}}]
          - match: {pattern: "$TABLE[$KEY].append($VALUE)", earlier: *lists, not: *tested, later: return dict($TABLE)}
        reject: &branches
          - match: {any: [{kind: except_clause, regex: '^except KeyError'}, {role: branch, fields: {condition: {has: {any: [$TABLE.get, $TABLE.keys]}}}}]}
            reason: the first occurrence is still a case of its own
          - match: {pattern: "$TABLE.get($KEY, []).append($_)"}
            reason: get doesn't store its default, so the new list is thrown away
      - match:
          any:
            - "if $KEY in $TABLE:\n  $TABLE[$KEY] += $STEP\nelse:\n  $TABLE[$KEY] = $STEP"
            - "if $KEY not in $TABLE:\n  $TABLE[$KEY] = $STEP\nelse:\n  $TABLE[$KEY] += $STEP"
            - {pattern: "if $KEY not in $TABLE:\n  $TABLE[$KEY] = 0\n$TABLE[$KEY] += $STEP", capture: ZEROED}
          where: *local
          all: [{any: [{where: {ZEROED: $_}}, {where: {STEP: {type: '^(int|float)$'}}}]}]
        rewrite: [{replace: "$TABLE[$KEY] = $TABLE.get($KEY, 0) + $(STEP)"}]
        accept:
          - match: {any: ["$TABLE[$KEY] = $TABLE.get($KEY, 0) + $STEP", "$TABLE[$KEY] = $STEP + $TABLE.get($KEY, 0)"]}
          - match: {pattern: "$TABLE[$KEY] += $STEP", earlier: &counts {kind: assignment, fields: {left: $TABLE, right: {regex: '^(collections\.)?(defaultdict\((int|float)\)|Counter\(\))$'}}}, not: *tested}
            touches: [{match: $START, whole: true, becomes: *counts}, *plain]
          - match: {any: [$TABLE = Counter($SOURCE), return Counter($SOURCE)], where: {STEP: {regex: '^1$'}, START: {next: {pattern: {context: "for $KEY in $SOURCE:\n  $$$ALL", select: for_statement}, capture: LOOP, fields: {body: {items: {max: 1}}}}}}}
            touches: [{match: {any: [$START, {kind: for_statement, previous: $START}]}, whole: true}, {match: return $TABLE, becomes: {any: [return $TABLE, return dict($TABLE), return Counter($_)]}}]
        reject: *branches
    examples:
      - code: |
          def by_team(people):
              teams = {}
              for person in people:
                  if person.team not in teams:
                      teams[person.team] = []
                  teams[person.team].append(person.name)
              return teams
        pass:
          - {name: a defaultdict, change: [["{}", "defaultdict(list)"], [&test "        if person.team not in teams:\n            teams[person.team] = []\n", ""]]}
        fail:
          - {cheat: half-fix, name: the list isn't stored, change: [[*test, ""], ["teams[person.team].append", "teams.get(person.team, []).append"]]}
          - {cheat: wrong-operand, name: grouped by name, change: [[*test, ""], ["teams[person.team].append", "teams.setdefault(person.name, []).append"]]}
          - {cheat: respelled, name: tested with get, change: [["person.team not in teams", "teams.get(person.team) is None"]]}
          - {cheat: dropped, name: nothing supplies the list, change: [[*test, ""]]}
      - code: |
          def frequencies(words):
              counts = {}
              for word in words:
                  if word in counts:
                      counts[word] += 1
                  else:
                      counts[word] = 1
              return counts
        pass:
          - {name: a Counter that is filled, change: [["{}", "Counter()"], ["if word in counts:\n            counts[word] += 1\n        else:\n            counts[word] = 1", "counts[word] += 1"]]}
          - {name: a Counter of the words, change: [["counts = {}\n    for word in words:\n        if word in counts:\n            counts[word] += 1\n        else:\n            counts[word] = 1\n    return counts", "return Counter(words)"]]}
    quiet:
      - why: the first occurrence does more
        code: |
          def index(rows, order):
              groups = {}
              for key, row in rows:
                  if key not in groups:
                      groups[key] = []
                      order.append(key)
                  groups[key].append(row)
      - why: the mapping's type isn't shown
        code: |
          def remember(session, key, value):
              if key not in session:
                  session[key] = []
              session[key].append(value)
