package app_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"chiron/engine/app"
	"chiron/engine/app/apptest"
	"chiron/engine/explain"
	"chiron/engine/interview"
	"chiron/engine/words"
)

// withModel restarts a fixture with a model on, and gives its notices.
func withModel(t *testing.T, f *apptest.Fixture, reply func(system, user string) any) (on *apptest.Fixture, notices func() string) {
	t.Setenv("OPENAI_API_KEY", "")
	f.Write("../home/config.json", apptest.ServeModel(t, reply))
	var mu sync.Mutex
	said := ""
	on = f.Restart()
	on.Notice = func(text string) {
		mu.Lock()
		defer mu.Unlock()
		said += text + "\n"
	}
	return on, func() string { return said }
}

const wentOn = "going on without the model"

func TestTheModelReviewsADrill(t *testing.T) {
	const written = "if errors.Is(err, ErrOnLoan) {"
	taking := func(quote string, points ...int) string {
		var list []string
		for i, p := range points {
			list = append(list, fmt.Sprintf(`{"axis": %q, "points": %d, "line": 1, "quote": %q, "reason": "unclear"}`, []string{"idiom", "readability"}[i], p, quote))
		}
		return `{"deductions": [` + strings.Join(list, ",") + `]}`
	}
	none, one, two, four := taking(written), taking(written, 1), taking(written, 2), taking(written, 2, 2)
	var replies chan any
	f, notices := withModel(t, library(t, nil), func(_, user string) any {
		if !strings.Contains(user, "41: \t"+written) || len(replies) == 0 {
			t.Errorf("one request too many, or without the line:\n%s", user)
			return nil
		}
		return <-replies
	})
	p := practise(f, app.Spot{Tag: isTag})
	solved, err := p.Grade(t.Context(), p.Fix().Source)
	f.Must(err)
	for name, c := range map[string]struct {
		replies         []any
		score           int
		counted, failed bool
	}{
		"the median":          {[]any{two, none, one}, 9, true, false},
		"a spread, once":      {[]any{none, four, four, one, one, none}, 9, true, false},
		"a spread, twice":     {[]any{none, none, four, none, two, four}, 8, true, false},
		"no real line":        {[]any{taking("invented()", 2), taking("d.wait(member)", 2), two}, 10, true, false},
		"points out of range": {[]any{taking(written, 9, -3), taking(written, 9, -3), two}, 8, true, false},
		"one fails":           {[]any{two, two, 401}, 10, false, true},
		"another axis":        {[]any{two, two, strings.Replace(two, "idiom", "correctness", 1)}, 10, false, true},
	} {
		replies = make(chan any, len(c.replies))
		for _, reply := range c.replies {
			replies <- reply
		}
		before := notices()
		g := p.Reviewed(t.Context(), solved)
		if *g.Score != c.score || g.Outcome != "solved" || len(replies) > 0 || strings.Contains(fmt.Sprint(g.Checked), "3 model reviews") != c.counted ||
			strings.Contains(notices()[len(before):], wentOn) != c.failed || c.score < 10 && g.Deductions[0].Line != 41 {
			t.Errorf("%s: %d, %+v, %v", name, *g.Score, g.Deductions, g.Checked)
		}
	}
	if g := submit(t, p, edit(t, p.Original, "no books out", "nothing out")); g.Outcome != "attempted" {
		t.Errorf("an attempt that fails a check is %s", g.Outcome)
	}
}

func TestTheModelSuggestsWhereNoRuleHasAnything(t *testing.T) {
	const clean = "package library\n\n// Twice doubles.\nfunc Twice(n int) int { return n + n }\n"
	var failing atomic.Bool
	f, notices := withModel(t, library(t, map[string]string{"clean.go": clean}), func(_, user string) any {
		if !strings.Contains(user, "Twice") {
			t.Errorf("asked about a file that has drills:\n%s", user)
		} else if failing.Load() {
			return 503
		}
		return `{"suggestions": [{"line": 9, "quote": "n + n", "suggestion": "Multiply."}, {"line": 4, "quote": "n + n", "suggestion": "Again."}, {"line": 1, "quote": "invented()", "suggestion": "No."}]}`
	})
	offered(t, f, "library.go", app.Wish{})
	if _, o := offered(t, f, "clean.go", app.Wish{}); !o.Fallback || len(o.Suggestions) != 1 || o.Suggestions[0].Line != 4 || !strings.Contains(fmt.Sprint(o.Preamble()), "general observations") {
		t.Errorf("%+v", o)
	}
	failing.Store(true)
	if _, o := offered(t, f, "clean.go", app.Wish{}); o.Fallback || len(o.Suggestions) > 0 || !strings.Contains(notices(), wentOn) {
		t.Errorf("%+v, with the notices %q", o, notices())
	}
}

