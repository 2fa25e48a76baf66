minutes: 18
predict:
  question: >-
    You must report what became of each file after a burst of events. Is it enough to compare the list of paths before
    with the list after?
  options:
    - text: No, as a path can pass from one file to another
      response: Yes. A path is where a file is now, so something else has to say which file it is.
    - text: Yes, if you also note the paths that were written to
      response: Swap a and b through a third name. The lists are equal and nothing was written, yet both files moved.
    - text: No, you need every event that happened, in its order
      response: Rename a to b and back again 500 times. Nothing about those 1,000 events shows in the report.
  framing: A summary is easier to compute from what is true now than to keep up to date event by event.
hints:
  - Don't record changes. Record how things stand, in a form from which the changes can be worked out.
  - Look at one file that exists at the end. What is the least that you must know of it to report on it?
  - Two facts travel with a file when it is renamed, and one is where it began. What tells you that a file was deleted?
  - >-
    Stored labels such as "added" and "moved" need a rule for every pair of label and event, and lists of them can
    contradict each other. Store the facts that labels are computed from, each in one place, and keep a thing's identity
    apart from its name. Then each event changes one fact, and opposite events cancel with no code at all.
flaws:
  path-survives: a file counts as deleted only if nothing is at its old path in the end
  last-hop: a file that is renamed is reported as coming from its previous path, not its first
  edit-left-behind: a rename forgets that the file was written to
  new-and-edited: a new file that is written to is reported as edited as well as added
shown: path-survives
counter:
  - question: >-
      The files a and b exist. An editor creates t, writes to t, and renames t to a. Then b is renamed to c and back.
      How many entries do the four parts of the report hold in all?
    accept: ["2", two]
    why: The old a is deleted and a new a is added. Neither t nor b has left a trace.
  - question: The state maps each current path to its file's first path. What can't that map tell you by itself?
    options:
      - Which files were deleted
      - Which files were moved away
      - Which two files swapped their paths
      - Which files are back where they began
    why: A deleted file has no current path, so it has no entry. It shows only against the list of files at the start.
