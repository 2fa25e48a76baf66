minutes: 14
predict:
  question: >-
    A meter stores a count of unfinished files, and lowers it whenever an ack reaches the size of its file.
    What makes that count wrong?
  options:
    - text: The last ack of a file arrives twice
      response: Yes. The count should follow a change of state, and the second ack changes nothing.
    - text: A file is sent whole in a single ack
      response: Queue 10 bytes and ack 10. The count goes to 1 and then to 0, which is right. Now ack 10 again.
    - text: Two files finish in the opposite order to their queueing
      response: Queue a and b, then finish b and a. The count goes 2, 1, 0 in either order.
  framing: A stored total is a second copy of the facts, and every change to them has to keep it true.
hints:
  - The files are the facts and the totals only summarise them. What does a single file add to each total?
  - List the states that a name can be in. For each operation, check all of them, not just the usual one.
  - Every operation swaps one file's old state for a new one, and either may be absent. The totals can move by that difference.
  - >-
    Derived state that is stored must equal a recount after every operation. Rather than reason about each event,
    send every write through one place that takes the old entry's share out and puts the new entry's share in.
    Repeats then cancel themselves, and an operation with rules of its own is never borrowed to do another's clean-up.
flaws:
  kept-share: a finished file that is queued again stays in the totals beside its replacement
  finished-twice: a repeated last ack lowers the count of unfinished files again
  backwards: a late ack with a lower offset takes progress back
  empty-waits: an empty file counts as unfinished
shown: kept-share
counter:
  - question: >-
      Queue a with 10 bytes, ack a at 10, cancel a, queue b with 5, ack b at 3, cancel b, ack b at 5.
      How many bytes do the totals show as sent?
    accept: ["10", ten]
    why: The finished a can't be cancelled. Cancelling b takes its 3 bytes out, and the last ack finds no file.
  - question: Why can't the meter keep only the three totals, and forget each file as soon as it finishes?
    options:
      - Queueing the name again has to take the old size out
      - A late ack for that name would be added to the bytes sent
      - A cancel for that name would take its size out of the total
    why: Acks and cancels for an unknown name change nothing, which is right for a finished file. Only a replacement needs its size.
