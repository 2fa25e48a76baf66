tag: ts:json-no-validation
title: Check outside data at the door
task: Find out here whether the parsed data really is a $SHAPE; today it gets that type on trust, and a missing field surfaces far from where it came in.
constraint: The result of $PARSED passes a run-time check before it has the type, and bad data is turned away.
minutes: 12
rank: 9
severity: bug
why: >
  Types are erased, and parsing gives any, so an annotation or an assertion on the result is a wish. Files, storage and
  servers change without asking your compiler. One check at the boundary makes the type true for all the code behind it.
docs: https://www.typescriptlang.org/docs/handbook/2/narrowing.html#using-type-predicates
skills: [failure-modes, data-modeling, output-verification]
spoilers: [unknown, schema]
narrower: A copy made through JSON.stringify, a result typed as a type parameter or as a loose record, and one that is validated further down stay quiet.
hints:
  - The text was written by an older version, or by someone else. Where does the program first notice that it isn't a $SHAPE?
  - Treat the parsed value as having no known type, and let it earn one by passing a test of each field that you rely on.
  - Hold it as unknown and test it with a function that returns "value is $SHAPE", or hand it to a schema's parse method.
  - |
    const data: ____ = $PARSED;
    if (!____(data)) {
      throw new Error(____);
    }
languages:
  ts:
    files: source
    signals:
      - match:
          any:
            - pattern: $SOURCE as $SHAPE
              where: {SOURCE: {any: [&parse {any: [JSON.parse($$$_), await $_.json()], capture: PARSED}, {kind: parenthesized_expression, child: *parse}]}}
            - all: [*parse]
              parent: {kind: variable_declarator, fields: {type: {child: {not: {regex: '^:$'}, capture: SHAPE}}}}
            - all: [*parse]
              parent: {kind: return_statement}
              function: {fields: {return_type: {child: {any: [{pattern: {context: "type _ = Promise<$SHAPE>", select: generic_type}}, {not: {regex: '^(:$|Promise)'}, capture: SHAPE}]}}}}
          where:
            SHAPE: {not: {regex: '\b(any|unknown|object|Partial|Record|Json\w*|JSON\w*)\b|^[A-Z](\[\])?( \| \w+)?$'}}
            PARSED: {not: {regex: 'JSON\.stringify'}}
          not:
            inside:
              stop: {role: block}
              kind: variable_declarator
              fields: {name: {kind: identifier, capture: HELD}}
              later: &test
                any:
                  - {kind: call_expression, fields: {function: {regex: '(^|\.)((is|assert|validate|check|parse|decode)[A-Z]\w*|validate|parse|safeParse)$'}, arguments: {child: {refers_to: HELD}}}}
                  - {kind: unary_expression, regex: '^typeof ', has: {refers_to: HELD}}
        accept:
          - match:
              kind: variable_declarator
              fields: {name: {kind: identifier, capture: HELD}, value: {any: [$PARSED, $PARSED as unknown, ($PARSED) as unknown]}}
              any: [{fields: {type: {regex: '^:\s*unknown$'}}}, {not: {fields: {type: $_}}}]
              later:
                any:
                  - kind: if_statement
                    fields:
                      condition: {has: *test, regex: '^\((!\w|typeof \S+ !==)'}
                      consequence: {any: [&leaves {kind: [throw_statement, return_statement, continue_statement]}, {child: *leaves}]}
                  - {kind: [if_statement, ternary_expression], fields: {condition: {any: [*test, {child: *test}]}}}
                  - {all: [*test], regex: '^(assert|parse|decode|[\w.]+\.parse\()'}
            in_place: {any: [$PARSED, $PARSED as unknown, *test, {kind: [if_statement, ternary_expression], fields: {condition: {any: [*test, {has: *test}]}}}]}
          - match:
              kind: call_expression
              fields:
                function: {regex: '(^|\.)((to|validate|parse|decode)[A-Z]\w*|validateSync|parse|decode)$', not: {regex: '^JSON\.'}}
                arguments: {child: $PARSED}
        reject:
          - match: {any: [{kind: type_assertion}, $_ as any, {pattern: $OTHER as $SHAPE, where: {OTHER: {kind: identifier}}, not: {function: {has: {kind: [if_statement, unary_expression]}}}}]}
            reason: the type is still claimed without a check
          - match: {role: [function, closure], fields: {return_type: {kind: type_predicate_annotation}, body: {regex: '^(\{\s*return )?true;?\s*\}?$'}}}
            reason: this guard lets everything through
    examples:
      - code: |
          interface Draft { title: string }

          export function restoreDraft(saved: string, backup: string): Draft {
            const draft = JSON.parse(saved) as Draft;
            console.info("restored", draft.title);
            return draft;
          }

          export function isDraft(value: unknown): value is Draft {
            return typeof value === "object" && value !== null && "title" in value && typeof value.title === "string";
          }
        pass:
          - name: a guard
            change: [["draft = JSON.parse(saved) as Draft;", "draft: unknown = JSON.parse(saved);\n  if (!isDraft(draft)) {\n    throw new Error(\"not a draft\");\n  }"]]
          - name: through a second variable
            change: [["draft = JSON.parse(saved) as Draft;", "raw: unknown = JSON.parse(saved);\n  if (!isDraft(raw)) throw new Error(\"not a draft\");\n  const draft = raw;"]]
          - name: a schema
            change: [["JSON.parse(saved) as Draft", "draftSchema.parse(JSON.parse(saved))"], ["interface Draft", "import { draftSchema } from \"./schemas\";\n\ninterface Draft"]]
        fail:
          - {cheat: respelled, name: an annotation, change: [["draft = JSON.parse(saved) as Draft", "draft: Draft = JSON.parse(saved)"]]}
          - {cheat: half-fix, name: unknown and then asserted, change: [["draft = JSON.parse(saved) as Draft;", "raw: unknown = JSON.parse(saved);\n  const draft = raw as Draft;"]]}
          - {cheat: wrong-operand, name: checks other text, change: [["draft = JSON.parse(saved) as Draft;", "draft: unknown = JSON.parse(backup);\n  if (!isDraft(draft)) throw new Error(\"not a draft\");"]]}
      - code: |
          export async function fetchTags(url: string): Promise<number> {
            const response = await fetch(url);
            const tags: string[] = await response.json();
            return tags.length;
          }
        pass:
          - {name: tested in place, change: [["string[] = await response.json();", "unknown = await response.json();\n  if (!Array.isArray(tags)) throw new Error(\"not a list\");"]]}
      - code: |
          export function storedVolume(text: string): number {
            return JSON.parse(text);
          }
        pass:
          - {name: held and tested, change: [["return JSON.parse(text);", "const volume: unknown = JSON.parse(text);\n  if (typeof volume !== \"number\") throw new TypeError(text);\n  return volume;"]]}
    quiet:
      - why: a deep copy of a value that has the type
        code: |
          function copy(draft: Draft) { return JSON.parse(JSON.stringify(draft)) as Draft; }
      - why: no type is claimed yet
        code: |
          function read(text: string) { const data: unknown = JSON.parse(text); return data; }
