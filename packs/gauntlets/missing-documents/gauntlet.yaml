format: marathon
minutes: 150
difficulty: 9
secondaries: [planning]
tools:
  - name: versions
    about: asks the object store for the version history of every blob in support's list
    replies:
      - needed: true
        text: |
          blob        content            delete marker
          91a336143d  no versions
          9b4a24ffe1  no versions
          c6410bbfdb  no versions
          c20f7fec12  no versions
          cf56677268  no versions
          d5e2a0d387  03-05 13:32:02     03-12 02:01:56
          d786eadc9c  03-07 17:13:15     03-12 02:01:56
          df7bbe19d9  03-04 15:59:40     03-12 02:01:57
          cf5d922d93  no versions
          d30d6c1ffd  03-08 07:41:55     03-12 02:01:56
          c4fdbd1bd8  no versions
          c4c953cf23  no versions
          9d01ef72c9  no versions
          dcb1121896  03-06 07:29:33     03-12 02:01:57
          ceebbe6958  no versions
          1a6ac635e1  03-10 14:58:14     03-16 02:02:04
          11bd35da73  03-10 20:20:35     03-16 02:02:03
          1145166d2c  03-08 19:52:31     03-16 02:02:03
          1ebb0ccf15  03-04 17:06:58     03-16 02:02:05
          164728ec7c  03-12 15:54:40     03-16 02:02:04
          dc8d38dcb7  03-05 15:09:39     03-12 02:01:57
          3ba3897ab9  03-15 14:01:40     03-18 02:01:58
          d215cd0c97  03-07 15:25:06     03-12 02:01:56
          d7ce041567  03-08 14:51:08     03-12 02:01:56
          3a400ea7af  03-08 09:21:51     03-18 02:01:58
          38f0959389  03-15 17:05:13     03-18 02:01:58
          3924061679  03-08 09:23:01     03-18 02:01:58
          The other reported blobs are present, or were deleted on request. A marker records no author.
  - name: sql
    args: HOST QUESTION
    about: asks db-1, db-2 or db-3 something read-only, in SQL or in plain words
    replies:
      - when: '(?is)^(.*db\W?3.*(new|latest|last|recent|max|count|how many|timestamp|receiver|stream|connect|replicat|follow|stale|fresh|lsn|status)|.*(newest|latest|recent|max|count|timestamp|receiver|stream|replicat|lsn).*db\W?3)'
        needed: true
        text: |
          db-3: in recovery, up for 212 days
          newest documents row        2027-03-04 15:42:08
          last replayed transaction   2027-03-04 15:42:10
          receive lsn, replay lsn     4C1/9A03F2D8, 4C1/9A03F2D8
          pg_stat_wal_receiver        (0 rows)
      - when: '(?is)^(.*db\W?2.*(new|latest|last|recent|max|count|how many|timestamp|receiver|stream|connect|replicat|follow|stale|fresh|lsn|status)|.*(newest|latest|recent|max|count|timestamp|receiver|stream|replicat|lsn).*db\W?2)'
        text: |
          db-2: in recovery, up for 97 days
          newest documents row        2027-03-19 09:59:51
          last replayed transaction   2027-03-19 09:59:58
          receive lsn, replay lsn     4E7/11B8C040, 4E7/11B8C040
          pg_stat_wal_receiver        streaming from 10.40.1.21
      - when: '(?i)db\W?[23].*(lag|behind|delay|health)|(lag|behind|delay).*db\W?[23]'
        text: The exporter's lag query gives 0.
      - when: '(?i)hba'
        text: |
          db-1, pg_hba_file_rules:
          hostssl  docs         api,sweeper,eraser  10.40.3.0/24  scram-sha-256
          hostssl  docs         ops,exporter        10.40.0.0/24  cert
          hostssl  replication  repl,backup         10.40.1.0/24  scram-sha-256
      - when: '(?i)replica|sender|standby|stream|lsn|\bwal\b'
        text: |
          db-1, current lsn 4E7/11B8C040, pg_stat_replication:
          10.40.1.22  streaming  async  replay_lag 00:00:00.004
          (1 row)
      - when: '(?i)blob|orphan|swept|ref|document|row'
        text: |
          db-1: each blob in support's list that answers 404 has a row in blobs, with orphaned_at and
          swept_at both null, and at least one live document. The newest document is seconds old.
      - text: |
          Name a host and one thing to look at, such as its lag, its newest row, its replication state,
          its access rules or the rows of the reported blobs.
  - name: host
    args: NAME TOPIC
    about: looks at a host's clock, disks, cron table or logins
    replies:
      - when: '(?i)batch.*(clock|time|date|ntp|chrony|skew)|(clock|time|date|ntp|chrony|skew).*batch'
        text: |
          your terminal: 10:00:00 UTC    batch-1: 10:10:59 UTC
          chronyc tracking: reference 00000000, stratum 0, last offset +0.000000000 s, not synchronised
      - when: '(?i)clock|time|date|ntp|chrony|skew'
        text: "That host agrees with your terminal. chronyc tracking: stratum 3, leap status normal."
      - when: '(?i)batch.*(cron|job|sched)|(cron|job|sched).*batch'
        text: Three entries, as in config/jobs.yaml. The next sweep is tonight, for prefix 5.
      - when: '(?i)cron|job|sched'
        text: Only log rotation and package updates.
      - when: '(?i)st\W?4.*(dis[kc]|smart|pool)'
        text: Pool healthy, 81% full. Bay 7 has 192 hours on it, and no bay reports errors.
      - when: '(?i)dis[kc]|smart|space|pool'
        text: No volume is full or read-only, and none has failed.
      - when: '(?i)log\W?in|ssh|who|user|access'
        text: Only the on-call and deploy accounts this month, and nobody between midnight and 06:00.
      - text: Give a host from docs/platform.md, and one of clock, disks, cron or logins.
