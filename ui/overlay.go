package ui

import (
	"github.com/gdamore/tcell/v2"

	"chiron/panes"
)

type sizedPane interface {
	panes.Pane
	Height(width int) int
}

// An overlay is a pane in front of the screen. It takes the keys until it is closed.
type overlay struct {
	pane  sizedPane
	width int
	// shortcuts choose by a letter, and cancelled is called if nothing was chosen.
	shortcuts map[rune]func()
	cancelled func()
}

func (w *Window) showOverlay(pane sizedPane, width int) *overlay {
	if w.overlay != nil {
		w.overlay.close(w)
	}
	pane.Base().Active = true
	w.overlay = &overlay{pane: pane, width: width, shortcuts: map[rune]func(){}}
	return w.overlay
}

func (o *overlay) draw(screen tcell.Screen, body area) {
	width := min(o.width, body.width-4)
	screen.HideCursor()
	body.centred(width, o.pane.Height(width)).place(o.pane).Draw(screen)
}

func (o *overlay) close(w *Window) {
	if w.overlay = nil; o.cancelled != nil {
		o.cancelled()
	}
}

func (o *overlay) key(w *Window, event *tcell.EventKey) {
	switch shortcut := o.shortcuts[event.Rune()]; {
	case event.Key() == tcell.KeyRune && shortcut != nil:
		shortcut()
	case o.pane.Key(event):
	case event.Key() == tcell.KeyEscape || event.Key() == tcell.KeyCtrlC || event.Key() == tcell.KeyEnter || event.Key() == tcell.KeyF1:
		o.close(w)
	}
}

// A choice is one answer to a question.
type choice struct {
	key         rune // 0 for none
	label, note string
	// id isn't shown, but a filter finds it.
	id   string
	take func()
}

func (w *Window) items(choices []choice) (items []panes.Item) {
	for _, c := range choices {
		line := panes.L(panes.S(w.theme.Text, c.label))
		if line.Clip = true; c.key != 0 {
			line.Spans = append([]panes.Span{panes.S(w.theme.Accent.Bold(true), string(c.key)+"  ")}, line.Spans...)
		}
		if c.note != "" {
			line.Right = []panes.Span{panes.S(w.theme.Muted, c.note)}
		}
		items = append(items, panes.Item{Key: c.label + " " + c.note + " " + c.id, Lines: []panes.Line{line}, Choose: func() {
			if w.overlay = nil; c.take != nil {
				c.take()
			}
		}})
	}
	return items
}

// ask puts a question. Esc answers none of the choices.
func (w *Window) ask(title, question string, choices ...choice) *overlay {
	list := panes.NewMenu(w.theme, title)
	list.Intro = append(panes.Lines(w.theme.Text, 0, question), panes.Line{})
	items := w.items(choices)
	list.Set(items)
	o := w.showOverlay(list, 72)
	for i, c := range choices {
		o.shortcuts[c.key] = items[i].Choose
	}
	return o
}

// confirm has the harmless answer first, so that a stray Enter does nothing.
func (w *Window) confirm(title, question, yes string, take func()) {
	w.ask(title, question, choice{key: 'n', label: "No, go back"}, choice{key: 'y', label: yes, take: take})
}

func (w *Window) find(title string, choices []choice) {
	finder := panes.NewFinder(w.theme, title, "type to filter")
	finder.Set(w.items(choices))
	w.showOverlay(finder, 90)
}

func (w *Window) read(title string, lines []panes.Line) {
	document := panes.NewDocument(w.theme, title+" · Esc closes")
	document.Set(lines)
	w.showOverlay(document, 100)
}
