minutes: 15
predict:
  question: >-
    A database stores a batch of rows whole, or refuses it whole without saying why. A batch of 256 is
    refused, and then its first 128 rows are stored. What do you know of the other 128?
  options:
    - text: At least one of them is bad
      response: Yes. The refusal had a cause, and one call has cleared half of the suspects.
    - text: Exactly one of them is bad
      response: Take a batch whose rows 200 and 201 are both bad. The two calls go just the same way.
    - text: Nothing until they are sent
      response: >-
        Suppose that all 128 are good. The first 128 were good too, so why was the batch refused?
  framing: When calls are the cost, ask how many rows each answer settles.
hints:
  - Count round trips, not rows. Which answer from the database settles many rows at once?
  - The cost is in what you do after a refusal. Most of the rows in that batch are good.
  - >-
    A refused batch is the same problem again, only smaller. How small must a batch be before its
    refusal names a row? Keep track of where in the file each piece began.
  - >-
    If faults are rare, test in groups and look closer only at the groups that fail. Cutting a group
    by a fixed ratio takes a number of rounds that grows with the logarithm of its size. The price is
    paid when faults are common, as nearly every group then fails.
flaws:
  one-culprit: once a bad row is found in a batch, the rest is taken to be good, stored or not
  batch-position: a bad row is reported by its position in its batch, not in the file
  out-of-order: the good rows of a refused batch are stored out of order
  empty-batch: an empty batch is sent if the rows divide evenly into full batches
shown: one-culprit
counter:
  - question: >-
      An importer sends a batch, and after any refusal of two or more rows sends both halves in the
      same way. How many calls does it make for a batch of 8 rows that are all bad?
    accept: ["15", fifteen]
    why: It sends 1 + 2 + 4 + 8 batches, nearly twice the calls of going row by row.
  - question: >-
      One full batch has one bad row, which is found by sending both halves of whatever is refused.
      The batch is made twice as large. What happens to the number of calls?
    options:
      - It goes up by two
      - It goes up by half
      - It roughly doubles
      - It stays the same
    why: There is one more round, in which one half is stored and the other refused.
