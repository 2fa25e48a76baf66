package ui

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"chiron/engine/app"
	"chiron/engine/session"
	"chiron/panes"
)

const dateLayout = "2 Jan 15:04"

func (w *Window) showStats() {
	v := w.enter("Stats")
	idioms, history := panes.NewList(w.theme, "Idioms"), panes.NewList(w.theme, "History")
	idioms.Quiet, history.Quiet = true, true
	v.focus, v.panes = idioms, func() []panes.Pane { return []panes.Pane{idioms, history} }
	v.layout = func(a area) []panes.Pane {
		first, second := a.cutLeft(a.width / 2)
		if !a.wide() {
			first, second = a.cutTop(a.height / 2)
		}
		return []panes.Pane{first.place(idioms), second.place(history)}
	}
	v.actions = func() map[string]func() { return map[string]func(){"continue": v.focus.(*panes.List).Choose} }
	v.footer = func() []hint {
		if v.focus == history {
			return []hint{{"continue", "open a debrief"}, {"focus", "pane"}, {"home", ""}}
		}
		return []hint{{"continue", "drill on it"}, {"focus", "pane"}, {"home", ""}}
	}
	load(w, func(context.Context) (app.Stats, error) { return w.app.Stats() }, func(stats app.Stats) {
		v.status = func() []panes.Span { return w.streak(stats) }
		v.restyle = func() {
			w.fillIdioms(idioms, stats)
			w.fillHistory(history, stats)
		}
		v.restyle()
	})
}

func (w *Window) fillIdioms(list *panes.List, stats app.Stats) {
	t := w.theme
	list.Empty = panes.Lines(t.Muted, 0, "Each idiom that you drill shows here, the weakest first. Press "+w.keys.shown("home")+" and choose a drill to begin.")
	if len(stats.Idioms) > 0 {
		list.Intro = []panes.Line{panes.L(
			panes.S(t.Pass, fmt.Sprintf("✓ %d solved   ", stats.Drills.Solved)), panes.S(t.Fail, fmt.Sprintf("✗ %d attempted   ", stats.Drills.Attempted)),
			panes.S(t.Warn, fmt.Sprintf("○ %d given up", stats.Drills.GaveUp))), {}}
	}
	var items []panes.Item
	for _, idiom := range stats.Idioms {
		standing := panes.S(t.Muted, "         ")
		if idiom.Weak {
			standing = panes.S(t.Warn, "    weak ")
		} else if idiom.Mastered {
			standing = panes.S(t.Pass, "mastered ")
		}
		const width = 8
		tries := idiom.Solves + idiom.Failures
		right := slices.Concat([]panes.Span{standing}, panes.Bar(t, t.Pass, float64(idiom.Solves)/float64(tries), width), []panes.Span{panes.S(t.Muted, fmt.Sprintf(" %2d/%-2d", idiom.Solves, tries))})
		items = append(items, panes.Item{
			Key: idiom.Tag, Lines: []panes.Line{{Spans: []panes.Span{panes.S(t.Text, idiom.Tag)}, Right: right, Clip: true}},
			Choose: func() { w.showPicker(w.project(), app.Wish{Tag: idiom.Tag}) },
		})
	}
	list.Set(items)
}

func (w *Window) fillHistory(list *panes.List, stats app.Stats) {
	list.Empty = panes.Lines(w.theme.Muted, 0, "Your latest drills and every interview show here.")
	type dated struct {
		at   time.Time
		item panes.Item
	}
	var all []dated
	local := func(at time.Time) string { return at.In(w.app.Now().Location()).Format(dateLayout) }
	for _, d := range stats.Recent {
		line := w.outcomeLine(d.Outcome, d.Score, d.Tag, local(d.At))
		if d.Path != "" {
			line.Spans = append(line.Spans, panes.S(w.theme.Muted, "  "+filepath.Base(d.Path)))
		}
		all = append(all, dated{d.At, panes.Item{Key: d.ID, Lines: []panes.Line{line}}})
	}
	for _, i := range stats.Interviews {
		subject := "interview · " + i.Exercise + " · " + i.Lang + map[bool]string{true: " · repeat"}[i.Repeat]
		line := w.outcomeLine(i.Verdict, nil, subject, local(i.At))
		line.Spans[0].Text, line.Spans[1].Text = fmt.Sprintf("%s %-15s", outcomeSymbol(i.Verdict), i.Verdict), ""
		all = append(all, dated{i.At, panes.Item{Key: i.Session, Lines: []panes.Line{line}, Choose: func() {
			load(w, func(context.Context) (*session.Session, error) { return w.app.Store.Session(i.Session) }, w.showDebrief)
		}}})
	}
	slices.SortStableFunc(all, func(a, b dated) int { return b.at.Compare(a.at) })
	items := make([]panes.Item, len(all))
	for i, entry := range all {
		items[i] = entry.item
	}
	list.Set(items)
}
