package ui

import (
	"chiron/engine/words"
	"chiron/panes"
	"chiron/themes"
)

func (w *Window) setTheme(name string) error {
	theme, err := themes.Load(w.app.Home, name, w.colours())
	if err == nil {
		*w.theme = *theme
	}
	return err
}

func (w *Window) restyleView() {
	if w.view.restyle != nil {
		w.view.restyle()
	}
}

// chooseTheme shows each theme as the selection reaches it, and keeps only one that is chosen.
func (w *Window) chooseTheme() {
	inUse, finder := *w.theme, panes.NewFinder(w.theme, "Theme", "type to filter")
	var choices []choice
	for _, name := range themes.Names(w.app.Home) {
		choices = append(choices, choice{label: name, note: words.If(name == inUse.Name, "in use"), take: func() {
			if !w.failed(w.setTheme(name)) {
				w.notices = nil
				w.store(func() error { return w.saveSetting("theme", name) }, nil)
			}
			w.restyleView()
		}})
	}
	items, nameByKey := w.items(choices), map[string]string{}
	finder.Set(items)
	for i, c := range choices {
		if nameByKey[items[i].Key] = c.label; c.label == inUse.Name {
			finder.Select(items[i].Key)
			finder.Moved = true
		}
	}
	finder.Steered = func() {
		*w.theme = inUse
		if selected, ok := finder.Selected(); ok {
			_ = w.setTheme(nameByKey[selected.Key]) // choosing a broken theme says what is wrong with it
		}
		w.restyleView()
		finder.Set(w.items(choices))
	}
	w.showOverlay(finder, 50).cancelled = func() {
		*w.theme = inUse
		w.restyleView()
	}
}