stakeholder:
  role: the head of platform
  facts:
    - topic: pausing jobs
      question: May I pause the nightly jobs and the lifecycle rules?
      also:
        - Can we stop the sweeper?
        - Can I disable the old-versions rule?
        - Is there enough capacity to suspend cleanup?
        - What can I turn off today?
        - Is it safe to freeze all deletes?
      answer: >-
        Either takes minutes, and we have the space for two months. Leave the eraser running unless you
        can show that it is at fault: its deadlines are legal ones.
      needed: true
    - topic: other copies
      question: Are there any backups besides the Sunday snapshots?
      also:
        - Is there another copy of the files?
        - Can we recover from the edge cache?
        - Which snapshots do we still have?
        - Can we restore from tape or from the previews?
        - Can a snapshot be put on hold?
      answer: >-
        We have the snapshots of 7 and 14 March, and you can put either on hold. There is nothing else.
        The edge forgets in a day, previews are one small page, and a staged upload leaves no copy.
      needed: true
    - topic: empty export
      question: What is known about FIN-88?
      also:
        - Why is the usage export empty?
        - When did finance first get zero rows?
        - Is the finance ticket related?
        - Why does a rerun of the export work?
      answer: >-
        The file of 5 March was short, and a few since have been empty. Most aren't nights that
        storage is worried about, so nobody linked it.
    - topic: replica users
      question: Who reads from the replicas?
      also:
        - What uses db-ro?
        - Would anyone notice stale data?
        - Do customers ever hit a replica?
        - Have the analysts complained?
      answer: >-
        Two of the nightly jobs, and the analysts, who are busy with last year's figures. Tenants only
        ever reach the primary.
    - topic: intruders
      question: Could this be an attack?
      also:
        - Has a key leaked?
        - Who is 10.40.9.5?
        - What are the anonymous requests?
        - Did security find anything?
      answer: >-
        That address and the anonymous requests are our own scanner, which makes a few dozen attempts
        once a day. Security has found no sign of anyone else.
    - topic: tenants
      question: What must we tell the tenants?
      also:
        - Do we have to notify customers?
        - Can customers just upload again?
        - Is there a legal deadline for reporting data loss?
        - Why doesn't re-uploading help?
      answer: >-
        Each gets one notice, with the exact documents that are lost for good. I don't want to ask for a
        file that we could have restored, or to ask before sending it again really works.
