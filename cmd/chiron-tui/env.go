package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"chiron/engine/app"
	"chiron/engine/coach"
	"chiron/engine/rules"
	"chiron/engine/runner"
	"chiron/packs"
	"chiron/storage"
	"chiron/ui"
)

// An env is the global flags, and what a command opens.
type env struct {
	json, noScreen bool
	player         string

	app   *app.App
	store *storage.Store

	progressShown atomic.Bool

	mu sync.Mutex
	// said are the notices so far, and listener takes them while the screen is open.
	said     []string
	listener func(string)
}

type action = func(cmd *cobra.Command, args []string) error

const playersFolder = "players"

var playerName = regexp.MustCompile(`^[\pL\d_][\pL\d_. @-]{0,63}$`)

// withPacks opens the settings and the content, but no history.
func (e *env) withPacks(run action) action {
	return func(cmd *cobra.Command, args []string) error {
		home, err := storage.Home()
		if err != nil {
			return err
		}
		dir, err := os.Getwd()
		if err != nil {
			return fmt.Errorf("the current folder can't be read: %w", err)
		}
		settings, notices := storage.ReadSettings(home)
		for _, notice := range append(notices, ui.SettingsFaults(home, settings)...) {
			e.notice(notice)
		}
		own := filepath.Join(home, "packs")
		e.app, err = app.New(app.Config{
			Home: home, Dir: dir, Settings: settings, Now: time.Now, Notice: e.notice, Sources: coach.FindSources, ScanCache: scanCache(),
			Packs: []rules.Root{{Name: "packs", FS: packs.FS}, {Name: own, FS: os.DirFS(own)}},
		})
		if err != nil {
			return err
		}
		return run(cmd, args)
	}
}

func scanCache() string {
	dir, err := runner.CacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "scans")
}

// withApp opens the player's history too.
func (e *env) withApp(run action) action {
	return e.withPacks(func(cmd *cobra.Command, args []string) error {
		if err := e.openStore(); err != nil {
			return err
		}
		return run(cmd, args)
	})
}

func (e *env) openStore() (err error) {
	dir := e.app.Home
	if e.player != "" {
		if !playerName.MatchString(e.player) {
			return fmt.Errorf("a player's name has only letters, digits, spaces and _ . @ -, unlike %q", e.player)
		}
		dir = filepath.Join(dir, playersFolder, e.player)
	}
	if e.store, err = storage.Open(dir, e.notice); err == nil {
		e.app.Store = e.store
	}
	return err
}

func (e *env) close() {
	if e.app != nil {
		e.app.Close()
	}
	if e.store != nil {
		_ = e.store.Close()
	}
}

// notice says each thing once, on stderr or on the screen.
func (e *env) notice(text string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, said := range e.said {
		if said == text {
			return
		}
	}
	if e.said = append(e.said, text); e.listener != nil {
		e.listener(text)
	} else {
		fmt.Fprintln(os.Stderr, "chiron-tui:", printable(text))
	}
}

// doing shows progress on one line of a terminal. A script gets each step once, without its count.
func (e *env) doing(text string) {
	if term.IsTerminal(int(os.Stderr.Fd())) {
		fmt.Fprintf(os.Stderr, "\x1b[K%.78s\r", printable(text))
		e.progressShown.Store(true)
	} else {
		step, _, _ := strings.Cut(text, ": ")
		e.notice(step)
	}
}

func (e *env) clearProgress() {
	if e.progressShown.Swap(false) {
		fmt.Fprint(os.Stderr, "\x1b[K")
	}
}

func (e *env) listen(listener func(string)) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.listener = listener; listener != nil {
		for _, text := range e.said {
			listener(text)
		}
	}
}

func (e *env) onScreen() bool {
	return !e.json && !e.noScreen && term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd()))
}

func (e *env) openScreen(ctx context.Context, start ui.Start) error {
	e.clearProgress()
	screen, err := ui.NewScreen()
	if err != nil {
		return fmt.Errorf("the screen can't be opened (--no-tui prints text instead): %w", err)
	}
	window := ui.New(e.app, screen, func(key, value string) error { return storage.WriteSetting(e.app.Home, key, value) })
	e.listen(window.Notice)
	defer e.listen(nil)
	return window.Run(ctx, start)
}
