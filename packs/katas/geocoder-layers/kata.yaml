minutes: 15
predict:
  question: >-
    A meter lets 100 calls through. It wraps a retry layer of 3 tries, which wraps a provider that
    bills for each call. How many calls can you be billed for?
  options:
    - text: "300"
      response: Yes. The meter counts what enters it, and each of those can become three calls.
    - text: "100"
      response: >-
        Send one request while the provider is down. The meter has counted one. How many calls has
        the provider seen?
    - text: "102"
      response: >-
        Send 50 requests while the provider is down. It has seen 150 calls, and the meter, at 50,
        is still open.
  framing: A layer sees only the calls that come from above it, and the results from below it.
hints:
  - Each rule of the brief says what some layer must see, or must never see. Sort the rules by layer.
  - >-
    Take the layers in pairs, and ask what goes wrong with either one outside. Then follow an unknown
    address up from the provider: what does each layer take it for?
  - >-
    The layers know only success and failure, but they carry any type of value. What counts as a
    success between them needn't be what your caller is given.
  - >-
    Wrappers don't commute. One that counts belongs next to what it counts, one that remembers goes
    below any result that must be forgotten, and one that makes keys equal goes above whatever
    compares them. When parts disagree about what a failure is, translate where the result enters
    the stack and translate back where it leaves, and the parts can stay as they are.
flaws:
  free-retries: retries don't count against the quota
  sticky-rough: a rough answer is remembered, so the provider isn't asked again when it recovers
  untidy-cache: two spellings of one address are each paid for
  unknown-is-outage: an unknown address is retried, and then gets a rough answer
shown: sticky-rough
counter:
  - question: >-
      The quota is 10 and the provider is down throughout. Five different addresses are looked up.
      For how many of them is the provider called at all?
    accept: ["4", four]
    why: The first three take three calls each, and the fourth takes the one that is left.
  - question: >-
      A dashboard is to show the share of the provider's calls that fail. Where does a layer that
      counts calls and failures belong?
    options:
      - Directly below the meter
      - Between the retries and the meter
      - Between the cache and the retries
      - Directly above the fallback
    why: Any higher, it would count the meter's refusals, or miss failures that a retry made good.
