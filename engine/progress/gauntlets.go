package progress

import (
	"cmp"
	"maps"
	"slices"
)

// A CategoryScore is the mean of the gauntlets of one category.
type CategoryScore struct {
	Category     string
	Plays, Score int
	Dimensions   map[string]int
}

// ByCategory lists the categories that were played, the weakest first.
func ByCategory(results []Result) []CategoryScore {
	totals := map[string]CategoryScore{}
	for _, r := range results {
		if r.Kind != Gauntlet || r.Voided || r.Score == nil {
			continue
		}
		c, known := totals[r.Details.Category]
		if !known {
			c = CategoryScore{Category: r.Details.Category, Dimensions: map[string]int{}}
		}
		for dimension, score := range r.Details.Parts {
			c.Dimensions[dimension] += score
		}
		c.Plays, c.Score = c.Plays+1, c.Score+*r.Score
		totals[c.Category] = c
	}
	scores := slices.Collect(maps.Values(totals))
	for i, c := range scores {
		scores[i].Score = (c.Score + c.Plays/2) / c.Plays
		for dimension, total := range c.Dimensions {
			c.Dimensions[dimension] = (total + c.Plays/2) / c.Plays
		}
	}
	slices.SortFunc(scores, func(a, b CategoryScore) int { return cmp.Or(a.Score-b.Score, cmp.Compare(a.Category, b.Category)) })
	return scores
}
