tag: messaging:missing-backpressure
title: Take no more than you can work on
task: Limit how many messages the broker may push down $CHANNEL ahead of the work; today a backlog is sent to this one process whole.
constraint: The channel has a positive limit on unacknowledged messages before consuming starts.
minutes: 6
rank: 7
severity: bug
why: >
  RabbitMQ sends as fast as the network allows unless the consumer sets a window. After an outage the first consumer to
  connect takes the whole backlog into its memory, and those that start a moment later sit idle beside it.
docs: https://www.rabbitmq.com/docs/consumer-prefetch
skills: [concurrency, failure-modes]
spoilers: [prefetch, qos]
narrower: >
  Only AMQP consumers that acknowledge by hand count, on a channel that the same function opens, in a file that sets no
  limit anywhere. An exclusive queue, which can't have a backlog from before, stays quiet. A default set on the broker doesn't show.
hints:
  - A million messages are waiting when this consumer starts. Where are they ten seconds later?
  - The broker counts what it has sent and not had acknowledged. It can be asked to stop at a number.
  - Set a prefetch count on the channel.
  - limit(____); consume(…)
languages:
  go:
    files: source
    hints:
      - Call Qos on the channel before Consume. Its first argument is the count, and 0 means no limit.
      - "if err := $CHANNEL.____(____, 0, false); err != nil { … }"
    signals:
      - match:
          kind: identifier
          capture: CHANNEL
          parent: {kind: selector_expression, parent: {pattern: "$CHANNEL.Consume($_, $_, false, $$$_)", capture: CONSUME}}
          declared: {regex: '\.Channel\(\)$'}
          not: &unlimited {file: {regex: '(?i)qos\(|prefetch|exclusive\s*[=:]\s*true'}}
        report: CONSUME
        accept:
          - match: {pattern: "$CHANNEL.Qos($COUNT, 0, $_)", where: {COUNT: {not: &zero {regex: '^0$'}}}, later: $CHANNEL.Consume($$$_)}
        reject:
          - {match: "$CHANNEL.Qos(0, $$$_)", reason: &nolimit a count of 0 means no limit}
          - {match: {pattern: $CHANNEL.Qos($$$_), earlier: $CHANNEL.Consume($$$_)}, reason: &late the limit applies only to consumers that start after it}
    examples:
      - code: |
          package thumbs

          import amqp "github.com/rabbitmq/amqp091-go"

          func subscribe(conn *amqp.Connection) (<-chan amqp.Delivery, error) {
          	ch, err := conn.Channel()
          	if err != nil {
          		return nil, err
          	}
          	return ch.Consume("thumbnails", "", false, false, false, false, nil)
          }
        pass:
          - {name: one at a time, change: [["\treturn ch.", "\tch.Qos(1, 0, false)\n\treturn ch."]]}
          - {name: a checked window, change: [["\treturn ch.", "\tif err := ch.Qos(16, 0, false); err != nil {\n\t\treturn nil, err\n\t}\n\treturn ch."]]}
        fail:
          - {cheat: respelled, name: a limit of zero, change: [["\treturn ch.", "\tch.Qos(0, 0, false)\n\treturn ch."]]}
          - {cheat: wrong-operand, name: the size in place of the count, change: [["\treturn ch.", "\tch.Qos(0, 16, false)\n\treturn ch."]]}
          - {cheat: dropped, name: no acknowledgements at all, change: [['"", false', '"", true']]}
    quiet:
      - {why: the caller may have set it, code: "package p\nfunc f(ch *amqp.Channel) { ch.Consume(q, \"\", false, false, false, false, nil) }\n"}
      - {why: a window has no effect on automatic acknowledgement, code: "package p\nfunc f() { ch, _ := conn.Channel(); ch.Consume(q, \"\", true, false, false, false, nil) }\n"}
  py:
    files: source
    hints:
      - Call basic_qos before basic_consume. Name the argument, since the first one is a size in bytes.
      - $CHANNEL.____(____=…)
    signals:
      - match:
          kind: identifier
          capture: CHANNEL
          parent: {kind: attribute, parent: {pattern: $CHANNEL.basic_consume($$$_), capture: CONSUME, not: {regex: '(auto|no)_ack\s*=\s*[^F\s]|\bTrue\b|\*\*'}}}
          declared: {regex: '\.channel\(\)$'}
          not: *unlimited
        report: CONSUME
        accept:
          - match: {pattern: $CHANNEL.basic_qos($$$_), regex: 'prefetch_count\s*=\s*[^0\s]|\(0, [^0]', later: $CHANNEL.basic_consume($$$_)}
        reject:
          - {match: {pattern: $CHANNEL.basic_qos($$$_), regex: 'prefetch_count\s*=\s*0'}, reason: *nolimit}
          - {match: {pattern: $CHANNEL.basic_qos($$$_), regex: '\(\w+\)'}, reason: "the first argument is a size in bytes, not the count"}
          - {match: {pattern: $CHANNEL.basic_qos($$$_), earlier: $CHANNEL.basic_consume($$$_)}, reason: *late}
    examples:
      - code: |
          import pika


          def serve(parameters, resize):
              channel = pika.BlockingConnection(parameters).channel()
              channel.basic_consume(queue="thumbnails", on_message_callback=resize)
              channel.start_consuming()
        pass:
          - {name: one at a time, change: [["    channel.basic_c", "    channel.basic_qos(prefetch_count=1)\n    channel.basic_c"]]}
          - {name: a named window, change: [["import pika\n", "import pika\n\nWINDOW = 16\n"], ["    channel.basic_c", "    channel.basic_qos(prefetch_count=WINDOW)\n    channel.basic_c"]]}
        fail:
          - {cheat: respelled, name: a limit of zero, change: [["    channel.basic_c", "    channel.basic_qos(prefetch_count=0)\n    channel.basic_c"]]}
          - {cheat: wrong-operand, name: the size in place of the count, change: [["    channel.basic_c", "    channel.basic_qos(16)\n    channel.basic_c"]]}
          - {cheat: half-fix, name: too late, change: [["    channel.start", "    channel.basic_qos(prefetch_count=1)\n    channel.start"]]}
    quiet:
      - {why: the caller may have set it, code: "def f(channel):\n    channel.basic_consume('q', run)\n"}
      - {why: a window has no effect on automatic acknowledgement, code: "channel = conn.channel()\nchannel.basic_consume('q', run, auto_ack=True)\n"}
  js:
    files: source
    hints:
      - Call prefetch on the channel before consume. A count of 0 means no limit.
      - await $CHANNEL.____(____);
    signals:
      - match:
          kind: identifier
          capture: CHANNEL
          parent: {kind: member_expression, parent: {pattern: $CHANNEL.consume($$$_), capture: CONSUME, not: {regex: 'noAck\s*:\s*[^f\s]'}, fields: {arguments: {any: [{items: {max: 2}}, {child: {kind: object}}]}}}}
          any:
            - declared: {regex: '\.create(Confirm)?Channel\(\)$'}
            - declared: {parent: {parent: {parent: {fields: {function: {regex: '\.createChannel$'}}}}}}
          not: *unlimited
        report: CONSUME
        accept:
          - match: {pattern: "$CHANNEL.prefetch($COUNT, $$$_)", where: {COUNT: {not: *zero}}, later: $CHANNEL.consume($$$_)}
        reject:
          - {match: {any: [$CHANNEL.prefetch(0), $CHANNEL.prefetch()]}, reason: *nolimit}
          - {match: {pattern: $CHANNEL.prefetch($$$_), earlier: $CHANNEL.consume($$$_)}, reason: *late}
    examples:
      - file: example.ts
        code: |
          import { connect } from "amqplib";

          export async function serve(url: string, resize: (msg: unknown) => void): Promise<void> {
            const connection = await connect(url);
            const channel = await connection.createChannel();
            await channel.consume("thumbnails", resize);
          }
        pass:
          - {name: one at a time, change: [["  await channel.", "  await channel.prefetch(1);\n  await channel."]]}
          - {name: a named window, change: [["export", "const WINDOW = 16;\n\nexport"], ["  await channel.", "  await channel.prefetch(WINDOW);\n  await channel."]]}
        fail:
          - {cheat: respelled, name: a limit of zero, change: [["  await channel.", "  await channel.prefetch(0);\n  await channel."]]}
          - {cheat: half-fix, name: too late, change: [["resize);\n", "resize);\n  await channel.prefetch(1);\n"]]}
          - {cheat: dropped, name: no acknowledgements at all, change: [["resize);", "resize, { noAck: true });"]]}
    quiet:
      - {why: the caller may have set it, code: "function f(channel) { channel.consume('q', run); }\n"}
      - {why: a window has no effect on automatic acknowledgement, code: "const ch = await conn.createChannel();\nch.consume('q', run, { noAck: true });\n"}
