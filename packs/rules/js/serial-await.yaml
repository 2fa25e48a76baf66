tag: js:serial-await
title: Wait for independent work together
task: Make these independent lookups take as long as the slowest one; today each starts only after the one before has finished.
constraint: All the calls are under way before any is waited for, a failure still rejects, and each result lands where it did.
minutes: 8
rank: 8
severity: style
why: >
  await pauses the function, so the next call isn't even made until the last has answered, and the delays add up.
  Promise.all waits for work that is already running, keeps the order of the results, and rejects on the first failure.
  For a very long list, work in batches so as not to flood the other side.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Promise/all
skills: [concurrency, optimization]
spoilers: Promise.all
narrower: >
  Only calls whose names say that they read are reported, and not on a transaction, connection, stream or browser page,
  where order matters. A loop that does anything besides collecting results stays quiet.
hints:
  - Does any of these calls need the answer of the one before it?
  - Calling an async function starts the work; await only waits for it. Start everything first, then wait once.
  - Promise.all takes an array of promises and gives their results in the same order. For a list, make that array with map.
  - |
    const [____, ____] = await Promise.____([____, ____]);
    const ____ = await Promise.____(list.map((item) => ____));
languages:
  js:
    files: source
    signals:
      - match:
          kind: lexical_declaration
          pattern: $FIRST; $SECOND;
          all:
            - where:
                FIRST:
                  items: {max: 1}
                  child: {fields: {name: $A, value: {pattern: await $X}}}
                X: &reads
                  kind: call_expression
                  fields: {function: {regex: '(^|\.)(get|fetch|load|find|list|count|search|lookup|stat|readFile|readdir)([A-Z]\w*)?$'}}
                  not:
                    any:
                      - regex: '(?i)\b(trx|tx|conn|connection|session|page|driver|reader|stream|cursor)\.|\b(trx|tx)\b|transaction|(Or|And)(Create|Update|Delete|Insert|Remove|Replace)|getNext|\bmethod\b'
                      - has: {kind: await_expression}
            - where:
                SECOND: {kind: lexical_declaration, items: {max: 1}, child: {fields: {name: $B, value: {pattern: await $Y}}}}
                Y: {all: [*reads], not: $X}
            - where:
                SECOND:
                  not: &needs_first
                    has:
                      kind: [identifier, shorthand_property_identifier]
                      regex: '^(?P<USED>.+)$'
                      where: {A: {any: [&used {regex: '^(?P<USED>[\w$]+)$'}, {has: *used}]}}
            # A longer run is one finding.
            - where:
                FIRST:
                  not:
                    previous:
                      kind: lexical_declaration
                      child: {fields: {name: $BEFORE, value: {kind: await_expression, child: {any: [*reads, Promise.all($_)]}}}}
                      where: {X: {not: {has: {kind: identifier, capture: BEFORE}}}}
        rewrite_if:
          where:
            FIRST: &plain {regex: '^const\b', not: {child: {child: {kind: type_annotation}}}}
            SECOND: *plain
        rewrite:
          - replace: |
              const [$A, $B] = await Promise.all([
                $X,
                $Y,
              ]);
        accept:
          - match:
              kind: variable_declarator
              any:
                - fields: {name: {pattern: {context: "const [$A, $B, $$$_] = x", select: array_pattern}}, value: "await Promise.all([$X, $Y, $$$_])"}
                - fields: {name: {pattern: {context: "const [$B, $A, $$$_] = x", select: array_pattern}}, value: "await Promise.all([$Y, $X, $$$_])"}
          - match:
              kind: lexical_declaration
              child: {fields: {name: $A, value: {kind: await_expression, child: {kind: identifier, declared: {fields: {value: $X}}}}}}
              preceded_by: {kind: lexical_declaration, child: {fields: {name: $PENDING, value: $Y}}}
              followed_by: {kind: lexical_declaration, child: {fields: {name: $B, value: await $PENDING}}}
            deduct: 1
            reason: if the second promise rejects while the first is awaited, that rejection is unhandled
        touches:
          - match: {kind: lexical_declaration, capture: FIRST}
          - match: {kind: lexical_declaration, capture: SECOND}
          - match:
              kind: lexical_declaration
              preceded_by: {capture: SECOND}
              child: {fields: {name: $C, value: {pattern: await $Z, where: {Z: *reads}}}}
              not: {any: [*needs_first, {has: $B}]}
            becomes: {kind: lexical_declaration, all: [{has: $C}, {has: {kind: await_expression, has: $Z}}]}
        reject:
          - match: {pattern: Promise.all($LIST), where: {LIST: {kind: array, child: {kind: await_expression}}}}
            reason: an await inside the array finishes before the next call starts
          - match: &other_combinator {any: [Promise.race($_), Promise.any($_)]}
            reason: this gives only one of the results
      - match:
          kind: [for_in_statement, for_statement]
          fields:
            body:
              capture: BODY
              any:
                - {kind: statement_block, child: {kind: expression_statement, child: $OUT.push($VALUE), not: {next: $_}}}
                - {kind: expression_statement, child: $OUT.push($VALUE)}
          any:
            - fields: {operator: {regex: '^of$'}, left: $ITEM, right: $XS}
            - fields:
                initializer: {regex: '^(let|var) (?P<I>\w+) ?= ?0;$'}
                condition: {any: [$I < $XS.length, {child: $I < $XS.length}]}
                increment: {regex: '^(\w+\+\+|\+\+\w+|\w+ \+= 1)$'}
                body: {has: {pattern: "$XS[$I]", capture: ITEM}}
          previous: {kind: [lexical_declaration, variable_declaration], capture: DECLARATION, items: {max: 1}, child: {fields: {name: $OUT, value: {pattern: "[]", capture: EMPTY}}}}
          where:
            BODY:
              has: {pattern: await $CALL, where: {CALL: {all: [*reads], has: $ITEM}}}
              not:
                any:
                  - has: {kind: identifier, pattern: $OUT, times: {min: 2}}
                  - {kind: statement_block, child: {regex: '^\w', next: $_, not: {kind: [lexical_declaration, variable_declaration]}}}
                  - has: {pattern: await $OTHER, where: {OTHER: {not: {any: [*reads, $_.json(), $_.text()]}}}}
          not: {child: {kind: await}}
        rewrite_if:
          kind: for_in_statement
          where:
            BODY: {any: [{items: {max: 1}, where: {VALUE: await $CALL}}, {items: {max: 2}, child: {child: {fields: {name: $VALUE, value: await $CALL}}}}]}
        rewrite:
          - {at: EMPTY, if: {where: {XS: &array {type: '^(Array|Array<.*>|[^|]*\[\])$'}}}, replace: "await Promise.all($(XS).map(($ITEM) => $CALL))"}
          - {at: EMPTY, if: {where: {XS: {not: *array}}}, replace: "await Promise.all(Array.from($XS, ($ITEM) => $CALL))"}
          - replace: ""
        accept:
          - match:
              all:
                - &gathers
                  any: ["Promise.all($XS.map($FN))", "Promise.all([...$XS].map($FN))", "Promise.all(Array.from($XS, $FN))"]
                  parent:
                    any:
                      - {kind: return_statement, capture: RETURN}
                      - {kind: await_expression, parent: {any: [{kind: return_statement, capture: RETURN}, {fields: {name: $OUT}}]}}
              where:
                FN:
                  role: closure
                  has: $CALL
                  fields:
                    body:
                      any:
                        - not: {kind: statement_block}
                        - child: {pattern: return $RESULT, where: {RESULT: {any: [$VALUE, {where: {VALUE: await $RESULT}}, $CALL]}}}
          # In place of an index, the element gets a name.
          - match:
              all: [*gathers, {where: {I: {regex: '.'}, CALL: {fields: {function: $CALLEE}}}}]
              where: {FN: {role: closure, has: $CALLEE($$$_), fields: {body: {any: [{not: {kind: statement_block}}, {child: return $_}]}}}}
            touches: [{match: "$XS[$I]", within: site}]
          - match: {all: [*gathers], where: {CALL: $FN($ITEM)}}
            touches: [{match: {kind: call_expression, capture: CALL}, within: site}]
          # The loop stays, and collects the promises.
          - match:
              kind: for_in_statement
              fields: {left: $ITEM, operator: {regex: '^of$'}, right: $XS, body: {items: {max: 1}, child: {any: [$OUT.push($CALL), {child: $OUT.push($CALL)}]}}}
              where: {VALUE: {any: [await $CALL, {kind: identifier, where: {BODY: {child: {child: {fields: {name: $VALUE, value: await $CALL}}}}}}]}}
              next: {any: [return Promise.all($OUT), return await Promise.all($OUT)]}
        touches:
          - match: {kind: [lexical_declaration, variable_declaration], capture: DECLARATION}
          - {match: $OUT.push($_), within: site}
          - {match: {kind: [lexical_declaration, variable_declaration], child: {fields: {name: $VALUE, value: await $CALL}}}, within: site}
          - {match: return $OUT, becomes: {kind: return_statement, any: [return $OUT, {has: Promise.all($_)}]}}
        reject:
          - match: $XS.forEach($_)
            reason: forEach doesn't wait, so $OUT is used before it is filled
          - match: {pattern: $OUT.push($_), inside: {role: closure, parent: {parent: $XS.map($_)}}}
            reason: pushing as the answers arrive loses the order of $XS
          - match: {pattern: $OUT.push($CALL), not: {later: {regex: '^Promise\.all(Settled)?$'}}}
            reason: $OUT now holds promises, and nothing waits for them
          - {match: *other_combinator, reason: this gives only one of the results}
    examples:
      - code: |
          async function accountPage(api, userId) {
            const profile = await api.getProfile(userId);
            const invoices = await api.listInvoices(userId);
            return { profile, invoices };
          }
        pass:
          - name: started under names, then gathered
            change: [["profile = await", "profileRequest ="], ["invoices = await api.listInvoices(userId);", "invoicesRequest = api.listInvoices(userId);\n  const [profile, invoices] = await Promise.all([profileRequest, invoicesRequest]);"]]
          - name: started first, awaited one by one
            change: [["profile = await", "profileRequest ="], ["invoices = await api.listInvoices(userId);", "invoicesRequest = api.listInvoices(userId);\n  const profile = await profileRequest;\n  const invoices = await invoicesRequest;"]]
        fail:
          - {cheat: respelled, name: awaited inside the array, change: [["profile = await api.getProfile(userId);\n  const invoices = await api.listInvoices(userId)", "[profile, invoices] = await Promise.all([await api.getProfile(userId), await api.listInvoices(userId)])"]]}
          - {cheat: wrong-operand, name: results crossed, change: [["profile = await api.getProfile(userId);\n  const invoices = await api.listInvoices(userId)", "[invoices, profile] = await Promise.all([api.getProfile(userId), api.listInvoices(userId)])"]]}
          - {cheat: half-fix, name: never waited for, change: [["profile = await", "profile ="], ["invoices = await", "invoices ="]]}
      - file: example.ts
        code: |
          declare function fetchForecast(city: string): Promise<number>;

          export async function forecasts(cities: string[]): Promise<number[]> {
            const degrees: number[] = [];
            for (const city of cities) {
              const forecast = await fetchForecast(city);
              degrees.push(forecast);
            }
            return degrees;
          }
        pass:
          - name: returned at once
            change: [["const degrees: number[] = [];\n  for (const city of cities) {\n    const forecast = await fetchForecast(city);\n    degrees.push(forecast);\n  }\n  return degrees;", "return Promise.all(cities.map(fetchForecast));"]]
          - name: the loop collects promises
            change: [["degrees: number[]", "degrees: Promise<number>[]"], &started ["const forecast = await fetchForecast(city);\n    degrees.push(forecast);", "degrees.push(fetchForecast(city));"], ["return degrees", "return Promise.all(degrees)"]]
        fail:
          - {cheat: half-fix, name: the promises are returned as they are, change: [*started]}
          - {cheat: respelled, name: forEach, change: [["for (const city of cities) {", "cities.forEach(async (city) => {"], ["(forecast);\n  }", "(forecast);\n  });"]]}
      - code: |
          async function feeds(urls) {
            const documents = [];
            for (const url of urls) {
              const response = await fetch(url);
              documents.push(await response.text());
            }
            return documents;
          }
        pass:
          - name: both steps in the callback
            change: [["[];\n  for (const url of urls) {", "await Promise.all(urls.map(async (url) => {"], ["documents.push(await response.text());\n  }", "return response.text();\n  }));"]]
      - code: |
          async function overview(db) {
            const open = await db.countOpen();
            const late = await db.countLate();
            const staff = await db.listStaff();
            return { open, late, staff };
          }
        pass:
          - name: all three
            change: [["open = await db.countOpen();\n  const late = await db.countLate();\n  const staff = await db.listStaff()", "[open, late, staff] = await Promise.all([db.countOpen(), db.countLate(), db.listStaff()])"]]
      - code: |
          async function stockLevels(depot, skus) {
            const levels = [];
            for (let i = 0; i < skus.length; i++) {
              levels.push(await depot.getLevel(skus[i]));
            }
            return levels;
          }
        pass:
          - name: with a name for the element
            change: [["[];\n  for (let i = 0; i < skus.length; i++) {\n    levels.push(await depot.getLevel(skus[i]));\n  }", "await Promise.all(skus.map((sku) => depot.getLevel(sku)));"]]
    quiet:
      - why: the second call needs the first answer
        code: |
          async function team(api, id) {
            const { teamId } = await api.getUser(id);
            const members = await api.listMembers({ teamId });
            return members;
          }
      - why: the read has to see the write
        code: |
          async function add(db, row) {
            const id = await db.insert(row);
            const total = await db.count();
            return { id, total };
          }
      - why: the loop is paced on purpose
        code: |
          async function crawl(urls) {
            const pages = [];
            for (const url of urls) {
              await sleep(500);
              pages.push(await fetch(url));
            }
          }
