minutes: 20
predict:
  question: >-
    A courier's estimate is never more than the real travel time. You want the fastest courier, and
    have found one whose real time is 9 minutes. Whom can you now rule out without asking?
  options:
    - text: Those whose estimate is over 9
      response: Yes. Their real time is at least their estimate, so they have lost already.
    - text: Those with a higher estimate than this courier's
      response: >-
        Say this courier's estimate was 2, across a river. Another has an estimate of 5 and takes 6.
    - text: Nobody, since any estimate may be wrong
      response: >-
        Take an estimate of 14. It can be wrong only by being too low. Could that courier take 8?
  framing: An estimate that errs in only one direction can prove that something isn't worth measuring.
hints:
  - You needn't know every travel time. You need proof that those you skipped couldn't be on the list.
  - >-
    In which order would you ask, to fill the list with good times soonest? And how often does a sort
    call its comparison for each element?
  - >-
    Once the list is full, one entry is the one to beat. Think about a courier whose estimate is
    exactly that entry's time.
  - >-
    Branch and bound pairs a cheap, optimistic bound with a costly, exact answer. Work out each bound
    once, visit the candidates from the most promising, and stop when the next bound can't displace
    anything that you hold. The result is exact, and a poor bound costs only calls.
flaws:
  tie-stop: the search stops at an estimate equal to the last time on the list, and misses a lower ID
  trusts-estimate: the search stops as soon as the list is full
  beats-first: the search stops once nobody can beat the first on a full list, instead of the last
  no-route: a courier with no route is listed with 0 minutes
shown: tie-stop
counter:
  - question: >-
      Five couriers have estimates of 2, 3, 5, 8 and 9, and real times of 10, 7, 6, 8 and 9. What is
      the fewest routes that prove who the fastest two are?
    accept: ["3", three]
    why: After three routes the list holds 6 and 7, and the estimates of 8 and 9 can't beat either.
  - question: Someone multiplies each estimate by 1.3, which brings most nearer the truth. What follows?
    options:
      - Fewer routes, and sometimes a wrong list
      - Fewer routes, and always the same list as before
      - More routes, and always the same list as before
      - The same routes, as the order is unchanged
    why: >-
      An estimate may now exceed the real time, so the search can stop ahead of a courier who would
      win.
