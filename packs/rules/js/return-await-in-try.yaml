tag: js:return-await-in-try
title: Settle a promise before leaving its try
task: Make this try statement cover the outcome of $CALL; today the function leaves the block while that work is still pending.
constraint: The same result is returned, and the catch or finally runs only after the call has settled.
minutes: 5
rank: 8
severity: bug
why: >
  Returning a promise ends the try block at once. A later rejection goes straight to the caller, past the catch, and a
  finally releases its resource while the work still uses it. Here return await isn't redundant.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Operators/await#improving_stack_trace
skills: [error-handling, concurrency]
spoilers: await
narrower: Only fetch, its body readers and async functions of this file are known to give promises.
hints:
  - If $CALL fails a second from now, is this function still inside the try?
  - A rejection becomes an exception only at the place where the function pauses for it.
  - Put await between return and the call.
  - |
    try {
      return ____ $CALL;
    }
languages:
  js:
    signals:
      - match:
          kind: call_expression
          capture: CALL
          parent: {kind: return_statement}
          function: {child: {kind: async}}
          inside: {kind: statement_block, parent: {kind: try_statement}, stop: {role: [function, closure]}}
          fields:
            function:
              any:
                - {regex: '^fetch$', not: {declared: $_}}
                - {any: [$RESPONSE.json, $RESPONSE.text], where: {RESPONSE: {declared: {fields: {value: await fetch($$$_)}}}}}
                - declared:
                    any:
                      - &async {role: [function, closure], child: {kind: async}, not: {child: {kind: "*"}}}
                      - {kind: variable_declarator, fields: {value: *async}}
                    not: {role: closure}
        rewrite: [{replace: await $CALL}]
        accept:
          - match: {pattern: await $CALL, inside: {kind: statement_block, parent: {kind: try_statement}}}
        reject:
          - match: {any: [return Promise.resolve($CALL), {pattern: return $PENDING, where: {PENDING: {kind: identifier, declared: {fields: {value: $CALL}}}}}]}
            reason: the promise still leaves the try before it settles
    examples:
      - code: |
          async function renderChart(browser, spec) {
            return browser.screenshot(spec);
          }

          async function thumbnail(pool, spec) {
            const browser = await pool.acquire();
            try {
              return renderChart(browser, spec);
            } finally {
              pool.release(browser);
            }
          }
        pass:
          - {name: through a variable, change: [["return renderChart(browser, spec);", "const image = await renderChart(browser, spec);\n    return image;"]]}
        fail:
          - {cheat: respelled, name: the promise in a variable, change: [["return renderChart(browser, spec);", "const image = renderChart(browser, spec);\n    return image;"]]}
          - {cheat: half-fix, name: waited for but not returned, change: [["return renderChart", "await renderChart"]]}
          - {cheat: wrong-operand, name: waits for an argument, change: [["return renderChart(browser,", "return renderChart(await browser,"]]}
      - file: example.ts
        code: |
          export async function banner(url: string): Promise<string> {
            try {
              const response = await fetch(url);
              return response.text();
            } catch {
              return "";
            }
          }
    quiet:
      - why: no try is waiting for the outcome
        code: |
          async function ping(url) { return fetch(url); }
      - why: the retry is in the catch, and may fail to the caller
        code: |
          async function ping(url) { try { return await fetch(url); } catch { return fetch(url); } }
