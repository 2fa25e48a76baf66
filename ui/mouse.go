package ui

import (
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"chiron/panes"
)

// A pointer is what the window remembers of the mouse.
type pointer struct {
	// inUse is true from a click until the next key. Meanwhile no pane grows or shrinks, which would move what it points at.
	inUse bool
	// onBar is true while a scroll bar is dragged.
	onBar bool
	// The rest is of the last press: where and when, and what was on the screen.
	x, y    int
	at      time.Time
	view    *view
	overlay *overlay
	// spent is true if it sent an answer or took an action, after which something else may be in its place.
	spent bool
}

// isEcho is true of the second half of a double click whose first half has changed the screen.
func (w *Window) isEcho(x, y int) bool {
	last, now := w.pointer, w.app.Now()
	w.pointer = pointer{inUse: true, x: x, y: y, at: now, view: w.view, overlay: w.overlay}
	return x == last.x && y == last.y && now.Sub(last.at) < tview.DoubleClickInterval && (last.spent || w.view != last.view || w.overlay != last.overlay)
}

// mouse routes every mouse event itself, since the focus is ours and not tview's.
func (w *Window) mouse(event *tcell.EventMouse, action tview.MouseAction) (*tcell.EventMouse, tview.MouseAction) {
	x, y := event.Position()
	target := w.held
	if at := slices.IndexFunc(w.drawn, func(p panes.Pane) bool { return p.Base().InRect(x, y) }); target == nil && at >= 0 {
		target = w.drawn[at]
	}
	_, height := w.screen.Size()
	if action == tview.MouseLeftDown {
		w.dropFleeting()
	}
	if action == tview.MouseLeftUp {
		w.held, w.pointer.onBar = nil, false
	}
	switch {
	case w.tooSmall() || action == tview.MouseLeftDown && w.isEcho(x, y):
	case action == tview.MouseLeftDown && y == height-1:
		w.clickFooter(x)
	case w.overlay != nil && (w.overlay.pane.Base().InRect(x, y) || w.pointer.onBar):
		w.deliverMouse(w.overlay.pane, event, action)
	case w.overlay != nil:
		if action == tview.MouseLeftDown {
			w.overlay.close(w)
		}
	case target != nil:
		w.mouseOn(target, event, action)
	}
	w.handled()
	return event, action
}

// MouseHandler implements tview.Primitive. The events were handled in mouse; this asks for a draw.
func (w *Window) MouseHandler() func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive) {
	return func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive) {
		return true, nil
	}
}

func (w *Window) mouseOn(target panes.Pane, event *tcell.EventMouse, action tview.MouseAction) {
	if action == tview.MouseLeftDown {
		w.view.focus, w.held = target, target
		x, y := event.Position()
		if left, top, _, _ := target.GetRect(); y == top && w.view.click != nil {
			w.view.click(target, x-left-1)
		}
	}
	w.deliverMouse(target, event, action)
}

func (w *Window) deliverMouse(target panes.Pane, event *tcell.EventMouse, action tview.MouseAction) {
	x, y := event.Position()
	scroller, scrolls := target.(panes.Scroller)
	if action == tview.MouseLeftDown {
		w.pointer.onBar = target.Base().OnScrollBar(x, y)
	}
	if w.pointer.onBar && scrolls {
		scroller.ScrollTo(target.Base().RowAtBar(y))
	} else {
		target.Mouse(action, event)
	}
}

func (w *Window) clickFooter(column int) {
	const spansPerHint = 2
	if at := panes.TabAt(w.footerSpans, column); at >= 0 {
		w.pointer.spent = true
		w.footerActions[at/spansPerHint]()
	}
}
