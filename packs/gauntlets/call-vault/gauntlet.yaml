format: marathon
minutes: 130
difficulty: 7
secondaries: [strategy]
fixed: [archive.go, table.go, keyservice.go, cipher.go]
tools:
  - name: ticket
    args: ID
    about: shows a ticket from the tracker
    replies:
      - when: '(?i)\b(vlt\W*)?11\b|encrypt|at rest'
        text: |
          VLT-11 Encrypt at rest
          Audio must be useless to anyone who gets the disks.
          Comment, platform team: the provider's guide makes a key for each object and puts the
          sealed key in the object's header, so that an object can be read on its own. The export
          service did it that way in an afternoon.
      - when: '(?i)\b(vlt\W*)?14\b|rotat|master|yearly'
        text: |
          VLT-14 Yearly master key change
          Once a year we add a version of the master key and, some weeks later, destroy the old one.
          Recordings must play as before. There is no budget for archiving the audio again.
      - when: '(?i)\b(vlt\W*)?19\b|leav|eras|privacy'
        needed: true
        text: |
          VLT-19 Leavers
          A customer who leaves can demand erasure of all their recordings. The regulator accepts
          that the archive can't delete, provided that we ourselves can no longer decrypt the audio,
          from the same day. Hiding it from the portal doesn't count. Callers' numbers go too.
      - when: '(?i)\b(vlt\W*)?23\b|disput|legal|hold'
        needed: true
        text: |
          VLT-23 Disputes
          A court can order single recordings kept. Those must outlive the erasure of their account,
          while the rest of it goes on time. They go when the case ends. About 30 a year.
      - when: '(?i)\b(vlt\W*)?27\b|clean|sales'
        text: |
          VLT-27 Clean-up from the call list
          Sales would like customers to be able to erase single calls. Not planned: most customers
          are bound to keep every call while they trade. It may come back in a year or two.
      - text: No such ticket. The roadmap has VLT-11, VLT-14, VLT-19, VLT-23 and VLT-27.
stakeholder:
  role: the security lead
  facts:
    - topic: volumes and cost
      question: How many accounts and recordings will there be, and what do key service calls cost?
      also:
        - How many recordings do we expect?
        - What does a call to the key service cost?
        - Is there a rate limit or quota on the key service?
        - What scale should I design for?
        - How long may a rotation take?
        - Is a key per recording too expensive?
      answer: >-
        About 4,000 accounts, and 20 million recordings a year. The key service gives us 200 calls a
        second, at 3 dollars a million. Resealing a key for every recording would take two or three
        days for each year of calls. We can live with that, though I'd like minutes better.
      needed: true
    - topic: later releases
      question: What do the later releases need?
      also:
        - What is coming next?
        - What are the other phases?
        - What is on the roadmap?
        - What future requirements should I plan for?
        - Will recordings ever have to be deleted or erased?
        - What do leavers and disputes mean?
      answer: >-
        We change the master key every year, leavers get their recordings erased, and legal wants
        some spared. The tickets in ROADMAP.md have the terms. Read them before you settle a layout.
    - topic: granularity
      question: Do you want one key per account or one per recording?
      also:
        - Can recordings of the same account share a key?
        - Should each call have its own data key?
        - Is a per-tenant key acceptable?
        - How fine-grained should the keys be?
      answer: >-
        Either passes review. A leaked account key exposes more, and a key for each recording leans
        harder on the key service. Pick one and tell me why.
    - topic: retiring early
      question: Can an old master key version be retired on demand?
      also:
        - Can I rotate the master key whenever someone leaves?
        - How often is the master key changed?
        - Can my code call AddVersion or RetireOld?
        - Can each account have its own master key?
      answer: >-
        No. There is one master key for everybody. Changing it takes two key holders and a change
        window, once a year.
    - topic: table backups
      question: Is the table backed up?
      also:
        - Do deleted rows survive in backups or snapshots?
        - What if we lose the table?
        - Is a delete from the table permanent?
        - How durable is the database?
      answer: >-
        It has three replicas and no snapshots. A deleted row is gone for good, whether we meant it
        or not.
    - topic: caching
      question: May a process cache unsealed keys in memory?
      also:
        - Can I keep a cache of keys?
        - Is it OK to hold a plaintext key in RAM?
        - Do I have to unseal on every Open?
        - Is caching allowed?
      answer: >-
        In its own Vault, yes. It mustn't act on a key that another process has since destroyed.
