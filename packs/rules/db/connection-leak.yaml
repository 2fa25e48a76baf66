tag: db:connection-leak
title: Give the connection back on every path
task: Make this function let go of the database connection behind $CONN however it ends; today a failure or an early exit keeps it.
constraint: One clean-up covers every path from the moment that the connection is held, and it runs after the last use.
minutes: 7
rank: 8
severity: bug
why: >
  A database has few connections to hand out. Each call that leaves without returning its own takes one out of use, and
  when the last is gone every request waits, far from the code that lost them. A clean-up tied to the scope also runs on
  the paths that nobody tested.
docs: https://go.dev/doc/database/querying#multiple_rows
skills: [failure-modes, error-handling]
spoilers: [defer, finally, closing]
narrower: >
  A connection or result set that is returned, stored or handed to other code stays quiet. So do Go rows that are always
  read to their end, which frees them, and Python connections that are opened in main or outside a function.
hints:
  - Follow the path on which the work with $CONN fails halfway. Who holds the connection afterwards?
  - Tie the clean-up to leaving the scope, instead of to reaching one particular line.
  - Use the language's construct for code that runs on every exit.
  - acquire; on every exit ____
languages:
  go:
    files: source
    hints:
      - Rows keep their connection until Close or their last row. Defer the Close, once the query's error has been checked.
      - |
        if err != nil { … }
        ____ $CONN.____()
    signals:
      - match:
          kind: identifier
          capture: CONN
          parent:
            field: left
            parent:
              pattern: $CONN, $ERR := $OPEN
              capture: DECLARATION
              where: {OPEN: {kind: call_expression, fields: {function: {regex: '\.Queryx?(Context)?$'}}}}
              next: {kind: if_statement, fields: {condition: $ERR != nil, consequence: {has: {any: [{kind: return_statement}, {regex: '^(panic|log\.Fatal)'}]}}}, capture: CHECK}
              later:
                any:
                  - {kind: for_statement, child: $CONN.Next(), has: {kind: [return_statement, break_statement], stop: {role: closure}}}
                  - {kind: if_statement, fields: {condition: {any: [$CONN.Next(), "!$CONN.Next()"]}}}
              not:
                any:
                  - inside: {role: loop, stop: {role: closure}}
                  - later: {refers_to: CONN, not: {parent: {kind: selector_expression, not: {regex: 'Close$'}}}}
        report: DECLARATION
        rewrite: [{at: CHECK, after: defer $CONN.Close()}]
        accept:
          - match: {kind: defer_statement, has: $CONN.Close(), preceded_by: {pattern: "$CONN, $_ := $_"}, not: {any: [&unchecked {previous: "$CONN, $_ := $_"}, {earlier: $CONN.Next()}]}}
        reject:
          - {match: {kind: defer_statement, has: $CONN.Close(), all: [*unchecked]}, reason: "when the query fails $CONN is nil, and the deferred call panics"}
          - {match: {kind: defer_statement, has: $CONN.Close(), earlier: $CONN.Next()}, reason: the exits above this line leave before the clean-up is registered}
          - {match: {kind: expression_statement, child: $CONN.Close(), not: {inside: {kind: defer_statement}}}, reason: a plain call covers only the path that reaches it}
    examples:
      - code: |
          package rota

          import "database/sql"

          func onCall(db *sql.DB) ([]string, error) {
          	rows, err := db.Query("SELECT name FROM shifts WHERE active")
          	if err != nil {
          		return nil, err
          	}
          	var names []string
          	for rows.Next() {
          		var name string
          		if err := rows.Scan(&name); err != nil {
          			return nil, err
          		}
          		names = append(names, name)
          	}
          	return names, rows.Err()
          }
        pass:
          - {name: in a closure, change: [["\tvar names", "\tdefer func() { _ = rows.Close() }()\n\tvar names"]]}
        fail:
          - {cheat: respelled, name: closed after the loop, change: [["\treturn names", "\trows.Close()\n\treturn names"]]}
          - {cheat: half-fix, name: deferred too late, change: [["\treturn names", "\tdefer rows.Close()\n\treturn names"]]}
          - {cheat: wrong-operand, name: closes the pool, change: [["\tvar names", "\tdefer db.Close()\n\tvar names"]]}
    quiet:
      - why: the caller gets the rows
        code: |
          package p
          func open(db *sql.DB) (*sql.Rows, error) {
          	rows, err := db.Query(q)
          	if err != nil { return nil, err }
          	if !rows.Next() { return nil, errEmpty }
          	return rows, nil
          }
      - why: reading to the end frees the connection
        code: |
          package p
          func count(db *sql.DB) (n int) {
          	rows, err := db.Query(q)
          	if err != nil { return 0 }
          	for rows.Next() { n++ }
          	return n
          }
  py:
    files: source
    docs: https://docs.python.org/3/library/contextlib.html#contextlib.closing
    imports: {closing: from contextlib import closing}
    hints:
      - Use try with finally, or contextlib.closing. In sqlite3 and psycopg2, "with connection" ends the transaction and leaves the connection open.
      - |
        try:
            …
        ____:
            ____
    signals:
      - match:
          kind: assignment
          fields:
            left: {kind: identifier, capture: CONN}
            right: {kind: call, capture: OPEN, fields: {function: {regex: '^(sqlite3|psycopg2?|pymysql|MySQLdb|mysql\.connector|pyodbc|(\w+\.)?_?engine)\.connect$|\.getconn$'}}}
          parent: {pattern: "$CONN = $OPEN\n$$$REST", capture: RUN, parent: {parent: {role: function, not: {fields: {name: {regex: '^main$'}}}}}}
          later: {kind: call, regex: '^[\w.()]+\.execute'}
          not:
            any:
              - later: {kind: [finally_clause, except_clause, lambda, function_definition], has: {refers_to: CONN}}
              - later: {refers_to: CONN, not: {any: [{parent: {kind: [attribute, with_item]}}, {parent: {parent: $_.putconn($CONN)}}]}}
              - later: {kind: return_statement, regex: '(cursor(\(\))?|\bcur|\bc|\.execute\([^()]*\))$'}
              - function: {has: {kind: [global_statement, nonlocal_statement]}}
              - {later: {kind: with_item, regex: '^\w+$'}, where: {OPEN: {not: {regex: '^(sqlite3|psycopg2)\.'}}}}
        rewrite_if:
          where: {OPEN: {regex: '^[\w.]+\.connect\('}}
          not:
            later:
              any:
                - {pattern: $CONN.close(), not: {previous: $_, any: [{not: {next: $_}}, {next: {kind: return_statement}}]}}
                - {kind: concatenated_string, regex: '\n'}
        rewrite:
          - {at: RUN, replace: "with closing($OPEN) as $CONN:\n    $$$REST"}
          - {each: &py_release {any: [$CONN.close(), $_.putconn($CONN)]}, replace: ""}
        accept:
          - match:
              kind: with_statement
              child:
                kind: with_clause
                has:
                  kind: as_pattern
                  fields: {alias: {regex: '^(?P<CONN>\w+)$'}}
                  child: {any: [closing($OPEN), contextlib.closing($OPEN), {capture: OPEN, not: &stays_open {regex: '^(sqlite3|psycopg2)\.|^pyodbc|getconn'}}]}
              not: &py_used_later {later: {regex: '^(?P<CONN>\w+)$'}}
          - match:
              kind: try_statement
              preceded_by: {pattern: $CONN = $OPEN, stop: {regex: '\.execute'}}
              child: {kind: finally_clause, has: *py_release}
              not: *py_used_later
        touches: [{match: *py_release}]
        reject:
          - match: {kind: with_item, has: {kind: as_pattern, child: {capture: OPEN, all: [*stays_open]}}}
            reason: this with block only ends the transaction, and the connection stays open
          - match: {all: [*py_release], inside: {kind: except_clause}}
            reason: a handler covers only the failures that it names, and no other way out
          - match: {kind: try_statement, child: {kind: finally_clause, has: *py_release}, preceded_by: {regex: '\.execute'}}
            reason: a statement that can fail still runs before the try
    examples:
      - code: |
          import sqlite3


          def tally(path, poll):
              conn = sqlite3.connect(path)
              votes = conn.execute("SELECT choice FROM ballots WHERE poll = ?", (poll,)).fetchall()
              conn.close()
              return votes
        pass:
          - {name: with finally, change: [["    votes =", "    try:\n        votes ="], ["    conn.close()", "    finally:\n        conn.close()"]]}
        fail:
          - {cheat: respelled, name: the connection as its own manager, change: [["conn = sqlite3.connect(path)\n", "with sqlite3.connect(path) as conn:\n    "], ["    conn.close()\n", ""]]}
          - {cheat: half-fix, name: only on failure, change: [["    votes =", "    try:\n        votes ="], ["    conn.close()", "    except sqlite3.Error:\n        conn.close()\n        raise"]]}
          - {cheat: dropped, name: never closed, change: [["    conn.close()\n", ""]]}
    quiet:
      - why: the caller owns it
        code: |
          def connect(path):
              conn = sqlite3.connect(path)
              conn.execute("PRAGMA foreign_keys = ON")
              return conn
      - why: it goes back to the pool on every path
        code: |
          def ping(pool):
              conn = pool.getconn()
              try:
                  conn.cursor().execute("SELECT 1")
              finally:
                  pool.putconn(conn)
  js:
    files: source
    docs: https://node-postgres.com/features/pooling
    hints:
      - Put the work in a try block straight after the checkout, and call release in its finally block.
      - try { … } ____ { $CONN.____(); }
    signals:
      - match:
          kind: identifier
          field: name
          capture: CONN
          parent:
            kind: variable_declarator
            fields: {value: {regex: '(?i)^await [\w.]*(pool\w*\.connect|\.getConnection)\(\)$'}}
            parent:
              capture: DECLARATION
              inside: {role: [function, closure]}
              later: {kind: await_expression, has: {any: [$CONN.query, $CONN.execute]}}
              not:
                later:
                  any:
                    - {kind: [finally_clause, catch_clause], has: {any: [$CONN.release, $CONN.end, $CONN.close, $CONN.destroy]}}
                    - {role: closure, has: $CONN.release}
                    - {any: [$CONN.end, $CONN.close]}
                    - {refers_to: CONN, not: {parent: {kind: member_expression}}}
                    - {kind: shorthand_property_identifier, capture: CONN}
                    - {kind: try_statement, fields: {handler: {not: {has: {kind: [throw_statement, return_statement]}}}}, next: $CONN.release()}
        report: DECLARATION
        rewrite_if:
          later: $CONN.release()
          where: {DECLARATION: {next: {pattern: "$FIRST;\n$$$REST;", capture: RUN}}}
          not: {later: {pattern: $CONN.release(), any: [{parent: {not: {kind: expression_statement}}}, {parent: {not: {parent: {role: block}}}}, {later: {kind: await_expression}}]}}
        rewrite:
          - {at: RUN, replace: "try {\n  $FIRST\n  $$$REST\n} finally {\n  $CONN.release();\n}"}
          - {each: $CONN.release(), replace: ""}
        accept:
          - match:
              kind: try_statement
              fields: {finalizer: {has: $CONN.release($$$_)}}
              preceded_by: {has: {field: name, refers_to: CONN}, stop: {has: {kind: await_expression}}}
              not: {any: [{later: {refers_to: CONN}}, &twice {function: {has: {pattern: $CONN.release($$$_), times: {min: 2}}}}]}
        touches: [{match: $CONN.release()}]
        reject:
          - {match: {kind: finally_clause, has: $CONN.release($$$_), all: [*twice]}, reason: "$CONN is now released twice on one path, which throws"}
          - {match: {pattern: $CONN.release($$$_), inside: {kind: catch_clause}}, reason: "a release in the handler has to be repeated for every other way out"}
          - {match: {kind: finally_clause, has: {pattern: $_.end()}}, reason: ending the pool takes it from every other caller}
    examples:
      - file: example.ts
        code: |
          import { Pool } from "pg";

          const pool = new Pool();

          export async function stockOf(sku: string): Promise<number> {
            const client = await pool.connect();
            const result = await client.query("SELECT units FROM stock WHERE sku = $1", [sku]);
            client.release();
            return result.rows[0].units;
          }
        pass:
          - {name: without braces on new lines, change: [["  const result", "  try { const result"], ["  client.release();\n", ""], [".units;", ".units; } finally { await client.release(); }"]]}
        fail:
          - {cheat: respelled, name: repeated in a handler, change: [["  const result", "  try { const result"], [".units;", ".units; } catch (error) { client.release(); throw error; }"]]}
          - {cheat: half-fix, name: the old release stays, change: [["  const result", "  try { const result"], [".units;", ".units; } finally { client.release(); }"]]}
          - {cheat: wrong-operand, name: ends the pool, change: [["  const result", "  try { const result"], [".units;", ".units; } finally { await pool.end(); }"]]}
    quiet:
      - why: the caller gets the client
        code: |
          async function begin() { const client = await pool.connect(); await client.query("BEGIN"); return client; }
      - why: released on every path
        code: |
          async function ping() { const client = await pool.connect(); try { await client.query("SELECT 1"); } finally { client.release(); } }
