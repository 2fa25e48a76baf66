tag: swift:state-object-ownership
title: Let a view own the model that it creates
task: Make $NAME last as long as this view is on screen; today it is made afresh whenever the parent redraws.
constraint: The view starts with the same model, and SwiftUI keeps that one instance.
minutes: 3
rank: 3
severity: bug
warm_up: true
why: >
  A view is a short-lived value, and its initialiser runs again on each update of its parent. @ObservedObject only watches
  an object that someone else keeps, so one that is created in place is replaced, and loses its state and running requests.
docs: https://developer.apple.com/documentation/swiftui/stateobject
skills: [state-reasoning]
spoilers: [StateObject]
narrower: Shared instances and objects that are passed in stay quiet.
hints:
  - How often is this struct initialised while it is visible, and what happens to the model each time?
  - One property wrapper watches an object, and another also stores it for the lifetime of the view.
  - The owning wrapper is @StateObject.
  - "@____ private var $NAME = …"
languages:
  swift:
    signals:
      - match:
          kind: property_declaration
          fields: {name: {capture: NAME}, value: {kind: call_expression, regex: '^[A-Z]\w*\(', not: {regex: '\)\.'}, capture: MODEL}}
          child: {kind: modifiers, child: {kind: attribute, regex: '^@ObservedObject$', capture: WRAPPER}}
        rewrite: [{at: WRAPPER, replace: "@StateObject"}]
        accept:
          - match: {kind: property_declaration, regex: '@StateObject\s[^=]*\bvar\b', fields: {name: $NAME, value: $MODEL}, not: {regex: '@ObservedObject'}}
        reject:
          - match: {kind: property_declaration, fields: {name: $NAME}, not: {regex: '@(StateObject|ObservedObject)'}}
            reason: without a wrapper that observes the object, the view no longer updates when it changes
    examples:
      - code: |
          import SwiftUI

          final class Basket: ObservableObject {
              @Published var items = 0
          }

          struct BasketButton: View {
              @ObservedObject var basket = Basket()

              var body: some View {
                  Button("Add (\(basket.items))") { basket.items += 1 }
              }
          }
        pass:
          - {name: private as well, change: [["@ObservedObject var", "@StateObject private var"]]}
        fail:
          - {cheat: respelled, name: only private, change: [["@ObservedObject var", "@ObservedObject private var"]]}
          - {cheat: half-fix, name: kept but not observed, change: [["@ObservedObject", "@State"]]}
          - {cheat: dropped, name: no wrapper, change: [["@ObservedObject var", "let"]]}
    quiet:
      - why: the object lives elsewhere
        code: |
          struct Badge: View { @ObservedObject var basket = Basket.shared }
      - why: the parent passes it in
        code: |
          struct Badge: View { @ObservedObject var basket: Basket }
