tag: observability:missing-error-context
title: Put the cause in the record
task: Let whoever reads this record tell why the step failed; today a timeout, a full disk and a typo all leave the same line.
constraint: The record keeps its message and values, and carries the error that was caught.
minutes: 5
rank: 7
severity: bug
why: >
  This handler is the last place that has the error. If it logs only that something failed, the reason is gone for
  good, and the only way to learn it is to ship more logging and wait for the failure to come back.
docs: https://opentelemetry.io/docs/specs/semconv/exceptions/exceptions-logs/
skills: [error-handling, debugging]
spoilers: [exc_info, "exception("]
narrower: >
  A handler that uses the error in any way, or passes it on, stays quiet. So do Python handlers for one specific
  exception, whose type already is the reason, Go and JavaScript messages that state the reason themselves, and records below the warning level.
hints:
  - You are paged for this line at night. What does it tell you to look at first?
  - The handler holds the one value that explains the failure, and lets it go unread.
  - Pass the error itself to the logger, next to the message.
  - $LOG.$LEVEL("…", ____)
languages:
  go:
    files: source
    docs: https://pkg.go.dev/log/slog#Logger.Error
    hints:
      - With slog the error is one more key and value. zap has zap.Error, logrus has WithError, and a format takes %v.
      - $LOG.$LEVEL("…", "err", ____)
    signals:
      - match:
          pattern: $LOG.$LEVEL($$$ARGS)
          parent:
            kind: expression_statement
            parent:
              field: consequence
              parent: {fields: {condition: {pattern: $ERR != nil, where: {ERR: {regex: '^(err|\w+Err)$'}}}}, not: {next: {kind: [return_statement, expression_statement, if_statement], has: $ERR, not: {regex: '\berr :?= '}}}}
              not: {any: [{has: $ERR}, {has: {kind: return_statement, items: {max: 0}}, function: {fields: {result: {has: $ERR}}}}]}
          where:
            LOG: &logger {regex: '(?i)(^|\.)_?(s?log|logger|logging|logrus|console)$'}
            LEVEL: {regex: '^(Error|Warn|Fatal)(f|ln|Context)?$'}
          not: {regex: '(?i)err\w*[,)]|not (found|set|exist|running)|invalid|missing'}
        rewrite_if: {where: {LOG: {any: [{regex: '^slog$'}, {type: '^\*slog\.Logger$'}]}}, not: {regex: '\.\.\.,?\s*\)$'}}
        rewrite: [{replace: '$LOG.$LEVEL($$$ARGS, "err", $ERR)'}]
        accept:
          - match:
              kind: call_expression
              fields: {function: {has: $LOG, fields: {field: {regex: '^(Error|Warn|Fatal)'}}}}
              has: {kind: identifier, capture: ERR, not: {parent: {kind: binary_expression}}}
              parent: {kind: expression_statement}
        touches:
          - match: {kind: [identifier, selector_expression], capture: KEPT, parent: {kind: argument_list}}
            within: site
            becomes: {capture: KEPT, inside: {role: call, has: $LOG}}
        reject:
          - match: {any: [_ = $ERR, {kind: binary_expression, has: $ERR, parent: {kind: argument_list}}, {regex: '^\w+\.Err[A-Z]\w*$', parent: {kind: argument_list}}]}
            reason: the record still doesn't say what the error was
    examples:
      - code: |
          package thumbs

          import (
          	"log/slog"
          	"os"
          )

          func evict(path string) {
          	if err := os.Remove(path); err != nil {
          		slog.Error("stale thumbnail stays", "path", path)
          	}
          }
        pass:
          - {name: as an attribute, change: [['"path", path', '"path", path, slog.Any("error", err)']]}
        fail:
          - {cheat: respelled, name: only that there was one, change: [['"path", path', '"path", path, "failed", err != nil']]}
          - {cheat: dropped, name: the path makes way, change: [['"path", path', '"err", err']]}
          - {cheat: wrong-operand, name: a fixed error, change: [['"path", path', '"path", path, "err", os.ErrNotExist']]}
    quiet:
      - {why: the caller gets the error, code: "package p\nfunc f() error {\n\tif err := g(); err != nil {\n\t\tslog.Error(\"giving up\")\n\t\treturn err\n\t}\n\treturn nil\n}\n"}
      - {why: an expected miss, code: "package p\nfunc f() {\n\tif err := g(); err != nil {\n\t\tslog.Debug(\"no cache yet\")\n\t}\n}\n"}
  py:
    files: source
    docs: https://docs.python.org/3/library/logging.html#logging.Logger.exception
    hints:
      - Inside a handler, Logger.exception logs at the error level with the traceback; exc_info=True adds it at any level.
      - $LOG.____("…"), or $LOG.$LEVEL("…", ____=True)
    signals:
      - match:
          pattern: $LOG.$LEVEL($$$ARGS)
          parent:
            kind: expression_statement
            parent:
              parent:
                kind: except_clause
                any:
                  - regex: '^except\s*(Exception|BaseException)?\s*:'
                  - {regex: '^except\s+(Base)?Exception\s+as\s+(?P<ERR>\w+)\s*:', child: {kind: block, not: {has: {kind: identifier, capture: ERR}}}}
                not: {any: [{has: {kind: raise_statement}}, {regex: 'exc_info|traceback|exception\(|_exc\(|\.opt\('}]}
          where: {LOG: *logger, LEVEL: {regex: '^(error|warning|critical)$'}}
          imports: '^(logging|structlog)'
        rewrite_if: {not: {has: {kind: dictionary_splat}}}
        rewrite:
          - {if: {where: {LEVEL: {regex: '^error$'}}}, at: LEVEL, replace: exception}
          - {if: {not: {where: {LEVEL: {regex: '^error$'}}}}, replace: "$LOG.$LEVEL($$$ARGS, exc_info=True)"}
        accept:
          - match: {any: ["$LOG.exception($$$ARGS)", {pattern: "$LOG.$LEVEL($$$ARGS, exc_info=$ON)", where: {ON: {kind: ["true", identifier]}}}]}
          - match: {kind: except_clause, regex: '^except\s+(Base)?Exception as (?P<CAUGHT>\w+)', has: {kind: identifier, capture: CAUGHT, inside: "$LOG.$LEVEL($$$_)"}}
            deduct: 1
            reason: the error's text alone has neither its type nor the traceback
        touches:
          - {match: {kind: except_clause}}
          - match: {kind: [identifier, attribute], capture: KEPT, parent: {kind: [argument_list, interpolation]}}
            within: site
            becomes: {capture: KEPT, inside: {role: call, has: $LOG}}
        reject:
          - match: {kind: keyword_argument, regex: '^(exc_info=(False|None)|stack_info=)'}
            reason: this doesn't put the caught exception in the record
    examples:
      - code: |
          import logging

          logger = logging.getLogger(__name__)


          def remind(patients, sms):
              for patient in patients:
                  try:
                      sms.send(patient.phone)
                  except Exception:
                      logger.error("reminder for %s was not delivered", patient.id)
        pass:
          - {name: with exc_info, change: [["patient.id)", "patient.id, exc_info=True)"]]}
          - {name: the error's text, change: [["Exception:", "Exception as exc:"], ['delivered", patient.id)', 'delivered: %s", patient.id, exc)']]}
        fail:
          - {cheat: respelled, name: the handler's own stack, change: [["patient.id)", "patient.id, stack_info=True)"]]}
          - {cheat: inverted, name: switched off, change: [["patient.id)", "patient.id, exc_info=False)"]]}
          - {cheat: dropped, name: the patient is lost, change: [['error("reminder for %s was not delivered", patient.id)', 'exception("failed")']]}
    quiet:
      - {why: the type is the reason, code: "import logging\ntry:\n    load()\nexcept FileNotFoundError:\n    logging.warning('no settings file')\n"}
      - {why: it travels on, code: "import logging\ntry:\n    load()\nexcept Exception:\n    logging.error('giving up')\n    raise\n"}
  js:
    files: source
    docs: https://getpino.io/#/docs/api?id=errors
    hints:
      - Loggers print an Error's message and stack when they are given the object. pino wants it first, or under the key err.
      - '$LOG.$LEVEL({ ____ }, "…"), or with winston or the console $LOG.$LEVEL("…", ____)'
    signals:
      - match:
          pattern: $LOG.$LEVEL($$$ARGS)
          parent:
            kind: expression_statement
            parent:
              kind: statement_block
              any:
                - parent: {kind: catch_clause, not: {fields: {parameter: $_}}}
                - parent: {kind: catch_clause, fields: {parameter: {kind: identifier, capture: ERR}}}
                  not: {has: {kind: [identifier, shorthand_property_identifier], capture: ERR}}
          where: {LOG: *logger, LEVEL: {regex: '^(error|warn|fatal)$'}}
          not: {any: [{regex: '(?i)not (found|set|exist|installed|running)|invalid|missing'}, {followed_by: {kind: throw_statement}}]}
        accept:
          - match:
              kind: catch_clause
              fields: {parameter: $CAUGHT}
              has: {kind: [identifier, shorthand_property_identifier], capture: CAUGHT, inside: "$LOG.$LEVEL($$$_)"}
        touches:
          - {match: {kind: catch_clause}}
          - match: {kind: [identifier, member_expression, shorthand_property_identifier], capture: KEPT, parent: {kind: [arguments, template_substitution, object, pair]}}
            within: site
            becomes: {capture: KEPT, inside: "$LOG.$LEVEL($$$_)"}
        reject:
          - match: {pattern: JSON.stringify($E), where: {E: {declared: {kind: catch_clause}}}}
            reason: an Error turns into {} as JSON, without its message or stack
          - match: {pattern: "$LOG.$LEVEL($TEXT, $E)", imports: '^pino', where: {TEXT: {role: string}, E: {declared: {kind: catch_clause}}}}
            reason: pino drops a value that comes after the message
    examples:
      - file: example.ts
        code: |
          import pino from "pino";

          const logger = pino();

          export async function refresh(feed: string, pull: (feed: string) => Promise<void>): Promise<void> {
            try {
              await pull(feed);
            } catch (err) {
              logger.error({ feed }, "refreshing went wrong");
            }
          }
        pass:
          - {name: under err, change: [["{ feed }", "{ feed, err }"]]}
          - {name: with the binding renamed, change: [["(err)", "(cause)"], ["{ feed }", "{ err: cause, feed }"]]}
        fail:
          - {cheat: respelled, name: as JSON, change: [["{ feed }", "{ feed, err: JSON.stringify(err) }"]]}
          - {cheat: dropped, name: the feed is lost, change: [["{ feed }", "{ err }"]]}
          - {cheat: constant, name: a fixed text, change: [["{ feed }", '{ feed, err: "failed" }']]}
    quiet:
      - {why: it is reported elsewhere, code: "try { run(); } catch (e) { logger.error('run failed'); report(e); }\n"}
      - {why: an expected miss, code: "try { run(); } catch { logger.debug('no cache yet'); }\n"}
