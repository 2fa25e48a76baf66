package explain

import (
	"fmt"
	"slices"
	"strings"
)

const localTopScore = 4

// localLimit is said with each result of the local judge.
const localLimit = "The local judge checked grounding and structure, not truth."

// fault says why a reading is no explanation, with the score that it gets, or gives 0.
func (r reading) fault(weights weighing) (score int, feedback string) {
	grounded, own := len(r.stems[named])+len(r.stems[plain]), len(r.stems[plain])+len(r.stems[novel])
	worst, odds := weights.weigh(r.features)
	switch {
	case r.instructs:
		return instructing.score, instructing.feedback
	case r.pasted > 0.4 && own < 8:
		return 1, "Most of this is the diff or its commit message over again."
	case grounded == 0:
		return unrelated.score, unrelated.feedback
	case len(r.stems[named])+own < 6:
		return 2, "This is one element at most, and doesn't get to how it works."
	case odds > 1:
		return worst.score, worst.feedback
	}
	return 0, ""
}

// covers is true if the answer speaks of two things in the hunk, by name or in plain words.
func (r reading) covers(h Hunk) bool {
	count := 0
	for one := range (stemSet{}).add(h.Path + " " + strings.Join(h.opening().Lines, "\n")) {
		if r.stems[named][one] || r.stems[plain].hasAny(english().akin[one]) {
			count++
		}
	}
	return count >= 2
}

func (c *Change) judgeLocally(r reading) Judgement {
	var j Judgement
	var left []Hunk
	for _, h := range c.Regions() {
		if r.covers(h) || h.Score == 0 {
			j.Addressed = append(j.Addressed, h.Place())
		} else {
			left = append(left, h)
		}
	}
	switch j.Score, j.Feedback = r.fault(fitted()); {
	case j.Score > 0:
	case len(j.Addressed) == 0 && len(c.Hunks) > len(left):
		j.Score, j.Feedback = 2, "This leaves out every one of the marked regions."
	case len(left) > 0 && len(j.Addressed) > 0:
		j.Score, j.Feedback = 3, "This gives cause and effect for real parts of the change, but not for "+left[0].Place()+"."
	case len(left) == 0 && r.links >= 3 && len(r.stems[named])+len(r.stems[plain])+len(r.stems[novel]) >= 18:
		j.Score, j.Feedback = localTopScore, "This covers the marked regions, and ties them together by cause and effect."
	default:
		j.Score, j.Feedback = 3, "This covers the marked regions with at least one cause and effect, but doesn't tie them into one account."
	}
	j.Feedback += " " + localLimit
	if len(left) == 0 {
		left = c.Regions()[:1]
	}
	for _, h := range left {
		j.Questions = append(j.Questions, h.question())
	}
	j.Questions = append(j.Questions, askCause)
	return j
}

const askCause = "What went wrong, or couldn't be done, before this change, and which part of it makes the difference?"

func (h Hunk) question() string {
	if slices.Contains(h.Reasons, deletedTestReason) {
		return fmt.Sprintf("What did the tests removed at %s guard, and what guards it now?", h.Place())
	} else if f := h.flag(); f != nil {
		return fmt.Sprintf(f.question, h.Place())
	}
	return fmt.Sprintf("What would behave differently if %s were put back as it was, and for which input?", h.Place())
}
