design:
  question: >-
    This queue now has to run on twenty machines, and an accepted job must survive any of them crashing. Jobs with
    one key still may not overlap. What changes?
  covers:
    - Jobs become data in a durable store, written before the caller is told that they were accepted
    - A worker claims a job with a lease that it renews, so a dead worker's jobs come back
    - A job can then run twice, so handlers must be idempotent, and one that keeps failing is set aside
    - Keys are partitioned or locked, with a fencing token against a worker that outlives its lease
    - The backlog is bounded or pushes back, and the age of the oldest job is what to alert on
clarifications:
  - topic: failed jobs
    question: Should a failed job be retried?
    also:
      - Does one error stop the rest of the queue?
      - What happens when a job fails?
    answer: No retries. The error goes to whoever submitted that job, and the other jobs carry on.
  - topic: order
    question: Do jobs have to finish in the order they were added?
    also:
      - Is it FIFO?
      - Which waiting job starts next?
    answer: They start in the order they came. They finish whenever they finish.
  - topic: backlog size
    question: Is there a maximum number of waiting jobs?
    also:
      - Is the backlog bounded?
      - Should submitting block when the queue is full?
    answer: No bound for now, and submitting never blocks. Expect a few thousand waiting at worst.
  - topic: nested jobs
    question: Can a job submit another job?
    also:
      - Is the queue re-entrant?
      - Do jobs added later count towards idle?
    answer: Yes. The new job joins the back of the line, and the queue isn't idle until that one is done too.
  - topic: jobs that hang
    question: What if a job never finishes?
    also:
      - Do jobs need a timeout?
      - Can a job hang forever?
    answer: It keeps its slot. Timeouts are the job's own business.
  - topic: synchronous start
    question: Must a job start synchronously inside add?
    also:
      - Can it start on a later microtask?
      - Does it have to begin in the same tick?
    answer: Either is fine, as long as it starts without waiting for a timer.
    lang: ts
  - topic: panics
    question: What if a job panics?
    also:
      - Should I recover?
      - Does a panic take the process down?
    answer: Assume that jobs don't panic.
    lang: go
  - topic: cancellation
    question: When must a cancelled job report its error?
    also:
      - What if the context is cancelled while it waits?
      - Do I interrupt a running job on cancel?
    answer: >-
      At once or when its turn comes, as you like. A running job gets the context and keeps its slot until it returns.
    lang: go
  - topic: starvation
    question: Can low priority jobs starve?
    also:
      - Do I need aging?
      - Can an urgent job preempt a running one?
    answer: Starvation is acceptable here, and a running job is never interrupted.
    phase: followup-1
  - topic: priority range
    question: Can a priority be negative?
    also:
      - How many priority levels are there?
      - What is the default priority?
    answer: Any integer, negative ones too. The default is 0.
    phase: followup-1
  - topic: priority within a key
    question: Can an urgent job overtake one with the same key?
    also:
      - Does the earlier job inherit the priority?
      - Which wins, key order or priority?
    answer: >-
      Key order wins. The earlier job keeps its own priority, and the urgent one competes only once that has finished.
    phase: followup-2
  - topic: number of keys
    question: How many distinct keys are there?
    also:
      - Should I clean up old keys?
      - Do keys leak memory?
    answer: There is one for each customer, so millions over the life of the process, with few active at once.
    phase: followup-2
