package coach

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"chiron/engine/progress"
	"chiron/engine/rules"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/source"
)

const examPassMark = 70

func (k *kata) openExam(t terms, repeat bool) session.Opening {
	blanks := k.blanks()
	delete(blanks, k.names.breaking)
	brief := fmt.Sprintf("%s\n\n## Hand in\n\n- The solution: correctness 30, constraints 20, code quality 15.\n"+
		"- `%s`: what is true of every correct result, 20. `%s` has the types.\n- `%s`: tests of the edge cases, which must catch planted faults, 15.\n\n"+
		"%d demonstrates %s. There are no hints, and `done` hands it in for good.", k.brief(), k.names.invariant, k.names.harness, k.names.regression, examPassMark, k.Skill)
	o := session.Opening{Kind: progress.Exam, Files: k.Project(k.Start, 0).With(k.Key[keyHarness], blanks)}
	o.Plan = session.Plan{Title: k.Title, Exercise: k.Exercise, Exclusive: true, Repeat: repeat, Subject: session.Pack(t)}
	o.Plan.Phases = []session.Phase{{Name: phaseSolve, Brief: brief, Budget: minutes(1.5 * float64(k.Minutes)), Exit: session.ByTests}}
	if repeat {
		o.Events = append(o.Events, say("This is a repeat: no unseen exam is left."))
	}
	return o
}

// handIn warns once about work that is plainly unfinished. It shows nothing of the hidden tests.
func (t *task) handIn(ctx context.Context) (session.Step, error) {
	k := t.kata
	visible := t.Tester.Run(ctx, runner.Request{Files: k.own(t.Files).With(k.given(), k.Config(), k.stage().Tests), Race: k.Race}).Expecting(k.stage().Cases())
	if err := visible.Err(); err != nil {
		return session.Step{}, err
	}
	var open []string
	if !visible.Green() {
		open = append(open, "a visible test fails")
	}
	for _, name := range []string{k.names.invariant, k.names.regression} {
		if t.Files[name] == k.blanks()[name] {
			open = append(open, "`"+name+"` is untouched")
		}
	}
	if gates := t.Of(session.Gated); len(open) > 0 && (len(gates) == 0 || !maps.Equal(gates[len(gates)-1].Files, t.Files)) {
		return t.gated(visible, "Not handed in: "+strings.Join(open, ", and ")+". Say done again with nothing changed to hand it in as it stands."), nil
	}
	return t.mark(ctx, t.gated(visible, ""))
}

// A Criterion is one part of a score. Its JSON names are a contract.
type Criterion struct {
	Name     string `json:"name"`
	Score    int    `json:"score"`
	Max      int    `json:"max"`
	Evidence string `json:"evidence"`
}

func criterion(name string, most int, share float64, evidence string) Criterion {
	return Criterion{name, int(math.Floor(float64(most) * max(0, share))), most, strings.TrimSpace(evidence)}
}

// worth is half the credit at most for a proof that holds but lets something through.
func (v verdict) worth() (share float64, evidence string) {
	if v.Status == runner.Passed {
		return 1, v.Output
	}
	return float64(v.caught) / float64(max(v.total, 1)) / 2, v.Message
}

// scaled keeps the share of a criterion that the hidden tests bear out.
func (c Criterion) scaled(passed, total int) Criterion {
	if passed < total {
		c.Score = c.Score * passed / total
		c.Evidence += fmt.Sprintf("\nScaled down, since %d of %d hidden tests pass.", passed, total)
	}
	return c
}

// mark gives points for constraints, edge cases and quality only as far as the code works: empty code keeps every
// limit, and so does a table of the visible answers.
func (t *task) mark(ctx context.Context, step session.Step) (session.Step, error) {
	k, own := t.kata, t.kata.own(t.Files)
	tried, err := t.gate(ctx)
	if err != nil {
		return step, err
	}
	invariant, err := t.proveInvariant(ctx, k, t.Files[k.names.invariant])
	if err != nil {
		return step, err
	}
	const unworking = "not marked, since the visible tests don't pass"
	correct, kept := runner.Result{Cases: tried.tests.Cases}, runner.Result{Cases: tried.constraints}
	works := tried.tests.Problem == nil && !slices.ContainsFunc(correct.Cases, func(c runner.Case) bool {
		return c.Status != runner.Passed && slices.ContainsFunc(k.stage().Cases(), func(visible runner.Case) bool { return visible.ID() == c.ID() })
	})
	tally := func(name string, most int, r runner.Result, noun string) Criterion {
		evidence := fmt.Sprintf("%d of %d %s", r.Count(runner.Passed), len(r.Cases), noun)
		if !r.Green() {
			evidence += "; not: " + strings.Join(r.Failing(), "; ")
		}
		return criterion(name, most, float64(r.Count(runner.Passed))/float64(len(r.Cases)), evidence)
	}
	share, evidence := invariant.worth()
	criteria := []Criterion{
		tally("correctness", 30, correct, "tests pass"), criterion("constraints", 20, 0, unworking), criterion("invariant", 20, share, evidence),
		criterion("edge cases", 15, 0, unworking), criterion("code quality", 15, 0, unworking),
	}
	if t.spelling(own) == t.spelling(k.own(k.Start)) {
		criteria[0] = criterion("correctness", 30, 0, "the starter is untouched")
	} else if works {
		regression, err := t.proveRegression(ctx, k, own, t.Files[k.names.regression])
		if err != nil {
			return step, err
		}
		share, evidence = regression.worth()
		hidden := len(correct.Cases) - len(k.stage().Cases())
		passed := hidden - len(correct.Failing())
		criteria[1] = tally("constraints", 20, kept, "hold").scaled(passed, hidden)
		criteria[3] = criterion("edge cases", 15, share, evidence).scaled(passed, hidden)
		criteria[4] = t.quality().scaled(passed, hidden)
	}
	if step.Add(t.Now, session.Event{Type: session.Saved, Files: t.Files}); tried.result().Green() {
		step.Add(t.Now, session.Event{Type: session.Passed})
	}
	step.Advanced = true
	t.end(&step, criteria...)
	return step, nil
}

// quality takes a fifth for each thing that the drill rules find in the lines that were written.
func (t *task) quality() Criterion {
	var faults []string
	for _, src := range t.Library.ParseAll(t.kata.own(t.Files)) {
		written := source.WrittenLines(t.kata.Start[src.Path], src.Tree.Text)
		add := func(line int, text string) {
			if written[line] {
				faults = append(faults, fmt.Sprintf("%s:%d: %s", src.Path, line, text))
			}
		}
		for _, smell := range rules.Placeholders(src) {
			add(smell.Node.Line(), smell.Reason)
		}
		for _, f := range rules.Find(src, slices.Concat(t.Library.Active(src), t.Library.General())...) {
			add(f.Reported().Line(), f.Rule.Title)
		}
	}
	if len(faults) == 0 {
		return criterion("code quality", 15, 1, "the drill rules find nothing in the lines that you wrote")
	}
	return criterion("code quality", 15, float64(5-len(faults))/5, strings.Join(faults, "\n"))
}
