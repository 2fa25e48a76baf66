# Probes for any problem, after the problem's own. docs/exercises.md describes them.
ts:
  - match: {any: ["$XS.sort($$$_)", "$XS.toSorted($$$_)"]}
    choice: a sort to put things in order
    observation: The result now rests on the comparison, including what it says about equal elements.
    question: What decides the order of two elements that compare as equal here, and how often does this sort run?
    covers:
      - Sorting is stable, so equal elements keep their input order, which may itself be accidental
      - Each run costs up to O(n log n); keeping the data in order moves that cost to writes
      - sort changes the array that it is called on, and toSorted makes a new one
    example: |
      const ranked = rows.sort((a, b) => a.score - b.score);
  - match: {kind: new_expression, fields: {constructor: {regex: '^(?P<KIND>Map|Set)$'}}}
    choice: a $KIND for lookups
    observation: A $KIND finds a key in constant time on average, and holds each entry for as long as it lives unless something deletes it.
    question: When do two keys count as the same in this $KIND, and what limits how large it gets?
    covers:
      - Primitives compare by value, and objects and functions by identity
      - Names what removes entries or ends the collection's life, or admits that nothing does
      - Iteration follows insertion order, and whether the code relies on that
    example: |
      const seen = new Set<string>();
  - match: {any: [{kind: [array, object], child: {kind: spread_element}}, "$_.slice()", {pattern: "Array.from($XS)", where: {XS: {not: {kind: object}}}}]}
    choice: a shallow copy
    observation: The new container is separate, but any objects inside it are still shared with the source.
    question: After this copy, which changes on one side would still be visible on the other?
    covers:
      - Adding, removing or replacing a top-level entry is not shared; changing a nested object is
      - The copy costs time and memory in proportion to its size, each time the line runs
      - Whether readonly types, freezing or a deep copy would be worth it here
    example: |
      const snapshot = [...items];
  - match: {any: [{kind: catch_clause}, "$_.catch($_)"]}
    choice: catching the failure at this point
    observation: This handler receives every failure of the code that it guards, programming mistakes as well as expected errors.
    question: If a typo in the guarded code raised a TypeError, what would the caller see, and how would you find out?
    covers:
      - Follows the error to where it is rethrown, reported or lost
      - Tells expected failures from bugs, by type or by guarding less code
      - Says what state the half-finished work leaves behind
    example: |
      try { run(); } catch (error) { report(error); }
  - match: {any: [{kind: await_expression}, "$_.then($$$_)"]}
    choice: continuing once a promise settles
    observation: Other code can run before the continuation does, so whatever was checked beforehand may no longer hold.
    question: What could change while this promise is pending, and what happens if it never settles?
    covers:
      - Names the shared state that another call could touch meanwhile, or shows that there is none
      - Follows a rejection to whoever handles it
      - "A promise has no deadline of its own: that takes a timer or an AbortSignal"
    example: |
      async function load() { return await read(); }
  - match: {kind: function_declaration, fields: {name: $NAME, body: {has: {kind: call_expression, fields: {function: $NAME}}}}}
    choice: recursion in $NAME
    observation: "$NAME calls itself, so the input decides how deep the calls go."
    question: What makes $NAME stop, and which input drives it deepest?
    covers:
      - Names the base case and why each call gets closer to it
      - Cyclic or very deep input can exhaust the stack or never finish
      - An explicit stack or a depth limit is the alternative
    example: |
      function depth(n: Tree): number { return n.parent ? depth(n.parent) + 1 : 0; }
  - match: {role: loop, has: {role: loop, stop: {role: closure}}}
    choice: one loop inside another
    observation: The inner loop starts afresh on passes of the outer one, so their costs combine.
    question: How many times does the innermost line run in the worst case, and at what size would you notice?
    covers:
      - Gives the count in terms of what bounds each loop
      - Says whether the inner work repeats, or visits each item once overall
      - Where work repeats, an index or a sort beforehand may save it
    example: |
      for (const a of xs) { for (const b of ys) { pair(a, b); } }
  - match: {kind: throw_statement}
    choice: throwing to report a failure
    observation: A throw doesn't show in the signature, so callers learn of it from the docs or at run time.
    question: How would a caller tell this failure from any other, and has anything been changed by the time it is thrown?
    covers:
      - An error class or code is a steadier contract than message text
      - Checking before changing anything makes the call safe to retry
      - A returned result suits failures that are routine
    example: |
      function check(n: number) { if (n < 0) throw new RangeError("negative"); }
  - match: {any: ["$_ ?? $FALLBACK", "$_ ??= $FALLBACK"]}
    choice: "$FALLBACK as the fallback for a missing value"
    observation: Only null and undefined take the fallback; 0, an empty string and NaN pass through.
    question: When is the value really missing here, and could the fallback hide a mistake?
    covers:
      - Names the legitimate case in which there is no value
      - Says whether later code needs to tell missing from the fallback itself
      - Weighs a default against failing at once
    example: |
      const limit = options.limit ?? 10;
  - match: {kind: if_statement, fields: {consequence: {any: [{kind: return_statement}, {kind: statement_block, child: {kind: return_statement}}]}}}
    choice: an early return
    observation: When this condition holds, the rest of the function is skipped.
    question: What does the caller see when this return is taken, and does any of the skipped work still need doing?
    covers:
      - Says whether the caller can tell this exit from the ordinary one
      - Accounts for the cleanup and state updates further down
      - Names an input on each side of the condition
    example: |
      function first(xs: string[]) { if (xs.length === 0) return null; return xs[0]; }
  - match: {any: [{role: loop}, {kind: call_expression, fields: {function: {kind: member_expression, fields: {property: {regex: '^(map|filter|reduce|forEach|flatMap|find|findIndex|some|every)$'}}}}}]}
    choice: a pass over the items
    observation: The cost of this code grows with the number of passes that it makes.
    question: What bounds the number of passes here, and what comes out if there are none?
    covers:
      - Ties the count to an input and gives a realistic size
      - Traces the empty case
      - Says whether the data can change while it is being walked
    example: |
      for (const item of items) { total += item.size; }
  - match: {any: [{role: function}, {kind: variable_declarator, fields: {value: {role: closure}}}]}
    choice: a named function for this step
    observation: The signature is all that its callers see; whatever else it assumes is up to them to keep.
    question: What does this function assume that its types don't enforce, and who makes sure of it?
    covers:
      - Names a concrete precondition on the arguments or the state
      - Says what happens when it is broken
      - "Picks one place to check it: the type, the function or the public boundary"
    example: |
      function area(w: number, h: number) { return w * h; }
  - match: {kind: [if_statement, ternary_expression]}
    choice: a branch on this condition
    observation: The behaviour splits here, so each side needs a test of its own.
    question: Which input comes closest to flipping this condition, and would a test fail if it were inverted?
    covers:
      - Names a concrete boundary case and the side that it takes
      - Points to the test for each side, or describes the missing one
    example: |
      if (count > limit) { trim(); }
  - match: {kind: [lexical_declaration, public_field_definition]}
    choice: keeping this value under a name
    observation: Where a value is declared decides how long it lives and which code can reach it.
    question: How long does this value live, and could it go out of date before its last use?
    covers:
      - Says whether it belongs to one call, one instance or the whole module
      - Names what it is derived from and what could change that
      - Weighs keeping it against working it out when needed
    example: |
      const size = items.length;
