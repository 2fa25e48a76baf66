minutes: 18
predict:
  question: >-
    Each minute a scaler multiplies its last order by busy/target. Eight workers are 75% busy, and
    the target is 50%. The load stays level, and new workers take five minutes to start. What is
    the order after three readings?
  options:
    - text: "27"
      response: Yes. The same eight workers report 75% three times, and each time it corrects again.
    - text: "12"
      response: It orders 12. A minute later no new worker has started. What does it read, and do?
    - text: "20"
      response: That adds 4 each time. At the second reading its last order is 12. What is 12 × 75/50?
  framing: When an action takes time to show, the next reading still describes the world before it.
hints:
  - >-
    Don't ask how to adjust the last answer. Ask what a reading says about the work, whatever has
    been ordered since.
  - >-
    There are two parts: one turns a reading into a need, and one turns recent needs into an answer.
    Which readings understate the work, and which say nothing about it?
  - >-
    Remember needs, not answers, or a peak keeps renewing itself. Decide what a blind minute does to
    that memory.
  - >-
    A loop with a delay overshoots if it corrects the same error again before the first correction
    shows. Estimate the cause from what was measured, and a repeated reading gives a repeated answer.
    Where one direction of error costs more, move that way at once and the other way only on lasting
    evidence. A gauge at its limit gives a lower bound, and a missing one gives nothing.
flaws:
  blind-is-idle: a missing measurement counts as an idle fleet, so a long gap shrinks it
  windup: the need is worked out from the last order, so it grows while new workers start
  rounds-down: the need is rounded down, which leaves the workers above the target
  trusts-ceiling: a reading of 100% is taken for the whole of the work
shown: blind-is-idle
counter:
  - question: >-
      The hold is 3 readings, and the fleet began at 2. The needs are 9, 4, 6, then two blind
      minutes, then 5. What is the last answer?
    accept: ["6", six]
    why: Blind minutes don't count, so the last three needs are 4, 6 and 5.
  - question: >-
      Workers now count as busy while they wait for the database. It is overloaded, and slows further
      with each worker that connects. What does the scaler do?
    options:
      - It climbs to the maximum and stays there
      - It grows once, and settles at the target again
      - It swings up and down, once in each hold
      - It shrinks, as the workers finish fewer jobs
    why: Adding workers now raises the signal that it was meant to lower, so only the cap ends the climb.
