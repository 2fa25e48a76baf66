package drill

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"chiron/engine/progress"
	"chiron/engine/rules"
	"chiron/engine/session"
	"chiron/engine/settings"
)

// AnswerRung is L4, the fix itself.
const AnswerRung = rules.HintRungs

// Plan is the session of one sitting at this drill.
func (d *Drill) Plan() session.Plan {
	return session.Plan{
		Title:   fmt.Sprintf("%s in %s", d.Tag, filepath.Base(d.Path)),
		Phases:  []session.Phase{{Name: progress.Drill, Brief: d.Task, Budget: time.Duration(d.Minutes) * time.Minute, Exit: session.ByGrade}},
		Subject: session.Pack(d.Finding),
	}
}

// SubjectOf is the finding that a drill's session is about.
func SubjectOf(s *session.Session) (f Finding) {
	_ = json.Unmarshal(s.Plan.Subject, &f) // written by Plan
	return f
}

// A Standing is how a sitting has gone so far.
type Standing struct {
	// Rung is that of the last hint, or -1.
	Rung               int
	Attempts, Failures int
	Solved, Shown      bool
}

// StandingOf folds a drill's log.
func StandingOf(s *session.Session) Standing {
	standing := Standing{Rung: -1}
	for _, e := range s.Events {
		switch e.Type {
		case session.Hinted:
			standing.Rung = max(standing.Rung, e.Number)
		case session.Shown:
			standing.Shown = true
		case session.Graded:
			standing.Attempts++
			standing.Solved = standing.Solved || e.Kind == progress.Solved
			if e.Kind == progress.Attempted {
				standing.Failures++
			}
		default:
		}
	}
	return standing
}

// answerIsOffered goes by the voice. Show me doesn't ask.
func (d *Drill) answerIsOffered(s Standing) bool {
	switch d.Settings.Voice {
	case settings.Gentle:
		return s.Attempts >= 1
	case settings.Strict:
		return s.Failures >= 2
	}
	return s.Rung >= AnswerRung-1 || s.Failures >= 2
}

// NextHint climbs one rung. At AnswerRung the text is the fix.
func (d *Drill) NextHint(s Standing) (rung int, text string) {
	rung = min(s.Rung+1, AnswerRung)
	if rung == AnswerRung && (d.answerIsOffered(s) || s.Shown) {
		fix := d.Fix()
		return rung, fix.Introduction() + "\n" + fix.Diff + "\n" + fix.Why
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if rung < AnswerRung {
		return rung, d.finding.Hint(rung)
	}
	needed := "two attempts"
	if d.Settings.Voice == settings.Gentle {
		needed = "one attempt"
	}
	return rung - 1, fmt.Sprintf("%s\nThe last rung comes after %s. Show me works at any time.", d.finding.Hint(rung-1), needed)
}

// Introduction says what the diff is of.
func (f Fix) Introduction() string {
	if f.Mechanical {
		return "The fix, on your code:"
	}
	return "This fix takes judgement, so it can't be made for you. Here it is on a worked example:"
}

// A voice words a result. None changes the score.
type voice struct{ clean, flawed, failed, losses string }

var voices = map[string]voice{
	settings.Gentle: {"Nicely done: that is the idiom, and nothing was lost on the way.", "That solves it, well done.", "Not quite yet, and that's what practice is for.", "To try next:"},
	settings.Plain:  {"Solved: the constraint holds and nothing was lost.", "Solved: the constraint holds.", "The constraint doesn't hold yet.", "What cost points:"},
	settings.Strict: {"Solved.", "Solved.", "Failed.", "Lost:"},
}

// Settle finishes a grade with what the sitting knows: whether the answer was
// seen first, and what to offer next.
func (d *Drill) Settle(g Grade, s Standing) Grade {
	if g.Outcome == Unchanged {
		return g
	}
	v := voices[d.Settings.Voice]
	said := []string{v.failed}
	switch {
	case g.Outcome == progress.Ungraded:
		said[0] = "The flaw is gone and nothing is broken, but the rule doesn't know this form, so there is no score. Show me has the usual one."
	case g.Passes && len(g.Deductions) == 0:
		said[0] = v.clean
	case g.Passes:
		said[0] = v.flawed
	}
	if len(g.Deductions) > 0 {
		said = append(said, fmt.Sprintf("%s line %d, %s.", v.losses, g.Deductions[0].Line, strings.TrimSuffix(g.Deductions[0].Reason, ".")))
	}
	if !slices.Contains(g.Checked, "compile") && !slices.ContainsFunc(g.Checks, func(c Check) bool { return c.Name == condSyntax && c.State == Fail }) {
		said = append(said, "Only syntax and structure were checked.")
	}
	s.Attempts++
	if g.Outcome == progress.Attempted {
		s.Failures++
		said = append(said, d.offers(s)...)
	}
	if s.Shown && !s.Solved {
		g.Outcome = progress.GaveUp
		said = append(said, "You saw the answer first, so this doesn't count as a solve.")
	}
	g.Feedback = strings.Join(said, " ")
	return g
}

func (d *Drill) offers(s Standing) []string {
	var offers []string
	if s.Failures >= 2 && s.Rung < 1 {
		offers = append(offers, "The hints go up to the concept (L1) and beyond, if you want them.")
	}
	if d.answerIsOffered(s) && !s.Shown {
		offers = append(offers, "The fix itself (L4) is there under show me.")
	}
	return offers
}
