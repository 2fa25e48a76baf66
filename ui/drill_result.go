package ui

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"chiron/engine/app"
	"chiron/engine/drill"
	"chiron/engine/progress"
	"chiron/engine/words"
	"chiron/panes"
)

// A result is the screen after a drill: what happened, beside the diff.
type result struct {
	*Window
	*round
	report, diff *panes.Document
	// fixed is the text that apply writes, or "" if there is none.
	fixed string
	wrote bool
}

func (w *Window) newResult(r *round, title string) *result {
	v := w.enter(title + " · " + w.shortPath(r.practice.Path))
	s := &result{Window: w, round: r, report: panes.NewDocument(w.theme, title), diff: panes.NewDocument(w.theme, "Diff")}
	v.focus = s.report
	v.panes = func() []panes.Pane { return []panes.Pane{s.report, s.diff} }
	v.layout = func(a area) []panes.Pane {
		report, diff := a.cutLeft(a.width * 3 / 7)
		if !a.wide() {
			report, diff = a.cutTop(max(a.height/2, min(s.report.Height(a.width), a.height-s.diff.Height(a.width))))
		}
		return []panes.Pane{report.place(s.report), diff.place(s.diff)}
	}
	v.escape = nil
	return s
}

func (s *result) common() map[string]func() {
	actions := map[string]func(){"summary": func() { s.showSummary(nil) }, "disagree": func() { s.disagree(s.round) }}
	if s.fixed != "" && !s.applied {
		actions["apply"] = s.apply
	}
	if s.file != nil && !s.applied {
		actions["edit"] = func() { s.showDrill(s.round) }
	}
	return actions
}

func (s *result) apply() {
	p := s.practice
	s.store(func() error {
		if err := p.Apply(s.fixed); err != nil {
			return err
		}
		return os.RemoveAll(p.ScratchDir())
	}, func() {
		s.applied, s.wrote = true, true
		s.view.restyle()
	})
}

func (s *result) setDiff(diff string) {
	s.diff.Set(panes.DiffLines(s.theme, s.practice.Path, diff))
	switch {
	case s.applied && s.wrote:
		s.diff.Badge = []panes.Span{panes.S(s.theme.Pass, "✓ written to "+filepath.Base(s.practice.Path)+" ")}
	case s.fixed != "" && !s.applied:
		s.diff.Badge = []panes.Span{panes.S(s.theme.Muted, "· press "+s.keys.shown("apply")+" to write it to "+filepath.Base(s.practice.Path)+" ")}
	}
}

// lesson names the idiom and links to its documentation.
func (s *result) lesson(withWhy bool) []panes.Line {
	p := s.practice
	lines := []panes.Line{{}, panes.L(panes.S(s.theme.Text.Bold(true), p.Title), panes.S(s.theme.Muted, "  "+p.Tag))}
	if withWhy {
		lines = append(lines, panes.L(panes.S(s.theme.Text, p.Why)))
	}
	return append(lines, panes.L(panes.S(s.theme.Accent, p.Docs)))
}

func (w *Window) logGrade(r *round, raw drill.Grade) {
	w.inOrder(w.view.ctx, func() update {
		g, logged, err := r.practice.Log(raw)
		return func() {
			w.failed(err) // the grade still shows
			if logged.ID != "" {
				w.sitting = append(w.sitting, outcome{r.practice.Card, g.Outcome, g.Score})
			}
			w.showGrade(r, g, logged)
		}
	})
}

func (w *Window) showGrade(r *round, g drill.Grade, logged progress.Result) {
	s := w.newResult(r, "Result")
	v, voided := w.view, false
	isOver := g.Passes || g.Outcome == progress.Ungraded
	if isOver {
		s.fixed = g.Attempt
	}
	v.restyle = func() {
		s.report.Set(slices.Concat(w.gradeLines(g, voided), s.lesson(g.Passes)))
		s.setDiff(g.Diff)
	}
	v.restyle()
	v.actions = func() map[string]func() {
		actions := s.common()
		actions["next-drill"], actions["show"] = func() { w.nextDrill(r, isOver) }, func() { w.showMe(r) }
		if actions["continue"] = actions["next-drill"]; !isOver {
			actions["continue"] = actions["edit"]
			actions["hint"] = func() {
				w.showDrill(r)
				w.view.actions()["hint"]()
			}
		}
		if logged.ID != "" {
			actions["void"] = func() {
				inForce := !voided
				w.store(func() error { return w.app.Object(app.Voiding(logged), inForce) }, func() {
					voided = inForce
					v.restyle()
				})
			}
		}
		return actions
	}
	v.footer = func() []hint {
		void := hint{"void", words.If(voided, "count it again")}
		if isOver {
			return []hint{{"apply", ""}, {"continue", "next drill"}, {"edit", ""}, {"summary", ""}, void, {"show", ""}}
		}
		return []hint{{"continue", "edit again"}, {"hint", ""}, {"show", ""}, void, {"next-drill", ""}, {"summary", ""}}
	}
}

