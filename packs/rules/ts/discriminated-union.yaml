tag: ts:discriminated-union
title: Give each state its own fields
task: Make $MODEL say which fields go with which $TAG; today every combination compiles, and no test of $TAG tells the compiler that $FIELD is there.
constraint: $MODEL is a choice of shapes told apart by $TAG, each old field is in one of them, and $FIELD is required where it belongs.
minutes: 12
rank: 9
severity: style
why: >
  One shape with a tag and optional fields can express states that make no sense, such as success with no result, so
  each reader has to assert or test again. In a union of one shape per tag those states can't be built, and testing the tag narrows the rest.
docs: https://www.typescriptlang.org/docs/handbook/2/narrowing.html#discriminated-unions
skills: [data-modeling, state-reasoning]
spoilers: [union, discriminated]
narrower: >
  Optional fields beside a tag are often just optional. The rule needs two of them and evidence: one is asserted with ! under
  a test of the tag, or they are a result and an error beside a status.
hints:
  - For each value of $TAG, which of the optional fields must be there, and which must not?
  - Describe each state as a shape of its own, in which $TAG has just one value, and let $MODEL be any one of them.
  - That is a discriminated union, a type alias of object types joined by |. After a test of $TAG, the ! marks can go.
  - |
    type $MODEL =
      | { $TAG: ____; $FIELD: ____ }
      | { $TAG: ____; ____ };
languages:
  ts:
    signals:
      - match:
          kind: [interface_declaration, type_alias_declaration]
          fields: {name: {capture: MODEL}}
          child:
            kind: [interface_body, object_type]
            capture: SHAPE
            all:
              - child: {kind: property_signature, regex: '^(readonly )?\w+\?', times: {min: 2}}
              - child:
                  kind: property_signature
                  regex: '^(readonly )?\w+:'
                  fields:
                    name: {capture: TAG}
                    type:
                      child:
                        any:
                          - &labels {kind: union_type, regex: '^[|\s]*["''][\w-]+["''](\s*\|\s*["''][\w-]+["''])+$', capture: LABELS}
                          - {kind: type_identifier, capture: ALIAS, file: {has: {kind: type_alias_declaration, fields: {name: {capture: ALIAS}, value: *labels}}}}
              - child: {kind: property_signature, regex: '^(readonly )?\w+\?', fields: {name: {capture: FIELD}}}
          where:
            SHAPE:
              any:
                - file: {has: {pattern: $HOLDER.$FIELD!, inside: {kind: [if_statement, switch_statement, ternary_expression, statement_block], has: $HOLDER.$TAG, stop: {role: function}}}}
                - regex: '\berror(Message)?\?'
                  where:
                    TAG: {regex: '^(status|state|kind|type)$'}
                    FIELD: {regex: '^(data|value|result)$'}
        accept:
          - match:
              kind: type_alias_declaration
              fields: {name: {capture: MODEL}, value: {any: [{kind: union_type}, {kind: intersection_type, has: {kind: union_type}}]}}
              file:
                capture: AFTER
                has: {kind: property_signature, regex: '^(readonly )?\w+:', fields: {name: {capture: FIELD}, type: {not: {regex: undefined}}}, parent: {child: {fields: {name: {capture: TAG}}}}}
              where:
                LABELS: {not: {has: {kind: literal_type, capture: LABEL, not: {where: {AFTER: {has: {kind: property_signature, fields: {name: {capture: TAG}, type: {has: {kind: literal_type, capture: LABEL}}}}}}}}}}
                SHAPE: {not: {child: {kind: property_signature, fields: {name: {capture: OLD, not: {capture: TAG}}, type: {capture: WAS}}, not: {where: {AFTER: {has: {kind: property_signature, fields: {name: {capture: OLD}, type: {capture: WAS}}}}}}}}}
        touches:
          - {match: {kind: property_signature}, within: SHAPE, whole: true}
          - {match: {kind: export_statement, child: {fields: {name: {capture: MODEL}}}}, within: file, whole: true}
          - {match: {pattern: $READ!, where: {READ: {kind: member_expression}}}, within: file, becomes: {any: [$READ, $READ!]}}
        reject:
          - match: {kind: type_alias_declaration, fields: {name: {capture: MODEL}, value: {kind: union_type}}, not: {file: {has: {kind: property_signature, regex: '^(readonly )?\w+:', fields: {name: {capture: FIELD}}}}}}
            reason: $FIELD isn't required in any of the shapes, so testing $TAG still proves nothing about it
    examples:
      - code: |
          export interface Payment {
            method: "card" | "transfer";
            lastDigits?: string;
            iban?: string;
          }

          export function receiptLine(payment: Payment): string {
            if (payment.method === "card") {
              return payment.lastDigits!.padStart(16, "*");
            }
            return payment.iban!.toUpperCase();
          }
        pass:
          - name: inline shapes
            change:
              - ["interface Payment {\n  method: \"card\" | \"transfer\";\n  lastDigits?: string;\n  iban?: string;\n}", "type Payment =\n  | { method: \"card\"; lastDigits: string }\n  | { method: \"transfer\"; iban: string };"]
              - ["lastDigits!", lastDigits]
              - ["iban!", iban]
          - name: an interface for each
            change:
              - ["Payment {\n  method: \"card\" | \"transfer\";\n  lastDigits?: string;\n  iban?: string;\n}", "Card {\n  method: \"card\";\n  lastDigits: string;\n}\ninterface Transfer {\n  method: \"transfer\";\n  iban: string;\n}\nexport type Payment = Card | Transfer;"]
              - ["lastDigits!", lastDigits]
              - ["iban!", iban]
        fail:
          - cheat: respelled
            name: split, but all still optional
            change: [["interface Payment {\n  method: \"card\" | \"transfer\";\n  lastDigits?: string;\n  iban?: string;\n}", "type Payment = { method: \"card\"; lastDigits?: string } | { method: \"transfer\"; iban?: string };"]]
          - cheat: wrong-operand
            name: the fields are in the wrong states
            change:
              - ["interface Payment {\n  method: \"card\" | \"transfer\";\n  lastDigits?: string;\n  iban?: string;\n}", "type Payment = { method: \"card\"; iban: string } | { method: \"transfer\"; lastDigits: string };"]
          - {cheat: dropped, name: one field and its use are lost, change: [["  iban?: string;\n", ""], ["payment.iban!.toUpperCase()", '""']]}
      - code: |
          export type Upload = { status: "sending" | "stored" | "failed"; result?: URL; error?: Error };
        pass:
          - name: a state without fields
            change: [['"sending" | "stored" | "failed"; result?: URL; error?: Error', '"sending" } | { status: "stored"; result: URL } | { status: "failed"; error: Error']]
    quiet:
      - why: the optional fields have nothing to do with the tag
        code: |
          interface Button { size: "small" | "large"; icon?: string; tooltip?: string }
      - why: already one shape for each state
        code: |
          type Load = { status: "done"; data: string } | { status: "failed"; error: Error };
