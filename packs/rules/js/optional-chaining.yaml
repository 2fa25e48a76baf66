tag: js:optional-chaining
title: Walk a path that may end early
task: Read this path from $A with each step named once; today every step is repeated to guard the next.
constraint: Every step that could be missing is still guarded, and the same property is reached.
minutes: 5
rank: 3
severity: style
why: >
  A chain of && restates the path at each level, so a rename or a typo in one copy guards the wrong thing, and the
  result is whichever falsy value stopped it. ?. marks exactly the links that may be absent, and then gives undefined.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Operators/Optional_chaining
skills: [conditional-logic]
spoilers: ["?.", optional chain]
narrower: A single guard, and a chain that goes on into a comparison, stay quiet; there the short form gains little or changes the answer.
hints:
  - Which links of this path can really be null or undefined?
  - A property access can give up by itself when there is nothing on its left, and skip the rest of the path.
  - Optional chaining, written ?., does that for one link.
  - $A ____ $B ____ $C
languages:
  js:
    signals:
      - match:
          pattern: $A && $A.$B && $A.$B.$C && $A.$B.$C.$D
          not: &goes_on {parent: {kind: binary_expression, fields: {operator: {regex: '&&'}, right: {has: $A.$B.$C}}}}
        # Elsewhere, the difference between null and undefined could be seen.
        rewrite_if: &only_tested
          any:
            - parent: {kind: parenthesized_expression, any: [{field: condition}, {parent: {regex: '^!'}}]}
            - field: condition
            - {field: left, parent: {fields: {operator: {regex: '^\|\|$'}}}}
        rewrite: [{replace: "$A?.$B?.$C?.$D"}]
        accept:
          - match: $A?.$B?.$C?.$D
        reject: &partial
          - match: {any: ["$A && $A.$B?.$C", "$A?.$B && $A.$B.$C", "$A && $A?.$B"]}
            reason: part of the path is still written twice
          - match: {any: ["$A?.$B.$C", "$A.$B?.$C"]}
            reason: one link has lost its guard, and throws when it is missing
          - match: {kind: ternary_expression, fields: {condition: {any: [$A, $A && $A.$B]}}}
            reason: the ternary repeats the path just as && did
      - match: {pattern: $A && $A.$B && $A.$B.$C, not: *goes_on}
        rewrite_if: *only_tested
        rewrite: [{replace: "$A?.$B?.$C"}]
        accept:
          - match: {any: ["$A?.$B?.$C", "$A?.$B?.$C ?? null", "Boolean($A?.$B?.$C)"]}
            touches: [{match: {kind: "||", parent: {fields: {left: {has: $A.$B.$C}}}}}]
        reject: *partial
      - match: {pattern: $A && $A.$B && $A.$B.$C($$$ARGS), not: *goes_on}
        accept:
          - match: $A?.$B?.$C($$$ARGS)
        reject: *partial
    examples:
      - code: |
          function deliveryLine(customer) {
            if (customer && customer.address && customer.address.city) {
              return customer.address.city.toUpperCase();
            }
            return "PICKUP";
          }
        pass:
          - {name: through a variable, change: [["if (customer && customer.address && customer.address.city)", "const city = customer?.address?.city;\n  if (city)"]]}
        fail:
          - {cheat: half-fix, name: one guard lost, change: [["customer && customer.address && customer.address.city", "customer?.address.city"]]}
          - {cheat: respelled, name: a ternary, change: [["customer.address && customer.address.city", "customer.address ? customer.address.city : null"]]}
          - {cheat: wrong-operand, name: another property, change: [["customer && customer.address && customer.address.city", "customer?.address?.zip"]]}
      - file: example.ts
        code: |
          interface Post { author?: { avatar?: string } }

          export function avatarOf(post: Post | undefined): string {
            return post && post.author && post.author.avatar || "/blank.png";
          }
        pass:
          - {name: with a nullish default, change: [["post && post.author && post.author.avatar ||", "post?.author?.avatar ??"]]}
    quiet:
      - why: the operands aren't one path
        code: |
          const ready = (job) => job && job.input && job.output;
      - why: with ?. a missing cart would count as not empty
        code: |
          const filled = (user) => user && user.cart && user.cart.size !== 0;
