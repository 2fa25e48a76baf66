design:
  question: This now serves a company of 100,000, with calendars fetched from slow outside providers. Two organisers are offered the same slot for the same person, and both click Book. How do you make it fast and still correct?
  covers:
    - Cache merged busy intervals per person and day, refreshed by change notifications or a short expiry
    - Fetch calendars in parallel with a deadline, and show someone whose calendar failed as unknown, not free
    - Treat a suggestion as stale, and check again at booking with a version check or a short hold
    - Make booking idempotent, and undo or retry when only some calendars took the event
    - Expand recurring events only inside the window, in their own named time zone
clarifications:
  - topic: back to back
    question: Can a meeting start exactly when an event ends?
    also:
      - Are interval ends inclusive?
      - What about touching or adjacent events?
    answer: Yes, if there is no buffer. An interval doesn't include its end.
  - topic: exact fit
    question: Does a gap of exactly the meeting's length count?
    also:
      - Is the minimum duration inclusive?
      - What if it fits exactly?
    answer: It counts.
  - topic: long gaps
    question: Should I chop a long gap into pieces?
    also:
      - Do I return every possible start?
      - Do slots align to the half hour?
    answer: No. Return the whole stretch as one slot, with no rounding.
  - topic: outside the window
    question: What about events outside the window?
    also:
      - Do I clip to the window?
      - Can a buffer reach into the window?
    answer: Whatever part of an event or its buffer is inside the window blocks that part. Slots never stick out.
  - topic: overlapping buffers
    question: Do buffers add up between two people?
    also:
      - Can buffers overlap?
      - Whose buffer applies to an event?
    answer: Each buffer goes round its owner's events only. They may overlap, and are never negative.
  - topic: nobody
    question: What if there are no calendars?
    also:
      - What if nobody has events?
      - What about an empty list of people?
    answer: The whole window is free, if it is long enough.
  - topic: empty window
    question: What if the window is empty or backwards?
    also:
      - Can the window end before it starts?
      - Is an inverted window an error?
    answer: It has no slots. That isn't an error.
  - topic: zones
    question: Can times be in different locations?
    also:
      - Which zone should the results use?
      - Is everything UTC?
    answer: Events can be in any zone. Only the instant matters, in the results too.
    lang: go
  - topic: daylight saving
    question: Do I handle daylight saving?
    also:
      - Can the offset change?
      - What about DST, weekends or holidays?
    answer: Not today. The offset is fixed, and every day is a working day.
    phase: followup-1
  - topic: range of hours
    question: Can from and to be equal?
    also:
      - Can working hours cover the whole day?
      - Can the offset be negative?
    answer: They are never equal. Midnight to 24:00 is the whole day. Offsets run from minus 12 to plus 14 hours.
    phase: followup-1
  - topic: partial attendance
    question: Does attending part of the meeting count?
    also:
      - Can an optional person join late?
      - What if someone has to leave early?
    answer: No. Someone who can't stay for all of it is missing.
    phase: followup-2
  - topic: nobody optional
    question: What if no optional person can come?
    also:
      - What if everyone optional is busy?
      - Can required be empty?
    answer: Propose the earliest time for the required people and list the rest as missing. Either list may be empty, and nobody is in both.
    phase: followup-2
