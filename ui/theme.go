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
	items := w.items(choices)
	finder.Set(items)
	finder.Steered = func() {
		*w.theme = inUse
		selected, _ := finder.Selected()
		for i, item := range items {
			if item.Key == selected.Key {
				_ = w.setTheme(choices[i].label) // choosing a broken theme says what is wrong with it
			}
		}
		w.restyleView()
		finder.Set(w.items(choices))
	}
	for i, c := range choices {
		if c.label == inUse.Name {
			finder.Select(items[i].Key)
			finder.Moved = true
		}
	}
	w.showOverlay(finder, 50).cancelled = func() {
		*w.theme = inUse
		w.restyleView()
	}
}
