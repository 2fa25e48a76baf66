package gauntlet

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/words"
)

// What scripted plays have to score.
const (
	expertScore = 85
	mistakeGap  = 25
	idleScore   = 30
	lowScore    = 50
)

// A checker proves one challenge.
type checker struct {
	*challenge
	Referee
	proof  *exercise.Proof
	scores map[string]Report
	spent  int // by the expert
}

// Check proves, by running it, that a challenge has its category's defining property and scores its plays fairly.
func Check(ctx context.Context, p *exercise.Proof) {
	c, err := open(p.Exercise)
	if err != nil {
		p.Problems = append(p.Problems, err.Error())
		return
	}
	k := &checker{challenge: c, Referee: Referee{Run: remembering(p.Tester)}, proof: p, scores: map[string]Report{}}
	for _, step := range []func(context.Context){k.checkFacts, k.checkReferences, k.checkPlays, k.checkProperty} {
		if step(ctx); len(p.Problems) > 0 {
			return
		}
	}
	if c.hasCode() {
		p.CheckStyle(ctx, nil)
	}
}

// remembering runs each snapshot once, as plays come by the same ones again and again.
func remembering(tester *runner.Tester) func(context.Context, runner.Request) runner.Result {
	results := map[uint64]runner.Result{}
	return func(ctx context.Context, request runner.Request) runner.Result {
		key := words.Seed(fmt.Sprint(request.Files), request.Only.ID())
		if _, known := results[key]; !known {
			results[key] = tester.Run(ctx, request)
		}
		return results[key]
	}
}

func (k *checker) checkFacts(context.Context) {
	for i, f := range k.Stakeholder.Facts {
		for _, wording := range append([]string{f.Question}, f.Also...) {
			if k.factFor(wording, nil) != &k.Stakeholder.Facts[i] {
				k.proof.Fail("asking %q doesn't reach its own answer: it is too like another fact", wording)
			}
		}
	}
}

// tried runs a set of files, laid over the start, against all tests up to a stage.
func (k *checker) tried(ctx context.Context, set exercise.Files, stage int) runner.Result {
	return k.runHidden(ctx, k.challenge, k.Start.With(set), stage)
}

// failing lists those of the tests that don't pass, leaving out the probes that tell designs apart.
func (k *checker) failing(result runner.Result, tests []runner.Case) []runner.Case {
	return slices.DeleteFunc(result.Expecting(tests).Cases, func(test runner.Case) bool {
		return test.Status == runner.Passed || slices.Contains(k.probes(), test.Group)
	})
}

func (k *checker) mustPass(what string, result runner.Result, tests []runner.Case) {
	if failed := k.failing(result, tests); result.Problem != nil || len(failed) > 0 {
		k.proof.Fail("%s fails:\n%s", what, exercise.Failures(runner.Result{Cases: failed, Problem: result.Problem}))
	}
}

func (k *checker) checkReferences(ctx context.Context) {
	if !k.hasCode() {
		return
	}
	if start := k.tried(ctx, nil, 0); start.Problem != nil || len(k.failing(start, k.Hidden(0).Cases())) == 0 && len(k.Stages) == 1 {
		k.proof.Fail("the starting files must get through the tests without a crash, and fail a hidden one: %v", start.Problem)
	}
	for i, stage := range k.Stages {
		k.mustPass("the solution of "+stage.Name, k.tried(ctx, k.Solution(i), i), k.allCases(i))
	}
	whole := k.Run(ctx, runner.Request{Files: k.gateFiles(k.Solution(k.last()), k.last()).With(k.Hidden(k.last())), Race: k.Race})
	k.proof.CheckDeclared(whole, k.allCases(k.last()))
	if len(k.Alternative) > 0 {
		k.mustPass("the alternative solution", k.tried(ctx, k.Alternative, k.last()), k.allCases(k.last()))
	}
}

func summary(r Report) (text string) {
	for _, part := range r.Parts {
		if part.Score != nil {
			text += fmt.Sprintf("\n  %s %s %d: %.150s", part.Dimension, part.ID, *part.Score, part.Evidence)
		}
	}
	return text
}

