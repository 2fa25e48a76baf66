design:
  question: >-
    Two hundred servers each run this loader with the cache on. After every deploy the user service falls over for a
    minute, and people complain that profile edits show on some pages and not on others. What is going on, and what
    would you change?
  covers:
    - Every cache starts cold and coalesces only its own process, so hot keys are fetched two hundred times and then expire together
    - A staggered rollout, jittered expiry, serving stale values during a refresh, or a shared cache tier flattens the peak
    - Calls in flight need a cap and a timeout, so that a slow backend doesn't pile up callers
    - "Forgetting a key is local: broadcast invalidations or version the values, and keep expiry as the bound when a message is lost"
    - Batch size, hit rate and added latency show whether the window earns its cost
clarifications:
  - topic: the window
    question: Does a new load extend the window?
    also:
      - Is this a debounce?
      - When does the timer start?
    answer: The window opens with the first load of a batch and never moves.
  - topic: key order
    question: Does the order of the keys matter to the backend?
    also:
      - Should the keys be sorted?
      - Are the results in request order?
    answer: Send them in any order. The answer is a map, with no order to rely on.
  - topic: key equality
    question: Can keys be objects or structs?
    also:
      - How are keys compared?
      - What type are the ids?
    answer: They are strings or numbers in practice. The language's own map equality is enough.
  - topic: overlapping batches
    question: Can two batches be in flight at once?
    also:
      - Should the next batch wait for the previous fetch?
      - May backend calls overlap?
    answer: They may overlap. A slow call must not delay the next batch.
  - topic: retries
    question: Should I retry a failed fetch?
    also:
      - What if the backend is down?
      - What if fetchMany rejects?
      - Who gets the error when the call fails?
    answer: No retries for an outage. Everyone in that batch gets the backend's error.
  - topic: throwing at once
    question: Can fetchMany throw synchronously?
    also:
      - What if the backend throws before it returns a promise?
      - Is fetchMany always async?
    answer: It can. That is a failed call like any other, so every load in the batch rejects with that error.
    lang: ts
  - topic: empty values
    question: Is zero or an empty string a valid value?
    also:
      - What counts as missing?
      - Can a value be null or nil?
      - Is undefined a legitimate value in the map?
      - What about falsy values?
    answer: A key is missing only if the answer has no entry for it. Any value that is there is a real value.
  - topic: shared values
    question: Do callers of one key need their own copy?
    also:
      - Should I clone the value?
      - Can callers mutate the result?
    answer: They can share it. Treat values as read-only.
  - topic: the backend's context
    question: Which context should fetch get?
    also:
      - Should the fetch be cancelled when all callers leave?
      - Is context.Background acceptable?
    answer: One that no single caller can cancel. Stopping it once everybody has left is welcome, but optional.
    lang: go
  - topic: cache size
    question: Does the cache need a size limit?
    also:
      - Do I need LRU eviction?
      - Must expired entries be swept?
    answer: Not today. An expired value must never be served, but when its memory goes is up to you.
    phase: followup-1
  - topic: renewing expiry
    question: Does a cache hit renew the expiry?
    also:
      - Is the TTL sliding?
      - When does the lifetime start counting?
    answer: It counts from the moment the value arrived, and hits don't renew it.
    phase: followup-1
  - topic: forgetting a waiting key
    question: What if forget is called while the key is still waiting in the window?
    also:
      - Does forget cancel a pending load?
      - What if I forget a key that is in flight?
    answer: Loads that are waiting still get their answer. A call that goes out after the forget is fresh enough for anyone; one that went out before it mustn't serve later loads.
    phase: followup-1
  - topic: finding the bad key
    question: Does the error say which key is bad?
    also:
      - Can I validate keys up front?
      - Can a batch have several bad keys?
    answer: >-
      It doesn't say, and only the backend can tell. There may be several, but they are rare. A bad key fails every
      time.
    phase: followup-2
  - topic: counting towards the maximum
    question: Do duplicates count towards the maximum?
    also:
      - Do cached keys fill up a batch?
      - Is the batch size in loads or keys?
    answer: Only the distinct keys that are really sent count.
    phase: followup-2
