package explain

import (
	"regexp"
	"strings"
)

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
