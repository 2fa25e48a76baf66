tag: swift:strong-self-capture
title: Break the cycle through a stored closure
task: Let this object be freed when its owner lets go of it; today a closure that outlives the call keeps it alive for good.
constraint: The closure does the same work while the object exists, and doesn't own it.
minutes: 7
rank: 9
severity: bug
why: >
  A closure owns what it captures. When the object owns the closure in turn, or a repeating timer or the notification
  centre does, the count never reaches zero: deinit doesn't run, and the dismissed screen goes on reacting to events.
docs: https://docs.swift.org/swift-book/documentation/the-swift-programming-language/automaticreferencecounting/#Strong-Reference-Cycles-for-Closures
skills: [state-reasoning, failure-modes]
spoilers: [weak, unowned]
narrower: >
  Only closures in classes that are known to be kept are reported: repeating timers, block observers, stored Combine
  sinks, and those assigned to a property of the object or of something that it owns. One-off callbacks, timers that
  stop themselves, singletons and app delegates stay quiet.
hints:
  - Draw an arrow from each owner to what it keeps alive. Where do the arrows from this closure end?
  - One of the references has to stop counting, and the closure then has to cope with an object that is gone.
  - A capture list with weak self makes self an optional inside the closure.
  - "{ [____ self] value in guard let self else { ____ } … }"
