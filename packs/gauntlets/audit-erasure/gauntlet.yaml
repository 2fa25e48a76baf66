format: marathon
minutes: 130
difficulty: 7
secondaries: [judgement]
fixed: [event.go, storage.go, checkpoint.go, reports.go]
stakeholder:
  role: the privacy officer
  facts:
    - topic: licence hash
      needed: true
      question: May we keep a hash of the licence number?
      also:
        - Is a SHA-256 of the licence still personal data?
        - Should MembersByLicence find erased members?
        - Can growth keep a fingerprint to stop joining credit fraud?
        - Would a salted hash or an HMAC of the licence be allowed?
        - Does leaving a SHA-256 behind conflict with clause 7.2?
        - Can I keep the sha256 of the license?
      answer: >-
        No, hashed, salted or keyed. If we can type in a licence and get a member back, we haven't
        erased them. `MembersByLicence` must not find an erased member. The credit is ten pounds;
        I'll tell growth that they have to live with the odd repeat.
    - topic: requests that must wait
      needed: true
      question: In which cases must an erasure be put off?
      also:
        - Should Erase always go through, whatever the state of the account?
        - What about an open insurance claim?
        - Are there exceptions to erasure, or legal holds?
        - When do we refuse or delay an erasure?
        - What does clause 7.4 cover?
        - Can we erase someone who owes money or has an unpaid debt?
      answer: >-
        Only while the member has an open claim. The insurer has to know who was driving, and this
        trail is the only place that says. `Erase` must return an error and change nothing until
        their last claim is closed; the app shows the error and I follow up. A debt is no reason to
        wait, as collections has its own records.
    - topic: acceptable designs
      question: Does destroying a key count as erasing?
      also:
        - Is crypto-shredding acceptable?
        - Which design do you prefer, keys, vault or redaction?
        - Can encrypted data stay in the log?
        - Are we allowed to overwrite or rewrite lines?
        - What matters most in the choice of approach?
      answer: >-
        Under present guidance it does, if the key is really gone. Deleting or overwriting counts
        too. I can sign off any of the three, so long as the design note says what we depend on.
    - topic: backups
      question: What about details that are in backups?
      also:
        - How long are backups kept?
        - Do I have to purge snapshots as well?
        - Could a restore bring an erased member back?
        - How soon is the deadline for erasing?
      answer: >-
        Backups of both stores expire after 28 days, inside our 30. After a restore someone has to
        run the recent erasures again. That is in the runbook, and not your code's job.
    - topic: what stays
      question: Can the membership number and the amounts stay?
      also:
        - Which fields count as personal?
        - Do I need to remove the member ID too?
        - Is the actor or the timestamp erased?
        - Do staff notes have to go?
      answer: >-
        Everything in `Details` goes, notes above all. The rest stays for the accounts. A note that
        mentions some other member is a known gap, and I deal with those by hand.
    - topic: the insurer
      question: Can the insurer be sent new checkpoints?
      also:
        - Can I recompute the chain after erasing?
        - Do old checkpoints have to stay valid?
        - What does the insurer check?
        - May I rehash the later entries?
      answer: No. A chain that we can reissue proves nothing to them. The old ones have to verify.
tools:
  - name: platform
    args: log|side
    about: shows the platform team's sheet on one of the two production stores
    replies:
      - when: '(?i)side|key|kv|value|vault'
        needed: true
        text: |
          side store
            durability  one node; nightly backup kept 28 days; restored twice in the last year,
                        losing the writes since the backup each time
            size        5 GB quota, more on request at 12 times the log's price
            access      the trail service only
            forecast    60,000 members; about 3 GB of details in six years, mostly staff notes
      - when: '(?i)log|line|append|replace'
        needed: true
        text: |
          log
            durability  three replicas, written synchronously; nightly backup kept 28 days
            size        no quota
            access      the trail service appends; four analysts can read and download it
            Replace     needs the maintenance role. Security will grant it to the service on
                        request, but not for some lines only
      - text: There are sheets for `log` and `side`.
  - name: inspect
    about: records one member with your code, erases them, and prints both stores before and after
    replies:
      - run: inspect
