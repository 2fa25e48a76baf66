title: Observability
imports:
  go: '^log/slog$|^expvar$|go\.uber\.org/zap|sirupsen/logrus|rs/zerolog|go-kit/log|charmbracelet/log|prometheus/client_golang|go\.opentelemetry\.io/|getsentry/sentry-go|dd-trace-go'
  rust: '^(log|tracing\w*|slog|env_logger|metrics|prometheus\w*|opentelemetry\w*|sentry)(::|$)'
  py: '^(logging|structlog|loguru|prometheus_client|opentelemetry|sentry_sdk|statsd|ddtrace)(\.|$)'
  js: &node '^(pino(-http)?|winston|bunyan|log4js|loglevel|prom-client|dd-trace|hot-shots)$|^@(opentelemetry|sentry)/|/logger(\.[jt]s)?$'
  ts: *node
  java: &jvm '^(org\.slf4j|java\.util\.logging|org\.apache\.(logging\.)?log4j|io\.micrometer|io\.prometheus|io\.opentelemetry|io\.sentry|mu\.KotlinLogging|io\.github\.oshai|timber\.log)\b'
  kotlin: *jvm
  csharp: '^(Microsoft\.Extensions\.Logging|Serilog|NLog|log4net|OpenTelemetry|Prometheus|Sentry|System\.Diagnostics\.Metrics)\b'
  swift: '^(Logging|OSLog|os\.log|Metrics|Tracing|Prometheus|OpenTelemetry\w+|Sentry)$'
left_out:
  observability:missing-correlation-id: The id is usually attached by middleware or a log handler in another file.
  observability:wrong-log-level: The right level depends on who has to act on the event, which the code doesn't say.
  observability:missing-operation-metrics: A wrapper, an agent or a proxy may already measure the operation.
  observability:no-trace-context-propagation: Instrumented clients pass the context on without any sign at the call.
  observability:logging-in-hot-loop: A file doesn't show how often a loop runs.
  observability:missing-alert-threshold: Alerts are defined in the monitoring system, not in source files.
  observability:sampling-strategy-absence: Sampling is commonly set in the collector or through the environment.
  observability:missing-log-rotation: Rotation is as often done by the host or the container runtime.
