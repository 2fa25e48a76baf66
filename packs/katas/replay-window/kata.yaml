minutes: 15
predict:
  question: >-
    A receiver remembers the highest packet number that it has accepted, and which of the numbers just
    below that one. Which arrivals have to change what it remembers?
  options:
    - text: Every packet that it accepts
      response: Yes. A late packet leaves the highest number alone, but is now one that has been seen.
    - text: Only packets with a new highest number
      response: Take 9, 7, 7. If the first 7 changes nothing, the second looks the same and gets in too.
    - text: Only packets that arrive out of order
      response: Take 7, 8, 9, 8. The first three are in order. What tells it that the last is a repeat?
  framing: State is a claim about the past, and any event that would make the claim false must update it.
hints:
  - Before any code, write one sentence that says what your fields mean between two calls.
  - >-
    Only 32 yes-or-no facts matter at a time. Which numbers are they about, and is your sentence true
    before the first packet?
  - >-
    When the highest number rises, each fact gets older by the same amount. Try your sentence on a rise
    of 1, of 31 and of 32.
  - >-
    A representation invariant ties the fields to the history that they stand for. Show that it holds at
    the start, and that each branch which writes a field leaves it true. Every query can then be read off
    the sentence, with no thought for the order in which things happened.
flaws:
  long-jump: after a jump of 32 or more, marks from the old window are taken for marks in the new one
  late-unmarked: a late packet is accepted but not remembered
  narrow: a packet exactly 31 behind the highest is refused
  zero-seen: packet 0 is refused when it is the first to arrive
shown: long-jump
counter:
  - question: A new window accepts 3, then 34, then 20. How many packets are missing now?
    accept: ["29", twenty-nine]
    why: The window is 3 to 34, which is 32 numbers, and three of them have arrived.
  - question: >-
      Packets carry a signature. What goes wrong if the window is told of a packet before its signature
      is checked?
    options:
      - One forged high number shuts out the real traffic
      - A replay of a real packet can be accepted a second time
      - Forged packets with old numbers get past the window
      - Nothing, as long as the forged packet is dropped afterwards
    why: >-
      The state would no longer mean "accepted". The window moves up to the forged number,
      and real packets are then too old.
