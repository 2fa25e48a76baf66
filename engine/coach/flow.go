package coach

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
)

// The kinds of event that a kata's report reads.
const (
	saidHanded  = "handed"
	markedRight = "right"
)

// brief puts the constraints first, where a small pane shows them.
func (k *kata) brief() (text string) {
	for _, constraint := range k.constraints {
		text += "\n\n**Constraint.** " + strings.TrimSuffix(strings.TrimSpace(constraint.Text), ".") + "."
	}
	return strings.TrimSpace(k.stage().Brief) + text
}

func (k *kata) proofBrief() string {
	return fmt.Sprintf("Now prove that you understand it. Each proof is run; `%s` has the types.\n\n"+
		"1. `%s`: what is true of every correct result? It must hold on generated inputs, and reject the known wrong solutions.\n"+
		"2. `%s`: an input on which the solution in `%s` misbehaves.\n"+
		"3. `%s`: tests that pass on your solution, and fail when a fault is planted in it.",
		k.names.harness, k.names.invariant, k.names.breaking, k.names.suspect, k.names.regression)
}

func (k *kata) prediction() poll {
	p := poll{question: k.Predict.Question}
	for _, option := range k.Predict.Options {
		p.options = append(p.options, option.Text)
	}
	return p
}

func (k *kata) openKata(t terms) session.Opening {
	total := float64(k.Minutes)
	o := session.Opening{Kind: progress.Kata, Files: k.Project(k.Start, 0), Plan: session.Plan{Title: k.Title, Exercise: k.Exercise, Exclusive: true, Parks: true, Subject: session.Pack(t)}}
	o.Plan.Phases = []session.Phase{
		{Name: phasePredict, Brief: k.brief(), Budget: minutes(1), Exit: session.ByAnswer},
		{Name: phaseSolve, Brief: k.brief(), Budget: minutes(0.55*total - 1), Exit: session.ByTests},
		{Name: phaseProve, Brief: k.proofBrief(), Budget: minutes(0.45*total - 1), Exit: session.ByTests},
		{Name: phaseCounter, Brief: k.stage().Brief, Budget: minutes(1), Exit: session.ByAnswer},
	}
	if t.Barred != "" {
		o.Events = append(o.Events, say("This kata demonstrates nothing: %s.", t.Barred))
	}
	o.Events = append(o.Events, session.Event{Type: session.Prompted, Kind: phasePredict, Text: "Before you write anything: " + k.prediction().String() + " “No idea” is an answer too."})
	return o
}

// predicted meets a wrong idea with a case that it can't explain, and no idea with the framing.
func (t *task) predicted(text string) (step session.Step) {
	if text != "" {
		reply := t.kata.Predict.Framing
		if pick := t.kata.prediction().pick(text); pick >= 0 {
			reply = t.kata.Predict.Options[pick].Response
		}
		step.Add(t.Now, session.Event{Type: session.Answered, Kind: phasePredict, Text: text}, say("%s", reply))
	}
	t.enter(&step, phaseSolve, nil)
	return step
}

// climb gives the next rung only for code that differs from what every earlier rung was given for.
func (t *task) climb() session.Step {
	given := t.Of(session.Hinted)
	attempt := func(files exercise.Files) string {
		return t.spelling(t.kata.own(files).With(exercise.Files{t.kata.names.checks: files[t.kata.names.checks]}))
	}
	now := attempt(t.Files)
	switch {
	case len(given) == hintRungs:
		return t.Step(say("That was the last rung. “Just answer” shows the solution."))
	case len(given) > 0 && (now == attempt(t.kata.Start) || slices.ContainsFunc(given, func(e session.Event) bool { return attempt(e.Files) == now })):
		return t.Step(say("The next hint takes a new attempt: change the code first."))
	}
	text := strings.TrimSpace(t.kata.Hints[len(given)])
	if flaw := t.lastMissed(); flaw != "" && len(given)+1 >= nudgeRung {
		text += "\n\nYour checks let through a solution in which " + flaw + "."
	}
	if len(given)+1 == hintRungs {
		text += "\n\nThat was teaching, so a variant comes next, and only that can count."
	}
	return t.Step(session.Event{Type: session.Hinted, Number: len(given) + 1, Text: text, Files: t.Files})
}

