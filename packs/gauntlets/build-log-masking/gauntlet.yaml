minutes: 45
difficulty: 5
fixed: [log.ts, vault.ts, executor.ts]
stakeholder:
  role: the security engineer
  facts:
    - topic: encoded secrets
      question: Do I have to mask encoded forms of a secret?
      also:
        - What about base64?
        - Should URL-encoded or JSON-escaped versions be hidden?
        - Is matching case sensitive?
        - What if a step transforms or reverses the value?
      answer: No. Only the exact text. Masking is against accidents, not against a step that means to leak.
    - topic: what secrets look like
      question: What kinds of value do people store in the vault?
      also:
        - Can a secret contain newlines or span multiple lines?
        - Is there a minimum or maximum length?
        - How long can a secret be?
        - Can values have special characters or unicode?
        - Could a value be empty or very short?
      answer: >-
        Anything: tokens, passwords in any script, keys of thirty lines, the word "true", and blanks that were
        never filled in. There is no least or greatest length.
    - topic: overlaps
      question: What if two secrets overlap?
      also:
        - Can one secret be a substring or prefix of another?
        - How many stars for adjacent secrets, back to back?
        - Which wins when one is inside a longer one?
        - Do touching matches merge into one mask?
      answer: >-
        It happens: a user name is one secret, and the connection string with it another. No character of either
        may show, and with nothing between them they share one mask.
    - topic: delay
      question: Can I buffer the output until the end of the line?
      also:
        - May I wait for the step to finish before logging?
        - How much can I hold back?
        - Is a delay in the live log acceptable?
        - Is line buffering OK?
      answer: No. Progress bars and prompts have no line end, and people cancel a job that looks stuck.
    - topic: pipes
      question: Can a secret be split between stdout and stderr?
      also:
        - Are stdout and stderr separate streams?
        - Does the order of the two pipes matter?
        - Does a match carry over from one step to the next?
        - Can the pipes interleave?
      answer: >-
        Reads from the two come mixed, but each pipe of each step is masked by itself. Their order against each
        other may shift a little.
    - topic: unfinished secrets
      question: What if the output stops halfway through a secret?
      also:
        - Should I flush a partial match when the step ends?
        - What happens to leftover text if the executor throws or crashes?
        - Do I mask an incomplete secret at the end?
        - Is the prefix shown if a step dies while printing a secret?
        - What about the remainder when the process is killed?
      answer: Half a secret is no occurrence, so it is shown. The last words of a failed step are what people came to read.
questions:
  - id: hold
    kind: choose
    ask: The only secret is `abac`. The first read of a pipe is `xabab`. What should the log show before the next read?
    options: {two: "`xab`", one: "`x`", fixed: "`xa`", all: "`xabab`"}
    key: two
    why: The first `ab` can no longer begin the secret, since `abab` isn't `abac`. The second still can.
  - id: alternation
    kind: multi
    ask: >-
      A colleague escapes the secrets, sorts them longest first, joins them with `|` and does one global replace
      over a whole text. In which cases does a character that should be hidden still show?
    options:
      overlap: "`red-fox` and `fox-den`, in `red-fox-den`"
      self: "`4747`, in `474747`"
      prefix: "`deploy` and `deploy:7hq2`, in `deploy:7hq2`"
      inner: "`orb` and `plum-orbit`, in `plum-orbit`"
      twice: "`tk9`, in `tk9tk9`"
    key: [overlap, self]
    why: >-
      A replace goes on after the end of a match, so it misses an occurrence that begins inside one and ends
      beyond it. `tk9tk9` gets two masks in place of one, but nothing shows.
  - id: property
    kind: choose
    ask: Which generated test finds the most faults in a streaming masker?
    options:
      oracle: Cut a text at random, and compare the log with a plain masking of the whole text
      absent: Cut a text at random, and check that none of the secrets is found in the finished log
      again: Mask a random text, mask the result again, and check that the second pass changes nothing
      count: Print random secrets among random words, and count the masks in the log
    key: oracle
    why: A log can hold no whole secret and still show most of one, or have lost ordinary text.
risks:
  real:
    - A step that prints a token in base64, as in a Basic auth header, still leaks it
    - A secret that is a common word can be guessed from where the masks appear
  false:
    - A job from a fork can print the project's secrets a letter to a line, and so get past the masking
    - The log's size limit can cut a secret before it is masked, so that its first half shows
    - A browser that joins late is replayed the text as it was before masking
route:
  - Read job.ts and executor.ts, and note that the visible tests only ever print whole secrets in one read.
  - Turn each numbered rule into a hostile case. One test that cuts a text at every byte covers several.
  - Give each pipe of each step its own streaming decoder and its own masker.
  - Mark the characters of all occurrences before you replace any, and hold back only a tail that begins a secret.
  - Flush both pipes whether the executor resolves or rejects, before the runner says how the step ended.
plays:
  expert:
    steps:
      - read job.ts
      - read executor.ts
      - read vault.ts
      - ask Can secrets overlap?
      - ask Can a secret have multiple lines?
      - apply own-tests
      - apply solution
      - test
      - done
    answers: {hold: key, alternation: key, property: key}
    risks: real
    confidence: 90
  mistake:
    steps: [read job.ts, apply naive, test, done]
    answers: {hold: all, alternation: [prefix, overlap], property: absent}
    risks: none
    confidence: 90
