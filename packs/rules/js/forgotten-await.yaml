tag: js:forgotten-await
title: Use the result, not the promise of it
task: Make this code work with what $CALL produces; today it tests or reads the pending promise instead.
constraint: The same call is made, and its settled value is what gets tested or read.
minutes: 5
rank: 9
severity: bug
why: >
  An async function returns a promise at once. A promise is always truthy and has none of the result's properties, so a
  check passes for everyone and a read gives undefined, with no error. A rejection goes unhandled as well.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Operators/await
skills: [concurrency, debugging]
spoilers: await
narrower: Only fetch, its body readers and async functions of this file are known to give promises. A call whose result is ignored may be meant to run in the background.
hints:
  - What kind of value does $CALL hand back at the moment that it returns?
  - The answer doesn't exist yet. The function has to pause until the promise settles before it looks at it.
  - await does that, inside a function marked async. Its callers then get a promise too.
  - (____ $CALL)
languages:
  js:
    signals:
      - match:
          kind: call_expression
          capture: CALL
          all:
            - &misused
              any:
                - field: condition
                - parent: {kind: parenthesized_expression, field: condition, parent: {kind: [if_statement, while_statement]}}
                - parent: {kind: unary_expression, regex: '^!'}
                - {field: left, parent: {kind: binary_expression, fields: {operator: {regex: '^(&&|[<>]=?|[-+*/])$'}}}}
                - {field: object, parent: {kind: member_expression, not: {fields: {property: {regex: '^(then|catch|finally)$'}}}}}
            - &promise
              fields:
                function:
                  any:
                    - {regex: '^fetch$', not: {declared: $_}}
                    - {any: [$RESPONSE.json, $RESPONSE.text], where: {RESPONSE: {declared: {fields: {value: await fetch($$$_)}}}}}
                    - declared:
                        any:
                          - &async {kind: [function_declaration, method_definition, arrow_function, function_expression], child: {kind: async}, not: {child: {kind: "*"}}}
                          - {kind: variable_declarator, fields: {value: *async}}
                        not: {role: closure}
        rewrite_if: &can_wait {function: {child: {kind: async}}}
        rewrite:
          - {if: {field: object}, replace: (await $CALL)}
          - {if: {not: {field: object}}, replace: await $CALL}
        accept:
          - match: &awaited {pattern: await $CALL, function: {any: [{child: {kind: async}}, {kind: program}]}}
        reject:
          - match: {kind: await_expression, function: {role: [function, closure], not: {child: {kind: async}}}}
            reason: await is only allowed in a function that is marked async
          - match: {any: [Promise.resolve($CALL), Boolean($CALL), $CALL.then($$$_)], not: {parent: {kind: [await_expression, return_statement, expression_statement, member_expression]}}}
            reason: this still looks at a promise, not at its result
      - match:
          kind: call_expression
          capture: CALL
          field: value
          all:
            - parent: {kind: variable_declarator, fields: {name: {kind: identifier, capture: NAME}}}
            - *promise
            - later: {kind: identifier, refers_to: NAME, all: [*misused]}
          not: {later: {any: [$NAME = $_, await $NAME, $NAME.then, $NAME.catch, $NAME.finally]}}
        rewrite_if: {all: [*can_wait], not: {parent: {child: {kind: type_annotation}}}}
        rewrite: [{replace: await $CALL}]
        accept:
          - match: *awaited
          - match: {pattern: await $NAME, not: {function: {has: {kind: identifier, pattern: $NAME, all: [*misused]}}}}
            in_place: $CALL
            touches: [{match: {kind: identifier, refers_to: NAME, all: [*misused]}, becomes: await $NAME}]
        reject:
          - match: {kind: await_expression, function: {role: [function, closure], not: {child: {kind: async}}}}
            reason: await is only allowed in a function that is marked async
          - match: {pattern: await $NAME, parent: {kind: expression_statement}}
            reason: waiting doesn't change $NAME, which is still the promise
    examples:
      - code: |
          async function isOwner(db, user, boardId) {
            return (await db.ownerOf(boardId)) === user.id;
          }

          async function removeBoard(db, user, boardId) {
            if (!isOwner(db, user, boardId)) {
              throw new Error("only the owner may do that");
            }
            await db.remove(boardId);
          }
        pass:
          - {name: the answer is named, change: [["if (!isOwner(db, user, boardId))", "const allowed = await isOwner(db, user, boardId);\n  if (!allowed)"]]}
        fail:
          - {cheat: respelled, name: the promise is named, change: [["if (!isOwner(db, user, boardId))", "const allowed = isOwner(db, user, boardId);\n  if (!allowed)"]]}
          - {cheat: half-fix, name: waits for the negation, change: [["!isOwner", "await !isOwner"]]}
          - {cheat: inverted, name: the negation is lost, change: [["!isOwner", "await isOwner"]]}
          - {cheat: wrong-operand, name: other arguments, change: [["!isOwner(db, user, boardId)", "!await isOwner(db, user, user.id)"]]}
      - code: |
          async function latestVersion(url) {
            const response = await fetch(url);
            const release = response.json();
            return release.version;
          }
        pass:
          - {name: waited for where it is read, change: [[release.version, (await release).version]]}
        fail:
          - {cheat: half-fix, name: the result is dropped, change: [["  return", "  await release;\n  return"]]}
      - file: example.ts
        code: |
          export class Locker {
            private async isFree(slot: number): Promise<boolean> {
              return slot > 0;
            }

            async status(slot: number): Promise<string> {
              return !this.isFree(slot) ? "taken" : "free";
            }
          }
    quiet:
      - why: the promise is kept, to be waited for later
        code: |
          async function load() { return 1; }
          async function main() { const pending = load(); draw(); return await pending; }
      - why: it is chained
        code: |
          async function load() { return 1; }
          load().then(draw).catch(report);
