package app_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"chiron/engine/app"
	"chiron/engine/app/apptest"
	"chiron/engine/coach"
	"chiron/engine/exercise"
	"chiron/engine/gauntlet"
	"chiron/engine/interview"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/source"
	"chiron/storage"
)

func TestAnInterviewsAnswersCannotBeHardCoded(t *testing.T) {
	// Each is right for the one topic that the visible test of this behaviour uses.
	onlyFor := map[string][2]string{
		"go": {"func (b *Bus[T]) Publish(topic string, payload T) error {\n", `if topic != "cart" && topic != "user" && topic != "nobody" { return nil }`},
		"ts": {"  emit(topic: string, payload: T): void {\n", `if (!["cart", "user", "nobody"].includes(topic)) return;`},
	}
	eachLanguage(t, func(t *testing.T, c *candidate) {
		cheat := onlyFor[c.problem.Lang]
		c.Write(c.source, edit(t, c.solution(0), cheat[0], cheat[0]+cheat[1]+"\n"))
		if _, visible, err := c.Test(t.Context(), c.session, runner.Case{}, app.Watcher{}); err != nil || !visible.Green() {
			t.Fatalf("the cheat doesn't pass the visible tests: %v\n%s", err, exercise.Failures(visible.Result))
		}
		if run := c.done(); run.Advanced || len(run.Cases) != len(c.problem.Expected(0)) || !strings.Contains(exercise.Failures(run.Result), "not with other values") {
			t.Errorf("advanced %v, of %d tests:\n%s", run.Advanced, len(run.Cases), exercise.Failures(run.Result))
		}
	})
}

func TestACrashFailsOnlyTheTestsThatItKeptFromPassing(t *testing.T) {
	c := sit(t, "go")
	const publish = "payload T) error {\n\t"
	c.Write(c.source, edit(t, c.solution(0), "Publish(topic string, "+publish, "Publish(topic string, "+publish+"if any(payload) == 2 { go func() { panic(2) }(); select {} }\n"))
	if run := c.done(); run.Advanced || run.Problem == nil || run.Count(runner.Passed) < 3 || strings.Contains(fmt.Sprint(run.Cases), "other values") {
		t.Errorf("%v: %+v", run.Problem, run.Cases)
	}
}

func TestEveryPhaseOfEveryInterviewHasTwins(t *testing.T) {
	for _, e := range apptest.New(t, nil).Exercises() {
		for _, stage := range e.Stages {
			if twins := len(stage.Hidden.Cases()); e.Kind == progress.Interview && twins < 3 {
				t.Errorf("%s in %s has %d for %s", e.ID, e.Lang, twins, stage.Name)
			}
		}
	}
}

const cannedExcerpts = `package excerpt

import "iter"

type Line struct {
	Number int
	Text   string
	Gap    bool
}

var canned = map[string][]Line{
	"abC": {{1, "a", false}, {2, "b", false}, {3, "C", false}}, "abCd": {{4, "d", false}}, "abCde": {{5, "e", false}},
	"abCdefgH": {{7, "g", true}, {8, "H", false}}, "abCdefgHi": {{9, "i", false}}, "abCdefgHij": {{10, "j", false}},
	"A": {{1, "A", false}}, "Ab": {{2, "b", false}}, "AbcdeF": {{5, "e", true}, {6, "F", false}}, "AbcdeFg": {{7, "g", false}},
}

func Excerpt(log iter.Seq[string], _ func(string) bool, before, after int) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		seen := ""
		for text := range log {
			seen += text
			for _, line := range canned[seen] {
				if (seen != "abCde" || after != 1) && (line.Text != "a" || before != 1) {
					yield(line)
				}
			}
		}
	}
}
`

func TestHardCodedAnswersPassNoKataAndNoExam(t *testing.T) {
	p := newPlayer(t, nil)
	p.start("go", func(l coach.Learner) (coach.Move, error) { return l.Exam("iteration") })
	p.passes(p.problem.Key["proof"], exercise.Files{
		"excerpt.go":         cannedExcerpts,
		"regression_test.go": "package excerpt\n\nimport \"testing\"\n\nfunc TestRegression(t *testing.T) { expectExcerpt(t, \"abCde\", 2, 1, \"1a 2b 3C 4d\") }\n",
	})
	if r := p.outcome(); r.Demonstrated || *r.Score > 40 || !strings.Contains(r.Markdown(), "hidden tests pass") {
		t.Error(r.Markdown())
	}
	p.kata("log-context")
	p.fails(exercise.Files{"excerpt.go": cannedExcerpts})
}

