package panes

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"

	"chiron/engine/session"
	"chiron/themes"
)

// A Timer shows each timed phase against its target, and the whole as a bar.
type Timer struct {
	Frame
	State *session.State
}

// NewTimer needs a State before it is drawn.
func NewTimer(theme *themes.Theme) *Timer { return &Timer{Frame: newFrame(theme, "Time")} }

func (t *Timer) rows() (rows []Line) {
	for _, phase := range t.State.Phases {
		if phase.Untimed {
			continue
		}
		style, elapsed := t.Theme.Accent.Bold(true), session.Clock(phase.Elapsed)
		switch phase.State {
		case session.Done:
			style = t.Theme.Pass
		case session.Failed:
			style = t.Theme.Fail
		case session.Pending, session.Skipped:
			style, elapsed = t.Theme.Muted, "--:--"
		}
		row := L(S(style, session.Symbol(phase.State)+" "+strings.Replace(phase.Name, "followup-", "follow-up ", 1)))
		if phase.Total > 0 && phase.State != session.Active {
			row.Spans = append(row.Spans, S(t.Theme.Muted, fmt.Sprintf("  %d/%d", phase.Passed, phase.Total)))
		}
		if phase.Elapsed > phase.Budget {
			style, elapsed = t.Theme.Warn, "+ "+elapsed
		}
		row.Right = []Span{S(style, elapsed), S(t.Theme.Muted, " / "+session.Clock(phase.Budget))}
		rows = append(rows, row)
	}
	return rows
}

// Height is what the pane needs.
func (t *Timer) Height() int { return len(t.rows()) + 3 }

// Draw implements tview.Primitive.
func (t *Timer) Draw(screen tcell.Screen) {
	t.drawFrame(screen)
	x, y, width, height := t.padded()
	share, style := 1.0, t.Theme.Warn
	if t.State.Remaining > 0 {
		share, style = float64(t.State.Elapsed)/float64(t.State.Elapsed+t.State.Remaining), t.Theme.Accent
	}
	rows := append(t.rows(), L(Bar(t.Theme, style, share, width)...))
	for i, row := range rows[:min(len(rows), height)] {
		row.draw(screen, x, y+i, width, unchanged)
	}
}
