tag: caching:separate-expiry
title: Store a value and its lifetime together
task: Leave no moment at which $KEY exists without a lifetime; today a lost connection between two commands keeps it for ever.
constraint: One command stores the same value under the same key with the same lifetime.
minutes: 5
rank: 6
severity: bug
why: >
  Redis runs each command whole, but promises nothing about two. SET also clears whatever expiry the key had, so a crash
  or a timeout before the EXPIRE leaves a token or a cached answer that never goes. One command is also one round trip.
docs: https://redis.io/docs/latest/commands/set/
skills: [invariant-reasoning, failure-modes]
spoilers: [setex]
narrower: The two commands have to stand side by side. Pipelines and transactions stay quiet, and so do hashes and counters, which have no such single command.
hints:
  - The process stops between these two lines. How long does $KEY live?
  - The server can make one command all or nothing, and the first of these two can do the job of both.
  - SET takes the expiry itself.
  - set(key, value, ____)
languages:
  go:
    files: source
    hints:
      - The last argument of Set is the expiry, so the Expire call can go.
      - $CACHE.Set(…, $KEY, …, ____)
    signals:
      - match:
          pattern: $CACHE.Set($CTX, $KEY, $VALUE, 0)
          where: {CACHE: &direct {not: {any: [{regex: '(?i)pipe|multi|batch|^(p|tx|trx|txn)$'}, {declared: {regex: '(?i)^[^\n]*(pipeline|multi\()'}}]}}}
          any:
            - next: &goExpire {pattern: "$CACHE.Expire($_, $KEY, $LIFE)", capture: EXPIRE}
            - inside: {kind: if_statement, stop: {role: block}, next: *goExpire}
        rewrite:
          - replace: $CACHE.Set($CTX, $KEY, $VALUE, $LIFE)
          - {at: EXPIRE, replace: ""}
        accept:
          - match: {any: ["$CACHE.Set($CTX, $KEY, $VALUE, $LIFE)", "$CACHE.SetEx($CTX, $KEY, $VALUE, $LIFE)", "$CACHE.SetEX($CTX, $KEY, $VALUE, $LIFE)"]}
        touches: [{match: {capture: EXPIRE}, whole: true}]
        reject:
          - {match: {kind: [defer_statement, go_statement], has: $CACHE.Expire($$$_)}, reason: &still the lifetime is still a command of its own}
          - {match: {pattern: "$CACHE.Set($_, $KEY, $_, $OTHER)", where: {OTHER: {regex: 'time\.|^[1-9]', not: {capture: LIFE}}}}, reason: the lifetime was $LIFE}
    examples:
      - code: |
          package login

          import (
          	"context"
          	"time"

          	"github.com/redis/go-redis/v9"
          )

          func remember(ctx context.Context, rdb *redis.Client, phone, code string) error {
          	if err := rdb.Set(ctx, phone, code, 0).Err(); err != nil {
          		return err
          	}
          	rdb.Expire(ctx, phone, 5*time.Minute)
          	return nil
          }
        pass:
          - {name: with SetEx, change: [&goGone ["\trdb.Expire(ctx, phone, 5*time.Minute)\n", ""], ["Set(ctx, phone, code, 0", "SetEx(ctx, phone, code, 5*time.Minute"]]}
        fail:
          - {cheat: respelled, name: deferred, change: [["\trdb.Expire", "\tdefer rdb.Expire"]]}
          - {cheat: wrong-operand, name: another lifetime, change: [*goGone, ["code, 0", "code, time.Hour"]]}
          - {cheat: dropped, name: no lifetime, change: [*goGone]}
    quiet:
      - {why: both go in one transaction, code: "package p\nfunc f() { pipe.Set(ctx, k, v, 0); pipe.Expire(ctx, k, d) }\n"}
      - {why: another key, code: "package p\nfunc f() { rdb.Set(ctx, k, v, 0); rdb.Expire(ctx, old, d) }\n"}
  py:
    files: source
    hints:
      - set takes the seconds as ex, so the expire call can go.
      - $CACHE.set($KEY, …, ____=____)
    signals:
      - match:
          pattern: $CACHE.set($KEY, $VALUE)
          where: {CACHE: *direct}
          any:
            - next: {pattern: "$CACHE.expire($KEY, $LIFE)", capture: EXPIRE}
            - parent: {kind: await, next: {pattern: "await $CACHE.expire($KEY, $LIFE)", capture: EXPIRE}}
          not: {any: [{inside: {kind: with_statement, regex: '^[^\n]*pipeline'}}, {where: {LIFE: {kind: keyword_argument}}}]}
        rewrite_if: {not: {imports: django}}
        rewrite:
          - replace: $CACHE.set($KEY, $VALUE, ex=$LIFE)
          - {at: EXPIRE, replace: ""}
        accept:
          - match: {any: ["$CACHE.set($KEY, $VALUE, ex=$LIFE)", "$CACHE.set($KEY, $VALUE, $LIFE)", "$CACHE.set($KEY, $VALUE, timeout=$LIFE)", "$CACHE.setex($KEY, $LIFE, $VALUE)"]}
        touches: [{match: {capture: EXPIRE}, whole: true}]
        reject:
          - {match: {any: [$CACHE.pexpire($$$_), $CACHE.expireat($$$_)]}, reason: *still}
          - {match: "$CACHE.set($KEY, $_, px=$LIFE)", reason: &millis "this counts milliseconds, and the lifetime was in seconds"}
    examples:
      - code: |
          import redis

          store = redis.Redis()


          def remember(phone, code):
              store.set(phone, code)
              store.expire(phone, 300)
        pass:
          - {name: with setex, change: [&pyGone ["    store.expire(phone, 300)\n", ""], ["set(phone, code", "setex(phone, 300, code"]]}
        fail:
          - {cheat: respelled, name: in milliseconds, change: [["expire(phone, 300", "pexpire(phone, 300000"]]}
          - {cheat: wrong-operand, name: the wrong unit, change: [*pyGone, ["set(phone, code", "set(phone, code, px=300"]]}
          - {cheat: dropped, name: no lifetime, change: [*pyGone]}
    quiet:
      - {why: both go in one transaction, code: "pipe.set(k, v)\npipe.expire(k, 60)\n"}
      - {why: a hash has no single command, code: "r.hset(k, f, v)\nr.expire(k, 60)\n"}
  js:
    files: source
    hints:
      - node-redis takes an options object with EX, and ioredis takes "EX" and the seconds as further arguments.
      - "$CACHE.set($KEY, …, { ____: ____ })"
    signals:
      - match:
          pattern: $CACHE.set($KEY, $VALUE)
          where: {CACHE: *direct}
          any:
            - next: &jsExpire {kind: expression_statement, child: {any: ["$CACHE.expire($KEY, $LIFE)", "await $CACHE.expire($KEY, $LIFE)"]}, capture: EXPIRE}
            - parent: {kind: await_expression, next: *jsExpire}
        rewrite_if: {imports: '^ioredis$'}
        rewrite:
          - replace: $CACHE.set($KEY, $VALUE, "EX", $LIFE)
          - {at: EXPIRE, replace: ""}
        accept:
          - match:
              any:
                - '$CACHE.set($KEY, $VALUE, "EX", $LIFE)'
                - "$CACHE.set($KEY, $VALUE, { EX: $LIFE })"
                - "$CACHE.set($KEY, $VALUE, { ex: $LIFE })"
                - '$CACHE.set($KEY, $VALUE, { expiration: { type: "EX", value: $LIFE } })'
                - $CACHE.setEx($KEY, $LIFE, $VALUE)
                - $CACHE.setex($KEY, $LIFE, $VALUE)
        touches: [{match: {capture: EXPIRE}, whole: true}]
        reject:
          - {match: {any: [$CACHE.pexpire($$$_), $CACHE.pExpire($$$_), $CACHE.expireAt($$$_)]}, reason: *still}
          - {match: {any: ['$CACHE.set($KEY, $_, "PX", $LIFE)', "$CACHE.set($KEY, $_, { PX: $LIFE })"]}, reason: *millis}
    examples:
      - file: example.ts
        code: |
          import Redis from "ioredis";

          const store = new Redis();

          export async function remember(phone: string, code: string): Promise<void> {
            await store.set(phone, code);
            await store.expire(phone, 300);
          }
        pass:
          - {name: with setex, change: [&jsGone ["  await store.expire(phone, 300);\n", ""], ["set(phone, code", "setex(phone, 300, code"]]}
        fail:
          - {cheat: respelled, name: in milliseconds, change: [["expire(phone, 300", "pexpire(phone, 300000"]]}
          - {cheat: wrong-operand, name: the wrong unit, change: [*jsGone, ["set(phone, code", 'set(phone, code, "PX", 300']]}
          - {cheat: dropped, name: no lifetime, change: [*jsGone]}
    quiet:
      - {why: both go in one transaction, code: "multi.set(k, v);\nmulti.expire(k, 60);\n"}
      - {why: a counter has no single command, code: "await r.incr(k);\nawait r.expire(k, 60);\n"}
