design:
  question: The feed now lives on sixteen database shards, each with read replicas that can lag by a few seconds, and any server may get a reader's next request. How do you page through it without skips or repeats?
  covers:
    - The cursor carries a position in one total order, so no server has to remember the reader
    - Each shard answers an indexed keyset query, and the results are merged and cut to the limit
    - "Lag and clock skew let a post land behind a cursor: read up to a safe watermark, or overlap and remove duplicates"
    - A shard that is down means failing the page, or keeping a position per shard so that it can catch up
    - Cursors are signed, versioned and expire, which also bounds how much history must be kept
clarifications:
  - topic: cursor format
    question: Can I change what the cursor looks like?
    also:
      - Is the cursor opaque to clients?
      - Does the cursor have to be the post id?
    answer: Clients only hand it back. Any string will do, and none of today's need to keep working.
  - topic: equal timestamps
    question: How are posts with the same timestamp ordered?
    also:
      - What breaks a tie?
      - Can two posts be created at the same time?
    answer: Imports create many at one instant. The greater id comes first.
  - topic: duplicate ids
    question: Can the same id be added twice?
    also:
      - Are ids unique?
      - Do ids increase over time?
    answer: Ids are unique and never reused, but they say nothing about age.
  - topic: backdated posts
    question: Should a backdated post show up in a scroll that has already begun?
    also:
      - Can posts be added out of order?
      - What if an old post is inserted mid-scroll?
    answer: Posts can arrive in any order. A scroll that has begun may show a late arrival or not, as long as the other posts appear once each.
  - topic: deleted posts
    question: Should a deleted post still appear on later pages?
    also:
      - What if the post that the cursor points to is removed?
      - Does deleting invalidate a cursor?
    answer: A deleted post never shows again. The cursor stays good, and the reader carries on from the same place.
  - topic: page size
    question: Can the limit be zero or negative?
    also:
      - Can the page size change between requests?
      - Is there a maximum limit?
    answer: The API layer sees to it that the limit is a positive whole number. It can differ from one request to the next.
  - topic: feed size
    question: How many posts does a feed hold?
    also:
      - Does performance matter?
      - Are reads more common than writes?
    answer: Tens of thousands, read far more often than written. Get it correct first.
  - topic: concurrency
    question: Is the feed used from several goroutines?
    also:
      - Do I need a mutex?
      - Does it have to be thread safe?
    answer: No. The caller makes one call at a time.
    lang: go
  - topic: refresh gap
    question: Which posts does a refresh return if there are more than the limit?
    also:
      - Does newer return the very newest posts?
      - Can there be a gap after refreshing?
    answer: The ones directly above what the reader has, so that there is never a gap. They still come newest first.
    phase: followup-1
  - topic: bump time
    question: Can a bump move a post down?
    also:
      - Is the bump time always the latest?
      - Can a post be bumped twice?
    answer: A bump is always later than the post's present time, though not always the latest in the feed. A post can be bumped any number of times.
    phase: followup-2
  - topic: history
    question: How long must an old cursor keep working?
    also:
      - Can I keep old positions forever?
      - Do cursors expire after bumps?
    answer: For now they never expire. Memory may grow with the number of bumps, but not with the number of readers.
    phase: followup-2
