// Package ui holds the screens: their layout, focus and keys, and the bridge
// to the engine. Unless it says otherwise, all of it belongs to the UI goroutine.
package ui

import (
	"context"
	"os"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"chiron/engine/app"
	"chiron/engine/explain"
	"chiron/engine/session"
	"chiron/engine/settings"
	"chiron/panes"
	"chiron/themes"
)

// The window asks for room below this size.
const (
	MinWidth  = 80
	MinHeight = 24
	wideWidth = 120

	noticeTime = 8 * time.Second
	tickTime   = 500 * time.Millisecond
)

// Start says what to open in place of Home.
type Start struct {
	Targets      []app.Target
	Wish         app.Wish
	Session      *session.Session
	Stats, Coach bool
	// Gate is a change to explain. Judged is told of each attempt, and the window closes with the gate.
	Gate   *explain.Gate
	Judged func(explain.Outcome)
}

// A view is one screen.
type view struct {
	// ctx is done once the screen has been left.
	ctx    context.Context
	cancel context.CancelFunc

	title  string
	status func() []panes.Span
	// layout places the panes in an area; those that it leaves out aren't drawn.
	layout func(area) []panes.Pane
	// panes is the order in which the focus goes round.
	panes  func() []panes.Pane
	focus  panes.Pane
	zoomed bool
	// actions are those on offer at this moment, and footer names the main ones.
	actions func() map[string]func()
	footer  func() []hint

	// The rest may be nil.
	escape, tick, afterInput, leave func()
	// click is told of a click on a pane's top border.
	click func(p panes.Pane, column int)
	// restyle rebuilds text that was set in the old theme.
	restyle func()
}

// A hint is an action in the footer, with another label if that isn't "".
type hint struct{ action, label string }

func hints(actions ...string) (list []hint) {
	for _, name := range actions {
		list = append(list, hint{action: name})
	}
	return list
}

// A Window is the whole app on one terminal.
type Window struct {
	*tview.Box
	bridge

	app         *app.App
	saveSetting func(key, value string) error
	screen      tcell.Screen
	canvas      canvas
	tview       *tview.Application
	// theme is shared by all panes, and changed in place.
	theme *themes.Theme
	keys  keymap

	ctx     context.Context
	view    *view
	overlay *overlay
	// drawn are the panes on the screen, and held the one that a mouse button went down on.
	drawn []panes.Pane
	held  panes.Pane

	footerActions []string
	footerSpans   []panes.Span
	notices       []panes.Span
	noticeTimer   slot
	clipboard     string
	afterEscape   bool
	informed      bool
	lastKey       time.Time
	interrupted   bool
	typingInto    panes.Pane
	sitting       []outcome
	drilledRoot   string
	// lang is the language that was chosen for the coach, or "".
	lang string
	// doing says what is being got ready.
	doing  string
	ticker slot
}

// New takes a screen that has been initialised.
func New(a *app.App, screen tcell.Screen, saveSetting func(key, value string) error) *Window {
	w := &Window{Box: tview.NewBox(), app: a, saveSetting: saveSetting, screen: screen, tview: tview.NewApplication(), theme: &themes.Theme{}}
	w.tview.SetInputCapture(w.key).SetMouseCapture(w.mouse)
	w.deliver = func(change func() bool) {
		w.tview.QueueUpdate(func() {
			if change() {
				w.tview.ForceDraw()
			}
		})
	}
	return w
}

// Notice shows a line for a few seconds. It may be called from any goroutine.
func (w *Window) Notice(text string) { w.post(func() { w.say(w.theme.Warn, text) }) }

// Run returns when the user quits or ctx is done, with their work saved and the terminal restored.
func (w *Window) Run(ctx context.Context, start Start) error {
	var stop context.CancelFunc
	w.ctx, stop = context.WithCancel(context.Background())
	faults := make(chan error, 1)
	w.fail = func(err error) {
		select {
		case faults <- err:
		default:
		}
		w.post(w.tview.Stop)
	}
	defer context.AfterFunc(ctx, func() { w.post(w.tview.Stop) })()
	// This runs after a panic too.
	defer func() {
		if w.view != nil && w.view.leave != nil {
			w.view.leave()
		}
		stop()
		w.workers.Wait()
	}()

	w.loadSettings()
	w.tview.SetScreen(&pasteScreen{Screen: w.screen}).SetRoot(w, true).EnablePaste(true)
	w.screen.EnableMouse(tcell.MouseButtonEvents, tcell.MouseDragEvents)
	w.open(start)
	w.tick()
	err := w.tview.Run()
	select {
	case fault := <-faults:
		return fault
	default:
		return err
	}
}

