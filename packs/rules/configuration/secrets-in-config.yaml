tag: configuration:secrets-in-config
title: Give a secret no fallback
task: Make sure that this program never runs on a secret from its own source; today a deployment that forgets $KEY quietly does.
constraint: The built-in value is gone, and a missing $KEY is an error.
minutes: 6
rank: 9
severity: bug
why: >
  A default secret works, so nobody notices that production is using it, and everyone who can read the repository can
  forge what it signs. A value for development belongs in an untracked file, and its absence should stop the program.
docs: https://cheatsheetseries.owasp.org/cheatsheets/Secrets_Management_Cheat_Sheet.html
skills: [failure-modes, error-handling]
spoilers: ["os.environ["]
narrower: An empty fallback and a reminder to put in your own API key stay quiet, as do tests, demos, variables that hold a secret's name or path, and files that compare the value with its fallback.
hints:
  - If $KEY is misspelt in production, what would tell you, and who else knows the value that is used then?
  - Some settings have no safe default. For those, not starting is the correct behaviour.
  - Remove the fallback, and fail with the variable's name when it is missing.
  - read $KEY; if it is missing, ____
languages:
  go:
    files: source
    hints:
      - Where the value is empty, return an error or end the program instead of assigning one.
      - |
        secret := os.Getenv($KEY)
        if secret == "" { ____ }
    signals:
      - match:
          pattern: if $NAME == "" { $NAME = $FALLBACK }
          previous: {any: [$NAME := os.Getenv($KEY), $NAME = os.Getenv($KEY)]}
          where:
            KEY: &secret {regex: '(^\W?|_)(SECRET(_KEY)?|PASSWORD|(API|SIGNING|ENCRYPTION|JWT|PRIVATE)_KEY|(AUTH|ACCESS|API|ADMIN)_TOKEN)\W?$', not: {regex: 'PUBLIC|TEST|USE_|ENABLE|REQUIRE'}}
            FALLBACK: &builtIn {role: string, regex: '^.[^/]{3,}.$', not: {any: [{inside: {role: function, fields: {name: {regex: '(?i)^(demo|example)'}}}}, {regex: '(?i)^.(true|false|none|null).$|your.*api|\$\{'}, {file: {has: {capture: FALLBACK, parent: {regex: '^[\w.]+ [!=]==? \S+$'}}}}]}}
        accept:
          - match: &goRefusal
              kind: if_statement
              fields:
                condition: {any: [$VALUE == "", len($VALUE) == 0]}
                consequence: {child: {regex: '^(return\b.*(Errorf|errors\.New|[eE]rr)|panic\(|\w+\.(Fatal|Panic)|os\.Exit\([1-9])'}}
              where: {VALUE: {any: [{declared: {has: os.Getenv($KEY)}}, $NAME]}}
              not: &kept {function: {has: $FALLBACK}}
        touches:
          - &fallback {match: $FALLBACK, within: site, whole: true}
        reject:
          - match: {pattern: $NAME = $OTHER, not: {where: {OTHER: {role: [string, call]}}}}
            reason: &still the program still starts on a value that is in its source
          - match: {kind: if_statement, fields: {condition: $NAME == ""}, not: {regex: 'return|panic|Fatal|Panic|Exit| = "'}}
            reason: &empty without $KEY the program now runs with no secret at all
      - match:
          any: [{pattern: "$GET($KEY, $FALLBACK)", where: {GET: {regex: '(?i)env', not: {regex: '(?i)set|bind'}}}}, "cmp.Or(os.Getenv($KEY), $FALLBACK)"]
          where: {KEY: *secret, FALLBACK: *builtIn}
        accept:
          - match: {role: call, fields: {function: &demands {regex: '(?i)must|require|orthrow|ordie'}}, has: $KEY, not: *kept}
          - match: *goRefusal
            in_place: os.Getenv($KEY)
        touches: [*fallback]
        reject:
          - match: {any: [os.Getenv($KEY), '$_($KEY, "")'], not: {function: {has: {kind: if_statement, regex: '== (""|0)'}}}}
            reason: *empty
    examples:
      - code: |
          package tickets

          import "os"

          func signingKey() ([]byte, error) {
          	key := os.Getenv("TICKET_SECRET")
          	if key == "" {
          		key = "change-me"
          	}
          	return []byte(key), nil
          }
        pass:
          - {name: an error, change: [['key = "change-me"', 'return nil, errors.New("TICKET_SECRET is not set")']]}
          - {name: the program ends, change: [['key = "change-me"', 'log.Fatal("set TICKET_SECRET")']]}
        fail:
          - {cheat: respelled, name: behind a constant, change: [['"change-me"', devKey], ["func signingKey", "const devKey = \"change-me\"\n\nfunc signingKey"]]}
          - {cheat: half-fix, name: only a warning, change: [['key = "change-me"', 'log.Print("no secret")']]}
          - {cheat: dropped, name: an empty key, change: [["\tif key == \"\" {\n\t\tkey = \"change-me\"\n\t}\n", ""]]}
      - code: |
          package tickets

          import (
          	"cmp"
          	"os"
          )

          func adminToken() (string, error) {
          	token := cmp.Or(os.Getenv("ADMIN_TOKEN"), "letmein")
          	return token, nil
          }
        pass:
          - {name: an error, change: [['cmp.Or(os.Getenv("ADMIN_TOKEN"), "letmein")', "os.Getenv(\"ADMIN_TOKEN\")\n\tif token == \"\" {\n\t\treturn \"\", errors.New(\"ADMIN_TOKEN is not set\")\n\t}"]]}
    quiet:
      - {why: a path is no secret, code: "package p\nvar file = envOr(\"SECRET_FILE\", \"key.pem\")\n"}
      - {why: no value is built in, code: "package p\nvar pass = envOr(\"REDIS_PASSWORD\", \"\")\n"}
  py:
    files: source
    hints:
      - Indexing os.environ has no default, and raises a KeyError that names the variable.
      - os.____[$KEY]
    signals:
      - match:
          any: ["os.getenv($KEY, $FALLBACK)", "os.environ.get($KEY, $FALLBACK)", "os.getenv($KEY, default=$FALLBACK)", os.getenv($KEY) or $FALLBACK, os.environ.get($KEY) or $FALLBACK]
          where: {KEY: *secret, FALLBACK: *builtIn}
        rewrite: [{replace: "os.environ[$KEY]"}]
        accept:
          - match: {pattern: "os.environ[$KEY]", not: {inside: {kind: [conditional_expression, boolean_operator]}}}
          - match:
              kind: if_statement
              fields: {condition: {any: [not $VALUE, $VALUE is None]}, consequence: {child: {regex: '^(raise |(sys\.)?exit\([^0)])'}}}
              where: {VALUE: {declared: {has: $KEY}}}
            in_place: {any: [os.getenv($KEY), os.environ.get($KEY)], not: {parent: {kind: boolean_operator}}}
          - match: {role: call, fields: {function: *demands}, has: $KEY, not: *kept}
        touches: [*fallback]
        reject:
          - match: {any: [{pattern: "$_($KEY, $OTHER)", where: {OTHER: {kind: identifier}}}, {kind: conditional_expression, has: $KEY}]}
            reason: *still
          - match: {any: [os.getenv($KEY), os.environ.get($KEY), '$_($KEY, "")'], not: {later: {kind: if_statement, regex: 'raise|exit'}}}
            reason: *empty
    examples:
      - code: |
          import os


          def configure(app):
              key = os.environ.get("SECRET_KEY", "dev-only")
              app.secret_key = key
        pass:
          - {name: an error of its own, change: [[', "dev-only")', ")\n    if not key:\n        raise RuntimeError(\"SECRET_KEY is not set\")"]]}
        fail:
          - {cheat: respelled, name: behind a constant, change: [['"dev-only"', DEV_KEY], ["import os\n", "import os\n\nDEV_KEY = \"dev-only\"\n"]]}
          - {cheat: half-fix, name: no default and no check, change: [[', "dev-only"', ""]]}
          - {cheat: literal, name: a longer default, change: [[dev-only, dev-only-but-longer]]}
    quiet:
      - {why: no value is built in, code: "password = os.getenv('REDIS_PASSWORD', '')\n"}
      - {why: production refuses the default, code: "key = os.getenv('SECRET_KEY', 'dev')\nif live and key == 'dev':\n    raise Unsafe()\n"}
  js:
    files: source
    hints:
      - Read the variable on its own, and throw an error that names it when it is missing.
      - |
        const secret = process.env.$KEY;
        if (____) throw ____;
    signals:
      - match:
          any: [process.env.$KEY || $FALLBACK, "process.env.$KEY ?? $FALLBACK"]
          where: {KEY: *secret, FALLBACK: *builtIn}
        accept:
          - match:
              kind: if_statement
              fields: {condition: {child: {any: ["!$VALUE", $VALUE === undefined, $VALUE == null]}}, consequence: {regex: '^(?s)(\{.*)?(throw |process\.exit\([1-9])', any: [{kind: [throw_statement, expression_statement]}, {child: {regex: '^(throw |process\.exit)'}}]}}
              where: {VALUE: {any: [process.env.$KEY, {declared: {has: process.env.$KEY}}]}}
            in_place: process.env.$KEY
          - match: {role: call, fields: {function: *demands}, has: {regex: '^(?P<KEY>\w+)$'}, not: *kept}
        touches: [*fallback]
        reject:
          - match: {any: [{any: [process.env.$KEY || $OTHER, "process.env.$KEY ?? $OTHER"], where: {OTHER: {kind: identifier}}}, {kind: ternary_expression, has: process.env.$KEY}]}
            reason: *still
          - match: {any: [process.env.$KEY || "", 'process.env.$KEY ?? ""', {pattern: process.env.$KEY, not: {parent: {kind: binary_expression}}}], not: {function: {has: {kind: if_statement, regex: 'throw|exit'}}}}
            reason: *empty
    examples:
      - file: example.ts
        code: |
          import process from "node:process";

          export function cookieOptions(): { secret: string } {
            const secret = process.env.COOKIE_SECRET || "open sesame";
            return { secret };
          }
        pass:
          - {name: an error, change: [[' || "open sesame";', ";\n  if (!secret) {\n    throw new Error(\"COOKIE_SECRET is not set\");\n  }"]]}
          - {name: through a helper, change: [['process.env.COOKIE_SECRET || "open sesame"', 'requireEnv("COOKIE_SECRET")'], ["\nexport", "import { requireEnv } from \"./env\";\n\nexport"]]}
        fail:
          - {cheat: respelled, name: the other operator, change: [["||", "??"]]}
          - {cheat: half-fix, name: an empty secret, change: [["open sesame", ""]]}
          - {cheat: constant, name: always the built-in one, change: [["process.env.COOKIE_SECRET || ", ""]]}
    quiet:
      - {why: no value is built in, code: "const password = process.env.REDIS_PASSWORD || '';\n"}
      - {why: a lifetime is no secret, code: "const ttl = process.env.ACCESS_TOKEN_TTL || '15m';\n"}