func (k *checker) checkPlays(ctx context.Context) {
	plays := maps.Clone(k.Plays)
	wanted := map[string][]string{"strategy": {"other"}, "judgement": {"refusal"}}[k.Category]
	for _, name := range append(wanted, "expert", "mistake") {
		if _, ok := plays[name]; !ok {
			k.proof.Fail("the play %s is missing", name)
			return
		}
	}
	plays["nothing"], plays["modest noise"], plays["boastful noise"] = play{}, k.noise(0), k.noise(100)
	for _, name := range slices.Sorted(maps.Keys(plays)) {
		report, s, err := k.perform(ctx, k.challenge, plays[name])
		if k.scores[name] = report; err != nil {
			k.proof.Fail("the play %s: %v", name, err)
			return
		}
		if name == "expert" {
			k.spent = spent(s)
		}
		if len(s.Of(session.TimeUp)) > 0 && name == "expert" {
			k.proof.Fail("the expert runs out of time")
		}
	}
	bounds := map[string][2]int{
		"expert": {expertScore, 100}, "other": {expertScore, 100}, "mistake": {0, k.scores["expert"].Score - mistakeGap}, "refusal": {0, lowScore},
		"nothing": {0, idleScore}, "modest noise": {0, idleScore}, "boastful noise": {0, idleScore},
	}
	if k.Category == "judgement" {
		bounds["mistake"] = bounds["refusal"]
	}
	for _, name := range slices.Sorted(maps.Keys(k.scores)) {
		if span, bounded := bounds[name]; bounded && (k.scores[name].Score < span[0] || k.scores[name].Score > span[1]) {
			k.proof.Fail("the play %s scores %d, outside %d to %d:%s", name, k.scores[name].Score, span[0], span[1], summary(k.scores[name]))
		}
	}
}

func (k *checker) checkProperty(ctx context.Context) {
	switch k.Category {
	case "debug":
		k.checkLinks(ctx)
	case "adversarial", "deceptive":
		k.checkNaive(ctx)
	case "constraint":
		k.checkLimits(ctx)
	case "forensic":
		for _, id := range k.Questions[0].shown() {
			if k.Rivals[id] == "" && !slices.Contains(k.Questions[0].Key, id) {
				k.proof.Fail("rivals has no line that refutes the cause %q", id)
			}
		}
		if !slices.ContainsFunc(k.Questions, func(q question) bool { return q.Kind == cite }) {
			k.proof.Fail("no question asks for the evidence lines")
		}
	case "planning", "recovery":
		k.checkDeadEnds(ctx)
	case "orchestration":
		k.checkBudget()
	case "strategy":
		for _, q := range k.Questions {
			if q.ShownBy != nil && slices.Equal(k.Plays["expert"].Answers[q.ID], k.Plays["other"].Answers[q.ID]) || maps.Equal(k.scores["expert"].Yours, k.scores["other"].Yours) {
				k.proof.Fail("the plays expert and other must build and name different designs")
				return
			}
		}
	}
}

func (k *checker) checkLinks(ctx context.Context) {
	outcome := func(result runner.Result, test string) runner.Case {
		at := slices.IndexFunc(result.Cases, func(c runner.Case) bool { return c.Name == test })
		if at < 0 {
			k.proof.Fail("no test is named %q", test)
			return runner.Case{}
		}
		return result.Cases[at]
	}
	tests, all := map[string]string{}, play{}
	for _, bug := range k.Bugs {
		tests[bug.ID] = bug.Test
		all.Steps = append(all.Steps, "apply "+fixPrefix+bug.ID)
	}
	if report, _, err := k.perform(ctx, k.challenge, all); err != nil || *report.Parts[0].Score != 100 {
		k.proof.Fail("the sets key/%sID/ must merge into a solution: %v%s", fixPrefix, err, summary(report))
		return
	}
	start := k.tried(ctx, nil, 0)
	for _, bug := range k.Bugs {
		shows := outcome(start, bug.Test).Status != runner.Passed
		for _, other := range k.Bugs {
			if !slices.Contains(other.Masks, bug.ID) {
				continue
			}
			before, after := outcome(start, bug.Test), outcome(k.tried(ctx, k.Key[fixPrefix+other.ID], 0), bug.Test)
			if shows = true; after.Status == runner.Passed || before.Status == after.Status && before.Message+before.Received == after.Message+after.Received {
				k.proof.Fail("fixing %s alone must leave %q failing, in another way than before: %q, then %q", other.ID, bug.Test, before.Message, after.Message)
			}
		}
		if !shows {
			k.proof.Fail("the test of the bug %s passes at the start, and no bug masks it", bug.ID)
		}
		for _, id := range bug.Masks {
			if tests[id] == "" {
				k.proof.Fail("%s masks %q, which is no bug", bug.ID, id)
			}
		}
	}
}

