design:
  question: This box goes on a home page with five million daily users. One evening the search service slows from 80 milliseconds to four seconds. What happens, and what would you build so that both the users and the service get through it?
  covers:
    - Slow answers pile up requests and invite retyping, so load rises just as capacity falls
    - Deadlines and cancellation that reaches the server stop work that nobody is waiting for
    - Popular prefixes are cached at the edge and served stale, with personal results kept out of shared caches
    - Back off with jitter or open a circuit, and shed suggestions before real searches; the box still submits without them
    - Measure the time from keystroke to suggestions on the client, at the tail, along with the share of discarded answers
clarifications:
  - topic: old items while loading
    question: Should the old suggestions stay while new ones load?
    also:
      - Do I clear the list on every keystroke?
      - What is shown while loading?
    answer: They stay until the new answer replaces them, so that the list doesn't flicker. Text that is too short clears them.
  - topic: dismissing
    question: Does dismissing cancel the search?
    also:
      - Should results still be stored after Escape?
      - When does the dropdown reopen?
      - Does Escape cancel the pending search?
    answer: It must stay closed until the next keystroke. Whether the search carries on behind it is up to you.
  - topic: normalising text
    question: Should I trim whitespace?
    also:
      - Is the query case sensitive?
      - Do I need to normalise the text?
      - Should whitespace be trimmed from the query?
    answer: No. Send the text exactly as it was typed, and treat different text as a different query.
  - topic: retries
    question: Should a failed search be retried?
    also:
      - What does the user see on an error?
      - Are items kept after a failure?
    answer: No retries. Show the error with an empty list. The next keystroke clears the error.
  - topic: debounce
    question: Is the debounce leading or trailing?
    also:
      - Does each keystroke restart the delay?
      - Should the first keystroke search immediately?
    answer: Trailing. Each keystroke restarts the delay, and the search goes out when it runs down.
  - topic: intermediate answers
    question: Can I show an older answer while the newest is pending?
    also:
      - What if the response arrives during the debounce?
      - Is an answer for a prefix good enough?
    answer: No. Once the text has changed, an answer for other text must leave the state alone.
  - topic: returning to earlier text
    question: What if the user comes back to the same text?
    also:
      - If I type cat, then ca, then cat again, can the first answer be shown?
      - Is an earlier answer for the same query stale?
    answer: An answer that fits the text now in the box may be shown, whichever keystroke asked for it.
  - topic: aborting
    question: Can I abort the request?
    also:
      - Does search take an AbortSignal?
      - Is there a way to cancel a promise?
    answer: This search client can't be aborted. Every call runs until it settles.
    lang: ts
  - topic: cancelling
    question: Can I cancel the context of an old search?
    also:
      - Does Search respect cancellation?
      - Is cancelling the context enough?
    answer: "You may cancel it, but the client doesn't always notice: it can still return results or an error afterwards."
    lang: go
  - topic: goroutines
    question: Which goroutines call these methods?
    also:
      - Must it be safe for concurrent use?
      - Can Input block?
    answer: Any goroutine may call them, and none of them may wait for a search.
    lang: go
  - topic: cache age
    question: Does a cache hit extend the expiry?
    also:
      - When does the age of an entry start?
      - Is the TTL sliding?
    answer: Age counts from when the answer arrived. A hit makes an entry recently used, but no younger.
    phase: followup-1
  - topic: empty answers
    question: Is an empty result cached?
    also:
      - Do we remember searches with no matches?
      - Does an empty list count as a success?
    answer: An empty list is a successful answer like any other.
    phase: followup-1
  - topic: hung searches
    question: What if a search never returns and holds its slot?
    also:
      - Do I need a timeout to free a slot?
      - Can a request hang forever?
    answer: The client has its own deadline, so every call ends eventually.
    phase: followup-2
