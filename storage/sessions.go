package storage

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/mattn/go-sqlite3"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/session"
)

// Append stores the events that follow those of a session, and the results, all or
// nothing. A session with no events yet is created.
func (s *Store) Append(to *session.Session, events []session.Event, results ...progress.Result) error {
	err := s.write(func(tx *sql.Tx) error {
		if len(to.Events) == 0 {
			_, err := tx.Exec("INSERT INTO sessions (id, kind, project, key, plan, exclusive, updated_at) VALUES (?, ?, ?, ?, ?, ?, 0)",
				to.ID, to.Kind, to.Project, to.Key, string(session.Pack(to.Plan)), to.Plan.Exclusive)
			if err != nil {
				return violation(err, session.ErrBusy)
			}
		}
		for i, e := range events {
			if err := insertEvent(tx, to.ID, len(to.Events)+i, e); err != nil {
				return violation(err, session.ErrConflict)
			}
		}
		return insertResults(tx, results)
	})
	if err == nil {
		s.appendToProfile(results)
	}
	return err
}

func violation(err, meaning error) error {
	switch failure, _ := errors.AsType[sqlite3.Error](err); {
	case failure.ExtendedCode == sqlite3.ErrConstraintForeignKey:
		return errors.New("this session has been erased from the history; its files are still in their folder")
	case failure.Code == sqlite3.ErrConstraint:
		return meaning
	}
	return err
}

func insertEvent(tx *sql.Tx, id string, seq int, e session.Event) error {
	hashes := exercise.Files{}
	for name, text := range e.Files {
		hashes[name] = digest([]byte(text))
		if _, err := tx.Exec("INSERT OR IGNORE INTO texts VALUES (?, coalesce(?, x''))", hashes[name], []byte(text)); err != nil {
			return err
		}
	}
	e.Files = hashes
	if _, err := tx.Exec("INSERT INTO events VALUES (?, ?, ?, ?, ?)", id, seq, e.At.UnixMilli(), e.Type, string(session.Pack(e))); err != nil {
		return err
	}
	_, err := tx.Exec("UPDATE sessions SET updated_at = ?, closed = closed OR ?, parked = (parked OR ?) AND NOT ? WHERE id = ?",
		e.At.UnixMilli(), e.Closes(), e.Type == session.Parked, e.Type == session.Resumed, id)
	return violation(err, session.ErrBusy)
}

// Sessions lists those that were exclusive, oldest first.
func (s *Store) Sessions() ([]session.Summary, error) {
	return collect(s.db, func(rows *sql.Rows) (found session.Summary, err error) {
		var at int64
		err = rows.Scan(&found.ID, &found.Kind, &found.Key, &at, &found.Open, &found.Parked)
		found.Updated = time.UnixMilli(at)
		return found, err
	}, "SELECT id, kind, key, updated_at, NOT closed, parked AND NOT closed FROM sessions WHERE exclusive ORDER BY updated_at")
}

// Active is the exclusive session in progress, or nil.
func (s *Store) Active() (*session.Session, error) {
	return s.find("id IN (SELECT id FROM sessions INDEXED BY one_active_session WHERE exclusive AND NOT closed AND NOT parked)")
}

// Session looks one up by its id, or gives nil.
func (s *Store) Session(id string) (*session.Session, error) { return s.find("id = ?", id) }

// Latest is a project's most recent session of a kind, with the key unless that is "", or nil.
func (s *Store) Latest(kind, project, key string) (*session.Session, error) {
	return s.find("kind = ? AND project = ? AND ? IN (key, '')", kind, project, key)
}

func (s *Store) find(condition string, args ...any) (*session.Session, error) {
	found := &session.Session{}
	var plan []byte
	err := s.db.QueryRow("SELECT id, kind, project, key, plan FROM sessions WHERE "+condition+" ORDER BY updated_at DESC, rowid DESC LIMIT 1", args...).
		Scan(&found.ID, &found.Kind, &found.Project, &found.Key, &plan)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil //nolint:nilnil // none is an ordinary answer
	}
	if err == nil {
		err = json.Unmarshal(plan, &found.Plan)
	}
	if err != nil {
		return nil, fmt.Errorf("reading a session: %w", withRemedy(err))
	}
	return s.Refresh(found)
}

// Refresh gives the session with the events that were appended since it was read.
func (s *Store) Refresh(known *session.Session) (*session.Session, error) {
	events, err := collect(s.db, func(rows *sql.Rows) (e session.Event, err error) {
		var at int64
		var body []byte
		if err := rows.Scan(&at, &e.Type, &body); err != nil {
			return e, err
		}
		e.At = time.UnixMilli(at)
		err = json.Unmarshal(body, &e)
		return e, err
	}, "SELECT at, type, body FROM events WHERE session = ? AND seq >= ? ORDER BY seq", known.ID, len(known.Events))
	if err != nil {
		return nil, fmt.Errorf("reading a session: %w", err)
	}
	texts := map[string]string{}
	for _, e := range events {
		for name, hash := range e.Files {
			text, ok := texts[hash]
			if !ok {
				if err := s.db.QueryRow("SELECT text FROM texts WHERE hash = ?", hash).Scan(&text); err != nil {
					return nil, fmt.Errorf("reading a snapshot of %s: %w", name, withRemedy(err))
				}
			}
			e.Files[name], texts[hash] = text, text
		}
	}
	return known.With(events...), nil
}
