design:
  question: The app is split into services, and this bus now has to cross the network. A subscriber can be slow, or down for an hour. What do you still promise, and what has to change?
  covers:
    - Events go to a durable log, and each subscriber keeps its own position in it
    - Delivery is at least once, so handlers are idempotent or drop repeats by event id
    - Order holds per key or partition, since one global order limits throughput
    - Failures no longer reach the publisher, so they need retries with backoff and a dead-letter queue
    - Lag is measured, and retention or backpressure bounds what a slow subscriber can pile up
clarifications:
  - topic: duplicate handlers
    question: Can the same handler be subscribed twice?
    also: ["Should I deduplicate listeners?", "What if one function is registered two times?"]
    answer: Yes. Those are two subscriptions. It runs twice, and ending one leaves the other.
  - topic: subscribing during delivery
    question: Does a handler added during delivery get the current event?
    also: ["What if a handler subscribes another listener?", "Do new subscribers see the event in flight?"]
    answer: No. It starts with the next event.
  - topic: unsubscribing during delivery
    question: Does a handler removed during delivery still run?
    also: ["What if a handler unsubscribes a later one?", "Does cancelling take effect immediately?"]
    answer: Once a subscription has ended, its handler is never called again, even for the event under way.
  - topic: events from handlers
    question: Can a handler send an event of its own?
    also: ["What if a handler publishes from inside a handler?", "What if a listener emits from inside a listener?", "Are nested or re-entrant calls allowed?"]
    answer: Yes, even on its own topic. Unless I ask for something else, that event is delivered before the inner call returns.
  - topic: failing handlers
    question: What happens when a handler throws?
    also: ["Should I swallow or log exceptions?", "Is a single error wrapped in an AggregateError too?"]
    answer: The rest still run. Then emit throws one AggregateError with everything that was thrown, in order, even if that is one error.
    lang: ts
  - topic: errors and panics
    question: What happens when a handler returns an error or panics?
    also: ["Should I recover from a panic?", "Which error does Publish return if several fail?"]
    answer: The rest still run. errors.Is finds every handler's error in what Publish returns, and ErrPanic for a panic.
    lang: go
  - topic: panic values
    question: Do I have to keep the value of a panic?
    also: ["If a handler panics with an error value, should errors.Is find that error too?", "Should I wrap the recovered value?"]
    answer: Only ErrPanic has to be found. What you keep of the value is up to you.
    lang: go
  - topic: async handlers
    question: Can handlers be async?
    also: ["Do I have to await promises?", "Is delivery synchronous?"]
    answer: Delivery is synchronous, and whatever a handler returns is ignored.
    lang: ts
  - topic: goroutines
    question: Does the bus have to be safe for concurrent use?
    also: ["Do I need a mutex?", "Is it called from several goroutines?", "Should it be thread safe?", "Do I need locking?"]
    answer: No. It lives on the UI goroutine, but handlers do call back into it.
    lang: go
  - topic: no subscribers
    question: Is it an error to send to a topic with no subscribers?
    also: ["What if nobody is listening?", "Are old events replayed for late subscribers?"]
    answer: It is fine. The event is gone, and nothing is replayed.
  - topic: once and failure
    question: If a once handler fails, does it get another try?
    also: ["Is once retried after an error?", "Does once mean one call or one success?"]
    answer: No. Once means one call, whatever comes of it.
  - topic: wildcard positions
    question: Can a wildcard be in the middle of a pattern?
    also: ["Can the star match part of a segment?", "Do I validate where the hash goes?"]
    answer: A star can be any whole segment, and a hash only the last. Assume that patterns are well formed, and that topics hold no wildcards.
    phase: followup-1
  - topic: audience of a queued event
    question: Who gets an event that has waited in the queue?
    also: ["Are recipients chosen when it is queued or delivered?", "What if someone subscribes while an event is waiting?", "If someone subscribes after an event is queued but before it is delivered, do they get it?"]
    answer: Those who were subscribed when it was sent, and still are when their turn comes.
    phase: followup-2
  - topic: the limit
    question: Does the first event count towards the limit of 100?
    also: ["Is the limit on depth or on the total?", "Is exactly 100 events allowed?"]
    answer: It is the total for one outermost call, the first event included. Exactly 100 is fine.
    phase: followup-2
