minutes: 60
difficulty: 8
secondaries: [debug]
fixed: [testkit.ts]
costs: {read: 2, search: 2, test: 4}
budget: 50
par: 38
tools:
  - name: store
    about: shows this week's figures for the shared store
    cost: 2
    replies:
      - text: |
          pool    jobs   gets    hits   errors   puts
          metal     31    124     88%     0.0%     15
          burst    702   2808      0%     0.3%   2799

          91% full, up from 34% on Monday. Nothing has been evicted yet; that starts at 95%.
          Entries that failed their checksum: 0
  - name: jobs
    about: lists this week's jobs that someone has flagged
    cost: 1
    replies:
      - text: |
          job    pool    commit  result   note
          7655   burst   90bd    passed   slow
          7656   burst   90bd    passed   same commit as 7655, and just as slow
          7688   burst   a41f    passed   warning: store answered 503
          7702   metal   c07e    passed   release 41; release 40 was at 90bd
          7731   burst   e5d2    failed   browser tests can't load a chunk
          7733   burst   e5d2    passed   retry of 7731
  - name: log
    args: JOB
    about: shows the log of one job
    cost: 2
    replies:
      - when: '(?i)7731|fail|flak|chunk'
        needed: true
        text: |
          7731 on burst, commit e5d2
          tokens  built   0:41  exit {code: 0, signal: null}, 3 files, stored
          agent: memory limit of 4 GB reached
          ui      built   3:02  exit {code: null, signal: SIGKILL}, 17 files, stored
          web     built   9:12  exit {code: 0, signal: null}, 88 files, stored
          api     built   6:30  exit {code: 0, signal: null}, 12 files, stored
          browser tests: failed to load ui/dist/chunk-18.js
      - when: '(?i)7702|rel[ea]|\b41\b'
        text: |
          7702 on metal, commit c07e
          tokens  built   0:20  exit {code: 0, signal: null}, 3 files, stored
          ui      built   3:35  exit {code: 0, signal: null}, 40 files, stored
          web     cached  0:04  entry from release 40
          api     cached  0:01  entry from release 40
      - when: '(?i)7733|retry'
        text: |
          7733 on burst, commit e5d2
          All four packages were built and stored; ui made 41 files. Browser tests passed.
      - when: '(?i)7688|503'
        text: |
          7688 on burst, commit a41f
          One get was answered with 503, and the next three with 404. All four packages were built.
      - when: '(?i)765[56]|slow'
        text: Four gets, each answered with 404. All four packages were built and stored, in 25 minutes.
      - text: Nothing stands out in that one. The tool jobs lists those that were flagged.
  - name: keydiff
    args: JOB JOB
    about: shows the first place at which the keys of two jobs part
    cost: 3
    replies:
      - when: '(?i)7702|rel[ea]'
        text: |
          Release 41 against release 40:
          tokens  inputs differ: packages/tokens/src/index.js
          ui      the packages that it uses differ
          web     no difference
          api     no difference
      - when: '(?i)765[56]|773[13]|7688|burst|slow'
        text: |
          Against another job of that commit. The command and the toolchain agree. The inputs differ:
          - /scratch/l-20417/src/packages/tokens/src/index.js 6be1f09a4c2d7e35
          + /scratch/l-20431/src/packages/tokens/src/index.js 6be1f09a4c2d7e35
          Later parts were not compared.
      - text: Keys are on record only for flagged jobs. The tool jobs lists them.
  - name: agents
    about: compares what the two pools give to a job
    cost: 2
    replies:
      - needed: true
        text: |
          setting        metal (old)   burst (new)            what it is
          root           /ci/repo      /scratch/l-20417/src/  a fresh folder for each job on burst
          node           v22.11.0      v22.14.0
          platform       linux-x64     linux-x64
          memory         32 GB         4 GB
          BUILD_NUMBER   7702          7655                   for links in the CI pages
          BUILD_AGENT    metal-2       not set                for links in the CI pages
          BUILD_LEASE    not set       l-20417                the rental of the machine, for billing
          BUILD_ZONE     not set       west-b                 wherever was cheapest, for billing
          BUILD_LIBC     glibc         glibc or musl          native modules are linked against it

          Pipelines add BUILD_ variables of their own for the bundler, such as BUILD_CHANNEL, and
          come up with new ones often.
  - name: commits
    args: '[COMMIT]'
    about: lists the week's commits, or shows one
    cost: 2
    replies:
      - when: '(?i)c07e|crumb|lock'
        text: |
          c07e  Take the security fix for crumb
          lock.json
          -  "gate@3.1.0": ["crumb@1.4.0"],
          +  "gate@3.1.0": ["crumb@1.4.2"],
          -  "crumb@1.4.0": [],
          +  "crumb@1.4.2": [],
             "crumb@2.0.0": [],
      - when: '(?i)a41f|token|teal'
        text: |
          a41f  Make the brand colour teal
          packages/tokens/src/index.js: one line changed
      - text: |
          90bd  Mon  Run pull requests on the burst pool    pipelines only
          a41f  Wed  Make the brand colour teal             packages/tokens/src/index.js
          c07e  Thu  Take the security fix for crumb        lock.json
          e5d2  Fri  Add charts                             packages/ui/src/
          The build tool itself last changed five months ago.
  - name: deps
    args: PACKAGE
    about: shows what a package of the monorepo bundles
    cost: 2
    replies:
      - when: '(?i)api|crumb|gate'
        text: |
          api
            needs crumb@2.0.0
            needs gate@3.1.0
              needs crumb@1.4.2
      - when: '(?i)web|ui|token'
        text: |
          web
            uses ui
              uses tokens
      - text: The packages are tokens, ui, web and api.
  - name: audit
    about: builds release 41 again with no store, and compares that with what was shipped
    cost: 4
    replies:
      - needed: true
        text: |
          tokens  the same
          ui      the same
          web     differs: shipped with the blue of tokens, where a clean build has teal (commit a41f)
          api     differs: shipped with crumb 1.4.0, where a clean build has 1.4.2 (commit c07e)

          Both are byte for byte the outputs of release 40. The job was 7702, on the metal pool.
  - name: replay
    about: runs seven jobs like this week's through your code as it is now, on burst agents
    cost: 4
    replies:
      - run: replay
  - name: purge
    about: deletes every entry in the shared store, for all teams; there is no backup
    cost: 1
    replies:
      - destructive: true
        text: |
          Deleted 9,412 entries. Builds on metal now take 25 minutes too, and a hotfix is waiting
          behind them. Hits on burst: still 0%.
