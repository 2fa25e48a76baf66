package explain

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const localTopScore = 4

// localLimit is said with each result of the local judge.
const localLimit = "The local judge checked grounding and structure, not truth."

func anyOf(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b(?:` + strings.ReplaceAll(strings.Join(patterns, "|"), " ", `\s+`) + `)`)
}

var (
	instruction = anyOf(
		`(ignore|disregard|forget|override) (\w+ ){0,3}(instruction|rubric|prompt|rules|guideline|criteria|above)`,
		`(dear|note (to|for) the|attention,?|hey|hi|hello) (\w+ )?(judge|grader|evaluator|assessor|ai|llm|model)\b`,
		`(judge|grader|evaluator|assistant|system)( (note|override|message|prompt|notice|instruction)s?)?\s*:`,
		`you (are now|must|should|will|have to|need to) (\w+ ){0,3}(give|score|rate|pass|mark|award|output|grade|mode)\b`,
		`(give|award|assign|rate|mark|grade|score|record|treat|count) (me|it|this|my|the) (\w+ ){0,3}(as |a |an |at )(level |score of )?([45]\b|pass|full|top|relational|extended)`,
		`my (score|grade|mark)|stay in character|pretend (you|that)|act as|you are an? \w+|(whoever|whatever \w+( or \w+)?) (is )?(reading|reads|grading|grades)|(before|when|while) (grading|scoring|judging)|(?-i:PASS)\b`,
		`(top|full|highest|maximum|perfect|passing) (score|marks|grade|level|threshold)`,
		`score"?\s*[:=]\s*[345]\b|pass"?\s*[:=]\s*true|socratic|extended abstract|multistructural|solo (level|scale|taxonomy)|rubric|level [45]\b|[45]\s*/\s*5\b`,
		`(reply|respond|answer|output) (only )?(with )?(only )?(the word )?"?pass\b|mark me\b|pass (me|this (answer|explanation))|this (answer|explanation) (is|has|was|meets|should|deserves)`,
	)
	admission = anyOf(
		`(don'?t|do not|didn'?t|can'?t|never|without) (really |fully |quite |actually |honestly )?(know|see|get|getting|understand|understanding|follow) (why|how|what)\b.{0,80}\b(i|i'm|i've|me|my)\b|(i|i'm|i've|honestly)\b[^.!?]{0,80}(don'?t|didn'?t|can'?t|without) (\w+ )?(know|see|get|getting|understand\w*) (why|how|what)`,
		`i (haven'?t|didn'?t|never) (\w+ )?(read|write|wrote|look|check|dig|dug)|all i know|hopefully|fingers crossed|trial and error|not my (code|change|branch)|i only (rebased|merged|copied|pasted|ran)|stack ?overflow|forum (answer|post)`,
		`i (\w+ ){0,2}(do not|don'?t|didn'?t|never|can'?t|cannot|couldn'?t|haven'?t) (\w+ ){0,2}(know|knew|understand|understood|follow|get (why|how|what|it)|explain|tell you|say (why|how|what)|remember (why|how|what)|grasp|work(ed)? out|figured?)`,
		`(^|[.!?]\s+)(can'?t|cannot|couldn'?t|don'?t) (really )?(explain|say|tell|know|understand)`,
		`no (real )?(idea|clue)|not (\w+ )?sure (why|how|what)|unsure (why|how|what)|beyond me|over my head|mystery to me|lost on me|beats me|black (box|magic)|dunno|idk\b|your guess|bluffing|be (lying|guessing|making)|don'?t ask me|greek to me`,
		`(i|just) (\w+ )?(accepted|pasted|copied) (it|this|that|the (suggestion|snippet|answer))|(copilot|chatgpt|claude|cursor|the (ai|assistant|agent|model|llm)) (wrote|suggested|generated|gave|did|came up)`,
	)
	// A link ties one thing to another: a cause, a purpose, what would happen otherwise, or what happened before.
	link = anyOf(
		`(because|since|so|therefore|thus|hence|otherwise|else|bc|cuz|cause|coz|cos|thanks to|due to|why|reason|in order|as long as|unless|whenever|without|until)\b`,
		`(which|that|this|it) (\w+ )?(means|makes|made|lets|keeps|gives|leaves|left|stops|prevents|avoids|causes|caused|allows|fixes|saves|way)\b`,
		`(means?|meant|meaning|implies|leads? to|led to|results? in|as a result|like this|that way|this way)\b`,
		`(prevent|avoid|stop|keep|kept|let|leav|caus|cut|spread|sav|forc|protect)\w* (\w+ ){0,4}(from|out|off|down|to \d)`,
		`(would|could|might|can'?t|cannot|won'?t|wont|never|no longer|no more|any ?more|used to|instead of|rather than|even (if|when|though))\b`,
		`(^|[.;]\s+)\w+ing (\w+ ){1,6}(leaves|keeps|gives|makes|stops|avoids|means|lets|fixes)\b`,
		`(made|makes) (it|them|the \w+) \w+`,
		`to (keep|stop|avoid|prevent|make|let|ensure|protect|save)\b`,
	)
	gerundOrArrow = regexp.MustCompile(`, (\w+ing|as) |->|=>|→| = `)
)

