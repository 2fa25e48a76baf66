tag: kotlin:first-on-empty
title: Plan for a search that finds nothing
task: Decide what happens when $ITEMS has no such element; today that ends in a NoSuchElementException.
constraint: The same element is chosen when there is one, and a miss gives null, a fallback or a failure with its own message.
minutes: 6
rank: 6
severity: bug
why: >
  first and last throw on a miss, with a message that says neither which collection nor what was sought. Their OrNull
  twins put the miss into the type, where the compiler makes someone handle it.
docs: https://kotlinlang.org/docs/collection-elements.html
skills: [failure-modes, error-handling]
spoilers: [OrNull, "find "]
narrower: >
  Only a list that the function is given, a filtered list, or a result that the code goes on to treat as nullable. A
  function that tests the list's size or contents, or catches exceptions, stays quiet, as do private functions' parameters and tests.
hints:
  - What does the caller see when nothing in $ITEMS fits?
  - Make the miss a value, and then choose between a fallback, an early return and a failure that names what was sought.
  - firstOrNull and lastOrNull give null on a miss, with or without a condition.
  - "$ITEMS.____ … ?: ____"
languages:
  kotlin:
    files: source
    signals:
      - match:
          any: ["$ITEMS.$PICK()", "$ITEMS.$PICK { $$$TEST }"]
          all:
            - where: {PICK: {regex: '^(first|last)$'}}
            - any:
                - where:
                    ITEMS:
                      type: '^(Mutable|Array)?(List|Set|Collection)<'
                      declared: {kind: parameter, parent: {parent: {not: {child: {kind: modifiers, regex: 'private|override'}}}}}
                - where: {ITEMS: {pattern: "$SOURCE.filter { $$$KEEP }", where: {SOURCE: {not: {regex: '(?i)flow|values\(\)|entries'}}}}}
                  not: {imports: 'coroutines\.flow'}
                - parent: {kind: [jump_expression, function_body]}
                  regex: '\}$'
                  function: {kind: function_declaration, child: {kind: nullable_type, next: {kind: function_body}}}
                  not: {imports: 'coroutines\.flow'}
                - parent: {kind: elvis_expression}
                  next: $_
                  where: {ITEMS: {type: '^(Mutable|Array)?(List|Set|Collection)(<[^?]*>)?$'}}
          not:
            inside:
              any:
                - kind: try_expression
                - role: function
                  has: {any: [{pattern: $ITEMS.$ASK, where: {ASK: {regex: '^(size|count|is\w*Empty|any|none|ifEmpty|lastIndex|indices|contains|forEach\w*)$'}}}, {kind: for_statement, child: $ITEMS}]}
        let: {SAFE: {from: PICK, replace: '$', with: OrNull}}
        rewrite_if: {parent: {kind: [elvis_expression, jump_expression, function_body]}, any: [{parent: {kind: elvis_expression}, next: $_}, {not: {parent: {regex: '^(throw|return@)'}}, parent: {not: {kind: elvis_expression}}, function: {kind: function_declaration, child: {kind: nullable_type, next: {kind: function_body}}}}]}
        rewrite: [{at: PICK, replace: $SAFE}]
        accept:
          - match: &safe
              any:
                - {pattern: $ITEMS.$SAFE(), not: {where: {TEST: {regex: .}}}}
                - {pattern: "$ITEMS.$SAFE { $$$TEST }", where: {TEST: {regex: .}}}
                - {pattern: "$ITEMS.find { $$$TEST }", where: {PICK: {regex: first}}}
                - {pattern: "$SOURCE.$SAFE { $$$KEEP }", where: {ITEMS: {regex: '\.filter\b'}}}
                - {pattern: "$SOURCE.find { $$$KEEP }", where: {ITEMS: {regex: '\.filter\b'}, PICK: {regex: first}}}
              not: {parent: {any: [{kind: postfix_expression}, {kind: navigation_expression, child: {kind: navigation_suffix, regex: '^\.'}}]}}
            in_place: {any: [*safe, {pattern: "$FOUND ?: $_", where: {FOUND: *safe}}]}
          - match: {pattern: "$FOUND?.$MEMBER ?: $_", where: {FOUND: *safe}}
            touches: [{match: {any: ["$ITEMS.$PICK().$MEMBER", "$ITEMS.$PICK { $$$_ }.$MEMBER"]}, becomes: "$FOUND?.$MEMBER ?: $_"}]
          - match:
              any:
                - {any: ["require($ITEMS.isNotEmpty()) { $_ }", "check($ITEMS.isNotEmpty()) { $_ }"]}
                - {kind: if_expression, child: $ITEMS.isEmpty(), has: {kind: jump_expression}}
              followed_by: {has: $ITEMS.$PICK()}
            in_place: $ITEMS.$PICK()
        touches:
          - {match: {pattern: "$SOURCE.filter { $$$KEEP }", capture: ITEMS}, within: site}
        reject:
          - match: {pattern: $ITEMS.$OTHER, where: {OTHER: {regex: '^(first|last|single|random)OrNull$', not: {capture: SAFE}}}}
            reason: this can choose another element than $PICK did
          - {match: {kind: postfix_expression, regex: '(?s)(OrNull|find)\b.*!!$'}, reason: "the miss still throws, now with no message at all"}
          - {match: {any: ["$ITEMS[0]", $ITEMS.get(0), $ITEMS.elementAt(0), $ITEMS.single(), "$ITEMS.single { $$$_ }"]}, reason: this throws on a miss as well}
    examples:
      - code: |
          class Plan(val name: String, val seats: Int)

          fun planFor(plans: List<Plan>, team: Int): Plan? {
              return plans.first { it.seats >= team }
          }
        pass:
          - {name: with find, change: [[first, find]]}
          - {name: a failure that says what was sought, change: [[first, firstOrNull], ["team }", "team } ?: error(\"no plan is large enough\")"]]}
        fail:
          - {cheat: respelled, name: asserted, change: [[first, firstOrNull], ["team }", "team }!!"]]}
          - {cheat: wrong-operand, name: from the other end, change: [[first, lastOrNull]]}
          - {cheat: dropped, name: without the condition, change: [["first { it.seats >= team }", "firstOrNull()"]]}
      - code: |
          class Reading(val celsius: Double)

          fun latest(readings: List<Reading>): Double {
              return readings.last().celsius
          }
        pass:
          - {name: a fallback, change: [["last().celsius", "lastOrNull()?.celsius ?: Double.NaN"]]}
          - {name: a precondition, change: [["    return", "    require(readings.isNotEmpty()) { \"no readings yet\" }\n    return"]]}
          - {name: an early return, change: [["    return", "    if (readings.isEmpty()) return Double.NaN\n    return"]]}
      - code: |
          fun admin(names: List<String>): String {
              val name = names.filter { it.startsWith("@") }.first()
              return name.drop(1)
          }
        pass:
          - {name: one search, change: [[filter, firstOrNull], [".first()", ' ?: return "nobody"']]}
    quiet:
      - why: tested first
        code: |
          fun head(rows: List<Row>) = if (rows.isEmpty()) null else rows.first()
      - why: split always gives at least one part
        code: |
          fun scheme(url: String) = url.split(":").first()
