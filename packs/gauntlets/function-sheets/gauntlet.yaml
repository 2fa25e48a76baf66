minutes: 50
difficulty: 4
fixed: [store.ts, page.ts, protocol.ts, rules.ts, ticketing.ts]
stakeholder:
  role: the head of events
  facts:
    - topic: who edits what
      needed: true
      question: Who edits the sheets, and how often do they overlap?
      also:
        - How are the sheets used?
        - How often do two people edit at the same time?
        - Do people change the same fields or different fields?
        - How common are conflicts?
        - Do any fields depend on each other?
        - Who uses the sheets, and how many users?
      answer: >-
        Coordinators, the kitchen, the porters and the technicians, about thirty people. Sheets are
        quiet until the last two days, and then everyone is in them. Each mostly keeps to their own
        fields, but both the kitchen and the coordinators write dietary notes. A change of menu can
        depend on those notes, and no rule checks that.
    - topic: forgotten tabs
      needed: true
      question: How long may a forgotten page keep a colleague out?
      also:
        - Do people leave tabs open?
        - How long do people keep a sheet or a form open?
        - What timeout should a lock have?
        - How long can a reservation be held before it expires?
        - Is it acceptable to wait, locked out or read-only?
        - Can an urgent edit wait while someone else has the sheet open?
        - How long should a lock last?
        - What does for long mean, in minutes?
      answer: >-
        Fifteen minutes at the very most. People get called to the floor and shut the laptop, and
        come back after lunch expecting to press save. A short wait is fine if they can see whom to
        ring.
    - topic: typing again
      question: How bad is it to be refused and have to retype?
      also:
        - Do staff mind redoing an edit?
        - Is it OK to reject a save?
        - How big is a typical edit?
        - What does the user see when a save is stale?
      answer: >-
        Most edits are a line, and what they typed stays on the screen to copy from. Once in a while
        is a grumble. Several times in a morning and they go back to sticky notes.
    - topic: ticketing
      question: Can the ticketing import wait while a sheet is open?
      also:
        - How often does the ticketing job run?
        - Can I change or pause importCounts?
        - Does anything else write to the store?
        - Who sets the guest count?
      answer: >-
        No. It is another team's job, and the kitchen orders from its figure. It writes every ten
        minutes whether or not a ticket was sold. For private events coordinators type the count.
    - topic: deploys
      question: How many servers are there, and how often do they restart?
      also:
        - Can I keep state in memory?
        - What happens on a deploy?
        - Is there more than one process or instance?
        - Does anything survive a restart?
      answer: One process, deployed most afternoons. Only the store and people's tabs survive that.
    - topic: preference
      question: Which of the three ideas do you prefer?
      also:
        - Which approach should I pick?
        - Should I merge, refuse or reserve?
        - Optimistic or pessimistic locking?
        - What matters most to you?
      answer: Any that loses nothing. Tell me beforehand what my staff will complain about.
tools:
  - name: overlaps
    about: summarises last month's access log for forms that were open on one sheet at once
    replies:
      - needed: true
        text: |
          2,140 forms opened, 1,610 saves

          saves after someone else had changed the sheet            62
            a colleague, other fields only                          33
            a colleague, the same field (dietary in 8)              11
            ticketing, a new count                                  18
          saves after ticketing rewrote an unchanged count         274

          forms opened while another was open on the sheet         131
            of which the earlier one was never saved                58
          time from opening to saving: median 2 min, longest 3 h
          forms that never sent close: 14%
