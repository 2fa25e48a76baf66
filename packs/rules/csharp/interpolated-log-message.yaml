tag: csharp:interpolated-log-message
title: Log values as fields of a fixed message
task: Let this log entry be searched by its values and grouped with others of its kind; today the logger gets one finished string, built even when the level is off.
constraint: The message is a constant with the same wording, and each value reaches the logger separately, in order and under a name.
minutes: 5
rank: 6
severity: style
why: >
  The logger treats its message as a template. Given a constant template and arguments, it stores each value as a named
  property and formats only if the entry is written. An interpolated string makes every entry a different template
  and leaves nothing to query by.
docs: https://learn.microsoft.com/dotnet/core/extensions/logging
skills: [debugging, feedback-loops]
spoilers: [placeholder, template]
narrower: Only Microsoft.Extensions.Logging and Serilog calls with up to three values are reported. Messages that hold an exception, nameof, a constant, escaped braces or nothing but a value stay quiet.
hints:
  - In a log store, how would you find every entry from this line that concerns one particular value?
  - The logger can do the formatting itself, and keeps whatever it is handed separately as data.
  - Pass a message template with named placeholders in braces, then the values in the same order.
  - $LOG("... {____} ...", ____);
languages:
  csharp:
    files: source
    signals:
      - match:
          pattern: $LOG($$$LEAD, $MESSAGE)
          any:
            - where: {LOG: {regex: '\.Log(Trace|Debug|Information|Warning|Error|Critical)$'}}
              any: [{imports: '^Microsoft\.Extensions\.Logging$'}, {where: {LOG: {fields: {expression: {type: '^ILogger<'}}}}}]
            - {imports: '^Serilog$', where: {LOG: {regex: '^(Log|Log\.Logger|_?[lL]og(ger)?)\.(Verbose|Debug|Information|Warning|Error|Fatal)$'}}}
          where:
            LEAD: {items: {max: 1}, not: {has: {role: string}}}
            MESSAGE:
              any:
                - kind: interpolated_string_expression
                  regex: '^\$"(?P<T0>[^{}]*)\{(?P<V1>[^{}:"]+)(?P<F1>:[^{}]+)?\}(?P<T1>[^{}]*)(?:\{(?P<V2>[^{}:"]+)(?P<F2>:[^{}]+)?\}(?P<T2>[^{}]*))?(?:\{(?P<V3>[^{}:"]+)(?P<F3>:[^{}]+)?\}(?P<T3>[^{}]*))?"$'
                - kind: binary_expression
                  regex: '^"(?P<T0>[^{}"]*)"\s*\+\s*(?P<V1>[\w.]+)(?:\s*\+\s*"(?P<T1>[^{}"]*)")?(?P<V2>)(?P<T2>)(?P<V3>)(?P<T3>)$'
              not:
                any:
                  - regex: 'nameof\(|^\$"\{[^{}]*\}"$'
                  - has: {kind: interpolation_alignment_clause}
                  - has: {kind: identifier, not: {parent: {role: member}}, any: [{type: 'Exception$'}, {declared: {parent: {child: {regex: '^const$'}}}}]}
        let:
          N1: {from: V1, replace: '^this\.|\W|_', with: "", case: upper}
          N2: {from: V2, replace: '^this\.|\W|_', with: "", case: upper}
          N3: {from: V3, replace: '^this\.|\W|_', with: "", case: upper}
          P1: {from: N1, replace: '^.+$', with: '{$0}'}
          P2: {from: N2, replace: '^.+$', with: '{$0}'}
          P3: {from: N3, replace: '^.+$', with: '{$0}'}
        rewrite_if: {where: {MESSAGE: {not: {any: [{regex: '\{[^{}]*[^\w.?{}][^{}]*\}'}, {has: {kind: identifier, type: '\[\]$|^(dynamic|I?List<|IEnumerable<)', not: {parent: {role: member}}}}]}}}}
        rewrite: [{at: MESSAGE, replace: '"$T0$P1$T1$P2$T2$P3$T3", $V1, $V2, $V3'}]
        accept:
          - match: &structured
              any:
                - {pattern: "$LOG($$$BEFORE, $TEMPLATE, $V1)", where: {V2: &none {regex: '^$'}, TEMPLATE: {regex: '^[^{]*\{[^{]*$'}}}
                - {pattern: "$LOG($$$BEFORE, $TEMPLATE, $V1, $V2)", where: {V3: *none, TEMPLATE: {regex: '^[^{]*(\{[^{]*){2}$'}}}
                - {pattern: "$LOG($$$BEFORE, $TEMPLATE, $V1, $V2, $V3)", where: {TEMPLATE: {regex: '^[^{]*(\{[^{]*){3}$'}}}
              where:
                TEMPLATE:
                  kind: string_literal
                  regex: '^"(?P<T0>[^{}]*)\{[@$]?\pL[\w.]*(?P<F1>:[^{}]+)?\}(?P<T1>[^{}]*)(?:\{[@$]?\pL[\w.]*(?P<F2>:[^{}]+)?\}(?P<T2>[^{}]*))?(?:\{[@$]?\pL[\w.]*(?P<F3>:[^{}]+)?\}(?P<T3>[^{}]*))?"$'
                BEFORE: {any: [{capture: LEAD}, {where: {LEAD: *none}, items: {max: 1}, has: {kind: identifier, type: 'Exception$'}}]}
        reject:
          - match: {pattern: $LOG($$$_), has: {any: [string.Format($$$_), string.Concat($$$_), {kind: interpolated_string_expression}, {kind: binary_expression, child: {role: string}}]}}
            reason: the text is still put together before the logger sees it
          - match: {pattern: $LOG($$$_), has: {kind: string_literal, regex: '\{\d+\}'}}
            reason: a numbered placeholder gives the value no name to search by
          - match: {pattern: $LOG($$$_), not: {has: {kind: string_literal, regex: '\{'}}}
            reason: the logger still gets no template to hang the values on
          - match: {pattern: $LOG($$$_), has: {kind: string_literal, regex: '^"(?P<T0>[^{}]*)\{'}, not: *structured}
            reason: the wording has to stay, with one named placeholder for each value and the values in their order
    examples:
      - code: |
          using Microsoft.Extensions.Logging;

          class Shipping(ILogger<Shipping> logger)
          {
              public void Dispatch(int orderId, Uri depot)
              {
                  logger.LogInformation($"Order {orderId} left {depot.Host}");
              }
          }
        pass:
          - {name: names of its own, change: [['$"Order {orderId} left {depot.Host}"', '"Order {Order} left {Depot}", orderId, depot.Host']]}
        fail:
          - {cheat: respelled, name: formatted beforehand, change: [['$"Order {orderId} left {depot.Host}"', 'string.Format("Order {0} left {1}", orderId, depot.Host)']]}
          - {cheat: wrong-operand, name: the values are swapped, change: [['$"Order {orderId} left {depot.Host}"', '"Order {Order} left {Depot}", depot.Host, orderId']]}
          - {cheat: half-fix, name: no values are passed, change: [['$"Order', '"Order']]}
      - code: |
          using Microsoft.Extensions.Logging;

          class Imports(ILogger<Imports> logger)
          {
              public void Failed(Exception cause, string file) => logger.LogError(cause, "Could not import " + file);
          }
        fail:
          - {cheat: dropped, name: the exception is gone, change: [['cause, "Could not import " + file', '"Could not import {File}", file']]}
    quiet:
      - why: already a template
        code: 'class C { ILogger<C> log; void M(int id) { log.LogDebug("Got {Id}", id); } }'
      - why: Unity's logger has no templates
        code: 'class C { void M(int id) { Debug.LogWarning($"Got {id}"); } }'
