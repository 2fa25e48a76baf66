package app_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"chiron/engine/app"
	"chiron/engine/app/apptest"
	"chiron/engine/coach"
	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/runner"
	"chiron/engine/session"
)

// A player works on any session through the app's commands.
type player struct{ *candidate }

func newPlayer(t *testing.T, files map[string]string) player {
	t.Helper()
	return player{&candidate{Fixture: apptest.New(t, files), t: t}}
}

func quiet(string) {}

func (p player) begin(s *session.Session, err error) {
	p.t.Helper()
	p.do(s, err)
	p.do(p.Prepare(p.t.Context(), p.session, quiet))
	p.problem = p.session.Plan.Exercise
}

func (p player) start(lang string, pick func(coach.Learner) (coach.Move, error)) {
	p.t.Helper()
	p.begin(p.StartPicked(p.t.Context(), lang, pick, "", quiet))
}

// kata starts one, and skips its prediction.
func (p player) kata(id string) {
	p.t.Helper()
	p.start("go", func(l coach.Learner) (coach.Move, error) { return l.Kata(id, "") })
	p.done()
}

func (p player) put(sets ...exercise.Files) {
	for name, text := range (exercise.Files{}).With(sets...) {
		p.Write(filepath.Join(p.session.Plan.Dir, name), text)
	}
}

func (p player) file(name string) string { return p.Read(filepath.Join(p.session.Plan.Dir, name)) }

// passes hands files in, and expects the gate to open.
func (p player) passes(sets ...exercise.Files) {
	p.t.Helper()
	if p.put(sets...); !p.done().Advanced {
		p.t.Fatalf("the gate stayed shut:\n%s", exercise.Failures(*p.session.State(p.Now()).Run))
	}
}

// fails expects it to stay shut, and to say each of the reasons.
func (p player) fails(files exercise.Files, reasons ...string) {
	p.t.Helper()
	p.put(files)
	run := p.done()
	for _, reason := range reasons {
		if run.Advanced || !strings.Contains(exercise.Failures(run.Result), reason) {
			p.t.Errorf("advanced: %t; %q isn't in:\n%s", run.Advanced, reason, exercise.Failures(run.Result))
		}
	}
}

func (p player) answer(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.say(p.Answer(p.t.Context(), p.session, text))
	}
}

// choose answers with the number of the option that holds a text.
func (p player) choose(text string) {
	p.t.Helper()
	lines := strings.Split(p.Status(p.session).Prompt, "\n")
	at := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, text) && line[1] == '.' })
	p.answer(lines[at][:1])
}

func (p player) hint() app.Reply {
	p.t.Helper()
	s, reply, err := p.Hint(p.t.Context(), p.session)
	p.do(s, err)
	return reply
}

func (p player) outcome() (r coach.Report) {
	p.t.Helper()
	if p.do(p.Debrief(p.t.Context(), p.session)); !p.session.Report(&r) {
		p.t.Fatal("there is no report")
	}
	return r
}

func (p player) coaching() app.CoachStatus {
	p.t.Helper()
	status, err := p.CoachStatus("go")
	p.Must(err)
	return status
}

var emptyProofs = map[string]exercise.Files{
	"go": {
		"invariant_test.go":  "package busy\n\nconst Claim = \"never\"\n\nfunc Invariant(Input, Output) bool { return false }\n",
		"breaking_test.go":   "package busy\n\nfunc Breaking() Input { return Input{Shortest: 0} }\n",
		"regression_test.go": "package busy\n\nimport \"testing\"\n\nfunc TestRegression(t *testing.T) { t.Fatal(\"always\") }\n",
	},
	"ts": {
		"invariant.ts":       "export const claim = \"never\";\nexport const invariant = () => false;\n",
		"breaking.ts":        "export const breaking = () => ({ readings: [], limit: 1, shortest: 0 });\n",
		"regression.test.ts": "import { expect, it } from \"vitest\";\nit(\"fails\", () => expect(1).toBe(2));\n",
	},
}

func TestAKataIsProvedByRunningIt(t *testing.T) {
	for _, lang := range exercise.Languages {
		t.Run(lang, func(t *testing.T) {
			t.Parallel()
			p := newPlayer(t, nil)
			p.start(lang, func(l coach.Learner) (coach.Move, error) { return l.Kata("busy-hours", "") })
			if p.choose("first reading"); !strings.Contains(p.said(), "Take 9, 9, 1") {
				t.Errorf("a wrong idea got no case:\n%s", p.said())
			}
			p.fails(p.problem.Stages[0].Wrong["open-ended"], "lasts to the end")
			p.fails(p.problem.Key["lazy"], "One pass")
			p.passes(p.problem.Alternative)

			if _, _, err := p.Answer(t.Context(), p.session, "Every busy hour is in one stretch, because of the invariant."); err == nil {
				t.Error("prose was taken for a proof")
			}
			p.fails(nil, "accepts 3 of the 3", "let through:", "it breaks nothing", "it still passes with")
			p.fails(emptyProofs[lang], "false, or crashes, for a correct result", "outside the problem", "fails on your own solution")
			p.passes(p.problem.Solution(0), p.problem.Key["proof"])
			p.answer("3")
			p.choose("first quiet reading")

			skill := p.coaching().Skills.Skill("iteration")
			if r := p.outcome(); !r.Demonstrated || skill.State != progress.Demonstrated || *skill.NextReview != "2100-03-02" || !strings.Contains(p.file(exercise.ReportFile), "rejects all 3") {
				t.Errorf("%+v, %+v", r, skill)
			}
		})
	}
}

