tag: ts:primitive-not-wrapper
title: Name the primitive, not its wrapper object
task: Make this type fit the rest of the language; today $WRAPPER names a wrapper object, which functions that take the plain value refuse.
constraint: The same place has the primitive type that $WRAPPER wraps.
minutes: 2
rank: 2
severity: style
warm_up: true
why: >
  String, Number and Boolean are the interfaces of boxed objects. A primitive fits them but not the other way round, so the
  value can't be passed on, and a boxed false is truthy. The types of ordinary values are written in lower case.
docs: https://www.typescriptlang.org/docs/handbook/declaration-files/do-s-and-don-ts.html#number-string-boolean-symbol-and-object
skills: [data-modeling]
spoilers: lower
narrower: A file that boxes values with new, or that declares or imports a type of that name, stays quiet. Object has no single replacement and isn't found.
hints:
  - What does typeof say about the values that really arrive here, and how is that spelled?
  - JavaScript has an object form of each primitive, and TypeScript has a type for both. Hardly any code wants the object.
  - The primitive types are the lower-case string, number and boolean.
  - "name: ____"
languages:
  ts:
    signals:
      - match:
          kind: type_identifier
          regex: '^(String|Number|Boolean)$'
          capture: WRAPPER
          inside: {kind: type_annotation, stop: {role: block}}
          not:
            any:
              - parent: {kind: nested_type_identifier}
              - file: {has: {any: [{kind: new_expression, fields: {constructor: {capture: WRAPPER}}}, {field: [name, alias], capture: WRAPPER}]}}
        let: {PLAIN: {from: WRAPPER, case: lower}}
        rewrite_if: {not: {file: {has: {kind: type_identifier, capture: WRAPPER, times: {min: 2}}}}}
        rewrite: [{replace: $PLAIN}]
        accept:
          - match: {kind: predefined_type, capture: PLAIN}
        reject:
          - match: {kind: [predefined_type, type_identifier], regex: '^(any|unknown|Object)$'}
            reason: this says less than $WRAPPER did
          - match: {kind: type_alias_declaration, fields: {value: {capture: WRAPPER}}}
            reason: an alias of the wrapper is still the wrapper
    examples:
      - code: |
          export function slug(title: String) {
            return title.trim().toLowerCase();
          }
        pass:
          - {name: with the result typed too, change: [["String)", "string): string"]]}
        fail:
          - {cheat: respelled, name: behind an alias, change: [["title: String", "title: Title"], ["export", "type Title = String;\nexport"]]}
          - {cheat: wrong-operand, name: another primitive, change: [[": String", ": number"]]}
          - {cheat: dropped, name: any, change: [[": String", ": any"]]}
    quiet:
      - why: the function is used as a value
        code: |
          const schema = { title: String, pages: Number };
      - why: the value really is boxed
        code: |
          const marked: String = new String("safe");
