tag: messaging:fire-and-forget
title: Find out whether the message was sent
task: Let this code learn when $PRODUCER fails to publish; today it carries on as if the event had gone out.
constraint: The same message is published, and a failure reaches the caller or is reported.
minutes: 7
rank: 8
severity: bug
why: >
  Publishing crosses a network, to a broker that may be down, full or unwilling. When nobody looks at the outcome, the
  sender's own state moves on while the other services never hear of it, and the gap is found days later in the data.
docs: https://kafka.apache.org/documentation/#semantics
skills: [error-handling, failure-modes]
spoilers: [await, errback]
narrower: >
  Only a publish whose outcome is dropped without a word counts; assigning it to a blank name is taken as a decision.
  Python files that flush or close their producer stay quiet, as do core NATS and Redis, which promise no delivery.
hints:
  - The broker is unreachable when this line runs. What does the caller see?
  - The call gives back something that tells how it went, and nothing here looks at it.
  - Keep the result, and pass a failure on.
  - outcome = publish(…); if it failed ____
languages:
  go:
    files: source
    docs: https://pkg.go.dev/github.com/rabbitmq/amqp091-go#Channel.PublishWithContext
    hints:
      - The call returns an error. Check it, and return it with what was being published.
      - "if ____ := …; ____ { return ____ }"
    signals:
      - match:
          kind: expression_statement
          child:
            kind: call_expression
            capture: SEND
            fields: {function: {fields: {operand: $PRODUCER}}}
            any:
              - {fields: {function: {regex: '\.Publish(WithContext)?$'}}, regex: '\bamqp\w*\.Publishing\{'}
              - {fields: {function: {regex: '\.WriteMessages$'}}, imports: kafka-go, not: {file: {regex: 'Async\s*[:=]'}}}
              - {fields: {function: {regex: '\.SendMessages?$'}}, regex: 'sarama\.ProducerMessage'}
        accept:
          - match: {kind: if_statement, fields: {initializer: {has: {capture: SEND}}, condition: &failure {regex: '(?i)^\w*err != nil$'}, consequence: &told {regex: '(?i)err\b'}}}
          - match: {kind: [short_var_declaration, assignment_statement], regex: '(?i)err :?=', has: {capture: SEND}, next: {any: [{kind: if_statement, fields: {condition: *failure, consequence: *told}}, {kind: return_statement, all: [*told]}]}}
          - match: {kind: return_statement, has: {capture: SEND}}
            touches: [{match: {pattern: return nil, not: {next: $_}, previous: {capture: SEND}}}]
        reject:
          - {match: {any: [_ = $SEND, go $SEND, defer $SEND]}, reason: &unseen the outcome is still thrown away}
          - {match: {kind: return_statement, regex: '^return err$', parent: {parent: {fields: {condition: err == nil}}}}, reason: "the error is returned only when there is none"}
    examples:
      - code: |
          package loans

          import (
          	"context"

          	"github.com/segmentio/kafka-go"
          )

          func announce(ctx context.Context, w *kafka.Writer, loan []byte) error {
          	w.WriteMessages(ctx, kafka.Message{Value: loan})
          	return nil
          }
        pass:
          - {name: returned, change: [["\tw.Write", "\treturn w.Write"], ["\treturn nil\n", ""]]}
          - {name: checked, change: [["\tw.Write", "\tif err := w.Write"], ["loan})\n", "loan}); err != nil {\n\t\treturn err\n\t}\n"]]}
          - {name: checked on the next line, change: [["\tw.Write", "\terr := w.Write"], ["loan})\n", "loan})\n\tif err != nil {\n\t\treturn err\n\t}\n"]]}
        fail:
          - {cheat: respelled, name: a blank name, change: [["\tw.Write", "\t_ = w.Write"]]}
          - {cheat: half-fix, name: checked and hidden, change: [["\tw.Write", "\tif err := w.Write"], ["loan})\n", "loan}); err != nil {\n\t\treturn nil\n\t}\n"]]}
          - {cheat: inverted, name: the wrong way round, change: [["\tw.Write", "\tif err := w.Write"], ["loan})\n", "loan}); err == nil {\n\t\treturn err\n\t}\n"]]}
    quiet:
      - {why: the error is returned, code: "package p\nfunc f() error { return ch.Publish(\"\", q, false, false, amqp.Publishing{}) }\n"}
      - {why: an in-process bus, code: "package p\nfunc f() { bus.Publish(topic, event) }\n"}
  py:
    files: source
    docs: https://kafka-python.readthedocs.io/en/master/usage.html#kafkaproducer
    hints:
      - send only fills a buffer and returns a future. Its get method waits and raises, and add_errback reports later. flush raises nothing for a failed record.
      - $PRODUCER.send(…).____(timeout=____)
    signals:
      - match:
          pattern: $PRODUCER.send($$$ARGS)
          parent: {kind: [expression_statement, block, module]}
          where: {PRODUCER: {type: '(^|\.)KafkaProducer$'}}
          not: {file: {has: {any: [$PRODUCER.flush, $PRODUCER.close]}}}
        accept:
          - match: {any: [$PRODUCER.send($$$ARGS).get($$$_), $PRODUCER.send($$$ARGS).add_errback($_), $PRODUCER.send($$$ARGS).add_callback($_).add_errback($_), return $PRODUCER.send($$$ARGS)]}
          - match: {pattern: $SENT = $PRODUCER.send($$$ARGS), later: {any: [$SENT.get($$$_), $SENT.add_errback($_)]}}
        reject:
          - {match: {pattern: $SENT = $PRODUCER.send($$$ARGS), not: {later: {regex: '^(?P<SENT>\w+)$'}}}, reason: *unseen}
          - {match: {pattern: $PRODUCER.flush($$$_), not: {function: {regex: '\.get\(|add_errback'}}}, reason: "flush waits for the buffer, but doesn't say that a record failed"}
    examples:
      - code: |
          from kafka import KafkaProducer

          producer = KafkaProducer()


          def announce(loan):
              producer.send("loans", loan)
        pass:
          - {name: waited for, change: [['", loan)', '", loan).get(timeout=10)']]}
          - {name: through the future, change: [["    producer.send", "    sent = producer.send"], ["\", loan)\n", "\", loan)\n    sent.get(timeout=10)\n"]]}
        fail:
          - {cheat: respelled, name: a blank name, change: [["    producer.send", "    _ = producer.send"]]}
          - {cheat: half-fix, name: only flushed, change: [["\", loan)\n", "\", loan)\n    producer.flush()\n"]]}
          - {cheat: wrong-operand, name: another payload, change: [['", loan)', '", b"").get(timeout=10)']]}
    quiet:
      - {why: the future is waited for, code: "p = KafkaProducer()\np.send('t', v).get()\n"}
      - {why: a socket is no producer, code: "s = socket.socket()\ns.send(v)\n"}
  js:
    files: source
    docs: https://kafka.js.org/docs/producing
    hints:
      - send returns a promise that settles when the broker has answered. Await it or return it.
      - ____ $PRODUCER.send(…);
    signals:
      - match:
          kind: expression_statement
          child: {any: [$PRODUCER.send($_), $PRODUCER.sendBatch($_)], capture: SEND, has: {kind: [property_identifier, shorthand_property_identifier], regex: '^(messages|topicMessages)$'}}
          imports: kafkajs
          where: {PRODUCER: {regex: '(?i)producer|transaction'}}
        rewrite_if: {function: {regex: '^async\b'}}
        rewrite: [{replace: await $SEND;}]
        accept:
          - match: {kind: [expression_statement, return_statement, lexical_declaration], has: {pattern: await $SEND}}
          - match: return $SEND;
          - match: {kind: expression_statement, child: {pattern: $SEND.catch($HANDLER), where: {HANDLER: {not: {regex: '=>\s*(\{\s*\}|null|undefined)$'}}}}}
        reject:
          - {match: {any: [void $SEND, {pattern: $SEND.then($_), parent: {kind: expression_statement}}]}, reason: *unseen}
    examples:
      - file: example.ts
        code: |
          import { Kafka } from "kafkajs";

          const producer = new Kafka({ brokers: [] }).producer();

          export async function announce(loan: string): Promise<void> {
            producer.send({ topic: "loans", messages: [{ value: loan }] });
          }
        pass:
          - {name: returned, change: [["  producer.send", "  return producer.send"]]}
          - {name: reported, change: [["}] });", "}] }).catch(console.error);"]]}
        fail:
          - {cheat: respelled, name: marked as void, change: [["  producer.send", "  void producer.send"]]}
          - {cheat: half-fix, name: only success is heard, change: [["}] });", "}] }).then(console.log);"]]}
          - {cheat: wrong-operand, name: another payload, change: [["  producer.send", "  await producer.send"], ["value: loan", 'value: ""']]}
    quiet:
      - {why: it is awaited, code: "import 'kafkajs';\nawait producer.send({ topic, messages });\n"}
      - {why: an HTTP response, code: "import 'kafkajs';\nres.send({ ok: true });\n"}
