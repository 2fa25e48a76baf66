minutes: 16
predict:
  question: >-
    A wrapper gives one tenant a view of a shared bucket, by adding a prefix to the key in every read and write. Where
    else does it have to translate?
  options:
    - text: Wherever a key crosses it, in either direction
      response: Yes. Keys also travel as filters, as cursors, in results and inside errors.
    - text: Nowhere, as the bucket does the rest
      response: List the keys, and read the first that comes back. It has the prefix already, and now gets a second.
    - text: Only in the filter and in the results of a listing
      response: Ask for the page after "k". The bucket compares that bare "k" with keys that all have a prefix.
  framing: An adapter is finished when a caller can't tell it from the thing that it stands in for.
hints:
  - There are two sets of names, the tenant's and the bucket's. Neither side should ever see one from the other set.
  - Mark every key in the interface, in arguments, results and errors. Then ask whether two tenants' keys can coincide.
  - No tenant's prefix may be the start of another's. A separator gives that only if the name itself can't contain it.
  - >-
    Give callers a handle on which the mistake can't be made, in place of a rule such as "always add the tenant". The
    handle keeps the interface that they know, and what it wraps stays out of reach. Translate at that one border,
    with an encoding that can be read back in just one way, such as an escaped name or a name after its length.
flaws:
  plain-join: a tenant whose name continues another's with a slash shares keys with it
  raw-cursor: the cursor of a listing is passed on untranslated
  leaked-key: the error for a missing key names the key in the shared bucket
  last-segment: a listed key is cut at its last slash
shown: plain-join
counter:
  - question: Tenant names can be any text. Which way of building the stored key keeps all tenants apart?
    options:
      - The name's length, a colon, the name, the key
      - The name, then a colon, then a slash, then the key
      - The name in square brackets, then the key
      - The key, then a slash, then the name
    why: The length says where the name ends. Any fixed separator or bracket can also occur inside a name.
  - question: >-
      A tenant has 6 keys, and the shared bucket 600. A caller lists them with a limit of 2, and stops at the first page
      with fewer than 2. How many listing calls reach the shared bucket?
    accept: ["4", four]
    why: Each page is one call, whatever the others store. Three pages are full, so it takes an empty fourth to stop.
