package progress

import (
	"slices"
	"time"
)

// The states of a skill. As the outcome of a Standing, each puts its skill there.
const (
	Locked       = "locked"
	Frontier     = "frontier"
	Demonstrated = "demonstrated"
	Mastered     = "mastered"
)

// The outcomes of the coach's tasks, besides Demonstrated.
const (
	Practised = "practised" // it proves nothing either way
	Passed    = "passed"
	Failed    = "failed"
)

// A Tier is four skills that open together.
type Tier struct {
	Name string
	// Needs is the number of the tier before it, or 0.
	Needs  int
	Skills []string
}

// Tiers are numbered from 1.
var Tiers = []Tier{
	{"Foundations", 0, []string{"decomposition", "state-reasoning", "conditional-logic", "iteration"}},
	{"Structure", 1, []string{"abstraction", "data-modeling", "interface-design", "error-handling"}},
	{"Rigor", 2, []string{"invariant-reasoning", "testing-strategy", "optimization", "debugging"}},
	{"Systems", 3, []string{"composition", "concurrency", "failure-modes", "feedback-loops"}},
	{"Working with AI", 3, []string{"specification", "output-verification", "constrained-prompting", "adversarial-review"}},
}

// ladder holds the days to each review. The last step repeats.
var ladder = []Date{1, 3, 7, 21, 60}

const reviewsToMaster = 2

// TierOf is 0 for an id that is no skill.
func TierOf(skill string) int {
	return 1 + slices.IndexFunc(Tiers, func(t Tier) bool { return slices.Contains(t.Skills, skill) })
}

// A Skill is where the learner stands on one. Its JSON names are a contract.
type Skill struct {
	ID    string `json:"id"`
	Tier  int    `json:"tier"`
	State string `json:"state"`
	// NextReview is a local date, or nil for a skill that isn't held.
	NextReview    *string `json:"next_review"`
	Due           bool    `json:"due"`
	ReviewsPassed int     `json:"reviews_passed"`
	// Slipped marks a skill that was held and lost.
	Slipped bool `json:"slipped"`
	// Unexamined marks a skill that was practised since its last exam.
	Unexamined bool `json:"-"`

	opened bool // whatever its prerequisites
}

// Held is true of a skill that is demonstrated or mastered.
func (s Skill) Held() bool { return s.State == Demonstrated || s.State == Mastered }

// A Graph holds every skill, in the order of the tiers.
type Graph []Skill

// Skill gives nil for an id that is no skill.
func (g Graph) Skill(id string) *Skill {
	if at := slices.IndexFunc(g, func(s Skill) bool { return s.ID == id }); at >= 0 {
		return &g[at]
	}
	return nil
}

// Where lists the skills that pass a test.
func (g Graph) Where(test func(Skill) bool) Graph {
	return slices.DeleteFunc(slices.Clone(g), func(s Skill) bool { return !test(s) })
}

// IDs names the skills.
func (g Graph) IDs() []string {
	ids := []string{}
	for _, s := range g {
		ids = append(ids, s.ID)
	}
	return ids
}

// Skills folds the history, oldest first, by the calendar of now's time zone.
func Skills(results []Result, now time.Time) Graph {
	var graph Graph
	for i, tier := range Tiers {
		for _, id := range tier.Skills {
			graph = append(graph, Skill{ID: id, Tier: i + 1})
		}
	}
	for _, r := range results {
		if r.Details.Skill == "" || r.Voided {
			continue
		}
		if skill := graph.Skill(r.Details.Skill); skill != nil {
			skill.apply(r, now.Location())
		}
	}
	for i := range graph {
		s := &graph[i]
		missing := slices.ContainsFunc(graph, func(other Skill) bool { return other.Tier == Tiers[s.Tier-1].Needs && !other.Held() })
		switch {
		case s.Held():
			s.Due = *s.NextReview <= DateOf(now, now.Location()).String()
		case s.opened || !missing:
			s.State = Frontier
		default:
			s.State = Locked
		}
	}
	return graph
}

func (s *Skill) apply(r Result, zone *time.Location) {
	schedule := func() {
		s.NextReview = new((DateOf(r.At, zone) + ladder[min(s.ReviewsPassed, len(ladder)-1)]).String())
		if s.State, s.Slipped = Demonstrated, false; s.ReviewsPassed >= reviewsToMaster {
			s.State = Mastered
		}
	}
	lose := func(opened bool) {
		*s = Skill{ID: s.ID, Tier: s.Tier, Slipped: opened && (s.Held() || s.Slipped), opened: opened}
	}
	if r.Kind == Kata || r.Kind == Exam {
		s.Unexamined = r.Kind == Kata
	}
	switch {
	case r.Outcome == Demonstrated && !s.Held(), r.Outcome == Mastered && s.State != Mastered:
		if r.Outcome == Mastered {
			s.ReviewsPassed = reviewsToMaster
		}
		if schedule(); r.Details.Due != "" {
			s.NextReview = &r.Details.Due
		}
	case r.Details.Review && s.Held() && r.Outcome == Passed:
		s.ReviewsPassed++
		schedule()
	case r.Details.Review && s.Held() && r.Outcome == Failed, r.Outcome == Frontier:
		lose(true)
	case r.Outcome == Locked:
		lose(false)
	}
}
