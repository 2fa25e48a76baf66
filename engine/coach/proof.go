package coach

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/runner"
)

// ProofGroup holds the proofs among the cases of a run.
const ProofGroup = "Proof"

// The names of the proofs.
const (
	invariantProof  = "invariant"
	breakingProof   = "breaking input"
	regressionProof = "regression test"
)

const breaksNothing = "it breaks nothing"

// A verdict is on one proof. caught of total faults were noticed.
type verdict struct {
	runner.Case
	caught, total int
}

func newVerdict(name, file string) verdict {
	return verdict{Case: runner.Case{Group: ProofGroup, Name: name, File: file, Line: 1}}
}

func (v verdict) fail(format string, args ...any) verdict {
	v.Status, v.Message = runner.Failed, fmt.Sprintf(format, args...)
	return v
}

func (v verdict) pass(format string, args ...any) verdict {
	v.Status, v.Output = runner.Passed, fmt.Sprintf(format, args...)
	return v
}

func (v verdict) failToRun(p *runner.Problem) verdict {
	if p.File == v.File {
		v.Line = p.Line
	}
	if p.Kind == runner.CompileError {
		return v.fail("it doesn't compile on its own, beside the harness and another solution: %s", p)
	}
	return v.fail("it didn't finish: %s", p)
}

func clip(text string) string {
	const limit = 400
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit]) + "…"
	}
	return text
}

// shortest picks the sighting that is easiest to read among those that pass a test, or gives -1.
func shortest(sightings []sighting, test func(i int) bool) int {
	best := -1
	for i, seen := range sightings {
		if test(i) && (best < 0 || len(seen.Input) < len(sightings[best].Input)) {
			best = i
		}
	}
	return best
}

// proveInvariant holds the predicate to the reference, and to each known wrong solution.
func (c Coach) proveInvariant(ctx context.Context, k *kata, text string) (verdict, error) {
	c.report("trying the invariant on %d inputs", generatedInputs)
	solutions := append([]exercise.Files{k.reference()}, k.wrongs()...)
	watches, err := c.observe(ctx, k, k.names.invariant, text, solutions...)
	v := newVerdict(invariantProof, k.names.invariant)
	if err != nil {
		return v, err
	}
	right := watches[0].sightings
	if watches[0].problem != nil {
		return v.failToRun(watches[0].problem), nil
	}
	if at := shortest(right, func(i int) bool { return !right[i].Holds }); at >= 0 {
		return v.fail("it is false, or crashes, for a correct result.\ninput: %s\ncorrect: %s", clip(right[at].Input), clip(right[at].Output)), nil
	}
	missed := ""
	for _, w := range watches[1:] {
		v.total++
		if w.problem != nil || slices.ContainsFunc(w.sightings, func(seen sighting) bool { return !seen.Holds }) {
			v.caught++
		} else if at := shortest(w.sightings, func(i int) bool { return w.sightings[i].Output != right[i].Output }); missed == "" && at >= 0 {
			missed = fmt.Sprintf("\ninput: %s\nlet through: %s\ncorrect: %s", clip(right[at].Input), clip(w.sightings[at].Output), clip(right[at].Output))
		}
	}
	switch {
	case v.caught < v.total:
		return v.fail("it accepts %d of the %d known wrong solutions.%s", v.total-v.caught, v.total, missed), nil
	case strings.TrimSpace(right[0].Claim) == "":
		return v.fail("the predicate is right, but the claim is empty: say it in one sentence"), nil
	}
	return v.pass("%q holds on %d inputs and rejects all %d wrong solutions (the sentence itself is not scored)", right[0].Claim, len(right), v.total), nil
}

// proveBreaking compares what the reference and one wrong solution do with the learner's input.
func (c Coach) proveBreaking(ctx context.Context, k *kata, wrong, text string) (verdict, error) {
	c.report("running the breaking input")
	watches, err := c.observe(ctx, k, k.names.breaking, text, k.reference(), k.wrong(wrong))
	v := newVerdict(breakingProof, k.names.breaking)
	if err != nil {
		return v, err
	}
	if watches[0].problem != nil {
		return v.failToRun(watches[0].problem), nil
	}
	switch right, suspect := watches[0].sightings[0], watches[1]; {
	case !right.Valid:
		return v.fail("the input is outside the problem; %s says which are valid.\ninput: %s", k.names.harness, clip(right.Input)), nil
	case right.Crashed:
		return v.fail("the input crashes a correct solution too, so it shows nothing: %s", clip(right.Output)), nil
	case suspect.problem != nil:
		return v.pass("the suspect %s", suspect.problem.Message), nil
	case suspect.sightings[0].Output == right.Output:
		return v.fail(breaksNothing+": the suspect gives the correct result.\ninput: %s\nresult: %s", clip(right.Input), clip(right.Output)), nil
	default:
		return v.pass("the suspect gives %s where %s is correct", clip(suspect.sightings[0].Output), clip(right.Output)), nil
	}
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
