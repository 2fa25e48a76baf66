package coach

import (
	"context"
	"errors"
	"fmt"
	"path"
	"strings"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/mutate"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/words"
)

const (
	huntCandidates = 12
	effortTries    = 2
	effortTime     = 5 * time.Minute
)

// A quarry is code with a fault planted in it. It is stored, so the JSON names are a format.
type quarry struct {
	Mutant   mutate.Mutant `json:"mutant"`
	Original string        `json:"original"`
	// Support is all else that the file needs to build.
	Support exercise.Files `json:"support"`
	// Oracle holds tests that tell right from wrong. The learner doesn't get them, and there may be none.
	Oracle   exercise.Files `json:"oracle,omitempty"`
	TestFile string         `json:"test_file"`
	// Blank is that file as the learner gets it.
	Blank string `json:"blank"`
}

func (k *kata) quarry(solved exercise.Files) *quarry {
	own := k.own(solved)
	q := &quarry{Original: own[k.main()], Support: own.With(k.given(), k.Config()), Oracle: k.bankTests(), TestFile: k.names.regression, Blank: k.blanks()[k.names.regression]}
	delete(q.Support, k.main())
	q.Mutant.File = k.main()
	return q
}

// run tests one version of the file. Without tests, it only proves that the file builds.
func (c Coach) run(ctx context.Context, e *exercise.Exercise, q *quarry, text string, tests exercise.Files) (runner.Result, error) {
	if len(tests) == 0 {
		tests = exercise.Files{q.TestFile: q.Blank}
	}
	guarded := c.guarded(mutate.Mutant{File: q.Mutant.File, Text: text})
	result := c.Tester.Run(ctx, runner.Request{Files: q.Support.With(guarded, tests), Race: e.Race})
	return result, result.Err()
}

// plant takes the first mutant that builds and that fails a few of the oracle's tests, without a crash.
func (c Coach) plant(ctx context.Context, e *exercise.Exercise, q *quarry, seed uint64) error {
	c.report("checking that the code runs")
	before, err := c.run(ctx, e, q, q.Original, q.Oracle)
	if err == nil && !before.Green() && len(q.Oracle) > 0 {
		q.Oracle = nil // tests that fail already can't tell anything
		before, err = c.run(ctx, e, q, q.Original, nil)
	}
	if err != nil {
		return err
	} else if !before.Green() {
		return fmt.Errorf("a copy of %s doesn't run outside its project: %s", q.Mutant.File, exercise.Failures(before))
	}
	best, bestRank := mutate.Mutant{}, 0
	for i, m := range mutate.Sample(c.mutantsOf(exercise.Files{q.Mutant.File: q.Original}), seed, huntCandidates) {
		c.report("planting a fault: try %d", i+1)
		run, err := c.run(ctx, e, q, m.Text, q.Oracle)
		if err != nil {
			return err
		}
		rank := subtlety(m, run, len(q.Oracle) > 0)
		if rank > bestRank {
			best, bestRank = m, rank
		}
		if rank == subtle {
			break
		}
	}
	if bestRank == 0 {
		return errNoFault
	}
	q.Mutant = best
	return nil
}

var errNoFault = errors.New("it has no comparison, boundary, default or update in which a fault can be planted")

const subtle = 4

// subtlety is 0 for a mutant that is of no use.
func subtlety(m mutate.Mutant, run runner.Result, hasOracle bool) int {
	switch {
	case run.DoesNotCompile() || ranAway(run):
		return 0
	case !hasOracle && (m.Kind == mutate.Boundary || m.Kind == mutate.Lock):
		return 1 // no test may be able to tell it from the original
	case !hasOracle:
		return subtle
	case run.Green():
		return 0
	case crashed(run):
		return 2
	case 2*run.Count(runner.Failed) > len(run.Cases):
		return 3
	}
	return subtle
}

func openHunt(e *exercise.Exercise, t terms, about string) session.Opening {
	q := t.Quarry
	find := fmt.Sprintf("One fault has been planted in `%s`. Find it, mend it, and say `done`. You can try things out in `%s`.", q.Mutant.File, q.TestFile)
	find += words.If(len(q.Oracle) == 0, " There are no tests to judge by, so only the code exactly as it was counts as mended.")
	catch := fmt.Sprintf("Now write the test that would have caught it, in `%s`. It must pass on the mended code, and fail with the fault.", q.TestFile)
	o := session.Opening{Kind: progress.Hunt, Files: q.Support.With(exercise.Files{q.Mutant.File: q.Mutant.Text, q.TestFile: q.Blank})}
	o.Plan = session.Plan{Title: e.Title, Exercise: e, Exclusive: true, Parks: true, Subject: session.Pack(t), Phases: []session.Phase{
		{Name: phaseFind, Brief: find + about, Budget: minutes(3), Exit: session.ByTests},
		{Name: phaseCatch, Brief: catch, Budget: minutes(2), Exit: session.ByTests},
	}}
	return o
}

