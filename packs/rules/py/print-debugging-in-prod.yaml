tag: py:print-debugging-in-prod
title: Make a trace something that you switch on
task: Keep what this trace tells you, but only for someone who asks for it; today it lands in every user's output, and the only way to stop it is to edit the code.
constraint: The same values are recorded at the lowest level of detail, and nothing goes to standard output.
minutes: 5
rank: 4
severity: style
why: >
  Standard output belongs to the program's results, and a stray trace there breaks whatever parses them. A debug record
  is off by default, can be turned on for one module without a release, and knows its own time and place.
docs: https://docs.python.org/3/howto/logging.html#when-to-use-logging
skills: [debugging, feedback-loops]
spoilers: [logg]
narrower: Only a print in a function that calls itself a debug trace, or shows a value as {name=}, is found. One behind a debug or verbose flag stays quiet.
hints:
  - Who sees this line in production, and how would they turn it off?
  - Messages for developers can carry a level, so that configuration decides whether they appear.
  - Get a logger with logging.getLogger(__name__), and call its debug method with a %s for each value.
  - logger.____("… %s", ____)
languages:
  py:
    files: source
    imports: {logging: import logging}
    signals:
      - match:
          pattern: print($FIRST, $$$REST)
          parent: {kind: expression_statement}
          where: {FIRST: {kind: string, regex: '^f?["''][\s\[#*>=-]*(DEBUG\b|DBG\b|[Dd]ebug[:\]]|(?i:got here|here\d*)\W*$)|^f["''].*\{[\w.]+\s*=\s*(![rs])?\}'}}
          function: {role: function, fields: {name: {not: {regex: '(?i)debug|main|print|dump|show|test|demo|log'}}}}
          not:
            any:
              - inside: {role: branch, fields: {condition: {regex: '(?i)debug|verbos|trace'}}}
              - has: {kind: keyword_argument}
        rewrite_if: {pattern: print($_)}
        rewrite:
          - if: &logger {file: {child: {child: {pattern: $LOGGER = $GET($$$_), where: {GET: {regex: '(getLogger|get_logger)$'}}}}}}
            replace: $LOGGER.debug($FIRST)
          - if: {not: *logger}
            replace: logging.getLogger(__name__).debug($FIRST)
        accept:
          - match: &record {kind: call, fields: {function: {regex: '(?i)log.*\.debug$'}}}
        touches:
          - match: {kind: identifier, capture: SHOWN, inside: {kind: argument_list, stop: {kind: expression_statement}}}
            within: site
            becomes: {pattern: $SHOWN, inside: *record}
        reject:
          - match: {any: [sys.stdout.write($$$_), sys.stderr.write($$$_), pprint($$$_)]}
            reason: the trace is still written on every run
          - match: {pattern: print($$$_), not: "print($FIRST, $$$REST)"}
            reason: the trace is still printed, in other words
          - match: {kind: call, fields: {function: {regex: '(?i)log.*\.(info|warning|error|critical)$'}}}
            reason: at this level the trace shows in ordinary runs
          - match: {all: [*record], pattern: "$_($FORMAT, $_, $$$_)", where: {FORMAT: {kind: string, not: {regex: '%'}}}, not: {has: {kind: keyword_argument}}}
            reason: unlike print, a logger needs a %s in the message for each value after it
    examples:
      - code: |
          import logging

          logger = logging.getLogger(__name__)


          def apply_coupon(cart, coupon):
              discount = coupon.discount_for(cart)
              print(f"DEBUG: coupon gave {discount}")
              return cart.total - discount
        pass:
          - {name: formatted lazily, change: [[&trace 'print(f"DEBUG: coupon gave {discount}")', 'logger.debug("coupon gave %s", discount)']]}
        fail:
          - {cheat: respelled, name: straight to the stream, change: [["print(", "sys.stdout.write("]]}
          - {cheat: half-fix, name: no placeholder, change: [[*trace, 'logger.debug("coupon gave", discount)']]}
          - {cheat: wrong-operand, name: another value, change: [[*trace, 'logger.debug("coupon gave %s", cart)']]}
    quiet:
      - why: it is behind a flag
        code: |
          def step(state, verbose):
              if verbose:
                  print(f"DEBUG: {state}")
      - why: it is the program's output
        code: |
          def finish(total):
              print(f"Total: {total}")
