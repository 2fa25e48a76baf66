minutes: 55
difficulty: 5
fixed: [item.go, list.go, office.go, sample.go]
limits:
  - {text: at most 4 calls a night, tests: TestVoyageCalls}
  - {text: "at most 48,000 bytes on an ordinary night", tests: TestVoyageTariff}
  - {text: "at most 850,000 bytes on any night", tests: TestVoyageCutOff}
tools:
  - name: meter
    about: runs your `Sync` through six kinds of night on a full list, and shows calls and bytes
    replies:
      - {run: meter, needed: true}
stakeholder:
  role: the fleet's retail systems lead
  facts:
    - topic: change feed
      question: Can head office tell us what changed since yesterday?
      also:
        - Is there a changelog or a delta endpoint?
        - Do items have a version or a modified timestamp?
        - Can we add an endpoint to the server?
        - Can I change the Link interface?
      answer: No. They rebuild the list from the buying system every evening, and keep no history.
    - topic: barcode spread
      question: How are the barcodes distributed?
      also:
        - Are barcodes evenly spread over the range?
        - Are the keys uniform or clustered?
        - Are barcodes clustered?
        - Is the sample realistic?
        - Are there big gaps between barcodes?
      answer: >-
        In tight clumps, one for each maker, under about eight country prefixes. Nearly all of the
        range is empty. `Sample` has the right shape.
    - topic: where changes fall
      question: Can an ordinary night's changes all be in one place?
      also:
        - Are the 50 changes scattered or clustered?
        - Can one maker add a whole new range of products?
        - Can new items come before the first barcode or after the last?
      answer: Either way. They can be scattered, or be one maker's new range, anywhere outside `InStore`.
    - topic: heavy nights
      question: How often does most of the list get repriced?
      also:
        - What is the worst case?
        - Do all prices ever change at once?
        - What happens with more than 50 differences?
        - Is a full download acceptable on a heavy night?
      answer: >-
        Three or four times a year, when tax or the exchange rate moves, and after a ship has been
        in dock. Fetching everything is fine then, as long as it gets in under the cut-off.
    - topic: edits during a sync
      question: Can the office's list be edited between two calls?
      also:
        - Is the data consistent during the sync?
        - Do I need to worry about concurrent updates?
        - Is the list frozen while we sync?
        - Is the till selling at the same time?
      answer: The list is frozen through the night, and the shop is shut. Nothing else touches either.
    - topic: failed calls
      question: Should I retry a call that fails?
      also:
        - What if the link drops halfway?
        - Can I apply a partial update after an error?
        - What happens when the connection is lost?
        - Should it resume after a failure?
      answer: >-
        No retries, and no half of an update: offers come in pairs of prices. Yesterday's list will
        do for another day.
    - topic: hash collisions
      question: Can I trust two equal summaries?
      also:
        - What about hash collisions?
        - Is a 64-bit hash enough?
        - Does the hash cover the label and tax band?
        - Could a matching checksum hide a difference?
      answer: Trust them. The hash covers every field, and we accept the odds at 64 bits.
questions:
  - id: halving
    kind: choose
    ask: >-
      A colleague would halve each span that differs, with all the halves of a round in one call,
      until single items are left. What does that do on an ordinary night?
    options:
      calls: It needs about 15 calls, though few bytes
      bytes: It fits in 4 calls, but moves most of the list
      deletes: It keeps the limits, but misses removed items
      each: It needs about 15 calls for each changed item
    key: calls
    why: Halving 20,000 items takes 15 rounds. Batching shares the rounds, but can't make them fewer.
  - id: flat
    kind: choose
    ask: >-
      One round of summaries of equal buckets, then one fetch. With the best bucket size, about what
      do 50 scattered price changes among 20,000 items cost?
    options: {a: "17,000 bytes", b: "34,000 bytes", c: "67,000 bytes", d: "210,000 bytes"}
    key: c
    why: >-
      With b buckets, the summaries cost 28b and the fetch 50 × 40 × 20,000 / b. The sum is least
      near 1,200 buckets, and is still over the tariff.
  - id: heavy
    kind: multi
    ask: >-
      Every price has changed. Which of these lower the bytes that a search by summaries moves, and
      still leave the list right?
    options:
      stop: Stop narrowing when most spans differ
      join: Join spans that touch before the fetch
      finer: Make the last round's spans smaller
      counts: Skip spans whose counts are equal on both sides
      spread: Spread the fetch over the calls that are left
    key: [stop, join]
    why: >-
      Every item has to come anyway, so only the overhead can fall: summaries that rule nothing out,
      and spans named one by one. Equal counts say nothing about prices.
risks:
  real:
    - A ship that misses several nights can pass 50 differences, and be billed for excess
    - If head office's list grows by a tenth, a new till can't be filled in one slot
    - After a failed slot the shop sells at yesterday's prices for a day
  false:
    - Head office can change a price between two calls, and leave the till with a mixed list
    - A removal and an addition in one span leave its summary the same
    - A change of label alone doesn't show in a summary
route:
  - Read office.go for the prices. A summary costs 28 bytes, an item 40, and the whole list 800,000.
  - Do the sums first. Halving takes too many calls, and one flat round takes too many bytes.
  - >-
    Narrow in two or three batched rounds, then fetch once. Cut at the till's own barcodes, with no
    gaps, and leave the shop's items out of the local summaries.
  - Cap what the summaries may cost, so that the whole list still fits when everything differs.
  - Change the list only after the last call. Run `meter`, and look at the heavy nights too.
plays:
  expert:
    steps:
      - read CONTRACT.md
      - read office.go
      - read sample.go
      - ask Are the barcodes evenly spread?
      - note plan three batched rounds of summaries on spans cut at our own items, then one fetch
      - apply solution
      - meter
      - test
      - done
    answers: {halving: key, flat: key, heavy: key}
    risks: real
    confidence: 90
  mistake:
    steps: [read sync.go, apply naive, test, done]
    answers: {halving: calls, flat: b, heavy: [finer, stop]}
    risks: none
    confidence: 85
