minutes: 18
predict:
  question: A handler refuses any link that contains `..`, and then decodes the link. Which link leaves the folder?
  options:
    - text: "`%2e%2e/plan.txt`"
      response: Yes. The check saw one text and the file system gets another.
    - text: "`docs/../../plan.txt`"
      response: That link contains `..` as it stands, so it is refused. How else can a link spell a dot?
    - text: "`%252e%252e/plan.txt`"
      response: Decoded once, that names a folder called `%2e%2e` inside the root. It takes a second decoding to leave.
  framing: A check protects only the form of the text that it looked at.
hints:
  - Read each refusal as a caller who wants to get round it. How else could you write the same thing, or where else put it?
  - The visible tests try each forbidden thing once, in its plainest form. None asks what lies next to the root.
  - For each rule, try it encoded, encoded twice, and in the middle of a path. Try names that resemble the root's own.
  - >-
    Hostile input lives in the gap between what was checked and what is used. So decode once, check only the decoded
    form, and judge a path by its segments as you walk them, never by how the finished text looks. In review, vary the
    spelling and the position of each forbidden thing, and assert too that harmless look-alikes still get through.
flaws:
  prefix-check: a path may leave the root if the result starts with the root's text
  raw-characters: forbidden characters are looked for before decoding
  double-decode: the text is decoded twice
  last-segment: only the last segment is checked for a leading dot
  plus-is-space: a plus sign becomes a space
shown: raw-characters
handed: prefix-check
counter:
  - question: The root is `/r`. Which path does `a/%2e%2e/%252e` resolve to?
    accept: ["/r/%2e"]
    why: One decoding gives `a/../%2e`. The `..` cancels `a`, and what is left is an ordinary name.
  - question: A solution cleans the joined path, and accepts it if it starts with `/srv/acme/`. Which link shows a fault?
    options:
      - "`../acme/a.txt`"
      - "`../acme-old/a.txt`"
      - "`docs/../a.txt`"
      - "`../../etc/a.txt`"
    why: It leaves the root and comes back, which the finished text no longer shows. That lets a caller guess the root's name.
