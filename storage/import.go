package storage

import (
	"bytes"
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/tailscale/hujson"

	"chiron/engine/progress"
	"chiron/engine/session"
	"chiron/engine/source"
)

const maxImportBytes = 500 << 20

// Imported says what an import did. Its JSON names are a contract.
type Imported struct {
	Format         string    `json:"format"`
	Added          int       `json:"added"`
	AlreadyPresent int       `json:"already_present"`
	Skipped        []Skipped `json:"skipped"`
	SessionsAdded  int       `json:"sessions_added"`
}

// Skipped is an entry that couldn't be used.
type Skipped struct {
	Line   int    `json:"line"`
	Reason string `json:"reason"`
}

// A parcel is a file that has been read, and not yet stored.
type parcel struct {
	Imported
	results  []progress.Result
	sessions []*session.Session
}

func (p *parcel) skip(line int, format string, args ...any) {
	p.Skipped = append(p.Skipped, Skipped{line, fmt.Sprintf(format, args...)})
}

// Import merges a file into the history, all or nothing.
func (s *Store) Import(path string) (Imported, error) {
	p, err := readParcel(path)
	if err != nil {
		return Imported{}, fmt.Errorf("%s: %w; nothing was imported", path, err)
	}
	s.mergeProfile()
	err = s.write(func(tx *sql.Tx) error {
		var before, after int
		err := errors.Join(tx.QueryRow("SELECT count(*) FROM results").Scan(&before), insertResults(tx, p.results), tx.QueryRow("SELECT count(*) FROM results").Scan(&after))
		p.Added, p.AlreadyPresent = after-before, len(p.results)-(after-before)
		for _, r := range p.results {
			if r.Voided && err == nil { // so the order of merging doesn't matter
				_, err = tx.Exec("UPDATE results SET voided = 1 WHERE id = ?", r.ID)
			}
		}
		for _, one := range p.sessions {
			err = cmp.Or(err, p.merge(tx, one))
		}
		return err
	})
	return p.Imported, err
}

// merge adds the events that the history lacks.
func (p *parcel) merge(tx *sql.Tx, s *session.Session) error {
	var known int
	if err := tx.QueryRow("SELECT count(*) FROM events WHERE session = ?", s.ID).Scan(&known); err != nil {
		return err
	}
	if known == 0 {
		p.SessionsAdded++
		// An exclusive one has ended, and is closed from the start so that it is never the active one.
		_, err := tx.Exec("INSERT INTO sessions (id, kind, project, key, plan, exclusive, closed, updated_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6, 0)",
			s.ID, s.Kind, s.Project, s.Key, string(session.Pack(s.Plan)), s.Plan.Exclusive)
		if err != nil {
			return err
		}
	}
	for seq := known; seq < len(s.Events); seq++ {
		if err := insertEvent(tx, s.ID, seq, s.Events[seq]); err != nil {
			return err
		}
	}
	return nil
}

func readParcel(path string) (*parcel, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	errTooLarge := errors.New("it is over the limit of 500 MB")
	if info, err := file.Stat(); err == nil && info.Size() > maxImportBytes {
		return nil, errTooLarge
	}
	data, err := io.ReadAll(io.LimitReader(file, maxImportBytes+1))
	if err != nil {
		return nil, errors.Unwrap(err)
	} else if len(data) > maxImportBytes {
		return nil, errTooLarge
	}
	return parseParcel(source.Decode(data).Text)
}

var errUnknownFormat = errors.New("it is none of an export, profile.json, .history.json and state.md")

func parseParcel(text string) (*parcel, error) {
	p := &parcel{Imported: Imported{Skipped: []Skipped{}}}
	if trimmed := strings.TrimSpace(text); trimmed == "" {
		return nil, errors.New("it is empty")
	} else if !strings.ContainsAny(trimmed[:1], "{/") {
		return p, p.readState(text)
	}
	data := []byte(text)
	if !json.Valid(data) {
		var err error
		if data, err = hujson.Standardize(append(data, '\n')); err != nil {
			return nil, fmt.Errorf("it isn't JSON: %s", strings.TrimPrefix(err.Error(), "hujson: "))
		}
	}
	var top struct {
		Format, Version    looseText
		Entries, Completed json.RawMessage
	}
	if json.Unmarshal(data, &top) != nil {
		return nil, errUnknownFormat
	}
	switch {
	case strings.EqualFold(string(top.Format), archiveFormat):
		return p, p.readArchive(data)
	case top.Entries != nil:
		return p, p.readProfile(data)
	case top.Completed != nil:
		return p, p.readInterviews(data, top.Completed)
	}
	return nil, errUnknownFormat
}

