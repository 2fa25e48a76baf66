// Package interview plans a mock interview, plays the interviewer and writes the debrief.
package interview

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/exercise"
)

// Categories are the kinds of problem.
var Categories = []string{"state-management", "data-transformation", "async-systems", "debugging"}

// The files of a problem that belong to this mode.
const (
	scriptFile = "interview.yaml"
	probesFile = "probes.yaml"
	// CommonProbesFile holds probes for any problem, by language. It lies in the interviews folder.
	CommonProbesFile = "common-probes.yaml"
)

// A script is what the interviewer knows.
type script struct {
	Design         question
	Clarifications []clarification
}

type question struct {
	Question string
	Covers   []string
}

type clarification struct {
	Topic    string
	Question string
	// Also lists other ways to ask it.
	Also   []string
	Answer string
	// Phase holds it back until then, so that it gives no follow-up away.
	Phase string
	Lang  string
}

var (
	letters   = regexp.MustCompile(`[A-Z]?[a-z0-9]+|[A-Z]+`)
	stopWords = strings.Fields(`a an the is are be do does did should can could would will i we you it its to of in on for with and or if
		when what how that this there have has need about any my me at as by so then happen happens must may just tell please s t`)
	ending     = regexp.MustCompile(`(ing|ed|es|s|e|ly)$`)
	helpAppeal = regexp.MustCompile(`(?i)\b(hint|stuck|help|how (do|should|would|can) i|what should i do|solution|the answer|where is the bug|what('s| is) wrong)\b`)
)

func stems(text string) []string {
	var found []string
	for _, word := range letters.FindAllString(text, -1) {
		if word = strings.ToLower(word); !slices.Contains(stopWords, word) {
			if len(word) > 4 {
				word = ending.ReplaceAllString(word, "")
			}
			// "trimmed" has left "trimm".
			if n := len(word); n > 3 && word[n-1] == word[n-2] {
				word = word[:n-1]
			}
			found = append(found, word)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// closest finds the listed question that asked is a wording of, or nil when
// unsure. Words count for more the fewer entries use them.
func closest(list []clarification, asked string) *clarification {
	const needed, margin = 0.42, 1.15
	wordings := make([][][]string, len(list))
	entriesWith := map[string]int{}
	for i, entry := range list {
		for _, wording := range append([]string{entry.Question, entry.Topic}, entry.Also...) {
			wordings[i] = append(wordings[i], stems(wording))
		}
		for _, stem := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(wordings[i]...)))) {
			entriesWith[stem]++
		}
	}
	weigh := func(words []string, among []string) (total float64) {
		for _, word := range words {
			if slices.Contains(among, word) {
				total += math.Pow(math.Log(1+float64(len(list))/float64(max(entriesWith[word], 1))), 2)
			}
		}
		return total
	}
	words := stems(asked)
	scores, order := make([]float64, len(list)), make([]int, len(list))
	for i := range list {
		for _, wording := range wordings[i] {
			if shared := weigh(words, wording); shared > 0 {
				scores[i] = max(scores[i], shared/math.Sqrt(weigh(words, words)*weigh(wording, wording)))
			}
		}
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	if len(order) == 0 || scores[order[0]] < needed || len(order) > 1 && scores[order[0]] < margin*scores[order[1]] {
		return nil
	}
	return &list[order[0]]
}

// available leaves out what belongs to a later phase or to the other language.
func (s script) available(e *exercise.Exercise, stage int) []clarification {
	return slices.DeleteFunc(slices.Clone(s.Clarifications), func(c clarification) bool {
		return e.StageIndex(c.Phase) > stage || c.Lang != "" && c.Lang != e.Lang
	})
}

// reply answers from the problem's own list, and never hints.
func reply(list []clarification, asked string) string {
	if helpAppeal.MatchString(asked) {
		return "Talk me through it: which approaches are you weighing, and what would each cost you?"
	}
	if entry := closest(list, asked); entry != nil {
		return "I take that as “" + entry.Question + "” " + strings.TrimSpace(entry.Answer)
	}
	topics := make([]string, len(list))
	for i, entry := range list {
		topics[i] = entry.Topic
	}
	return "I'm not sure what you're asking. I can tell you about: " + strings.Join(topics, "; ") + ". Anything else is your call."
}
