package ui

import (
	"context"
	"fmt"
	"slices"

	"github.com/gdamore/tcell/v2"

	"chiron/engine/app"
	"chiron/engine/coach"
	"chiron/engine/progress"
	"chiron/engine/session"
	"chiron/panes"
)

func (w *Window) newSkills() *panes.Skills {
	skills := panes.NewSkills(w.theme)
	skills.About = func(id string) string { return id + ": " + coach.About(id) }
	skills.Choose = func(skill progress.Skill) {
		start := func() {
			w.startPicked(func(l coach.Learner) (coach.Move, error) {
				if review, ok := l.Review(skill.ID); ok && skill.Due {
					return review, nil
				}
				return l.Kata("", skill.ID)
			})
		}
		if skill.State == progress.Locked {
			w.confirm("Locked", skill.ID+" needs the tier before it. You can play a kata of it, but that demonstrates nothing yet.", "Play it all the same", start)
		} else {
			start()
		}
	}
	return skills
}

func (w *Window) showCoach() {
	v := w.enter("Coach")
	next, skills := panes.NewMenu(w.theme, "Next"), w.newSkills()
	v.focus, v.panes = next, func() []panes.Pane { return []panes.Pane{next, skills} }
	v.layout = func(a area) []panes.Pane {
		const width = 108
		a = a.centred(width, next.Height(min(width, a.width))+panes.SkillsHeight)
		top, bottom := a.cutBottom(max(panes.SkillsHeight, a.height-next.Height(a.width)))
		return []panes.Pane{top.place(next), bottom.place(skills)}
	}
	v.actions = func() map[string]func() {
		return map[string]func(){
			"continue":      func() { v.focus.Key(tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModNone)) },
			"exam":          w.askAboutExam,
			"critique":      func() { w.startPicked(coach.Learner.Critique) },
			"calibrate":     func() { w.startMove(coach.Move{Kind: coach.Calibration}) },
			"weekly-review": func() { w.startWeekly(skills.Graph) },
			"hunt":          w.chooseHunt, "question": w.showQuestions,
		}
	}
	v.footer = func() []hint {
		return []hint{{"continue", "start"}, {"focus", "skills"}, {"language", ""}, {"home", ""}}
	}
	lang, others := w.lang, v.actions
	loadAfterWrites(w, func(context.Context) (app.CoachStatus, error) { return w.app.CoachStatus(lang) }, func(status app.CoachStatus) {
		skills.Graph = status.Skills
		v.status = func() []panes.Span { return []panes.Span{panes.S(w.theme.Muted, languageNames[status.Lang])} }
		v.restyle = func() { next.Set(w.moves(status)) }
		v.restyle()
		v.actions = func() map[string]func() {
			actions := others()
			actions["language"] = func() {
				w.lang = map[string]string{"go": "ts", "ts": "go"}[status.Lang]
				w.showCoach()
			}
			return actions
		}
	})
}

// entry is an item with a title, a note at the right, and a line of detail if there is one.
func (w *Window) entry(key, title, note, detail string, choose func()) panes.Item {
	head := panes.Line{Spans: []panes.Span{panes.S(w.theme.Accent.Bold(true), key), panes.S(w.theme.Text.Bold(true), title)}, Right: []panes.Span{panes.S(w.theme.Muted, note)}, Clip: true}
	item := panes.Item{Key: title, Lines: []panes.Line{head}, Choose: choose}
	if detail != "" {
		item.Lines = append(item.Lines, panes.Lines(w.theme.Muted, len(key), detail)...)
	}
	return item
}

func (w *Window) moves(status app.CoachStatus) []panes.Item {
	m := status.Move
	items := []panes.Item{w.entry("", m.Label(), fmt.Sprintf("%d min", m.Minutes), m.Reason, func() { w.startMove(m) })}
	others := panes.Line{Clip: true}
	for _, name := range []string{"exam", "hunt", "critique", "weekly-review", "calibrate", "question"} {
		a, _ := w.keys.find(name)
		button := panes.L(panes.S(w.theme.Accent.Bold(true), showKeys(a.keys)+" "), panes.S(w.theme.Text, a.label+"   "))
		others.Spans = append(others.Spans, button.Clicking(func() { w.view.actions()[name]() }).Spans...)
	}
	if items[0].After = []panes.Line{others}; status.IsNew {
		items = slices.Insert(items, 0, w.entry("", "Calibrate first, to skip what you know", "5 min", "", func() { w.startMove(coach.Move{Kind: coach.Calibration}) }))
	}
	return items
}

func (w *Window) startMove(m coach.Move) {
	w.startPicked(func(coach.Learner) (coach.Move, error) { return m, nil })
}

func (w *Window) startPicked(pick func(coach.Learner) (coach.Move, error)) {
	lang := w.lang
	w.launch(func(ctx context.Context, doing func(string)) (*session.Session, error) {
		return w.app.StartPicked(ctx, lang, pick, w.app.PracticeDir(), doing)
	})
}

func (w *Window) askAboutExam() {
	w.confirm("Sit an exam?", "It is an unseen kata of about half an hour, with no hints, and it can't be parked. You hand in a solution, an invariant and tests, and 70 of 100 demonstrates the skill.",
		"Yes, begin", func() { w.startPicked(func(l coach.Learner) (coach.Move, error) { return l.Exam("") }) })
}

func (w *Window) startWeekly(graph progress.Graph) {
	straight := func() { w.startMove(coach.Move{Kind: coach.Weekly}) }
	if !slices.ContainsFunc(graph, func(s progress.Skill) bool { return s.Due }) {
		straight()
		return
	}
	w.ask("Weekly review", "Some reviews are due, and their results would be part of it.",
		choice{key: 'r', label: "Run a review first", take: func() {
			w.launch(func(ctx context.Context, doing func(string)) (*session.Session, error) {
				return w.app.StartWeekly(ctx, app.WeekDays, w.app.PracticeDir(), doing)
			})
		}},
		choice{key: 'w', label: "Go straight to the weekly review", take: straight})
}

func (w *Window) chooseHunt() {
	await(w, "listing files", func(ctx context.Context, _ func(string)) ([]string, error) { return w.app.Huntable(ctx) }, func(paths []string) {
		if len(paths) == 0 {
			w.inform("This project has no Go or TypeScript source to hunt in.")
			return
		}
		var choices []choice
		for _, path := range paths {
			choices = append(choices, choice{label: w.app.Rel(path), take: func() { w.hunt(path) }})
		}
		w.find("Plant a bug in a copy of which file?", choices)
	})
}

// hunt asks before it runs the tests of a project that isn't trusted.
func (w *Window) hunt(path string) {
	start := func(runTests bool) func() {
		return func() {
			w.launch(func(ctx context.Context, doing func(string)) (*session.Session, error) {
				return w.app.StartHunt(ctx, path, "", runTests, doing)
			})
		}
	}
	load(w, func(context.Context) (bool, error) { return w.app.HuntGainsFromTrust(path) }, func(gains bool) {
		if !gains {
			start(false)()
			return
		}
		w.ask("Run this file's tests?", "With them, any fix that passes counts. Without them, only the code as it was does. They are code that runs with your rights.",
			choice{key: 'n', label: "No, do without", take: start(false)}, choice{key: 'y', label: "Yes, this once", take: start(true)})
	})
}
