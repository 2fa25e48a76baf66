// Package gauntlet sets multi-file challenges, and scores how the player
// worked as well as what they handed in. docs/gauntlets.md describes it.
package gauntlet

import (
	_ "embed"
	"slices"
	"sync"

	"chiron/engine/manifest"
)

// The dimensions of a score.
const (
	Objective = "objective"
	Process   = "process"
	Strategy  = "strategy"
	Integrity = "integrity"
)

// Dimensions are in the order of a category's weights.
var Dimensions = []string{Objective, Process, Strategy, Integrity}

//go:embed taxonomy.yaml
var taxonomyText []byte

type taxonomy struct {
	Formats []struct {
		ID      string
		Minutes [2]int
	}
	Classes []struct {
		ID          string
		Difficulty  [2]int
		Secondaries int
	}
	NeverPaired [][]string `yaml:"never_paired"`
	Goals       map[string]struct {
		Pair   []string
		Format string
	}
	Categories []Category
}

// A Category is one kind of judgement.
type Category struct {
	ID, About    string
	Weights      []float64
	Heaviest     string
	Fit          []string
	Habits       []map[string]int
	FailureModes map[string]string `yaml:"failure_modes"`
	Counts       map[string][][2]int
}

var known = sync.OnceValue(func() (t taxonomy) {
	if err := manifest.Decode("taxonomy.yaml", taxonomyText, &t); err != nil {
		panic(err) // embedded, and read by every test
	}
	return t
})

// categories lists all ten.
func categories() []Category { return known().Categories }

func category(id string) *Category {
	if at := slices.Index(categoryIDs(), id); at >= 0 {
		return &categories()[at]
	}
	return nil
}

func categoryIDs() (ids []string) {
	for _, c := range categories() {
		ids = append(ids, c.ID)
	}
	return ids
}

func classIDs() (ids []string) {
	for _, c := range known().Classes {
		ids = append(ids, c.ID)
	}
	return ids
}

func formatIDs() (ids []string) {
	for _, f := range known().Formats {
		ids = append(ids, f.ID)
	}
	return ids
}

// weights shifts five points to each secondary's heaviest dimension, evenly from the other three.
func weights(primary string, secondaries []string) map[string]float64 {
	const shift = 5.0
	byDimension := map[string]float64{}
	for i, dimension := range Dimensions {
		byDimension[dimension] = category(primary).Weights[i]
		for _, id := range secondaries {
			if category(id).heaviest() == dimension {
				byDimension[dimension] += shift
			} else {
				byDimension[dimension] -= shift / 3
			}
		}
	}
	return byDimension
}

func (c Category) heaviest() string {
	if c.Heaviest != "" {
		return c.Heaviest
	}
	return Dimensions[slices.Index(c.Weights, slices.Max(c.Weights))]
}
