tag: kotlin:collection-pipeline
title: Derive a list instead of filling it
task: Define $OUT by what it holds; today it starts empty and mutable, and the reader has to run the loop to find out.
constraint: One expression gives the same elements in the same order, and nothing is added by hand.
minutes: 6
rank: 5
severity: style
why: >
  filter and map say at once that elements are only chosen or converted, which a loop can't promise. The result is
  read-only from its first line, so no later code can depend on a half-built list.
docs: https://kotlinlang.org/docs/collection-transformations.html
skills: [iteration, composition]
spoilers: [filter, "map "]
narrower: Only a loop over a list, set, array or range that does nothing but add, under one condition at most, to a list that isn't changed afterwards.
hints:
  - In one sentence, how do the elements of $OUT relate to those of $SOURCE?
  - Choosing elements and converting them are operations of their own, and each returns a new list.
  - filter keeps what passes a test, and map converts each element.
  - "val $OUT = $SOURCE.____ { $X -> ____ }"
languages:
  kotlin:
    signals:
      - match:
          kind: for_statement
          any: ["for ($X in $SOURCE) { $STEP }", "for ($X in $SOURCE) $STEP"]
          capture: LOOP
          all:
            - where:
                X: {regex: '^\w+$'}
                SOURCE: {any: [{type: '^((Mutable|Array)?List|(Mutable)?Set|Collection|Iterable|Array)\b[^?]*$'}, {kind: range_expression}, {kind: infix_expression, regex: ' until '}]}
                STEP: {any: [$OUT.add($ITEM), "if ($TEST) $OUT.add($ITEM)", "if ($TEST) { $OUT.add($ITEM) }"]}
            - previous:
                kind: property_declaration
                capture: EMPTY
                regex: '^va[lr] (?P<OUT>\w+)(: [^=]+)? = (mutableListOf|arrayListOf|ArrayList)(<.*>)?\(\)$'
          not:
            any:
              - has: {any: [{kind: jump_expression}, {kind: check_expression, regex: '\bis\b'}, {regex: '!= null$'}]}
              - has: {kind: simple_identifier, capture: OUT, times: {min: 2}}
              - later: {kind: simple_identifier, capture: OUT, not: {any: [{parent: {kind: jump_expression}}, {next: {regex: '^\.(size|is\w*Empty|joinToString|to[A-Z]\w+|forEach|sorted\w*|sum\w*)$'}}]}}
              - function: {child: {kind: [user_type, nullable_type], regex: '^(Mutable|ArrayList)'}}
        rewrite_if:
          next: return $OUT
          function: {kind: function_declaration, child: {kind: user_type, regex: '^List<'}}
          where: {ITEM: {any: [{capture: X}, {has: {capture: X}}], not: {any: [{regex: '^\w+ ='}, {role: closure}, {kind: callable_reference}]}}}
        rewrite:
          - {at: EMPTY, replace: ""}
          - {if: {not: {where: {TEST: $_}}}, replace: "val $OUT = $(SOURCE).map { $X -> $ITEM }"}
          - {if: {where: {TEST: $_, ITEM: {capture: X}}}, replace: "val $OUT = $(SOURCE).filter { $X -> $TEST }"}
          - {if: {where: {TEST: $_, ITEM: {not: {capture: X}}}}, replace: "val $OUT = $(SOURCE).filter { $X -> $TEST }.map { $X -> $ITEM }"}
        accept:
          - match:
              all:
                - &pipeline
                  kind: call_expression
                  any:
                    - all:
                        - child: $CHOSEN.map
                        - child:
                            kind: call_suffix
                            any:
                              - {regex: '(?s)^\{\s*(?P<X>\w+) ->(?P<ITEM>.*)\}$', where: {LOOP: $_}}
                              - {regex: '^\(\w+::(?P<PART>\w+)\)$', where: {ITEM: {any: [$X.$PART, $X.$PART()]}}}
                              - {regex: '^\(::(?P<PART>\w+)\)$', where: {ITEM: $PART($X)}}
                              # The same text, with it in the one or two places of the loop's variable.
                              - regex: '(?s)^\{(?P<A>.*?)\bit\b(?P<B>.*?)(?:\bit\b(?P<C>.*))?\}$'
                                where: {ITEM: {any: [{regex: '^(?P<A>(?:[\w.]+\(|[^$]*\$|\W)*)(?P<X>\w+)(?P<B>.*)$'}, {regex: '^(?P<A>(?:[\w.]+\(|\W)*)(?P<X>\w+)(?P<B>.*?[-*+,] )(?P<X>\w+)(?P<C>.*)$'}]}}
                        - any:
                            - {where: {CHOSEN: {capture: SOURCE}}, not: {where: {TEST: $_}}}
                            - where:
                                CHOSEN: &chosen
                                  all:
                                    - child: $SOURCE.filter
                                    - child:
                                        kind: call_suffix
                                        any:
                                          - {regex: '(?s)^\{\s*(?P<X>\w+) ->(?P<KEEP>.*)\}$', where: {TEST: {capture: KEEP}}}
                                          - {regex: '^\(\w+::(?P<FLAG>\w+)\)$', where: {TEST: {any: [$X.$FLAG, $X.$FLAG()]}}}
                                          - regex: '(?s)^\{(?P<D>.*?)\bit\b(?P<F>.*?)(?:\bit\b(?P<G>.*))?\}$'
                                            where: {TEST: {any: [{regex: '^(?P<D>(?:[\w.]+\(|\W)*)(?P<X>\w+)(?P<F>.*)$'}, {regex: '^(?P<D>\W*)(?P<X>\w+)(?P<F>.*?(?:&&|\|\|) !?)(?P<X>\w+)(?P<G>.*)$'}]}}
                    - {all: [*chosen], where: {ITEM: {capture: X}}}
                - parent: {kind: property_declaration, child: {kind: variable_declaration, child: {capture: OUT}}}
          - match: {all: [*pipeline], parent: {kind: [jump_expression, function_body]}, where: {LOOP: {next: {kind: jump_expression, child: {capture: OUT}}}}}
            touches: [{match: {kind: jump_expression, child: {capture: OUT}}, whole: true}]
        touches:
          - {match: {capture: EMPTY}, whole: true}
          - {match: {capture: STEP}, within: site, whole: true}
        reject:
          - {match: {any: [$OUT.add($_), $OUT += $_], inside: {role: closure}}, reason: the list is still filled by hand}
          - {match: {kind: assignment, regex: '^(?P<OUT>\w+) \+='}, reason: the list is still filled by hand}
          - {match: {kind: simple_identifier, regex: '^filterNot$'}, reason: this keeps the elements that the loop left out}
          - match: {pattern: $SOURCE.map, where: {TEST: $_}}
            reason: every element is converted, including those that the loop left out
    examples:
      - code: |
          class Invoice(val number: String, val overdue: Boolean)

          fun reminders(invoices: List<Invoice>): List<String> {
              val numbers = mutableListOf<String>()
              for (invoice in invoices) {
                  if (invoice.overdue) {
                      numbers.add(invoice.number)
                  }
              }
              return numbers
          }
        pass:
          - name: returned directly
            change:
              - &loop ["val numbers = mutableListOf<String>()\n    for (invoice in invoices) {\n        if (invoice.overdue) {\n            numbers.add(invoice.number)\n        }\n    }\n    return numbers", "return invoices"]
              - [return invoices, "return invoices.filter { it.overdue }.map { it.number }"]
          - {name: with references, change: [*loop, [return invoices, "return invoices.filter(Invoice::overdue).map(Invoice::number)"]]}
        fail:
          - {cheat: respelled, name: forEach, change: [["for (invoice in invoices) {", "invoices.forEach { invoice ->"]]}
          - {cheat: half-fix, name: nothing is left out, change: [*loop, [return invoices, "return invoices.map { it.number }"]]}
          - {cheat: inverted, name: the others, change: [*loop, [return invoices, "return invoices.filterNot { it.overdue }.map { it.number }"]]}
      - code: |
          fun squares(limit: Int): List<Int> {
              val result = ArrayList<Int>()
              for (n in 1..limit) {
                  result.add(n * n)
              }
              return result
          }
        pass:
          - {name: with the implicit parameter, change: [["ArrayList<Int>()\n    for (n in 1..limit) {", "(1..limit).map {"], ["result.add(n * n)", "it * it"]]}
      - code: |
          fun longWords(words: Set<String>): List<String> {
              val kept = mutableListOf<String>()
              for (word in words) {
                  if (word.length > 8) kept.add(word)
              }
              return kept
          }
    quiet:
      - why: the loop stops early
        code: |
          fun header(lines: List<String>): List<String> {
              val head = mutableListOf<String>()
              for (line in lines) {
                  if (line.isEmpty()) break
                  head.add(line)
              }
              return head
          }
      - why: more is added afterwards
        code: |
          fun menu(names: List<String>): List<String> {
              val entries = mutableListOf<String>()
              for (name in names) entries.add(name.trim())
              entries.add("Quit")
              return entries
          }