var (
	specComment = regexp.MustCompile(`^\s*// spec: (.+)`)
	markup      = strings.NewReplacer("`", "", "*", "")
)

func (k *checker) checkNaive(ctx context.Context) {
	naive := k.tried(ctx, k.Key[keyNaive], k.last())
	k.mustPass("on the visible tests, the naive solution", runner.Result{Cases: naive.Cases}, k.Expected(k.last()))
	hidden := k.Hidden(k.last())
	for _, test := range hidden.Cases() {
		if !isBaseline(test.Group) && groupPasses(naive, test.Group) {
			k.proof.Fail("the naive solution passes the whole hidden group %s", test.Group)
			break
		}
	}
	plain := func(text string) string { return strings.Join(strings.Fields(markup.Replace(text)), " ") }
	spec := ""
	for _, stage := range k.Stages {
		spec += stage.Brief + " "
	}
	for _, name := range k.Start.Names() {
		spec += strings.ReplaceAll(k.Start[name], "//", "") + " "
	}
	for _, name := range hidden.Names() {
		quote := ""
		for line := range strings.Lines(hidden[name]) {
			if found := specComment.FindStringSubmatch(line); found != nil {
				quote = plain(found[1])
			} else if tests := (exercise.Files{name: line}).Cases(); len(tests) > 0 {
				if quote == "" || !strings.Contains(plain(spec), quote) {
					k.proof.Fail("the hidden test %q needs a comment `// spec: …` above it that quotes the brief or a starting file", tests[0].Name)
				}
				quote = ""
			}
		}
	}
}

func (k *checker) checkLimits(ctx context.Context) {
	textbook := k.tried(ctx, k.Key[keyNaive], k.last())
	failed := k.failing(textbook, k.allCases(k.last()))
	others := slices.DeleteFunc(slices.Clone(failed), k.isLimit)
	if len(others) > 0 || len(failed) == 0 {
		k.proof.Fail("key/%s/ must be right, and break only a limit:\n%s", keyNaive, exercise.Failures(runner.Result{Cases: others, Problem: textbook.Problem}))
	}
}

func (k *checker) checkDeadEnds(ctx context.Context) {
	k.mustPass("in the first phase, key/"+keyNaive+"/", k.tried(ctx, k.Key[keyNaive], 0), k.Expected(0))
	if len(k.deadEnds()) == 0 {
		k.proof.Fail("key/%s/ is missing: the short-sighted solution, carried on to the last phase", keyPatched)
	}
	for _, name := range k.deadEnds() {
		carried := k.tried(ctx, k.Key[keyNaive].With(k.Key[name]), k.last())
		k.mustPass("in the first phase, key/"+name+"/", carried, k.Expected(0))
		if len(k.failing(carried, k.allCases(k.last()))) == len(k.failing(carried, k.allCases(0))) || k.Wall != "" && groupPasses(carried, k.Wall) {
			k.proof.Fail("key/%s/ must fail a test of a later phase, and of the wall if there is one", name)
		}
	}
}

func (k *checker) checkBudget() {
	bruteForce := len(k.Start)*k.Costs[ToolRead] + k.Costs[toolTest]
	for _, t := range k.Tools {
		bruteForce += t.Cost * len(t.Replies)
	}
	if k.spent > k.Par || bruteForce <= k.Budget {
		k.proof.Fail("the expert spends %d against a par of %d, and trying everything costs %d against a budget of %d; the one must fit and the other not", k.spent, k.Par, bruteForce, k.Budget)
	}
}
