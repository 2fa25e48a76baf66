minutes: 45
difficulty: 5
tools:
  - name: top
    args: HOST
    about: shows the busiest threads on app-1 or app-2, as recorded at 13:59 today
    replies:
      - when: '(?i)app\W?[12]|^[12]$|both|all'
        needed: true
        text: |
          13:59:10  load 4.3  cpu 54% us, 1% sy, 45% id, 0% wa, 0% st  (the other host is much the same)
            TID   PID  S  %CPU  PROCESS
           2219  2204  R  99.9  node
           2221  2204  R  99.9  node
           2220  2204  R  99.7  node
           2222  2204  R  99.7  node
           2204  2204  S  23.1  node
           2207  2204  S   1.3  node
            702   702  S   1.0  log-shipper
           2208  2204  S   0.7  node
      - text: There are recordings for app-1 and app-2.
  - name: docs
    args: TOPIC
    about: looks a module or a term up in the platform team's notes on Node
    replies:
      - when: '(?i)dns|look\s?up|getaddr|resol'
        text: |
          dns.lookup is what sockets use. It calls the system's blocking getaddrinfo on libuv's pool, and
          caches nothing. Lookups yield to other work there: while that is queued, only one lookup runs
          for each turn of the queue. dns.resolve talks to the resolver from the event loop instead.
      - when: '(?i)\bpg\b|postgres|database|\bdb\b'
        text: pg uses non-blocking sockets on the event loop. A query waits only for a free connection.
      - when: '(?i)uv|thread|pool|worker'
        text: |
          A process has one libuv pool, for calls that would block: files, some name lookups, zlib and
          native add-ons. It has 4 threads unless UV_THREADPOOL_SIZE is set at the start. Our image
          doesn't set it. We export no metric for its queue.
      - when: '(?i)crypt|hash|passw'
        text: |
          bcrypt is a native add-on. Its async calls run on libuv's pool, and its Sync ones on the
          caller's thread. Each step of cost doubles the work; cost 13 takes about 480 ms on our hosts.
      - when: '(?i)\bfs\b|file|stat\b|disk'
        text: Async fs calls run on libuv's pool. On our hosts a stat of a cached path takes under 1 ms.
      - when: '(?i)undici|http|connect|time\s?out|fetch'
        text: |
          undici opens sockets with net and tls. Its connect timeout covers the lookup, TCP and TLS.
          Timing out doesn't cancel the lookup. Versions 6 and 7 do the same here.
      - when: '(?i)loop|lag|gc|garbage|cpu'
        text: |
          JavaScript runs on the main thread, whose id is the process's. Loop lag is how late a 10 ms
          timer fires, the 10 ms included. cpu_pct is a share of all of a host's cores.
      - text: "There are notes on: dns, undici, pg, fs, bcrypt, libuv and the event loop."
stakeholder:
  role: the warehouse operations manager
  facts:
    - topic: routine on the floor
      question: Have staff noticed anything different this week?
      also:
        - What changed for the users since Tuesday?
        - Do people have to sign in more often?
        - Why are there so many logins?
        - What do workers do at the start of a shift?
        - Are staff being logged out?
      answer: >-
        They grumble about typing a password with gloves on. It used to be once a month or so, and now
        it is every day as they come through the gate.
      needed: true
    - topic: audit
      question: Can the audit settings be reverted?
      also:
        - What is AUD-117?
        - Why was the session max age shortened?
        - Can we go back to 30 day sessions?
        - Can we lower the bcrypt cost?
      answer: >-
        The auditors found handsets still signed in as people who had left. Ten hours stays, and
        nothing about passwords gets weaker.
    - topic: headcount
      question: Are more people working than usual?
      also:
        - Has traffic grown?
        - Did a new site open?
        - Why is the night shift fine?
        - How big is each shift?
      answer: About 4,300 on each day shift and half that at night. It has been so since February.
    - topic: sites
      question: Is it limited to one warehouse?
      also:
        - Which sites are affected?
        - Could it be the wifi?
        - What happened on Friday 7 May?
        - Is it only certain handsets?
      answer: >-
        All six, on any handset. Last Friday afternoon was only RUG1, where new access points kept
        dropping people; that was put right the same day.
    - topic: tonight
      question: Can we deploy or restart before 06:00 tomorrow?
      also:
        - Is there a maintenance window?
        - When can a fix go out?
        - Is a restart of the service allowed tonight?
      answer: Yes, one host at a time, and not within half an hour of a shift change.
    - topic: pay
      question: Are punches lost?
      also:
        - Does anyone lose pay?
        - What is the business impact?
        - Does the retry job deliver everything?
        - Who corrects the late marks?
      answer: >-
        They all arrive, up to twenty minutes late. Anyone whose late mark isn't corrected by
        the payroll cut-off is docked.
