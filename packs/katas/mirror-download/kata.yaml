minutes: 20
predict:
  question: >-
    A client gives each of three mirrors 2 seconds, then drops it and tries the next. Today the
    client's own link is congested, and any mirror needs 3 seconds. What happens?
  options:
    - text: It fails after 6 seconds
      response: Yes. It drops three healthy requests, each a second before its answer.
    - text: It succeeds after 3 seconds
      response: At second 2 the first request is dropped. Who is listening for its answer at second 3?
    - text: It succeeds after 7 seconds
      response: The third mirror is asked at second 4, and would answer at 7. What happens at second 6?
  framing: Until it answers, a slow server looks just like a dead one.
hints:
  - Silence is a reason to try something else as well. Is it a reason to stop listening?
  - >-
    List what can happen while you wait: four kinds of event. For each, does it end the download,
    bring in a mirror, or both? Then look at what the losing requests do after the end.
  - >-
    Having nobody left to ask and having nobody left to hear from are different, so keep two counts.
    Give all the requests one means of cancelling that is your own.
  - >-
    This is a hedged request. A refusal or a bad answer is knowledge, so act on it at once. Silence
    is only suspicion, so add an attempt and keep the old one. Wait for all the events in one place,
    give up only when every attempt has failed, and clean up in one place that every ending passes.
flaws:
  gives-up-early: a failure after the last mirror was asked ends the download, though others may yet answer
  drops-slow: a mirror's answer is ignored once the next has been asked
  unverified: a corrupt file is returned as the download
  waits-out-failure: after a failure, the next mirror isn't asked until the patience has run out
shown: gives-up-early
counter:
  - question: >-
      The patience is 3 seconds. The first mirror hangs, the second refuses 1 second after it is
      asked, and the third sends a good file 2 seconds after it is asked. At which second is it back?
    accept: ["6", six]
    why: The second is asked at 3 and refuses at 4. The third is asked then, and answers at 6.
  - question: >-
      Every client uses this with three mirrors. All three are overloaded, and take far longer than
      the patience. What happens to the number of requests that they get?
    options:
      - It triples
      - It stays level
      - It doubles
      - It falls by a third
    why: Each download asks all three before any answers. That is why hedging is usually given a budget.
