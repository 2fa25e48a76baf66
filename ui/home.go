package ui

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"chiron/engine/app"
	"chiron/engine/drill"
	"chiron/engine/project"
	"chiron/engine/session"
	"chiron/panes"
)

// homeFacts are what Home has to look up.
type homeFacts struct {
	root       string
	active     *session.Session
	unfinished *drill.Finding
	stats      app.Stats
}

func (w *Window) showHome() {
	v := w.enter("Home")
	list := panes.NewList(w.theme, "Practise on purpose")
	v.single(list)
	v.layout = func(a area) []panes.Pane {
		const width = 76
		return []panes.Pane{a.centred(width, list.Height(width)).place(list)}
	}
	v.escape, v.footer = nil, func() []hint { return hints("continue") }
	v.actions = func() map[string]func() { return map[string]func(){"continue": list.Choose} }

	facts := homeFacts{root: w.app.Dir}
	v.restyle = func() { w.fillHome(list, facts) }
	v.restyle()
	// The screen that was left may still be writing.
	w.store(func() error { return nil }, func() {
		load(w, w.readHome, func(found homeFacts) {
			facts = found
			v.restyle()
			v.status = func() []panes.Span { return w.streak(facts.stats) }
		})
	})
}

func (w *Window) readHome(ctx context.Context) (facts homeFacts, err error) {
	facts.root = project.Root(w.app.Dir)
	if f, ok := w.app.Unfinished(facts.root); ok {
		facts.unfinished = &f
	}
	if facts.active, err = w.app.Active(ctx); err == nil {
		facts.stats, err = w.app.Stats()
	}
	return facts, err
}

func (w *Window) streak(stats app.Stats) []panes.Span {
	if stats.StreakDays == 0 {
		return nil
	}
	return []panes.Span{panes.S(w.theme.Pass, fmt.Sprintf("%d-day streak", stats.StreakDays))}
}

func (w *Window) fillHome(list *panes.List, facts homeFacts) {
	var items []panes.Item
	add := func(title, note, detail string, choose func()) {
		head := panes.L(panes.S(w.theme.Text.Bold(true), title))
		head.Right, head.Clip = []panes.Span{panes.S(w.theme.Muted, note)}, true
		items = append(items, panes.Item{Key: title, Lines: []panes.Line{head, panes.L(panes.S(w.theme.Muted, detail)), {}}, Choose: choose})
	}
	if s := facts.active; s != nil {
		state := s.State(w.app.Now())
		add("Resume "+s.Plan.Title, state.Phase().Name, describeClock(state)+" in "+w.app.Rel(s.Plan.Dir), func() { w.showInterview(s) })
	}
	if f := facts.unfinished; f != nil {
		add("Resume your drill", f.Tag, "Your edits to a copy of "+w.app.Rel(f.Path)+" are as you left them", func() { w.resumeDrill(*f) })
	}
	if weak := facts.stats.Weak; len(weak) > 0 {
		add("Work on a weak idiom", weak[0], "It has given you the most trouble lately", func() { w.showPicker(w.project(), app.Wish{Tag: weak[0]}) })
	}
	add("Drill on your code", "5–15 min", "Improve a few lines in "+filepath.Base(facts.root)+"/, on a scratch copy, for a grade", w.pickInProject)
	if facts.active == nil {
		add("Mock interview", "55 min", "Brittle code, live tests, two follow-ups and a debrief", w.chooseInterview)
	}
	add("Drill on the sample", "5 min", "A small Go file to try it all on", w.openSample)
	add("Stats", "", describeHistory(facts.stats), w.showStats)
	list.Intro = []panes.Line{{}}
	list.Set(items)
}

func describeClock(state *session.State) string {
	switch {
	case state.Phase().Untimed:
		return "The debrief is waiting"
	case state.Paused || !state.Ready:
		return "Paused with " + session.Clock(state.Remaining) + " left"
	}
	return "The clock is running"
}

func describeHistory(stats app.Stats) string {
	var parts []string
	if total := stats.Drills.Solved + stats.Drills.Attempted + stats.Drills.GaveUp; total > 0 {
		parts = append(parts, fmt.Sprintf("%d of %d drill attempts solved", stats.Drills.Solved, total))
	}
	if count := len(stats.Interviews); count > 0 {
		parts = append(parts, "last interview: "+stats.Interviews[count-1].Verdict)
	}
	if parts == nil {
		return "Your history, once you have one"
	}
	return strings.Join(parts, " · ")
}

func (w *Window) openSample() {
	load(w, func(context.Context) (app.Target, error) { return w.app.Sample() }, func(target app.Target) { w.openDrills(target, app.Wish{}) })
}
