design:
  question: People now keep a 50 MB document open for days, and want their undo history back after a crash. How would you store it?
  covers:
    - Steps hold only what changed, in a rope or piece table, so an edit doesn't copy the document
    - Edits go to an append-only journal, with checkpoints that bound the replay
    - Flushing in batches trades a short window of loss for smooth typing, and a checksum exposes a torn last record
    - History is limited by bytes rather than steps, with old steps merged or moved to disk
    - The journal is tied to a hash of the file, since positions mean nothing if it was changed elsewhere
clarifications:
  - topic: redo after an edit
    question: What happens to redo after a new edit?
    also: ["Is the history linear or a tree?", "Should I keep undone branches?"]
    answer: History is a line. An edit that changes the text discards everything that could have been redone.
  - topic: edits that change nothing
    question: Does inserting an empty string count as a step?
    also: ["What about deleting zero characters?", "Does a no-op clear redo?"]
    answer: No. It leaves the history and the dirty state alone. Its position must still be valid.
  - topic: the dirty state
    question: Is the document clean if I retype the saved text by hand?
    also: ["Can dirty just compare the text with what was saved?", "Is dirty about content or position in history?"]
    answer: It is about the point in history. Only undo and redo lead back to it; reaching the same text by new edits is dirty.
  - topic: the limit
    question: What happens when the history limit is reached?
    also: ["Do I drop the oldest step?", "Can the limit be zero?"]
    answer: The oldest step is forgotten, and its effect stays in the text. The limit is at least 1.
  - topic: saving
    question: Does saving clear the history?
    also: ["Can I undo past a save?", "Is a new document dirty?"]
    answer: Saving keeps the history, and undoing past it makes the document dirty. A new editor is clean.
  - topic: bad positions
    question: Should an out of range position be clamped?
    also: ["What about a negative index or count?", "Can a delete run past the end?"]
    answer: Reject it and change nothing. Inserting at the very end is fine.
  - topic: characters
    question: Do I need to handle Unicode?
    also: ["What about emoji and surrogate pairs?", "Are positions code units?"]
    answer: Positions are ordinary string indexes, and whole numbers. Don't worry about surrogate pairs.
    lang: ts
  - topic: characters
    question: Are positions bytes or runes?
    also: ["Do I need to handle Unicode?", "Is the text valid UTF-8?"]
    answer: Runes. The text is always valid UTF-8.
    lang: go
  - topic: the pause
    question: Is the second measured from the first keystroke or the previous one?
    also: ["What if the gap is exactly one second?", "Can a run of typing last longer than a second?"]
    answer: From the previous keystroke, so a run can go on for long. A gap of exactly a second starts a new step.
    phase: followup-1
  - topic: backspace and paste
    question: Do backspaces merge too?
    also: ["Does typing join a paste?", "Does a space end the run?"]
    answer: Only inserts of one character merge, spaces included. Deletes and pastes stand alone.
    phase: followup-1
  - topic: overlapping edits
    question: What if the remote insert lands inside my own edit?
    also: ["What if we both insert at the same position?", "Can the collaborator delete text?"]
    answer: Leave that out. They only insert, and never inside or right next to something that a step in your history changed.
    phase: followup-2
