tag: observability:logging-sensitive-data
title: Log the event, not the credential
task: Keep this record useful without letting its readers act as someone else; today it carries $SECRET in full.
constraint: The event is still logged at the same level with its other values, and the credential is no part of it.
minutes: 5
rank: 8
severity: bug
why: >
  Logs are copied to search indexes, tickets and backups, are kept for months, and are read by far more people than
  the credential store is. A secret that has been logged once has to be treated as leaked and replaced.
docs: https://cheatsheetseries.owasp.org/cheatsheets/Logging_Cheat_Sheet.html#data-to-exclude
skills: [failure-modes, debugging]
spoilers: [redact, mask]
narrower: >
  Only a value that is named as a password, a secret, an API key or an access token, and is logged as it is, counts. A
  bare "token" may be a parser's, and a message that hands out a generated password means to show it.
hints:
  - Who can read this line in a year, and what could they do with it?
  - An investigation needs to know who did what. It never needs the proof of identity itself.
  - Leave the value out, or log a fixed mask or only whether it was given.
  - $LOG.$LEVEL("what happened", ____), with who it concerned and without $SECRET
languages:
  go:
    files: source
    signals:
      - match:
          kind: call_expression
          fields:
            function: {pattern: $LOG.$LEVEL, where: {LOG: &logger {regex: '(?i)(^|\.)_?(s?log|logger|logging|logrus|console)$'}, LEVEL: &level {regex: '(?i)^(print|trace|debug|info|warn|error|fatal|critical|exception|log$)'}}}
            arguments:
              has:
                kind: [identifier, selector_expression]
                all: [&secret {regex: '(?i)^([\w.]*[._])?((db|user|new|old|plain|raw|admin|smtp)?pass(word|wd|phrase)|(client|jwt|api|webhook)_?secret|(api|secret)_?key|(access|refresh|auth|bearer|session)_?token)$', not: {regex: '(?i)(^|[._])(has|is|use|with|hashed|masked|redacted|needs?|show|require)_'}}]
                capture: SECRET
                parent: {any: [{kind: binary_expression, regex: '\+'}, {kind: argument_list, parent: {regex: '^(fmt\.Sprint|(slog|zap)\.(String|Any)\()'}}, {kind: argument_list, parent: {fields: {function: $LOG.$LEVEL}}}]}
                not: {type: '^bool$'}
          not: &handedOut {regex: '(?i)generat|initial|temporary|one-time'}
        accept:
          - match:
              kind: call_expression
              fields: {function: $LOG.$LEVEL, arguments: {child: {any: [{role: string}, {has: {role: string}}]}}}
              not: {has: {capture: SECRET, kind: [identifier, selector_expression], not: {parent: {any: ['$SECRET != ""', '$SECRET == ""', {parent: &hidden {role: call, regex: '(?i)^[\w.]*(mask|redact|fingerprint|bool)\w*\('}}]}}}}
        touches:
          - &wording {match: {role: string}, within: site, whole: true}
          - {match: {role: call, has: $SECRET, not: {fields: {function: $LOG.$LEVEL}}}, within: site, whole: true}
          - match: {kind: [identifier, selector_expression], capture: KEPT, parent: {kind: [argument_list, binary_expression]}, not: *secret}
            within: site
            becomes: {capture: KEPT, inside: {kind: call_expression, fields: {function: $LOG.$LEVEL}}}
        reject:
          - match: {kind: call_expression, fields: {function: $LOG.$LEVEL}, has: {any: [{role: call, regex: '^(\[\]byte|string|base64\.|hex\.|strings\.)', has: $SECRET}, {kind: type_conversion_expression, has: $SECRET}, {kind: identifier, declared: $_ := $SECRET}]}}
            reason: &readable $SECRET can still be read from the record
    examples:
      - code: |
          package signin

          import "log/slog"

          func refused(email, password string) {
          	slog.Warn("email refused", "email", email, "password", password)
          }
        pass:
          - {name: left out, change: [[', "password", password)', ')']]}
          - {name: a fixed mask, change: [['"password", password)', '"password", "***")']]}
          - {name: only whether it was given, change: [['"password", password)', '"password_given", password != "")']]}
        fail:
          - {cheat: respelled, name: as bytes, change: [['"password", password)', '"password", []byte(password))']]}
          - {cheat: wrong-operand, name: the address goes instead, change: [['"email", email, ', '']]}
          - {cheat: dropped, name: both values go, change: [[', "email", email, "password", password)', ')']]}
    quiet:
      - {why: only its presence is logged, code: "package p\nfunc f(apiKey string) { slog.Info(\"ready\", \"keyed\", apiKey != \"\") }\n"}
      - {why: a parser's token, code: "package p\nfunc f(token string) { slog.Debug(\"read\", \"token\", token) }\n"}
  py:
    files: source
    signals:
      - match:
          kind: call
          fields:
            function: {pattern: $LOG.$LEVEL, where: {LOG: *logger, LEVEL: *level}}
            arguments:
              has:
                kind: [identifier, attribute]
                all: [*secret]
                capture: SECRET
                parent: {any: [{kind: [interpolation, tuple, binary_operator, pair]}, {kind: keyword_argument, fields: {value: $SECRET}}, {kind: argument_list, parent: {fields: {function: {any: [$LOG.$LEVEL, $_.format, {regex: '^(str|repr)$'}]}}}}]}
                not: {field: name}
          not: *handedOut
        accept:
          - match:
              kind: call
              fields: {function: $LOG.$LEVEL, arguments: {has: {role: string}}}
              not: {has: {capture: SECRET, kind: [identifier, attribute], not: {any: [{field: name}, {parent: {any: [{kind: comparison_operator}, {parent: *hidden}]}}]}}}
        touches:
          - *wording
          - {match: {role: call, has: $SECRET, not: {fields: {function: $LOG.$LEVEL}}}, within: site, whole: true}
          - match: {kind: [identifier, attribute], capture: KEPT, parent: {kind: [argument_list, interpolation, tuple, pair, keyword_argument]}, not: {any: [*secret, {field: name}]}}
            within: site
            becomes: {capture: KEPT, inside: {kind: call, fields: {function: $LOG.$LEVEL}}}
        reject:
          - match: {kind: call, fields: {function: $LOG.$LEVEL}, has: {any: [$SECRET.$_($$$_), {kind: identifier, declared: $_ = $SECRET}]}}
            reason: *readable
    examples:
      - code: |
          import logging

          log = logging.getLogger(__name__)


          def link(account, api_key):
              log.info("account %s linked with key %s", account.name, api_key)
              account.attach(api_key)
        pass:
          - {name: left out, change: [[' with key %s", account.name, api_key', '", account.name']]}
          - {name: a fixed mask, change: [['account.name, api_key', 'account.name, "***"']]}
        fail:
          - {cheat: respelled, name: encoded, change: [['account.name, api_key', 'account.name, api_key.encode()']]}
          - {cheat: half-fix, name: moved to the debug level, change: [[log.info, log.debug]]}
          - {cheat: dropped, name: the account goes too, change: [['%s linked with key %s", account.name, api_key', 'linked"']]}
    quiet:
      - {why: the word is only in the text, code: "log.info('password changed for %s', user)\n"}
      - {why: it is masked first, code: "log.info('using %s', mask(api_key))\n"}
  js:
    files: source
    signals:
      - match:
          kind: call_expression
          fields:
            function: {pattern: $LOG.$LEVEL, where: {LOG: *logger, LEVEL: *level}}
            arguments:
              has:
                kind: [identifier, member_expression, shorthand_property_identifier]
                all: [*secret]
                capture: SECRET
                parent: {any: [{kind: [template_substitution, object, pair]}, $_ + $_, {kind: arguments, parent: {fields: {function: $LOG.$LEVEL}}}]}
          not: {any: [*handedOut, {file: {regex: '\bredact\s*:'}}]}
        accept:
          - match:
              kind: call_expression
              fields: {function: $LOG.$LEVEL, arguments: {has: {role: string}}}
              not: {has: {capture: SECRET, kind: [identifier, member_expression, shorthand_property_identifier], not: {parent: {any: [{kind: unary_expression}, {kind: binary_expression, regex: '[!=]='}, {parent: *hidden}]}}}}
        touches:
          - *wording
          - match: {kind: [identifier, member_expression, shorthand_property_identifier], capture: KEPT, parent: {kind: [arguments, template_substitution, object, pair]}, not: *secret}
            within: site
            becomes: {capture: KEPT, inside: {kind: call_expression, fields: {function: $LOG.$LEVEL}}}
        reject:
          - match: {kind: call_expression, fields: {function: $LOG.$LEVEL}, has: {any: [{role: call, regex: '^(btoa|String|JSON\.|Buffer\.)', has: $SECRET}, {kind: [identifier, shorthand_property_identifier], declared: {fields: {value: $SECRET}}}]}}
            reason: *readable
    examples:
      - file: example.ts
        code: |
          import pino from "pino";

          const logger = pino();

          export function rotated(deviceId: string, refreshToken: string): string {
            logger.info({ deviceId, refreshToken }, "device session rotated");
            return refreshToken;
          }
        pass:
          - {name: left out, change: [["{ deviceId, refreshToken }", "{ deviceId }"]]}
          - {name: only whether there is one, change: [["{ deviceId, refreshToken }", "{ deviceId, issued: Boolean(refreshToken) }"]]}
        fail:
          - {cheat: respelled, name: in base64, change: [["{ deviceId, refreshToken }", "{ deviceId, proof: btoa(refreshToken) }"]]}
          - {cheat: wrong-operand, name: the device goes instead, change: [["{ deviceId, refreshToken }", "{ refreshToken }"]]}
          - {cheat: dropped, name: no fields at all, change: [["{ deviceId, refreshToken }, ", ""]]}
    quiet:
      - {why: the logger censors it, code: "const logger = pino({ redact: ['password'] });\nlogger.info({ password }, 'login');\n"}
      - {why: only its presence is logged, code: "logger.info({ keyed: !!apiKey }, 'ready');\n"}
