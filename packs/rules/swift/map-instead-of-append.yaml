tag: swift:map-instead-of-append
title: Derive one array from another
task: Define $RESULT as what it is, one value for each element of $LIST; today it starts empty and a loop fills it.
constraint: The array has the same elements in the same order, and needs no appending.
minutes: 6
rank: 5
severity: style
why: >
  With a loop, the reader has to check the whole body to learn that nothing is skipped or added twice. map promises one
  result for each element, reserves the room once, and lets the array be a constant.
docs: https://developer.apple.com/documentation/swift/sequence/map(_:)
skills: [iteration, composition]
spoilers: [map]
narrower: Loops that do anything more, that await or throw, or that read the array they are filling stay quiet.
hints:
  - How does the number of elements in $RESULT relate to the number in $LIST?
  - Say only how one element becomes one result, and leave the collecting to the sequence.
  - map takes that step as a closure and returns the array.
  - let $RESULT = ____.____ { $ITEM in ____ }
languages:
  swift:
    signals:
      - match:
          any:
            - "var $RESULT = [$ELEMENT]()\nfor $ITEM in $LIST { $STEP }"
            - "var $RESULT: [$ELEMENT] = []\nfor $ITEM in $LIST { $STEP }"
          where:
            ITEM: {regex: '^[a-zA-Z]\w*$'}
            STEP: {pattern: $RESULT.append($VALUE), has: $ITEM, not: {any: [{regex: 'contentsOf:'}, {has: {kind: [try_expression, await_expression]}}, {has: {kind: simple_identifier, pattern: $RESULT, times: {min: 2}}}]}}
          not:
            later: {any: [{kind: directly_assignable_expression, has: $RESULT}, {kind: prefix_expression, regex: '^&', has: $RESULT}, {kind: call_expression, parent: {kind: statements}, child: {kind: navigation_expression, has: $RESULT}}, {kind: navigation_expression, child: $RESULT, regex: '\.(remove|pop)\w*$'}]}
        report: STEP
        rewrite_if: {not: {any: [{inside: {kind: init_declaration}}, {regex: '\$\d'}]}}
        rewrite: [{replace: "let $RESULT: [$ELEMENT] = $(LIST).map { $ITEM in $VALUE }"}]
        accept:
          - match:
              any:
                - "$SOURCE.map { $ITEM in $VALUE }"
                - "$SOURCE.map({ $ITEM in $VALUE })"
                - "$SOURCE.map { $ITEM in return $VALUE }"
                - any: ["$SOURCE.map { $SHORT }", "$SOURCE.map({ $SHORT })"]
                  all:
                    # The short form has the same words as the original, apart from the element's name.
                    - where: {SHORT: {regex: '\$0', not: {any: [{has: $ITEM}, {has: {items: {max: 0}, capture: WORD, not: {any: [{regex: '^\$0$'}, {where: {VALUE: {has: {capture: WORD}}}}]}}}]}}}
                    - not: {where: {VALUE: {has: {items: {max: 0}, capture: WORD, not: {any: [$ITEM, {where: {SHORT: {has: {capture: WORD}}}}]}}}}}
                - {pattern: $SOURCE.map($_), regex: '\(\\(?P<PATH>[\w.]+)\)$', where: {VALUE: {regex: '^(?P<ITEM>\w+)(?P<PATH>[\w.]+)$'}}}
                - {pattern: Array($SOURCE), where: {VALUE: $ITEM}}
              where: {SOURCE: {any: [$LIST, ($LIST)]}}
              parent: {any: [{kind: property_declaration, fields: {name: $RESULT}}, {kind: control_transfer_statement}]}
        touches:
          - {match: $STEP, within: site, whole: true}
          - {match: {pattern: return $RESULT}, becomes: {any: [return $RESULT, {kind: control_transfer_statement, regex: '\.map\b|Array\('}]}}
        reject:
          - match: {any: [$RESULT += $_, {kind: call_expression, regex: '\.forEach\b', has: $RESULT.append($_)}]}
            reason: the array is still filled from outside, one element at a time
          - match: {kind: call_expression, regex: '\.map\b', has: $LIST, parent: {any: [{kind: assignment, regex: '^_'}, {kind: statements, items: {min: 2}}]}}
            reason: map returns the new array, and here nothing keeps it
          - match: {kind: call_expression, child: $LIST.map, has: {kind: navigation_suffix, capture: MEMBER, inside: {kind: call_suffix, previous: $LIST.map}, not: {any: [{regex: '^\.(map|init)$'}, {where: {STEP: {has: $MEMBER}}}]}}}
            reason: each element now becomes something other than `$VALUE`
    examples:
      - code: |
          struct Track {
              let title: String
              let artist: String
          }

          func titles(of album: [Track]) -> [String] {
              var names = [String]()
              for track in album {
                  names.append(track.title)
              }
              return names
          }
        pass:
          - {name: by key path, change: [["var names = [String]()\n    for track in album {\n        names.append(track.title)\n    }\n    return names", "return album.map(\\.title)"]]}
          - {name: with the short argument, change: [["var names = [String]()\n    for track in album {\n        names.append(track.title)\n    }", "let names = album.map { $0.title }"]]}
        fail:
          - {cheat: respelled, name: forEach, change: [["for track in album {", "album.forEach { track in"]]}
          - {cheat: wrong-operand, name: another property, change: [["var names = [String]()\n    for track in album {\n        names.append(track.title)\n    }", "let names = album.map { $0.artist }"]]}
          - {cheat: half-fix, name: the result isn't kept, change: [["for track in album {\n        names.append(track.title)\n    }", "_ = album.map { track in track.title }"]]}
    quiet:
      - why: each element adds several
        code: |
          func all(_ rows: [[Int]]) -> [Int] {
              var cells = [Int]()
              for row in rows { cells.append(contentsOf: row) }
              return cells
          }
      - why: the closure of map can't await
        code: |
          func load(_ ids: [Int]) async -> [Page] {
              var pages: [Page] = []
              for id in ids { pages.append(await page(id)) }
              return pages
          }
