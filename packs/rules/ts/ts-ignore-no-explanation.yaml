tag: ts:ts-ignore-no-explanation
title: Make a suppression explain itself and expire
task: Deal with the error that this comment hides; today nobody can tell what it was, and the comment will go on hiding new errors after that one is gone.
constraint: Either the line compiles with no directive, or the directive gives its reason and fails the build once it isn't needed.
minutes: 5
rank: 5
severity: style
why: >
  @ts-ignore silences every error on the next line, for ever. @ts-expect-error is itself an error when there is nothing left
  to silence, so it gets cleaned up, and a few words after it tell the next reader whether the excuse still holds.
docs: https://www.typescriptlang.org/docs/handbook/release-notes/typescript-3-9.html#-ts-expect-error-comments
skills: [debugging, feedback-loops]
spoilers: expect-error
narrower: A directive with words after it, or directly under another comment, counts as explained. Tests stay quiet.
hints:
  - Take the comment away for a moment. What does the compiler say, and is it right?
  - If it is right, mend the line. If not, record why, in a form that complains when the error stops occurring.
  - The directive @ts-expect-error takes a description after it.
  - "// @ts-____ ____: why the compiler is wrong here"
languages:
  ts:
    files: source
    signals:
      - match:
          kind: comment
          regex: '^(//|/\*+)\s*@ts-(ignore|expect-error)[\s:*/-]*$'
          any: [{next: {capture: HIDDEN}}, {not: {next: $_}}]
          not: {parent: {regex: '(?m)^\s*// ?[A-Za-z]+ [^\n;{(]*\n\s*// ?@ts-(ignore|expect-error)\s*$'}}
        accept:
          - match: {kind: comment, regex: '^(//|/\*+)\s*@ts-expect-error\W+\w\S*\s+\S+\s+\w'}
          - match: {kind: [program, statement_block, class_body, object, arguments, switch_case], has: $HIDDEN, not: {child: {kind: comment, regex: '@ts-'}}}
          - match: {role: block, not: {child: {kind: comment, regex: '@ts-'}}}
            touches: [{match: {kind: [identifier, property_identifier, member_expression, string, number]}, within: HIDDEN}]
        reject:
          - match: {any: [$_ as any, $_ as unknown as $_, {kind: type_annotation, regex: '\bany\b'}]}
            reason: this hides the same error, and is harder to search for
          - match: {kind: comment, regex: '@ts-expect-error\W+\w+(\s+\w+)?\W*$'}
            reason: a word or two doesn't tell the next reader why the compiler is wrong
    examples:
      - code: |
          export function remember(visits: number): void {
            // @ts-ignore
            localStorage.setItem("visits", visits);
          }
        pass:
          - {name: explained and expiring, change: [["@ts-ignore", "@ts-expect-error storage turns numbers into text itself"]]}
          - {name: the error is mended, change: [["  // @ts-ignore\n", ""], [", visits)", ", String(visits))"]]}
        fail:
          - {cheat: half-fix, name: still no reason, change: [["@ts-ignore", "@ts-expect-error"]]}
          - {cheat: respelled, name: any instead, change: [["  // @ts-ignore\n", ""], [", visits)", ", visits as any)"]]}
          - {cheat: dropped, name: the line goes too, change: [["  // @ts-ignore\n  localStorage.setItem(\"visits\", visits);\n", ""]]}
    quiet:
      - why: it gives a reason
        code: |
          // @ts-expect-error the published types lack this option
          connect({ keepAlive: true });
      - why: the reason stands on the line above
        code: |
          // Safari still has only the prefixed name.
          // @ts-ignore
          const Audio = window.webkitAudioContext;
