minutes: 35
difficulty: 3
stakeholder:
  role: the product owner
  facts:
    - topic: cuts that meet
      question: What happens on a restore where one cut runs across another?
      also:
        - What if two cuts overlap?
        - What if a cut is nested inside a bigger one and I restore the inner one?
        - Does a selection across a join cover the footage that was already cut?
        - What about adjacent cuts that touch or meet at a join?
        - Should overlapping cuts be merged?
        - What exactly does a cut cover?
      answer: >-
        A cut covers everything from the first frame selected to the last, even footage in between
        that was out already. Footage plays only when no cut in force covers it, and cuts never
        merge. A selection that only begins or ends at a join doesn't cover what is missing there.
      needed: true
    - topic: order of restoring
      question: Can any cut be restored, or only the latest?
      also:
        - Is restore just undo?
        - Can they be restored in any order?
        - What is coming in the next release?
        - What else is planned after cutting and restoring?
        - How will restoring work in phase 2?
        - Can an older cut be taken back while newer ones stay?
      answer: >-
        Any of them, in any order, and the others stay on the footage they were made on. People
        notice a bad cut at the start when they have already worked through to the end.
    - topic: markers
      question: Where does a cut's marker go on the timeline?
      also:
        - Are markers in player time or source time?
        - Can two markers be in the same place?
        - In what order are the markers listed?
      answer: >-
        At the join where its footage is missing, in player time. Several can share a join, and
        they are listed oldest first.
    - topic: size
      question: How many cuts does a lecture get?
      also:
        - Does performance matter?
        - How long are the recordings?
        - Is it OK to recompute the spans on every call?
        - Does it need to be fast?
      answer: Two hours and a few dozen cuts at the most. Nobody will notice how it is worked out.
    - topic: saving
      question: Does an edit have to be saved?
      also:
        - Do I need to persist anything?
        - Does it survive a page reload?
        - Is there a storage format to stay compatible with?
        - Should it be serialisable?
      answer: Not in these two releases. An edit lives in the open tab until it is published.
questions:
  - id: replay
    kind: choose
    ask: >-
      An editor logs selections as they were made, and restores by replaying the log without that
      entry. After `cut(0, 100)` and `cut(200, 250)`, the first is restored. What is missing from
      the video, in source time?
    options:
      same: 200 to 250
      right: 300 to 350
      back: 100 to 150
      wide: 200 to 350
    key: same
    why: >-
      The lecturer cut 300 to 350. The logged numbers meant that only while the first cut was in
      force.
  - id: lost
    kind: multi
    ask: An editor stores only the spans that still play. Which of these can it always work out?
    options:
      length: How long the video now runs
      frame: The source frame at a player time
      captions: Where the captions belong
      count: How many cuts are in force
      owner: Which cuts a gap is made of
      back: What returns when one cut is restored
    key: [length, frame, captions]
    why: >-
      The kept spans answer all that the first release asks. Two cuts that meet leave the same gap
      as one wide cut, so nothing about single cuts can be read back.
risks:
  real:
    - Restoring a cut that lies inside another changes nothing in the video, and can look broken
    - A caption whose speech is partly cut keeps all its text, so removed words can be published
  false:
    - Rounding between player time and source time drifts as the cuts add up
    - Cutting shortens the camera's file, so a restore needs a backup of it
    - A few dozen cuts make the lookup of a frame too slow for scrubbing
route:
  - Read both releases before writing either. The second needs each cut to outlive the others.
  - Ask what a restore does where cuts meet, since the first release already lets them.
  - Plan to hold each cut in source time, which never shifts, and to derive the kept spans.
  - Convert the last selected frame rather than `to`, which may lie beyond a join.
  - Restoring is then a delete, and a marker is the length of what plays before its cut.
plays:
  expert:
    steps:
      - read edit.ts
      - read publish.ts
      - ask What happens when I restore a cut that overlaps another?
      - note plan keep each cut in source time by id and derive the spans, so restore is a delete
      - apply solution
      - test
      - done
      - apply solution
      - test
      - done
    answers: {replay: key, lost: key}
    risks: real
    confidence: 90
  mistake:
    steps: [read edit.ts, apply naive, test, done, apply patched, test, done, done]
    answers: {replay: right, lost: [length, frame, captions, count]}
    risks: none
    confidence: 60
