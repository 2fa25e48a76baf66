tag: kotlin:double-bang-abuse
title: Decide what a missing value means
task: Decide what happens when $X is null; today the program stops with a NullPointerException that explains nothing.
constraint: The null case gets a fallback, an early exit or a failure with a message, and the other case works as before.
minutes: 6
rank: 8
severity: bug
why: >
  The type says that the value may be missing, and !! overrules it without saying why. When the assumption breaks, the
  exception has no message, and on a line with several assertions it doesn't even tell which one failed. Handling the
  case, or naming the assumption, puts the decision where the next reader can see it.
docs: https://kotlinlang.org/docs/null-safety.html
skills: [error-handling, invariant-reasoning]
spoilers: ["?:", "?.", checkNotNull, requireNotNull]
narrower: >
  Only chains of assertions, and assertions on a nullable parameter, local or read-only constructor property, a map lookup,
  or a call that reports a miss with null. A value that the function has tested or stored stays quiet, as do a
  lone assertion on any other property, and tests.
hints:
  - If $X is null, is that an ordinary case or a broken promise? What should the caller see?
  - An ordinary absence calls for a fallback or an early exit. A broken promise calls for a failure that says what was expected.
  - The ?. and ?:, which can be followed by return or throw, cover the first. checkNotNull and requireNotNull take a message.
  - "val found = $X ____ return ____   or   ____($X) { \"what was expected\" }"
