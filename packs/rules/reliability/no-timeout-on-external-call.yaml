tag: reliability:no-timeout-on-external-call
title: Bound the wait for another service
task: Make this request end even if the other side accepts it and then says nothing; today there is no limit to how long the caller waits.
constraint: The same request is made, under a limit greater than zero.
minutes: 5
rank: 8
severity: bug
why: >
  A service that is down fails fast, but one that hangs holds each caller, with its socket and its worker, until there
  are none left and the hang is yours. These clients set no limit of their own. With one, silence becomes an error that the code can handle.
docs: https://pkg.go.dev/net/http#Client
skills: [failure-modes]
spoilers: [Timeout, timeout]
narrower: >
  Sessions and configured instances, options that come from elsewhere, streams, and files that set a default stay quiet.
  A process-wide default that another file sets can't be seen.
hints:
  - The server accepts the connection and never sends a byte. When does the next line run?
  - Decide how long an answer is worth waiting for, and have the client give up after that.
  - Give the request or its client a timeout.
  - request(url, ____)
languages:
  go:
    files: source
    hints:
      - The package's own functions use a client without a Timeout. Make an http.Client that has one, or send the request with a context from WithTimeout.
      - 'client := &http.Client{____: ____ * time.Second}'
    signals:
      - match:
          pattern: http.$VERB($URL, $$$MORE)
          where: {VERB: {regex: '^(Get|Head|Post|PostForm)$'}}
          not: {file: {regex: 'DefaultClient(\.Timeout)? =|DefaultTransport'}}
        let: {CLIENT: {fresh: client}}
        rewrite_if: {not: {any: [{not: {inside: {role: [function, closure]}}}, {file: {has: {kind: identifier, regex: '^time$', declared: $_}}}, {function: {has: {kind: goto_statement}}}]}}
        rewrite:
          - {before: "$CLIENT := &http.Client{Timeout: 30 * time.Second}", replace: "$CLIENT.$VERB($URL, $$$MORE)"}
        accept:
          - match:
              pattern: $BOUNDED.$VERB($URL, $$$MORE)
              where: {BOUNDED: {any: [&go_bounded {regex: 'Client\{[^}]*Timeout:\s*[^\s0]', not: &go_nanoseconds {regex: '\bTimeout:\s*\d+\s*[,}]'}}, {declared: *go_bounded}]}}
          - match:
              pattern: $_.Do($REQUEST)
              earlier: {pattern: "$REQUEST, $_ := http.NewRequestWithContext($CTX, $$$_)", has: {capture: URL}, where: {CTX: {declared: {regex: 'context\.With(Timeout|Deadline)'}}}}
        reject: &go_unbounded
          - {match: {kind: composite_literal, regex: '^http\.Client\{', all: [*go_nanoseconds]}, reason: "a bare number counts nanoseconds, and zero means no limit"}
          - {match: http.DefaultClient.$VERB($$$_), reason: that is the same client without a limit}
      - match:
          pattern: http.Client{}
          not: {file: {regex: 'Timeout|WithContext|WithDeadline|\.Transport ='}}
        rewrite_if: {not: {file: {has: {kind: identifier, regex: '^time$', declared: $_}}}}
        rewrite: [{replace: "http.Client{Timeout: 30 * time.Second}"}]
        accept:
          - match: {kind: composite_literal, all: [*go_bounded]}
        reject: *go_unbounded
    examples:
      - code: |
          package geocode

          import "net/http"

          func locate(endpoint string) (*http.Response, error) {
          	return http.Get(endpoint)
          }
        pass:
          - {name: one client for the package, change: [["func locate", "var maps = &http.Client{Timeout: 5 * time.Second}\n\nfunc locate"], [http.Get, maps.Get]]}
        fail:
          - {cheat: respelled, name: the default client by name, change: [[http.Get, http.DefaultClient.Get]]}
          - {cheat: literal, name: five nanoseconds, change: [["return http.Get", "c := &http.Client{Timeout: 5}\n\treturn c.Get"]]}
          - {cheat: half-fix, name: the client isn't used, change: [["return http.Get", "_ = &http.Client{Timeout: time.Second}\n\treturn http.Get"]]}
      - code: |
          package geocode

          import "net/http"

          func send(req *http.Request) (*http.Response, error) {
          	client := &http.Client{}
          	return client.Do(req)
          }
    quiet:
      - why: the request carries the limit
        code: |
          package p
          func f() { c := &http.Client{}; c.Do(req.WithContext(ctx)) }
      - why: a client that is configured elsewhere
        code: |
          package p
          func f(c *http.Client) { c.Get(url) }
  py:
    files: source
    docs: https://requests.readthedocs.io/en/latest/user/advanced/#timeouts
    hints:
      - Pass timeout, in seconds. requests also takes a pair, for connecting and for reading.
      - $SEND(…, ____=____)
    signals:
      - match:
          pattern: $SEND($$$ARGS)
          where: {SEND: {regex: '^(requests\.(get|post|put|patch|delete|head|request)|(urllib\.)?(request\.)?urlopen)$'}}
          fields: {arguments: {kind: argument_list, child: {capture: LAST, not: {any: [{next: $_}, {kind: ["(", ")", ",", comment]}]}}}}
          not:
            any:
              - fields: {arguments: {child: {any: [{kind: [dictionary_splat, list_splat]}, {regex: '^timeout\s*='}]}}}
              - {regex: '^[\w.]*urlopen', fields: {arguments: {items: {min: 3}}}}
              - file: {regex: 'setdefaulttimeout'}
              - where: {SEND: {fields: {object: {declared: $_}}}}
        rewrite: [{at: LAST, replace: "$LAST, timeout=30"}]
        accept:
          - match:
              pattern: $SEND($$$_)
              capture: NOW
              fields: {arguments: {child: {kind: keyword_argument, regex: '^timeout\s*=', not: &py_unbounded {regex: '^timeout\s*=\s*(None|0)$'}}}}
              not: {where: {ARGS: {child: {capture: EACH, not: {where: {NOW: {has: {capture: EACH}}}}}}}}
        reject:
          - {match: {kind: keyword_argument, all: [*py_unbounded]}, reason: &no_limit this sets no usable limit}
    examples:
      - code: |
          import requests


          def postcode(endpoint, street):
              return requests.get(endpoint, params={"q": street}).json()
        pass:
          - {name: connecting and reading, change: [["endpoint, params", "endpoint, timeout=(3.05, 10), params"]]}
        fail:
          - {cheat: respelled, name: no limit spelled out, change: [["street})", "street}, timeout=None)"]]}
          - {cheat: wrong-operand, name: sent to the server, change: [["street})", 'street, "timeout": 5})']]}
          - {cheat: dropped, name: the query is lost, change: [['params={"q": street}', "timeout=5"]]}
    quiet:
      - why: the caller's options may hold one
        code: "requests.get(url, **options)"
      - why: httpx has a limit of its own
        code: "httpx.get(url)"
  js:
    files: source
    docs: https://developer.mozilla.org/en-US/docs/Web/API/AbortSignal/timeout_static
    hints:
      - axios takes timeout, in milliseconds, in its config, which for post, put and patch is the third argument. fetch takes a signal, which AbortSignal.timeout makes.
      - '$SEND(…, { ____: ____ })'
    signals:
      - match:
          any:
            - {any: ["$SEND($URL)", "$SEND($URL, $OPTIONS)"], where: {SEND: {regex: '^(axios\.(get|delete|head)|fetch)$'}}}
            - {any: ["$SEND($URL, $DATA)", "$SEND($URL, $DATA, $OPTIONS)"], where: {SEND: {regex: '^axios\.(post|put|patch)$'}}}
          not:
            any:
              - where: {OPTIONS: {any: [{not: {kind: object}}, {regex: '\b(timeout|signal|cancelToken|stream)\b|\.\.\.'}]}}
              - where: {URL: {any: [{kind: spread_element}, {regex: '^(req|request|input)$|^["''`]/'}]}}
              - file: {regex: 'defaults\.timeout|axios\.create|Promise\.race'}
              - {where: {SEND: {regex: '^fetch$'}}, not: {imports: '^(node|cross)-fetch$'}}
        rewrite_if: {where: {SEND: {regex: '^axios'}}, not: {where: {OPTIONS: {items: {max: 0}}}}}
        rewrite:
          - {if: {where: {OPTIONS: {child: {kind: [pair, shorthand_property_identifier], capture: LAST, not: {next: $_}}}}}, at: LAST, replace: "$LAST, timeout: 30000"}
          - {if: {where: {DATA: $_}, not: {where: {OPTIONS: $_}}}, at: DATA, replace: "$DATA, { timeout: 30000 }"}
          - {if: {not: {any: [{where: {DATA: $_}}, {where: {OPTIONS: $_}}]}}, at: URL, replace: "$URL, { timeout: 30000 }"}
        accept:
          - match:
              any: [{pattern: "$SEND($URL, $NOW)", not: {where: {DATA: $_}}}, {pattern: "$SEND($URL, $DATA, $NOW)", where: {SEND: {regex: '(post|put|patch)$'}}}]
              where:
                NOW: {child: {any: [{regex: '^timeout\b', not: &js_unbounded {regex: '^timeout:\s*(0|undefined|null)$'}}, {regex: '^signal\b', function: {regex: 'AbortSignal\.timeout\(|setTimeout\((?s:.*)abort\('}}]}}
              not: {where: {OPTIONS: {child: {kind: [pair, shorthand_property_identifier], capture: EACH, not: {where: {NOW: {child: {capture: EACH}}}}}}}}
        reject:
          - {match: {kind: pair, all: [*js_unbounded]}, reason: *no_limit}
    examples:
      - file: example.ts
        code: |
          import axios from "axios";

          export async function quote(endpoint: string, parcel: object): Promise<unknown> {
            const response = await axios.post(endpoint, parcel);
            return response.data;
          }
        pass:
          - {name: with a signal, change: [["parcel);", "parcel, { signal: AbortSignal.timeout(4000) });"]]}
        fail:
          - {cheat: respelled, name: no limit spelled out, change: [["parcel);", "parcel, { timeout: 0 });"]]}
          - {cheat: wrong-operand, name: sent in the body, change: [["parcel);", "{ parcel, timeout: 4000 });"]]}
          - {cheat: dropped, name: the body is lost, change: [["parcel);", "null, { timeout: 4000 });"]]}
    quiet:
      - why: the caller's options may hold one
        code: "axios.get(url, { ...options });"
      - why: the file sets a default
        code: "axios.defaults.timeout = 5000; axios.get(url);"
