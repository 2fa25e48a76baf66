minutes: 20
predict:
  question: Several different plans can be right for the same renames. How can a check tell whether it was given one?
  options:
    - text: Carry the moves out on a model of the folder
      response: Yes. The model can refuse an illegal move, and at the end it shows where each file is.
    - text: Compare the moves with a plan that you worked out
      response: To swap a and b, either file can wait under the scratch name. One of those right plans would fail.
    - text: See that each new name is the target of some move
      response: Take a to b and b to c, made in that order. Both targets are there, and the first move lands on a file.
  framing: When many outputs are right, check what the output does.
hints:
  - A plan is a small program. What would you need in order to run it, with no disk?
  - After a swap the same names exist as before. And the helper in the visible tests lets every move through.
  - Track which file is under each name, and refuse what the brief says fails. Four names have few enough mappings to try all.
  - >-
    Checking an answer is often far simpler than finding it, and a simple checker can be trusted where a clever
    generator can't. Replay the output on a strict model, and assert that every file is conserved and in its place.
    Run that on all small cases. For the plan itself, a move is safe once its target has been vacated, and only a
    ring has no such move to begin with.
flaws:
  swaps-only: only a ring of two files is noticed
  one-ring: only the first ring is carried out
  self-move: a file that keeps its name is moved onto itself
  front-first: a chain is moved from its start, onto files that haven't left yet
  stranded: a file that waits under a scratch name is never fetched back
shown: one-ring
handed: swaps-only
counter:
  - question: >-
      The renames are a ring of three files, a swap of two others, and a chain of two renames that ends at a free name.
      What is the least number of moves?
    accept: ["9", nine]
    why: Each of the seven renames takes a move, and each of the two rings one more.
  - question: A replay tracks only the set of names that exist, and refuses illegal moves. Which wrong plan passes it?
    options:
      - No moves at all, for a swap
      - No moves at all, for a single rename
      - Two direct moves, for a swap
      - One move to a scratch name, for a swap
    why: A swap leaves the same names in place, so only tracking which file is which shows that nothing happened.
