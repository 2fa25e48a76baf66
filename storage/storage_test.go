package storage

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"chiron/engine/progress"
	"chiron/engine/session"
)

type fixture struct {
	*Store
	t       *testing.T
	notices []string
}

func open(t *testing.T, dir string) *fixture {
	t.Helper()
	f := &fixture{t: t}
	var err error
	if f.Store, err = Open(dir, func(text string) { f.notices = append(f.notices, text) }); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = f.Close() })
	return f
}

func (f *fixture) logDrill() {
	result := progress.Result{ID: rand.Text(), At: time.Now(), Kind: progress.Drill, Project: "/x/shop", Subject: "go:new", Outcome: progress.Solved, Note: strings.Repeat("é", 200)}
	if err := f.Append(&session.Session{ID: rand.Text()}, []session.Event{{Type: session.Started}}, result); err != nil {
		f.t.Error(err)
	}
}

func (f *fixture) count() int {
	results, err := f.Results()
	if err != nil {
		f.t.Fatal(err)
	}
	return len(results)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func entriesIn(path string) (entries []profileEntry, keys int) {
	data, _ := os.ReadFile(path)
	var top map[string]json.RawMessage
	_ = json.Unmarshal(data, &top)
	_ = json.Unmarshal(top["entries"], &entries)
	return entries, len(top)
}

const theirs = `{"ts": "2026-04-09T17:23:00Z", "project": "p", "kind": "drill_gaveup", "tag": "go:old", "note": "a < b", "source": "challenge"}`

func TestProfileCases(t *testing.T) {
	for name, c := range map[string]struct {
		text, notice    string
		inFile, results int
		setAside        bool
	}{
		"version 2":       {`{"schema_version": 2, "entries": [` + theirs + `,` + theirs + `]}`, "", 3, 3, false},
		"a BOM":           {"\xef\xbb\xbf" + `{"schema_version": 2, "entries": [` + theirs + `]}`, "", 2, 2, false},
		"version 1":       {`{"schema_version": 1, "install_id": "x", "entries": [` + theirs + `]}`, "upgraded", 2, 2, false},
		"no version":      {`{"entries": [` + theirs + `]}`, "upgraded", 2, 2, false},
		"newer":           {`{"schema_version": 3, "entries": []}`, "newer", 0, 1, false},
		"not JSON":        {`{"entries": [`, "kept as", 1, 1, true},
		"not an object":   {`[1]`, "kept as", 1, 1, true},
		"an odd version":  {`{"schema_version": "two", "entries": []}`, "kept as", 1, 1, true},
		"entries no list": {`{"schema_version": 2, "entries": 7}`, "no list", 1, 1, false},
		"full":            {`{"schema_version": 2, "entries": [` + strings.Repeat(theirs+",", 4999) + theirs + `]}`, "5,000", 5000, 5001, false},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			path := filepath.Join(dir, profileName)
			write(t, path, c.text)
			f := open(t, dir)
			f.count()
			if data, _ := os.ReadFile(path); string(data) != c.text {
				t.Fatal("reading changed the file")
			}
			f.notices = nil
			f.logDrill()
			entries, keys := entriesIn(path)
			aside, _ := filepath.Glob(path + ".broken.*")
			if said := strings.Join(f.notices, "\n"); !strings.Contains(said, c.notice) || len(f.notices) != min(1, len(c.notice)) {
				t.Errorf("the notices are %q", said)
			}
			if len(entries) != c.inFile || keys != 2 || f.count() != c.results || (len(aside) == 1) != c.setAside {
				t.Errorf("%d entries under %d keys, %d results, set aside: %v", len(entries), keys, f.count(), aside)
			}
		})
	}
}

