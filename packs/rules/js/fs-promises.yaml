tag: js:fs-promises
title: Keep the event loop free during file I/O
task: Let other work go on while this async function touches the disk; today the whole process stands still until the call returns.
constraint: The same operation runs with the same arguments, doesn't block, and finishes before the next line.
minutes: 6
rank: 6
severity: style
why: >
  Node runs all JavaScript on one thread. Marking a function async doesn't move it elsewhere, so a Sync call in it holds
  up every request and timer for as long as the disk takes. The promise API hands the wait to a thread pool.
docs: https://nodejs.org/api/fs.html#promises-api
skills: [concurrency, optimization]
spoilers: [fs.promises, fs/promises]
narrower: Only calls directly inside an async function are reported, and not in a file that looks like a script, which has nobody else to serve.
hints:
  - What happens to a request that arrives while this line waits for a slow disk?
  - This function can already pause without holding the thread. The file call has a twin that lets it.
  - node:fs/promises, also reachable as fs.promises, has the same functions without the Sync suffix.
  - ____ fs.____.$VERB(…)
languages:
  js:
    files: source
    signals:
      - match:
          any: [$FS.$METHOD($$$ARGS), $METHOD($$$ARGS)]
          where:
            METHOD: {regex: '^(?P<VERB>readFile|writeFile|appendFile|readdir|mkdir|rm|unlink|rename|copyFile|stat|lstat)Sync$'}
          imports: '^(node:)?fs$'
          function: {child: {kind: async}}
          not:
            any:
              - where: {FS: {not: {regex: '^fs$'}}}
              - imports: '^(node:test|vitest|mocha|ava)$'
              - file: {regex: '^#!|process\.(argv|exit)|function main\('}
              - file:
                  child: {kind: expression_statement, has: {kind: call_expression, stop: {kind: arguments}, fields: {function: {any: [{kind: parenthesized_expression}, {kind: identifier, declared: {any: [{role: function}, {fields: {value: {role: closure}}}]}}]}}}}
                  not: {regex: '\bexports?\b|\.listen\('}
        # The promise functions don't take a numeric file descriptor.
        rewrite_if: {where: {FS: {regex: '^fs$'}, ARGS: {not: {regex: '^(\d|\w*[fF]d\b|process\.std)'}}}}
        rewrite:
          - {if: &chained {field: [object, function]}, replace: (await $FS.promises.$VERB($$$ARGS))}
          - {if: {not: *chained}, replace: await $FS.promises.$VERB($$$ARGS)}
        accept:
          - match:
              pattern: await $FUNCTION($$$ARGS)
              where:
                FUNCTION:
                  regex: '(^|\.)(?P<VERB>\w+)$'
                  any:
                    - regex: '\.promises\.'
                    - all: [{file: {regex: 'fs/promises|\bpromises\b|promisify'}}, {not: {regex: '^fs\.', imports: '^(node:)?fs$', file: {not: {regex: 'promises as fs|\)\.promises'}}}}]
        touches:
          - {match: {kind: lexical_declaration, has: {pattern: require($PATH), where: {PATH: {regex: '^.(node:)?fs.$'}}}}, within: file, whole: true}
        reject:
          - match: {pattern: $FS.$CALLED($$$_), where: {CALLED: {regex: '^(?P<VERB>\w+)$'}}, imports: '^(node:)?fs$', file: {not: {regex: 'promises as fs|\)\.promises'}}}
            reason: fs.$VERB wants a callback, and gives no promise to wait for
          - match: {pattern: $_.promises.$_($$$ARGS), not: {parent: {kind: [await_expression, return_statement]}}}
            reason: nothing waits for the operation, so the next line runs too early
    examples:
      - code: |
          const fs = require("node:fs");

          async function sendInvoice(mailer, order) {
            const layout = fs.readFileSync(order.layoutPath, "utf8");
            await mailer.send(order.email, layout.replace("{total}", order.total));
          }
        pass:
          - {name: the promise module, change: [['"node:fs"', '"node:fs/promises"'], [fs.readFileSync, await fs.readFile]]}
          - {name: one imported function, change: [['fs = require("node:fs")', '{ readFile } = require("node:fs/promises")'], [fs.readFileSync, await readFile]]}
        fail:
          - {cheat: respelled, name: awaiting the blocking call, change: [[fs.readFileSync, await fs.readFileSync]]}
          - {cheat: half-fix, name: the callback function, change: [[fs.readFileSync, await fs.readFile]]}
          - {cheat: half-fix, name: not waited for, change: [[fs.readFileSync, fs.promises.readFile]]}
          - {cheat: wrong-operand, name: the encoding is lost, change: [['fs.readFileSync(order.layoutPath, "utf8")', await fs.promises.readFile(order.layoutPath)]]}
    quiet:
      - why: reading once at start-up holds up nobody
        code: |
          const fs = require("fs");
          const key = fs.readFileSync("server.key");
      - why: a command-line script has nothing else to do
        code: |
          const fs = require("fs");
          async function run() { await upload(fs.readFileSync(process.argv[2])); }
