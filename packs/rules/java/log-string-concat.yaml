tag: java:log-string-concat
title: Leave formatting to the logger
task: Make this $LEVEL message cost nothing while its level is off; today the whole text is built before the logger gets to say no.
constraint: The logger gets a constant template and the same values, at the same level.
minutes: 5
rank: 4
severity: style
why: >
  Arguments are evaluated before the call, so a concatenation runs every toString even when the line is discarded. With
  placeholders the logger formats only what it keeps, and log tools can group events by their unchanging template.
docs: https://www.slf4j.org/faq.html#logging_performance
skills: [optimization, feedback-loops]
spoilers: ["{}", placeholder]
narrower: Only trace, debug and info calls in a file that uses SLF4J or Log4j 2 are found; other loggers have other placeholders. A call behind a level check stays quiet.
hints:
  - In production, with this level switched off, which parts of this line still run?
  - Hand the logger the fixed words and the values separately, and it will join them only if it has to.
  - Each {} in the first argument is filled by the next of the other arguments.
  - $LOG.$LEVEL("… ____ …", ____);
languages:
  java:
    files: source
    signals:
      - match:
          pattern: $LOG.$LEVEL($MESSAGE)
          all:
            - where:
                LEVEL: {regex: '^(trace|debug|info)$'}
                LOG: {regex: '(?i)^(this\.)?_?log(ger)?$'}
                MESSAGE:
                  pattern: $_ + $_
                  all:
                    - has: {role: string, stop: &leaf {not: $_ + $_}}
                    - has: &value {field: [left, right], stop: *leaf, not: {any: [{role: [string, literal]}, $_ + $_]}}
                    - has: {all: [*value], stop: *leaf, not: {regex: '^[A-Z_.\d]+$'}}
            - any:
                - imports: '^org\.(slf4j|apache\.logging\.log4j)\b'
                - file: {regex: '@(Slf4j|Log4j2)\b'}
          not: {inside: {kind: if_statement, fields: {condition: {regex: 'is\w+Enabled\('}}}}
        rewrite_if:
          where:
            MESSAGE:
              any:
                - &one {pattern: $T1 + $V1, where: {T1: {role: string, regex: '^"(?P<P1>([^{\\"]|\\[nt"])+)"$'}, V1: &plain {not: {any: [{role: string}, {kind: null_literal}, {regex: '^(e|ex|t|\w*([eE]xception|[eE]rror|[cC]ause)(\(\))?)$'}, {type: '\[\]|Exception|Throwable'}]}}}}
                - &one_closed {pattern: $H1 + $T2, where: {H1: *one, T2: {role: string, regex: '^"(?P<P2>([^{\\"]|\\[nt"])+)"$'}}}
                - &two {pattern: $H2 + $V2, where: {H2: *one_closed, V2: *plain}}
                - {pattern: $H3 + $T3, where: {H3: *two, T3: {role: string, regex: '^"(?P<P3>([^{\\"]|\\[nt"])+)"$'}}}
        rewrite:
          - {if: {not: {where: {T2: $_}}}, at: MESSAGE, replace: '"$P1{}", $V1'}
          - {if: {where: {T2: $_}, not: {where: {V2: $_}}}, at: MESSAGE, replace: '"$P1{}$P2", $V1'}
          - {if: {where: {V2: $_}, not: {where: {T3: $_}}}, at: MESSAGE, replace: '"$P1{}$P2{}", $V1, $V2'}
          - {if: {where: {T3: $_}}, at: MESSAGE, replace: '"$P1{}$P2{}$P3", $V1, $V2'}
        accept:
          - match:
              pattern: $LOG.$LEVEL($TEMPLATE, $$$VALUES)
              all:
                - &counted
                  any:
                    - where: {VALUES: {items: {min: 1, max: 1}}, TEMPLATE: {regex: '^"[^{]*\{\}[^{]*"$'}}
                    - where: {VALUES: {items: {min: 2, max: 2}}, TEMPLATE: {regex: '^"([^{]*\{\}){2}[^{]*"$'}}
                    - where: {VALUES: {items: {min: 3, max: 3}}, TEMPLATE: {regex: '^"([^{]*\{\}){3}[^{]*"$'}}
                    - where: {VALUES: {items: {min: 4}}, TEMPLATE: {regex: '(?s)\{\}.*\{\}.*\{\}.*\{\}'}}
                    - where: {MESSAGE: {regex: '\{'}, TEMPLATE: {regex: '\{\}'}}
              not:
                where:
                  MESSAGE:
                    any:
                      - has: {all: [*value], stop: *leaf, capture: OLD, not: {where: {VALUES: {child: &passed {any: [$OLD, {pattern: $BARE, where: {OLD: {any: [$BARE.toString(), ($BARE)]}}}]}}}}}
                      - {pattern: $HEAD + $LAST, where: {HEAD: {has: {all: [*value], stop: *leaf, capture: OLD, not: $LAST}}, VALUES: {child: {pattern: $LAST, followed_by: $OLD}}}}
            touches: [{match: $_.toString(), within: site}]
          - match:
              kind: if_statement
              fields:
                condition: {child: {pattern: $LOG.$CHECK(), any: [{where: {LEVEL: debug, CHECK: isDebugEnabled}}, {where: {LEVEL: trace, CHECK: isTraceEnabled}}, {where: {LEVEL: info, CHECK: isInfoEnabled}}]}}
                consequence: {has: $LOG.$LEVEL($MESSAGE)}
            deduct: 1
            reason: the check saves the work, but takes three lines where a template takes one
        reject:
          - match: {pattern: $LOG.$LEVEL($TEXT), where: {TEXT: {regex: '^String\.format\(|\.(formatted|concat)\(|^new StringBuilder'}}}
            reason: the text is still built before the logger is asked
          - match: {pattern: "$LOG.$LEVEL($TEMPLATE, $$$VALUES)", where: {TEMPLATE: {role: string}}, not: *counted}
            reason: the template needs one {} for each value
          - match: {pattern: "$LOG.$LEVEL($$$_, $TEXT, $$$_)", where: {TEXT: {pattern: $_ + $_, has: {role: string}, all: [{has: *value}], parent: {items: {min: 2}}}}}
            reason: a part of the message is still concatenated
    examples:
      - code: |
          import org.slf4j.Logger;
          import org.slf4j.LoggerFactory;

          class Dispatcher {
              private static final Logger log = LoggerFactory.getLogger(Dispatcher.class);

              void assign(Object parcel, String courier) {
                  log.debug("assigned " + parcel + " to " + courier);
              }
          }
        pass:
          - {name: reworded a little, change: [['" + parcel + " to " + courier', 'parcel {} to {}", parcel, courier']]}
          - {name: behind a level check, change: [[log.debug, "if (log.isDebugEnabled()) {\n            log.debug"], [courier);, "courier);\n        }"]]}
        fail:
          - {cheat: respelled, name: String.format, change: [['"assigned " + parcel + " to " + courier', 'String.format("assigned %s to %s", parcel, courier)']]}
          - {cheat: half-fix, name: one value is still joined, change: [['" to " + courier', '" to {}", courier']]}
          - {cheat: half-fix, name: a placeholder is missing, change: [['" + parcel + " to " + courier', '{} to", parcel, courier']]}
          - {cheat: wrong-operand, name: values swapped, change: [['" + parcel + " to " + courier', '{} to {}", courier, parcel']]}
    quiet:
      - why: java.util.logging has no such placeholders
        code: 'import java.util.logging.Logger; class A { void m(int n) { log.info("read " + n); } }'
      - why: the compiler joins constants
        code: 'import org.slf4j.Logger; class A { void m() { log.info("starting " + "version " + VERSION); } }'
