minutes: 18
predict:
  question: >-
    Your check joins the folded lines as a reader would, undoes the escapes, and compares the result with the text.
    Which faulty folder passes it on every text?
  options:
    - text: One that never folds at all
      response: Yes. A round trip shows that nothing was lost, and says nothing about the shape of the lines.
    - text: One that drops a space at a fold
      response: Take "abcde f" at a width of 5. It comes back as "abcdef", so the comparison fails.
    - text: One that leaves backslashes unescaped
      response: Take a backslash followed by the letter n. It comes back as a newline, so the comparison fails.
  framing: A round trip checks what the output means, and the format also makes promises about how it looks.
hints:
  - You don't need to know the right lines in advance. What would a strict reader of these lines do, and refuse?
  - The faults lie where a fold meets something else. List the kinds of character that can stand next to a fold.
  - Write the reader as a helper. Run one awkward text through it at every width, so each character gets a turn at a fold.
  - >-
    Generated output is verified by a second program that shares no code with the first. The inverse shows that nothing
    was lost or invented; separate assertions cover the limits of the format, and that no line could have held more.
    Since that needs no expected values, it can sweep hundreds of inputs, and reach the alignments that examples miss.
flaws:
  shared-space: a space of the text that follows a fold is used as the added one, and so is lost
  overflow: a character of several bytes can carry a line past the width
  split-escape: a line can end between the two characters of an escape
  bare-backslash: a backslash isn't escaped
  early-fold: a line is folded one byte before it is full
shown: overflow
handed: shared-space
counter:
  - question: The text is nine semicolons, and the width is 6. How many lines are there?
    accept: ["4", four]
    why: The first line holds three escapes. Each later one has five bytes after its space, and so holds two.
  - question: The assistant offers to write the reader that your round trip uses, too. What does that put at risk?
    options:
      - A misreading in both halves cancels out
      - The check rejects other correct folders
      - The round trip covers fewer widths
      - The reader changes what the folder gives
    why: If both halves get the added space wrong in the same way, the text comes back whole and other readers still fail.
