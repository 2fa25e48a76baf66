tag: reliability:retries-end-in-silence
title: Report it when the last attempt fails
task: Make the caller learn that every attempt failed; today the loop runs out and the function returns as if it had succeeded, with nothing.
constraint: The attempts are the same, and when none succeeds the caller gets an error, best with the last failure as its cause.
minutes: 7
rank: 8
severity: bug
why: >
  A retry hides a failure in the hope that the next attempt works, and after the last there is no such hope. If the
  function then just ends, an outage turns into an empty result, and surfaces later as a crash or as missing data with no cause attached.
docs: https://go.dev/blog/go1.13-errors
skills: [error-handling, failure-modes]
spoilers: [raise, throw, "%w"]
narrower: In Python and JavaScript the function must fall off its end, since a fallback that is written out is a decision. In Go it must end by returning a nil error with no result.
hints:
  - Trace the run in which every attempt fails. What does the caller receive, and how does it differ from success?
  - Running out of attempts is an outcome of its own. Keep hold of the latest failure, so that there is something to say.
  - After the loop, fail with an error that carries the last one.
  - loop { …; last = failure }; ____ last
languages:
  go:
    files: source
    hints:
      - Keep the latest error in a variable outside the loop, and return it afterwards, wrapped with %w.
      - |
        var last error
        for … { …; last = ____ }
        return …, fmt.Errorf("giving up: ____", last)
    signals:
      - match:
          kind: nil
          not: {next: $_}
          parent:
            parent:
              kind: return_statement
              capture: END
              regex: '^return ((nil|""|0|false), )*nil$'
              parent: {parent: {role: function, fields: {result: {regex: 'error\)?$'}}}}
              previous:
                kind: for_statement
                all: [&retrying {regex: '^[^\n]*((?i:retr(y|ies)|attempt|tries|\btry\b)|(<=? |range |range\()([2-9]|10)\b)'}]
                fields:
                  body:
                    child:
                      kind: if_statement
                      any:
                        - fields: {condition: {regex: '^\w*[eE]rr == nil'}, consequence: {child: &go_success {kind: return_statement, regex: 'nil$'}}}
                        - {fields: {condition: {regex: '^\w*[eE]rr != nil'}, consequence: {child: {kind: continue_statement}}}, followed_by: *go_success}
                not: {any: [{regex: '^for \w+, \w+ := range'}, {has: {any: [{kind: break_statement}, {kind: return_statement, not: {regex: 'nil$|ctx\.Err\(\)$'}}]}}]}
        report: END
        accept:
          - match:
              any: [{kind: identifier, capture: LAST}, {kind: call_expression, regex: '%w|\.Wrap|errors\.Join', has: {kind: identifier, capture: LAST}}]
              parent: &go_end {parent: {kind: return_statement, previous: {kind: for_statement}}}
              function: {has: {kind: for_statement, has: {any: ["$LAST = $FAILURE", "$_, $LAST = $FAILURE"], where: {FAILURE: {not: {kind: nil}}}}}}
          - match: {any: [errors.New($_), "fmt.Errorf($$$_)", {kind: [identifier, selector_expression], regex: '(^|\.)[eE]rr[A-Z]'}], parent: *go_end, not: {regex: '%w'}}
            deduct: 1
            reason: &no_cause the caller learns that it failed, but not why
        reject:
          - match: {kind: identifier, type: '^error$', capture: LAST, inside: {kind: return_statement, previous: {kind: for_statement, not: {has: {kind: assignment_statement, fields: {left: {child: {refers_to: LAST}}}}}}}, declared: {inside: {role: function}}}
            reason: the loop never sets this variable, so it is still nil
          - match: {kind: return_statement, parent: {parent: {kind: for_statement}}}
            reason: &no_retry "this gives up at the first failure, so nothing is retried"
    examples:
      - code: |
          package feeds

          import "net/http"

          func open(client *http.Client, url string) (*http.Response, error) {
          	for attempt := 0; attempt < 3; attempt++ {
          		resp, err := client.Get(url)
          		if err == nil {
          			return resp, nil
          		}
          	}
          	return nil, nil
          }
        pass:
          - {name: the last failure, change: [&go_declare ["\tfor", "\tvar last error\n\tfor"], ["\t\t}\n", "\t\t}\n\t\tlast = err\n"], &go_return ["nil, nil", "nil, last"]]}
          - {name: a new error, change: [["nil, nil", 'nil, errors.New("feed unreachable")']]}
        fail:
          - {cheat: half-fix, name: the variable is never set, change: [*go_declare, *go_return]}
          - {cheat: respelled, name: logged instead, change: [["\t\t}\n", "\t\t}\n\t\tlog.Print(err)\n"]]}
          - {cheat: dropped, name: gives up at the first failure, change: [["\t\t}\n", "\t\t}\n\t\treturn nil, err\n"]]}
    quiet:
      - why: the loop is left on success
        code: |
          package p
          func f() error { for try := 0; try < 3; try++ { if err := g(); err == nil { break } }; return nil }
      - why: a fallback is a decision
        code: |
          package p
          func f() (int, error) { for try := 0; try < 3; try++ { if n, err := g(); err == nil { return n, nil } }; return cached, nil }
  py:
    files: source
    docs: https://docs.python.org/3/tutorial/errors.html#exception-chaining
    hints:
      - Either raise again in the handler on the last attempt, or save the exception and raise from it after the loop. The name after "as" is unbound once its handler ends.
      - |
        except … as error:
            last = error
        ____ RuntimeError("…") ____ last
    signals:
      - match:
          kind: for
          parent:
            kind: for_statement
            capture: LOOP
            all: [*retrying]
            fields:
              left: {capture: N}
              right: {any: [range($LIMIT), "range($_, $LIMIT)"]}
              body: {child: {kind: try_statement, fields: {body: {child: {kind: return_statement, regex: '^return\s', not: {regex: '^return (True|None)$'}}}}, child: {kind: except_clause}}}
            parent: {parent: {role: function, not: {fields: {return_type: {regex: 'None|Optional'}}}}}
            not: {any: [{next: $_}, {child: {kind: else_clause}}, {has: {kind: except_clause, has: {kind: [raise_statement, return_statement]}}}, {has: {kind: raise_statement, not: {inside: {kind: try_statement}}}}, {regex: 'exit\('}]}
        report: LOOP
        accept:
          - match:
              kind: for_statement
              any: [{next: &py_caused {any: [raise $LAST, raise $_ from $LAST], function: {has: {kind: except_clause, has: $LAST = $_}}}}, {child: {kind: else_clause, has: *py_caused}}]
          - match:
              kind: for_statement
              has:
                kind: if_statement
                inside: {kind: except_clause}
                fields:
                  condition: {any: [$N == $LIMIT - 1, $N >= $LIMIT - 1, $N + 1 == $LIMIT, $N + 1 >= $LIMIT, {any: [$N == $TOP, $N >= $TOP], where: {LIMIT: {any: [$TOP + 1, {kind: integer}]}}, not: &py_never {any: [$N == $LIMIT, $N >= $LIMIT]}}]}
                  consequence: {child: {kind: raise_statement}}
          - match: {kind: for_statement, any: [{next: &py_fresh {pattern: raise $_($$$_)}}, {child: {kind: else_clause, has: *py_fresh}}]}
            deduct: 1
            reason: *no_cause
        touches:
          - {match: {kind: pass_statement}, within: LOOP}
          - {match: {parent: {kind: except_clause}, kind: [identifier, attribute, tuple]}, within: LOOP}
        reject:
          - {match: {kind: comparison_operator, all: [*py_never]}, reason: &never "the counter stops short of $LIMIT, so this is never true"}
          - {match: {kind: return_statement, previous: {kind: for_statement}}, reason: &still_silent the failure still looks like a result}
          - {match: {kind: raise_statement, parent: {parent: {kind: except_clause}}}, reason: *no_retry}
    examples:
      - code: |
          import requests


          def catalogue(url, tries):
              for attempt in range(tries):
                  try:
                      return requests.get(url, timeout=5).json()
                  except requests.RequestException as error:
                      print(attempt, error)
        pass:
          - {name: after the loop, change: [["attempt, error)\n", "attempt, error)\n            last = error\n    raise ConnectionError(url) from last\n"]]}
          - {name: on the last attempt, change: [["attempt, error)\n", "attempt, error)\n            if attempt == tries - 1:\n                raise\n"]]}
        fail:
          - {cheat: respelled, name: None spelled out, change: [["attempt, error)\n", "attempt, error)\n    return None\n"]]}
          - {cheat: wrong-operand, name: off by one, change: [["attempt, error)\n", "attempt, error)\n            if attempt == tries:\n                raise\n"]]}
          - {cheat: dropped, name: gives up at the first failure, change: [["attempt, error)\n", "attempt, error)\n            raise\n"]]}
    quiet:
      - why: a fallback is a decision
        code: |
          def f():
              for attempt in range(3):
                  try:
                      return get()
                  except OSError:
                      pass
              return []
      - why: the signature says that there may be nothing
        code: |
          def f() -> dict | None:
              for attempt in range(3):
                  try:
                      return get()
                  except OSError:
                      pass
  js:
    files: source
    docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Error/cause
    hints:
      - Either throw again in the catch block on the last attempt, or save the error and throw after the loop, with it as the cause.
      - |
        catch (error) { last = error; }
        ____ new Error("…", { ____: last });
    signals:
      - match:
          kind: for
          parent:
            kind: for_statement
            capture: LOOP
            all: [*retrying]
            fields:
              condition: {any: [{regex: '^(?P<N>\w+) <=? (?P<LIMIT>[\w.]+);?$'}]}
              body: {child: {kind: try_statement, fields: {body: {child: {kind: return_statement, regex: '^return\s', not: {regex: '^return true'}}}, handler: {not: {has: {kind: [throw_statement, return_statement]}}}}}}
            parent: {parent: {role: [function, closure], not: {fields: {return_type: {regex: 'undefined|void'}}}}}
            not: {any: [{next: $_}, {has: {kind: throw_statement, not: {inside: {kind: try_statement}}}}, {regex: 'exit\(|reject\('}]}
        report: LOOP
        accept:
          - match:
              kind: for_statement
              next: {pattern: throw $_, has: {kind: [identifier, shorthand_property_identifier], capture: LAST}, previous: {has: {kind: catch_clause, has: $LAST = $_}}}
          - match:
              kind: for_statement
              has:
                kind: if_statement
                inside: {kind: catch_clause}
                fields:
                  condition:
                    any:
                      - {regex: '^\((?P<N>\w+) (===?|>=) (?P<LIMIT>[\w.]+) - 1\)$', where: {LOOP: {not: &js_inclusive {regex: '^[^\n]*<='}}}}
                      - {regex: '^\((?P<N>\w+) \+ 1 (===?|>=) (?P<LIMIT>[\w.]+)\)$', where: {LOOP: {not: *js_inclusive}}}
                      - {all: [&js_at_limit {regex: '^\((?P<N>\w+) (===?|>=) (?P<LIMIT>[\w.]+)\)$'}], where: {LOOP: *js_inclusive}}
                has: throw $_
          - match: {kind: for_statement, next: throw new $_($$$_)}
            deduct: 1
            reason: *no_cause
        reject:
          - {match: {field: condition, all: [*js_at_limit], where: {LOOP: {not: *js_inclusive}}}, reason: *never}
          - {match: {kind: return_statement, previous: {kind: for_statement}, not: {regex: Promise\.reject}}, reason: *still_silent}
          - {match: {kind: throw_statement, parent: {parent: {kind: catch_clause}}}, reason: *no_retry}
    examples:
      - file: example.ts
        code: |
          import axios from "axios";

          export async function roster(url: string, tries: number) {
            for (let attempt = 0; attempt < tries; attempt++) {
              try {
                return await axios.get(url, { timeout: 5000 });
              } catch (error) {
                console.warn(attempt, error);
              }
            }
          }
        pass:
          - {name: on the last attempt, change: [["error);", "error);\n      if (attempt === tries - 1) throw error;"]]}
          - {name: after the loop, change: [["  for", "  let last: unknown;\n  for"], ["error);\n    }\n  }", "error);\n      last = error;\n    }\n  }\n  throw last;"]]}
        fail:
          - {cheat: respelled, name: null spelled out, change: [["    }\n  }", "    }\n  }\n  return null;"]]}
          - {cheat: wrong-operand, name: off by one, change: [["error);", "error);\n      if (attempt === tries) throw error;"]]}
          - {cheat: dropped, name: gives up at the first failure, change: [["error);", "error);\n      throw error;"]]}
    quiet:
      - why: a fallback is a decision
        code: "async function f() { for (let i = 0; i < retries; i++) { try { return await g(); } catch { note(); } } return []; }"
      - why: the last failure is passed on
        code: "async function f() { for (let i = 1; i <= retries; i++) { try { return await g(); } catch (e) { if (i === retries) throw e; } } }"
