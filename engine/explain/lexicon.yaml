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
  - split cut separate divide piece segment delimiter partition slice substring
  - trim strip whitespace space blank padding leading trailing
  - lower upper lowercase uppercase case capital insensitive fold normalize
  - prefix start begin head starts leading
  - suffix end ending tail extension trailing
  - len length size long short count many
  - nil null none undefined missing absent dereference panic crash npe optional unwrap
  - loop iterate iteration each range foreach walk traverse pass
  - skip continue ignore omit exclude filter drop
  - break early exit bail return stop
  - copy clone spread duplicate snapshot slice original
  - splice remove shift slide unsubscribe off
  - min minimum least lowest smallest floor clamp lower
  - max maximum most highest largest biggest clamp cap upper
  - abs absolute magnitude hypot sqrt length distance vector diagonal
  - add plus sum total accumulate increase increment
  - subtract minus difference decrease decrement gap remaining left
  - multiply times product factor scale double
  - divide ratio rate quotient fraction percent share per
  - boundary inclusive exclusive edge last bound limit range
  - equal equals same identical match compare identity differ
  - set unique distinct seen membership dedupe
  - map dictionary dict hashmap lookup key entry table
  - list array slice vector element item collection
  - push append enqueue add insert
  - pop dequeue take remove poll
  - promise await async future wait finish resolve pending settle
  - callback handler listener hook closure fire trigger emit notify
  - closure capture stale latest current state updater
  - effect mount unmount cleanup rerender render component dependency
  - memo memoize recompute cache reuse
  - form input field submit type enter
  - disable disabled enable button grey
  - spinner loading pending busy progress
  - error message warn warning report tell
  - throw raise exception catch try finally rethrow propagate swallow
  - defer finally close cleanup release always
  - retry again transient flaky backoff attempt try
  - time now clock timestamp instant moment elapsed duration age
  - second millisecond ms minute hour duration interval period
  - timer tick interval schedule cron periodic timeout
  - expire expiry ttl age old fresh stale lifetime forever
  - rate limit limiter throttle quota budget burst bucket window flood abuse
  - login password guess brute attempt lockout credential
  - owner own belong tenant theirs ownership authorize forbidden permission
  - admin role privilege staff permission allowed
  - allow whitelist allowlist permit accept known
  - deny forbid refuse reject block unauthorized forbidden
  - 404 found missing exist
  - 403 401 forbidden unauthorized denied auth
  - 400 422 bad invalid request validation
  - 429 throttle limit rate many
  - 500 502 503 server error unavailable outage
  - 409 conflict duplicate already
  - status code response http header
  - sql injection parameter bind placeholder interpolate concatenate quote
  - where filter condition clause predicate
  - join left inner outer match relation
  - group aggregate sum count total rollup
  - order sort ascending descending newest oldest asc desc
  - unique constraint duplicate conflict violation
  - transaction commit rollback atomic tx partial half together
  - index scan seek slow plan
  - insert create add new save
  - update change modify edit patch set
  - limit offset page next more
  - lock unlock mutex race concurrent exclusive simultaneous interleave guard synchronized
  - atomic race interleave increment concurrent
  - channel send receive block goroutine select
  - wait waitgroup join done finish complete
  - context ctx cancel deadline disconnect
  - file open read write disk path descriptor handle
  - rename move replace swap atomic
  - stdout stderr print output terminal console tty pipe redirect
  - color colour ansi escape highlight
  - arg argument flag option cli command switch
  - env environment variable config
  - default fallback unset otherwise
  - version upgrade bump dependency release semver
  - test assert expect spec suite flaky coverage
  - build compile bundle asset artifact package
  - helper shared extract common duplicate reuse
  - byte bytes bit binary endian buffer encoding
  - utf encoding decode charset bom byte character
  - signed unsigned negative overflow cast truncate
  - float double precision rounding decimal cent
  - parse format convert string text number
  - line newline row crlf
  - regex regexp pattern match anchor
  - url uri link query param slash path encode
  - email mail address inbox
  - name title label text
  - id identifier key uuid
  - random seed shuffle deterministic
  - x y position coordinate axis direction point
  - speed velocity fast move motion
  - frame dt delta fps tick step
  - player game hero character enemy level
  - sensor reading measure sample temperature value
  - watchdog wdt reset reboot hang feed
  - interrupt isr irq volatile register
  - width height size layout dimension resize
  - dark light theme appearance color
  - main ui thread freeze background dispatch
  - weak retain cycle leak strong reference
  - navigate route screen page back history
  - storage persist save remember preference
  - upload file attachment multipart
  - download fetch get retrieve load
  - socket connection tcp peer packet network
  - dns host address resolve
  - pool reuse connection idle
  - memory allocate allocation heap garbage grow capacity
  - stream chunk incremental lazy iterator generator
  - matrix tensor array shape dimension axis
  - nan infinity infinite zero divide
  - dataframe df column row frame table
  - csv comma column header export
  - message event queue consumer producer broker
  - webhook signature hmac secret verify forge
  - secret password token key credential redact mask leak sensitive
  - hash bcrypt salt digest
  - archive archived hide hidden deleted soft active
  - subscription plan billing renew trial
  - ship shipping shipment delivery parcel carrier
  - employee staff shift payroll salary leave
