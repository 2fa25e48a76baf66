tag: js:async-foreach
title: Wait for the work that a loop starts
task: Make this function go on only when every element of $XS has been dealt with; today it runs ahead, and a failure reaches nobody.
constraint: The same work is done for each element, and the function waits for all of it and sees its failures.
minutes: 7
rank: 9
severity: bug
why: >
  forEach ignores what its callback returns. With an async callback that is a promise, so the next line runs before any
  element is done, a surrounding try catches nothing, and a rejection is unhandled, which ends a Node process.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Array/forEach#description
skills: [concurrency, iteration, error-handling]
spoilers: [Promise.all, for...of]
narrower: A callback that never waits stays quiet, as does one that catches its own failures in a function that isn't async.
hints:
  - Who holds the promises that this callback returns?
  - An await pauses only the function that it stands in, here the callback. The outer function needs something to wait for.
  - for...of handles the elements one at a time; Promise.all over map handles them all at once.
  - |
    for (const ____ of $XS) { await … }
    await Promise.____($XS.____(async … => { … }));
languages:
  js:
    signals:
      - match:
          pattern: $XS.forEach($FN)
          where:
            FN: {role: closure, child: {kind: async}, fields: {body: $BODY}, has: {kind: await_expression, stop: {role: closure}}}
          not: {function: {not: {child: {kind: async}}}, where: {BODY: {items: {max: 1}, child: {kind: try_statement}}}}
        # Array.from would pair up a Map's entries, and a loop would change what return means.
        rewrite_if:
          parent: {kind: expression_statement}
          function: {child: {kind: async}}
          where:
            XS: {any: [{type: '^(Array|Array<.*>|[^|]*\[\])$'}, {kind: call_expression, fields: {function: {regex: '\.(filter|map|slice)$'}}}]}
        rewrite: [{replace: await Promise.all($XS.map($FN))}]
        accept:
          - match:
              any: ["Promise.all($XS.map($NEW))", "Promise.allSettled($XS.map($NEW))", "Promise.all([...$XS].map($NEW))", "Promise.all(Array.from($XS, $NEW))"]
              parent: {any: [{kind: return_statement}, {kind: await_expression, function: &may_wait {any: [{child: {kind: async}}, {kind: program}]}}]}
              where: {NEW: {any: [{child: {kind: async}}, {fields: {body: {role: call}}}, {has: {kind: return_statement}}]}}
            touches:
              - {match: {kind: await_expression, parent: {parent: {capture: BODY, items: {max: 1}}}}, within: site}
          - match:
              kind: for_in_statement
              fields: {operator: {regex: '^of$'}, right: {any: [$XS, $XS.entries(), $XS.values()]}, left: $EACH}
              function: *may_wait
              has: {kind: await_expression}
              where: {FN: {child: {field: [parameter, parameters], any: [$EACH, {has: $EACH}, {where: {EACH: {kind: array_pattern}}}]}}}
            touches:
              - {match: {pattern: "return;", function: {capture: FN}}, within: site, becomes: "continue;"}
        reject:
          - match: {kind: for_in_statement, fields: {right: $XS}, has: {kind: return_statement, stop: {role: closure}}}
            reason: in the callback, return skipped one element; in a loop it leaves the function
          - match: {pattern: $XS.map($_), parent: {kind: [expression_statement, await_expression]}}
            reason: map gives an array of promises, and nothing waits for what is in it
          - match: {pattern: Promise.all($_), parent: {kind: expression_statement}}
            reason: nothing waits for the combined promise
          - match: {kind: await_expression, function: {role: [function, closure], not: {child: {kind: async}}}}
            reason: await is only allowed in a function that is marked async
    examples:
      - file: example.ts
        code: |
          interface Bucket { remove(key: string): Promise<void> }

          export async function purge(bucket: Bucket, keys: string[]): Promise<number> {
            keys.forEach(async (key: string) => {
              await bucket.remove(key);
            });
            return keys.length;
          }
        pass:
          - {name: one at a time, change: [["keys.forEach(async (key: string) => {", "for (const key of keys) {"], ["  });", "  }"]]}
          - {name: with a bare callback, change: [["keys.forEach(async (key: string) => {\n    await bucket.remove(key);\n  });", "await Promise.all(keys.map((key) => bucket.remove(key)));"]]}
        fail:
          - {cheat: respelled, name: map alone, change: [[keys.forEach, keys.map]]}
          - {cheat: half-fix, name: waits for forEach, change: [[keys.forEach, await keys.forEach]]}
          - {cheat: wrong-operand, name: only some keys, change: [["keys.forEach(", "await Promise.all(keys.slice(1).map("], ["  });", "  }));"]]}
      - code: |
          function remind(members, mailer) {
            members.forEach(async (member) => {
              if (member.muted) return;
              await mailer.send(member.address);
            });
          }
        pass:
          - {name: a loop in an async function, change: [[function remind, async function remind], ["members.forEach(async (member) => {", "for (const member of members) {"], ["return;", "continue;"], ["  });", "  }"]]}
        fail:
          - {cheat: half-fix, name: return now ends the whole loop, change: [[function remind, async function remind], ["members.forEach(async (member) => {", "for (const member of members) {"], ["  });", "  }"]]}
    quiet:
      - why: only the listener is async
        code: |
          buttons.forEach((button) => button.on("click", async () => { await save(); }));
      - why: background work that handles its own failures
        code: |
          function warm(urls) { urls.forEach(async (url) => { try { await fetch(url); } catch (err) { log(err); } }); }
