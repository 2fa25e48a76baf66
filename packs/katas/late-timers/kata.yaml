minutes: 20
predict:
  question: >-
    A priority queue hands out a wrong element on its fortieth call. What does that say about where
    the fault is?
  options:
    - text: It ran in that call or in any before it
      response: >-
        Yes. Damaged state can lie unread for a long time, so find the first call that damages it.
    - text: It is in the code that hands elements out
      response: >-
        Take a sorted list into which call 3 puts an element too far back. Taking from the front is
        correct, and which call first shows the damage?
    - text: It is in the last call that changed the queue
      response: >-
        Take a sorted list whose last two elements were swapped long ago. Many correct changes can
        follow before either reaches the front.
  framing: In code with state, the place where a fault shows and the place where it acts can be far apart.
hints:
  - You can't guess the case, so have the machine look. What simple thing would give the right order?
  - >-
    Run a few thousand short random histories, and compare each with a sorted list. Drop steps from
    one that fails for as long as it still fails. Which kind of step is always left?
  - >-
    Draw the tree after each step of the small case, and check each child against its parent. When a
    timer fills a hole, what do you know about it and its new parent?
  - >-
    For a rare fault, search at random against a plain model, with a fixed seed, and shrink what you
    find. Then assert the structure's own rule after every step. That moves the failure from where the
    damage is noticed to where it is done, and a fix there needs no repair of the whole structure.
flaws:
  never-rises: the timer that fills a cancelled one's place can sink but never rise
  never-sinks: the timer that fills a cancelled one's place can rise but never sink
  closes-gap: cancelling shifts all later entries along, which gives them other parents
shown: never-sinks
counter:
  - question: >-
      A heap is stored as 1, 10, 2, 11, 12, 3, 4. The 12 is cancelled, and the last entry takes its
      place. Which entry is now due later than one of its own children?
    accept: ["10", ten]
    why: The 4 came from the other branch, where nothing ever compared it with the 10.
  - question: Why does taking the earliest timer never set off the original fault?
    options:
      - The hole that it leaves has no parent
      - The last entry is always the latest timer
      - It sorts the entries as it sinks the new root
      - The last entry is always later than the root's children
    why: >-
      The fault is a timer that belongs above its new parent, and the root has none. That is why tests
      without a cancellation stayed green.
