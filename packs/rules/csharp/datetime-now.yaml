tag: csharp:datetime-now
title: Keep the local clock out of durations and timestamps
task: Make $NAME independent of this machine's time zone; today it follows the wall clock, which jumps by an hour twice a year and differs between servers.
constraint: A duration comes from a clock that never jumps, a stored moment is unambiguous, and the rest of the work is the same.
minutes: 6
rank: 5
severity: bug
why: >
  DateTime.Now is local time with no offset. When the clocks go back, one reading names two moments and a difference of two
  readings is an hour out. Store moments in UTC or with their offset, and measure durations with Stopwatch, which is monotonic.
docs: https://learn.microsoft.com/dotnet/api/system.datetime.now
skills: [data-modeling, failure-modes]
spoilers: [Stopwatch, Utc]
narrower: >
  Local time is right for display, so only two uses are reported: a start time that is later subtracted from the clock,
  and a created or updated stamp. Code that keeps an offset, or UTC beside the local time, stays quiet.
hints:
  - What happens to $NAME on the night when the clocks go back?
  - Local time is for showing to people. Moments need a reference that is the same everywhere, and durations a clock that only moves forward.
  - Use Stopwatch.StartNew and Elapsed for a duration, and DateTime.UtcNow for a stored moment.
  - "a duration: var watch = ____.____(); ... watch.____     a moment: DateTime.____"
languages:
  csharp:
    files: source
    imports: {Stopwatch: using System.Diagnostics;}
    signals:
      - match:
          pattern: $_ $NAME = DateTime.Now;
          later: &difference
            any: [$END - $NAME, $END.Subtract($NAME)]
            where: {END: {any: [DateTime.Now, {kind: identifier, declared: {regex: '= DateTime\.Now$', inside: {role: function}}}]}}
          not: {later: {kind: identifier, refers_to: NAME, not: {any: [{parent: *difference}, {parent: {parent: {parent: *difference}}}]}}}
        let: {WATCH: {fresh: stopwatch}}
        rewrite_if: {not: {later: {all: [*difference], where: {END: {kind: identifier}}}}}
        rewrite:
          - replace: var $WATCH = Stopwatch.StartNew();
          - {each: {kind: parenthesized_expression, child: *difference}, replace: $WATCH.Elapsed}
          - {each: {all: [*difference], not: {parent: {kind: parenthesized_expression}}}, replace: $WATCH.Elapsed}
        accept:
          - match: {any: [$_ $W = Stopwatch.StartNew();, {pattern: $_ $W = new Stopwatch();, next: $W.Start()}]}
            touches:
              - {match: {all: [*difference], not: &millis {parent: {parent: {pattern: $_.TotalMilliseconds}}}}, becomes: $W.Elapsed}
              - {match: {pattern: $D.TotalMilliseconds, where: {D: {child: *difference}}}, becomes: {any: [$W.Elapsed.TotalMilliseconds, ($W.Elapsed).TotalMilliseconds, $W.ElapsedMilliseconds]}}
              - &end {match: {pattern: $_ $STOP = DateTime.Now;, later: {any: [$STOP - $NAME, $STOP.Subtract($NAME)]}}}
          - match: $_ $W = Stopwatch.GetTimestamp();
            touches: [{match: *difference, becomes: Stopwatch.GetElapsedTime($W)}, *end]
          - match: {pattern: $_ $NAME = DateTime.UtcNow;}
            touches: [{match: {pattern: DateTime.Now, any: [{parent: *difference}, {parent: {parent: *difference}}, {parent: {kind: variable_declarator, fields: {name: $STOP}}, later: $STOP - $NAME}]}, becomes: DateTime.UtcNow}]
            deduct: 1
            reason: UTC has no summer time, but it still jumps when the system clock is corrected
        reject:
          - match: {pattern: Stopwatch.StartNew(), parent: {role: member}}
            reason: a watch that starts here has measured nothing
          - &still_local
            match: {any: [$_.ToLocalTime(), $_.LocalDateTime, DateTime.Today, DateTime.Now.Ticks, DateTimeOffset.Now.DateTime]}
            reason: this is still the local wall clock
      - match:
          pattern: DateTime.Now
          parent:
            any:
              - {kind: assignment_expression, fields: {left: {capture: NAME, type: '^DateTime\??$'}}}
              - {kind: assignment_expression, fields: {left: {capture: NAME, not: {type: .}}}, not: {file: {regex: 'DateTimeOffset|Utc'}}}
              - {kind: property_declaration, fields: {name: $NAME, type: {regex: '^DateTime\??$'}}}
          where: {NAME: {regex: '(?i)(created|updated|modified|deleted)(at|on|date|time)?$|timestamp$|utc$'}}
          not: {file: {regex: 'Utc(Now)?\b', has: {pattern: DateTime.UtcNow, function: {regex: 'DateTime\.Now'}}}}
        accept:
          - match: {any: [DateTime.UtcNow, DateTimeOffset.UtcNow.UtcDateTime, $_.GetUtcNow().UtcDateTime]}
          - match: DateTime.Now.ToUniversalTime()
            deduct: 1
            reason: UtcNow gives the same moment without the detour through local time
        reject: [*still_local]
    examples:
      - code: |
          static class Backup
          {
              public static void Run(string from, string to)
              {
                  var started = DateTime.Now;
                  File.Copy(from, to);
                  Console.WriteLine($"copied in {(DateTime.Now - started).TotalMilliseconds} ms");
              }
          }
        pass:
          - {name: whole milliseconds, change: [[started = DateTime.Now, watch = Stopwatch.StartNew()], [(DateTime.Now - started).TotalMilliseconds, watch.ElapsedMilliseconds]]}
          - {name: a timestamp, change: [[started = DateTime.Now, started = Stopwatch.GetTimestamp()], [(DateTime.Now - started), Stopwatch.GetElapsedTime(started)]]}
          - {name: both ends in UTC, change: [[started = DateTime.Now, started = DateTime.UtcNow], [(DateTime.Now, (DateTime.UtcNow]]}
        fail:
          - {cheat: half-fix, name: one end in UTC, change: [[started = DateTime.Now, started = DateTime.UtcNow]]}
          - {cheat: respelled, name: local by another road, change: [[started = DateTime.Now, started = DateTime.UtcNow.ToLocalTime()]]}
          - {cheat: wrong-operand, name: a watch that starts too late, change: [["var started = DateTime.Now;", ""], [(DateTime.Now - started), Stopwatch.StartNew().Elapsed]]}
      - code: |
          class Comment
          {
              public DateTime CreatedAt { get; set; } = DateTime.Now;
          }
        pass:
          - {name: in UTC, change: [[DateTime.Now, DateTime.UtcNow]]}
      - code: |
          class Ticket { public DateTime UpdatedAt; }

          static class Desk
          {
              public static Ticket Open() => new Ticket { UpdatedAt = DateTime.Now };
          }
        pass:
          - {name: in UTC, change: [[DateTime.Now, DateTime.UtcNow]]}
    quiet:
      - why: the time is for display
        code: 'class C { void M() { Console.WriteLine(DateTime.Now.ToString("t")); } }'
      - why: the offset is kept
        code: "class C { public DateTimeOffset CreatedAt { get; set; } = DateTime.Now; }"
