tag: messaging:ack-before-process
title: Acknowledge work that is done
task: Make sure that a message outlives a crash of this consumer; today the broker is told to forget it while the work is still to do.
constraint: The message is acknowledged once, when its work has succeeded, and not when the work has failed.
minutes: 7
rank: 9
severity: bug
why: >
  An acknowledgement deletes the broker's copy. If the process dies or the work fails after that, the message is gone and
  nothing says so. Acknowledging last turns that loss into a second delivery, which a handler can be built to bear.
docs: https://www.rabbitmq.com/docs/confirms#consumer-acknowledgements
skills: [failure-modes, state-reasoning]
spoilers: [move]
narrower: >
  The payload has to be handed to other code after the acknowledgement, and to none but a JSON parser before it. Logging it doesn't count.
  Automatic acknowledgement stays quiet, since it is often chosen for messages that may be lost.
hints:
  - The process is killed one line after the acknowledgement. Who still has the message?
  - An acknowledgement hands over responsibility. Think about what has to be true by then.
  - Move it below the work, onto the path that only success reaches.
  - work; if it failed ____; ____
languages:
  go:
    files: source
    hints:
      - Move the Ack below the work. A failure has to leave before it, with continue or return, perhaps after a Nack.
      - |
        if err := …; err != nil { …; ____ }
        $MSG.____(…)
    signals:
      - match:
          pattern: $MSG.Ack($$$_)
          parent: {kind: expression_statement}
          followed_by: &goWork
            has:
              kind: call_expression
              fields: {arguments: {has: {any: [$MSG.Body, $MSG.Data, $MSG.Payload]}}}
              not: {any: [&aside {regex: '(?i)^([\w.]*log\w*\.|fmt\.|console\.|print\(|(string|len|str)\()'}, {inside: {role: call, all: [*aside]}}]}
          not: {preceded_by: *goWork}
        accept:
          - match:
              pattern: $MSG.Ack($$$_)
              earlier: *goWork
              not: {any: [{later: *goWork}, &goFailed {inside: {field: consequence, parent: {fields: {condition: {regex: '(?i)err != nil'}}}}}]}
        reject:
          - {match: {pattern: $MSG.Ack($$$_), inside: {kind: defer_statement}}, reason: a deferred acknowledgement also runs after a failure or a panic}
          - match: {pattern: $MSG.Ack($$$_), any: [*goFailed, {previous: {kind: if_statement, fields: {condition: {regex: '(?i)err != nil'}}, not: {has: {kind: [return_statement, continue_statement]}}}}]}
            reason: &failed a message whose work failed is acknowledged too, and so it is lost
    examples:
      - code: |
          package invoices

          import (
          	"log"

          	amqp "github.com/rabbitmq/amqp091-go"
          )

          func work(deliveries <-chan amqp.Delivery, issue func([]byte) error) {
          	for d := range deliveries {
          		d.Ack(false)
          		if err := issue(d.Body); err != nil {
          			log.Print(err)
          			continue
          		}
          	}
          }
        pass:
          - {name: after the work, change: [&goDrop ["\t\td.Ack(false)\n", ""], ["continue\n\t\t}\n", "continue\n\t\t}\n\t\td.Ack(false)\n"]]}
          - {name: with a refusal and a checked result, change: [*goDrop, ["continue\n\t\t}\n", "d.Nack(false, false)\n\t\t\tcontinue\n\t\t}\n\t\tif err := d.Ack(false); err != nil {\n\t\t\tlog.Print(err)\n\t\t}\n"]]}
        fail:
          - {cheat: respelled, name: deferred, change: [["d.Ack(false)", "defer d.Ack(false)"]]}
          - {cheat: inverted, name: only on failure, change: [*goDrop, ["continue", "d.Ack(false)\n\t\t\tcontinue"]]}
          - {cheat: dropped, name: never acknowledged, change: [*goDrop]}
    quiet:
      - {why: only a log line follows, code: "package p\nfunc f(d amqp.Delivery) { run(d.Body); d.Ack(false); log.Printf(\"%s\", string(d.Body)) }\n"}
      - {why: a duplicate is let go in a branch of its own, code: "package p\nfunc f(d amqp.Delivery) { if seen(d.MessageId) { d.Ack(false); return }; run(d.Body) }\n"}
  py:
    files: source
    hints:
      - Move the acknowledgement below the work, where an exception skips it. A finally block would not be skipped.
      - |
        …(body)
        $MSG.____(…)
    signals:
      - match:
          any: [$MSG.basic_ack($$$_), $MSG.ack(), await $MSG.ack()]
          parent: {kind: [expression_statement, block]}
          all:
            - any:
                - followed_by: &pyWork
                    any:
                      - &pyCall
                        kind: call
                        fields: {arguments: {has: {any: [{kind: identifier, regex: '^body$', not: {field: [name, attribute]}}, $MSG.body, $MSG.data]}}}
                        not: {any: [*aside, {inside: {role: call, all: [*aside]}}]}
                      - has: *pyCall
                  not: {preceded_by: *pyWork}
                - previous: $VALUE = json.loads($_)
                  followed_by: &handed {any: [&handOver {role: call, fields: {arguments: {child: {capture: VALUE}}}, not: *aside}, {has: *handOver}]}
        accept:
          - match:
              any: [$MSG.basic_ack($$$_), $MSG.ack()]
              earlier: *pyCall
              not: {any: [{later: *pyCall}, {followed_by: {kind: [call, await], regex: '\(\w', not: *aside}}]}
        reject:
          - {match: {kind: call, regex: '^[\w.]+\.(basic_)?ack\(', inside: {kind: [finally_clause, except_clause]}}, reason: *failed}
    examples:
      - code: |
          import json

          import pika

          from billing import issue


          def on_order(channel: pika.channel.Channel, method, properties, body):
              channel.basic_ack(delivery_tag=method.delivery_tag)
              order = json.loads(body)
              issue(order)
        pass:
          - {name: after the work, change: [&pyDrop ["    channel.basic_ack(delivery_tag=method.delivery_tag)\n", ""], ["issue(order)\n", "issue(order)\n    channel.basic_ack(delivery_tag=method.delivery_tag)\n"]]}
          - {name: with a refusal, change: [*pyDrop, ["    issue(order)\n", "    try:\n        issue(order)\n    except OSError:\n        channel.basic_nack(delivery_tag=method.delivery_tag)\n        raise\n    channel.basic_ack(delivery_tag=method.delivery_tag)\n"]]}
        fail:
          - {cheat: respelled, name: whatever happens, change: [*pyDrop, ["    issue(order)\n", "    try:\n        issue(order)\n    finally:\n        channel.basic_ack(delivery_tag=method.delivery_tag)\n"]]}
          - {cheat: half-fix, name: only after the parsing, change: [*pyDrop, ["    issue(order)\n", "    channel.basic_ack(delivery_tag=method.delivery_tag)\n    issue(order)\n"]]}
          - {cheat: dropped, name: never acknowledged, change: [*pyDrop]}
    quiet:
      - {why: only a log line follows, code: "def f(ch, method, props, body):\n    ch.basic_ack(method.delivery_tag)\n    print(body)\n"}
      - {why: the work comes first, code: "async def f(message):\n    await run(message.body)\n    await message.ack()\n"}
  js:
    files: source
    hints:
      - Move the ack below the awaited work, where a rejection skips it. A finally block would not be skipped.
      - await …; ____.____($MSG);
    signals:
      - match:
          any: [$CHANNEL.ack($MSG), $MSG.ack()]
          parent: {kind: expression_statement}
          all:
            - any:
                - followed_by: &jsWork
                    has: &jsCall
                      kind: call_expression
                      has: {any: [$MSG.content, $MSG.data]}
                      not: {any: [*aside, {inside: {role: call, all: [*aside]}}]}
                  not: {preceded_by: *jsWork}
                - previous: {child: {kind: variable_declarator, fields: {name: $VALUE, value: JSON.parse($_)}}}
                  followed_by: *handed
        accept:
          - match:
              any: [$CHANNEL.ack($MSG), $MSG.ack()]
              earlier: *jsCall
              not: {any: [{later: *jsCall}, {followed_by: {kind: [call_expression, await_expression], regex: '\(\w', not: *aside}}]}
        reject:
          - {match: {any: [$_.ack($MSG), $MSG.ack()], inside: {kind: [finally_clause, catch_clause]}}, reason: *failed}
    examples:
      - file: example.ts
        code: |
          import { issue } from "./billing";
          import "amqplib";

          export async function onOrder(channel: any, msg: { content: string }): Promise<void> {
            channel.ack(msg);
            const order = JSON.parse(msg.content.toString());
            await issue(order);
          }
        pass:
          - {name: after the work, change: [&jsDrop ["  channel.ack(msg);\n", ""], ["issue(order);\n", "issue(order);\n  channel.ack(msg);\n"]]}
          - {name: with a refusal, change: [*jsDrop, ["  await issue(order);\n", "  try {\n    await issue(order);\n    channel.ack(msg);\n  } catch (error) {\n    channel.nack(msg);\n    throw error;\n  }\n"]]}
        fail:
          - {cheat: respelled, name: whatever happens, change: [*jsDrop, ["  await issue(order);\n", "  try {\n    await issue(order);\n  } finally {\n    channel.ack(msg);\n  }\n"]]}
          - {cheat: half-fix, name: only after the parsing, change: [*jsDrop, ["  await issue", "  channel.ack(msg);\n  await issue"]]}
          - {cheat: dropped, name: never acknowledged, change: [*jsDrop]}
    quiet:
      - {why: only a log line follows, code: "function f(msg) { ch.ack(msg); console.log(msg.content.toString()); }\n"}
      - {why: the work comes first, code: "async function f(msg) { await run(msg.data); msg.ack(); }\n"}
