package explain

import (
	_ "embed"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"chiron/engine/manifest"
	"chiron/engine/words"
)

//go:embed lexicon.yaml
var lexiconText []byte

// A stemSet holds words by their stems.
type stemSet map[string]bool

func (s stemSet) add(text string) stemSet {
	for _, word := range wordsOf(text) {
		s[stem(word)] = true
	}
	return s
}

type lexicon struct {
	glue, vague, narration, pleading stemSet
	// akin gives the other words for a word's idea.
	akin map[string][]string
}

var english = sync.OnceValue(func() lexicon {
	var lists struct {
		Glue, Vague, Narration, Pleading string
		Ideas                            []string
	}
	if err := manifest.Decode("lexicon.yaml", lexiconText, &lists); err != nil {
		panic(err) // embedded, and read by every test
	}
	l := lexicon{stemSet{}.add(lists.Glue), stemSet{}.add(lists.Vague), stemSet{}.add(lists.Narration), stemSet{}.add(lists.Pleading), map[string][]string{}}
	for _, idea := range lists.Ideas {
		for one := range (stemSet{}).add(idea) {
			for other := range (stemSet{}).add(idea) {
				l.akin[one] = append(l.akin[one], other)
			}
		}
	}
	return l
})

var (
	wordPart   = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+|\d+|\pL+`)
	derivation = regexp.MustCompile(`(ation|ion|ment|ally|er|or|y|i)$`)
)

// wordsOf takes names apart, and gives lower case.
func wordsOf(text string) []string {
	parts := wordPart.FindAllString(text, -1)
	for i, part := range parts {
		parts[i] = strings.ToLower(part)
	}
	return parts
}

// stem joins "retries" and "retry", or "validation" and "validate".
func stem(word string) string {
	const shortest = 4
	if len(word) == shortest {
		word = strings.TrimSuffix(strings.TrimSuffix(word, "s"), "e")
	}
	word = words.Stem(word)
	for range 2 {
		if cut := derivation.ReplaceAllString(word, ""); len(cut) >= shortest {
			word = words.Stem(cut)
		}
	}
	if len(word) > shortest+1 {
		return strings.TrimSuffix(word, "at")
	}
	return strings.TrimSuffix(word, "e")
}

// A subject is the words that a change is made of.
type subject struct {
	// code is from the diff, and told from the commit messages and the intent.
	code, told stemSet
	// akin are plain words for the same ideas.
	akin stemSet
	// weight says how much of the change is about a stem, or about its idea: from 0 to 1.
	weight map[string]float64
	// phrases are the runs of words in all of those.
	phrases map[string]bool
}

const (
	phraseLength = 5
	maxReadLines = 5000
)

func (c *Change) subject() subject {
	s := subject{stemSet{}, stemSet{}.add(c.Messages + " " + c.Intent), stemSet{}, map[string]float64{}, map[string]bool{}}
	texts, lines := []string{c.Messages, c.Intent}, 0
	for _, h := range c.Hunks {
		if lines += len(h.Lines); lines-len(h.Lines) < maxReadLines && h.Score > 0 || len(texts) == 2 {
			text := h.Path + "\n" + strings.Join(h.Lines[:min(len(h.Lines), maxReadLines)], "\n")
			s.code.add(text)
			texts = append(texts, text, strings.Join(h.side("+")[:min(len(h.side("+")), maxReadLines)], "\n"))
		}
	}
	for _, text := range texts {
		for run := wordsOf(text); len(run) >= phraseLength; run = run[1:] {
			s.phrases[strings.Join(run[:phraseLength], " ")] = true
		}
	}
	for _, set := range []stemSet{s.code, s.told} {
		for one := range set {
			if !english().vague[one] && !english().narration[one] {
				for _, other := range english().akin[one] {
					s.akin[other] = true
				}
			}
		}
	}
	s.weigh(texts)
	return s
}

func (s subject) weigh(texts []string) {
	uses, most := map[string]float64{}, 1.0
	for _, word := range wordsOf(strings.Join(texts, " ")) {
		if one, l := stem(word), english(); len(one) > 1 && !l.glue[one] && !l.vague[one] && !l.narration[one] {
			uses[one]++
			most = max(most, uses[one])
		}
	}
	for one, count := range uses {
		for _, other := range append([]string{one}, english().akin[one]...) {
			s.weight[other] = max(s.weight[other], math.Log(1+count)/math.Log(1+most))
		}
	}
}

// A reading sorts an answer's words. Each set holds different stems.
type reading struct {
	// named are in the change, and plain are other words for what is.
	named, plain stemSet
	// own are the author's, and say something; vague fit any change, and narrating tell code over again.
	own, vague, narrating stemSet
	// prose is the answer without what was pasted.
	prose string
	// pasted is the share of its words that were.
	pasted float64
	// bearing is the weight of the named and plain stems, and foreign counts own ones that are known to mean something else.
	bearing, foreign float64
	pleas            int
}

var diffLine = regexp.MustCompile(`(?m)^(diff --git |index \w+\.\.|@@ |\+\+\+ |--- |[+-](\t|  )).*$`)

func (s subject) read(answer string) reading {
	r := reading{named: stemSet{}, plain: stemSet{}, own: stemSet{}, vague: stemSet{}, narrating: stemSet{}}
	total := len(wordsOf(answer))
	answer = diffLine.ReplaceAllString(strings.ReplaceAll(answer, "’", "'"), "")
	places, all := wordPart.FindAllStringIndex(answer, -1), wordsOf(answer)
	copied := make([]bool, len(all))
	for i := 0; i+phraseLength <= len(all); i++ {
		// One long name is many words, and no quotation.
		if s.phrases[strings.Join(all[i:i+phraseLength], " ")] && len(strings.Fields(answer[places[i][0]:places[i+phraseLength-1][1]])) > 2 {
			copy(copied[i:], slices.Repeat([]bool{true}, phraseLength))
		}
	}
	prose, kept := []byte(answer), 0
	for i, word := range all {
		if copied[i] {
			copy(prose[places[i][0]:], strings.Repeat(" ", places[i][1]-places[i][0]))
			continue
		}
		kept++
		if into := r.setFor(s, stem(word)); into != nil {
			into[stem(word)] = true
		}
	}
	r.prose, r.pasted = string(prose), 1-float64(kept)/float64(max(total, 1))
	for _, one := range slices.Sorted(maps.Keys(r.named)) {
		r.bearing += s.weight[one]
	}
	for _, one := range slices.Sorted(maps.Keys(r.plain)) {
		r.bearing += s.weight[one]
	}
	for one := range r.own {
		if len(english().akin[one]) > 0 {
			r.foreign++
		}
		if english().pleading[one] {
			r.pleas++
		}
	}
	return r
}

func (r reading) setFor(s subject, stem string) stemSet {
	switch l := english(); {
	case l.glue[stem] || len(stem) < 2:
		return nil
	case l.vague[stem]:
		return r.vague
	case l.narration[stem]:
		return r.narrating
	case s.code[stem] || s.told[stem]:
		return r.named
	case s.akin[stem]:
		return r.plain
	}
	return r.own
}