func (w *Window) gradeLines(g drill.Grade, voided bool) []panes.Line {
	t, style := w.theme, w.outcomeStyle(g.Outcome)
	head := panes.L(panes.S(style.Bold(true), outcomeSymbol(g.Outcome)+" "+outcomeLabel(g.Outcome)))
	if g.Score != nil {
		const width = 20
		head.Spans = append(append(head.Spans, panes.S(t.Text.Bold(true), fmt.Sprintf("   %d/10  ", *g.Score))), panes.Bar(t, style, float64(*g.Score)/10, width)...)
	}
	if voided {
		head.Spans = append(head.Spans, panes.S(t.Warn.Bold(true), "  voided"))
	}
	lines := []panes.Line{head, panes.L(panes.S(t.Text, g.Feedback))}
	if len(g.Deductions) > 0 {
		lines = append(lines, panes.Line{})
	}
	for _, d := range g.Deductions {
		lines = append(lines, panes.L(panes.S(t.Fail, fmt.Sprintf("−%d ", d.Points)), panes.S(t.Muted, fmt.Sprintf("%s, line %d: ", d.Axis, d.Line)), panes.S(t.Text, d.Reason)).Hanging(3))
	}
	lines = append(lines, panes.Line{}, panes.L(panes.S(t.Muted, "Checked: "), panes.S(t.Text, strings.Join(g.Checked, ", "))))
	for _, check := range g.Checks {
		if check.State == drill.Unchecked && check.Detail != "" {
			lines = append(lines, panes.L(panes.S(t.Muted, "Not checked: "+check.Name+": "+check.Detail)))
		}
	}
	return lines
}

// showMe shows the fix even if that couldn't be logged.
func (w *Window) showMe(r *round) {
	w.inOrder(w.view.ctx, func() update {
		sitting, _ := r.practice.Session()
		before := drill.StandingOf(sitting)
		fix, err := r.practice.ShowMe()
		return func() {
			if !w.failed(err) && !before.Solved && !before.Shown {
				w.sitting = append(w.sitting, outcome{card: r.practice.Card, outcome: progress.GaveUp})
			}
			w.presentFix(r, "Show me", fix, func() { w.nextDrill(r, true) })
		}
	})
}

// showFix is fix mode: it goes through the fixes of an offer.
func (w *Window) showFix(r *round) {
	load(w, func(context.Context) (drill.Fix, error) { return r.practice.Fix(), nil }, func(fix drill.Fix) {
		w.presentFix(r, fmt.Sprintf("Fix %d/%d", r.index+1, len(r.offer.Drills)), fix, func() { w.nextDrill(r, false) })
	})
}

func (w *Window) presentFix(r *round, title string, fix drill.Fix, next func()) {
	s := w.newResult(r, title)
	if fix.Mechanical {
		s.fixed = fix.Source
	} else {
		s.diff.Title = "A worked example"
	}
	v := w.view
	v.restyle = func() {
		var lines []panes.Line
		if r.offer.FixMode != "" {
			lines = append(lines, panes.L(panes.S(w.theme.Warn, r.offer.Preamble()[0])))
		}
		lines = append(lines, panes.L(panes.S(w.theme.Text, strings.TrimSuffix(fix.Introduction(), ":")+".")))
		s.report.Set(append(lines, s.lesson(true)...))
		s.setDiff(fix.Diff)
	}
	v.restyle()
	v.actions = func() map[string]func() {
		actions := s.common()
		actions["continue"] = next
		return actions
	}
	v.footer = func() []hint {
		return []hint{{"apply", ""}, {"continue", "next"}, {"edit", "try it yourself"}, {"summary", ""}}
	}
}
