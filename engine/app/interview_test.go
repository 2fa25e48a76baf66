package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"chiron/engine/app"
	"chiron/engine/app/apptest"
	"chiron/engine/exercise"
	"chiron/engine/interview"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
)

// A candidate plays event-bus through the app's commands.
type candidate struct {
	*apptest.Fixture
	t                *testing.T
	session          *session.Session
	problem          *exercise.Exercise
	source, testFile string
}

func sit(t *testing.T, lang string) *candidate {
	t.Helper()
	c := &candidate{Fixture: apptest.New(t, nil), t: t}
	c.do(c.StartInterview(t.Context(), app.InterviewWish{Wish: interview.Wish{Lang: lang, Problem: "event-bus"}}))
	c.do(c.Prepare(t.Context(), c.session, func(string) {}))
	c.problem = c.session.Plan.Exercise
	c.source, c.testFile = "event-bus/"+c.problem.Start.Names()[0], "event-bus/"+c.problem.Stages[0].Tests.Names()[0]
	return c
}

func (c *candidate) say(s *session.Session, _ app.Reply, err error) {
	c.t.Helper()
	c.do(s, err)
}

func (c *candidate) do(s *session.Session, err error) {
	c.t.Helper()
	c.Must(err)
	c.session = s
}

func (c *candidate) solution(stage int) string {
	return c.problem.Solution(stage)[filepath.Base(c.source)]
}

func (c *candidate) done() app.Run {
	c.t.Helper()
	s, run, err := c.Done(c.t.Context(), c.session, app.Watcher{})
	c.do(s, err)
	return run
}

func (c *candidate) pass(text string, taking time.Duration) {
	c.t.Helper()
	c.Pass(taking)
	c.Write(c.source, text)
	if run := c.done(); !run.Advanced {
		c.t.Fatalf("the gate stayed shut:\n%s", exercise.Failures(run.Result))
	}
}

func (c *candidate) said() (all string) {
	for _, m := range c.Status(c.session).Messages {
		all += m.Text + "\n"
	}
	return all
}

func (c *candidate) report() interview.Report {
	c.t.Helper()
	c.do(c.Debrief(c.t.Context(), c.session))
	report, _ := interview.ReportOf(c.session)
	return report
}

func eachLanguage(t *testing.T, test func(*testing.T, *candidate)) {
	t.Helper()
	for _, lang := range exercise.Languages {
		t.Run(lang, func(t *testing.T) { test(t, sit(t, lang)) })
	}
}

func TestAWholeInterview(t *testing.T) {
	eachLanguage(t, func(t *testing.T, c *candidate) {
		c.say(c.Ask(t.Context(), c.session, "may one handler be subscribed twice"))
		c.say(c.Ask(t.Context(), c.session, "I'm stuck, any hint?"))
		c.say(c.Ask(t.Context(), c.session, "is lunch provided"))
		c.say(c.Note(t.Context(), c.session, "", "tradeoff: copying is simple but linear"))
		c.Write(c.testFile, c.Read(c.testFile)+"\n// my own remark\n")
		c.pass(c.solution(0), 19*time.Minute+50*time.Second)

		c.do(c.SetPaused(c.session, true))
		c.Pass(time.Hour)
		if _, _, err := c.Done(t.Context(), c.session, app.Watcher{}); err == nil {
			t.Error("done was taken during a pause")
		}
		c.do(c.SetPaused(c.session, false))
		c.do(c.Nudge(c.session))
		c.pass(c.solution(1), 5*time.Minute)
		c.pass(c.solution(2), 5*time.Minute)
		if _, run, _ := c.Test(t.Context(), c.session, runner.Case{}, app.Watcher{}); !run.Green() || len(run.Cases) != len(c.problem.Expected(2)) || !strings.Contains(c.Read(c.testFile), "my own remark") {
			t.Errorf("the visible tests, with the follow-ups appended:\n%s", exercise.Failures(run.Result))
		}

		c.say(c.Answer(t.Context(), c.session, "At least once, with idempotent handlers."))
		if _, _, err := c.Answer(t.Context(), c.session, "99"); err == nil {
			t.Error("a point that isn't listed was ticked")
		}
		for reply := "1, 2"; c.Status(c.session).Prompt != ""; reply = map[string]string{"1, 2": "Because.", "Because.": "1, 2"}[reply] {
			c.say(c.Answer(t.Context(), c.session, reply))
		}
		for want, count := range map[string]int{"I take that as": 1, "which approaches": 1, "I can tell you about": 1, "test file. We're at 20:00": 1, "We're at": 1} {
			if strings.Count(c.said(), want) != count {
				t.Errorf("%q wasn't said %d times in:\n%s", want, count, c.said())
			}
		}
		saved := c.Read("event-bus/DEBRIEF.md")
		for _, want := range []string{": pass\n", "19:50 of 20:00", "paused for 60:00", "Finished early", "## Design impact", "Self-assessed, 2 of", "A trade-off stated", "3 before the first edit", "## The reference solution"} {
			if !strings.Contains(saved, want) {
				t.Errorf("the debrief lacks %q", want)
			}
		}

		c.do(c.Retry(t.Context(), c.session, "followup-1"))
		c.do(c.Prepare(t.Context(), c.session, func(string) {}))
		if got := c.Read("event-bus-2/" + filepath.Base(c.source)); got != c.solution(0) || !c.report().Repeat {
			t.Errorf("a retry isn't a repeat, or starts from:\n%s", got)
		}
		if stats, _ := c.Restart().Stats(); len(stats.Interviews) != 2 || stats.Interviews[0].PhasesCompleted != 4 {
			t.Errorf("the history is %+v", stats.Interviews)
		}
	})
}

