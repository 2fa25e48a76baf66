package coach

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/mutate"
	"chiron/engine/runner"
	"chiron/engine/words"
)

const mutantsTried = 8

func (c Coach) mutantsOf(own exercise.Files) []mutate.Mutant {
	var all []mutate.Mutant
	for _, src := range c.Library.ParseAll(own) {
		all = append(all, mutate.All(src)...)
	}
	return all
}

// guarded gives a mutant's file with loops that give up.
func (c Coach) guarded(m mutate.Mutant) exercise.Files {
	files := exercise.Files{m.File: m.Text}
	for _, src := range c.Library.ParseAll(files) {
		files[m.File] = mutate.Guard(src)
	}
	return files
}

// ranAway is true of a run that was cut off. That may be the machine's doing, so it never counts against the learner.
func ranAway(result runner.Result) bool {
	if p := result.Problem; p != nil && p.Kind != runner.Crash {
		return true
	}
	text := exercise.Failures(result)
	return strings.Contains(text, mutate.Runaway) || strings.Contains(text, "timed out")
}

// crashed is true of a failure that any call would show, asserted on or not.
func crashed(result runner.Result) bool {
	text := exercise.Failures(result)
	return result.Problem != nil && !strings.Contains(text, "data race") || ranAway(result) || strings.Contains(text, "TypeError") || strings.Contains(text, "RangeError")
}

// unfit says why a learner's test file can't serve as evidence, going by its run on correct code.
func unfit(result runner.Result, code string) string {
	switch {
	case result.Problem != nil:
		return fmt.Sprintf("it doesn't run on %s: %s", code, result.Problem)
	case len(result.Cases) == 0:
		return "it holds no test"
	case result.Count(runner.Failed) > 0:
		return fmt.Sprintf("it fails on %s:\n%s", code, exercise.Failures(result))
	case !result.Green():
		return "it skips a test, or focuses on one"
	}
	return ""
}

// proveRegression runs the learner's test on their solution, and on the mutants of it that the bank's tests catch.
func (c Coach) proveRegression(ctx context.Context, k *kata, own exercise.Files, text string) (verdict, error) {
	const mine, bank = 0, 1
	v := newVerdict(regressionProof, k.names.regression)
	base := own.With(k.given(), k.Key[keyHarness], k.bankTests(), exercise.Files{k.names.regression: text})
	suites := [][]string{{k.names.regression}, k.bankTests().Names()}
	mutants := mutate.Sample(c.mutantsOf(own), words.Seed(own[k.main()]), mutantsTried)
	batch := runner.Batch{Race: k.Race, Variants: []runner.Variant{{Files: base, Suites: suites[:1]}}}
	batch.Progress = func(done, total int) { c.report("running your test on %d mutants: %d%%", len(mutants), 100*done/total) }
	for _, m := range mutants {
		batch.Variants = append(batch.Variants, runner.Variant{Files: base.With(c.guarded(m)), Suites: suites, Suspect: true})
	}
	c.report("building %d mutants of your solution", len(mutants))
	results := c.Tester.RunAll(ctx, batch)
	if err := results[0][mine].Err(); err != nil {
		return v, err
	}
	if reason := unfit(results[0][mine], "your own solution"); reason != "" {
		return v.fail("%s", reason), nil
	}
	var survivors []string
	telling := false
	for i, run := range results[1:] {
		killed := !run[mine].Green()
		if run[bank].DoesNotCompile() || run[bank].Green() || ranAway(run[bank]) && !killed {
			continue
		}
		v.total++
		if telling = telling || !crashed(run[bank]); killed {
			v.caught++
		} else {
			survivors = append(survivors, mutants[i].String())
		}
	}
	if !telling { // a solution with little to mutate must not let an empty test through
		missed, err := c.missedWrongs(ctx, k, k.names.regression, text, k.wrongNames())
		if err != nil || missed.reason != "" {
			return v.fail("your solution has too few mutants, so the test is run on the kata's own solutions, and %s", missed.reason), err
		}
		v.total, v.caught = v.total+len(k.wrongNames()), v.caught+len(k.wrongNames())-len(missed.names)
		for _, name := range missed.names {
			survivors = append(survivors, "a solution in which "+k.Flaws[name])
		}
	}
	if len(survivors) > 0 {
		return v.fail("it still passes with %d of the %d faults that count:\n%s", len(survivors), v.total, strings.Join(survivors, "\n")), nil
	}
	return v.pass("it passes on your solution, and fails on all %d faults planted in it", v.total), nil
}

// A miss is the wrong solutions that a learner's tests let through, or the reason why the tests are unfit.
type miss struct {
	names  []string
	reason string
}

func (c Coach) missedWrongs(ctx context.Context, k *kata, file, text string, names []string) (miss, error) {
	batch := runner.Batch{Race: k.Race}
	for i, name := range slices.Concat([]string{""}, names) {
		files := k.wrong(name).With(k.Key[keyHarness], k.stage().Tests, exercise.Files{file: text})
		batch.Variants = append(batch.Variants, runner.Variant{Files: files, Suites: [][]string{{file}}, Suspect: i > 0})
	}
	results := c.Tester.RunAll(ctx, batch)
	m := miss{reason: unfit(results[0][0], "a correct solution")}
	for i, name := range names {
		if run := results[i+1][0]; run.Green() || run.DoesNotCompile() {
			m.names = append(m.names, name)
		}
	}
	return m, results[0][0].Err()
}
