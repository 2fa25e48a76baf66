package buffer

import (
	"regexp"
	"slices"
	"strings"
)

// A Query is plain text to find. It ignores case unless it has a capital.
type Query struct{ pattern *regexp.Regexp }

// NewQuery of "" finds nothing.
func NewQuery(text string) Query {
	flags := ""
	if text == strings.ToLower(text) {
		flags = "(?i)"
	}
	pattern, err := regexp.Compile(flags + regexp.QuoteMeta(text))
	if text == "" || err != nil {
		return Query{}
	}
	return Query{pattern}
}

// In lists the byte ranges that match in a line.
func (q Query) In(line string) [][]int {
	if q.pattern == nil {
		return nil
	}
	return q.pattern.FindAllStringIndex(line, -1)
}

// Find selects the first match that begins at or after from, or backwards the
// last one before it, wrapping round the ends.
func (b *Buffer) Find(q Query, from Pos, backwards bool) bool {
	count := len(b.lines)
	for i := 0; i <= count; i++ {
		line := (from.Line + i) % count
		if backwards {
			line = ((from.Line-i)%count + count) % count
		}
		matches := q.In(b.lines[line])
		if backwards {
			slices.Reverse(matches)
		}
		for _, at := range matches {
			if i > 0 || at[0] < from.Col == backwards {
				b.Select(Pos{line, at[0]}, Pos{line, at[1]})
				return true
			}
		}
	}
	return false
}

// ReplaceAll is one undo step, and gives the number of matches.
func (b *Buffer) ReplaceAll(q Query, with string) (count int) {
	b.change(false, func() {
		for line := len(b.lines) - 1; line >= 0; line-- {
			for _, at := range slices.Backward(q.In(b.lines[line])) {
				b.replace(Pos{line, at[0]}, Pos{line, at[1]}, with)
				count++
			}
		}
		b.place(b.cursor)
	})
	return count
}

// WordBefore is the part of a word that ends at the cursor.
func (b *Buffer) WordBefore() string {
	before := b.lines[b.cursor.Line][:b.cursor.Col]
	return before[len(strings.TrimRightFunc(before, isWord)):]
}

// Completions lists the words that continue WordBefore: this buffer's, the nearest first, then the others'.
func (b *Buffer) Completions(others ...*Buffer) []string {
	prefix := b.WordBefore()
	var words []string
	seen := map[string]bool{prefix: true}
	collect := func(from *Buffer, line int) {
		if prefix == "" || line < 0 || line >= len(from.lines) || !strings.Contains(from.lines[line], prefix) {
			return
		}
		for word := range strings.FieldsFuncSeq(from.lines[line], func(r rune) bool { return !isWord(r) }) {
			if strings.HasPrefix(word, prefix) && !seen[word] {
				words, seen[word] = append(words, word), true
			}
		}
	}
	for distance := range len(b.lines) {
		collect(b, b.cursor.Line-distance)
		collect(b, b.cursor.Line+distance)
	}
	for _, other := range others {
		for line := range other.lines {
			collect(other, line)
		}
	}
	return words
}
