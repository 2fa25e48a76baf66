package coach

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/words"
)

// reviewTries is how many different wrong hand-ins a review allows in one step.
const reviewTries = 3

func (k *kata) openCritique(t terms) session.Opening {
	blank := strings.Replace(k.blanks()[k.names.breaking], k.names.suspect, k.main(), 1)
	task := fmt.Sprintf("The solution in `%s` is plausible, and has one flaw. Put an input that shows it into `%s`; `%s` has the types. "+
		"A test run shows what the solution does with your input, and `done` compares that with a correct one. You have %d tries.\n\n## What it should do\n\n",
		k.main(), k.names.breaking, k.names.harness, reviewTries)
	o := session.Opening{Kind: progress.Critique, Files: k.wrong(t.Wrong).With(k.Config(), k.Key[keyHarness], exercise.Files{k.names.breaking: blank})}
	o.Plan = session.Plan{Title: k.Title, Exercise: k.Exercise, Exclusive: true, Parks: true, Subject: session.Pack(t), Phases: []session.Phase{
		{Name: phaseBreak, Brief: task + k.stage().Brief, Budget: minutes(4), Exit: session.ByTests},
		{Name: phaseName, Brief: k.stage().Brief, Budget: minutes(0.5), Exit: session.ByAnswer},
	}}
	return o
}

// trySuspect shows what the flawed solution does, and says nothing of whether that is right.
func (t *task) trySuspect(ctx context.Context) (session.Step, error) {
	k := t.kata
	watches, err := t.observe(ctx, k, k.names.breaking, t.Files[k.names.breaking], k.wrong(t.Wrong))
	if err != nil {
		return session.Step{}, err
	} else if watches[0].problem != nil {
		return session.Step{Run: &runner.Result{Problem: watches[0].problem}}, nil
	}
	seen, v := watches[0].sightings[0], newVerdict("your input is valid", k.names.breaking)
	if v = v.pass("input: %s\nresult: %s", clip(seen.Input), clip(seen.Output)); !seen.Valid {
		v = v.fail("it is outside the problem; %s says which are valid", k.names.harness)
	}
	return session.Step{Run: &runner.Result{Cases: []runner.Case{v.Case}}}, nil
}

func (t *task) flaws() poll {
	others := slices.DeleteFunc(t.kata.wrongNames(), func(name string) bool { return name == t.Wrong })
	p := poll{question: "Name the flaw of `" + t.kata.main() + "`. It is a solution in which:"}
	for _, name := range append([]string{t.Wrong}, others...) {
		p.options = append(p.options, t.kata.Flaws[name])
	}
	return p
}

func (t *task) broke(ctx context.Context) (session.Step, error) {
	file := t.kata.names.breaking
	v, err := t.proveBreaking(ctx, t.kata, t.Wrong, t.Files[file])
	step := t.gated(runner.Result{Cases: []runner.Case{v.Case}}, "")
	if v.Status == runner.Passed {
		t.enter(&step, phaseName, nil)
		step.Add(t.Now, session.Event{Type: session.Prompted, Kind: phaseName, Text: t.flaws().String()})
	} else if err == nil && !strings.HasPrefix(v.Message, breaksNothing) {
		step.Events = nil // an input that can't be run costs no try
	} else if left := reviewTries - t.task(t.After(step)).tries(file); left > 0 {
		cost := words.If(t.Files[file] == t.state.Phase().Before[file], " The untouched input costs none.")
		step.Add(t.Now, say("That breaks nothing. Tries left: %d.%s", left, cost))
	} else {
		step.Add(t.Now, say("That was the last try. %s", t.answerNow()))
		t.end(&step)
	}
	return step, err
}

func (t *task) named(text string) (session.Step, error) {
	flaws := t.flaws()
	right, err := counter{Question: flaws.question, Options: flaws.options}.mark(text)
	if err != nil {
		return session.Step{}, err
	}
	step := t.Step(session.Event{Type: session.Answered, Kind: phaseName, Text: text})
	if right {
		step.Add(t.Now, session.Event{Type: session.Passed, Kind: markedRight, Text: "Right."})
	} else {
		step.Add(t.Now, say("No. %s", t.answerNow()))
	}
	t.end(&step)
	return step, nil
}