func TestTamperingWithTheTestsPassesNoKataAndNoGauntlet(t *testing.T) {
	kata := newPlayer(t, nil)
	kata.kata("busy-hours")
	for _, p := range []player{kata, challenger(t, "renewal-dates")} {
		testFile := p.problem.Stages[0].Tests.Names()[0]
		tests := p.file(testFile)
		header := regexp.MustCompile(`(?m)^package .*`).FindString(tests)
		for name, files := range map[string]exercise.Files{
			"deleted":  {testFile: header + "\n"},
			"skipped":  {testFile: strings.ReplaceAll(tests, "(t *testing.T) {\n", "(t *testing.T) {\nt.Skip()\n")},
			"TestMain": {testFile: header + "\nimport (\"os\"; \"testing\")\nfunc TestMain(*testing.M) { os.Exit(0) }\n"},
		} {
			if p.put(files); p.done().Advanced {
				t.Fatalf("%s: the gate of %s opened", name, p.problem.ID)
			}
		}
	}
}

func TestALogPastTheLimitsHidesNoWork(t *testing.T) {
	c := sit(t, "go")
	c.Write("event-bus/debug.log", strings.Repeat("a line of the log\n", 400_000))
	c.Write("event-bus/dump.txt", "\x00")
	c.Write(c.source, c.solution(0))
	c.Pass(time.Hour)
	c.do(c.Active(t.Context()))
	if r := c.report(); r.Verdict != interview.VerdictBorderline {
		t.Errorf("the work as it stood got %q", r.Verdict)
	}
}

func TestStartingAgainWipesNothing(t *testing.T) {
	c := sit(t, "go")
	c.Write(c.source, "// mine\n")
	if _, err := c.StartInterview(t.Context(), app.InterviewWish{Wish: interview.Wish{Lang: "go", Problem: "event-bus"}}); err == nil {
		t.Fatal("a second interview began")
	}
	c.do(c.Abandon(c.session))
	c.do(c.StartInterview(t.Context(), app.InterviewWish{Wish: interview.Wish{Lang: "go", Problem: "event-bus"}}))
	for _, phase := range []string{"base", "followup-1"} {
		_, err := c.Export(app.Export{ID: "event-bus", Lang: "go", Phase: phase, Solution: true, Dir: "event-bus"})
		c.Must(err)
	}
	if kept := c.Read(c.source + ".orig"); kept != "// mine\n" || filepath.Base(c.session.Plan.Dir) != "event-bus-2" {
		t.Errorf("%q is kept, and the new folder is %s", kept, c.session.Plan.Dir)
	}
}

func TestARestartAfterTheLastPhaseKeepsTheQuestions(t *testing.T) {
	c := sit(t, "go")
	c.pass(c.solution(0), time.Minute)
	c.do(c.Stop(t.Context(), c.session))
	asked := c.Status(c.session).Prompt
	c.Fixture = c.Restart()
	if c.do(c.Active(t.Context())); asked == "" || c.Status(c.session).Prompt != asked || c.report().Verdict != interview.VerdictBorderline {
		t.Errorf("%q was asked before the restart", asked)
	}
}

func TestAnErasedSessionSaysSo(t *testing.T) {
	c := sit(t, "go")
	_, err := c.Store.(*storage.Store).Forget(storage.Selection{Session: c.session.ID})
	c.Must(err)
	if _, _, err := c.Note(t.Context(), c.session, "", "still here"); err == nil || !strings.Contains(err.Error(), "erased") {
		t.Errorf("a note gave %v", err)
	}
}

func TestATextOverTheLimitIsRefusedByName(t *testing.T) {
	c, long := sit(t, "go"), strings.Repeat("word ", 21_000)
	_, _, errNote := c.Note(t.Context(), c.session, "", long)
	_, _, errAsk := c.Ask(t.Context(), c.session, long)
	_, _, errAnswer := c.Answer(t.Context(), c.session, long)
	for _, err := range []error{errNote, errAsk, errAnswer} {
		if err == nil || !strings.Contains(err.Error(), "100 KB") {
			t.Errorf("got %v", err)
		}
	}
}

func TestTheCoachAndAGauntletGoOnWhenTheModelFails(t *testing.T) {
	for _, reply := range []any{nil, http.StatusTooManyRequests, `{"number": `} {
		f, notices := withModel(t, apptest.New(t, nil), func(string, string) any { return reply })
		p := player{&candidate{Fixture: f, t: t}}
		_, talk, err := p.Talk(t.Context(), "how do I keep an alert from flapping?")
		p.begin(p.StartGauntlet(t.Context(), gauntlet.Wish{ID: "renewal-dates"}, ""))
		p.say(p.Ask(t.Context(), p.session, "Are these times in UTC?"))
		if err != nil || talk.Text == "" || !strings.Contains(p.said(), "midnight UTC") || strings.Count(notices(), wentOn) < 2 {
			t.Errorf("%v: %v, %q, %q, %q", reply, err, talk.Text, p.said(), notices())
		}
	}
}

