minutes: 20
predict:
  question: >-
    To keep writes of a document from overlapping, a save that finds one under way waits for it and
    returns its result, as one would with a shared read. What goes wrong?
  options:
    - text: The later text is reported saved, but isn't
      response: Yes. That write began before the text existed, so it can't carry it.
    - text: The later text can be overwritten by the earlier
      response: Save A, then save B while A is being written. Count the writes. Which one carried B?
    - text: Nothing, provided that the write succeeds
      response: Save A, then save B while A is being written. Both succeed. Reload the page. What is there?
  framing: Work that is under way can serve only those requests that it knew of when it began.
hints:
  - Think of writes rather than saves. At any moment, how many writes matter, and whom does each serve?
  - >-
    Look at the moment when a write ends. Who starts the next, and what does a save that arrives just
    after that see?
  - >-
    The waiting saves can share one record, with a text and a result to come. It must stop taking
    newcomers when its write begins, not when it ends.
  - >-
    This is group commit: one batch is in flight and closed, and at most one is open. A caller joins
    the open batch and waits to be told its result. Whoever has the turn closes the open batch and
    sends it, and gives up the turn only in the same step in which it finds nothing open.
flaws:
  joins-running: a save that arrives during a write shares its result, and its own text is never written
  oldest-waiting: of the saves that wait, the first one's text is written instead of the last one's
  early-idle: the saver counts as idle during a follow-up write, so another write can overlap it
  failure-spreads: when a write fails, the saves that were waiting fail too, without a write
shown: early-idle
counter:
  - question: >-
      A write takes 10 seconds. Saves are made at seconds 0, 3, 6, 12 and 19. At which second does
      the save made at 12 return?
    accept: ["30", thirty]
    why: The writes run from 0 to 10, from 10 to 20, and from 20 to 30. The second began too early for it.
  - question: >-
      The store now times out, though the write may still land later. The saver takes that for a
      failure and starts the next write. What keeps old text from replacing new?
    options:
      - The store rejects a version below its own
      - The saver retries the write that timed out
      - The saver pauses before the next write
      - The store applies each write atomically
    why: The saver no longer knows when a write has ended, so only the store can put them in order.