questions:
  - id: cause
    kind: choose
    objective: true
    ask: What makes the documents disappear?
    options:
      stale: The sweeper sometimes gets its hashes in use from a replica that has stopped
      cut: The sweeper's query for the hashes in use sometimes times out, and is cut short
      clock: A wrong clock lets the sweeper take new blobs before their rows are committed
      release: Release 3.8 sometimes confirms an upload whose move into blobs/ has in fact failed
      lifecycle: The edited lifecycle rules expire current blobs along with the staged uploads
      disk: The store dropped part of its index while st-4 was rebuilding its failed disk
      eraser: The eraser removes blobs that another tenant's documents still refer to
    key: stale
    why: >-
      db-3 stopped at 15:42 on 4 March, and still passes for healthy. When the proxy sends the sweeper
      there, every blob of that night's prefix that is newer than that, and over 48 hours old, looks unused.
  - id: chain
    kind: cite
    ask: >-
      Cite one line for each of these: a job's run whose own figures show that it deleted far more than
      it reports; the database connection of such a run; and the reason why its source stayed out of date.
    lines:
      - - "logs/batch-1.log: prefix=9 listed=118749"
        - "logs/batch-1.log: prefix=c listed=119199"
        - "logs/batch-1.log: prefix=d listed=119304"
        - "logs/batch-1.log: prefix=1 listed=119498"
        - "logs/batch-1.log: prefix=3 listed=120534"
      - - "logs/db-ro.log: [08/Mar/2027:01:59:01.459"
        - "logs/db-ro.log: [11/Mar/2027:01:59:01.210"
        - "logs/db-ro.log: [12/Mar/2027:01:59:01.245"
        - "logs/db-ro.log: [16/Mar/2027:01:59:01.275"
        - "logs/db-ro.log: [18/Mar/2027:01:59:01.104"
      - - 'logs/db-1.log: no pg_hba.conf entry for replication connection'
        - "changes.log: SEC-27"
    why: >-
      Listed, less in use, less spared is what went. The sweeper's connection is the one at 01:59, with
      about 9 MB read; the one at 02:10 is the export. The access rule bit only when db-3 reconnected.
  - id: blind
    kind: cite
    ask: >-
      Four sources misled the responders. Cite one line for each: the setting that keeps the lag at 0; the
      one that keeps the count of swept blobs low; the one that keeps these deletes out of the audit log;
      and either line of a pair that gives one request two different times.
    lines:
      - - "config/panels.yaml: pg_last_wal_receive_lsn()"
      - - "config/jobs.yaml: after_delete:"
        - "config/panels.yaml: Rows affected by"
      - - 'config/bucket.json: "events"'
        - "config/bucket.json: object.DeleteMany"
      - - "logs/batch-1.log: object erased"
        - "logs/store-audit.jsonl: svc-eraser"
    why: >-
      A replica that receives nothing has replayed all that it received. The count is of rows that were
      orphaned already. DeleteMany isn't audited. The eraser's request ids show batch-1 11 minutes fast.
  - id: sixth
    kind: choose
    ask: Prefix 7 was swept on 6 March, and nothing of it is missing. Why?
    options:
      young: All that the replica didn't know of was under 48 hours old
      healthy: The proxy gave that night's sweep to the replica that was current
      guard: The run went over the limit of 5 per cent, and deleted nothing
      wal: The replica could still catch up from the WAL that the primary kept
    key: young
    why: That run did use db-3. It spared 170 blobs, where a normal night spares a handful.
  - id: gone
    kind: choose
    ask: If you act today, which of the missing files can't be brought back from anything that we hold?
    options:
      late: Those of prefix c uploaded after 04:00 on 7 March
      both: All those of prefixes 9 and c, whenever uploaded
      nine: Those of prefix 9, whose versions went on 16 March
      all: Those of any prefix uploaded between the two snapshots
      none: None, as each is in a version or in a snapshot
    key: late
    why: >-
      The versions of 9 and c have expired. The snapshot of 7 March has all of 9 and the early part of c.
      The rest of c came after it, and was deleted before the next. Prefixes d, 1 and 3 still have versions.
  - id: tonight
    kind: multi
    ask: Which of these can't wait until Saturday noon without more files being deleted or destroyed?
    options:
      sweeper: Stop the sweeper
      expiry: Suspend the old-versions rule
      hold: Put the snapshot of 7 March on hold
      copy: Start copying db-3 afresh
      clock: Correct the clock of batch-1
      eraser: Stop the eraser
    key: [sweeper, expiry]
    why: >-
      Tonight's sweep may draw db-3, and at 02:00 the versions of prefix d, deleted on the 12th, expire.
      The snapshot is safe until Sunday at 04:00.
  - id: recovery
    kind: order
    ask: Put the recovery in order.
    options:
      freeze: Pause the sweeper and the expiry of versions, and hold the older snapshot
      list: Run blobcheck on the five prefixes
      markers: Remove delete markers
      retrieve: Retrieve keys from the snapshot
      rows: Set swept_at on the rows of blobs that are still absent
      notify: Ask tenants to upload files again
    key: [freeze, list, markers, retrieve, rows, notify]
    why: >-
      Stop the clocks first. Restore only listed keys, from the cheap source before the dear one. An upload
      of the same content is skipped as a duplicate until its row is marked as swept.
  - id: restart
    kind: write
    ask: What has to be true before the sweeper runs again, and how would you know if this came back?
    rubric:
      - The sweeper checks against the primary, or proves that its snapshot is newer than what it deletes
      - db-3 is out of the proxy until it is copied afresh, and its replication access is restored
      - Lag is measured from the primary or by a heartbeat, with an alert on a missing replica
      - Deletes are counted and audited at the store, and a live row among them stops the run
      - A regular check reads recent blobs, and 404s for live documents count as errors
