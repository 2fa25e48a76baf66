tag: go:sort-by-comparing-elements
title: Sort with a typed comparison
task: Order $LIST with a comparison of two elements that the compiler checks; today it is passed as any, and compared through positions.
constraint: The comparison receives elements, and the key, the direction and any promise of stability stay the same.
minutes: 6
rank: 4
severity: style
why: >
  sort.Slice swaps by reflection, and its callback has to index the very slice that is being sorted: name another one,
  and it still compiles. The generic functions hand over the elements, run faster, and their comparisons can be reused.
docs: https://pkg.go.dev/slices#SortFunc
skills: [abstraction]
spoilers: [SortFunc, cmp.Compare]
narrower: Only a comparison of the elements, or of one of their fields, with < or > is found, and only where the file names the element's type.
hints:
  - What would the compiler say if the callback indexed some other slice than $LIST?
  - A generic sort can pass the two elements themselves. It wants a negative, zero or positive answer, not a bool.
  - slices.SortFunc, or SortStableFunc, with cmp.Compare. Swap the operands to descend; slices.Sort needs no callback.
  - slices.____($LIST, func(a, b $ELEMENT) int { return ____(____, ____) })
languages:
  go:
    min_version: "1.21"
    signals:
      - match:
          pattern: sort.$SORT($LIST, func($I, $J int) bool { return $LESS })
          where:
            SORT: {regex: '^Slice(Stable)?$'}
            LIST: &slice
              declared: {regex: '^[\w, ]+?\s*(:?=\s*)?(make\()?\[\](?P<ELEMENT>\*?[\w.]+)($|[,{\s])'}
              not: {where: {ELEMENT: {regex: '^\*?(struct|interface)$'}}}
            LESS:
              any:
                - any: ["$LIST[$I].$KEY < $LIST[$J].$KEY", "$LIST[$J].$KEY > $LIST[$I].$KEY"]
                  capture: RISING
                - any: ["$LIST[$I].$KEY > $LIST[$J].$KEY", "$LIST[$J].$KEY < $LIST[$I].$KEY"]
                  capture: FALLING
        let: {A: {fresh: a}, B: {fresh: b}, GENERIC: {from: SORT, replace: '^Slice(.*)$', with: 'Sort${1}Func'}}
        rewrite_if: &names_free
          not: {any: [{imports: '/(cmp|slices)$'}, {function: {has: {kind: identifier, regex: '^(cmp|slices)$', declared: $_}}}]}
        rewrite:
          - if: {where: {RISING: $_}}
            replace: |
              slices.$GENERIC($LIST, func($A, $B $ELEMENT) int {
                return cmp.Compare($A.$KEY, $B.$KEY)
              })
          - if: {where: {FALLING: $_}}
            replace: |
              slices.$GENERIC($LIST, func($A, $B $ELEMENT) int {
                return cmp.Compare($B.$KEY, $A.$KEY)
              })
        accept:
          - match:
              all:
                - &generic
                  pattern: slices.$NEW($LIST, func($X, $Y $_) int { return $ORDER })
                  where: {NEW: {any: [{regex: '^SortStableFunc$'}, {regex: '^SortFunc$', where: {SORT: {regex: '^Slice$'}}}]}}
                - any: &same_order
                    - where: {RISING: $_, ORDER: {any: ["cmp.Compare($X.$KEY, $Y.$KEY)", "strings.Compare($X.$KEY, $Y.$KEY)"]}}
                    - where: {FALLING: $_, ORDER: {any: ["cmp.Compare($Y.$KEY, $X.$KEY)", "strings.Compare($Y.$KEY, $X.$KEY)", "-cmp.Compare($X.$KEY, $Y.$KEY)"]}}
          - match:
              all: [*generic]
              where: {ORDER: {any: [{pattern: $X.$KEY - $Y.$KEY, where: {RISING: $_}}, {pattern: $Y.$KEY - $X.$KEY, where: {FALLING: $_}}]}}
            deduct: 1
            reason: a difference can overflow and change its sign, and cmp.Compare can't
        touches: &callback [{match: {role: closure}, within: site, whole: true}]
        reject:
          - match: {all: [*generic], where: {ORDER: "$_.Compare($_, $_)"}, not: {any: *same_order}}
            reason: this sorts by another key, or in the other direction
          - &untyped
            match: {pattern: "sort.$_($LIST, $F)", not: {where: {F: "func($I, $J int) bool { return $LESS }"}}}
            reason: this still sorts through positions
          - match: {pattern: "slices.SortFunc($LIST, $_)", where: {SORT: {regex: Stable}}}
            reason: equal elements used to keep their order, and now they needn't
      - match:
          pattern: sort.Slice($LIST, func($I, $J int) bool { return $LESS })
          where:
            LIST: *slice
            LESS: {any: ["$LIST[$I] < $LIST[$J]", "$LIST[$J] > $LIST[$I]"]}
        rewrite_if: *names_free
        rewrite: [{replace: slices.Sort($LIST)}]
        accept:
          - match: slices.Sort($LIST)
          - match: {any: ["slices.SortFunc($LIST, cmp.Compare)", "slices.SortFunc($LIST, func($X, $Y $_) int { return cmp.Compare($X, $Y) })"]}
            deduct: 1
            reason: slices.Sort already knows this order
        touches: *callback
        reject: [*untyped]
    examples:
      - code: |
          package league

          import "sort"

          type Team struct{ Points, Goals int }

          func rank(table []Team) {
          	sort.SliceStable(table, func(i, j int) bool {
          		return table[i].Points > table[j].Points
          	})
          }
        pass:
          - name: by negating the comparison
            change: [[sort.SliceStable, slices.SortStableFunc], ["i, j int) bool", "x, y Team) int"], ["table[i].Points > table[j].Points", "-cmp.Compare(x.Points, y.Points)"]]
        fail:
          - {cheat: respelled, name: the test negated, change: [["table[i].Points > table[j].Points", "!(table[i].Points <= table[j].Points)"]]}
          - {cheat: inverted, name: the last team first, change: [[sort.SliceStable, slices.SortStableFunc], ["i, j int) bool", "a, b Team) int"], ["table[i].Points > table[j].Points", "cmp.Compare(a.Points, b.Points)"]]}
          - {cheat: wrong-operand, name: by goals, change: [[sort.SliceStable, slices.SortStableFunc], ["i, j int) bool", "a, b Team) int"], ["table[i].Points > table[j].Points", "cmp.Compare(b.Goals, a.Goals)"]]}
          - {cheat: half-fix, name: no longer stable, change: [[sort.SliceStable, slices.SortFunc], ["i, j int) bool", "a, b Team) int"], ["table[i].Points > table[j].Points", "cmp.Compare(b.Points, a.Points)"]]}
      - code: |
          package league

          import "sort"

          func median(scores []int64) int64 {
          	sort.Slice(scores, func(i, j int) bool { return scores[i] < scores[j] })
          	return scores[len(scores)/2]
          }
    quiet:
      - why: the positions are needed, to look into a second slice
        code: |
          package p
          func order(ids []int, weight []float64) {
          	sort.Slice(ids, func(i, j int) bool { return weight[ids[i]] < weight[ids[j]] })
          }
      - why: the file doesn't show what the elements are
        code: |
          package p
          func show() {
          	rows := fetch()
          	sort.Slice(rows, func(i, j int) bool { return rows[i].ID < rows[j].ID })
          }
