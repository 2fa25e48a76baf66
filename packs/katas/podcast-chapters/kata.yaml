minutes: 15
predict:
  question: >-
    Five chapters cover an episode from second 0, with no gap and no overlap. How many numbers does it take to fix all
    their starts and ends?
  options:
    - text: Five
      response: Yes. Any further number repeats what those five say, and so can come to disagree with them.
    - text: Ten
      response: Take a chapter that ends at 90. The next can only start at 90, so one of those two numbers adds nothing.
    - text: Four
      response: Take four inner boundaries at 10, 20, 30 and 40. They don't say where the last chapter ends.
  framing: A rule between two stored values has to be kept by every operation, and a value that is computed keeps it unaided.
hints:
  - What callers get back need not be what you store. Which stored form couldn't show a gap even if you tried?
  - Try a cut on paper with each number that you could keep for a chapter. With which do later chapters stay as they are?
  - A cut takes from each chapter just the part that the two have in common. Measure it on the timeline before the cut.
  - >-
    Count the values that are free, and store only those. With starts and ends, most lists are illegal, and every edit
    must repair the neighbours. Any list of positive lengths is legal, and positions follow by adding up. Work out the
    convenient form at the boundary, when a caller asks for it.
flaws:
  lost-tail: a chapter whose start is cut loses its remaining audio to the chapter before it
  empty-chapter: a mark on an existing boundary leaves a chapter of no length
  sliding-cut: later chapters are measured against the cut after earlier ones have shrunk
shown: lost-tail
counter:
  - question: >-
      Three chapters start at 0, 10 and 20, and the episode ends at 30. After a cut from 5 to 25, at which second does
      the last chapter start?
    accept: ["5", five]
    why: The first chapter keeps 5 seconds and the second keeps none, so the rest of the third follows at 5.
  - question: Chapters are stored as a list of lengths. Which bad state can that list still express?
    options:
      - A chapter with no audio in it
      - A gap between two neighbouring chapters
      - Two chapters that share a second
      - A first chapter that starts late
    why: A length can be 0, so the edits still have to rule that out. The other three can't be written down.
