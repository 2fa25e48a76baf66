tag: java:simpledateformat-sharing
title: Don't share a mutable date formatter
task: Make $F safe to use from several threads at once; today two calls can mix up each other's digits without any exception.
constraint: No two threads work on one mutable formatter, and the pattern and the values are the same.
minutes: 10
rank: 8
severity: bug
why: >
  SimpleDateFormat keeps the date that it is working on in a field. In a static constant, that field is shared by every
  thread, and concurrent calls return wrong dates. DateTimeFormatter is immutable, so one instance serves all; it needs a
  zone before it can format an Instant.
docs: https://docs.oracle.com/en/java/javase/17/docs/api/java.base/java/text/SimpleDateFormat.html#synchronization
skills: [concurrency, state-reasoning]
spoilers: [DateTimeFormatter, ThreadLocal]
narrower: Only a static formatter that the file uses outside any synchronized code is found. Instance fields, and files that lock by other means, stay quiet.
hints:
  - Where does a formatter keep its half-finished work while format runs?
  - final fixes the reference, not the object. Share something that has no state, or give each thread its own.
  - DateTimeFormatter.ofPattern, with withZone for instants; or ThreadLocal.withInitial if the old type has to stay.
  - |
    static final ____ $F = ____.ofPattern($PATTERN).withZone(____);
    … $F.format(date.____())
languages:
  java:
    files: source
    imports: {DateTimeFormatter: import java.time.format.DateTimeFormatter;, ZoneId: import java.time.ZoneId;}
    signals:
      - match:
          kind: field_declaration
          fields: {declarator: {fields: {name: $F, value: "new SimpleDateFormat($PATTERN, $$$LOCALE)"}}}
          child: {kind: modifiers, regex: '\bstatic\b'}
          parent:
            has:
              any: [$F.format($_), $F.parse($_)]
              inside: {kind: [method_declaration, constructor_declaration], not: {fields: {name: {regex: '^main$'}}}}
              not: {inside: {any: [{kind: synchronized_statement}, {child: {kind: modifiers, regex: synchronized}}]}}
          not: {file: {regex: '\.lock\(\)|import (javax\.swing|javafx)\.'}}
        accept:
          - match:
              kind: field_declaration
              fields: {type: {regex: 'DateTimeFormatter$'}, declarator: {fields: {name: $F}}}
              has: DateTimeFormatter.ofPattern($PATTERN, $$$LOCALE)
            touches:
              - match: $F.format($DATE)
                within: file
                becomes: {any: [$F.format($WHEN), $WHEN.format($F)], where: {WHEN: {any: [$DATE, {has: $DATE}, {regex: '\.now\(', where: {DATE: new Date()}}]}}}
              - {match: {pattern: new Date(), parent: {parent: $F.format($_)}}, within: file}
              - {match: $F.parse($TEXT), within: file, becomes: {role: call, any: [$F.parse($TEXT), {has: "$_.parse($TEXT, $F)"}, {has: "$F.parse($TEXT, $$$_)"}, "$_.parse($TEXT, $F)"]}}
              - {match: {kind: catch_type, regex: '^ParseException$'}, within: file}
          - match:
              kind: field_declaration
              fields: {type: {regex: '^ThreadLocal<'}, declarator: {fields: {name: $F}}}
              has: {pattern: "new SimpleDateFormat($PATTERN, $$$LOCALE)", inside: {role: [closure, function]}}
            touches:
              - {match: $F.$METHOD($$$ARGS), within: file, becomes: $F.get().$METHOD($$$ARGS)}
          - match: {pattern: "new SimpleDateFormat($PATTERN, $$$LOCALE)", inside: {kind: method_declaration}, not: {any: [{inside: {kind: [field_declaration, assignment_expression]}}]}}
            touches:
              - {match: $F.$METHOD($$$ARGS), within: file, becomes: $_.$METHOD($$$ARGS)}
            deduct: 1
            reason: a formatter for each call is safe, but parses the pattern every time
          - match: {any: [{kind: synchronized_statement}, {kind: method_declaration, regex: '^[^(]*(static synchronized|synchronized static)'}], has: {any: [$F.format($_), $F.parse($_)]}, file: {has: "new SimpleDateFormat($PATTERN, $$$LOCALE)"}, not: {regex: '^synchronized \(this\)'}}
            deduct: 1
            reason: the lock is safe, but every caller now queues for it, and each new use has to remember it
        touches:
          - {match: {kind: object_creation_expression}, within: site}
        reject:
          - match: {pattern: $F.format($_.toInstant()), not: {file: {regex: withZone}}}
            reason: an Instant has no year or hour until the formatter has a zone, so this throws
          - match: {kind: field_declaration, fields: {declarator: {fields: {name: $F, value: new SimpleDateFormat($$$_)}}}, not: {regex: '\bstatic\b'}}
            reason: every thread that uses this object still shares its formatter
          - match: {any: [{kind: method_declaration, child: {kind: modifiers, regex: synchronized, not: {regex: static}}}, {kind: synchronized_statement, regex: '^synchronized \(this\)'}], has: $F}
            reason: each instance has its own lock, but they all share $F
    examples:
      - code: |
          import java.text.SimpleDateFormat;
          import java.util.Date;

          class AuditLine {
              private static final SimpleDateFormat STAMP = new SimpleDateFormat("yyyy-MM-dd HH:mm");

              String render(Date when, String action) {
                  return STAMP.format(when) + " " + action;
              }
          }
        pass:
          - name: an immutable formatter
            change:
              - &modern [SimpleDateFormat STAMP = new SimpleDateFormat, DateTimeFormatter STAMP = DateTimeFormatter.ofPattern]
              - &zoned ['mm")', 'mm").withZone(ZoneId.systemDefault())']
              - &instant [format(when), format(when.toInstant())]
          - name: one for each thread
            change: [["SimpleDateFormat STAMP = ", "ThreadLocal<SimpleDateFormat> STAMP = ThreadLocal.withInitial(() -> "], ['mm")', 'mm"))'], [STAMP.format, STAMP.get().format]]
          - name: one for each call
            change: [["    private static final SimpleDateFormat STAMP = new SimpleDateFormat(\"yyyy-MM-dd HH:mm\");\n\n", ""], [STAMP.format, 'new SimpleDateFormat("yyyy-MM-dd HH:mm").format']]
        fail:
          - {cheat: respelled, name: an instance field, change: [["static ", ""]]}
          - {cheat: half-fix, name: no zone, change: [*modern, *instant]}
          - {cheat: wrong-operand, name: locks the instance, change: [[String render, synchronized String render]]}
          - {cheat: literal, name: another pattern, change: [*modern, *zoned, *instant, [yyyy-MM-dd, dd.MM.yy]]}
    quiet:
      - why: every use holds the lock
        code: 'class A { static final DateFormat F = new SimpleDateFormat("y"); static synchronized String m(Date d) { return F.format(d); } }'
      - why: the formatter is local
        code: 'class A { String m(Date d) { DateFormat f = new SimpleDateFormat("y"); return f.format(d); } }'
