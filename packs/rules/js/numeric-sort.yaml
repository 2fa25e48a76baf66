tag: js:numeric-sort
title: Sort numbers as numbers
task: Put $XS in order of size; today the numbers are compared as text, so 100 comes before 20.
constraint: The same array is sorted from smallest to largest, whatever the number of digits.
minutes: 5
rank: 5
severity: bug
why: >
  With no comparator, sort turns every element into a string. That happens to work while all the numbers have the same
  number of digits, which is how it gets past tests. A comparator must give a negative number, zero or a positive one.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Array/sort
skills: [debugging, output-verification]
spoilers: [comparator, a - b]
narrower: The file has to show that the elements are numbers. Typed arrays sort numerically by themselves.
hints:
  - What order do you get for 5, 40 and 300?
  - The default order is the dictionary's. You can supply the rule that decides which of two elements goes first.
  - sort takes a comparator, whose sign gives the order; a difference has the right sign, and a boolean doesn't.
  - $XS.$SORT((a, b) => ____)
languages:
  js:
    signals:
      - match:
          pattern: $XS.$SORT()
          where:
            SORT: {regex: '^(sort|toSorted)$'}
            XS:
              any:
                - &numbers
                  any:
                    - type: '^((readonly )?number\[\]|(Readonly)?Array<number>)$'
                    - &written {any: [{kind: array, child: {kind: number}, not: {child: {role: string}}}, $_.map(Number), $_.map(parseFloat), {pattern: $_.map($FN), where: {FN: {fields: {body: {kind: [call_expression, member_expression], regex: '^(Number|parseInt|parseFloat)\([^()]*\)$|\.length$'}}}}}]}
                    - {kind: identifier, declared: {kind: variable_declarator, fields: {value: *written}}}
                - {any: ["[...$SOURCE]", $SOURCE.slice()], where: {SOURCE: *numbers}}
        rewrite: [{replace: "$XS.$SORT((a, b) => a - b)"}]
        accept:
          - match:
              pattern: $XS.$SORT($ORDER)
              where:
                ORDER:
                  any:
                    - &ascending
                      role: [function, closure]
                      fields:
                        parameters: {regex: '^\((?P<P>\w+)[^,]*,\s*(?P<Q>\w+)'}
                        body: {any: [$P - $Q, {child: return $P - $Q}, "$P < $Q ? -1 : $P > $Q ? 1 : 0"]}
                    - declared: {any: [*ascending, {fields: {value: *ascending}}]}
        reject:
          - match: {pattern: $XS.$SORT($ORDER), where: {ORDER: {fields: {body: $Q - $P}, child: {field: parameters, regex: '^\((?P<P>\w+)[^,]*,\s*(?P<Q>\w+)'}}}}
            reason: this puts the largest first
          - match: {pattern: $XS.$SORT($ORDER), where: {ORDER: {fields: {body: {fields: {operator: {regex: '^[<>]=?$'}}}}}}}
            reason: a boolean is never negative, so this comparator can't say that the first goes first
          - match: {pattern: $XS.$SORT($ORDER), where: {ORDER: {regex: 'localeCompare|String\('}}}
            reason: this still compares the numbers as text
    examples:
      - file: example.ts
        code: |
          export function medianLatency(samples: number[]): number | undefined {
            const ordered = [...samples].sort();
            return ordered[Math.floor(ordered.length / 2)];
          }
        pass:
          - {name: a named comparator, change: [["sort()", "sort(ascending)"], ["export function", "function ascending(x: number, y: number): number {\n  return x - y;\n}\n\nexport function"]]}
        fail:
          - {cheat: respelled, name: as text on purpose, change: [["sort()", "sort((a, b) => String(a).localeCompare(String(b)))"]]}
          - {cheat: inverted, name: largest first, change: [["sort()", "sort((a, b) => b - a)"]]}
          - {cheat: half-fix, name: a boolean comparator, change: [["sort()", "sort((a, b) => a > b)"]]}
      - code: |
          function portList(text) {
            const ports = text.split(",").map(Number);
            ports.sort();
            return ports;
          }
    quiet:
      - why: texts belong in text order
        code: |
          const names = Object.keys(scores).sort();
      - why: a typed array sorts by value
        code: |
          const levels = new Uint8Array([20, 100]);
          levels.sort();
