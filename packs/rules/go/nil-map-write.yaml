tag: go:nil-map-write
title: A map has to exist before it is written to
task: Let the first entry go into $MAP without a panic; today the variable is declared, but there is no map behind it.
constraint: $MAP refers to one empty map before anything is stored, and gets the same entries.
minutes: 3
rank: 3
severity: bug
warm_up: true
why: >
  The zero value of a map is nil. It can be read, measured and ranged over like an empty map, so the mistake hides until
  the first write, which panics. A nil slice is different: append returns a new one, but a map can't replace itself.
docs: https://go.dev/blog/maps
skills: [state-reasoning, data-modeling]
spoilers: [make]
narrower: Fields and package variables stay quiet, since another file may set them, as does a map that is assigned, or whose address is taken, anywhere in the function. So do tests, which may want the panic.
hints:
  - What is the value of $MAP right after its declaration, and where would an entry be stored?
  - Reading from a nil map works, but writing needs storage, and nothing has allocated any.
  - Create it with make, or with an empty literal.
  - $MAP := ____($TYPE)
languages:
  go:
    files: source
    signals:
      - match:
          pattern: var $MAP $TYPE
          where: {TYPE: {kind: map_type}}
          inside: {role: [function, closure]}
          all:
            - &written
              later:
                kind: [assignment_statement, inc_statement, dec_statement]
                child:
                  any: [&entry {kind: index_expression, fields: {operand: {refers_to: MAP}}}, {field: left, child: *entry}]
                  not: {field: right}
              not:
                later: {refers_to: MAP, parent: {any: [{field: left, kind: expression_list}, {kind: unary_expression}]}}
        rewrite: [{replace: $MAP := make($TYPE)}]
        accept:
          - match: {any: ["$MAP := make($TYPE, $$$_)", "$MAP := $TYPE{}", "var $MAP = make($TYPE, $$$_)", "var $MAP = $TYPE{}", "var $MAP $TYPE = make($TYPE, $$$_)"]}
          - match: &assigned
              any: ["$MAP = make($TYPE, $$$_)", "$MAP = $TYPE{}"]
              not: {earlier: "$MAP[$_]"}
        reject: &still_nil
          - match: {any: [{pattern: $MAP := $VALUE, where: {VALUE: {regex: '\(nil\)$'}}}, var $MAP $TYPE = nil, $MAP = nil, $MAP := *new($TYPE)]}
            reason: $MAP is still nil
          - match: {any: ["$MAP = make($$$_)", "$MAP := make($$$_)", "$MAP = $TYPE{}"], parent: {parent: {role: loop, not: {has: var $MAP $TYPE}}}, function: {has: var $MAP $TYPE}}
            reason: a new map in every round forgets the entries of the rounds before
      - match:
          kind: parameter_declaration
          fields: {name: $MAP, type: {kind: map_type, capture: TYPE}}
          parent: {field: result, parent: {fields: {body: {child: {capture: FIRST, regex: '^[^{}/]', not: {previous: $_}}}}}}
          all: [*written]
        rewrite: [{at: FIRST, before: $MAP = make($TYPE)}]
        accept: [{match: *assigned}]
        reject: *still_nil
    examples:
      - code: |
          package poll

          func tally(votes []string) map[string]int {
          	var counts map[string]int
          	for _, vote := range votes {
          		counts[vote]++
          	}
          	return counts
          }
        pass:
          - {name: with a literal, change: [["var counts map[string]int", "counts := map[string]int{}"]]}
          - {name: with a size, change: [["var counts map[string]int", "counts := make(map[string]int, len(votes))"]]}
        fail:
          - {cheat: respelled, name: nil in so many words, change: [["var counts map[string]int", "counts := map[string]int(nil)"]]}
          - {cheat: half-fix, name: made in every round, change: [["\t\tcounts[vote]", "\t\tcounts = make(map[string]int)\n\t\tcounts[vote]"]]}
          - {cheat: dropped, name: the write is skipped, change: [["counts[vote]++", "if counts != nil {\n\t\t\tcounts[vote]++\n\t\t}"]]}
      - code: |
          package poll

          func voters(names []string) (seen map[string]bool) {
          	for _, name := range names {
          		seen[name] = true
          	}
          	return seen
          }
    quiet:
      - why: the map is made when it is first needed
        code: |
          package p
          func index(keys []string) map[string]int {
          	var at map[string]int
          	for i, key := range keys {
          		if at == nil {
          			at = map[string]int{}
          		}
          		at[key] = i
          	}
          	return at
          }
      - why: the decoder makes it
        code: |
          package p
          func stamp(data []byte) {
          	var doc map[string]any
          	json.Unmarshal(data, &doc)
          	doc["seen"] = true
          }
