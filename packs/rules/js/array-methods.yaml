tag: js:array-methods
title: Derive one array from another
task: Define $OUT in one expression that says how it follows from $XS; today a reader has to run the loop in their head.
constraint: $OUT gets the same elements in the same order, with no pushing.
minutes: 6
rank: 4
severity: style
why: >
  An empty array and a loop could be doing anything. map promises one result for each element, and filter a subset in
  order, so the name tells the shape of the result, and the array is never seen half built.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Array#iterative_methods
skills: [iteration, abstraction]
spoilers: [map, filter]
narrower: A loop that does anything besides one push, under one condition at most, stays quiet, as does one that waits or needs its index.
hints:
  - Does this loop transform each element, choose some of them, or both?
  - Arrays have methods for both jobs. Each takes a function of one element and returns a new array.
  - filter chooses and map transforms. For something that isn't an array, begin with Array.from.
  - const $OUT = $XS.____((item) => ____);
languages:
  js:
    signals:
      - match:
          any:
            - kind: for_in_statement
              fields:
                operator: {regex: '^of$'}
                left: $X
                right: $XS
                body: {any: [&push {kind: expression_statement, child: $OUT.push($VALUE)}, &only_push {kind: statement_block, items: {max: 1}, child: *push}]}
            - pattern: $XS.forEach($CALLBACK)
              where:
                CALLBACK:
                  all: [&of_one {kind: arrow_function, child: {field: [parameter, parameters], regex: '^\(?(?P<X>\w+)\)?$'}, not: {child: {kind: async}}}]
                  fields: {body: {any: [$OUT.push($VALUE), *only_push]}}
          all:
            - &collects
              previous: {kind: [lexical_declaration, variable_declaration], capture: DECLARATION, items: {max: 1}, child: {fields: {name: $OUT, value: {pattern: "[]", capture: EMPTY}}}}
              where: {VALUE: {not: {kind: spread_element}}}
              not: {any: [{has: {kind: [await, yield, assignment_expression]}}, {has: {kind: identifier, pattern: $OUT, times: {min: 2}}}]}
          not: {where: {VALUE: $X}}
        # A Map's forEach gives values, where iterating it gives entries.
        rewrite_if: {any: [{kind: for_in_statement}, {where: {XS: &array {type: '^(Array|Array<.*>|[^|]*\[\])$'}}}]}
        rewrite:
          - {at: EMPTY, if: {where: {XS: *array, VALUE: &bare {not: {kind: object}}}}, replace: "$(XS).map(($X) => $VALUE)"}
          - {at: EMPTY, if: {where: {XS: *array, VALUE: {kind: object}}}, replace: "$(XS).map(($X) => ($VALUE))"}
          - {at: EMPTY, if: {where: {XS: {not: *array}, VALUE: *bare}}, replace: "Array.from($XS, ($X) => $VALUE)"}
          - {at: EMPTY, if: {where: {XS: {not: *array}, VALUE: {kind: object}}}, replace: "Array.from($XS, ($X) => ($VALUE))"}
          - replace: ""
        accept:
          - match:
              any: [$XS.map($FN), "Array.from($XS, $FN)", "[...$XS].map($FN)", Array.from($XS).map($FN)]
              all: [&kept {capture: NEW, parent: {any: [{kind: return_statement}, {fields: {name: $OUT}}]}}]
              where:
                FN: &gives_value
                  any:
                    - {all: [&of_x {role: closure, child: {field: [parameter, parameters], any: [$X, {has: $X}]}}], fields: {body: {any: [$VALUE, {child: return $VALUE}]}}}
                    - {capture: NAMED, where: {VALUE: $NAMED($X)}}
        touches: &loop_parts
          - match: {kind: [lexical_declaration, variable_declaration], capture: DECLARATION}
          - {match: {kind: [expression_statement, if_statement, arrow_function]}, within: site, whole: true}
          - {match: return $OUT, becomes: {any: [return $OUT, return $NEW]}}
        reject: &still_pushes
          - match: {pattern: $OUT.push($_), inside: {role: closure, parent: {parent: {any: [$XS.forEach($_), $XS.map($_)]}}}}
            reason: the callback still fills $OUT by hand
      - match:
          any:
            - kind: for_in_statement
              fields:
                operator: {regex: '^of$'}
                left: {kind: identifier, capture: X}
                right: $XS
                body: &guarded
                  items: {max: 1}
                  child: {kind: if_statement, fields: {condition: {child: {capture: TEST, regex: '[^()]'}}, consequence: {any: [*push, *only_push]}}, not: {fields: {alternative: $_}}}
            - {pattern: $XS.forEach($CALLBACK), where: {CALLBACK: {all: [*of_one], fields: {body: *guarded}}}}
          all: [*collects]
        # A type that the condition narrows wouldn't stay narrowed past filter.
        rewrite_if:
          where: {XS: *array, VALUE: *bare}
          any: [{file: {not: {has: {kind: type_annotation}}}}, {where: {TEST: {fields: {operator: {regex: '^[<>]=?$'}}}}}]
        rewrite:
          - {at: EMPTY, if: {where: {VALUE: $X}}, replace: "$(XS).filter(($X) => $TEST)"}
          - {at: EMPTY, if: {where: {VALUE: {not: $X}}}, replace: "$(XS).filter(($X) => $TEST).map(($X) => $VALUE)"}
          - replace: ""
        accept:
          - match:
              any:
                - {pattern: $SOURCE.filter($KEEP), where: {VALUE: $X}}
                - {pattern: $SOURCE.filter($KEEP).map($FN), where: {FN: *gives_value}}
              all: [*kept]
              where:
                SOURCE: {any: [$XS, "[...$XS]", Array.from($XS)]}
                KEEP:
                  any:
                    - {all: [*of_x], fields: {body: {any: [$TEST, {child: return $TEST}]}}}
                    - {capture: PREDICATE, where: {TEST: $PREDICATE($X)}}
        touches: *loop_parts
        reject: *still_pushes
      - match:
          kind: for_statement
          fields:
            initializer: {regex: '^(let|var) (?P<I>\w+) ?= ?0;$'}
            condition: {any: [$I < $XS.length, {child: $I < $XS.length}]}
            increment: {regex: '^(\w+\+\+|\+\+\w+|\w+ \+= 1)$'}
            body: {capture: BODY, any: [*only_push, *guarded]}
          all: [*collects]
          where: {BODY: {has: "$XS[$I]", not: {has: {kind: identifier, regex: '^(?P<I>.+)$', not: {parent: "$XS[$I]"}}}}}
          not: {where: {VALUE: "$XS[$I]", BODY: {not: {has: {kind: if_statement}}}}}
        accept:
          # The element gets a name here, so the two are compared word by word.
          - match:
              any: [$XS.map($_), $XS.filter($_), $XS.filter($_).map($_), "Array.from($XS, $_)"]
              all:
                - *kept
                - any: [{regex: '\.filter\(', where: {TEST: $_}}, {not: {any: [{regex: '\.filter\('}, {where: {TEST: $_}}]}}]
                - not: {has: {role: closure, fields: {body: {kind: statement_block, not: {child: return $_}}}}}
                - not: {has: {kind: "!"}, where: {BODY: {not: {has: {kind: "!"}}}}}
              not:
                where:
                  BODY:
                    has:
                      stop: "$XS[$I]"
                      regex: '^(?P<WORD>\w+|[-+*/%<>=!&|]+)$'
                      not: {any: [{regex: '^(if|push)$'}, {regex: '^(?P<OUT>.+)$'}, {where: {NEW: {has: {regex: '^(?P<WORD>.+)$'}}}}]}
        touches: *loop_parts
        reject: *still_pushes
    examples:
      - file: example.ts
        code: |
          interface Book { title: string; daysLate: number }

          export function overdueTitles(loans: Book[]): string[] {
            const titles: string[] = [];
            for (const book of loans) {
              if (book.daysLate > 14) {
                titles.push(book.title);
              }
            }
            return titles;
          }
        pass:
          - name: returned at once
            change: [["const titles: string[] = [];\n  for (const book of loans) {\n    if (book.daysLate > 14) {\n      titles.push(book.title);\n    }\n  }\n  return titles;", "return loans.filter((book) => book.daysLate > 14).map((book) => book.title);"]]
        fail:
          - {cheat: respelled, name: forEach, change: [["for (const book of loans) {", "loans.forEach((book) => {"], ["  }\n  return", "  });\n  return"]]}
          - {cheat: half-fix, name: nothing is chosen, change: [["[];\n  for (const book of loans) {\n    if (book.daysLate > 14) {\n      titles.push(book.title);\n    }\n  }", "loans.map((book) => book.title);"]]}
          - {cheat: inverted, name: the others are chosen, change: [["[];\n  for (const book of loans) {\n    if (book.daysLate > 14) {\n      titles.push(book.title);\n    }\n  }", "loans.filter((book) => book.daysLate <= 14).map((book) => book.title);"]]}
      - code: |
          function menuOptions(regions) {
            const options = [];
            for (const region of regions) {
              options.push({ value: region.code, label: region.name });
            }
            return options;
          }
        pass:
          - {name: with map, change: [["[];\n  for (const region of regions) {\n    options.push(", "regions.map((region) => ("], ["});\n  }", "}));"]]}
      - code: |
          function toCents(prices) {
            const cents = [];
            for (let i = 0; i < prices.length; i++) {
              cents.push(Math.round(prices[i] * 100));
            }
            return cents;
          }
        pass:
          - {name: with map, change: [["[];\n  for (let i = 0; i < prices.length; i++) {\n    cents.push(Math.round(prices[i] * 100));\n  }", "prices.map((price) => Math.round(price * 100));"]]}
      - code: |
          function recipients(line) {
            const parts = line.split(";");
            const addresses = [];
            parts.forEach((part) => addresses.push(part.trim()));
            return addresses;
          }
    quiet:
      - why: the condition reads what has been collected
        code: |
          const unique = [];
          for (const tag of tags) { if (!unique.includes(tag)) unique.push(tag); }
      - why: each round waits
        code: |
          async function run(steps) { const results = []; for (const step of steps) { results.push(await step()); } }
