tag: swift:any-escape
title: Ask for the type that you need
task: Have the compiler check what is passed as $NAME; today the signature accepts anything, and the body insists on a $T.
constraint: The parameter has the type that the body needs, and is used without a cast.
minutes: 6
rank: 6
severity: bug
why: >
  A parameter of type Any that is always forced to one type moves a check from compile time to a crash at run time, and
  hides from callers what they have to pass. With the real type in the signature, a wrong argument doesn't build.
docs: https://docs.swift.org/swift-book/documentation/the-swift-programming-language/typecasting/#Type-Casting-for-Any-and-AnyObject
skills: [interface-design, data-modeling]
spoilers: [Declare]
narrower: >
  Only a parameter whose single use is a forced cast is reported, in a function that no protocol or superclass can have
  dictated. Actions, overrides and dictionaries of Any, which are often JSON, stay quiet.
hints:
  - What happens when a caller passes something else, and when do they find out?
  - The body already says which type it needs. That knowledge belongs where callers can see it.
  - Declare the parameter as $T and remove the cast.
  - "func name($NAME: ____) { … $NAME … }"
languages:
  swift:
    files: source
    signals:
      - match:
          kind: as_expression
          pattern: $NAME as! $T
          where:
            NAME: {kind: simple_identifier, declared: {kind: parameter, child: {kind: user_type, regex: '^Any(Object)?$', capture: ANY}}}
          function:
            kind: function_declaration
            has: {kind: simple_identifier, refers_to: NAME, not: {parent: {kind: [parameter, value_argument_label]}}, times: {max: 1}}
            any:
              - child: {kind: modifiers, regex: private}
              - parent: {kind: source_file}
              - parent: {parent: {kind: class_declaration, not: {any: [{child: {kind: inheritance_specifier}}, {fields: {declaration_kind: {regex: extension}}}]}}}
            not: {child: {kind: modifiers, regex: '@IBAction|@objc|override'}}
        accept:
          - match: {kind: parameter, all: [{child: $NAME}, {child: $T}], not: {function: {has: {kind: as_expression, child: $NAME}}}}
            in_place: $NAME
        reject:
          - match: {kind: as_expression, child: $NAME, regex: 'as\?'}
            reason: the crash is gone, but a wrong argument still compiles
          - match: {kind: function_declaration, all: [{child: {kind: parameter, child: $NAME, not: {child: $T}}}], not: {has: {kind: as_expression, child: $NAME}}}
            reason: the body needs a $T, and the signature doesn't promise one
    examples:
      - code: |
          struct Invoice {
              let cents: Int
          }

          func amountDue(for document: Any) -> Int {
              let invoice = document as! Invoice
              return invoice.cents
          }
        pass:
          - {name: typed, change: [["document: Any", "document: Invoice"], [" as! Invoice", ""]]}
        fail:
          - {cheat: respelled, name: any object, change: [["document: Any", "document: AnyObject"]]}
          - {cheat: half-fix, name: only the cast goes, change: [[" as! Invoice", ""]]}
          - {cheat: wrong-operand, name: another type, change: [["document: Any", "document: Int"], [" as! Invoice", ""]]}
      - code: |
          func shout(_ message: Any) {
              print((message as! String).uppercased())
          }
        pass:
          - {name: typed, change: [["Any", "String"], ["(message as! String)", "message"]]}
    quiet:
      - why: the framework dictates the signature
        code: |
          class Form { @IBAction func tapped(_ sender: Any) { use(sender as! UIButton) } }
      - why: several types are expected
        code: |
          func size(_ value: Any) -> Int {
              if let text = value as? String { return text.count }
              return value as! Int
          }
