tag: realtime:missing-close-frame-handling
title: Forget a connection when it ends
task: Keep $CLIENTS to the peers that are still there; today $CONN joins it and stays after the other end has gone.
constraint: However the connection ends, it leaves the collection that it joined, and not before.
minutes: 8
rank: 8
severity: bug
why: >
  Every reload of a page is a new connection. A list that only grows keeps each dead one in memory with its buffers, and
  every broadcast spends longer writing to nobody, or fails at the first of them and never reaches the living.
docs: https://www.rfc-editor.org/rfc/rfc6455#section-7
skills: [state-reasoning, failure-modes]
spoilers: [defer, finally, discard]
narrower: A file that takes anything out of the collection stays quiet, even if it does so on only some paths.
hints:
  - One visitor reloads the page a hundred times. How many entries does $CLIENTS have?
  - Joining needs a matching step, tied to the end of the connection and not to one polite way of ending it.
  - Remove the entry in code that runs whenever the connection ends.
  - join; when it ends ____
languages:
  go:
    files: source
    hints:
      - Defer a delete from the map as soon as the entry is made. If a lock guards the map, the deferred function has to take it too.
      - ____ ____($CLIENTS, $CONN)
    signals:
      - match:
          kind: identifier
          capture: CONN
          parent: {pattern: "$CLIENTS[$CONN]", parent: {field: left, parent: {kind: assignment_statement, capture: JOIN}}}
          declared: {regex: '\.(Upgrade|Accept)\('}
          later: {kind: for_statement, has: {kind: selector_expression, regex: '\.(Read\w*|NextReader)$', fields: {operand: $CONN}}}
          not: {file: {regex: '\b(delete|clear)\(|(?i:unregister)'}}
        report: JOIN
        accept:
          - match: {kind: defer_statement, has: "delete($CLIENTS, $CONN)", later: {kind: for_statement}}
          - match:
              kind: for_statement
              any:
                - {followed_by: "delete($CLIENTS, $CONN)", not: {has: {kind: return_statement}}}
                - {has: "delete($CLIENTS, $CONN)", not: {has: {kind: [return_statement, break_statement], not: {preceded_by: "delete($CLIENTS, $CONN)"}}}}
            deduct: 1
            reason: a panic, or the next exit that someone adds, skips this line
        reject:
          - {match: {pattern: "delete($CLIENTS, $CONN)", followed_by: {kind: for_statement}}, reason: &soon the peer is forgotten while it is still connected}
          - {match: {pattern: "$CLIENTS[$CONN] = false"}, reason: the entry is only marked and still holds the connection}
    examples:
      - code: |
          package scores

          import (
          	"net/http"

          	"github.com/gorilla/websocket"
          )

          func watch(up *websocket.Upgrader, fans map[*websocket.Conn]bool, w http.ResponseWriter, r *http.Request) {
          	conn, err := up.Upgrade(w, r, nil)
          	if err != nil {
          		return
          	}
          	defer conn.Close()
          	fans[conn] = true
          	for {
          		if _, _, err := conn.NextReader(); err != nil {
          			break
          		}
          	}
          }
        pass:
          - {name: deferred, change: [["\tfor {", "\tdefer delete(fans, conn)\n\tfor {"]]}
          - {name: in a closure, change: [["\tfor {", "\tdefer func() { delete(fans, conn) }()\n\tfor {"]]}
          - {name: where the read fails, change: [["break", "delete(fans, conn)\n\t\t\tbreak"]]}
        fail:
          - {cheat: respelled, name: only marked, change: [["\tfor {", "\tdefer func() { fans[conn] = false }()\n\tfor {"]]}
          - {cheat: half-fix, name: removed at once, change: [["\tfor {", "\tdelete(fans, conn)\n\tfor {"]]}
          - {cheat: dropped, name: never joins, change: [["\tfans[conn] = true\n", ""]]}
    quiet:
      - {why: the broadcaster prunes it, code: "package p\nfunc f() { c, _ := up.Upgrade(w, r, nil); all[c] = true; for { c.ReadMessage() } }\nfunc g() { delete(all, dead) }\n"}
      - {why: the connection lives on elsewhere, code: "package p\nfunc f() { c, _ := up.Upgrade(w, r, nil); all[c] = true; go pump(c) }\n"}
  py:
    files: source
    hints:
      - Put the receiving loop in a try, and remove the connection in its finally. A dropped connection raises, so a line after the loop is skipped.
      - |
        try:
            …
        ____:
            $CLIENTS.____($CONN)
    signals:
      - match:
          kind: identifier
          capture: CONN
          parent:
            parent:
              any: [$CLIENTS.add($CONN), $CLIENTS.append($CONN)]
              capture: JOIN
              followed_by:
                any:
                  - {kind: for_statement, regex: '^async', fields: {right: $CONN}}
                  - {kind: while_statement, has: {kind: attribute, regex: '\.(recv|receive\w*)$', fields: {object: $CONN}}}
                  - await $CONN.wait_closed()
          not: {file: {regex: '\.(remove|discard|pop|clear|difference_update)\(|-=|\bdel |WeakSet'}}
        report: JOIN
        accept:
          - match:
              kind: try_statement
              fields: {body: {has: {refers_to: CONN}}}
              child: {kind: finally_clause, has: &pyLeave {any: [$CLIENTS.remove($CONN), $CLIENTS.discard($CONN)]}}
        reject:
          - {match: {all: [*pyLeave], not: {inside: {kind: finally_clause}}}, reason: this line is reached on only some of the ways in which a connection ends}
          - {match: $CLIENTS.clear(), reason: &everyone this forgets every other peer too}
    examples:
      - code: |
          from websockets.asyncio.server import ServerConnection

          fans = set()


          async def watch(socket: ServerConnection):
              fans.add(socket)
              async for cheer in socket:
                  await socket.send(cheer)
        pass:
          - {name: discarded, change: [&pyTry ["    async for cheer in socket:\n        await socket.send(cheer)\n", "    try:\n        async for cheer in socket:\n            await socket.send(cheer)\n    finally:\n        fans.discard(socket)\n"]]}
          - {name: removed, change: [*pyTry, [discard, remove]]}
        fail:
          - {cheat: respelled, name: only after a clean close, change: [["send(cheer)\n", "send(cheer)\n    fans.remove(socket)\n"]]}
          - {cheat: half-fix, name: only after an error, change: [*pyTry, ["finally:", "except OSError:"]]}
          - {cheat: wrong-operand, name: everyone goes, change: [*pyTry, ["discard(socket)", "clear()"]]}
    quiet:
      - {why: the set lets go by itself, code: "all = weakref.WeakSet()\nasync def f(ws):\n    all.add(ws)\n    await ws.wait_closed()\n"}
      - {why: messages are collected, code: "async def f(ws):\n    async for m in ws:\n        seen.append(m)\n"}
  js:
    files: source
    hints:
      - Listen for the socket's close event, which follows errors too, and take it out there. Socket.IO calls the event disconnect.
      - $CONN.on("____", () => $CLIENTS.____($CONN));
    signals:
      - match:
          kind: identifier
          capture: CONN
          parent: {parent: {any: [$CLIENTS.add($CONN), $CLIENTS.push($CONN), "$CLIENTS.set($_, $CONN)"], capture: JOIN}}
          function: {regex: '^(async )?(function ?\w* ?)?\(?(?P<CONN>\w+)', parent: {regex: '^\(.connection.,'}}
          not: {file: {regex: '["''](close|disconnect(ing)?)["'']|onclose|\.(delete|splice|filter|clear)\(|WeakSet'}}
        report: JOIN
        rewrite_if: {imports: '^ws$', where: {JOIN: {pattern: $CLIENTS.add($CONN), parent: {kind: expression_statement, parent: {role: block}}}}}
        rewrite: [{at: JOIN, after: '$CONN.on("close", () => $CLIENTS.delete($CONN));'}]
        accept:
          - match:
              any: ["$CONN.on($EVENT, $LISTENER)", "$CONN.once($EVENT, $LISTENER)", "$CONN.addEventListener($EVENT, $LISTENER)"]
              where:
                EVENT: &ended {regex: '^.(close|disconnect).$'}
                LISTENER: {role: closure, has: {any: [$CLIENTS.delete($_), "$CLIENTS.splice($_, 1)", $CLIENTS = $CLIENTS.filter($_)]}}
        reject:
          - {match: {pattern: "$CONN.on($EVENT, $_)", where: {EVENT: {not: *ended}}, has: $CLIENTS.delete($CONN), not: {function: {has: *ended}}}, reason: a connection can end without this event}
          - {match: $CLIENTS.clear(), reason: *everyone}
          - {match: {pattern: $CLIENTS.delete($CONN), preceded_by: {capture: JOIN}}, reason: *soon}
    examples:
      - file: example.ts
        code: |
          import { WebSocketServer } from "ws";

          export const fans = new Set<unknown>();

          new WebSocketServer({ port: 8080 }).on("connection", (socket: any) => {
            fans.add(socket);
          });
        pass:
          - {name: once, change: [["add(socket);", "add(socket);\n  socket.once(\"close\", () => {\n    fans.delete(socket);\n  });"]]}
        fail:
          - {cheat: respelled, name: only on an error, change: [["add(socket);", "add(socket);\n  socket.on(\"error\", () => fans.delete(socket));"]]}
          - {cheat: wrong-operand, name: everyone goes, change: [["add(socket);", "add(socket);\n  socket.on(\"close\", () => fans.clear());"]]}
          - {cheat: half-fix, name: removed at once, change: [["add(socket);", "add(socket);\n  fans.delete(socket);"]]}
    quiet:
      - {why: the broadcaster prunes it, code: "wss.on('connection', (ws) => { all.push(ws); });\nfunction prune() { all = all.filter(isOpen); }\n"}
      - {why: messages are collected, code: "wss.on('connection', (ws) => { ws.on('message', (m) => log.push(m)); });\n"}
