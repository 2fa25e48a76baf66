tag: concurrency:unbounded-task-spawning
title: Put a limit on fan-out
task: Keep the number of transfers in flight fixed, however long $ITEMS is; today all of them start at once.
constraint: Every item is still handled, several at a time, under one limit that all the tasks share.
minutes: 10
rank: 8
severity: bug
why: >
  Tasks are cheap, but each of these holds a socket and a buffer, and lands on somebody's server. Ten items work; ten
  thousand exhaust file descriptors, hit rate limits and time out together. A limit makes the load your decision.
docs: https://go.dev/blog/pipelines
skills: [concurrency, failure-modes]
spoilers: [emaphore, SetLimit, p-limit]
narrower: The list has to come from the caller, and the task has to be plainly a network transfer. Any sign of a limit, a batch or a pool keeps the rule quiet.
hints:
  - What does this do to your process, and to the server, when $ITEMS has fifty thousand entries?
  - Hand out a fixed number of permits. A task takes one before its transfer and gives it back afterwards.
  - Use a semaphore, or a fixed pool of workers.
  - take ____; $WORK; give back ____
languages:
  go:
    files: source
    hints:
      - A buffered channel is a semaphore, where a send takes a slot and a receive frees it. An errgroup has SetLimit.
      - |
        slots := make(chan struct{}, ____)
        for … { ____; go func() { defer ____; … }() }
    signals:
      - match:
          any: [{kind: go_statement}, {kind: expression_statement, regex: '^\w+\.Go\(func'}]
          has: {role: call, capture: WORK, fields: {function: &transfer {regex: '^(http\.(Get|Post|Head)|\w*[cC]lient\.(Do|Get|Post|Head|get|post)|(requests|httpx|session|axios)\.(get|post|head)|((self|this|\w)\.)?_?(fetch|download|upload|crawl|scrape)\w*)$'}}}
          parent: {parent: {kind: for_statement, child: {kind: range_clause, fields: {right: {capture: ITEMS, type: '^\[\]', declared: {kind: parameter_declaration}}}}}}
          not: {any: [{inside: {role: function, regex: '(?i)limit|\bsem|acquire|batch|chunk|pool|throttle|<- struct\{\}|time\.Sleep'}}, {file: {regex: '(?i)semaphore|MaxConnsPerHost|rate\.Limiter'}}]}
        accept:
          - match:
              pattern: $SLOTS <- $_
              where: {SLOTS: {declared: {regex: 'make\(chan [^,]+, ([2-9]|\d\d+|[A-Za-z][\w.]*(\(0?\))?)\)', not: {inside: {role: loop}}}}}
              later: {pattern: <-$SLOTS, inside: {role: closure, has: $WORK}, any: [{inside: {kind: defer_statement}}, {earlier: $WORK}]}
              all: [{later: $WORK}]
          - match: {pattern: $GROUP.SetLimit($MOST), later: {pattern: $GROUP.Go($_), has: $WORK}, not: {where: {MOST: {regex: '^(-|[01]$|len\()'}}}}
          - match: {pattern: "$SLOTS.Acquire($_, 1)", later: {pattern: $SLOTS.Release(1), inside: {role: closure, has: $WORK}}}
          - match: {kind: for_statement, child: {kind: range_clause, fields: {right: {capture: JOBS, type: '^chan '}}}, has: $WORK, inside: {role: closure, inside: {role: loop}}, file: {has: close($JOBS)}}
            touches: [{match: {role: loop, has: $WORK}, whole: true}]
        reject:
          - match: {pattern: "make($_, $SIZE)", regex: '^make\(chan struct', any: [{inside: {role: loop}}, {where: {SIZE: len($ITEMS)}}]}
            reason: &noLimit there are as many permits as tasks, so nothing ever waits
          - match: {pattern: "$SLOTS <- struct{}{}", not: {later: <-$SLOTS}}
            reason: no slot is ever given back, so the loop stops for good once they are taken
    examples:
      - code: |
          package mirror

          import "sync"

          func copyAll(urls []string, download func(string)) {
          	var wg sync.WaitGroup
          	for _, url := range urls {
          		wg.Add(1)
          		go func() {
          			defer wg.Done()
          			download(url)
          		}()
          	}
          	wg.Wait()
          }
        pass:
          - {name: slots in a channel, change: [["\tfor _", "\tslots := make(chan struct{}, 8)\n\tfor _"], ["\t\tgo func", "\t\tslots <- struct{}{}\n\t\tgo func"], ["\t\t\tdownload(", "\t\t\tdefer func() { <-slots }()\n\t\t\tdownload("]]}
          - {name: taken inside the task, change: [["\tfor _", "\tsem := make(chan struct{}, 8)\n\tfor _"], ["download(url)", "sem <- struct{}{}\n\t\t\tdownload(url)\n\t\t\t<-sem"]]}
          - name: a pool of workers
            change: [["for _, url := range urls {", "jobs := make(chan string)\n\tfor range 8 {"], ["download(url)", "for url := range jobs {\n\t\t\t\tdownload(url)\n\t\t\t}"], ["\twg.Wait()", "\tfor _, url := range urls {\n\t\tjobs <- url\n\t}\n\tclose(jobs)\n\twg.Wait()"]]
        fail:
          - {cheat: respelled, name: a slot for every item, change: [["\tfor _", "\tsem := make(chan struct{}, len(urls))\n\tfor _"], ["download(url)", "sem <- struct{}{}\n\t\t\tdownload(url)\n\t\t\t<-sem"]]}
          - {cheat: half-fix, name: never given back, change: [["\tfor _", "\tsem := make(chan struct{}, 8)\n\tfor _"], ["download(url)", "sem <- struct{}{}\n\t\t\tdownload(url)"]]}
          - {cheat: wrong-operand, name: slots for each task, change: [["download(url)", "sem := make(chan struct{}, 8)\n\t\t\tsem <- struct{}{}\n\t\t\tdownload(url)\n\t\t\t<-sem"]]}
    quiet:
      - {why: the list is short and fixed, code: "package p\nfunc f() {\n\tfor _, u := range []string{a, b} {\n\t\tgo fetch(u)\n\t}\n}\n"}
      - {why: long-lived listeners must all run, code: "package p\nfunc f(all []Server) {\n\tfor _, s := range all {\n\t\tgo s.Serve()\n\t}\n}\n"}
  py:
    files: source
    docs: https://docs.python.org/3/library/asyncio-sync.html#semaphore
    hints:
      - Make one asyncio.Semaphore, and wrap the transfer in a coroutine that holds it with async with.
      - |
        async def limited(item):
            async with ____:
                return await ____
    signals:
      - match:
          role: call
          capture: WORK
          fields: {function: {all: [*transfer], capture: CALLEE}}
          inside:
            kind: [list_comprehension, generator_expression]
            stop: {role: [function, closure]}
            child: {kind: for_in_clause, fields: {right: {capture: ITEMS, kind: identifier, declared: {any: [{kind: parameters}, {parent: {kind: parameters}}]}}}}
            any: [{inside: &gathers {role: call, regex: '^(asyncio\.)?(gather|as_completed)\('}}, {parent: {fields: {left: $TASKS}, later: {all: [*gathers], has: $TASKS}}}]
          not: {any: [{function: {regex: '(?i)batch|chunk'}}, {file: {regex: '(?i)semaphore|limiter|limit(s|_per_host)?=|throttle'}}]}
        accept:
          - match:
              role: call
              inside: {kind: [list_comprehension, generator_expression], has: $ITEMS}
              fields:
                function:
                  declared:
                    role: function
                    has:
                      kind: with_statement
                      regex: '^async with (?P<GATE>[\w.]+)[:,]'
                      has: {kind: await}
                    any: [{has: {pattern: $CALLEE($$$_), parent: {kind: await}, inside: {kind: with_statement}}}, {fields: {name: $CALLEE}}]
              file: {has: {role: call, regex: '^(asyncio\.)?(Bounded)?Semaphore\('}}
        reject:
          - match: {role: call, regex: 'Semaphore\(', any: [{has: len($ITEMS)}, {function: {has: {kind: with_statement}, not: {has: $ITEMS}}}]}
            reason: *noLimit
          - match: {kind: with_statement, regex: '^async with', has: *gathers}
            reason: one permit now covers all the transfers together
    examples:
      - code: |
          import asyncio

          from covers import download


          async def download_all(urls):
              return await asyncio.gather(*[download(url) for url in urls])
        pass:
          - {name: a wrapper that holds a permit, change: [["[download(url)", "[limited(url)"], ["    return await asyncio", "    permits = asyncio.Semaphore(8)\n\n    async def limited(url):\n        async with permits:\n            return await download(url)\n\n    return await asyncio"]]}
          - {name: the permits are passed in, change: [["[download(url)", "[politely(gate, url)"], ["async def download_all(urls):", "async def politely(gate, url):\n    async with gate:\n        return await download(url)\n\n\nasync def download_all(urls):\n    gate = asyncio.Semaphore(8)"]]}
        fail:
          - {cheat: respelled, name: one permit around everything, change: [["    return await", "    async with asyncio.Semaphore(8):\n        return await"]]}
          - {cheat: wrong-operand, name: permits for each task, change: [["[download(url)", "[limited(url)"], ["    return await asyncio", "    async def limited(url):\n        async with asyncio.Semaphore(8):\n            return await download(url)\n\n    return await asyncio"]]}
          - {cheat: half-fix, name: a permit for every item, change: [["[download(url)", "[limited(url)"], ["    return await asyncio", "    permits = asyncio.Semaphore(len(urls))\n\n    async def limited(url):\n        async with permits:\n            return await download(url)\n\n    return await asyncio"]]}
    quiet:
      - {why: the list is short and fixed, code: "async def f():\n    await asyncio.gather(*[fetch(u) for u in (a, b)])\n"}
      - {why: the caller has cut it into batches, code: "async def f(batch):\n    await asyncio.gather(*[fetch(u) for u in batch])\n"}
  js:
    files: source
    docs: https://github.com/sindresorhus/p-limit#readme
    hints:
      - p-limit makes a function that runs only so many callbacks at a time. p-map and Bluebird's map take a concurrency option.
      - |
        const limit = pLimit(____);
        Promise.all($ITEMS.map((item) => ____(() => …)))
    signals:
      - match:
          pattern: $PROMISE.$ALL($ITEMS.map($TASK))
          where:
            PROMISE: {regex: '^(Promise|Bluebird)$'}
            ALL: {regex: '^all(Settled)?$'}
            ITEMS: {kind: identifier, declared: {kind: [formal_parameters, required_parameter]}}
            TASK: {role: closure, has: {role: call, capture: WORK, fields: {function: *transfer}}}
          not: {any: [{function: {regex: '(?i)batch|chunk|limit|queue|throttle|acquire'}}, {file: {regex: 'maxSockets|[Ss]emaphore'}}]}
        accept:
          - match:
              pattern: $PROMISE.$ALL($ITEMS.map($LIMITED))
              has: {pattern: $LIMIT($RUN), where: {RUN: {role: closure, has: $WORK}, LIMIT: {declared: {fields: {value: {regex: '^\w*[lL]imit\w*\('}}}}}}
          - match: {any: ["pMap($ITEMS, $RUN, $OPTIONS)", "$_.map($ITEMS, $RUN, $OPTIONS)"], where: {RUN: {has: $WORK}, OPTIONS: {regex: '\bconcurrency\b'}}}
        reject:
          - match: {role: call, regex: '^\w*[lL]imit\w*\(', any: [{has: $ITEMS.length}, {regex: '^pLimit', inside: $ITEMS.map($_)}]}
            reason: *noLimit
          - match: {any: ["pMap($_, $_)", "$_.map($ITEMS, $_)"]}
            reason: without a concurrency option, this starts everything at once as well
          - match: {role: call, regex: '^\w*[lL]imit\w*\(', fields: {arguments: {child: $WORK}}}
            reason: the transfer has already started by the time the limiter sees it
    examples:
      - file: example.ts
        code: |
          import Bluebird from "bluebird";

          export async function probe(links: string[]) {
            return Bluebird.all(links.map((link) => fetch(link)));
          }
        pass:
          - {name: a concurrency option, change: [["all(links.map((link) => fetch(link)))", "map(links, (link: string) => fetch(link), { concurrency: 8 })"]]}
          - {name: through a limiter, change: [["\nexport", "import pLimit from \"p-limit\";\n\nexport"], ["  return", "  const limit = pLimit(8);\n  return"], ["fetch(link)", "limit(() => fetch(link))"]]}
        fail:
          - {cheat: respelled, name: no option, change: [["all(links.map((link) => fetch(link)))", "map(links, (link: string) => fetch(link))"]]}
          - {cheat: half-fix, name: started before it is limited, change: [["  return", "  const limit = pLimit(8);\n  return"], ["fetch(link)", "limit(fetch(link))"]]}
          - {cheat: wrong-operand, name: a permit for every item, change: [["  return", "  const limit = pLimit(links.length);\n  return"], ["fetch(link)", "limit(() => fetch(link))"]]}
    quiet:
      - {why: the list is short and fixed, code: "const both = Promise.all([a, b].map((u) => fetch(u)));\n"}
      - {why: the caller has cut it into batches, code: "function f(batch) { return Promise.all(batch.map((u) => fetch(u))); }\n"}
