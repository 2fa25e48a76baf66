package interview

import (
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/runner"
)

// An interview's hidden tests are twins: each has the name of a visible test, and checks the same with other values.
// So they ask nothing new of the candidate, and answers that are hard-coded don't open the gate.

// twinMark ends the name of a group of twins.
const twinMark = "Again"

func isTwin(c runner.Case) bool { return strings.HasSuffix(c.Group, twinMark) }

func siblingOf(twin runner.Case) string {
	twin.Group = strings.TrimSpace(strings.TrimSuffix(twin.Group, twinMark))
	return twin.ID()
}

// withTwins gives the problem with the twins among its tests.
func withTwins(e *exercise.Exercise) *exercise.Exercise {
	all := *e
	all.Stages = slices.Clone(e.Stages)
	for i, stage := range e.Stages {
		all.Stages[i].Tests, all.Stages[i].Hidden = stage.Tests.With(exercise.AddTests(stage.Tests, stage.Hidden)), nil
	}
	return &all
}

// withoutTwins takes the twins out of a run, and fails each visible test whose twin has failed.
func withoutTwins(result runner.Result) runner.Result {
	all := result.Cases
	result.Cases = slices.DeleteFunc(slices.Clone(all), isTwin)
	for _, twin := range all {
		// A run that ended early has its problem to show, and says nothing of the twins that it didn't reach.
		if !isTwin(twin) || twin.Status != runner.Failed || twin.Message == runner.NotRun && result.Problem != nil {
			continue
		}
		at := slices.IndexFunc(result.Cases, func(c runner.Case) bool { return c.ID() == siblingOf(twin) })
		if at < 0 || result.Cases[at].Status != runner.Passed {
			continue
		}
		visible := result.Cases[at]
		twin.Group, twin.Line, twin.Message = visible.Group, visible.Line, "it passes as written, but not with other values: "+twin.Message
		result.Cases[at] = twin
	}
	return result
}

func checkTwins(p *exercise.Proof) {
	for _, stage := range p.Stages {
		for _, twin := range stage.Hidden.Cases() {
			isSibling := func(c runner.Case) bool { return c.ID() == siblingOf(twin) }
			if !slices.Equal(stage.Hidden.Names(), stage.Tests.Names()) || !isTwin(twin) || !slices.ContainsFunc(stage.Cases(), isSibling) {
				p.Fail("the hidden test %q of %s needs the file and name of a visible one, and its group with %q at the end", twin.Name, stage.Name, twinMark)
			}
		}
	}
}