go:
  - match: {kind: go_statement}
    choice: a goroutine for this work
    observation: The go statement doesn't wait, so the goroutine can outlive the call that started it.
    question: What makes this goroutine end, and who finds out if its work fails?
    covers:
      - Names the exit on every path, including a caller that has given up
      - An error has to be carried back, and an unrecovered panic ends the process
      - Says what limits how many run at once
    example: |
      package p

      func f() {
        go work()
      }
  - match: {any: ["$MU.Lock()", "$MU.RLock()"]}
    choice: locking $MU
    observation: Anyone who needs $MU exclusively waits for as long as it is held here.
    question: Exactly what does $MU protect, and what is the slowest thing that can happen while you hold it?
    covers:
      - Names the fields and the invariant between them
      - Go's mutexes aren't reentrant, so calling out to other code under one can deadlock
      - Anything read under the lock may be out of date once it is released
    example: |
      package p

      func f() {
        s.mu.Lock()
        defer s.mu.Unlock()
      }
  - match: {kind: call_expression, fields: {function: {regex: '^(sort\.(Slice|SliceStable|Sort|Stable|Strings|Ints)|slices\.Sort\w*)$'}}}
    choice: a sort to put things in order
    observation: The result now rests on the comparison, including what it says about equal elements.
    question: Can two elements compare as equal here, would their order matter, and how often does this sort run?
    covers:
      - Only the stable variants keep equal elements in input order; a tie-breaker works with any
      - Each run costs about O(n log n); keeping the data in order moves that cost to writes
      - A sort in place is seen by everyone who shares the backing array
    example: |
      package p

      func f() {
        slices.Sort(names)
      }
  - match: {kind: call_expression, fields: {function: {regex: '^(slices\.Clone|maps\.Clone|maps\.Copy|copy)$'}}}
    choice: a shallow copy
    observation: The elements are copied by assignment, so any pointers, slices or maps inside them are still shared.
    question: What would go wrong without this copy, and what is still shared after it?
    covers:
      - Names who else holds the original and might change it
      - Says whether the element type holds references
      - The copy costs time in proportion to its length, each time the line runs
    example: |
      package p

      func f() {
        out := slices.Clone(items)
      }
  - match: {kind: map_type}
    choice: a map for lookups
    observation: A map finds a key in constant time on average, but has no order and no protection against concurrent writes.
    question: What does your code do with a key that isn't in this map, and what limits how large it gets?
    covers:
      - A missing key reads as the zero value; the two-value form tells them apart
      - Names what removes entries or ends the map's life, or admits that nothing does
      - Iteration order is unspecified, and whether any result depends on it
    example: |
      package p

      func f() {
        seen := map[string]bool{}
      }
  - match: {kind: function_declaration, fields: {name: $NAME, body: {has: {kind: call_expression, fields: {function: $NAME}}}}}
    choice: recursion in $NAME
    observation: "$NAME calls itself, so the input decides how deep the calls go."
    question: What makes $NAME stop, and which input drives it deepest?
    covers:
      - Names the base case and why each call gets closer to it
      - A stack overflow is fatal and can't be recovered
      - An explicit stack or a depth limit is the alternative
    example: |
      package p

      func depth(n *node) int {
        if n == nil {
          return 0
        }
        return depth(n.parent) + 1
      }
  - match: {role: loop, has: {role: loop, stop: {role: closure}}}
    choice: one loop inside another
    observation: The inner loop starts afresh on passes of the outer one, so their costs combine.
    question: How many times does the innermost line run in the worst case, and at what size would you notice?
    covers:
      - Gives the count in terms of what bounds each loop
      - Says whether the inner work repeats, or visits each item once overall
      - Where work repeats, an index or a sort beforehand may save it
    example: |
      package p

      func f() {
        for _, a := range xs {
          for _, b := range ys {
            pair(a, b)
          }
        }
      }
  - match: {kind: return_statement, has: {stop: {role: closure}, any: ["fmt.Errorf($$$_)", "errors.New($_)", {kind: identifier, regex: '^(err|Err[A-Z]\w*)$'}]}}
    choice: handing the error to the caller
    observation: The caller decides what happens next, with only what this return gives it to go on.
    question: How would a caller tell this failure from the others, and has anything been changed by the time it is returned?
    covers:
      - A sentinel or a type, wrapped with %w, works with errors.Is and errors.As; text is no contract
      - Says whether the call is safe to retry
      - The message should name the operation and the input
    example: |
      package p

      func f() {
        return fmt.Errorf("load %s: %w", name, err)
      }
  - match: {pattern: "append($XS, $$$_)"}
    choice: growing a slice with append
    observation: append writes into the existing backing array when there is room, and moves to a new one when there isn't.
    question: Could any other slice share a backing array with this one, and how long can it get?
    covers:
      - Two appends to the same slice with spare capacity overwrite each other
      - Says who else holds the slice, or shows that nobody does
      - Growth is amortised constant time, and a known size can be allocated up front
    example: |
      package p

      func f() {
        out = append(out, item)
      }
  - match: {kind: if_statement, fields: {consequence: {has: {kind: return_statement, stop: {role: closure}}}}}
    choice: an early return
    observation: A path through this branch skips the rest of the function, apart from what is already deferred.
    question: What does the caller see when this return is taken, and does any of the skipped work still need doing?
    covers:
      - Says whether the caller can tell this exit from the ordinary one
      - Accounts for the locks, cleanup and state updates further down
      - Names an input on each side of the condition
    example: |
      package p

      func f() {
        if len(items) == 0 {
          return
        }
      }
  - match: {role: loop}
    choice: a loop for this step
    observation: The cost of this code grows with the number of passes that it makes.
    question: What ends this loop, and how many passes does it make on the smallest and the largest realistic input?
    covers:
      - Ties the count to an input or an exit condition
      - Traces the empty case
      - Says whether the data can change while the loop runs
    example: |
      package p

      func f() {
        for _, n := range sizes {
          total += n
        }
      }
  - match: {role: function, fields: {name: $NAME}}
    choice: "$NAME as a step of its own"
    observation: The signature is all that callers of $NAME see; whatever else it assumes is up to them to keep.
    question: What does $NAME assume that its types don't enforce, and who makes sure of it?
    covers:
      - Names a concrete precondition, such as a non-nil value, a range or a held lock
      - Says what happens when it is broken
      - "Picks one place to check it: the type, the function or the exported boundary"
    example: |
      package p

      func area(w, h int) int { return w * h }
  - match: {kind: [if_statement, expression_switch_statement]}
    choice: a branch at this point
    observation: The behaviour splits here, so each way through needs a test of its own.
    question: Which input comes closest to going the other way here, and would a test notice if it did?
    covers:
      - Names a concrete boundary case and the way that it goes
      - Points to the test for each way, or describes the missing one
    example: |
      package p

      func f() {
        if n > limit {
          n = limit
        }
      }
  - match: {kind: [short_var_declaration, var_declaration, field_declaration]}
    choice: keeping this value under a name
    observation: Where a value is declared decides how long it lives and which code can reach it.
    question: How long does this value live, and could it go out of date before its last use?
    covers:
      - Says whether it belongs to one call, one instance or the whole package
      - Names what it is derived from and what could change that
      - Says whether it is a copy or refers to shared memory
    example: |
      package p

      func f() {
        size := len(items)
      }
