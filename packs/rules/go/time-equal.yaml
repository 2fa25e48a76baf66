tag: go:time-equal
title: Compare instants, not their representation
task: Make this comparison ask whether the two times are the same instant; today a different zone or clock reading makes them unequal.
constraint: The same two times are compared as instants, and the result is used the same way round.
minutes: 3
rank: 3
severity: bug
warm_up: true
why: >
  A time.Time also holds a pointer to its location and maybe a monotonic clock reading, and == compares all of it. The
  same moment is then unequal to itself after a trip through JSON, a database or UTC().
docs: https://pkg.go.dev/time#Time.Equal
skills: [data-modeling]
spoilers: [Equal(, IsZero]
narrower: It stays quiet unless the file shows that one side is a time.Time, and in tests, which may mean the exact representation.
hints:
  - Is noon in London the same as one o'clock in Paris, and what does this line say?
  - The operator compares every field of the struct. The type has a method that compares only the moment.
  - Use the method Equal, or IsZero to ask whether a time was ever set.
  - $LEFT.____(…)
languages:
  go:
    files: source
    signals:
      - match:
          any: [$LEFT == $RIGHT, {pattern: $LEFT != $RIGHT, capture: UNEQUAL}]
          all:
            - any: [{where: {LEFT: {type: '^time\.Time$'}}}, {where: {RIGHT: {type: '^time\.Time$'}, LEFT: {not: {type: '.'}}}}]
          not: {where: {LEFT: &zero {regex: '^\(?time\.Time\{\}\)?$'}}}
        let: {NOT: {from: UNEQUAL, replace: '(?s)^.+$', with: "!"}}
        rewrite_if: {not: {where: {RIGHT: {type: '.', not: {type: '^time\.Time$'}}}}}
        rewrite:
          - {if: {not: {where: {RIGHT: *zero}}}, replace: $NOT$(LEFT).Equal($RIGHT)}
          - {if: {where: {RIGHT: *zero}}, replace: $NOT$(LEFT).IsZero()}
        accept:
          - match:
              not: {where: {UNEQUAL: $_}}
              any: [$LEFT.Equal($RIGHT), $RIGHT.Equal($LEFT), $LEFT.Compare($RIGHT) == 0, {pattern: $LEFT.IsZero(), where: {RIGHT: *zero}}]
          - match:
              where: {UNEQUAL: $_}
              any: ["!$LEFT.Equal($RIGHT)", "!$RIGHT.Equal($LEFT)", $LEFT.Compare($RIGHT) != 0, {pattern: "!$LEFT.IsZero()", where: {RIGHT: *zero}}]
        reject:
          - match: {any: [$LEFT.$M() == $RIGHT.$M(), $LEFT.$M() != $RIGHT.$M()], where: {M: {regex: '^(String|Unix|Local)$'}}}
            reason: this compares a view of the times, which adds the zone or drops the fraction of a second
    examples:
      - code: |
          package mirror

          import "time"

          type Copy struct{ Modified, Fetched time.Time }

          func stale(local Copy, remote time.Time) bool {
          	return local.Modified != remote
          }
        pass:
          - name: from the other side
            change: [["local.Modified != remote", "!remote.Equal(local.Modified)"]]
        fail:
          - {cheat: respelled, name: as text, change: [["local.Modified != remote", "local.Modified.String() != remote.String()"]]}
          - {cheat: inverted, name: the negation is lost, change: [["local.Modified != remote", "local.Modified.Equal(remote)"]]}
          - {cheat: wrong-operand, name: the other field, change: [["local.Modified != remote", "!local.Fetched.Equal(remote)"]]}
      - code: |
          package mirror

          import "time"

          func never(fetched time.Time) bool {
          	return fetched == (time.Time{})
          }
    quiet:
      - why: durations are plain numbers
        code: |
          package p
          func same(a, b time.Duration) bool { return a == b }
      - why: a pointer is tested for nil
        code: |
          package p
          func unset(deadline *time.Time) bool { return deadline == nil }
