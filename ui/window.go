// Package ui holds the screens: their layout, focus and keys, and the bridge
// to the engine. Unless it says otherwise, all of it belongs to the UI goroutine.
package ui

import (
	"context"
	"errors"
	"os"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"chiron/engine/app"
	"chiron/engine/explain"
	"chiron/engine/session"
	"chiron/panes"
	"chiron/themes"
)

// The window asks for room below this size.
const (
	MinWidth  = 80
	MinHeight = 24
	wideWidth = 120

	noticeTime = 8 * time.Second
	// readingTime is how long an error stays in spite of typing.
	readingTime = 1500 * time.Millisecond
	tickTime    = 500 * time.Millisecond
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
	drawn   []panes.Pane
	held    panes.Pane
	pointer pointer

	footerActions []func()
	footerSpans   []panes.Span
	notices       []panes.Span
	noticeTimer   slot
	clipboard     string
	afterEscape   bool
	// fleeting is when the notices begin to give way to a key, or zero if they wait for their time.
	fleeting    time.Time
	lastKey     time.Time
	interrupted bool
	typingInto  panes.Pane
	sitting     []outcome
	drilledRoot string
	// lang is the language that was chosen for the coach, or "".
	lang string
	// doing says what is being got ready.
	doing  string
	ticker slot
	// closing is set once the screen can show nothing more, and unsaved holds the writes that failed after that.
	closing atomic.Bool
	unsaved error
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

// Run returns when the user quits or ctx is done, with their work saved and the terminal restored.
func (w *Window) Run(ctx context.Context, start Start) (err error) {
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
		if w.closing.Store(true); w.view != nil && w.view.leave != nil {
			w.view.leave()
		}
		stop()
		w.workers.Wait()
		err = errors.Join(err, w.unsaved)
	}()

	w.loadSettings()
	w.tview.SetScreen(&pasteScreen{Screen: w.screen}).SetRoot(w, true).EnablePaste(true)
	w.screen.EnableMouse(tcell.MouseButtonEvents, tcell.MouseDragEvents)
	w.open(start)
	w.tick()
	err = w.tview.Run()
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
		*w.theme = *themes.Fallback(w.colours())
	}
}

func (w *Window) colours() int {
	if os.Getenv("NO_COLOR") != "" {
		return 0
	}
	return w.screen.Colors()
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

// centred fills a view with a menu that is as high as it needs to be.
func (v *view) centred(list *panes.List, width int) {
	v.single(list)
	v.layout = func(a area) []panes.Pane {
		return []panes.Pane{a.centred(width, list.Height(min(width, a.width))).place(list)}
	}
}
