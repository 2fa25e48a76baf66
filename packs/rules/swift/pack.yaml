title: Swift
left_out:
  swift:missing-await: The compiler already refuses a call of an async function without await, so code that builds never has this flaw.
