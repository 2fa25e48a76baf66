tag: go:range-copy-write
title: Change the element, not its copy
task: Make this assignment reach the elements of $LIST; today it changes $ITEM, which is thrown away at the end of the round.
constraint: Every write of the loop lands in $LIST, under the same conditions and with the same values.
minutes: 6
rank: 8
severity: bug
why: >
  range copies each element into the loop's variable. Setting a field of that copy compiles, runs and changes nothing
  that anyone will see, so the bug shows far away, as data that was never updated. Only an index or a pointer reaches the slice.
docs: https://go.dev/ref/spec#For_range
skills: [state-reasoning, iteration]
spoilers: [index, pointer]
narrower: >
  It speaks only of a slice of a struct that the same file declares, and only if the copy is never passed on and the
  field isn't read after the write. Maps stay quiet.
hints:
  - After the loop, what would printing $LIST show, and where does $ITEM live?
  - The loop's variable is a value of its own. To change the slice, name a place in the slice.
  - Range over the index and assign through it, or take a pointer to the element.
  - |
    for ____ := range $LIST {
        $LIST[____].$FIELD = …
    }
languages:
  go:
    signals:
      - match:
          pattern: for $KEY, $ITEM := range $LIST { $$$BODY }
          where:
            LIST:
              kind: [identifier, selector_expression]
              declared: {regex: '^[\w, ]+?\s*(:?=\s*)?(make\()?\[\](?P<ELEMENT>\w+)($|[,{\s])'}
              file: {has: {kind: type_spec, fields: {name: {regex: '^(?P<ELEMENT>\w+)$'}, type: {kind: struct_type, has: {kind: field_declaration, fields: {name: $FIELD}}}}}}
            BODY:
              has:
                kind: [assignment_statement, inc_statement, dec_statement]
                capture: WRITE
                child: {any: [$ITEM.$FIELD, {field: left, child: $ITEM.$FIELD}], not: {field: right}}
          not:
            where:
              BODY:
                has:
                  any:
                    - {refers_to: ITEM, any: [{not: {field: operand, parent: {role: member}}}, {parent: {field: function}}, {inside: {kind: unary_expression, regex: '^&'}}, {inside: {role: closure, inside: {role: loop}}}]}
                    - {pattern: $ITEM.$FIELD, any: [{earlier: $WRITE}, {inside: {role: loop, times: {min: 2}}}], not: {parent: {field: left, kind: expression_list}}}
                    - $LIST = $_
        report: WRITE
        let: {I: {fresh: i}}
        rewrite_if: {child: {kind: range_clause, fields: {left: {capture: VARIABLES}}}}
        rewrite:
          - {at: VARIABLES, if: &blank {where: {KEY: {regex: '^_$'}}}, replace: $I}
          - {at: VARIABLES, if: {not: *blank}, replace: $KEY}
          - {each: {refers_to: ITEM}, within: BODY, if: *blank, replace: "$LIST[$I]"}
          - {each: {refers_to: ITEM}, within: BODY, if: {not: *blank}, replace: "$LIST[$KEY]"}
        accept:
          - match: {pattern: "for $AT := range $LIST { $ITEM := &$LIST[$AT]; $$$_ }"}
          - match: {pattern: "for $AT, $ITEM := range $LIST { $$$_; $LIST[$AT] = $ITEM }", not: {has: {kind: continue_statement}}}
          - match: {pattern: "for $AT, $ITEM := range $LIST { $$$_ }", has: {pattern: "$LIST[$AT] = $ITEM", preceded_by: $WRITE}}
          - match:
              any: ["for $AT := range $LIST { $$$_ }", "for $AT, $ITEM := range $LIST { $$$_ }", "for $AT := 0; $AT < len($LIST); $AT++ { $$$_ }"]
              has: {kind: [assignment_statement, inc_statement, dec_statement], has: "$LIST[$AT].$FIELD"}
            touches:
              - match: {refers_to: ITEM, parent: &target {any: [{parent: {field: left}}, {parent: {kind: [inc_statement, dec_statement]}}]}}
                within: BODY
                becomes: $LIST[$AT]
              - {match: {refers_to: ITEM, not: {parent: *target}}, within: BODY, becomes: {any: [$ITEM, "$LIST[$AT]"]}}
        reject:
          - match: {any: [$_ := &$ITEM, "(&$ITEM).$_", "$ITEM := $LIST[$_]"]}
            reason: this is still the copy, and $LIST doesn't change
          - match: {pattern: "$LIST[$N].$FIELD", where: {N: {kind: int_literal}}}
            reason: every round now writes to the same element
    examples:
      - code: |
          package billing

          type Invoice struct {
          	Days    int
          	Overdue bool
          }

          func flagLate(invoices []Invoice, grace int) {
          	for _, invoice := range invoices {
          		if invoice.Days > grace {
          			invoice.Overdue = true
          		}
          	}
          }
        pass:
          - {name: through a pointer, change: [["_, invoice := range invoices {", "i := range invoices {\n\t\tinvoice := &invoices[i]"]]}
          - {name: reading from the copy, change: [["_, invoice", "i, invoice"], [invoice.Overdue, "invoices[i].Overdue"]]}
          - {name: written back, change: [["_, invoice", "i, invoice"], ["= true", "= true\n\t\t\tinvoices[i] = invoice"]]}
        fail:
          - {cheat: respelled, name: copied by hand, change: [["_, invoice := range invoices {", "i := range invoices {\n\t\tinvoice := invoices[i]"]]}
          - {cheat: half-fix, name: a pointer to the copy, change: [[invoice.Overdue, "(&invoice).Overdue"]]}
          - {cheat: wrong-operand, name: always the first element, change: [[invoice.Overdue, "invoices[0].Overdue"]]}
    quiet:
      - why: the elements are pointers
        code: |
          package p
          type Job struct{ Done bool }
          func finish(jobs []*Job) {
          	for _, job := range jobs {
          		job.Done = true
          	}
          }
      - why: the changed copy is what is wanted
        code: |
          package p
          type User struct{ Hash string }
          func public(users []User) (safe []User) {
          	for _, user := range users {
          		user.Hash = ""
          		safe = append(safe, user)
          	}
          	return safe
          }