// nudgeRung is the first that may name a flaw which the learner's checks miss.
const nudgeRung = 3

// lastMissed describes a wrong solution that the checks let through at the last gate, or is "".
func (t *task) lastMissed() string {
	var missed []string
	if gates := t.Of(session.Gated); len(gates) > 0 && json.Unmarshal(gates[len(gates)-1].Data, &missed) == nil && len(missed) > 0 {
		return t.kata.Flaws[missed[0]]
	}
	return ""
}

// awaitsHandOver is true while a kata's checks are being written for a solution that is yet to come.
func (t *task) awaitsHandOver() bool {
	k := t.kata
	return k.Handed != "" && t.Files[k.main()] == k.Start[k.main()] && !slices.ContainsFunc(t.Events, func(e session.Event) bool { return e.Kind == saidHanded })
}

func (t *task) handOver(ctx context.Context) (session.Step, error) {
	k := t.kata
	missed, err := t.missedWrongs(ctx, k, k.names.checks, t.Files[k.names.checks], []string{k.Handed})
	if err != nil {
		return session.Step{}, err
	}
	v := newVerdict("your checks pass on a correct solution", k.names.checks)
	if missed.reason != "" {
		return t.gated(runner.Result{Cases: []runner.Case{v.fail("%s", missed.reason).Case}}, "The checks come first, and they aren't ready."), nil
	}
	caught, outcome := newVerdict("your checks catch the planted flaw", k.names.checks).pass(""), "Your checks catch its flaw. Mend it."
	if len(missed.names) > 0 {
		caught, outcome = caught.fail("they pass on the solution that was handed to you"), "It has one flaw, and your checks let it through. Tighten them, and mend it."
	}
	step := t.gated(runner.Result{Cases: []runner.Case{v.pass("").Case, caught.Case}}, "")
	handed := exercise.Files{k.main(): k.wrong(k.Handed)[k.main()]}
	step.Write = writing(handed)
	step.Add(t.Now, session.Event{Type: session.Said, Kind: saidHanded, Files: t.Files.With(handed), Text: fmt.Sprintf("A plausible solution is now in `%s`. %s", k.main(), outcome)})
	return step, nil
}

// gate leaves out the places of tests that the learner doesn't have.
func (t *task) gate(ctx context.Context) (trial, error) {
	tried, err := t.try(ctx, t.kata, t.Files)
	for i, c := range tried.tests.Cases {
		if t.Files[c.File] == "" && c.File != "" {
			tried.tests.Cases[i].File, tried.tests.Cases[i].Line, tried.tests.Cases[i].Detail = "", 0, ""
		}
	}
	return tried, err
}

func (tried trial) whyNot() string {
	if !tried.tests.Green() {
		return fmt.Sprintf("Not yet: %d of the kata's %d tests pass.", tried.tests.Count(runner.Passed), len(tried.tests.Cases))
	}
	return "The tests pass, and a constraint is broken."
}

func (t *task) solved(ctx context.Context) (session.Step, error) {
	k := t.kata
	if t.awaitsHandOver() {
		return t.handOver(ctx)
	} else if t.Kind == progress.Exam {
		return t.handIn(ctx)
	}
	tried, err := t.gate(ctx)
	if err != nil || !tried.result().Green() {
		step := t.gated(tried.result(), tried.whyNot())
		step.Events[0].Data = session.Pack(tried.checks.names)
		return step, err
	}
	step := t.gated(tried.result(), "The tests pass, and the constraints hold. The files for the three proofs are in the project.")
	blanks := k.blanks()
	maps.DeleteFunc(blanks, func(name, _ string) bool { return t.Files[name] != "" })
	t.enter(&step, phaseProve, blanks.With(k.Key[keyHarness], k.suspect(k.Shown)))
	return step, nil
}

