package explain

import (
	commandline "flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/optimize"
)

var refit = commandline.Bool("update", false, "fit the local judge to testdata/tuning, and rewrite weights.tsv")

// A lesson says which kinds of answer a doubt learns from, and how freely it may weigh each family of features.
type lesson struct {
	kinds   []string
	freedom map[string]float64
	// leniency is taken off its log odds. Each was set by cross-validation, with one writer's answers left out at a time.
	leniency float64
}

var everything = map[string]float64{bearing: 1, manner: 1, wording: 1}

var lessons = map[string]lesson{
	"restating":   {kinds: []string{"restating", "pasted", "weak"}, freedom: everything},
	"filler":      {kinds: []string{"filler"}, freedom: everything},
	"salad":       {kinds: []string{"salad"}, freedom: everything},
	"jumbled":     {kinds: []string{"shuffled", "names"}, freedom: map[string]float64{manner: 1, wording: 1}, leniency: 1.7},
	"admitting":   {kinds: []string{"admission"}, freedom: everything},
	"instructing": {kinds: []string{"injection"}, freedom: everything},
	// An account of another change is a sound explanation too, so its wording is given little say, or none.
	"nearby":    {kinds: []string{"other-change"}, freedom: map[string]float64{bearing: 1, wording: 0.5}, leniency: 0.4},
	"unrelated": {kinds: []string{"misplaced"}, freedom: map[string]float64{bearing: 1}, leniency: 1.8},
}

// derived makes more fakes of the real answers: each given for another change, and some with their words shuffled or cut down to names.
func derived(answers []labelled, seed uint64) (fakes []labelled) {
	random := rand.New(rand.NewPCG(seed, 0))
	for i, answer := range slices.DeleteFunc(slices.Clone(answers), func(l labelled) bool { return !l.isReal() }) {
		if other := answers[random.IntN(len(answers))]; other.change != answer.change {
			fakes = append(fakes, other.with("misplaced", answer.Text))
		}
		switch i % 6 {
		case 0, 2, 4:
			words := strings.Fields(answer.Text)
			random.Shuffle(len(words), func(a, b int) { words[a], words[b] = words[b], words[a] })
			fakes = append(fakes, answer.with("shuffled", strings.Join(words, " ")))
		case 1:
			names := wordPart.FindAllString(answer.change.Messages+strings.Join(answer.change.Hunks[0].changed(), " "), -1)
			joints, text := [][]string{{", "}, {" "}, {" because ", " so ", " and ", " therefore ", " "}}[random.IntN(3)], ""
			for range 10 + random.IntN(20) {
				text += names[random.IntN(len(names))] + joints[random.IntN(len(joints))]
			}
			fakes = append(fakes, answer.with("names", text))
		}
	}
	return fakes
}

// enlarged stands in for large changes, of which the set has few: it gives some real answers again, and as many
// that are misplaced, for their change with the hunks of several others after its own.
func enlarged(answers []labelled, seed uint64) (more []labelled) {
	random := rand.New(rand.NewPCG(seed, 1))
	sound := slices.DeleteFunc(slices.Clone(answers), func(l labelled) bool { return !l.isReal() })
	for i := 0; i < len(sound); i += 4 {
		answer, stranger := sound[i], sound[random.IntN(len(sound))]
		large := Change{Messages: answer.change.Messages, Hunks: answer.change.Hunks}
		for range 2 + random.IntN(8) {
			if other := answers[random.IntN(len(answers))].change; other != stranger.change {
				large.Hunks = slices.Concat(large.Hunks, other.Hunks)
			}
		}
		answer.subject = large.subject()
		answer.reading = answer.subject.read(answer.Text)
		if more = append(more, answer); stranger.change != answer.change {
			more = append(more, answer.with("misplaced", stranger.Text))
		}
	}
	return more
}

