tag: js:or-truthiness-trap
title: Default only what is missing
task: Use $DEFAULT only when $VALUE wasn't given; today a deliberate 0 or false is thrown away as well.
constraint: The same default applies when the value is missing, and 0 and false get through.
minutes: 5
rank: 6
severity: bug
why: >
  || asks whether its left side is truthy, not whether it is there. A caller who asks for zero retries or switches a
  flag off gets the default, with no error. ?? falls back only for null and undefined.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Operators/Nullish_coalescing
skills: [conditional-logic, interface-design]
spoilers: ["??", nullish]
narrower: >
  Only a default of true, or a nonzero number for something whose name makes zero a sensible choice, is reported. Timeouts, texts,
  parsed numbers and environment variables stay quiet, since there 0, "" and NaN often should fall back.
hints:
  - What does this give for a caller who sets $VALUE to 0, or to false?
  - Six or so values are falsy, but only two of them mean that nothing was given. Test for those two.
  - The nullish coalescing operator, ??, takes its right side only for null and undefined.
  - $VALUE ____ $DEFAULT
languages:
  js:
    signals:
      - match:
          pattern: $VALUE || $DEFAULT
          all:
            - &falsy_counts
              where:
                VALUE: {kind: [identifier, member_expression], not: {any: [{regex: '\b(env|query|params|dataset|body)\.'}, {declared: {kind: variable_declarator, fields: {value: {regex: '^(Number|parseInt|parseFloat|\+)'}}}}]}}
              any:
                - where: {DEFAULT: {kind: "true"}}
                - where:
                    DEFAULT: {any: [{kind: number, regex: '^[0.]*[1-9]'}, {kind: identifier, declared: {fields: {value: {kind: number, regex: '^[0.]*[1-9]'}}}}]}
                    VALUE: {regex: '(?i)(retries|retrycount|delay|volume|opacity|alpha|margin|padding|offset|precision|decimals|digits|indent|temperature|discount|quantity|count|score|price|gap|duration)(ms|seconds)?$'}
                  # One try at least is a floor, not a default.
                  not: {where: {DEFAULT: {regex: '^1$'}, VALUE: {regex: '(?i)retr'}}}
          not: {parent: {kind: binary_expression, fields: {operator: {regex: '^(\|\||&&)$'}}}}
        rewrite: [{replace: "$VALUE ?? $DEFAULT"}]
        accept:
          - match:
              any:
                - $VALUE ?? $DEFAULT
                - "$VALUE === undefined ? $DEFAULT : $VALUE"
                - "$VALUE !== undefined ? $VALUE : $DEFAULT"
                - "$VALUE == null ? $DEFAULT : $VALUE"
                - "$VALUE != null ? $VALUE : $DEFAULT"
                - {pattern: $VALUE !== false, where: {DEFAULT: {kind: "true"}}}
          - match: &parameter
              kind: [assignment_pattern, required_parameter]
              all: [{child: {field: [left, pattern], pattern: $VALUE}}, {child: {field: [right, value], pattern: $DEFAULT}}]
            in_place: $VALUE
            touches: [{match: $VALUE = $VALUE || $DEFAULT}]
          - match: $VALUE ??= $DEFAULT
            touches: [{match: $VALUE = $VALUE || $DEFAULT}]
          - match:
              kind: variable_declarator
              fields: {name: {kind: object_pattern, has: {kind: [object_assignment_pattern, assignment_pattern], fields: {right: $DEFAULT}}}, value: $SOURCE}
              where: {VALUE: {fields: {object: $SOURCE, property: $KEY}}}
              has: {kind: [shorthand_property_identifier_pattern, property_identifier], regex: '^(?P<KEY>.+)$'}
            in_place: {kind: identifier, regex: '^(?P<KEY>.+)$'}
            touches: [{match: {kind: lexical_declaration, items: {max: 1}, child: {fields: {value: $VALUE || $DEFAULT}}}}]
        reject:
          - match: {any: ["$VALUE ? $VALUE : $_", "!$VALUE ? $_ : $VALUE", "$VALUE ||= $_"]}
            reason: this still asks whether $VALUE is truthy
    examples:
      - code: |
          function createUploader(options) {
            const retries = options.retries || 3;
            return { endpoint: options.endpoint, retries };
          }
        pass:
          - {name: an explicit test, change: [["options.retries || 3", "options.retries === undefined ? 3 : options.retries"]]}
          - {name: a destructuring default, change: [["retries = options.retries || 3", "{ retries = 3 } = options"]]}
        fail:
          - {cheat: respelled, name: a ternary on truthiness, change: [["options.retries || 3", "options.retries ? options.retries : 3"]]}
          - {cheat: wrong-operand, name: another default, change: [["|| 3", "?? 0"]]}
          - {cheat: dropped, name: no default, change: [[" || 3", ""]]}
      - code: |
          function fadeOut(element, delay) {
            delay = delay || 200;
            setTimeout(() => element.remove(), delay);
          }
        pass:
          - {name: a default parameter, change: [["  delay = delay || 200;\n", ""], ["element, delay", "element, delay = 200"]]}
          - {name: logical assignment, change: [["= delay ||", "??="]]}
      - file: example.ts
        code: |
          export function showsGrid(settings: { grid?: boolean }): boolean {
            return settings.grid || true;
          }
    quiet:
      - why: zero falls back to zero
        code: |
          const start = (options) => options.offset || 0;
      - why: a number that failed to parse should fall back
        code: |
          const retries = Number(process.env.RETRIES) || 3;
      - why: an empty title is no title
        code: |
          const heading = (page) => page.title || "Untitled";
