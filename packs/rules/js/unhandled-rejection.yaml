tag: js:unhandled-rejection
title: Give every promise chain an owner
task: Make sure that someone hears of it when this chain fails; today it is started and dropped, with a path for success only.
constraint: The same steps run on success, and a failure in any of them is handled here or handed to the caller.
minutes: 7
rank: 8
severity: bug
why: >
  A rejection skips every then until it meets a handler. If the chain was neither returned nor awaited there is none: a
  browser leaves the user waiting, and Node ends the process. A try around it doesn't help, since it has ended by then.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Guide/Using_promises#error_handling
skills: [error-handling, failure-modes]
spoilers: [catch]
narrower: A chain with a rejection handler anywhere in it stays quiet, as do calls to a function of this file that has one, timers, ticks and test runners' look-alikes.
hints:
  - If the first call fails, which line of this program runs next?
  - A chain needs either a last step for failures, or a caller who receives it and takes on that duty.
  - End it with .catch, or return it, or await it in an async function.
  - |
    ….then(…)
      .____((err) => { ____ });
languages:
  js:
    files: source
    signals:
      - match:
          kind: call_expression
          capture: CHAIN
          parent: {kind: expression_statement}
          fields: {function: {fields: {property: {regex: '^(then|finally)$'}}}}
          all:
            - has:
                kind: member_expression
                stop: {kind: arguments}
                fields: {property: {regex: '^then$'}, object: {capture: START, not: $_.then($$$_)}}
            - not: {any: [&handled {any: [$_.catch($$$_), $_.fail($$$_), "$_.then($_, $_)"], stop: {kind: arguments}}, {has: *handled}]}
          where:
            START:
              not:
                any:
                  - regex: '^(cy\.|Promise\.(resolve|allSettled)\()|(?i:(nextTick|sleep|delay|wait|timeout)\([^()]*\)$)|\.ready$'
                  - {kind: call_expression, fields: {function: {declared: {has: {any: [{kind: catch_clause}, $_.catch($_)]}, not: {kind: formal_parameters}}}}}
        accept:
          - match:
              pattern: $CHAIN.catch($HANDLER)
              where: &reacts
                HANDLER: {any: [{kind: [identifier, member_expression]}, {role: closure, has: {any: ["$_($$$_)", "$_ = $_"]}}]}
          - match: {any: [return $CHAIN, {pattern: await $CHAIN, function: &may_wait {any: [{child: {kind: async}}, {kind: program}]}}]}
          - match: {pattern: await $START, function: *may_wait}
            touches: [{match: {kind: call_expression, fields: {function: {fields: {property: {regex: '^(then|finally)$'}}}}}, within: site}]
          - match: {pattern: "$SOURCE.then($STEP, $HANDLER)", all: [{where: {CHAIN: $SOURCE.then($STEP)}}], where: *reacts}
            deduct: 1
            reason: the second argument of then doesn't see a failure in the first
        reject:
          - match: void $CHAIN
            reason: void only says that the promise is ignored; the rejection is still unhandled
          - match: {pattern: $CHAIN.catch($HANDLER), where: {HANDLER: {role: closure, not: {has: {any: [{kind: call_expression}, "$_ = $_"]}}}}}
            reason: this handler tells nobody, or only rejects again
    examples:
      - code: |
          function showWeather(api, panel) {
            panel.showSpinner();
            api.currentWeather().then((weather) => {
              panel.render(weather);
            });
          }
        pass:
          - {name: handled here, change: [["  });", "  }).catch((err) => {\n    panel.showError(err);\n  });"]]}
          - {name: handed to the caller, change: [["  api.", "  return api."]]}
          - name: with async and try
            change: [["function show", "async function show"], ["api.currentWeather().then((weather) => {", "try {\n    const weather = await api.currentWeather();"], ["  });", "  } catch (err) {\n    panel.showError(err);\n  }"]]
        fail:
          - {cheat: respelled, name: marked as ignored, change: [["  api.", "  void api."]]}
          - {cheat: half-fix, name: swallowed, change: [["  });", "  }).catch(() => {});"]]}
          - {cheat: dropped, name: the success step is lost, change: [["then((weather) => {\n    panel.render(weather);", "catch((err) => {\n    panel.showError(err);"]]}
      - file: example.ts
        code: |
          export function loadMotd(url: string, show: (text: string) => void): void {
            fetch(url)
              .then((response: Response) => response.text())
              .then(show);
          }
        pass:
          - {name: logged, change: [[".then(show)", ".then(show)\n    .catch(console.error)"]]}
    quiet:
      - why: the caller receives the chain
        code: |
          function names(api) { return api.users().then((users) => users.map((user) => user.name)); }
      - why: a failure is handled before the last step
        code: |
          save().catch(report).then(hideSpinner);