// huntKata falls back on one of the kata's wrong solutions where the learner's has nothing to mutate.
func (c Coach) huntKata(ctx context.Context, k *kata, solved exercise.Files, t terms, seed uint64) (session.Opening, error) {
	if solved[k.main()] == "" {
		solved = k.reference()
	}
	t.Quarry = k.quarry(solved)
	e := &exercise.Exercise{Manifest: k.Manifest, ID: k.ID, Kind: k.Kind, Lang: k.Lang}
	if err := c.plant(ctx, e, t.Quarry, seed); errors.Is(err, errNoFault) || err == nil && len(t.Quarry.Oracle) == 0 {
		name := k.wrongNames()[seed%uint64(len(k.wrongNames()))]
		t.Quarry = k.quarry(k.reference())
		t.Quarry.Mutant.Text, t.Quarry.Mutant.Kind = k.wrong(name)[k.main()], k.Flaws[name]
	} else if err != nil {
		return session.Opening{}, err
	}
	return openHunt(e, t, "\n\n## What it should do\n\n"+k.stage().Brief), nil
}

// HuntFile plants a fault in a copy of the learner's own file. Its tests help only if they may be run.
func (c Coach) HuntFile(ctx context.Context, own OwnCode, runTests bool, seed uint64) (session.Opening, error) {
	name := path.Base(own.File)
	e := &exercise.Exercise{Manifest: exercise.Manifest{Title: name}, ID: "hunt-" + strings.TrimSuffix(name, path.Ext(name)), Kind: progress.Hunt, Lang: own.Lang}
	q := &quarry{Original: own.Sources[own.File], Support: e.Config().With(own.Sources), Mutant: mutate.Mutant{File: own.File}}
	delete(q.Support, own.File)
	if runTests {
		q.Oracle = own.Tests
	}
	names := namesByLanguage[own.Lang]
	q.TestFile, q.Blank = path.Join(path.Dir(own.File), names.regression), blanksFor(own.Lang, name, q.Original)[names.regression]
	err := c.plant(ctx, e, q, seed)
	if errors.Is(err, errNoFault) && len(q.Oracle) > 0 {
		q.Oracle = nil
		err = c.plant(ctx, e, q, seed)
	}
	if errors.Is(err, errNoFault) {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return openHunt(e, terms{Quarry: q, Barred: "it is on your own code"}, " This is a copy: your own file is untouched."), err
}

func (q *quarry) reveal() string {
	if q.Mutant.Line == 0 {
		return "It is a solution in which " + q.Mutant.Kind + "."
	}
	return q.Mutant.String()
}

func (t *task) revealAfterEffort() session.Step {
	if t.tries(t.Quarry.Mutant.File) < effortTries && t.state.Elapsed < effortTime {
		return t.Step(say("A hunt gives no clue. The fault is revealed after %d tries at a fix, or %.0f minutes.", effortTries, effortTime.Minutes()))
	}
	return t.Step(session.Event{Type: session.Shown, Text: t.Quarry.reveal() + "\n\nMend it. The test is still yours to write."})
}

// found says only whether the fault is gone: a failing test's name would be a clue.
func (t *task) found(ctx context.Context) (session.Step, error) {
	q, e := t.Quarry, t.Plan.Exercise
	text := t.Files[q.Mutant.File]
	run, err := t.run(ctx, e, q, text, q.Oracle)
	if err != nil {
		return session.Step{}, err
	} else if run.DoesNotCompile() {
		return t.gated(runner.Result{Problem: run.Problem}, ""), nil
	}
	v := newVerdict("the fault is gone", "")
	why := "it is still there, or something else is broken now"
	// With no tests to tell, only the code as it was is known to be right.
	isRestored := t.spelling(exercise.Files{q.Mutant.File: text}) == t.spelling(exercise.Files{q.Mutant.File: q.Original})
	if len(q.Oracle) == 0 {
		why = "this differs from the original. Your fix may be sound, but with no tests to judge by, only the original counts"
	}
	if !run.Green() || len(q.Oracle) == 0 && !isRestored {
		return t.gated(runner.Result{Cases: []runner.Case{v.fail("%s", why).Case}}, "Not yet."), nil
	}
	step := t.gated(runner.Result{Cases: []runner.Case{v.pass("").Case}}, "Found. "+q.reveal())
	t.enter(&step, phaseCatch, nil)
	return step, nil
}

func (t *task) caught(ctx context.Context) (session.Step, error) {
	q := t.Quarry
	v := newVerdict(regressionProof, q.TestFile).pass("it passes on the mended code and the original, and fails with the fault")
	for _, version := range []struct{ name, text string }{{"your mended code", t.Files[q.Mutant.File]}, {"the code before the fault", q.Original}, {"", q.Mutant.Text}} {
		run, err := t.run(ctx, t.Plan.Exercise, q, version.text, exercise.Files{q.TestFile: t.Files[q.TestFile]})
		if err != nil {
			return session.Step{}, err
		}
		reason := unfit(run, version.name)
		if version.name == "" {
			reason = words.If(run.Green() || run.DoesNotCompile(), "it passes with the fault too")
		}
		if reason != "" {
			v.Output = ""
			return t.gated(runner.Result{Cases: []runner.Case{v.fail("%s", reason).Case}}, "Not yet."), nil
		}
	}
	step := t.gated(runner.Result{Cases: []runner.Case{v.Case}}, "")
	step.Advanced = true
	step.Add(t.Now, session.Event{Type: session.Passed})
	t.end(&step)
	return step, nil
}
