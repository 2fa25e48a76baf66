title: API design
imports:
  go: '^net/http$|gin-gonic/gin|gin-contrib/|labstack/echo|gofiber/|go-chi/|gorilla/(mux|handlers)|httprouter|rs/cors|^google\.golang\.org/grpc$'
  rust: '^(axum|actix_web|actix_cors|rocket|warp|poem|tide|tonic|tower_http)\b'
  py: '^(flask|flask_(cors|restful|restx)|werkzeug|fastapi|starlette|django\.(http|views)|rest_framework|sanic|quart|falcon|bottle|tornado\.web|aiohttp\.web|http\.server)(\.|$)'
  js: &node '^(express|fastify|@fastify/[\w-]+|koa|@koa/[\w-]+|hono|@hapi/hapi|restify|cors|body-parser|@nestjs/(common|core)|next/server|(node:)?https?)(/|$)'
  ts: *node
  java: '^((javax|jakarta)\.(ws\.rs|servlet)|org\.springframework\.(web\.(bind|servlet|cors)|http)|io\.(javalin|micronaut\.http)|io\.vertx\.ext\.web)\b'
  csharp: '^(Microsoft\.AspNetCore\.(Mvc|Http|Builder|Routing|Cors)|System\.Web\.(Http|Mvc))\b'
  kotlin: '^(io\.ktor\.server|org\.springframework\.(web\.bind|http)|io\.javalin|org\.http4k|(javax|jakarta)\.ws\.rs)\b'
  swift: '^(Vapor|Hummingbird|Kitura|OpenAPIRuntime)$'
left_out:
  api:missing-input-validation: Validation often happens in middleware, a schema or the callee, and only the domain says what is valid.
  api:error-response-inconsistency: A service's error format is agreed across many files, so one file can't say which shape is the odd one.
  api:missing-pagination: The file doesn't show whether a list can grow.
  api:missing-request-id: Request IDs are usually added once, by middleware or a proxy.
  api:missing-idempotency-key: Only the domain says which operations do harm when repeated.
  api:auth-middleware-gap: An open route may be public on purpose, or guarded where its router is mounted.
  api:missing-request-timeout: The limit usually belongs to the proxy or the application server in front.
  api:large-unbounded-response: The size of a response depends on data that the file doesn't show.
  api:missing-rate-limiting: Limits are usually enforced by a gateway or by middleware in another file.
  api:versioning-absence: A version may be in a mount point, a header or a host name, and many services need none.
