tag: py:bare-except
title: Say which failures a handler is for
task: Let Ctrl-C and a request to exit get through this handler; today it takes them, and every typo too, for the failure that it expects.
constraint: The handler names what it catches and does the same work. If it still catches every ordinary error, it isn't silent.
minutes: 5
rank: 8
severity: bug
why: >
  An except with no class catches KeyboardInterrupt, SystemExit and asyncio's CancelledError along with real errors, so
  the program can't be stopped cleanly, and a NameError in the try block looks like the expected failure. Name the
  classes that the block can raise, or Exception where anything may go wrong.
docs: https://docs.python.org/3/tutorial/errors.html#handling-exceptions
skills: [error-handling, failure-modes]
spoilers: [except Exception]
narrower: A handler that raises the same exception again is cleaning up, not swallowing, and stays quiet.
hints:
  - Which exceptions can the try block really raise, and which others end up here as well?
  - Exceptions form a tree, and those that stop a program are on a branch of their own. Catch the smallest part that you can handle.
  - Put the class, or a tuple of classes, after except. Exception is the widest that lets interrupts through.
  - "except (____, ____):"
languages:
  py:
    signals:
      - match:
          kind: except_clause
          regex: '^except\s*:'
          child: {regex: '^except$', capture: KEYWORD}
          parent: {capture: TRY}
          not: &rethrows {has: {kind: raise_statement, items: {max: 0}, stop: {kind: [except_clause, function_definition]}}}
        rewrite_if: {not: {regex: '^except\s*:\s*(pass|\.\.\.)$'}}
        rewrite: [{at: KEYWORD, replace: except Exception}]
        accept:
          - match: {kind: except_clause, regex: '^except\s*\(?\s*\w'}
          # Now that the error has a name, the message may show it.
          - match: {kind: except_clause, regex: '^except[^:]+\bas (?P<ERROR>\w+)\s*:'}
            touches:
              - match: {pattern: $SAY($$$WORDS), where: {SAY: {regex: '(?i)^print$|log\w*\.(debug|info|warning|error|exception|critical)$'}}}
                within: site
                becomes: {pattern: $SAY($$$_), any: [$SAY($$$WORDS), {has: {kind: identifier, capture: ERROR}}]}
          - match:
              kind: with_statement
              regex: '^with (contextlib\.)?suppress\(\w'
              not: {regex: '^[^:]*\b(Base)?Exception\b'}
              where: {TRY: {regex: 'except\s*:\s*pass$', items: {max: 2}}}
            touches: [{match: $TRY}]
        touches:
          - {match: {kind: pass_statement}, within: site}
        reject:
          - match: {kind: except_clause, regex: '^[^:]*\b(BaseException|KeyboardInterrupt|SystemExit)\b', not: *rethrows}
            reason: the handler still swallows the exceptions that should stop the program
          - match: {kind: except_clause, regex: '^except\s*\(\s*\)'}
            reason: an empty tuple catches nothing, so the handler never runs
    imports: {contextlib: import contextlib, suppress: from contextlib import suppress}
    examples:
      - code: |
          import json


          def load_settings(raw):
              try:
                  settings = json.loads(raw)
              except:
                  settings = {"theme": "light"}
              return settings
        pass:
          - {name: the one class, change: [["except:", "except json.JSONDecodeError:"]]}
          - {name: a tuple with a name, change: [["except:", "except (TypeError, ValueError) as exc:\n        print(exc)"]]}
        fail:
          - {cheat: respelled, name: the root class, change: [["except:", "except BaseException:"]]}
          - {cheat: half-fix, name: a narrow handler before the bare one, change: [["    except:", "    except ValueError:\n        settings = {}\n    except:"]]}
          - {cheat: wrong-operand, name: interrupts listed, change: [["except:", "except (Exception, KeyboardInterrupt):"]]}
          - {cheat: dropped, name: the fallback is gone, change: [["except:\n        settings = {\"theme\": \"light\"}", "except ValueError:\n        raise"]]}
      - code: |
          import os


          def discard(path):
              try:
                  os.remove(path)
              except:
                  pass
        pass:
          - {name: one expected failure, change: [["except:", "except FileNotFoundError:"]]}
          - {name: suppress, change: [["try:", "with suppress(FileNotFoundError):"], ["    except:\n        pass\n", ""]]}
          - {name: wide but reported, change: [["except:\n        pass", "except Exception as exc:\n        print(path, exc)"]]}
        fail:
          - {cheat: half-fix, name: wide and silent, change: [["except:", "except Exception:"]]}
      - code: |
          def ask_age(text):
              try:
                  return int(text)
              except:
                  print("not a number")
        pass:
          - {name: the message shows the error, change: [["except:", "except ValueError as exc:"], ['"not a number"', 'f"not a number: {exc}"']]}
        fail:
          - {cheat: constant, name: nothing is caught, change: [["except:", "except ():"]]}
          - {cheat: literal, name: the message is lost, change: [["except:", "except ValueError as exc:"], ['"not a number"', "exc"]]}
    quiet:
      - why: it cleans up and raises again
        code: |
          def transfer(db, work):
              try:
                  work(db)
              except:
                  db.rollback()
                  raise
      - why: the class is named
        code: |
          def port(text):
              try:
                  return int(text)
              except ValueError:
                  return 80
