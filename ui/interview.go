package ui

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"chiron/engine/app"
	"chiron/engine/exercise"
	"chiron/engine/interview"
	"chiron/engine/progress"
	"chiron/engine/session"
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
			w.launch(func(ctx context.Context, _ func(string)) (*session.Session, error) {
				return w.app.StartInterview(ctx, app.InterviewWish{Wish: wish})
			})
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

func (w *Window) chooseRetry(ended *session.Session, report interview.Report) {
	var choices []choice
	for _, phase := range ended.State(w.app.Now()).Phases {
		if phase.Exit == session.ByTests && phase.Before != nil {
			choices = append(choices, choice{key: rune('1' + len(choices)), label: phase.Name, take: func() {
				w.launch(func(ctx context.Context, _ func(string)) (*session.Session, error) {
					return w.app.Retry(ctx, ended, phase.Name)
				})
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
