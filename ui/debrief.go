package ui

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"chiron/engine/app"
	"chiron/engine/exercise"
	"chiron/engine/interview"
	"chiron/engine/progress"
	"chiron/engine/session"
	"chiron/panes"
)

// chooseInterview asks for the language, and then for the problem.
func (w *Window) chooseInterview() {
	var choices []choice
	for _, lang := range exercise.Languages {
		c := choice{key: rune(lang[0]), label: languageNames[lang], take: func() { w.chooseProblem(lang) }}
		if choices = append(choices, c); lang == w.app.Settings.Lang {
			slices.Reverse(choices)
		}
	}
	w.ask("Mock interview", "It takes 55 minutes, in a new project folder under "+w.app.Dir+". In which language?", choices...)
}

func (w *Window) chooseProblem(lang string) {
	start := func(wish interview.Wish) func() {
		return func() {
			load(w, func(ctx context.Context) (*session.Session, error) {
				return w.app.StartInterview(ctx, app.InterviewWish{Wish: wish})
			}, w.showInterview)
		}
	}
	load(w, func(context.Context) ([]*exercise.Exercise, error) { return w.app.Exercises(), nil }, func(bank []*exercise.Exercise) {
		choices := []choice{{label: "Pick one for me", note: "one that you haven't seen lately", take: start(interview.Wish{Lang: lang})}}
		for _, category := range interview.Categories {
			for _, e := range bank {
				if e.Kind == progress.Interview && e.Lang == lang && e.Category == category {
					choices = append(choices, choice{label: e.Title, note: category, take: start(interview.Wish{Lang: lang, Problem: e.ID})})
				}
			}
		}
		w.find("Which problem? The clock starts when it opens", choices)
	})
}

// showDebrief sets the report beside the candidate's solution and the reference.
func (w *Window) showDebrief(ended *session.Session) {
	report, _ := interview.ReportOf(ended)
	v := w.enter("Debrief · " + report.Title + " · " + languageNames[report.Lang])
	document := panes.NewDocument(w.theme, "Debrief")
	all := []panes.Pane{document, w.solution(v, "Yours", report.Yours), w.solution(v, "Reference", report.Reference)}
	v.focus, v.escape, v.panes = document, nil, func() []panes.Pane { return all }
	v.layout = func(a area) []panes.Pane {
		switch {
		case a.wide() && v.focus == document:
			left, right := a.cutLeft(a.width / 2)
			top, bottom := right.cutTop(right.height / 2)
			return []panes.Pane{left.place(document), top.place(all[1]), bottom.place(all[2])}
		case a.wide():
			left, right := a.cutLeft(a.width / 2)
			return []panes.Pane{left.place(all[1]), right.place(all[2])}
		case v.focus == document:
			return []panes.Pane{a.place(document)}
		}
		top, bottom := a.cutTop(a.height / 2)
		return []panes.Pane{top.place(all[1]), bottom.place(all[2])}
	}
	v.status = func() []panes.Span {
		return []panes.Span{panes.S(w.outcomeStyle(report.Verdict).Bold(true), outcomeSymbol(report.Verdict)+" "+report.Verdict)}
	}
	v.restyle = func() {
		saved := panes.L(panes.S(w.theme.Muted, "Saved as "+w.app.Rel(filepath.Join(report.Dir, exercise.ReportFile))))
		document.Set(append(panes.Markdown(w.theme, report.Lang, report.Summary()), panes.Line{}, saved))
	}
	v.restyle()
	v.actions = func() map[string]func() {
		actions := map[string]func(){"continue": w.showHome, "retry": func() { w.chooseRetry(ended, report) }}
		if slices.ContainsFunc(report.Flaws, func(f interview.Flaw) bool { return f.Tag != "" }) {
			actions["drill-findings"] = func() { w.chooseFlaw(report) }
		}
		return actions
	}
	v.footer = func() []hint {
		return []hint{{"continue", "home"}, {"retry", ""}, {"drill-findings", ""}, {"focus", "solutions"}}
	}
}

func (w *Window) solution(v *view, title string, files exercise.Files) *panes.Source {
	name, text := "", ""
	for _, name = range files.Names() {
		if len(files) > 1 {
			text += "// " + name + "\n"
		}
		text += files[name]
	}
	source := panes.NewSource(w.theme, title, panes.NewFile(name, text))
	// Both begin with the same statement, in a comment.
	source.File.ScrollTo(slices.IndexFunc(strings.Split(text, "\n"), func(line string) bool { return line != "" && !strings.ContainsAny(line[:1], "/ ") }))
	w.colour(v, source.File, &slot{})
	return source
}

func (w *Window) chooseRetry(ended *session.Session, report interview.Report) {
	var choices []choice
	for _, phase := range ended.State(w.app.Now()).Phases {
		if phase.Exit == session.ByTests && phase.Before != nil {
			choices = append(choices, choice{key: rune('1' + len(choices)), label: phase.Name, take: func() {
				load(w, func(ctx context.Context) (*session.Session, error) { return w.app.Retry(ctx, ended, phase.Name) }, w.showInterview)
			}})
		}
	}
	w.ask("Retry a phase", "It starts from your code as it was when the phase began, in a new folder beside "+filepath.Base(report.Dir)+". A repeat stays out of the trends.", choices...)
}

func (w *Window) chooseFlaw(report interview.Report) {
	var choices []choice
	for _, flaw := range report.Flaws {
		if flaw.Tag != "" {
			target := app.Target{Path: filepath.Join(report.Dir, flaw.File), First: flaw.Line, Last: flaw.Line}
			choices = append(choices, choice{label: flaw.Tag, note: fmt.Sprintf("%s:%d", flaw.File, flaw.Line), take: func() { w.openDrills(target, app.Wish{Tag: flaw.Tag}) }})
		}
	}
	w.find("Drill on your code", choices)
}
