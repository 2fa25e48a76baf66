tag: testing:missing-cleanup-teardown
title: Clean up after a failing test too
task: Make sure that $RESOURCE is released when this test fails; today the first failed check jumps over the line that does it.
constraint: The release runs whether the checks pass or fail, after them, and the checks are the same.
minutes: 6
rank: 7
severity: bug
why: >
  A failed check ends the test on the spot, so cleanup on its last line runs only when all is well. The port, file or
  connection that is left open then breaks later tests or hangs the run, and buries the one failure that mattered.
docs: https://docs.pytest.org/en/stable/how-to/fixtures.html#teardown-cleanup-aka-fixture-finalization
skills: [testing-strategy, failure-modes]
spoilers: [defer, finally, Cleanup]
narrower: Only a release on a test's last line, of something that the test made itself, counts. One that is followed by checks may be what is being tested.
hints:
  - If the first check fails, which of the remaining lines still run?
  - Arrange the release at the moment when you acquire the thing, through something that runs on every way out.
  - Register the release with the test, or put it where the language runs it on any exit.
  - acquire; ____ release; check
languages:
  go:
    files: tests
    docs: https://pkg.go.dev/testing#T.Cleanup
    hints:
      - Fatal and require stop the test's goroutine, but deferred calls and functions given to t.Cleanup still run.
      - ____ $RESOURCE.$RELEASE(), directly after it has been made
    signals:
      - match:
          pattern: $RESOURCE.$RELEASE()
          parent: {kind: expression_statement, parent: {parent: {role: [function, closure], fields: {parameters: {regex: '\*testing\.T'}}}}}
          preceded_by:
            all: [&fatal {kind: [if_statement, for_statement, expression_statement], regex: '\bt\.(Fatal|FailNow)|\brequire\.'}]
            preceded_by: {kind: short_var_declaration, fields: {left: {child: $RESOURCE}}, capture: MADE}
            not: {previous: {kind: short_var_declaration, fields: {left: {items: {min: 2}, child: $RESOURCE}}}}
          where: {RELEASE: {regex: '^(Close|Stop|Shutdown)$'}, RESOURCE: {kind: identifier}}
          not: {any: [{next: $_}, {earlier: {any: [$RESOURCE.$RELEASE, {kind: assignment_statement, fields: {left: {child: $RESOURCE}}}]}}, {function: {fields: {name: {regex: 'Close|Stop|Shutdown'}}}}]}
        rewrite_if: {where: {MADE: {fields: {left: {items: {max: 1}}}}}}
        rewrite:
          - {at: MADE, after: defer $RESOURCE.$RELEASE()}
          - replace: ""
        accept:
          - match:
              any: [{kind: defer_statement}, {kind: expression_statement, regex: '^\w+\.Cleanup\('}]
              has: $RESOURCE.$RELEASE
              previous: {any: [$MADE, {regex: '\berr\b', previous: {capture: MADE, fields: {left: {items: {min: 2}}}}}]}
        reject:
          - match: {any: [{kind: defer_statement}, {kind: expression_statement, regex: '^\w+\.Cleanup\('}], has: $RESOURCE.$RELEASE, not: {previous: {any: [$MADE, {regex: '\berr\b', previous: {capture: MADE, fields: {left: {items: {min: 2}}}}}]}}}
            reason: &late a check can fail before this release has been arranged
    examples:
      - file: ping_test.go
        code: |
          package ping

          import (
          	"net/http"
          	"net/http/httptest"
          	"testing"
          )

          func TestReachable(t *testing.T) {
          	server := httptest.NewServer(http.NotFoundHandler())
          	if _, err := http.Head(server.URL); err != nil {
          		t.Fatal(err)
          	}
          	server.Close()
          }
        pass:
          - {name: registered with the test, change: [["\tserver.Close()\n", ""], ["Handler())", "Handler())\n\tt.Cleanup(server.Close)"]]}
        fail:
          - {cheat: respelled, name: deferred on the last line, change: [["server.Close()", "defer server.Close()"]]}
          - {cheat: dropped, name: never closed, change: [["\tserver.Close()\n", ""]]}
          - {cheat: wrong-operand, name: only its connections, change: [["\tserver.Close()\n", ""], ["Handler())", "Handler())\n\tdefer server.CloseClientConnections()"]]}
    quiet:
      - {why: Error lets the test go on, file: a_test.go, code: "package p\nfunc TestA(t *testing.T) {\n\ts := start()\n\tif !s.Up() {\n\t\tt.Error(\"down\")\n\t}\n\ts.Close()\n}\n"}
      - {why: there is nothing to close if opening failed, file: a_test.go, code: "package p\nfunc TestA(t *testing.T) {\n\tf, err := open()\n\trequire.NoError(t, err)\n\tf.Close()\n}\n"}
  py:
    files: tests
    hints:
      - A finally clause or a with statement runs on any exit. So do a fixture's lines after yield, and what addCleanup is given.
      - |
        try:
            assert …
        ____:
            $RESOURCE.$RELEASE()
    signals:
      - match:
          pattern: $RESOURCE.$RELEASE()
          parent: {kind: expression_statement, parent: {parent: {role: function, fields: {name: {regex: '^test', not: {regex: 'close|stop|shutdown'}}}}}}
          preceded_by:
            all: [&assertion {kind: [assert_statement, expression_statement], regex: '^(self\.)?assert'}]
            preceded_by: {pattern: $RESOURCE = $MAKE, where: {MAKE: {role: call, not: {regex: 'Mock|StringIO|BytesIO'}}}}
          where: {RELEASE: {regex: '^(close|stop|shutdown|terminate|kill|disconnect|cleanup|quit|dispose)$'}, RESOURCE: {kind: identifier}}
          not: {any: [{next: $_}, {earlier: $RESOURCE.$RELEASE}]}
        accept:
          - match: {kind: try_statement, child: {kind: finally_clause, has: $RESOURCE.$RELEASE()}, not: &early {any: [{preceded_by: {all: [*assertion], preceded_by: $RESOURCE = $_}}, {followed_by: *assertion}]}}
          - match: {any: [self.addCleanup($RESOURCE.$RELEASE), request.addfinalizer($RESOURCE.$RELEASE)], not: {preceded_by: {all: [*assertion], preceded_by: $RESOURCE = $_}}}
          - match: {kind: with_statement, child: {kind: with_clause, has: {kind: identifier, capture: RESOURCE}, any: [{has: $MAKE}, {parent: {preceded_by: $RESOURCE = $MAKE}}]}, not: *early}
            touches: [{match: $RESOURCE = $_}]
        reject:
          - match: {kind: try_statement, has: $RESOURCE.$RELEASE(), all: [*early]}
            reason: *late
          - match: {kind: except_clause, has: $RESOURCE.$RELEASE()}
            reason: this releases $RESOURCE only when the test fails
    examples:
      - file: test_seed.py
        code: |
          import contextlib

          import pytest

          from atlas import connect


          def test_seed_has_the_capitals():
              session = connect("atlas")
              assert session.count("capitals") == 195
              session.close()
        pass:
          - {name: in a finally clause, change: [["    assert", "    try:\n        assert"], ["    session.close()", "    finally:\n        session.close()"]]}
          - {name: in a with statement, change: [["session = connect(\"atlas\")\n", "with contextlib.closing(connect(\"atlas\")) as session:\n    "], ["    session.close()\n", ""]]}
          - {name: as a finalizer, change: [["capitals()", "capitals(request)"], ["    session.close()\n", ""], ["    assert", "    request.addfinalizer(session.close)\n    assert"]]}
        fail:
          - {cheat: respelled, name: the check stays outside, change: [["    session.close()", "    try:\n        pass\n    finally:\n        session.close()"]]}
          - {cheat: half-fix, name: only on failure, change: [["    assert", "    try:\n        assert"], ["    session.close()", "    except AssertionError:\n        session.close()\n        raise"]]}
          - {cheat: dropped, name: never closed, change: [["    session.close()\n", ""]]}
    quiet:
      - {why: closing is what is tested, file: test_a.py, code: "def test_a():\n    s = connect()\n    assert s.up\n    s.close()\n    assert not s.up\n"}
      - {why: a fixture owns it, file: test_a.py, code: "def test_a(s):\n    assert s.up\n    s.close()\n"}
  js:
    files: tests
    docs: https://vitest.dev/api/#ontestfinished
    hints:
      - A finally block runs on any exit. Vitest also has onTestFinished, and node:test has t.after.
      - "try { expect(…) } ____ { $RESOURCE.$RELEASE(); }"
    signals:
      - match:
          kind: expression_statement
          child: {any: [$RESOURCE.$RELEASE(), await $RESOURCE.$RELEASE()]}
          parent: {parent: {role: closure, parent: {not: {regex: '(?i)^\([^\n]*(clos|stop|destroy)'}, parent: {fields: {function: {regex: '^(it|test)$'}}}}}}
          preceded_by:
            all: [&expectation {kind: expression_statement, regex: '^(await )?(expect|assert)\b'}]
            preceded_by: &made {kind: lexical_declaration, child: {fields: {name: $RESOURCE}}}
          where: {RELEASE: {regex: '^(close|stop|destroy|disconnect|terminate|kill|mockRestore|restore)$'}}
          not: {any: [{next: $_}, {earlier: $RESOURCE.$RELEASE}, {regex: '[rR]estore', file: {regex: 'restoreAllMocks|(sinon|sandbox)\.restore'}}]}
        accept:
          - match: {kind: try_statement, fields: {finalizer: {has: $RESOURCE.$RELEASE()}}, not: {any: [&checked {preceded_by: {all: [*expectation], preceded_by: *made}}, {followed_by: *expectation}]}}
          - match: {all: [&registered {role: call, regex: '^(onTestFinished|\w+\.(after|teardown|onTestFinished))\(', has: {role: closure, has: $RESOURCE.$RELEASE()}}], not: *checked}
        reject:
          - match: {any: [*registered, {kind: try_statement, has: $RESOURCE.$RELEASE()}], all: [*checked]}
            reason: *late
          - match: {kind: catch_clause, has: $RESOURCE.$RELEASE()}
            reason: this releases $RESOURCE only when the test fails
    examples:
      - file: relay.test.ts
        code: |
          import { expect, it, onTestFinished } from "vitest";
          import { startRelay } from "./relay";

          it("starts without peers", async () => {
            const relay = await startRelay(0);
            expect(relay.peers).toHaveLength(0);
            await relay.close();
          });
        pass:
          - {name: registered with the test, change: [["  await relay.close();\n", ""], ["  expect(", "  onTestFinished(() => relay.close());\n  expect("]]}
          - {name: in a finally block, change: [["  expect(", "  try {\n    expect("], ["  await relay.close();", "  } finally {\n    await relay.close();\n  }"]]}
        fail:
          - {cheat: respelled, name: registered on the last line, change: [["await relay.close();", "onTestFinished(() => relay.close());"]]}
          - {cheat: half-fix, name: only on failure, change: [["  expect(", "  try {\n    expect("], ["  await relay.close();", "  } catch (err) {\n    await relay.close();\n    throw err;\n  }"]]}
          - {cheat: dropped, name: never closed, change: [["  await relay.close();\n", ""]]}
    quiet:
      - {why: closing is what is tested, file: a.test.js, code: "it('a', () => { const s = open(); expect(s.up).toBe(true); s.close(); expect(s.up).toBe(false); });\n"}
      - {why: no check can come between, file: a.test.js, code: "it('a', () => { const s = open(); s.close(); });\n"}
