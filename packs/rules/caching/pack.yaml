title: Caching
imports:
  go: 'go-redis/|redis/(go-redis|rueidis)|gomodule/redigo|valkey-io/|gomemcache|patrickmn/go-cache|/(bigcache|freecache|ristretto|groupcache|golang-lru|ttlcache)(/|$)'
  rust: '^((deadpool_|bb8_)?redis|fred|moka|cached|lru|memcache)\b'
  py: '^(redis|aioredis|valkey|(flask|django)_redis|flask_caching|django\.core\.cache|cachetools|aiocache|diskcache|pymemcache|memcache|pylibmc|dogpile\.cache)(\.|$)'
  js: &node '^(redis|ioredis|iovalkey|@redis/client|@upstash/redis|@vercel/kv|memcached|memjs|node-cache|lru-cache|keyv|cache-manager|@nestjs/cache-manager)(/|$)|/redis(-?[cC]lient)?(\.[jt]s)?$'
  ts: *node
  java: &jvm '^(redis\.clients|io\.lettuce|org\.(redisson|ehcache)|com\.github\.benmanes\.caffeine|com\.google\.common\.cache|javax\.cache|org\.springframework\.(cache|data\.redis)|net\.spy\.memcached)\b'
  kotlin: *jvm
  csharp: '^(StackExchange\.Redis|Microsoft\.Extensions\.Caching|System\.Runtime\.Caching|Enyim\.Caching|LazyCache)\b'
  swift: '^(Redis|RediStack|Valkey|Cache|PINCache|Memcache)$'
left_out:
  caching:missing-invalidation: The write and the cached read are usually in different files, and an expiry may be all that is wanted.
  caching:stampede: It matters only for a key that is both popular and costly, and a file shows neither.
  caching:caching-errors: Remembering a miss or a failure is often deliberate, to shield the source.
  caching:no-fallback: The caller or a client wrapper may deal with an outage of the cache.
  caching:over-caching: Whether an entry pays for itself is a matter of hit rates, not of code.
  caching:no-warming: Warming is a step of the deployment, and most caches don't need it.
  caching:serialization-overhead: Only a profile shows whether encoding costs enough to matter.
  caching:unbounded-size: A map is bounded if its keys are few, and a server's memory limit is set outside the code.
  caching:stale-serving-without-revalidation: How old a value may be is a decision of the product.