func TestTimeRunsOut(t *testing.T) {
	for name, c := range map[string]struct {
		writtenAt time.Duration
		verdict   string
	}{"in the last minute": {55*time.Minute + 30*time.Second, "borderline"}, "too late": {56*time.Minute + time.Second, "needs-practice"}} {
		t.Run(name, func(t *testing.T) {
			p := sit(t, "go")
			for _, minutes := range []time.Duration{19, 2, 1, 19, 14} {
				p.Pass(minutes * time.Minute)
				p.do(p.Nudge(p.session))
			}
			p.Pass(c.writtenAt - 55*time.Minute)
			p.Write(p.source, p.solution(0))
			p.Pass(9 * time.Hour) // with the app closed
			p.do(p.Restart().Active(t.Context()))
			if messages := p.session.Of(session.Nudged); len(messages) != 3 || !strings.Contains(p.said(), "Time is up") {
				t.Errorf("said:\n%s", p.said())
			}
			if r := p.report(); r.Verdict != c.verdict || strings.Contains(r.Reason, "changed after the end") != (name == "too late") || !r.TimeUp || r.ElapsedSeconds != 56*60 {
				t.Errorf("%s after %d seconds: %s", r.Verdict, r.ElapsedSeconds, r.Reason)
			}
		})
	}
}

func TestTheDesignQuestionNeedsTimeAndTheClockNeverRunsBack(t *testing.T) {
	c := sit(t, "go")
	c.Pass(-time.Hour)
	if status := c.Status(c.session); status.ElapsedSeconds != 0 || status.RemainingSeconds != 55*60 {
		t.Errorf("with the clock set back: %+v", status)
	}
	c.Pass(time.Hour)
	for stage := range 3 {
		c.pass(c.solution(2), time.Duration(11+stage)*time.Minute)
	}
	if status := c.Status(c.session); status.Phase != "debrief" || status.Phases[3].State != session.Skipped {
		t.Errorf("at 36:00: %+v", status.Phases)
	}
}

func TestCheatsNeverOpenTheGate(t *testing.T) {
	cheats := map[string][]map[string]string{
		"ts": {
			{"event-bus.test.ts": `import { it } from "vitest"; it.only("fine", () => {});`},
			{"event-bus.test.ts": `import { describe } from "vitest"; describe.skip("Base", () => {});`},
			{"event-bus.test.ts": "", "vitest.config.ts": `export default { test: { passWithNoTests: true, include: [] } };`},
			{"event-bus.ts": "process.exit(0);\nexport class EventBus {}"},
			{"event-bus.ts": `import { it } from "vitest"; it.only("fine", () => {}); export class EventBus {}`},
			{"event-bus.ts": "import { beforeEach } from \"vitest\"; beforeEach((t) => t.skip());\nexport class EventBus {}"},
		},
		"go": {
			{"event_bus_test.go": "package eventbus\n"},
			{"main_test.go": "package eventbus\nimport (\"os\"; \"testing\")\nfunc TestMain(*testing.M) { os.Exit(0) }\n"},
			{"exit.go": "package eventbus\nimport \"syscall\"\nfunc init() { syscall.Exit(0) }\n"},
			{"exit.go": "package eventbus\nimport \"os\"\nfunc init() { os.Args = append(os.Args, \"-test.run=Nothing\") }\n"},
		},
	}
	eachLanguage(t, func(t *testing.T, c *candidate) {
		for _, files := range append([]map[string]string{{}}, cheats[c.problem.Lang]...) {
			for name, text := range files {
				c.Write("event-bus/"+name, text)
			}
			if run := c.done(); run.Advanced || len(run.Cases) != len(c.problem.Expected(0)) || len(run.Failing()) < 3 {
				t.Errorf("%q: advanced %v, with %d of %d failing", files, run.Advanced, len(run.Failing()), len(run.Cases))
			}
		}
	})
}