func TestHintsClimbOnlyOnNewAttemptsAndTeachingNeedsAVariant(t *testing.T) {
	p := newPlayer(t, nil)
	p.kata("busy-hours")
	start := p.problem.Start["busy.go"]
	var rungs []int
	for _, body := range []string{"return nil", "return nil", "// thinking\nreturn   nil", "return []Stretch{}", "return nil", "return []Stretch{{}}", "return []Stretch{}", "return make([]Stretch, 2)", "panic(1)"} {
		p.put(exercise.Files{"busy.go": strings.Replace(start, "return nil", body, 1)})
		rungs = append(rungs, p.hint().Rung)
	}
	if want := []int{1, 0, 0, 2, 0, 3, 0, 4, 0}; !slices.Equal(rungs, want) {
		t.Errorf("the rungs are %v, not %v", rungs, want)
	}
	p.passes(p.problem.Solution(0))
	p.passes(p.problem.Key["proof"])
	p.answer("two")
	if r, next := p.outcome(), p.coaching().Move; r.Demonstrated || next.Skill != "iteration" || next.Exercise == "busy-hours" {
		t.Errorf("%s Then %+v", r.Reason, next)
	}
}

func TestJustAnswerAndALockedSkillDemonstrateNothing(t *testing.T) {
	p := newPlayer(t, nil)
	p.kata("busy-hours")
	if p.say(p.Ask(t.Context(), p.session, "No farmer.")); !strings.Contains(p.said(), "start = hour + 1") {
		t.Errorf("there is no answer in:\n%s", p.said())
	}
	p.passes(p.problem.Solution(0))
	p.passes(p.problem.Key["proof"])
	if p.answer("2"); p.outcome().Demonstrated {
		t.Error("a shown answer demonstrated the skill")
	}

	p.kata("triage-shortlist")
	p.fails(nil, "holds no test")
	p.fails(p.problem.Key["lazy-checks"], "they pass on the solution that was handed to you")
	if handed := p.file("triage.go"); handed == p.problem.Start["triage.go"] || handed == p.problem.Solution(0)["triage.go"] {
		t.Errorf("no flawed solution was handed over:\n%s", handed)
	}
	p.passes(p.problem.Solution(0))
	if r := p.outcome(); r.Demonstrated || !strings.Contains(r.Reason, "locked") {
		t.Error(r.Reason)
	}
}

func TestAnExamIsMarkedOnEvidenceAndGivesNoHelp(t *testing.T) {
	p := newPlayer(t, nil)
	exam := func(l coach.Learner) (coach.Move, error) { return l.Exam("iteration") }
	p.start("go", exam)
	_, shown, _ := p.Show(t.Context(), p.session)
	_, exported := p.Export(app.Export{ID: p.problem.ID, Lang: "go", Solution: true, Dir: "out"})
	_, second := p.StartPicked(t.Context(), "go", coach.Learner.Next, "", quiet)
	if hint := p.hint(); hint.Rung != 0 || shown.Text != hint.Text || exported == nil || !errors.Is(second, session.ErrBusy) {
		t.Errorf("hint %+v, show %+v, export %v, second %v", hint, shown, exported, second)
	}
	if r := p.outcome(); *r.Score != 0 || r.Repeat {
		t.Errorf("the starter got %+v", r.Criteria)
	}

	p.start("go", exam)
	if p.put(p.problem.Solution(0)); p.done().Advanced || !p.done().Advanced {
		t.Error("blank proofs must be warned of once, and then taken")
	}
	if r := p.outcome(); *r.Score < 60 || r.Demonstrated || !r.Repeat {
		t.Errorf("code alone got %+v", r.Criteria)
	}

	p.start("go", exam)
	p.passes(p.problem.Solution(0), p.problem.Key["proof"])
	if r := p.outcome(); *r.Score < 90 || !r.Demonstrated || len(r.Criteria) != 5 || slices.ContainsFunc(r.Criteria, func(c coach.Criterion) bool { return c.Evidence == "" }) {
		t.Errorf("%+v", r)
	}
}

func TestAKataParksWithItsClockStopped(t *testing.T) {
	p := newPlayer(t, nil)
	p.kata("busy-hours")
	first := p.session.ID
	p.Pass(time.Minute)
	p.kata("zone-plan")
	p.Pass(time.Hour)
	p.start("go", func(l coach.Learner) (coach.Move, error) { return l.Kata("busy-hours", "") })
	parked, err := p.Restart().Parked()
	if status := p.Status(p.session); err != nil || status.Session != first || status.ElapsedSeconds != 60 || status.Paused || len(parked) != 1 || parked[0].Key != "zone-plan" {
		t.Errorf("%+v, with %d parked: %v", status, len(parked), err)
	}
}

