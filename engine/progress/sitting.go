package progress

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"chiron/engine/words"
)

const (
	// Sitting is how long a break ends one stretch of practice.
	Sitting = 2 * time.Hour
	// DrillMinutes stands in for the length of a result that has none.
	DrillMinutes = 5
)

// MinutesOn is how long the practice of now's day took. Tries at one drill count once.
func MinutesOn(results []Result, now time.Time) (minutes int) {
	today, counted := DateOf(now, now.Location()), map[string]bool{}
	for _, r := range slices.Backward(results) {
		if day := DateOf(r.At, now.Location()); day < today {
			break
		} else if day > today || !r.IsPractice() || r.Kind == Explain || r.Session != "" && counted[r.Session] {
			continue
		}
		if counted[r.Session] = true; r.Kind == Drill && r.Details.Seconds == 0 {
			minutes += DrillMinutes
		}
		minutes += (r.Details.Seconds + 59) / 60
	}
	return minutes
}

// An Aspect is one line of a postmortem. Its JSON names are a contract.
type Aspect struct {
	Name string `json:"name"`
	// Score is out of 10, or nil if nothing in the sitting shows the aspect.
	Score    *int     `json:"score"`
	Evidence []string `json:"evidence"`
}

// A Postmortem looks back on the last sitting. Its JSON names are a contract.
type Postmortem struct {
	From    time.Time `json:"from"`
	To      time.Time `json:"to"`
	Aspects []Aspect  `json:"aspects"`
	Next    string    `json:"practise_next"`
}

const (
	design   = "design"
	quality  = "code quality"
	idioms   = "idioms"
	tests    = "testing"
	maturity = "maturity"
)

var remedies = map[string]string{
	design:   "a planning gauntlet, where early choices decide later ones",
	quality:  "a drill on the code that you wrote last",
	idioms:   "a drill on your weakest idiom",
	tests:    "a kata, for its regression proof",
	maturity: "explaining your next change before it goes to review",
}

// A sign is a share from 0 to 1, and what it rests on.
type sign struct {
	aspect   string
	share    float64
	evidence string
}

func signsOf(r Result) (signs []sign) {
	add := func(aspect string, share float64, format string, args ...any) {
		signs = append(signs, sign{aspect, min(1, max(0, share)), r.Subject + ": " + fmt.Sprintf(format, args...)})
	}
	parts := r.Details.Parts
	percent := func(aspect, part string) {
		if value, ok := parts[part]; ok {
			add(aspect, float64(value)/100, "%s at %d%%", part, value)
		}
	}
	switch {
	case r.Kind == Drill && r.Score != nil:
		add(idioms, float64(*r.Score)/10, "%d/10", *r.Score)
	case r.Kind == Drill && r.Outcome == GaveUp:
		add(idioms, 0, "the fix was shown")
	case r.Kind == Drill && r.Outcome == Solved:
		add(idioms, 1, "solved, with no score")
	case r.Kind == Drill && r.Outcome == Attempted:
		add(idioms, 0.5, "attempted, with no score")
	case r.Kind == Interview && r.Details.Phases > 0 && parts != nil:
		if followUps := min(r.Details.Phases-1, 2); !r.Details.Repeat {
			add(design, float64(1+followUps)/3, "the base took %d of 2 follow-ups", followUps)
		}
		add(quality, 1-float64(parts[PartFindings])/5, "%s in the lines that you wrote", words.Count(parts[PartFindings], "finding"))
	case r.Kind == Kata && parts[PartSolved] > 0 && parts[PartSpoiled] == 0:
		add(design, 1-float64(parts[PartHints])/5, "solved within its constraints, with %s", words.Count(parts[PartHints], "hint"))
		fallthrough
	case r.Kind == Hunt:
		add(tests, float64(parts[PartTested]), "%s", map[int]string{0: "no test caught the planted faults", 1: "your test caught every planted fault"}[parts[PartTested]])
	case r.Kind == Critique && r.Score != nil:
		add(tests, float64(*r.Score)/100, "%d of 100 for finding the flaw", *r.Score)
	case r.Kind == Explain && r.Score != nil:
		add(maturity, float64(*r.Score)/5, "explained at level %d of 5", *r.Score)
	}
	percent(design, "strategy")
	percent(design, "constraints")
	percent(quality, "code quality")
	percent(tests, "edge cases")
	percent(maturity, "process")
	percent(maturity, "integrity")
	return signs
}

// LastSitting gives nil if there has been no practice. An aspect's score is the mean of its signs.
func LastSitting(results []Result) *Postmortem {
	var p *Postmortem
	var signs []sign
	counted := map[string]bool{}
	for _, r := range slices.Backward(results) {
		if !r.IsPractice() {
			continue
		} else if p == nil {
			p = &Postmortem{From: r.At.UTC(), To: r.At.UTC()}
		}
		if p.From.Sub(r.At) >= Sitting {
			break
		}
		if began := r.At.Add(-time.Duration(r.Details.Seconds) * time.Second); began.Before(p.From) {
			p.From = began.UTC()
		}
		if r.Session == "" || !counted[r.Session] {
			counted[r.Session], signs = true, append(signs, signsOf(r)...)
		}
	}
	if p == nil {
		return nil
	}
	// What is below this is worth more than what wasn't seen.
	const fair = 8
	lowest := math.MaxInt
	for _, name := range []string{design, quality, idioms, tests, maturity} {
		aspect, total := Aspect{Name: name, Evidence: []string{}}, 0.0
		for _, s := range slices.Backward(signs) {
			if s.aspect == name {
				aspect.Evidence, total = append(aspect.Evidence, s.evidence), total+s.share
			}
		}
		rank, why := fair, " wasn't observed"
		if len(aspect.Evidence) > 0 {
			aspect.Score = new(int(math.Round(10 * total / float64(len(aspect.Evidence)))))
			rank, why = *aspect.Score, " was lowest"
		}
		if p.Aspects = append(p.Aspects, aspect); rank < lowest {
			lowest, p.Next = rank, strings.ToUpper(name[:1])+name[1:]+why+", so try "+remedies[name]+"."
		}
	}
	return p
}
