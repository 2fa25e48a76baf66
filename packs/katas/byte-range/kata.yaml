minutes: 18
predict:
  question: >-
    A server must refuse a range that starts beyond the last byte of a file. The file has 100 bytes,
    numbered from 0. Which two starts pin that rule down?
  options:
    - text: 99 and 100
      response: Yes. They are neighbours with different answers, so the line can lie nowhere else.
    - text: 100 and 101
      response: Take a server that also refuses 99, the last byte. It refuses both of these, and passes.
    - text: 0 and 5000
      response: Take a server that serves a start of 100. It serves 0 and refuses 5000, and passes.
  framing: A test rules out only those programs that would give another answer on its input.
hints:
  - Don't ask whether your code works. Ask what a nearly right version would do, and where it differs.
  - List each comparison that the brief implies, between two numbers of the header or with the size.
  - >-
    For each comparison, test where the two sides are equal and one step to either side. Then look for
    a header to which two rules apply, and one that only begins well.
  - >-
    Divide the inputs into classes that the rules treat alike, and take one from each. Faults gather
    where classes meet, so add the values on both sides of each border, and a case for each pair of rules
    that compete. Assert the whole result: a right status can hide a wrong length.
flaws:
  start-at-size: a range that starts just past the last byte is served, with a length of 0
  one-byte: a range of a single byte is ignored
  end-at-size: a range that ends just past the last byte isn't cut short
  long-suffix: a suffix longer than the file is refused
  reversed-late: a reversed range that starts beyond the file is refused instead of ignored
  first-of-many: text after the first range is overlooked
shown: end-at-size
counter:
  - question: >-
      A faulty server cuts the end B back to the last byte only if B is greater than the size. For a file
      of 50 bytes, which B in "bytes=0-B" shows the fault?
    accept: ["50", fifty]
    why: Up to 49 there is nothing to cut, and from 51 it cuts. One value out of all is wrong.
  - question: Your tests run every line and take every branch both ways. Which fault can still be there?
    options:
      - A "<" where "<=" belongs
      - A branch that always crashes
      - A condition that is always false
      - A line that can't be reached
    why: Values far from a border take both branches. Only the value on the border tells the two apart.
