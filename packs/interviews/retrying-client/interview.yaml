design:
  question: >-
    Three services call one another in a chain, each through this client with three attempts, on a few hundred
    machines. The database at the bottom slows down for ten seconds, and the whole system stays down for an hour.
    Why, and what would you change?
  covers:
    - Retries multiply through the layers, up to 27 calls for one, so the load keeps the database down after the cause has gone
    - Retry at one layer only, or within a budget that is a small share of successful traffic
    - Pass the remaining deadline down, so that nobody works for a caller who has left
    - The server sheds load early and cheaply, with a signal that says not to retry
    - "Each process has its own breaker and sees little traffic: trip on a failure rate, jitter the cooldown, and bring traffic back gradually"
clarifications:
  - topic: counting attempts
    question: Does the first try count as an attempt?
    also:
      - Is the maximum the number of retries or the total?
      - Can max attempts be zero?
    answer: It is the total, the first one included. Assume that it is at least 1.
  - topic: error statuses
    question: Should a final 500 become an error?
    also:
      - What do I return when attempts run out?
      - Is a 404 an error?
    answer: >-
      The caller gets the last attempt's outcome: a response as a response, whatever its status, and an error as an
      error.
  - topic: retry-after format
    question: Can Retry-After be a date?
    also:
      - What if the header is garbage or negative?
      - Is Retry-After in seconds?
    answer: Only whole seconds count, zero included. For anything else, use the normal backoff.
  - topic: jitter
    question: How random does the wait have to be?
    also:
      - Do I need to inject the random source?
      - Does jitter apply to Retry-After?
    answer: >-
      Anywhere from half of the backoff to all of it, from the ordinary random source. Retry-After is followed
      exactly.
  - topic: idempotency keys
    question: Should I generate an idempotency key?
    also:
      - Why can't a POST be repeated?
      - Are PUT and DELETE safe to retry?
    answer: >-
      The caller supplies the key or doesn't. Without one, a POST may already have taken effect, so it goes out once.
      The other methods are safe.
  - topic: kinds of error
    question: Are all network errors retryable?
    also:
      - Do I need to tell connection errors apart?
      - Which thrown errors are temporary?
    answer: Treat every error from the transport as temporary.
  - topic: header case
    question: Are header names case sensitive?
    also:
      - Is the header lower case?
      - Do I need to normalise headers?
    answer: The transport hands them over in lower case.
    lang: ts
  - topic: buffering bodies
    question: May I buffer the body in memory?
    also:
      - How large are the bodies?
      - What if GetBody is nil?
    answer: They are small, so buffering is allowed. So is sending a request that has no GetBody just once.
    lang: go
  - topic: timed-out POST
    question: Is a POST retried after a timeout?
    also:
      - Does a timeout count as an attempt?
      - Is a timed out attempt retryable?
    answer: A timeout is a failed attempt like any other, and the same rules decide whether it is repeated.
    phase: followup-1
  - topic: little time left
    question: Should I start an attempt with very little time left?
    also:
      - Is there a minimum remaining budget?
      - Do I shorten the wait to fit the deadline?
    answer: Never shorten a wait. If any time is left after it, try.
    phase: followup-1
  - topic: breaker scope
    question: Is the breaker per host or per path?
    also:
      - Is the failure count shared between requests?
      - Do retries count towards the threshold?
    answer: One breaker for each client. Every attempt counts, whichever request it belongs to.
    phase: followup-2
  - topic: opening mid-request
    question: What if the circuit opens between two retries?
    also:
      - Should a request wait for the cooldown?
      - What does the request that trips the breaker get?
    answer: >-
      If it would have retried, it gets the circuit error, at once or when that retry is due. If that was its last
      attempt anyway, it gets that outcome.
    phase: followup-2
