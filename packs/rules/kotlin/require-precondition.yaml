tag: kotlin:require-precondition
title: State a precondition as what must hold
task: Make this guard read as the function's contract; today the reader has to negate the condition to learn what a valid call is.
constraint: The same calls are refused, with the same exception type and message, by one line that states the rule.
minutes: 5
rank: 3
severity: style
why: >
  require marks a rule about arguments and check a rule about state, so the word alone says whose mistake a failure is.
  Both build their message only on failure, and the compiler smart-casts on their condition.
docs: https://kotlinlang.org/docs/exceptions.html#throw-exceptions-with-precondition-functions
skills: [specification, invariant-reasoning]
spoilers: [require, "check("]
narrower: Only a single comparison, negation or emptiness test, with no else, whose exception has a message and no cause.
hints:
  - In plain words, what has to be true for the code after this guard to run?
  - The standard library has functions that take the rule itself, and throw the fitting exception when it is broken.
  - require throws IllegalArgumentException and check throws IllegalStateException. Mind the boundary when you turn the condition round.
  - "____(what must be true) { message }"
languages:
  kotlin:
    signals:
      - match:
          any: ["if ($BAD) throw $TYPE($MESSAGE)", "if ($BAD) { throw $TYPE($MESSAGE) }"]
          parent: {kind: statements}
          next: $_
          where:
            TYPE: {regex: '^Illegal(Argument|State)Exception$'}
            MESSAGE: {role: string}
            BAD:
              any:
                - {pattern: "!$GOOD"}
                - {kind: [equality_expression, comparison_expression], all: [{any: [$A == $B, $A != $B, $A < $B, $A <= $B, $A > $B, $A >= $B]}], not: {regex: '&&|\|\|'}}
                - {pattern: $A.$TEST(), where: {TEST: {regex: '^is(Empty|Blank)$'}}}
          not: {has: {kind: [conjunction_expression, disjunction_expression]}}
        let:
          GUARD: {from: CALL, replace: '^IllegalState.*', with: check}
          CALL: {from: TYPE, replace: '^IllegalArg.*', with: require}
          NOT: {from: TEST, replace: '^is', with: isNot}
        rewrite_if:
          any:
            - where: {BAD: {any: ["!$_", $_ == $_, $_ != $_]}}
            - where: {TEST: {regex: .}, A: {type: '^(String|(Mutable)?(List|Set|Map))\b'}}
            - where: {BAD: {kind: comparison_expression}, A: {any: [{type: '^(Int|Long)$'}, {regex: '\.(size|length)$'}]}, B: {kind: integer_literal}}
        rewrite:
          - {if: {where: {BAD: "!$_"}}, replace: "$GUARD($GOOD) { $MESSAGE }"}
          - {if: {where: {BAD: $_ == $_}}, replace: "$GUARD($A != $B) { $MESSAGE }"}
          - {if: {where: {BAD: $_ != $_}}, replace: "$GUARD($A == $B) { $MESSAGE }"}
          - {if: {where: {BAD: $_ < $_}}, replace: "$GUARD($A >= $B) { $MESSAGE }"}
          - {if: {where: {BAD: $_ <= $_}}, replace: "$GUARD($A > $B) { $MESSAGE }"}
          - {if: {where: {BAD: $_ > $_}}, replace: "$GUARD($A <= $B) { $MESSAGE }"}
          - {if: {where: {BAD: $_ >= $_}}, replace: "$GUARD($A < $B) { $MESSAGE }"}
          - {if: {where: {TEST: {regex: .}}}, replace: "$GUARD($A.$NOT()) { $MESSAGE }"}
        accept:
          - match: &stated
              pattern: "$GUARD($RULE) { $MESSAGE }"
              any:
                - where: {BAD: "!$RULE"}
                - where: {BAD: $A == $B, RULE: {any: [$A != $B, $B != $A]}}
                - where: {BAD: $A != $B, RULE: {any: [$A == $B, $B == $A]}}
                - where: {BAD: $A < $B, RULE: {any: [$A >= $B, $B <= $A]}}
                - where: {BAD: $A <= $B, RULE: {any: [$A > $B, $B < $A]}}
                - where: {BAD: $A > $B, RULE: {any: [$A <= $B, $B >= $A]}}
                - where: {BAD: $A >= $B, RULE: {any: [$A < $B, $B > $A]}}
                - where: {BAD: $A.$TEST(), RULE: $A.$NOT()}
          - match: {pattern: "$STRICT($A) { $MESSAGE }", where: {BAD: {regex: '== null$'}, STRICT: {regex: '^(?P<GUARD>\w+)NotNull$'}}}
          - match: "$GUARD(!$BAD) { $MESSAGE }"
            deduct: 1
            reason: the reader still has to negate the condition
        touches: [{match: {pattern: $A.$TEST(), capture: BAD, where: {NOT: {regex: .}}}, within: site, becomes: {any: [$A.$NOT(), $A.$TEST()]}}]
        reject:
          - match: {pattern: "$GUARD($RULE) { $MESSAGE }", not: {any: [*stated, "$GUARD(!$BAD) { $MESSAGE }"]}, where: {RULE: {any: [{capture: BAD}, {kind: [comparison_expression, equality_expression], all: [{child: $A}, {child: $B}]}]}}}
            reason: this doesn't refuse the same calls as the old guard did
          - {match: {kind: call_expression, regex: '^assert\('}, reason: assertions are switched off unless the JVM is started with -ea}
          - {match: {pattern: "$OTHER($_) { $MESSAGE }", where: {OTHER: {regex: '^(require|check)$', not: {capture: GUARD}}}}, reason: this throws another type than $TYPE}
    examples:
      - code: |
          fun pageCount(items: Int, pageSize: Int): Int {
              if (pageSize <= 0) {
                  throw IllegalArgumentException("the page size must be positive")
              }
              return (items + pageSize - 1) / pageSize
          }
        pass:
          - {name: read from the other side, change: [["if (pageSize <= 0)", "require(0 < pageSize)"], ["throw IllegalArgumentException(", ""], ['positive")', 'positive"']]}
        fail:
          - {cheat: inverted, name: the condition as it was, change: [["if (", "require("], ["throw IllegalArgumentException(", ""], ['positive")', 'positive"']]}
          - {cheat: wrong-operand, name: zero gets through, change: [["if (pageSize <= 0)", "require(pageSize >= 0)"], ["throw IllegalArgumentException(", ""], ['positive")', 'positive"']]}
          - {cheat: respelled, name: an assertion, change: [["if (pageSize <= 0)", "assert(pageSize > 0)"], ["throw IllegalArgumentException(", ""], ['positive")', 'positive"']]}
      - code: |
          class Recorder(private val running: Boolean) {
              fun mark(marks: MutableList<Long>, at: Long) {
                  if (!running) throw IllegalStateException("the recorder is stopped")
                  marks.add(at)
              }
          }
    quiet:
      - why: a type of its own, which callers may catch
        code: |
          fun pay(cents: Int) {
              if (cents < 0) throw PaymentRefused("negative")
              send(cents)
          }
      - why: the branch does more than throw
        code: |
          fun pay(cents: Int) {
              if (cents < 0) {
                  audit(cents)
                  throw IllegalArgumentException("negative")
              }
              send(cents)
          }
