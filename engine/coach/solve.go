package coach

import (
	"context"
	"fmt"
	"slices"

	"chiron/engine/exercise"
	"chiron/engine/runner"
)

// A trial is a solution under the bank's tests and the constraints.
type trial struct {
	// tests leaves out those that measure a constraint.
	tests       runner.Result
	constraints []runner.Case
	// checks is how the learner's own checks did, in a kata that asks for some.
	checks miss
}

func allPass(cases []runner.Case) bool {
	return !slices.ContainsFunc(cases, func(c runner.Case) bool { return c.Status != runner.Passed })
}

func (t trial) result() runner.Result {
	result := t.tests
	result.Cases = slices.Concat(t.tests.Cases, t.constraints)
	return result
}

// gateFiles takes nothing from the learner's tests.
func (k *kata) gateFiles(project exercise.Files) exercise.Files {
	return k.own(project).With(k.given(), k.Config(), k.bankTests())
}

// try runs the gate of the solve phase.
func (c Coach) try(ctx context.Context, k *kata, project exercise.Files) (trial, error) {
	result := c.Tester.Run(ctx, runner.Request{Files: k.gateFiles(project), Race: k.Race})
	if err := result.Err(); err != nil {
		return trial{}, err
	}
	return c.judge(ctx, k, project, result.Expecting(k.bankTests().Cases()))
}

// judge adds the constraints to a run.
func (c Coach) judge(ctx context.Context, k *kata, project exercise.Files, result runner.Result) (t trial, err error) {
	var wanted []string
	for _, constraint := range k.constraints {
		wanted = append(wanted, constraint.Catches...)
	}
	if len(wanted) > 0 {
		if t.checks, err = c.missedWrongs(ctx, k, k.names.checks, project[k.names.checks], wanted); err != nil {
			return t, err
		}
	}
	sources := c.Library.ParseAll(k.own(project))
	t.tests = result
	for _, constraint := range k.constraints {
		b := constraint.inSource(sources)
		if b == nil {
			b = constraint.inRun(result)
		}
		if b == nil && len(constraint.Catches) > 0 {
			b = k.uncaught(constraint, t.checks)
		}
		t.constraints = append(t.constraints, constraint.asCase(b))
		t.tests.Cases = slices.DeleteFunc(slices.Clone(t.tests.Cases), func(test runner.Case) bool { return constraint.Tests != "" && test.Group == constraint.Tests })
	}
	return t, nil
}

// uncaught never says what the flaws are: finding them is the task.
func (k *kata) uncaught(constraint Constraint, m miss) *breach {
	missed := slices.DeleteFunc(slices.Clone(constraint.Catches), func(name string) bool { return !slices.Contains(m.names, name) })
	b := &breach{file: k.names.checks, line: 1}
	switch {
	case m.reason != "":
		b.message = k.names.checks + ": " + m.reason
	case len(missed) == 0:
		return nil
	case slices.Contains(missed, "start"):
		b.message = "your checks pass on the code as you found it, so they don't show the fault"
	case slices.Contains(missed, k.Handed) && len(constraint.Catches) == 1:
		b.message = "your checks pass on the solution with the planted flaw"
	default:
		b.message = fmt.Sprintf("your checks let %d of %d flawed solutions through; each breaks something that the brief says", len(missed), len(constraint.Catches))
	}
	return b
}
