tag: swift:silent-catch
title: Do something with a caught error
task: Make a failure in this do block leave a trace; today the error is caught and nothing at all happens.
constraint: The work is still attempted, and its error is reported, kept or passed on.
minutes: 6
rank: 7
severity: bug
why: >
  An empty catch silences the compiler, not the problem. The rest of the do block is skipped, the caller carries on as if
  all had gone well, and the only description of what went wrong is thrown away.
docs: https://docs.swift.org/swift-book/documentation/the-swift-programming-language/errorhandling/#Handling-Errors-Using-Do-Catch
skills: [error-handling, debugging]
spoilers: [rethrow, Logger]
narrower: >
  A catch for one named error, one that holds a comment, one around a sleep or the removal of a file that may not be
  there, and tests stay quiet.
hints:
  - A user says that this did nothing. What would you have to go on?
  - The block receives the error as a value. Someone needs it, whether the caller, the user or the log.
  - Inside a bare catch the value is called error. Log it, store it, or mark the function throws and let it go up.
  - "} catch { ____(error) }"
languages:
  swift:
    files: source
    signals:
      - match:
          kind: catch_block
          regex: '^catch\s*(_|let \w+)?\s*\{\s*\}$'
          parent: {kind: do_statement, capture: DO, child: {kind: statements, has: {kind: try_expression, capture: TRY, not: {regex: 'Task\.sleep|checkCancellation|\.removeItem\('}}}}
          any: [{inside: {role: function, regex: '^(?:[^{]*?\bfunc\s+(?P<FUNC>\w+))?'}}, {not: {inside: {role: function}}}]
        accept:
          - match:
              kind: catch_block
              any:
                - {regex: '^catch\s*\{', has: {kind: simple_identifier, regex: '^error$', not: {any: [{parent: {kind: value_argument_label}}, {parent: {kind: navigation_suffix}}, {inside: {regex: '^(let )?_ =|^if false', stop: {kind: catch_block}}}]}}}
                - {regex: '^catch\s+let\s+(?P<CAUGHT>\w+)\s*\{', child: {kind: statements, has: {kind: simple_identifier, regex: '^(?P<CAUGHT>\w+)$'}}}
              parent: {has: $TRY}
              not: {has: {kind: throw_keyword, function: {role: function, not: {child: {kind: throws}}}}}
          - match: {pattern: $TRY, kind: try_expression, function: {role: function, child: {kind: throws}}, not: {inside: {kind: do_statement}}}
            touches:
              - match: {kind: do_statement, pattern: $DO}
              - match:
                  kind: call_expression
                  regex: '^(self\.)?(?P<FUNC>\w+)\('
                  capture: CALLER
                  not: {any: [{inside: {kind: try_expression, stop: {role: block}}}, {file: {has: {kind: function_declaration, fields: {name: {regex: '^(?P<FUNC>\w+)$'}}, times: {min: 2}}}}]}
                within: file
                becomes: {kind: try_expression, regex: '^try[?\s]', has: $CALLER}
          - match: {kind: catch_block, parent: {has: $TRY}, child: {kind: statements, child: {kind: [call_expression, assignment], not: {regex: '^_ ='}}}}
            deduct: 1
            reason: the failure is noticed now, but the error that says why is still dropped
        reject:
          - match: {kind: try_expression, regex: '^try[?!]'}
            reason: try? hides the error as well, and try! turns it into a crash
          - match: {kind: catch_block, regex: '^catch[^{]*\{\s*((let )?_ = \w+|return|(//[^\n]*\s*)+)\s*\}$'}
            reason: the block has something in it now, but the failure still leaves no trace
          - match: {kind: throw_keyword, inside: {kind: catch_block}, function: {role: function, not: {child: {kind: throws}}}}
            reason: the function has to be marked throws before it can pass the error on
    examples:
      - code: |
          import Foundation

          func backUp(_ journal: URL, to folder: URL) {
              do {
                  try FileManager.default.copyItem(at: journal, to: folder)
              } catch {}
          }
        pass:
          - {name: logged, change: [["catch {}", "catch {\n        NSLog(\"Backup failed: %@\", error.localizedDescription)\n    }"]]}
          - {name: left to the caller, change: [["URL) {\n    do {\n    ", "URL) throws {\n"], ["    } catch {}\n", ""]]}
          - {name: under its own name, change: [["catch {}", "catch let failure {\n        NSLog(\"Backup failed: \\(failure)\")\n    }"]]}
        fail:
          - {cheat: respelled, name: as an optional try, change: [["    do {\n        try", "    try?"], ["    } catch {}\n", ""]]}
          - {cheat: respelled, name: assigned to nothing, change: [["catch {}", "catch { _ = error }"]]}
          - {cheat: half-fix, name: thrown from a function that can't, change: [["catch {}", "catch { throw error }"]]}
          - {cheat: dropped, name: no copy is made, change: [["        try FileManager.default.copyItem(at: journal, to: folder)\n", ""], ["catch {}", "catch { print(error) }"]]}
    quiet:
      - why: one expected error is ignored on purpose
        code: |
          func run() async throws { do { try await sync() } catch is CancellationError {} }
      - why: the comment gives the reason
        code: |
          func tidy() {
              do { try purge() } catch {
                  // The next launch tries again.
              }
          }
