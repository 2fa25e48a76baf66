design:
  question: The tracker now has to take a million clicks a second over many machines, any of which can crash, and some phones report the wrong time. How would you build it?
  covers:
    - Partition by user, so that one machine sees all of a user's clicks, with a limit for bots that make hot keys
    - One click from the future moves the cutoff for everyone, so clamp or check client times against server time
    - Advance the cutoff for quiet partitions, or their sessions never close
    - Checkpoint open sessions with the input offset, and give sessions stable ids so that a replay doesn't count them twice
    - Count late clicks and repair the figures with a batch run, trading freshness against completeness
clarifications:
  - topic: exact gap
    question: What if two clicks are exactly the gap apart?
    also:
      - Is the boundary inclusive?
      - Does a pause equal to the timeout split a session?
    answer: They are in the same session. Only a longer pause splits it.
  - topic: what the gap measures
    question: Is the gap measured from the session's start?
    also:
      - Does each click reset the timeout?
      - Is it from the previous click or the first?
    answer: From the user's previous click.
  - topic: duplicates
    question: Can duplicates differ in other fields?
    also:
      - Which copy of a repeated id wins?
      - Are ids unique across users?
    answer: Ids are global, and every copy of a click is identical. Count it once.
  - topic: reloads
    question: Do repeated pages count twice?
    also:
      - Should I collapse the same page?
      - What about a reload?
    answer: Different ids are different clicks, even on the same page at the same instant.
  - topic: single clicks
    question: Is a single click a session?
    also:
      - Can a session have zero length?
      - What about a lone click?
    answer: Yes, and it starts and ends at the same instant.
  - topic: string order
    question: How are ids and users compared?
    also:
      - Is the order alphabetical or numeric?
      - Do I need locale comparison?
    answer: As plain strings. They hold only lower-case letters and digits.
  - topic: size of the log
    question: How big is the log?
    also:
      - Does it fit in memory?
      - Is sorting too expensive?
    answer: A few million clicks. It fits in memory, and sorting it is fine.
  - topic: time zones
    question: Are all timestamps in UTC?
    also:
      - Can servers use different zones?
      - Do times have different locations?
    answer: Servers log in their own zones. Only the instant matters.
    lang: go
  - topic: exact limit
    question: Can a session be exactly the maximum length?
    also:
      - Is the length limit inclusive?
      - What about a click right at the cap?
    answer: Yes. Only a click beyond the limit starts a new session, whose own limit counts from that click.
    phase: followup-1
  - topic: gap and limit
    question: What if a click is past both the gap and the limit?
    also:
      - Does idle or length win?
      - Which reason applies when both do?
    answer: Idle. That click wouldn't have joined anyway.
    phase: followup-1
  - topic: at the cutoff
    question: Is a click exactly at the cutoff late?
    also:
      - Is the watermark inclusive?
      - Does a session close right at the cutoff?
    answer: That click is accepted. Likewise, a session whose end plus the gap equals the cutoff stays open.
    phase: followup-2
  - topic: the clock
    question: Should the tracker use the wall clock?
    also:
      - Do I need a timer?
      - What if no more clicks arrive?
    answer: No clock and no timers. Time moves only with the clicks.
    phase: followup-2
  - topic: concurrent calls
    question: Is the tracker called concurrently?
    also:
      - Do I need a mutex?
      - Must it be thread safe?
    answer: No. One caller feeds it, and adds nothing after flushing.
    phase: followup-2
