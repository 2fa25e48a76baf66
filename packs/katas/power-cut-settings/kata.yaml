minutes: 15
predict:
  question: >-
    A device keeps its settings in two slots, and its saves go to each in turn, whatever became of
    the one before. A power cut ruins only the slot being written. What loses the settings?
  options:
    - text: Cuts during two saves in a row
      response: Yes. The first ruins one slot, and the second save then goes to the only good one.
    - text: One cut during any save
      response: Slot 0 holds A, and the write of B to slot 1 is cut. What is in slot 0?
    - text: Nothing, since one slot is always at rest
      response: >-
        Slot 0 holds A, and the write of B to slot 1 is cut. The next save goes to slot 0. What does
        the slot at rest hold?
  framing: After a failure, the next operation starts from whatever the failure left behind.
hints:
  - Suppose that every write is cut. What must be true just before it, for that to do no harm?
  - >-
    List what a slot can be: blank, damaged, good but old, good and newest, or unreadable. Which of
    its fields can you believe in each case?
  - >-
    Loading and saving begin with the same question, so let one function answer it for both. "I
    couldn't tell" is one of its answers.
  - >-
    An update survives a crash if it never touches the state that recovery would choose, and if
    recovery can tell finished work from unfinished. So a writer runs recovery first, and works
    beside what that finds. A failure to look is not the same as finding nothing. Boot loaders and
    databases keep their root records this way.
flaws:
  trusts-torn: the slot to write is chosen by sequence numbers alone, so a second cut ruins the good one
  unchecked: a damaged record is loaded as if it were good
  unreadable-is-blank: a slot that can't be read is taken to be blank
  in-place: a save overwrites the newest record, so one cut loses it
shown: trusts-torn
counter:
  - question: A save of B over A returned an error. What can its caller conclude about the next load?
    options:
      - It gives either A or B
      - It gives A, as the save failed
      - It gives A, or else nothing
      - It gives B, though perhaps damaged
    why: The record may have been whole before the power went. An error doesn't say that nothing happened.
  - question: >-
      Versions 1 to 4 are saved. The saves of 5 and 6 are both cut, and each leaves a damaged record.
      How many good records does the flash now hold?
    accept: ["1", one]
    why: Both writes went to the slot that held version 3, so version 4 is untouched.
