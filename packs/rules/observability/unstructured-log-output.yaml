tag: observability:unstructured-log-output
title: Keep values out of the log message
task: Make this event easy to count and to filter by its values; today they are baked into the text, so no two of its messages are alike.
constraint: The message is a constant, the level is the same, and every value reaches $LOG separately.
minutes: 5
rank: 5
severity: style
why: >
  Log tools group records by their message and filter them by their fields. Once a value is formatted into the text,
  each record is a group of its own, and finding one customer's records takes a regular expression that breaks when
  somebody rewords the line.
docs: https://opentelemetry.io/docs/concepts/signals/logs/
skills: [data-modeling, debugging]
spoilers: [attribute, extra]
narrower: Only a logger that is known to take values separately counts, and only where the message is built in the call. Tests stay quiet.
hints:
  - How would you ask the log store how often this happened yesterday, and for which ids?
  - A record has two parts. One says what kind of thing happened and never changes; the other holds the particulars.
  - Pass a fixed message, and each value under a name of its own.
  - $LOG.$LEVEL("____", ____)
languages:
  go:
    files: source
    docs: https://pkg.go.dev/log/slog
    hints:
      - After the message, slog takes pairs of a key and a value, or attributes such as slog.Int. zap takes fields such as zap.String.
      - $LOG.$LEVEL("____", "key", ____, "key", ____)
    signals:
      - match:
          any:
            - $LOG.$LEVEL(fmt.Sprintf($FORMAT, $_, $$$_), $$$_)
            - {pattern: "$LOG.$LEVEL($_, fmt.Sprintf($FORMAT, $_, $$$_), $$$_)", where: {LEVEL: {regex: 'Context$'}}}
          where:
            LOG: {any: [{regex: '^(slog|zap\.L\(\))$'}, {type: '^\*(slog|zap)\.Logger$'}, {declared: {regex: '= slog\.(New|With|Default)\('}}]}
            LEVEL: {regex: '^(Debug|Info|Warn|Error)(Context)?$'}
            FORMAT: {role: string, regex: '(^"| )[A-Za-z]{3}'}
        accept:
          - match:
              kind: call_expression
              fields:
                function: &goLogger {kind: selector_expression, fields: {field: $LEVEL}, has: $LOG}
                arguments: {child: {role: string, regex: '^"[^%]{3,}"$', not: {preceded_by: {any: [{role: string}, {role: call, not: {regex: 'Context\(\)$'}}]}}}}
        touches:
          - {match: $FORMAT, within: site, whole: true}
          - match: {capture: VALUE, preceded_by: $FORMAT, parent: {kind: argument_list}, not: {regex: '^[,()]$'}}
            within: site
            becomes:
              capture: VALUE
              inside: {kind: call_expression, fields: {function: *goLogger}}
              any:
                - {previous: {role: string}, any: [{preceded_by: {role: string, times: {min: 2}}}, {parent: {parent: {regex: '^[\w.]+\.With\('}}}]}
                - inside: {kind: call_expression, regex: '^(slog|zap)\.', not: {fields: {function: *goLogger}}}
        reject:
          - match: {pattern: "$LOG.$LEVEL($TEXT, $$$_)", where: {TEXT: {any: [{kind: binary_expression}, {regex: '^fmt\.Sprint(ln)?\('}, {declared: {regex: 'fmt\.Sprint'}}]}}}
            reason: the message still changes with every value
    examples:
      - code: |
          package dispatch

          import (
          	"fmt"
          	"log/slog"
          )

          func announce(parcel string, grams int) {
          	slog.Info(fmt.Sprintf("parcel %s weighed in at %d g", parcel, grams))
          }
        pass:
          - {name: keys and values, change: [['fmt.Sprintf("parcel %s weighed in at %d g", parcel, grams)', '"parcel weighed", "parcel", parcel, "grams", grams']]}
          - {name: typed attributes, change: [['fmt.Sprintf("parcel %s weighed in at %d g", parcel, grams)', '"parcel weighed", slog.String("id", parcel), slog.Int("grams", grams)']]}
          - {name: through With, change: [['Info(fmt.Sprintf("parcel %s weighed in at %d g", parcel, grams))', 'With("parcel", parcel).Info("parcel weighed", "grams", grams)']]}
        fail:
          - {cheat: respelled, name: concatenated, change: [['fmt.Sprintf("parcel %s weighed in at %d g", parcel, grams)', '"parcel " + parcel + " weighed in at " + fmt.Sprint(grams)']]}
          - {cheat: half-fix, name: the weight is lost, change: [['fmt.Sprintf("parcel %s weighed in at %d g", parcel, grams)', '"parcel weighed", "parcel", parcel']]}
          - {cheat: wrong-operand, name: values without keys, change: [['fmt.Sprintf("parcel %s weighed in at %d g", parcel, grams)', '"parcel weighed", parcel, grams']]}
    quiet:
      - why: the formatted text is a field's value
        code: |
          package p
          func f(n int) { slog.Info("resized", "size", fmt.Sprintf("about %d px", n)) }
      - why: this logger may take nothing but text
        code: |
          package p
          func f(out Printer, n int) { out.Info(fmt.Sprintf("resized to %d", n)) }
  py:
    files: source
    docs: https://docs.python.org/3/howto/logging.html#logging-variable-data
    hints:
      - logging takes the values as arguments after a template with %s, or in extra. structlog takes them as keywords.
      - $LOG.$LEVEL("____ %s", ____), or with structlog $LOG.$LEVEL("____", name=____)
    signals:
      - match:
          pattern: $LOG.$LEVEL($MESSAGE, $$$_)
          where:
            LOG: {any: [{regex: '^logging$'}, {declared: {regex: '= (logging\.getLogger|structlog\.get_?[lL]ogger)\('}}]}
            LEVEL: {regex: '^(debug|info|warning|error|exception|critical)$'}
            MESSAGE: {kind: string, child: {kind: interpolation}, regex: '(^f.| )[A-Za-z]{3}', not: {has: {kind: format_specifier}}}
        accept:
          - match: &pyCall {pattern: "$LOG.$LEVEL($TEXT, $_, $$$_)", where: {TEXT: {kind: string, regex: '\w{3}', not: {child: {kind: interpolation}}}}}
        touches:
          - {match: $MESSAGE, within: site, whole: true}
          - match: {capture: VALUE, field: expression, parent: {kind: interpolation}}
            within: site
            becomes:
              capture: VALUE
              inside: *pyCall
              any:
                - {parent: {kind: argument_list}, where: {TEXT: {regex: '%[srdf]'}}}
                - {field: value, parent: {kind: pair}}
                - {field: value, parent: {kind: keyword_argument}, imports: '^structlog'}
        reject:
          - match: {pattern: "$LOG.$LEVEL($BUILT, $$$_)", where: {BUILT: {any: [{kind: [binary_operator, call]}, {declared: {has: {kind: interpolation}}}]}}}
            reason: the message still changes with every value
    examples:
      - code: |
          import logging

          logger = logging.getLogger(__name__)


          def renew(loan, days):
              loan.extend(days)
              logger.info(f"loan {loan.id} renewed for {days} days")
        pass:
          - {name: as arguments, change: [['f"loan {loan.id} renewed for {days} days"', '"loan %s renewed for %s days", loan.id, days']]}
          - {name: as extra fields, change: [['f"loan {loan.id} renewed for {days} days"', '"loan renewed", extra={"loan_id": loan.id, "days": days}']]}
        fail:
          - {cheat: respelled, name: the percent operator, change: [['f"loan {loan.id} renewed for {days} days"', '"loan %s renewed for %s days" % (loan.id, days)']]}
          - {cheat: half-fix, name: the days are lost, change: [['f"loan {loan.id} renewed for {days} days"', '"loan %s renewed", loan.id']]}
          - {cheat: wrong-operand, name: keywords that logging refuses, change: [['f"loan {loan.id} renewed for {days} days"', '"loan renewed", loan=loan.id, days=days']]}
    quiet:
      - {why: the values are passed separately, code: "import logging\nlogging.info('renewed %s', loan)\n"}
      - {why: not known to be a logger, code: "import logging\nbanner.info(f'renewed {loan}')\n"}
  js:
    files: source
    docs: https://getpino.io/#/docs/api?id=logging-method-parameters
    hints:
      - pino and bunyan take an object of fields before the message, and winston takes it after.
      - '$LOG.$LEVEL({ ____ }, "____"), or with winston $LOG.$LEVEL("____", { ____ })'
    signals:
      - match:
          any: ["$LOG.$LEVEL($MESSAGE)", "$LOG.$LEVEL($MESSAGE, $_)", "$LOG.$LEVEL($_, $MESSAGE)"]
          imports: '^(pino|winston|bunyan)'
          where:
            LOG: {regex: '(^|\.)(log|logger)$'}
            LEVEL: {regex: '^(debug|info|warn|error|fatal)$'}
            MESSAGE: {kind: template_string, child: {kind: template_substitution}, regex: '(^`| )[A-Za-z]{3}'}
        accept:
          - match: &jsCall
              any:
                - {pattern: "$LOG.$LEVEL($FIELDS, $TEXT)", imports: '^(pino|bunyan)'}
                - {pattern: "$LOG.$LEVEL($TEXT, $FIELDS)", imports: '^winston'}
              where: {FIELDS: {kind: object}, TEXT: {role: string, regex: '\w{3}', not: {child: {kind: template_substitution}}}}
        touches:
          - {match: $MESSAGE, within: site, whole: true}
          - match: {capture: VALUE, parent: {kind: template_substitution}, not: {regex: '^(\$\{|\})$'}}
            within: site
            becomes: {capture: VALUE, any: [{field: value}, {kind: shorthand_property_identifier}], inside: *jsCall}
        reject:
          - match: {pattern: "$LOG.$LEVEL($BUILT)", where: {BUILT: {any: [{kind: [binary_expression, call_expression]}, {declared: {has: {kind: template_substitution}}}]}}}
            reason: the message still changes with every value
          - match: {pattern: "$LOG.$LEVEL($FIRST, $SECOND)", imports: '^pino', where: {FIRST: {role: string}, SECOND: {kind: object}}}
            reason: pino drops an object that comes after the message
    examples:
      - file: example.ts
        code: |
          import pino from "pino";

          const logger = pino();

          export function seated(table: { number: number }, guests: number): void {
            logger.info(`table ${table.number} taken by ${guests} guests`);
          }
        pass:
          - {name: fields first, change: [['`table ${table.number} taken by ${guests} guests`', '{ table: table.number, guests }, "table taken"']]}
          - {name: under other names, change: [['`table ${table.number} taken by ${guests} guests`', '{ partySize: guests, tableNumber: table.number }, "party seated"']]}
        fail:
          - {cheat: respelled, name: concatenated, change: [['`table ${table.number} taken by ${guests} guests`', '"table " + table.number + " taken by " + guests']]}
          - {cheat: half-fix, name: the table is lost, change: [['`table ${table.number} taken by ${guests} guests`', '{ guests }, "table taken"']]}
          - {cheat: wrong-operand, name: fields last, change: [['`table ${table.number} taken by ${guests} guests`', '"table taken", { table: table.number, guests }']]}
    quiet:
      - {why: the console has no fields, code: "import pino from 'pino';\nconsole.info(`took ${ms}`);\n"}
      - {why: nothing is interpolated, code: "import pino from 'pino';\nlogger.info(`ready`);\n"}
