tag: kotlin:blocking-in-coroutine
title: Wait without holding the thread
task: Keep this wait from stalling other coroutines; today it occupies a thread that they share until it is over.
constraint: The same wait or transfer happens, and the dispatcher's thread is free meanwhile.
minutes: 6
rank: 8
severity: bug
why: >
  The suspend modifier doesn't make a blocking call suspend. The thread stays taken, and on the main thread or the small
  default pool everything else queues behind it. A pause should suspend, which also lets it be cancelled, and blocking
  input and output belongs on the pool that is sized for it.
docs: https://kotlinlang.org/docs/coroutine-context-and-dispatchers.html
skills: [concurrency, optimization]
spoilers: [delay, withContext, Dispatchers.IO]
narrower: >
  Only sleeping, and reading or writing a whole File or URL directly in a suspend function. Callbacks stay quiet, as do
  transfers in a private function, whose callers may have chosen the thread.
hints:
  - While this line waits, what happens to the other coroutines that were scheduled on the same thread?
  - Either wait in a way that hands the thread back, or move the call to threads that are meant to be blocked.
  - delay pauses without a thread. withContext(Dispatchers.IO) runs a blocking call elsewhere and returns its result.
  - "____(millis)   or   ____(Dispatchers.____) { the blocking call }"
languages:
  kotlin:
    files: source
    imports:
      delay: import kotlinx.coroutines.delay
      withContext: import kotlinx.coroutines.withContext
      Dispatchers: import kotlinx.coroutines.Dispatchers
    signals:
      - match:
          pattern: Thread.sleep($TIME)
          function:
            any:
              - &suspending {kind: function_declaration, child: {kind: modifiers, regex: '\bsuspend\b'}}
              - kind: lambda_literal
                imports: '^kotlinx\.coroutines'
                parent: {parent: {previous: {regex: '^([\w.()]+\.)?(launch|async|withContext|coroutineScope|supervisorScope|runBlocking|flow)(\([^{}]*\))?$'}}}
        rewrite_if: {not: {any: [{where: {TIME: {regex: Duration}}}, {inside: {kind: try_expression}}, {file: {has: {kind: simple_identifier, regex: '^delay$', declared: $_}}}]}}
        rewrite: [{replace: delay($TIME)}]
        accept:
          - match: {any: [delay($TIME), delay($TIME.milliseconds), kotlinx.coroutines.delay($TIME)]}
          - match: {any: ["withContext(Dispatchers.IO) { Thread.sleep($TIME) }", "runInterruptible(Dispatchers.IO) { Thread.sleep($TIME) }"]}
            deduct: 2
            reason: this still spends a thread on doing nothing
        reject:
          - {match: {kind: call_expression, regex: '^(TimeUnit\.\w+|SystemClock)\.sleep\('}, reason: this holds the thread just as Thread.sleep does}
          - {match: {kind: call_expression, regex: '^runBlocking\b'}, reason: runBlocking holds the thread while its block waits}
      - match:
          pattern: $SOURCE.$TRANSFER($$$ARGS)
          where:
            TRANSFER: {regex: '^(read(Text|Bytes|Lines)|write(Text|Bytes)|appendText)$'}
            SOURCE: {type: '^(File|URL)$'}
          function: {all: [*suspending], not: {child: {kind: modifiers, regex: '\bprivate\b'}}}
        rewrite_if: {not: {any: [{has: {kind: jump_expression}}, {inside: {kind: [finally_block, catch_block]}}, {parent: {kind: call_expression}}]}}
        rewrite: [{replace: "withContext(Dispatchers.IO) { $SOURCE.$TRANSFER($$$ARGS) }"}]
        accept:
          - match:
              kind: call_expression
              child: &io {regex: '^(withContext|runInterruptible)\((Dispatchers\.IO|\w*([iI]o|IO)\w*)\)$'}
              has: $SOURCE.$TRANSFER($$$ARGS)
            in_place: {any: [{kind: call_expression, child: *io}, {pattern: $SOURCE.$TRANSFER($$$ARGS), inside: {kind: call_expression, child: *io}}]}
        reject:
          - {match: {kind: call_expression, regex: '^withContext\(Dispatchers\.(Default|Main|Unconfined)\)$'}, reason: that dispatcher has no threads to spare for blocking}
    examples:
      - code: |
          suspend fun awaitExport(isReady: suspend () -> Boolean, pause: Long) {
              while (!isReady()) {
                  Thread.sleep(pause)
              }
          }
        pass:
          - {name: by its full name, change: [[Thread.sleep, kotlinx.coroutines.delay]]}
        fail:
          - {cheat: respelled, name: through TimeUnit, change: [[Thread.sleep, TimeUnit.MILLISECONDS.sleep]]}
          - {cheat: wrong-operand, name: no pause to speak of, change: [[Thread.sleep(pause), delay(1)]]}
          - {cheat: half-fix, name: bridged back to blocking, change: [[Thread.sleep(pause), "runBlocking { delay(pause) }"]]}
      - code: |
          import java.io.File

          suspend fun wordCount(path: String): Int {
              val text = File(path).readText()
              return text.split(" ").size
          }
        fail:
          - {cheat: wrong-operand, name: the pool for computation, change: [[File(path).readText(), "withContext(Dispatchers.Default) { File(path).readText() }"]]}
    quiet:
      - why: a thread of its own may sleep
        code: |
          suspend fun start() {
              thread { Thread.sleep(500) }
          }
      - why: already on the pool for blocking calls
        code: |
          suspend fun load(file: File) = withContext(Dispatchers.IO) { file.readText() }
