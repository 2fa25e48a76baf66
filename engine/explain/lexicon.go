package explain

import (
	_ "embed"
	"maps"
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

func (s stemSet) hasAny(stems []string) bool {
	return slices.ContainsFunc(stems, func(one string) bool { return s[one] })
}

func (s stemSet) where(test func(string) bool) stemSet {
	kept := stemSet{}
	for one := range s {
		if test(one) {
			kept[one] = true
		}
	}
	return kept
}

type lexicon struct {
	glue, vague, narration, pleading stemSet
	// akin gives the other words for a word's idea.
	akin map[string][]string
}

// carries is true of a stem that is about something.
func (l lexicon) carries(stem string) bool { return len(stem) > 1 && !l.glue[stem] }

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
		stems := slices.Collect(maps.Keys(stemSet{}.add(idea).where(l.carries)))
		for _, one := range stems {
			l.akin[one] = append(l.akin[one], stems...)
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