questions:
  - id: cause
    kind: choose
    objective: true
    ask: Why do the calls to payroll time out?
    options:
      pool: Password checks fill Node's worker threads, and lookups wait behind them
      resolver: The new resolvers answer slowly, or drop queries, under the burst of lookups
      vendor: The vendor throttles new connections from us during its busy hours
      loop: Password checks block Node's event loop, so socket callbacks run too late
      client: The new undici opens a connection for each punch, and runs out of sockets
      database: The roster query drains the Postgres pool, and punches wait behind it
    key: pool
    why: >-
      Shorter sessions made everyone sign in at once. Four threads manage about 500 checks a minute,
      and lookups and file calls share those threads. The main thread and the resolver stay idle.
  - id: evidence
    kind: cite
    ask: >-
      Cite one line for each of these: the change that set this off; work with no name lookup in it
      that stalls at the same time; and a name being resolved promptly while punches were failing.
    lines:
      - - "changes.log: SESSION_MAX_AGE"
      - - "traces.txt: fs.stat /srv/notices/AVN3.pdf           6.4     3950.2"
        - "traces.txt: fs.stat /srv/notices/LIV2.pdf           3.1    12857.8"
        - "traces.txt: req=372c83e0"
        - "traces.txt: req=d301f49e"
        - "traces.txt: bcrypt.compare                          6.3    12870.0"
        - "traces.txt: req=f3246ed9"
        - "metrics/hosts-thu.csv: 13:57,app-1,4.12.0,1"
        - "metrics/hosts-thu.csv: 13:58,app-1,4.12.0,2"
        - "metrics/hosts-thu.csv: 13:58,app-2,4.11.3,2"
        - "metrics/hosts-thu.csv: 13:59,app-1,4.12.0,2"
        - "metrics/hosts-thu.csv: 13:59,app-2,4.11.3,2"
        - "metrics/hosts-thu.csv: 14:00,app-1,4.12.0,1"
        - "logs/floor-api.jsonl: ac0c325a"
        - "logs/floor-api.jsonl: 64d606ac"
        - "logs/floor-api.jsonl: 5fee9f35"
        - "logs/floor-api.jsonl: dfac5e3c"
        - "logs/floor-api.jsonl: ceccb791"
        - "logs/floor-api.jsonl: ddf50616"
        - "logs/floor-api.jsonl: f3246ed9"
        - "logs/floor-api.jsonl: 2c302442"
        - "logs/floor-api.jsonl: d301f49e"
        - "logs/floor-api.jsonl: 1a3b4a67"
        - "logs/floor-api.jsonl: d7945d75"
        - "logs/floor-api.jsonl: 372c83e0"
        - "logs/floor-api.jsonl: 6d238f66"
        - "logs/floor-api.jsonl: 833844e5"
      - - "logs/probe.log: May 13 13:57:37 app-2 probe[874]: dig"
        - "logs/probe.log: May 13 13:57:37 app-2 probe[874]: curl"
        - "logs/probe.log: May 13 13:58:07 app-1 probe[911]: dig"
        - "logs/probe.log: May 13 13:58:07 app-1 probe[911]: curl"
        - "logs/probe.log: May 13 13:58:37 app-2 probe[874]: dig"
        - "logs/probe.log: May 13 13:58:37 app-2 probe[874]: curl"
        - "logs/probe.log: May 13 13:59:07 app-1 probe[911]: dig"
        - "logs/probe.log: May 13 13:59:07 app-1 probe[911]: curl"
        - "logs/probe.log: May 13 13:59:37 app-2 probe[874]: dig"
        - "logs/probe.log: May 13 13:59:37 app-2 probe[874]: curl"
        - "logs/probe.log: May 13 14:00:07 app-1 probe[911]: dig"
        - "logs/probe.log: May 13 14:00:07 app-1 probe[911]: curl"
        - "logs/resolver.log: api.payroll.example. udp\" NOERROR"
    why: A stat of a local file can't wait on DNS, and other processes on the host resolve in 1 ms.
  - id: night
    kind: choose
    ask: Why is the 22:00 shift spared?
    options:
      under: Its sign-ins stay within what the hosts can check
      quiet: The vendor and the resolvers have less to do at that hour
      valid: Its staff still have valid sessions from the night before
      fewer: It has too few punches to make a burst of name lookups
    key: under
    why: >-
      Nearly all of them sign in too, but they are half as many. The clock-outs after 14:00 show that
      a burst of lookups alone does no harm.
  - id: remedy
    kind: multi
    ask: Which of these would, each by itself, stop the timeouts to payroll?
    options:
      size: Use 16 pool threads, at most 6 for passwords
      apart: Check passwords in separate worker processes
      cache: Run a caching resolver on each host
      cores: Move the same processes to hosts with 16 vCPUs
      sync: Use the synchronous form of the password check
      timeout: Raise the connect timeout from 3 to 5 seconds
    key: [size, apart]
    why: >-
      A lookup needs a free thread before it asks any resolver, and more cores add no threads. The
      synchronous call would block everything, and lookups wait far longer than 5 seconds.
