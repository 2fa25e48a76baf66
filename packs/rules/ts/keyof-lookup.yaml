tag: ts:keyof-lookup
title: Let the key's type come from the object
task: Make a misspelt $KEY a compile error at the caller; today any string gets in, and the lookup on $OBJECT is forced through with an assertion.
constraint: $KEY can only be a property name of $OBJECT, and the lookup needs no assertion.
minutes: 8
rank: 7
severity: style
why: >
  string says too little about a property name. keyof gives the names that a type really has and follows it through
  renames. With a type parameter for the key, the result is even typed as the very property that was asked for.
docs: https://www.typescriptlang.org/docs/handbook/2/keyof-types.html
skills: [interface-design, abstraction]
spoilers: keyof
narrower: Both the object and the key have to be typed parameters of one function that doesn't test the key. A key from a loop or from outside data stays quiet.
hints:
  - Which strings are right for $KEY, and where in the program is that list already written down?
  - A type can be computed from another. Ask for the union of the object's property names in the signature.
  - keyof T is that union. K extends keyof T also lets you name the result as T[K].
  - "<K extends ____ ____>($OBJECT: ____, $KEY: K)"
languages:
  ts:
    signals:
      - match:
          any: ["($OBJECT as any)[$KEY]", "($OBJECT as Record<string, $_>)[$KEY]", "$OBJECT[$KEY as keyof $_]"]
          where:
            OBJECT: {kind: identifier, declared: {kind: required_parameter, fields: {type: {regex: '^:\s*[A-Z]\w*$'}}}}
            KEY: {kind: identifier, type: '^string$', declared: {kind: required_parameter, parent: {child: {fields: {pattern: {capture: OBJECT}}}}}}
          not: {function: {has: {any: [$KEY in $_, {kind: arguments, child: {refers_to: KEY}, previous: {regex: 'hasOwn|includes'}}]}}}
        accept:
          - match:
              pattern: $OBJECT[$KEY]
              where: {OBJECT: $_}
              inside:
                role: [function, closure]
                fields: {parameters: {child: {fields: {pattern: {capture: KEY}, type: {child: {not: {regex: '^:$'}, capture: NAMES}}}}}}
                any:
                  - where: {NAMES: {regex: '\bkeyof |^["'']'}}
                  - file: {has: {kind: [type_parameter, type_alias_declaration], regex: '\bkeyof ', fields: {name: {capture: NAMES}}}}
        reject:
          - match: {any: [{kind: [type_annotation, constraint], regex: '\bany\b'}, {kind: type_assertion}]}
            reason: with any in the way, every string still passes
          - match: {kind: as_expression, has: {any: [$OBJECT, $KEY]}, function: {fields: {parameters: {regex: keyof}}}}
            reason: the assertion still keeps the compiler from checking the lookup
    examples:
      - code: |
          interface Track { title: string; plays: number }

          export function cell(track: Track, column: string): string {
            return String((track as any)[column]);
          }
        pass:
          - {name: the names of the type, change: [["column: string", "column: keyof Track"], ["(track as any)", "track"]]}
          - {name: a parameter for the key, change: [["cell(", "cell<K extends keyof Track>("], ["column: string", "column: K"], ["(track as any)", "track"]]}
        fail:
          - {cheat: respelled, name: the key is asserted, change: [["(track as any)[column]", "track[column as keyof Track]"]]}
          - {cheat: half-fix, name: the assertion stays, change: [["column: string", "column: keyof Track"]]}
          - {cheat: constant, name: one fixed column, change: [["column: string", "column: keyof Track"], ["(track as any)[column]", "track[\"title\"]"]]}
    quiet:
      - why: the key is tested first
        code: |
          function cell(track: Track, column: string) { return column in track ? track[column as keyof Track] : ""; }
      - why: Object.keys gives plain strings by design
        code: |
          function dump(track: Track) { for (const key of Object.keys(track)) console.log(track[key as keyof Track]); }
