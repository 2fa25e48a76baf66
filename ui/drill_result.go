package ui

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"chiron/engine/app"
	"chiron/engine/drill"
	"chiron/engine/explain"
	"chiron/engine/progress"
	"chiron/engine/words"
	"chiron/panes"
)

// An outcome is one line of the sitting's summary.
type outcome struct {
	card    drill.Card
	outcome string
	score   *int
}

// A result is the screen after a drill: what happened, beside the diff.
type result struct {
	*Window
	*round
	report, diff *panes.Document
	// fixed is the text that apply writes, or "" if there is none.
	fixed   string
	applied bool
}

func (w *Window) newResult(r *round, title string) *result {
	v := w.enter(title + " · " + w.app.Rel(r.practice.Path))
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
		s.applied = true
		s.view.restyle()
	})
}

func (s *result) setDiff(diff string) {
	s.diff.Set(panes.DiffLines(s.theme, s.practice.Path, diff))
	switch {
	case s.applied:
		s.diff.Badge = []panes.Span{panes.S(s.theme.Pass, "✓ written to "+filepath.Base(s.practice.Path)+" ")}
	case s.fixed != "":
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

func (w *Window) outcomeStyle(outcome string) tcell.Style {
	switch outcome {
	case progress.Solved, progress.Passed, progress.Demonstrated, "pass", explain.Pass:
		return w.theme.Pass
	case progress.Attempted, progress.Failed, "needs-practice", explain.Fail, explain.Failed:
		return w.theme.Fail
	}
	return w.theme.Warn
}

func outcomeSymbol(outcome string) string {
	switch outcome {
	case progress.Solved, progress.Passed, progress.Demonstrated, "pass", explain.Pass:
		return "✓"
	case progress.Attempted, progress.Failed, "needs-practice", explain.Fail, explain.Failed:
		return "✗"
	}
	return "○"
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
	head := panes.L(panes.S(style.Bold(true), outcomeSymbol(g.Outcome)+" "+strings.Replace(g.Outcome, "gaveup", "gave up", 1)))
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

// nextDrill picks again, since the file or the history has changed. If this
// drill is over, it isn't offered again, not even under --tag.
func (w *Window) nextDrill(r *round, isOver bool) {
	target, site, previous := r.offer.Target, r.practice.Site, r.offer.Drills[:r.index+1]
	var done []string
	for _, o := range w.sitting {
		if o.outcome != progress.Attempted {
			done = append(done, o.card.Site)
		}
	}
	load(w, func(ctx context.Context) ([]app.Target, error) {
		if target.Function == "" {
			return []app.Target{target}, nil
		}
		return w.app.Resolve(ctx, target.Path+":"+target.Function) // its lines may have moved
	}, func(targets []app.Target) {
		w.offerThen(targets[0], r.wish, func(offer app.Offer) int {
			return slices.IndexFunc(offer.Drills, func(c drill.Card) bool {
				wasPassedOver := !isOver && slices.ContainsFunc(previous, func(p drill.Card) bool { return p.Site == c.Site })
				return c.Site != site && !wasPassedOver && !slices.Contains(done, c.Site)
			})
		})
	})
}

// showSummary sums the sitting up, after saying why an offer, if there is one, has nothing more.
func (w *Window) showSummary(last *app.Offer) {
	v := w.enter("Drill · summary")
	list := panes.NewList(w.theme, "This sitting")
	v.single(list)
	v.layout = func(a area) []panes.Pane {
		const width = 96
		return []panes.Pane{a.centred(width, list.Height(min(width, a.width))).place(list)}
	}
	v.restyle = func() {
		list.Intro = nil
		if last != nil && len(last.Drills) == 0 {
			list.Intro = []panes.Line{panes.L(panes.S(w.theme.Text, last.Clean(w.app.Rel(last.Target.Path)))), {}}
			for _, sentence := range last.Suggested() {
				list.Intro = append(list.Intro, panes.L(panes.S(w.theme.Text, sentence)), panes.Line{})
			}
		}
		const listed = 10
		for _, o := range w.sitting[max(0, len(w.sitting)-listed):] {
			list.Intro = append(list.Intro, w.outcomeLine(o.outcome, o.score, o.card.Tag, fmt.Sprintf("%s:%d", filepath.Base(o.card.Path), o.card.StartLine)))
		}
		if len(w.sitting) > 0 {
			list.Intro = append(list.Intro, panes.Line{})
		}
		list.Set(w.items([]choice{
			{label: "Drill on another file", take: w.pickInProject}, {label: "A kata with the coach", take: w.showCoach}, {label: "Mock interview", take: w.chooseInterview},
			{label: "Stats", take: w.showStats}, {label: "Home", take: w.showHome},
		}))
	}
	v.restyle()
}

func (w *Window) outcomeLine(outcome string, score *int, subject, note string) panes.Line {
	points := "     "
	if score != nil {
		points = fmt.Sprintf("%2d/10", *score)
	}
	return panes.Line{Clip: true, Right: []panes.Span{panes.S(w.theme.Muted, note)}, Spans: []panes.Span{
		panes.S(w.outcomeStyle(outcome), fmt.Sprintf("%s %-9s ", outcomeSymbol(outcome), strings.Replace(outcome, "gaveup", "gave up", 1))),
		panes.S(w.theme.Text.Bold(true), points), panes.S(w.theme.Text, "  "+subject),
	}}
}
