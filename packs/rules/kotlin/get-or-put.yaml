tag: kotlin:get-or-put
title: Look up or create in one expression
task: Get the entry for $KEY, made on first use, in one step; today the code tests, stores and looks up again, and the compiler still thinks it may be null.
constraint: A missing entry gets the same initial value, an existing one is kept, and the result needs no null handling.
minutes: 6
rank: 5
severity: style
why: >
  The compiler can't connect a test on a map with a later lookup, so the three-step form ends in !! or a ?. that can never
  skip. getOrPut returns a non-null value, names the key once, and builds the default only when it is needed.
docs: https://kotlinlang.org/docs/map-operations.html
skills: [data-modeling, invariant-reasoning]
spoilers: [getOrPut, computeIfAbsent]
narrower: Only where the very next statement reads the same entry, and the key is a plain name or member.
hints:
  - Why does the compiler still doubt that the entry exists, one line after it was stored?
  - Ask the map for the value, and tell it in the same call how to make one if there is none.
  - A MutableMap has getOrPut, which takes the key and a lambda.
  - "$MAP.____($KEY) { ____ }"
languages:
  kotlin:
    signals:
      - match:
          any: ["if ($MISSING) { $STORE }", "if ($MISSING) $STORE"]
          all:
            - where: {MISSING: {any: ["!$MAP.containsKey($KEY)", "$KEY !in $MAP", "$MAP[$KEY] == null"]}}
            - has: {any: ["$MAP[$KEY] = $FRESH", "$MAP.put($KEY, $FRESH)"], capture: STORE}
            - where: {KEY: {regex: '^[\w.]+$'}}
            - next:
                has:
                  any: ["$MAP[$KEY]!!", "$MAP.get($KEY)!!", $MAP.getValue($KEY), {pattern: "$MAP[$KEY]", next: {regex: '^\?\.'}}]
                  capture: READ
                  stop: {role: [closure, branch, block]}
                capture: USE
                not: {any: [{role: [branch, loop]}, {kind: [elvis_expression, assignment]}]}
        let: {INITIAL: {from: FRESH}}
        rewrite_if: {not: {any: [{has: {kind: jump_expression}}, {where: {USE: {has: {capture: MAP, kind: simple_identifier, times: {min: 2}}}}}]}}
        rewrite:
          - {replace: ""}
          - {at: READ, replace: "$MAP.getOrPut($KEY) { $INITIAL }"}
          - {each: {kind: "?.", parent: {previous: {capture: READ}}}, within: USE, replace: .}
        accept:
          - match: &single {any: ["$MAP.getOrPut($KEY) { $FRESH }", "$MAP.computeIfAbsent($KEY) { $FRESH }"]}
        touches:
          - {match: {capture: STORE}, within: site, whole: true}
          - {match: {capture: MISSING}, within: site, whole: true}
          - {match: {capture: READ}, within: USE, whole: true, becomes: *single}
          - {match: {kind: "?.", parent: {previous: {capture: READ}}}, within: USE}
        reject:
          - {match: "$MAP.putIfAbsent($$$_)", reason: the entry is still looked up a second time}
          - {match: {any: ["$MAP.getOrElse($$$_)", "$MAP.getOrDefault($$$_)"]}, reason: the new value is never stored in the map}
    examples:
      - code: |
          fun anagrams(words: List<String>): Map<List<Char>, List<String>> {
              val groups = mutableMapOf<List<Char>, MutableList<String>>()
              for (word in words) {
                  val letters = word.toList().sorted()
                  if (!groups.containsKey(letters)) {
                      groups[letters] = mutableListOf()
                  }
                  groups[letters]!!.add(word)
              }
              return groups
          }
        pass:
          - name: through a named entry
            change: [["if (!groups.containsKey(letters)) {\n            groups[letters] =", "val group = groups.getOrPut(letters) {\n           "], ["groups[letters]!!", group]]
        fail:
          - {cheat: respelled, name: putIfAbsent, change: [["if (!groups.containsKey(letters)) {\n            groups[letters] = mutableListOf()\n        }", "groups.putIfAbsent(letters, mutableListOf())"]]}
          - {cheat: half-fix, name: never stored, change: [["if (!groups.containsKey(letters)) {\n            groups[letters] =", "val group = groups.getOrElse(letters) {\n           "], ["groups[letters]!!", group]]}
          - {cheat: wrong-operand, name: another key, change: [["if (!groups.containsKey(letters)) {\n            groups[letters] =", "val group = groups.getOrPut(word.toList()) {\n           "], ["groups[letters]!!", group]]}
      - code: |
          fun subscribe(topics: MutableMap<String, MutableSet<Int>>, topic: String, user: Int) {
              if (topic !in topics) topics[topic] = mutableSetOf()
              topics[topic]?.add(user)
          }
    quiet:
      - why: a default that nothing reads here
        code: |
          fun defaults(headers: MutableMap<String, String>, name: String) {
              if (name !in headers) headers[name] = "none"
              send(headers)
          }
      - why: the branch does more than store
        code: |
          fun join(room: String, user: Int) {
              if (room !in rooms) {
                  rooms[room] = mutableSetOf()
                  announce(room)
              }
              rooms[room]!!.add(user)
          }
