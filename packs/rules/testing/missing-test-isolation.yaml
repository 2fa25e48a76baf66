tag: testing:missing-test-isolation
title: Give back the environment that a test changed
task: Confine this change of $KEY to the test that makes it; today every test that runs afterwards inherits it.
constraint: The test sees the same value, and the variable is put back afterwards even if the test fails.
minutes: 5
rank: 6
severity: bug
why: >
  The environment belongs to the whole process. A value that one test leaves behind makes others pass or fail depending
  on their order, so a test that is green in the suite is red alone, and the cause is in a different test.
docs: https://docs.pytest.org/en/stable/how-to/monkeypatch.html#monkeypatching-environment-variables
skills: [testing-strategy, state-reasoning]
spoilers: [t.Setenv, monkeypatch, stubEnv]
narrower: A file that shows any sign of resetting the environment stays quiet, as does a variable that is set once for the whole suite.
hints:
  - What does the next test find in $KEY, and would it pass if it ran first?
  - Make the change through something that remembers the old value and is called when the test ends, however it ends.
  - Test frameworks have a helper that sets a variable for one test.
  - ____($KEY, $VALUE)
languages:
  go:
    files: tests
    min_version: "1.17"
    docs: https://pkg.go.dev/testing#T.Setenv
    hints:
      - testing.T has a Setenv of its own, which registers a cleanup that restores the old value.
      - $T.____($KEY, $VALUE)
    signals:
      - match:
          pattern: os.Setenv($KEY, $VALUE)
          parent: {kind: expression_statement}
          function: {fields: {parameters: {child: {fields: {name: $T, type: {regex: '^\*testing\.[TB]$'}}}}}}
          not:
            any:
              - file: {regex: 'os\.(Unsetenv|Clearenv|Environ)\(|\.Parallel\(\)'}
              - inside: {role: function, has: {any: [{kind: defer_statement, regex: '(?i)env|restore|reset'}, {role: call, regex: '^\w+\.Cleanup\('}, os.Getenv($KEY), os.LookupEnv($KEY)]}}
        rewrite: [{replace: "$T.Setenv($KEY, $VALUE)"}]
        accept:
          - match: $T.Setenv($KEY, $VALUE)
          - match: {pattern: "os.Setenv($KEY, $VALUE)", next: {any: [{kind: defer_statement}, $T.Cleanup($_)], has: {any: [os.Unsetenv($KEY), "os.Setenv($KEY, $_)"]}}}
            deduct: 1
            reason: the testing package can restore the old value for you, and also refuses to in a parallel test
        reject:
          - match: {pattern: os.Unsetenv($_), parent: {kind: expression_statement}, function: {fields: {parameters: {regex: testing}}}}
            reason: &skipped a check that fails before this line leaves the variable set
          - match: {pattern: "$T.Setenv($$$_)", not: "$T.Setenv($KEY, $VALUE)"}
            reason: the test no longer sees $VALUE in $KEY
    examples:
      - file: zone_test.go
        code: |
          package zone

          import (
          	"os"
          	"testing"
          )

          func home() string { return os.ExpandEnv("$REGION") }

          func TestHome(t *testing.T) {
          	os.Setenv("REGION", "north")
          	if home() != "north" {
          		t.Fatal(home())
          	}
          }
        pass:
          - {name: undone by hand, change: [['"north")', "\"north\")\n\tdefer os.Unsetenv(\"REGION\")"]]}
        fail:
          - {cheat: respelled, name: unset at the end, change: [["t.Fatal(home())\n\t}", "t.Fatal(home())\n\t}\n\tos.Unsetenv(\"REGION\")"]]}
          - {cheat: wrong-operand, name: another variable, change: [['os.Setenv("REGION"', 't.Setenv("ZONE"']]}
          - {cheat: constant, name: emptied, change: [['os.Setenv("REGION", "north")', 't.Setenv("REGION", "")']]}
    quiet:
      - {why: set once for the suite, file: a_test.go, code: "package p\nfunc TestMain(m *testing.M) { os.Setenv(\"TZ\", \"UTC\"); m.Run() }\n"}
      - {why: it is undone, file: a_test.go, code: "package p\nfunc TestA(t *testing.T) {\n\tos.Setenv(\"A\", \"1\")\n\tdefer os.Unsetenv(\"A\")\n}\n"}
  py:
    files: tests
    hints:
      - pytest's monkeypatch fixture has setenv, and unittest.mock has patch.dict, as a decorator or in a with statement.
      - |
        def test_…(____):
            ____.setenv($KEY, $VALUE)
    signals:
      - match:
          pattern: os.environ[$KEY] = $VALUE
          function: {fields: {name: {regex: '^test'}}}
          not: {file: {regex: 'environ\.(pop|clear|copy|update)\(|del os\.environ|patch\.dict|dict\(os\.environ|autouse|tearDown|teardown|finally:|(?i)def test\w*\([^)]*env\w*[,):]'}}
        rewrite_if: {function: {fields: {parameters: {regex: '^\(\)$', capture: PARAMETERS}}, not: {parent: {kind: decorated_definition}}}}
        rewrite:
          - {at: PARAMETERS, replace: (monkeypatch)}
          - replace: monkeypatch.setenv($KEY, $VALUE)
        accept:
          - match: {pattern: "monkeypatch.setenv($KEY, $VALUE)", function: {fields: {parameters: {regex: '\bmonkeypatch\b'}}}}
          - match: {role: call, regex: '^[\w.]*patch\.dict\(\s*.?os\.environ', has: {kind: pair, fields: {key: $KEY, value: $VALUE}}, parent: {kind: [with_item, decorator]}}
            touches: [{match: {kind: decorated_definition}}]
          - match: {pattern: "os.environ[$KEY] = $VALUE", function: {has: {kind: finally_clause, has: $KEY}}}
            deduct: 1
            reason: the test framework can remember and restore the old value for you
        reject:
          - match: {any: [{kind: delete_statement}, os.environ.pop($$$_)], not: {inside: {kind: finally_clause}}}
            reason: *skipped
          - match: {pattern: monkeypatch.setenv($$$_), not: {function: {fields: {parameters: {regex: monkeypatch}}}}}
            reason: the test has to ask for the fixture as a parameter
    examples:
      - file: test_prices.py
        code: |
          import os
          from unittest import mock

          from shop import label


          def test_label_uses_the_currency():
              os.environ["CURRENCY"] = "NOK"
              assert label(40) == "40 NOK"
        pass:
          - {name: patched for a block, change: [["os.environ[\"CURRENCY\"] = \"NOK\"\n", "with mock.patch.dict(os.environ, {\"CURRENCY\": \"NOK\"}):\n    "]]}
          - {name: patched by a decorator, change: [["    os.environ[\"CURRENCY\"] = \"NOK\"\n", ""], ["def test", "@mock.patch.dict(os.environ, {\"CURRENCY\": \"NOK\"})\ndef test"]]}
        fail:
          - {cheat: respelled, name: deleted at the end, change: [['"40 NOK"', "\"40 NOK\"\n    del os.environ[\"CURRENCY\"]"]]}
          - {cheat: half-fix, name: the fixture isn't asked for, change: [['os.environ["CURRENCY"] = "NOK"', 'monkeypatch.setenv("CURRENCY", "NOK")']]}
          - {cheat: wrong-operand, name: another value, change: [["currency()", "currency(monkeypatch)"], ['os.environ["CURRENCY"] = "NOK"', 'monkeypatch.setenv("CURRENCY", "SEK")']]}
    quiet:
      - {why: set once for the suite, file: test_a.py, code: "os.environ['TZ'] = 'UTC'\n"}
      - {why: the whole mapping is restored, file: test_a.py, code: "@patch.dict(os.environ)\ndef test_a():\n    os.environ['A'] = '1'\n"}
  js:
    files: tests
    docs: https://vitest.dev/api/vi.html#vi-stubenv
    hints:
      - Vitest has vi.stubEnv, undone by vi.unstubAllEnvs. With any runner, an afterEach hook can put the old value back.
      - afterEach(() => { ____ });
    signals:
      - match:
          pattern: process.env.$KEY = $VALUE
          function: {parent: {parent: {fields: {function: {regex: '^(it|test)$'}}}}}
          not: {file: {regex: '(after|before)Each|afterAll|\bafter\(|onTestFinished|finally|delete process\.env|process\.env = |= process\.env|\.\.\.process\.env'}}
        accept:
          - match:
              pattern: vi.stubEnv($NAME, $VALUE)
              where: {NAME: {regex: '^.(?P<KEY>\w+).$'}}
              file: {has: {all: [&hook {any: [{role: call, regex: '^(afterEach|onTestFinished|t\.after)\('}, {kind: finally_clause}]}], regex: unstubAllEnvs}}
          - match: {pattern: process.env.$KEY = $VALUE, file: {has: {all: [*hook], has: {any: [delete process.env.$KEY, process.env.$KEY = $_, process.env = $_]}}}}
        reject:
          - match: {pattern: delete process.env.$_, not: {inside: *hook}}
            reason: *skipped
          - match: {pattern: vi.stubEnv($$$_), not: {file: {regex: unstubAllEnvs}}}
            reason: unless the runner is configured to undo it, a stub lasts until vi.unstubAllEnvs is called
          - match: {pattern: delete process.env.$OTHER, not: {where: {OTHER: $KEY}}}
            reason: that isn't the variable which the test sets
    examples:
      - file: banner.test.ts
        code: |
          import { expect, it, vi } from "vitest";
          import { banner } from "./banner";

          declare const process: { env: Record<string, string | undefined> };

          it("warns on staging", () => {
            process.env.STAGE = "staging";
            expect(banner()).toContain("not live");
          });
        pass:
          - {name: stubbed, change: [["{ expect,", "{ afterEach, expect,"], ['process.env.STAGE = "staging"', 'vi.stubEnv("STAGE", "staging")'], ['it("warns', "afterEach(() => vi.unstubAllEnvs());\n\nit(\"warns"]]}
          - {name: removed in a hook, change: [["{ expect,", "{ afterEach, expect,"], ['it("warns', "afterEach(() => {\n  delete process.env.STAGE;\n});\n\nit(\"warns"]]}
        fail:
          - {cheat: respelled, name: deleted at the end, change: [['live");', "live\");\n  delete process.env.STAGE;"]]}
          - {cheat: half-fix, name: never unstubbed, change: [['process.env.STAGE = "staging"', 'vi.stubEnv("STAGE", "staging")']]}
          - {cheat: wrong-operand, name: another variable is removed, change: [["{ expect,", "{ afterEach, expect,"], ['it("warns', "afterEach(() => {\n  delete process.env.MODE;\n});\n\nit(\"warns"]]}
    quiet:
      - {why: set once for the suite, file: a.test.js, code: "process.env.TZ = 'UTC';\n"}
      - {why: a hook resets it, file: a.test.js, code: "afterEach(reset);\nit('a', () => { process.env.A = '1'; });\n"}
