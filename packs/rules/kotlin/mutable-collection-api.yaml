tag: kotlin:mutable-collection-api
title: Hand out a read-only view
task: Keep callers from changing $FIELD behind this class's back; today they get the very collection that it manages, with all its mutators.
constraint: Callers can read the same elements, and only the class can add or remove any.
minutes: 7
rank: 7
severity: style
why: >
  Whatever the class checks or updates when it changes its collection, a caller with a MutableList can skip. Kotlin
  splits the collection interfaces for this reason: keep the mutable one private, and publish the one without add and clear.
docs: https://kotlinlang.org/docs/coding-conventions.html#names-for-backing-properties
skills: [interface-design, invariant-reasoning]
spoilers: [toList, "backing"]
narrower: Only a private collection that a public member returns as mutable, or a public one for which the class has its own add method. Builders and adapters stay quiet.
hints:
  - What stops a caller from clearing $FIELD, and would this class find out?
  - The object can stay the same while the type that outsiders see offers less.
  - Publish List, Set or Map, over a private backing property or as a copy from toList.
  - "private val _items = …;  val items: ____<Item> get() = ____"
languages:
  kotlin:
    files: source
    signals:
      - match:
          kind: [function_declaration, property_declaration]
          parent: {kind: class_body}
          any:
            - child: {kind: user_type, capture: TYPE, next: {kind: function_body, capture: BODY, regex: '^(=|\{\s*return)\s*(?P<FIELD>\w+)\s*\}?$'}}
            - child: {kind: variable_declaration, child: {kind: user_type, capture: TYPE}}
              any: [{regex: '=\s*(?P<FIELD>\w+)$'}, {next: {kind: getter, regex: '^get\(\)\s*=\s*(?P<FIELD>\w+)$'}}]
          all:
            - where: {TYPE: {regex: '^(Mutable(List|Set|Map)|ArrayList|Hash(Set|Map))<'}}
            - parent: {child: {kind: property_declaration, regex: '^private ', child: {kind: variable_declaration, child: {capture: FIELD}}}}
          not: {any: [{child: {kind: modifiers, regex: 'private|protected|internal|override'}}, {regex: '^var\b'}]}
        report: TYPE
        let: {VIEW: {from: TYPE, replace: '^(Mutable|Array|Hash)', with: ""}}
        accept:
          - match: {kind: user_type, capture: VIEW, parent: {kind: function_declaration, child: {kind: function_body, has: {capture: FIELD}}}}
            touches: [{match: {kind: simple_identifier, capture: FIELD}, within: site, becomes: &copy {any: [$FIELD, $FIELD.toList(), $FIELD.toSet(), $FIELD.toMap()]}}]
          - match: {kind: property_declaration, child: {child: {kind: user_type, capture: VIEW}}, any: [{child: *copy}, {next: {kind: getter, has: *copy}}], not: {regex: '^private'}}
        reject:
          - {match: {kind: user_type, regex: '^(Mutable\w+|ArrayList|Hash\w+)<', not: {capture: TYPE}}, reason: this type has mutators too}
          - {match: {kind: function_declaration, child: {kind: user_type, capture: VIEW}, not: {has: {capture: FIELD}}}, reason: callers no longer get the elements of $FIELD}
      - match:
          kind: property_declaration
          regex: '^val\b'
          all:
            - child: {kind: variable_declaration, child: {kind: simple_identifier, capture: FIELD}}
            - child: {kind: call_expression, regex: '^(mutable(List|Set|Map)Of|ArrayList|arrayListOf)(<.*>)?\(\)$'}
          parent:
            kind: class_body
            child:
              kind: function_declaration
              all: [{child: {kind: simple_identifier, regex: '^(add|put|register)'}}]
              has: {any: [$FIELD.add($_), $FIELD += $_, "$FIELD[$_] = $_"]}
              not: {child: {kind: modifiers, regex: private}}
            parent: {not: {any: [{regex: '^private'}, {child: {kind: type_identifier, regex: 'Builder|Adapter|Fake'}}]}}
        accept:
          - match:
              kind: property_declaration
              regex: '^private val\b'
              child: {kind: variable_declaration, child: {kind: simple_identifier, capture: BACKING}}
              has: {kind: call_expression, regex: '^(mutable\w+Of|ArrayList|arrayListOf)\b'}
              parent:
                child:
                  any:
                    - {kind: property_declaration, regex: '^val \w+: (List|Set|Map|Collection)<', child: {child: {capture: FIELD}}, any: [{has: {capture: BACKING}}, {next: {kind: getter, has: {capture: BACKING}}}]}
                    - {kind: function_declaration, regex: '^fun \w+\(\): (List|Set|Map|Collection)<', has: {capture: BACKING}}
            touches: [{match: {kind: simple_identifier, capture: FIELD, inside: {role: function}}, within: file, becomes: {kind: simple_identifier, any: [{capture: BACKING}, {capture: FIELD, not: {parent: {kind: directly_assignable_expression}}, next: {not: {regex: '^\.(add|remove|clear|put)'}}}]}}]
        reject:
          - {match: {kind: property_declaration, regex: '^(var|val \w+: Mutable)', child: {child: {capture: FIELD}}}, reason: callers can still change the collection}
    examples:
      - code: |
          class Playlist {
              private val tracks = mutableListOf<String>()

              fun enqueue(track: String) {
                  if (track !in tracks) tracks.add(track)
              }

              fun upcoming(): MutableList<String> = tracks
          }
        pass:
          - {name: a view, change: [["MutableList<", "List<"]]}
          - {name: a snapshot, change: [["MutableList<String> = tracks", "List<String> = tracks.toList()"]]}
        fail:
          - {cheat: respelled, name: another mutable type, change: [["MutableList<", "MutableCollection<"]]}
          - {cheat: constant, name: nothing to read, change: [["MutableList<String> = tracks", "List<String> = emptyList()"]]}
          - {cheat: dropped, name: duplicates get in, change: [["MutableList<", "List<"], ["if (track !in tracks) ", ""]]}
      - code: |
          class Basket {
              val prices = mutableListOf<Int>()

              fun add(price: Int) {
                  require(price > 0)
                  prices.add(price)
              }
          }
        pass:
          - name: a backing property
            change: [["val prices = mutableListOf<Int>()", "private val _prices = mutableListOf<Int>()\n    val prices: List<Int>\n        get() = _prices"], [" prices.add", " _prices.add"]]
    quiet:
      - why: the caller gets a list of its own
        code: |
          class Deck {
              private val cards = listOf(1, 2)
              fun hand(): MutableList<Int> = cards.toMutableList()
          }
      - why: already read-only
        code: |
          class Deck {
              private val cards = mutableListOf<Int>()
              fun hand(): List<Int> = cards
          }
