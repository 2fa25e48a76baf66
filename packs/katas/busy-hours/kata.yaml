minutes: 12
predict:
  question: >-
    You walk through hourly readings and note a busy stretch each time that a quiet hour follows busy ones.
    Which stretch does that miss?
  options:
    - text: One that lasts until the final reading
      response: Yes. No quiet hour follows it, so the end of the data has to close it.
    - text: One that starts at the first reading
      response: Take 9, 9, 1 with a limit of 5. The 1 is a quiet hour after busy ones, so that stretch is noted.
    - text: One that is a single hour long
      response: Take 1, 9, 1 with a limit of 5. The second 1 follows a busy hour, so it is noted. Now take 1, 9, 9.
  framing: A loop that acts on changes sees only those that happen inside the data.
hints:
  - Don't look for stretches. Look for the two moments that matter, when one opens and when it closes.
  - What must you remember between one reading and the next? And what is still unreported when the loop ends?
  - The position at which the open stretch began is enough state. Treat the end of the data as one more quiet hour.
  - >-
    A single pass keeps a small summary of what it has seen, and updates it for each element. Work that is triggered
    by a change is still pending when the input ends, so either repeat it after the loop or feed the loop a sentinel
    that forces the last change. Parsers, run-length encoders and batchers all have this shape.
flaws:
  open-ended: a stretch that lasts until the final reading is never reported
  at-limit: a reading exactly at the limit counts as busy
  exact-length: a stretch of exactly the shortest length is dropped
shown: open-ended
counter:
  - question: >-
      With 7 readings and a shortest length of 2, what is the largest number of stretches that can be reported?
    accept: ["2", two]
    why: Each stretch takes two readings and each gap one, so three stretches would need eight.
  - question: The readings now arrive as an endless stream. When is the earliest that a stretch can be reported in full?
    options:
      - At the first quiet reading after it
      - As soon as it reaches the shortest length
      - When the next stretch opens
      - At its last busy reading
    why: Its length isn't known until a reading ends it, and a busy reading doesn't show that it is the last.
