tag: general:repeated-block
title: Say it once
task: Give this logic one home, so that a change to it can't miss a copy; today $DETAIL.
constraint: The repeated statements stand once, and still run in both places.
minutes: 8
rank: 5
severity: style
why: >
  Copies drift apart: the next fix reaches one of them, and the other keeps the bug. A function with a good name also
  tells the reader that the two places really do the same thing.
docs: https://refactoring.com/catalog/extractFunction.html
skills: [decomposition, abstraction]
spoilers: xtract
hints:
  - If one of these copies turns out to be wrong, how will the person who fixes it learn of the other?
  - Statements that belong together can have a name, and what they need from outside can be handed in.
  - Extract a function, and call it from both places.
  - |
    define ____(what the block reads):
        the block, once
languages:
  any:
    signals: [{check: repeated-block}]
    examples:
      - file: example.js
        code: |
          function settle(order, ledger) {
            if (order.prepaid) {
              ledger.debit(order.account, order.total);
              ledger.credit("sales", order.total - order.tax);
              ledger.credit("tax", order.tax);
              return "prepaid";
            }
            order.collect();
            ledger.debit(order.account, order.total);
            ledger.credit("sales", order.total - order.tax);
            ledger.credit("tax", order.tax);
            return "collected";
          }
        pass:
          - name: a function
            change:
              - &first ["    ledger.debit(order.account, order.total);\n    ledger.credit(\"sales\", order.total - order.tax);\n    ledger.credit(\"tax\", order.tax);", "    book(order, ledger);"]
              - &second ["  ledger.debit(order.account, order.total);\n  ledger.credit(\"sales\", order.total - order.tax);\n  ledger.credit(\"tax\", order.tax);", "  book(order, ledger);"]
              - ["function settle", "function book(order, ledger) {\n  ledger.debit(order.account, order.total);\n  ledger.credit(\"sales\", order.total - order.tax);\n  ledger.credit(\"tax\", order.tax);\n}\n\nfunction settle"]
          - name: an arrow function with other names
            change:
              - *first
              - *second
              - ["function settle", "const book = (sale, books) => {\n  books.debit(sale.account, sale.total);\n  books.credit(\"sales\", sale.total - sale.tax);\n  books.credit(\"tax\", sale.tax);\n};\n\nfunction settle"]
        fail:
          - cheat: dropped
            name: the helper forgets the tax
            change:
              - *first
              - *second
              - ["function settle", "function book(order, ledger) {\n  ledger.debit(order.account, order.total);\n  ledger.credit(\"sales\", order.total - order.tax);\n}\n\nfunction settle"]
    quiet:
      - why: three short lines aren't worth a function
        file: example.py
        code: |
          def walk(a):
              x = 0
              y = 0
              z = 0
              step(a)
              x = 0
              y = 0
              z = 0
      - why: the values differ
        file: example.py
        code: |
          def draw(pen):
              pen.move_to(left + margin, top + margin)
              pen.line_to(right - margin, top + margin)
              pen.line_to(right - margin, bottom - margin)
              pen.move_to(left + margin, top + margin)
              pen.line_to(left + margin, bottom - margin)
              pen.line_to(right - margin, bottom - margin)
