minutes: 18
predict:
  question: >-
    The rule is "keep one snapshot for each of the latest 3 days that have one". An assistant may have written
    "each of the last 3 calendar days". Snapshots on which days tell the two apart?
  options:
    - text: Days 1, 2, 8 and 9
      response: Yes. The rule keeps day 2 and the misreading deletes it. They differ only where days are missing.
    - text: Days 1 to 30, each of them
      response: Both readings keep days 28, 29 and 30. More data of the same shape gives the same agreement.
    - text: Days 7, 8 and 9, twice each
      response: Both readings keep the later snapshot of days 7, 8 and 9. Now leave a day out.
  framing: A check pins a sentence only if the other reading of that sentence gives a different result on its input.
hints:
  - Treat each sentence of the brief as something that a hurried reader could take another way. What is the other way?
  - The visible tests have no missing day, no pinned snapshot that competes, and never both rules at once.
  - For each sentence, find the smallest list on which obeying it and ignoring it delete different snapshots.
  - >-
    A specification becomes executable one clause at a time. Name the nearest wrong reading of the clause, build an
    input on which the two readings disagree, and assert the whole result. Then do the same where two clauses meet,
    such as a pin and a daily place: a clause that is honoured alone is often forgotten in combination.
flaws:
  pin-takes-day: a pinned snapshot uses up its day's place under the daily rule
  calendar-days: days without a snapshot count towards the daily rule
  stacked: the daily rule starts only after the snapshots that the other rule keeps
  unset-deletes: a policy with both rules off deletes everything
  newest-first: the IDs come newest first
shown: calendar-days
handed: pin-takes-day
counter:
  - question: >-
      There are three snapshots on each of five days, none pinned. The policy keeps the last 4, and 3 daily.
      How many snapshots stay?
    accept: ["5", five]
    why: The last 4 already include the newest of the latest two days, so the daily rule adds one.
  - question: Your only check asserts that no pinned snapshot is ever listed. Which solution does it reject?
    options:
      - One that lists every snapshot
      - One that never lists anything
      - One that lists all unpinned snapshots
      - One in which pins use up daily places
    why: It says only what must not be deleted. The other three never list a pinned snapshot.
