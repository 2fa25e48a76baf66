minutes: 15
predict:
  question: >-
    A text is turned into an edit, sent, and applied to a copy. Sometimes the copy comes out wrong,
    and the network is suspected. You run a reported case in one process, and the copy is right. What
    have you learnt?
  options:
    - text: This run lacks something that the fault needs
      response: Yes. That may be the network, or a detail of the input that the report left out.
    - text: The fault is in the network, as all else was the same
      response: >-
        The report gives the final text. If it was typed key by key and you passed it in one go, was
        all else the same?
    - text: The code that makes and applies edits is correct
      response: Take code that is wrong on one input in fifty. How often does a single run of it pass?
  framing: A failure to reproduce is evidence about your experiment before it is evidence about the code.
hints:
  - >-
    Leave the code for now. What do the reports have in common that the texts which arrived intact
    lack?
  - >-
    An edit is made at each keystroke. Replay one report that way, and stop at the first edit that
    isn't what you would have sent.
  - >-
    For the smallest failing pair, write down each count that goes into the edit. Can they all be true
    of one text at once? Ask what the guards against negative numbers are hiding.
  - >-
    Reproduce, shrink, and then compare each value on the way with what you expected. The first that
    differs is nearer the cause than the symptom is. Code that clamps an impossible value turns a
    crash into quiet damage: mend whatever made the value, and then try the mirror image of the
    failing case.
flaws:
  typing-only: typing a repeated character works, but deleting one is still lost
  deleting-only: deleting a repeated character works, but typing one is still lost
  resends-tail: where the shared start and end overlap, all the rest of the text is sent again
  earliest: of several equally small edits, the earliest is chosen
shown: typing-only
counter:
  - question: >-
      The text "abab" becomes "ababab". Measured separately, how many characters do the shared start
      and the shared end add up to?
    accept: ["8", eight]
    why: All four characters of the old text match at the start, and the same four match at the end.
  - question: >-
      A fix sends the whole text whenever an edit fails to reproduce it. Which check tells that from a
      fix of the cause?
    options:
      - Typing a double letter gives an edit of one character
      - Applying an edit to the old text always gives the new text
      - Each reported text arrives intact when typed key by key
      - No edit ever removes a negative number of characters
    why: >-
      The fallback makes every copy right. Only the size of the edit shows that the fault is still
      there.
