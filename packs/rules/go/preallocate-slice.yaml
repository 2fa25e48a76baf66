tag: go:preallocate-slice
title: Size a slice when its length is known
task: Fill $OUT with a single allocation; today it is outgrown and copied again and again, though $SOURCE tells its final size.
constraint: Room for every element is reserved before the loop, and $OUT ends with the same elements in the same order.
minutes: 5
rank: 3
severity: style
why: >
  When append runs out of room it allocates a larger array and copies everything over, about a dozen times on the way to
  a thousand elements. Length and capacity are separate, so a slice can be empty and have all its room. Mind that such a
  slice isn't nil: JSON writes it as [] and not as null.
docs: https://go.dev/blog/slices-intro
skills: [optimization, iteration]
spoilers: [make(, capacity]
narrower: >
  It stays quiet unless the file shows that the loop ranges over a slice or a map, appends exactly one element in each
  round, never leaves early and is the only place that appends. Tests stay quiet, and so does a loop
  that comes after an early return, as in the prealloc linter. A nil slice isn't rewritten, since it may have to stay nil.
hints:
  - Before the loop starts, what do you already know about how long $OUT will be?
  - A slice has a length, and apart from that an amount of room in the array behind it.
  - make takes a capacity as its third argument. slices.Grow does the same and keeps an empty result nil.
  - $OUT := make([]$ELEMENT, ____, ____)
languages:
  go:
    files: source
    signals:
      - match:
          any:
            - {kind: var_declaration, child: {kind: var_spec, items: {max: 2}, fields: {name: $OUT, type: {kind: slice_type, fields: {element: $ELEMENT}}}}}
            - $OUT := []$ELEMENT{}
            - $OUT := make([]$ELEMENT, 0)
          parent: {role: block}
          next:
            role: loop
            capture: LOOP
            child:
              kind: range_clause
              fields: {right: {capture: SOURCE, kind: [identifier, selector_expression], any: [{type: '^(\[\]|map\[)'}, {declared: {kind: variadic_parameter_declaration}}]}}
            fields: {body: {child: {pattern: "$OUT = append($OUT, $ITEM)", where: {ITEM: {not: {kind: variadic_argument}}}}}}
            not: {has: {kind: [continue_statement, break_statement, goto_statement, return_statement]}}
          not:
            any:
              - later: {pattern: $OUT = $_, times: {min: 2}}
              - earlier: {kind: [return_statement, goto_statement]}
        rewrite_if: {kind: short_var_declaration}
        rewrite: [{replace: "$OUT := make([]$ELEMENT, 0, len($SOURCE))"}]
        accept:
          - match: {any: ["$OUT := make([]$ELEMENT, 0, len($SOURCE))", "var $OUT = make([]$ELEMENT, 0, len($SOURCE))"]}
            touches: [{match: {kind: var_declaration, child: {fields: {name: $OUT}}}, within: site, whole: true}]
          - match: {pattern: "$OUT = slices.Grow($OUT, len($SOURCE))", next: {role: loop}}
          - match:
              pattern: $OUT := make([]$ELEMENT, len($SOURCE))
              next: {role: loop, child: {kind: range_clause, regex: '^(?P<INDEX>[a-zA-Z]\w*)'}}
              where: {SOURCE: {not: {type: '^map'}}}
            touches:
              - {match: {kind: var_declaration, child: {fields: {name: $OUT}}}, within: site, whole: true}
              - {match: {regex: '^_$', parent: {parent: {kind: range_clause}}}, within: LOOP}
              - {match: "$OUT = append($OUT, $ITEM)", becomes: "$OUT[$INDEX] = $ITEM"}
        reject:
          - match: {pattern: "$OUT := make($_, $SIZE)", where: {SIZE: {not: {regex: '^0$'}}}, later: "$OUT = append($OUT, $_)"}
            reason: this slice starts full of zero values, and append adds the real ones after them
          - match: {pattern: "$OUT := make($_, 0, $ROOM)", where: {ROOM: {kind: int_literal}}}
            reason: a fixed number is a guess, and $SOURCE knows the answer
    examples:
      - code: |
          package cart

          type Line struct{ SKU string }

          func skus(lines, saved []Line) []string {
          	codes := []string{}
          	for _, line := range lines {
          		codes = append(codes, line.SKU)
          	}
          	return codes
          }
        pass:
          - name: full length, filled by index
            change: [["[]string{}", "make([]string, len(lines))"], ["for _,", "for i,"], ["codes = append(codes, line.SKU)", "codes[i] = line.SKU"]]
        fail:
          - {cheat: respelled, name: made without room, change: [["[]string{}", "make([]string, 0, 0)"]]}
          - {cheat: half-fix, name: length in place of capacity, change: [["[]string{}", "make([]string, len(lines))"]]}
          - {cheat: wrong-operand, name: sized by the other slice, change: [["[]string{}", "make([]string, 0, len(saved))"]]}
      - code: |
          package cart

          func coupons(active map[string]int) []string {
          	var names []string
          	for name := range active {
          		names = append(names, name)
          	}
          	return names
          }
        pass:
          - name: made with room
            change: [["var names []string", "names := make([]string, 0, len(active))"]]
          - name: grown, so that no coupons still gives nil
            change: [["\tfor name", "\tnames = slices.Grow(names, len(active))\n\tfor name"]]
    quiet:
      - why: a filter may keep few of many
        code: |
          package p
          func positive(xs []int) []int {
          	var kept []int
          	for _, x := range xs {
          		if x > 0 {
          			kept = append(kept, x)
          		}
          	}
          	return kept
          }
      - why: a channel doesn't tell how much will come
        code: |
          package p
          func drain(in chan int) []int {
          	var all []int
          	for x := range in {
          		all = append(all, x)
          	}
          	return all
          }
      - why: the function may have returned before the loop
        code: |
          package p

          func ids(users []User, err error) ([]int, error) {
          	if err != nil {
          		return nil, err
          	}
          	var all []int
          	for _, u := range users {
          		all = append(all, u.ID)
          	}
          	return all, nil
          }
