minutes: 18
predict:
  question: >-
    A feature is for "none of: country is FR, plan is free". You count a test of a missing fact as false.
    What happens to a paying user whose country is missing?
  options:
    - text: They get the feature
      response: Yes. False looked like the cautious choice, and the negation turned it into a yes.
    - text: They are kept out
      response: Both tests are false, so none of them holds. That is just what the rule asks for.
    - text: It depends on the order of the tests
      response: Swap them. Both are still false, and "none" asks the same of each.
  framing: A fact that is missing and a fact that is false give different results once a rule is negated.
hints:
  - Each kind of group asks a question about how many of its parts hold. Write those four questions side by side.
  - Part of the way through a group, what is the best that can still happen, and what is the worst?
  - An unknown part and a part that you haven't reached are alike. Each may yet hold, and neither can be counted on.
  - >-
    With a third truth value, reason with bounds. Keep what is certain and what is still possible; the answer is
    definite when both lead to the same result, and that is also the moment to stop. Negation swaps the two definite
    answers and leaves the third alone. Conditions that differ only in a threshold are one condition.
flaws:
  first-unknown: a group gives up at its first unknown part, although later parts would settle it
  none-admits: a none group takes an unknown part as one that fails
  out-of-reach: a group stays unknown although its unknown parts are too few to reach the count
  blank-is-missing: a fact whose value is empty counts as missing
shown: first-unknown
counter:
  - question: >-
      A group needs at least 3 of its 5 parts. In order they are no, unknown, no, no and yes.
      How many parts must be judged before the answer is certain?
    accept: ["4", four]
    why: After three, the unknown part and the last two could still make 3. The third no leaves only 2.
  - question: The plan is missing. What does the brief give for "any of (plan is free), (none of (plan is free))"?
    options:
      - Unknown, as each part is unknown
      - Yes, as one of the two must hold
      - No, as neither part is known to hold
    why: Parts are judged separately, so the group doesn't see that they are opposites. SQL treats NULL in the same way.
