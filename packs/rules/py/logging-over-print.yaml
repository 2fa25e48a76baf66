tag: py:logging-over-print
title: Report a failure where operators look
task: Get this failure on record with its severity and where it came from; today it is one line on standard output, and the traceback is thrown away.
constraint: The same words and values reach the log, at warning level or above, and the handler does the rest as before.
minutes: 6
rank: 6
severity: style
why: >
  A printed error has no time, level or origin, can't be routed or filtered, and is lost where nobody reads standard
  output. Inside a handler, Logger.exception records the message with the whole traceback, and leaves it to the
  application to say where that goes.
docs: https://docs.python.org/3/library/logging.html#logging.Logger.exception
skills: [error-handling, feedback-loops]
spoilers: [logger, logging]
narrower: >
  Only a print of the caught exception is found, in a module that already logs or prints nothing else. Scripts that talk
  to their user through print stay quiet.
hints:
  - When this fails at night on a server, what is left in the morning to find the cause with?
  - A module should hand its diagnostics, with a level, to a channel that the application configures.
  - Make a logger with logging.getLogger(__name__). In a handler, its exception method adds the traceback.
  - logger.____("… %s", ____)
languages:
  py:
    files: source
    imports: {logging: import logging}
    signals:
      - match:
          pattern: print($$$ARGS)
          parent: {kind: expression_statement}
          inside: {kind: except_clause, capture: HANDLER, stop: {kind: [except_clause, function_definition]}, child: {kind: as_pattern, capture: CAUGHT, pattern: {context: "with $CLASS as $ERROR: pass", select: as_pattern}}}
          function: {role: function, not: {fields: {name: {regex: '^_?(main|cli)'}}}}
          all:
            - has: {kind: identifier, pattern: $ERROR}
            - any:
                - imports: '^(logging|loguru|structlog)$'
                - not: {file: {has: {any: [{regex: '^["'']__main__["'']$'}, {pattern: print($$$_), not: {inside: {kind: except_clause}}}]}}}
          not:
            any:
              - imports: '^(argparse|click|typer|optparse|setuptools)$'
              - file: {has: input($$$_)}
              - where: {HANDLER: {has: {kind: call, fields: {function: {regex: '(?i)log.*\.\w+$|exit$'}}}}}
              - has: {kind: keyword_argument}
        rewrite_if: print($MESSAGE)
        rewrite:
          - if: &logger {file: {child: {child: {pattern: $LOGGER = $GET($$$_), where: {GET: {regex: '(getLogger|get_logger)$'}}}}}}
            replace: $LOGGER.exception($MESSAGE)
          - if: {not: *logger}
            replace: logging.getLogger(__name__).exception($MESSAGE)
        accept:
          - match:
              kind: call
              any:
                - fields: {function: {regex: '(?i)log.*\.exception$'}}
                - fields: {function: &level {regex: '(?i)log.*\.(warning|error|critical)$'}, arguments: {regex: '\bexc_info\s*=\s*(True|[a-z])'}}
          - match: {kind: call, fields: {function: *level}, has: $ERROR}
            deduct: 1
            reason: the message is on record, but the traceback is still lost
        touches:
          - match: {kind: identifier, capture: SHOWN, inside: {kind: argument_list, stop: {kind: expression_statement}}, not: {any: [$ERROR, {regex: '^(str|repr|format)$'}]}}
            within: site
            becomes: {pattern: $SHOWN, inside: {kind: call, regex: '(?i)^[\w.]*log'}}
          - {match: {any: [str($ERROR), repr($ERROR), $_.format($$$_)]}, within: site}
          - {match: {kind: string, has: {kind: interpolation, has: {pattern: $ERROR, not: {regex: '^(e|ex|exc)$'}}}}, within: site, whole: true}
          - {match: {kind: as_pattern, parent: {kind: except_clause}, pattern: $CAUGHT}, within: HANDLER, becomes: {parent: {kind: except_clause}, any: [$CAUGHT, $CLASS]}}
        reject:
          - match: {any: [sys.stdout.write($$$_), sys.stderr.write($$$_), traceback.print_exc($$$_), {pattern: print($$$_), not: print($$$ARGS)}]}
            reason: this still goes round the log
          - match: {kind: call, fields: {function: {regex: '(?i)log.*\.(debug|info)$'}}}
            reason: at this level the failure is hidden by default
          - match: {pattern: "$METHOD($FORMAT, $VALUE, $$$_)", where: {METHOD: {regex: '(?i)log.*\.\w+$'}, FORMAT: {kind: string, not: {regex: '%|\{\}'}}, VALUE: {not: {kind: keyword_argument}}}}
            reason: unlike print, a logger needs a %s in the message for each value after it
    examples:
      - code: |
          import logging

          log = logging.getLogger(__name__)


          def deliver(mailer, message):
              try:
                  mailer.send(message)
              except OSError as exc:
                  print(f"could not deliver to {message.recipient}: {exc}")
                  return False
              return True
        pass:
          - {name: the traceback speaks for the error, change: [[" as exc", ""], [&said 'print(f"could not deliver to {message.recipient}: {exc}")', 'log.exception("could not deliver to %s", message.recipient)']]}
          - {name: a warning, change: [[*said, 'log.warning("could not deliver to %s: %s", message.recipient, exc)']]}
        fail:
          - {cheat: respelled, name: to standard error, change: [['{exc}")', '{exc}", file=sys.stderr)']]}
          - {cheat: half-fix, name: hidden at debug level, change: [["print(", "log.debug("]]}
          - {cheat: wrong-operand, name: the recipient is lost, change: [[*said, 'log.exception("could not deliver to %s", mailer)']]}
    quiet:
      - why: a command tells its user
        code: |
          def ask():
              try:
                  return int(input("How many? "))
              except ValueError as exc:
                  print(exc)
      - why: it is logged as well
        code: |
          import logging
          def sync(remote):
              try:
                  remote.pull()
              except OSError as exc:
                  logging.exception("pull failed")
                  print(exc)
