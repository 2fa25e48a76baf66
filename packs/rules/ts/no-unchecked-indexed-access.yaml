tag: ts:no-unchecked-indexed-access
title: Allow for the element that isn't there
task: Handle the case in which $TABLE has nothing at $INDEX; today the type says that it always has, and reading $PROPERTY throws.
constraint: The same element is looked up, and its absence is tested or chained past before $PROPERTY is read.
minutes: 6
rank: 7
severity: bug
why: >
  Even in strict mode, indexing a T[] or a Record<string, T> gives T, not T | undefined, so the compiler says nothing about
  an empty list or an unknown key. The option noUncheckedIndexedAccess makes it ask for this check everywhere.
docs: https://www.typescriptlang.org/tsconfig/#noUncheckedIndexedAccess
skills: [failure-modes, invariant-reasoning]
spoilers: ["?.", undefined]
narrower: >
  Found is a property read off a lookup whose array or key is a parameter, in a function that does nothing else with
  that collection. Private methods, whose callers may have checked, and tests stay quiet.
hints:
  - Can a caller get here with nothing at $TABLE[$INDEX]? Does the signature stop them?
  - An index can always miss, whatever the element type says. Separate the lookup from the use, and decide between them what a miss means.
  - Hold the element in a const and test it for undefined, or use ?. with a ?? fallback.
  - |
    const entry = $TABLE[$INDEX];
    if (entry ____) ____;
languages:
  ts:
    files: source
    signals:
      - match:
          pattern: $TABLE[$INDEX].$PROPERTY
          fields: {object: {capture: ELEMENT}}
          any: &unsure
            - where:
                TABLE: {kind: identifier, type: '^(readonly )?\w+\[\]$|^(Readonly)?Array<', declared: &parameter {kind: required_parameter, parent: {parent: {role: function}}}}
                INDEX: {any: [{kind: number}, {kind: identifier, declared: *parameter}]}
            - where:
                TABLE: {type: '^Record<(string|number),|^\{\s*\[\w+: (string|number)\]', not: {type: 'undefined|\bany\b'}}
                INDEX: {kind: identifier, type: '^(string|number)$', declared: *parameter}
          all: [{not: {function: {has: {kind: variable_declarator, fields: {value: $ELEMENT}}}}}]
          not: &checked
            any:
              - function: {regex: '^(private|protected) '}
              - inside: {kind: try_statement}
              - inside: {role: function, fields: {body: {has: {pattern: $TABLE, not: {parent: {kind: subscript_expression, field: [object, value], not: {parent: {child: {kind: optional_chain}}}}}}}}}
        accept:
          - match:
              kind: if_statement
              any:
                - earlier: {kind: variable_declarator, fields: {name: {capture: HELD}, value: {any: [$ELEMENT, $TABLE.at($INDEX)]}}}
                - where: {ELEMENT: {capture: HELD}}
              fields:
                consequence: {any: [&leaves {kind: [throw_statement, return_statement, continue_statement]}, {child: *leaves}]}
              child: {field: condition, child: {any: ["!$HELD", $HELD === undefined, $HELD == null, $TABLE.length === 0, "!$TABLE.length", $TABLE.length < $_, $TABLE.length <= $INDEX, $INDEX >= $TABLE.length, "!($INDEX in $TABLE)", "!Object.hasOwn($TABLE, $INDEX)"]}}
            in_place: {any: [$ELEMENT.$PROPERTY, $HELD.$PROPERTY]}
          - match: {any: ["$ELEMENT?.$PROPERTY", "$TABLE.at($INDEX)?.$PROPERTY"]}
            in_place: {any: ["$ELEMENT?.$PROPERTY", "$TABLE.at($INDEX)?.$PROPERTY", {kind: binary_expression, regex: '\?\..*\?\?'}]}
            touches: [{match: {kind: call_expression, fields: {function: $ELEMENT.$PROPERTY}}}]
          - match: ($ELEMENT ?? $_).$PROPERTY
        reject:
          - match: {any: [$ELEMENT!, $ELEMENT as $_, $TABLE.at($INDEX)!]}
            reason: an assertion doesn't make the element exist
          - match: {kind: variable_declarator, fields: {value: $ELEMENT}, not: {later: {any: [{kind: [if_statement, ternary_expression, optional_chain]}]}}}
            reason: the element has a name now, but nothing tests it
      - match:
          pattern: $TABLE[$INDEX]
          any: *unsure
          parent:
            kind: variable_declarator
            fields: {name: {kind: identifier, capture: HELD}}
            later: {pattern: $HELD.$PROPERTY, capture: READ}
            not: {later: {any: [{kind: [if_statement, ternary_expression, optional_chain]}, {kind: binary_expression, child: {refers_to: HELD}}]}}
          not: *checked
        report: READ
        accept:
          - match:
              kind: if_statement
              fields: {consequence: {any: [*leaves, {child: *leaves}]}}
              child: {field: condition, child: {any: ["!$HELD", $HELD === undefined, $HELD == null, $TABLE.length === 0, "!$TABLE.length", "!($INDEX in $TABLE)"]}}
            in_place: $TABLE.at($INDEX)
          - match: "$TABLE[$INDEX] ?? $_"
          - match: $HELD?.$PROPERTY
            in_place: $TABLE.at($INDEX)
            touches: [{match: {any: [$HELD.$PROPERTY, $HELD.$PROPERTY($$$_)]}}]
    examples:
      - code: |
          interface Bid { bidder: string }

          export function leader(bids: Bid[]): string {
            return bids[0].bidder;
          }
        pass:
          - {name: held and tested, change: [["  return bids[0].bidder", "  const top = bids[0];\n  if (top === undefined) {\n    throw new RangeError(\"no bids yet\");\n  }\n  return top.bidder"]]}
          - {name: a fallback, change: [["bids[0].bidder", "bids[0]?.bidder ?? \"nobody\""]]}
          - {name: the length first, change: [["  return", "  if (bids.length === 0) return \"nobody\";\n  return"]]}
        fail:
          - {cheat: respelled, name: asserted, change: [["bids[0].", "bids[0]!."]]}
          - {cheat: half-fix, name: held but not tested, change: [["  return bids[0].bidder", "  const top = bids[0];\n  return top.bidder"]]}
          - {cheat: wrong-operand, name: another element, change: [["bids[0].bidder", "bids[1]?.bidder ?? \"nobody\""]]}
      - code: |
          const zones: Record<string, { offset: number }> = { utc: { offset: 0 } };

          export function offsetOf(zone: string): number {
            return zones[zone].offset;
          }
        pass:
          - {name: the key is tested, change: [["  return", "  if (!(zone in zones)) throw new RangeError(zone);\n  return"]]}
      - code: |
          export function command(words: string[]): string {
            const first = words[0];
            return first.toLowerCase();
          }
        pass:
          - {name: tested after the lookup, change: [["  return", "  if (first === undefined) return \"help\";\n  return"]]}
          - {name: a default element, change: [["words[0]", "words[0] ?? \"help\""]]}
    quiet:
      - why: the length is checked
        code: |
          function leader(bids: Bid[]) { return bids.length > 0 ? bids[0].bidder : ""; }
      - why: the record has every key of its type
        code: |
          function width(sizes: Record<Size, Box>, size: Size) { return sizes[size].width; }
