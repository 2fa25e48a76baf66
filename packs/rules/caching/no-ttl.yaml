tag: caching:no-ttl
title: Give a cached copy a lifetime
task: Make the copy under $KEY catch up with its source sooner or later; today the first value ever stored is served for good.
constraint: The same value is stored under the same key, by one command that also gives it a positive lifetime.
minutes: 5
rank: 7
severity: bug
why: >
  This code goes back to the source only on a miss, and an entry that never leaves is never missed. Changes don't show,
  and keys that nobody will ask for again fill the server. A lifetime is the upper bound on how stale an answer can be.
docs: https://redis.io/docs/latest/commands/set/
skills: [state-reasoning, failure-modes]
spoilers: [ttl, setex, expir]
narrower: >
  Only a function that reads a key, fills it and speaks of a cache counts, since Redis also holds data that should last.
  A file that deletes keys or sets their expiry separately stays quiet.
hints:
  - The source changes a minute after this value is stored. When does anyone see the new one?
  - Decide how old an answer may be, and let the server forget the entry at that age.
  - The command that stores the value also takes an expiry.
  - set(key, value, ____)
languages:
  go:
    files: source
    hints:
      - The last argument of Set is a time.Duration, and 0 means for ever. A bare number counts nanoseconds.
      - Set(ctx, $KEY, …, ____*time.____)
    signals:
      - match:
          pattern: $CACHE.Set($CTX, $KEY, $VALUE, 0)
          earlier: $CACHE.Get($_, $KEY)
          function: &cached {regex: '(?i)cache'}
          not: &managed {file: {regex: '(?i)\.(del|delete|unlink|p?expire\w*|flush(db|all))\('}}
        accept:
          - match:
              any: ["$CACHE.Set($CTX, $KEY, $VALUE, $LIFE)", "$CACHE.SetEx($CTX, $KEY, $VALUE, $LIFE)", "$CACHE.SetEX($CTX, $KEY, $VALUE, $LIFE)"]
              where: {LIFE: {not: {any: [&goNever {regex: '^(0\b|-|time\.Duration\(0\)|redis\.KeepTTL)'}, {kind: int_literal}]}}}
        reject:
          - {match: {pattern: "$CACHE.Set($_, $KEY, $_, $LIFE)", where: {LIFE: *goNever}, not: {regex: ', 0\)$'}}, reason: &never this still gives the entry no lifetime}
          - {match: {pattern: "$CACHE.Set($_, $KEY, $_, $LIFE)", where: {LIFE: {regex: '^[1-9]\d*$'}}}, reason: "a bare number is a count of nanoseconds, so the entry is gone at once"}
          - {match: "$CACHE.Expire($_, $KEY, $_)", reason: &second "a second command can fail by itself, and then the entry stays for good"}
    examples:
      - code: |
          package rates

          import (
          	"context"
          	"time"

          	"github.com/redis/go-redis/v9"
          )

          func rate(ctx context.Context, cache *redis.Client, pair string, quote func(time.Time) string) (string, error) {
          	if hit, err := cache.Get(ctx, pair).Result(); err == nil {
          		return hit, nil
          	}
          	fresh := quote(time.Now())
          	return fresh, cache.Set(ctx, pair, fresh, 0).Err()
          }
        pass:
          - {name: a minute, change: [["fresh, 0", "fresh, time.Minute"]]}
          - {name: a named lifetime, change: [["func rate", "const rateLife = 5 * time.Minute\n\nfunc rate"], ["Set(ctx, pair, fresh, 0", "SetEx(ctx, pair, fresh, rateLife"]]}
        fail:
          - {cheat: respelled, name: keeps the lifetime it hasn't got, change: [["fresh, 0", "fresh, redis.KeepTTL"]]}
          - {cheat: literal, name: nanoseconds, change: [["fresh, 0", "fresh, 300"]]}
          - {cheat: wrong-operand, name: another key, change: [["pair, fresh, 0", "fresh, fresh, time.Minute"]]}
    quiet:
      - {why: Redis is the record here, code: "package p\nfunc f() { old := rdb.Get(ctx, k).Val(); rdb.Set(ctx, k, old+line, 0) }\n"}
      - {why: it is invalidated on a write, code: "package p\nfunc f() { cache.Get(ctx, k); cache.Set(ctx, k, v, 0) }\nfunc g() { cache.Del(ctx, k) }\n"}
  py:
    files: source
    hints:
      - set takes the lifetime as ex, in seconds or as a timedelta. setex takes it before the value.
      - $CACHE.set($KEY, …, ____=____)
    signals:
      - match:
          pattern: $CACHE.set($KEY, $VALUE)
          earlier: $CACHE.get($KEY)
          function: *cached
          imports: '^(aio)?redis|^valkey'
          not: {any: [*managed, {imports: 'django|flask_caching'}]}
        accept:
          - match:
              any: ["$CACHE.set($KEY, $VALUE, ex=$LIFE)", "$CACHE.set($KEY, $VALUE, px=$LIFE)", "$CACHE.set($KEY, $VALUE, $LIFE)", "$CACHE.setex($KEY, $LIFE, $VALUE)"]
              where: {LIFE: {not: {any: [{regex: '^(None$|0$|-)'}, {kind: keyword_argument}]}}}
        reject:
          - {match: {kind: keyword_argument, regex: '^(keepttl=|[ep]x=(None|0|-1)$)'}, reason: *never}
          - {match: "$CACHE.setex($KEY, $VALUE, $_)", reason: setex takes the lifetime before the value}
          - {match: "$CACHE.expire($KEY, $_)", reason: *second}
    examples:
      - code: |
          import redis

          cache = redis.Redis(decode_responses=True)


          def rate(pair, quote):
              hit = cache.get(pair)
              if hit is not None:
                  return hit
              fresh = quote(pair)
              cache.set(pair, fresh)
              return fresh
        pass:
          - {name: a minute, change: [["pair, fresh", "pair, fresh, ex=60"]]}
          - {name: with setex, change: [["set(pair, fresh", "setex(pair, 300, fresh"]]}
        fail:
          - {cheat: respelled, name: an expiry of None, change: [["pair, fresh", "pair, fresh, ex=None"]]}
          - {cheat: half-fix, name: in a second command, change: [["pair, fresh)", "pair, fresh)\n    cache.expire(pair, 60)"]]}
          - {cheat: wrong-operand, name: the arguments swapped, change: [["set(pair, fresh", "setex(pair, fresh, 300"]]}
    quiet:
      - {why: Redis is the record here, code: "import redis\ndef f(k):\n    r.set(k, r.get(k) + line)\n"}
      - {why: Django's cache has a default lifetime, code: "from django.core.cache import cache\ndef f(k):\n    cache.get(k)\n    cache.set(k, v)\n"}
  js:
    files: source
    hints:
      - node-redis takes an options object with EX, in seconds. ioredis takes "EX" and the seconds as further arguments.
      - "$CACHE.set($KEY, …, { ____: ____ })"
    signals:
      - match:
          pattern: $CACHE.set($KEY, $VALUE)
          earlier: await $CACHE.get($KEY)
          function: *cached
          imports: redis|valkey
          not: {any: [*managed, {imports: 'cache-manager|keyv'}]}
        accept:
          - match:
              any:
                - {pattern: "$CACHE.set($KEY, $VALUE, $OPTIONS)", where: {OPTIONS: {regex: '(?i)\b[ep]x: *[^0\s-]|\bexpiration:'}}}
                - {pattern: "$CACHE.set($KEY, $VALUE, $UNIT, $LIFE)", where: {UNIT: {regex: '(?i)^.[ep]x.$'}, LIFE: &jsLife {not: {regex: '^(0$|-|null$|undefined$)'}}}}
                - {any: ["$CACHE.setEx($KEY, $LIFE, $VALUE)", "$CACHE.setex($KEY, $LIFE, $VALUE)"], where: {LIFE: *jsLife}}
        reject:
          - {match: {pattern: "$CACHE.set($KEY, $$$_)", regex: '(?i)keepttl|\bex.?[:,] *0\b'}, reason: *never}
          - {match: {any: ["$CACHE.setEx($KEY, $VALUE, $_)", "$CACHE.setex($KEY, $VALUE, $_)"]}, reason: this command takes the lifetime before the value}
          - {match: "$CACHE.expire($KEY, $_)", reason: *second}
    examples:
      - file: example.ts
        code: |
          import { createClient } from "redis";

          const cache = createClient();

          export async function rate(pair: string, quote: (pair: string) => Promise<string>): Promise<string> {
            const hit = await cache.get(pair);
            if (hit !== null) return hit;
            const fresh = await quote(pair);
            await cache.set(pair, fresh);
            return fresh;
          }
        pass:
          - {name: a minute, change: [["pair, fresh", "pair, fresh, { EX: 60 }"]]}
          - {name: with setEx, change: [["set(pair, fresh", "setEx(pair, 300, fresh"]]}
          - {name: as ioredis spells it, change: [["pair, fresh", 'pair, fresh, "EX", 60']]}
        fail:
          - {cheat: respelled, name: keeps the lifetime it hasn't got, change: [["pair, fresh", "pair, fresh, { KEEPTTL: true }"]]}
          - {cheat: half-fix, name: in a second command, change: [["pair, fresh);", "pair, fresh);\n  await cache.expire(pair, 60);"]]}
          - {cheat: wrong-operand, name: the arguments swapped, change: [["set(pair, fresh", "setEx(pair, fresh, 300"]]}
    quiet:
      - {why: Redis is the record here, code: "import 'redis';\nasync function f(k) { const old = await r.get(k); await r.set(k, old + line); }\n"}
      - {why: a Map in memory, code: "import 'redis';\nfunction f(k) { if (!cache.get(k)) cache.set(k, v); }\n"}
