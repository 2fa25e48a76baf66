package storage

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"chiron/engine/progress"
	"chiron/engine/session"
)

func insertResults(tx *sql.Tx, results []progress.Result) error {
	if len(results) == 0 {
		return nil
	}
	insert, err := tx.Prepare("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
	if err != nil {
		return err
	}
	defer insert.Close()
	for _, r := range results {
		_, err := insert.Exec(r.ID, r.At.UnixMilli(), r.Kind, r.Project, r.Subject, r.Outcome, r.Score, r.Session, r.Site, r.Note, string(session.Pack(r.Details)), r.Voided)
		if err != nil {
			return err
		}
	}
	return nil
}

// Results lists the whole history, oldest first, with what profile.json has gained.
func (s *Store) Results() ([]progress.Result, error) {
	s.mergeProfile()
	decoded := map[string]progress.Details{}
	results, err := collect(s.db, func(rows *sql.Rows) (r progress.Result, err error) {
		var at int64
		var details sql.RawBytes
		if err := rows.Scan(&r.ID, &at, &r.Kind, &r.Project, &r.Subject, &r.Outcome, &r.Score, &r.Session, &r.Site, &r.Note, &details, &r.Voided); err != nil {
			return r, err
		}
		r.At = time.UnixMilli(at)
		// Drills on one file, which are most results, have the same details.
		var known bool
		if r.Details, known = decoded[string(details)]; !known {
			err = json.Unmarshal(details, &r.Details)
			decoded[string(details)] = r.Details
		}
		return r, err
	}, "SELECT id, at, kind, project, subject, outcome, score, session, site, note, details, voided FROM results ORDER BY at, rowid")
	if err != nil {
		return nil, fmt.Errorf("reading the history: %w", err)
	}
	return results, nil
}

// SetVoided takes a result out of the reckoning, or puts it back.
func (s *Store) SetVoided(id string, voided bool) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE results SET voided = ? WHERE id = ?", voided, id)
		return err
	})
}
