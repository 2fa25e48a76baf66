title: Database
imports:
  go: '^database/sql$|jmoiron/sqlx|jackc/pgx|lib/pq$|go-sql-driver/|go-sqlite3$|modernc\.org/sqlite|gorm(\.io|$)|entgo\.io|uptrace/bun|Masterminds/squirrel|mongo-driver'
  rust: '^(diesel|sqlx|rusqlite|sea_orm|(tokio_|deadpool_)?postgres|mysql(_async)?|mongodb|r2d2)\b'
  py: '^(sqlite3|aiosqlite|(flask_)?sqlalchemy|sqlmodel|psycopg2?|asyncpg|pymysql|MySQLdb|mysql|aiomysql|pyodbc|pymssql|cx_Oracle|oracledb|duckdb|peewee|pymongo|django\.db)(\.|$)'
  js: &node '^(pg|pg-promise|postgres|mysql2?|mariadb|mssql|oracledb|sqlite3?|better-sqlite3|(node|bun):sqlite|knex|kysely|sequelize|typeorm|drizzle-orm|prisma|@prisma/client|@vercel/postgres|mongodb|mongoose)(/|$)|^[.@~].*/(db|database)(\.[jt]s)?$'
  ts: *node
  java: '^(javax?\.sql|(javax|jakarta)\.persistence|org\.(hibernate|jooq|jdbi|mybatis|apache\.ibatis)|org\.springframework\.(jdbc|data\.jpa)|com\.zaxxer\.hikari)\b'
  csharp: '^(Dapper|Npgsql|MySql(Connector)?|System\.Data|Microsoft\.(Data|EntityFrameworkCore)|NHibernate|MongoDB)\b'
  kotlin: '^(javax?\.sql|(javax|jakarta)\.persistence|org\.(jetbrains\.exposed|ktorm|jooq)|androidx\.room|android\.database|app\.cash\.sqldelight)\b'
  swift: '^(GRDB|SQLite3?|CoreData|SwiftData|Fluent\w*|PostgresNIO|RealmSwift)$'
left_out:
  db:n-plus-one: One file doesn't show whether a loop runs twice or a thousand times, and a joined query can't be graded without the schema.
  db:migration-safety: Whether a migration locks or loses anything depends on the engine and on the size of the table.
  db:batch-insert: Bulk writes differ by driver, and a loop often inserts singly because it needs each new key.
  db:query-timeout: The limit is usually set on the pool, the role or the server, out of the file's sight.
  db:orm-lazy-loading: Whether an attribute is a lazy relation is declared in the model, in another file.
  db:nullable-column-handling: Only the schema says which columns can be null.
  db:soft-delete-filter: Only the schema and the ORM's default scopes say which tables keep deleted rows.
  db:read-replica-routing: Whether there is a replica, and how stale a read may be, are facts of the deployment.
  db:missing-index-awareness: Indexes and query plans aren't in the source file.
  db:unbounded-query: A query without a limit is right for a small table, and the file doesn't show the size.
