design:
  question: Say the rounding bugs were live for a year, across two million invoices that are already paid, some partly refunded. How do you roll out the fix, and make sure that the next such bug is caught within a day?
  covers:
    - "Issued invoices are immutable: store the computed amounts and the version of the rules, and never recompute them on read"
    - Refunds of old invoices follow what was really charged, not what the new code would charge
    - Run old and new side by side to size the difference, then correct it with credit notes under a policy agreed with finance
    - Check that the parts add up on every write, and reconcile daily against the payment provider
    - Correction jobs and refunds carry idempotency keys, so a retry can't pay twice
clarifications:
  - topic: half cents
    question: Which way does half a cent round?
    also:
      - Do you use banker's rounding?
      - Is it round half up or half even?
    answer: Half a cent always rounds up.
  - topic: basis points
    question: What is a basis point?
    also:
      - What does bps mean?
      - Are rates percentages or whole numbers?
    answer: "A hundredth of a percent, always a whole number: 725 is 7.25%, and 10000 is 100%."
  - topic: tax and discount
    question: Is tax charged before or after the discount?
    also:
      - Does the discount reduce the taxable amount?
      - Is tax included in the price?
    answer: Prices exclude tax. Tax is charged on what is left after the discount.
  - topic: leftover cents
    question: Which line gets the leftover cent?
    also:
      - Who gets the remainder?
      - What if two fractions tie?
    answer: Round every share down, then give a cent each to those that lost the largest fraction. On a tie, the earlier one gets it.
  - topic: large amounts
    question: How large can amounts get?
    also:
      - Do I need to worry about overflow?
      - Should I use big integers or a decimal library?
    answer: Invoices stay under $500,000, so one amount in cents times another still fits exactly. No libraries, please.
  - topic: invalid input
    question: Can prices or quantities be negative?
    also:
      - Do I have to validate the input?
      - Can the number of installments be zero?
      - What if the count is zero?
    answer: Input is checked upstream. Prices are zero or more, quantities and counts are at least one, and a discount is at most 100%.
  - topic: free invoices
    question: Can an invoice be empty?
    also:
      - What if the subtotal is zero?
      - Can a line be free?
    answer: Yes to empty invoices and to free lines. If there's nothing to pay, every amount is zero.
  - topic: repeated skus
    question: Can a sku appear on two lines?
    also:
      - Are skus unique?
      - Should duplicate lines be merged?
    answer: A sku appears on only one line of an invoice.
  - topic: caps
    question: What happens to the amount above a cap?
    also:
      - Can the excess push another payer over their cap?
      - Is a cap of zero the same as no cap?
    answer: The others share it by weight, and that can take another of them to their cap. A cap of zero means that they pay nothing.
    phase: followup-1
  - topic: weights
    question: Can a weight be zero?
    also:
      - Are weights whole numbers?
      - Do the weights add up to 100?
    answer: Weights are whole numbers from 1 to 1000, and needn't add up to anything.
    phase: followup-1
  - topic: partial refunds
    question: Which unit gets the odd cent of a refund?
    also:
      - Must every unit refund the same amount?
      - Does a partial return round up or down?
    answer: Your choice, as long as the running total for the line stays less than a cent from its exact share and ends on exactly what was paid.
    phase: followup-2
