tag: swift:nsstring
title: Stay with Swift's own String
task: Do this with Swift's own string type; today the text takes a detour through an Objective-C class.
constraint: The same text results from the same inputs, and no NSString is made.
minutes: 3
rank: 2
severity: style
warm_up: true
why: >
  String has the same initialisers for formats and for decoding. Going through NSString adds an object, a cast on the way
  back and a second idea of length, in UTF-16 units, for the next reader to trip over.
docs: https://developer.apple.com/documentation/swift/string
skills: [data-modeling]
spoilers: [" String("]
narrower: >
  Only an NSString that is made from a format or from data and cast straight back is reported. Casts for path methods,
  ranges and drawing, which String lacks, stay quiet.
hints:
  - What does the Objective-C object do here, between being made and being cast away?
  - The type that you want in the end can be made from the same arguments.
  - With Foundation imported there are String(format:) and String(data:encoding:), whose encodings are written like .utf8.
  - "____(format: …) or ____(data: …, encoding: ____)"
languages:
  swift:
    signals:
      - match: {kind: as_expression, pattern: "NSString(format: $FORMAT, $$$VALUES) as String", where: {FORMAT: {role: string}}}
        rewrite: [{replace: "String(format: $FORMAT, $$$VALUES)"}]
        accept:
          - match: {any: ["String(format: $FORMAT, $$$VALUES)", "String(format: $FORMAT, arguments: [$$$VALUES])"], not: {parent: {kind: as_expression}}}
        reject: &detour
          - match: {kind: [simple_identifier, type_identifier], regex: '^NSMutableString$'}
            reason: that is the same detour through another class
          - match: {kind: as_expression, regex: 'as NSString$'}
            reason: the text still becomes an NSString
      - match:
          kind: as_expression
          any:
            - "NSString(data: $DATA, encoding: $ENCODING) as String?"
            - "NSString(data: $DATA, encoding: $ENCODING) as? String"
          where: {ENCODING: {regex: '^String\.Encoding\.(?P<CODE>\w+)\.rawValue$'}}
        rewrite: [{replace: "String(data: $DATA, encoding: .$CODE)"}]
        accept: &decoded
          - match: {pattern: "String(data: $DATA, encoding: $_)", regex: '\.(?P<CODE>\w+)\)$', not: {regex: 'rawValue'}}
        reject: *detour
    examples:
      - code: |
          import Foundation

          func clock(minutes: Int, seconds: Int) -> String {
              return NSString(format: "%02d:%02d", minutes, seconds) as String
          }
        pass:
          - {name: with the values in an array, change: [["NSString(format: \"%02d:%02d\", minutes, seconds) as String", "String(format: \"%02d:%02d\", arguments: [minutes, seconds])"]]}
        fail:
          - {cheat: respelled, name: the mutable class, change: [["NSString", "NSMutableString"]]}
          - {cheat: wrong-operand, name: the values change places, change: [["NSString", "String"], ["minutes, seconds) as String", "seconds, minutes)"]]}
          - {cheat: literal, name: the padding is lost, change: [["NSString(format: \"%02d:%02d\"", "String(format: \"%d:%d\""], [" as String", ""]]}
      - code: |
          import Foundation

          func text(of body: Data) -> String? {
              return NSString(data: body, encoding: String.Encoding.utf8.rawValue) as String?
          }
    quiet:
      - why: String has no path methods
        code: |
          func suffix(_ path: String) -> String { (path as NSString).pathExtension }
      - why: the result is needed as an object
        code: |
          func key(_ id: Int) -> NSString { NSString(format: "row-%d", id) }
