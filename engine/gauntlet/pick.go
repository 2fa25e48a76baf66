package gauntlet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/progress"
)

// A Wish narrows the pick. An empty Lang is any, with Preferred first.
type Wish struct{ ID, Category, Class, Format, Goal, Lang, Preferred string }

// An Entry is a challenge as it is listed.
type Entry struct {
	*exercise.Exercise
	Format      string
	Minutes     int
	Secondaries []string
	// Code is false where there is only evidence, which needs no toolchain.
	Code bool
}

// Entries lists the challenges of a bank by category, and then by class.
func Entries(bank []*exercise.Exercise) (entries []Entry) {
	for _, e := range bank {
		if e.Kind != progress.Gauntlet {
			continue
		}
		if c, err := decode(e); err == nil && category(e.Category) != nil {
			entries = append(entries, Entry{e, c.Format, c.Minutes, c.Secondaries, c.hasCode()})
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int {
		return cmp.Or(slices.Index(categoryIDs(), a.Category)-slices.Index(categoryIDs(), b.Category), a.weight()-b.weight())
	})
	return entries
}

func (e Entry) weight() int { return slices.Index(classIDs(), e.Class) }

// Choices lists the values that a wish's fields can take.
func Choices() map[string][]string {
	return map[string][]string{"category": categoryIDs(), "class": classIDs(), "format": formatIDs(), "goal": slices.Sorted(maps.Keys(known().Goals))}
}

func (w Wish) check() error {
	for _, field := range [][2]string{{"category", w.Category}, {"class", w.Class}, {"format", w.Format}, {"goal", w.Goal}} {
		if valid := Choices()[field[0]]; field[1] != "" && !slices.Contains(valid, field[1]) {
			return fmt.Errorf("no %s is named %q; there are %s", field[0], field[1], strings.Join(valid, ", "))
		}
	}
	return nil
}

func (w Wish) admits(e Entry) bool {
	fits := func(wanted, actual string) bool { return wanted == "" || wanted == actual }
	return fits(w.ID, e.ID) && fits(w.Category, e.Category) && fits(w.Class, e.Class) && fits(w.Format, e.Format) &&
		(w.Goal == "" || slices.Contains(known().Goals[w.Goal].Pair, e.Category)) && (fits(w.Lang, e.Lang) || !e.Code)
}

// misfit is lower for a challenge that has more of the goal's pair, and its format.
func (w Wish) misfit(e Entry) (total int) {
	goal := known().Goals[w.Goal]
	for _, id := range goal.Pair {
		if id != e.Category && !slices.Contains(e.Secondaries, id) {
			total++
		}
	}
	if goal.Format != "" && goal.Format != e.Format {
		total += 2
	}
	return total
}

// Pick prefers, in this order: a fit to the goal, the weakest category, an unplayed challenge, a lighter one, the preferred language.
func Pick(bank []*exercise.Exercise, w Wish, history []progress.Result) (e Entry, reason string, err error) {
	if err := w.check(); err != nil {
		return e, "", err
	}
	all := Entries(bank)
	candidates := slices.DeleteFunc(slices.Clone(all), func(e Entry) bool { return !w.admits(e) })
	if len(candidates) == 0 {
		return e, "", w.unmet(all)
	}
	scores, plays := map[string][]float64{}, map[string]int{}
	for _, r := range scored(history) {
		scores[r.Details.Category] = append(scores[r.Details.Category], float64(*r.Score))
		plays[r.Subject]++
	}
	// A category that was never played counts as middling, so a poor score comes before it and a fair one after.
	const unknown = 60
	strength := func(e Entry) float64 {
		if past := scores[e.Category]; len(past) > 0 {
			return mean(past[max(0, len(past)-3):])
		}
		return unknown
	}
	foreign := func(e Entry) int {
		if e.Lang == w.Preferred {
			return 0
		}
		return 1
	}
	e = slices.MinFunc(candidates, func(a, b Entry) int {
		return cmp.Or(w.misfit(a)-w.misfit(b), cmp.Compare(strength(a), strength(b)), plays[a.ID]-plays[b.ID], a.weight()-b.weight(), foreign(a)-foreign(b))
	})
	if len(scores[e.Category]) == 0 {
		return e, "You haven't played " + e.Category + " yet", nil
	}
	return e, fmt.Sprintf("%s is your weakest category, at %.0f of 100", e.Category, strength(e)), nil
}

func (w Wish) unmet(all []Entry) error {
	var nearest []string
	for _, e := range all {
		if e.ID == w.ID && !(Wish{Lang: w.Lang}).admits(e) {
			return fmt.Errorf("%s is only in %s; leave --lang out", e.ID, e.Lang)
		}
		if w.Category == "" || w.Category == e.Category {
			nearest = append(nearest, fmt.Sprintf("%s (%s, %s, %s, %s)", e.ID, e.Category, e.Class, e.Format, e.Lang))
		}
	}
	wanted := strings.Join(strings.Fields(strings.Join([]string{w.ID, w.Category, w.Class, w.Format, w.Goal, w.Lang}, " ")), ", ")
	return fmt.Errorf("no gauntlet fits %q; there are:\n  %s", wanted, strings.Join(nearest, "\n  "))
}

func scored(history []progress.Result) []progress.Result {
	return slices.DeleteFunc(slices.Clone(history), func(r progress.Result) bool { return r.Kind != progress.Gauntlet || r.Voided || r.Score == nil })
}
