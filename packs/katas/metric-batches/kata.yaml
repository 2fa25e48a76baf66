minutes: 20
predict:
  question: >-
    A failed batch comes back with a gauge reading. The buffer has no reading waiting for that gauge.
    Is it safe to let the old one wait again?
  options:
    - text: Not if a newer one left in another batch
      response: Yes. What is waiting says nothing about what has already gone.
    - text: Always, as there is nothing for it to overwrite
      response: Set 1, take, set 2, take, and restore the first batch. The server gets 2 and then 1.
    - text: Never, as any reading that failed is out of date
      response: Set 1, take, and restore. If the gauge is never set again, the server never learns that it is 1.
  framing: Emptying a buffer also erases what it knew, so ask which facts have to outlast the data.
hints:
  - There are two questions here. Who owns each map at each moment, and what must the buffer still know after a take?
  - Follow one gauge through set, take, set, take, and a restore of the first batch. What tells you that its reading is old?
  - Batch numbers work as a clock. Note for each gauge when it was last set, somewhere that a take doesn't empty.
  - >-
    Separate state that is handed over from state that is remembered. To hand a map over without a copy, give it away
    and keep no reference to it; when it comes back, read from it and still keep none. To order a late arrival against
    later writes, stamp the writes with a counter that only rises, and compare stamps, not contents.
flaws:
  stale-reading: an old reading comes back although a newer one has left in another batch
  adopted-map: the buffer takes over the counts of a restored batch, and goes on writing to them
  recycled-maps: the maps of one batch are emptied and used again after the next take
  overwritten-count: a restored count replaces the one that is waiting
shown: stale-reading
counter:
  - question: >-
      Set g to 1 and take batch 1. Set g to 2 and take batch 2. Restore batch 2, take batch 3, restore batch 1,
      and restore batch 3. Which reading of g is waiting?
    accept: ["2", two]
    why: Batch 1 is older than the last set, so its reading is dropped. Batch 3 carries the 2, and no set came after it.
  - question: The sender gives the same batch back twice, by mistake. What goes wrong?
    options:
      - Its counts reach the server twice
      - Its readings can replace newer ones
      - The next batch repeats its number
      - The batch itself is changed
    why: Adding isn't idempotent. The readings face the same test as before, and restoring touches neither numbers nor the batch.
