package gauntlet

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/words"
)

// The statuses of a Vital.
const (
	onTarget    = "ok"
	offTarget   = "off target"
	redFlag     = "red flag"
	littleData  = "too little data"
	starterBank = "starter bank"
)

const (
	leastPlays      = 5
	leastTotalPlays = 30
)

// A Vital is one measure of the pool. Its JSON names are a contract.
type Vital struct {
	Measure string `json:"measure"`
	// Subject is a category, two of them, or "".
	Subject string   `json:"subject"`
	Value   *float64 `json:"value"`
	Target  string   `json:"target"`
	Status  string   `json:"status"`
}

// A gauge rates a value. NaN is too little data.
type gauge struct {
	measure, target string
	good, bad       func(float64) bool
}

func (g gauge) read(subject string, value float64) Vital {
	v := Vital{Measure: g.measure, Subject: subject, Target: g.target, Status: offTarget, Value: new(math.Round(100*value) / 100)}
	switch {
	case math.IsNaN(value) || math.IsInf(value, 0):
		v.Status, v.Value = littleData, nil
	case g.bad(value):
		v.Status = redFlag
	case g.good(value):
		v.Status = onTarget
	}
	return v
}

func under(limit float64) func(float64) bool { return func(v float64) bool { return v < limit } }
func over(limit float64) func(float64) bool  { return func(v float64) bool { return v > limit } }
func from(limit float64) func(float64) bool  { return func(v float64) bool { return v >= limit } }

var (
	sizeGauge        = gauge{"challenges in a category", "8–15 per weight class", func(v float64) bool { return v >= 40 && v <= 75 }, under(5)}
	spreadGauge      = gauge{"standard deviation of scores", "under 15", under(15), over(25)}
	shareGauge       = gauge{"share of plays, %", "8–12", func(v float64) bool { return v >= 8 && v <= 12 }, func(v float64) bool { return v < 5 || v > 20 }}
	primaryGauge     = gauge{"uses that are primary, %", "70 or more", from(70), under(50)}
	playersGauge     = gauge{"best player over worst", "1.5× or more", from(1.5), under(1.2)}
	heaviestGauge    = gauge{"weight of the heaviest dimension", "35 or more", from(35), under(25)}
	formatGauge      = gauge{"score change from standard to marathon, %", "small", under(10), over(20)}
	correlationGauge = gauge{"correlation between two categories", "under 0.5", under(0.5), over(0.7)}
)

func mean(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total / float64(len(values))
}

func covariance(xs, ys []float64) float64 {
	var products []float64
	for i := range xs {
		products = append(products, (xs[i]-mean(xs))*(ys[i]-mean(ys)))
	}
	return mean(products)
}

// given is the value if there is enough behind it.
func given(enough bool, value float64) float64 {
	if !enough {
		return math.NaN()
	}
	return value
}

// Health measures the bank, and the history of every player.
func Health(bank []*exercise.Exercise, players map[string][]progress.Result) (vitals []Vital) {
	scores := func(results []progress.Result, fits func(progress.Details) bool) (found []float64) {
		for _, r := range scored(results) {
			if fits(r.Details) {
				found = append(found, float64(*r.Score))
			}
		}
		return found
	}
	in := func(id string) func(progress.Details) bool {
		return func(d progress.Details) bool { return id == "" || d.Category == id || d.Format == id }
	}
	all, entries := slices.Concat(slices.Collect(maps.Values(players))...), Entries(bank)
	total := len(scores(all, in("")))
	for _, c := range categories() {
		primary, secondary := 0.0, 0.0
		for _, e := range entries {
			if e.Category == c.ID {
				primary++
			} else if slices.Contains(e.Secondaries, c.ID) {
				secondary++
			}
		}
		size, uses, own := sizeGauge.read(c.ID, primary), primaryGauge.read(c.ID, 100*primary/(primary+secondary)), scores(all, in(c.ID))
		if len(entries) < leastPlays*len(categories()) {
			size.Status, uses.Status = starterBank, words.Either(uses.Status == onTarget, onTarget, starterBank)
		}
		vitals = append(vitals, size, uses, heaviestGauge.read(c.ID, slices.Max(c.Weights)),
			spreadGauge.read(c.ID, given(len(own) >= leastPlays, math.Sqrt(covariance(own, own)))),
			shareGauge.read(c.ID, given(total >= leastTotalPlays, 100*float64(len(own))/float64(total))))
	}
	slices.SortStableFunc(vitals, func(a, b Vital) int {
		order := []string{sizeGauge.measure, spreadGauge.measure, shareGauge.measure, primaryGauge.measure, heaviestGauge.measure}
		return slices.Index(order, a.Measure) - slices.Index(order, b.Measure)
	})

	best, worst, ranked := 0.0, math.Inf(1), 0
	for _, results := range players {
		if own := scores(results, in("")); len(own) >= leastPlays {
			best, worst, ranked = max(best, mean(own)), min(worst, mean(own)), ranked+1
		}
	}
	standard, marathon := scores(all, in("standard")), scores(all, in("marathon"))
	vitals = append(vitals, playersGauge.read("", given(ranked >= 2, best/max(worst, 1))),
		formatGauge.read("", given(min(len(standard), len(marathon)) >= leastPlays, 100*math.Abs(mean(marathon)/mean(standard)-1))))

	// Only the closest pair is reported. Each player who has played both is one point.
	closest := correlationGauge.read("", math.NaN())
	for i, one := range categoryIDs() {
		for _, other := range categoryIDs()[i+1:] {
			var xs, ys []float64
			for _, results := range players {
				if x, y := scores(results, in(one)), scores(results, in(other)); len(x) > 0 && len(y) > 0 {
					xs, ys = append(xs, mean(x)), append(ys, mean(y))
				}
			}
			r := given(len(xs) >= leastPlays, covariance(xs, ys)/math.Sqrt(covariance(xs, xs)*covariance(ys, ys)))
			if v := correlationGauge.read(fmt.Sprintf("%s and %s", one, other), r); v.Value != nil && (closest.Value == nil || *v.Value > *closest.Value) {
				closest = v
			}
		}
	}
	return append(vitals, closest)
}
