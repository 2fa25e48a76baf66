tag: ts:import-type
title: Mark an import that is only for the checker
task: Make it plain that nothing from $MODULE is needed at run time; today a tool that sees one file at a time can't tell, and may load the module.
constraint: The same names are imported from $MODULE, in a form that is always erased.
minutes: 2
rank: 2
severity: style
warm_up: true
why: >
  Whether a plain import survives compilation depends on the settings. Under verbatimModuleSyntax, or where types are just
  stripped, it stays, runs the module and can close an import cycle. import type is erased under every setting.
docs: https://www.typescriptlang.org/docs/handbook/modules/reference.html#type-only-imports-and-exports
skills: [interface-design]
spoilers: import type
narrower: An import that mixes types and values, a default or namespace import, a name used with typeof, and a file with decorators, whose metadata needs the values, stay quiet.
hints:
  - Which of these names will still be in the file once it is JavaScript?
  - An import can declare that it exists for the checker alone, so that no tool has to guess.
  - The keyword type goes after import.
  - import ____ { … } from $MODULE;
languages:
  ts:
    signals:
      - match:
          kind: import_statement
          regex: '^import\s*\{'
          fields: {source: $MODULE}
          has: {kind: named_imports, items: {min: 1}, capture: LIST}
          not:
            any:
              - has:
                  kind: import_specifier
                  regex: '(?P<LOCAL>[\w$]+)$'
                  any:
                    - regex: '^type\s'
                    - file: {has: {stop: {kind: import_statement}, kind: [identifier, shorthand_property_identifier], capture: LOCAL}}
                    - not: {file: {has: {kind: type_identifier, capture: LOCAL}}}
              - file: {has: {kind: decorator}}
        rewrite: [{at: LIST, replace: type $LIST}]
        accept:
          - match:
              kind: import_statement
              regex: '^import\s+type\b'
              fields: {source: $MODULE}
              has: {kind: named_imports, capture: NOW}
              where: &same
                LIST: {not: {child: {kind: import_specifier, fields: {name: {capture: OLD}}, not: {where: {NOW: {child: {fields: {name: {capture: OLD}}}}}}}}}
          - match:
              kind: import_statement
              fields: {source: $MODULE}
              has: {kind: named_imports, capture: NOW, not: {child: {kind: import_specifier, not: {regex: '^type\s'}}}}
              where: *same
            deduct: 1
            reason: with the mark on each name, verbatimModuleSyntax still leaves an empty import that loads the module
        reject:
          - match: {kind: import_statement, fields: {source: $MODULE}, has: {any: [{kind: namespace_import}, {kind: named_imports, regex: '\btype\s', child: {kind: import_specifier, not: {regex: '^type\s'}}}]}, not: {regex: '^import\s+type\b'}}
            reason: part of this is still an import of values
          - match: {kind: import_statement, has: {kind: named_imports, capture: LIST}, not: {fields: {source: $MODULE}}}
            reason: the names no longer come from $MODULE
    examples:
      - code: |
          import { Invoice, Customer } from "./billing";

          export function heading(invoice: Invoice, customer: Customer): string {
            return `${customer.name}: ${invoice.number}`;
          }
        pass:
          - {name: a mark on each name, change: [["{ Invoice, Customer }", "{ type Invoice, type Customer }"]]}
        fail:
          - {cheat: half-fix, name: only one name, change: [["{ Invoice,", "{ type Invoice,"]]}
          - {cheat: wrong-operand, name: from another module, change: [["import {", "import type {"], ["./billing", "./orders"]]}
          - {cheat: respelled, name: the whole module, change: [["{ Invoice, Customer }", "* as billing"], [": Invoice", ": billing.Invoice"], [": Customer", ": billing.Customer"]]}
    quiet:
      - why: the class is also constructed
        code: |
          import { Invoice } from "./billing";
          export const blank: Invoice = new Invoice();
      - why: injection reads the parameter's class at run time
        code: |
          import { Mailer } from "./mailer";
          @Injectable()
          export class Reminders { constructor(private mailer: Mailer) {} }
