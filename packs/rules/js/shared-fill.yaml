tag: js:shared-fill
title: Give each slot its own object
task: Make the slots of this array independent; today they all hold the very same $VALUE, so a change to one shows in all.
constraint: The array has the same length, and its starting value is built afresh for every slot.
minutes: 5
rank: 6
severity: bug
why: >
  An argument is evaluated once, before the call. fill then stores that one reference in every slot, so a grid made this
  way has a single row, many times over. A function, in contrast, can be run once for each slot.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Array/fill#description
skills: [state-reasoning, data-modeling]
spoilers: Array.from
narrower: An array that is mapped straight away stays quiet, since its filling is only a placeholder.
hints:
  - How many times is $VALUE evaluated on this line?
  - Slots hold references. To get a new object for each, hand over a way of making one, not a finished one.
  - Array.from takes an object with a length, and a function that it calls for every index.
  - "Array.____({ length: $SIZE }, () => ____)"
languages:
  js:
    signals:
      - match:
          pattern: $BLANK.fill($VALUE)
          where:
            BLANK: {kind: [new_expression, call_expression], regex: '^(new )?Array\b[<(]', fields: {arguments: {items: {min: 1, max: 1}, child: {capture: SIZE, regex: '[^()]'}}}}
            VALUE: {any: [{kind: [array, object]}, {regex: '^(new )?Array\b[<(]|^new (Map|Set)\b', not: {regex: '\.join\('}}]}
          not: {parent: {kind: member_expression, fields: {property: {regex: '^(map|flat|flatMap|forEach|join)$'}}}}
        rewrite_if: {where: {BLANK: {not: {child: {kind: type_arguments}}}}, not: {has: {kind: [await, yield]}}}
        rewrite:
          - {if: {where: {VALUE: {kind: object}}}, replace: "Array.from({ length: $SIZE }, () => ($VALUE))"}
          - {if: {where: {VALUE: {not: {kind: object}}}}, replace: "Array.from({ length: $SIZE }, () => $VALUE)"}
        accept:
          - match:
              any: ["Array.from({ length: $SIZE }, $MAKE)", "Array.from($BLANK, $MAKE)", $BLANK.fill($$$_).map($MAKE), "[...$BLANK].map($MAKE)", "[...Array($SIZE)].map($MAKE)"]
              where:
                MAKE: {role: closure, fields: {body: {any: [$VALUE, {child: return $VALUE}], not: {kind: identifier}}}}
        touches:
          - {match: {role: call, field: object, capture: BLANK}, within: site}
        reject:
          - match: $BLANK.map($_)
            reason: map skips the empty slots of a new array, so nothing is made
          - match: {any: [$_.fill($ONE), "Array.from($_, () => $ONE)"], where: {ONE: {kind: identifier, declared: {fields: {value: $VALUE}}}}}
            reason: the value has a name now, but there is still only one of it
    examples:
      - code: |
          function emptyBoard(rows, columns) {
            return new Array(rows).fill(new Array(columns).fill(0));
          }
        pass:
          - {name: filled and then mapped, change: [["fill(new", "fill(null).map(() => new"]]}
        fail:
          - {cheat: respelled, name: the row is named, change: [["return new Array(rows).fill(new Array(columns).fill(0))", "const row = new Array(columns).fill(0);\n  return Array.from({ length: rows }, () => row)"]]}
          - {cheat: half-fix, name: mapping empty slots, change: [["fill(new", "map(() => new"]]}
          - {cheat: wrong-operand, name: the other size, change: [["new Array(rows).fill(", "Array.from({ length: columns }, () => "]]}
      - file: example.ts
        code: |
          export function weekOfShifts(days: number): { staff: string[] }[] {
            return Array(days).fill({ staff: [] });
          }
    quiet:
      - why: numbers can't be changed in place
        code: |
          const counts = new Array(24).fill(0);
      - why: the filling is replaced at once
        code: |
          const lanes = Array(4).fill([]).map(() => []);
