tag: js:callback-hell
title: Lay asynchronous steps out in a line
task: Make these steps read from top to bottom with one path for failure; today each is nested in the callback of the one before.
constraint: The same calls run in the same order with the same arguments, none inside another's callback.
minutes: 15
rank: 8
severity: style
why: >
  Each level has to remember its own error check, an exception in a callback can't be caught from outside, and adding a
  step re-indents all the rest. With promises, a failure skips ahead by itself and the steps are ordinary statements.
docs: https://developer.mozilla.org/en-US/docs/Learn_web_development/Extensions/Async_JS/Promises
skills: [decomposition, error-handling, composition]
spoilers: [await, promisify]
narrower: It takes three levels of callbacks that are error-first or given to functions that load or save, within forty lines; a larger pyramid is more than one drill.
hints:
  - How many places would you have to touch to add a step in the middle, or to change how failures are reported?
  - If each step returned a value that stands for its future result, the function could pause on it and go on in the next line.
  - Use the API's promise form, or util.promisify, and await each step in an async function.
  - |
    const first = ____ stepOne(…);
    const second = ____ stepTwo(first);
languages:
  js:
    files: source
    signals:
      - match:
          kind: call_expression
          all:
            - &step
              kind: call_expression
              any:
                - fields:
                    function: {not: {regex: '\.(on|once|catch|then|use)$'}}
                    arguments:
                      child:
                        role: closure
                        child: {field: [parameter, parameters], regex: '^\(?\s*(err|error|\w+Err)\d?\b'}
                        not: {next: $_}
                - fields:
                    function: {regex: '^(get|fetch|load|read|save)[A-Z]\w*$'}
                    arguments: {child: {role: closure, fields: {body: {kind: statement_block}}, not: {next: $_}}}
            - has: {kind: call_expression, all: [*step], has: *step}
            - regex: '^(.*\n){0,39}.*$'
          not: {inside: *step}
        accept:
          - match: {pattern: await $_, function: {child: {kind: async}, has: {kind: await_expression, times: {min: 3}}}}
          - match: {pattern: $_.then($_).then($$$_), inside: {any: [{kind: return_statement}, $_.catch($_)]}}
        touches:
          - match: {pattern: "$_($$$ARGS, $_)", all: [*step]}
            within: site
            becomes:
              pattern: $_($$$ARGS)
              parent: {any: [{kind: [await_expression, return_statement, arrow_function]}, {kind: member_expression, fields: {property: {regex: '^then$'}}}]}
          - match: {kind: if_statement, fields: {condition: {regex: '^\((err|error|\w+Err)\d?\)$'}}, not: {fields: {alternative: $_}}}
            within: site
            whole: true
          - match: {kind: if_statement, fields: {condition: {regex: '^\((err|error|\w+Err)\d?\)$'}, alternative: $_}}
            within: site
          - match: {field: consequence, parent: {fields: {condition: {regex: '^\((err|error|\w+Err)\d?\)$'}, alternative: $_}}}
            within: site
            whole: true
          - match: {any: ["$DONE(null, $RESULT)", "return $DONE(null, $RESULT)"]}
            within: site
            becomes: {any: ["$DONE(null, $RESULT)", return $RESULT, {kind: arrow_function, fields: {body: $RESULT}}]}
          - {match: {any: [$_(null), $_()], fields: {function: {regex: '^(cb|callback|done)$'}}}, within: site}
        reject:
          - match: {kind: call_expression, fields: {function: {regex: 'Sync$'}}}
            reason: a synchronous call flattens the code by blocking everything else
          - match: {kind: await_expression, child: *step}
            reason: a call that is still given a callback returns no promise to wait for
    examples:
      - code: |
          function checkout(shop, cartId, done) {
            shop.loadCart(cartId, (err, cart) => {
              if (err) return done(err);
              shop.charge(cart.total, (err, payment) => {
                if (err) return done(err);
                shop.ship(cart.items, payment.id, (err, parcel) => {
                  if (err) return done(err);
                  done(null, parcel.trackingCode);
                });
              });
            });
          }
        pass:
          - name: an async function
            change:
              - &head ["function checkout(shop, cartId, done)", "async function checkout(shop, cartId)"]
              - &load ["shop.loadCart(cartId, (err, cart) => {\n    if (err) return done(err);\n  ", "const cart = await shop.loadCart(cartId);\n"]
              - &charge ["shop.charge(cart.total, (err, payment) => {\n      if (err) return done(err);\n    ", "const payment = await shop.charge(cart.total);\n"]
              - &ship ["shop.ship(cart.items, payment.id, (err, parcel) => {\n        if (err) return done(err);\n      ", "const parcel = await shop.ship(cart.items, payment.id);\n"]
              - &tail ["done(null, parcel.trackingCode);\n      });\n    });\n  });", "return parcel.trackingCode;"]
          - name: keeping the callback for the callers
            change:
              - [function checkout, async function checkout]
              - *load
              - *charge
              - *ship
              - ["const cart", "try {\n  const cart"]
              - ["      });\n    });\n  });", "  } catch (err) {\n    done(err);\n  }"]
        fail:
          - {cheat: half-fix, name: one step isn't waited for, change: [*head, *load, *charge, *ship, *tail, [await shop.charge, shop.charge]]}
          - {cheat: wrong-operand, name: another amount, change: [*head, *load, *charge, *ship, *tail, [cart.total, cart.items]]}
          - {cheat: respelled, name: await in front of the pyramid, change: [[function checkout, async function checkout], [shop.loadCart, await shop.loadCart]]}
    quiet:
      - why: two levels are easy to follow
        code: |
          fs.readFile(from, (err, data) => { fs.writeFile(to, data, (err) => done(err)); });
      - why: these callbacks aren't steps that can fail
        code: |
          rows.forEach((row) => { row.forEach((cell) => { cell.marks.forEach((mark) => draw(mark)); }); });
