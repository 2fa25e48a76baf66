minutes: 20
predict:
  question: >-
    One step turns each commit into an impact, and another drops the commits that were reverted.
    Does their order matter?
  options:
    - text: Yes, dropping has to come first
      response: Yes. Dropping needs to know which commit points at which, and an impact no longer says so.
    - text: Yes, rating has to come first
      response: Rate a feature, a fix and a revert of the first. You hold feature, fix, fix. Which of them was undone?
    - text: No, both orders give the same version
      response: Rate first and you hold feature, fix, fix, with no IDs. Nothing says whether the feature was undone.
  framing: The order of parts follows from what each one needs to know, and from what each one throws away.
hints:
  - One part knows history, one knows text and one knows numbers. Finish each alone, then see which job has no name yet.
  - Whether a revert undoes anything depends on other commits. Are those older or newer than it?
  - The newest commit can't have been reverted, so settle it first. Reducing many impacts to one is a part of its own.
  - >-
    A good split gives each part one kind of knowledge and a result that can be tested alone. The top function then
    reads as a sentence, and a loop or a branch in it marks a part that hasn't been named. Inside a part where later
    entries can cancel earlier ones, walk from the end, so that each entry's fate is known when you reach it.
flaws:
  flat-reverts: a revert that was itself reverted still undoes its target
  released-revert: a revert of a commit from an earlier release is dropped
  early-major: a breaking change takes a version from 0.x to 1.0.0
  latest-wins: the newest commit with an impact decides, not the highest
shown: flat-reverts
counter:
  - question: >-
      The version is 1.4.2. Commit a is a feature, b reverts a, c reverts b and d reverts c. What is the next version?
    accept: ["1.4.2", v1.4.2]
    why: d undoes c, so b is in force again and undoes a. Nothing is left, so nothing is raised.
  - question: The team wants the type perf to count as a fix. Which part changes?
    options:
      - The one that rates a commit
      - The one that bumps a version
      - The one that lists what still counts
      - The one that joins the others
    why: Only that part reads messages. The others see IDs, impacts and numbers.