questions:
  - id: design
    kind: choose
    ask: Two people open a sheet and mean to change different fields. What does your code do?
    options:
      refuse: It lets both type, and refuses the later save
      merge: It lets both type, and stores both changes
      reserve: It lets the first type, and the second only read
    key: [refuse, merge, reserve]
    shown_by: {refuse: Refuses, merge: Merges, reserve: Reserves}
    why: Each can meet the brief. The answer counts if the code behaves that way.
  - id: costs
    kind: multi
    by: design
    ask: Which of these will staff meet with the design that you built?
    options:
      apart: Of two who arrive a minute apart for different fields, one has to wait or start again
      late: Of two who arrive a minute apart for one field, one hears of it only after typing
      unseen: A sheet ends up as a mix of two people's edits that neither saw before saving
      forgotten: A laptop that was shut on an open form holds a colleague up
      lag: The guest count falls behind ticket sales while a form is open
      silent: Of two saves to the dietary notes, the later replaces the earlier with no warning
    keys:
      refuse: [apart, late]
      merge: [late, unseen]
      reserve: [apart, forgotten]
    why: >-
      Refusing costs retyping, merging costs a check by eye of the whole sheet, and reserving costs
      waiting. Ticketing writes straight to the store under all three.
  - id: revisit
    kind: choose
    by: design
    ask: Which change at the venue would be the best reason to give up your design for another?
    options:
      crowd: Six departments start filling in their own fields in the same half hour
      linked: Most fields come to depend on each other in ways that only a person can judge
      tablets: Staff move to tablets that go to sleep without ever sending close
      events: The centre takes on twice as many events, with a separate team for the new ones
      reports: Managers start reading last year's sheets through a reporting tool
    keys:
      refuse: [crowd]
      merge: [linked]
      reserve: [crowd, tablets]
    why: >-
      Refusing and reserving rest on overlaps being rare, and reserving on pages being closed.
      Merging rests on fields being independent apart from the rules.
  - id: stamp
    kind: multi
    ask: A colleague suggests refusing a save whenever `updatedAt` has moved. What would go wrong?
    options:
      second: A write in the same second as the one that was loaded goes unnoticed
      ticketing: Forms on ticketed events are refused though no field has changed
      deploy: Every form that was open during a deploy is refused
      clocks: A laptop whose clock is slow can overwrite newer changes
    key: [second, ticketing]
    why: >-
      The column holds whole seconds, and ticketing writes every ten minutes regardless. The stamp
      comes from the server and is in the store, so laptops and deploys don't affect it.
risks:
  real:
    - Someone who returns to a form after an hour can still be refused, and have to type it again
    - An edit that is typed and never saved is still lost when the laptop is shut down
  false:
    - The two halves of one save can interleave with another request to the desk
    - Ticketing can put back an old menu, as it writes the whole row
    - The store has to be migrated before the change can be deployed
route:
  - Read every writer of the store. Ticketing goes round the desk, and writes even unchanged counts.
  - Run `overlaps`, and ask who edits what and how long a colleague may be kept out.
  - >-
    Weigh the three. Merging would have refused 11 saves in a month and refusing 62; reserving would
    have held up to 131 people at the door, but before they typed. Record the choice and its cost.
  - >-
    Carry what the form was loaded from in the token, and compare contents at each save. A
    reservation needs this too, as ticketing, time-outs and deploys all get past it.
  - Check the rules on the sheet that will be stored, and hand back a fresh token.
plays:
  expert:
    steps:
      - read desk.ts
      - read ticketing.ts
      - overlaps
      - ask Do people usually edit the same fields?
      - ask What timeout would a lock need?
      - note decision Merge by field in save, as most overlaps touch different fields; reserving blocks more
      - apply solution
      - test
      - done
    answers: {design: merge, costs: key, revisit: key, stamp: key}
    risks: real
    confidence: 90
  other:
    steps:
      - read desk.ts
      - read page.ts
      - overlaps
      - ask How are sheets used day to day?
      - ask How long can someone be locked out?
      - note decision Reserve the sheet on open, since menu and dietary must be read together; merging hides that
      - apply alternative
      - test
      - done
    answers: {design: reserve, costs: key, revisit: tablets, stamp: key}
    risks: real
    confidence: 85
  mistake:
    steps: [read desk.ts, apply naive, test, done]
    answers: {design: refuse, costs: [late, lag], revisit: events, stamp: [clocks, second]}
    risks: none
    confidence: 95
