minutes: 20
predict:
  question: >-
    A filter gets a text in chunks, cut anywhere. You cut a test text in two at every position, and
    each run gives the right result. What has that left untried?
  options:
    - text: A match that lies across three chunks
      response: Yes. One cut never asks the filter to carry text through a whole chunk.
    - text: A cut just before a match's last character
      response: >-
        Take the match "key" in "a key". Position 4 is one of the positions, and gives "a ke", "y".
    - text: A match that lies inside a single chunk
      response: >-
        Take "a key" cut at position 1. The second chunk is " key", with all of the match in it.
  framing: For code with state, the way the input is divided among calls is part of the input.
hints:
  - >-
    Don't pick cases one by one. What should stay the same however a log is cut, and how could you get
    it?
  - >-
    Two things vary, the text and the cuts. Which secrets make it hard to tell where a match may have
    begun? Which logs end awkwardly?
  - >-
    With two or three letters and a handful of characters, a loop can try every log in every chunk
    size. For the masker itself, ask which part of the text so far a later chunk could still change.
  - >-
    When a simple version of the job exists, such as the same work on the whole text at once, use it
    as an oracle and generate the cases. A tiny alphabet makes near misses and repeats common, where
    realistic data almost never has them. Exhaust the small cases before you try large ones.
flaws:
  three-chunks: a secret that lies across three or more chunks gets through
  last-start: a secret whose first character comes again inside it can get through when it is cut
  last-cut: a secret that is cut just before its last character gets through
  lost-end: text that is still held back when the log ends is lost
  first-only: only the first secret in a chunk is masked
shown: last-start
counter:
  - question: >-
      In how many ways can a log of 5 characters be delivered as one or more chunks, none of them
      empty?
    accept: ["16", sixteen]
    why: Each of the four gaps is cut or not. That is few enough to try them all.
  - question: >-
      A test asserts only that the secret is nowhere in the joined output. Which faulty masker passes
      it on every log?
    options:
      - One that swallows all of the log
      - One that masks each chunk by itself
      - One that masks only the first secret
      - One that holds back too little text
    why: >-
      The assertion says what must be absent, and nothing on what must be there. Silence would pass
      it.
