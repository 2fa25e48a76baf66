package explain

import (
	_ "embed"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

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
	codeName   = regexp.MustCompile(`\b\w+[A-Z]\w{2,}\b`)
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
	// changed were added or removed, and around stand in the paths and the lines of context.
	changed, around stemSet
	// akin are plain words for the same ideas.
	akin stemSet
	// phrases are the runs of words in all of those.
	phrases map[string]bool
	// text is all of it, in lower case.
	text string
}

const (
	phraseLength = 5
	maxReadLines = 5000
)

func (c *Change) subject() subject {
	s := subject{stemSet{}, stemSet{}.add(c.Messages + " " + c.Intent), stemSet{}, stemSet{}, stemSet{}, map[string]bool{}, ""}
	texts, lines, added, removed := []string{c.Messages, c.Intent}, 0, stemSet{}, stemSet{}
	for _, h := range c.Hunks {
		if lines < maxReadLines && h.Score > 0 || len(texts) == 2 {
			h.Lines = h.Lines[:min(len(h.Lines), maxReadLines)]
			whole, written := h.Path+"\n"+strings.Join(h.Lines, "\n"), strings.Join(h.side("+"), "\n")
			s.code.add(whole)
			s.around.add(h.Path + "\n" + strings.Join(h.side(" @"), "\n"))
			added.add(written)
			removed.add(strings.Join(h.side("-"), "\n"))
			texts, lines = append(texts, whole, written), lines+len(h.Lines)
		}
	}
	s.text = strings.ToLower(strings.Join(texts, "\n"))
	for one := range s.code {
		s.changed[one] = added[one] != removed[one] && !s.around[one]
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
	return s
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
	// bearing is above 0 if the words are more likely about this change than about another in the same place.
	bearing float64
	pleas   int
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
	r.bearing, r.pleas = s.bearing(r), r.own.count(func(one string) bool { return english().pleading[one] })
	return r
}

func (s stemSet) count(test func(string) bool) (count int) {
	for one := range s {
		if test(one) {
			count++
		}
	}
	return count
}

// damped makes the first word of a kind count most.
func damped(count int) float64 { return math.Log1p(float64(count)) }

// bearing is a logistic regression, fitted to testdata/tuning: real answers against accounts of another change.
func (s subject) bearing(r reading) float64 {
	isNews := func(one string) bool { return s.told[one] && !s.around[one] }
	isTold := func(one string) bool { return s.changed[one] || s.told[one] }
	inPlainWords := r.plain.count(func(one string) bool {
		return slices.ContainsFunc(english().akin[one], func(other string) bool { return s.changed[other] || isNews(other) })
	})
	foreign := r.own.count(func(one string) bool { return len(english().akin[one]) > 0 })
	// A name in code's spelling that the change doesn't hold is from somewhere else.
	strangers := 0
	for _, name := range codeName.FindAllString(r.prose, -1) {
		if !strings.Contains(s.text, strings.ToLower(name)) {
			strangers++
		}
	}
	total := -0.78
	for _, term := range []struct {
		weight float64
		count  int
	}{
		{2.39, r.named.count(func(one string) bool { return s.changed[one] })}, {1.04, r.named.count(isNews)}, {0.80, inPlainWords},
		{1.94, r.vague.count(isTold) + r.narrating.count(isTold)}, {0.87, r.named.count(func(one string) bool { return !isTold(one) })},
		{-1.03, foreign}, {-1.39, strangers}, {1.31, r.named.count(func(one string) bool { return unicode.IsDigit(rune(one[0])) })},
	} {
		total += term.weight * damped(term.count)
	}
	return total
}

// substance is above 0 if the author adds enough of their own. It is fitted likewise: real answers against
// restating, word salad and filler.
func (r reading) substance() float64 {
	return 1.05*damped(len(r.named)) + 5.39*damped(len(r.own)+len(r.plain)) - 1.29*damped(len(r.vague)) + 0.32*damped(len(r.narrating)) + 0.65*damped(linksIn(r.prose)) - 11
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
