title: Real-time
imports:
  go: '/websocket(/|$)|gobwas/ws|olahol/melody|go-socket\.io|centrifugal/|r3labs/sse|gin-contrib/sse'
  rust: '^((tokio_|async_)?tungstenite|actix_ws|actix_web_actors::ws|axum::extract::ws|warp::ws|socketioxide|fastwebsockets)\b'
  py: '^(websockets?|socketio|flask_(socketio|sock)|channels|(tornado|starlette|fastapi)\.websockets?|autobahn|sse_starlette)(\.|$)'
  js: &node '^(ws|websocket|express-ws|socket\.io(-client)?|engine\.io|sockjs(-client)?|uWebSockets\.js|eventsource|@fastify/websocket|@nestjs/websockets|@microsoft/signalr)(/|$)'
  ts: *node
  java: &jvm '^((javax|jakarta)\.websocket|org\.java_websocket|org\.springframework\.web\.socket|io\.socket|okhttp3\.WebSocket\w*|io\.ktor\.(\w+\.)*websocket)\b'
  kotlin: *jvm
  csharp: '^(System\.Net\.WebSockets|Microsoft\.AspNetCore\.SignalR|WebSocketSharp|Fleck)\b'
  swift: '^(Starscream|SocketIO|WebSocketKit|NIOWebSocket)$'
left_out:
  realtime:missing-heartbeat: Many libraries ping by default, and a proxy or the other end may do it for the rest.
  realtime:no-reconnection-strategy: The code that reconnects is usually the caller or a supervisor, and some connections should end.
  realtime:unbounded-message-buffer: One file rarely shows both what fills a buffer and what drains it.
  realtime:missing-upgrade-auth: Authentication is usually middleware in another file, and some feeds are public.
  realtime:no-connection-limit: The limit commonly belongs to the load balancer.
  realtime:missing-graceful-draining: Shutdown is arranged in the program's entry point, away from the connections.
  realtime:large-payload-no-chunking: The size of what is sent doesn't show in the code.
  realtime:no-ordering-guarantee: One connection keeps its order, and only the product says whether order across several matters.
