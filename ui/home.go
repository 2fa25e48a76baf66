package ui

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"chiron/engine/app"
	"chiron/engine/drill"
	"chiron/engine/gauntlet"
	"chiron/engine/progress"
	"chiron/engine/project"
	"chiron/engine/session"
	"chiron/engine/words"
	"chiron/panes"
)

const homeTitle = "Home"

// homeFacts are what Home has to look up.
type homeFacts struct {
	root       string
	active     *session.Session
	parked     []*session.Session
	unfinished *drill.Finding
	stats      app.Stats
	// plan comes later, since it may have to scan the project.
	plan *app.Plan
}

func (w *Window) showHome() {
	const width = 84
	v, list := w.enter(homeTitle), panes.NewMenu(w.theme, "Practise on purpose")
	v.centred(list, width)
	v.escape, v.footer = nil, func() []hint { return hints("continue") }

	facts := homeFacts{root: w.app.Dir}
	v.restyle = func() {
		actions := w.fillHome(list, facts)
		v.actions = func() map[string]func() { return actions }
	}
	v.restyle()
	loadAfterWrites(w, w.readHome, func(found homeFacts) {
		facts = found
		v.restyle()
		v.status = func() []panes.Span { return w.streak(facts.stats) }
		load(w, w.app.Plan, func(plan app.Plan) {
			facts.plan = &plan
			v.restyle()
		})
	})
}

