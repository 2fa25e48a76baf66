minutes: 20
predict:
  question: >-
    One function writes seven settings into a link and another reads them back, each with a line for
    every setting. You move the repeated parsing into helpers. Which mistake is as easy as before?
  options:
    - text: Adding a setting to only one function
      response: Yes. The helpers share code, but what a setting is still has to be said in two places.
    - text: Accepting "+5" for one number but not another
      response: Both numbers go through one helper now, so they agree. What do the two functions still repeat?
    - text: Reading "1" as on in one switch but not another
      response: One helper reads both switches, so they agree. Now add an eighth setting, and count the edits.
  framing: Repeated knowledge does more harm than repeated code, because its copies have to change together.
hints:
  - Suppose that an eighth setting is added next week. What is the least that someone should have to write?
  - What does writing a link need to know about a setting, and what does reading one? Leave the types out.
  - >-
    Both deal only in text. If every setting could give its value as text and be offered a text,
    neither function would need to tell them apart.
  - >-
    Find the narrowest set of operations that the callers need, and put what varies behind it. Make one
    small constructor for each kind of thing, and declare the instances as data. Code that goes in
    opposite directions then walks the same declarations, and can't drift apart. Flag parsers and
    schema libraries are built in this way.
flaws:
  blank-is-missing: empty search words in a link are taken as no parameter at all
  zero-omitted: a switch that is off is never written, even if the default is on
  clamped: a number out of range becomes the nearest legal one
  loose-number: a number with a leading zero or a sign is accepted
  last-wins: the last value of a repeated parameter counts
shown: blank-is-missing
counter:
  - question: >-
      The default page size is 20. A link has n=5, n=50 and p=2, in that order. What page size is read?
    accept: ["20", twenty]
    why: Only the first value counts, and 5 is illegal, so that setting keeps its default.
  - question: >-
      Each setting gives its value as one text, and accepts or refuses one text. Which new
      requirement doesn't fit that?
    options:
      - The lowest price can't exceed the highest
      - A delivery date is written as year, month and day
      - Several brands are joined by commas in one value
      - A colour is six hexadecimal digits
    why: It relates two settings, and each sees only its own text. The others are new kinds of setting.