// standing finds a pass of the check from the last gate, if none of the files that it rests on has changed.
func (t *task) standing(name string, files ...string) (verdict, bool) {
	gates := t.Of(session.Gated)
	last := gates[len(gates)-1] // that of the solve phase, at least
	at := slices.IndexFunc(last.Result.Cases, func(c runner.Case) bool { return c.Group == ProofGroup && c.Name == name && c.Status == runner.Passed })
	if at < 0 || slices.ContainsFunc(files, func(file string) bool { return last.Files[file] != t.Files[file] }) {
		return verdict{}, false
	}
	return verdict{Case: last.Result.Cases[at]}, true
}

func (t *task) proved(ctx context.Context) (session.Step, error) {
	k, own := t.kata, t.kata.own(t.Files)
	if !maps.Equal(own, k.own(t.state.Phase().Before)) {
		if tried, err := t.gate(ctx); err != nil || !tried.result().Green() {
			return t.gated(tried.result(), "The solution has changed since it passed. "+tried.whyNot()), err
		}
	}
	var result runner.Result
	for _, proof := range []struct {
		name  string
		files []string
		run   func(text string) (verdict, error)
	}{
		{invariantProof, []string{k.names.invariant}, func(text string) (verdict, error) { return t.proveInvariant(ctx, k, text) }},
		{breakingProof, []string{k.names.breaking}, func(text string) (verdict, error) { return t.proveBreaking(ctx, k, k.Shown, text) }},
		{regressionProof, append([]string{k.names.regression}, own.Names()...), func(text string) (verdict, error) { return t.proveRegression(ctx, k, own, text) }},
	} {
		v, stands := t.standing(proof.name, proof.files...)
		if text := t.Files[proof.files[0]]; text == "" {
			v = newVerdict(proof.name, "").fail("%s is missing or empty", proof.files[0])
		} else if !stands {
			var err error
			if v, err = proof.run(text); err != nil {
				return session.Step{}, err
			}
		}
		if result.Cases = append(result.Cases, v.Case); t.Turn.Progress != nil {
			t.Turn.Progress(runner.Result{Cases: slices.Clone(result.Cases)})
		}
	}
	if !result.Green() {
		return t.gated(result, fmt.Sprintf("%d of 3 proofs hold.", result.Count(runner.Passed))), nil
	}
	step := t.gated(result, "All three proofs hold.")
	t.enter(&step, phaseCounter, nil)
	step.Add(t.Now, t.askCounter(0))
	return step, nil
}

func (t *task) askCounter(number int) session.Event {
	return session.Event{Type: session.Prompted, Kind: phaseCounter, Number: number, Text: t.kata.Counter[number].String()}
}

func (t *task) countered(text string) (session.Step, error) {
	number := t.state.Prompt.Number
	q := t.kata.Counter[number]
	right, err := q.mark(text)
	if err != nil {
		return session.Step{}, err
	}
	step := t.Step(session.Event{Type: session.Answered, Kind: phaseCounter, Number: number, Text: text})
	if right {
		step.Add(t.Now, session.Event{Type: session.Passed, Kind: markedRight, Text: "Right. " + strings.TrimSpace(q.Why)})
	} else if step.Add(t.Now, say("No: %s. %s", strings.TrimSuffix(q.right(), "."), q.Why)); number+1 < len(t.kata.Counter) {
		step.Add(t.Now, t.askCounter(number+1))
		return step, nil
	}
	t.end(&step)
	return step, nil
}

// ReferenceProofs gives a kata's proofs with their harness, if the phase is one that has them.
func ReferenceProofs(e *exercise.Exercise, phase string) (files exercise.Files, isPhase bool) {
	if e.Kind != progress.Kata || !slices.Contains([]string{phasePredict, phaseProve, phaseCounter}, phase) {
		return nil, false
	} else if phase == phasePredict {
		return nil, true
	}
	return e.Key[keyHarness].With(e.Key[keyProof]), true
}
