package storage

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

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

// Import merges a file, or standard input for "-", into the history, all or nothing.
func (s *Store) Import(path string) (Imported, error) {
	p, err := readParcel(path)
	if err != nil {
		return Imported{}, fmt.Errorf("%s: %w; nothing was imported", path, err)
	}
	s.mergeProfile()
	if err := s.write(p.store); err != nil {
		return Imported{}, fmt.Errorf("%w; nothing was imported", err)
	}
	return p.Imported, nil
}

func (p *parcel) store(tx *sql.Tx) error {
	const count = "SELECT count(*) FROM results"
	var before, after int
	if err := tx.QueryRow(count).Scan(&before); err != nil {
		return err
	}
	if err := insertResults(tx, p.results); err != nil {
		return err
	}
	for _, r := range p.results {
		if !r.Voided {
			continue
		}
		// Void on either side is void, so the order of merging doesn't matter.
		if _, err := tx.Exec("UPDATE results SET voided = 1 WHERE id = ?", r.ID); err != nil {
			return err
		}
	}
	for _, one := range p.sessions {
		if err := p.merge(tx, one); err != nil {
			return err
		}
	}
	err := tx.QueryRow(count).Scan(&after)
	p.Added, p.AlreadyPresent = after-before, len(p.results)-(after-before)
	return err
}

func readParcel(path string) (*parcel, error) {
	file := os.Stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return nil, errors.Unwrap(err)
		}
		defer file.Close()
	}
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

var (
	errUnknownFormat = errors.New(`it is none of an export (with "format": "` + archiveFormat + `"), profile.json (with "entries"), ` +
		`.history.json (with "completed") and state.md (with "## Demonstrated Skills")`)
	openingFence  = regexp.MustCompile("^\\s*```\\w*\n")
	leadingNumber = regexp.MustCompile(`^\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?`)
)

func parseParcel(text string) (*parcel, error) {
	p := &parcel{Imported: Imported{Skipped: []Skipped{}}}
	if opening := openingFence.FindString(text); opening != "" { // it was copied out of a chat
		text = strings.Repeat("\n", strings.Count(opening, "\n")) + strings.TrimSuffix(strings.TrimSpace(text[len(opening):]), "```")
	}
	switch trimmed := strings.TrimSpace(text); {
	case trimmed == "":
		return nil, errors.New("it is empty")
	case strings.HasPrefix(trimmed, "timestamp,kind,"):
		return nil, errors.New("it is the CSV for spreadsheets; export again without --csv")
	case !strings.ContainsAny(trimmed[:1], "{/"):
		return p, p.readState(text)
	}
	data := []byte(text)
	if !json.Valid(data) {
		var err error
		if data, err = hujson.Standardize(append(data, '\n')); errors.Is(err, io.ErrUnexpectedEOF) {
			return nil, fmt.Errorf("it is cut off at line %d", 1+strings.Count(strings.TrimRight(text, "\n"), "\n"))
		} else if err != nil {
			return nil, fmt.Errorf("it isn't JSON: %s", strings.TrimPrefix(err.Error(), "hujson: "))
		}
	}
	var top struct {
		Format             looseText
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
