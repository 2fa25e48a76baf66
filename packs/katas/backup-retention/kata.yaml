minutes: 14
predict:
  question: >-
    One rule keeps the last 3 backups. Another keeps the newest backup of each of the last 3 days that have one.
    How do the two rules relate?
  options:
    - text: They are one rule with two ways of grouping backups
      response: Yes. For the first rule, each backup is a group of its own.
    - text: The daily rule keeps all that the first keeps, and perhaps more
      response: Take three backups from one afternoon. The first rule keeps all three, and the daily rule keeps one.
    - text: The daily rule needs today's date, so it is of another kind
      response: Take backups from 1, 5 and 9 March. The daily rule keeps the same three in April as it did on 9 March.
  framing: Code that looks different can compute the same thing from one different value.
hints:
  - Say each of the three existing rules in one sentence, with as many of the same words as you can.
  - Compare the daily loop with the monthly one. What differs in what they compute, as opposed to how?
  - Each rule has a count, and a way to tell whether two names fall in one period. What is a period for the "last" rule?
  - >-
    To merge near-duplicates, first rewrite them until they differ only in values, and then make those values
    parameters. A special case often turns out to be the general one with an extreme value. After that, a new rule
    is a line of data, and a fix reaches all the rules at once.
flaws:
  bare-field: the same hour of two days, or the same day of two months, can be taken for one period
  free-ride: a backup that one rule has kept doesn't use up the count of the next
  listed-order: the backups are taken to be listed oldest first
shown: bare-field
counter:
  - question: >-
      There is a backup every day at 02:00, from 1 January to 2 March. The policy is 3 daily and 3 monthly, and nothing
      else. How many backups are kept?
    accept: ["4", four]
    why: The daily rule keeps 2 March, 1 March and the last of February. The monthly rule adds only 31 January.
  - question: A weekly rule is wanted, and a week can span two months. What must the shared code take from each rule?
    options:
      - A function from a name to its period
      - The number of leading characters to compare
      - The length of its period in hours
      - A flag that says whether it is the weekly one
    why: A week is no prefix of a name, and a month has no fixed length. A function to a period covers every rule.
