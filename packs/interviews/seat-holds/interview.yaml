design:
  question: A stadium show goes on sale at ten, with half a million people waiting, twenty servers, and payments that can take a minute. How do you make sure that no seat is sold twice and nobody pays for nothing?
  covers:
    - One authority for each seat, through a conditional write in a transaction or one owner for each section
    - The deadline is stored with the hold and checked by one clock at confirmation, so safety doesn't rest on a timer
    - Payment is authorised first and captured after confirmation, or voided if the hold ran out
    - Idempotency keys make retried holds, confirmations and charges safe
    - A waiting room meters the crowd, and the seat map is served from a cache that may be stale
clarifications:
  - topic: partial holds
    question: If one seat is taken, do I hold the rest?
    also: ["Is a hold all or nothing?", "Can a request partly succeed?"]
    answer: All or nothing. A request that fails changes nothing.
  - topic: the deadline
    question: Is a hold still valid exactly at its deadline?
    also: ["Is the expiry boundary inclusive?", "When exactly does the TTL run out?"]
    answer: No. Once the full time has passed, it has expired.
  - topic: confirming twice
    question: What if confirm is called twice?
    also: ["Is confirm idempotent?", "Can the payment service retry after the deadline?"]
    answer: Payments are retried. Confirming a sale again succeeds with the same seats, however much later.
  - topic: releasing
    question: Does releasing a confirmed hold refund the seats?
    also: ["What if I release an unknown or expired id?", "Can a sale be cancelled?"]
    answer: No. Release only ends a live hold, and quietly does nothing otherwise.
  - topic: timers
    question: Do I have to use timers for expiry?
    also: ["Can expiry be lazy?", "May I compare timestamps instead?", "Which clock should I read?"]
    answer: Your choice, as long as callers can't tell. The tests fake both the standard clock and the timers.
  - topic: bad requests
    question: What if a request names the same seat twice?
    also: ["What about an empty list of seats?", "Which error wins if a seat is unknown and another is taken?"]
    answer: Empty, repeated and unknown seats make a request invalid, and that comes before availability.
  - topic: hold ids
    question: What should hold ids look like?
    also: ["Do ids have to start at zero or one?", "Can an id be reused?"]
    answer: Any values will do, as long as no two holds ever get the same one.
  - topic: seat order
    question: In what order are a hold's seats returned?
    also: ["What order should confirm return the seats in?", "Should I sort the seats?"]
    answer: In the order in which they were asked for. Only the list of free seats follows the rows.
  - topic: concurrency
    question: Is it called from several goroutines?
    also: ["Does it need to be thread safe?", "Is one mutex acceptable?"]
    answer: Yes, one for each request, and the tests run under the race detector. One lock is fine at this size.
    lang: go
  - topic: side by side
    question: Can a group be split across rows?
    also: ["Are there aisles?", "What counts as adjacent?"]
    answer: No. Side by side means neighbours in one row's list, and there are no aisles.
    phase: followup-1
  - topic: jumping the line
    question: Can a smaller party go first if the front one doesn't fit?
    also: ["Is the waitlist strictly FIFO?", "What if the head of the queue can never be served?"]
    answer: Nobody overtakes. The party at the front stays there until it is served or gives up.
    phase: followup-2
  - topic: bad requests while people wait
    question: Is an invalid request still invalid while people are waiting?
    also: ["Which error wins when the line isn't empty?", "Does an impossible count join the line?"]
    answer: Invalid comes first, as before, and such a request never joins the line.
    phase: followup-2
  - topic: holds from the line
    question: When does the clock start for a hold from the waitlist?
    also: ["Does waiting time count against the TTL?", "Does cancelling after being served release the seats?"]
    answer: When it is granted. From then on it is an ordinary hold, and cancelling the wait has no effect on it.
    phase: followup-2