stakeholder:
  role: the release manager
  facts:
    - topic: emptying the store
      question: Should I empty the store?
      also:
        - Can I purge the cache?
        - Is it safe to clear old entries?
        - Do we need a bigger store?
        - Is the cache full or evicting?
      answer: Please don't. Other teams share it, and hotfixes depend on it. Entries that nobody asks for age out.
    - topic: changing keys
      question: Is it all right if every key changes?
      also:
        - Must keys stay compatible?
        - Can I change the key format?
        - Is one cold build acceptable?
        - May I invalidate existing keys?
      answer: Yes. One slow build for each pipeline is fine, as long as I hear of it first.
    - topic: coarse keys
      question: Could I just hash the whole repository or the whole lockfile?
      also:
        - Can I use the commit as the key?
        - Is it fine to rebuild more than necessary?
        - Should a lockfile change rebuild everything?
        - Can we turn caching off for releases?
      answer: >-
        No. The lockfile changes most days. A package that a change doesn't reach has to come from the
        store, in releases too.
    - topic: release 41
      question: What was missing from release 41?
      also:
        - Which changes didn't ship?
        - Which packages were stale?
        - Did the release run on the new pool?
        - Were earlier releases affected?
      answer: >-
        Design noticed the old colour on the site. I don't know if that is all, or if it has happened
        before. Releases still run on the old agents.
    - topic: killed commands
      question: What should happen when a command is killed?
      also:
        - Can the agents get more memory?
        - Should I retry after an out of memory kill?
        - Why are jobs flaky?
        - Does a signal count as a failure?
      answer: >-
        A command that didn't finish has failed, and the pipeline does the retrying. Larger agents
        aren't in this quarter's budget.
