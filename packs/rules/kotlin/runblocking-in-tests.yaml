tag: kotlin:runblocking-in-tests
title: Test coroutines in virtual time
task: Make this test finish at once and give the same result on a busy machine; today it waits out every pause on the real clock.
constraint: The test's body is the same, and runs on a scheduler that skips pauses.
minutes: 5
rank: 5
severity: style
why: >
  Under runBlocking a delay takes real time, so tests of timeouts and retries are slow, or are shortened until they race.
  runTest skips delays in a fixed order, fails a test that hangs, and lets the test move the clock.
docs: https://kotlinlang.org/api/kotlinx.coroutines/kotlinx-coroutines-test/kotlinx.coroutines.test/run-test.html
skills: [testing-strategy, concurrency]
spoilers: runTest
narrower: Only tests that pause. One that mentions a dispatcher, a thread or the real clock may need real time, and stays quiet.
hints:
  - How long does this test take, and how much of that time is it checking anything?
  - A pause only has to put things in order. A test scheduler can do that with a clock that it moves itself.
  - runTest, from the kotlinx-coroutines-test library, runs the body in virtual time.
  - "@Test fun name() = ____ { … }"
languages:
  kotlin:
    imports:
      runTest: import kotlinx.coroutines.test.runTest
    signals:
      - match:
          kind: simple_identifier
          regex: '^runBlocking$'
          next: {kind: call_suffix, regex: '^(<Unit>\s*)?\{', has: delay($_)}
          function:
            kind: function_declaration
            child: {kind: modifiers, regex: '@Test\b'}
            not: {regex: 'Dispatchers\.|[tT]hread|currentTimeMillis|nanoTime|measureTime|\.now\(|Executor'}
        rewrite_if: {imports: '^kotlinx\.coroutines\.test', next: {regex: '^\{'}, not: {parent: {regex: '@runBlocking'}}}
        rewrite: [{replace: runTest}]
        accept:
          - match: {kind: simple_identifier, regex: '^runTest$', parent: {kind: call_expression}}
          - match: {kind: call_expression, regex: '^(runTest\(\w*(Dispatcher\(\)|[dD]ispatcher)\)|\w*[sS]cope\.runTest)\s*\{'}
            touches: [{match: {kind: call_expression, regex: '^runBlocking\b'}}]
        touches: [{match: {kind: type_arguments, regex: '^<Unit>$'}}]
        reject:
          - {match: {kind: simple_identifier, regex: '^runBlockingTest$'}, reason: runBlockingTest is deprecated and handles other dispatchers wrongly}
          - {match: {kind: call_expression, regex: '^runBlocking\(|^Thread\.sleep'}, reason: the test still waits on the real clock}
    examples:
      - file: SessionTest.kt
        code: |
          import kotlin.test.Test
          import kotlin.test.assertTrue
          import kotlinx.coroutines.*
          import kotlinx.coroutines.test.StandardTestDispatcher

          class SessionTest {
              @Test
              fun expiresWhenIdle() = runBlocking {
                  val session = launch { delay(3000) }
                  delay(3500)
                  assertTrue(session.isCompleted)
              }
          }
        pass:
          - {name: with a dispatcher, change: [["runBlocking {", "runTest(StandardTestDispatcher()) {"]]}
        fail:
          - {cheat: respelled, name: blocks on a pool, change: [["runBlocking {", "runBlocking(Dispatchers.Default) {"]]}
          - {cheat: half-fix, name: the retired builder, change: [[runBlocking, runBlockingTest]]}
          - {cheat: dropped, name: no assertion, change: [[runBlocking, runTest], ["        assertTrue(session.isCompleted)\n", ""]]}
    quiet:
      - why: nothing pauses
        code: |
          class CartTest {
              @Test
              fun startsEmpty() = runBlocking { assertEquals(0, cart.count()) }
          }
      - why: real threads need real time
        code: |
          class PoolTest {
              @Test
              fun drains() = runBlocking {
                  launch(Dispatchers.IO) { pool.drain() }
                  delay(50)
              }
          }
