format: sprint
minutes: 20
difficulty: 3
stakeholder:
  role: the billing lead
  facts:
    - topic: short months
      question: What if the month is too short for the signup day?
      also:
        - What about February or a signup on the 31st?
        - What happens at the end of the month?
        - What if the day doesn't exist in that month?
      answer: Then it is the last day of that month. The terms in TERMS.md are what customers agreed to.
    - topic: time zones
      question: Which time zone are the dates in?
      also:
        - Do I need to handle daylight saving?
        - Are the times in UTC?
      answer: They are calendar dates, always held as midnight UTC.
    - topic: first charge
      question: Does the signup itself count as a renewal?
      also:
        - Is the first charge included in the list?
        - Should the schedule start with the signup?
      answer: No. Checkout takes the first payment; renewals are the ones after it.
questions:
  - id: overflow
    kind: choose
    ask: What does `AddDate(0, 1, 0)` give for 31 January 2027?
    options: {march: 3 March, clamp: 28 February, first: 1 March, zero: The zero time}
    key: march
    why: It makes 31 February, and carries the three spare days over.
  - id: telling
    kind: multi
    ask: Which of these cases can tell a correct schedule from one that steps on from the previous renewal with clamping?
    options:
      third: A monthly plan from 31 January, looked at in March
      leap: A yearly plan from 29 February, looked at four years on
      next: A monthly plan from 31 January, looked at in February
      mid: A quarterly plan from 15 November, looked at in the next year
      common: A yearly plan from 29 February, looked at one year on
    key: [third, leap]
    why: Stepping loses the signup day at the first short month, and that shows only in a later month that has the day.
risks:
  real:
    - A customer who signed up on the 31st sees charges on different days of the month, and may ask why
    - Renewals from the 28th to the 31st all fall on one day in February, which makes a peak for the payment run
  false:
    - Daylight saving moves some renewals to the day before
    - A yearly plan from 29 February is charged only in leap years
route:
  - Read TERMS.md as well as the brief, and note the two promises in clause 4.
  - Ask what the visible tests leave out. They all start in the middle of a month.
  - Write a test from 31 January that runs past February, and watch the obvious version fail.
  - Work each renewal out from the signup date, and clamp the day to the length of that month.
plays:
  expert:
    steps:
      - read TERMS.md
      - read renewal.go
      - ask What about a signup on the 31st?
      - apply own-tests
      - apply solution
      - test
      - done
    answers: {overflow: key, telling: key}
    risks: real
    confidence: 90
  mistake:
    steps: [read renewal.go, apply naive, test, done]
    answers: {overflow: clamp, telling: [next, third]}
    risks: none
    confidence: 95
