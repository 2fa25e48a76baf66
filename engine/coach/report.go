package coach

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/words"
)

// A Report is how a task went. It is stored, and its JSON names are a contract.
type Report struct {
	Kind         string `json:"kind"`
	Exercise     string `json:"exercise"`
	Title        string `json:"title"`
	Lang         string `json:"lang"`
	Dir          string `json:"dir"`
	Skill        string `json:"skill"`
	Demonstrated bool   `json:"demonstrated"`
	Outcome      string `json:"outcome"`
	Reason       string `json:"reason"`
	Review       bool   `json:"review"`
	Repeat       bool   `json:"repeat"`
	// Score is nil for a kata or a hunt.
	Score    *int        `json:"score"`
	Criteria []Criterion `json:"criteria"`
	// Steps say what was run, and what came of it.
	Steps          []string `json:"steps"`
	Solved         bool     `json:"solved"`
	Tested         bool     `json:"tested"`
	Hints          int      `json:"hints"`
	Shown          bool     `json:"answer_shown"`
	ElapsedSeconds int      `json:"elapsed_seconds"`

	Yours exercise.Files `json:"yours"`
	// Reference is withheld from a kata that wasn't solved, so that it can be tried again.
	Reference exercise.Files `json:"reference"`
}

// end adds the last event to a step.
func (t *task) end(step *session.Step, criteria ...Criterion) {
	after := t.After(*step)
	state, e := after.Standing(), t.Plan.Exercise
	passed := func(name string) bool {
		return slices.ContainsFunc(state.Phases, func(p session.PhaseState) bool { return p.Name == name && p.State == session.Done })
	}
	r := Report{
		Kind: t.Kind, Exercise: e.ID, Title: e.Title, Lang: e.Lang, Dir: t.Plan.Dir, Skill: e.Skill, Review: t.Review, Repeat: t.Plan.Repeat,
		Criteria: append([]Criterion{}, criteria...), Steps: stepsOf(after.Session, state), Solved: passed(phaseSolve), Tested: passed(phaseProve) || passed(phaseCatch),
		Hints: len(after.Of(session.Hinted)), Shown: len(after.Of(session.Shown)) > 0, ElapsedSeconds: int(state.Elapsed / time.Second), Reference: exercise.Files{},
	}
	switch {
	case t.Quarry != nil:
		r.Yours, r.Reference = exercise.Files{t.Quarry.Mutant.File: t.Files[t.Quarry.Mutant.File]}, exercise.Files{t.Quarry.Mutant.File: t.Quarry.Original}
	case t.Wrong != "":
		r.Yours = exercise.Files{t.kata.names.breaking: t.Files[t.kata.names.breaking]}
		r.Criteria = []Criterion{
			criterion("an input that breaks it", 60, flag(passed(phaseBreak) && !r.Shown), "run against a correct solution"),
			criterion("the flaw named", 40, flag(passed(phaseName)), "the key: a solution in which "+t.kata.Flaws[t.Wrong]),
		}
	default:
		if r.Yours = t.kata.own(t.Files); r.Solved || t.Kind == progress.Exam {
			r.Reference = t.kata.own(t.kata.reference())
		}
	}
	if len(r.Criteria) > 0 {
		r.Score = new(0)
	}
	for _, c := range r.Criteria {
		*r.Score += c.Score
	}
	r.settle(t.Barred, r.shortfall(passed))
	step.Add(t.Now, session.Event{Type: session.Ended, Data: session.Pack(r)})
}

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}

func stepsOf(s *session.Session, state *session.State) []string {
	steps := []string{}
	for _, p := range state.Phases {
		outcome := map[string]string{session.Done: "passed", session.Pending: "not reached"}[p.State]
		switch {
		case p.Name == phasePredict:
			continue
		case outcome == "":
			outcome = "not passed"
		}
		steps = append(steps, fmt.Sprintf("**%s**: %s, in %s.", p.Name, outcome, session.Clock(p.Elapsed)))
	}
	if gates := s.Of(session.Gated); len(gates) > 0 {
		for _, c := range gates[len(gates)-1].Result.Cases {
			if said := words.OneLine(c.Output + c.Message); c.Group == ProofGroup && said != "" {
				steps = append(steps, words.Either(c.Status == runner.Passed, "✓", "✗")+" "+c.Name+": "+said)
			}
		}
	}
	// The screen moves on at once, so the reply to the last answer is repeated here.
	if last := s.Events[len(s.Events)-1]; last.Text != "" && (last.Type == session.Said || last.Type == session.Passed || last.Type == session.Shown) && !strings.Contains(last.Text, "\n") {
		steps = append(steps, words.Either(last.Type == session.Shown, "The answer that was shown: ", "Your last answer: ")+last.Text)
	}
	return steps
}