languages:
  swift:
    files: source
    signals:
      - match:
          kind: lambda_literal
          child: {kind: statements, capture: BODY, has: {kind: self_expression}}
          any:
            - inside:
                kind: call_expression
                stop: {role: block}
                any:
                  - regex: '^Timer\.scheduledTimer\(withTimeInterval:[^{]*repeats:\s*true'
                    not: {regex: '\.invalidate\(\)'}
                  - child: {kind: navigation_expression, regex: '\.addObserver$'}
                    regex: '^[^{]*\(\s*forName:'
                    not: {regex: 'removeObserver'}
                  - child: {kind: navigation_expression, regex: '\.sink$'}
                    parent: {kind: navigation_expression, regex: '\.store$', parent: {regex: '\(in: &(self\.)?\w+\)$'}}
            - parent:
                kind: assignment
                fields:
                  target:
                    regex: '^(self\.)?(?P<OWNER>[a-z]\w*)(\??\.\w+)?$'
                    has: {kind: [simple_identifier, navigation_expression], regex: '^(self\.)?(?P<OWNER>\w+)$', declared: {kind: property_declaration, parent: {kind: class_body}, not: {regex: '^[^=]*\b(weak|unowned|static)\b'}}}
          inside:
            kind: class_declaration
            fields: {declaration_kind: {regex: '^class$'}}
            not: {any: [{regex: '^[^{]*(AppDelegate|ApplicationDelegate)'}, {regex: 'static (let|var) (shared|default)\w*'}]}
          not:
            any:
              - child: {kind: capture_list, regex: '(weak|unowned)\S* (\w+ = )?self'}
              - inside: {kind: lambda_literal, child: {kind: capture_list, regex: 'weak self'}, not: {regex: 'let `?self'}}
        rewrite_if:
          regex: '^\{[^\n]*\n'
          not: {any: [{child: {kind: [capture_list, attribute]}}, {regex: '\$\d|\breturn [^\s}]|\[(weak|unowned) self'}, {has: {kind: lambda_function_type, regex: '[:>]'}}]}
          any:
            - child: {kind: lambda_function_type, capture: SIGNATURE}
              any: [{not: {parent: {kind: assignment}}}, &void {where: {BODY: {any: [{items: {min: 2}}, {child: {kind: assignment}}]}}}]
            - {parent: {kind: assignment}, child: {kind: "{", capture: BRACE}, not: {child: {kind: lambda_function_type}}, all: [*void]}
          where: {BODY: {child: {capture: FIRST}}}
        rewrite:
          - {at: SIGNATURE, replace: "[weak self] $SIGNATURE"}
          - {at: BRACE, replace: "{ [weak self] in"}
          - {at: FIRST, before: "guard let self = self else { return }"}
        accept:
          - match:
              kind: lambda_literal
              child: {kind: capture_list, regex: '\bweak self\b'}
              any:
                - child:
                    kind: statements
                    child:
                      any: ["guard let self else { $$$_ }", "guard let self = self else { $$$_ }", "guard let `self` = self else { $$$_ }"]
                      child: &leaves {kind: statements, child: {kind: control_transfer_statement}}
                      not: {preceded_by: {has: {kind: self_expression}}}
                - any:
                    - child: {kind: statements, child: {pattern: "guard let $_ = self else { $$$_ }", child: *leaves}}
                    - child: {kind: statements, child: {any: ["if let self { $$$_ }", "if let $_ = self { $$$_ }"]}}
                    - regex: '\bself\?'
                  not: {has: &bare {kind: navigation_expression, regex: '^self\.', not: {inside: {kind: if_statement, regex: '^if let self\b'}}}}
            touches:
              - match: {pattern: self.$MEMBER}
                within: site
                becomes: {any: [self.$MEMBER, "self?.$MEMBER", {pattern: $STRONG.$MEMBER, function: {regex: 'guard let (?P<STRONG>\w+) = self\b'}}]}
          - match: {kind: lambda_literal, child: {kind: capture_list, regex: '\bunowned self\b'}}
            deduct: 1
            reason: unowned breaks the cycle, but crashes if the closure ever runs after the object is gone
        reject:
          - match: {kind: postfix_expression, regex: '^self!$'}
            reason: forcing self crashes in just the case that the weak reference makes possible
          - match: {kind: lambda_literal, child: {kind: capture_list, regex: 'weak self'}, has: *bare, not: {regex: 'let `?self'}}
            reason: a weak self is an optional, which has to be unwrapped or chained before use
    examples:
      - code: |
          import Foundation

          final class Stopwatch {
              private var timer: Timer?
              private var seconds = 0

              func start() {
                  timer = Timer.scheduledTimer(withTimeInterval: 1, repeats: true) { _ in
                      self.seconds += 1
                  }
              }

              deinit { timer?.invalidate() }
          }
        pass:
          - {name: chained, change: [["{ _ in", "{ [weak self] _ in"], ["self.seconds", "self?.seconds"]]}
          - {name: the short binding, change: [["{ _ in", "{ [weak self] _ in\n            guard let self else { return }"]]}
          - {name: under another name, change: [["{ _ in", "{ [weak self] _ in\n            guard let watch = self else { return }"], ["self.seconds", "watch.seconds"]]}
          - {name: unowned, change: [["{ _ in", "{ [unowned self] _ in"]]}
        fail:
          - {cheat: respelled, name: captured strongly by name, change: [["{ _ in", "{ [self] _ in"]]}
          - {cheat: half-fix, name: the optional isn't unwrapped, change: [["{ _ in", "{ [weak self] _ in"]]}
          - {cheat: half-fix, name: forced, change: [["{ _ in", "{ [weak self] _ in"], ["self.seconds", "self!.seconds"]]}
          - {cheat: wrong-operand, name: the timer is weak instead, change: [["{ _ in", "{ [weak timer] _ in"]]}
      - code: |
          final class Download {
              var onFinish: (() -> Void)?
              var isDone = false

              func prepare() {
                  onFinish = {
                      self.isDone = true
                  }
              }
          }
      - code: |
          import Combine

          final class Badge {
              private var subscriptions = Set<AnyCancellable>()
              private var unread = 0

              func follow(_ counts: AnyPublisher<Int, Never>) {
                  counts
                      .sink { self.unread = $0 }
                      .store(in: &subscriptions)
              }
          }
        pass:
          - {name: chained, change: [["{ self.", "{ [weak self] in self?."]]}
    quiet:
      - why: the queue lets go of the closure after one run
        code: |
          class Banner { func show() { DispatchQueue.main.async { self.draw() } } }
      - why: a struct is copied, so there is no cycle
        code: |
          struct Clock { func start() { Timer.scheduledTimer(withTimeInterval: 1, repeats: true) { _ in self.tick() } } }
