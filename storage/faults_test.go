package storage

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"chiron/engine/progress"
	"chiron/engine/session"
)

// leaveRoom lets the database grow by that many pages. Past them, SQLite fails as it does on a full disk.
func (f *fixture) leaveRoom(pages int) {
	var size int
	f.must(f.db.QueryRow("PRAGMA page_count").Scan(&size))
	f.must(f.db.QueryRow(fmt.Sprint("PRAGMA max_page_count = ", size+pages)).Scan(&size))
}

func TestAFullDiskLosesNothing(t *testing.T) {
	large := strings.Repeat("large ", 20_000)
	laptop := open(t, t.TempDir())
	laptop.practise("a", "/x/shop", large)
	laptop.practise("b", "/x/shop", "small")
	for name, store := range map[string]func(*fixture) error{
		"a save": func(f *fixture) error {
			return f.Append(&session.Session{ID: "new"}, []session.Event{{Type: session.Saved, Files: map[string]string{"a.go": large}}}, progress.Result{ID: "new"})
		},
		"an import": func(f *fixture) error {
			_, err := f.importText(laptop.export(true))
			return err
		},
		"the plugin's entries": func(f *fixture) error {
			return f.mergeEntries([]byte(edited(t, profileSample, `"n"`, `"`+large+`"`)))
		},
	} {
		f := open(t, t.TempDir())
		f.practise("kept", "/x/shop", "kept")
		before := f.export(true)
		f.leaveRoom(1)
		if err := store(f); err == nil || !strings.Contains(err.Error(), f.dir+" couldn't be written: database or disk is full") || f.export(true) != before {
			t.Errorf("%s gave %v, or changed the history", name, err)
		}
		f.leaveRoom(1000)
		if err := store(f); err != nil || f.count() < 2 {
			t.Errorf("with room again, %s gave %v and %d results", name, err, f.count())
		}
	}
}

func TestAReadOnlyFolderIsNamed(t *testing.T) {
	used := open(t, t.TempDir())
	used.logDrill()
	used.must(used.Close())
	empty := t.TempDir()
	used.must(errors.Join(os.Chmod(filepath.Dir(empty), 0o755), os.Chmod(empty, 0o555), os.Chmod(used.dir, 0o555), os.Chmod(filepath.Join(used.dir, databaseName), 0o444)))
	t.Cleanup(func() { used.must(os.Chmod(used.dir, 0o700)) })
	if os.Geteuid() == 0 { // no mode stops root
		const nobody = 65534
		used.must(syscall.Seteuid(nobody))
		defer func() { used.must(syscall.Seteuid(0)) }()
	}
	for _, dir := range []string{used.dir, empty, filepath.Join(empty, "new")} {
		s, err := Open(dir, func(text string) { t.Error(text) })
		if err == nil { // SQLite may put the failure off until the first write
			err = errors.Join(s.SetMark("p", "k", "k", "v"), s.Close())
		}
		if err == nil || !strings.Contains(err.Error(), dir) || !strings.Contains(err.Error(), "CHIRON_HOME") {
			t.Errorf("%s gave %v", dir, err)
		}
	}
}

func TestResultsShowWhatAnotherInstanceWrote(t *testing.T) {
	dir := t.TempDir()
	f, other := open(t, dir), open(t, dir)
	f.practise("a", "/x/shop", "a\x00b")
	first, _ := f.Results()
	first[0].Note = "the caller's own"
	if again, _ := f.Results(); again[0].Note != "a\x00b" {
		t.Errorf("the note is %q", again[0].Note)
	}
	other.must(other.SetVoided(first[0].ID, true))
	if after, _ := f.Results(); !after[0].Voided {
		t.Error("the result isn't void")
	}
}

// withDamaged gives a history of one drill, after the first page of a table has been overwritten.
func withDamaged(t *testing.T, table string) *fixture {
	f := open(t, t.TempDir())
	f.practise("a", "/x/p", "word")
	var page, size int64
	if err := f.db.QueryRow("SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?", table).Scan(&page, &size); err != nil || f.count() != 1 || f.Close() != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(filepath.Join(f.dir, databaseName))
	copy(data[(page-1)*size:], strings.Repeat("x", int(size)))
	write(t, filepath.Join(f.dir, databaseName), string(data))
	return open(t, f.dir)
}

func TestLostResultsComeBackFromThePluginsLog(t *testing.T) {
	f := withDamaged(t, "results")
	if err := f.Repair(); err != nil || f.count() != 1 {
		t.Errorf("%v, with the notices %q", err, f.notices)
	}
}

func TestDamageThatShowsLateIsNamedAndRepaired(t *testing.T) {
	for _, table := range []string{"events", "texts", "sessions"} {
		f := withDamaged(t, table)
		_, errRead := f.Session("a")
		if errCheck := f.Check(); errRead == nil || errCheck == nil || !strings.Contains(errRead.Error(), "doctor --repair") {
			t.Fatalf("%s: reading gave %v, and the check %v", table, errRead, errCheck)
		}
		if err := errors.Join(f.Repair(), f.Check()); err != nil || f.count() != 1 || !strings.Contains(strings.Join(f.notices, ""), "carried over: results") {
			t.Errorf("%s: %v, with the notices %q", table, err, f.notices)
		}
	}
}
