tag: configuration:missing-env-validation
title: Refuse to start without a required setting
task: Make a deployment that lacks $KEY stop here and say so; today the gap travels on, and surfaces as some other error or not at all.
constraint: The same variable is used, and its absence ends in an error before the value is handed on.
minutes: 6
rank: 7
severity: bug
why: >
  A missing variable reads as nothing, and many libraries take nothing for an answer: they connect to localhost, or sign
  with an empty key. A check where the value is read turns an hour of debugging into one line that names the setting.
docs: https://12factor.net/config
skills: [failure-modes, error-handling]
spoilers: ["os.environ[", LookupEnv]
narrower: >
  Only a connection string or a signing secret that goes straight to the call which needs it counts, in a file that
  neither tests it nor names it for another purpose. A value that is stored in a settings object may be validated elsewhere.
hints:
  - If somebody forgets $KEY, what is the first error that they see, and does it mention $KEY?
  - There is no sensible value to assume here, so the program should end while it still knows what is wrong.
  - Test the value straight after reading it, and fail with the variable's name.
  - read $KEY; if ____, fail with "____"
languages:
  go:
    files: source
    docs: https://pkg.go.dev/os#LookupEnv
    hints:
      - os.Getenv gives "" for a missing variable. Test for that, and return an error that names it.
      - |
        value := os.Getenv($KEY)
        if ____ { return ____ }
    signals:
      - match:
          pattern: os.Getenv($KEY)
          where: {KEY: &required {regex: '(^\W?|_)((DATABASE|DB|POSTGRES|MONGO(DB)?|AMQP|MYSQL)_(URL|URI)|DSN|CONNECTION_STRING|(JWT|SESSION|TOKEN|COOKIE|SIGNING)_(SECRET|KEY)|SECRET(_KEY)?)\W?$', not: {regex: SENTRY}}}
          parent:
            any:
              - &goSink {any: [{kind: type_conversion_expression}, {kind: argument_list, parent: {regex: '^(\[\]byte|(sqlx?|postgres|mysql|gorm|pgx|pgxpool|amqp)\.\w+|[\w.()]+\.ApplyURI)\('}}]}
              - parent: {pattern: $NAME := $_, later: {refers_to: NAME, parent: *goSink}, not: {later: {kind: if_statement, fields: {condition: {has: $NAME}}}}}
          not: {any: [{file: {has: {role: string, capture: KEY, times: {min: 2}}, all: [{has: {role: string, capture: KEY, not: {parent: {parent: {parent: *goSink}}}}}]}}, {inside: {kind: [short_var_declaration, var_spec], regex: '^(?P<HELD>\w+) :?= \[\]byte', file: {has: {pattern: len($HELD)}}}}]}
        accept:
          - match:
              kind: if_statement
              fields:
                condition: {any: [$VALUE == "", len($VALUE) == 0, "!$VALUE", '!$_ || $VALUE == ""']}
                consequence: {child: {regex: '^(return\b.*(Errorf|errors\.New|[eE]rr)|panic\(|\w+\.(Fatal|Panic)|os\.Exit\([1-9])'}}
              where: {VALUE: {any: [os.Getenv($KEY), {declared: {has: {any: [os.Getenv($KEY), os.LookupEnv($KEY)]}}}]}}
            in_place: {any: [os.Getenv($KEY), {kind: identifier, declared: {has: os.LookupEnv($KEY)}}]}
            touches: [{match: $NAME := os.Getenv($KEY)}]
          - match: {role: call, fields: {function: &demands {regex: '(?i)must|require|orthrow|ordie'}}, has: $KEY}
        reject:
          - match: {any: ["$_, _ := os.LookupEnv($KEY)", "cmp.Or(os.Getenv($KEY), $_)"]}
            reason: &unnoticed a missing $KEY still goes unnoticed
          - match: {kind: if_statement, fields: {condition: {has: {declared: {has: $KEY}}}}, not: {regex: 'return|panic|Fatal|Panic|Exit'}}
            reason: &carriesOn the program notices the gap and carries on
    examples:
      - code: |
          package store

          import (
          	"database/sql"
          	"os"
          )

          func open() (*sql.DB, error) {
          	dsn := os.Getenv("DATABASE_URL")
          	return sql.Open("pgx", dsn)
          }
        pass:
          - {name: an error for an empty value, change: [["\treturn", "\tif dsn == \"\" {\n\t\treturn nil, errors.New(\"DATABASE_URL is not set\")\n\t}\n\treturn"]]}
          - {name: looked up, change: [["dsn := os.Getenv", "dsn, ok := os.LookupEnv"], ["\treturn", "\tif !ok {\n\t\tlog.Fatal(\"set DATABASE_URL\")\n\t}\n\treturn"]]}
        fail:
          - {cheat: respelled, name: looked up and ignored, change: [["dsn := os.Getenv", "dsn, _ := os.LookupEnv"]]}
          - {cheat: half-fix, name: only a warning, change: [["\treturn", "\tif dsn == \"\" {\n\t\tlog.Print(\"no database\")\n\t}\n\treturn"]]}
          - {cheat: inverted, name: fails when it is set, change: [["\treturn", "\tif dsn != \"\" {\n\t\treturn nil, errors.New(\"DATABASE_URL is not set\")\n\t}\n\treturn"]]}
    quiet:
      - {why: the settings may be validated as a whole, code: "package p\nfunc f() Config { return Config{DSN: os.Getenv(\"DATABASE_URL\")} }\n"}
      - {why: checked first, code: "package p\nfunc f() {\n\tneed(\"JWT_SECRET\")\n\tsign([]byte(os.Getenv(\"JWT_SECRET\")))\n}\n"}
  py:
    files: source
    docs: https://docs.python.org/3/library/os.html#os.environ
    hints:
      - os.environ is a mapping, and indexing it raises a KeyError that names the variable. A check of your own can say more.
      - os.____[$KEY]
    signals:
      - match:
          any: [os.getenv($KEY), os.environ.get($KEY)]
          where: {KEY: *required}
          parent:
            any:
              - &pySink {kind: argument_list, parent: {regex: '^([\w.]*(create_(async_)?engine|connect|create_pool|MongoClient|MotorClient)|jwt\.(en|de)code|Fernet)\('}}
              - kind: assignment
                fields: {left: {kind: identifier, capture: NAME}}
                file: {has: {refers_to: NAME, parent: *pySink}}
                not: {file: {has: {any: [{field: condition}, {kind: [assert_statement, boolean_operator]}], all: [{any: [$NAME, {has: $NAME}]}]}}}
          not: {file: {has: {role: string, capture: KEY, times: {min: 2}}}}
        rewrite: [{replace: "os.environ[$KEY]"}]
        accept:
          - match: os.environ[$KEY]
          - match:
              kind: if_statement
              fields: {condition: {any: [not $VALUE, $VALUE is None]}, consequence: {child: {regex: '^(raise |(sys\.)?exit\([^0)])'}}}
              where: {VALUE: {any: [{has: $KEY}, {declared: {has: $KEY}}]}}
            in_place: {any: [os.getenv($KEY), os.environ.get($KEY)]}
          - match: {role: call, fields: {function: *demands}, has: $KEY}
        reject:
          - match: {any: ["os.getenv($KEY, $_)", "os.environ.get($KEY, $_)", {any: [$READ or $_, str($READ)], where: {READ: {has: $KEY}}}]}
            reason: *unnoticed
          - match: {kind: if_statement, fields: {condition: {has: {declared: {has: $KEY}}}}, not: {regex: 'raise|exit'}}
            reason: *carriesOn
    examples:
      - code: |
          import os

          import psycopg


          def open_store():
              url = os.getenv("DATABASE_URL")
              return psycopg.connect(url)
        pass:
          - {name: an error of its own, change: [["    return", "    if not url:\n        raise RuntimeError(\"DATABASE_URL is not set\")\n    return"]]}
        fail:
          - {cheat: respelled, name: an empty default, change: [['_URL")', '_URL", "")']]}
          - {cheat: half-fix, name: only a warning, change: [["    return", "    if not url:\n        print(\"no database\")\n    return"]]}
          - {cheat: wrong-operand, name: another variable, change: [['getenv("DATABASE_URL")', 'environ["DB_HOST"]']]}
    quiet:
      - {why: the feature is optional, code: "url = os.getenv('DATABASE_URL')\nif url:\n    db = connect(url)\n"}
      - {why: the settings may be validated as a whole, code: "settings = Settings(os.getenv('DATABASE_URL'))\n"}
  js:
    files: source
    docs: https://nodejs.org/api/process.html#processenv
    hints:
      - A missing variable is undefined, and neither ! nor a cast changes that. Test the value and throw.
      - |
        const value = process.env.$KEY;
        if (____) throw new Error("____");
    signals:
      - match:
          any: [{kind: [non_null_expression, as_expression], child: process.env.$KEY}, process.env.$KEY]
          where: {KEY: *required}
          parent:
            any:
              - &jsSink {any: [{kind: arguments, parent: {regex: '^(\w+\s*\.(connect|createConnection|sign|verify)|new (MongoClient|Sequelize)|postgres|neon|drizzle)\('}}, {kind: pair, regex: '^(connectionString|secret|secretOrKey)\b', parent: {parent: {kind: arguments}}}]}
              - kind: variable_declarator
                fields: {name: {kind: identifier, capture: NAME}}
                file: {has: {refers_to: NAME, parent: *jsSink}}
                not: {file: {has: {refers_to: NAME, parent: {any: [{kind: [unary_expression, binary_expression, parenthesized_expression, ternary_expression]}, {parent: {regex: '^(assert|invariant)'}}]}}}}
          not: {file: {any: [{has: {pattern: process.env.$KEY, inside: {any: [{field: condition}, {role: call, regex: '^(assert|invariant)'}]}}}, {has: {kind: string, regex: '^.(?P<KEY>\w+).$'}}]}}
        accept:
          - match:
              kind: if_statement
              fields: {condition: {child: {any: ["!$VALUE", $VALUE === undefined, $VALUE == null]}}, consequence: {regex: '^(?s)(\{.*)?(throw |process\.exit\([1-9])', any: [{kind: [throw_statement, expression_statement]}, {child: {regex: '^(throw |process\.exit)'}}]}}
              where: {VALUE: {any: [process.env.$KEY, {declared: {has: process.env.$KEY}}]}}
            in_place: {any: [process.env.$KEY, {kind: [non_null_expression, as_expression], child: process.env.$KEY}]}
          - match: {role: call, fields: {function: *demands}, has: {regex: '^(?P<KEY>\w+)$'}}
        reject:
          - match: {any: [process.env.$KEY || $_, "process.env.$KEY ?? $_", String(process.env.$KEY)]}
            reason: *unnoticed
          - match: {kind: if_statement, fields: {condition: {has: {any: [process.env.$KEY, {declared: {has: process.env.$KEY}}]}}}, not: {regex: 'throw|exit'}}
            reason: *carriesOn
    examples:
      - file: example.ts
        code: |
          import process from "node:process";
          import { Pool } from "pg";

          export function openStore() {
            return new Pool({ connectionString: process.env.DATABASE_URL });
          }
        pass:
          - {name: read once and checked, change: [["process.env.DATABASE_URL", url], ["  return", "  const url = process.env.DATABASE_URL;\n  if (!url) {\n    throw new Error(\"DATABASE_URL is not set\");\n  }\n  return"]]}
          - {name: checked in place, change: [["  return", "  if (!process.env.DATABASE_URL) throw new Error(\"set DATABASE_URL\");\n  return"]]}
        fail:
          - {cheat: respelled, name: an empty default, change: [["_URL", '_URL ?? ""']]}
          - {cheat: half-fix, name: only a warning, change: [["  return", "  if (!process.env.DATABASE_URL) console.warn(\"no database\");\n  return"]]}
          - {cheat: inverted, name: fails when it is set, change: [["  return", "  if (process.env.DATABASE_URL) throw new Error(\"set DATABASE_URL\");\n  return"]]}
    quiet:
      - {why: the feature is optional, code: "if (process.env.MONGO_URI) mongoose.connect(process.env.MONGO_URI);\n"}
      - {why: the settings may be validated as a whole, code: "const raw = { url: process.env.DATABASE_URL };\n"}
