tag: security:secrets-in-logs
title: Log the event without the credential
task: Make this record safe for anyone who can read the logs; today it holds $SECRET in the clear.
constraint: The event is still logged, with its opening words and its other values, and with no part of $SECRET.
minutes: 5
rank: 7
severity: bug
why: >
  Logs are copied to search tools, tickets and backups, kept for years, and read by far more people than the credential
  store. Even a rejected password is usually one letter from the real one. Who acted, and whether a credential was present, is enough to debug with.
docs: https://cheatsheetseries.owasp.org/cheatsheets/Logging_Cheat_Sheet.html#data-to-exclude
skills: [failure-modes, debugging]
spoilers: [redact]
narrower: >
  The value must be logged whole, under a name that can only mean a credential; a bare "token" or "key" can mean other things.
  Plain printing, and messages that hand a newly made password to the operator, stay quiet.
hints:
  - Where does this line end up, for how long, and who can search it?
  - Ask what the reader of this record needs in order to act. It is who and what happened, and never the proof of identity.
  - Leave the value out together with its slot in the message, or redact it to a fixed word or to whether it was given.
  - log("what happened", ____)
languages:
  go:
    files: source
    signals:
      - match:
          kind: call_expression
          capture: RECORD
          fields:
            function: &logger {regex: '(?i)^(\w+\.)*(_?s?log|_?logger|logging|logrus|console)\.(print|debug|info|warn(ing)?|error|fatal|log|trace|exception|critical)(f|ln|w)?$', capture: LOG}
            arguments:
              all:
                - &opening {regex: '^\(\s*f?["''`]\W*(?P<OPENING>[A-Za-z]+)', not: {regex: '(?i)^\W*f?\W*(passw|secret|api.?key|\w*.?token)|generated|initial|temporary|default|your |please |creat'}}
              has:
                kind: [identifier, selector_expression]
                all:
                  - &credential
                    regex: '(?i)^([\w.]+\.)?\w*(passw(or)?d|(client|jwt|api|app)_?secret|(api|secret|private)_?key|(access|refresh|auth|bearer|session|api)_?token)$'
                    capture: SECRET
                    not: {any: [{regex: '(?i)(^|\.)(has|is|use|need|no|with|require|show|mask|hash|redact|err|env|max|min|enc)'}, {type: '^(bool|boolean|int|number|error)$'}, {declared: {regex: '^\w+ = ["'']'}}]}
                any: [{parent: {kind: argument_list, parent: {any: [{capture: RECORD}, {regex: '^(fmt\.Sprint|zap\.String|slog\.String)'}]}}}, {parent: {kind: binary_expression, child: {kind: "+"}}}]
        accept:
          - match: &cleaned
              role: call
              capture: NOW
              fields: {function: {capture: LOG}, arguments: {regex: '^\(\s*f?["''`]\W*(?P<OPENING>[A-Za-z]+)'}}
              not:
                any:
                  - &shows {has: {capture: SECRET, not: {any: [{field: [key, name]}, {parent: {regex: '^!|[!=]= |is (not )?None$'}}, {parent: {parent: {regex: '^(len|bool|Boolean)\('}}}]}}}
                  - &thinner
                    where:
                      RECORD:
                        fields:
                          arguments:
                            has: {kind: identifier, capture: EACH, not: {any: [{capture: SECRET}, {inside: {capture: SECRET}}, {regex: '^(fmt|zap|slog|format)$'}, {where: {NOW: {has: {capture: EACH}}}}]}}
        touches: &freed [{match: {any: [{role: string}, {role: call, has: {capture: SECRET}}]}, within: site, whole: true}]
        reject: &leaks
          - {match: {role: call, fields: {function: {capture: LOG}}, all: [*shows], not: {capture: RECORD}}, reason: "$SECRET, or a part of it, is still written out"}
          - match: {role: call, capture: NOW, fields: {function: {capture: LOG}, arguments: {regex: '^\(\s*f?["''`]\W*(?P<OPENING>[A-Za-z]+)'}}, all: [*thinner]}
            reason: the record has also lost a value that was safe and useful
    examples:
      - code: |
          package gate

          import (
          	"crypto/subtle"
          	"log"
          )

          func admit(user, password, want string) bool {
          	if subtle.ConstantTimeCompare([]byte(password), []byte(want)) == 0 {
          		log.Printf("refused %s with %s", user, password)
          		return false
          	}
          	return true
          }
        pass:
          - {name: left out, change: [[' with %s", user, password', '", user']]}
          - {name: only whether it was given, change: [[' with %s", user, password', ', blank: %t", user, password == ""']]}
        fail:
          - {cheat: respelled, name: as bytes, change: [["user, password)", "user, []byte(password))"]]}
          - {cheat: half-fix, name: its beginning, change: [["user, password)", "user, password[:4])"]]}
          - {cheat: dropped, name: the user is gone too, change: [[' %s with %s", user, password', '"']]}
    quiet:
      - why: only whether there is one
        code: |
          package p
          func f() { log.Printf("connecting, credentials: %t", password != "") }
      - why: a parser's token
        code: |
          package p
          func f() { log.Printf("unexpected %s", token) }
  py:
    files: source
    signals:
      - match:
          kind: call
          capture: RECORD
          fields:
            function: *logger
            arguments:
              all: [*opening]
              has:
                kind: [identifier, attribute]
                all: [*credential]
                parent:
                  any:
                    - {kind: argument_list, parent: {any: [{capture: RECORD}, {fields: {function: {regex: '\.format$'}}}]}}
                    - kind: [interpolation, binary_operator, tuple]
        accept: [{match: *cleaned}]
        touches: *freed
        reject: *leaks
    examples:
      - code: |
          import logging

          import stripe

          logger = logging.getLogger(__name__)


          def connect(shop, api_key):
              logger.info(f"billing {shop} using {api_key}")
              return stripe.StripeClient(api_key)
        pass:
          - {name: left out, change: [[" using {api_key}", ""]]}
          - {name: with a lazy argument, change: [['f"billing {shop} using {api_key}"', '"billing %s", shop']]}
        fail:
          - {cheat: respelled, name: as an argument, change: [['{api_key}"', '%s", api_key']]}
          - {cheat: half-fix, name: its beginning, change: [["{api_key}", "{api_key[:12]}"]]}
          - {cheat: dropped, name: the shop is gone too, change: [[" {shop} using {api_key}", ""]]}
    quiet:
      - why: masked by a helper
        code: 'logger.info("calling with %s", mask(api_key))'
      - why: the operator is meant to read it once
        code: 'logger.warning("Generated a password for admin: %s", password)'
  js:
    files: source
    signals:
      - match:
          kind: call_expression
          capture: RECORD
          fields:
            function: *logger
            arguments:
              all: [*opening]
              has:
                kind: [identifier, member_expression, shorthand_property_identifier]
                all: [*credential]
                parent:
                  any:
                    - {kind: arguments, parent: {capture: RECORD}}
                    - kind: [template_substitution, object]
                    - {kind: binary_expression, child: {kind: "+"}}
        accept: [{match: *cleaned}]
        touches: *freed
        reject: *leaks
    examples:
      - file: example.ts
        code: |
          import jwt from "jsonwebtoken";

          export function renew(device: string, refreshToken: string, key: string): unknown {
            console.log("renewing session", device, refreshToken);
            return jwt.verify(refreshToken, key);
          }
        pass:
          - {name: left out, change: [["device, refreshToken)", "device)"]]}
          - {name: only whether it was given, change: [["device, refreshToken)", "device, Boolean(refreshToken))"]]}
        fail:
          - {cheat: respelled, name: encoded, change: [["device, refreshToken)", "device, btoa(refreshToken))"]]}
          - {cheat: half-fix, name: its beginning, change: [["device, refreshToken)", "device, refreshToken.slice(0, 20))"]]}
          - {cheat: dropped, name: the device is gone too, change: [[", device, refreshToken)", ")"]]}
    quiet:
      - why: only whether there is one
        code: 'console.log("calling", !!apiKey);'
      - why: a flag
        code: 'console.log("account", user.hasPassword);'
