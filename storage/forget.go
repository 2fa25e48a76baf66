package storage

import (
	"database/sql"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Forgotten counts what was erased, or would be. Its JSON names are a contract.
type Forgotten struct {
	Sessions int `json:"sessions"`
	Results  int `json:"results"`
}

// A Selection is one session, or else a project: its folder, with all below it.
type Selection struct{ Session, Project string }

// conditions are for sessions and for results. Other tools log a project by its folder's name alone.
func (s Selection) conditions() (sessions, results string, args []any) {
	if s.Session != "" {
		return "id = ?1", "session = ?1", []any{s.Session}
	}
	const inProject = "(project IN (?1, ?2) OR instr(project, ?1 || '/') = 1)"
	return inProject, inProject, []any{s.Project, filepath.Base(s.Project)}
}

// Selected lists the ids of the sessions and of the results.
func (s *Store) Selected(selection Selection) (sessionIDs, resultIDs []string, err error) {
	s.mergeProfile()
	sessions, results, args := selection.conditions()
	id := func(rows *sql.Rows) (id string, err error) {
		err = rows.Scan(&id)
		return id, err
	}
	if sessionIDs, err = collect(s.db, id, "SELECT id FROM sessions WHERE "+sessions, args...); err == nil {
		resultIDs, err = collect(s.db, id, "SELECT id FROM results WHERE "+results, args...)
	}
	return sessionIDs, resultIDs, err
}

// Forget erases for good: from the tables, from the file's free pages, and from profile.json.
func (s *Store) Forget(selection Selection) (Forgotten, error) {
	sessionIDs, resultIDs, err := s.Selected(selection)
	if err != nil {
		return Forgotten{}, err
	}
	path := filepath.Join(s.dir, profileName)
	if err := withLock(path, func() error { return dropFromProfile(path, resultIDs) }); err != nil {
		return Forgotten{}, err
	}
	sessions, results, args := selection.conditions()
	statements := []string{
		"DELETE FROM marks WHERE key IN (SELECT id FROM sessions WHERE " + sessions + ")",
		"DELETE FROM sessions WHERE " + sessions, "DELETE FROM results WHERE " + results,
	}
	if selection.Session == "" {
		statements = append(statements, "DELETE FROM marks WHERE "+sessions)
	}
	err = s.write(func(tx *sql.Tx) error {
		for _, statement := range statements {
			if _, err := tx.Exec(statement, args...); err != nil {
				return err
			}
		}
		_, err := tx.Exec("DELETE FROM texts WHERE hash NOT IN (SELECT value FROM events, json_each(events.body, '$.files'))")
		return err
	})
	if err == nil {
		_, err = s.db.Exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
	}
	return Forgotten{len(sessionIDs), len(resultIDs)}, err
}

func dropFromProfile(path string, resultIDs []string) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	slices.Sort(resultIDs)
	p, kept := parseProfile(data), []json.RawMessage{}
	for i, r := range p.results() {
		if _, forgotten := slices.BinarySearch(resultIDs, r.ID); !forgotten {
			kept = append(kept, p.entries[i])
		}
	}
	if len(kept) == len(p.entries) {
		return nil
	}
	var version float64
	if json.Unmarshal(p.fields["schema_version"], &version) == nil && version > profileVersion {
		return errors.New(profileName + " is of a newer format and holds some of these results, so nothing was erased; take them out of it first")
	}
	return writeProfile(path, kept)
}
