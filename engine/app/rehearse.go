package app

import (
	"context"
	"math/rand/v2"

	"chiron/engine/drill"
)

// A Trial is a sample of one rule's findings in real code.
type Trial struct {
	Tag      string    `json:"tag"`
	Findings int       `json:"findings"`
	Sample   []Sampled `json:"sample"`
}

// Sampled is one finding, and how the rule's rewrite fares on it.
type Sampled struct {
	drill.Card
	drill.Rehearsal
}

// Try samples each tag's findings, the same ones each time for a seed.
func (a *App) Try(ctx context.Context, paths, tags []string, size int, seed uint64) ([]Trial, error) {
	scanned, err := a.Scan(ctx, paths, tags)
	if err != nil {
		return nil, err
	}
	var trials []Trial
	for _, tag := range tags {
		var own []drill.Finding
		for _, f := range scanned.Findings {
			if f.Tag == tag {
				own = append(own, f)
			}
		}
		trial := Trial{Tag: tag, Findings: len(own), Sample: []Sampled{}}
		for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(own))[:max(0, min(size, len(own)))] {
			f, err := a.locate(Spot{Path: own[i].Path, Tag: tag, Site: own[i].Site, Line: own[i].StartLine})
			if err != nil {
				return nil, err
			}
			trial.Sample = append(trial.Sample, Sampled{drill.CardOf(f), drill.Rehearse(ctx, f, true)})
		}
		trials = append(trials, trial)
	}
	return trials, ctx.Err()
}
