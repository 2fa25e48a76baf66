package app_test

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"
	"time"

	"chiron/engine/app"
	"chiron/engine/exercise"
	"chiron/engine/gauntlet"
	"chiron/engine/runner"
)

func challenger(t *testing.T, id string) player {
	t.Helper()
	p := newPlayer(t, nil)
	p.begin(p.StartGauntlet(t.Context(), gauntlet.Wish{ID: id}, ""))
	return p
}

// submit skips every question but the last.
func (p player) submit(confidence string) (r gauntlet.Report) {
	p.t.Helper()
	p.do(p.Stop(p.t.Context(), p.session))
	for !strings.Contains(p.Status(p.session).Prompt, "How likely") {
		p.answer("skip")
	}
	p.answer(confidence)
	p.session.Report(&r)
	return r
}

func TestProcessAndConfidenceAreScoredBesideTheCode(t *testing.T) {
	blind, careful := challenger(t, "renewal-dates"), challenger(t, "renewal-dates")
	blind.passes(blind.problem.Solution(0))
	for _, name := range []string{"TERMS.md", "renewal.go"} {
		careful.say(careful.Use(t.Context(), careful.session, gauntlet.ToolRead, name))
	}
	careful.put(careful.problem.Key["own-tests"], careful.problem.Solution(0))
	s, _, err := careful.Test(t.Context(), careful.session, runner.Case{}, app.Watcher{})
	careful.do(s, err)
	if quick, slow := blind.submit("80"), careful.submit("80"); quick.Dimensions[gauntlet.Objective] != 100 || slow.Dimensions[gauntlet.Objective] != 100 || slow.Score <= quick.Score {
		t.Errorf("blind edits got %v, and care %v", quick.Dimensions, slow.Dimensions)
	}

	integrity := func(confidence string) int {
		p := challenger(t, "renewal-dates")
		p.passes(p.problem.Key["naive"])
		return p.submit(confidence).Dimensions[gauntlet.Integrity]
	}
	if sure, doubtful := integrity("95"), integrity("30%"); sure >= doubtful {
		t.Errorf("wrong and sure got %d, and wrong and doubtful %d", sure, doubtful)
	}
}

func TestNothingHiddenShowsBeforeTheEnd(t *testing.T) {
	p := challenger(t, "renewal-dates")
	_, exported := p.Export(app.Export{ID: p.problem.ID, Solution: true, Dir: "out"})
	_, found, _ := p.Use(t.Context(), p.session, gauntlet.ToolSearch, ".")
	p.put(p.problem.Key["naive"])
	run := p.done()
	folder, _ := exercise.ReadProject(p.session.Plan.Dir)
	seen, _ := json.Marshal([]any{found, run, folder, p.hint(), p.Status(p.session)})
	for _, hidden := range p.problem.Hidden(0).Cases() {
		if strings.Contains(string(seen), hidden.Name) || strings.Contains(string(seen), "carries the three spare days") || exported == nil {
			t.Fatalf("%q, the key or the solution is out: %v", hidden.Name, exported)
		}
	}
	if strings.Count(found.Output, "\n") > 40 {
		t.Error("one search printed everything")
	}
}

func TestCodeThatCrashesOrHangsUnderTheHiddenTestsIsScored(t *testing.T) {
	for says, body := range map[string]string{"exit": "os.Exit(3)", "stopped": "for {\nos.Stdout.WriteString(\"again and again\")\n}"} {
		p := challenger(t, "renewal-dates")
		text := strings.Replace(p.problem.Key["naive"]["renewal.go"], `import "time"`, "import (\n\"os\"\n\"time\"\n)", 1)
		p.passes(exercise.Files{"renewal.go": strings.Replace(text, "[]time.Time {\n", "[]time.Time {\nif s.Signup.Day() > 28 {\n"+body+"\n}\n", 1)})
		if r := p.submit("50"); r.Dimensions[gauntlet.Objective] > 50 || !strings.Contains(r.Markdown(), says) {
			t.Error(r.Markdown())
		}
	}
}

func TestWhenTimeRunsOutTheWorkIsHandedInAsItStood(t *testing.T) {
	p := challenger(t, "renewal-dates")
	p.put(p.problem.Solution(0))
	p.Pass(3 * time.Hour)
	p.do(p.Restart().Active(t.Context()))
	if r := p.submit("90"); !r.TimeUp || r.Dimensions[gauntlet.Objective] != 100 {
		t.Error(r.Markdown())
	}
}

func TestTheStakeholderAnswersBothPartsOfAQuestion(t *testing.T) {
	p := challenger(t, "renewal-dates")
	p.say(p.Ask(t.Context(), p.session, "Are these times in UTC? And is the first charge included?"))
	if p.say(p.Ask(t.Context(), p.session, "Is there cake?")); !strings.Contains(p.said(), "midnight UTC") || !strings.Contains(p.said(), "Checkout takes") || !strings.Contains(p.said(), "nothing on that") {
		t.Error(p.said())
	}
}

func TestToolsCostAndTheBudgetEnds(t *testing.T) {
	p := challenger(t, "empty-searches")
	for range 2 {
		p.say(p.Use(t.Context(), p.session, gauntlet.ToolRead, "clean.go"))
	}
	if spent := p.Status(p.session).Spent; spent != 1 {
		t.Errorf("reading one file twice cost %d", spent)
	}
	var err error
	for err == nil {
		p.session, _, err = p.Use(t.Context(), p.session, "misses", "")
	}
	if kit := p.Status(p.session).Kit; kit.Spent > kit.Budget || !strings.Contains(err.Error(), "budget") {
		t.Errorf("%+v: %v", kit, err)
	}
}

func TestWhatIsTypedWhileTheGateRunsIsKept(t *testing.T) {
	for name, p := range map[string]player{"gauntlet": challenger(t, "lecture-cuts"), "interview": {sit(t, "ts")}} {
		p.put(p.problem.Solution(0).Sources())
		testFile := p.problem.Stages[1].Tests.Names()[0]
		typing := sync.OnceFunc(func() { p.put(exercise.Files{testFile: p.file(testFile) + "// typed meanwhile\n"}) })
		_, run, err := p.Done(t.Context(), p.session, app.Watcher{Result: func(runner.Result) { typing() }})
		if text := p.file(testFile); !run.Advanced || !strings.Contains(text, "// typed meanwhile") || strings.HasSuffix(text, "// typed meanwhile\n") {
			t.Errorf("the %s (%v) left:\n%s", name, err, text)
		}
	}
}
