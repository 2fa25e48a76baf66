package ui

import (
	"context"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"chiron/engine/app/apptest"
	"chiron/packs"
	"chiron/storage"
)

var rewrite = flag.Bool("update", false, "rewrite the golden screens and the generated docs")

// A user works a Window on a simulated screen.
type user struct {
	*apptest.Fixture
	tb     testing.TB
	window *Window
	screen tcell.SimulationScreen
	quit   func()
	// handled tells that the events before a marker have been dealt with.
	handled chan struct{}
}

const markerKey = tcell.KeyF64

// patience only ends a test that would otherwise hang.
const patience = 3 * time.Minute

func sampleFiles(more map[string]string) map[string]string {
	data, _ := fs.ReadFile(packs.FS, "sample.txtar")
	files := map[string]string{}
	for _, file := range txtar.Parse(data).Files {
		files[file.Name] = string(file.Data)
	}
	for name, text := range more {
		files[name] = text
	}
	return files
}

func launch(tb testing.TB, f *apptest.Fixture, width, height int, start Start) *user {
	tb.Helper()
	u := &user{Fixture: f, tb: tb, screen: tcell.NewSimulationScreen("UTF-8"), handled: make(chan struct{})}
	f.Must(u.screen.Init())
	u.screen.SetSize(width, height)
	u.window = New(f.App, u.screen, func(key, value string) error { return storage.WriteSetting(f.Home, key, value) })
	u.window.tview.SetInputCapture(func(event *tcell.EventKey) *tcell.EventKey {
		if event.Key() != markerKey {
			return u.window.key(event)
		}
		u.handled <- struct{}{}
		return nil
	})
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() { ended <- u.window.Run(ctx, start) }()
	u.quit = func() {
		if ctx.Err() == nil {
			cancel()
			f.Must(<-ended)
		}
	}
	tb.Cleanup(u.quit)
	u.send()
	return u
}

func (u *user) send(events ...tcell.Event) {
	for _, event := range append(events, tcell.NewEventKey(markerKey, 0, 0)) {
		u.screen.PostEventWait(event) //nolint:staticcheck // the queue is short, and a test may block
	}
	<-u.handled
}

func keyEvent(name string) *tcell.EventKey {
	modifiers := tcell.ModNone
	if rest, ok := strings.CutPrefix(name, "Shift-"); ok {
		name, modifiers = rest, tcell.ModShift
	}
	for key, known := range tcell.KeyNames {
		if known == name {
			return tcell.NewEventKey(key, 0, modifiers)
		}
	}
	if letter, ok := strings.CutPrefix(name, "^"); ok {
		return tcell.NewEventKey(tcell.KeyCtrlSpace+tcell.Key(letter[0]&0x1f), 0, tcell.ModCtrl)
	}
	return tcell.NewEventKey(tcell.KeyRune, []rune(name)[0], 0)
}

// press takes names such as "Enter", "Shift-Down", "^S" and "a".
func (u *user) press(keys string) {
	for name := range strings.FieldsSeq(keys) {
		u.send(keyEvent(name))
	}
}

func typed(text string) (events []tcell.Event) {
	for _, r := range text {
		key, isControl := map[rune]tcell.Key{'\r': tcell.KeyEnter, '\t': tcell.KeyTab}[r]
		if !isControl && r < ' ' {
			key = tcell.KeyCtrlSpace + tcell.Key(r)
		} else if !isControl {
			key = tcell.KeyRune
		}
		events = append(events, tcell.NewEventKey(key, r, 0))
	}
	return events
}

func (u *user) write(text string) { u.send(typed(text)...) }

func (u *user) paste(text string) {
	u.send(append(append([]tcell.Event{tcell.NewEventPaste(true)}, typed(text)...), tcell.NewEventPaste(false))...)
}

func (u *user) command(name string) {
	u.press("^P")
	u.write(name + "\r")
}

func (u *user) resize(width, height int) {
	u.onUI(func() { u.screen.SetSize(width, height) })
	u.send(tcell.NewEventResize(width, height))
}

func (u *user) onUI(work func()) { u.window.tview.QueueUpdate(work) }

func (u *user) text() string {
	var b strings.Builder
	u.onUI(func() {
		width, height := u.screen.Size()
		for y := range height {
			row := ""
			for x := 0; x < width; {
				text, _, cells := u.screen.Get(x, y)
				row, x = row+text, x+max(cells, 1)
			}
			b.WriteString(strings.TrimRight(row, " ") + "\n")
		}
	})
	return b.String()
}

// until polls, since workers and timers finish when they will.
func (u *user) until(what string, done func() bool) {
	u.tb.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			u.tb.Fatalf("gave up waiting for %s on:\n%s", what, u.text())
		}
	}
}

func (u *user) sees(text string) {
	u.tb.Helper()
	u.until(text, func() bool { return strings.Contains(u.text(), text) })
}

func (u *user) idle() {
	u.tb.Helper()
	u.until("idle", func() bool { return u.window.pending.Load() == 0 })
}

func (u *user) click(text string) {
	u.tb.Helper()
	u.sees(text)
	for y, row := range strings.Split(u.text(), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			x := len([]rune(before))
			u.onUI(func() { u.window.pointer.at = time.Time{} }) // the clock stands still, and this is no double click
			u.send(tcell.NewEventMouse(x, y, tcell.Button1, 0), tcell.NewEventMouse(x, y, tcell.ButtonNone, 0))
			return
		}
	}
}

var runTime = regexp.MustCompile(`· \d+\.\d\ds [─━]*`)

func (u *user) looksLike(name string) {
	u.tb.Helper()
	u.idle()
	u.onUI(func() { u.window.notices = nil })
	u.send()
	golden(u.tb, filepath.Join("..", "testdata", "screens", name+".txt"), runTime.ReplaceAllStringFunc(u.text(), func(found string) string {
		return strings.Repeat("─", len([]rune(found)))
	}))
}

func golden(tb testing.TB, path, got string) {
	tb.Helper()
	if *rewrite {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	want, _ := os.ReadFile(path)
	if diff := cmp.Diff(strings.Split(string(want), "\n"), strings.Split(got, "\n")); diff != "" {
		tb.Errorf("%s is out of date; run go test ./ui -update if that is meant:\n%s", path, diff)
	}
}
