package ui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"chiron/engine/app"
	"chiron/engine/progress"
	"chiron/engine/session"
	"chiron/engine/words"
	"chiron/panes"
)

// A statsView is one tab. fill is called again when its size or the theme changes.
type statsView struct {
	pane   panes.Pane
	fill   func(width, height int)
	choose func()
	// enter labels choose in the footer.
	enter  string
	filled area
}

type statsScreen struct {
	*Window
	stats  app.Stats
	loaded bool
	views  []*statsView
}

func (w *Window) showStats() { w.showStatsAt("", "") }

// showStatsAt opens a view by its title, with an item selected by its key.
func (w *Window) showStatsAt(title, selected string) {
	v := w.enter("Stats")
	s := &statsScreen{Window: w}
	skills, sessions := w.newSkills(), panes.NewFinder(w.theme, "Sessions", "type to filter")
	s.views = []*statsView{
		s.page("Overview", s.overview), s.list("Drills", "drill on it", s.fillDrills), s.list("Interviews", "debrief", s.fillInterviews),
		{pane: skills, fill: func(int, int) { skills.Graph = s.stats.Skills }, choose: skills.ChooseSelected, enter: "practise it"},
		s.page("Gauntlets", s.gauntlets), s.list("Explain", "read it", s.fillExplains),
		{pane: sessions, fill: func(int, int) { s.fillSessions(sessions.List, selected) }, choose: sessions.Choose, enter: "report and replay"},
	}
	var all []panes.Pane
	for _, view := range s.views {
		if all = append(all, view.pane); v.focus == nil || view.pane.Base().Title == title {
			v.focus = view.pane
		}
	}
	v.panes, v.layout = func() []panes.Pane { return all }, s.layout
	v.click = func(_ panes.Pane, column int) {
		if at := panes.TabAt(s.tabs(), column); at >= 0 {
			v.focus, w.held = all[at], all[at]
		}
	}
	v.actions = func() map[string]func() {
		return map[string]func(){"continue": s.front().choose, "next-view": func() { w.moveFocus(1) }, "previous-view": func() { w.moveFocus(-1) }, "zoom": nil}
	}
	v.footer = func() []hint {
		return []hint{{"continue", s.front().enter}, {"focus", "next view (or Tab)"}, {"home", ""}}
	}
	v.restyle = func() {
		for _, view := range s.views {
			view.filled = area{}
		}
	}
	load(w, func(context.Context) (app.Stats, error) { return w.app.Stats() }, func(stats app.Stats) {
		s.stats, s.loaded = stats, true
		v.status = func() []panes.Span { return w.streak(stats) }
	})
}

func (s *statsScreen) page(title string, lines func(width, height int) []panes.Line) *statsView {
	document := panes.NewDocument(s.theme, title)
	return &statsView{pane: document, fill: func(width, height int) { document.Set(lines(width, height)) }}
}

func (s *statsScreen) list(title, enter string, fill func(list *panes.List, width, height int)) *statsView {
	list := panes.NewList(s.theme, title)
	return &statsView{pane: list, fill: func(width, height int) { fill(list, width, height) }, choose: list.Choose, enter: enter}
}

func (s *statsScreen) front() *statsView {
	return s.views[slices.IndexFunc(s.views, func(view *statsView) bool { return view.pane == s.view.focus })]
}

func (s *statsScreen) tabs() (tabs []panes.Span) {
	for _, view := range s.views {
		tab := panes.S(s.theme.Muted, " "+view.pane.Base().Title+" ")
		if view == s.front() {
			tab.Style = s.theme.Accent.Bold(true).Underline(true)
		}
		tabs = append(tabs, tab)
	}
	return tabs
}

// layout fills only the view in front, so that the pane opens as fast with a long history.
func (s *statsScreen) layout(a area) []panes.Pane {
	front := s.front()
	if front.pane.Base().Header = s.tabs(); s.loaded && front.filled != a {
		front.fill(a.width-4, a.height-2)
		front.filled = a
	}
	return []panes.Pane{a.place(front.pane)}
}

func (s *statsScreen) empty(text string) []panes.Line {
	return append([]panes.Line{{}}, panes.Lines(s.theme.Muted, 0, text)...)
}

// beginWith says which key on Home starts a mode.
func (s *statsScreen) beginWith(action string) string {
	return fmt.Sprintf(" To begin, press %s and then %s.", s.keys.shown("home"), s.keys.shown(action))
}

func (s *statsScreen) date(at time.Time, layout string) string {
	return at.In(s.app.Now().Location()).Format(layout)
}

func (s *statsScreen) resultItem(r progress.Result, view string) panes.Item {
	t, score := s.theme, ""
	if r.Score != nil {
		score = fmt.Sprintf("%d/%d", *r.Score, cmp.Or(map[string]int{progress.Drill: 10, progress.Explain: 5}[r.Kind], 100))
	}
	outcome, kind := outcomeLabel(r.Outcome), words.Either(r.Details.Review, "review", r.Kind)
	if r.Voided {
		outcome = "voided"
	}
	about := strings.Join(strings.Fields(strings.Join([]string{r.Details.Skill, r.Details.Category, filepath.Base("/" + r.Details.Path)}, " ")), " ")
	about = strings.TrimRight(about, " /")
	date := s.date(r.At, "2006-01-02 15:04")
	line := panes.Line{Clip: true, Right: []panes.Span{panes.S(t.Muted, date)}, Spans: []panes.Span{
		panes.S(s.outcomeStyle(r.Outcome), fmt.Sprintf("%s %-14s", outcomeSymbol(r.Outcome), outcome)), panes.S(t.Text.Bold(true), fmt.Sprintf("%7s ", score)),
		panes.S(t.Muted, fmt.Sprintf(" %-10s", kind)), panes.S(t.Text, r.Subject), panes.S(t.Muted, "  "+about),
	}}
	key := strings.Join([]string{kind, r.Subject, outcome, about, date}, " ")
	return panes.Item{Key: key, Lines: []panes.Line{line}, Choose: func() { s.openSession(r.Session, view, key) }}
}

func (s *statsScreen) fillSessions(list *panes.List, selected string) {
	var items []panes.Item
	for _, r := range slices.Backward(s.stats.Results) {
		if r.Kind != progress.Standing {
			items = append(items, s.resultItem(r, list.Title))
		}
	}
	if len(items) == 0 {
		list.Empty = panes.Lines(s.theme.Muted, 0, "Every session shows here, with its report and its replay."+s.beginWith("drill"))
	}
	if list.Set(items); !list.Moved {
		list.Select(selected)
	}
}

// openSession shows a report or a replay, from which Esc leads back.
func (s *statsScreen) openSession(id, view, key string) {
	load(s.Window, func(context.Context) (*session.Session, error) {
		found, err := s.app.Store.Session(id)
		if found == nil && err == nil {
			err = errors.New("only the result is here: it came from another tool, or from an export without code")
		}
		return found, err
	}, func(found *session.Session) {
		s.showDebrief(found, "")
		s.view.escape = func() { s.showStatsAt(view, key) }
	})
}
