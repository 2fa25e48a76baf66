package coach

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/rules"
	"chiron/engine/runner"
)

const hintRungs = 4

// faults lists what makes a kata unplayable, without running it.
func (k *kata) faults() (problems []string) {
	need := func(ok bool, format string, args ...any) {
		if !ok {
			problems = append(problems, fmt.Sprintf(format, args...))
		}
	}
	if len(k.Stages) != 1 || k.stage().Name != phaseSolve || len(k.stage().Solution.Sources()) != 1 {
		return []string{"a kata has the one phase solve, whose solution has one source file"}
	}
	need(progress.TierOf(k.Skill) > 0, "%q is no skill", k.Skill)
	need(k.Minutes >= 10 && k.Minutes <= 20, "minutes is 10 to 20")
	need(k.Start[k.main()] != "", "start/%s is missing", k.main())
	need(k.Predict.Question != "" && k.Predict.Framing != "" && len(k.Predict.Options) >= 3, "predict needs a question, three or more options and a framing")
	need(len(k.Hints) == hintRungs, "there are four hints")
	need(len(k.stage().Hidden.Cases()) > 0, "there are no hidden tests")
	need(len(k.wrongNames()) >= 3 && slices.Equal(k.wrongNames(), sortedKeys(k.Flaws)), "flaws describes each of three or more wrong solutions, %v", k.wrongNames())
	need(k.Flaws[k.Shown] != "", "shown names no wrong solution")
	need(k.Handed == "" && progress.TierOf(k.Skill) < len(progress.Tiers) || k.Flaws[k.Handed] != "" && k.Handed != k.Shown, "handed names a wrong solution other than shown, and tier 5 needs it")
	need(len(k.Counter) == 2, "there are two counter-questions")
	for _, q := range k.Counter {
		need(q.Question != "" && q.Why != "" && (len(q.Options) >= 3) != (len(q.Accept) > 0), "a counter-question has a why, and either three or more options or accept")
	}
	need(k.Key[keyHarness][k.names.harness] != "", "key/harness/%s is missing", k.names.harness)
	for _, name := range k.names.proofs() {
		need(k.Key[keyProof][name] != "", "key/proof/%s is missing", name)
	}
	need(len(k.constraints) > 0, "there is no constraint")
	catchesHanded := k.Handed == ""
	for _, c := range k.constraints {
		need(c.Text != "", "a constraint has no text")
		need(c.Tests == "" || slices.ContainsFunc(k.stage().Cases(), func(test runner.Case) bool { return test.Group == c.Tests }), "no visible test is in the group %q", c.Tests)
		for _, name := range c.Catches {
			need(name == "start" || k.Flaws[name] != "", "catches names %q, which is no wrong solution", name)
			need(k.Start[k.names.checks] != "" && k.stage().Solution[k.names.checks] != "", "catches needs %s in start/ and in the solution", k.names.checks)
			catchesHanded = catchesHanded || name == k.Handed
		}
	}
	need(catchesHanded, "no constraint catches the handed solution")
	return slices.Compact(problems)
}

// Check proves, by running it, that a kata keeps the coach's rules.
func Check(ctx context.Context, library *rules.Library, p *exercise.Proof) {
	k, err := open(p.Exercise)
	if err != nil {
		p.Problems = append(p.Problems, err.Error())
		return
	}
	for _, constraint := range k.constraints {
		lang := library.Language(k.Lang)
		if err := errors.Join(constraint.Ban.Validate(lang), constraint.Require.Validate(lang)); err != nil {
			p.Fail("constraints.yaml: %v", err)
			return
		}
	}
	c := Coach{Library: library, Tester: p.Tester}
	for _, step := range []func(context.Context, *kata, *exercise.Proof) error{c.checkSolutions, c.checkHarness, c.checkProofs} {
		if err := step(ctx, k, p); err != nil {
			p.Fail("%v", err)
		}
		if len(p.Problems) > 0 {
			return
		}
	}
	whole := k.Project(k.Solution(0), 0).With(k.Key[keyHarness])
	p.CheckStyle(ctx, map[string]exercise.Files{"the reference proofs": whole.With(k.Key[keyProof], k.suspect(k.Shown)), "the blank proofs": whole.With(k.blanks())})
}

