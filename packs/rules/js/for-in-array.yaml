tag: js:for-in-array
title: Loop over an array's elements, not its keys
task: Visit just the elements of $XS; today the loop walks property names, so $KEY is a string and any added property is visited too.
constraint: The body runs once for each element, in order, and does the same with it.
minutes: 5
rank: 5
severity: bug
why: >
  for...in lists enumerable property names, inherited ones included. On an array the "index" is a string, so index + 1
  gives "01", and anything a library puts on Array.prototype turns up as an element. for...of asks the array for its values.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Statements/for...in#array_iteration_and_for...in
skills: [iteration]
spoilers: [for...of, entries]
narrower: The file has to show that the value is an array, by its type, its first value or an array method called on it.
hints:
  - What is typeof $KEY inside this loop?
  - Arrays can be iterated, which yields their values. Listing keys is meant for plain objects.
  - for...of gives the elements, and the array's entries() gives numeric indexes with them.
  - for (const ____ ____ $XS) { … }
languages:
  js:
    signals:
      - match:
          kind: for_in_statement
          fields: {operator: {regex: '^in$', capture: IN}, left: {kind: identifier, capture: KEY}, right: $XS, body: $BODY}
          any:
            - where: {XS: {type: '^(Array|(Readonly)?Array<.*>|[^|]*\[\])$'}}
            - function: {has: {pattern: $XS.$METHOD($$$_), where: {METHOD: {regex: '^(push|map|filter|join|splice)$'}}}}
          not:
            any:
              # An array that is filled by key may be sparse, or a dictionary in disguise.
              - file: {has: {pattern: "$XS[$SLOT] = $_", where: {SLOT: {not: $KEY}}}}
              - function: {has: {any: [$_.isArray($XS), $XS instanceof Array]}}
        let: {ITEM: {fresh: item}}
        rewrite_if:
          fields: {kind: {regex: '^(let|const)$'}}
          where:
            XS: {kind: identifier}
            BODY:
              not:
                has:
                  any:
                    - {kind: [identifier, shorthand_property_identifier], regex: '^(?P<KEY>.+)$', not: {parent: "$XS[$KEY]"}}
                    - {kind: identifier, pattern: $XS, not: {parent: "$XS[$KEY]"}}
                    - {pattern: "$XS[$KEY]", parent: {kind: [assignment_expression, augmented_assignment_expression, update_expression, unary_expression]}}
        rewrite:
          - {at: KEY, replace: $ITEM}
          - {at: IN, replace: of}
          - {each: "$XS[$KEY]", within: BODY, replace: $ITEM}
        accept:
          - match:
              any:
                - {kind: for_in_statement, fields: {operator: {regex: '^of$'}, left: {kind: identifier, capture: EACH}, right: $XS}}
                - {pattern: $XS.forEach($FN), where: {FN: {role: closure, has: {kind: identifier, capture: EACH, not: {inside: {field: body, stop: {role: closure}}}}}}}
                - {kind: for_in_statement, fields: {operator: {regex: '^of$'}, left: {kind: array_pattern, child: {kind: identifier, capture: EACH, previous: $KEY}}, right: $XS.entries()}}
              not: {has: {pattern: "$XS[$EACH]"}}
            touches:
              - {match: "$XS[$KEY]", within: BODY, becomes: {any: [{kind: identifier, capture: EACH}, "$XS[$KEY]"]}}
              - {match: {kind: lexical_declaration, items: {max: 1}, child: {fields: {name: $EACH, value: "$XS[$KEY]"}}}, within: BODY, whole: true}
          - match:
              any:
                - {kind: for_in_statement, fields: {operator: {regex: '^of$'}, left: {kind: identifier, capture: EACH}, right: $XS}, not: {has: $KEY}}
              where: {BODY: {child: {kind: lexical_declaration, capture: NAMING, child: {fields: {name: {regex: '^(?P<EACH>.+)$'}, value: "$XS[$KEY]"}}}}}
            touches: [{match: {kind: lexical_declaration, capture: NAMING}, within: BODY, whole: true}]
          - match:
              any:
                - "for (let $KEY = 0; $KEY < $XS.length; $KEY++) $_"
                - {kind: for_in_statement, fields: {operator: {regex: '^of$'}, left: $KEY, right: $XS.keys()}}
        reject:
          - match: {any: [Object.keys($XS), Object.entries($XS)]}
            reason: this lists the property names of $XS too, as strings
          - match: {kind: for_in_statement, fields: {operator: {regex: '^of$'}, left: $EACH, right: $XS}, has: "$XS[$EACH]"}
            reason: the loop variable is the element now, so it can't serve as an index
          - match: {kind: for_in_statement, fields: {operator: {regex: '^of$'}, right: $XS}, has: {kind: identifier, pattern: $KEY, not: {declared: $_}}}
            reason: $KEY is still used, but the loop no longer declares it
    examples:
      - code: |
          function invite(line, mailer) {
            const addresses = line.split(",");
            for (const i in addresses) {
              mailer.send(addresses[i].trim());
            }
          }
        pass:
          - {name: a counted loop, change: [["const i in addresses", "let i = 0; i < addresses.length; i++"]]}
          - {name: with forEach, change: [["for (const i in addresses) {", "addresses.forEach((address) => {"], ["addresses[i].trim());\n  }", "address.trim());\n  });"]]}
        fail:
          - {cheat: respelled, name: the keys by another route, change: [["in addresses", "of Object.keys(addresses)"]]}
          - {cheat: half-fix, name: still used as an index, change: [["in addresses", "of addresses"]]}
          - {cheat: wrong-operand, name: over the text, change: [["i in addresses", "address of line"], ["addresses[i]", "address"]]}
      - file: example.ts
        code: |
          export function printPodium(runners: string[]): void {
            for (const place in runners) {
              console.log(place + 1, runners[place]);
            }
          }
        pass:
          - {name: index and element, change: [["place in runners", "[place, runner] of runners.entries()"], ["runners[place]", runner]]}
    quiet:
      - why: arrays have taken another branch
        code: |
          function walk(node) {
            if (Array.isArray(node)) return node.map(walk);
            for (const key in node) walk(node[key]);
          }
      - why: an object's keys are what the loop is for
        code: |
          const limits = { cpu: 2 };
          for (const name in limits) console.log(name);
      - why: nothing shows what it is
        code: |
          function dump(data) { for (const key in data) console.log(data[key]); }
