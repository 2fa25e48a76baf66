package ui

import (
	"context"
	"fmt"

	"chiron/engine/app"
	"chiron/engine/project"
	"chiron/panes"
)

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
	row("Mouse", "Click panes, tabs, answers and the footer; drag a scroll bar. A test, a file or a skill takes a second click")
	w.read("Keys", append(lines, panes.L(panes.S(w.theme.Muted, "To change one: chiron-tui config set keys.ACTION KEY. The palette names the actions."))))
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