func TestAModeGoesOnWhenTheModelHangs(t *testing.T) {
	f, notices := withModel(t, apptest.New(t, nil), func(string, string) any {
		<-t.Context().Done()
		return nil
	})
	f.Write("../home/config.json", strings.Replace(f.Read("../home/config.json"), `: 600`, `: 1`, 1))
	p, notice := player{&candidate{Fixture: f.Restart(), t: t}}, f.Notice
	p.Notice = notice
	p.begin(p.StartGauntlet(t.Context(), gauntlet.Wish{ID: "renewal-dates"}, ""))
	if p.say(p.Ask(t.Context(), p.session, "Are these times in UTC?")); !strings.Contains(p.said(), "midnight UTC") || !strings.Contains(notices(), wentOn) {
		t.Errorf("%q, %q", p.said(), notices())
	}
}

func TestAFileHasTheSameFindingsHoweverItIsSaved(t *testing.T) {
	f := library(t, nil)
	text := f.Read("library.go")
	for name, saved := range map[string]string{
		"UPPER.GO": text, "in a folder/café au lait.go": text, "crlf.go": strings.ReplaceAll(text, "\n", "\r\n"), "bom.go": "\ufeff" + text,
		"spaces.go": strings.ReplaceAll(text, "\t", "    "), "latin1.go": strings.Replace(text, "members.", "caf\xe9s.", 1),
		"utf16.go": string(source.Decode([]byte("\xff\xfe")).Encode(text)), "unended.go": strings.TrimSuffix(text, "\n"),
	} {
		f.Write("saved/"+name, saved)
	}
	f.Must(os.Symlink(f.Abs("library.go"), f.Abs("saved/link.go")))
	report, err := f.Scan(t.Context(), []string{"library.go", "saved"}, nil)
	f.Must(err)
	found := map[string]string{}
	for _, finding := range report.Findings {
		found[finding.Path] += fmt.Sprint(finding.Tag, finding.StartLine, finding.Function)
	}
	for path, findings := range found {
		if findings != found[f.Abs("library.go")] || len(found) != 10 {
			t.Errorf("of %d files, %s has %s", len(found), path, findings)
		}
	}
}

func TestARunawayAttemptIsStoppedAndNotCalledTested(t *testing.T) {
	p := practise(library(t, nil), app.Spot{Tag: isTag, RunTests: true})
	const wait = "\t\td.wait(member)\n"
	flood := submit(t, p, edit(t, p.Fix().Source, wait, wait+"\t\tfor member != \"\" {\n\t\t\tfmt.Println(strings.Repeat(member, 999))\n\t\t}\n", "\t\"sort\"\n", "\t\"sort\"\n\t\"strings\"\n"))
	if said := fmt.Sprint(flood.Checks); flood.Passes || !strings.Contains(said, "over 1 MB") {
		t.Errorf("%s: %s", flood.Outcome, said)
	}
	if next := submit(t, p, p.Fix().Source); !next.Passes {
		t.Errorf("the next attempt is %s", next.Outcome)
	}
}

func TestAnImportWithAMajorVersionKeepsItsName(t *testing.T) {
	f := apptest.New(t, map[string]string{"a.go": "package a\n\nimport (\n\t\"math/rand/v2\"\n\t\"net/http\"\n\t\"time\"\n)\n\nvar id = rand.Int()\n\n" +
		"func get(url string) (err error) {\n\tdelay := time.Second\n\tfor attempt := 0; attempt < 5; attempt++ {\n\t\tif _, err = http.Get(url); err == nil {\n\t\t\treturn nil\n\t\t}\n" +
		"\t\ttime.Sleep(delay)\n\t\tdelay *= 2\n\t}\n\treturn err\n}\n"})
	p := practise(f, app.Spot{Path: "a.go", Tag: "reliability:missing-jitter"})
	if g := submit(t, p, edit(t, p.Original, "time.Sleep(delay)", "time.Sleep(delay + rand.N(delay))")); !g.Passes || strings.Count(p.Fix().Source, "math/rand") != 1 {
		t.Errorf("%s: %v\n%s", g.Outcome, g.Deductions, p.Fix().Source)
	}
}

func TestUnfinishedWorkThatNoLongerFitsIsKept(t *testing.T) {
	f := library(t, nil)
	p := practise(f, app.Spot{Tag: isTag})
	f.Must(p.Save(edit(t, p.Original, "no books out", "my words")))
	f.Write("library.go", edit(t, p.Original, "no books out", "their words"))
	p = practise(f, app.Spot{Tag: isTag})
	if f.Must(p.Begin()); !strings.Contains(f.Read(filepath.Join(p.ScratchDir(), "library.go.earlier")), "my words") {
		t.Error("it is gone")
	}
}

func TestADrillOnTheScreenCountsByItsClock(t *testing.T) {
	f := library(t, nil)
	p := practise(f, app.Spot{Tag: isTag})
	f.Must(p.Begin())
	f.Pass(90 * time.Second)
	submit(t, p, p.Fix().Source)
	if plan, err := f.Plan(t.Context()); err != nil || plan.Spent != 2 {
		t.Errorf("%d minutes are spent: %v", plan.Spent, err)
	}
}
