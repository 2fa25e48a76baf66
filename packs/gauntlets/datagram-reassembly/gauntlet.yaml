minutes: 90
difficulty: 8
secondaries: [constraint]
fixed: [config.go, wire.go, gateway.go, counters.go, spool.go]
limits:
  - {text: "The heap follows the bytes that have arrived", tests: TestSiteHeap}
  - {text: "At most 8 bytes allocated for each byte given, and 2 KiB a call", tests: TestSiteGarbage}
  - {text: "No growth with devices and messages that have gone", tests: TestSiteChurn}
tools:
  - name: measure
    about: runs five loads on your assembler, and shows its heap and its allocations against the limits
    replies:
      - {run: measure, needed: true}
stakeholder:
  role: the firmware lead
  facts:
    - topic: cuts
      question: Are fragments always the same size?
      also:
        - Can fragments overlap partly?
        - Are offsets aligned to a block boundary?
        - Can I dedupe by offset?
        - How small or large can a fragment be?
      answer: >-
        No size or alignment is fixed. Radio carries about 200 bytes and cable nearly 1,400, and a sensor can
        switch in the middle of a capture. I have seen fragments of one byte.
    - topic: claimed totals
      question: Can I allocate the whole buffer from Total up front?
      also:
        - Can the Total field be trusted?
        - Is it fine to preallocate?
        - Does the claimed length count against the quota?
        - Can I reserve memory for the declared size?
      answer: >-
        A sensor at the edge of range gets one fragment of a full capture through and then nothing, and in a
        storm hundreds do. Only bytes that have arrived count, for the quota and for the memory limits.
    - topic: conflicts
      question: Which version wins when the bytes differ?
      also:
        - Why discard the whole message on a conflict?
        - Should I keep the first or the last copy?
        - What if a retransmit has different content?
        - Does the conflicting fragment start a new message?
      answer: >-
        Neither. A sensor counts from zero after a reboot, so they may be two captures, and a blend of them reads
        as a cracked bearing. Drop both, and the sensor starts again.
    - topic: stored
      question: What does a sensor do when it hears Stored?
      also:
        - Can I acknowledge before the sink returns?
        - What do I answer to a duplicate while the sink is running?
        - May I call the sink asynchronously in a goroutine?
        - Is an early ack safe?
      answer: It erases its only copy. Never say it until the sink has returned nil; Pending costs only a resend.
    - topic: slow sink
      question: How slow is the sink?
      also:
        - Can I hold the lock while calling the sink?
        - Is a mutex per device good enough?
        - Is the sink thread safe?
        - Can the sink be called concurrently?
      answer: >-
        It syncs to an SD card, which can stall for seconds, and the sensor is already sending its next capture.
        It is safe to call from several goroutines.
    - topic: sweeping
      question: How often does Sweep run?
      also:
        - Can I leave expiry to Sweep?
        - Should I start a timer or background cleanup?
        - Does a new fragment reset the timeout?
        - Is the deadline inclusive?
      answer: >-
        About twice a minute, but don't lean on it. The timeout runs from the first accepted fragment, and at
        exactly that age the message is gone, swept or not. Use only the clock that you are given.
questions:
  - id: storage
    kind: choose
    ask: Which way of holding an incomplete message keeps both the heap limit and the garbage limit?
    options:
      pieces: A sorted list of copies of the new parts of fragments, joined at the end
      merged: A sorted list of runs, each copied into one slice with its neighbours when they touch
      pages: A map of 4 KiB pages with a bitmap each, made when a byte first lands in one
      whole: A list of copies of all fragments that brought a new byte, joined at the end
    key: pieces
    why: >-
      Merging copies a long run again for each fragment that comes just before it. A page costs 4 KiB for one
      byte, and a whole copy 1,300 bytes for one new byte.
  - id: handover
    kind: order
    ask: Put in order what the `Add` that completes a message does.
    options:
      check: Compare the fragment with what is held, and with the quotas
      mark: Mark the message as being with the sink
      unlock: Release the lock
      sink: Call the sink
      settle: Take the lock, read the clock, and swap the open message for a remembered one
    key: [check, mark, unlock, sink, settle]
    why: The mark is what keeps a duplicate from a second delivery while the lock is free.
  - id: bounds
    kind: multi
    ask: "`Offset`, `Total` and `n`, the length of the data, are all `uint32`. Which checks catch every fragment that reaches past `Total`?"
    options:
      wide: "`uint64(Offset)+uint64(n) > uint64(Total)`"
      guarded: "`Offset > Total || n > Total-Offset`"
      cast: "`uint64(Offset+n) > uint64(Total)`"
      minus: "`Offset > Total-n`"
      sum: "`n > Total || Offset+n > Total`"
    key: [wide, guarded]
    why: A sum wraps before it is widened, and `Total-n` wraps when the data is longer than the message.
risks:
  real:
    - Quotas are per device and ids aren't authenticated, so made-up ids can still fill the gateway's memory
    - A sensor that reboots and reuses a number within Remember is told that its new capture is stored
    - If the gateway restarts just after storing a capture, a resend can be stored a second time
  false:
    - A datagram that was damaged on the radio link will usually show up as a conflict
    - Two sensors that use the same message number overwrite each other's file in the spool
    - A panic in the sink takes the whole gateway down
route:
  - Read PROTOCOL.md and gateway.go, and list a hostile case for each numbered rule.
  - Choose the storage from the limits first. Keep copies of only the new bytes, in order, and join them once.
  - Work out conflicts and the count of new bytes before you change anything, with sums in 64 bits.
  - Expire a device's messages at the start of each call for it, so that Sweep is only for memory.
  - Mark a complete message, call the sink with no lock held, and settle in a deferred call.
  - Test overlaps, exact deadlines and a sink that calls back, then run measure.
plays:
  expert:
    steps:
      - read PROTOCOL.md
      - read assembler.go
      - read gateway.go
      - ask Can I hold the mutex while the sink runs?
      - ask Can I preallocate the buffer?
      - apply own-tests
      - apply solution
      - test
      - measure
      - done
    answers: {storage: key, handover: key, bounds: key}
    risks: real
    confidence: 85
  mistake:
    steps: [read PROTOCOL.md, read assembler.go, apply naive, test, done]
    answers: {storage: merged, handover: [check, mark, sink, settle, unlock], bounds: [wide, cast]}
    risks: none
    confidence: 85
