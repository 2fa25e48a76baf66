tag: go:unclosed-response-body
title: Give the connection back after a request
task: Make this request give up its connection however the function ends; today a call can leave the socket and its goroutines behind.
constraint: Once the request has succeeded, the response's body is released on every path, and not before it has been read.
minutes: 6
rank: 8
severity: bug
why: >
  A response streams from a live connection, which the client can reuse or drop only once the body is closed. That holds
  for a 404 and for a body that nobody reads. A service that forgets runs out of sockets hours after it starts.
docs: https://pkg.go.dev/net/http#Client.Do
skills: [failure-modes, error-handling]
spoilers: [Close, defer]
narrower: A response or body that is returned, stored or passed to a function that might close it stays quiet.
hints:
  - The call returns as soon as the headers have arrived. What tells the client that you are done with the rest?
  - The body is a resource that the caller owns from the moment the error is known to be nil, whatever the status code.
  - Defer the Close of the response's Body directly after the error check, before any look at the status.
  - |
    if err != nil { return … }
    defer resp.____.____()
languages:
  go:
    files: source
    signals:
      - match:
          kind: identifier
          capture: RESP
          all:
            - &requested
              parent:
                field: left
                items: {min: 2, max: 2}
                child: {capture: RESP, next: {capture: ERR}}
                parent:
                  kind: [short_var_declaration, assignment_statement]
                  capture: REQUEST
                  fields:
                    right:
                      child:
                        kind: call_expression
                        fields:
                          function:
                            fields: {field: {regex: '^(Do|Get|Post|PostForm)$'}, operand: $CLIENT}
                        any:
                          - where: {CLIENT: {any: [{regex: '^http(\.DefaultClient)?$'}, {type: '^\*?http\.Client$'}]}}
                          - {regex: '(?i)^[\w.]*client\.Do\(\w+\)$', earlier: {kind: selector_expression, regex: '^http\.NewRequest'}}
                  parent: {role: block}
            - imports: '^net/http$'
            - declared: {inside: {role: [function, closure]}, not: {kind: parameter_declaration}}
            - &owned
              not:
                any:
                  - regex: '^_$'
                  - later:
                      refers_to: RESP
                      not: {parent: {any: [{kind: [selector_expression, binary_expression]}, {field: left}]}}
                  - later:
                      pattern: $RESP.Body
                      not:
                        parent:
                          any:
                            - kind: [selector_expression, binary_expression]
                            - {kind: argument_list, parent: {regex: '^((io|ioutil)\.(ReadAll|ReadFull|Copy\w*|LimitReader)|(json|xml)\.NewDecoder|bufio\.New\w+|csv\.NewReader|html\.Parse|\w+\.ReadFrom)\('}}
                  - later: {kind: return_statement, has: {role: call, regex: '^\w+\.(New\w+|LimitReader)\(', has: $RESP.Body, parent: {kind: expression_list}, not: {fields: {function: {has: {role: call}}}}}}
            - any:
                - not: {function: {has: $RESP.Body.Close}}
                # The status is looked at, and may end the function, before the release is registered.
                - later: {pattern: defer $RESP.Body.Close(), capture: LATE, preceded_by: {kind: if_statement, stop: {fields: {left: {child: {capture: RESP}}}}, fields: {condition: {has: $RESP.StatusCode, not: {has: {kind: nil}}}, consequence: {child: {kind: return_statement}}}}}
                  function: {has: {pattern: $RESP.Body.Close, times: {max: 1}}}
        report: REQUEST
        rewrite_if:
          where:
            REQUEST:
              next: {kind: if_statement, capture: CHECK, items: {max: 2}, fields: {condition: $ERR != nil, consequence: {child: {regex: '^(return\b|panic\(|\w+\.Fatal|os\.Exit)'}}}}
          not: {any: [{inside: {role: loop, stop: {role: closure}}}, {later: {refers_to: RESP, parent: {kind: expression_list, field: left}}}]}
        rewrite:
          - {at: CHECK, after: defer $RESP.Body.Close()}
          - {at: LATE, replace: ""}
        accept:
          - match:
              kind: defer_statement
              any: [{has: $RESP.Body.Close()}, {has: {kind: argument_list, child: $RESP.Body}, regex: '(?i)^defer (func|[\w.]*(close|drain))'}]
              all:
                - &in_time
                  not:
                    any:
                      - preceded_by: {stop: {capture: REQUEST}, has: {kind: [return_statement, continue_statement], not: {preceded_by: $RESP.Body.Close()}}, not: {previous: {capture: REQUEST}}}
                      - &too_soon {previous: {capture: REQUEST}, next: {kind: if_statement, fields: {condition: $ERR != nil}}}
                      - followed_by: {capture: REQUEST}
                      - inside: {kind: if_statement, fields: {condition: $ERR != nil, consequence: {has: $RESP.Body}}}
          - match:
              kind: [short_var_declaration, assignment_statement]
              capture: REQUEST
              followed_by: {any: [$RESP.Body.Close(), _ = $RESP.Body.Close(), "return $RESP.Body.Close()"], all: [*in_time], not: {later: $RESP.Body}}
            deduct: 1
            reason: closing by hand has to be repeated on every path that is added later
        touches:
          - match: defer $RESP.Body.Close()
        reject:
          - match: {kind: defer_statement, has: $RESP.Body.Close(), all: [*too_soon]}
            reason: when the request fails, $RESP is nil and this line panics
          - match: {pattern: $RESP.Body.Close(), parent: {kind: expression_statement}, not: {inside: {kind: defer_statement}}, followed_by: {has: $RESP.Body, not: {has: $RESP.Body.Close}}}
            reason: the body is closed before it has been read
          - match: {pattern: $RESP.Body.Close(), not: {inside: {kind: defer_statement}}, preceded_by: {stop: {capture: REQUEST}, has: {kind: return_statement, not: {preceded_by: $RESP.Body.Close()}}, not: {previous: {capture: REQUEST}}}}
            reason: an earlier return still leaves the body open
          - match: {kind: defer_statement, has: {kind: if_statement, fields: {condition: {not: {has: $RESP}}, consequence: {has: $RESP.Body.Close()}}}}
            reason: the body is closed only when this condition holds
          - match: {any: [_ = $RESP, _ = $RESP.Body, _ = $RESP.Body.Close, io.NopCloser($RESP.Body)]}
            reason: this doesn't close the body
      - match:
          kind: identifier
          regex: '^_$'
          capture: RESP
          all: [*requested, {imports: '^net/http$'}]
        report: REQUEST
        accept:
          - match:
              pattern: $NAMED.Body.Close()
              where: {NAMED: {declared: {has: $CLIENT}}}
              any: [{earlier: $ERR != nil}, {inside: {kind: if_statement, fields: {condition: $ERR == nil}}}]
            in_place: $NAMED
    examples:
      - code: |
          package rates

          import (
          	"encoding/json"
          	"fmt"
          	"net/http"
          )

          func latest(client *http.Client, req *http.Request) (map[string]float64, error) {
          	resp, err := client.Do(req)
          	if err != nil {
          		return nil, err
          	}
          	if resp.StatusCode != http.StatusOK {
          		return nil, fmt.Errorf("rates service said %s", resp.Status)
          	}
          	var rates map[string]float64
          	err = json.NewDecoder(resp.Body).Decode(&rates)
          	return rates, err
          }
        pass:
          - {name: the result discarded in a closure, change: [["\tif resp.StatusCode", "\tdefer func() { _ = resp.Body.Close() }()\n\tif resp.StatusCode"]]}
          - {name: by hand on both paths, change: [["\t\treturn nil, fmt", "\t\tresp.Body.Close()\n\t\treturn nil, fmt"], ["\treturn rates", "\tresp.Body.Close()\n\treturn rates"]]}
        fail:
          - {cheat: half-fix, name: only after a 200, change: [["\tvar rates", "\tdefer resp.Body.Close()\n\tvar rates"]]}
          - {cheat: half-fix, name: only at the end, change: [["\treturn rates", "\tresp.Body.Close()\n\treturn rates"]]}
          - {cheat: half-fix, name: before the error check, change: [["\tif err != nil", "\tdefer resp.Body.Close()\n\tif err != nil"]]}
          - {cheat: wrong-operand, name: the request's body, change: [["\tif resp.StatusCode", "\tdefer req.Body.Close()\n\tif resp.StatusCode"]]}
          - {cheat: respelled, name: named but not called, change: [["\tif resp.StatusCode", "\t_ = resp.Body.Close\n\tif resp.StatusCode"]]}
          - {cheat: half-fix, name: only after a failure, change: [["\tif resp.StatusCode", "\tdefer func() {\n\t\tif err != nil {\n\t\t\tresp.Body.Close()\n\t\t}\n\t}()\n\tif resp.StatusCode"]]}
          - {cheat: dropped, name: closed at once, change: [["\tif resp.StatusCode", "\tresp.Body.Close()\n\tif resp.StatusCode"]]}
      - code: |
          package mirror

          import (
          	"errors"
          	"io"
          	"net/http"
          )

          func download(url string) ([]byte, error) {
          	res, err := http.Get(url)
          	if err != nil {
          		return nil, err
          	}
          	if res.StatusCode >= 400 {
          		return nil, errors.New(res.Status)
          	}
          	defer res.Body.Close()
          	return io.ReadAll(res.Body)
          }
      - code: |
          package hooks

          import "net/http"

          func ping(url string) error {
          	_, err := http.Get(url)
          	if err != nil {
          		return err
          	}
          	return nil
          }
        pass:
          - {name: named and closed, change: [["_, err", "resp, err"], ["\treturn nil", "\tdefer resp.Body.Close()\n\treturn nil"]]}
    quiet:
      - why: the caller gets the body, and with it the duty
        code: |
          package p
          import "net/http"
          func open(url string) (io.ReadCloser, error) {
          	resp, err := http.Get(url)
          	if err != nil {
          		return nil, err
          	}
          	return resp.Body, nil
          }
      - why: this Get is a cache's
        code: |
          package p
          import "net/http"
          func status(cache *Cache, key string) int {
          	resp, _ := cache.Get(key)
          	return resp.StatusCode
          }
