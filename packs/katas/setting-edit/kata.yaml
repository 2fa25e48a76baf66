minutes: 20
predict:
  question: >-
    You ask an assistant to change one value in a settings file. To check the result, you load it and
    compare every setting with what you expect. Which fault gets through?
  options:
    - text: Every comment is gone
      response: Yes. The loader drops comments, so the check can't see what became of them.
    - text: A setting with a similar name changed too
      response: You compare every setting, and that one now has another value. What does loading throw away?
    - text: The new value was cut off at an equals sign
      response: The loaded value is then shorter than you expect, and your check sees that.
  framing: A limit on what may change needs a check that looks at everything which should have stayed.
hints:
  - >-
    The request is one value, and the limit is everything else. List what "everything else" can hold
    in a file that people have kept by hand.
  - A tidy file hides most breaches. Compare whole texts, on files that are untidy in one way each.
  - >-
    Vary the endings, the comments and the number of definitions. Then ask how a solution might find
    the old value in its line, and whether the same characters could stand elsewhere in it.
  - >-
    Left alone, an assistant rebuilds what it was asked to touch, and normalises it on the way. So say
    what must stay, and check it byte for byte on input that a rebuild would disturb. In the code, find
    the positions of the part to change and splice there. Searching again for text that you have already
    found can land on another copy of it.
flaws:
  first-occurrence: the old value is replaced where its text first occurs, which may be inside the key
  every-definition: definitions that are no longer in force are changed too
  unix-endings: every line ending becomes a bare line feed
  lost-comment: the comment after the value is dropped
  glued: a new definition is joined onto a last line that has no ending
shown: every-definition
handed: first-occurrence
counter:
  - question: >-
      A faulty solution replaces the first occurrence of the old value's text in the line. It is asked
      to set EC2_COUNT to 5 in the line EC2_COUNT=2. What does the line become?
    accept: ["EC5_COUNT=2"]
    why: The first 2 is in the key. The setting disappears, and one that nothing reads takes its place.
  - question: Which check needs no expected text, and still catches a solution that tidies the spacing?
    options:
      - Setting the value in force gives the same text
      - Setting a value twice gives the same text as once
      - The result has as many lines as the original had
      - Loading the result gives the value that was set
    why: Nothing should change, so any tidying shows. Tidying twice is the same as tidying once.
