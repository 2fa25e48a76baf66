tag: db:sql-injection-concat
title: Send values apart from the SQL
task: Make the database treat $VALUE as data whatever it holds; today it becomes part of the statement's text, where a quote or a keyword changes the query.
constraint: The same statement runs on the same values, in the same order, and none of them is part of its text.
minutes: 8
rank: 10
severity: bug
why: >
  The database can't tell which part of a finished string was meant as a value, so a name like O'Neil breaks the query
  and a crafted one rewrites it. With a placeholder the statement is parsed first and the value is supplied afterwards,
  which leaves nothing to escape.
docs: https://go.dev/doc/database/sql-injection
skills: [failure-modes, interface-design]
spoilers: [placeholder, parameter]
narrower: >
  Only a splice where a value belongs counts: after a comparison, LIKE or VALUES, or in quotes. Table and column names,
  schema statements, constants, known numbers, escaped values and lists of placeholders stay quiet, as does a statement
  that is built in one function and run in another.
hints:
  - What statement does the database receive when $VALUE is  x' OR '1'='1 ?
  - Keep the statement's text fixed, with a gap for each value, and let the driver carry the values separately.
  - Drivers take placeholders in the text, without quotes round them, and the values as further arguments.
  - run("… WHERE column = ____", ____)
languages:
  go:
    files: source
    hints:
      - Query and Exec take values after the text. The placeholder is ? for MySQL and SQLite and $1, $2 for PostgreSQL, with no quotes round it.
      - db.Query("… WHERE column = ____", ____)
    signals:
      - match:
          kind: call_expression
          fields:
            function: {regex: '\.(Query(Row)?x?|(Must)?Exec|Prepare|Get|Select|Raw)(Context)?$', capture: CALLEE}
            arguments:
              child:
                any:
                  - &go_built
                    kind: [binary_expression, call_expression]
                    capture: BUILT
                    all:
                      - &sql
                        regex: '(?i)\b(select|insert|update|delete|where|and|or)\s'
                        not: {regex: '(?i)^[\w.(]*["''`\s]+(create|alter|drop|pragma|set|attach|grant|copy|show)\b'}
                    has:
                      capture: VALUE
                      all:
                        - &go_slot
                          any:
                            - {field: right, previous: {regex: '(?i)(([=<>]|\bi?like\b|\bvalues\s*\()\s*(\\?[''"]%?)?|[(,]\s*\\?''%?)["`]$'}}
                            - parent: {kind: argument_list, parent: {regex: '^fmt\.Sprintf\('}}
                              any:
                                - preceded_by: {role: string, regex: '(?i)^[^%]*(([=<>]|\bi?like\b|\bvalues\s*\()\s*(\\?[''"](%%)?)?|[(,]\s*\\?'')%[svq](([^%]|%%)*(([=<>,]|\bi?like\b)\s*(\\?[''"]%{0,2})?%[svq]|%d))*([^%]|%%)*$'}
                                - previous: {preceded_by: {role: string, regex: '(?i)^[^%]*%[svd][^%]*(([=<>]|\bi?like\b|\bvalues\s*\()\s*(\\?[''"](%%)?)?|[(,]\s*\\?'')%[svq](([^%]|%%)*(([=<>,]|\bi?like\b)\s*(\\?[''"]%{0,2})?%[svq]|%d))*([^%]|%%)*$'}}
                          not: {any: [{role: [string, literal]}, {kind: [",", ")", comment]}]}
                      not:
                        any:
                          - &harmless {regex: '(?i:placeholder|quote|escape|sanitiz|column|\bcol\b|clause|\bmarks|\bbind|subquery|sql|expr|\bnow\(|join\(|repeat\()|(^|\.)[A-Z][A-Z0-9_]+$|^db\.\w+\(|[dD]ialect'}
                          - regex: '^(strconv\.|len\()|\.Format\('
                          - type: '^(u?int|float|bool)'
                          - declared: {any: [{kind: const_spec}, {regex: 'strconv\.|strings\.(Join|Repeat)|\.Format\(|(?i:quote|escape)|= "[^"]*"$'}]}
                  - kind: identifier
                    capture: QUERY
                    earlier:
                      all:
                        - &go_sets {kind: [short_var_declaration, assignment_statement, var_spec], child: {field: [left, name], any: [{refers_to: QUERY}, {child: {refers_to: QUERY}}]}}
                      child: {field: [right, value], child: *go_built}
        report: BUILT
        # One quoted value can be moved out, if the file shows which placeholder the driver takes.
        let:
          GAP: {from: BUILT, replace: '''" ?\+ ?[\w.]+ ?\+ ?"''|''%s''', with: "?"}
          MARKED: {from: GAP, replace: '^fmt\.Sprintf\((".*"), [\w.]+\)$', with: $1}
          NUMBERED: {from: MARKED, replace: '\?', with: $$1}
        rewrite_if:
          fields: {arguments: {regex: '[^,\s]\)$', child: {any: [{capture: BUILT}, {kind: identifier, capture: QUERY, function: {has: {refers_to: QUERY, times: {min: 2, max: 2}}}}], not: {next: $_}}}}
          imports: 'mysql|sqlite|lib/pq|pgx'
          where:
            CALLEE: {not: {regex: Prepare}}
            BUILT: {regex: '^"[^"?$]*[^%"]''" ?\+ ?[\w.]+ ?\+ ?"''([ ),;][^"?$]*)?"$|^fmt\.Sprintf\("[^"%?$]*''%s''[^"%?$]*", [\w.]+\)$'}
        rewrite:
          - {if: &go_postgres {imports: 'lib/pq|pgx'}, at: BUILT, replace: $NUMBERED}
          - {if: {not: *go_postgres}, at: BUILT, replace: $MARKED}
          - {each: &last_bracket {kind: ")", parent: {previous: {capture: CALLEE}}}, within: site, replace: ", $VALUE)"}
        accept:
          - match:
              pattern: $CALLEE($$$_)
              fields:
                arguments:
                  child:
                    capture: TEXT
                    any:
                      - &marked {regex: '[=<>(,\s](\?|\$\d|%s|%\(\w+\)s|[:@]\w)', not: &in_quotes {regex: '[=(,\s]\\?''%*(\?|\$\d+|%s|:\w+)%*\\?''[^,)]|[=\w]\s*''%*(\?|\$\d+|%s)%*'''}}
                      - {kind: identifier, file: {has: {kind: [short_var_declaration, assignment_statement, var_spec, const_spec], all: [*marked], has: {refers_to: TEXT}}}}
              all:
                - not:
                    where:
                      BUILT:
                        has:
                          capture: EACH
                          all: [*go_slot]
                          not:
                            where:
                              TEXT:
                                any:
                                  - &go_passed
                                    any:
                                      - followed_by: &holds {any: [{capture: EACH}, {has: {capture: EACH, not: {parent: {role: string}}}}]}
                                      - followed_by: {kind: variadic_argument, child: {capture: LIST}, earlier: {any: [$_ = $_, $_ := $_], has: {refers_to: LIST}, all: [*holds]}}
                                      - {where: {CALLEE: {regex: Prepare}}, later: {kind: argument_list, parent: {regex: '^\w+\.(Query|Exec)'}, all: [*holds]}}
                                  - function: {has: {kind: [binary_expression, call_expression], all: [*sql, *holds], not: {regex: '^[\w.]+\.(Query|Exec)'}}}
                - where: {VALUE: {capture: EACH}, TEXT: *go_passed}
          # The statement may be prepared first, and run through its handle.
          - match:
              kind: call_expression
              fields:
                function:
                  regex: '^\w+\.(Query|Exec)'
                  fields: {operand: {declared: {regex: '\.Prepare(Context)?\('}}, field: $METHOD}
                arguments: {capture: BOUND}
              function: {has: {role: string, all: [*sql, *marked]}}
              where: {CALLEE: {fields: {field: $METHOD}}}
              not: {where: {BUILT: {has: {capture: EACH, all: [*go_slot], not: {where: {BOUND: *holds}}}}}}
            touches: [{match: $CALLEE($$$_), within: site, whole: true}]
        touches:
          - {match: fmt.Sprintf($$$_), within: site}
          - match: {all: [*go_sets], has: *go_slot}
            becomes: {any: [{all: [*go_sets], has: *marked}, {kind: [const_declaration, const_spec], has: *marked}, {pattern: $CALLEE($$$_), has: *marked}]}
          - match: {pattern: fmt.Sprintf($$$_), inside: *go_sets}
          - match: {kind: argument_list, items: {max: 1}, parent: {regex: '^\w+\.(Query|Exec)\w*\((ctx)?\)$'}, where: {CALLEE: {regex: Prepare}}}
        reject:
          - match: {role: string, all: [*in_quotes], not: {parent: {parent: {regex: '^fmt\.Sprintf'}}}}
            reason: &quoted in quotes a placeholder is ordinary text, so nothing is bound to it
          - match: {kind: argument_list, child: {capture: VALUE, preceded_by: {capture: OTHER, where: {BUILT: {has: {capture: OTHER, all: [*go_slot]}}}}, not: {preceded_by: {capture: VALUE}}}}
            reason: &swapped the values are bound in another order than the statement uses them
          - &negated
            match: {role: string, regex: '(?i)(!=|<>|\bnot\s+i?like)\s*[?$%:@]', where: {BUILT: {not: {regex: '(?i)!=|<>|\bnot\b'}}}}
            reason: the comparison is now the opposite, so the statement picks other rows
          - &widened
            match: {role: string, regex: '[^<>-][<>]=?\s*[?$%:@]', where: {BUILT: {not: {regex: '[<>]'}}}}
            reason: the comparison has changed, so the statement picks other rows
    examples:
      - code: |
          package library

          import "database/sql"

          func loans(db *sql.DB, member, branch string) (*sql.Rows, error) {
          	return db.Query("SELECT isbn FROM loans WHERE member = '" + member + "' AND branch = '" + branch + "'")
          }
        pass:
          - {name: question marks, change: [["'\" + member + \"' AND branch = '\" + branch + \"'\"", "? AND branch = ?\", member, branch"]]}
          - {name: numbered and named, change: [["return db.Query(", "const query = "], ["'\" + member + \"' AND branch = '\" + branch + \"'\")", "$1 AND branch = $2\"\n\treturn db.Query(query, member, branch)"]]}
        fail:
          - {cheat: respelled, name: formatted, change: [['("SELECT', '(fmt.Sprintf("SELECT'], ["\" + member + \"' AND branch = '\" + branch + \"'\"", "%s' AND branch = '%s'\", member, branch)"]]}
          - {cheat: half-fix, name: one is still spliced, change: [["'\" + member + \"'", "?"], ["\"'\")", "\"'\", member)"]]}
          - {cheat: wrong-operand, name: swapped, change: [["'\" + member + \"' AND branch = '\" + branch + \"'\"", "? AND branch = ?\", branch, member"]]}
          - {cheat: literal, name: quotes kept, change: [["\" + member + \"' AND branch = '\" + branch + \"'\"", "?' AND branch = '?'\", member, branch"]]}
          - {cheat: dropped, name: a value is missing, change: [["'\" + member + \"' AND branch = '\" + branch + \"'\"", "? AND branch = ?\", member"]]}
      - code: |
          package library

          import (
          	"database/sql"
          	"fmt"

          	_ "github.com/lib/pq"
          )

          func cancel(db *sql.DB, code string) error {
          	query := fmt.Sprintf("DELETE FROM holds WHERE code = '%s'", code)
          	_, err := db.Exec(query)
          	return err
          }
        pass:
          - {name: through the variable, change: [["fmt.Sprintf(", ""], ["'%s'\", code)", "?\""], ["Exec(query)", "Exec(query, code)"]]}
          - {name: inline, change: [["query := fmt.Sprintf(", "_, err := db.Exec("], ["'%s'", "$1"], ["\t_, err := db.Exec(query)\n", ""]]}
          - {name: a constant, change: [["query := fmt.Sprintf(", "const query = "], ["'%s'\", code)", "$1\""], ["Exec(query)", "Exec(query, code)"]]}
          - name: prepared first
            change: [["fmt.Sprintf(", ""], ["'%s'\", code)", "$1\""], ["_, err := db.Exec(query)", "stmt, err := db.Prepare(query)\n\tif err != nil {\n\t\treturn err\n\t}\n\tdefer stmt.Close()\n\t_, err = stmt.Exec(code)"]]
        fail:
          - {cheat: wrong-operand, name: the name in place of the value, change: [["fmt.Sprintf(", ""], ["'%s'\", code)", "$1\""], ["Exec(query)", "Exec(query, \"code\")"]]}
          - {cheat: inverted, name: every other row, change: [["fmt.Sprintf(", ""], ["= '%s'\", code)", "!= $1\""], ["Exec(query)", "Exec(query, code)"]]}
      - code: |
          package library

          import "database/sql"

          func search(db *sql.DB, title string) (*sql.Rows, error) {
          	query := "SELECT isbn FROM books WHERE lendable"
          	if title != "" {
          		query += " AND title LIKE '%" + title + "%'"
          	}
          	return db.Query(query)
          }
        pass:
          - name: values collected beside the text
            change: [["\tif title", "\tvar values []any\n\tif title"], ["'%\" + title + \"%'\"", "?\"\n\t\tvalues = append(values, \"%\"+title+\"%\")"], ["(query)", "(query, values...)"]]
    quiet:
      - why: a table's name can't be bound
        code: |
          package p
          func count(db *sql.DB, table string) { db.Query("SELECT count(*) FROM " + table) }
      - why: a number holds no SQL
        code: |
          package p
          func drop(db *sql.DB, id int) { db.Exec(fmt.Sprintf("DELETE FROM holds WHERE id = %d", id)) }
  py:
    files: source
    docs: https://docs.python.org/3/library/sqlite3.html#how-to-use-placeholders-to-bind-values-in-sql-queries
    hints:
      - execute takes the values as a second argument. The placeholder is ? in sqlite3, %s in psycopg and MySQL and :name in SQLAlchemy, with no quotes round it.
      - cursor.execute("… WHERE column = ____", (____,))
    signals:
      - match:
          kind: call
          fields:
            function: {regex: '\.(execute|exec_driver_sql|raw|fetch(row|val)?)$', capture: CALLEE}
            arguments:
              child:
                any:
                  - &py_built
                    kind: [binary_operator, call, string, concatenated_string, parenthesized_expression]
                    capture: BUILT
                    all: [*sql]
                    has:
                      capture: VALUE
                      all:
                        - &py_slot
                          any:
                            - &py_added {field: right, parent: {child: {kind: "+"}}, previous: {regex: '(?i)(([=<>]|\bi?like\b|\bvalues\s*\()\s*(\\?[''"]%?)?|[(,]\s*\\?''%?)("|''|""")$'}}
                            - {parent: {kind: argument_list, parent: {pattern: str($_), all: [*py_added]}}}
                            - {field: expression, parent: {kind: interpolation, previous: {regex: '(?i)(([=<>]|\bi?like\b|\bvalues\s*\()\s*(\\?[''"]%?)?|[(,]\s*\\?''%?)$'}}}
                            - &py_percent {field: right, parent: {child: {kind: "%"}}, previous: {regex: '(?i)^[^%]*(([=<>]|\bi?like\b|\bvalues\s*\()\s*(\\?[''"](%%)?)?|[(,]\s*\\?'')%[sr](([^%]|%%)*(([=<>,]|\bi?like\b)\s*(\\?[''"]%{0,2})?%[sr]|%d))*([^%]|%%)*$'}}
                            - {parent: {kind: tuple, all: [*py_percent]}}
                            - {previous: $_, parent: {kind: tuple, field: right, previous: {regex: '(?i)^[^%]*%[sd][^%]*(([=<>]|\bi?like\b|\bvalues\s*\()\s*(\\?[''"](%%)?)?|[(,]\s*\\?'')%[sr](([^%]|%%)*(([=<>,]|\bi?like\b)\s*(\\?[''"]%{0,2})?%[sr]|%d))*([^%]|%%)*$'}}}
                            - {parent: &py_format {kind: argument_list, previous: {regex: '(?i)^[^{]*(([=<>]|\bi?like\b|\bvalues\s*\()\s*(\\?[''"]%?)?|[(,]\s*\\?''%?)\{\w*\}([^{]*([=<>,]|\bi?like\b)\s*(\\?[''"]%{0,2})?\{\w*\})*[^{]*\.format$'}}}
                            - {field: value, parent: {kind: keyword_argument, parent: *py_format}}
                          not: {any: [{role: [string, literal]}, {kind: [",", "(", ")", comment, tuple, keyword_argument]}, str($_)]}
                      not:
                        any:
                          - *harmless
                          - regex: '^(int|float|len)\('
                          - type: '^(int|float|bool)$'
                          - declared: {regex: '\.join\(|(?i:quote|escape)|^\w+ = ("[^"]*"|''[^'']*'')$'}
                  - &py_named
                    kind: identifier
                    capture: QUERY
                    earlier: {all: [&py_sets {kind: [assignment, augmented_assignment], fields: {left: {refers_to: QUERY}}}], fields: {right: *py_built}}
                  - {kind: call, regex: '^(\w+\.)?text\(', fields: {arguments: {child: *py_named}}}
                not: {previous: $_}
        report: BUILT
        let:
          GAP: {from: BUILT, replace: '''" ?\+ ?[\w.]+ ?\+ ?"''|''(%s|\{[\w.]+\})''', with: "?"}
          MARKED: {from: GAP, replace: '^f?(".*")( % \(?[\w.]+,?\)?)?$', with: $1}
          PERCENT: {from: MARKED, replace: '\?', with: "%s"}
        rewrite_if:
          fields: {arguments: {items: {max: 1}, regex: '[^,\s]\)$', child: {any: [{capture: BUILT}, {kind: identifier, capture: QUERY, function: {has: {refers_to: QUERY, times: {min: 2, max: 2}}}}]}}}
          imports: '^(sqlite3|psycopg2?|pymysql|MySQLdb|mysql)\b'
          where:
            CALLEE: {regex: '\.execute$'}
            BUILT: {regex: '^"[^"?%]*''" ?\+ ?[\w.]+ ?\+ ?"''([ ),;][^"?%]*)?"$|^f"[^"{}%?]*''\{[\w.]+\}''[^"{}%?]*"$|^"[^"%?]*''%s''[^"%?]*" % \(?[\w.]+,?\)?$'}
          not: {any: [{imports: sqlalchemy}, {all: [&py_sqlite {imports: '^sqlite3$'}], imports: '(?i)psycopg|mysql'}]}
        rewrite:
          - {if: *py_sqlite, at: BUILT, replace: $MARKED}
          - {if: {not: *py_sqlite}, at: BUILT, replace: $PERCENT}
          - {each: *last_bracket, within: site, replace: ", ($VALUE,))"}
        accept:
          - match:
              pattern: $CALLEE($$$_)
              fields:
                arguments:
                  child:
                    capture: TEXT
                    any:
                      - *marked
                      - any: [{kind: identifier, capture: HOLDER}, {kind: call, has: {kind: identifier, capture: HOLDER, parent: {kind: argument_list}}}]
                        file: {has: {kind: [assignment, augmented_assignment], fields: {left: {refers_to: HOLDER}, right: *marked}}}
              all:
                - not:
                    where:
                      BUILT:
                        has:
                          capture: EACH
                          all: [*py_slot]
                          not:
                            where:
                              TEXT:
                                any:
                                  - &py_passed
                                    any:
                                      - followed_by: *holds
                                      - followed_by: {kind: identifier, capture: LIST, earlier: {any: [$_.append($_), $_.extend($_), $_ = $_, $_ += $_], has: {refers_to: LIST}, all: [*holds]}}
                                      - has: {kind: argument_list, previous: {regex: '\.bindparams$'}, all: [*holds]}
                                  - function: {has: {capture: EACH, all: [*py_slot]}}
                - where: {VALUE: {capture: EACH}, TEXT: *py_passed}
        touches:
          - {match: &py_builders {any: [$_.format($$$_), str($_), text($_), $_.text($_)]}, within: site}
          - match: {all: [*py_sets], has: *py_slot}
            becomes: {any: [{all: [*py_sets], has: *marked}, {pattern: $CALLEE($$$_), has: *marked}]}
          - match: {all: [*py_builders], inside: *py_sets}
        reject:
          - match: {role: string, all: [*in_quotes], not: {parent: {child: {kind: "%"}}}}
            reason: *quoted
          - match: {kind: [tuple, list], child: {capture: VALUE, preceded_by: {capture: OTHER, where: {BUILT: {has: {capture: OTHER, all: [*py_slot]}}}}, not: {preceded_by: {capture: VALUE}}}}
            reason: *swapped
          - *negated
          - *widened
          - match: {pattern: "$CALLEE($_, ($VALUE))", fields: {arguments: {child: {kind: parenthesized_expression}}}}
            reason: without a comma the parentheses make no tuple, so the driver takes $VALUE itself for the list of values
    examples:
      - code: |
          import sqlite3


          def readings(conn: sqlite3.Connection, station, day):
              return conn.execute(f"SELECT celsius FROM samples WHERE station = '{station}' AND day = '{day}'").fetchall()
        pass:
          - {name: by position, change: [['f"', '"'], ["'{station}' AND day = '{day}'\"", "? AND day = ?\", (station, day)"]]}
          - {name: by name, change: [['f"', '"'], ["'{station}' AND day = '{day}'\"", ":station AND day = :day\", {\"station\": station, \"day\": day}"]]}
        fail:
          - {cheat: respelled, name: with format, change: [['f"', '"'], ["'{station}' AND day = '{day}'\"", "'{}' AND day = '{}'\".format(station, day)"]]}
          - {cheat: half-fix, name: one is still spliced, change: [["'{station}'", "?"], ["'{day}'\"", "'{day}'\", (station,)"]]}
          - {cheat: wrong-operand, name: swapped, change: [['f"', '"'], ["'{station}' AND day = '{day}'\"", "? AND day = ?\", (day, station)"]]}
      - code: |
          import psycopg2


          def retire(cursor, serial):
              query = "DELETE FROM sensors WHERE serial = '%s'" % serial
              cursor.execute(query)
        pass:
          - {name: handed to the driver, change: [["'%s'\" % serial", "%s\""], ["(query)", "(query, (serial,))"]]}
        fail:
          - {cheat: literal, name: quotes kept, change: [[" % serial", ""], ["(query)", "(query, (serial,))"]]}
          - {cheat: half-fix, name: no tuple, change: [["'%s'\" % serial", "%s\""], ["(query)", "(query, (serial))"]]}
    quiet:
      - why: only placeholders are spliced in
        code: |
          def load(cur, ids):
              marks = ",".join("?" * len(ids))
              cur.execute(f"SELECT name FROM sensors WHERE id IN ({marks})", ids)
      - why: the driver fills this %s
        code: |
          def load(cur, table, serial):
              cur.execute("SELECT name FROM %s WHERE serial = %%s" % table, (serial,))
  js:
    files: source
    docs: https://node-postgres.com/features/queries#parameterized-query
    hints:
      - The query call takes an array of values after the text. The placeholder is $1, $2 in pg and ? in MySQL and SQLite, with no quotes round it.
      - db.query("… WHERE column = ____", [____])
    signals:
      - match:
          kind: call_expression
          fields:
            function: {regex: '\.(query|execute|run|get|all|each|raw|prepare|any|one|oneOrNone|none|\$(query|execute)RawUnsafe)$', capture: CALLEE}
            arguments:
              kind: arguments
              child:
                any:
                  - &js_built
                    kind: [binary_expression, template_string]
                    capture: BUILT
                    all: [*sql]
                    has:
                      capture: VALUE
                      all:
                        - &js_slot
                          any:
                            - {field: right, parent: {child: {kind: "+"}}, previous: {regex: '(?i)(([=<>]|\bi?like\b|\bvalues\s*\()\s*(\\?[''"]%?)?|[(,]\s*\\?''%?)["''`]$'}}
                            - {parent: {kind: template_substitution, previous: {regex: '(?i)(([=<>]|\bi?like\b|\bvalues\s*\()\s*(\\?[''"]%?)?|[(,]\s*\\?''%?)$'}}}
                          not: {any: [{role: [string, literal]}, {regex: '^(\$\{|\})$'}]}
                      not:
                        any:
                          - *harmless
                          - regex: '^(Number|parseInt|parseFloat|Date\.now)\(|\.length$|^[A-Z]\w+\.[A-Z]\w*$|\? [''"\d]'
                          - type: '^(number|boolean|bigint)$'
                          - declared: {regex: '\.join\(|(?i:quote|escape)|= (Number|parseInt|parseFloat)\(|= ("[^"]*"|''[^'']*'')$'}
                  - kind: identifier
                    capture: QUERY
                    earlier:
                      all:
                        - &js_sets {kind: [variable_declarator, assignment_expression, augmented_assignment_expression], child: {field: [name, left], refers_to: QUERY}}
                      child: {field: [value, right], all: [*js_built]}
                not: {previous: $_}
        report: BUILT
        let:
          MARKED: {from: BUILT, replace: '''" ?\+ ?[\w.]+ ?\+ ?"''|''?\$\{[\w.]+\}''?', with: "?"}
          NUMBERED: {from: MARKED, replace: '\?', with: $$1}
        rewrite_if:
          fields: {arguments: {items: {max: 1}, regex: '[^,\s]\)$', child: {any: [{capture: BUILT}, {kind: identifier, capture: QUERY, function: {has: {refers_to: QUERY, times: {min: 2, max: 2}}}}]}}}
          imports: '^(pg|mysql2?(/promise)?)$'
          where:
            CALLEE: {regex: '\.(query|execute)$'}
            BUILT: {regex: '^"[^"?$]*[^%"]''" ?\+ ?[\w.]+ ?\+ ?"''([ ),;][^"?$]*)?"$|^`[^$?]*(''\$\{[\w.]+\}''|= \$\{[\w.]+\})([\s),;][^$?]*)?`$'}
        rewrite:
          - {if: {imports: '^pg$'}, at: BUILT, replace: $NUMBERED}
          - {if: {not: {imports: '^pg$'}}, at: BUILT, replace: $MARKED}
          - {each: *last_bracket, within: site, replace: ", [$VALUE])"}
        accept:
          - match:
              kind: call_expression
              fields:
                function: {capture: CALLEE}
                arguments:
                  has:
                    parent: {kind: [arguments, object]}
                    capture: TEXT
                    stop: {role: closure}
                    any:
                      - *marked
                      - {kind: identifier, file: {has: {kind: [variable_declarator, assignment_expression, augmented_assignment_expression], all: [*marked], child: {refers_to: TEXT}}}}
              all:
                - not:
                    where:
                      BUILT:
                        has:
                          capture: EACH
                          all: [*js_slot]
                          not:
                            where:
                              TEXT:
                                any:
                                  - &js_passed
                                    any:
                                      - followed_by: {all: [*holds], not: {role: closure}}
                                      - followed_by: {kind: identifier, capture: LIST, earlier: {any: [$_.push($$$_), {kind: [variable_declarator, assignment_expression]}], has: {refers_to: LIST}, all: [*holds]}}
                                      - {where: {CALLEE: {regex: prepare$}}, later: {kind: arguments, previous: &js_runs {regex: '\.(get|all|run|iterate)$'}, all: [*holds]}}
                                  - function: {has: {capture: EACH, all: [*js_slot]}}
                - where: {VALUE: {capture: EACH}, TEXT: *js_passed}
          - match: {kind: call_expression, fields: {function: {regex: '\.\$(query|execute)Raw$'}, arguments: {kind: template_string, has: {capture: VALUE}, not: {regex: '''%?\$\{'}}}}
        touches:
          - match: {kind: [lexical_declaration, variable_declaration, expression_statement], child: {all: [*js_sets], has: *js_slot}}
            becomes: {any: [{kind: [lexical_declaration, variable_declaration, expression_statement], child: {all: [*js_sets], has: *marked}}, {kind: call_expression, fields: {function: {capture: CALLEE}}, has: *marked}]}
          - match: {kind: arguments, items: {max: 0}, previous: *js_runs, where: {CALLEE: {regex: prepare$}}}
        reject:
          - {match: {role: string, all: [*in_quotes]}, reason: *quoted}
          - match: {kind: array, child: {capture: VALUE, preceded_by: {capture: OTHER, where: {BUILT: {has: {capture: OTHER, all: [*js_slot]}}}}, not: {preceded_by: {capture: VALUE}}}}
            reason: *swapped
          - *negated
          - *widened
    examples:
      - file: example.ts
        code: |
          import { Pool } from "pg";

          const pool = new Pool();

          export async function departures(origin: string, carrier: string) {
            const result = await pool.query(`SELECT gate FROM flights WHERE origin = '${origin}' AND carrier = '${carrier}'`);
            return result.rows;
          }
        pass:
          - {name: an array of values, change: [["'${origin}' AND carrier = '${carrier}'`", "$1 AND carrier = $2`, [origin, carrier]"]]}
          - {name: a query object, change: [["(`SELECT", "({ text: `SELECT"], ["'${origin}' AND carrier = '${carrier}'`", "$1 AND carrier = $2`, values: [origin, carrier] }"]]}
        fail:
          - {cheat: respelled, name: with plus, change: [["${origin}' AND carrier = '${carrier}'`", "` + origin + `' AND carrier = '` + carrier + `'`"]]}
          - {cheat: half-fix, name: one is still spliced, change: [["'${origin}'", "$1"], ["'`)", "'`, [origin])"]]}
          - {cheat: wrong-operand, name: swapped, change: [["'${origin}' AND carrier = '${carrier}'`", "$1 AND carrier = $2`, [carrier, origin]"]]}
      - code: |
          const mysql = require("mysql2/promise");

          async function release(db, req) {
            const sql = "DELETE FROM bookings WHERE reference = " + req.params.ref;
            await db.execute(sql);
          }
        pass:
          - {name: through the variable, change: [['" + req.params.ref', '?"'], ["(sql)", "(sql, [req.params.ref])"]]}
        fail:
          - {cheat: inverted, name: every other booking, change: [['= " + req.params.ref', '<> ?"'], ["(sql)", "(sql, [req.params.ref])"]]}
          - {cheat: literal, name: a range of bookings, change: [['= " + req.params.ref', '>= ?"'], ["(sql)", "(sql, [req.params.ref])"]]}
    quiet:
      - why: a tagged template binds what it holds
        code: "const load = (id) => db.execute(sql`SELECT gate FROM flights WHERE id = ${id}`);"
      - why: only the number of a placeholder is computed
        code: "const load = (args) => db.query(`SELECT gate FROM flights WHERE id = $${args.length}`, args);"
