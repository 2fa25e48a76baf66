minutes: 85
difficulty: 7
secondaries: [adversarial]
fixed: [flash.ts, contract.ts, door.ts, traffic.ts, bytes.ts]
limits:
  - {text: no sector erased more than 4 times a month, tests: Wear}
  - {text: "at most 240,000 bytes programmed a month", tests: Battery}
  - {text: "at most 5,120 bytes read at a start", tests: Waking}
  - {text: "no erase on opening, and one at most in a commit", tests: Watchdog}
tools:
  - name: bench
    about: runs your store through a busy month on a new chip, and shows each count against its limit
    replies:
      - {run: bench, needed: true}
stakeholder:
  role: the hardware engineer
  facts:
    - topic: torn writes
      question: What does a power cut leave behind?
      also:
        - Is programming atomic?
        - Can a write be torn halfway?
        - What if the power fails during an erase?
        - Can a byte be half written?
        - Can I trust a sector whose header looks blank?
      answer: >-
        Programming stops in the middle of a byte, which is then neither old nor new. An erase can
        stop with the front of the sector blank and the back not, or the other way round. What is
        left reads the same every time.
    - topic: programming twice
      question: Can I program a byte again without erasing it?
      also:
        - Can I overwrite in place?
        - Can I append to a partly used sector?
        - Is there a page size or alignment?
        - Can I clear bits to set a flag?
      answer: >-
        Any byte, at any address, as often as you like; but bits only go from one to zero. The driver
        takes care of pages.
    - topic: RAM
      question: How much RAM may the store use?
      also:
        - Can I keep all the values in memory?
        - Is there a memory limit?
        - Can I cache things in a module variable?
        - Does RAM survive between wakes?
      answer: A copy of every value and a sector or two is fine. None of it outlives a start.
    - topic: depot repeats
      question: Does the depot really send every door each time?
      also:
        - Can I skip values that are unchanged?
        - Must a no-op commit be written?
        - Why does reconcile commit all 48 doors?
        - Do identical values have to be stored again?
      answer: It does, and that won't change. All that matters is that the store ends up with them.
    - topic: ageing
      question: Do I have to cope with bad sectors?
      also:
        - What about bit rot?
        - Can bits flip by themselves?
        - Do I need to verify after writing?
        - Is error correction needed?
      answer: >-
        Not in this release. Within the wear limit the chip should outlast the cabinet. A fault would
        go unnoticed until a customer rang.
    - topic: old boards
      question: Is there old data to migrate?
      also:
        - What is on a repaired board?
        - Can the chip start with garbage on it?
        - Should I format the chip at first boot?
        - Is there an existing layout to stay compatible with?
      answer: >-
        Nothing worth keeping: zeros, or the rig's test patterns. There is no time to wipe the whole
        chip, as the watchdog would bite.
questions:
  - id: log
    kind: choose
    ask: >-
      Another design appends each commit to one log that runs round all 16 sectors, and replays the
      log on opening. Which limit does it break first in the busy month?
    options:
      reads: The bytes read at a start
      wear: The erases of one sector
      bytes: The bytes programmed in all
      watchdog: The erases in one commit
    key: reads
    why: Such a log is kind to the chip, but after a few days it is longer than a start may read.
  - id: handover
    kind: order
    ask: >-
      The live sector is full. A design trusts the sector with the highest sound header, without
      reading any other. Put the steps of its commit in a safe order.
    options:
      erase: Erase the next sector
      body: Program the keys and values
      header: Program the header
      ack: Return to the caller
    key: [erase, body, header, ack]
    why: The header makes the sector live, so all else is there before it, and the caller hears after.
  - id: torn
    kind: multi
    ask: >-
      On opening, the last record in the live sector fails its checksum. Which of these are safe
      for the next commit?
    options:
      roll: Copy the sound state to a freshly erased sector, with the commit
      over: Program the commit where the bad record begins
      skip: Program the commit at the first 0xFF byte after the last sound record
      wipe: Erase the live sector, and program the state from RAM
      older: Fall back to the previous sector, and append there
    key: [roll]
    why: >-
      Programming over the torn bytes ANDs with them, and a 0xFF may be part of them. Erasing the only
      copy risks everything, and the previous sector lacks commits that have returned.
risks:
  real:
    - The limits are shown for 48 doors; a store with 64 keys of the largest size can wear faster
    - Firmware with another layout would take this one for an empty store, unless it migrates it
    - After a reset in a commit, the caller can't know whether it took effect without reading
  false:
    - Reading the live sector at every start uses up its life
    - A cut during an erase can damage the sectors on either side
    - A keypad commit and a depot commit can interleave their bytes
route:
  - Read BOARD.md and flash.ts for what a cut leaves, and traffic.ts for the restarts and the repeats.
  - >-
    Do the sums. A copy for each commit programs over 3 MB, and a log over the whole chip is too long
    to read. All the keys fit in one sector, with room for about 60 changes after them.
  - >-
    Keep a copy and a log in one live sector, and go round the chip. Find the live one by its header
    alone, which is programmed last.
  - Give each commit one checksum, leave out what hasn't changed, and never append after torn bytes.
  - Test a cut at every step, also in a commit that erases. Test the limits, and run `bench`.
plays:
  expert:
    steps:
      - read BOARD.md
      - read flash.ts
      - read traffic.ts
      - ask What if the power fails during an erase?
      - note plan a copy and a log in one live sector, header last, going round the flash
      - apply own-tests
      - apply solution
      - bench
      - test
      - done
    answers: {log: key, handover: key, torn: key}
    risks: real
    confidence: 85
  mistake:
    steps: [read store.ts, apply naive, test, done]
    answers: {log: wear, handover: key, torn: [over, roll]}
    risks: none
    confidence: 85
