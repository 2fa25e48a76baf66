minutes: 20
predict:
  question: >-
    A caller lends you bytes for the length of one call. You pass bytes on to an uploader that keeps them. When is it
    safe to skip the copy?
  options:
    - text: Never, as you can't give away what you borrowed
      response: Yes. The caller fills that memory again as soon as you return, whoever else still points at it.
    - text: When the chunk is exactly one part long
      response: Take a copy loop with one 4-byte buffer and 4-byte parts. Every part that is kept ends up as the last read.
    - text: When you pass the bytes on before your own call returns
      response: Take an uploader that queues a part and sends it a second later. By then the caller has refilled it.
  framing: Passing a view of some bytes passes no bytes, so a contract has to say who may touch them, and until when.
hints:
  - Follow the memory, not the values. For each buffer, who may write to it before a call, and who after?
  - There are two borders, one with the caller and one with the uploader. And what must a close know of earlier calls?
  - >-
    Once a part is handed over, start the next in new memory. In your checks, play a caller and an uploader who use
    every right that the brief gives them.
  - >-
    An adapter joins two contracts, and makes up the difference between them: borrowed on one side and owned on the
    other means exactly one copy. It is hard to misuse if the obvious calling code is safe. Callers close in clean-up
    code, whatever went wrong, so the adapter must remember a failure and must allow a second close.
flaws:
  fast-path: a whole part inside one chunk is handed to the uploader without a copy
  kept-chunk: the unfinished end of a chunk is kept as a view of the caller's memory
  reused-buffer: the memory of a part that was handed over is used for the next part
  forgotten-failure: closing commits the upload although a part has failed
  double-commit: a second close commits again
shown: fast-path
counter:
  - question: >-
      Parts are 4 bytes. A caller writes 3, 6 and 5 bytes, then closes twice. The second part fails. How many calls does
      the uploader get in all?
    accept: ["2", two]
    why: The second write completes parts one and two. After that failure no part is sent, and nothing is committed.
  - question: The uploader's contract changes, and it now only borrows a part during the call. What may the adapter then do?
    options:
      - Build every part in the same buffer
      - Keep a view of a chunk until the next write
      - Commit even though one of the parts failed
      - Leave the last, short part unsent
    why: The uploader no longer holds old parts. The caller's side is unchanged, so a chunk still can't be kept.