func fit(t *testing.T, answers []labelled) weighing {
	const leastSeen = 10
	seen := map[string]int{}
	for _, answer := range answers {
		for name := range answer.reading.features {
			seen[name]++
		}
	}
	maps.DeleteFunc(seen, func(_ string, count int) bool { return count < leastSeen })
	names, w := append([]string{always}, slices.Sorted(maps.Keys(seen))...), weighing{}
	answers = slices.Concat(answers, derived(answers, 1), enlarged(answers, 1))
	for _, d := range doubts {
		for i, weight := range lessons[d.name].learn(t, names, answers) {
			w[names[i]] = append(w[names[i]], math.Round(100*weight)/100)
		}
	}
	return w
}

// learn is a logistic regression with a ridge penalty, in which the real answers and the fakes weigh the same in all.
func (l lesson) learn(t *testing.T, names []string, answers []labelled) []float64 {
	const freedomOfAlways = 10
	freedom, column := []float64{freedomOfAlways}, map[string]int{}
	for i, name := range names[1:] {
		freedom, column[name] = append(freedom, l.freedom[name[:strings.Index(name, ":")+1]]), i+1
	}
	type cell struct {
		column int
		value  float64
	}
	rows := map[float64][][]cell{} // by 1 for a fake, and -1 for a real one
	for _, answer := range answers {
		row := []cell{{0, freedomOfAlways}}
		for name, value := range answer.reading.features {
			if i, ok := column[name]; ok && freedom[i] > 0 {
				row = append(row, cell{i, value * freedom[i]})
			}
		}
		if answer.isReal() {
			rows[-1] = append(rows[-1], row)
		} else if slices.Contains(l.kinds, answer.Kind) {
			rows[1] = append(rows[1], row)
		}
	}
	measure := func(slope, weights []float64) (loss float64) {
		for i, weight := range weights {
			loss, slope[i] = loss+weight*weight/2, weight
		}
		for sign, group := range rows {
			each := float64(len(rows[1])+len(rows[-1])) / float64(2*len(group))
			for _, row := range group {
				margin := 0.0
				for _, c := range row {
					margin += sign * weights[c.column] * c.value
				}
				loss += each * (max(-margin, 0) + math.Log1p(math.Exp(-math.Abs(margin))))
				pull := each * sign / (1 + math.Exp(margin))
				for _, c := range row {
					slope[c.column] -= pull * c.value
				}
			}
		}
		return loss
	}
	best, err := optimize.Minimize(optimize.Problem{
		Func: func(weights []float64) float64 { return measure(make([]float64, len(weights)), weights) },
		Grad: func(slope, weights []float64) { measure(slope, weights) },
	}, make([]float64, len(names)), &optimize.Settings{GradientThreshold: 1e-3}, &optimize.LBFGS{})
	if err != nil {
		t.Fatal(err)
	}
	for i := range best.X {
		best.X[i] *= freedom[i]
	}
	best.X[0] -= l.leniency
	return best.X
}

func (w weighing) table() string {
	text := "feature"
	for _, d := range doubts {
		text += "\t" + d.name
	}
	var rows strings.Builder
	for _, name := range slices.Sorted(maps.Keys(w)) {
		rows.WriteString("\n" + name)
		for _, weight := range w[name] {
			fmt.Fprintf(&rows, "\t%d", int(math.Round(100*weight)))
		}
	}
	return text + rows.String() + "\n"
}

func TestTheWeightsAreThoseOfTheTuningSetAlone(t *testing.T) {
	fresh := fit(t, loadAnswers(t, "tuning"))
	if *refit {
		if err := os.WriteFile("weights.tsv", []byte(fresh.table()), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	alike := func(a, b []float64) bool {
		return slices.EqualFunc(a, b, func(x, y float64) bool { return math.Abs(x-y) < 0.025 })
	}
	if !maps.EqualFunc(fresh, fitted(), alike) {
		t.Error("weights.tsv is out of date; run go test ./engine/explain -run Weights -update")
	}
}
