minutes: 15
predict:
  question: >-
    One rule turns a page into a chat message outside production. Another holds chat messages at night.
    You write each as an early return, in that order. What does a critical staging alert do at night?
  options:
    - text: It goes to chat
      response: Yes. The first rule returns, so the second never sees the message that it made.
    - text: It is held until morning
      response: Trace it. The staging rule matches and returns chat. Which line runs after a return?
    - text: It pages
      response: The staging rule comes first and matches, so the line that pages is never reached.
  framing: Some rules settle the answer, and others only change what the next rule is given.
hints:
  - Sort the rules into three kinds. Some change the facts, some settle the answer, and some change an answer.
  - Which rules can produce a chat message? The rule for quiet hours has to come after every one of them.
  - Work out first when the alert's clock starts and whether it is urgent. Then chat is what remains when nothing else applies.
  - >-
    Nested branches repeat a rule in each place where it applies, and one place gets forgotten. Compute the facts first
    and name them, then list the outcomes flat, strongest first. A rule that rewrites an outcome goes after all the
    rules that can produce it. Give a test with its own boundaries, such as a window that wraps, its own function.
flaws:
  loud-staging: a page that becomes a chat message ignores quiet hours
  no-wrap: quiet hours that run over midnight never apply
  blanket-window: maintenance also drops alerts that began before it
  early-clock: hours inside the maintenance window count towards escalation
  late-escalation: a warning escalates an hour late
shown: loud-staging
counter:
  - question: >-
      Maintenance runs from 10 to 14, and warnings escalate after 3 hours. A production warning begins at 12 and
      keeps firing. At which hour does it first page?
    accept: ["17", seventeen, "17:00"]
    why: It began inside the window, so its hours count from 14, and exactly 3 hours are enough.
  - question: Quiet hours run from 22 to 6. Which test of the hour h is right?
    options:
      - h is at least 22, or h is below 6
      - h is at least 22, and h is below 6
      - h is above 22, or h is at most 6
      - h is at least 22, or h is at most 6
    why: A window that wraps is two pieces, so either is enough. It includes 22 and leaves out 6.