func (w *Window) open(start Start) {
	w.showHome()
	switch {
	case start.Session != nil:
		w.showSession(start.Session)
	case start.Gate != nil:
		w.showGate(start.Gate, start.Judged)
	case start.Coach:
		w.showCoach()
	case start.Stats:
		w.showStats()
	case len(start.Targets) > 0:
		w.chooseTarget(start.Targets, start.Wish)
	}
}

// loadSettings passes over what is wrong, which SettingsFaults reports.
func (w *Window) loadSettings() {
	w.keys, _ = newKeymap(w.app.Settings.Keys)
	if w.setTheme(w.app.Settings.Theme) != nil {
		_ = w.setTheme(settings.Default().Theme) // built in
	}
}

func (w *Window) setTheme(name string) error {
	colours := w.screen.Colors()
	if os.Getenv("NO_COLOR") != "" {
		colours = 0
	}
	theme, err := themes.Load(w.app.Home, name, colours)
	if err == nil {
		*w.theme = *theme
	}
	return err
}

func (w *Window) tick() {
	if w.unseen = w.view.tick == nil; !w.unseen {
		w.view.tick()
	}
	w.after(w.ctx, &w.ticker, tickTime, w.tick)
}

// enter leaves the current screen for a new one, which the caller fills in.
func (w *Window) enter(title string) *view {
	if w.view != nil {
		if w.view.leave != nil {
			w.view.leave()
		}
		w.view.cancel()
	}
	w.view, w.overlay, w.held, w.doing = &view{title: title, escape: w.showHome}, nil, nil, ""
	w.view.ctx, w.view.cancel = context.WithCancel(w.ctx)
	w.view.actions = func() map[string]func() { return map[string]func(){} }
	w.view.footer = func() []hint { return hints("home") }
	return w.view
}

// single fills a view with one pane.
func (v *view) single(p panes.Pane) {
	v.focus = p
	v.panes = func() []panes.Pane { return []panes.Pane{p} }
	v.layout = func(a area) []panes.Pane { return []panes.Pane{a.place(p)} }
}

func (w *Window) say(style tcell.Style, text string) {
	const kept = 3
	w.informed = false
	w.notices = append(w.notices[max(0, len(w.notices)-kept+1):], panes.S(style, text))
	w.after(w.ctx, &w.noticeTimer, noticeTime, func() { w.notices = nil })
}

// inform answers a key, and so gives way to the next one.
func (w *Window) inform(text string) {
	w.notices = nil
	w.say(w.theme.Accent, text)
	w.informed = true
}

func (w *Window) dropInformed() {
	if w.informed {
		w.notices, w.informed = nil, false
	}
}

// failed reports an error, if there is one.
func (w *Window) failed(err error) bool {
	if err != nil {
		w.notices = nil
		w.say(w.theme.Fail, err.Error())
	}
	return err != nil
}

// load runs a job for the current screen, and then shows its error or applies its value.
func load[T any](w *Window, job func(context.Context) (T, error), apply func(T)) {
	ctx := w.view.ctx
	w.work(ctx, func() update {
		value, err := job(ctx)
		return func() {
			if !w.failed(err) {
				apply(value)
			}
		}
	})
}

// await is load for a job that takes a while, and says so in the header. It takes one at a time.
func await[T any](w *Window, doing string, job func(ctx context.Context, doing func(string)) (T, error), apply func(T)) {
	if w.doing != "" {
		return
	}
	ctx := w.view.ctx
	w.doing = doing
	w.work(ctx, func() update {
		value, err := job(ctx, func(text string) { w.postWhile(ctx, func() { w.doing = text }) })
		return func() {
			if w.doing = ""; !w.failed(err) {
				apply(value)
			}
		}
	})
}

// store runs a write in its turn, and then shows its error or goes on.
func (w *Window) store(job func() error, then update) {
	w.inOrder(w.view.ctx, func() update {
		err := job()
		return func() {
			if !w.failed(err) && then != nil {
				then()
			}
		}
	})
}
