title: Messaging
imports:
  go: 'rabbitmq/amqp091-go|streadway/amqp|nats-io/|segmentio/kafka-go|/sarama$|confluent-kafka-go|twmb/franz-go|nsqio/go-nsq|cloud\.google\.com/go/pubsub|/service/(sqs|sns)$|watermill|pulsar-client-go'
  rust: '^(lapin|amqprs|rdkafka|kafka|(async_)?nats|pulsar|rumqttc|aws_sdk_(sqs|sns))\b'
  py: '^(pika|aio_pika|amqp|kombu|celery|kafka|aiokafka|confluent_kafka|nats|pulsar|paho\.mqtt|google\.cloud\.pubsub(_v1)?|azure\.servicebus)(\.|$)'
  js: &node '^(amqplib|amqp-connection-manager|kafkajs|node-rdkafka|nats|mqtt|bull(mq)?|sqs-consumer|@nats-io/[\w-]+|@google-cloud/pubsub|@aws-sdk/client-(sqs|sns)|@azure/service-bus)(/|$)'
  ts: *node
  java: &jvm '^(com\.rabbitmq|org\.apache\.(kafka|activemq|pulsar|rocketmq)|(javax|jakarta)\.jms|org\.springframework\.(amqp|kafka|jms)|io\.nats)\b'
  kotlin: *jvm
  csharp: '^(RabbitMQ|Confluent\.Kafka|MassTransit|NServiceBus|NATS|Azure\.Messaging|Amazon\.SQS)\b'
  swift: '^(Kafka|Nats|AMQPClient|RMQClient|MQTTNIO|CocoaMQTT|SotoSQS)$'
left_out:
  messaging:non-idempotent-consumer: Whether a repeated message does harm depends on constraints and code outside the handler.
  messaging:missing-dead-letter-queue: Dead-lettering is usually a policy on the broker, which no source file shows.
  messaging:no-ordering-guarantee: Only the business says which messages have to stay in order.
  messaging:sync-in-handler: A file doesn't show how long a call takes, nor how long the broker waits.
  messaging:missing-schema-validation: A schema registry or the function that gets the payload may do the checking.
  messaging:no-retry-strategy: Redelivery is often configured on the subscription or in the framework.
  messaging:unbounded-memory-queue: A queue without a limit is safe if its producers are slow or few, which the file doesn't show.
  messaging:missing-correlation-id: Interceptors and tracing libraries add the id without any sign at the call.
