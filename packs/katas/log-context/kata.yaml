minutes: 18
predict:
  question: >-
    You follow a live log, and show each match with the 2 lines before it and the 3 after it.
    How many lines must you be able to keep in memory, besides the one just read?
  options:
    - text: Two
      response: Yes. A line after a match is settled on arrival. Only those that may precede one have to wait.
    - text: Five
      response: Take the line just after a match. Nothing later can rule it out, so why would it wait?
    - text: All since the last match
      response: Take a line with 50 quiet ones behind it. Which future match could still bring it back?
  framing: A loop over a stream needs to keep only the elements whose fate is still open.
hints:
  - Don't work outwards from each match. Take each line as it arrives, and ask whether its fate is known yet.
  - Context before a match and context after it need different state. Which of them needs the lines themselves?
  - Let a line wait only if it hasn't been given. Then see what a match should do in the middle of another's context.
  - >-
    In a stream, looking back takes a bounded buffer and looking ahead takes a countdown. Each element is either
    passed on or buffered, never both, so overlapping windows merge unaided. A fact about the output, such as a gap,
    is best read off the last thing that was given rather than off the state that led to it.
flaws:
  no-renewal: a match inside the context of an earlier one gets no context of its own
  repeated: a line between two close matches is given twice
  oldest-kept: the lines given before a match are the oldest that were waiting, not the nearest
  leading-gap: the first line given is marked as following a gap
shown: no-renewal
counter:
  - question: >-
      With 2 lines before and 1 after, lines 5, 6 and 10 of a 10-line log match. How many lines are given?
    accept: ["8", eight]
    why: The first two matches cover lines 3 to 7 and the last covers 8 to 10, so there is no gap between them.
  - question: >-
      A consumer takes only the first line given. With 3 lines before, the first match is line 9.
      How far has the log been read?
    options:
      - To line 9
      - To line 6
      - To line 10
      - To its end
    why: Line 6 is the first given, but only line 9 shows that it is wanted. Nothing later is needed.
