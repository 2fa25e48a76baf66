minutes: 80
difficulty: 7
secondaries: [constraint]
fixed: [sheet.ts, tariff.ts, road.ts, addons.ts]
wall: The trial
limits:
  - {text: A formula runs at most once from one set to the next, tests: Limit on repeats}
  - {text: A formula runs again only if something that it read is new, tests: Limit on unchanged reads}
  - {text: A formula runs only if it is needed, tests: Limit on need}
tools:
  - name: meter
    about: replays a clerk's call on your Form, with every add-on and the price watched, and lists the bill
    replies:
      - run: call
        needed: true
stakeholder:
  role: the head of pricing
  facts:
    - topic: order of formulas
      question: Are formulas always listed after the fields that they read?
      also:
        - Can I rely on the declaration order?
        - Is the sheet sorted topologically?
        - Can I reorder the formulas in the add-ons?
        - Can a formula read one that is defined later?
        - What is coming next?
      answer: >-
        In the road sheet they happen to be. The add-ons that come next are in whatever order we
        thought of them, and one that replaces a formula takes its place in the list.
    - topic: changing reads
      question: Does a formula always read the same fields?
      also:
        - Are the dependencies static or dynamic?
        - Can dependencies change between runs?
        - Can a formula read a field only in one branch of a condition?
        - Could you declare the dependencies up front?
        - Can two formulas depend on each other?
      answer: >-
        No. What it reads can depend on what it has read so far. With an agreed price the markup comes
        from the price, and without one the price comes from the markup.
    - topic: caching lookups
      question: Can I cache the answers of the rate service?
      also:
        - Can I memoise the tariff calls?
        - What does the licence allow?
        - May I keep the last value of a field that is out of use?
        - Can I remember old results by their arguments?
      answer: >-
        A field may keep its latest value for as long as the quote is open, in use or not. The licence
        rules out any other store of answers.
    - topic: listeners
      question: Can a listener call set?
      also:
        - Do I have to handle re-entrant updates?
        - Can a watcher change an input?
        - In what order are watchers notified?
        - Can a listener throw?
        - Should watch call the listener straight away?
      answer: >-
        Listeners only draw. They may get, but never set or throw. Their order doesn't matter, and
        they aren't called until something changes.
    - topic: size
      question: How big does a sheet get?
      also:
        - How many fields are there?
        - How deep can a chain be?
        - Is recursion OK, or will the stack overflow?
        - Does CPU time or performance matter?
      answer: Sixty fields at most, perhaps fifteen deep. Only running formulas costs us anything.
questions:
  - id: order
    kind: choose
    ask: >-
      A colleague proposes to sort the formulas by what they read on their last run, and to run the
      affected ones in that order. Which change defeats that?
    options:
      flip: Ticking `agreed` and typing an offer
      diamond: Raising the weight, which reaches the price by two paths
      two: Swapping `from` and `to` in a single `set`
      late: Raising `goodsValue`, whose readers are listed out of order
    key: flip
    why: >-
      The last run had the price read the markup, and this one has the markup read the price. The
      right order is known only as the formulas run.
  - id: sweep
    kind: multi
    ask: >-
      A form sweeps the list, running each formula that has a changed read, until nothing moves. It
      then tells the watchers. What can still go wrong with the add-ons?
    options:
      mixed: Duty is looked up for a mix of old and new values
      unused: The express rate is looked up for a road quote
      stale: The form settles on a wrong price
      flicker: A watcher hears a price that is only half updated
      typing: Typing a reference causes a lookup
    key: [mixed, unused]
    why: >-
      Sweeping again repairs the values, so it looks like progress. It can't take back a lookup, and
      it has no notion of what is needed.
  - id: checking
    kind: choose
    ask: >-
      To find out whether a formula's last result still stands, you bring the fields that it read up
      to date. How must you go through them?
    options:
      first: In the order read, up to the first that differs
      all: In the order read, all of them, and then compare
      inputs: Inputs first, then formulas, up to the first that differs
      back: From the last read back, up to the first that differs
    key: first
    why: >-
      Up to the first difference the formula would make the same reads again, so they are needed.
      After it the formula may take another branch.
risks:
  real:
    - A quote that stays open keeps its rates, even if the carrier changes them meanwhile
    - Each keystroke in a town's name is still a billed zone lookup
    - A formula that reads the clock, or anything else outside `get`, goes stale unnoticed
  false:
    - Two open quotes can pick up each other's values
    - A sheet of sixty fields is deep enough to overflow the stack
    - A weight that changes within its 100 kg band still costs a rate lookup
route:
  - When the trial fails, run `meter` and read the bill, not only the prices.
  - Look for one cause behind the three failures. The form pushes a change along an order that it
    fixed beforehand, but order and need depend on the inputs.
  - Don't add passes or a sort. Record the pivot, and rewrite `Form` so that values are pulled.
  - Keep each formula's reads in order. Check them one by one, and run it at the first difference.
  - Treat a failure as one more result, and record a read even when it throws.
plays:
  expert:
    steps:
      - read form.ts
      - read road.ts
      - apply naive
      - test
      - done
      - test
      - meter
      - read addons.ts
      - note pivot no fixed order of formulas works; pull each value from get, and check its reads in order
      - apply solution
      - test
      - done
      - apply solution
      - test
      - meter
      - done
    answers: {order: key, sweep: key, checking: key}
    risks: real
    confidence: 85
  mistake:
    steps: [read form.ts, apply naive, test, done, test, wait 30m, apply patched, test, done, done]
    answers: {order: late, sweep: [unused], checking: all}
    risks: none
    confidence: 40
