package words

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Seed gives the same number for the same texts.
func Seed(texts ...string) uint64 {
	hash := fnv.New64a()
	for _, text := range texts {
		_, _ = hash.Write([]byte(text))
	}
	return hash.Sum64()
}

// Shuffled gives the same order for the same seed.
func Shuffled[T any](items []T, seed uint64) []T {
	items = slices.Clone(items)
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// Numbered is a Markdown list that counts from 1.
func Numbered(items []string) string {
	var b strings.Builder
	for i, item := range items {
		fmt.Fprintf(&b, "%d. %s\n", i+1, strings.TrimSpace(item))
	}
	return b.String()
}

var (
	numberList  = regexp.MustCompile(`^(\d+|and|then|[\s,;.>)])+$`)
	digits      = regexp.MustCompile(`\d+`)
	numberRange = regexp.MustCompile(`\b\d ?[-–] ?\d\b`)
)

// spellRange turns "2-4" into "2 3 4".
func spellRange(text string) (list string) {
	for digit := text[0]; digit <= text[len(text)-1]; digit++ {
		list += " " + string(digit)
	}
	return cmp.Or(list, text)
}

// Picks reads an answer to a Numbered list of count items: numbers, all or none. They come in
// the order given, once each, counted from 0.
func Picks(text string, count int) (picks []int, ok bool) {
	switch text = numberRange.ReplaceAllStringFunc(strings.ToLower(strings.TrimSpace(text)), spellRange); {
	case text == "none" || text == "0" || text == "skip":
		return nil, true
	case text == "all":
		for i := range count {
			picks = append(picks, i)
		}
		return picks, true
	case !numberList.MatchString(text):
		return nil, false
	}
	for _, found := range digits.FindAllString(text, -1) {
		number, _ := strconv.Atoi(found)
		if number < 1 || number > count {
			return nil, false
		}
		if !slices.Contains(picks, number-1) {
			picks = append(picks, number-1)
		}
	}
	return picks, len(picks) > 0
}
