tag: db:select-star-overhead
title: Ask for the columns that the code reads
task: Make this query give the same result after a column is added to $TABLE; today what it fetches is decided by the table, not by the code that reads it.
constraint: The query names exactly the columns that are read, and the rest of it is unchanged.
minutes: 5
rank: 4
severity: style
why: >
  A star means whatever columns the table has today, in today's order. Code that reads by position breaks at the next
  migration, and code that reads by name pays for every large column that it ignores. A list states what the code needs.
docs: https://www.postgresql.org/docs/current/queries-select-lists.html
skills: [data-modeling, interface-design]
spoilers: [column list]
narrower: >
  It speaks only where the function shows which columns it needs, by scanning, unpacking or destructuring the row. Rows
  that are passed on whole, joins and subqueries stay quiet. Only in JavaScript can the names be checked, not just their number.
hints:
  - What does the code below receive once a migration adds a large column to $TABLE?
  - The query is a contract with the code that reads its rows. Let it say what that code needs.
  - Put the names of the columns in place of the star, in the order in which they are read.
  - SELECT ____, ____ FROM $TABLE …
languages:
  go:
    files: source
    signals:
      - match:
          all:
            - &star
              role: string
              regex: '(?is)^["''`\s]+select\s+\*\s+from\s+(?P<TAIL>(?P<TABLE>[\w.]+).*?)["`\s]*.$'
              not: {regex: '(?is)\b(join|union)\b|^.*from\s+[\w.]+\(|\$\{'}
          parent:
            kind: argument_list
            parent:
              fields: {function: {regex: '\.Query(Row)?(Context)?$'}}
              any:
                - parent: {parent: &scan {kind: call_expression, fields: {function: {regex: '\.Scan$'}, arguments: {capture: TARGETS, not: {regex: '\.\.\.'}}}}}
                - parent: {parent: {regex: '^(?P<ROWS>\w+)(, \w+)? :?=', later: {all: [*scan], regex: '^(?P<ROWS>\w+)\.Scan'}}}
        accept:
          - match: &counted
              all:
                - &listed
                  role: string
                  regex: '(?is)^["''`\s]+select\s+(?P<LIST>[^*]+?)\s+from\s+(?P<TAIL>.*?)["`\s]*.$'
                - any:
                    - where: {TARGETS: {items: {min: 1, max: 1}}, LIST: {regex: '^[^,]+$'}}
                    - where: {TARGETS: {items: {min: 2, max: 2}}, LIST: {regex: '^[^,]+,[^,]+$'}}
                    - where: {TARGETS: {items: {min: 3, max: 3}}, LIST: {regex: '^[^,]+(,[^,]+){2}$'}}
                    - where: {TARGETS: {items: {min: 4, max: 4}}, LIST: {regex: '^[^,]+(,[^,]+){3}$'}}
                    - where: {TARGETS: {items: {min: 5, max: 5}}, LIST: {regex: '^[^,]+(,[^,]+){4}$'}}
                    - where: {TARGETS: {items: {min: 6}}, LIST: {regex: '^[^,]+(,[^,]+){5}'}}
        reject: &miscounted
          - &still_star {match: {role: string, regex: '(?i)select\s[^(]*(\.|,\s*)\*|select\s+\*\s*,'}, reason: a star still brings every column}
          - {match: {all: [*listed], not: *counted}, reason: the query gives another number of columns than the code reads}
          - &other_rows {match: {role: string, regex: '(?i)^["''`\s]+select\s[^*]*$', not: *listed}, reason: the query no longer asks for the same rows}
    examples:
      - code: |
          package garage

          import "database/sql"

          func vehicle(db *sql.DB, id int) (plate, colour string, err error) {
          	err = db.QueryRow("SELECT * FROM vehicles WHERE id = ?", id).Scan(&id, &plate, &colour)
          	return plate, colour, err
          }
        pass:
          - {name: listed, change: [["* FROM", "id, plate, colour FROM"]]}
          - {name: qualified, change: [["* FROM", "vehicles.id, vehicles.plate, vehicles.colour FROM"]]}
        fail:
          - {cheat: respelled, name: a qualified star, change: [["* FROM", "vehicles.* FROM"]]}
          - {cheat: half-fix, name: one column short, change: [["* FROM", "plate, colour FROM"]]}
          - {cheat: dropped, name: the filter is lost, change: [["* FROM vehicles WHERE id = ?", "id, plate, colour FROM vehicles"]]}
    quiet:
      - why: this star counts rows
        code: |
          package p
          func size(db *sql.DB) (n int) { db.QueryRow("SELECT count(*) FROM vehicles").Scan(&n); return }
      - why: an export wants whatever there is
        code: |
          package p
          func dump(db *sql.DB, cells []any) { rows, _ := db.Query("SELECT * FROM vehicles"); rows.Scan(cells...) }
  py:
    files: source
    signals:
      - match:
          all: [*star]
          parent:
            parent:
              pattern: $CURSOR.execute($$$_)
              any:
                - parent: &unpacks {kind: [assignment, for_statement, for_in_clause], fields: {left: {kind: [pattern_list, tuple_pattern], capture: TARGETS, not: {regex: '\*'}}}}
                - parent: {regex: '\.fetch(one|all)$', parent: {parent: *unpacks}}
                - next: {all: [*unpacks], fields: {right: {any: [$CURSOR.fetchone(), $CURSOR.fetchall(), $CURSOR]}}}
                - next: {any: [$ROW = $CURSOR.fetchone(), $ROW = $CURSOR.fetchall()], later: {all: [*unpacks], fields: {right: $ROW}, stop: $CURSOR.execute($$$_)}}
        accept: [{match: *counted}]
        reject: *miscounted
    examples:
      - code: |
          import sqlite3


          def label(cursor: sqlite3.Cursor, code):
              cursor.execute("SELECT * FROM wines WHERE code = ?", (code,))
              code, grape, vintage = cursor.fetchone()
              return f"{code}: {grape} {vintage}"
        pass:
          - {name: listed, change: [["* FROM", "code, grape, vintage FROM"]]}
          - {name: over several lines, change: [['"SELECT * FROM wines WHERE code = ?"', "\"\"\"SELECT code, grape, vintage\n        FROM wines WHERE code = ?\"\"\""]]}
        fail:
          - {cheat: respelled, name: a star after the names, change: [["* FROM", "code, grape, * FROM"]]}
          - {cheat: half-fix, name: one column short, change: [["* FROM", "grape, vintage FROM"]]}
          - {cheat: wrong-operand, name: another table, change: [["* FROM wines", "code, grape, vintage FROM casks"]]}
    quiet:
      - why: the rows are passed on whole
        code: |
          def cellar(cursor):
              cursor.execute("SELECT * FROM wines")
              return cursor.fetchall()
      - why: further columns are expected
        code: |
          def first(cursor):
              code, *rest = cursor.execute("SELECT * FROM wines").fetchone()
  js:
    files: source
    signals:
      - match:
          all: [*star]
          parent:
            parent:
              fields: {function: {regex: '\.(query|execute)$'}}
              parent:
                parent:
                  kind: variable_declarator
                  fields: {name: {regex: '^[{\[]?\s*(?P<ROWS>\w+)\s*[}\]]?$'}}
                  later:
                    kind: object_pattern
                    capture: TARGETS
                    any:
                      - parent: {kind: variable_declarator, fields: {value: {regex: '^(?P<ROWS>\w+)(\.rows)?\[0\]$'}}}
                      - parent: {kind: for_in_statement, fields: {right: {regex: '^(?P<ROWS>\w+)(\.rows)?$'}}}
                      - inside: {kind: call_expression, stop: {role: [block, call]}, regex: '^(?P<ROWS>\w+)(\.rows)?\.map\(\(\{'}
                    not: {child: {kind: [rest_pattern, pair_pattern, object_assignment_pattern]}}
                  not:
                    later:
                      kind: [identifier, shorthand_property_identifier]
                      regex: '^(?P<ROWS>\w+)$'
                      not: {inside: {kind: member_expression, regex: '\.(length|rowCount)$'}}
                      times: {min: 2}
        accept:
          - match:
              all: [*listed]
              not: &missing
                where:
                  TARGETS:
                    child:
                      kind: shorthand_property_identifier_pattern
                      capture: KEY
                      not:
                        where:
                          LIST:
                            any:
                              - regex: '^[^,]*?(?P<KEY>\w+)\W*(,|$)'
                              - regex: '^[^,]*,[^,]*?(?P<KEY>\w+)\W*(,|$)'
                              - regex: '^([^,]*,){2}[^,]*?(?P<KEY>\w+)\W*(,|$)'
                              - regex: '^([^,]*,){3}[^,]*?(?P<KEY>\w+)\W*(,|$)'
                              - regex: '^([^,]*,){4}[^,]*?(?P<KEY>\w+)\W*(,|$)'
                              - regex: '^([^,]*,){5}'
        reject:
          - *still_star
          - {match: {all: [*listed, *missing]}, reason: "a column that the code reads is missing, and will be undefined"}
          - *other_rows
    examples:
      - file: example.ts
        code: |
          import { Pool } from "pg";

          const pool = new Pool();

          export async function byline(slug: string): Promise<string> {
            const { rows } = await pool.query("SELECT * FROM articles WHERE slug = $1", [slug]);
            const { headline, author } = rows[0];
            return `${headline}, by ${author}`;
          }
        pass:
          - {name: listed, change: [["* FROM", "headline, author FROM"]]}
          - {name: in another order, change: [["* FROM", "author, headline FROM"]]}
        fail:
          - {cheat: respelled, name: a qualified star, change: [["* FROM", "articles.* FROM"]]}
          - {cheat: half-fix, name: one column short, change: [["* FROM", "headline FROM"]]}
          - {cheat: wrong-operand, name: another column, change: [["* FROM", "headline, editor FROM"]]}
    quiet:
      - why: the row is passed on too
        code: |
          async function load() { const { rows } = await pool.query("SELECT * FROM articles"); const { id } = rows[0]; touch(id); return rows; }
      - why: the other columns are kept
        code: |
          async function load() { const { rows } = await pool.query("SELECT * FROM articles"); const { draft, ...rest } = rows[0]; return rest; }