func TestReviewsAreRunAndAFailureFallsBack(t *testing.T) {
	p := newPlayer(t, nil)
	p.kata("busy-hours")
	own, proofs := p.problem.Solution(0), p.problem.Key["proof"]
	p.passes(own)
	p.passes(proofs)
	p.answer("2")

	p.Pass(24 * time.Hour)
	if p.start("go", coach.Learner.Next); p.session.Kind != progress.Critique || p.problem.ID == "busy-hours" {
		t.Fatalf("the first review is a %s of %s", p.session.Kind, p.problem.ID)
	}
	if _, run, err := p.Test(t.Context(), p.session, runner.Case{}, app.Watcher{}); err != nil || !strings.Contains(run.Cases[0].Output, "result:") {
		t.Errorf("%+v, %v", run, err)
	}
	begun := p.session.ID
	if p.start("go", coach.Learner.Next); p.session.ID != begun {
		t.Error("a review that was begun could be dodged")
	}
	p.fails(nil, "breaks nothing")
	header, _, _ := strings.Cut(p.file("breaking_test.go"), "\n")
	for seed := 0; !p.session.State(p.Now()).Closed; seed++ {
		p.put(exercise.Files{"breaking_test.go": fmt.Sprintf("%s\n\nfunc Breaking() Input {\n_ = %d\nreturn Sample()\n}\n", header, seed)})
		p.done()
	}
	if r, skill := p.outcome(), p.coaching().Skills.Skill("iteration"); r.Outcome != progress.Failed || !skill.Slipped {
		t.Fatalf("three misses gave %s, and %+v", r.Outcome, skill)
	}

	p.start("go", func(l coach.Learner) (coach.Move, error) {
		m, _ := l.Review("iteration")
		m.Review = false
		return m, nil
	})
	if planted := p.file("busy.go"); p.session.Kind != progress.Hunt || planted == own["busy.go"] || p.hint().Rung != 0 || strings.Contains(p.said(), "busy.go:") {
		t.Fatalf("a %s, with\n%s\n%s", p.session.Kind, planted, p.said())
	}
	p.fails(nil, "still there")
	p.passes(own)
	p.fails(nil, "passes with the fault too")
	p.passes(exercise.Files{"regression_test.go": p.bankTests("busy-hours")})
	if r := p.outcome(); !r.Demonstrated {
		t.Error(r.Reason)
	}
}

// bankTests joins a Go kata's visible and hidden tests.
func (p player) bankTests(id string) string {
	e := p.Exercises()[slices.IndexFunc(p.Exercises(), func(e *exercise.Exercise) bool { return e.ID == id && e.Lang == "go" })]
	join := func(files exercise.Files) exercise.Files {
		return exercise.Files{"all_test.go": files[files.Names()[0]]}
	}
	return exercise.AddTests(join(e.Stages[0].Tests), join(e.Stages[0].Hidden))["all_test.go"]
}

func TestAHuntOnYourOwnFileLeavesItAlone(t *testing.T) {
	for name, c := range map[string]struct{ text, helper, helperText, test, testText string }{
		"cart/total.go": {
			"package cart\n\nimport \"shop/money\"\n\nfunc Total(a, b int) int {\n\treturn money.Round(a * b)\n}\n", "money/round.go", "package money\n\nfunc Round(n int) int { return n }\n",
			"cart/regression_test.go", "package cart\n\nimport \"testing\"\n\nfunc TestTotal(t *testing.T) {\n\tif Total(6, 3) != 18 {\n\t\tt.Fail()\n\t}\n}\n",
		},
		"cart/total.ts": {
			"import { round } from \"../money\";\n\nexport function total(a: number, b: number) {\n  return round(a * b);\n}\n", "money.ts", "export const round = (n: number) => n;\n",
			"cart/regression.test.ts", "import { expect, it } from \"vitest\";\nimport { total } from \"./total\";\nit(\"multiplies\", () => expect(total(6, 3)).toBe(18));\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newPlayer(t, map[string]string{"go.mod": "module shop\n\ngo 1.22\n", name: c.text, c.helper: c.helperText})
			if _, err := p.StartHunt(t.Context(), c.helper, "", false, quiet); err == nil || !strings.Contains(err.Error(), "no comparison") {
				t.Errorf("a file with nothing to mutate gave %v", err)
			}
			p.begin(p.StartHunt(t.Context(), name, "", false, quiet))
			if p.Read(name) != c.text || !strings.Contains(p.file(name), "a / b") {
				t.Fatalf("the copy is\n%s", p.file(name))
			}
			p.fails(exercise.Files{name: strings.Replace(c.text, "a * b", "a + b", 1)}, "only the original counts")
			if p.Pass(6 * time.Minute); !strings.Contains(p.hint().Text, "a wrong operator") {
				t.Errorf("effort revealed nothing:\n%s", p.said())
			}
			p.passes(exercise.Files{name: c.text})
			p.passes(exercise.Files{c.test: c.testText})
			if r := p.outcome(); !r.Shown || !r.Tested || r.Demonstrated {
				t.Errorf("%+v", r)
			}
		})
	}
}
