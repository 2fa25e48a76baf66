package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"chiron/engine/drill"
	"chiron/engine/explain"
	"chiron/engine/interview"
	"chiron/engine/progress"
	"chiron/panes"
)

// An outcome is one line of the sitting's summary.
type outcome struct {
	card    drill.Card
	outcome string
	score   *int
}

var (
	goodOutcomes = []string{progress.Solved, progress.Passed, progress.Demonstrated, interview.VerdictPass, explain.Pass}
	badOutcomes  = []string{progress.Attempted, progress.Failed, interview.VerdictPractice, explain.Fail, explain.Failed}
)

// byOutcome picks for any mode's outcome.
func byOutcome[T any](outcome string, good, bad, neither T) T {
	switch {
	case slices.Contains(goodOutcomes, outcome):
		return good
	case slices.Contains(badOutcomes, outcome):
		return bad
	}
	return neither
}

func (w *Window) outcomeStyle(outcome string) tcell.Style {
	return byOutcome(outcome, w.theme.Pass, w.theme.Fail, w.theme.Warn)
}

func outcomeSymbol(outcome string) string { return byOutcome(outcome, "✓", "✗", "○") }

func outcomeLabel(outcome string) string {
	return strings.Replace(outcome, progress.GaveUp, "gave up", 1)
}

func (w *Window) outcomeLine(outcome string, score *int, subject, note string) panes.Line {
	points := "     "
	if score != nil {
		points = fmt.Sprintf("%2d/10", *score)
	}
	return panes.Line{Clip: true, Right: []panes.Span{panes.S(w.theme.Muted, note)}, Spans: []panes.Span{
		panes.S(w.outcomeStyle(outcome), fmt.Sprintf("%s %-9s ", outcomeSymbol(outcome), outcomeLabel(outcome))),
		panes.S(w.theme.Text.Bold(true), points), panes.S(w.theme.Text, "  "+subject),
	}}
}
