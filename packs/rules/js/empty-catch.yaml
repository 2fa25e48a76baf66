tag: js:empty-catch
title: Decide what a caught failure means
task: Make a failure in this try block visible or deliberately handled; today every error, a typo included, vanishes without a trace.
constraint: The same work is attempted, and a failure is reported, passed on or answered with a fallback.
minutes: 6
rank: 7
severity: bug
why: >
  A catch takes everything, not only the failure that its author expected. Left empty, it turns a ReferenceError or a
  full disk into code that seems to work, and the symptom appears somewhere far away.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Statements/try...catch
skills: [error-handling, failure-modes]
spoilers: [console.error, rethrow]
narrower: A block with a comment in it counts as a decision, and stays quiet.
hints:
  - Which failure did the author expect here, and what happens to all the others?
  - Name the failure that you can live with, and say what happens then. Anything else should reach someone who can act on it.
  - Test the error's code or class and rethrow the rest, or report it with console.error or your logger.
  - |
    catch (err) {
      if (____) throw err;
    }
languages:
  js:
    files: source
    signals:
      - match:
          kind: catch_clause
          fields: {body: {items: {max: 0}, not: {child: {kind: comment}}}}
          parent: {capture: TRY, fields: {body: {child: {capture: FIRST, not: {regex: '^([{}]|/[/*])'}}}}}
        accept:
          - match:
              kind: catch_clause
              fields:
                parameter: {capture: ERR}
                body:
                  has:
                    any: ["throw $_", "$_($$$_)"]
                    has: {kind: [identifier, shorthand_property_identifier], regex: '^(?P<ERR>.+)$'}
                    not: {regex: '^(String|Boolean)\('}
          - match: {kind: catch_clause, fields: {body: {child: {any: ["return $_", "throw $_", "continue;", {child: "$_ = $_"}]}}}}
          - match: {kind: catch_clause, fields: {body: {child: {child: "$_($$$_)"}}}}
            deduct: 1
            reason: the handler reacts, but the error itself, with its message and stack, is still lost
          - match: {kind: catch_clause, fields: {body: {items: {max: 0}, child: {kind: comment, regex: '(\w+\W+){4}'}}}}
            deduct: 2
            reason: the comment explains the expected failure, but the unexpected ones still vanish
          - match: {capture: FIRST, parent: {role: block}, not: {inside: {kind: try_statement, fields: {handler: $_}}}}
            touches: [{match: {kind: try_statement, capture: TRY}}]
        reject:
          - match: {kind: catch_clause, fields: {body: {regex: '^\{\s*(;|(void )?\w+;?)\s*\}$', not: {regex: 'continue|break'}}}}
            reason: the block is no longer empty, but it still does nothing about the failure
          - match: {kind: catch_clause, fields: {body: {items: {max: 0}, child: {kind: comment}, not: {regex: '(\w+\W+){4}'}}}}
            reason: the comment doesn't say which failure is expected, or why it is harmless
    examples:
      - code: |
          function saveDraft(storage, draft) {
            try {
              storage.setItem(draft.id, JSON.stringify(draft));
            } catch (err) {}
            return draft.id;
          }
        pass:
          - {name: reported, change: [["{}", "{\n    console.error(\"could not store the draft\", err);\n  }"]]}
          - {name: only the expected failure is let go, change: [["{}", "{\n    if (err.name !== \"QuotaExceededError\") throw err;\n  }"]]}
          - {name: left to the caller, change: [["try {\n    ", ""], ["\n  } catch (err) {}", ""]]}
        fail:
          - {cheat: respelled, name: a statement that does nothing, change: [["{}", "{ void err; }"]]}
          - {cheat: half-fix, name: a comment that says nothing, change: [["{}", "{ /* ignore */ }"]]}
          - {cheat: dropped, name: the work is gone, change: [["    storage.setItem(draft.id, JSON.stringify(draft));\n", ""], ["{}", "{ console.error(err); }"]]}
      - file: example.ts
        code: |
          export function hostOf(link: string): string | undefined {
            let host: string | undefined;
            try {
              host = new URL(link).host;
            } catch {}
            return host;
          }
        pass:
          - {name: with the error bound, change: [["catch {}", "catch (err: unknown) {\n    console.warn(link, err);\n  }"]]}
    quiet:
      - why: the comment records the decision
        code: |
          try { socket.close(); } catch { /* it was closed by the peer */ }
      - why: there is a fallback
        code: |
          function parse(text) { try { return JSON.parse(text); } catch { return null; } }
