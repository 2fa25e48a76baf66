tag: java:legacy-date
title: Do date arithmetic on immutable values
task: Compute this shifted date as one expression that names its unit; today $CAL is changed step by step, and the unit is just an int that nothing checks.
constraint: The same starting point is moved by the same amount and unit, without a Calendar.
minutes: 8
rank: 5
severity: style
why: >
  Calendar is mutable, takes its zone silently from the machine, and accepts add(3, Calendar.MONTH) as readily as
  add(Calendar.MONTH, 3). In java.time each step returns a new value, the unit is in the method's name, and the zone is
  in plain sight. Date.from and toInstant convert where older code needs a Date.
docs: https://docs.oracle.com/javase/tutorial/datetime/iso/legacy.html
skills: [data-modeling, state-reasoning]
spoilers: [java.time, ZonedDateTime]
narrower: Only a local Calendar that exists to add one amount to a date is found. Other uses of Date and Calendar are often dictated by an API.
hints:
  - If the two arguments of add were swapped, what would tell you?
  - The newer date classes are values, so moving one gives another. Convert at the edges only.
  - ZonedDateTime has now, plusDays, plusMonths and so on; date.toInstant().atZone(zone) leads in, and Date.from leads out.
  - Date.from(____.plus____($AMOUNT).toInstant())
languages:
  java:
    min_version: "8"
    imports: {ZonedDateTime: import java.time.ZonedDateTime;, ZoneId: import java.time.ZoneId;, Instant: import java.time.Instant;, ChronoUnit: import java.time.temporal.ChronoUnit;, Date: import java.util.Date;}
    signals:
      - match:
          pattern: $CAL.add(Calendar.$FIELD, $AMOUNT)
          all:
            - any:
                - previous: &fresh {pattern: Calendar $CAL = Calendar.getInstance();, capture: DECLARATION}
                - previous: {pattern: $CAL.setTime($START), previous: *fresh}
          later: &result {any: [$CAL.getTime(), $CAL.getTimeInMillis()]}
          where: {FIELD: {regex: '^(YEAR|MONTH|DATE|DAY_OF_(MONTH|YEAR)|HOUR(_OF_DAY)?|MINUTE|SECOND)$'}}
          not: {any: [{later: {refers_to: CAL, not: {parent: *result}}}, {imports: '^android'}]}
        let:
          A: {from: FIELD, replace: '^(DATE|DAY_OF_\w+)$', with: DAY}
          B: {from: A, replace: '^(YEAR|MONTH|DAY|HOUR|MINUTE|SECOND).*', with: '${1}S'}
        accept:
          - match:
              kind: method_invocation
              any:
                - {pattern: $FROM.$STEP($AMOUNT), where: {STEP: {regex: '^plus'}}, all: [&unit {any: [{where: {B: {regex: ^Y}, STEP: {regex: Years$}}}, {where: {B: {regex: ^MO}, STEP: {regex: Months$}}}, {where: {B: {regex: ^D}, STEP: {regex: Days$}}}, {where: {B: {regex: ^H}, STEP: {regex: Hours$}}}, {where: {B: {regex: ^MI}, STEP: {regex: Minutes$}}}, {where: {B: {regex: ^S}, STEP: {regex: Seconds$}}}]}]}
                - {all: [{where: {AMOUNT: -$BACK}}, $FROM.$STEP($BACK), {where: {STEP: {regex: '^minus'}}}, *unit]}
                - {pattern: "$FROM.plus($AMOUNT, ChronoUnit.$B)", not: {where: {B: {regex: '^(Y|MO)'}, FROM: {regex: '(Instant\.now|toInstant)\(\)$'}}}}
              all:
                - any:
                    - {where: {FROM: {any: [{has: $START}, {declared: {has: $START}}]}}, all: [{where: {START: $_}}]}
                    - {not: {where: {START: {not: new Date()}}}, where: {FROM: {any: [{regex: '\.now\('}, {declared: {regex: '\.now\('}}]}}}
              not: {parent: {kind: expression_statement}}
        touches:
          - {match: {kind: local_variable_declaration}, within: DECLARATION, whole: true}
          - {match: $CAL.setTime($_), whole: true}
          - match: *result
            becomes: {any: [&shifted {regex: '\.(plus|minus)\w*\(', kind: method_invocation}, {kind: [method_invocation, identifier], any: [{declared: {has: *shifted}}, {has: {kind: identifier, declared: {has: *shifted}}}]}]}
        reject:
          - match: {any: [new GregorianCalendar($$$_), $CAL.roll($$$_), $CAL.set($$$_)]}
            reason: this is still arithmetic on a mutable Calendar
          - match: {kind: expression_statement, child: {kind: method_invocation, fields: {name: {regex: '^(plus|minus)'}}}}
            reason: java.time values never change, so the result of this call is the only place where the new date exists
    examples:
      - code: |
          import java.util.Calendar;
          import java.util.Date;

          class Invoices {
              Date dueDate(Date issued, int terms) {
                  Calendar calendar = Calendar.getInstance();
                  calendar.setTime(issued);
                  calendar.add(Calendar.DAY_OF_MONTH, terms);
                  return calendar.getTime();
              }
          }
        pass:
          - name: through a zoned value
            change:
              - &gone ["Calendar calendar = Calendar.getInstance();\n        calendar.setTime(issued);\n        calendar.add(Calendar.DAY_OF_MONTH, terms);", "ZonedDateTime due = issued.toInstant().atZone(ZoneId.systemDefault()).plusDays(terms);"]
              - &out [calendar.getTime(), Date.from(due.toInstant())]
          - {name: with the unit as an argument, change: [*gone, *out, [plusDays(terms), "plus(terms, ChronoUnit.DAYS)"]]}
        fail:
          - {cheat: respelled, name: the subclass, change: [[Calendar.getInstance(), new GregorianCalendar()]]}
          - {cheat: wrong-operand, name: months, change: [*gone, *out, [plusDays, plusMonths]]}
          - {cheat: wrong-operand, name: counted from today, change: [*gone, *out, [issued.toInstant().atZone(ZoneId.systemDefault()), ZonedDateTime.now()]]}
          - {cheat: half-fix, name: the result is thrown away, change: [*gone, *out, [).plusDays, ");\n        due.plusDays"]]}
    quiet:
      - why: the Calendar is what the caller wants
        code: "class A { Calendar m() { Calendar c = Calendar.getInstance(); c.add(Calendar.DATE, 1); return c; } }"
      - why: the Calendar belongs to the caller
        code: "class A { Date m(Calendar c) { c.add(Calendar.DATE, 1); return c.getTime(); } }"
