minutes: 45
difficulty: 5
fixed: [sandbox.ts]
bugs:
  - {id: order, test: keeps the order of a long backlog over a restart, masks: [parent]}
  - {id: parent, test: delivers a morning's work after the app was closed, masks: [version]}
  - {id: version, test: saves two corrections to a new defect}
  - {id: key, test: files an inspection once on a weak signal, masks: [numbering]}
  - {id: numbering, test: sends work on two days running}
decoys:
  - The button and the signal both call sync, which looks like the source of the duplicates; they share one run.
stakeholder:
  role: the pilot's support lead
  facts:
    - topic: other editors
      question: Did anyone else edit or delete those records?
      also:
        - Was the back office changing the same inspection?
        - Are the conflicts real?
        - Were the records really deleted?
        - Who else touched the record with the 409?
        - Do two inspectors share an inspection?
      answer: >-
        The audit trail shows only the inspector's own tablet, and nothing has been deleted. The back
        office does void an inspection about once a week, and that has to stand.
    - topic: permissions
      question: Have the inspectors got the right permissions?
      also:
        - Is the 403 an auth problem?
        - When do they see not your inspection?
        - Could the login token have expired?
        - Is the inspector assigned to that job?
      answer: >-
        Yes. Defects on the morning's assignments go through. It fails on call-outs, where the
        inspector begins the inspection on the tablet.
    - topic: restarts
      question: How often is the app closed?
      also:
        - Does the tablet restart during the day?
        - Can the app be killed while changes are waiting?
        - How long does the backlog get?
        - How many changes queue up offline?
        - Did the lost defect follow a restart?
      answer: >-
        The tablet closes it whenever the camera is opened, so many times a day. A big site leaves
        a hundred changes waiting. The defect went missing on a day when a sync had stopped halfway.
    - topic: duplicates
      question: When do the duplicate inspections appear?
      also:
        - Do they press the sync button twice?
        - Why is an inspection filed twice?
        - What was the signal like for the duplicates?
        - Do requests time out on a weak network?
      answer: >-
        At sites with one bar of signal. The tablet says that it is offline, and the second copy
        arrives with the next sync, sometimes hours later.
    - topic: downloads
      question: Can a record be downloaded again while an edit to it is waiting?
      also:
        - When are the day's assignments downloaded?
        - Can a download bring a newer version under a queued update?
        - Are assignments refreshed while the outbox has changes?
      answer: No. The download skips any record that has a change waiting in the outbox.
    - topic: refusals
      question: What should happen to a change that is refused?
      also:
        - Should I retry, skip or drop a refused change?
        - How is a conflict resolved?
        - What should the outbox do after a refusal?
      answer: It stays, and so does everything after it. The inspector rings us, and a person sorts it out.
    - topic: stored data
      question: Must I migrate what is on the pilot tablets?
      also:
        - Can I change the storage format?
        - Must unsent work in the old format survive the update?
        - Does it have to be backward compatible with old journal entries?
        - May I store more on the disk?
        - Do existing queued entries need a migration?
      answer: No. We collect the pilot tablets, and issue new ones with your build. Store what you like.
questions:
  - id: causes
    kind: multi
    ask: Which of these were faults in the code that you were given?
    options:
      sort: A reopened journal puts change 10 before change 2
      count: A reopened journal can give out a number that is in use
      key: A second attempt at a change looks new to the server
      overlap: Two calls of sync at once send the oldest change twice
      early: A change leaves the journal before the server has accepted it
      memory: The map from local ids to server ids is lost when the app closes
    key: [sort, count, key]
    why: >-
      Overlapping calls share one run, a change is settled only after a success, and the ledger is
      on the disk.
  - id: layers
    kind: order
    ask: >-
      Offline, an inspector makes twelve changes: nine new inspections, an edit of the ninth, a defect
      on it, and another edit of it. The app is reopened. You start from the given code, and each time
      fix only the cause of the refusal that is shown. In which order do the refusals come?
    options:
      missing: 404 record was deleted
      forbidden: 403 not your inspection
      conflict: 409 edited by someone else
    key: [missing, forbidden, conflict]
    why: >-
      Change 10 is sent before the create that it edits. With the order mended, change 11 names a local
      parent. With that mended, change 12 names the version from before change 10.
  - id: reuse
    kind: choose
    ask: >-
      Suppose that a key is the tablet's serial and the change's number, and that numbers start at 1
      again when the app opens with an empty journal. What becomes of the first change of day two?
    options:
      dropped: The tablet takes it as delivered, and the server never applies it
      refused: The server refuses it with 409, and it holds back the later changes
      twice: The server applies it, and applies it again with the next sync
      fine: It is applied, because its fields differ from those of the earlier request
    key: dropped
    why: The server answers a known key with the stored success, and doesn't look at the request.
risks:
  real:
    - The duplicates from the pilot are still on the server, and someone has to merge them
    - One real conflict holds back all of a tablet's later work, until a person resolves it
  false:
    - A tablet with a wrong clock will send its changes out of order
    - A refused request uses up its key, so the change can never be sent again
    - Pressing Sync during an automatic sync sends a change twice
route:
  - Run the tests, and read API.md. The server's messages name causes that it can't know.
  - Follow the 404 to the text sort in the journal. The same test then fails with 403.
  - Translate the parent's id when the request is made. The 403 gives way to a 409.
  - Learn the version from every success, and keep sending it.
  - Give each change one key for all of its attempts, and run the tests again.
  - >-
    Look at where the journal's numbers come from after a restart. They overwrite waiting changes, and
    if keys are made from them, they repeat old keys too.
plays:
  expert:
    steps:
      - test
      - read API.md
      - read outbox.ts
      - read journal.ts
      - ask Did the lost defect follow a restart?
      - note hypothesis The journal load sorts keys as text, so an update overtakes its create
      - apply fix-order
      - test
      - apply fix-parent
      - apply fix-version
      - apply fix-key
      - note hypothesis nextSeq starts again after a restart, and repeats a request key
      - apply fix-numbering
      - test
      - done
    answers: {causes: key, layers: key, reuse: key}
    risks: real
    confidence: 90
  mistake:
    steps: [read outbox.ts, apply overwrite, done, done]
    answers: {causes: [overlap, sort], layers: [conflict, forbidden, missing], reuse: refused}
    risks: none
    confidence: 70