func TestTheModelInterviews(t *testing.T) {
	const sound, poor = `{"points_made": [1], "reply": "That holds.", "poor": false}`, `{"points_made": [], "reply": "That is wrong.", "poor": true}`
	for name, c := range map[string]struct {
		stages           int
		reading          any
		blocked          bool
		verdict, said    string
		selfAssessed, up bool
	}{
		"sound answers":        {2, sound, false, "pass", "That holds.", false, true},
		"poor answers":         {2, poor, false, "borderline", "That is wrong.", false, true},
		"a design that blocks": {1, sound, true, "needs-practice", "✓", false, true},
		"only out of time":     {1, sound, false, "borderline", "○", false, true},
		"an invented point":    {2, strings.Replace(poor, "[]", "[99]", 1), true, "pass", "Which of these", true, true},
		"a model that is down": {2, nil, false, "pass", "Which of these", true, false},
	} {
		t.Run(name, func(t *testing.T) {
			p := sit(t, "go")
			var notices func() string
			p.Fixture, notices = withModel(t, p.Fixture, func(system, _ string) any {
				const question = `{"file": "event_bus.go", "line": 1, "quote": %q, "question": %q, "covers": ["Order", "Cost"]}`
				switch {
				case !c.up:
					return nil
				case strings.Contains(system, "clarifying"):
					return `{"number": 1}`
				case strings.Contains(system, "debrief"):
					return fmt.Sprintf(`{"questions": [`+question+","+question+","+question+`], "design_blocked_followups": %t, "how": "None of it is keyed."}`,
						"invented()", "Why invented?", "package eventbus", "Why given?", "r := recover()", "Why recover there?", c.blocked)
				}
				return c.reading
			})
			p.say(p.Ask(t.Context(), p.session, words.Either(c.up, "same callback, two sign-ups: ok?", "may one handler be subscribed twice")))
			for stage := range c.stages {
				p.pass(p.solution(stage), time.Minute)
			}
			p.do(p.Stop(t.Context(), p.session))
			for p.Status(p.session).Prompt != "" {
				p.say(p.Answer(t.Context(), p.session, "1"))
			}
			r, said := p.report(), p.said()
			if r.Verdict != c.verdict || !strings.Contains(said, c.said) || !strings.Contains(said, "Those are two subscriptions") || strings.Contains(notices(), wentOn) != c.selfAssessed {
				t.Errorf("%s (%s), with the notices %q, after:\n%s", r.Verdict, r.Reason, notices(), said)
			}
			if questions := fmt.Sprint(r.Questions); strings.Contains(questions, "Why recover there?") != c.up || strings.Contains(questions, "Why invented?") || strings.Contains(questions, "Why given?") {
				t.Errorf("the questions are %s", questions)
			}
			checkAssessed(t, r, c.selfAssessed)
		})
	}
}

func checkAssessed(t *testing.T, r interview.Report, bySelf bool) {
	t.Helper()
	for _, q := range r.Questions {
		if (q.Reading == nil) != bySelf || (len(q.Ticked) > 0) != bySelf {
			t.Errorf("assessed by the wrong party: %+v", q)
		}
	}
}

func TestTheModelJudgesAnExplanation(t *testing.T) {
	const answer = "It  logs in | with the key."
	judged := func(score int, pass bool, questions string) string {
		return fmt.Sprintf(`{"score": %d, "level": "x", "pass": %t, "feedback": "Noted.", "socratic_qs": [%s], "targets_addressed": []}`, score, pass, questions)
	}
	replies := make(chan any, 1)
	f, _ := withModel(t, apptest.New(t, map[string]string{"login.go": `password := "hunter22"` + "\n", ".cheese/specs/s.md": "The intent."}), func(_, user string) any {
		if !strings.Contains(user, answer) || !strings.Contains(user, "### login.go:1-1") || !strings.Contains(user, "The intent.") || strings.Contains(user, "hunter22") || strings.Contains(user, "Noted.") {
			t.Errorf("the judge was shown:\n%s", user)
		}
		return <-replies
	})
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(f.Home, "gitconfig"))
	f.Must(exec.Command("git", "init", "-q", f.Dir).Run())
	gate, err := f.OpenGate(t.Context(), app.GateWish{Scope: explain.Scope{Worktree: true}, Slug: "s", PassingScore: 4, Cap: 1})
	f.Must(err)
	steps := []struct {
		reply     any
		status    string
		questions int
	}{
		{judged(3, true, `"See login.go.", "It is the key.", "Use it."`), explain.Fail, 2},
		{judged(7, true, ""), explain.Error, 0},
		{judged(0, false, ""), explain.Error, 0},
		{`{"score": 5, "lev`, explain.Error, 0},
		{401, explain.Error, 0},
		{judged(1, false, `"a?", "b?", " ", "c?", "d?", "e?"`), explain.Failed, 4},
		{"```json\n" + judged(5, false, `"a?"`) + "\n```", explain.Pass, 0},
	}
	for i, step := range steps {
		replies <- step.reply
		o, err := f.Explain(t.Context(), gate, answer)
		if err != nil || o.Status != step.status || o.Attempts != i+1 || o.Judge != "test-model" || (o.Score == nil) != (o.Status == explain.Error) ||
			len(o.Questions) != step.questions || step.questions > 0 && !strings.Contains(o.Questions[0], "login.go") {
			t.Errorf("for %v: %+v, %v", step.reply, o, err)
		}
	}
	if results, _ := f.Store.Results(); len(results) != len(steps) {
		t.Errorf("the history is %+v", results)
	}
}
