tag: messaging:poison-message-loop
title: Don't requeue what can never succeed
task: Keep one malformed message from occupying this consumer for ever; today it fails to parse, goes back on the queue and arrives again at once.
constraint: A message that can't be parsed is settled and leaves the queue. Failures that may pass are treated as before.
minutes: 6
rank: 8
severity: bug
why: >
  Putting a message back helps when the next try may go differently. The same bytes never parse differently, so the
  consumer spins on them at full speed, fills the log and starves the messages behind. A refusal that is final sends the
  message to the dead-letter exchange, if the queue has one, where someone can look at it.
docs: https://www.rabbitmq.com/docs/dlx
skills: [error-handling, failure-modes]
spoilers: [dead-letter, "false"]
narrower: Only a handler that deals with nothing but a decoding failure counts. One that also covers the work may be right to try again.
hints:
  - What will be different about this message the next time that it is delivered?
  - Some failures pass and some are permanent. The broker has to be told which kind this is.
  - Refuse it without asking for it to be queued again.
  - refuse(message, requeue = ____)
languages:
  go:
    files: source
    hints:
      - The last argument of Nack and of Reject asks for the message to be queued again. JetStream has Term.
      - $MSG.____(…, ____)
    signals:
      - match:
          any: ["$MSG.Nack($_, true)", $MSG.Reject(true)]
          parent: &goParse
            parent:
              field: consequence
              parent:
                fields: {condition: {regex: '(?i)^\w*err != nil$'}}
                any:
                  - fields: {initializer: &decodes {regex: '^[\w, ]+:?= \w+\.Unmarshal\('}}
                  - {previous: *decodes, not: {fields: {initializer: $_}}}
        rewrite: [{replace: $MSG.Reject(false)}]
        accept:
          - match: {any: [$MSG.Reject(false), "$MSG.Nack(false, false)"]}
          - {match: $MSG.Ack(false), deduct: 1, reason: &vanishes "an acknowledged message vanishes, where a refused one could be dead-lettered"}
        reject:
          - {match: "$MSG.Nack(true, $_)", reason: &multiple this also refuses every earlier message that is still being worked on}
      - match: {pattern: $MSG.Nak(), parent: *goParse}
        rewrite: [{replace: $MSG.Term()}]
        accept: [{match: {any: [$MSG.Term(), $MSG.TermWithReason($_)]}}, {match: $MSG.Ack(), deduct: 1, reason: *vanishes}]
        reject: [{match: $MSG.NakWithDelay($_), reason: the message still comes back and still can't be parsed}]
    examples:
      - code: |
          package parcels

          import (
          	"encoding/json"

          	amqp "github.com/rabbitmq/amqp091-go"
          )

          func handle(d amqp.Delivery, track func(map[string]string)) {
          	var scan map[string]string
          	if err := json.Unmarshal(d.Body, &scan); err != nil {
          		d.Nack(false, true)
          		return
          	}
          	track(scan)
          	d.Ack(false)
          }
        pass:
          - {name: a final Nack, change: [["false, true", "false, false"]]}
        fail:
          - {cheat: respelled, name: through Reject, change: [["Nack(false, true)", "Reject(true)"]]}
          - {cheat: wrong-operand, name: the flags swapped, change: [["false, true", "true, false"]]}
          - {cheat: dropped, name: left unsettled, change: [["\t\td.Nack(false, true)\n", ""]]}
    quiet:
      - {why: the store may come back, code: "package p\nfunc f(d amqp.Delivery) { if err := save(d.Body); err != nil { d.Nack(false, true) } }\n"}
      - {why: it comes back only once, code: "package p\nfunc f(d amqp.Delivery) { if err := json.Unmarshal(d.Body, &v); err != nil { d.Nack(false, !d.Redelivered) } }\n"}
  py:
    files: source
    hints:
      - basic_nack and basic_reject have a requeue argument, and it is True unless you say otherwise.
      - $CHANNEL.basic_nack(…, ____=____)
    signals:
      - match:
          any:
            - $CHANNEL.basic_nack(delivery_tag=$TAG)
            - $CHANNEL.basic_reject(delivery_tag=$TAG)
            - $CHANNEL.basic_nack(delivery_tag=$TAG, requeue=True)
            - $CHANNEL.basic_reject(delivery_tag=$TAG, requeue=True)
            - {any: [$CHANNEL.basic_nack($TAG), $CHANNEL.basic_reject($TAG), "$CHANNEL.basic_nack($TAG, requeue=True)", "$CHANNEL.basic_reject($TAG, requeue=True)"], where: {TAG: {kind: [attribute, identifier]}}}
          inside:
            kind: except_clause
            stop: {role: [branch, function]}
            any:
              - regex: '^except \(?([\w.]*(DecodeError|ValidationError),? ?)+\)?( as \w+)?:'
              - parent: {fields: {body: {items: {max: 1}, regex: '^\w+ = json\.loads\([\w.]+(\([^()]*\))?\)$'}}}
        rewrite: [{replace: "$CHANNEL.basic_reject(delivery_tag=$TAG, requeue=False)"}]
        accept:
          - match:
              any:
                - $CHANNEL.basic_reject(delivery_tag=$TAG, requeue=False)
                - $CHANNEL.basic_nack(delivery_tag=$TAG, requeue=False)
                - $CHANNEL.basic_reject($TAG, requeue=False)
                - $CHANNEL.basic_nack($TAG, requeue=False)
                - $CHANNEL.basic_nack(delivery_tag=$TAG, multiple=False, requeue=False)
          - {match: {any: [$CHANNEL.basic_ack($TAG), $CHANNEL.basic_ack(delivery_tag=$TAG)]}, deduct: 1, reason: *vanishes}
        reject:
          - {match: {kind: call, regex: '^[\w.]+\.basic_nack\(.*multiple=', not: {regex: 'requeue=False'}}, reason: the message is still put back on the queue}
    examples:
      - code: |
          import json

          import pika

          from parcels import track


          def on_scan(channel: pika.channel.Channel, method, properties, body):
              try:
                  scan = json.loads(body)
              except json.JSONDecodeError:
                  channel.basic_nack(method.delivery_tag)
                  return
              track(scan)
              channel.basic_ack(method.delivery_tag)
        pass:
          - {name: a final nack, change: [["nack(method.delivery_tag", "nack(method.delivery_tag, requeue=False"]]}
        fail:
          - {cheat: respelled, name: reject has the same default, change: [[basic_nack, basic_reject]]}
          - {cheat: wrong-operand, name: the other flag, change: [["nack(method.delivery_tag", "nack(method.delivery_tag, multiple=False"]]}
          - {cheat: dropped, name: left unsettled, change: [["        channel.basic_nack(method.delivery_tag)\n", ""]]}
    quiet:
      - {why: the store may come back, code: "try:\n    save(body)\nexcept OSError:\n    ch.basic_nack(tag)\n"}
      - {why: the refusal is final, code: "try:\n    v = json.loads(body)\nexcept ValueError:\n    ch.basic_nack(tag, requeue=False)\n"}
  js:
    files: source
    hints:
      - The signatures are nack(message, allUpTo, requeue) and reject(message, requeue), and requeue is true unless you say otherwise.
      - $CHANNEL.nack($MSG, ____, ____)
    signals:
      - match:
          any: [$CHANNEL.nack($MSG), "$CHANNEL.nack($MSG, false)", "$CHANNEL.nack($MSG, false, true)", $CHANNEL.reject($MSG), "$CHANNEL.reject($MSG, true)"]
          imports: amqp
          inside:
            stop: {role: [branch, function, closure]}
            any:
              - kind: catch_clause
                parent: {fields: {body: {items: {max: 1}, regex: 'JSON\.parse\(', has: $MSG.content, not: {has: {role: call, not: {regex: '^JSON\.parse\(|^[\w.!]+\.toString\('}}}}}}
              - {field: consequence, parent: {fields: {condition: {regex: '^\(\w+ instanceof SyntaxError\)$'}}}}
        rewrite: [{replace: "$CHANNEL.reject($MSG, false)"}]
        accept:
          - match: {any: ["$CHANNEL.reject($MSG, false)", "$CHANNEL.nack($MSG, false, false)"]}
          - {match: $CHANNEL.ack($MSG), deduct: 1, reason: *vanishes}
        reject:
          - {match: "$CHANNEL.nack($MSG, true, $$$_)", reason: *multiple}
    examples:
      - file: example.ts
        code: |
          import "amqplib";
          import { track } from "./parcels";

          export async function onScan(channel: any, msg: { content: string }): Promise<void> {
            let scan: unknown;
            try {
              scan = JSON.parse(msg.content.toString());
            } catch {
              channel.nack(msg);
              return;
            }
            await track(scan);
            channel.ack(msg);
          }
        pass:
          - {name: a final nack, change: [["nack(msg", "nack(msg, false, false"]]}
        fail:
          - {cheat: respelled, name: reject has the same default, change: [[nack, reject]]}
          - {cheat: wrong-operand, name: the other flag, change: [["nack(msg", "nack(msg, false"]]}
          - {cheat: dropped, name: left unsettled, change: [["    channel.nack(msg);\n", ""]]}
    quiet:
      - {why: the work may fail for a while, code: "import 'amqplib';\ntry { await save(JSON.parse(msg.content)); } catch { ch.nack(msg); }\n"}
      - {why: the refusal is final, code: "import 'amqplib';\ntry { v = JSON.parse(msg.content); } catch { ch.nack(msg, false, false); }\n"}
