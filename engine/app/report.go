package app

import (
	"fmt"
	"strings"

	"chiron/engine/coach"
	"chiron/engine/exercise"
	"chiron/engine/explain"
	"chiron/engine/gauntlet"
	"chiron/engine/interview"
	"chiron/engine/progress"
	"chiron/engine/session"
)

// A Report is how a session ended, whatever its kind.
type Report struct {
	// Value is the mode's own, for JSON.
	Value any
	// Verdict is a word or a score, and Summary is Markdown.
	Verdict, Summary string
	Lang             string
	Yours, Reference exercise.Files

	results []progress.Result
}

// ReportOf is false for a session that is open, was abandoned, or has no report.
func ReportOf(s *session.Session) (Report, bool) {
	switch s.Kind {
	case progress.Interview:
		if r, ok := interview.ReportOf(s); ok {
			return Report{r, r.Verdict, r.Summary(), r.Lang, r.Yours, r.Reference, []progress.Result{r.Result(s.Plan.Exercise.Category)}}, true
		}
	case progress.Gauntlet:
		if r := (gauntlet.Report{}); s.Report(&r) {
			return Report{r, fmt.Sprintf("%d of 100", r.Score), r.Markdown(), r.Lang, r.Yours, r.Reference, []progress.Result{r.Result()}}, true
		}
	case progress.Checkup:
		if f := (coach.Findings{}); s.Report(&f) {
			return Report{Value: f, Verdict: "done", Summary: f.Markdown(), results: f.Results()}, true
		}
	case progress.Explain:
		if o := (explain.Outcome{}); len(s.Events) > 1 && s.Report(&o) {
			return Report{Value: o, Verdict: o.Status, Summary: "# " + s.Plan.Title + "\n\n> " + strings.ReplaceAll(s.Events[1].Text, "\n", "\n> ") + "\n\n" + o.Feedback + "\n\n- " + strings.Join(o.Lines(), "\n- ")}, true
		}
	default:
		if r := (coach.Report{}); s.Report(&r) {
			return Report{r, r.Outcome, r.Markdown(), r.Lang, r.Yours, r.Reference, []progress.Result{r.Result()}}, true
		}
	}
	return Report{}, false
}

// Markdown is the summary, and both solutions.
func (r Report) Markdown() string {
	text := r.Summary
	if len(r.Yours) > 0 {
		text += "\n## Your solution\n\n" + r.Yours.Markdown(r.Lang) + "\n"
	}
	if len(r.Reference) > 0 {
		text += "\n## The reference solution\n\n" + r.Reference.Markdown(r.Lang) + "\n"
	}
	return text
}
