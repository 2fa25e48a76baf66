package panes

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"chiron/engine/buffer"
	"chiron/themes"
)

// A bar is the editor's last row while it asks for a search, a replacement or a line.
type bar struct {
	*Input
	help    string
	problem string
	changed func()
	enter   func()
	// tab, if set, is a second way to go on.
	tab func()
}

func (e *Editor) openBar(label, help string) *bar {
	e.completions = nil
	e.bar = &bar{Input: newInput(label, ""), help: help, changed: func() {}}
	return e.bar
}

func (b *bar) draw(screen tcell.Screen, theme *themes.Theme, x, y, width int, active bool) {
	note := S(theme.Muted, " "+b.help)
	if b.problem != "" {
		note = S(theme.Fail, " "+b.problem)
	}
	room := min(Width(note), width*3/5)
	b.Input.draw(screen, theme, x, y, width-room, active)
	Put(screen, x+width-room, y, room, note)
}

func (e *Editor) barKey(key *tcell.EventKey) bool {
	b := e.bar
	b.problem = ""
	switch k := key.Key(); {
	case k == tcell.KeyEscape:
		e.bar = nil
	case k == tcell.KeyEnter:
		b.enter()
	case k == tcell.KeyTab && b.tab != nil:
		b.tab()
	case k == tcell.KeyUp || k == tcell.KeyDown:
		e.FindNext(k == tcell.KeyUp)
	case b.Key(key):
		b.changed()
	default:
		return false
	}
	return true
}

// Find searches as the user types.
func (e *Editor) Find() {
	e.askForText("Find: ", "↑↓ or Enter next · Esc close").enter = func() { e.FindNext(false) }
}

func (e *Editor) askForText(label, help string) *bar {
	file, b := e.File(), e.openBar(label, help)
	if selected := file.Selected(); selected != "" && !strings.Contains(selected, "\n") {
		e.sought = selected
	}
	// The last search is offered selected, so that typing replaces it.
	b.Set(e.sought)
	b.text.Select(buffer.Pos{}, b.text.End())
	start, _ := file.Selection()
	b.changed = func() {
		if e.sought = b.Text(); !file.Find(buffer.NewQuery(e.sought), start, false) {
			file.MoveTo(start, false)
			if e.sought != "" {
				b.problem = "no match"
			}
		}
	}
	return b
}

// FindNext repeats the last search, and is false if there is no match.
func (e *Editor) FindNext(backwards bool) bool {
	from, to := e.File().Selection()
	if !backwards {
		from = to
	}
	found := e.File().Find(buffer.NewQuery(e.sought), from, backwards)
	if !found && e.bar != nil {
		e.bar.problem = "no match"
	}
	return found
}

// Replace asks what to replace and then with what, and reports how many it replaced at once.
func (e *Editor) Replace(report func(string)) {
	file := e.File()
	e.askForText("Replace: ", "Enter go on · Esc close").enter = func() {
		query := buffer.NewQuery(e.sought)
		if from, _ := file.Selection(); !file.Find(query, from, false) {
			e.bar.problem = "no match"
			return
		}
		b := e.openBar("With: ", "Enter this one · ↓ skip · Tab all")
		b.enter = func() {
			if len(query.In(file.Selected())) > 0 {
				file.Paste(b.Text())
			}
			if !e.FindNext(false) {
				e.bar = nil
			}
		}
		b.tab = func() {
			report(fmt.Sprintf("Replaced %d.", file.ReplaceAll(query, b.Text())))
			e.bar = nil
		}
	}
}

// AskLine asks for a line to go to.
func (e *Editor) AskLine() {
	file := e.File()
	b := e.openBar("Go to line: ", fmt.Sprintf("1 to %d", file.Lines()))
	b.enter = func() {
		line, err := strconv.Atoi(strings.TrimSpace(b.Text()))
		if err != nil {
			b.problem = "type a number"
			return
		}
		file.GoTo(line)
		e.bar = nil
	}
}

// Asking is true while the bar is open.
func (e *Editor) Asking() bool { return e.bar != nil }
