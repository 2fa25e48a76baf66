tag: rust:thiserror-library
title: Give failures a type
task: Let callers of $FN tell its failures apart; today each one is a piece of text, which they can only print or search.
constraint: $FN fails with an enum that implements Error, in the same cases and with the same messages, one variant for each case.
minutes: 15
rank: 8
severity: style
why: >
  A caller that wants to retry one failure and report another has to match on wording, which breaks when someone mends a typo.
  An enum makes the cases part of the API and carries their data. The thiserror crate derives Display and Error for it.
docs: https://doc.rust-lang.org/rust-by-example/error/multiple_error_types/define_error_type.html
skills: [error-handling, interface-design, data-modeling]
spoilers: [thiserror, enum]
narrower: Only a public function that itself makes two to four different textual errors counts. Command handlers under an attribute stay quiet.
hints:
  - How would a caller handle just one of these failures, and pass the rest on?
  - The ways in which a function fails are a closed set of cases. Model them as data, and make the wording a view of it.
  - Declare an enum and derive thiserror::Error, or implement Display and std::error::Error by hand.
  - |
    #[derive(Debug, ____)]
    pub enum ____ {
        #[error("…")]
        ____,
    }
languages:
  rust:
    files: source
    signals:
      - match:
          kind: generic_type
          field: return_type
          regex: '^Result<(?s:.+), (String|&(''static )?str)>$'
          parent:
            kind: function_item
            child: {kind: visibility_modifier, regex: '^pub$'}
            fields:
              name: $FN
              body:
                capture: BODY
                has:
                  all: [&textual {pattern: Err($_), has: {role: string}}]
                  times: {min: 2, max: 4}
            not: {previous: {kind: attribute_item, regex: command|wasm_bindgen}}
          not: {inside: {kind: [function_item, mod_item, impl_item], preceded_by: {regex: '^#\[(cfg\((all\()?test|(\w+::)*test)\b', stop: {not: {kind: [attribute_item, attribute]}}}}}
        accept:
          - match:
              kind: generic_type
              field: return_type
              regex: '^Result<(?s:.+), (?P<ERROR>[A-Z]\w*)>$'
              parent: {fields: {name: $FN}, not: {has: {pattern: Err($ONE), later: Err($ONE), where: {ONE: {kind: scoped_identifier}}}}}
              file:
                all:
                  - has: {kind: enum_item, fields: {name: $ERROR, body: {child: {kind: enum_variant, times: {min: 2}}}}}
                  - has:
                      any:
                        - {kind: impl_item, fields: {trait: {regex: '(^|::)Error$'}, type: $ERROR}}
                        - {kind: enum_item, fields: {name: $ERROR}, preceded_by: {regex: '(?s)^#\[derive\(.*\b(Error|Snafu)\b', stop: {not: {kind: [attribute_item, attribute]}}}}
        touches:
          - {match: {pattern: Err($_), has: {role: string}}, within: BODY, becomes: {pattern: Err($CASE), where: {CASE: {regex: '^\w+::[A-Z]'}}}}
          # The wording moves to Display, where the grader looks for its words.
          - {match: {kind: [macro_invocation, call_expression], inside: *textual, has: {role: string}}, within: BODY}
          - {match: {any: [$_.map_err($_), $_.ok_or($_), $_.ok_or_else($_)]}, within: BODY}
          - {match: {kind: arguments, parent: {fields: {function: {regex: '\.(map_err|ok_or|ok_or_else)$'}}}}, within: BODY, whole: true}
        reject:
          - match: {kind: generic_type, field: return_type, regex: 'dyn |anyhow|Cow<', parent: {fields: {name: $FN}}}
            reason: the text is in a new wrapper, and callers still can't match on it
          - match: {kind: function_item, fields: {name: $FN}, has: {pattern: Err($ONE), later: Err($ONE), where: {ONE: {kind: scoped_identifier}}}}
            reason: two different failures now look the same
          - match:
              kind: enum_item
              fields: {name: $ERROR}
              file:
                has: {kind: function_item, fields: {name: $FN, return_type: {has: $ERROR}}}
                not: {has: {any: [{kind: impl_item, fields: {trait: {regex: 'Error$'}, type: $ERROR}}, {kind: attribute_item, regex: '\b(Error|Snafu)\b'}]}}
            reason: the enum doesn't implement Error, so callers can't box it or print it
    examples:
      - code: |
          pub fn check_handle(handle: &str) -> Result<(), String> {
              if handle.is_empty() {
                  return Err("handle is empty".to_string());
              }
              if handle.len() > 20 {
                  return Err(format!("handle has {} bytes", handle.len()));
              }
              Ok(())
          }
        pass:
          - name: by hand
            change:
              - &signature ["(), String>", "(), HandleError>"]
              - &empty ['"handle is empty".to_string()', "HandleError::Empty"]
              - &long ['format!("handle has {} bytes", handle.len())', "HandleError::TooLong(handle.len())"]
              - - pub fn
                - |-
                  #[derive(Debug)]
                  pub enum HandleError {
                      Empty,
                      TooLong(usize),
                  }

                  impl std::fmt::Display for HandleError {
                      fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                          match self {
                              Self::Empty => write!(f, "handle is empty"),
                              Self::TooLong(n) => write!(f, "handle has {n} bytes"),
                          }
                      }
                  }

                  impl std::error::Error for HandleError {}

                  pub fn
          - name: with thiserror
            change:
              - *signature
              - *empty
              - *long
              - &derived [pub fn, "use thiserror::Error;\n\n#[derive(Debug, Error)]\npub enum HandleError {\n    #[error(\"handle is empty\")]\n    Empty,\n    #[error(\"handle has {0} bytes\")]\n    TooLong(usize),\n}\n\npub fn"]
        fail:
          - {cheat: respelled, name: boxed text, change: [["(), String>", "(), Box<dyn std::error::Error>>"], [".to_string()", ".into()"], ["len()));", "len()).into());"]]}
          - {cheat: half-fix, name: a bare enum, change: [*signature, *empty, *long, [pub fn, "pub enum HandleError { Empty, TooLong(usize) }\n\npub fn"]]}
          - {cheat: wrong-operand, name: one variant for both, change: [*signature, *empty, ['format!("handle has {} bytes", handle.len())', "HandleError::Empty"], *derived]}
    quiet:
      - why: a private helper has no outside callers
        code: |
          fn check(n: u8) -> Result<(), String> { if n == 0 { return Err("zero".into()); } Err("other".into()) }
      - why: there is only one way to fail
        code: |
          pub fn check(n: u8) -> Result<(), &'static str> { if n == 0 { Err("zero") } else { Ok(()) } }
