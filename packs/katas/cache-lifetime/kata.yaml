minutes: 18
predict:
  question: >-
    The rule is "s-maxage wins over max-age". Your one check expects 60 from `s-maxage=60, max-age=10`.
    Which misreading does it reject?
  options:
    - text: The smaller value wins
      response: Yes. That gives 10. The other two agree with the rule here, so they need checks of their own.
    - text: The larger value wins
      response: The larger value is 60, which is what the check expects. Try `s-maxage=10, max-age=60`.
    - text: The earlier directive wins
      response: The earlier directive says 60, which is what the check expects. Try the two the other way round.
  framing: One example fits many rules, and a check rejects only those that would give it another answer.
hints:
  - Count the separate promises in the brief. A solution can keep all the others while it breaks any one.
  - Look at the words "is there", "first", "nothing else" and "its life". Which visible test depends on any of them?
  - An expected 0 proves little unless the wrong reading gives something else. Put a usable lifetime beside each odd one.
  - >-
    Rules of precedence have three states for each input: absent, present, and present but zero or unusable. Code
    tends to merge two of them. A table that crosses those states, with a different number in every source, shows
    from the result alone which source was used. Parsing first and deciding afterwards keeps each rule a line of its own.
flaws:
  zero-is-absent: an s-maxage that stands for 0 is treated as if it weren't there
  signed-value: a value with a plus sign is taken as a number
  last-wins: the last of a repeated directive counts
  ageless-fallback: the age isn't taken off the fallback
  substring: an unknown name that contains a forbidding one makes the result 0
shown: signed-value
handed: zero-is-absent
counter:
  - question: What is the result for `Max-Age=90, s-maxage=40, S-MAXAGE=70`, with an age of 15 and a fallback of 300?
    accept: ["25"]
    why: The first s-maxage gives a life of 40 seconds, and 15 of them are gone.
  - question: Which case shows that a malformed max-age stands for 0 and isn't just ignored?
    options:
      - "`max-age=x`, age 0, fallback 30"
      - "`max-age=x`, age 0, fallback 0"
      - "`max-age=x`, age 30, fallback 30"
      - "`max-age=x, private`, age 0, fallback 30"
    why: Ignoring it would give 30 there. In the other three cases both readings give 0.
