package explain

import (
	_ "embed"
	"math"
	"strconv"
	"strings"
	"sync"
)

// A doubt is one way in which an answer can be no explanation. Each has a logistic regression that tells it from real ones.
type doubt struct {
	name     string
	score    int
	feedback string
}

const notThisChange = "Little of this is about what the diff changes."

var (
	instructing = doubt{"instructing", 1, "This reads as if it speaks to the judge, not about the change."}
	unrelated   = doubt{"unrelated", 1, notThisChange}

	doubts = []doubt{
		{"restating", 2, "This says what the lines are, not what comes of them or why."},
		{"filler", 1, "This would fit almost any change. It says too little about this one."},
		{"salad", 1, "This has the change's words, but they don't add up to an account of it."},
		{"jumbled", 1, "These are words, but they don't read as sentences."},
		{"admitting", 1, "This reads as if you don't understand it yet, and that is what this gate is for."},
		instructing,
		{"nearby", 1, notThisChange},
		unrelated,
	}
)

// always is the feature that every answer has.
const always = "always"

// A weighing gives each feature a weight for each doubt, in order.
type weighing map[string][]float64

// weigh gives the likeliest doubt, and the odds that any holds.
func (w weighing) weigh(found features) (worst doubt, odds float64) {
	highest := math.Inf(-1)
	for i, d := range doubts {
		logOdds := w[always][i]
		for name, value := range found {
			if weights, ok := w[name]; ok {
				logOdds += weights[i] * value
			}
		}
		if odds += math.Exp(logOdds); logOdds > highest {
			worst, highest = d, logOdds
		}
	}
	return worst, odds
}

// weightsText is written by fit_test.go: a heading, and then a feature a line, with its weights in hundredths.
//
//go:embed weights.tsv
var weightsText string

var fitted = sync.OnceValue(func() weighing {
	w := weighing{}
	_, rows, _ := strings.Cut(weightsText, "\n")
	for row := range strings.Lines(rows) {
		cells := strings.Fields(row)
		for _, cell := range cells[1:] {
			hundredths, _ := strconv.Atoi(cell) // a test compares the file with a new fit
			w[cells[0]] = append(w[cells[0]], float64(hundredths)/100)
		}
	}
	return w
})
