package coach

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/words"
)

// beginning matches a tag in which a word begins with one of the stems, so "iter" isn't found in "literal".
func beginning(stems string) *regexp.Regexp { return regexp.MustCompile(`\b(?:` + stems + `)`) }

var idiomSkills = []struct {
	tags  *regexp.Regexp
	skill string
}{
	{beginning(`lock|unlock|blocking|runblocking|mutex|goroutine|chan|async|await|promise|thread|race|atomic|waitgroup`), "concurrency"},
	{beginning(`err|thiserror|exception|catch|except|panic|unwrap|throw`), "error-handling"},
	{beginning(`retry|timeout|deadline|backoff|context|idempot`), "failure-modes"},
	{beginning(`test|subtest|assert|mock`), "testing-strategy"},
	{beginning(`loop|range|iter|comprehension|enumerate`), "iteration"},
	{beginning(`nest|guard|switch|else|early-return`), "conditional-logic"},
	{beginning(`mutable|shared|global`), "state-reasoning"},
	{beginning(`enum|union|record|dataclass|sealed`), "data-modeling"},
}

// steering gives the skills that the other modes point to, each with the reason.
func (l Learner) steering() map[string]string {
	reasons := map[string]string{}
	for _, idiom := range slices.Backward(progress.ByNeed(progress.Idioms(l.Results, l.Now))) {
		for _, link := range idiomSkills {
			if idiom.Weak && link.tags.MatchString(idiom.Tag) {
				reasons[link.skill] = fmt.Sprintf("Your weak idiom %s points to %s.", idiom.Tag, link.skill)
				break
			}
		}
	}
	for _, r := range l.where(func(r progress.Result) bool { return r.Kind == progress.Explain && l.Now.Sub(r.At) < 2*week }) {
		if r.Outcome == progress.Failed {
			reasons[r.Details.Skill] = fmt.Sprintf("An explanation that failed the gate points to %s.", r.Details.Skill)
		}
	}
	return reasons
}

// focus is the skill to work on: one that slipped, one that was taught, one that the other modes point to, or the one that unlocks most.
func (l Learner) focus() (skill, reason string) {
	graph, steering := l.Graph(), l.steering()
	frontier := graph.Where(func(s progress.Skill) bool { return s.State == progress.Frontier })
	if slipped := frontier.Where(func(s progress.Skill) bool { return s.Slipped }); len(slipped) > 0 {
		return slipped[0].ID, fmt.Sprintf("%s has slipped. What comes later rests on tier %d, so it is repaired first.", slipped[0].ID, slipped[0].Tier)
	}
	if tasks := l.where(isTask); len(tasks) > 0 {
		if last := tasks[len(tasks)-1]; last.Details.Parts[progress.PartSpoiled] > 0 && frontier.Skill(last.Details.Skill) != nil {
			return last.Details.Skill, "You had help with " + last.Details.Skill + ", and only a variant can count."
		}
	}
	for _, s := range frontier {
		if steering[s.ID] != "" {
			return s.ID, steering[s.ID]
		}
	}
	if len(frontier) == 0 {
		s := slices.MinFunc(graph, func(a, b progress.Skill) int { return a.ReviewsPassed - b.ReviewsPassed })
		return s.ID, "Every skill is held, and " + s.ID + " has had the fewest reviews."
	}
	// Within the lowest tier each skill unlocks as much, so one that hasn't just been tried comes first.
	s := slices.MinFunc(frontier, func(a, b progress.Skill) int {
		return cmp.Or(a.Tier-b.Tier, int(flag(a.Unexamined)-flag(b.Unexamined)))
	})
	left := len(frontier.Where(func(other progress.Skill) bool { return other.Tier == s.Tier }))
	if !slices.ContainsFunc(progress.Tiers, func(t progress.Tier) bool { return t.Needs == s.Tier }) {
		return s.ID, s.ID + " is on your frontier."
	}
	return s.ID, fmt.Sprintf("%s is next: tier %d has %s to go.", s.ID, s.Tier, words.Count(left, "skill"))
}

// IsNew is true until the coach has been used or calibrated.
func (l Learner) IsNew() bool {
	return !slices.ContainsFunc(l.Results, func(r progress.Result) bool { return isTask(r) || !r.IsPractice() && !r.Voided })
}

// Next is the one move that the coach proposes.
func (l Learner) Next() (Move, error) {
	if reviews := l.Reviews(); len(reviews) > 0 {
		return reviews[0], nil
	}
	return l.NextAfterReviews()
}

// NextAfterReviews is what comes once no review is due.
func (l Learner) NextAfterReviews() (Move, error) {
	graph, tasks := l.Graph(), l.where(isTask)
	kata, err := l.Kata("", "")
	if len(tasks) == 0 || err != nil || graph.Skill(kata.Skill).Slipped {
		return kata, err
	}
	last := tasks[len(tasks)-1]
	solves := len(l.where(func(r progress.Result) bool { return isTask(r) && r.Details.Parts[progress.PartSolved] > 0 }))
	since := tasks[0].At
	for _, r := range l.where(func(r progress.Result) bool { return r.Kind == progress.Checkup }) {
		since = r.At
	}
	solved := l.katas(func(e *exercise.Exercise) bool { return e.ID == last.Subject })
	switch unexamined := graph.Where(func(s progress.Skill) bool { return s.State == progress.Frontier && s.Unexamined }); {
	case last.Details.Parts[progress.PartSolved] > 0 && solves%solvesPerHunt == 0 && len(solved) > 0:
		m := l.huntOn(solved, "After every third solve, your own solution comes back with a bug in it.")
		m.barred = "it is on a kata that you have just solved"
		return m, nil
	case len(unexamined) >= skillsPerExam:
		m, err := l.Exam("")
		m.Reason = fmt.Sprintf("%s were practised but not examined.", strings.Join(unexamined.IDs(), ", "))
		return m, err
	case l.Now.Sub(since) >= week:
		return Move{Kind: Weekly, Title: "Weekly review", Minutes: 5, Reason: "It has been a week: look at what your real work says."}, nil
	case len(tasks)%sessionsPerCritique == sessionsPerCritique-1 && last.Details.Parts[progress.PartSpoiled] == 0:
		return l.Critique()
	}
	return kata, nil
}