func (c Coach) checkSolutions(ctx context.Context, k *kata, p *exercise.Proof) error {
	projects := map[string]exercise.Files{"start": k.Start, "reference": k.Solution(0), "alternative": k.Solution(0).With(k.Alternative)}
	for _, name := range k.wrongNames() {
		projects["wrong/"+name] = k.wrong(name)
	}
	for name, files := range k.Key {
		if strings.HasPrefix(name, keyLazy) {
			projects[name] = k.Solution(0).With(files)
		}
	}
	batch := runner.Batch{Race: k.Race}
	for _, name := range sortedKeys(projects) {
		batch.Variants = append(batch.Variants, runner.Variant{Files: k.gateFiles(projects[name]), Suites: [][]string{k.bankTests().Names()}})
	}
	results, broken := c.Tester.RunAll(ctx, batch), map[string]bool{}
	for i, name := range sortedKeys(projects) {
		run := results[i][0]
		if err := run.Err(); err != nil {
			return err
		}
		if name == "reference" {
			p.CheckDeclared(run, k.bankTests().Cases())
		}
		run = run.Expecting(k.bankTests().Cases())
		label, isWrong := strings.CutPrefix(name, "wrong/")
		if run.Problem != nil && !strings.Contains(run.Problem.Message, "data race") {
			p.Fail("%s must get through the tests without a crash: %s", name, run.Problem)
			continue
		}
		if isWrong {
			visible := runner.Result{Cases: run.Cases}.Expecting(k.stage().Cases())
			if run.Green() {
				p.Fail("the wrong solution %s passes", label)
			} else if (label == k.Handed || label == k.Shown) && !allPass(visible.Cases) {
				p.Fail("%s isn't plausible, as the visible tests catch it:\n%s", label, exercise.Failures(runner.Result{Cases: visible.Cases}))
			}
			continue
		}
		t, err := c.judge(ctx, k, projects[name], run)
		switch {
		case err != nil:
			return err
		case name == "start" && t.tests.Green() && allPass(t.constraints):
			p.Fail("the starter passes")
		case strings.HasPrefix(name, keyLazy) && !t.tests.Green():
			p.Fail("%s must be correct, so that only a constraint stops it:\n%s", name, exercise.Failures(t.tests))
		case strings.HasPrefix(name, keyLazy):
			for _, constraint := range t.constraints {
				broken[constraint.Name] = broken[constraint.Name] || constraint.Status != runner.Passed
			}
		case name != "start" && !t.result().Green():
			p.Fail("the %s solution fails:\n%s", name, exercise.Failures(t.result()))
		}
	}
	for _, constraint := range k.constraints {
		if !broken[constraint.Text] && len(p.Problems) == 0 {
			p.Fail("no solution in key/lazy…/ breaks the constraint %q", constraint.Text)
		}
	}
	return nil
}

// checkHarness proves that a difference in output means a wrong solution, and that an empty proof fails.
func (c Coach) checkHarness(ctx context.Context, k *kata, p *exercise.Proof) error {
	solutions := append([]exercise.Files{k.reference(), k.reference().With(k.Alternative.Sources())}, k.wrongs()...)
	watches, err := c.observe(ctx, k, k.names.invariant, k.Key[keyProof][k.names.invariant], solutions...)
	if err != nil {
		return err
	}
	for _, w := range watches {
		if w.problem != nil {
			return fmt.Errorf("the harness must get through its inputs with every solution: %s", w.problem)
		}
	}
	right := watches[0].sightings
	for i, seen := range right {
		switch other := watches[1].sightings[i]; {
		case !seen.Valid || seen.Crashed || !seen.Holds || seen.Claim == "":
			return fmt.Errorf("a generated input must be valid, and the reference invariant must hold with a claim: %+v", seen)
		case seen.Input != other.Input || seen.Output != other.Output:
			return fmt.Errorf("two correct runs differ, so the harness isn't deterministic or its output isn't canonical:\n%+v\n%+v", seen, other)
		}
	}
	for i, name := range k.wrongNames() {
		seen := watches[2+i].sightings
		if !slices.ContainsFunc(seen, func(s sighting) bool { return !s.Holds }) {
			p.Fail("the reference invariant accepts %s on every generated input", name)
		} else if at := slices.IndexFunc(seen, func(s sighting) bool { return s.Crashed }); at >= 0 {
			p.Fail("%s crashes, which any invariant would be credited with: %+v", name, seen[at])
		}
	}
	return nil
}

func (c Coach) checkProofs(ctx context.Context, k *kata, p *exercise.Proof) error {
	breaking, err := c.proveBreaking(ctx, k, k.Shown, k.Key[keyProof][k.names.breaking])
	if err != nil {
		return err
	}
	blank, err := c.observe(ctx, k, k.names.breaking, k.blanks()[k.names.breaking], append([]exercise.Files{k.reference()}, k.wrongs()...)...)
	if err != nil {
		return err
	}
	for _, w := range blank {
		if w.problem != nil || !w.sightings[0].Valid || w.sightings[0].Output != blank[0].sightings[0].Output {
			p.Fail("the harness's sample must be a valid input on which every wrong solution is right: %+v %v", w.sightings, w.problem)
			break
		}
	}
	regression, err := c.proveRegression(ctx, k, k.own(k.reference()), k.Key[keyProof][k.names.regression])
	for _, v := range []verdict{breaking, regression} {
		if err == nil && v.Status != runner.Passed {
			p.Fail("the reference %s is refused: %s", v.Name, v.Message)
		}
	}
	return err
}
