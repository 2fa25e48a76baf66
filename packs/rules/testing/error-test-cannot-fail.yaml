tag: testing:error-test-cannot-fail
title: Fail the test when the error doesn't come
task: Make this test fail if the call succeeds; today it inspects the error only when there is one, so it stays green with the validation removed.
constraint: The same call is made, a missing error fails the test, and the error is still checked.
minutes: 6
rank: 8
severity: bug
why: >
  A test of a refusal has two things to show: that the call fails, and that it fails in the right way. Checks that run
  only on the error path show the second and skip the first, which is the regression that the test is there to catch.
docs: https://docs.pytest.org/en/stable/how-to/assert.html#assertions-about-expected-exceptions
skills: [testing-strategy, output-verification]
spoilers: [raises, toThrow, rejects]
narrower: >
  A test with any other check that could notice success stays quiet. In Go, where tolerating one error is common, the
  test's name has to announce a failure.
hints:
  - Imagine that the code under test accepted this input. Which line of the test would complain?
  - The absence of an error is an outcome too, and here it is the wrong one. Demand the error first, then look at it.
  - Use the check that your test framework has for an expected error.
  - expect that ____ fails with ____
languages:
  go:
    files: tests
    docs: https://pkg.go.dev/errors#Is
    hints:
      - errors.Is is false for a nil error, so it needs no guard. Before reading an error's text, fail if it is nil.
      - if ____ { t.Fatal("…") }
    signals:
      - match:
          pattern: $ERR != nil && $WRONG
          field: condition
          parent: {fields: {consequence: {regex: '\bt\.(Error|Fatal)'}}}
          where: {ERR: {regex: '^err$'}, WRONG: {regex: '^(!errors\.(Is|As)\(|!strings\.Contains\(err\.|err(\.Error\(\))? != )', not: {regex: 'EOF|Canceled|Closed|\|\|'}}}
          function: {fields: {name: {regex: '^Test.*(Reject|Refuse|Fails|Invalid|ReturnsErr|NotFound|Denie)'}}}
          not: {any: [{inside: {role: loop}}, {function: {regex: '\.(Error|ErrorIs|NotNil)\(t,'}}, {earlier: &demanded {kind: if_statement, fields: {condition: {has: $ERR, regex: 'err == nil'}}}}, {later: *demanded}]}
        rewrite_if: {not: {regex: '\.Error\(\)'}}
        rewrite: [{replace: $WRONG}]
        accept:
          - match: {capture: WRONG, field: condition, not: {regex: '\.Error\(\)'}}
          - match: $ERR == nil || $WRONG
          - match: {kind: if_statement, fields: {condition: $ERR == nil, consequence: {has: {pattern: $_.$STOP($$$_), where: {STOP: {regex: '^(Fatal|Error)'}}}}}}
            in_place: {any: [$ERR != nil && $WRONG, {capture: WRONG, field: condition}]}
        reject:
          - match: {any: [$WRONG && $ERR != nil, nil != $ERR && $WRONG, $ERR == nil && $WRONG]}
            reason: one of the two ways to go wrong still passes
    examples:
      - file: age_test.go
        code: |
          package age

          import (
          	"errors"
          	"strconv"
          	"testing"
          )

          func TestRejectsWords(t *testing.T) {
          	_, err := strconv.Atoi("forty")
          	if err != nil && !errors.Is(err, strconv.ErrSyntax) {
          		t.Errorf("unexpected result: %v", err)
          	}
          }
        pass:
          - {name: spelled out, change: [["err != nil &&", "err == nil ||"]]}
          - {name: a check of its own, change: [["if err != nil && ", "if err == nil {\n\t\tt.Fatal(\"a word was accepted\")\n\t}\n\tif "]]}
        fail:
          - {cheat: respelled, name: turned round, change: [["err != nil && !errors.Is(err, strconv.ErrSyntax)", "!errors.Is(err, strconv.ErrSyntax) && err != nil"]]}
          - {cheat: half-fix, name: a wrong error now passes, change: [["err != nil &&", "err == nil &&"]]}
          - {cheat: constant, name: never true, change: [["err != nil && !errors.Is(err, strconv.ErrSyntax)", "false"]]}
    quiet:
      - {why: the error is tolerated on purpose, file: a_test.go, code: "package p\nfunc TestTidy(t *testing.T) {\n\tif err := rm(); err != nil && !errors.Is(err, fs.ErrNotExist) {\n\t\tt.Fatal(err)\n\t}\n}\n"}
      - {why: success is ruled out first, file: a_test.go, code: "package p\nfunc TestRejects(t *testing.T) {\n\tif err == nil {\n\t\tt.Error(\"none\")\n\t}\n\tif err != nil && !errors.Is(err, ErrBad) {\n\t\tt.Fatal(err)\n\t}\n}\n"}
  py:
    files: tests
    hints:
      - pytest.raises and assertRaises are context managers that fail unless the block raises, and hand you the exception.
      - |
        with pytest.____($TYPE) as caught:
            $CALL
    signals:
      - match:
          kind: try_statement
          items: {max: 2}
          fields: {body: {items: {max: 1}, child: {kind: expression_statement, child: {capture: CALL}, not: {regex: 'assert|fail'}}}}
          child:
            kind: except_clause
            regex: '^except (?P<TYPE>[\w.]+) as (?P<ERR>\w+):'
            child: {kind: block, child: {kind: [assert_statement, expression_statement], regex: '^(self\.)?assert', has: {kind: identifier, capture: ERR}, not: {regex: '^assert False'}}, not: {has: {kind: [return_statement, raise_statement]}}}
          parent: {parent: {role: function, fields: {name: {regex: '^test'}}}}
          not: {any: [{next: $_}, {regex: '#'}]}
        accept:
          - match:
              kind: with_statement
              child: {kind: with_clause, has: {role: call, regex: '^(pytest\.raises|self\.assertRaises\w*)\((?P<TYPE>[\w.]+)'}}
              fields: {body: {items: {max: 1}, has: $CALL}}
              any:
                - regex: '^with [^\n]*(match=|Regex\()'
                - {regex: '^with [^\n]* as (?P<INFO>\w+):', followed_by: {regex: '^(self\.)?assert', has: {kind: identifier, capture: INFO}}}
            touches: [{match: {kind: except_clause}, within: site, whole: true}]
          - match: {kind: try_statement, has: &fails {any: [pytest.fail($$$_), self.fail($$$_), {kind: assert_statement, regex: '^assert False'}, {kind: raise_statement, regex: AssertionError}], not: {inside: {kind: [except_clause, finally_clause]}}}}
            deduct: 1
            reason: the test framework has a check for an expected exception that says this in one line
        reject:
          - match: {kind: with_statement, regex: '^with [\w.]*(raises|Raises)\(', fields: {body: {child: {regex: '^(self\.)?assert'}}}}
            reason: a check that follows the failing call inside the block never runs
          - match: {kind: [finally_clause, else_clause], regex: ':\s*pass$'}
            reason: success still passes unnoticed
    examples:
      - file: test_wallet.py
        code: |
          import pytest

          from wallet import Overdrawn, Wallet


          def test_cannot_overdraw():
              wallet = Wallet(10)
              try:
                  wallet.spend(25)
              except Overdrawn as error:
                  assert error.missing == wallet.shortfall
        pass:
          - {name: with raises, change: [["try:", "with pytest.raises(Overdrawn) as caught:"], ["    except Overdrawn as error:\n        assert error.", "    assert caught.value."]]}
          - {name: an else that fails, change: [["wallet.shortfall", "wallet.shortfall\n    else:\n        pytest.fail(\"spending went through\")"]]}
        fail:
          - {cheat: respelled, name: an else that does nothing, change: [["wallet.shortfall", "wallet.shortfall\n    else:\n        pass"]]}
          - {cheat: half-fix, name: the check is inside the block, change: [["try:", "with pytest.raises(Overdrawn) as caught:"], ["    except Overdrawn as error:\n        assert error.", "        assert caught.value."]]}
          - {cheat: wrong-operand, name: any exception will do, change: [["try:", "with pytest.raises(Exception) as caught:"], ["    except Overdrawn as error:\n        assert error.", "    assert caught.value."]]}
    quiet:
      - {why: success fails, file: test_a.py, code: "def test_a():\n    try:\n        f()\n        assert False\n    except Bad as e:\n        assert e.code\n"}
      - {why: the handler reports an unwanted error, file: test_a.py, code: "def test_a():\n    try:\n        f()\n    except Bad as e:\n        assert False, e\n"}
  js:
    files: tests
    docs: https://jestjs.io/docs/expect#rejects
    hints:
      - expect(fn).toThrow checks a call, and await expect(promise).rejects a promise. Node has assert.throws and assert.rejects.
      - await expect($CALL).____.toThrow(____), or expect(() => $CALL).____(____)
    signals:
      - match:
          kind: try_statement
          fields:
            body: {items: {max: 1}, child: {kind: expression_statement, child: {any: [await $CALL, {role: call, capture: CALL}]}, not: {regex: 'expect|assert|fail'}}}
            handler:
              fields:
                parameter: $ERR
                body: {child: {kind: expression_statement, regex: '^(expect|assert)\b', has: $ERR}, not: {any: [{has: {kind: [return_statement, throw_statement]}}, {regex: 'fail\(|done\(|Undefined|Null|Falsy|ifError'}]}}
          parent: {parent: {role: closure, parent: {parent: {fields: {function: {regex: '^(it|test)$'}}}}}}
          not: {any: [{next: $_}, {regex: '//'}, {file: {regex: 'expect\.(assertions|hasAssertions)|\.plan\('}}]}
        accept:
          - match:
              any:
                - {pattern: "await expect($CALL).rejects.$_($_)"}
                - {pattern: "expect($RUN).$THROWS($_)", where: {RUN: {role: closure, has: $CALL, not: {regex: '^async'}}, THROWS: {regex: '^toThrow'}}}
                - {any: ["assert.throws($RUN, $_)", "await assert.rejects($RUN, $_)"], has: $CALL}
            touches: [{match: {kind: try_statement}, whole: true}]
          - match: {kind: try_statement, any: [{preceded_by: {regex: '^expect\.(hasAssertions\(|assertions\([1-9])'}}, {fields: {body: {child: {regex: '^(expect\.(fail|unreachable)|assert\.fail|fail)\(', previous: {has: $CALL}}}}}]}
            deduct: 1
            reason: the test framework has a check for an expected error that says this in one line
        reject:
          - match: {role: call, regex: '(?s)^expect\(.*\)\.rejects\.', parent: {kind: expression_statement}}
            reason: nothing awaits this check, so the test ends before it can fail
          - match: {pattern: "$_.catch($_)", has: $CALL}
            reason: the callback is skipped on success, just as the catch block was
          - match: {role: call, regex: '\.toThrow\w*\(\)$'}
            reason: any error now passes, even one from a typo in the test
    examples:
      - file: coupon.test.ts
        code: |
          import { expect, it } from "vitest";
          import { redeem } from "./coupon";

          it("refuses a used coupon", async () => {
            try {
              await redeem("SPRING");
            } catch (err) {
              expect((err as Error).message).toBe("already used");
            }
          });
        pass:
          - {name: with rejects, change: [[&whole "try {\n    await redeem(\"SPRING\");\n  } catch (err) {\n    expect((err as Error).message).toBe(\"already used\");\n  }", 'await expect(redeem("SPRING")).rejects.toThrow("already used");']]}
          - {name: the checks are counted, change: [["  try {", "  expect.assertions(1);\n  try {"]]}
        fail:
          - {cheat: respelled, name: a catch callback, change: [[*whole, 'await redeem("SPRING").catch((err: Error) => expect(err.message).toBe("already used"));']]}
          - {cheat: half-fix, name: not awaited, change: [[*whole, 'expect(redeem("SPRING")).rejects.toThrow("already used");']]}
          - {cheat: dropped, name: any error will do, change: [[*whole, 'await expect(redeem("SPRING")).rejects.toThrow();']]}
    quiet:
      - {why: the checks are counted, file: a.test.js, code: "it('a', () => { expect.assertions(1); try { f(); } catch (e) { expect(e.code).toBe(1); } });\n"}
      - {why: success fails, file: a.test.js, code: "it('a', () => { try { f(); assert.fail(); } catch (e) { expect(e.code).toBe(1); } });\n"}
