package storage

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"chiron/engine/progress"
	"chiron/engine/session"
)

// Of two copies of a result, the one with a session beats profile.json's summary of it, and a later review date beats
// an earlier one. So it doesn't matter which arrives first.
const insertResult = `INSERT INTO results VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
ON CONFLICT (id) DO UPDATE SET (at, kind, project, subject, outcome, score, session, site, note, details) = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
WHERE (?8, coalesce(?11 ->> 'due', ''), ?2) > (session, coalesce(details ->> 'due', ''), at)`

func insertResults(tx *sql.Tx, results []progress.Result) error {
	if len(results) == 0 {
		return nil
	}
	insert, err := tx.Prepare(insertResult)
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

// A revision changes with each write: one count is of other instances' commits, and one of this one's rows.
type revision struct{ theirs, ours int64 }

// Results lists the whole history, oldest first, with what profile.json has gained. The caller owns the list, but
// must not change what a result points to.
func (s *Store) Results() ([]progress.Result, error) {
	s.mergeProfile()
	s.mu.Lock()
	defer s.mu.Unlock()
	var now revision
	err := s.db.QueryRow("SELECT data_version, total_changes() FROM pragma_data_version").Scan(&now.theirs, &now.ours)
	if err == nil && (s.results == nil || s.resultsAt != now) {
		s.results, err = s.readResults()
		s.resultsAt = now
	}
	if err != nil {
		return nil, fmt.Errorf("reading the history: %w", err)
	}
	return slices.Clone(s.results), nil
}

// readResults has SQLite join each row into one text, which takes less than half the time of scanning its columns.
func (s *Store) readResults() ([]progress.Result, error) {
	// No field holds this: a path has no NUL, and the rest is UTF-8.
	const separator = "\x00\xff"
	columns := []string{"id", "at", "kind", "project", "subject", "outcome", "coalesce(score, '')", "session", "site", "note", "voided", "details"}
	rows, err := collect(s.db, readText, "SELECT "+strings.Join(columns, " || ?1 || ")+" FROM results ORDER BY at, rowid", separator)
	if err != nil {
		return nil, err
	}
	results, decoded := make([]progress.Result, len(rows)), map[string]progress.Details{}
	for i, rest := range rows {
		next := func() (field string) {
			field, rest, _ = strings.Cut(rest, separator)
			return field
		}
		r := &results[i]
		r.ID = next()
		at, _ := strconv.ParseInt(next(), 10, 64) // the column holds integers
		r.At, r.Kind, r.Project, r.Subject, r.Outcome = time.UnixMilli(at), next(), next(), next(), next()
		if score := next(); score != "" {
			r.Score = new(int)
			*r.Score, _ = strconv.Atoi(score) // and so does this one
		}
		r.Session, r.Site, r.Note, r.Voided = next(), next(), next(), next() == "1"
		// Drills on one file, which are most results, have the same details.
		var known bool
		if r.Details, known = decoded[rest]; !known {
			if err := json.Unmarshal([]byte(rest), &r.Details); err != nil {
				return nil, err
			}
			decoded[rest] = r.Details
		}
	}
	orderTies(results)
	return results, nil
}

// orderTies puts other tools' results of one moment in an order that doesn't depend on which was imported first.
func orderTies(results []progress.Result) {
	key := func(r progress.Result) string {
		if r.Session == "" {
			return r.ID
		}
		return ""
	}
	for len(results) > 0 {
		tied := 1
		for tied < len(results) && results[tied].At.Equal(results[0].At) {
			tied++
		}
		slices.SortStableFunc(results[:tied], func(a, b progress.Result) int { return cmp.Compare(key(a), key(b)) })
		results = results[tied:]
	}
}

// SetVoided takes a result out of the reckoning, or puts it back.
func (s *Store) SetVoided(id string, voided bool) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE results SET voided = ? WHERE id = ?", voided, id)
		return err
	})
}
