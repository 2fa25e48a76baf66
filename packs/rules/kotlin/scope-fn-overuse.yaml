tag: kotlin:scope-fn-overuse
title: Follow a nullable path without nesting
task: Flatten these nested lambdas; today the outer one exists only to reach $NEXT, and the reader has to work out which value each level means.
constraint: The outer lambda is gone, and the inner code runs in the same cases with the same value.
minutes: 5
rank: 4
severity: style
why: >
  Each let adds a level and a name, and a nested one hides the outer it. Safe calls already stop at the first null, so a
  path through several nullable values is one chain, with at most one lambda at its end.
docs: https://kotlinlang.org/docs/scope-functions.html
skills: [conditional-logic, composition]
spoilers: ["safe call"]
narrower: Only a let that holds nothing but another on a member of its value. Nesting in which the inner code needs both values stays quiet.
hints:
  - Apart from getting to $NEXT, what is the outer lambda's parameter used for?
  - A chain can give up at any null along the way, without a new block for each step.
  - Join the steps with safe calls, and keep only the last let.
  - "$OUTER ____ $NEXT ____ let { … }"
languages:
  kotlin:
    signals:
      - match:
          any:
            - {pattern: "$OUTER?.let { $INNER }", has: {kind: simple_identifier, regex: '^it$', capture: P}}
            - "$OUTER?.let { $P -> $INNER }"
          all:
            - where:
                INNER:
                  kind: call_expression
                  all:
                    - child: {kind: navigation_expression, any: ["$P.$NEXT?.let", "$P?.$NEXT?.let"]}
                    - child: {kind: call_suffix, child: {kind: annotated_lambda, child: {kind: lambda_literal, capture: LAST}}}
            - any:
                - where: {P: {regex: '^it$'}, LAST: {not: {child: {kind: lambda_parameters}}}}
                - where: {LAST: {not: {has: {capture: P}}}}
        rewrite: [{replace: "$OUTER?.$NEXT?.let $LAST"}]
        accept:
          - match: {kind: call_expression, child: "$OUTER?.$NEXT?.let", has: {kind: lambda_literal, capture: LAST}}
          - match: {kind: call_expression, child: "$OUTER?.$NEXT?.$THIRD?.let", where: {LAST: {has: "$_.$THIRD?.let"}}}
            touches: [{match: {kind: call_expression, child: "$_.$_?.let", not: {has: {kind: lambda_literal, has: "$_?.let"}}}, within: LAST}]
        touches: [{match: {pattern: "$_?.let { $$$_ }", capture: INNER}, within: site}, {match: {pattern: "$_?.let { $_ -> $$$_ }", capture: INNER}, within: site}]
        reject:
          - {match: {kind: navigation_expression, any: ["$OUTER?.run", "$OUTER?.also", "$OUTER?.apply"]}, reason: another scope function nests just as deep}
          - {match: "$OUTER!!", reason: "a null used to be skipped, and now it throws"}
    examples:
      - code: |
          class Order(val coupon: String?, val note: String?)

          fun applyCoupon(order: Order?, redeem: (String) -> Unit) {
              order?.let {
                  it.coupon?.let { code ->
                      redeem(code.uppercase())
                  }
              }
          }
        pass:
          - {name: through a named value, change: [["order?.let {\n        it.coupon?.let", "val offer = order?.coupon\n    offer?.let"], ["        }\n", ""]]}
        fail:
          - {cheat: respelled, name: run for let, change: [["order?.let", "order?.run"], [it.coupon, coupon]]}
          - {cheat: wrong-operand, name: another member, change: [["order?.let {\n        it.coupon", "order?.note"], ["        }\n", ""]]}
          - {cheat: half-fix, name: asserted, change: [["order?.let {\n        it.coupon", "order!!.coupon"], ["        }\n", ""]]}
      - code: |
          class Depot(val phone: String?)
          class Route(val depot: Depot?)
          class Truck(val route: Route?)

          fun callDepot(truck: Truck?, dial: (String) -> Unit) {
              truck?.let {
                  it.route?.let {
                      it.depot?.let { dial(it.phone.orEmpty()) }
                  }
              }
          }
        lines: [6, 7]
        pass:
          - {name: all levels at once, change: [["truck?.let {\n        it.route?.let {\n            it.depot", "truck?.route?.depot"], ["\n        }\n    }", ""]]}
    quiet:
      - why: the inner code needs both values
        code: |
          fun show(order: Order?) {
              order?.let { o -> o.coupon?.let { c -> log(o.id, c) } }
          }
      - why: the outer lambda does more
        code: |
          fun show(order: Order?) {
              order?.let {
                  track(it)
                  it.coupon?.let { c -> log(c) }
              }
          }
