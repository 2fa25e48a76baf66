package coach

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"chiron/engine/manifest"
	"chiron/engine/model"
	"chiron/engine/progress"
	"chiron/engine/words"
)

//go:embed skills.yaml
var skillsText []byte

var skillNotes = sync.OnceValue(func() (notes map[string]struct{ About, Signs, Habit string }) {
	if err := manifest.Decode("skills.yaml", skillsText, &notes); err != nil {
		panic(err) // embedded, and read by every test
	}
	return notes
})

// About says in a few words what a skill is.
func About(skill string) string { return skillNotes()[skill].About }

// A survey is what may be stored of the learner's work: counts, and places in the sample.
type survey struct {
	Prompts int `json:"prompts"`
	Commits int `json:"commits"`
	// Signs lists, for each skill, the texts that use its words.
	Signs map[string][]int `json:"signs,omitempty"`
	// Directed counts the prompts that set a limit or a check, in the earlier and the later half.
	Directed   [2]int   `json:"directed"`
	Delegating bool     `json:"delegating,omitempty"`
	Skills     []string `json:"skills,omitempty"`
	// Read is true if a model read the sample. Strong and Weak then hold its findings, each with one text.
	Read   bool           `json:"read,omitempty"`
	Strong map[string]int `json:"strong,omitempty"`
	Weak   map[string]int `json:"weak,omitempty"`
}

var (
	codeRequest = regexp.MustCompile(`(?i)^\W*(?:(?:please|can you|could you|now|just)\s+)*(write|implement|build|create|add|fix|make|generate|refactor|give me)\b`)
	direction   = regexp.MustCompile(`(?i)\b(must|should|only|don'?t|do not|without|unless|at most|verify|tests?|so that|make sure|ensure)\b`)
)

type sampleReply struct {
	Findings []struct {
		Skill    string `json:"skill"`
		Standing string `json:"standing" enum:"strong,weak"`
		Number   int    `json:"number" description:"the text that shows it best"`
	} `json:"findings" description:"only where the texts are clear"`
	Delegating bool `json:"heavy_delegation" description:"true if most requests hand work over with no limits and no check"`
}

func (c Coach) survey(w Work) survey {
	const fewest = 10
	texts := w.texts()
	s := survey{Prompts: len(w.Sample), Commits: len(w.Commits), Signs: map[string][]int{}, Skills: w.Skills, Strong: map[string]int{}, Weak: map[string]int{}}
	var skills []string
	for _, skill := range sortedKeys(skillNotes()) {
		skills = append(skills, skill+": "+About(skill))
		signs := regexp.MustCompile(`(?i)\b(?:` + skillNotes()[skill].Signs + `)`)
		for i, text := range texts {
			if signs.MatchString(text) {
				s.Signs[skill] = append(s.Signs[skill], i)
			}
		}
	}
	bare := 0
	for i, saying := range w.Sample {
		if direction.MatchString(saying.Text) {
			s.Directed[2*i/len(w.Sample)]++
		} else if codeRequest.MatchString(saying.Text) {
			bare++
		}
	}
	s.Delegating = s.Prompts >= fewest && 2*bare >= s.Prompts
	var reply sampleReply
	request := model.Request{
		Task: "These are an engineer's prompts to a coding assistant, oldest first, and then their commits. Say which of the skills they clearly show, and which they clearly lack.",
		Data: []model.Data{{Name: "skills", Text: strings.Join(skills, "\n")}, {Name: "texts", Text: words.Numbered(texts)}},
	}
	if s.Read = len(texts) > 0 && c.Model.Try(request, &reply); s.Read {
		s.Delegating = reply.Delegating
	}
	for _, f := range reply.Findings {
		if s.Read && progress.TierOf(f.Skill) > 0 && f.Number >= 1 && f.Number <= len(texts) {
			into := s.Weak
			if f.Standing == "strong" {
				into = s.Strong
			}
			into[f.Skill] = f.Number - 1
		}
	}
	return s
}

// bySigns lists the skills that have any, the most first.
func (s survey) bySigns() []string {
	return slices.SortedStableFunc(slices.Values(sortedKeys(s.Signs)), func(a, b string) int { return len(s.Signs[b]) - len(s.Signs[a]) })
}

func (s survey) describeSigns() string {
	const listed = 5
	var counts []string
	for _, skill := range s.bySigns()[:min(len(s.Signs), listed)] {
		counts = append(counts, fmt.Sprintf("%s %d", skill, len(s.Signs[skill])))
	}
	if s.Read || len(counts) == 0 {
		return ""
	}
	return " Texts that use a skill's words: " + strings.Join(counts, ", ") + ". These are only counts: they choose the questions, and move no skill."
}

// quotes gives the learner's own words on some skills. It is shown, and never stored.
func (s survey) quotes(w Work, skills []string) (text string) {
	const longest, most = 140, 3
	texts := w.texts()
	for _, skill := range skills {
		places := s.Signs[skill]
		for _, found := range []map[string]int{s.Weak, s.Strong} {
			if at, ok := found[skill]; ok {
				places = []int{at}
			}
		}
		if len(places) > 0 && places[0] < len(texts) && (strings.Count(text, "\n") < most || s.Read) {
			text += fmt.Sprintf("- %s: “%.*s”\n", skill, longest, texts[places[0]])
		}
	}
	if text == "" {
		return ""
	}
	return "In your own words (" + words.If(!s.Read, "picked by a keyword, ") + "shown now, and not stored):\n\n" + text
}
