package interview

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"chiron/engine/session"
)

type document struct{ strings.Builder }

func (d *document) line(format string, args ...any) { fmt.Fprintf(d, format+"\n", args...) }

func (d *document) section(title string) { d.line("\n## %s\n", title) }

func clockOf(seconds int) string { return session.Clock(time.Duration(seconds) * time.Second) }

// Summary is the debrief in Markdown, without the two solutions.
func (r Report) Summary() string {
	var d document
	repeat := ""
	if r.Repeat {
		repeat = " (a repeat)"
	}
	d.line("# %s: %s%s\n\n%s", r.Title, r.Verdict, repeat, r.Reason)
	r.writeTime(&d)
	r.writePhases(&d)
	r.writeQuestions(&d)
	d.section("Communication")
	for _, remark := range r.Communication {
		d.line("- %s", remark)
	}
	d.section("Drills on your code")
	for _, flaw := range r.Flaws {
		if flaw.Tag == "" {
			d.line("- %s: %s", place(flaw.File, flaw.Line, flaw.Line), flaw.Text)
		} else {
			d.line("- `chiron-tui drill %s:%d --tag %s`: %s", flaw.File, flaw.Line, flaw.Tag, flaw.Text)
		}
	}
	if len(r.Flaws) == 0 {
		d.line("The rules found nothing in the lines that you wrote.")
	}
	return d.String()
}

func (r Report) writeTime(d *document) {
	d.section("Time")
	for _, p := range r.Phases {
		if p.State == session.Skipped {
			d.line("- **%s**: not reached", p.Name)
			continue
		}
		marks := ""
		if over := p.ElapsedSeconds - p.TargetSeconds; over > 0 {
			marks = ", over by " + clockOf(over)
		}
		if p.PausedSeconds > 0 {
			marks += ", paused for " + clockOf(p.PausedSeconds)
		}
		d.line("- **%s**: %s of %s%s", p.Name, clockOf(p.ElapsedSeconds), clockOf(p.TargetSeconds), marks)
	}
	switch left := r.LimitSeconds - r.ElapsedSeconds; {
	case r.TimeUp || left <= 0:
		d.line("\nTime ran out at %s.", clockOf(r.LimitSeconds))
	default:
		d.line("\nFinished early, at %s, with %s to spare.", clockOf(r.ElapsedSeconds), clockOf(left))
	}
}

func (r *Remark) String() string {
	if r.Cite == "" {
		return r.Text
	}
	return fmt.Sprintf("%s (%s)", r.Text, r.Cite)
}

func (r Report) writePhases(d *document) {
	d.section("Phases")
	for _, p := range r.Phases {
		if p.Total == 0 {
			continue
		}
		outcome, observation := "fail", "You wrote no code in this phase."
		if p.State == session.Done {
			outcome = "pass"
		}
		if p.Observation != nil {
			observation = p.Observation.String()
		}
		d.line("- **%s**: %s, %d of %d tests. %s", p.Name, outcome, p.Passed, p.Total, observation)
	}
	d.section("Design impact")
	for _, p := range r.Phases {
		if p.Impact != nil {
			d.line("- **%s**: %s", p.Name, p.Impact)
		}
	}
	if !slices.ContainsFunc(r.Phases, func(p PhaseReport) bool { return p.Impact != nil }) {
		d.line("Not observed: no follow-up was worked on.")
	}
}

func (r Report) writeQuestions(d *document) {
	d.section("Questions")
	if len(r.Questions) == 0 {
		d.line("None: a question has to cite lines that you wrote.")
	}
	for i, q := range r.Questions {
		if i > 0 {
			d.line("")
		}
		if q.Cite == "" {
			d.line("### On design\n\n%s\n", q.Text)
		} else {
			d.line("### On %s\n\n````%s\n%s\n````\n\n%s\n", q.Cite, r.Lang, q.Code, q.Text)
		}
		marker := "Self-assessed"
		if q.Reading != nil {
			marker, q.Ticked = q.Reading.Reply+" Marked by the model", q.Reading.Made
		}
		switch answer := strings.ReplaceAll(q.Answer, "\n", "\n> "); {
		case q.Answer == "":
			d.line("Not answered. A strong answer covers:\n")
		case q.TicksSkipped:
			d.line("> %s\n\nNot assessed. A strong answer covers:\n", answer)
		default:
			d.line("> %s\n\n%s, %d of %d points:\n", answer, marker, len(q.Ticked), len(q.Covers))
		}
		for n, point := range q.Covers {
			box := ""
			if slices.Contains(q.Ticked, n+1) {
				box = "✓ "
			} else if q.Answer != "" && !q.TicksSkipped {
				box = "○ "
			}
			d.line("- %s%s", box, strings.TrimSpace(point))
		}
	}
}
