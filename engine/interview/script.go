// Package interview plans a mock interview, plays the interviewer and writes the debrief.
package interview

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/match"
	"chiron/engine/rules"
	"chiron/engine/source"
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

// A Probe ties remarks to a pattern in the candidate's code.
type Probe struct {
	Match *match.Matcher
	// Choice completes "You went with …".
	Choice      string
	Observation string
	Question    string
	Covers      []string
	// Example is code that matches, for a probe that no solution in the bank does.
	Example string
}

// A sighting is a probe's match on lines that the candidate wrote.
type sighting struct {
	probe       *Probe
	file        string
	first, last int
	env         *match.Env
}

func (s sighting) say(text string) string { return strings.TrimSpace(s.env.Expand(text)) }

// sight lists, in the probes' order, those that match lines of files that before lacks.
func sight(library *rules.Library, probes []*Probe, before, files exercise.Files) []sighting {
	var sightings []sighting
	written := writtenSources(library, before, files)
	for _, probe := range probes {
		if found := firstSighting(probe, written); found != nil {
			sightings = append(sightings, *found)
		}
	}
	return sightings
}

func firstSighting(probe *Probe, written []writtenSource) *sighting {
	for _, w := range written {
		for _, found := range w.Find(probe.Match, nil) {
			// A long match counts by its first lines, not by a change somewhere inside.
			const head = 3
			for line := found.Node.Line(); line <= min(found.Node.EndLine(), found.Node.Line()+head); line++ {
				if w.lines[line] {
					return &sighting{probe, w.Path, line, max(line, min(found.Node.EndLine(), line+head)), found.Env}
				}
			}
		}
	}
	return nil
}

// A writtenSource is a source file and the lines of it that are the candidate's.
type writtenSource struct {
	*match.Source
	lines map[int]bool
}

func writtenSources(library *rules.Library, before, files exercise.Files) []writtenSource {
	var written []writtenSource
	sources := files.Sources()
	for _, name := range sources.Names() {
		lang := library.LanguageOf(name)
		if lang == nil {
			continue
		}
		if src, err := lang.Parse(name, sources[name]); err == nil {
			written = append(written, writtenSource{src, source.NewLines(unindented(earlierVersion(name, before, files)), unindented(sources[name]))})
		}
	}
	return written
}

// earlierVersion follows a file that was renamed.
func earlierVersion(name string, before, files exercise.Files) string {
	if text, ok := before[name]; ok {
		return text
	}
	for _, old := range before.Sources().Names() {
		if _, kept := files[old]; !kept {
			return before[old]
		}
	}
	return ""
}

var indentation = regexp.MustCompile(`(?m)^[ \t]+`)

// unindented keeps a line that only moved sideways from counting as written.
func unindented(text string) string { return indentation.ReplaceAllString(text, "") }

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
