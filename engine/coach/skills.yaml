# For each skill: what it is, words in real work that may be a sign of it, and a habit for a week.
decomposition:
  about: splitting a problem into parts that can be checked alone
  signs: split|break (it|this) (up|down|into)|extract|step by step|separate|smaller
  habit: Before you start a change, list its parts, and finish one before you touch the next.
state-reasoning:
  about: knowing what changes, when, and who sees it
  signs: state|mutat|stale|transition|lifecycle|reset
  habit: For each variable that outlives a call, say who writes it and when.
conditional-logic:
  about: covering every case once, in the right order
  signs: edge case|otherwise|precedence|guard|what if|fall ?through
  habit: Write the table of cases before the branches.
iteration:
  about: loops, their boundaries, and what they carry along
  signs: loop|iterat|off.by.one|paginat|recurs|one pass
  habit: Run each new loop in your head on no element, one, and the last.
abstraction:
  about: finding the one idea behind several cases
  signs: abstract|generali[sz]e|duplicat|generic|reusable|common pattern
  habit: When you copy a block, write down what differs before you paste.
data-modeling:
  about: types in which wrong states can't be written
  signs: schema|data model|enum|union|normali[sz]e|foreign key|nullable
  habit: Replace one pair of flags with a type that has only the legal states.
interface-design:
  about: small contracts that are hard to misuse
  signs: interface|signature|contract|public api|backwards?.compat|caller
  habit: Write the call before the function.
error-handling:
  about: which errors to handle, wrap or pass on
  signs: error handling|wrap (the )?err|exception|propagat|swallow|error message
  habit: For each error that you pass on, say what its reader can do about it.
invariant-reasoning:
  about: saying what must always hold, and keeping it so
  signs: invariant|must (always|never)|precondition|postcondition|guarantee
  habit: Put one sentence on what must stay true into each commit message.
testing-strategy:
  about: the few tests that would catch a real fault
  signs: failing test|unit test|property.based|coverage|regression test|fixture|table.driven
  habit: Break the code on purpose once, to see each new test fail.
optimization:
  about: measuring, then removing the cost that matters
  signs: profil|benchmark|latency|allocat|complexity|n\+1|bottleneck
  habit: Write the number down before and after any change for speed.
debugging:
  about: observing and narrowing down before changing anything
  signs: reproduc|root cause|bisect|stack trace|hypothes|minimal (case|example)
  habit: Reproduce each bug in a test before you mend it.
composition:
  about: building from small parts that fit in any order
  signs: compos|pipeline|middleware|decorator|dependency injection|plugin
  habit: Add the next feature as a part beside the others, with no flag in an old one.
concurrency:
  about: races, locks and order between tasks
  signs: race|mutex|deadlock|concurren|atomic|goroutine|thread.safe
  habit: At each await or unlock, ask what may have changed meanwhile.
failure-modes:
  about: timeouts, retries, and work that is half done
  signs: timeout|retr(y|ies)|idempoten|partial failure|backoff|circuit|rollback
  habit: For each outside call, say what happens if it works and the reply is lost.
feedback-loops:
  about: metrics, alerts and controls that don't oscillate
  signs: metric|alert|monitor|dashboard|\bslo\b|observab|backpressure
  habit: Name the signal that would show each change failing in production.
specification:
  about: saying what done means before any code is generated
  signs: acceptance criteria|requirement|\bspec\b|done when|given .* then|should return
  habit: End each request for code with how you will check it.
output-verification:
  about: checking generated code by running it
  signs: verify|prove|are you sure|run the tests|double.check|show me the output
  habit: Run one input of your own through each piece of generated code before you read it.
constrained-prompting:
  about: limits that keep an assistant to the task
  signs: don'?t (change|touch|add)|do not (change|touch|add)|only (change|touch|edit)|no new dep|at most|without changing
  habit: Give each request one thing that it must not do.
adversarial-review:
  about: reading code for the input that breaks it
  signs: what could (go wrong|break)|attack|injection|malicious|exploit|poke holes|review (this|the diff)
  habit: Leave each review with one input that you expected to break it.
