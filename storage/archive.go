package storage

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"chiron/engine/progress"
	"chiron/engine/session"
)

func (p *parcel) readArchive(data []byte) error {
	p.Format = archiveFormat
	var a archive
	err := json.Unmarshal(data, &a)
	if a.Version > archiveVersion {
		return fmt.Errorf("it was exported by a newer release (format %d; this one reads up to %d): upgrade chiron-tui", a.Version, archiveVersion)
	} else if fault, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %s can't be a %s", 1+bytes.Count(data[:fault.Offset], []byte("\n")), fault.Field, fault.Value)
	} else if err != nil {
		return err
	}
	for i, archived := range a.Results {
		r, err := archived.restore()
		if err != nil {
			return fmt.Errorf("line %d, result %d: %w", lineOfResult(data, i), i+1, err)
		}
		p.results = append(p.results, r)
	}
	for _, archived := range a.Sessions {
		s, err := a.restore(archived)
		if err != nil {
			return fmt.Errorf("the session %q is damaged: %w", archived.ID, err)
		}
		p.sessions = append(p.sessions, s)
	}
	return nil
}

func lineOfResult(data []byte, index int) (line int) {
	var a struct{ Results []json.RawMessage }
	_ = json.Unmarshal(data, &a) // it has been decoded once
	lineOf := lineFinder(data)
	for _, raw := range a.Results[:min(index+1, len(a.Results))] {
		line = lineOf(raw)
	}
	return line
}

func (r archivedResult) restore() (progress.Result, error) {
	at, err := parseTime(string(r.At))
	for _, keyword := range []*string{&r.Kind, &r.Outcome, &r.Details.Lang, &r.Details.Skill} {
		*keyword = strings.ToLower(strings.TrimSpace(*keyword))
	}
	switch {
	case r.ID == "" || r.Kind == "":
		err = errors.New("it has no id, or no kind")
	case r.Score != nil && (*r.Score < 0 || *r.Score > 100):
		err = fmt.Errorf("its score of %d isn't from 0 to 100", *r.Score)
	case err == nil && r.Details.Due != "":
		var due time.Time
		due, err = day(r.Details.Due)
		r.Details.Due = due.Format(time.DateOnly)
	}
	return progress.Result{
		ID: r.ID, At: at, Kind: r.Kind, Project: r.Project, Subject: r.Subject, Outcome: r.Outcome, Score: r.Score,
		Session: r.Session, Site: r.Site, Note: r.Note, Details: r.Details, Voided: r.Voided,
	}, err
}

// restore refuses a session that couldn't be folded.
func (a *archive) restore(archived archivedSession) (*session.Session, error) {
	s := &session.Session{ID: archived.ID, Kind: archived.Kind, Project: archived.Project, Key: archived.Key}
	if err := json.Unmarshal(archived.Plan, &s.Plan); err != nil {
		return nil, err
	}
	for _, stored := range archived.Events {
		e := session.Event{Type: stored.Type, At: time.UnixMilli(stored.At)}
		if err := json.Unmarshal(stored.Body, &e); err != nil {
			return nil, err
		}
		if e.Result == nil && (e.Type == session.Tested || e.Type == session.Gated) {
			return nil, errors.New("a test run has no result")
		}
		for name, hash := range e.Files {
			if e.Files[name] = a.Texts[hash] + string(a.Bytes[hash]); digest([]byte(e.Files[name])) != hash {
				return nil, fmt.Errorf("a snapshot of %s is missing or was changed", name)
			}
		}
		s.Events = append(s.Events, e)
	}
	if s.ID == "" || len(s.Plan.Phases) == 0 || len(s.Events) == 0 || s.Plan.Exercise == nil && s.Plan.Dir != "" || s.Plan.Exclusive && !slices.ContainsFunc(s.Events, session.Event.Closes) {
		return nil, errors.New("it lacks its id, its plan or its end")
	}
	if s.Plan.Dir != "" && filepath.Clean(s.Plan.Dir) != s.Plan.Dir { // forget removes some folders by this path
		return nil, fmt.Errorf("its folder %q isn't a plain path", s.Plan.Dir)
	}
	return s, nil
}

// merge adds the events that the history lacks. A drill that went on at both laptops gets the events of both, by time.
func (p *parcel) merge(tx *sql.Tx, s *session.Session) error {
	known, err := collect(tx, readText, "SELECT at || type FROM events WHERE session = ?", s.ID)
	if err != nil {
		return err
	}
	if len(known) == 0 {
		p.SessionsAdded++
		// An exclusive one has ended, and is closed from the start so that it is never the active one.
		_, err := tx.Exec("INSERT INTO sessions (id, kind, project, key, plan, exclusive, closed, updated_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6, 0)",
			s.ID, s.Kind, s.Project, s.Key, string(session.Pack(s.Plan)), s.Plan.Exclusive)
		if err != nil {
			return err
		}
	}
	unmatched, seq, forked := map[string]int{}, len(known), false
	for _, key := range known {
		unmatched[key]++
	}
	for i, e := range s.Events {
		if key := fmt.Sprintf("%d%s", e.At.UnixMilli(), e.Type); unmatched[key] > 0 {
			unmatched[key]--
			continue
		}
		if err := insertEvent(tx, s.ID, seq, e); err != nil {
			return err
		}
		seq, forked = seq+1, forked || i != seq
	}
	if !forked {
		return nil
	}
	// Numbers go by way of negative ones, so that no two events ever share one.
	_, err = tx.Exec(`UPDATE events SET seq = -place FROM (SELECT seq AS was, row_number() OVER (ORDER BY at, seq) AS place FROM events WHERE session = ?1)
		WHERE session = ?1 AND seq = was;
		UPDATE events SET seq = -1 - seq WHERE session = ?1;
		UPDATE sessions SET updated_at = (SELECT max(at) FROM events WHERE session = ?1) WHERE id = ?1`, s.ID, s.ID, s.ID)
	return err
}
