package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/mattn/go-sqlite3"
)

var errDamaged = errors.New(databaseName + " is damaged; `chiron-tui doctor --repair` keeps that file, and carries over what can be read")

func isDamage(err error) bool { return hasCode(err, sqlite3.ErrCorrupt, sqlite3.ErrNotADB) }

func withRemedy(err error) error {
	if isDamage(err) {
		return fmt.Errorf("%w: %w", err, errDamaged)
	}
	return err
}

// Check reads every page, which opening doesn't.
func (s *Store) Check() error {
	found, err := collect(s.db, readText, "PRAGMA quick_check(1)")
	if err == nil && found[0] != "ok" {
		return errDamaged
	}
	return err
}

// Repair does nothing to a sound database. Nothing else may use the store meanwhile.
func (s *Store) Repair() error {
	if err := s.Check(); !errors.Is(err, errDamaged) {
		return err
	}
	path := filepath.Join(s.dir, databaseName)
	return withLock(path, func() error {
		_ = s.db.Close() // a damaged file may not close cleanly
		return s.startAgain(path)
	})
}

// startAgain sets a damaged file aside, and carries each part that can be read whole over to a new one.
func (s *Store) startAgain(path string) error {
	aside := path + ".damaged." + timestamp()
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := os.Rename(path+suffix, aside+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := s.connect(path); err != nil {
		return err
	}
	var carried []string
	if _, err := s.db.Exec("ATTACH ? AS damaged", aside); err == nil {
		for _, part := range [][]string{{"results"}, {"sessions", "events", "texts"}, {"marks"}} {
			if s.carry(part) == nil {
				carried = append(carried, part[0])
			}
		}
		_, _ = s.db.Exec("DETACH damaged") // it goes with the connection in any case
	}
	outcome := "a new history begins"
	if len(carried) > 0 {
		outcome = "these were carried over: " + strings.Join(carried, ", ")
	}
	s.notice(fmt.Sprintf("%s was damaged; it is kept as %s, and %s", databaseName, aside, outcome))
	// The plugin's log may hold results that were lost, so it has to be merged again.
	return s.SetMark("", mergedMark, "digest", "")
}

func (s *Store) carry(tables []string) error {
	return s.write(func(tx *sql.Tx) error {
		for _, table := range tables {
			if _, err := tx.Exec(fmt.Sprintf("INSERT INTO main.%s SELECT * FROM damaged.%[1]s NOT INDEXED WHERE true", table)); err != nil {
				return err
			}
		}
		return nil
	})
}
