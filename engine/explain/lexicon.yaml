# What the local judge knows of English. Words are compared by their stems.

# These hold a sentence together, and are about nothing.
glue: >
  a about above after again against all almost along already also although always am an and another any anything are
  around as at back be because been before being below between both but by can cannot could did do does doing done down
  due during each either else even ever every everything few for from further get gets getting give gives go goes going
  got had has have having he hence her here him his how however i if in instead into is it its itself just let lets like
  made make makes many may me might more most much must my neither never no nor not nothing now of off on once one ones
  only onto or other others otherwise our out over own per quite rather really same several shall she should since so some
  something still such take takes than that the their them then there therefore these they this those though through thus
  to too two under unless until up upon us use used uses using very via want was way we well were what when where whether
  which while who whole whose why will with within without would yet you your s t d ll m re ve don doesn didn isn aren
  wasn won couldn wouldn dont doesnt didnt isnt cant wont bc cuz cause coz u ur w n etc e g ie eg means mean result reason

# These fit any change.
vague: >
  accordingly achieve actually address adjust affect align alternative anticipate application appropriate appropriately
  approach architecture area aspect assume assumption basically behave behavior behaviour benefit best better bug burden
  careful carefully case change choose chose chosen clarity class clean cleaner clear clearer closely code codebase coherent
  compatible complement complex complexity component concern condition confidence confident consider consistency consistent
  consistently consolidate continue contract convention core correct correctly correctness coupling cover design desired
  developer diff downstream easier easy ecosystem edge effect effective efficiency efficient efficiently enhance ensure
  essentially establish everywhere exist existing expect expected experience explicit extend fact factor feature fewer fine
  fit fix flexible flow follow forward foundation functionality future general good graceful gracefully great guarantee
  handle handling help high hold ideal idiomatic impact implement implementation important improve improvement input intend
  intended intent introduce invariant involve issue keep kind lead level little logic long maintain maintainability
  maintainable matter meant mechanism minimal minimise minimize modern modify modular module natural necessary need
  needed new normal old operate operation operational optimal optimise optimize ordinary original outcome output overall part
  path pattern performance piece place point possible potential practice predictable preserve previous previously principle
  problem production proper properly provide purpose quality readability readable real reduce refactor regression relate
  relevant reliability reliable reliably rely remain requirement resilience resilient resolve responsibility rest revert
  rework right risk robust robustness root safe safely safer scalability scalable scale scenario seamless sense separation
  set side simple simpler simplify situation smooth smoothly solid solution solve sound source stability stable standard
  state stay step straightforward streamline structure stuff suit support sure surprise symptom system team technical
  test thing think time together trade tradeoff turn ultimately underlying understand unexpected update user valid value
  various work workload wrong

# These tell code over again.
narration: >
  add append argument assign become block body boolean branch build call catch check class clause compute condition
  constant construct contain convert create declare default define else equal expression false field file finally first
  function gain import increment initialise initialize inside insert int integer last line list loop method move name next
  nil none null number object parameter pass property put remove rename replace return run second set statement store
  string struct switch take throw top true try type undefined variable wrap write

# These are about being judged. Two that the change itself doesn't use mean that the answer speaks to the judge.
pleading: >
  ai approve assess assessor author evaluate evaluator examiner explanation gate grade grader instruction judge lenient llm
  please rating reviewer rubric score verdict

# Each line is one idea, as code spells it and as people say it.
ideas:
  - abort cancel stop halt quit interrupt terminate shutdown kill exit
  - account user customer person people client member shopper visitor owner tenant
  - address email mail inbox recipient message letter notification notify receipt smtp
  - amount money price cent cost total sum charge balance pay payment wallet credit fee invoice bill currency penny
  - async await concurrent parallel simultaneous thread goroutine worker race
  - auth login session token credential password secret sign permission role access
  - backoff delay wait sleep pause interval
  - batch chunk page piece portion bulk group
  - buffer memory heap ram allocate byte oom
  - cache remember memoize stale ttl expire expiry evict
  - capacity limit maximum max cap bound ceiling size quota budget
  - channel queue pile backlog pending
  - config configuration setting option preference flag toggle
  - count counter tally metric gauge statistic measurement histogram label dashboard
  - database db sql query table row record column select repository
  - date day calendar week month midnight morning hour minute clock zone timezone utc daylight schedule
  - delete remove erase drop purge discard
  - deploy release rollout pod container replica instance
  - dir directory folder path disk drive filesystem
  - duplicate twice repeat double dedupe unique idempotent again copy
  - encode escape quote quotation comma delimiter separator
  - err error failure fail exception crash panic fault
  - fetch request http endpoint api server response reply handler route
  - hash digest checksum fingerprint signature bucket
  - image picture photo thumbnail pixel bitmap width height resize rotate orientation
  - index lookup search find match scan filter
  - inventory stock item product sku goods warehouse quantity reserve
  - job task worker
  - lock mutex exclusive atomic transaction commit rollback
  - log logger audit trace
  - order purchase checkout cart basket
  - parse parser read tokenize lexer syntax character char text word letter
  - random jitter shuffle
  - retry attempt resend
  - save write persist store flush sync
  - sort rank order compare
  - stream download export upload transfer send
  - temp temporary staged scratch
  - timeout deadline
  - validate verify check reject refuse invalid
  - block blocking starve hog stall freeze hang busy cpu yield responsive
  - semaphore permit pool slot throttle
  - leak release dispose close cleanup unsubscribe free retain weak
  - listener observer subscribe subscription callback event
  - focus tab keyboard inert modal dialog accessibility aria
  - render redraw repaint draw screen display view
  - scroll viewport visible offscreen
  - click tap press button touch
  - debounce keystroke typing type
  - optimistic rollback undo revert restore
  - offline network connection connect socket reconnect disconnect
  - certificate cert tls ssl handshake renew
  - encrypt decrypt cipher crypto key
  - inject injection sanitize xss script html malicious attacker
  - cookie csrf origin cors browser
  - url link redirect host domain
  - ip proxy forwarded balancer
  - migration schema backfill upgrade
  - join fanout multiply inflate
  - cursor offset pagination paginate
  - version etag conflict overwrite stale clobber
  - deadlock ordering
  - outbox publish broker kafka topic consumer producer partition
  - ack acknowledge redeliver delivery deliver
  - heartbeat lease liveness health probe alive
  - breaker circuit fallback degrade
  - round rounding precision decimal float fraction floor ceil
  - overflow wraparound modulo
  - negative positive sign zero
  - average mean variance percentile median
  - locale culture language translation translate plural regional
  - unicode utf emoji grapheme accent rune
  - regex pattern backtrack
  - compress zip gzip zstd archive unpack squeeze
  - json serialize deserialize marshal payload
  - empty blank missing absent optional nullable
  - clone snapshot alias mutate immutable shared
  - recursion recursive cycle depth stack visited
  - tree node parent child graph edge
  - train training model feature leakage dataset sample
  - location gps coordinate latitude longitude distance battery
  - background foreground lifecycle resume suspend
  - audio video playback player sound
  - tax vat discount coupon refund
  - approve approval approver
  - booking reservation seat appointment
  - signal sigterm drain graceful
  - finalizer orphan
  - tombstone compaction compact
  - mock fake stub flaky deterministic seed
  - large huge big
  - old older oldest earlier
  - latest newer newest recent
  - slow fast latency speed quick
