minutes: 16
predict:
  question: >-
    You ask an assistant for "the best n tickets", and check the IDs that come back on many lists, ties included.
    Which fault can still get through?
  options:
    - text: It scores a ticket at every comparison
      response: Yes. The IDs are the same however often it asks. Only a scorer that counts its calls sees it.
    - text: It puts the later of two equal tickets first
      response: Take two tickets that both score 5. The IDs come back the other way round, and your check sees that.
    - text: It gives one customer two of the places
      response: Take a customer with the two best tickets. Both IDs come back, and your check sees that.
  framing: A function has effects and costs as well as a result, and a limit on those needs a check that watches them.
hints:
  - Most of the limits can be broken by a function that returns the right IDs. Where else would each breach show?
  - You hand over two things, the list and the scorer. You can look at both after the call.
  - Keep a separate copy of the list, and note each call of the scorer. Use a list that sorting or filtering would change.
  - >-
    An assistant meets the limits that are stated and trades away the rest. So give each limit an instrument: a copy
    taken beforehand for "don't change it", a recording stand-in for a budget of calls, and many equal keys for stable
    order. Then choose input on which the tempting shortcut leaves a mark: a list that is already in order hides it.
flaws:
  in-place: the caller's list is rearranged
  rescoring: a ticket is scored again each time that it is compared
  ties-reversed: the later of two tickets with the same score ranks higher
  scores-closed: closed tickets are scored too
  scores-for-nothing: tickets are scored even when no place is asked for
shown: rescoring
handed: in-place
counter:
  - question: >-
      There are 9 tickets from 3 customers. Two of the tickets are closed, and n is 1. How many times is the scorer called?
    accept: ["7", seven]
    why: Any open ticket could be the best, so each of the seven is scored once, however few places there are.
  - question: >-
      A check assigns the list to a second variable, makes the call, and asserts that the two are equal.
      What does it show about changes to the list?
    options:
      - Nothing, as both name the same storage
      - That the order of the tickets is unchanged
      - That no field of a ticket was changed
      - That no ticket was overwritten by another
    why: Assignment doesn't copy the elements, so any change to them appears in both.