rivals:
  resolver: "logs/probe.log: May 13 14:00:07 app-1 probe[911]: dig"
  vendor: "logs/probe.log: May 13 14:00:07 app-1 probe[911]: curl"
  loop: "metrics/hosts-thu.csv: 13:59,app-1,"
  client: "metrics/hosts-thu.csv: 13:59,app-2,4.11.3,"
  database: "metrics/hosts-thu.csv: 13:58,app-1,"
risks:
  real:
    - Punches delivered late since Wednesday can cost people pay unless they are corrected
    - Until the work is kept apart, any flood of sign-ins can stall calls to payroll
    - No metric shows the queue for the worker threads, so it can fill again unseen
  false:
    - Punches that timed out were dropped, and have to be entered again
    - The other services on the new resolvers are likely to fail in the same way
    - The 429s show that the vendor is about to refuse punches too
route:
  - Take the ticket's theories as hypotheses. Note that three changes came within 35 minutes on Tuesday.
  - >-
    The traces blame the lookup, but the probe and the resolver's own log answer in a millisecond. The
    resolver gets only a trickle of queries, so they wait inside the process.
  - Look for what else is slow. A stat of a local file stalls too, while queries and loop lag don't.
  - >-
    Sign-ins level off near 500 a minute with half of 8 cores busy. `top` shows four full threads, and
    `docs` says what shares them.
  - In shifts.csv, sign-ins rise about twentyfold from Tuesday night. Tie that to the session age.
plays:
  expert:
    steps:
      - read TICKET.md
      - read SERVICE.md
      - read changes.log
      - note hypothesis the new resolvers answer the payroll lookups slowly
      - read traces.txt
      - read logs/probe.log
      - read logs/resolver.log
      - read logs/floor-api.jsonl
      - read metrics/hosts-thu.csv
      - read metrics/shifts.csv
      - note hypothesis password checks fill the worker threads, as fs.stat stalls too
      - top app-1
      - docs libuv
      - ask Do people have to log in more often now?
      - done
    answers: {cause: key, evidence: key, night: key, remedy: key}
    risks: real
    confidence: 90
  mistake:
    steps:
      - read TICKET.md
      - read traces.txt
      - note hypothesis the new resolvers answer the payroll lookups slowly
      - done
    answers:
      cause: resolver
      evidence: ["changes.log: resolv.conf"]
      night: quiet
      remedy: [cache, timeout]
    risks: "false"
    confidence: 90
