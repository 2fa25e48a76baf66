design:
  question: The importer now writes to a database. Four hours into a huge file the process dies, and the same day another file has one stray opening quote near the top. How do you make imports survive both?
  covers:
    - Checkpoint a byte offset and line number at a row boundary, with the header, and resume from there
    - Make writes idempotent on partner and order id, or commit the checkpoint in the same transaction as the batch
    - Cap the size of a row, since an unclosed quote otherwise buffers the rest of the file, and say how parsing picks up again
    - Decide whether readers may see half a file, perhaps by loading into a staging table
    - Stop and alert when the share of rejected rows passes a threshold
clarifications:
  - topic: whitespace
    question: Should I trim spaces around fields?
    also:
      - Is whitespace significant?
      - What about padding or leading spaces?
    answer: Don't trim. Spaces are part of the field, so a padded number is a bad number.
  - topic: prices
    question: Which prices are valid?
    also:
      - Can a price be negative or zero?
      - What about three decimals or a currency symbol?
    answer: Digits, then optionally a dot and one or two digits. Zero is fine. No signs, symbols or exponents, and the cents must be exact.
  - topic: line numbers
    question: How are lines numbered?
    also:
      - Does the header count as line 1?
      - Which line number does a multiline row get?
    answer: As an editor shows them, from 1. The header, empty lines and breaks inside quotes all count, and a row gets the line it starts on.
  - topic: unclosed quotes
    question: What if a quote is never closed?
    also:
      - What about an unterminated quoted field?
      - The file ends inside quotes?
    answer: Everything from the start of that row to the end of the file is one rejected row.
  - topic: text after a quote
    question: What if text follows a closing quote?
    also:
      - What about characters after the closing quote?
      - Junk between the quote and the comma?
    answer: Keep it or reject the row, as you like. Just don't lose the rows after it.
  - topic: rejection wording
    question: Does the wording of a rejection matter?
    also:
      - What should the reason say?
      - Is the error message checked?
    answer: Any wording that would help the partner fix the row. One rejection per row, even with several faults.
  - topic: duplicate ids
    question: What if two rows have the same id?
    also:
      - Should I deduplicate orders?
      - Are ids unique?
    answer: Import both. Duplicates are handled downstream.
  - topic: missing columns
    question: What if the header lacks a column?
    also:
      - Should I throw when a column is missing?
      - What if a required column isn't in the header?
      - Does a bad header fail the whole import?
    answer: The whole import fails with an error, in any wording. A single row that is too short is only rejected.
  - topic: empty files
    question: What about an empty file?
    also:
      - What if there is no header?
      - What if the input has only a header?
    answer: No header is an error, like a missing column. A header alone is a good file with no orders.
  - topic: empty customer
    question: Can the customer be empty?
    also:
      - Is the customer name required?
      - What about a blank customer?
    answer: It can be empty. Guests order too.
  - topic: checking step results
    question: Do I validate an order again after the steps?
    also:
      - Can a step return an invalid order?
      - Should I trust the output of steps?
    answer: No need. Steps are our own code.
    phase: followup-1
  - topic: what steps throw
    question: What if a step throws something that isn't an Error?
    also:
      - Can a step throw a string?
      - Is the thrown value always an Error?
    answer: Our steps throw only Errors. Anything else is your call.
    phase: followup-1
    lang: ts
  - topic: raw text
    question: Does raw keep the quotes?
    also:
      - Can I rebuild raw from the fields?
      - Does raw include inner newlines?
    answer: It is the row character for character, with its quotes and inner line breaks. Only the final line ending goes.
    phase: followup-1
  - topic: chunk boundaries
    question: Where can a chunk end?
    also:
      - Can a chunk split a CRLF?
      - Can a read stop between doubled quotes?
    answer: "Anywhere: inside a field, between two quotes, between CR and LF."
    phase: followup-2
  - topic: huge rows
    question: Does a single row fit in memory?
    also:
      - Is there a maximum row size?
      - May I buffer the current row?
    answer: Assume that one row fits, though it may be long. The file doesn't.
    phase: followup-2