func (w *Window) readHome(ctx context.Context) (facts homeFacts, err error) {
	facts.root = project.Root(w.app.Dir)
	if f, ok := w.app.Unfinished(facts.root); ok {
		facts.unfinished = &f
	}
	if facts.active, err = w.app.Active(ctx); err == nil {
		facts.parked, err = w.app.Parked()
	}
	if err == nil {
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

// A menu is Home's list as it is built. A heading hangs on the item before it, so that it can't be selected.
type menu struct {
	*Window
	intro   []panes.Line
	items   []panes.Item
	actions map[string]func()
}

func (m *menu) heading(title, note string) {
	line := panes.Line{Spans: []panes.Span{panes.S(m.theme.Accent, title), panes.S(m.theme.Muted, note)}, Clip: true}
	if len(m.items) == 0 {
		line.Spans[0].Text = "  " + title
		if len(m.intro) > 0 {
			m.intro = append(m.intro, panes.Line{})
		}
		m.intro = append(m.intro, line)
		return
	}
	last := &m.items[len(m.items)-1]
	last.After = []panes.Line{{}, line}
}

func (m *menu) add(action, title, note, detail string, choose func()) *panes.Item {
	key := "   "
	if keys := m.keyList(action); len(keys) > 0 {
		key = fmt.Sprintf("%-3s", showKey(keys[0]))
	}
	if action != "" {
		m.actions[action] = choose
	}
	m.items = append(m.items, m.entry(key, title, note, detail, choose))
	return &m.items[len(m.items)-1]
}

func (w *Window) fillHome(list *panes.List, facts homeFacts) map[string]func() {
	m := &menu{Window: w, actions: map[string]func(){"continue": list.Choose}}
	m.addResumes(facts)
	if plan := facts.plan; plan != nil && (facts.active == nil || facts.active.Plan.Parks) {
		m.heading("Today", fmt.Sprintf("  %d of %d min done", plan.Spent, plan.Minutes)+words.If(len(plan.Items) == 0, "; nothing more is planned"))
		isActive := func(item app.PlanItem) bool {
			return facts.active != nil && item.Exercise == facts.active.Key && item.Kind == facts.active.Kind
		}
		for i, item := range slices.DeleteFunc(slices.Clone(plan.Items), isActive) {
			m.add(fmt.Sprint("plan-", i+1), item.Title, fmt.Sprintf("%d min", item.Minutes), item.Reason, func() { w.startItem(item) }).Key += " today"
		}
	}
	m.heading("Modes", "")
	for _, mode := range []struct {
		action, title, about string
		choose               func()
	}{
		{"drill", "Drill", "a few lines of " + filepath.Base(facts.root) + "/, on a scratch copy, for a grade", w.pickInProject},
		{"interview", "Mock interview", "55 minutes, live tests, follow-ups and a debrief", func() { w.whenFree(w.chooseInterview) }},
		{"coach", "Coach", "twenty skills, and katas whose proofs are run", w.showCoach},
		{"gauntlet", "Gauntlet", "a small repository, scored on how you work", func() { w.whenFree(w.chooseGauntlet) }},
		{"explain", "Explain", "say why your change works, before it goes to review", w.openGate},
		{"stats", "Stats", describeHistory(facts.stats), w.showStats},
		{"sample", "Sample", "a drill on a small Go file, to try it all", w.openSample},
	} {
		head := &m.add(mode.action, fmt.Sprintf("%-16s", mode.title), "", "", mode.choose).Lines[0]
		head.Spans = append(head.Spans, panes.S(w.theme.Muted, mode.about))
	}
	list.Intro = m.intro
	list.Set(m.items)
	return m.actions
}

func (m *menu) addResumes(facts homeFacts) {
	if facts.active != nil || facts.unfinished != nil || len(facts.parked) > 0 {
		m.heading("Unfinished", "")
	}
	if s := facts.active; s != nil {
		state := s.State(m.app.Now())
		m.add("", "Resume "+s.Plan.Title, state.Phase().Name+" · "+describeClock(s, state), "", func() { m.showSession(s) })
	}
	if f := facts.unfinished; f != nil {
		m.add("", "Resume your drill", f.Tag+" in "+filepath.Base(f.Path), "", func() { m.resumeDrill(*f) })
	}
	var parked []choice
	for _, s := range facts.parked {
		parked = append(parked, choice{label: s.Plan.Title, note: kindNames[s.Kind], take: func() {
			m.launch(func(ctx context.Context, _ func(string)) (*session.Session, error) { return m.app.Unpark(ctx, s) })
		}})
	}
	if len(parked) == 1 {
		m.add("", "Resume "+parked[0].label, "parked", "", parked[0].take)
	} else if len(parked) > 1 {
		m.add("", fmt.Sprintf("Resume one of %d parked sessions", len(parked)), "", "", func() { m.find("Parked", parked) })
	}
}

func (w *Window) startItem(item app.PlanItem) {
	switch {
	case item.Path != "":
		w.openDrills(app.FileTarget(item.Path), app.Wish{Tag: item.Tag})
	case item.Kind == progress.Drill:
		w.pickInProject()
	case item.Kind == progress.Interview:
		w.chooseProblem(item.Lang)
	case item.Kind == progress.Gauntlet:
		w.startGauntlet(gauntlet.Wish{ID: item.Exercise, Lang: item.Lang})
	default:
		w.startMove(item.Move)
	}
}

func describeClock(s *session.Session, state *session.State) string {
	switch {
	case state.Phase().Untimed:
		return "a question is waiting"
	case (state.Paused || !state.Ready) && s.Plan.Limit == 0:
		return "the clock is stopped"
	case state.Paused || !state.Ready:
		return "paused with " + session.Clock(state.Remaining) + " left"
	}
	return "the clock is running"
}

func describeHistory(stats app.Stats) string {
	var parts []string
	if total := stats.Drills.Solved + stats.Drills.Attempted + stats.Drills.GaveUp; total > 0 {
		parts = append(parts, fmt.Sprintf("%d of %d drill attempts solved", stats.Drills.Solved, total))
	}
	if held := len(stats.Skills.Where(progress.Skill.Held)); held > 0 {
		parts = append(parts, fmt.Sprintf("%d of %d skills", held, len(stats.Skills)))
	}
	if parts == nil {
		return "your history, trends and replays"
	}
	return strings.Join(parts, " · ")
}

func (w *Window) openSample() {
	load(w, func(context.Context) (app.Target, error) { return w.app.Sample() }, func(target app.Target) { w.openDrills(target, app.Wish{}) })
}
