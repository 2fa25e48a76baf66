minutes: 16
predict:
  question: >-
    Two lists spell the same records in different ways. You normalise both lists first, and then take their
    differences. What can the later steps no longer do?
  options:
    - text: Name a record in the way that its own list did
      response: Yes. Normalising maps several spellings to one, so the original has to be carried along or left alone.
    - text: Tell apart two records that share a name
      response: Take www with 10.0.0.1 and www with 10.0.0.2. The values are still there, and they still differ.
    - text: Report the differences in the order of their list
      response: Take B, then A. They become b, then a. Each record was replaced where it stood.
  framing: A step that throws information away limits every step that comes after it.
hints:
  - Give each part one question to answer. Which of them is about names, which about records, and which about lists?
  - Creating and deleting ask the same question in opposite directions. Look at what differs between them afterwards.
  - The canonical form is for comparing, and need not be what is returned. Two spellings become repeats only in that form.
  - >-
    Split work so that each rule has one owner. When a lossy step such as normalising only serves a comparison, use
    its result as a key and pass the original on. The comparing part then suits every caller, and a caller that wants
    the normal form, or no repeats, adds that as a step of its own.
flaws:
  rewritten-delete: records to delete come back in canonical form, not in the provider's spelling
  folded-values: every value is put in lower case, not just that of a CNAME
  double-create: two spellings of one wanted record are both created
  raw-target: the value of a CNAME is compared as it was spelled
shown: rewritten-delete
counter:
  - question: >-
      In the zone example.com., the live records are www, WWW and www.example.com, all of one type and value.
      Only www.example.com. is wanted, with that type and value. How many records does the plan delete?
    accept: ["1", one]
    why: Without a final dot www.example.com is relative, so it means www.example.com.example.com. The other two are wanted.
  - question: The value of an NS record must now count as a name too. Which part has to change?
    options:
      - The one that makes a record canonical
      - The one that makes a name absolute
      - The one that finds the missing records
      - The one that puts the plan together
    why: Only that part knows which fields hold names. The others get the new rule by using it.
