tag: py:mutate-while-iterating
title: Don't remove from what you are walking
task: Make this loop look at every entry of $ITEMS; today removing one makes it skip the next, or stop with a RuntimeError.
constraint: The same entries are removed from the same object, and the loop doesn't run over the collection that shrinks.
minutes: 6
rank: 8
severity: bug
why: >
  A list iterator is a position. Remove the current item and the rest move up, so the next is never visited, and nothing
  says so. Dicts and sets notice that their size has changed, and raise.
docs: https://docs.python.org/3/tutorial/controlflow.html#for-statements
skills: [iteration, state-reasoning]
spoilers: [copy, list(]
narrower: A removal that is followed by break, return or raise is safe, and stays quiet. Only the removal of the loop's own entry is found.
hints:
  - If two neighbours both have to go, which does the loop see after removing the first?
  - Keep apart what is walked and what is changed. Either walk a snapshot, or work out what stays and put that back.
  - Iterate over list(…), or assign a filtering comprehension to the slice [:].
  - "for … in ____($ITEMS):"
languages:
  py:
    signals:
      - match:
          field: right
          capture: WALKED
          any: [$ITEMS.items(), $ITEMS.keys(), {kind: [identifier, attribute], capture: ITEMS}]
          parent:
            kind: for_statement
            capture: LOOP
            fields:
              left: {any: [{kind: identifier, capture: ENTRY}, {child: {kind: identifier, capture: ENTRY}}]}
              body:
                has:
                  stop: {role: [function, closure]}
                  any: [$ITEMS.remove($ENTRY), $ITEMS.discard($ENTRY), "$ITEMS.pop($ENTRY, $$$_)", "del $ITEMS[$ENTRY]"]
                  capture: REMOVAL
                  not: {any: [&leaves {followed_by: {kind: [break_statement, return_statement, raise_statement]}}, {inside: {stop: $LOOP, not: $LOOP, all: [*leaves]}}, {parent: {kind: return_statement}}]}
            not: {fields: {body: {has: $ITEMS = $_}}}
        report: REMOVAL
        rewrite: [{replace: list($WALKED)}]
        accept:
          - match:
              field: right
              any: [list($WALKED), tuple($WALKED), "$WALKED[:]", $WALKED.copy(), {pattern: $ITEMS.copy().items(), where: {WALKED: $_.items()}}, {pattern: list($ITEMS), where: {WALKED: {regex: 'keys\(\)$'}}}, {pattern: list($ITEMS.keys()), where: {WALKED: $ITEMS, REMOVAL: {kind: delete_statement}}}]
          - match:
              all:
                - &filter
                  all:
                    - where: {LOOP: {pattern: {context: "for $ENTRY in $ITEMS:\n  if $GOES:\n    $ITEMS.remove($ENTRY)", select: for_statement}}}
                    - fields: {right: {pattern: "[$ENTRY for $ENTRY in $ITEMS if $STAYS]", where: {STAYS: {any: [not $GOES, {where: {GOES: {pattern: {context: "not $STAYS", select: not_operator}}}}, {pattern: $L != $R, where: {GOES: $L == $R}}, {pattern: $L == $R, where: {GOES: $L != $R}}, {pattern: $L >= $R, where: {GOES: $L < $R}}, {pattern: $L <= $R, where: {GOES: $L > $R}}, {pattern: $L > $R, where: {GOES: $L <= $R}}, {pattern: $L < $R, where: {GOES: $L >= $R}}, {pattern: $L not in $R, where: {GOES: $L in $R}}]}}}}
              pattern: $ITEMS[:] = $_
            touches: &loop [{match: $LOOP, whole: true}]
          - match: {pattern: $ITEMS = $_, all: [*filter], not: &given {function: {fields: {parameters: {has: $ITEMS}}}}}
            touches: *loop
            deduct: 1
            reason: this makes a new list, so any other reference to the old one still sees every entry
        reject:
          - match: {kind: for_statement, fields: {right: {any: [iter($WALKED), enumerate($WALKED), {kind: identifier, declared: $_ = $ITEMS}]}}}
            reason: this is no snapshot; the loop still runs over $ITEMS itself
          - match: {any: [list($ITEMS).remove($_), $ITEMS.copy().remove($_), "$ITEMS[:].remove($_)"]}
            reason: this removes from a throwaway copy, and $ITEMS keeps every entry
          - match: {pattern: $ITEMS = $_, all: [*given]}
            reason: this only rebinds the parameter, so the caller's collection keeps every entry
          - match: {pattern: "[$ENTRY for $ENTRY in $ITEMS if $KEPT]", where: {REMOVAL: {inside: {role: branch, fields: {condition: $KEPT}}}}}
            reason: this keeps the very entries that were to go
    examples:
      - code: |
          def drop_expired(sessions, now):
              for session in sessions:
                  if session.expires < now:
                      sessions.remove(session)
        pass:
          - {name: a slice, change: [["in sessions:", "in sessions[:]:"]]}
          - {name: filtered in place, change: [[&walk "for session in sessions:\n        if session.expires < now:\n            sessions.remove(session)", "sessions[:] = [session for session in sessions if session.expires >= now]"]]}
        fail:
          - {cheat: respelled, name: a second name, change: [["for session in sessions:", "snapshot = sessions\n    for session in snapshot:"]]}
          - {cheat: inverted, name: keeps the expired ones, change: [[*walk, "sessions[:] = [session for session in sessions if session.expires < now]"]]}
          - {cheat: half-fix, name: the caller's list is untouched, change: [[*walk, "sessions = [session for session in sessions if session.expires >= now]"]]}
          - {cheat: wrong-operand, name: removes from the snapshot, change: [["sessions.remove", "list(sessions).remove"]]}
      - code: |
          def strip_blanks(form):
              for key, value in form.items():
                  if value == "":
                      del form[key]
    quiet:
      - why: the loop ends with the removal
        code: |
          def cancel(jobs, name):
              for job in jobs:
                  if job.name == name:
                      jobs.remove(job)
                      break
      - why: it removes from another list
        code: |
          def settle(paid, due):
              for invoice in paid:
                  due.remove(invoice)
