tag: rust:check-then-unwrap
title: Test and take in one step
task: Let the compiler prove that $X has a value where it is used; today a test and a later unwrap are tied only by your memory.
constraint: The same code runs in the same cases, on a binding that the test itself makes.
minutes: 5
rank: 7
severity: style
why: >
  The compiler sees no link between is_some and the unwrap below it, so moving a line or editing the condition leaves a panic
  behind. A pattern tests and binds at once, and the name doesn't exist where the value doesn't.
docs: https://doc.rust-lang.org/book/ch06-03-if-let.html
skills: [conditional-logic, error-handling]
spoilers: [if let]
narrower: The test has to be the whole condition, on a variable or a field that the branch doesn't assign to.
hints:
  - If someone changed this condition next month, what would tell them about the unwrap?
  - A pattern can ask which variant it is and name the contents in the same breath.
  - Use if let, on a reference if the value is needed afterwards, or a match if both variants carry something.
  - if let ____(value) = ____ { … value … }
languages:
  rust:
    files: source
    signals:
      - match:
          pattern: $X.$TEST()
          field: condition
          all:
            - where: {TEST: {regex: '^is_(some|ok)$'}, X: {regex: '^\w+(\.\w+)*$'}}
          parent:
            kind: if_expression
            capture: IF
            fields:
              consequence:
                capture: THEN
                has: &taken {any: [$X.unwrap(), $X.as_ref().unwrap(), $X.as_mut().unwrap(), $X.expect($_)]}
                not: {has: {any: [$X = $_, $X.take(), "&mut $X"]}}
          not: {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
        let:
          CASE: {from: TEST, replace: '^is_', with: "", case: upper}
          NAME: {fresh: value}
        rewrite_if:
          where:
            X: {kind: identifier, not: {type: '^&'}}
            THEN: {all: [{has: {pattern: $X.unwrap(), not: {any: [{inside: {role: closure}}, {parent: {kind: field_expression}}]}}}, {has: {refers_to: X, times: {min: 1, max: 1}}}]}
            IF: {not: {any: [{fields: {alternative: {has: {refers_to: X}}}}, {later: {refers_to: X}}]}}
        rewrite:
          - if: &named {where: {THEN: {child: {pattern: let $OWN = $X.unwrap();, capture: BINDING, not: {previous: $_}}}}}
            replace: let $CASE($OWN) = $X
          - {if: *named, at: BINDING, replace: ""}
          - {if: {not: *named}, replace: let $CASE($NAME) = $X}
          - {if: {not: *named}, each: $X.unwrap(), within: THEN, replace: $NAME}
        accept:
          - match:
              kind: let_condition
              fields:
                pattern: &variant {regex: '^(?P<CASE>\w+)\(', has: {kind: identifier, regex: '^[a-z]', capture: BOUND}}
                value: &subject {any: [$X, "&$X", "&mut $X", $X.as_ref(), $X.as_mut(), $X.as_deref()]}
              parent: {fields: {consequence: {has: $BOUND, not: {has: *taken}}}}
          - match:
              kind: match_expression
              fields: {value: *subject, body: {child: {fields: {pattern: *variant, value: {any: [$BOUND, {has: $BOUND}]}}}}}
              not: {has: *taken}
            in_place: {kind: match_expression}
            touches:
              - match: {pattern: "if $_ { $$$_ } else { $$$_ }", fields: {condition: $X.$TEST()}}
              - match: {pattern: "if $_ { $$$_ }", fields: {condition: $X.$TEST()}}
              - {match: {any: [$X.unwrap_err(), $X.err().unwrap()]}, within: IF}
        touches:
          - {match: {kind: let_declaration, fields: {value: *taken}}, within: THEN, whole: true}
          - {match: *taken, within: THEN}
          - {match: {kind: token_tree, regex: '\.unwrap\(\)', has: $X}, within: IF, whole: true}
        reject:
          - match: {kind: if_expression, fields: {condition: {has: $X, not: $X.$TEST()}, consequence: {has: *taken}}}
            reason: the value is still taken with an unwrap that the test doesn't vouch for
          - match: {any: [$X.unwrap_or($_), $X.unwrap_or_default(), $X.unwrap_unchecked()]}
            reason: the test and the use are still separate steps
    examples:
      - code: |
          pub fn search_url(base: &str, page: Option<u32>) -> String {
              let mut url = base.to_string();
              if page.is_some() {
                  url.push_str("?page=");
                  url.push_str(&u32::to_string(&page.unwrap()));
              }
              url
          }
        pass:
          - {name: shadowing the name, change: [["page.is_some()", "let Some(page) = page"], ["page.unwrap()", "page"]]}
          - {name: by reference, change: [["page.is_some()", "let Some(number) = &page"], ["page.unwrap()", "number"]]}
        fail:
          - {cheat: respelled, name: not none, change: [["page.is_some()", "!page.is_none()"]]}
          - {cheat: half-fix, name: the binding is ignored, change: [["page.is_some()", "let Some(_) = page"]]}
          - {cheat: constant, name: always the first page, change: [["page.is_some()", "let Some(page) = page"], ["page.unwrap()", "1"]]}
      - code: |
          pub fn home() -> String {
              let found = std::env::var("HOME");
              if found.is_ok() {
                  let dir = found.unwrap();
                  return dir.replace('\\', "/");
              }
              String::new()
          }
    quiet:
      - why: only the presence matters
        code: |
          fn mark(user: Option<User>, other: Option<u8>) { if user.is_some() { show(other.unwrap()); } }
      - why: the value changes between the test and the use
        code: |
          fn step(mut at: Option<Node>) { if at.is_some() { at = first(); visit(at.unwrap()); } }
