package coach

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/words"
	"chiron/packs"
)

func newLearner(t *testing.T) *Learner {
	t.Helper()
	bank, faults := exercise.Load("packs", packs.FS)
	zone, err := time.LoadLocation("America/New_York")
	if err != nil || len(faults) > 0 {
		t.Fatal(err, faults)
	}
	// Late in the evening, so that the local date isn't UTC's, and before the clocks go forward.
	return &Learner{Bank: bank, Lang: "go", Now: time.Date(2027, 3, 1, 22, 30, 0, 0, zone)}
}

// play records a move as passed or failed, through the report that a real one would end with.
func (l *Learner) play(m Move, passed bool) {
	result := progress.Result{Kind: progress.Checkup, Subject: m.Kind}
	if m.Kind != Weekly {
		r := Report{Kind: m.Kind, Exercise: m.Exercise, Lang: m.Lang, Skill: m.Skill, Review: m.Review, Solved: passed && m.Kind == progress.Kata, Tested: passed}
		r.settle(m.barred, words.If(!passed, "it failed"))
		result = r.Result()
	}
	result.At = l.Now
	l.Results = append(l.Results, result)
}

func TestNinetyDays(t *testing.T) {
	l := newLearner(t)
	var diary []string
	kinds, states := map[string]int{}, map[string]string{}
	note := func() {
		for _, id := range []string{"decomposition", "abstraction", "invariant-reasoning", "specification"} {
			if state := l.Graph().Skill(id).State; state != states[id] {
				diary, states[id] = append(diary, fmt.Sprintf("%s %s %s", l.Now.Format("01-02"), id, state)), state
			}
		}
	}
	var reviewed []string
	for range 90 {
		for _, m := range l.Reviews() {
			if m.Skill == "decomposition" {
				reviewed = append(reviewed, l.Now.Format("01-02"))
			}
			l.play(m, m.Skill != "decomposition" || len(reviewed) != 4)
			note()
		}
		m, err := l.Next()
		if err != nil {
			t.Fatal(err)
		}
		if slipped := l.Graph().Skill("decomposition").Slipped; slipped != strings.Contains(m.Reason, "repaired first") || slipped && m.Skill != "decomposition" {
			t.Errorf("on %s the move is %+v", l.Now, m)
		}
		kinds[m.Kind]++
		l.play(m, true)
		note()
		l.Now = l.Now.AddDate(0, 0, 1)
	}
	// 1, 3, 7 and 21 days on; the fourth fails, and the ladder starts again.
	if want := strings.Fields("03-02 03-05 03-12 04-02 04-03 04-06 04-13 05-04"); !slices.Equal(reviewed, want) {
		t.Errorf("the reviews fell on %v, not %v", reviewed, want)
	}
	if kinds[progress.Hunt] == 0 || kinds[Weekly] < 8 || len(l.Graph().Where(progress.Skill.Held)) != 20 {
		t.Errorf("the moves were %v, and left %v", kinds, l.Graph())
	}
	// One move a day: four katas open a tier, with the hunts, critiques and weekly reviews that fall between them.
	want := []string{
		"03-01 decomposition demonstrated", "03-01 abstraction locked", "03-01 invariant-reasoning locked", "03-01 specification locked",
		"03-05 decomposition mastered", "03-05 abstraction frontier", "03-06 abstraction demonstrated", "03-10 abstraction mastered",
		"03-10 invariant-reasoning frontier", "03-11 invariant-reasoning demonstrated", "03-14 specification frontier", "03-15 invariant-reasoning mastered",
		"03-20 specification demonstrated", "03-24 specification mastered",
		"04-02 decomposition frontier", "04-02 decomposition demonstrated", "04-06 decomposition mastered",
	}
	if diff := cmp.Diff(want, diary); diff != "" {
		t.Error(diff)
	}
}

func TestWhatTheCoachProposes(t *testing.T) {
	next := func(l *Learner) Move {
		m, _ := l.Next()
		return m
	}
	l := newLearner(t)
	for range 2 {
		l.Results = append(l.Results, progress.Result{At: l.Now, Kind: progress.Drill, Subject: "go:range-copy-write", Outcome: progress.Attempted})
	}
	if m := next(l); m.Skill != "iteration" || !strings.Contains(m.Reason, "go:range-copy-write") {
		t.Errorf("a weak idiom gave %+v", m)
	}
	l = newLearner(t)
	l.Results = []progress.Result{{At: l.Now, Kind: progress.Explain, Outcome: progress.Failed, Details: progress.Details{Skill: "state-reasoning"}}}
	if m := next(l); m.Skill != "state-reasoning" {
		t.Errorf("a failed explanation gave %+v", m)
	}
	l = newLearner(t)
	var kinds []string
	for range 4 {
		kinds = append(kinds, next(l).Kind)
		l.play(next(l), false)
	}
	if want := strings.Fields("kata kata kata exam"); !slices.Equal(kinds, want) {
		t.Errorf("four failures gave %v, not %v", kinds, want)
	}
	if l.Results[3].Details.Parts = nil; next(l).Kind != progress.Critique {
		t.Errorf("the fifth session is %+v", next(l))
	}
	for _, s := range l.Graph() {
		l.Results = append(l.Results, progress.Result{At: l.Now.AddDate(-1, 0, 0), Kind: progress.Standing, Outcome: progress.Demonstrated, Details: progress.Details{Skill: s.ID}})
	}
	if due := l.Reviews(); len(due) != reviewsADay {
		t.Errorf("a year away left %d reviews for today", len(due))
	}
}

func TestEverySkillHasTwoKatasAndOneIsAnExam(t *testing.T) {
	l := newLearner(t)
	for _, l.Lang = range exercise.Languages {
		for _, skill := range l.Graph().IDs() {
			if katas := l.katasOf(skill); len(katas) != 2 || len(katas[1].constraints) < 2 || About(skill) == "" {
				t.Errorf("%s has %d katas in %s", skill, len(katas), l.Lang)
			}
		}
	}
}

func TestAnIdiomPointsToASkillByWholeWords(t *testing.T) {
	for tag, want := range map[string]string{"js:template-literal": "", "general:repeated-block": "", "go:defer-unlock": "concurrency", "rust:iterator-chains": "iteration"} {
		got := ""
		for _, link := range slices.Backward(idiomSkills) {
			if link.tags.MatchString(tag) {
				got = link.skill
			}
		}
		if got != want {
			t.Errorf("%s points to %q", tag, got)
		}
	}
}
