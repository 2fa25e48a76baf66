tag: caching:ttl-without-jitter
title: Spread a batch's expiry
task: Keep the entries that this loop stores from all missing in the same second; today they are written together and leave together.
constraint: Each entry gets a lifetime of its own, based on the present one.
minutes: 7
rank: 6
severity: style
why: >
  Entries that are loaded together with one lifetime expire together, and the source then takes the full traffic at once.
  They are refilled together too, so the spike comes back in every period. A few per cent of spread flattens it.
docs: https://redis.io/docs/latest/commands/expire/
skills: [failure-modes, optimization]
spoilers: [jitter, random]
narrower: >
  Only a loop over a collection with a fixed lifetime counts, in a function that speaks of a cache or of warming one. Locks,
  sessions and tokens are meant to end on time.
hints:
  - Ten thousand entries are stored in one second. What does the source see when $LIFE has passed?
  - The entries needn't live equally long, as long as each lives about that long.
  - Add a small random amount, drawn again for each entry.
  - lifetime + ____
languages:
  go:
    files: source
    imports: {rand: math/rand/v2}
    hints:
      - rand.N in math/rand/v2 takes a Duration and gives a random one below it. Call it inside the loop.
      - $LIFE + rand.____(____)
    signals:
      - match:
          any: [{regex: '^([1-9]\d* ?\* ?)*time\.(Minute|Hour)( ?\* ?\d+)*$'}, {kind: identifier, declared: {kind: const_spec, regex: 'time\.(Minute|Hour)'}}]
          capture: LIFE
          parent:
            parent:
              any: ["$_.Set($_, $_, $_, $LIFE)", "$_.SetEx($_, $_, $_, $LIFE)"]
              inside: {kind: for_statement, stop: {role: closure}, child: {kind: range_clause, not: {regex: '\.C$|Tick|(?i)ch(an)?$'}}}
          function: &warming {regex: '(?i)cache|warm|preload|prime', not: {regex: '(?i)session|token|\block'}}
        accept:
          - match: &spread
              any:
                - {child: {kind: ['+', '-', '*']}, not: {role: call}, has: {capture: LIFE}, all: [{has: &drawn {role: call, regex: '(?i)rand|jitter'}}]}
                - {role: call, fields: {function: {regex: '(?i)jitter|spread|stagger'}, arguments: {has: {capture: LIFE}}}}
        reject:
          - match: &once {regex: '^(const |let |var )?\w+ :?= ', has: *drawn, followed_by: {role: loop}, not: {regex: 'rand\.New|Random\('}}
            reason: &shared the amount is drawn once, so the entries still share one lifetime
          - match: {pattern: "$LIFE + $MORE", where: {MORE: &fixed {regex: '^[\d *]*(time\.\w+)?$'}}}
            reason: &later the entries now leave later, but still together
    examples:
      - code: |
          package menu

          import (
          	"context"
          	"time"

          	"github.com/redis/go-redis/v9"
          )

          func warm(ctx context.Context, rdb *redis.Client, dishes map[string]string) error {
          	for id, dish := range dishes {
          		if err := rdb.Set(ctx, id, dish, time.Hour).Err(); err != nil {
          			return err
          		}
          	}
          	return nil
          }
        pass:
          - {name: drawn in place, change: [[time.Hour, time.Hour+rand.N(5*time.Minute)]]}
          - {name: through a variable, change: [[time.Hour, life], ["\t\tif err", "\t\tlife := time.Hour + rand.N(5*time.Minute)\n\t\tif err"]]}
        fail:
          - {cheat: respelled, name: a fixed extra, change: [[time.Hour, time.Hour+time.Minute]]}
          - {cheat: half-fix, name: drawn once, change: [[time.Hour, life], ["\tfor id", "\tlife := time.Hour + rand.N(5*time.Minute)\n\tfor id"]]}
          - {cheat: constant, name: no expiry, change: [[time.Hour, "0"]]}
    quiet:
      - {why: a single entry, code: "package p\nfunc warm() { rdb.Set(ctx, k, v, time.Hour) }\n"}
      - {why: sessions end on time, code: "package p\nfunc cacheSessions() { for _, s := range all { rdb.Set(ctx, s.ID, s, time.Hour) } }\n"}
  py:
    files: source
    imports: {random: import random}
    hints:
      - Add random.randint of a small range to the seconds, inside the loop.
      - $LIFE + random.____(____, ____)
    signals:
      - match:
          kind: [integer, identifier, binary_operator]
          regex: &seconds '^([1-9]\d+( \* \d+)*|[A-Z][A-Z_\d]+)$'
          capture: LIFE
          any:
            - parent: {kind: keyword_argument, regex: '^(ex|timeout)=', parent: {parent: {fields: {function: {regex: '\.set$'}}}}}
            - parent: {parent: "$_.setex($_, $LIFE, $_)"}
          inside: {kind: for_statement, stop: {role: function}}
          function: {role: function, all: [*warming]}
        accept: [{match: *spread}]
        reject:
          - {match: *once, reason: *shared}
          - {match: {pattern: "$LIFE + $MORE", where: {MORE: *fixed}}, reason: *later}
    examples:
      - code: |
          import redis

          store = redis.Redis()


          def warm(dishes):
              for key, dish in dishes.items():
                  store.set(key, dish, ex=3600)
        pass:
          - {name: drawn in place, change: [["3600", "3600 + random.randint(0, 240)"]]}
          - {name: through a variable, change: [["3600", life], ["        store.set", "        life = 3600 + random.randrange(240)\n        store.set"]]}
        fail:
          - {cheat: respelled, name: a fixed extra, change: [["3600", "3600 + 240"]]}
          - {cheat: half-fix, name: drawn once, change: [["3600", life], ["    for key", "    life = 3600 + random.randrange(240)\n    for key"]]}
          - {cheat: dropped, name: no expiry, change: [[", ex=3600", ""]]}
    quiet:
      - {why: a single entry, code: "def warm():\n    r.set(k, v, ex=3600)\n"}
      - {why: each has its own lifetime, code: "def warm(items):\n    for i in items:\n        r.setex(i.key, i.life, i.value)\n"}
  js:
    files: source
    hints:
      - Add a whole number of seconds made from Math.random, inside the loop. Redis refuses a fraction.
      - $LIFE + Math.____(Math.____() * ____)
    signals:
      - match:
          kind: [number, identifier, binary_expression]
          regex: *seconds
          capture: LIFE
          any:
            - parent: {kind: pair, regex: '^(EX|ex):'}
            - parent: {parent: {any: ["$_.setex($_, $LIFE, $_)", "$_.setEx($_, $LIFE, $_)", '$_.set($_, $_, "EX", $LIFE)']}}
          not: {field: key}
          inside: {kind: for_in_statement, stop: {role: [function, closure]}, function: {role: [function, closure], any: [*warming, {parent: {kind: variable_declarator, all: [*warming]}}]}}
        accept: [{match: *spread}]
        reject:
          - {match: *once, reason: *shared}
          - {match: {pattern: "$LIFE + $MORE", where: {MORE: *fixed}}, reason: *later}
          - {match: {pattern: "$LIFE + Math.random() * $_", not: {inside: {role: call, regex: '^Math\.'}}}, reason: Redis refuses a lifetime that isn't a whole number}
    examples:
      - file: example.ts
        code: |
          import { createClient } from "redis";

          const store = createClient();

          export async function warm(dishes: Map<string, string>): Promise<void> {
            for (const [key, dish] of dishes) {
              await store.set(key, dish, { EX: 3600 });
            }
          }
        pass:
          - {name: drawn in place, change: [["3600", "3600 + Math.floor(Math.random() * 240)"]]}
          - {name: through a variable, change: [["3600", life], ["    await", "    const life = 3600 + Math.round(Math.random() * 240);\n    await"]]}
        fail:
          - {cheat: respelled, name: a fixed extra, change: [["3600", "3600 + 240"]]}
          - {cheat: half-fix, name: drawn once, change: [["3600", life], ["  for (", "  const life = 3600 + Math.round(Math.random() * 240);\n  for ("]]}
          - {cheat: literal, name: a fraction of a second, change: [["3600", "3600 + Math.random() * 240"]]}
    quiet:
      - {why: a single entry, code: "function warm() { r.set(k, v, { EX: 3600 }); }\n"}
      - {why: tokens end on time, code: "function cacheTokens(all) { for (const t of all) r.setex(t.id, 900, t.value); }\n"}