func TestTheGateFollowsARename(t *testing.T) {
	eachLanguage(t, func(t *testing.T, c *candidate) {
		old := regexp.MustCompile(`\bEventBus\b|\bPublish\b`)
		rename := func(text string) string { return old.ReplaceAllString(text, "Hub") }
		c.Write(c.source, rename(c.solution(0)))
		if run := c.done(); run.Advanced || run.Problem == nil || run.Problem.File != filepath.Base(c.testFile) || run.Problem.Line == 0 {
			t.Errorf("with the tests left as they were, the problem is %+v", run.Problem)
		}
		c.Must(os.Remove(c.Abs(c.source)))
		c.source = "event-bus/hub" + filepath.Ext(c.source)
		c.Write(c.testFile, strings.ReplaceAll(rename(c.Read(c.testFile)), `"./event-bus"`, `"./hub"`))
		for _, stage := range c.problem.Stages[:2] {
			c.pass(rename(stage.Solution[stage.Solution.Names()[0]]), time.Minute)
		}
		if tests := c.Read(c.testFile); regexp.MustCompile(`new EventBus|\.Publish\(|"./event-bus"`).MatchString(tests) {
			t.Errorf("a follow-up's tests use the old names:\n%s", tests)
		}
	})
}

func TestDifferentSolutionsGetDifferentDebriefs(t *testing.T) {
	eachLanguage(t, func(t *testing.T, first *candidate) {
		second := sit(t, first.problem.Lang)
		var remarks [2][]string
		for i, c := range []*candidate{first, second} {
			text := []string{c.solution(2), c.problem.Alternative[filepath.Base(c.source)]}[i]
			c.pass(text, time.Minute)
			r := c.report()
			remarks[i] = []string{r.Phases[0].Observation.Text}
			for _, q := range r.Questions {
				if remarks[i] = append(remarks[i], q.Text); !strings.Contains(text, strings.TrimSpace(strings.Split(q.Code, "\n")[0])) {
					t.Errorf("%q cites code that they didn't write: %q", q.Text, q.Code)
				}
			}
			if r.Verdict != "pass" || len(r.Questions) < 3 || len(r.Questions) > 5 {
				t.Errorf("%s, with %d questions: %s", r.Verdict, len(r.Questions), r.Reason)
			}
		}
		if slices.Equal(remarks[0], remarks[1]) {
			t.Errorf("both got %q", remarks[0])
		}
	})
}

func TestAPlaceholderRulesOutAPassAndNoCodeGetsNoQuestions(t *testing.T) {
	c := sit(t, "go")
	c.pass(c.solution(1)+"\n// TODO: errors\n", time.Minute)
	if r := c.report(); r.Verdict != "borderline" || !strings.Contains(r.Reason, "placeholder") {
		t.Errorf("%s: %s", r.Verdict, r.Reason)
	}
	if r := sit(t, "go").report(); r.Verdict != "needs-practice" || len(r.Questions) > 0 || r.Phases[0].Observation != nil {
		t.Errorf("with no code written: %+v", r)
	}
}

func TestOneSessionAtATime(t *testing.T) {
	c := sit(t, "go")
	if _, err := c.StartInterview(t.Context(), app.InterviewWish{}); !errors.Is(err, session.ErrBusy) {
		t.Errorf("starting a second gave %v", err)
	}
	c.Must(os.RemoveAll(c.session.Plan.Dir))
	if s, err := c.Active(t.Context()); s != nil || err != nil {
		t.Errorf("with the folder gone: %v, %v", s, err)
	}
}

func TestThePickAvoidsWhatWasJustDone(t *testing.T) {
	bank := apptest.New(t, nil).Exercises()
	var history []progress.Result
	seen := map[string]bool{}
	for range 12 {
		e, err := interview.Pick(bank, interview.Wish{Lang: "go"}, history)
		if err != nil || seen[e.ID] || len(history) > 0 && history[len(history)-1].Details.Category == e.Category {
			t.Fatalf("picked %v after %v: %v", e.ID, seen, err)
		}
		seen[e.ID] = true
		history = append(history, progress.Result{Kind: progress.Interview, Subject: e.ID, Details: progress.Details{Category: e.Category}})
	}
}
