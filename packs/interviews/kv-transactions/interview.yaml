design:
  question: Now the store has to survive a power cut, at ten thousand commits a second. What happens between the call to commit and its return, and what happens at startup?
  covers:
    - The outermost commit appends its writes to a log as one record, and syncs before it returns or tells watchers
    - Nested commits and rollbacks never touch the disk
    - A length and a checksum expose a torn last record, which recovery discards whole
    - Concurrent commits share one sync, trading a little latency for throughput
    - Snapshots, written aside and renamed into place, let the log be cut and bound the startup time
clarifications:
  - topic: nested commit
    question: Does commit close all open transactions or only the innermost?
    also: ["Is an inner commit permanent?", "Can the outer rollback undo a nested commit?"]
    answer: Only the innermost. Its changes become part of the enclosing transaction, and share its fate.
  - topic: no open transaction
    question: What if I commit or roll back with nothing open?
    also: ["Can I write outside a transaction?", "Is there autocommit?"]
    answer: A write outside a transaction takes effect at once. Commit and rollback there are errors, and change nothing.
  - topic: values
    question: Can a value be null or undefined?
    also: ["Are zero and the empty string valid values?", "Do I need to deep copy objects?"]
    answer: Anything but undefined is a value. Treat values as immutable; there is no need to copy them.
    lang: ts
  - topic: values
    question: Is the zero value a valid value?
    also: ["Can I use an empty string to mean deleted?", "Do I need to deep copy values?"]
    answer: The zero value is a value like any other. Treat values as immutable.
    lang: go
  - topic: size
    question: How big does the store get?
    also: ["Can I copy the whole map on begin?", "How deep can nesting go?", "Does performance matter?"]
    answer: Thousands of keys and a few levels, with a handful of writes in each. Correct comes first; be ready to say what your choice costs.
  - topic: the callback
    question: Can the callback open transactions of its own?
    also: ["What if the function leaves a transaction open?", "Can the helper be nested?"]
    answer: It can nest, and it always closes what it opened, and only that. It is synchronous.
  - topic: deleting a missing key
    question: What does deleting a missing key do?
    also: ["Is it an error to delete twice?", "What does delete return?"]
    answer: It reports false, and doesn't count as a write.
  - topic: goroutines
    question: Does a Store need to be safe for concurrent use?
    also: ["Do I need a mutex?", "Should it be thread safe?"]
    answer: One Store is used by one goroutine at a time.
    lang: go
  - topic: what watchers may do
    question: Can a watcher write to the store?
    also: ["What if a watcher throws or panics?", "In which order are watchers called?"]
    answer: Assume that they only read, and don't fail. Their order is up to you.
    phase: followup-1
  - topic: reads and conflicts
    question: Does a key that I only read cause a conflict?
    also: ["Is this serializable or snapshot isolation?", "Do I track the read set?"]
    answer: No. Only keys that both sides wrote conflict.
    phase: followup-2
  - topic: retrying
    question: Should I retry after a conflict?
    also: ["Is the transaction still open after a conflict?", "Who retries a failed commit?"]
    answer: The caller decides. The transaction is over, and nothing of it is kept.
    phase: followup-2
