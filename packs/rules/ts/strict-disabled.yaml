tag: ts:strict-disabled
title: Bring a file back under the checker
task: Get this file to compile with checking on; today one comment exempts all of it, so its types are decoration and its callers trust them anyway.
constraint: The file-wide exemption is gone, the file compiles without any or new exemptions, and the code does the same.
minutes: 15
rank: 6
severity: style
why: >
  @ts-nocheck turns off every type error in the file, including those in code written after it was added. Most of what
  comes to light is parameters without types, and each one that you write down is checked at all of its callers too.
docs: https://www.typescriptlang.org/docs/handbook/release-notes/typescript-3-7.html#-ts-nocheck-in-typescript-files
skills: [feedback-loops, specification]
spoilers: annotat
narrower: Only the exemption inside a source file is found, as tsconfig.json isn't scanned. A file of more than twelve top-level statements is too long for a drill, and one without functions stays quiet.
hints:
  - With the first comment gone, how many errors are there, and how many have the same cause?
  - Work from the edges inwards. Once the inputs of a function have types, most of its body follows by inference.
  - Delete @ts-nocheck and annotate each parameter. A single line that can't be mended yet takes @ts-expect-error with a reason.
  - "function name(first: ____, second: ____): ____"
languages:
  ts:
    signals:
      - match: {kind: comment, regex: '^//\s*@ts-nocheck', parent: {kind: program, items: {max: 12}, has: {role: [function, closure]}}}
        accept:
          - match: {kind: program, not: {child: {kind: comment, regex: '@ts-nocheck'}}}
        reject:
          - match: {kind: predefined_type, regex: '^any$'}
            reason: any switches the checker off again, one value at a time
          - match: {kind: comment, regex: '@ts-expect-error\W*$'}
            reason: an exemption for one line needs its reason
    examples:
      - code: |
          // @ts-nocheck
          export function overdue(loans, today) {
            return loans.filter((loan) => loan.due < today);
          }
        pass:
          - {name: inline types, change: [["// @ts-nocheck\n", ""], ["loans, today", "loans: { due: Date }[], today: Date"]]}
          - {name: a named type, change: [["// @ts-nocheck\n", "interface Loan {\n  due: number;\n}\n\n"], ["loans, today", "loans: readonly Loan[], today: number"]]}
        fail:
          - {cheat: respelled, name: any throughout, change: [["// @ts-nocheck\n", ""], ["loans, today", "loans: any[], today: any"]]}
          - {cheat: half-fix, name: one parameter is left, change: [["// @ts-nocheck\n", ""], ["loans, today", "loans: { due: Date }[], today"]]}
          - {cheat: dropped, name: the filter goes, change: [["// @ts-nocheck\n", ""], ["loans, today", "loans: Date[], today: Date"], [".filter((loan) => loan.due < today)", ""]]}
    quiet:
      - why: the words are in a string
        code: |
          export const banner = "// @ts-nocheck";
      - why: a comment that only mentions it
        code: |
          // This file no longer needs @ts-nocheck.
          export const limit = 3;
