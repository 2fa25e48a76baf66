tag: realtime:no-message-size-limit
title: Cap what a peer may send at once
task: Bound the memory that one incoming message can take; today the peer decides how much of it this server holds.
constraint: A message past a positive size is refused while it arrives, and smaller ones are handled as before.
minutes: 5
rank: 7
severity: bug
why: >
  A WebSocket message is put together in memory before your code sees it, and the protocol lets it be as long as the sender
  likes. Limits on HTTP bodies stop applying at the upgrade, so one client can exhaust the process for everyone.
docs: https://www.rfc-editor.org/rfc/rfc6455#section-10.4
skills: [failure-modes, specification]
spoilers: [SetReadLimit]
narrower: >
  Only servers count. Python's and Node's libraries have a limit by default, so there it has to be switched off; gorilla has
  none, so a Go handler that upgrades and reads whole messages counts unless its file sets one or calls itself a test server.
hints:
  - A client starts a message and never stops sending it. At which line would your code get a chance to object?
  - Measuring a message that has arrived is too late. The library has to know the size beforehand.
  - Give the library the size of the largest message that you expect.
  - limit = ____
languages:
  go:
    files: source
    docs: https://pkg.go.dev/github.com/gorilla/websocket#Conn.SetReadLimit
    hints:
      - Call SetReadLimit on the connection, in bytes, before the first read. The upgrader's buffer sizes limit nothing.
      - $CONN.____(____)
    signals:
      - match:
          kind: identifier
          capture: CONN
          parent: {field: left, parent: {pattern: "$CONN, $_ := $_.Upgrade($_, $_, $_)", capture: UPGRADE}}
          imports: gorilla/websocket
          later: &goRead {any: [$CONN.ReadMessage(), $CONN.ReadJSON($_)]}
          not: {file: {regex: 'SetReadLimit|(?i:test (server|suite))'}}
        report: UPGRADE
        accept:
          - match: {pattern: $CONN.SetReadLimit($SIZE), where: {SIZE: {not: &none {regex: '^(0$|-|None$|Infinity$|Number\.|math\.(Max|inf)|float\(|sys\.maxsize|null$)'}}}, later: *goRead, previous: {not: {capture: UPGRADE}}}
        reject:
          - {match: {pattern: $CONN.SetReadLimit($SIZE), where: {SIZE: *none}}, reason: &unlimited this is still no limit}
          - {match: {pattern: $CONN.SetReadLimit($_), earlier: *goRead}, reason: a message is read before the limit is set}
          - {match: {pattern: $CONN.SetReadLimit($_), previous: {capture: UPGRADE}}, reason: "when the upgrade fails $CONN is nil, and this call panics"}
    examples:
      - code: |
          package notes

          import (
          	"net/http"

          	"github.com/gorilla/websocket"
          )

          func edit(up *websocket.Upgrader, apply func([]byte), w http.ResponseWriter, r *http.Request) {
          	conn, err := up.Upgrade(w, r, nil)
          	if err != nil {
          		return
          	}
          	defer conn.Close()
          	for {
          		_, patch, err := conn.ReadMessage()
          		if err != nil {
          			return
          		}
          		apply(patch)
          	}
          }
        pass:
          - {name: 64 KiB, change: [["\tfor {", "\tconn.SetReadLimit(64 << 10)\n\tfor {"]]}
          - {name: a named size, change: [["func edit", "const maxPatch = 8192\n\nfunc edit"], ["\tdefer", "\tconn.SetReadLimit(maxPatch)\n\tdefer"]]}
        fail:
          - {cheat: respelled, name: a limit of zero, change: [["\tfor {", "\tconn.SetReadLimit(0)\n\tfor {"]]}
          - {cheat: half-fix, name: after the first read, change: [["\t\tapply(", "\t\tconn.SetReadLimit(8192)\n\t\tapply("]]}
          - {cheat: wrong-operand, name: the buffer's size, change: [["\tconn, err", "\tup.ReadBufferSize = 8192\n\tconn, err"]]}
    quiet:
      - {why: it only writes, code: "package p\nimport \"github.com/gorilla/websocket\"\nfunc f() { c, _ := up.Upgrade(w, r, nil); c.WriteJSON(v) }\n"}
      - {why: a client that chose its server, code: "package p\nimport \"github.com/gorilla/websocket\"\nfunc f() { c, _, _ := d.Dial(u, nil); c.ReadMessage() }\n"}
  py:
    files: source
    docs: https://websockets.readthedocs.io/en/stable/topics/memory.html
    hints:
      - max_size is in bytes, and None switches the check off.
      - max_size=____
    signals:
      - match:
          pattern: {context: "f(max_size=None)", select: keyword_argument}
          parent: {parent: {fields: {function: {regex: '(^|\.)(unix_)?serve$'}}}}
        accept:
          - match: {kind: keyword_argument, fields: {name: {regex: '^max_size$'}, value: {not: *none}}}
        reject:
          - {match: {kind: keyword_argument, fields: {name: {regex: '^max_size$'}, value: {all: [*none], not: {kind: none}}}}, reason: *unlimited}
    examples:
      - code: |
          from websockets.asyncio.server import serve


          async def run(edit):
              async with serve(edit, port=8765, max_size=None) as server:
                  await server.serve_forever()
        pass:
          - {name: 4 MiB, change: [[None, "4 * 2**20"]]}
          - {name: a named size, change: [[None, MAX_PATCH], ["import serve\n", "import serve\n\nMAX_PATCH = 65536\n"]]}
        fail:
          - {cheat: respelled, name: infinite, change: [[None, 'float("inf")']]}
          - {cheat: wrong-operand, name: the queue's length, change: [[None, "None, max_queue=16"]]}
          - {cheat: dropped, name: the port goes, change: [["port=8765, max_size=None", "max_size=65536"]]}
    quiet:
      - {why: the default is 1 MiB, code: "websockets.serve(edit, port=1)\n"}
      - {why: a client that chose its server, code: "websockets.connect(url, max_size=None)\n"}
  js:
    files: source
    docs: https://github.com/websockets/ws/blob/master/doc/ws.md
    hints:
      - ws takes maxPayload and Socket.IO takes maxHttpBufferSize, both in bytes. In ws, 0 switches the check off.
      - "$OPTION: ____"
    signals:
      - match:
          kind: pair
          regex: '^(?P<OPTION>maxPayload|maxHttpBufferSize): *(0|Infinity|Number\.(MAX_\w+|POSITIVE_INFINITY))$'
          parent: {parent: {parent: {kind: new_expression, fields: {constructor: {regex: 'Server$'}}}}}
        accept:
          - match: {kind: pair, fields: {key: {capture: OPTION}, value: {not: *none}}}
        touches: [{match: {kind: pair}, within: site, whole: true}]
        reject:
          - {match: {kind: pair, fields: {key: {capture: OPTION}, value: {regex: '^(-|null$|undefined$)'}}}, reason: *unlimited}
    examples:
      - file: example.ts
        code: |
          import { WebSocketServer } from "ws";

          export const notes = new WebSocketServer({ port: 8080, maxPayload: 0 });
        pass:
          - {name: 64 KiB, change: [["maxPayload: 0", "maxPayload: 64 * 1024"]]}
          - {name: a named size, change: [["maxPayload: 0", "maxPayload: MAX_PATCH"], ["export", "const MAX_PATCH = 8192;\n\nexport"]]}
        fail:
          - {cheat: respelled, name: infinite, change: [["maxPayload: 0", "maxPayload: Infinity"]]}
          - {cheat: literal, name: negative, change: [["maxPayload: 0", "maxPayload: -1"]]}
          - {cheat: dropped, name: the port goes, change: [["port: 8080, maxPayload: 0", "maxPayload: 8192"]]}
    quiet:
      - {why: the default is 100 MiB, code: "new WebSocketServer({ port: 1 });\n"}
      - {why: a client that chose its server, code: "new WebSocket(url, { maxPayload: 0 });\n"}
