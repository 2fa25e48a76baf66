tag: py:raise-from
title: Name the cause of a translated error
task: Make the new exception say that the caught one caused it; today the traceback reads as though the handler itself had crashed.
constraint: The same exception is raised for the same failures, and its cause is stated.
minutes: 5
rank: 6
severity: style
why: >
  An exception raised in a handler is shown under "During handling of the above exception, another exception occurred",
  just as a bug in the handler would be. `from` sets __cause__, which tells readers and error trackers that one is the
  translation of the other.
docs: https://docs.python.org/3/tutorial/errors.html#exception-chaining
skills: [error-handling, debugging]
spoilers: [" from "]
narrower: A raise in a handler with no class, and one that exits the program or ends an iteration, stay quiet.
hints:
  - From the traceback alone, could you tell this deliberate error apart and a slip in the handler?
  - An exception has a slot for its direct cause, which the raise statement can fill.
  - Bind the caught exception with `as`, and end the raise with `from` and that name.
  - |
    except … as ____:
        raise …(…) ____ ____
languages:
  py:
    signals:
      - match:
          pattern: raise $NEW
          where: {NEW: {kind: call, not: {regex: '^(SystemExit|Stop(Async)?Iteration|typer\.Exit)\b|\.with_traceback\('}}}
          inside:
            kind: except_clause
            capture: HANDLER
            stop: {kind: [except_clause, function_definition]}
            child:
              previous: {times: {max: 0}}
              any:
                - {kind: as_pattern, fields: {alias: {child: {capture: BOUND}}}}
                - {kind: [identifier, attribute, tuple], capture: CLASS}
        let: {FRESH: {fresh: exc}}
        rewrite:
          - {if: {where: {BOUND: $_}}, replace: raise $NEW from $BOUND}
          - {if: {where: {CLASS: $_}}, replace: raise $NEW from $FRESH}
          - {at: CLASS, replace: $CLASS as $FRESH}
        accept:
          - match: {pattern: raise $NEW from $CAUSE, inside: &binds {kind: except_clause, child: {kind: as_pattern, fields: {alias: $CAUSE}}}}
          - match: raise $NEW from None
            deduct: 1
            reason: from None is deliberate, but it hides the original failure from whoever debugs this
        touches:
          - match: {parent: {kind: except_clause}, where: {CLASS: $_}, all: [$CLASS]}
            within: HANDLER
            becomes: {parent: {kind: except_clause}, any: [$CLASS, {kind: as_pattern, child: $CLASS}]}
        reject:
          - match: {pattern: raise $_ from $CAUSE, where: {CAUSE: {not: None}}, not: {inside: *binds}}
            reason: the cause has to be the exception that this handler caught
          - match: {pattern: raise $HELD, where: {HELD: {declared: {pattern: $HELD = $NEW}}}}
            reason: the error has a name now, but still no cause
    examples:
      - code: |
          class ConfigError(Exception):
              pass


          def worker_count(settings):
              try:
                  return int(settings["workers"])
              except (KeyError, ValueError):
                  raise ConfigError("workers must be a whole number")
        pass:
          - {name: another name, change: [["ValueError):", "ValueError) as problem:"], ['number")', 'number") from problem']]}
          - {name: hidden on purpose, change: [['number")', 'number") from None']]}
        fail:
          - {cheat: wrong-operand, name: the class as the cause, change: [['number")', 'number") from ValueError']]}
          - {cheat: half-fix, name: bound but not used, change: [["ValueError):", "ValueError) as exc:"]]}
          - {cheat: respelled, name: through a variable, change: [["raise ConfigError", "error = ConfigError"], ['number")', "number\")\n        raise error"]]}
          - {cheat: dropped, name: catches less, change: [["(KeyError, ValueError):", "KeyError as exc:"], ['number")', 'number") from exc']]}
    quiet:
      - why: the same exception goes on
        code: |
          def run(job):
              try:
                  job()
              except OSError as exc:
                  job.fail(exc)
                  raise
      - why: no exception is being handled
        code: |
          def parse(text):
              try:
                  if not text:
                      raise ValueError("empty")
              finally:
                  done()
