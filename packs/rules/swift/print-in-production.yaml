tag: swift:print-in-production
title: Send errors to the system log
task: Make this failure readable from a user's device; today it goes to standard output, which an installed app doesn't keep.
constraint: The same message and error are recorded, in the unified log and at a level for errors.
minutes: 6
rank: 4
severity: style
why: >
  print reaches Xcode's console and nowhere else. The unified log keeps errors on the device, with a time, a subsystem
  and a category, so they can be filtered in Console and arrive with a diagnostic report.
docs: https://developer.apple.com/documentation/os/logger
skills: [debugging, feedback-loops]
spoilers: [Logger, os_log]
narrower: >
  Only a print of the caught error that is all that a catch block does, in a file that imports an app framework, is
  reported. Command-line tools, playgrounds, other prints and tests stay quiet.
hints:
  - This fails on a customer's phone, far from a debugger. Where do you go to read the message?
  - The system has a log that outlives the process and knows about levels of severity.
  - Import os, make a Logger with a subsystem and a category, and call its error method with an interpolated literal.
  - |
    private let logger = ____(subsystem: "…", category: "…")
    logger.____("… \(error.localizedDescription)")
languages:
  swift:
    files: source
    imports: {Logger: import os, os_log: import os}
    signals:
      - match:
          kind: call_expression
          any: [print($MESSAGE), debugPrint($MESSAGE)]
          has: {kind: simple_identifier, regex: '^error$'}
          parent: {kind: statements, items: {max: 1}, parent: {kind: catch_block}}
          inside: {role: function}
          imports: '^(UIKit|SwiftUI|AppKit|Cocoa|WatchKit|CoreData|SwiftData)$'
          not: {imports: '^(PlaygroundSupport|ArgumentParser)$'}
        accept:
          - match:
              kind: call_expression
              regex: '^[\w.]*(?i:log)[\w.]*(\([^)]*\))?\.(error|fault|critical|warning)\(\s*"'
              has: &error {kind: simple_identifier, regex: '^error$', not: {parent: {kind: navigation_suffix}}}
              not: {any: [{has: {kind: additive_expression}}, {regex: '^\w+\.', child: {child: {kind: simple_identifier, regex: '^[a-z]', not: {declared: $_}}}}]}
          - match: {kind: call_expression, regex: '^os_log\(.*\.(error|fault)\b', has: *error}
          - match: {kind: call_expression, regex: '^(NSLog|os_log|[\w.]*(?i:log)\w*\.(log|notice))\(\s*"', has: *error}
            deduct: 1
            reason: it reaches the system log, but isn't marked there as an error
        reject:
          - match: {kind: call_expression, regex: '^(dump|Swift\.print|fputs|puts)\('}
            reason: this goes to the console too
          - match: {kind: call_expression, regex: '^[\w.]*(?i:log)\w*\.(debug|trace|info)\('}
            reason: messages of that level aren't normally kept on the device
          - match: {kind: catch_block, not: {has: *error}}
            reason: the record no longer says what the error was
    examples:
      - code: |
          import CoreData
          import os

          private let logger = Logger(subsystem: "com.example.pantry", category: "storage")

          func commit(_ context: NSManagedObjectContext) {
              do {
                  try context.save()
              } catch {
                  print("Saving the pantry failed: \(error.localizedDescription)")
              }
          }
        pass:
          - {name: through the logger, change: [["print(", "logger.error("]]}
          - {name: with the older function, change: [["print(\"Saving the pantry failed: \\(error.localizedDescription)\")", "os_log(.error, \"Saving the pantry failed: %@\", error.localizedDescription)"]]}
        fail:
          - {cheat: respelled, name: debugPrint, change: [["print(", "debugPrint("]]}
          - {cheat: half-fix, name: at a level that isn't kept, change: [["print(", "logger.debug("]]}
          - {cheat: dropped, name: without the error, change: [["print(", "logger.error("], [": \\(error.localizedDescription)", ""]]}
    quiet:
      - why: a command-line tool's output is its interface
        code: |
          import Foundation
          func main() { do { try run() } catch { print(error) } }
      - why: the user is told as well
        code: |
          import UIKit
          func send() {
              do { try post() } catch {
                  print(error)
                  showAlert(error)
              }
          }