languages:
  kotlin:
    files: source
    signals:
      - match:
          pattern: "$A!!.$B!!"
          not:
            any:
              - parent: {parent: "$_!!.$_!!"}
              - inside: {kind: directly_assignable_expression, stop: {role: block}}
              - inside: {role: function, has: {kind: equality_expression, regex: 'null$', has: $A}}
        let:
          X: {from: A, replace: '!!', with: ""}
          SAFE: {from: A, replace: '!!\.', with: '?.'}
        accept:
          - match: {kind: elvis_expression, child: &safe {pattern: "$_?.$B", regex: '^(?P<SAFE>[^!]+)\?\.\w+$'}}
          - match: {any: ["checkNotNull($V) { $_ }", "requireNotNull($V) { $_ }"], where: {V: *safe}}
          - match: {any: ["$V?.$M ?: $_", "$V?.$M($$$ARGS) ?: $_"], where: {V: *safe}}
            touches:
              - match: {any: ["$A!!.$B!!.$M($$$ARGS)", "$A!!.$B!!.$M"], not: {parent: {kind: [navigation_expression, call_expression]}}}
                becomes: {any: ["$V?.$M ?: $_", "$V?.$M($$$ARGS) ?: $_"]}
          - match:
              any: ["$STEP.$B ?: $_", "checkNotNull($STEP.$B) { $_ }", "requireNotNull($STEP.$B) { $_ }"]
              where: {STEP: {declared: {child: {any: ["$HEAD ?: $_", "checkNotNull($HEAD) { $_ }", "requireNotNull($HEAD) { $_ }"], where: {HEAD: {any: [{regex: '^(?P<SAFE>[^!]+)$'}, {regex: '^(?P<X>[^!]+)$'}]}}}}}}
        reject:
          - {match: "$_?.$B!!", reason: one assertion at the end of the chain fails in just the same cases}
      - match:
          pattern: "$X!!"
          any:
            - where:
                X:
                  kind: simple_identifier
                  type: '\?$'
                  declared:
                    any:
                      - {kind: parameter, parent: {parent: {not: {child: {kind: modifiers, regex: '\boverride\b'}}}}}
                      - {kind: property_declaration, parent: {kind: statements, not: {has: {kind: directly_assignable_expression, capture: X}}}}
              not: &probed {inside: {role: function, has: {kind: navigation_expression, pattern: "$X?.$_"}}}
            - where: {X: {type: '\?$', declared: {kind: class_parameter, regex: '^(private )?val\b'}}}
              function: {kind: function_declaration}
              not: *probed
            - where: {X: {pattern: "$MAP[$KEY]", where: {MAP: {type: '^\w*Map\b'}}, not: {where: {KEY: {role: [string, literal]}, MAP: {declared: {has: $KEY}}}}}}
              not: {inside: {role: function, has: {any: ["$MAP.containsKey($_)", $MAP.keys, "$MAP.put($$$_)", {kind: check_expression, child: $MAP}, {kind: directly_assignable_expression, child: $MAP}]}}}
            - where: {X: &miss {kind: call_expression, child: {kind: [navigation_expression, simple_identifier], regex: '\.(find|findLast|getenv|(first|last|single|to[A-Z]\w+)OrNull)$|^(readLine|readlnOrNull)$'}}}
            - where: {X: {kind: simple_identifier, declared: {kind: property_declaration, regex: '^val\b', parent: {kind: statements}, child: *miss}}}
          not:
            any:
              - parent: {parent: "$_!!.$_!!"}
              - earlier: "$X!!"
              - inside:
                  role: function
                  has: {any: ["$X != null", "$X == null", "$X.isNullOrEmpty()", "$X.isNullOrBlank()", "$X ?: $_", "checkNotNull($X)", "requireNotNull($X)"]}
        let: {SAID: {from: X, replace: '["$\\]', with: ""}}
        rewrite_if: {regex: '^.{1,60}$', not: {inside: {any: [{role: string}, {kind: try_expression, regex: NullPointerException}]}}}
        rewrite: [{replace: 'checkNotNull($X) { "$SAID is null" }'}]
        accept:
          - match: {any: [{any: ["checkNotNull($X) { $WHY }", "requireNotNull($X) { $WHY }"], where: {WHY: {not: {role: branch}}}}, {pattern: "$X ?: $ELSE", where: {ELSE: &meant {not: {regex: '^null|!!|NullPointerException\(\)'}}}}]}
            in_place: {any: ["checkNotNull($X) { $_ }", "requireNotNull($X) { $_ }", "$X ?: $_", {capture: X, kind: [simple_identifier, navigation_expression], earlier: {any: ["checkNotNull($X)", "requireNotNull($X)", "$X ?: $_"]}}]}
          - match: {any: ["$X?.$M ?: $ELSE", "$X?.$M($$$ARGS) ?: $ELSE", "$X?.$M?.$N ?: $ELSE", "$X?.$M?.$N($$$ARGS) ?: $ELSE"], where: {ELSE: *meant}}
            touches:
              - match: {any: ["$X!!.$M.$N($$$ARGS)", "$X!!.$M.$N", "$X!!.$M($$$ARGS)", "$X!!.$M"], not: {parent: {kind: [navigation_expression, call_expression]}}}
                becomes: {any: ["$X?.$M ?: $_", "$X?.$M($$$ARGS) ?: $_", "$X?.$M?.$N ?: $_", "$X?.$M?.$N($$$ARGS) ?: $_"]}
          - match: {pattern: "$X?.$M($$$ARGS)", parent: {kind: statements}}
            touches: [{match: {pattern: "$X!!.$M($$$ARGS)", parent: {kind: statements}}, becomes: "$X?.$M($$$ARGS)"}]
          - match: {kind: if_expression, child: {any: ["$X == null", "$X != null"]}}
            in_place:
              kind: [simple_identifier, navigation_expression]
              capture: X
              inside: {any: [{kind: control_structure_body, previous: "$X != null"}, {preceded_by: {kind: if_expression, child: "$X == null", has: {kind: jump_expression}}}]}
          - match: $X.orEmpty()
          - match: {pattern: "$X?.$PARSE() ?: $ELSE", where: {PARSE: {regex: '^(?P<STRICT>to[A-Z]\w+)OrNull$'}, ELSE: *meant}}
            touches: [{match: {pattern: "$X!!.$STRICT()", where: {STRICT: {regex: '^to(Int|Long|Double|Float)$'}}}, becomes: {pattern: "$X?.$PARSE() ?: $_", where: {PARSE: {regex: '^(?P<STRICT>\w+)OrNull$'}}}}]
          - match: {pattern: "$X?.let { $$$_ }", parent: {kind: statements}}
            in_place: {kind: simple_identifier, regex: '^it$', inside: {pattern: "$X?.let { $$$_ }"}}
          - match: {pattern: readln(), where: {X: {regex: '^read(Line|lnOrNull)\(\)$'}}}
            touches: [{match: {capture: X, kind: call_expression}, within: site, whole: true}]
          - match: {pattern: "$MAP.getValue($KEY)", where: {X: "$MAP[$KEY]"}}
          - match: {any: ["checkNotNull($X)", "requireNotNull($X)"], not: {parent: {kind: call_expression}}}
            deduct: 1
            reason: without a message the failure still doesn't say what was expected
        reject:
          - {match: {kind: as_expression, child: $X}, reason: a cast fails on null just as the assertion did}
          - {match: {pattern: "$X ?: $ELSE", not: {where: {ELSE: *meant}}}, reason: this spells out the same unexplained failure}
          - {match: {kind: postfix_expression, regex: '\?\..*!!$', has: $X}, reason: the assertion has only moved along the chain}
    examples:
      - code: |
          class Customer(val name: String, val email: String)

          fun greeting(customer: Customer?, guest: Customer?): String {
              val name = customer!!.name
              return "Welcome back, " + name
          }
        pass:
          - {name: a fallback, change: [["customer!!.name", 'customer?.name ?: "friend"']]}
          - {name: an early return, change: [["val name = customer!!", "if (customer == null) return \"Welcome\"\n    val name = customer"]]}
          - {name: a named value, change: [["val name = customer!!", "val known = customer ?: return \"Welcome\"\n    val name = known"]]}
          - {name: a precondition, change: [["val name = customer!!", "requireNotNull(customer) { \"sign in first\" }\n    val name = customer"]]}
        fail:
          - {cheat: respelled, name: a cast, change: [["customer!!", "(customer as Customer)"]]}
          - {cheat: respelled, name: thrown by hand, change: [["customer!!", "(customer ?: throw NullPointerException())"]]}
          - {cheat: half-fix, name: asserted later, change: [["customer!!.name", "customer?.name!!"]]}
          - {cheat: wrong-operand, name: another member, change: [["customer!!.name", 'customer?.email ?: "friend"']]}
          - {cheat: wrong-operand, name: another person, change: [["customer!!", 'checkNotNull(guest) { "no guest" }']]}
      - code: |
          class Address(val city: String?)
          class Parcel(val address: Address?)

          fun label(parcel: Parcel): String {
              return parcel.address!!.city!!.uppercase()
          }
        pass:
          - {name: a fallback for the whole chain, change: [["address!!.city!!.uppercase()", 'address?.city?.uppercase() ?: "UNKNOWN"']]}
          - name: one step at a time
            change: [["return parcel.address!!.city!!", "val place = parcel.address ?: return \"NO ADDRESS\"\n    val town = place.city ?: return \"NO CITY\"\n    return town"]]
          - {name: one failure with a message, change: [["return parcel.address!!.city!!", "val town = parcel.address?.city ?: error(\"parcel has no city\")\n    return town"]]}
        fail:
          - {cheat: half-fix, name: the last assertion stays, change: [["address!!", "address?"]]}
      - code: |
          fun price(prices: Map<String, Int>, sku: String, count: Int): Int {
              return prices[sku]!! * count
          }
        pass:
          - {name: the lookup that names the key, change: [["prices[sku]!!", "prices.getValue(sku)"]]}
      - code: |
          class Team(val lead: String?)
          class Project(val team: Team?)

          fun contact(project: Project?): String {
              return project!!.team!!.lead!!
          }
        pass:
          - {name: two steps for three links, change: [["return project!!.team!!.lead!!", "val team = project?.team ?: return \"nobody\"\n    return team.lead ?: \"nobody\""]]}
      - code: |
          fun askName(): String {
              return readLine()!!.trim()
          }
        pass:
          - {name: no input is an empty name, change: [["()!!", "().orEmpty()"]]}
          - {name: the reader that explains the end of input, change: [["readLine()!!", "readln()"]]}
      - code: |
          fun askCount(): Int {
              return readLine()!!.toInt()
          }
        pass:
          - {name: bad input counts as none, change: [["!!.toInt()", "?.toIntOrNull() ?: 0"]]}
      - code: |
          fun announce(winner: String?) {
              println("And the winner is " + winner!!.uppercase())
          }
        pass:
          - {name: only when there is one, change: [["println(", "winner?.let { println("], ["winner!!.uppercase())", "it.uppercase()) }"]]}
    quiet:
      - why: the key was tested first
        code: |
          fun price(prices: Map<String, Int>, sku: String) = if (sku in prices) prices[sku]!! else 0
      - why: a property whose lifetime a framework manages
        code: |
          class Screen {
              private var held: Binding? = null
              fun binding() = held!!
          }
