minutes: 20
predict:
  question: >-
    A file goes through stage A and then stage B. Each can say where an offset in its own output was
    in its own input. A parser finds an error in the final text. How do you find it in the file?
  options:
    - text: Ask B, and give its answer to A
      response: Yes. Only B knows the final text, and its answer is an offset in what A wrote.
    - text: Ask A, and give its answer to B
      response: >-
        A leaves 5 characters, and B expands them to 50. The error is at offset 40. What can A say
        about offset 40?
    - text: Ask each, and add up the two shifts
      response: >-
        B adds 100 characters at the top, and the error is at 103. A is asked about 103, and counts
        all that it cut before there, though the error is at 3 in its text.
  framing: An offset means something only in the one text that it was measured in.
hints:
  - >-
    Each of the two makes a stage out of stages. The text goes one way through the parts, and a
    question about an offset goes the other.
  - >-
    For each offset that you handle, name the text that it belongs to. What do you need to keep from
    a run to get from one text to the next, and how long must that last?
  - >-
    A line has two starts, one before the stage and one after. Decide which line owns an offset at
    a line's first character, and which owns one at its newline.
  - >-
    Parts compose when the whole keeps the contract of a part, since it can then be a part in turn.
    Where each part gives a result and a way back, the whole collects the ways back during a run and
    follows them last to first. What it collects belongs to that run, not to the stage, or a second
    run spoils the first. Source maps, undo logs and automatic differentiation work this way.
flaws:
  forwards: a chain follows the origins from the first stage to the last
  one-start: a line is taken to start at the same offset before and after the stage
  first-column: the first character of a line is looked up in the line before
  shared-trail: running a chain on a second text spoils the origin of the first
shown: first-column
counter:
  - question: >-
      A chain replaces "ab" with nothing, and then "c" with "xyz". It runs on "abcabd". Counting
      from 0, what is the origin of offset 3 in the result?
    accept: ["5", five]
    why: The result is "xyzd". Its "d" was at 1 in "cd", and that was at 5 in "abcabd".
  - question: >-
      One pipeline runs the chain of A and B on each line. Another runs A on each line, and then B
      on each line. When can their texts differ?
    options:
      - When A writes a newline
      - When B writes a newline
      - When A makes a line empty
      - When both change a line's length
    why: In the first, B gets all that A made of a line at once. In the second, that is split again.