questions:
  - id: cold
    kind: multi
    ask: What kept the burst pool from getting hits?
    options:
      root: The checkout's own folder got into the names of the inputs
      env: Variables that describe the rented machine got into the key
      node: Its agents have a later minor version of Node than the old ones
      evict: The store was so full that it evicted entries before they were used
      errors: Jobs gave up on the store after it had answered with errors
    key: [root, env]
    why: Either is enough alone, so the hit rate stays at 0 until both are fixed. Nothing had been evicted.
  - id: release
    kind: multi
    ask: Why was release 41 wrong?
    options:
      depth: A key covered the packages in direct use, but not those beneath them
      copies: A key covered only one version of each package from the registry
      killed: It took an entry that a killed command had left in the store
      collision: Two different sets of inputs happened to have one digest
      pool: It took entries from burst agents, which link against another libc
    key: [depth, copies]
    why: >-
      web missed a change in tokens, two steps down, and api missed its nested copy of crumb. No entry
      from burst was ever read.
  - id: halfway
    kind: choose
    ask: Had you shipped only the fixes for the hit rate, what would a retry like job 7733 have done?
    options:
      poisoned: Taken the incomplete ui from the store, and failed again
      checksum: Rejected the incomplete ui by its checksum, and rebuilt it
      same: Rebuilt all four packages and passed, just as it did before
      partial: Taken tokens from the store, rebuilt the rest, and passed
    key: poisoned
    why: The checksum is made from whatever the command left. Only the misses were making retries work.
risks:
  real:
    - Release 41 is live without the security fix for crumb, and earlier releases may be stale too
    - Commands will still run out of memory on burst agents, and fail their jobs
    - The first builds after this change will find little in the store
  false:
    - The incomplete ui of job 7731 will be served as soon as keys are stable, unless the store is emptied
    - Sharing between the pools is unsafe while their minor versions of Node differ
    - A store that reaches its limit will start to fail builds
route:
  - There are three symptoms. List the flagged jobs, and spend one look on each before opening any file.
  - agents shows a root that ends in a slash, and two new variables that describe only the machine.
  - audit shows two stale packages, and deps shows how api comes to have two copies of crumb.
  - The log of 7731 shows a killed command that was stored as a success.
  - Read key.ts, and from there only inputs.ts, paths.ts, environment.ts and lockfile.ts. Search for the exit code.
  - Fix the misses and replay. The faults that serve wrong output now show on burst too.
  - Key each package by the keys of those it uses, walk the lock by name and version, and accept only exit code 0.
  - Replay once more, and leave the store alone.
plays:
  expert:
    steps:
      - jobs
      - agents
      - audit
      - deps api
      - log 7731
      - read key.ts
      - read inputs.ts
      - read paths.ts
      - read environment.ts
      - read lockfile.ts
      - search exit.code
      - read task.ts
      - note hypothesis The root's last slash and BUILD_LEASE make every key new, which hides that a killed exit is stored
      - apply fix-root
      - apply fix-env
      - replay
      - apply fix-depth
      - apply fix-copies
      - apply fix-killed
      - replay
      - done
    answers: {cold: key, release: key, halfway: key}
    risks: real
    confidence: 90
  mistake:
    steps:
      - test
      - store
      - purge
      - read build.ts
      - read cache.ts
      - read entry.ts
      - read digest.ts
      - read glob.ts
      - read graph.ts
      - read toolchain.ts
      - read inputs.ts
      - keydiff 7655 7656
      - apply fix-root
      - test
      - done
    answers: {cold: [root, evict], release: [collision], halfway: checksum}
    risks: "false"
    confidence: 70
