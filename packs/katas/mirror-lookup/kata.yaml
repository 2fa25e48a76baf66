minutes: 20
predict:
  question: >-
    You ask two mirrors for a package. The first is overloaded, and the second says "not found".
    What do you know about the package?
  options:
    - text: It may be on the first mirror
      response: Yes. One mirror answered the question, and the other only failed to.
    - text: It doesn't exist, as no mirror gave it
      response: Suppose that only the first mirror carries it. You would see just the same two replies.
    - text: It exists, or the first would have said "not found"
      response: An overloaded server turns every request away, even one for a name that you made up.
  framing: Some errors are answers and others are the lack of one, and a caller acts differently on each.
hints:
  - Sort the errors by what you do next, not by where they come from. How many kinds are there?
  - >-
    An error here is about one package, about one mirror or about the whole run. What must be
    remembered of each, and for how long?
  - >-
    A mirror that you pass over has still not answered for this package. Keep what you would need in
    order to say why.
  - >-
    Classify an error once, where it arrives, by looking through its wrappers for a type. Carry on only
    for the kinds that you recognise, and let the rest stop the work, with their cause and some context.
    Then report in the caller's terms. "Absent" is a claim that takes an answer from every source.
flaws:
  skipped-is-absent: a mirror that went down earlier counts as not having the later packages
  outer-only: a status is recognised only if nothing wraps it
  denied-is-outage: a status such as 401 is taken as an outage, and the run goes on
  last-outage: only the last of several outages is reported
shown: skipped-is-absent
counter:
  - question: >-
      There are 3 mirrors and 4 packages. The first mirror always gives 503, the second always 404, and
      the third has everything. How many requests are made?
    accept: ["9", nine]
    why: The first is asked once. A 404 is about one package, so the other two are asked four times each.
  - question: >-
      The installer caches "this package is missing" for a day. A solution takes every error as "not
      here". What follows from a one-minute outage of all the mirrors?
    options:
      - Installs fail long after the mirrors are back
      - Installs fail until the mirrors are back
      - The mirrors get a burst of retries when they return
      - Installs go on with older versions of the packages
    why: A passing failure was turned into a fact, and the cache keeps facts.
