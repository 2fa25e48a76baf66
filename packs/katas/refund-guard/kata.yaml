minutes: 20
predict:
  question: >-
    Two mugs were bought. A handler checks that each item of a refund asks for at least 1 unit and at most what was
    bought. Which request gets too much money back?
  options:
    - text: 2 mugs, and 2 mugs
      response: Yes. Each item is within the limit and their sum isn't. The caller chooses how to split a request.
    - text: 3 mugs, and -1 mug
      response: 3 is above what was bought and -1 is below 1, so both items are refused. Which items would each pass?
    - text: 1 mug, and 1 mug
      response: That pays for two mugs, and two were bought. Now raise both as far as the check allows.
  framing: A hostile caller obeys each check as it is written, and looks for what no check compares.
hints:
  - List what a caller controls, and what they could gain. Money is one thing, and knowledge of someone's order is another.
  - Read the comments on the types for values that stand for "nobody". Then see what differs between two refusals.
  - Cross every kind of caller with every kind of order, through the function that pays. Then split, repeat and negate items.
  - >-
    Review a guard from outside. For authorisation, try each identity against each owner, including the absent ones,
    since two blanks compare equal. Decide it in one place and before anything else, or the errors answer questions.
    For amounts, test the total as well as each part, and the extremes of the number type.
flaws:
  guest-match: a caller who isn't signed in can refund any guest's order
  split-items: each item is held to the limit alone, so a repeated SKU gets past it
  any-staff: staff of any shop can refund the order
  negative: a quantity below 1 is accepted
  tells-strangers: a stranger's request is validated first, so the error reveals what is on the order
shown: split-items
handed: guest-match
counter:
  - question: >-
      A line has 5 units bought and 2 refunded, at 100 cents each. A faulty handler holds each item alone to the units
      left. How many cents can its customer get with one request of four items?
    accept: ["1200", "1,200"]
    why: Each item may ask for the 3 units left, and four of them make 12 units.
  - question: A handler validates the items first and authorises second, and never pays a stranger. What can a stranger do?
    options:
      - Find out which SKUs are on the order
      - Use up the units that are left to refund
      - Find out the price of each line
      - Nothing, since every request fails
    why: A SKU on the order gets "forbidden" and any other gets "invalid", so each request answers one question.
