tag: caching:key-collision
title: Keep the parts of a key apart
task: Give each pair of values a cache entry of its own; today 1 with 23 and 12 with 3 make the same key.
constraint: The key keeps its prefix and both values, and shows where the first one ends.
minutes: 5
rank: 6
severity: bug
why: >
  Two values written end to end lose the boundary between them, so different requests share an entry and one gets the
  other's answer. Nothing fails, and tests with a handful of ids never meet it. With ids of users or tenants it is a leak.
docs: https://redis.io/docs/latest/develop/use/keyspace/
skills: [data-modeling, invariant-reasoning]
spoilers: [separator, colon, delimiter]
narrower: >
  Only a text that is named as a key and has exactly two values counts. A value named like a prefix, a suffix or a
  constant stays quiet, as it may bring its own punctuation.
hints:
  - Given only the finished key, could you tell which two values it was made from?
  - A key has to be readable in just one way. What could never be part of the first value?
  - Put a separator between them. In Redis a colon is the custom.
  - "…first____second"
languages:
  go:
    files: source
    signals:
      - match:
          kind: interpreted_string_literal
          regex: '^"(?P<HEAD>[^%]*%[dsv])(?P<TAIL>%[dsv][^%]*)"$'
          parent:
            parent:
              pattern: fmt.Sprintf($_, $FIRST, $SECOND)
              where: {FIRST: &varying {regex: '^[\w.]+$', not: {regex: '(?i:prefix|suffix|namespace|base|root|sep|key|path|url|pre$|cache|redis)|(^|\.)([A-Z_\d]{3,}|ns)$'}}, SECOND: *varying}
              parent: {parent: &keyed {any: [{regex: '^\w*[kK]ey\s*:?='}, {kind: return_statement, function: {fields: {name: {regex: '(?i)key(for)?$'}}}}]}}
        accept:
          - match: {kind: interpreted_string_literal, regex: '^"(?P<HEAD>[^%]*%[dsv])[^\da-zA-Z%][^%]*(?P<TAIL>%[dsv][^%]*)"$'}
        reject:
          - {match: {kind: interpreted_string_literal, regex: '%[dsv]\d+%[dsv]'}, reason: &digit "a digit can be part of either value, so the boundary is still lost"}
    examples:
      - code: |
          package boards

          import (
          	"context"
          	"fmt"

          	"github.com/redis/go-redis/v9"
          )

          func cachedBoard(ctx context.Context, rdb *redis.Client, team, board int) (string, error) {
          	key := fmt.Sprintf("board:%d%d", team, board)
          	return rdb.Get(ctx, key).Result()
          }
        pass:
          - {name: a colon, change: [["%d%d", "%d:%d"]]}
          - {name: a labelled part, change: [["%d%d", "%d/id/%d"]]}
        fail:
          - {cheat: respelled, name: a digit between, change: [["%d%d", "%d0%d"]]}
          - {cheat: half-fix, name: at the end, change: [["%d%d", "%d%d:"]]}
          - {cheat: dropped, name: one value goes, change: [['%d%d", team,', '%d",']]}
    quiet:
      - {why: a prefix brings its own colon, code: "package p\nfunc f() { key := fmt.Sprintf(\"%s%d\", userPrefix, id) }\n"}
      - {why: it is no key, code: "package p\nfunc f() { label := fmt.Sprintf(\"%d%s\", size, unit) }\n"}
  py:
    files: source
    signals:
      - match:
          kind: string
          regex: '^f.(?P<HEAD>[^{}]*\{[\w.]+\})(?P<TAIL>\{[\w.]+\}[^{}]*).$'
          child: {kind: interpolation, child: {all: [*varying], kind: [identifier, attribute]}, times: {min: 2}}
          parent: *keyed
        accept:
          - match: {kind: string, regex: '^f.(?P<HEAD>[^{}]*\{[\w.]+\})[^\da-zA-Z{][^{}]*(?P<TAIL>\{[\w.]+\}[^{}]*).$'}
        reject:
          - {match: {kind: string, regex: '\}\d+\{'}, reason: *digit}
    examples:
      - code: |
          import redis

          cache = redis.Redis()


          def cached_board(team, number):
              key = f"board:{team}{number}"
              return cache.get(key)
        pass:
          - {name: a colon, change: [["}{", "}:{"]]}
          - {name: a labelled part, change: [["}{", "}/id/{"]]}
        fail:
          - {cheat: respelled, name: a digit between, change: [["}{", "}0{"]]}
          - {cheat: wrong-operand, name: one value twice, change: [["}{number", "}:{team"]]}
          - {cheat: dropped, name: one value goes, change: [["{team}", ""]]}
    quiet:
      - {why: a prefix brings its own colon, code: "key = f'{self.prefix}{name}'\n"}
      - {why: it is no key, code: "label = f'{size}{unit}'\n"}
  js:
    files: source
    signals:
      - match:
          kind: template_string
          regex: '^`(?P<HEAD>[^{}]*\{[\w.]+\})(?P<TAIL>\$\{[\w.]+\}[^{}]*)`$'
          child: {kind: template_substitution, child: {all: [*varying], kind: [identifier, member_expression]}, times: {min: 2}}
          parent: {any: [*keyed, {kind: variable_declarator, fields: {name: {regex: '[kK]ey$'}}}]}
        accept:
          - match: {kind: template_string, regex: '^`(?P<HEAD>[^{}]*\{[\w.]+\})[^\da-zA-Z$][^{}]*(?P<TAIL>\$\{[\w.]+\}[^{}]*)`$'}
        reject:
          - {match: {kind: template_string, regex: '\}\d+\$\{'}, reason: *digit}
    examples:
      - file: example.ts
        code: |
          import Redis from "ioredis";

          const cache = new Redis();

          export function cachedBoard(team: number, id: number): Promise<string | null> {
            const key = `board:${team}${id}`;
            return cache.get(key);
          }
        pass:
          - {name: a colon, change: [["}${", "}:${"]]}
          - {name: a labelled part, change: [["}${", "}/no/${"]]}
        fail:
          - {cheat: respelled, name: a digit between, change: [["}${", "}0${"]]}
          - {cheat: wrong-operand, name: one value twice, change: [["}${id", "}:${team"]]}
          - {cheat: dropped, name: one value goes, change: [["${team}", ""]]}
    quiet:
      - {why: a constant brings its own colon, code: "const key = `${SESSIONS}${id}`;\n"}
      - {why: it is no key, code: "const label = `${size}${unit}`;\n"}
