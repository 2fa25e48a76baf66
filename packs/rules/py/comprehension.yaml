tag: py:comprehension
title: Describe the collection instead of filling it
task: Say in one expression what $OUT holds; today a reader has to follow an empty container through a loop to learn that it only maps and filters.
constraint: The result has the same items in the same order, and no loop statement fills it.
minutes: 5
rank: 5
severity: style
why: >
  A comprehension promises what a loop can't: it builds one collection and does nothing else. The name is never seen
  half filled, and the loop variable doesn't leak into the rest of the function.
docs: https://docs.python.org/3/tutorial/datastructures.html#list-comprehensions
skills: [iteration, abstraction]
spoilers: [comprehension]
narrower: >
  The empty container must stand right above the loop. Loops that extend an existing one, read what they have built,
  leave their variable in use, or would make a line too long to read stay quiet. So do lists built from unpacked pairs,
  dicts whose key isn't the loop's own variable, and loops over range(len(…)), whose index has to go first.
hints:
  - Apart from filling $OUT, what does this loop do?
  - Python has an expression for "this value, for each of those, where that holds", for lists, sets and dicts alike.
  - Write a comprehension. The value comes first, then the for, then any if.
  - $OUT = [____ for ____ in ____ if ____], in braces for a set or a dict
languages:
  py:
    signals:
      - match:
          any:
            - "for $X in $XS:\n  $OUT.append($ITEM)"
            - "for $X in $XS:\n  if $IF:\n    $OUT.append($ITEM)"
          previous: {kind: assignment, capture: INIT, fields: {left: $OUT, right: {any: ["[]", list()]}}}
          where: {X: {kind: identifier}}
          all:
            - &plain
              capture: LOOP
              where: {OUT: {kind: identifier}, XS: {regex: &short '^.{1,70}$'}, ITEM: {regex: *short, not: {kind: list_splat}}}
              has: {refers_to: OUT, times: {max: 1}}
              not:
                any:
                  - has: {kind: [yield, named_expression, comment, list_comprehension, generator_expression, dictionary_comprehension]}
                  - where: {IF: {not: {regex: *short}}}
                  - parent: {parent: {kind: class_definition}}
                  - where: {XS: range(len($_))}
                  - all:
                      - fields: {left: {any: [{kind: identifier, capture: LEAKED}, {has: {kind: identifier, capture: LEAKED}}]}}
                      - later: {refers_to: LEAKED, not: {any: [{field: name}, {inside: {any: [{kind: for_statement}, {child: {kind: for_in_clause}}], has: {field: left, any: [$LEAKED, {has: $LEAKED}], stop: {kind: block}}, not: {has: $LOOP}}}]}}
        let: &head {HEAD: {from: INIT, replace: '\s*=\s*(\[\]|\{\}|\w+\(\))$', with: ""}}
        rewrite_if: &simple
          not:
            any:
              - where: {XS: {kind: [expression_list, conditional_expression]}}
              - where: {IF: {kind: conditional_expression}}
              - inside: {kind: try_statement, stop: {role: function}}
        rewrite:
          - {at: INIT, replace: ""}
          - {if: &filtered {where: {IF: $_}}, replace: "$HEAD = [$ITEM for $X in $XS if $IF]"}
          - {if: {not: *filtered}, replace: "$HEAD = [$ITEM for $X in $XS]"}
        accept:
          - match:
              any:
                - {all: [*filtered], any: ["[$ITEM for $X in $XS if $IF]", "list($ITEM for $X in $XS if $IF)"]}
                - {not: *filtered, any: ["[$ITEM for $X in $XS]", "list($ITEM for $X in $XS)", {pattern: list($XS), where: {ITEM: $X}}, {pattern: "list(map($F, $XS))", where: {ITEM: $F($X)}}]}
              all: [&named {parent: {kind: assignment, fields: {left: $OUT}}}]
          - match:
              any:
                - {all: [*filtered], pattern: "[$ITEM for $X in $XS if $IF]"}
                - {not: *filtered, any: ["[$ITEM for $X in $XS]", {pattern: list($XS), where: {ITEM: $X}}]}
              capture: BUILT
            touches: &inlined
              - {match: {refers_to: OUT, not: {inside: {any: [$LOOP, $INIT]}}}, becomes: $BUILT}
        touches: &start [{match: {pattern: $INIT, next: $LOOP}, whole: true}]
        reject: &effects
          - match: {kind: list_comprehension, fields: {body: {any: [$OUT.append($_), $OUT.add($_), $OUT.update($_)]}}}
            reason: this is the old loop in brackets; it fills $OUT by side effect and throws its own result away
          - match: {pattern: $OUT += $_, inside: {role: loop}}
            reason: a loop still fills $OUT one item at a time
      - match:
          any:
            - "for $X in $XS:\n  $OUT[$KEY] = $ITEM"
            - "for $X in $XS:\n  if $IF:\n    $OUT[$KEY] = $ITEM"
          previous: {kind: assignment, capture: INIT, fields: {left: $OUT, right: {any: ["{}", dict()]}}}
          all: [*plain]
          where: {X: {any: [$KEY, {kind: pattern_list, items: {max: 2}, child: {pattern: $KEY, next: $ITEM}}]}}
        let: *head
        rewrite_if: *simple
        rewrite:
          - {at: INIT, replace: ""}
          - {if: *filtered, replace: "$HEAD = {$KEY: $ITEM for $X in $XS if $IF}"}
          - {if: {not: *filtered}, replace: "$HEAD = {$KEY: $ITEM for $X in $XS}"}
        accept:
          - match:
              all:
                - &mapping
                  any:
                    - {all: [*filtered], pattern: "{$KEY: $ITEM for $X in $XS if $IF}"}
                    - {not: *filtered, any: ["{$KEY: $ITEM for $X in $XS}", {pattern: dict($XS), where: {X: {items: {min: 2, max: 2}, child: {pattern: $KEY, next: $ITEM}}}}]}
                - *named
          - {match: {all: [*mapping], capture: BUILT}, touches: *inlined}
        touches: *start
        reject: *effects
      - match:
          any:
            - "for $X in $XS:\n  $OUT.add($ITEM)"
            - "for $X in $XS:\n  if $IF:\n    $OUT.add($ITEM)"
          previous: {kind: assignment, capture: INIT, fields: {left: $OUT, right: set()}}
          all: [*plain]
        let: *head
        rewrite_if: *simple
        rewrite:
          - {at: INIT, replace: ""}
          - {if: *filtered, replace: "$HEAD = {$ITEM for $X in $XS if $IF}"}
          - {if: {not: *filtered}, replace: "$HEAD = {$ITEM for $X in $XS}"}
        accept:
          - match:
              all:
                - &set
                  any:
                    - {all: [*filtered], any: ["{$ITEM for $X in $XS if $IF}", "set($ITEM for $X in $XS if $IF)"]}
                    - {not: *filtered, any: ["{$ITEM for $X in $XS}", "set($ITEM for $X in $XS)", {pattern: set($XS), where: {ITEM: $X}}]}
                - *named
          - {match: {all: [*set], capture: BUILT}, touches: *inlined}
        touches: *start
        reject: *effects
    examples:
      - code: |
          def overdue_numbers(invoices, today):
              numbers = []
              for invoice in invoices:
                  if invoice.due < today:
                      numbers.append(invoice.number)
              return numbers
        pass:
          - name: returned at once
            change: [["numbers = []\n    for invoice in invoices:\n        if invoice.due < today:\n            numbers.append(invoice.number)\n    return numbers", "return [invoice.number for invoice in invoices if invoice.due < today]"]]
          - name: with a shorter variable
            change: [[&loop "[]\n    for invoice in invoices:\n        if invoice.due < today:\n            numbers.append(invoice.number)", "[inv.number for inv in invoices if inv.due < today]"]]
        fail:
          - {cheat: half-fix, name: the filter is lost, change: [[*loop, "[invoice.number for invoice in invoices]"]]}
          - {cheat: wrong-operand, name: whole invoices, change: [[*loop, "[invoice for invoice in invoices if invoice.due < today]"]]}
          - {cheat: respelled, name: for its side effect, change: [[*loop, "[]\n    [numbers.append(invoice.number) for invoice in invoices if invoice.due < today]"]]}
      - code: |
          def measure(words):
              lengths: dict = {}
              for word in words:
                  lengths[word] = len(word)
              return lengths
      - code: |
          def domains(addresses):
              seen = set()
              for address in addresses:
                  seen.add(address.domain)
              return sorted(seen)
    quiet:
      - why: the better fix also drops the index, which is another rule's drill
        code: |
          def names(users):
              out = []
              for i in range(len(users)):
                  out.append(users[i].name)
              return out
      - why: the filter reads the list so far
        code: |
          def unique(items):
              kept = []
              for item in items:
                  if item not in kept:
                      kept.append(item)
              return kept
      - why: the last row is used after the loop
        code: |
          def page(rows):
              ids = []
              for row in rows:
                  ids.append(row.id)
              return ids, row.cursor
