tag: js:fetch-status
title: Check the response before trusting its body
task: Stop a 404 or a 500 from being read as data here; today the server's error page is parsed as if the request had worked.
constraint: An unsuccessful response takes a path of its own before the body is used, and a good one is handled as before.
minutes: 6
rank: 8
severity: bug
why: >
  fetch rejects only when no response arrives. An HTTP error is a response like any other, so the failure shows up later
  as a puzzling SyntaxError, or as an error object that is treated as the result.
docs: https://developer.mozilla.org/en-US/docs/Web/API/Fetch_API/Using_Fetch#checking_response_status
skills: [error-handling, failure-modes]
spoilers: [.ok]
narrower: A response that is passed on stays quiet, as does code that looks for an error or success field in the body.
hints:
  - Does the promise from fetch reject when the server answers 503?
  - Getting an answer and getting a good answer are separate things. The response says which it is, before you read the body.
  - $RESPONSE.ok is true for the statuses 200 to 299, and $RESPONSE.status belongs in the error's message.
  - |
    if (!$RESPONSE.____) {
      throw new Error(____);
    }
languages:
  js:
    files: source
    signals:
      - match:
          kind: call_expression
          any: [$RESPONSE.json(), $RESPONSE.text(), $RESPONSE.blob()]
          capture: READ
          where: {RESPONSE: {kind: identifier}}
          all:
            - any:
                - where: {RESPONSE: {declared: {fields: {value: await fetch($$$_)}}}}
                - function: {role: closure, child: {field: [parameter, parameters], any: [$RESPONSE, {has: $RESPONSE}]}, parent: {parent: {pattern: fetch($$$_).then($_), capture: THEN}}}
            - function: {has: {kind: [identifier, shorthand_property_identifier], regex: '^(?P<RESPONSE>.+)$', times: {max: 2}}}
          not:
            any:
              # A body that isn't waited for is the first thing to mend.
              - parent: {any: [{kind: variable_declarator}, {kind: return_statement, inside: {kind: try_statement, stop: {role: [function, closure]}}}]}
              - function: {has: &verdict {kind: [property_identifier, shorthand_property_identifier_pattern], regex: '^(ok|success|errors?|status)$', not: {parent: {any: [{kind: pair}, {parent: {kind: call_expression}, field: function}]}}}}
              - where: {THEN: {inside: {kind: call_expression, has: *verdict, stop: {role: block}}}}
        accept:
          - match:
              kind: if_statement
              any:
                - fields:
                    condition: {child: &bad {any: ["!$RESPONSE.ok", $RESPONSE.ok === false, $RESPONSE.status !== 200, $RESPONSE.status >= 400]}}
                    consequence: {any: [&leaves {any: ["throw $_", "return $_", "return;", "continue;"]}, {child: *leaves}]}
                  later: $READ
                - fields: {condition: {child: {any: [$RESPONSE.ok, $RESPONSE.status === 200]}}, consequence: {has: $READ}}
                  any: [{fields: {alternative: $_}}, {next: *leaves}]
            in_place: $READ
            touches: [{match: {kind: call_expression, capture: READ}}]
        reject:
          - match: {kind: if_statement, fields: {condition: {has: $RESPONSE.ok}}, earlier: $READ, not: {has: {kind: [throw_statement, return_statement]}}}
            reason: the body has been parsed by the time that the status is looked at
          - match: {kind: if_statement, fields: {condition: {child: {any: [$RESPONSE, "!$RESPONSE"]}}}}
            reason: there is always a response object, whatever its status
          - match: {kind: if_statement, fields: {condition: {child: *bad}}, not: {any: [{has: *leaves}, {fields: {alternative: $_}}]}}
            reason: the failure is noticed, but the body is then used all the same
    examples:
      - code: |
          async function exchangeRate(url, currency) {
            const response = await fetch(url);
            const table = await response.json();
            return table.rates[currency];
          }
        pass:
          - {name: throwing, change: [["  const table", "  if (!response.ok) {\n    throw new Error(`got HTTP ${response.status}`);\n  }\n  const table"]]}
          - {name: by status, change: [["  const table", "  if (response.status !== 200) return null;\n  const table"]]}
        fail:
          - {cheat: respelled, name: tests the object, change: [["  const table", "  if (!response) throw new Error(url);\n  const table"]]}
          - {cheat: inverted, name: rejects the good ones, change: [["  const table", "  if (response.ok) throw new Error(url);\n  const table"]]}
          - {cheat: half-fix, name: logs and goes on, change: [["  const table", "  if (!response.ok) console.warn(url);\n  const table"]]}
      - file: example.ts
        code: |
          export function changelog(url: string): Promise<string> {
            return fetch(url).then((reply: Response) => reply.text());
          }
        pass:
          - {name: inside the step, change: [["reply.text()", "{\n    if (!reply.ok) throw new Error(reply.statusText);\n    return reply.text();\n  }"]]}
    quiet:
      - why: a helper is given the response
        code: |
          async function get(url) { const res = await fetch(url); assertGood(res); return res.json(); }
      - why: this API reports failure in the body
        code: |
          async function get(url) { const res = await fetch(url); const body = await res.json(); if (body.error) throw new Error(body.error); return body; }
