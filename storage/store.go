// Package storage keeps the history in SQLite, and reads and writes the files
// that are shared with other tools.
package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"github.com/mattn/go-sqlite3"

	"chiron/engine/progress"
)

const databaseName = "chiron.db"

// Each migration runs once, in order; the count is the database's user_version.
// Released ones never change.
var migrations = []string{`
CREATE TABLE sessions (
	id         TEXT PRIMARY KEY,
	kind       TEXT NOT NULL,
	project    TEXT NOT NULL,
	key        TEXT NOT NULL,
	exclusive  INTEGER NOT NULL,
	closed     INTEGER NOT NULL DEFAULT 0,
	parked     INTEGER NOT NULL DEFAULT 0,
	updated_at INTEGER NOT NULL,
	plan       TEXT NOT NULL
);
CREATE UNIQUE INDEX one_active_session ON sessions (exclusive) WHERE exclusive AND NOT closed AND NOT parked;
CREATE INDEX exclusive_sessions ON sessions (updated_at, id, kind, key, closed, parked) WHERE exclusive;
CREATE INDEX sessions_by_key ON sessions (kind, project, key, updated_at);
CREATE TABLE events (
	session TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
	seq     INTEGER NOT NULL,
	at      INTEGER NOT NULL,
	type    TEXT NOT NULL,
	body    TEXT NOT NULL,
	PRIMARY KEY (session, seq)
) WITHOUT ROWID;
CREATE TABLE texts (hash TEXT PRIMARY KEY, text BLOB NOT NULL);
CREATE TABLE results (
	id      TEXT PRIMARY KEY,
	at      INTEGER NOT NULL,
	kind    TEXT NOT NULL,
	project TEXT NOT NULL,
	subject TEXT NOT NULL,
	outcome TEXT NOT NULL,
	score   INTEGER,
	session TEXT NOT NULL,
	site    TEXT NOT NULL,
	note    TEXT NOT NULL,
	details TEXT NOT NULL,
	voided  INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX results_by_time ON results (at);
CREATE TABLE marks (
	project TEXT NOT NULL,
	kind    TEXT NOT NULL,
	key     TEXT NOT NULL,
	value   TEXT NOT NULL,
	PRIMARY KEY (project, kind, key)
) WITHOUT ROWID;
`}

// A Store is one player's history. It is safe for concurrent use, also by several processes.
type Store struct {
	dir    string
	db     *sql.DB
	notice func(string)

	// One screen asks for the results several times, so they are kept until the database changes.
	mu        sync.Mutex
	results   []progress.Result
	resultsAt revision
}

// Open creates the folder and the database as needed. What the user should
// know, such as a damaged file set aside, goes to notice.
func Open(dir string, notice func(string)) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("the data folder can't be made (set CHIRON_HOME to another): %w", err)
	}
	s := &Store{dir: dir, notice: notice}
	path := filepath.Join(dir, databaseName)
	// Instances that start together would race to migrate, or to set a file aside.
	err := withLock(path, func() error {
		err := s.connect(path)
		if isDamage(err) {
			return s.startAgain(path)
		}
		return err
	})
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) || hasCode(err, sqlite3.ErrReadonly, sqlite3.ErrCantOpen) {
		return nil, fmt.Errorf("the history in %s can't be written (make the folder writable, or set CHIRON_HOME to another): %w", dir, err)
	} else if err != nil {
		return nil, fmt.Errorf("opening %s: %w", path, err)
	}
	return s, nil
}

func timestamp() string { return time.Now().UTC().Format("20060102T150405.000Z") }

func hasCode(err error, codes ...sqlite3.ErrNo) bool {
	failure, ok := errors.AsType[sqlite3.Error](err)
	return ok && slices.Contains(codes, failure.Code)
}

func withLock(path string, work func() error) error {
	lock := flock.New(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	return work()
}

func (s *Store) connect(path string) (err error) {
	// SQLite gives its journal files the mode of the database.
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := os.WriteFile(path, nil, 0o600); err != nil {
			return err
		}
	}
	location := url.URL{Scheme: "file", Path: path, RawQuery: "_busy_timeout=20000&_txlock=immediate&_foreign_keys=on&_synchronous=NORMAL"}
	if s.db, err = sql.Open("sqlite3", location.String()); err != nil {
		return err
	}
	s.db.SetMaxOpenConns(1)
	if err := s.migrate(); err != nil {
		return errors.Join(err, s.db.Close())
	}
	return nil
}

func (s *Store) migrate() error {
	var version int
	if err := s.db.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	if version > len(migrations) {
		return fmt.Errorf("it was written by a newer release (format %d; this one reads up to %d) and was left untouched: upgrade chiron-tui", version, len(migrations))
	}
	if _, err := s.db.Exec("PRAGMA journal_mode=WAL"); err != nil {
		return err
	}
	for ; version < len(migrations); version++ {
		err := s.write(func(tx *sql.Tx) error {
			_, err := tx.Exec(fmt.Sprintf("%s; PRAGMA user_version=%d", migrations[version], version+1))
			return err
		})
		if err != nil {
			return err
		}
	}
	// Every command reads these, so damage to them had better show now.
	_, err := s.db.Exec("SELECT count(*) FROM marks; SELECT max(id), max(at) FROM results; SELECT max(id) FROM sessions")
	return err
}

// write is all or nothing, if work stops at its first error: after a full disk, SQLite has rolled back already, and
// would commit each further statement by itself.
func (s *Store) write(work func(*sql.Tx) error) error {
	tx, err := s.db.Begin()
	if err == nil {
		if err = work(tx); err == nil {
			err = tx.Commit()
		}
		_ = tx.Rollback() // a no-op after a commit
	}
	if failure, ok := errors.AsType[sqlite3.Error](err); ok && failure.Code != sqlite3.ErrConstraint {
		return fmt.Errorf("the history in %s couldn't be written: %w", s.dir, withRemedy(err))
	}
	return err
}

// Close may be called once.
func (s *Store) Close() error { return s.db.Close() }

// A querier is the database, or a transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// collect runs a query and reads every row.
func collect[T any](db querier, read func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, withRemedy(err)
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		item, err := read(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, withRemedy(rows.Err())
}

func readText(rows *sql.Rows) (text string, err error) {
	err = rows.Scan(&text)
	return text, err
}
