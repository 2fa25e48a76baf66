tag: go:slices-contains
title: Ask for membership by name
task: Say in one expression that you want to know whether $WANTED is in $LIST; today a reader has to work that out from a loop.
constraint: The loop is gone, and the same slice is searched for the same value.
minutes: 5
rank: 4
severity: style
why: >
  A search loop has a start value, a comparison and an exit, and a reader must check all three to see that it is only a
  membership test. Since Go 1.21 the standard library has that test for any slice, so helpers like this can go too.
docs: https://pkg.go.dev/slices#Contains
skills: [iteration, abstraction]
spoilers: [slices.Contains]
narrower: Loops that do anything besides comparing whole elements stay quiet, as do those over what the file doesn't show to be a slice.
hints:
  - What one question does this loop answer, and how many lines must be read to be sure of that?
  - Since generics arrived, the standard library has the common searches over slices.
  - slices.Contains takes the slice and the value, and stops at the first match.
  - slices.____(____, ____)
languages:
  go:
    min_version: "1.21"
    signals:
      - match:
          pattern: |
            for _, $ITEM := range $LIST { if $TEST { return true } }
            return false
          all:
            - &membership
              where:
                TEST: {any: [$ITEM == $WANTED, $WANTED == $ITEM]}
                WANTED: {not: {any: [$ITEM, {has: $ITEM}, {role: call}, {has: {role: call}}]}}
                LIST: {any: [{type: '^\[\]'}, {declared: {kind: variadic_parameter_declaration}}]}
              not: {file: {has: {kind: package_identifier, regex: '^(slices|runtime)$', parent: {kind: package_clause}}}}
            - inside: {role: function, fields: {name: $NAME}}
        rewrite_if: &standard_slices {not: {imports: '/slices$'}}
        rewrite: [{replace: "return slices.Contains($LIST, $WANTED)"}]
        accept:
          - match: return slices.Contains($LIST, $WANTED)
          - match: {any: ["return slices.Index($LIST, $WANTED) >= 0", "return slices.Index($LIST, $WANTED) != -1"]}
            deduct: 1
            reason: the position isn't needed, and slices.Contains says so
          # The helper is deleted, and its callers ask directly.
          - match: {pattern: "slices.Contains($_, $_)", not: {file: {has: {kind: identifier, pattern: $NAME}}}}
            touches:
              - {match: "$NAME($A, $B)", within: file, becomes: {any: ["slices.Contains($A, $B)", "slices.Contains($B, $A)"]}}
        reject: &loop
          - match: {role: loop, any: [{child: {kind: for_clause, has: $LIST}}, {child: {kind: range_clause, fields: {right: $LIST, left: {items: {max: 1}}}}}]}
            reason: this is the same search by hand, with an index
          - match: {pattern: "return !slices.Contains($LIST, $WANTED)"}
            reason: the answer is now the opposite of the loop's
      - match:
          any:
            - |
              $FOUND := false
              for _, $ITEM := range $LIST { if $TEST { $FOUND = true; break } }
            - |
              $FOUND := false
              for _, $ITEM := range $LIST { if $TEST { $FOUND = true } }
            - |
              var $FOUND bool
              for _, $ITEM := range $LIST { if $TEST { $FOUND = true; break } }
          all: [*membership]
        rewrite_if: *standard_slices
        rewrite: [{replace: "$FOUND := slices.Contains($LIST, $WANTED)"}]
        accept:
          - match: $FOUND := slices.Contains($LIST, $WANTED)
          - match: {pattern: "slices.Contains($LIST, $WANTED)", not: {function: {has: $FOUND}}}
            touches:
              - match: {refers_to: FOUND, not: {parent: {any: [{field: left, kind: expression_list}, {kind: var_spec}]}}}
                becomes: slices.Contains($LIST, $WANTED)
        reject: *loop
    examples:
      - code: |
          package access

          func hasRole(roles []string, wanted string) bool {
          	for _, role := range roles {
          		if role == wanted {
          			return true
          		}
          	}
          	return false
          }

          func MayPublish(granted []string) bool {
          	return hasRole(granted, "editor")
          }
        pass:
          - name: the helper goes as well
            change:
              - ["func hasRole(roles []string, wanted string) bool {\n\tfor _, role := range roles {\n\t\tif role == wanted {\n\t\t\treturn true\n\t\t}\n\t}\n\treturn false\n}\n\n", ""]
              - [hasRole, slices.Contains]
        fail:
          - {cheat: respelled, name: by index, change: [["_, role := range", "i := range"], ["role ==", "roles[i] =="]]}
          - {cheat: inverted, name: negated, change: [[&search "for _, role := range roles {\n\t\tif role == wanted {\n\t\t\treturn true\n\t\t}\n\t}\n\treturn false", "return !slices.Contains(roles, wanted)"]]}
          - {cheat: wrong-operand, name: a fixed role, change: [[*search, 'return slices.Contains(roles, "editor")']]}
      - code: |
          package access

          func invite(members []int, id int) []int {
          	known := false
          	for _, member := range members {
          		if member == id {
          			known = true
          			break
          		}
          	}
          	if !known {
          		members = append(members, id)
          	}
          	return members
          }
        pass:
          - name: without the flag
            change: [["known := false\n\tfor _, member := range members {\n\t\tif member == id {\n\t\t\tknown = true\n\t\t\tbreak\n\t\t}\n\t}\n\tif !known", "if !slices.Contains(members, id)"]]
    quiet:
      - why: the values of a map are searched
        code: |
          package p
          func taken(seats map[int]string, name string) bool {
          	for _, holder := range seats {
          		if holder == name {
          			return true
          		}
          	}
          	return false
          }
      - why: a field is compared, not the element
        code: |
          package p
          func listed(users []User, id int) bool {
          	for _, user := range users {
          		if user.ID == id {
          			return true
          		}
          	}
          	return false
          }
