design:
  question: This router becomes a gateway with fifty thousand routes, owned by forty teams, who change them all day without a restart. How do you keep lookups fast, and stop one team's mistake from taking down or exposing another team's routes?
  covers:
    - A tree keyed by segment makes a lookup depend on the path's depth, with middleware chains built ahead of time
    - A new table is built and checked on the side, then swapped in atomically while running requests keep the old one
    - Teams own prefixes, and conflicts or shadowing are rejected before they ship
    - Authentication is on by default, and a check lists each route's effective middleware
    - Tables are versioned and rolled out gradually, with the last good one kept for rollback
clarifications:
  - topic: slashes
    question: Does a trailing slash matter?
    also:
      - What about double slashes?
      - Are empty segments ignored?
    answer: Empty segments are ignored, so /users/ and /users are the same path.
  - topic: middleware order
    question: In what order does middleware run?
    also:
      - Does the parent's middleware run before the group's?
      - Which middleware is outermost?
    answer: Outer groups first, and within a group in the order it was added.
  - topic: late middleware
    question: Does middleware apply to routes added before it?
    also:
      - What if use is called on the parent after making a group?
      - Is middleware retroactive?
    answer: Our code adds middleware before the routes and groups that it should cover. Unless I ask for more, either behaviour is fine.
  - topic: overlapping routes
    question: What if two routes match the same path?
    also:
      - Which route has priority?
      - Does a literal beat a parameter?
    answer: Today the first one registered wins. Leave that as it is unless I ask for something else.
  - topic: not found
    question: Does middleware run for a 404?
    also:
      - What happens when nothing matches?
      - Should unmatched requests be logged by middleware?
    answer: The router answers by itself, and no middleware runs.
  - topic: prefix parameters
    question: Can a group prefix contain a parameter?
    also:
      - Can groups be nested?
      - Does middleware see the path parameters?
    answer: Yes to all. Middleware and the handler see the parameters of the whole pattern, prefixes included.
  - topic: same prefix
    question: Do two groups with the same prefix share middleware?
    also:
      - Is a group identified by its prefix?
      - Can a group have an empty prefix?
    answer: Each group is its own, whatever its prefix, even an empty one. Middleware follows the group that a route was added through.
  - topic: url syntax
    question: Do I need to handle query strings?
    also:
      - Should I decode percent escapes?
      - Is matching case sensitive?
    answer: The path reaches you decoded and without its query string. Matching is case sensitive, and methods are upper case.
  - topic: concurrency
    question: Are routes added while serving?
    also:
      - Do I need a lock around the table?
      - Can I just use ServeMux?
    answer: Registration never overlaps with a request, though requests overlap with each other. Keep our own matching; don't swap in ServeMux.
    lang: go
  - topic: wildcards
    question: Can a wildcard match nothing?
    also:
      - Can a wildcard be in the middle of a pattern?
      - Does the wildcard value start with a slash?
    answer: It is always last and takes at least one segment. Its value has no leading slash.
    phase: followup-1
  - topic: head and options
    question: Should HEAD fall back to GET?
    also:
      - Do I answer OPTIONS automatically?
      - Does Allow include implicit methods?
    answer: No. Only the methods that were registered count.
    phase: followup-1
  - topic: specificity
    question: Does the route with more literals win?
    also:
      - Is specificity decided left to right?
      - What if the more specific route has another method?
    answer: Among the routes that match both the method and the whole path, the first segment where they differ in kind decides.
    phase: followup-2
