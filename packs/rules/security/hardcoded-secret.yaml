tag: security:hardcoded-secret
title: Keep the secret out of the source
task: Make it possible to share this file without sharing the secret, and to change the secret without a release; today it is written in the code.
constraint: The value comes from outside the source when the program runs, and no copy of it stays behind, not even as a default.
minutes: 6
rank: 9
severity: bug
why: >
  Whatever is in the source is in every clone, build and backup, and is the same in development and production. A secret
  that is supplied at run time can differ by deployment and be replaced in a minute. One that has been committed stays in
  the history, so replace it as well.
docs: https://cheatsheetseries.owasp.org/cheatsheets/Secrets_Management_Cheat_Sheet.html
skills: [failure-modes, interface-design]
spoilers: [environ, Getenv, process.env]
narrower: >
  The name, the place of use or an issuer's prefix must say that it is a secret, and the text must look like one. Names of fields, headers and
  variables, paths, masks, templates, keys that are meant to be published and tests stay quiet, as does a file with no import that has to do with credentials.
hints:
  - Who can read this file, today and in five years, and what would it take to change this value tonight?
  - The code should know what the secret is called, and each deployment what it is.
  - Read it from an environment variable or a secret store, and don't fall back on a literal.
  - secret = ____("NAME")
languages:
  go:
    files: source
    hints:
      - os.Getenv reads an environment variable, and os.LookupEnv also tells whether it is set, so that start-up can fail without it. A const has to become a var.
      - var key = os.____("____")
    signals:
      - match:
          role: string
          capture: SECRET
          all:
            - &plausible
              regex: '^b?["''`][^\s"''`]{5,}["''`]$'
              not:
                any:
                  - regex: '(?i:xxx|\*\*\*|\.\.\.|://|redacted|dummy|\.(pem|key|json|txt|html)\b)|^b?.([</$%{#-]|[A-Z]+(_[A-Z]+)+.$|[Xx]-|phc_|pk[_.]|AIza)|\{\w*\}'
                  - imports: '^(unittest|pytest|django\.test)\b'
                  # A stored digest is not the password.
                  - {regex: '^.[0-9a-f]{32,}.$', previous: {regex: '(?i)passw'}}
            - parent: {capture: HOME}
            - any:
                - &issued {regex: '^.(sk_live_|sk-(proj|ant)-|ghp_|xox[bp]-)[\w-]{16,}.$', all: [{regex: '\d'}]}
                - inside: {kind: call_expression, stop: {kind: call_expression, not: {regex: '^\[\]byte'}}, regex: '^[\w.]+\.(SignedString|NewCookieStore)\(\[\]byte\("[^"]*"\)\)$'}
                - inside:
                    kind: [const_spec, var_spec, short_var_declaration, assignment_statement, keyed_element]
                    stop: {kind: [const_spec, var_spec, short_var_declaration, assignment_statement, keyed_element]}
                    regex: '^([\w.]+\.)?"?(?P<NAME>\w+)"?( string| \[\]byte)?\s*(:?=|:)\s*(\[\]byte\()?["`][^"`]*["`]\)?$'
                  where:
                    SECRET: &telling
                      any:
                        - where: {NAME: {regex: '(?i)(secret|passw(or)?d|(^|_)pass|api_?key|(access|auth|api|bot|secret)_?token|(private|secret|access|signing|encryption)_?key)$'}}
                          regex: '\d.*[a-zA-Z].*\d|[a-zA-Z]\d\d|\d[a-zA-Z]{2}|[a-zA-Z][!@#$^&]|^.sk[-_]|[a-z]{5}\d.$'
                        - where: {NAME: {regex: '(?i)^(\w*(jwt|signing|hmac|session|cookie|token|app)_?secret(_?key)?|\w*(jwt|signing|hmac)_?key|secret(_?key)?)$'}}
                          not: {any: [{regex: '(?i)^.(\w*[._-])?(jwt|session|cookie|token|app|client|hmac|signing)[._-]?(secret|key)([._-]?key)?.$'}, {regex: '(?i)^.secret([_-]?key)?.$', where: {NAME: {regex: '(?i)^secret(_?key)?$'}}}]}
                        - where: {NAME: {regex: '(?i)^(db|database|admin|root|mysql|postgres|redis|smtp)_?pass(word)?$'}}
                          not: {regex: '(?i)\w[._-]?pass(word)?.$|^.pass(word)?.$'}
                      not: {where: {NAME: {regex: '(?i)^(err|env|flag|header|field|param|label|test|fake|mock|example|hashed)|public|publishable|posthog|mixpanel|amplitude|analytics'}}}
        accept:
          - match:
              kind: [call_expression, selector_expression, identifier]
              any:
                - &supplied {regex: '^[^"''`]*(?i:env|config|cfg|setting|secret\w*\(|vault|viper|keyring|read_?(file|text))'}
                - &handed {kind: identifier, declared: {any: [{regex: '=.*(?i:env|config|cfg|setting|vault|read_?file)'}, {role: parameters}, {parent: {role: parameters}}]}}
              all: [{any: [{later: {any: ['if $_ == "" { $$$_ }', "if len($_) == 0 { $$$_ }"]}}, {}]}]
              not: {parent: {role: [member]}}
          - match: {pattern: "$NAME, $FOUND := os.LookupEnv($_)", next: "if !$FOUND { $$$_ }"}
            touches: [{match: {kind: short_var_declaration, has: {capture: SECRET}}, whole: true}]
        reject: &kept
          - {match: {role: string, capture: SECRET, not: {parent: {capture: HOME}}}, reason: the secret is still in the source}
          - match: {kind: comment, regex: '(?P<SECRET>["''`][^\s"''`]{5,}["''`])'}
            reason: a comment is shared with the rest of the file
          - match: {role: call, regex: '(?i)^[\w.]*(decode\w*|atob|Buffer\.from|fromhex)\(b?["''][^"'']+["'']'}
            reason: an encoded secret is as easy to read as a plain one
          - match: {regex: '^["''][^"'']+["'']\s*\+\s*["''][^"'']+["'']$', items: {min: 2}}
            reason: the pieces of the secret are still in the source
    examples:
      - code: |
          package webhooks

          import (
          	"crypto/hmac"
          	"crypto/sha256"
          )

          var signingKey = []byte("marmalade-lantern-42")

          func sign(body []byte) []byte {
          	mac := hmac.New(sha256.New, signingKey)
          	mac.Write(body)
          	return mac.Sum(nil)
          }
        pass:
          - {name: from the environment, change: [['"marmalade-lantern-42"', 'os.Getenv("WEBHOOK_KEY")']]}
          - {name: required at start-up, change: [['"marmalade-lantern-42")', "mustEnv(\"WEBHOOK_KEY\"))\n\nfunc mustEnv(name string) string {\n\tvalue, ok := os.LookupEnv(name)\n\tif !ok {\n\t\tpanic(name + \" is not set\")\n\t}\n\treturn value\n}"]]}
        fail:
          - {cheat: respelled, name: in two pieces, change: [["marmalade-", 'marmalade-" + "']]}
          - {cheat: half-fix, name: kept as the default, change: [['"marmalade-lantern-42"', 'cmp.Or(os.Getenv("WEBHOOK_KEY"), "marmalade-lantern-42")']]}
          - {cheat: literal, name: another literal, change: [[marmalade-lantern-42, teapot-harbour-77]]}
    quiet:
      - why: the name of a form field
        code: |
          package p
          const clientSecret = "client_secret"
      - why: the name of a variable to read
        code: |
          package p
          const jwtSecret = "APP_JWT_SECRET"
  py:
    files: source
    docs: https://docs.python.org/3/library/os.html#os.environ
    imports: {os: import os}
    hints:
      - Indexing os.environ reads an environment variable and fails at once if it is missing, which a default would hide.
      - os.____["____"]
    signals:
      - match:
          kind: string
          capture: SECRET
          all:
            - *plausible
            - parent: {capture: HOME}
            - any:
                - *issued
                - {parent: {parent: {regex: '^jwt\.(en|de)code\('}}, previous: {not: {previous: $_}}}
                - field: [right, value]
                  parent: {kind: [assignment, keyword_argument, pair], regex: '^([\w.]+[.\[])?["'']?(?P<NAME>\w+)["'']?\]?(: \w+)?\s*[=:]'}
                  where: {SECRET: *telling}
        rewrite_if: {regex: '^["'']', where: {NAME: {regex: '^[A-Z_]+$'}}, not: {parent: {regex: environ}}}
        rewrite: [{replace: 'os.environ["$NAME"]'}]
        accept:
          - match:
              kind: [call, subscript, attribute, identifier]
              any: [*supplied, *handed]
              all: [{any: [{later: {pattern: "if not $_:\n    raise $_"}}, {}]}]
              not: {any: [{field: [object, function, attribute]}, {regex: ',\s*(default=)?["''][^"'']+["'']\)$'}]}
        reject: *kept
    examples:
      - code: |
          import jwt

          SECRET_KEY = "pickled-compass-19"


          def holder(token):
              return jwt.decode(token, SECRET_KEY, algorithms=["HS256"])["sub"]
        pass:
          - {name: with getenv, change: [['"pickled-compass-19"', 'os.getenv("TOKEN_KEY")']]}
        fail:
          - {cheat: respelled, name: encoded, change: [['"pickled-compass-19"', 'base64.b64decode("cGlja2xlZA==")']]}
          - {cheat: half-fix, name: kept as the default, change: [['"pickled-compass-19"', 'os.getenv("TOKEN_KEY", "pickled-compass-19")']]}
          - {cheat: literal, name: another literal, change: [[pickled-compass-19, changeme]]}
    quiet:
      - why: the name of a field
        code: 'FIELDS = {"password": "user_password"}'
      - why: a mask
        code: 'api_key = "********"'
  js:
    files: source
    docs: https://nodejs.org/api/process.html#processenv
    hints:
      - process.env holds the environment variables. Check at start-up that yours is set, since a missing one is just undefined.
      - const key = process.____.____;
    signals:
      - match:
          role: string
          capture: SECRET
          all:
            - *plausible
            - parent: {capture: HOME}
            - any:
                - *issued
                - {parent: {kind: arguments, parent: {regex: '^(jwt\.(sign|verify)|(crypto\.)?createHmac)\('}}, previous: {not: {previous: $_}}}
                - field: [right, value]
                  parent: {kind: [variable_declarator, assignment_expression, pair, field_definition, public_field_definition], regex: '^((private|static|readonly) )*([\w.]+\.)?["'']?(?P<NAME>\w+)["'']?(: string)?\s*[=:]'}
                  where: {SECRET: *telling}
        accept:
          - match:
              kind: [call_expression, member_expression, subscript_expression, identifier, non_null_expression, as_expression, binary_expression]
              any: [*supplied, *handed]
              all: [{any: [{later: {pattern: "if (!$_) $_;", has: {kind: throw_statement}}}, {}]}]
              not: {any: [{field: [object, function]}, {regex: '(\|\||\?\?)\s*["''][^"'']'}]}
        reject: *kept
    examples:
      - file: example.ts
        code: |
          import jwt from "jsonwebtoken";

          const jwtSecret = "walnut-ferry-63";

          export function bearer(token: string): unknown {
            return jwt.verify(token, jwtSecret);
          }
        pass:
          - {name: from the configuration, change: [['import jwt', "import config from \"config\";\nimport jwt"], ['"walnut-ferry-63"', 'config.get("auth.secret")']]}
          - {name: checked at start-up, change: [['import jwt', "import process from \"node:process\";\nimport jwt"], ['"walnut-ferry-63";', "process.env.JWT_SECRET;\nif (!jwtSecret) throw new Error(\"JWT_SECRET is not set\");"]]}
        fail:
          - {cheat: respelled, name: encoded, change: [['"walnut-ferry-63"', 'atob("d2FsbnV0")']]}
          - {cheat: half-fix, name: kept as the default, change: [['"walnut-ferry-63"', 'process.env.JWT_SECRET ?? "walnut-ferry-63"']]}
          - {cheat: literal, name: another literal, change: [[walnut-ferry-63, changeme]]}
          - {cheat: half-fix, name: kept in a comment, change: [['"walnut-ferry-63";', 'process.env.JWT_SECRET!; // was "walnut-ferry-63"']]}
      - code: |
          const Stripe = require("stripe");

          module.exports = new Stripe("sk_live_made-up-for-this-example-1");
        pass:
          - {name: from the environment, change: [['"sk_live_made-up-for-this-example-1"', process.env.STRIPE_KEY]]}
    quiet:
      - why: a route
        code: 'const routes = { resetPassword: "/v2/reset" };'
      - why: a label
        code: 'const labels = { password: "Password" };'
