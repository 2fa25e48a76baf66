tag: ts:catch-unknown
title: Look at what was caught before reading it
task: Make this handler cope with whatever was thrown; today it takes $ERR for an Error unseen, so a thrown string loses its text and a thrown null crashes the handler.
constraint: $ERR is neither typed as any nor asserted, it is tested before a property is read, and the handler does the same for an Error.
minutes: 6
rank: 7
severity: bug
why: >
  JavaScript can throw any value, and no signature says which. That is why strict mode types a caught value as unknown.
  Overriding that moves the failure into the error path, where it hides the failure that you wanted to report.
docs: https://www.typescriptlang.org/tsconfig/#useUnknownInCatchVariables
skills: [error-handling, failure-modes]
spoilers: [unknown, instanceof]
narrower: A handler that reads no property of the caught value, or that already tests it, stays quiet.
hints:
  - What does this handler do when a library rejects with a plain string, or with nothing at all?
  - A catch receives any value whatever. Give it the type that admits this, and earn the right to each property with a run-time test.
  - Type it as unknown, narrow with instanceof Error (or with in, for plain objects), and fall back on String for the rest.
  - |
    catch ($ERR: ____) {
      const message = $ERR ____ ? $ERR.message : ____;
languages:
  ts:
    files: source
    signals:
      - match:
          kind: catch_clause
          fields: {parameter: {kind: identifier, capture: ERR}, body: {capture: HANDLER}}
          any:
            - fields: {type: {regex: '^:\s*any$', capture: WHERE}}
              has: {kind: member_expression, fields: {object: {refers_to: ERR}}, not: {child: {kind: optional_chain}}}
            - has: {pattern: $ERR as $_, regex: ' as (Error|any)$', capture: WHERE, parent: {any: [{kind: variable_declarator}, {kind: parenthesized_expression, field: object, not: {parent: {child: {kind: optional_chain}}}}]}}
          not:
            has: &test
              any:
                - $ERR instanceof $_
                - typeof $ERR
                - $_ in $ERR
                - {kind: call_expression, fields: {function: {regex: '(^|\.)(is|has)[A-Z]\w*$'}, arguments: {child: {refers_to: ERR}}}}
        report: WHERE
        rewrite_if:
          fields: {body: {child: {regex: '\w', capture: FIRST, not: {any: [{kind: comment}, {previous: $_}]}}}}
          where:
            HANDLER:
              not:
                has:
                  refers_to: ERR
                  not:
                    any:
                      - parent: &message {any: [$ERR.message, ($ERR as Error).message, ($ERR as any).message], not: {field: left}}
                      - parent: {parent: {parent: *message}}
                      - parent: {any: [{kind: throw_statement}, {kind: arguments, previous: {regex: '^console\.\w+$'}}]}
        let: {TEXT: {fresh: reason}}
        rewrite:
          - {if: {where: {WHERE: {kind: type_annotation}}}, at: WHERE, replace: ": unknown"}
          # Many libraries throw plain objects that have a message, which instanceof Error would lose.
          - at: FIRST
            before: 'const $TEXT = typeof $ERR === "object" && $ERR !== null && "message" in $ERR ? String($ERR.message) : String($ERR);'
          - {each: *message, within: HANDLER, replace: $TEXT}
        accept:
          - match:
              kind: catch_clause
              has:
                any:
                  - *test
                  - {pattern: $DESCRIBE($ERR), where: {DESCRIBE: {regex: '(?i)(err|message)\w*$', not: {regex: '(?i)(console|log\w*)\.|^(set|show|report|handle)'}}}}
              not: {fields: {type: {regex: any}}}
            in_place: {kind: if_statement, fields: {condition: {has: *test}}}
        touches:
          - match: {any: [$ERR.$_, ($ERR as $_).$_, $ERR as $_]}
            within: HANDLER
            whole: true
        reject:
          - match: {pattern: $ERR as $_, not: {function: {has: *test}}}
            reason: an assertion claims the type without looking
          - match: {kind: catch_clause, fields: {type: {regex: any}}, has: *test}
            reason: while $ERR is any, the compiler can't tell which reads the test covers
    examples:
      - code: |
          export async function sync(push: () => Promise<void>, notify: (text: string) => void, last: unknown) {
            try {
              await push();
            } catch (err: any) {
              notify(`sync failed: ${err.message}`);
            }
          }
        pass:
          - {name: anything else is thrown on, change: [["(err: any) {", "(err) {\n    if (!(err instanceof Error)) throw err;"]]}
          - {name: in place, change: [["err: any", "err: unknown"], ["err.message", "err instanceof Error ? err.message : String(err)"]]}
          - name: a helper
            change: [["err: any", "err"], ["err.message", "messageOf(err)"], ["export async", "function messageOf(thrown: unknown): string {\n  return thrown instanceof Error ? thrown.message : String(thrown);\n}\n\nexport async"]]
        fail:
          - {cheat: respelled, name: asserted, change: [["err: any", "err"], ["err.message", "(err as Error).message"]]}
          - {cheat: half-fix, name: tested but still any, change: [["err.message", "err instanceof Error ? err.message : err.text"]]}
          - {cheat: constant, name: the cause is lost, change: [["err: any", "err"], [": ${err.message}", ""]]}
      - code: |
          export function parsePattern(source: string): RegExp | string {
            try {
              return new RegExp(source);
            } catch (e) {
              return (e as Error).message;
            }
          }
    quiet:
      - why: nothing is read from it
        code: |
          try { start(); } catch (e: any) { console.error(e); }
      - why: it is tested first
        code: |
          try { start(); } catch (e) { if (e instanceof Error) console.error((e as Error).message); }