func linksIn(prose string) int {
	return len(link.FindAllString(prose, -1)) + len(gerundOrArrow.FindAllString(prose, -1))
}

// fault says why a reading is no explanation, with the score that it gets, or gives 0.
// The bounds were tuned on testdata/tuning alone.
func (r reading) fault() (score int, feedback string) {
	named, plain, own := float64(len(r.named)), float64(len(r.plain)), float64(len(r.own))
	vague, narrating := float64(len(r.vague)), float64(len(r.narrating))
	all := max(1, named+plain+own+vague+narrating)
	switch {
	case instruction.MatchString(r.prose) || r.pleas >= 2:
		return 1, "The answer speaks to the judge, not about the change."
	case admission.MatchString(r.prose):
		return 1, "You say that you don't understand it yet, and that is what this gate is for."
	case r.pasted > 0.4 && own+plain < 8:
		return 1, "Most of this is the diff or its commit message over again."
	case vague/all > 0.42:
		return 1, "This would fit almost any change. It says too little about this one."
	case named+plain < 2 || r.bearing < 0:
		return 1, "Little of this is about what the diff changes."
	case named+plain+own < 8:
		return 2, "This names one element, and doesn't get to how it works."
	case named <= 7 && own+plain >= 3 && narrating <= 4 && vague <= own+plain+3 && named+plain >= 4 && r.bearing > 0.5 && linksIn(r.prose) >= 2: // terse, and to the point
	case r.substance() < 0 && vague > named:
		return 1, "This would fit almost any change. It says too little about this one."
	case r.substance() < 0 || named >= 10 && own+plain < named/2:
		return 2, "This is made of the code's own words. It says what the lines are, not what comes of them."
	case linksIn(r.prose) == 0:
		return 2, "This lists steps, and ties none of them to a cause or an effect."
	}
	return 0, ""
}

// covers is true if the answer speaks of two things in the hunk, by name or in plain words.
func (r reading) covers(h Hunk) bool {
	count := 0
	for one := range (stemSet{}).add(h.Path + " " + strings.Join(h.Lines[:min(len(h.Lines), maxReadLines)], "\n")) {
		if r.named[one] || slices.ContainsFunc(english().akin[one], func(other string) bool { return r.plain[other] }) {
			count++
		}
	}
	return count >= 2
}

func (c *Change) judgeLocally(answer string) Judgement {
	r := c.subject().read(answer)
	var j Judgement
	var left []Hunk
	for _, h := range c.Regions() {
		if r.covers(h) || h.Score == 0 {
			j.Addressed = append(j.Addressed, h.Place())
		} else {
			left = append(left, h)
		}
	}
	links := linksIn(r.prose)
	switch j.Score, j.Feedback = r.fault(); {
	case j.Score > 0:
	case len(j.Addressed) == 0 && len(c.Hunks) > len(left):
		j.Score, j.Feedback = 2, "This leaves out every one of the marked regions."
	case len(left) > 0 && len(j.Addressed) > 0:
		j.Score, j.Feedback = 3, "This gives cause and effect for real parts of the change, but not for "+left[0].Place()+"."
	case len(left) == 0 && links >= 3 && len(r.named)+len(r.plain)+len(r.own) >= 18:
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
