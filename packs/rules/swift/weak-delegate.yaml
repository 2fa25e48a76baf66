tag: swift:weak-delegate
title: Point back at a delegate without owning it
task: Let this object and its $NAME both be freed; today each keeps the other alive as soon as the owner sets itself here.
constraint: The property stays optional and of the same protocol, and no longer keeps its value alive.
minutes: 5
rank: 7
severity: bug
why: >
  A delegate is nearly always the object's owner. A plain property is a strong reference, so the two form a cycle that
  reference counting never frees. Only class instances can be referred to weakly, which is why delegate protocols
  inherit from AnyObject.
docs: https://docs.swift.org/swift-book/documentation/the-swift-programming-language/protocols/#Delegation
skills: [interface-design, state-reasoning]
spoilers: [weak, AnyObject]
narrower: >
  Only optional properties of classes that are named delegate or dataSource are reported. One that the file fills with a
  new object is that object's only owner and stays quiet, as do transitioning and app delegates.
hints:
  - Who creates this object, who becomes its $NAME, and which of the two is released first?
  - The reference from child to owner must not count. That is possible only for a type that is known to be a class.
  - Mark the property weak, and have its protocol inherit from AnyObject.
  - |
    protocol SomeDelegate: ____ { … }
    ____ var $NAME: SomeDelegate?
languages:
  swift:
    files: source
    signals:
      - match:
          kind: property_declaration
          regex: '^((public|internal|open|private|fileprivate|@objc)\s+)*var\s+(?P<NAME>delegate|dataSource)\s*:\s*\(?(any )?(?P<PROTOCOL>\w*(Delegate|DataSource|Protocol))\)?[?!](\s*=\s*nil)?$'
          child: {kind: value_binding_pattern, capture: VAR}
          parent: {kind: class_body, parent: {fields: {declaration_kind: {regex: '^class$'}}}}
          not:
            any:
              - where: {PROTOCOL: {regex: 'Transitioning|AppDelegate|Diffable'}}
              - file: {has: {kind: assignment, regex: '^(self\.)?(?P<NAME>\w+) = [A-Z]\w*\('}}
              - file: {has: {kind: class_declaration, fields: {name: {regex: '^(?P<PROTOCOL>\w+)$'}}}}
        rewrite_if:
          file:
            has:
              kind: protocol_declaration
              fields: {name: {regex: '^(?P<PROTOCOL>\w+)$'}}
              regex: &class_bound '^[^{]*(@objc|\b(AnyObject|class|NSObjectProtocol)\b)'
        rewrite: [{at: VAR, replace: weak var}]
        accept:
          - match:
              kind: property_declaration
              regex: '\bweak\s+(\w+\s+)?var\s+(?P<NAME>\w+)\s*:\s*\(?(any )?(?P<PROTOCOL>\w+)\)?[?!]'
              not: {file: {has: &unbound {kind: protocol_declaration, fields: {name: {regex: '^(?P<PROTOCOL>\w+)$'}}, not: {any: [{regex: *class_bound}, {regex: '^[^{]*:\s*(UI|NS)'}]}}}}
            touches: [{match: *unbound, within: file}]
        reject:
          - match: {kind: property_declaration, regex: '\bweak\b', file: {has: *unbound}}
            reason: a struct could adopt $PROTOCOL, so the compiler refuses a weak reference to it
          - match: {kind: property_declaration, regex: '\bunowned\b'}
            reason: an unowned reference crashes when it is used after the delegate has gone
    examples:
      - code: |
          protocol ScannerDelegate: AnyObject {
              func didScan(_ code: String)
          }

          final class BarcodeScanner {
              var delegate: ScannerDelegate?

              func found(_ code: String) {
                  delegate?.didScan(code)
              }
          }
        pass:
          - {name: with the existential spelled out, change: [["var delegate: ScannerDelegate?", "weak var delegate: (any ScannerDelegate)?"]]}
        fail:
          - {cheat: respelled, name: implicitly unwrapped, change: [["ScannerDelegate?", "ScannerDelegate!"]]}
          - {cheat: wrong-operand, name: any object, change: [["var delegate: ScannerDelegate?", "weak var delegate: AnyObject?"]]}
          - {cheat: dropped, name: no delegate, change: [["    var delegate: ScannerDelegate?\n", ""]]}
      - code: |
          protocol KeypadDelegate {
              func pressed(_ digit: Int)
          }

          final class Keypad {
              var delegate: KeypadDelegate?
          }
        pass:
          - {name: with the protocol limited to classes, change: [["KeypadDelegate {", "KeypadDelegate: AnyObject {"], ["var delegate", "weak var delegate"]]}
        fail:
          - {cheat: half-fix, name: the protocol is open to structs, change: [["var delegate", "weak var delegate"]]}
    quiet:
      - why: a struct can't be part of a cycle by itself
        code: |
          struct Options { var delegate: ScannerDelegate? }
      - why: nothing else keeps this helper alive
        code: |
          class Feed {
              var dataSource: FeedDataSource?
              func load() { dataSource = ListSource() }
          }
