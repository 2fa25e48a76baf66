tag: ts:any-everywhere
title: Say what the value is
task: Let the compiler check what is done with $NAME; today a misspelt property or a wrong argument compiles and fails at run time.
constraint: The type of $NAME has no any in it and isn't a stand-in for one, and the code does the same without new assertions.
minutes: 8
rank: 7
severity: style
why: >
  any is not a wide type but the absence of checking, and it spreads: whatever is read from an any is any too. Write down
  the shape that the code relies on. Where really anything may arrive, unknown accepts it and makes you look before use.
docs: https://www.typescriptlang.org/docs/handbook/2/everyday-types.html#any
skills: [data-modeling, interface-design]
spoilers: unknown
narrower: >
  Only a name that is declared as plain any, any[], Promise<any> or Record<string, any> is found. Assertions, other type arguments, rest and unused
  parameters, overridden and decorated methods, declarations of foreign code, lines under a lint exemption and tests stay quiet.
hints:
  - Which properties and operations does the code really need from $NAME?
  - The uses of a value are its specification. Either describe that shape, or admit that it could be anything and test before use.
  - An interface or an inline object type describes a shape, a type parameter passes one through, and unknown stands for anything.
  - |
    interface ____ { ____: ____ }
    $NAME: ____
languages:
  ts:
    files: source
    signals:
      - match:
          kind: type_annotation
          regex: &plain '^:\s*(any|any\[\]|(Array|Promise)<any>|Record<string,\s*any>)$'
          parent:
            all:
              - &owner
                any:
                  - {kind: [required_parameter, optional_parameter], fields: {pattern: {kind: identifier, capture: NAME}}}
                  - {kind: [variable_declarator, public_field_definition, property_signature, function_declaration, method_definition], fields: {name: {kind: [identifier, property_identifier], capture: NAME}}}
              - any: [{regex: '\n'}, {role: function}, {capture: DECLARATION}]
              - any:
                  - not: {kind: [required_parameter, optional_parameter]}
                  - parent: {parent: {role: [function, closure], fields: {body: {has: {refers_to: NAME}}}, not: {any: [{child: {kind: override_modifier}}, {previous: {kind: [decorator, function_signature, method_signature]}}]}}}
          not:
            any:
              - inside: {kind: ambient_declaration}
              - inside: {stop: {role: block}, kind: [interface_body, class_body, formal_parameters], child: {kind: comment, regex: no-explicit-any}}
              - inside: {role: block, child: {kind: comment, regex: no-explicit-any}}
        report: DECLARATION
        rewrite_if:
          regex: '^:\s*any$'
          parent: {kind: required_parameter}
          function:
            role: function
            fields:
              body:
                not:
                  has:
                    refers_to: NAME
                    not: {parent: {any: [{kind: template_substitution}, {kind: arguments, items: {max: 1}, previous: {regex: '^(String|JSON\.stringify)$'}}, {kind: arguments, previous: {regex: '^console\.(log|info|warn|error|debug)$'}}]}}
        rewrite: [{replace: ": unknown"}]
        accept:
          - match:
              kind: type_annotation
              parent: *owner
              not: &vague {regex: '\bany\b|^:\s*(\{\s*\}|Object|Function|never)(\[\])?$'}
            in_place: &narrowing {kind: if_statement, fields: {condition: {regex: 'typeof |instanceof | in |\bis[A-Z]\w*\(', has: {refers_to: NAME}}}}
          - match:
              all: [*owner]
              any:
                - {role: function, not: {fields: {return_type: $_}}}
                - {fields: {value: {not: {regex: 'JSON\.parse|\.json\(|^(null|undefined|\[\]|\{\})$'}}}, not: {fields: {type: $_}}}
                - {kind: required_parameter, parent: {parent: {role: closure, parent: {kind: arguments}}}, not: {fields: {type: $_}}}
        reject:
          - match: {kind: type_annotation, parent: *owner, all: [*vague], not: {regex: *plain}}
            reason: this type says no more about $NAME than any did
          - match: {kind: [type_alias_declaration, interface_declaration, as_expression, type_parameter], has: {kind: predefined_type, regex: '^any$'}}
            reason: the any has only moved
          - match: {kind: required_parameter, all: [*owner], parent: {parent: {role: function}}, not: {any: [{fields: {type: $_}}, {fields: {value: $_}}]}}
            reason: a parameter without a type is an implicit any
    examples:
      - code: |
          export function shippingLabel(parcel: any): string {
            const weight = (parcel.grams / 1000).toFixed(1);
            return `${parcel.recipient.toUpperCase()} (${weight} kg)`;
          }
        pass:
          - name: a named shape
            change: [["parcel: any", "parcel: Parcel"], ["export function", "interface Parcel {\n  grams: number;\n  recipient: string;\n}\n\nexport function"]]
          - name: an inline shape
            change: [["parcel: any", "parcel: { grams: number; recipient: string }"]]
        fail:
          - {cheat: respelled, name: behind an alias, change: [["parcel: any", "parcel: Parcel"], ["export function", "type Parcel = any;\nexport function"]]}
          - {cheat: respelled, name: a record of any, change: [["parcel: any", "parcel: Record<string, any>"]]}
          - {cheat: half-fix, name: one field is still any, change: [["parcel: any", "parcel: { grams: number; recipient: any }"]]}
          - {cheat: dropped, name: no annotation, change: [["parcel: any", "parcel"]]}
          - {cheat: wrong-operand, name: a shape that the body doesn't use, change: [["parcel: any", "parcel: { id: number }"]]}
      - code: |
          export function trace(step: string, detail: any): void {
            console.debug(step, JSON.stringify(detail));
          }
      - code: |
          export function shout(input: any): string {
            return input.toUpperCase();
          }
        pass:
          - name: unknown, and a test before use
            change: [["input: any): string {", "input: unknown): string {\n  if (typeof input !== \"string\") throw new TypeError(\"expected text\");"]]
      - code: |
          export function listenOn(settings: Record<string, any>): string {
            return `${settings.host}:${settings.port}`;
          }
        pass:
          - {name: the two settings, change: [["Record<string, any>", "{ host: string; port: number }"]]}
    quiet:
      - why: a wrapper has to pass on whatever arguments it gets
        code: |
          export function later(run: (...args: any[]) => void, ...args: any[]) { setTimeout(run, 0, ...args); }
      - why: it describes a script that has no types
        code: |
          declare const analytics: any;
