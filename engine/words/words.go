// Package words compares what people write with known wordings, and words questions and replies.
package words

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
)

var (
	letters   = regexp.MustCompile(`[A-Z]?[a-z0-9]+|[A-Z]+`)
	stopWords = strings.Fields(`a an the is are be do does did should can could would will i we you it its to of in on for with and or if
		when what how that this there have has need about any my me at as by so then happen happens must may just tell please s t`)
	ending = regexp.MustCompile(`(ing|ed|es|s|e|ly)$`)
)

// Stem cuts the ending off a word in lower case.
func Stem(word string) string {
	if len(word) > 4 {
		word = ending.ReplaceAllString(word, "")
	}
	// "trimmed" has left "trimm".
	if n := len(word); n > 3 && word[n-1] == word[n-2] {
		word = word[:n-1]
	}
	return word
}

// Stems is the sorted set of a text's words that carry meaning. It takes names in camel case apart.
func Stems(text string) []string {
	var found []string
	for _, word := range letters.FindAllString(text, -1) {
		if word = strings.ToLower(word); !slices.Contains(stopWords, word) {
			found = append(found, Stem(word))
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// Closest finds the entry that asked is a wording of, or gives -1 when unsure.
// Words count for more the fewer entries use them.
func Closest(entries [][]string, asked string) int {
	const needed, margin, unknownIn = 0.42, 1.15, 3
	entriesWith := map[string]int{}
	for _, wordings := range entries {
		for _, stem := range Stems(strings.Join(wordings, " ")) {
			entriesWith[stem]++
		}
	}
	weigh := func(stems []string, among []string) (total float64) {
		for _, stem := range stems {
			if slices.Contains(among, stem) {
				// A word that no entry has tells none apart, so it weighs as a common one does.
				total += math.Pow(math.Log(1+float64(len(entries))/float64(cmp.Or(entriesWith[stem], unknownIn))), 2)
			}
		}
		return total
	}
	stems := Stems(asked)
	scores, order := make([]float64, len(entries)), make([]int, len(entries))
	for i, wordings := range entries {
		for _, text := range wordings {
			wording := Stems(text)
			if shared := weigh(stems, wording); shared > 0 {
				scores[i] = max(scores[i], shared/math.Sqrt(weigh(stems, stems)*weigh(wording, wording)))
			}
		}
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	if len(order) == 0 || scores[order[0]] < needed || len(order) > 1 && scores[order[0]] < margin*scores[order[1]] {
		return -1
	}
	return order[0]
}
