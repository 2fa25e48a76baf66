tag: py:blocking-in-async
title: Keep the event loop turning
task: Let other tasks run while this coroutine waits; today $CALLEE holds the only thread, and every connection stalls until it returns.
constraint: The same wait or request happens with the same arguments, and the coroutine gives up control until it is done.
minutes: 7
rank: 9
severity: bug
why: >
  Coroutines take turns on one thread, and change over only at an await. A call that blocks has no await, so for as
  long as it takes no other request is served, no timeout fires and no heartbeat is sent.
docs: https://docs.python.org/3/library/asyncio-dev.html#running-blocking-code
skills: [concurrency, failure-modes]
spoilers: [asyncio, to_thread]
narrower: Only sleeps, HTTP requests and child processes are known to be slow. Local file access, and methods of objects whose type isn't shown, stay quiet.
hints:
  - What are the other tasks on this loop doing until $CALLEE returns?
  - Either use a version of the call that can be suspended, or move the blocking one off the loop's thread and wait for that.
  - asyncio.sleep is the pause. For anything else, asyncio.to_thread takes the function, uncalled, and then its arguments.
  - await asyncio.____(____)
languages:
  py:
    imports: {asyncio: import asyncio, functools: import functools, partial: from functools import partial}
    signals:
      - match:
          pattern: $CALLEE($DELAY)
          where: {CALLEE: {any: [time.sleep, {regex: '^sleep$', file: {child: {kind: import_from_statement, regex: '^from time import .*\bsleep\b'}}}]}}
          function: &coroutine {role: function, regex: '^async\b'}
          not: {inside: {kind: generator_expression}}
        rewrite: [{replace: await asyncio.sleep($DELAY)}]
        accept:
          - match: {any: [await asyncio.sleep($DELAY), await anyio.sleep($DELAY), await trio.sleep($DELAY), {pattern: await sleep($DELAY), file: {child: {regex: '^from asyncio import .*\bsleep\b'}}}]}
          - match: {any: ["await asyncio.to_thread($CALLEE, $DELAY)", "await $_.run_in_executor($_, $CALLEE, $DELAY)"]}
            deduct: 1
            reason: this ties up a worker thread just to wait, which asyncio.sleep does for nothing
        reject: &unawaited
          - match: {kind: call, regex: '^asyncio\.(sleep|to_thread)\(', parent: {kind: [expression_statement, assignment, return_statement]}}
            reason: without await this only makes a coroutine object, and nothing runs
          - match: {any: [asyncio.run($$$_), $_.run_until_complete($$$_), threading.Event().wait($$$_), "requests.Session().$_($$$_)", {kind: call, regex: '^httpx\.(get|post|put|delete|patch)\('}]}
            reason: this doesn't give control back to the running loop either
      - match:
          pattern: $CALLEE($$$ARGS)
          where:
            CALLEE:
              regex: '^((requests|httpx)\.(get|post|put|patch|delete|head|request)|(urllib\.request\.)?urlopen|subprocess\.(run|call|check_call|check_output|getoutput)|os\.system)$'
              not: {has: {field: object, declared: $_}}
          function: *coroutine
          not: {any: [{inside: {kind: generator_expression}}, {parent: {kind: await}}]}
        rewrite:
          - if: &chained {parent: {kind: [attribute, subscript]}}
            replace: (await asyncio.to_thread($CALLEE, $$$ARGS))
          - if: {not: *chained}
            replace: await asyncio.to_thread($CALLEE, $$$ARGS)
        accept:
          - match:
              any:
                - await asyncio.to_thread($CALLEE, $$$ARGS)
                - await $_.run_in_executor($_, $CALLEE, $$$ARGS)
                - any: [await asyncio.to_thread($JOB), "await $_.run_in_executor($_, $JOB)"]
                  where: {JOB: {any: ["lambda: $CALLEE($$$ARGS)", "partial($CALLEE, $$$ARGS)", "functools.partial($CALLEE, $$$ARGS)"]}}
              not: {pattern: "await $_.run_in_executor($$$_, $LAST)", where: {LAST: {kind: keyword_argument}}}
          - match:
              pattern: await $CLIENT.$VERB($$$ARGS)
              imports: '^(httpx|aiohttp)'
              where: {CALLEE: $_.$VERB, CLIENT: {not: {regex: '^(requests|httpx)$'}}}
            touches: &response
              - {match: {kind: call, regex: '^\w+\.json\(\)$'}}
              - {match: {kind: attribute, regex: '^\w+\.(text|content|status_code)$'}}
          - match:
              kind: with_statement
              regex: '^async'
              imports: '^aiohttp'
              child: {kind: with_clause, has: {pattern: $_.$VERB($$$ARGS), where: {CALLEE: $_.$VERB}}}
            touches:
              - {match: $_ = $CALLEE($$$ARGS)}
              - {match: {kind: call, regex: '^\w+\.json\(\)$'}}
              - {match: {kind: attribute, regex: '^\w+\.(text|content|status_code)$'}}
        reject: *unawaited
    examples:
      - code: |
          import time


          async def wait_until_ready(job, interval):
              while not await job.ready():
                  time.sleep(interval)
              return await job.result()
        pass:
          - {name: on a thread, change: [["time.sleep(interval)", "await asyncio.to_thread(time.sleep, interval)"]]}
        fail:
          - {cheat: half-fix, name: not awaited, change: [["time.sleep", "asyncio.sleep"]]}
          - {cheat: respelled, name: await on the blocking call, change: [["time.sleep", "await time.sleep"]]}
          - {cheat: constant, name: no pause, change: [["time.sleep(interval)", "await asyncio.sleep(0)"]]}
      - code: |
          import requests


          async def exchange_rate(url, currency):
              response = requests.get(url, timeout=5)
              return response.json()[currency]
        pass:
          - name: an executor
            change: [["response = requests.get(url, timeout=5)", "loop = asyncio.get_running_loop()\n    response = await loop.run_in_executor(None, lambda: requests.get(url, timeout=5))"]]
          - name: httpx
            change: [["import requests", "import httpx"], ["response = requests.get(", "async with httpx.AsyncClient() as client:\n        response = await client.get("]]
          - name: aiohttp
            change: [["import requests", "import aiohttp"], ["response = requests.get(url, timeout=5)\n    return response.json()", "async with aiohttp.ClientSession() as session:\n        async with session.get(url, timeout=5) as response:\n            return (await response.json())"]]
        fail:
          - {cheat: respelled, name: called before the thread starts, change: [["requests.get(url, timeout=5)", "await asyncio.to_thread(requests.get(url, timeout=5))"]]}
          - {cheat: wrong-operand, name: the timeout is lost, change: [["requests.get(url, timeout=5)", "await asyncio.to_thread(requests.get, url)"]]}
    quiet:
      - why: the inner function runs on a thread
        code: |
          async def warm_up(loop):
              def work():
                  time.sleep(1)
              await loop.run_in_executor(None, work)
      - why: requests is a local mapping
        code: |
          async def answer(requests, key):
              return requests.get(key)
