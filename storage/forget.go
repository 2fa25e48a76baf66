package storage

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Forgotten counts what was erased, or would be. Its JSON names are a contract.
type Forgotten struct {
	Sessions int `json:"sessions"`
	Results  int `json:"results"`
}

// A Selection is one session, or else a project: its folder, with all below it.
type Selection struct{ Session, Project string }

// folder follows links, as a drill does when it finds its project.
func (s Selection) folder() string {
	if resolved, err := filepath.EvalSymlinks(s.Project); err == nil {
		return resolved
	}
	return s.Project // it may be gone
}

// conditions are for sessions and for results. Other tools log a project by its folder's name alone.
func (s Selection) conditions() (sessions, results string, args []any) {
	if s.Session != "" {
		return "id = ?1", "session = ?1", []any{s.Session}
	}
	folder := s.folder()
	const inProject = "(project IN (?1, ?2, ?3, ?4) OR instr(project, ?1 || '/') = 1 OR instr(project, ?2 || '/') = 1)"
	return inProject, inProject, []any{s.Project, folder, filepath.Base(s.Project), filepath.Base(folder)}
}

// Selected lists the ids of the sessions and of the results.
func (s *Store) Selected(selection Selection) (sessionIDs, resultIDs []string, err error) {
	s.mergeProfile()
	sessions, results, args := selection.conditions()
	if sessionIDs, err = collect(s.db, readText, "SELECT id FROM sessions WHERE "+sessions, args...); err == nil {
		resultIDs, err = collect(s.db, readText, "SELECT id FROM results WHERE "+results, args...)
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
	if err := withLock(path, func() error { return s.dropFromProfile(path, selection, resultIDs) }); err != nil {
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
	if err != nil {
		return Forgotten{}, err
	}
	if _, err := s.db.Exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)"); err != nil {
		return Forgotten{}, fmt.Errorf("it is out of the history, but traces may stay in %s: %w", databaseName, err)
	}
	entries, _ := os.ReadDir(s.dir) // only for a notice
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), profileName+".broken.") || strings.HasPrefix(entry.Name(), databaseName+".damaged.") {
			s.notice(filepath.Join(s.dir, entry.Name()) + " was set aside earlier, and may still hold some of it")
		}
	}
	return Forgotten{len(sessionIDs), len(resultIDs)}, nil
}

func (s *Store) dropFromProfile(path string, selection Selection, resultIDs []string) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	slices.Sort(resultIDs)
	p, kept := parseProfile(data), []json.RawMessage{}
	if !p.ok {
		s.notice(path + " can't be read, and may still hold some of it")
	}
	for i, r := range p.results() {
		_, forgotten := slices.BinarySearch(resultIDs, r.ID)
		if r.ID == "" && selection.Session == "" { // an entry that is no drill never reached the history
			var entry profileEntry
			_ = json.Unmarshal(p.entries[i], &entry) // only the project is wanted
			forgotten = entry.Project == filepath.Base(selection.Project) || entry.Project == filepath.Base(selection.folder())
		}
		if !forgotten {
			kept = append(kept, p.entries[i])
		}
	}
	if len(kept) == len(p.entries) {
		return nil
	}
	if p.version() > profileVersion {
		return errors.New(profileName + " is of a newer format and holds some of these results, so nothing was erased; take them out of it first")
	}
	_, err = writeProfile(path, kept)
	return err
}
