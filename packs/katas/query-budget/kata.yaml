minutes: 15
predict:
  question: >-
    A budget of 10 is checked before each query and charged after it. Each check and each charge is
    atomic. Five queries that cost 6 each arrive together. What is the most that can be spent?
  options:
    - text: "30"
      response: Yes. All five can pass the check before any is charged.
    - text: "6"
      response: The first query has passed the check and is still running. What does the second check read?
    - text: "12"
      response: Two have passed the check and are still running, so 0 is spent. What stops the third?
  framing: What a check found stays true only while nobody else can act.
hints:
  - Between its check and its charge, a query has been promised money. Who else can see that promise?
  - >-
    Mark the place where other callers get a turn for a long time. What must be written down before
    it, and which values read before it are stale after it?
  - >-
    Keep a second number beside what is spent. Change it in the same step as the check, and think
    about each way in which a query can end.
  - >-
    Check, then wait, then act is a race even if each part is atomic. Reserve instead: check and
    claim the worst case in one step, do the slow work with nothing locked, and then exchange your
    own claim for the real figure in one step. Card payments and stock systems call this a hold.
flaws:
  unreserved: the check ignores queries that are still running
  leaked-hold: a failed query keeps its share of the budget for ever
  cleared-holds: the end of one query frees what was set aside for the others too
  stale-total: a charge is added to the total as it was before the query, so overlapping charges are lost
shown: cleared-holds
counter:
  - question: >-
      The limit is 20, with 5 spent. Two queries are running, with bounds of 4 and 6. The second ends
      and costs 1. What is the largest bound that is now let in?
    accept: ["10", ten]
    why: 6 is spent and 4 is still set aside, which leaves 10.
  - question: >-
      A change gives a query's reservation back in one atomic step, and adds its cost in a second.
      Other callers can run in between. What can go wrong?
    options:
      - More than the limit is spent
      - A query that would fit is refused
      - One of two charges is lost
      - A query is charged twice
    why: Between the steps the cost is counted nowhere, so another query can be promised that money.
