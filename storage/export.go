package storage

import (
	"database/sql"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"chiron/engine/progress"
	"chiron/engine/session"
)

const (
	archiveFormat  = "chiron-tui history"
	archiveVersion = 1
)

// An archive is an exported history. Its JSON names are a format.
type archive struct {
	Format   string           `json:"format"`
	Version  int              `json:"version"`
	WithCode bool             `json:"with_code"`
	Results  []archivedResult `json:"results"`
	// The rest holds code and explanations. Snapshots name their texts by hash, and Bytes has those that aren't UTF-8.
	Sessions []archivedSession `json:"sessions"`
	Texts    map[string]string `json:"texts"`
	Bytes    map[string][]byte `json:"bytes"`
}

type archivedResult struct {
	ID      string           `json:"id"`
	At      looseText        `json:"timestamp"`
	Kind    string           `json:"kind"`
	Project string           `json:"project"`
	Subject string           `json:"subject"`
	Outcome string           `json:"outcome"`
	Score   *int             `json:"score"`
	Session string           `json:"session"`
	Site    string           `json:"site"`
	Note    string           `json:"note"`
	Details progress.Details `json:"details"`
	Voided  bool             `json:"voided"`
}

type archivedSession struct {
	ID      string          `json:"id"`
	Kind    string          `json:"kind"`
	Project string          `json:"project"`
	Key     string          `json:"key"`
	Plan    json.RawMessage `json:"plan"`
	Events  []archivedEvent `json:"events"`
}

type archivedEvent struct {
	At   int64           `json:"at"`
	Type session.Type    `json:"type"`
	Body json.RawMessage `json:"body"`
}

// Export writes the history as JSON. A session in progress stays behind, since its folder does.
func (s *Store) Export(w io.Writer, withCode bool) error {
	results, err := s.Results()
	if err != nil {
		return err
	}
	a := archive{archiveFormat, archiveVersion, withCode, []archivedResult{}, []archivedSession{}, map[string]string{}, map[string][]byte{}}
	for _, r := range results {
		at := looseText(r.At.UTC().Format(time.RFC3339Nano))
		a.Results = append(a.Results, archivedResult{r.ID, at, r.Kind, r.Project, r.Subject, r.Outcome, r.Score, r.Session, r.Site, r.Note, r.Details, r.Voided})
	}
	if withCode {
		if err := s.archiveSessions(&a); err != nil {
			return err
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(a)
}

func (s *Store) archiveSessions(a *archive) error {
	sessions, err := collect(s.db, func(rows *sql.Rows) (found archivedSession, err error) {
		err = rows.Scan(&found.ID, &found.Kind, &found.Project, &found.Key, (*[]byte)(&found.Plan))
		return found, err
	}, "SELECT id, kind, project, key, plan FROM sessions WHERE closed OR NOT exclusive ORDER BY updated_at, id")
	if err != nil {
		return err
	}
	hashes := map[string]bool{}
	for _, found := range sessions {
		found.Events, err = collect(s.db, func(rows *sql.Rows) (e archivedEvent, err error) {
			err = rows.Scan(&e.At, &e.Type, (*[]byte)(&e.Body))
			addHashes(hashes, e.Body)
			return e, err
		}, "SELECT at, type, body FROM events WHERE session = ? ORDER BY seq", found.ID)
		if a.Sessions = append(a.Sessions, found); err != nil {
			return err
		}
	}
	for _, hash := range slices.Sorted(maps.Keys(hashes)) {
		var text []byte
		if err := s.db.QueryRow("SELECT text FROM texts WHERE hash = ?", hash).Scan(&text); err != nil {
			return fmt.Errorf("reading a snapshot: %w", err)
		} else if utf8.Valid(text) {
			a.Texts[hash] = string(text)
		} else {
			a.Bytes[hash] = text
		}
	}
	return nil
}

func addHashes(hashes map[string]bool, body []byte) {
	var e struct{ Files map[string]string }
	_ = json.Unmarshal(body, &e) // it was written here
	for _, hash := range e.Files {
		hashes[hash] = true
	}
}

// formula finds what a spreadsheet would run, also one that splits rows at semicolons or tabs.
var formula = regexp.MustCompile(`(^|[;\t\r\n])([\s\pZ"]*[-=+@＝＋－＠]|^[\t\r])`)

// ExportCSV writes the results for a spreadsheet.
func (s *Store) ExportCSV(w io.Writer) error {
	results, err := s.Results()
	if err != nil {
		return err
	}
	rows := [][]string{{"timestamp", "kind", "project", "subject", "outcome", "score", "lang", "category", "skill", "seconds", "voided", "note", "session"}}
	for _, r := range results {
		score, d := "", r.Details
		if r.Score != nil {
			score = strconv.Itoa(*r.Score)
		}
		_, project := filepath.Split(r.Project)
		row := []string{r.At.UTC().Format(time.RFC3339), r.Kind, project, r.Subject, r.Outcome, score, d.Lang, d.Category, d.Skill, strconv.Itoa(d.Seconds), strconv.FormatBool(r.Voided), r.Note, r.Session}
		for i, cell := range row {
			row[i] = formula.ReplaceAllString(cell, "$1'$2")
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}
