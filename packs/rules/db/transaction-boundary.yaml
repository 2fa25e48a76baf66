tag: db:transaction-boundary
title: Make related writes one unit
task: Make the two writes that use $SHARED take effect together or not at all; today a failure between them leaves the first without the second.
constraint: Both statements run unchanged in one unit of work, which is saved after the last and undone on any failure.
minutes: 12
rank: 9
severity: bug
why: >
  A write that is saved by itself stays saved when the next one fails or the process dies, and other sessions can see the
  state in between. Inside a transaction the database applies all of the writes at the commit, or none of them.
docs: https://go.dev/doc/database/execute-transactions
skills: [invariant-reasoning, failure-modes]
spoilers: [transaction, rollback, Rollback]
narrower: >
  It takes two literal INSERT, UPDATE or DELETE statements in one block that share a variable. A handle that may already
  be a transaction stays quiet, as do ORM calls and, in Go, a first write whose failure doesn't stop the function.
hints:
  - What do the tables say if the first write succeeds and the second is refused?
  - The database can hold several writes back and then apply or discard them as one, provided that they use one connection.
  - Begin a transaction, run both writes on it, commit at the end and roll back on failure.
  - begin; write; write; ____, and on failure ____
languages:
  go:
    files: source
    hints:
      - Begin or BeginTx gives a Tx with its own Exec. A deferred Rollback does nothing once Commit has succeeded.
      - |
        tx, err := $DB.____()
        if err != nil { … }
        defer tx.____()
        … tx.Exec(…) …
        return tx.____()
    signals:
      - match:
          field: operand
          regex: '(?i)(^|\.)(db|pool)$'
          capture: DB
          parent:
            regex: '\.Exec(Context)?$'
            parent:
              kind: call_expression
              capture: FIRST
              fields: &go_write
                arguments:
                  child: {role: string, all: [&write {regex: '(?i)^\w?["''`\s]+(insert\s+into|update|delete\s+from)\s'}], followed_by: {kind: [identifier, selector_expression], capture: SHARED}}
              inside:
                stop: {parent: {role: block}}
                parent: {role: block}
                any: [{kind: if_statement, has: {kind: return_statement}}, {next: {kind: if_statement, has: {kind: return_statement}}}]
                followed_by:
                  has: {kind: call_expression, stop: {role: block}, capture: SECOND, fields: *go_write, child: {any: [$DB.Exec, $DB.ExecContext]}}
                not: {preceded_by: {has: {kind: call_expression, stop: {role: block}, child: {any: [$DB.Exec, $DB.ExecContext]}, has: {role: string, all: [*write]}}}}
          not: {any: [{function: {regex: '(?i)\.Begin|\btx\b|"begin'}}, {type: '.', not: {type: '\.(DB|Pool)$'}}]}
        report: FIRST
        accept:
          - match:
              any: ["$TX, $FAILED := $DB.Begin($$$_)", "$TX, $FAILED := $DB.BeginTx($$$_)", "$TX, $FAILED := $DB.Beginx()", "$TX, $FAILED := $DB.BeginTxx($$$_)"]
              next: {pattern: "if $FAILED != nil { $$$_ }", has: {any: [return $$$_, return]}}
              all:
                - any:
                    - followed_by: {kind: defer_statement, stop: {regex: '\.Exec'}, has: $TX.Rollback($$$_)}
                    - later: {pattern: $TX.Rollback($$$_), next: {kind: return_statement}, times: {min: 2}}
                - later:
                    kind: if_statement
                    fields: {condition: $_ != nil, consequence: {child: {any: [return $$$_, return]}}}
                    any: [{has: &go_writes {any: [$TX.Exec, $TX.ExecContext]}}, {previous: {has: *go_writes}}]
                    not: {later: *go_writes}
                - later: {pattern: $TX.Commit($$$_), not: {any: [{parent: {kind: [expression_statement, defer_statement]}}, {later: *go_writes}]}}
            in_place: &go_tx {kind: identifier, capture: TX}
        touches:
          - {match: &go_handle {field: operand, capture: DB, parent: {regex: '\.(Exec|Query(Row)?)(Context)?$'}}, within: SECOND, becomes: *go_tx}
          - {match: {all: [*go_handle], not: {inside: {capture: SECOND}}}}
          - {match: {any: [return $_, "return $_, $_"], parent: {parent: {role: function}}}}
        reject:
          - {match: {pattern: $DB.$_($$$_), regex: '^[\w.]+\.Exec\w*\([^"]*"(?i:begin)'}, reason: "$DB is a pool, so each statement may run on a different connection"}
          - {match: {role: function, regex: '\.Begin', not: {regex: '\.Rollback\('}}, reason: "a failed write leaves the transaction open, with its locks and its connection"}
          - {match: {kind: [expression_statement, defer_statement], child: $_.Commit($$$_)}, reason: "a commit can fail too, and the caller must hear of it"}
    examples:
      - code: |
          package wallet

          import (
          	"database/sql"
          	"fmt"
          )

          func transfer(db *sql.DB, from, to, cents int) error {
          	if _, err := db.Exec("UPDATE wallets SET cents = cents - ? WHERE id = ?", cents, from); err != nil {
          		return fmt.Errorf("debiting: %w", err)
          	}
          	if _, err := db.Exec("UPDATE wallets SET cents = cents + ? WHERE id = ?", cents, to); err != nil {
          		return fmt.Errorf("crediting: %w", err)
          	}
          	return nil
          }
        pass:
          - name: with a deferred rollback
            change:
              - &go_begin ["int) error {\n", "int) error {\n\ttx, err := db.Begin()\n\tif err != nil {\n\t\treturn err\n\t}\n\tdefer tx.Rollback()\n"]
              - &go_first ['db.Exec("UPDATE wallets SET cents = cents -', 'tx.Exec("UPDATE wallets SET cents = cents -']
              - &go_second [db.Exec, tx.Exec]
              - &go_commit [return nil, return tx.Commit()]
          - {name: with the commit checked apart, change: [*go_begin, *go_first, *go_second, [return nil, "if err := tx.Commit(); err != nil {\n\t\treturn err\n\t}\n\treturn nil"]]}
        fail:
          - {cheat: half-fix, name: the second write stays outside, change: [*go_begin, *go_first, *go_commit]}
          - {cheat: dropped, name: no rollback, change: [*go_begin, *go_first, *go_second, *go_commit, ["\tdefer tx.Rollback()\n", ""]]}
          - {cheat: respelled, name: begun on the pool, change: [["int) error {\n", "int) error {\n\tdb.Exec(\"BEGIN\")\n"], [return nil, "_, err := db.Exec(\"COMMIT\")\n\treturn err"]]}
      - code: |
          package wallet

          import (
          	"context"
          	"database/sql"
          	"fmt"
          )

          func retire(ctx context.Context, db *sql.DB, id int) error {
          	_, err := db.ExecContext(ctx, "DELETE FROM cards WHERE wallet = ?", id)
          	if err != nil {
          		return fmt.Errorf("removing cards: %w", err)
          	}
          	_, err = db.ExecContext(ctx, "DELETE FROM wallets WHERE id = ?", id)
          	return err
          }
        pass:
          - name: bound to the context
            change:
              - ["_, err := db.", "tx, err := db.BeginTx(ctx, nil)\n\tif err != nil {\n\t\treturn err\n\t}\n\tdefer tx.Rollback()\n\t_, err = tx."]
              - ["_, err = db.", "_, err = tx."]
              - ["id)\n\treturn err", "id)\n\tif err != nil {\n\t\treturn err\n\t}\n\treturn tx.Commit()"]
    quiet:
      - why: the caller's transaction covers both
        code: |
          package p
          func purge(tx *sql.Tx, id int) error {
          	if _, err := tx.Exec("DELETE FROM cards WHERE wallet = ?", id); err != nil { return err }
          	_, err := tx.Exec("DELETE FROM wallets WHERE id = ?", id)
          	return err
          }
      - why: the writes have nothing in common
        code: |
          package p
          func sweep(db *sql.DB, day, hour int) error {
          	if _, err := db.Exec("DELETE FROM audits WHERE day < ?", day); err != nil { return err }
          	_, err := db.Exec("DELETE FROM codes WHERE hour < ?", hour)
          	return err
          }
  py:
    files: source
    docs: https://docs.python.org/3/library/sqlite3.html#how-to-use-the-connection-context-manager
    hints:
      - Commit once, after the last write, and roll back when either raises. In sqlite3 and psycopg2, "with connection" does both.
      - |
        ____ $DB:
            ….execute(…)
            ….execute(…)
    signals:
      - match:
          pattern: $DB.commit()
          previous:
            kind: call
            capture: FIRST
            fields: &py_write
              function: {regex: '\.execute$'}
              arguments: {child: {role: string, all: [*write], next: {has: {kind: [identifier, attribute], capture: SHARED, parent: {kind: [tuple, list, pair]}}}}}
          next: {kind: call, capture: SECOND, fields: *py_write, followed_by: $DB.commit()}
        accept:
          - match:
              kind: with_statement
              child: {kind: with_clause, child: {child: {any: [{capture: DB, not: {imports: '^(pymysql|MySQLdb|mysql|psycopg$|sqlalchemy)'}}, $DB.transaction(), $DB.begin()]}}}
              fields: {body: &py_both {child: {child: {capture: FIRST}, followed_by: {capture: SECOND, stop: $DB.commit()}}}}
          - match:
              kind: try_statement
              fields: {body: *py_both}
              child: {kind: except_clause, has: {pattern: $DB.rollback(), followed_by: {kind: raise_statement}}}
              function: {has: {pattern: $DB.commit(), earlier: {capture: SECOND}, not: {inside: {kind: [except_clause, finally_clause]}}}}
        touches: [{match: $DB.commit()}]
        reject:
          - match: {kind: expression_statement, child: {capture: FIRST}, next: {capture: SECOND}, not: {inside: {kind: [with_statement, try_statement]}}}
            reason: when the second write raises, the first is still pending, and the next commit on $DB saves it
          - match: {kind: with_statement, has: {capture: FIRST}, not: {has: {capture: SECOND}}}
            reason: the first write is still saved before the second starts
          - match: {kind: except_clause, has: $DB.rollback(), not: {has: {kind: [raise_statement, return_statement]}}}
            reason: the writes are undone, but the caller is told nothing
    examples:
      - code: |
          import sqlite3


          def enrol(conn: sqlite3.Connection, student, course):
              conn.execute("INSERT INTO enrolments VALUES (?, ?)", (student, course))
              conn.commit()
              conn.execute("UPDATE courses SET places = places - 1 WHERE id = ?", (course,))
              conn.commit()
        pass:
          - name: the connection as a context manager
            change: [["    conn.execute(\"INSERT", "    with conn:\n        conn.execute(\"INSERT"], &py_join ["course))\n    conn.commit()\n", "course))\n    "], ["    conn.commit()\n", ""]]
          - name: rolled back by hand
            change: [&py_try ["    conn.execute(\"INSERT", "    try:\n        conn.execute(\"INSERT"], *py_join, ["    conn.commit()\n", "        conn.commit()\n    except sqlite3.Error:\n        conn.rollback()\n        raise\n"]]
        fail:
          - {cheat: half-fix, name: one commit and no rollback, change: [["course))\n    conn.commit()\n", "course))\n"]]}
          - {cheat: dropped, name: the failure is swallowed, change: [*py_try, *py_join, ["    conn.commit()\n", "        conn.commit()\n    except sqlite3.Error:\n        conn.rollback()\n"]]}
          - {cheat: respelled, name: a unit for each write, change: [["    conn.execute(\"INSERT", "    with conn:\n        conn.execute(\"INSERT"], ["course))\n    conn.commit()\n", "course))\n    with conn:\n    "], ["    conn.commit()\n", ""]]}
    quiet:
      - why: one commit covers both
        code: |
          def leave(conn, student):
              conn.execute("DELETE FROM grades WHERE student = ?", (student,))
              conn.execute("DELETE FROM students WHERE id = ?", (student,))
              conn.commit()
      - why: the second statement only reads
        code: |
          def add(conn, name):
              conn.execute("INSERT INTO students VALUES (?)", (name,))
              conn.commit()
              conn.execute("SELECT id FROM students WHERE name = ?", (name,))
              conn.commit()
  js:
    files: source
    docs: https://node-postgres.com/features/transactions
    hints:
      - Check one client out of the pool and send BEGIN, both writes and COMMIT on it, with ROLLBACK in a catch. Many libraries wrap this in a transaction function.
      - |
        const client = await $DB.____();
        try { BEGIN; …; ____ } catch (error) { ____; throw error; } finally { client.____(); }
    signals:
      - match:
          field: object
          regex: '(?i)(^|\.)(db|\w*pool)$'
          capture: DB
          parent:
            regex: '\.(query|execute)$'
            parent:
              kind: call_expression
              capture: FIRST
              fields: &js_write
                arguments: {child: {role: string, all: [*write], next: {kind: array, child: {kind: [identifier, member_expression], capture: SHARED}}}}
              parent: {kind: await_expression}
              inside:
                stop: {parent: {role: block}}
                parent: {role: block}
                followed_by: {has: {kind: call_expression, stop: {role: block}, capture: SECOND, fields: *js_write, child: &js_runs {any: [$DB.query, $DB.execute]}}}
                not: {preceded_by: {has: {kind: call_expression, stop: {role: block}, child: *js_runs, has: {role: string, all: [*write]}}}}
          not: {inside: {role: [function, closure, call], regex: '(?i)\bbegin|transaction|\btr?x\b'}}
        report: FIRST
        accept:
          - match:
              kind: try_statement
              all:
                - preceded_by: {any: ["const $TX = await $DB.connect()", "const $TX = await $DB.getConnection()"]}
                - function: {has: {any: [await $TX.beginTransaction(), {pattern: await $TX.query($BEGIN), where: {BEGIN: {regex: '(?i)^.(begin|start transaction)'}}}], not: {earlier: {role: string, all: [*write]}}}}
              fields:
                body: {has: {any: [await $TX.commit(), {regex: '(?i)commit;?.\)$', pattern: await $TX.query($_)}], not: {later: {role: string, all: [*write]}}}}
                handler: {has: {any: [await $TX.rollback(), {regex: '(?i)rollback;?.\)$', pattern: await $TX.query($_)}], followed_by: throw $_}}
                finalizer: {has: $TX.release()}
            in_place: &js_tx {kind: identifier, capture: TX}
          - match:
              kind: call_expression
              fields:
                function: {regex: '(?i)(transaction|\.tx|\.begin)$'}
                arguments: {child: {role: closure, child: {field: [parameter, parameters], regex: '^\(?(?P<TX>\w+)'}, has: {role: string, all: [*write], times: {min: 2}}}}
              parent: {kind: [await_expression, return_statement]}
            in_place: *js_tx
        touches:
          - {match: &js_handle {field: object, capture: DB, parent: *js_runs}, within: SECOND, becomes: *js_tx}
          - {match: {all: [*js_handle], not: {inside: {capture: SECOND}}}}
        reject:
          - {match: {pattern: $DB.query($_), regex: '(?i)\(.begin', where: {DB: {regex: '(?i)pool'}}}, reason: "$DB is a pool, so each statement may run on a different connection"}
          - {match: {role: [function, closure], regex: '(?i)\(.begin|beginTransaction', not: {regex: '(?i)rollback'}}, reason: after a failed write the connection goes back to the pool with its transaction open}
    examples:
      - file: example.ts
        code: |
          import { Pool } from "pg";

          const pool = new Pool();

          export async function redeem(voucher: string, order: number): Promise<void> {
            await pool.query("UPDATE vouchers SET spent = true WHERE code = $1", [voucher]);
            await pool.query("UPDATE orders SET voucher = $1 WHERE id = $2", [voucher, order]);
          }
        pass:
          - name: on one client
            change:
              - &js_begin ["  await pool.query(\"UPDATE vouchers", "  const client = await pool.connect();\n  try {\n    await client.query(\"BEGIN\");\n    await client.query(\"UPDATE vouchers"]
              - &js_second ["  await pool.query", "    await client.query"]
              - &js_end ["order]);\n", "order]);\n    await client.query(\"COMMIT\");\n  } catch (error) {\n    await client.query(\"ROLLBACK\");\n    throw error;\n  } finally {\n    client.release();\n  }\n"]
          - name: through a helper of the library
            change: [["await pool.query(\"UPDATE vouchers", "await pool.transaction(async (client: any) => {\n    await client.query(\"UPDATE vouchers"], *js_second, ["order]);\n", "order]);\n  });\n"]]
        fail:
          - {cheat: half-fix, name: the second write stays outside, change: [*js_begin, *js_end]}
          - {cheat: dropped, name: no rollback, change: [*js_begin, *js_second, *js_end, ["    await client.query(\"ROLLBACK\");\n", ""]]}
          - {cheat: respelled, name: begun on the pool, change: [["void> {\n", "void> {\n  await pool.query(\"BEGIN\");\n"], ["order]);\n", "order]);\n  await pool.query(\"COMMIT\");\n"]]}
    quiet:
      - why: the client may be in the caller's transaction
        code: |
          async function drop(client, id) { await client.query("DELETE FROM lines WHERE o = $1", [id]); await client.query("DELETE FROM orders WHERE id = $1", [id]); }
      - why: only one of the two runs
        code: |
          async function save(id, known) { if (known) { await pool.query("UPDATE seen SET n = 1 WHERE id = $1", [id]); } else { await pool.query("INSERT INTO seen VALUES ($1)", [id]); } }
