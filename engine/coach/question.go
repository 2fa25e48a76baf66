package coach

import (
	"fmt"
	"slices"
	"strings"

	"chiron/engine/words"
)

// A poll is a question whose first option is the right one.
type poll struct {
	question string
	options  []string
}

func (p poll) shown() []string { return words.Shuffled(p.options, words.Seed(p.question)) }

func (p poll) String() string {
	return strings.TrimSpace(p.question) + "\n\n" + words.Numbered(p.shown()) + "\nAnswer with a number."
}

// pick takes a number, or an option's own words. It gives -1 for anything else.
func (p poll) pick(text string) int {
	if picks, ok := words.Picks(text, len(p.options)); ok && len(picks) == 1 {
		return slices.Index(p.options, p.shown()[picks[0]])
	}
	return slices.IndexFunc(p.options, func(option string) bool { return plain(option) == plain(text) })
}

func plain(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.Trim(text, " \n.!`\"'"))), " ")
}

func (q counter) String() string {
	if len(q.Options) == 0 {
		return strings.TrimSpace(q.Question) + "\n\nAnswer with the value alone."
	}
	return poll{q.Question, q.Options}.String()
}

func (q counter) right() string { return strings.TrimSpace(slices.Concat(q.Options, q.Accept)[0]) }

func (q counter) mark(text string) (right bool, err error) {
	if len(q.Options) == 0 {
		return slices.ContainsFunc(q.Accept, func(one string) bool { return plain(one) == plain(text) }), nil
	}
	pick := poll{q.Question, q.Options}.pick(text)
	if pick < 0 {
		return false, fmt.Errorf("answer with one number, from 1 to %d", len(q.Options))
	}
	return pick == 0, nil
}
