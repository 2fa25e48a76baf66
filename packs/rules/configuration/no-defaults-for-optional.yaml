tag: configuration:no-defaults-for-optional
title: Give a tuning setting a default
task: Let this program run sensibly when $KEY isn't set; today the missing value is used as though it were a number.
constraint: The variable still wins when it is set, and a usable value stands in when it isn't.
minutes: 5
rank: 5
severity: bug
why: >
  A port, a limit or a timeout has a value that suits most deployments. Without one in the code, a fresh checkout
  crashes on a conversion, listens on a random port or compares with NaN, and none of these names the setting.
docs: https://12factor.net/config
skills: [failure-modes, interface-design]
spoilers: [cmp.Or, "??"]
narrower: Only ports, sizes, counts and timeouts count, where the file neither tests the variable nor handles the failed conversion.
hints:
  - What does a new colleague see who runs this without having heard of $KEY?
  - Most people would choose the same value here. Let the code know it, and the environment override it.
  - Supply the usual value at the place where the variable is read.
  - $KEY if it is set, or else ____
languages:
  go:
    files: source
    docs: https://pkg.go.dev/cmp#Or
    hints:
      - Test for the empty string and assign the usual value. From Go 1.22, cmp.Or gives the first of its arguments that isn't empty.
      - cmp.____(os.Getenv($KEY), "____")
    signals:
      - match:
          pattern: os.Getenv($KEY)
          where: {KEY: &tuning {regex: '(^\W?|_)(PORT|TIMEOUT|WORKERS|SIZE|LIMIT|RETRIES|INTERVAL|TTL|SECONDS|MINUTES|MS|CONCURRENCY)\W?$'}}
          parent:
            any:
              - &address {any: ['":" + $_', {kind: argument_list, regex: '^\(":%[sv]",'}]}
              - {kind: argument_list, parent: {parent: {parent: {regex: '^\w+, _ :?= (strconv\.(Atoi|ParseInt)|time\.ParseDuration)\(', fields: {left: {child: {capture: NUMBER, not: {regex: '^[_,]$'}}}}, not: {later: {kind: if_statement, fields: {condition: {has: $NUMBER}}}}}}}}
              - parent: {pattern: $NAME := $_, later: {refers_to: NAME, parent: *address}, not: {later: {kind: if_statement, fields: {condition: {has: $NAME}}}}}
          not: &namedTwice {file: {has: {role: string, capture: KEY, times: {min: 2}}}}
        accept:
          - match: {any: ["cmp.Or(os.Getenv($KEY), $USUAL)", {pattern: "$GET($KEY, $USUAL)", where: {GET: {regex: '(?i)env', not: {regex: Setenv}}}}], where: {USUAL: &usable {regex: '[1-9]|^[A-Za-z]', not: {regex: '^(None|null|undefined|NaN)$'}}}}
          - match:
              any: ['if $VALUE == "" { $VALUE = $USUAL }', 'if $VALUE == 0 { $VALUE = $USUAL }', 'if $VALUE <= 0 { $VALUE = $USUAL }']
              where: {VALUE: {declared: {has: os.Getenv($KEY)}}, USUAL: *usable}
            in_place: os.Getenv($KEY)
        reject:
          - match: {any: ["$_, _ := os.LookupEnv($KEY)", 'cmp.Or(os.Getenv($KEY), "")', strings.TrimSpace(os.Getenv($KEY))]}
            reason: &nothing there is still no usable value when $KEY isn't set
          - match: {pattern: "cmp.Or($_, os.Getenv($KEY))"}
            reason: &overridden the default now wins over $KEY
    examples:
      - code: |
          package kiosk

          import (
          	"net/http"
          	"os"
          )

          func serve(pages http.Handler) error {
          	port := os.Getenv("PORT")
          	return http.ListenAndServe(":"+port, pages)
          }
        pass:
          - {name: the first that isn't empty, change: [['os.Getenv("PORT")', 'cmp.Or(os.Getenv("PORT"), "8080")']]}
          - {name: with an if, change: [["\treturn", "\tif port == \"\" {\n\t\tport = \"8080\"\n\t}\n\treturn"]]}
        fail:
          - {cheat: respelled, name: looked up and ignored, change: [["port := os.Getenv", "port, _ := os.LookupEnv"]]}
          - {cheat: inverted, name: the default comes first, change: [['os.Getenv("PORT")', 'cmp.Or("8080", os.Getenv("PORT"))']]}
          - {cheat: constant, name: no longer a setting, change: [['os.Getenv("PORT")', '"8080"']]}
    quiet:
      - {why: the failure is handled, code: "package p\nfunc f() (int, error) { return strconv.Atoi(os.Getenv(\"POOL_SIZE\")) }\n"}
      - {why: it is required, code: "package p\nfunc f() {\n\tport := os.Getenv(\"PORT\")\n\tif port == \"\" {\n\t\tpanic(1)\n\t}\n\tlisten(\":\" + port)\n}\n"}
  py:
    files: source
    docs: https://docs.python.org/3/library/os.html#os.getenv
    hints:
      - os.getenv and os.environ.get take a second argument, which they return in place of None.
      - int(os.getenv($KEY, "____"))
    signals:
      - match:
          any: [os.getenv($KEY), os.environ.get($KEY)]
          where: {KEY: *tuning}
          parent: {kind: argument_list, parent: {regex: '^(int|float)\('}}
          not: {any: [*namedTwice, {inside: {kind: try_statement}}]}
        accept:
          - match: {any: ["os.getenv($KEY, $USUAL)", "os.environ.get($KEY, $USUAL)", "os.getenv($KEY, default=$USUAL)", os.getenv($KEY) or $USUAL, os.environ.get($KEY) or $USUAL], where: {USUAL: *usable}}
        reject:
          - match: {any: ["$_($KEY, None)", '$_($KEY, "")', "os.environ[$KEY]"]}
            reason: *nothing
          - match: {any: [$_ or os.getenv($KEY), $_ or os.environ.get($KEY)]}
            reason: *overridden
    examples:
      - code: |
          import os


          def batches(rows):
              size = int(os.getenv("BATCH_SIZE"))
              return [rows[i : i + size] for i in range(0, len(rows), size)]
        pass:
          - {name: a second argument, change: [['SIZE"', 'SIZE", "500"']]}
          - {name: for an empty value too, change: [['SIZE")', 'SIZE") or 500']]}
        fail:
          - {cheat: respelled, name: None spelled out, change: [['SIZE"', 'SIZE", None']]}
          - {cheat: inverted, name: the default comes first, change: [["int(", "int(500 or "]]}
          - {cheat: constant, name: no longer a setting, change: [['os.getenv("BATCH_SIZE")', "500"]]}
    quiet:
      - {why: it is tested first, code: "if os.getenv('PORT'):\n    port = int(os.getenv('PORT'))\n"}
      - {why: an id has no usual value, code: "guild = int(os.getenv('GUILD_ID'))\n"}
  js:
    files: source
    docs: https://nodejs.org/api/process.html#processenv
    hints:
      - The ?? operator supplies a value in place of undefined. Apply it before the conversion.
      - Number(process.env.$KEY ____ ____)
    signals:
      - match:
          pattern: process.env.$KEY
          where: {KEY: *tuning}
          parent:
            kind: arguments
            parent:
              capture: USE
              any:
                - regex: '^\w+\.listen\('
                - regex: '^(Number|(Number\.)?parse(Int|Float))\('
                  parent: {any: [{kind: pair}, {kind: variable_declarator, fields: {name: $NAME}, not: {file: {has: {refers_to: NAME, inside: {any: [{kind: [ternary_expression, unary_expression]}, {regex: '^[^\n]*(isNaN|isFinite|isInteger|\|\|)', kind: [call_expression, binary_expression]}, {kind: parenthesized_expression, child: $NAME}]}}}}}]}
          not: {any: [{inside: {kind: [if_statement, ternary_expression], fields: {condition: {regex: 'process\.env'}}}}, {file: {has: {field: condition, has: process.env.$KEY}}}, {file: {has: {kind: string, regex: '^.(?P<KEY>\w+).$'}}}]}
        accept:
          - match: {any: ["process.env.$KEY ?? $USUAL", process.env.$KEY || $USUAL], where: {USUAL: *usable}}
          - match: {pattern: $USE || $USUAL, where: {USUAL: *usable}}
            touches: [{match: {role: call, capture: USE}, whole: true}]
        reject:
          - match: {any: ['process.env.$KEY ?? ""', process.env.$KEY || "", "$USE ?? $_"]}
            reason: *nothing
          - match: {any: [$_ || process.env.$KEY, "$_ ?? process.env.$KEY"]}
            reason: *overridden
          - match: {role: call, regex: '^(Number|parseInt)\(["'']?\d'}
            reason: $KEY can no longer change the value
    examples:
      - file: example.ts
        code: |
          import process from "node:process";

          export function limits(): { uploadBytes: number } {
            return { uploadBytes: Number(process.env.UPLOAD_LIMIT) };
          }
        pass:
          - {name: before the conversion, change: [["_LIMIT", "_LIMIT ?? 1_000_000"]]}
          - {name: in place of NaN, change: [["_LIMIT)", "_LIMIT) || 1_000_000"]]}
        fail:
          - {cheat: respelled, name: an empty default, change: [["_LIMIT", '_LIMIT ?? ""']]}
          - {cheat: half-fix, name: NaN isn't nullish, change: [["_LIMIT)", "_LIMIT) ?? 1_000_000"]]}
          - {cheat: constant, name: no longer a setting, change: [["process.env.UPLOAD_LIMIT", "1_000_000"]]}
    quiet:
      - {why: NaN is replaced, code: "const port = Number(process.env.PORT) || 3000;\n"}
      - {why: the result is checked, code: "const port = Number(process.env.PORT);\nif (Number.isNaN(port)) fail();\n"}
