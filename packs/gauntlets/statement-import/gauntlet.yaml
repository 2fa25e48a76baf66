minutes: 50
difficulty: 5
fixed: [books.go]
wall: TestReturnedAccounts
tools:
  - name: replay
    about: puts the three files in downloads/ through your Import, and prints the books
    replies:
      - run: march
stakeholder:
  role: the bookkeeper
  facts:
    - topic: what the bank changes
      question: Can a line change between two downloads?
      also:
        - Does the description ever change?
        - Which fields are stable?
        - Does the bank reorder lines or insert them in the past?
        - What happens to pending card payments when they settle?
        - Can the date or the amount be corrected later?
        - Is the order always the same?
      answer: >-
        The description can, when a card payment settles. The date, the amount, the balance and the
        order never do, and new lines only come at the end. An entry keeps the wording it came with.
    - topic: identical payments
      question: Can two real payments look the same?
      also:
        - Can there be duplicate transactions on the same day?
        - Are date, description and amount unique?
        - Is the running balance unique?
        - What if someone pays the same shop twice?
        - What about a charge, a refund and another charge?
      answer: >-
        All the time. Tolls, parking, a card that is charged, refunded and charged again. Each of
        them has to be in the books.
    - topic: where downloads start
      question: Does a download always start at the beginning of a day?
      also:
        - Can a file begin in the middle of a day?
        - Do downloads always overlap?
        - Are the days in a file complete?
        - Can there be a gap between downloads?
        - What if lines are missing?
      answer: >-
        It is the latest so many lines, wherever that falls. It may overlap the books, follow straight
        on, or leave a gap after a holiday. For a gap the owner asks the bank for the missing lines.
    - topic: more than one fit
      question: What if a download fits the books in more than one place?
      also:
        - What if the match is ambiguous?
        - What if the overlap is ambiguous?
        - Which do I choose if a file could fit in two ways?
        - Should I take the longest overlap?
        - What if I can't tell whether a line is new?
        - How do I break a tie between alignments?
      answer: Post as few lines as you can. We can add one later, but we can never take one out.
    - topic: other entries
      question: Does anything else post entries to these books?
      also:
        - Are there manual entries or cash payments?
        - Can I delete or rebuild the entries?
        - Can a file be older than the opening balance?
        - Can a download start before the books were opened?
        - Can I trust the opening balance?
      answer: >-
        Only Import posts, and nothing is ever removed. We open the books at the balance before the
        customer's first download, and never take a file from before that.
questions:
  - id: evidence
    kind: cite
    ask: >-
      In `downloads/`, cite a line of a payment whose text the bank changed, and a line of a payment
      that agrees with a different payment in all four columns.
    lines:
      - ["downloads/march-09.csv: PIPE AND VALVE", "downloads/march-05.csv: CARD 4417"]
      - ["downloads/march-12.csv: DEPOSIT,-150.00", "downloads/march-09.csv: DEPOSIT,-150.00"]
    why: >-
      The 86.15 of 5 March has two descriptions. The deposit of 9 March was taken before the refund
      and again after it, and left the same balance both times.
  - id: counter
    kind: choose
    ask: >-
      A colleague keys each line by date, amount, balance and how many such lines came before it in
      the same file. When does that lose a payment?
    options:
      starts: When a file starts between two lines that agree
      both: When both of two lines that agree are in one file
      reworded: When the bank rewords one of two lines that agree
      older: When an older file is uploaded after a newer one
    key: starts
    why: >-
      The count depends on where the file begins. If the first of the pair has dropped off, the
      second takes its number and is skipped.
  - id: signs
    kind: multi
    ask: With lines keyed by date, description and amount, which leave the books above the bank?
    options:
      toll: The same toll is paid twice in a day
      gap: A week with only spending falls between two downloads
      reworded: A card purchase is reworded in the next download
      income: A client pays two equal invoices in a day, with the same text
      again: A file is uploaded twice
    key: [toll, gap]
    why: >-
      Spending that is left out makes the books too high. Spending posted twice, or income left out,
      makes them too low.
risks:
  real:
    - Missing lines that add up to nothing, such as a charge and its refund, can go unnoticed
    - An entry imported before the card payment settled keeps its vague description for good
  false:
    - Adding up many amounts lets rounding pull the books away from the bank's balance
    - Attaching a receipt to an entry makes its line look new in the next download
    - A payment of the same amount to the same payee each month is posted only once
route:
  - When the returned accounts fail, run `replay` and compare the books with the three downloads.
  - See that lines are both dropped and doubled, so the key is too coarse and too fine at once.
  - Before trying another key, look for two payments that agree in every column. There are some.
  - Record the pivot. A line is known by its place in the account's history, not by its fields.
  - Place the whole download against the books by balance, dates and amounts, and post what sticks
    out. If it fits nowhere, or its own balances don't add up, refuse it.
plays:
  expert:
    steps:
      - read import.go
      - read books.go
      - apply naive
      - test
      - done
      - test
      - replay
      - read downloads/march-12.csv
      - ask Which fields are stable?
      - note pivot no ref made of a line's fields is unique; place the whole download against the entries
      - apply solution
      - test
      - replay
      - done
    answers: {evidence: key, counter: key, signs: key}
    risks: real
    confidence: 85
  mistake:
    steps: [read import.go, apply naive, test, done, test, wait 20m, apply patched, test, done, done]
    answers: {evidence: ["downloads/march-09.csv: PIPE AND VALVE"], counter: both, signs: [toll]}
    risks: none
    confidence: 40