questions:
  - id: design
    kind: choose
    ask: In the design that you handed in, what does the key service seal in the ordinary case?
    options:
      recording: One key for each recording
      account: One key for each account
    key: [recording, account]
    shown_by: {recording: TestReviewKeyPerRecording, account: TestReviewKeyPerAccount}
    why: Both carry all four releases, as long as the sealed keys are in the table alone.
  - id: costs
    kind: multi
    by: design
    ask: Which of these costs come with that choice?
    options:
      slow: The key service's work in a rotation grows with every call recorded
      save: No cache of unsealed keys can spare a Save its call to the key service
      blast: One leaked key can expose all that a customer has recorded
      aside: A held recording needs a newly sealed key before its account is erased
      reread: A rotation has to fetch every object from the archive
      wait: An erasure is complete only after the next rotation
    keys:
      recording: [slow, save]
      account: [blast, aside]
    why: >-
      A key for each recording makes holds and erasure a matter of one row, and pays the key service
      for it. A key for each account rotates in minutes, but is all or nothing.
  - id: header
    kind: choose
    ask: >-
      Suppose that release 1 went live in March with sealed keys in the objects' headers. In May
      you copy them all to the table, and stop writing headers that way. In June a customer is
      erased. When are their March calls beyond reach?
    options:
      retire: When the master key version of March is retired
      rows: When Erase has deleted their rows from the table
      rotate: When the next Rotate has run through and returned nil
      lock: Only when the archive's ten-year lock has run out
    key: retire
    why: >-
      The copies in the headers can't be deleted, and the key service unseals them for as long as it
      has that version. Changing the code repairs only what is written afterwards.
  - id: reversible
    kind: multi
    ask: Which of these choices in release 1 could not be undone for calls already recorded?
    options:
      number: Putting the caller's number in the object's name
      sealed: Putting a copy of the sealed key in the archive
      json: Writing the table's rows as JSON
      names: Naming the table's rows by account and id
      matters: Leaving no field in the row for legal holds
    key: [number, sealed]
    why: Rows can be migrated at any time. Only what goes into the archive has to be right at once.
  - id: note
    kind: write
    ask: Write the design note. Where do keys live, what else did you weigh, and why did this win?
    rubric:
      - Sealed keys are kept only in the table, because the archive can neither replace nor delete them
      - It weighs a key for each recording against a key for each account, on rotation cost or exposure
      - It says how a held recording outlives the erasure of its account
      - It names a cost of the chosen design, or a change that would make the other one better
risks:
  real:
    - Erased audio stays in the archive, and on the bill, until the ten-year lock runs out
    - If someone turns on snapshots of the table, erased keys live on in them
    - Retiring the old master key before Rotate has succeeded can lose recordings for good
  false:
    - The key service's limit of 64 bytes means one call to it for each block of audio
    - Playback has to stop between adding a master key version and the end of Rotate
    - A busy account will exhaust the random nonces of AES-GCM within ten years
route:
  - Read STORAGE.md and the tickets of all four releases before choosing a layout.
  - Note that keys must later be replaced and destroyed, and that the archive can do neither.
  - Ask about volumes, weigh a key for each recording against one for each account, and record why.
  - Keep sealed keys in the table alone. Check that a repeated Save can't pair a new key with an
    old object.
  - Rotate row by row, skipping what is current. Erase by deleting keys.
  - Mark each spared recording, not its account, since the customer can come back.
plays:
  expert:
    steps:
      - read STORAGE.md
      - read ROADMAP.md
      - read vault.go
      - ticket VLT-14
      - ticket VLT-19
      - ticket vlt-23
      - ask How many recordings will there be?
      - note plan keep sealed keys in the table and never in the archive, so that Erase can destroy them
      - note decision a sealed key for each recording, as holds are then one row; Rotate will take days
      - apply solution
      - test
      - done
      - apply solution
      - test
      - done
      - apply solution
      - test
      - done
      - apply solution
      - test
      - done
    answers: {design: recording, costs: key, header: key, reversible: key}
    risks: real
    confidence: 90
  other:
    steps:
      - read STORAGE.md
      - read vault.go
      - ticket 19
      - ticket disputes
      - ask What does the key service cost?
      - note decision one sealed key for each account in the table, so Rotate is quick; copy held calls
      - apply alternative
      - test
      - done
      - done
      - done
      - done
    answers: {design: account, costs: key, header: key, reversible: key}
    risks: real
    confidence: 85
  mistake:
    steps:
      - read vault.go
      - ticket VLT-11
      - apply naive
      - test
      - done
      - apply patched
      - test
      - done
      - test
      - done
      - done
    answers: {design: recording, costs: [slow, reread], header: rows, reversible: [sealed, matters]}
    risks: none
    confidence: 50
