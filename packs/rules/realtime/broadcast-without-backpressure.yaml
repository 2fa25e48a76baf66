tag: realtime:broadcast-without-backpressure
title: Plan for the slowest listener
task: Keep one peer that has stopped reading from harming the others; today this broadcast assumes that every $PEER keeps up.
constraint: Peers that keep up get the same message, and one that doesn't costs a bounded amount of time and memory.
minutes: 10
rank: 9
severity: bug
why: >
  A phone in a tunnel stays connected and reads nothing. Once its buffers are full, a sender that waits holds up everyone
  behind it, and one that doesn't wait queues without end. A broadcast has to decide when to skip or drop such a peer.
docs: https://websockets.readthedocs.io/en/stable/topics/broadcast.html
skills: [concurrency, failure-modes]
spoilers: [select, bufferedAmount, wait_for]
narrower: Only a loop over something named like a set of peers counts, in a file with no deadline and no look at a send buffer.
hints:
  - One peer stops reading but doesn't disconnect. What has happened to this loop a thousand messages later?
  - You can't make it read. Choose how far behind it may fall, and what you do then.
  - Bound each send, and skip or drop the peer that is past the bound.
  - "for each peer: if it can't take more ____"
languages:
  go:
    files: source
    docs: https://go.dev/ref/spec#Select_statements
    hints:
      - A send on a channel goes in a select with a default case. A write to the socket needs SetWriteDeadline before it.
      - "select { case …: ____: }, or $PEER.____(time.Now().Add(____))"
    signals:
      - match:
          kind: identifier
          capture: PEER
          parent: {kind: selector_expression, field: channel, parent: {kind: send_statement, capture: SEND, parent: {kind: block, parent: &goPeers {kind: for_statement, child: {kind: range_clause, fields: {left: {child: $PEER}, right: &peers {regex: '(?i)(clients|conns|connections|connected|subscribers|sockets|peers|listeners|viewers)(\.values\(\)|\.copy\(\))?\)?$'}}}}}}}
        report: SEND
        accept:
          - match: {kind: select_statement, has: {kind: communication_case, child: {capture: SEND}}, child: {any: [{kind: default_case}, {regex: '^case <-time\.After'}]}}
        touches: [{match: {capture: SEND}, whole: true}]
        reject:
          - {match: {kind: go_statement, has: {capture: SEND}}, reason: "the waiting has moved to goroutines, which pile up and lose the order"}
          - {match: {kind: select_statement, has: {capture: SEND}, not: {regex: 'default:|time\.After|\.C\b'}}, reason: this select still waits for the slow peer}
      - match:
          kind: identifier
          capture: PEER
          parent: {regex: '\.Write(Message|JSON)$', parent: {kind: call_expression, capture: SEND, not: {regex: 'CloseMessage'}, inside: {all: [*goPeers], stop: {role: closure}}}}
          not: {file: {regex: 'Set(Write)?Deadline'}}
        report: SEND
        accept:
          - match: {pattern: $PEER.SetWriteDeadline($WHEN), where: {WHEN: {not: {regex: '^time\.(Time\{\}|Now\(\))$'}}}, inside: {kind: for_statement}, later: {capture: SEND}}
    examples:
      - code: |
          package auction

          import "github.com/gorilla/websocket"

          type bidder struct {
          	conn *websocket.Conn
          	out  chan []byte
          }

          func announce(clients []*bidder, bid []byte) {
          	for _, b := range clients {
          		b.out <- bid
          	}
          }
        pass:
          - {name: the slow one is skipped, change: [["b.out <- bid", "select {\n\t\tcase b.out <- bid:\n\t\tdefault:\n\t\t}"]]}
          - {name: the slow one is dropped, change: [["b.out <- bid", "select {\n\t\tcase b.out <- bid:\n\t\tdefault:\n\t\t\tb.conn.Close()\n\t\t}"]]}
        fail:
          - {cheat: respelled, name: a goroutine for each, change: [["b.out <- bid", "go func() { b.out <- bid }()"]]}
          - {cheat: half-fix, name: no other case, change: [["b.out <- bid", "select {\n\t\tcase b.out <- bid:\n\t\t}"]]}
          - {cheat: wrong-operand, name: nothing is sent, change: [["b.out <- bid", "select {\n\t\tcase b.out <- nil:\n\t\tdefault:\n\t\t}"]]}
      - code: |
          package auction

          import (
          	"time"

          	"github.com/gorilla/websocket"
          )

          func tick(clients map[*websocket.Conn]bool, now time.Time) {
          	for conn := range clients {
          		if err := conn.WriteJSON(now); err != nil {
          			delete(clients, conn)
          		}
          	}
          }
        pass:
          - {name: a deadline, change: [["\t\tif err", "\t\tconn.SetWriteDeadline(time.Now().Add(time.Second))\n\t\tif err"]]}
    quiet:
      - {why: a full queue is skipped, code: "package p\nfunc f() { for c := range clients { select { case c.out <- m: default: } } }\n"}
      - {why: workers should hold the sender back, code: "package p\nfunc f() { for _, w := range workers { w.in <- job } }\n"}
  py:
    files: source
    imports: {asyncio: import asyncio}
    hints:
      - Bound each send with asyncio.wait_for or asyncio.timeout, and deal with TimeoutError. websockets.broadcast never waits, and leaves slow peers to the keepalive.
      - await asyncio.____($PEER.send(…), ____)
    signals:
      - match:
          kind: call
          capture: SEND
          fields: {function: {regex: '^(?P<PEER>\w+)\.send(_text|_json|_bytes|_str)?$'}, arguments: {child: {capture: MESSAGE, not: {regex: '^[(),]$'}}}}
          parent: {kind: await}
          inside: {kind: for_statement, capture: LOOP, stop: {role: function}, fields: {left: {capture: PEER}, right: {all: [*peers], capture: PEERS}}}
          not: {file: {regex: 'wait_for\(|timeout\('}}
        accept:
          - match: {kind: try_statement, fields: {body: {has: {any: ["asyncio.wait_for($SEND, $_)", {kind: with_statement, regex: '^async with asyncio\.timeout\(', has: {capture: SEND}}]}}}, child: {kind: except_clause, regex: '^except[^:]*(Timeout|Exception)'}, parent: {parent: {role: loop}}}
            in_place: {any: ["asyncio.wait_for($SEND, $_)", {capture: SEND}]}
          - match: {any: ["broadcast($PEERS, $MESSAGE)", "websockets.broadcast($PEERS, $MESSAGE)"]}
            touches: [{match: {capture: LOOP, fields: {body: {items: {max: 1}}}}, whole: true}]
        reject:
          - {match: asyncio.create_task($SEND), reason: "the waiting has moved to tasks, which pile up without limit"}
          - {match: {pattern: "asyncio.wait_for($SEND, $_)", not: {inside: {kind: try_statement, stop: {role: loop}}}}, reason: the first timeout ends the loop and the other peers get nothing}
          - {match: {pattern: "asyncio.wait_for($SEND, $LIMIT)", where: {LIMIT: {regex: 'None$'}}}, reason: a timeout of None waits for ever}
    examples:
      - code: |
          import asyncio

          import websockets


          async def announce(clients, bid):
              for bidder in clients:
                  await bidder.send(bid)
        pass:
          - {name: the library's broadcast, change: [["for bidder in clients:\n        await bidder.send(bid)", "websockets.broadcast(clients, bid)"]]}
          - {name: a bounded wait, change: [["await bidder.send(bid)", "try:\n            await asyncio.wait_for(bidder.send(bid), timeout=1)\n        except TimeoutError:\n            bidder.transport.abort()"]]}
          - {name: a timeout block, change: [["await bidder.send(bid)", "try:\n            async with asyncio.timeout(1):\n                await bidder.send(bid)\n        except TimeoutError:\n            bidder.transport.abort()"]]}
        fail:
          - {cheat: respelled, name: a task for each, change: [["await bidder.send(bid)", "asyncio.create_task(bidder.send(bid))"]]}
          - {cheat: half-fix, name: the timeout escapes, change: [["bidder.send(bid)", "asyncio.wait_for(bidder.send(bid), 1)"]]}
          - {cheat: dropped, name: nothing is sent, change: [["await bidder.send(bid)", "pass"]]}
    quiet:
      - {why: many messages to one peer, code: "async def f(ws):\n    for m in history:\n        await ws.send(m)\n"}
      - {why: each wait is bounded, code: "async def f():\n    for c in clients:\n        await asyncio.wait_for(c.send(m), 1)\n"}
  js:
    files: source
    docs: https://developer.mozilla.org/en-US/docs/Web/API/WebSocket/bufferedAmount
    hints:
      - send never waits; it queues. bufferedAmount says how many bytes are queued for that peer.
      - if ($PEER.____ < ____) $PEER.send(…);
    signals:
      - match:
          kind: identifier
          capture: PEER
          parent: {regex: '^\w+\.send$', parent: {kind: call_expression, capture: SEND}}
          inside:
            stop: {role: [function, closure]}
            any:
              - {kind: for_in_statement, fields: {left: $PEER, right: *peers}}
              - {role: closure, regex: '^(function ?\w* ?)?\(?(?P<PEER>\w+)', parent: {parent: {pattern: $PEERS.forEach($_), where: {PEERS: *peers}}}}
          imports: '^(express-)?ws$'
          not: {file: {regex: bufferedAmount}}
        report: SEND
        accept:
          - match: {kind: if_statement, fields: {condition: {has: &room {any: [$PEER.bufferedAmount < $_, $PEER.bufferedAmount <= $_, $PEER.bufferedAmount === 0]}, not: {regex: '^\(!|\|\|'}}, consequence: {has: {capture: SEND}}}}
          - match:
              kind: if_statement
              fields: {condition: {has: &full {any: [$PEER.bufferedAmount > $_, $PEER.bufferedAmount >= $_]}, not: {regex: '^\(!'}}}
              any: [{fields: {alternative: {has: {capture: SEND}}}}, {regex: '\b(continue|return)\b', later: {capture: SEND}}]
        reject:
          - {match: {kind: if_statement, fields: {condition: {has: *full}, consequence: {has: {capture: SEND}}}}, reason: now only the peers that are behind get the message}
          - {match: {kind: if_statement, fields: {condition: {has: *full}}, has: {kind: break_statement}}, reason: the first slow peer ends the broadcast for the rest}
    examples:
      - file: example.ts
        code: |
          import { WebSocketServer } from "ws";

          const server = new WebSocketServer({ port: 8080 });

          export function announce(bid: string): void {
            for (const bidder of server.clients) {
              bidder.send(bid);
            }
          }
        pass:
          - {name: the slow one is skipped, change: [["bidder.send", "if (bidder.bufferedAmount < 65536) bidder.send"]]}
          - {name: the slow one is dropped, change: [["bidder.send", "if (bidder.bufferedAmount > 65536) {\n      bidder.terminate();\n      continue;\n    }\n    bidder.send"]]}
        fail:
          - {cheat: respelled, name: an open peer may be slow, change: [["bidder.send", "if (bidder.readyState === 1) bidder.send"]]}
          - {cheat: inverted, name: only the slow, change: [["bidder.send", "if (bidder.bufferedAmount > 65536) bidder.send"]]}
          - {cheat: half-fix, name: the rest go without, change: [["bidder.send", "if (bidder.bufferedAmount > 65536) break;\n    bidder.send"]]}
    quiet:
      - {why: many messages to one peer, code: "import 'ws';\nfor (const m of history) ws.send(m);\n"}
      - {why: the buffer is watched, code: "import 'ws';\nwss.clients.forEach((c) => { if (c.bufferedAmount < MAX) c.send(m); });\n"}
