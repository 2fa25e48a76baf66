title: Reliability
imports:
  go: '^net/(http|rpc|smtp)$|^google\.golang\.org/grpc$|backoff|retry|gobreaker|hystrix|go-resty/|^golang\.org/x/time/rate$'
  rust: '^(reqwest|ureq|hyper|backoff|backon|tokio_retry|failsafe|tower::(retry|timeout))\b'
  py: '^(requests|httpx|aiohttp|urllib3|urllib\.(request|error)|http\.client|grpc|tenacity|backoff|retrying|pybreaker|circuitbreaker)(\.|$)'
  js: &node '^(axios|axios-retry|node-fetch|cross-fetch|undici|got|ky|superagent|p-retry|async-retry|opossum|cockatiel|@grpc/grpc-js|(node:)?timers/promises)$'
  ts: *node
  java: '^(java\.net\.(http|HttpURLConnection)|okhttp3|retrofit2|org\.apache\.(http|hc)|io\.github\.resilience4j|dev\.failsafe|org\.springframework\.(retry|web\.client))\b'
  csharp: '^(System\.Net\.Http|Polly|RestSharp|Refit|Grpc\.Net\.Client|Microsoft\.Extensions\.(Http|Resilience))\b'
  kotlin: '^(io\.ktor\.client|okhttp3|retrofit2|java\.net\.http|io\.github\.resilience4j|arrow\.resilience)\b'
  swift: '^(Alamofire|AsyncHTTPClient|Moya|FoundationNetworking|GRPC\w*)$'
left_out:
  reliability:missing-circuit-breaker: Whether a call needs a breaker depends on traffic, and a mesh or a shared client may already supply one.
  reliability:missing-health-check: The route may be registered in any other file.
  reliability:cascading-failure-risk: This is a property of several services together, not of one file.
  reliability:graceful-shutdown-missing: The application server or another file often handles the signal, and the fix has no one shape to grade.
  reliability:retry-on-non-idempotent: Only the other service knows whether repeating a request does harm.
  reliability:missing-deadline-propagation: Only Go has a standard carrier for deadlines, and go:context-propagation covers it.
  reliability:unbounded-queue: The file doesn't show whether producers can outrun consumers.
  reliability:missing-fallback-for-degraded-dep: Only the product says whether a partial answer is better than an error.
  reliability:single-point-of-failure: Redundancy is a fact of the deployment.
