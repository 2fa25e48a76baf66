minutes: 60
difficulty: 6
secondaries: [adversarial]
fixed: [model.ts, media.ts, workspace.ts, logic.ts, interview.ts, publishing.ts]
stakeholder:
  role: the product manager
  facts:
    - topic: launch settings
      question: Should the webhook be copied?
      also:
        - Does the copy keep the closing date?
        - What about closesOn and the signing key?
        - Do publishing settings carry over?
        - Does the copy get the same link?
      answer: No. Whatever was set when the original was published belongs to that run. The copy has never been published.
    - topic: caps
      question: Do caps go along with the copy?
      also:
        - Should I reset the cap counts?
        - Do caps and their counts carry over?
        - What happens to quotas and their counters?
        - Are responses or submissions copied?
        - Do the caps keep their limits?
      answer: The caps are part of the design, so they do. No response goes along, and none counts towards the copy's caps.
    - topic: shared lists
      question: Should a shared list be duplicated too?
      also:
        - Do list choices get new ids?
        - Does the copy use the same choice list?
        - Do I clone the workspace's lists?
        - Who owns the choices in a list?
      answer: Lists belong to the workspace. Both surveys use the same one, which is how reports compare quarters.
    - topic: images
      question: Do I need to duplicate the images?
      also:
        - Can both surveys share a picture or logo?
        - Should I upload the media again?
        - What happens to images when the original is deleted?
        - Does the copy use more storage?
      answer: Nobody should pay for the same picture twice. Customers often delete last quarter's survey right after copying it.
    - topic: other surveys
      question: What about conditions that refer to another survey?
      also:
        - Should pickedIn be remapped?
        - Do cross-survey references change?
        - Can a pickedIn condition point at its own survey?
        - Should other surveys that point to the original be updated?
      answer: Such a condition always names some other survey, and goes on naming it. Copying changes no other survey.
    - topic: removed questions
      question: What if a text or a condition mentions a removed question?
      also:
        - How should I handle dangling references?
        - Should I throw on an unknown id?
        - Can there be stale or broken references?
        - What about a quote of a deleted question?
      answer: Most older surveys have a few. They must still copy, and respondents must see just what they see in the original.
    - topic: titles
      question: What if the title is taken or the plan is full?
      also:
        - Should I add a suffix to a duplicate name?
        - What error do I throw at the survey limit?
        - Do I have to roll back when it is refused?
        - What if adding to the workspace fails?
      answer: The customer gets the usual refusal and tries again. A failed try must cost them nothing.
questions:
  - id: kept
    kind: multi
    ask: Which of these ids are the same in a correct copy as in the original?
    options:
      listed: The choice in a `picked` condition, when it comes from a shared list
      other: The question in a `pickedIn` condition
      image: The image of a choice
      carried: The choice in a `picked` condition, when it was carried from an earlier question's own choices
      name: The id in the name of a question's translation
      jump: The page that a jump leads to
    key: [listed, other, image]
    why: An id changes only if the survey owns the thing that it names, wherever the mention stands.
  - id: shortcut
    kind: choose
    ask: >-
      A colleague turns the survey into JSON, replaces each whole word that is one of its ids in a single pass, and
      parses the result. What goes wrong in the copy?
    options:
      prose: The question "Your plans for q2?" can change its wording
      forward: A jump to a later page still leads to the original's page
      names: Translations are still filed under the old ids
      prefix: A quote of `q12` is damaged by the replacement for `q1`
    key: prose
    why: It reaches every real mention, and also words, typed answers and escaped quotes that only look like one.
  - id: steps
    kind: order
    ask: Put the steps in the order that needs no patching up and no undoing.
    options:
      ids: Take new ids for all pages, questions and own choices
      build: Build the copy, with its conditions and texts rewritten
      add: Add the survey to the workspace
      retain: Retain each use of an image
    key: [ids, build, add, retain]
    why: Jumps point forward, so all ids come first. Adding can be refused, so what changes shared state comes last.
risks:
  real:
    - A survey whose condition looks into the original won't see answers that are given in the copy
    - A copy that is published with no settings sends nothing to the customer's webhook, which they may not expect
    - Deleting the original deletes its responses, and the copy keeps none of them
  false:
    - A refused copy uses up ids, and the gaps break the lookups that reports make
    - The id of a removed question can be given out again, so an old quote comes back to life in the copy
    - A respondent who types `{{q1}}` as an answer has it expanded when that answer is quoted
route:
  - Read HELP.md whole. Then go through model.ts field by field, and find who reads and who writes each.
  - Sort the fields into what the survey owns, what it shares, and what publishing and responses put there.
  - Note the ids inside strings, which are the quotes in every text and the names of translations.
  - Write a test that interviews both surveys with the same replies, on a survey that uses every feature.
  - Take all new ids first, leave unknown ids as they are, and rewrite quotes with the pattern that fills them.
  - Add the survey, then retain each use of an image. Test by deleting each of the two surveys.
plays:
  expert:
    steps:
      - read HELP.md
      - read model.ts
      - read interview.ts
      - read editor.ts
      - read publishing.ts
      - ask Should the cap count be reset?
      - ask Is the webhook copied?
      - apply own-tests
      - apply solution
      - test
      - done
    answers: {kept: key, shortcut: key, steps: key}
    risks: real
    confidence: 85
  mistake:
    steps: [read copy.ts, read model.ts, apply naive, test, done]
    answers: {kept: [image], shortcut: prefix, steps: [ids, build, retain, add]}
    risks: none
    confidence: 90
