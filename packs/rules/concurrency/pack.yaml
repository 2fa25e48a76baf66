title: Concurrency
imports:
  go: '^sync(/atomic)?$|^golang\.org/x/sync/|sourcegraph/conc|panjf2000/ants'
  rust: '^(std::(sync|thread)|tokio::(sync|task)|rayon|crossbeam\w*|parking_lot|dashmap)(::|$)'
  py: '^(threading|multiprocessing|concurrent|asyncio|queue|anyio|trio|gevent)(\.|$)'
  js: &node '^((node:)?(worker_threads|cluster|timers/promises)|async|async-(mutex|lock|sema)|p-(limit|map|queue|all)|bluebird|piscina|workerpool|comlink)$'
  ts: *node
  java: '^java\.util\.concurrent\b'
  kotlin: '^(java\.util\.concurrent|kotlin\.concurrent|kotlinx\.(coroutines|atomicfu))\b'
  csharp: '^System\.(Threading(\.Channels|\.Tasks\.Dataflow)?$|Collections\.Concurrent)'
  swift: '^(Dispatch|Synchronization|Atomics|AsyncAlgorithms|NIOConcurrencyHelpers)$'
left_out:
  concurrency:lock-held-across-io: A lock is often there to make the slow call run one at a time, and the code doesn't say which is meant.
  concurrency:lock-ordering-inconsistency: It takes a call graph, and knowing which lock instances are the same, to see the order.
  concurrency:shared-map-without-sync: The writes that a file proves concurrent are found by missing-sync-on-shared-state; for the rest, callers decide.
  concurrency:missing-cancellation-propagation: Its reliable form is specific to Go, and is go:context-propagation.
  concurrency:toctou-race: Whether anything else can act between the check and the use doesn't show in a file.
  concurrency:unbounded-channel: A queue without a limit is harmful only if producers can outrun consumers.
  concurrency:mutex-where-rwmutex-fits: Only a profile shows whether readers contend enough to gain from it.
  concurrency:missing-lock-timeout: Waiting without a limit is the normal and correct use of most locks.