// lineFinder gives the lines of pieces of a text, which must be asked for in order.
func lineFinder(data []byte) func(piece []byte) int {
	line := 1
	return func(piece []byte) int {
		at := max(bytes.Index(data, piece), 0)
		found := line + bytes.Count(data[:at], []byte("\n"))
		end := min(at+len(piece), len(data))
		line, data = line+bytes.Count(data[:end], []byte("\n")), data[end:]
		return found
	}
}

func (p *parcel) readProfile(data []byte) error {
	p.Format = profileName
	read, lineOf := parseProfile(data), lineFinder(data)
	var version float64
	if json.Unmarshal(read.fields["schema_version"], &version) == nil && version > profileVersion {
		return fmt.Errorf("it is a %s of a newer format (%g)", profileName, version)
	} else if !read.hasList {
		return errors.New("its entries aren't a list")
	}
	for i, r := range read.results() {
		switch line := lineOf(read.entries[i]); {
		case isBlank(read.entries[i]):
		case r.ID == "":
			p.skip(line, "it has no tag, or its kind is none of drill_solved, drill_attempted and drill_gaveup")
		case r.At.Equal(unknownTime):
			var entry profileEntry
			_ = json.Unmarshal(read.entries[i], &entry) // only the time is wanted
			_, err := parseTime(string(entry.Time))
			p.skip(line, "%v", err)
		default:
			p.results = append(p.results, r)
		}
	}
	return nil
}

func isBlank(entry json.RawMessage) bool {
	return len(bytes.Trim(entry, "{} \t\n")) == 0 || string(entry) == "null"
}

// slugOf spells "Needs Practice" as needs-practice.
func slugOf(text looseText) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(string(text)), func(r rune) bool { return r == ' ' || r == '_' || r == '-' }), "-")
}

func (p *parcel) readInterviews(data, list []byte) error {
	p.Format = ".history.json"
	var entries []json.RawMessage
	if json.Unmarshal(list, &entries) != nil {
		return errors.New("its completed isn't a list")
	}
	lineOf := lineFinder(data)
	for _, raw := range entries {
		var e struct {
			Category, ProblemID, Timestamp, Verdict, TotalMinutes looseText
			PhasesCompleted                                       any
		}
		line, shapeErr := lineOf(raw), json.Unmarshal(raw, &e)
		at, err := parseTime(string(e.Timestamp))
		switch {
		case isBlank(raw):
			continue
		case shapeErr != nil || e.ProblemID == "":
			p.skip(line, "it has no problemId")
			continue
		case err != nil:
			p.skip(line, "%v", err)
			continue
		}
		var minutes float64
		d := progress.Details{Category: slugOf(e.Category)}
		_, _ = fmt.Sscan(string(e.TotalMinutes), &minutes) // without them, the interview still counts
		if phases, isList := e.PhasesCompleted.([]any); isList {
			d.Phases = len(phases)
		} else {
			_, _ = fmt.Sscan(fmt.Sprint(e.PhasesCompleted), &d.Phases)
		}
		d.Seconds = int(min(max(minutes, 0), 24*60) * 60)
		id := digest(fmt.Appendf(nil, "%s %s %d", p.Format, slugOf(e.ProblemID), at.Unix()))
		p.results = append(p.results, progress.Result{ID: id, At: at, Kind: progress.Interview, Subject: slugOf(e.ProblemID), Outcome: cmp.Or(slugOf(e.Verdict), "unknown"), Details: d})
	}
	return nil
}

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
	for i, r := range a.Results {
		at, err := parseTime(string(r.At))
		if r.ID == "" || r.Kind == "" {
			err = errors.New("it has no id, or no kind")
		}
		if err != nil {
			return fmt.Errorf("result %d: %w", i+1, err)
		}
		p.results = append(p.results, progress.Result{
			ID: r.ID, At: at, Kind: strings.ToLower(r.Kind), Project: r.Project, Subject: r.Subject, Outcome: strings.ToLower(r.Outcome), Score: r.Score,
			Session: r.Session, Site: r.Site, Note: r.Note, Details: r.Details, Voided: r.Voided,
		})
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
	if s.ID == "" || len(s.Plan.Phases) == 0 || len(s.Events) == 0 || s.Plan.Exercise == nil && s.Plan.Dir != "" || s.Plan.Exclusive && !s.Events[len(s.Events)-1].Closes() {
		return nil, errors.New("it lacks its id, its plan or its end")
	}
	return s, nil
}