questions:
  - id: design
    kind: choose
    ask: Which design did you hand in?
    options:
      keys: Details are encrypted in the log, and erasing destroys keys
      vault: Details are in the side store, and erasing deletes them there
      redaction: Details are in the log, and erasing overwrites those lines
    key: [keys, vault, redaction]
    shown_by: {keys: TestSignoffKeys, vault: TestSignoffVault, redaction: TestSignoffRedaction}
    why: Each can meet the brief. The answer counts if the code works that way.
  - id: costs
    kind: multi
    by: design
    ask: Which of these does the club take on with your design?
    options:
      role: The service must hold the right to overwrite any line of the log
      download: A copy of the log that an analyst took last month still shows erased details
      restore: Restoring the side store from last night can lose details of current members
      growth: The dearer store grows with the length of every note that staff write
      cipher: Erased details stay in the log for six years, guarded by a cipher
      reissue: The insurer needs a fresh set of checkpoints after each erasure
      sums: The monthly total of waived charges drops when a member is erased
    keys:
      keys: [restore, cipher]
      vault: [restore, growth]
      redaction: [role, download]
    why: >-
      Keys and a vault leave the log alone, and make the weaker store matter. Redaction keeps all in
      the stronger store, at the price of a log that can be rewritten and that shows details.
  - id: revisit
    kind: choose
    by: design
    ask: Which piece of news would force you to change your design?
    options:
      worm: The insurer demands that the log move to write-once storage
      ruling: A regulator rules that ciphertext is personal data even with no key
      quota: Notes start to carry photos, and the side store's quota is frozen
      hourly: The insurer wants a checkpoint every hour, and keeps them for ten years
      shorter: Backups of both stores are cut from 28 days to 14
    keys: {keys: [ruling], vault: [quota], redaction: [worm]}
    why: Each design rests on one thing that the other two can do without.
  - id: pushback
    kind: multi
    ask: Which of these requests should not be built as they were written?
    options:
      hash: Leave a SHA-256 of the licence number behind
      always: Erase on the spot whatever state the account is in
      debt: Erase a member who still owes money
      fines: Record a fine against a member who has been erased
      entry: Keep an entry that shows that the member was erased, and when
    key: [hash, always]
    why: >-
      The hash lets anyone check a guess, which clause 7.2 rules out, and an open claim needs the
      driver's details. The privacy notice and the privacy officer allow the rest.
  - id: guess
    kind: choose
    ask: >-
      A colleague's chain covers SHA-256(salt + details), with a random salt on each line. Erasing
      blanks the details and keeps the salt and the hash. What is wrong with that?
    options:
      check: A guess at the details can still be checked
      chain: Earlier checkpoints no longer verify after an erasure
      link: Two members with the same address have the same hash
      nothing: Nothing, provided that each salt is at least 128 bits long
    key: check
    why: A salt that is kept only stops precomputed tables. It has to be destroyed with the details.
  - id: note
    kind: write
    ask: Write the design note. What did you choose, over what, and what must the club know?
    rubric:
      - Names the design and a rejected one, and chooses by a fact about these two stores
      - Says what the design depends on or gives up, and what would make it the wrong choice
      - Explains why old checkpoints verify, and how an erasure is told from tampering
      - Says that no licence hash is kept and that open claims delay erasure, with reasons
risks:
  real:
    - For up to 28 days, backups hold enough to recover an erased member's details
    - An erased member can join again and take the joining credit a second time
    - A note about one member that was written on another's account survives the erasure
  false:
    - An erased member's unpaid balance can no longer be worked out from the trail
    - A new member may be given an erased member's number, and be refused with ErrErased
    - Checkpoints that were taken before an erasure can be verified only from a backup
route:
  - Read PRIVACY.md beside the brief. Clause 7.2 rules out the licence hash, and 7.4 hints at delays.
  - Ask the privacy officer about both. Open claims hold an erasure up, and debts don't.
  - >-
    Read the platform sheets. The log is durable but widely read, and the side store private but
    fragile and dear. Choose which weakness to live with, and record why.
  - >-
    Make the chain cover something that outlives the details and can't be guessed from: ciphertext,
    or a hash whose random salt is erased with them.
  - >-
    In Erase, append the entry first and destroy afterwards, on a retry too. In Verify, accept
    missing details only for a member who has that entry.
plays:
  expert:
    steps:
      - read PRIVACY.md
      - read trail.go
      - read chain.go
      - ask Can we keep the licence hash?
      - ask When do we have to delay an erasure?
      - platform log
      - platform side
      - note decision Seal details under a key per member, as analysts download the log; a vault costs more
      - apply solution
      - inspect
      - test
      - done
    answers: {design: keys, costs: key, revisit: key, pushback: key, guess: key}
    risks: real
    confidence: 90
  other:
    steps:
      - read PRIVACY.md
      - read storage.go
      - ask Is hashing the licence number allowed?
      - ask What if they have an open claim?
      - platform log
      - platform side
      - note decision Redact details in the log, since the side store loses writes and keys would go with them
      - apply alternative
      - test
      - done
    answers: {design: redaction, costs: key, revisit: key, pushback: key, guess: key}
    risks: real
    confidence: 85
  mistake:
    steps: [read trail.go, read chain.go, apply naive, test, done]
    answers: {design: redaction, costs: [role, reissue], revisit: worm, pushback: [debt], guess: nothing}
    risks: none
    confidence: 85
