tag: general:deep-nesting
title: Flatten deep nesting
task: Bring this code to four levels of conditions and loops at most; today a reader has to hold $DETAIL of them in mind to reach it.
constraint: Nothing is nested more than four deep, and every statement runs in the same cases as before.
minutes: 10
rank: 6
severity: style
why: >
  Each level of nesting is a fact that the reader must carry to the bottom of the block. Leaving early on the cases that
  don't matter, or giving an inner part a name of its own, lets them drop it.
docs: https://refactoring.com/catalog/replaceNestedConditionalWithGuardClauses.html
skills: [conditional-logic, decomposition]
spoilers: guard
hints:
  - Which of these conditions only says that there is nothing to do?
  - A case that needs no work can be dealt with first and forgotten, and an inner part can stand by itself.
  - Turn a condition round into a guard clause that returns or continues, or extract a function.
  - |
    if not ____: continue
    ____   # one level further left
languages:
  any:
    signals: [{check: deep-nesting}]
    examples:
      - file: example.py
        code: |
          def overdue(customers, today):
              late = []
              for customer in customers:
                  if customer.active:
                      for invoice in customer.invoices:
                          if not invoice.paid:
                              if invoice.due < today:
                                  late.append(invoice)
              return late
        pass:
          - name: a guard clause
            change:
              - - |2
                          if customer.active:
                              for invoice in customer.invoices:
                                  if not invoice.paid:
                                      if invoice.due < today:
                                          late.append(invoice)
                - |2
                          if not customer.active:
                              continue
                          for invoice in customer.invoices:
                              if not invoice.paid:
                                  if invoice.due < today:
                                      late.append(invoice)
          - name: two conditions joined
            change: [["paid:\n                    if invoice.due < today:\n    ", "paid and invoice.due < today:\n"]]
        fail:
          - {cheat: dropped, name: a condition removed, change: [["                    if invoice.due < today:\n    ", ""]]}
          - {cheat: inverted, name: joined with or, change: [["paid:\n                    if invoice.due < today:\n    ", "paid or invoice.due < today:\n"]]}
    quiet:
      - why: a chain of else-if is one level
        file: example.js
        code: |
          function size(n) {
            if (n < 1) { return "none"; } else if (n < 3) { return "few"; } else if (n < 9) { return "some"; }
            else if (n < 30) { return "many"; } else if (n < 90) { return "lots"; }
          }
      - why: a closure starts afresh
        file: example.js
        code: |
          function wire(groups) {
            for (const group of groups) { for (const button of group) { if (button.enabled) {
              button.on("click", (e) => { if (e.trusted) { if (e.primary) { fire(e); } } });
            } } }
          }