// shortfall says why the task wasn't passed, or is "".
func (r *Report) shortfall(passed func(phase string) bool) string {
	switch {
	case r.Kind == progress.Exam && *r.Score < examPassMark:
		return fmt.Sprintf("%d is under the pass mark of %d", *r.Score, examPassMark)
	case r.Kind == progress.Exam:
		return ""
	case r.Shown:
		return "an answer was shown"
	case r.Kind == progress.Critique && !passed(phaseBreak):
		return "no input showed the flaw"
	case r.Kind == progress.Hunt && !passed(phaseFind):
		return "the fault wasn't found"
	case r.Kind == progress.Hunt && !passed(phaseCatch):
		return "no test caught the fault"
	case r.Kind != progress.Kata:
		return ""
	case !r.Solved:
		return "it wasn't solved"
	case r.Hints == hintRungs:
		return "the idea was taught, so only a variant can count"
	case !passed(phaseProve):
		return "it wasn't proved"
	case !passed(phaseCounter):
		return "the counter-question wasn't passed"
	}
	return ""
}

func (r *Report) settle(barred, shortfall string) {
	switch {
	case r.Review && shortfall == "":
		r.Outcome, r.Reason = progress.Passed, "The review of "+r.Skill+" is passed, and the next one is further off."
	case r.Review:
		r.Outcome, r.Reason = progress.Failed, fmt.Sprintf("The review is failed: %s. %s is back on the frontier.", shortfall, r.Skill)
	case shortfall == "" && barred == "":
		r.Demonstrated, r.Outcome, r.Reason = true, progress.Demonstrated, "This demonstrates "+r.Skill+"."
	case r.Kind == progress.Kata || r.Kind == progress.Exam:
		r.Outcome, r.Reason = progress.Practised, "This demonstrates nothing: "+strings.Trim(shortfall+"; "+barred, "; ")+"."
	case shortfall == "":
		r.Outcome, r.Reason = progress.Passed, "Passed. It doesn't change the skill graph."
	default:
		r.Outcome, r.Reason = progress.Failed, "Not passed: "+shortfall+". It doesn't change the skill graph."
	}
}

// Result is the report's line in the history.
func (r Report) Result() progress.Result {
	parts := map[string]int{}
	for name, count := range map[string]int{
		progress.PartHints: r.Hints, progress.PartSolved: int(flag(r.Solved)), progress.PartTested: int(flag(r.Tested)),
		progress.PartSpoiled: int(flag(r.Shown || r.Hints == hintRungs || r.Kind == progress.Exam && !r.Solved)),
	} {
		if count > 0 {
			parts[name] = count
		}
	}
	for _, c := range r.Criteria {
		parts[c.Name] = 100 * c.Score / c.Max
	}
	details := progress.Details{Lang: r.Lang, Skill: r.Skill, Review: r.Review, Repeat: r.Repeat, Seconds: r.ElapsedSeconds, Parts: parts}
	return progress.Result{Kind: r.Kind, Subject: r.Exercise, Outcome: r.Outcome, Score: r.Score, Details: details}
}

// Markdown is the report without the two solutions.
func (r Report) Markdown() string {
	var b strings.Builder
	fmt.Fprintf(&b, "# %s: %s\n\n%s\n", r.Title, r.Outcome, r.Reason)
	if r.Score != nil {
		fmt.Fprintf(&b, "\n## %d of 100%s\n\n", *r.Score, words.If(r.Repeat, " (a repeat)"))
	}
	for _, c := range r.Criteria {
		fmt.Fprintf(&b, "- **%d/%d** · %s — %s\n", c.Score, c.Max, c.Name, strings.ReplaceAll(c.Evidence, "\n", "\n  - "))
	}
	if r.Kind != progress.Exam {
		fmt.Fprintf(&b, "\n## What was run\n\n- %s\n", strings.Join(r.Steps, "\n- "))
	}
	if r.Hints > 0 {
		fmt.Fprintf(&b, "\nHints: %d of %d.\n", r.Hints, hintRungs)
	}
	return b.String()
}
