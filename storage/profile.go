package storage

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"chiron/engine/progress"
	"chiron/engine/source"
)

const (
	profileName    = "profile.json"
	profileVersion = 2
	maxEntries     = 5000
	maxNote        = 140
	mergedMark     = "profile"
)

// A profileEntry is one line of the chiron plugin's drill log.
type profileEntry struct {
	Time    looseText `json:"ts"`
	Project string    `json:"project"`
	Kind    string    `json:"kind"`
	Tag     string    `json:"tag"`
	Note    string    `json:"note"`
	Source  string    `json:"source"`
	ID      string    `json:"id,omitempty"`
}

var outcomesByKind = map[string]string{"drill_solved": progress.Solved, "drill_attempted": progress.Attempted, "drill_gaveup": progress.GaveUp}

// A profile is the file as found. With ok false, it is no JSON object.
type profile struct {
	ok      bool
	fields  map[string]json.RawMessage
	entries []json.RawMessage
	hasList bool
}

// version is 0 if the file gives no number.
func (p profile) version() (version float64) {
	_ = json.Unmarshal(p.fields["schema_version"], &version)
	return version
}

func parseProfile(data []byte) profile {
	var p profile
	var fields map[string]json.RawMessage
	if json.Unmarshal([]byte(source.Decode(data).Text), &fields) != nil || fields == nil {
		return p
	}
	p.ok, p.fields = true, map[string]json.RawMessage{}
	for key, value := range fields {
		p.fields[strings.ToLower(key)] = value
	}
	p.hasList = json.Unmarshal(p.fields["entries"], &p.entries) == nil && p.entries != nil
	return p
}

// mergeProfile never changes the file, and never fails: it gives a notice instead.
func (s *Store) mergeProfile() {
	data, err := os.ReadFile(filepath.Join(s.dir, profileName))
	if err == nil {
		err = s.mergeEntries(data)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.notice(fmt.Sprintf("%s wasn't read: %v", profileName, err))
	}
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data))[:32] }

// checksum tells whether the file has changed. It is taken at every read, so it has to be quick.
func checksum(data []byte) string { return fmt.Sprint(len(data), crc32.ChecksumIEEE(data)) }

func (s *Store) mergeEntries(data []byte) error {
	marks, err := s.Marks("", mergedMark)
	if err != nil || marks["digest"] == checksum(data) {
		return err
	}
	p := parseProfile(data)
	if !p.ok {
		s.notice(profileName + " isn't a JSON object, so it wasn't read; the next drill sets it aside and starts a new one")
		return nil
	}
	return s.write(func(tx *sql.Tx) error {
		if err := insertResults(tx, slices.DeleteFunc(p.results(), func(r progress.Result) bool { return r.ID == "" })); err != nil {
			return err
		}
		return setMark(tx, "", mergedMark, "digest", checksum(data))
	})
}

// results knows an entry with no id by its fields and, among identical ones, its count. It has one for
// each entry: that of an entry which is no drill has no ID.
func (p profile) results() []progress.Result {
	results := make([]progress.Result, len(p.entries))
	seen := map[profileEntry]int{}
	for i, raw := range p.entries {
		var entry profileEntry
		_ = json.Unmarshal(raw, &entry) // a field of another type stays empty, and the rest is read
		for _, keyword := range []*string{&entry.Kind, &entry.Tag, &entry.Source} {
			*keyword = strings.ToLower(strings.TrimSpace(*keyword))
		}
		entry.Project, entry.Note = strings.TrimSpace(entry.Project), strings.TrimSpace(entry.Note)
		if outcomesByKind[entry.Kind] == "" || entry.Tag == "" {
			continue
		}
		at, err := parseTime(string(entry.Time))
		if err == nil {
			entry.Time = looseText(at.UTC().Format(time.RFC3339))
		} else {
			at = unknownTime
		}
		seen[entry]++
		id := cmp.Or(entry.ID, digest(fmt.Appendf(nil, "%q %d", entry, seen[entry])))
		results[i] = progress.Result{ID: id, At: at, Kind: progress.Drill, Project: entry.Project, Subject: entry.Tag, Outcome: outcomesByKind[entry.Kind], Note: entry.Note}
	}
	return results
}

// appendToProfile never fails: the outcome is in the database already.
func (s *Store) appendToProfile(results []progress.Result) {
	var added []json.RawMessage
	for _, r := range results {
		if r.Kind == progress.Drill {
			added = append(added, entryOf(r))
		}
	}
	if len(added) == 0 {
		return
	}
	path := filepath.Join(s.dir, profileName)
	if err := withLock(path, func() error { return s.rewriteProfile(path, added) }); err != nil {
		s.notice(fmt.Sprintf("%s wasn't updated: %v", profileName, err))
	}
}

func entryOf(r progress.Result) json.RawMessage {
	outcome := r.Outcome
	if outcome == progress.Ungraded {
		outcome = progress.Attempted
	}
	note := []rune(r.Note)
	entry, _ := encode(profileEntry{ // plain strings always encode
		Time: looseText(r.At.UTC().Format(time.RFC3339)), Project: filepath.Base(r.Project), Kind: "drill_" + outcome,
		Tag: r.Subject, Note: string(note[:min(len(note), maxNote)]), Source: "challenge", ID: r.ID,
	})
	return entry
}

func encode(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return out.Bytes(), err
}

func (s *Store) rewriteProfile(path string, added []json.RawMessage) error {
	var entries []json.RawMessage
	data, err := os.ReadFile(path)
	if err == nil {
		var writable bool
		if entries, writable, err = s.salvage(path, data); !writable {
			return err
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if entries = append(entries, added...); len(entries) > maxEntries {
		entries = entries[len(entries)-maxEntries:]
		s.notice(profileName + " keeps its last 5,000 entries; the database keeps all")
	}
	if data, err = writeProfile(path, entries); err != nil {
		return err
	}
	_ = s.SetMark("", mergedMark, "digest", checksum(data)) // it only saves merging what is in the history already
	return nil
}

func writeProfile(path string, entries []json.RawMessage) ([]byte, error) {
	data, err := encode(struct {
		Version int               `json:"schema_version"`
		Entries []json.RawMessage `json:"entries"`
	}{profileVersion, entries})
	if err != nil {
		return nil, err
	}
	return data, source.WriteAtomic(path, data, 0o600)
}

// salvage decides what of the existing file is kept.
func (s *Store) salvage(path string, data []byte) (entries []json.RawMessage, writable bool, err error) {
	p := parseProfile(data)
	_, hasVersion := p.fields["schema_version"]
	version := p.version()
	_, hasInstallID := p.fields["install_id"]
	if p.ok {
		// Entries that are about to leave the file must be in the database first.
		if err := s.mergeEntries(data); err != nil {
			return nil, false, err
		}
	}
	switch {
	case version > profileVersion:
		s.notice(fmt.Sprintf("%s is of a newer format (%g) and was left alone; the outcome is in the database", profileName, version))
		return nil, false, nil
	case version == profileVersion:
	case p.ok && (version == 1 || !hasVersion || hasInstallID):
		s.notice(profileName + " was upgraded to format 2")
	default:
		aside := path + ".broken." + timestamp()
		if err := os.Rename(path, aside); err != nil {
			return nil, false, err
		}
		s.notice(fmt.Sprintf("%s couldn't be understood; it is kept as %s, and a new one begins", profileName, filepath.Base(aside)))
		return nil, true, nil
	}
	if !p.hasList {
		s.notice(profileName + " had no list of entries, so a new list begins")
	}
	return p.entries, true, nil
}