func TestProfileStaysInStepBothWays(t *testing.T) {
	dir := t.TempDir()
	path, f := filepath.Join(dir, profileName), open(t, dir)
	f.logDrill()
	entries, _ := entriesIn(path)
	if ours := entries[0]; ours.Project != "shop" || ours.Kind != "drill_solved" || len([]rune(ours.Note)) != maxNote || ours.Source != "challenge" {
		t.Errorf("our entry is %+v", ours)
	}
	data, _ := os.ReadFile(path)
	write(t, path, strings.Replace(string(data), `"entries": [`, `"entries": [`+theirs+",", 1))
	if first, again := f.count(), f.count(); first != 2 || again != 2 {
		t.Errorf("with one entry of theirs there are %d results, then %d", first, again)
	}
	write(t, path, `{"schema_version": 2, "entries": []}`)
	f.logDrill()
	if entries, _ := entriesIn(path); f.count() != 3 || len(entries) != 1 {
		t.Errorf("after the file was emptied: %d results and %d entries", f.count(), len(entries))
	}
}

func TestSixteenInstancesLoseNothing(t *testing.T) {
	const instances, each = 16, 3
	dir := t.TempDir()
	var all sync.WaitGroup
	for range instances {
		all.Go(func() {
			f := open(t, dir)
			for range each {
				f.logDrill()
			}
		})
	}
	all.Wait()
	if entries, _ := entriesIn(filepath.Join(dir, profileName)); len(entries) != instances*each || open(t, dir).count() != instances*each {
		t.Errorf("%d entries and %d results", len(entries), open(t, dir).count())
	}
}

func TestAppendingIsOrderedAndExclusive(t *testing.T) {
	f := open(t, t.TempDir())
	files := map[string]string{"a.go": "caf\xe9", "empty": ""}
	started := []session.Event{{Type: session.Started, Files: files}}
	first := &session.Session{ID: "1", Plan: session.Plan{Exclusive: true}}
	if err := f.Append(first, started); err != nil {
		t.Fatal(err)
	}
	if err := f.Append(&session.Session{ID: "2", Plan: first.Plan}, started); !errors.Is(err, session.ErrBusy) {
		t.Errorf("a second exclusive session gave %v", err)
	}
	active, _ := f.Active()
	if fmt.Sprint(active.Events[0].Files) != fmt.Sprint(files) {
		t.Errorf("the snapshot came back as %q", active.Events[0].Files)
	}
	ended := []session.Event{{Type: session.Ended}}
	if first, second := f.Append(active, ended), f.Append(active, ended); first != nil || !errors.Is(second, session.ErrConflict) {
		t.Errorf("appending twice at one place gave %v and %v", first, second)
	}
	if active, _ := f.Active(); active != nil {
		t.Error("an ended session is still active")
	}
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	f := open(t, dir)
	if _, err := f.db.Exec("PRAGMA user_version=99"); errors.Join(err, f.Close()) != nil {
		t.Fatal(err)
	}
	before, _ := os.ReadFile(filepath.Join(dir, databaseName))
	_, err := Open(dir, func(string) {})
	if after, _ := os.ReadFile(filepath.Join(dir, databaseName)); err == nil || !strings.Contains(err.Error(), "newer release") || !bytes.Equal(before, after) {
		t.Errorf("got %v; unchanged: %v", err, bytes.Equal(before, after))
	}
}

func TestADamagedDatabaseIsSetAside(t *testing.T) {
	dir, junk := t.TempDir(), strings.Repeat("not a database ", 400)
	write(t, filepath.Join(dir, databaseName), junk)
	f := open(t, dir)
	f.logDrill()
	aside, _ := filepath.Glob(filepath.Join(dir, databaseName+".damaged.*"))
	if len(aside) != 1 || len(f.notices) != 1 || f.count() != 1 {
		t.Fatalf("set aside %v, with notices %q", aside, f.notices)
	}
	info, _ := os.Stat(filepath.Join(dir, databaseName))
	if kept, _ := os.ReadFile(aside[0]); string(kept) != junk || info.Mode().Perm() != 0o600 {
		t.Errorf("the damaged file was changed, or the new one has mode %v", info.Mode())
	}
}