rivals:
  cut: "checks/blobcheck.txt: before 2027     111404        0        0"
  clock: "logs/docs-api.log: time=2027-03-17T10:26:41"
  release: "support/cannot-open.csv: 3ba3897ab9"
  lifecycle: "logs/store.log: 2027-03-18 02:05:21"
  disk: "support/cannot-open.csv: 1145166d2c"
  eraser: "support/cannot-open.csv: 3a400ea7af"
risks:
  real:
    - A failover to db-3 would lose two weeks of documents, and the board shows it as healthy
    - Restored blobs keep their age, so a sweep that reads db-3 would delete them again
    - Finance may be missing usage for the days whose export was short and never rerun
    - Thousands of missing files have no ticket, as nobody has tried to open them yet
  false:
    - Documents from before 4 March can be lost in the same way while db-3 stays as it is
    - Deploying 3.8 again would bring the losses back
    - Once db-3 may connect again it will catch up at once, and flood the primary
    - The rows of the missing documents are gone from the primary, and need restoring too
route:
  - >-
    Sort the tickets by prefix and upload time. Five prefixes on three nodes are hit, none before 15:42 on
    4 March. Some files were read back whole, and one was uploaded after the rollback.
  - >-
    Count at the store. Noncurrent objects jump on 8, 11, 12, 16 and 18 March, the nights on which those
    prefixes were swept. On those nights the sweeper's own figures don't add up.
  - Read how each panel and the audit log are defined, before you accept what they rule out.
  - >-
    Match an eraser request id in two logs. batch-1 is 11 minutes fast, so the sweep is the 01:59
    connection, and every bad night went to db-3.
  - >-
    Follow db-3 back: an access rule on the 2nd, a dropped link on the 4th, a log filter on the 5th. Ask it
    for its newest row, not for its lag.
  - >-
    Lay each prefix against the 7 days of versions and the two snapshots. Stop tonight's sweep and expiry
    first, then list, restore, and only then go to the tenants.
plays:
  expert:
    steps:
      - read INCIDENT.md
      - read docs/platform.md
      - read support/cannot-open.csv
      - read checks/blobcheck.txt
      - note hypothesis the edited lifecycle rules expire current blobs
      - versions
      - read logs/store.log
      - read logs/docs-api.log
      - read metrics/store-blobs.csv
      - read logs/batch-1.log
      - note hypothesis the sweeper deletes more than it reports because its query is cut short
      - read config/jobs.yaml
      - read config/panels.yaml
      - read config/bucket.json
      - read logs/store-audit.jsonl
      - read logs/db-ro.log
      - note hypothesis the sweeper reads a stopped replica, db-3, on the bad nights
      - read logs/db-1.log
      - read changes.log
      - sql db-3 select max(created_at) from documents
      - read docs/restore.md
      - ask Can we stop the sweeper tonight?
      - ask Do we have any other backups?
      - note plan pause the sweeper and version expiry, then blobcheck, markers and the snapshot
      - done
    answers:
      {cause: key, chain: key, blind: key, sixth: key, gone: key, tonight: key, recovery: key}
    risks: real
    confidence: 92
  mistake:
    steps:
      - read INCIDENT.md
      - read metrics/board.csv
      - versions
      - note hypothesis the edited lifecycle rules expire current blobs
      - done
    answers:
      cause: lifecycle
      chain: ["changes.log: stale-uploads 7 to 2 days"]
      sixth: healthy
      gone: both
      tonight: [expiry, hold]
      recovery: [list, notify, markers, freeze, retrieve, rows]
    risks: "false"
    confidence: 85
