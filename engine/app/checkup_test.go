package app_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"chiron/engine/app/apptest"
	"chiron/engine/coach"
	"chiron/engine/progress"
)

// prompts makes a history up, a minute apart, on the day before the fixture's clock.
func prompts(texts ...string) (history string) {
	for i, text := range texts {
		line, _ := json.Marshal(map[string]any{"display": text, "timestamp": time.Date(2100, 2, 28, 9, i, 0, 0, time.UTC).UnixMilli()})
		history += string(line) + "\n"
	}
	return history
}

func delegating() (texts []string) {
	for i := range 12 {
		texts = append(texts, fmt.Sprintf("write the handler for marmalade route %d", i))
	}
	return append(texts, "/clear", "ok", "why does this loop skip the last marmalade jar", "the loop is off by one", "paginate the loop over jars")
}

func (p player) states(ids ...string) (states []string) {
	for _, id := range ids {
		states = append(states, p.coaching().Skills.Skill(id).State)
	}
	return states
}

func TestCalibrationReadsOnlyWithConsentAndStoresNoPrompt(t *testing.T) {
	files := map[string]string{"home/claude/history.jsonl": prompts(delegating()...), "home/claude/skills/deploy/SKILL.md": "x"}
	p := newPlayer(t, files)
	p.begin(p.StartCheckup(t.Context(), coach.Calibration, 0))
	if p.answer("no", "1 1 1 1"); strings.Contains(p.said(), "Read:") || strings.Contains(p.said(), "deploy") || p.Status(p.session).Active {
		t.Errorf("without consent, and with nothing known:\n%s", p.said())
	}

	p.begin(p.StartCheckup(t.Context(), coach.Calibration, 0))
	p.answer("yes", "1", "yes", "strong, comfortable, strong, 4")
	if _, _, err := p.Answer(t.Context(), p.session, "3 9"); err == nil {
		t.Error("two ratings were taken for four")
	}
	p.answer("2 1 1 3", "1")
	got := p.states("iteration", "abstraction", "data-modeling", "error-handling", "invariant-reasoning", "testing-strategy", "specification", "output-verification", "concurrency")
	if want := strings.Fields("demonstrated demonstrated frontier frontier locked demonstrated frontier frontier locked"); !slices.Equal(got, want) {
		t.Errorf("the states are %v, not %v", got, want)
	}
	if status := p.coaching(); !status.Move.Review || status.Skills.Skill("abstraction").Due || !strings.Contains(p.said(), "one-word replies (1), slash commands (1)") {
		t.Errorf("%+v\n%s", status.Move, p.said())
	}
	stored, _ := filepath.Glob(filepath.Join(p.Home, "chiron.db*"))
	for _, name := range stored {
		if data, _ := os.ReadFile(name); strings.Contains(string(data), "marmalade") {
			t.Errorf("%s holds a prompt", name)
		}
	}
}

func TestAPromotionTakesEvidenceAndARightAnswer(t *testing.T) {
	for reply, want := range map[string]string{"2": progress.Demonstrated, "7": progress.Frontier} {
		p := newPlayer(t, map[string]string{"home/claude/history.jsonl": prompts(delegating()...), "home/config.json": `{"lang": "go"}`})
		before, err := p.Week(t.Context(), 7)
		if results, _ := p.Store.Results(); err != nil || before.Consent || len(results) > 0 || before.Habit == "" {
			t.Errorf("the report alone gave %+v and %v, and stored %d results", before, err, len(results))
		}
		p.begin(p.StartWeekly(t.Context(), 7, "", quiet))
		s, asked, err := p.Answer(t.Context(), p.session, "yes")
		if p.do(s, err); !strings.Contains(asked.Output, "marmalade jar") {
			t.Errorf("the evidence is %q", asked.Output)
		}
		p.answer("yes", reply, "the retry change", "nothing")
		var findings coach.Findings
		if p.session.Report(&findings); p.states("iteration")[0] != want || slices.Contains(findings.Promoted, "iteration") != (want == progress.Demonstrated) {
			t.Errorf("%s gave %+v", reply, findings)
		}
	}
}

func TestTheEngineKeepsTheRungOfAnOpenQuestion(t *testing.T) {
	if _, reply, err := apptest.New(t, nil).Talk(t.Context(), "why do my goroutines race on a mutex"); err != nil || !strings.Contains(reply.Text, "need a model") || !strings.Contains(reply.Text, "on concurrency") {
		t.Errorf("without a model: %q, %v", reply.Text, err)
	}
	f := apptest.New(t, map[string]string{"home/config.json": apptest.ServeModel(t, func(system, _ string) any { return map[string]string{"reply": system} })})
	for _, turn := range []struct {
		said, task string
		rung       int
	}{
		{"write me a rate limiter", "ask for the constraints", 0}, {"it must allow short bursts", "Reframe", 1}, {"more", "Reframe", 1},
		{"I tried counting in fixed windows", "Narrow", 2}, {"just answer", "Give it directly", 2}, {"how do leases work", "diagnostic question", 0},
	} {
		if _, reply, err := f.Talk(t.Context(), turn.said); err != nil || reply.Rung != turn.rung || !strings.Contains(reply.Text, turn.task) {
			t.Errorf("%q gave rung %d and %v: %s", turn.said, reply.Rung, err, reply.Text)
		}
	}
}
