package ui

import (
	"context"
	"fmt"

	"github.com/gdamore/tcell/v2"

	"chiron/engine/app"
	"chiron/engine/project"
	"chiron/panes"
	"chiron/themes"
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
	list := panes.NewList(w.theme, title)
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
	w.showOverlay(finder, 84)
}

func (w *Window) read(title string, lines []panes.Line) {
	document := panes.NewDocument(w.theme, title+" · Esc closes")
	document.Set(lines)
	w.showOverlay(document, 100)
}

func (w *Window) openPalette() {
	offered := w.offered()
	var own, general []choice
	for _, group := range actionTable {
		for _, listed := range group.actions {
			a, _ := w.keys.find(listed.name)
			if offered[a.name] == nil || a.name == "palette" {
				continue
			}
			c := choice{label: fmt.Sprintf("%-15s %s", a.name, a.help), note: showKeys(a.keys), take: offered[a.name]}
			if group.title == actionTable[0].title {
				general = append(general, c)
			} else {
				own = append(own, c)
			}
		}
	}
	w.find("Commands", append(own, general...))
}

func (w *Window) openHelp() {
	offered := w.offered()
	var lines []panes.Line
	row := func(keys, text string) {
		const column = 14
		lines = append(lines, panes.L(panes.S(w.theme.Accent, fmt.Sprintf("%-*s", column, keys)), panes.S(w.theme.Text, text)).Hanging(column))
	}
	for _, group := range actionTable {
		start := len(lines)
		lines = append(lines, panes.L(panes.S(w.theme.Text.Bold(true), group.title)))
		for _, listed := range group.actions {
			if a, _ := w.keys.find(listed.name); offered[a.name] != nil && len(a.keys) > 0 {
				row(showKeys(a.keys), a.help)
			} else if offered[a.name] != nil {
				row("palette", a.help)
			}
		}
		if group.title == "Editor" && len(lines) > start+1 {
			row("Shift+arrows", "Select; the mouse does too")
			row("Ctrl+←→", "Move by word")
			row("Tab Shift+Tab", "Indent or outdent the selected lines")
		}
		if lines = append(lines, panes.Line{}); len(lines) == start+2 {
			lines = lines[:start]
		}
	}
	w.read("Keys", append(lines, panes.L(panes.S(w.theme.Muted, "To change one: chiron-tui config set keys.ACTION KEY. The palette names the actions."))))
}

func (w *Window) chooseTheme() {
	var choices []choice
	for _, name := range themes.Names(w.app.Home) {
		c := choice{label: name, take: func() {
			if w.failed(w.setTheme(name)) {
				return
			}
			if w.notices = nil; w.view.restyle != nil {
				w.view.restyle()
			}
			w.store(func() error { return w.saveSetting("theme", name) }, nil)
		}}
		if name == w.theme.Name {
			c.note = "in use"
		}
		choices = append(choices, c)
	}
	w.find("Theme", choices)
}

// chooseObjection lists those of the project that was drilled last, or else of this one.
func (w *Window) chooseObjection() {
	root := w.drilledRoot
	load(w, func(context.Context) ([]app.Objection, error) {
		if root == "" {
			root = project.Root(w.app.Dir)
		}
		return w.app.Objections(root)
	}, func(objections []app.Objection) {
		if len(objections) == 0 {
			w.inform("Nothing is dismissed, muted or voided in this project.")
			return
		}
		var choices []choice
		for _, o := range objections {
			choices = append(choices, choice{label: o.Text, note: o.Kind, take: func() {
				w.store(func() error { return w.app.Object(o, false) }, func() { w.inform("Restored: " + o.Text + ". That counts from the next time that drills are picked.") })
			}})
		}
		w.find("Restore", choices)
	})
}
