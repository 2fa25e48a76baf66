package ui

import (
	"maps"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"chiron/panes"
)

// offered lists the actions that can be taken at this moment.
func (w *Window) offered() map[string]func() {
	actions := map[string]func(){
		"palette": w.openPalette, "help": w.openHelp, "home": w.showHome, "quit": w.tview.Stop,
		"theme": w.chooseTheme, "restore": w.chooseObjection,
	}
	if len(w.view.panes()) > 1 {
		actions["focus"] = func() { w.moveFocus(1) }
		actions["zoom"] = func() { w.view.zoomed = !w.view.zoomed }
	}
	maps.Copy(actions, w.view.actions())
	return actions
}

func (w *Window) moveFocus(by int) {
	all := w.view.panes()
	w.view.focus = all[(slices.Index(all, w.view.focus)+by+len(all))%len(all)]
}

func (w *Window) focused() panes.Pane {
	if w.overlay != nil {
		return w.overlay.pane
	}
	return w.view.focus
}

// binding is the action that a key takes now, or nil.
func (w *Window) binding(key string) func() {
	_, isTypist := w.focused().(panes.Typist)
	_, isTerminal := w.focused().(*panes.Terminal)
	if key == "" || isTypist && isText(key) || isTerminal && !functionKey.MatchString(key) {
		return nil
	}
	offered := w.offered()
	for _, a := range w.keys.actions {
		if slices.Contains(a.keys, key) && offered[a.name] != nil && (w.overlay == nil || a.name == "quit") {
			return offered[a.name]
		}
	}
	return nil
}

// key takes every key from tview, which would quit on Ctrl-C.
func (w *Window) key(event *tcell.EventKey) *tcell.EventKey {
	defer w.handled()
	name, afterEscape := nameOf(event), w.afterEscape
	w.afterEscape, w.pointer.inUse = false, false
	_, isTerminal := w.focused().(*panes.Terminal)
	if w.dropFleeting(); w.isLate(event) {
		return nil
	}
	switch take := w.binding(name); {
	case take != nil && (!w.tooSmall() || slices.Contains(w.keyList("quit"), name)):
		take()
	case w.tooSmall(): // typing blind would do harm
	case !isTerminal && w.overlay == nil && (name == "alt-:" || name == ":" && afterEscape):
		w.openPalette()
	case w.overlay != nil:
		w.overlay.key(w, event)
	case w.view.focus.Key(event):
	case event.Key() == tcell.KeyTab:
		w.moveFocus(1)
	case event.Key() == tcell.KeyBacktab:
		w.moveFocus(-1)
	case event.Key() == tcell.KeyEscape:
		w.afterEscape = true
		if w.view.escape != nil {
			w.view.escape()
		}
	case name == "ctrl-c":
		w.inform(w.keys.shown("quit") + " quits. Your work is kept.")
	}
	return nil
}

// typingPause is the gap that shows that the user has looked up.
const typingPause = 900 * time.Millisecond

// interrupt is for a screen or a question that the user didn't ask for. Until
// they pause, what they type goes on to the pane that had it, or if that is nil, nowhere.
func (w *Window) interrupt(typingInto panes.Pane) { w.interrupted, w.typingInto = true, typingInto }

func (w *Window) isLate(event *tcell.EventKey) bool {
	now, last := w.app.Now(), w.lastKey
	w.lastKey = now
	if w.interrupted = w.interrupted && now.Sub(last) < typingPause; !w.interrupted || slices.Contains(w.keyList("quit"), nameOf(event)) {
		return false
	}
	if w.typingInto != nil {
		w.typingInto.Key(event)
	}
	return true
}

func (w *Window) keyList(action string) []string {
	a, _ := w.keys.find(action)
	return a.keys
}

func (w *Window) handled() {
	if w.view.afterInput != nil {
		w.view.afterInput()
	}
}

// PasteHandler implements tview.Primitive.
func (w *Window) PasteHandler() func(string, func(tview.Primitive)) {
	return func(text string, _ func(tview.Primitive)) {
		if typist, ok := w.focused().(panes.Typist); ok && !w.tooSmall() {
			typist.Paste(pastedText(text))
			w.handled()
		}
	}
}
