tag: realtime:unchecked-origin
title: Choose which pages may connect
task: Let only your own pages open this socket; today any site that a visitor has open can connect from their browser.
constraint: A handshake from a page of yours succeeds, and one from any other site is refused.
minutes: 8
rank: 8
severity: bug
why: >
  The same-origin policy doesn't cover WebSockets. Any page may open one to your server, from inside the visitor's network
  and with whatever cookies the browser allows, and then read the replies. The browser does say which site is asking, and
  checking that is left to the server.
docs: https://www.rfc-editor.org/rfc/rfc6455#section-10.2
skills: [failure-modes, conditional-logic]
spoilers: [allowlist]
narrower: >
  Only code that lets every origin in explicitly counts, and not in a Go file that calls itself a test server. A file doesn't show that a feed is public, or is guarded by a token
  instead of a cookie; dismiss the finding there.
hints:
  - A signed-in user opens a stranger's page, and its script connects here. What tells the two kinds of page apart?
  - The handshake names the site that started it, and a script can't forge that.
  - Compare the Origin header, whole, with the origins that you serve.
  - accept only if origin ____
languages:
  go:
    files: source
    docs: https://pkg.go.dev/github.com/gorilla/websocket#hdr-Origin_Considerations
    hints:
      - Compare the Origin header, whole, with the origins that you serve. With no CheckOrigin at all, gorilla allows only the same host.
      - return r.Header.Get("____") == ____
    signals:
      - match:
          kind: keyed_element
          regex: '^CheckOrigin:'
          has: {kind: func_literal, capture: CHECK, fields: {body: {items: {max: 1}, child: return true}}}
          parent: {parent: {kind: composite_literal, capture: UPGRADER}}
          not: {file: {regex: '(?i)test (server|suite)'}}
        accept:
          - match: {kind: keyed_element, regex: '^CheckOrigin:', any: [{regex: '(?s)"Origin".*(==|EqualFold|slices\.Contains)|(EqualFold|slices\.Contains|\w\[|[aA]llow\w*\().*"Origin"'}, {regex: '^CheckOrigin:\s*[\w.]+$'}]}
          - match: {kind: composite_literal, regex: '^websocket\.Upgrader\{', not: {regex: CheckOrigin}}
            touches: [{match: {kind: literal_value, parent: {capture: UPGRADER}}, whole: true, within: file}]
            in_place: {kind: literal_value}
        touches: [{match: {kind: keyed_element, regex: '^CheckOrigin:'}, whole: true, within: site}]
        reject:
          - {match: {kind: keyed_element, regex: '(?s)^CheckOrigin:.*strings\.(Contains|HasPrefix)\('}, reason: &partial "anyone can register a name that contains yours, so compare the whole origin"}
          - {match: {kind: keyed_element, regex: '(?s)^CheckOrigin:.*return (r\.Header\.Get\("Origin"\) != |!)'}, reason: &open other sites are still let in}
          - {match: {kind: keyed_element, regex: '^CheckOrigin:', has: {kind: block, items: {max: 1}, child: return false, parent: {role: closure}}}, reason: your own pages are refused too}
    examples:
      - code: |
          package desk

          import (
          	"net/http"

          	"github.com/gorilla/websocket"
          )

          var upgrader = websocket.Upgrader{
          	CheckOrigin: func(r *http.Request) bool { return true },
          }
        pass:
          - {name: one origin, change: [["return true", 'return r.Header.Get("Origin") == "https://desk.example"']]}
          - {name: a set, change: [["return true", 'return ours[r.Header.Get("Origin")]'], ["var up", "var ours = map[string]bool{\"https://desk.example\": true}\n\nvar up"]]}
          - {name: the library's default, change: [["\n\tCheckOrigin: func(r *http.Request) bool { return true },\n", ""], ["\t\"net/http\"\n\n", ""]]}
        fail:
          - {cheat: respelled, name: any origin that is there, change: [["return true", 'return r.Header.Get("Origin") != ""']]}
          - {cheat: half-fix, name: a part of the name, change: [["return true", 'return strings.Contains(r.Header.Get("Origin"), "desk.example")']]}
          - {cheat: constant, name: nobody, change: [["return true", "return false"]]}
    quiet:
      - {why: the default allows only the same host, code: "package p\nvar up = websocket.Upgrader{ReadBufferSize: 1024}\n"}
      - {why: it depends on the request, code: "package p\nvar up = websocket.Upgrader{CheckOrigin: func(r *http.Request) bool { if ours(r) { return true }; return false }}\n"}
  py:
    files: source
    docs: https://python-socketio.readthedocs.io/en/stable/server.html
    hints:
      - Socket.IO takes a list of origins with their scheme, and by default allows only its own. In Tornado, compare the origin that check_origin is given.
      - cors_allowed_origins=[____]
    signals:
      - match:
          kind: string
          regex: '^.\*.$'
          parent: &pyOption {kind: keyword_argument, regex: '^cors_allowed_origins\b'}
        accept:
          - match: {field: value, parent: *pyOption, not: &pyAny {regex: '["'']\*["'']|^\[\]$|True'}}
        reject:
          - {match: {field: value, parent: *pyOption, regex: '^\[\]$'}, reason: an empty list switches the check off}
          - {match: {field: value, parent: *pyOption, all: [*pyAny], not: {kind: string}}, reason: *open}
      - match: {kind: "true", parent: {kind: return_statement, parent: {items: {max: 1}, parent: {fields: {name: {regex: '^check_origin$'}}}}}}
        accept:
          - match: {kind: comparison_operator, regex: '^[^!]*\borigin\b[^!]*(==| in )', not: {regex: ' not in '}}
        reject:
          - {match: {any: [$_ in origin, origin.startswith($_)]}, reason: *partial}
    examples:
      - code: |
          import socketio

          server = socketio.AsyncServer(async_mode="asgi", cors_allowed_origins="*")
        pass:
          - {name: a list, change: [['"*"', '["https://desk.example"]']]}
          - {name: from the settings, change: [['"*"', settings.ORIGINS], ["import socketio\n", "import socketio\n\nimport settings\n"]]}
          - {name: the library's default, change: [['"*"', None]]}
        fail:
          - {cheat: respelled, name: an empty list, change: [['"*"', "[]"]]}
          - {cheat: half-fix, name: the wildcard stays, change: [['"*"', '["https://desk.example", "*"]']]}
          - {cheat: dropped, name: another option goes, change: [['async_mode="asgi", ', ""], ['"*"', '["https://desk.example"]']]}
      - code: |
          import tornado.websocket


          class Desk(tornado.websocket.WebSocketHandler):
              def check_origin(self, origin):
                  return True
        pass:
          - {name: one origin, change: [["True", 'origin == "https://desk.example"']]}
    quiet:
      - {why: the default allows only its own origin, code: "server = socketio.Server()\n"}
      - {why: a catch-all event, code: "server.on('*', handler)\n"}
  js:
    files: source
    docs: https://github.com/theturtle32/WebSocket-Node/blob/master/docs/WebSocketRequest.md
    hints:
      - Passing the origin to accept only echoes it. Compare it first, and reject and return if it isn't yours.
      - if ($REQUEST.origin !== ____) { $REQUEST.____(); return; }
    signals:
      - match:
          kind: identifier
          capture: REQUEST
          parent: {regex: '\.accept$', parent: {pattern: "$REQUEST.accept($_, $REQUEST.origin)", capture: ACCEPT}}
          not: {any: [{earlier: $REQUEST.reject}, {earlier: {role: branch}}, {inside: {role: branch, stop: {role: [closure, function]}}}]}
        report: ACCEPT
        accept:
          - match: {kind: if_statement, fields: {condition: {has: $REQUEST.origin, regex: '^\((!\w|[\w.]+ !==? )'}, consequence: {has: $REQUEST.reject($$$_), any: [{kind: return_statement}, {child: {kind: return_statement}}]}}, later: {capture: ACCEPT}}
          - match: {kind: if_statement, fields: {condition: {has: $REQUEST.origin, not: {regex: '!'}}, consequence: {has: {capture: ACCEPT}}, alternative: {has: $REQUEST.reject($$$_)}}}
        reject:
          - {match: {any: [$REQUEST.origin.includes($_), $REQUEST.origin.startsWith($_)]}, reason: *partial}
          - {match: {kind: if_statement, fields: {condition: "(!$REQUEST.origin)"}, not: {function: {has: {pattern: $REQUEST.origin, times: {min: 3}}}}}, reason: *open}
          - {match: {kind: if_statement, has: $REQUEST.reject($$$_), not: {has: {any: [{kind: return_statement}, {capture: ACCEPT}]}}}, reason: the refused request goes on to be accepted}
    examples:
      - file: example.ts
        code: |
          import { server } from "websocket";

          export function listen(httpServer: unknown, join: (connection: unknown) => void): void {
            new server({ httpServer }).on("request", (request: any) => {
              join(request.accept(null, request.origin));
            });
          }
        pass:
          - {name: one origin, change: [&jsGuard ["    join(request", "    if (request.origin !== \"https://desk.example\") {\n      request.reject();\n      return;\n    }\n    join(request"]]}
          - {name: a set, change: [*jsGuard, ['request.origin !== "https://desk.example"', "!ours.has(request.origin)"], ["export", "const ours = new Set([\"https://desk.example\"]);\n\nexport"]]}
        fail:
          - {cheat: respelled, name: any origin that is there, change: [*jsGuard, ['request.origin !== "https://desk.example"', "!request.origin"]]}
          - {cheat: half-fix, name: a part of the name, change: [*jsGuard, ['request.origin !== "https://desk.example"', '!request.origin.includes("desk.example")']]}
          - {cheat: dropped, name: refused and then accepted, change: [*jsGuard, ["      return;\n", ""]]}
    quiet:
      - {why: it is checked first, code: "function f(r) { if (!ours(r.origin)) return r.reject(); r.accept(null, r.origin); }\n"}
      - {why: it is accepted only in a branch, code: "function f(r) { if (ours(r)) r.accept(null, r.origin); }\n"}
