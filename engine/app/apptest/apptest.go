// Package apptest builds a real App in temporary folders, on a clock that a test moves.
package apptest

import (
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"chiron/engine/app"
	"chiron/engine/coach"
	"chiron/engine/rules"
	"chiron/engine/source"
	"chiron/packs"
	"chiron/storage"
)

// A Fixture is an App and its clock.
type Fixture struct {
	*app.App
	tb     testing.TB
	offset *atomic.Int64
}

// start is well after any file's real time of change.
var start = time.Date(2100, 3, 1, 9, 0, 0, 0, time.UTC)

// New writes files into the working directory. Those under "home/" go into the data folder.
func New(tb testing.TB, files map[string]string) *Fixture {
	tb.Helper()
	root, err := filepath.EvalSymlinks(tb.TempDir())
	if err == nil {
		err = os.Mkdir(filepath.Join(root, "shop"), 0o700)
	}
	f := &Fixture{tb: tb, offset: &atomic.Int64{}, App: &app.App{Config: app.Config{Home: filepath.Join(root, "home"), Dir: filepath.Join(root, "shop")}}}
	f.Must(err)
	for name, text := range files {
		if strings.HasPrefix(name, "home/") {
			name = filepath.Join("..", name)
		}
		f.Write(name, text)
	}
	return f.Restart()
}

// Restart gives another instance on the same folders and clock.
func (f *Fixture) Restart() *Fixture {
	f.tb.Helper()
	store, err := storage.Open(f.Home, func(string) {})
	f.Must(err)
	settings, _ := storage.ReadSettings(f.Home)
	a, err := app.New(app.Config{
		Home: f.Home, Dir: f.Dir, Settings: settings, Store: store, Packs: []rules.Root{{Name: "packs", FS: packs.FS}},
		Now: func() time.Time { return start.Add(time.Duration(f.offset.Load())) }, Notice: func(string) {},
		CheckLimit: 5 * time.Minute, ScanCache: filepath.Join(f.Home, "scans"),
		Sources: func() coach.Sources {
			return coach.SourcesIn(filepath.Join(f.Home, "claude"), filepath.Join(f.Home, "codex"))
		},
	})
	f.Must(err)
	f.tb.Cleanup(func() {
		a.Close()
		_ = store.Close()
	})
	return &Fixture{a, f.tb, f.offset}
}

// Pass moves the clock.
func (f *Fixture) Pass(d time.Duration) { f.offset.Add(int64(d)) }

// Must ends the test on an error.
func (f *Fixture) Must(err error) {
	f.tb.Helper()
	if err != nil {
		f.tb.Fatal(err)
	}
}

// Write saves a file as of the fixture's clock.
func (f *Fixture) Write(name, text string) {
	f.tb.Helper()
	path, now := f.Abs(name), start.Add(time.Duration(f.offset.Load()))
	f.Must(source.WriteTree(filepath.Dir(path), map[string]string{filepath.Base(path): text}))
	f.Must(os.Chtimes(path, now, now))
}

// Read gives a file's bytes.
func (f *Fixture) Read(name string) string {
	f.tb.Helper()
	data, err := os.ReadFile(f.Abs(name))
	f.Must(err)
	return string(data)
}
