design:
  question: Two thousand services now reload their layers while running, and someone pushes a bad value to the defaults layer. How do you keep that from becoming an outage?
  covers:
    - Validate the resolved result for each affected service before publishing, not just the layer
    - Roll out in stages with health checks, and keep versions so that rolling back is one step
    - Swap in a whole immutable snapshot, so that no request sees half of a change
    - Keep the last good configuration locally for when the new one is invalid or the store is down
    - Show whose effective values would change, and which version each service runs
clarifications:
  - topic: lists
    question: Are lists merged or replaced?
    also:
      - Do arrays get concatenated?
      - Should I append slices?
    answer: Replaced whole. What is inside a list is plain data, so a null in there stays.
  - topic: falsy values
    question: Do false, zero and the empty string override?
    also:
      - What about falsy values?
      - Does a zero value count as unset?
    answer: They are values like any other. Only null, or nil in Go, removes a key.
  - topic: empty sections
    question: Does a section stay when its last key is removed?
    also:
      - Should I prune empty objects?
      - What does an empty section in a layer do?
    answer: It stays, empty. An empty section in a layer leaves an existing section as it is.
  - topic: dots in keys
    question: Can a key contain a dot?
    also:
      - Do I need escaping in paths?
      - Can keys be empty?
    answer: No. Keys are never empty and hold no dots.
  - topic: list indexes
    question: Can a path index into a list?
    also:
      - Does hosts.0 work?
      - Can I get an array element by path?
    answer: No. A path only walks through sections; anything else is not found.
  - topic: kinds of value
    question: Which types can values have?
    also:
      - Can there be dates, structs or cycles?
      - Is the data just JSON?
    answer: Only strings, numbers, booleans, null, lists and sections, with no cycles.
  - topic: removing nothing
    question: What if a layer removes a key that isn't there?
    also:
      - What about null in the first layer?
      - Is deleting a missing key an error?
    answer: Nothing happens, and the key doesn't show in the result.
  - topic: number conversion
    question: Should Get convert between number types?
    also:
      - Can I read an int as a float64?
      - Does Get coerce types?
    answer: No. The stored type has to be the one asked for.
    lang: go
  - topic: repeated values
    question: Does a layer that repeats the same value become the source?
    also:
      - What if the override is equal?
      - Does an identical value count in the history?
    answer: Yes. It set the value, and it would still win if the earlier layer changed.
    phase: followup-1
  - topic: layer names
    question: Are layer names unique?
    also:
      - Can two layers share a name?
      - Can I identify a layer by its name?
    answer: They are unique.
    phase: followup-1
  - topic: own locks
    question: Does a lock apply to its own layer?
    also:
      - Can the locking layer set the value?
      - When does a lock take effect?
    answer: The layer's own values go in first, subject to earlier locks. Its locks bind only later layers.
    phase: followup-2
  - topic: harmless violations
    question: Is it a violation to set a locked key to the same value?
    also:
      - Do I report entries that would change nothing?
      - Is an equal value still ignored?
    answer: It is still ignored and reported.
    phase: followup-2
  - topic: unlocking
    question: Can a later layer unlock a path?
    also:
      - Do locks accumulate?
      - Can locking again override a lock?
    answer: Locks only accumulate. Locking a path again gives no right to set it.
    phase: followup-2
