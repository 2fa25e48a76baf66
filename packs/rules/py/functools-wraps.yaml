tag: py:functools-wraps
title: Let a decorated function keep its identity
task: Make functions that go through this decorator keep their own name, documentation and signature; today they all turn into $WRAPPER.
constraint: The returned function takes its metadata from $WRAPPED, and behaves as before.
minutes: 5
rank: 5
severity: style
why: >
  A decorator replaces the function with another. Unless the metadata is copied over, help() and logs show the wrapper,
  pickle can't find it, and frameworks that go by __name__ or the signature, as Flask and pytest do, confuse or reject it.
docs: https://docs.python.org/3/library/functools.html#functools.wraps
skills: [abstraction, composition]
spoilers: [wraps, functools]
narrower: Only a wrapper that passes *args on to the outer function's one parameter, and is returned as it is, is found.
hints:
  - What is the __name__ of a function after this has decorated it?
  - The inner function stands in for the original, so it should carry the original's metadata. The standard library can copy it.
  - Decorate the inner function with functools.wraps, given the original.
  - |
    @functools.____(____)
    def $WRAPPER(…):
languages:
  py:
    imports: {functools: import functools, wraps: from functools import wraps}
    signals:
      - match:
          pattern: return $WRAPPER
          function: {role: function, fields: {parameters: {items: {max: 1}, child: {any: [{kind: identifier, capture: WRAPPED}, {kind: typed_parameter, child: {kind: identifier, capture: WRAPPED}}]}}}}
          all:
            - preceded_by: {role: function, capture: INNER, fields: {name: $WRAPPER, parameters: {capture: SIGNATURE, child: {regex: '^\*\w'}}}}
          where:
            INNER:
              has: {kind: call, fields: {function: $WRAPPED, arguments: {child: {kind: list_splat}}}}
              not: {followed_by: {has: {regex: '^(update_wrapper|wraps|__name__)$'}}}
        report: SIGNATURE
        rewrite: [{at: INNER, before: "@functools.wraps($WRAPPED)"}]
        accept:
          - match:
              pattern: return $WRAPPER
              preceded_by:
                any:
                  - {child: {kind: decorator, child: {any: [functools.wraps($WRAPPED), wraps($WRAPPED)]}}, fields: {definition: {fields: {name: $WRAPPER}}}}
                  - &updated {any: ["functools.update_wrapper($WRAPPER, $WRAPPED)", "update_wrapper($WRAPPER, $WRAPPED)", functools.wraps($WRAPPED)($WRAPPER)]}
          - match: {kind: return_statement, child: *updated}
        reject:
          - match: $WRAPPER.__name__ = $_
            reason: the name alone leaves the docstring, module and signature behind
          - match: {kind: decorator, regex: '^@(functools\.)?wraps$'}
            reason: wraps has to be called with the function to copy from
    examples:
      - code: |
          def audited(action):
              def recorded(*args, **kwargs):
                  print("running", action.__name__)
                  return action(*args, **kwargs)

              return recorded
        pass:
          - {name: imported by name, change: [["    def recorded", "    @wraps(action)\n    def recorded"]]}
          - {name: update_wrapper, change: [["return recorded", "return functools.update_wrapper(recorded, action)"]]}
        fail:
          - {cheat: respelled, name: the name by hand, change: [["    return recorded", "    recorded.__name__ = action.__name__\n    return recorded"]]}
          - {cheat: half-fix, name: not called, change: [["    def recorded", "    @functools.wraps\n    def recorded"]]}
          - {cheat: wrong-operand, name: copies from the decorator, change: [["    def recorded", "    @functools.wraps(audited)\n    def recorded"]]}
    quiet:
      - why: the metadata is copied
        code: |
          def traced(call):
              @wraps(call)
              def inner(*args):
                  return call(*args)
              return inner
      - why: a factory makes a new function, and stands in for none
        code: |
          def prefixer(prefix):
              def say(*words):
                  print(prefix, *words)
              return say
