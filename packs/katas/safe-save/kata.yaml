minutes: 15
predict:
  question: >-
    A write fails because the disk is full. You remove the half-written file, that fails too, and you
    pass on the latest error. What does the user learn?
  options:
    - text: That a file couldn't be removed
      response: Yes. They never asked to remove one, and the reason why the save failed is lost.
    - text: That the disk is full
      response: That was the first error, and you passed on the latest. Where is the first one now?
    - text: Both, as the later error carries the earlier
      response: The call that removes the file was never told of the write, so its error can't hold that one.
  framing: Cleanup runs when something has already gone wrong, and it can go wrong itself.
hints:
  - Don't list the ways to fail. List the things that you acquire, and say when each must be given up.
  - One cleanup is owed whatever happens, and the other only after a failure. Which of them can cause that failure?
  - >-
    Let the work on the open file end in one place, with its failure kept as a value. What happens
    after that depends only on whether there has been any failure so far.
  - >-
    Give each resource one scope, which starts only once it is acquired, and put its release at the one
    exit of that scope. A release that can fail is a step like any other: its error joins the earlier ones
    and never replaces them. Pass over an error only if it says that what you wanted is already so.
flaws:
  unchecked-close: a failure to close is ignored, so a damaged file can replace the good one
  masked: a failure to remove the temporary file hides the failure that led to it
  foreign-temp: the temporary file is removed although this save didn't create it
  leftover: the temporary file stays behind when the rename fails
  gone-reported: a temporary file that is already gone is reported as a failure
shown: unchecked-close
counter:
  - question: >-
      Creating the file works, and every later call to the disk or the file fails with a device error.
      How many failures are reported?
    accept: ["3", three]
    why: The write, the close and the removal. The sync and the rename are never tried.
  - question: Creating the temporary file fails, and a solution removes it anyway. What harm can that do?
    options:
      - It can wreck another save that is under way
      - It can delete the last good copy of the document
      - It can leave a file handle open
      - None, as there is nothing to remove
    why: Creating fails if the name is taken, and then the file belongs to whoever took it.
