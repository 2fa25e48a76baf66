minutes: 20
predict:
  question: >-
    An alert fires while more than 5% of the last five minutes' requests failed, and takes no
    requests for 0%. It is firing. The service then dies outright, and records no requests at all.
    What is the on-call engineer told?
  options:
    - text: That the incident is over
      response: Yes. Within five minutes the failures have left the window, and nothing replaces them.
    - text: That the rate is now 100%
      response: A dead service records nothing. Five minutes on, how many failures are in the window?
    - text: Nothing, as the alert keeps firing
      response: Five minutes on, the window holds 0 failures in 0 requests. Is that more than 5%?
  framing: A measurement can stop because the thing that it measures has.
hints:
  - >-
    Starting and stopping are separate decisions, and each needs its own evidence. What happens in a
    minute that has evidence for neither?
  - >-
    For your checks, take each clause of the brief and imagine the alert without it. On what kind of
    day would that alert page for nothing, page twice, or go quiet too soon?
  - >-
    A check tells two alerts apart only if no other clause decides the matter first. Try days on
    which traffic varies a lot, stops, or recovers only part of the way.
  - >-
    An alert closes a loop through a person, who learns to ignore it if it is noisy. A long window
    shows that a problem matters, and a short one that it is still going on. A gap between the levels
    for starting and stopping keeps noise from becoming pages. Test an alert by replaying days on
    which it must stay as it is, as well as days on which it must change.
flaws:
  silence-resolves: a spell with no requests counts as a recovery
  flapping: the alert stops as soon as the rate dips to the level at which it starts
  mean-of-rates: the minutes' rates are averaged, so a quiet minute weighs as much as a busy one
  long-only: starting ignores the short window, so the alert fires again after a recovery
shown: silence-resolves
counter:
  - question: >-
      The windows are 60 and 5 minutes, the level is 5%, and traffic is heavy and steady. After hours
      without a failure, 40% of requests begin to fail. In which minute of that does the alert
      start, counting the first as 1?
    accept: ["8", eight, 8th, eighth]
    why: After n minutes the long window's rate is 40n/60 percent, which first passes 5 when n is 8.
  - question: >-
      The level is 5%. For a week, a steady 4% of heavy traffic fails, and the alert never fires.
      What would report that without paging for brief spikes?
    options:
      - A second rule, with longer windows and a lower level
      - A second rule, with shorter windows and a lower level
      - The same rule, with a smaller minimum of failures
      - The same rule, with a long window of a whole week
    why: No window lifts 4% above 5%. A lower level sees it, and longer windows dilute the spikes.
