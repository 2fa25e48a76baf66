design:
  question: >-
    The database allows 500 connections. This service autoscales from 10 to 100 instances, each with a pool of 20,
    and next week the database fails over to a new primary. What breaks, and what would you do about it?
  covers:
    - "The limit is for each process, so 100 instances want 2,000 connections: divide a budget, or put a shared pooling proxy in front"
    - "More connections are not more throughput: size from request rate times holding time, and close idle ones"
    - "After a failover every pooled connection is dead or points at the old primary: check on borrow, and cap the lifetime"
    - All instances reconnect at once, so opening needs a rate limit, backoff and jitter
    - Bound the waiting line and the wait, and watch waiting time and holding time to tell leaks from load
clarifications:
  - topic: which idle connection
    question: Which idle connection should be reused first?
    also:
      - LIFO or FIFO for the idle list?
      - Should I rotate the connections?
    answer: Your choice. Only the order of waiting callers is fixed.
  - topic: warming up
    question: Should I open connections up front?
    also:
      - Is there a minimum pool size?
      - Is the pool lazy?
    answer: Open one only when a caller needs it and none is idle.
  - topic: failed opens
    question: Should I retry when opening fails?
    also:
      - Do all the waiters get the dial error?
      - What if the database refuses the connection?
    answer: No retry. One caller gets the error, and the next in line gets an attempt of their own.
  - topic: a return during an open
    question: What if a connection comes back while another is being opened?
    also:
      - Must a caller wait for their own dial?
      - Can a caller take whichever is ready first?
    answer: They may take the returned one or wait for the new one. Neither connection may get lost.
  - topic: stale returns
    question: What if someone releases again after it was lent to another caller?
    also:
      - Can I detect a late double release?
      - Do I need lease handles?
    answer: This API can't tell that from a proper return, so leave it. Only ignore connections that aren't on loan.
  - topic: waiting limit
    question: Is there a limit on the number of waiters?
    also:
      - Does waiting time out?
      - Can max be zero?
    answer: The line has no bound and the pool has no timeout of its own. Assume that the maximum is at least 1.
  - topic: health checks
    question: Do I need to ping a connection before lending it?
    also:
      - Do idle connections expire?
      - Can a connection go stale?
    answer: Not today. Assume that an idle connection stays good.
  - topic: errors from closing
    question: What if closing a connection fails?
    also:
      - Can close throw?
      - Is closing a connection slow?
    answer: Assume that it is quick and succeeds.
    phase: followup-1
  - topic: borrowers at shutdown
    question: Should shutdown force borrowed connections closed?
    also:
      - What if a borrower never gives it back?
      - Does shutdown have a timeout?
    answer: Never close one under its borrower. Shutdown waits for as long as it takes.
    phase: followup-1
  - topic: idle while a group waits
    question: Can a single request jump ahead of a waiting group?
    also:
      - Is it fine for connections to sit idle meanwhile?
      - Is head-of-line blocking acceptable?
    answer: Nobody jumps the line. Some connections will sit unused while a group waits, and we accept that.
    phase: followup-2
  - topic: returning a group
    question: Are the connections of a group returned together?
    also:
      - Is there a release for many?
      - Can I discard one out of a group?
    answer: They come back one at a time, like any others.
    phase: followup-2
