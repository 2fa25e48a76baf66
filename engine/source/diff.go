package source

import (
	"errors"
	"regexp"
	"slices"
	"sort"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// ErrConflict means that two changes touch the same lines.
var ErrConflict = errors.New("the same lines were changed meanwhile, so nothing was written")

// A Hunk replaces the lines Old, which begin at index OldAt, with New, which
// begin at index NewAt. Lines keep their line ends.
type Hunk struct {
	OldAt, NewAt int
	Old, New     []string
}

// SplitLines keeps the line ends.
func SplitLines(text string) []string { return slices.Collect(strings.Lines(text)) }

// Hunks lists the changed runs of lines in order.
func Hunks(before, after string) []Hunk {
	lines := SplitLines(before)
	starts := make([]int, len(lines)+1)
	for i, line := range lines {
		starts[i+1] = starts[i] + len(line)
	}
	var hunks []Hunk
	shift := 0
	for _, edit := range udiff.Lines(before, after) {
		first, end := sort.SearchInts(starts, edit.Start), sort.SearchInts(starts, edit.End)
		hunk := Hunk{OldAt: first, NewAt: first + shift, Old: lines[first:end:end], New: SplitLines(edit.New)}
		shift += len(hunk.New) - len(hunk.Old)
		if last := len(hunks) - 1; last >= 0 && hunks[last].oldEnd() == first {
			hunks[last].Old = append(hunks[last].Old, hunk.Old...)
			hunks[last].New = append(hunks[last].New, hunk.New...)
			continue
		}
		hunks = append(hunks, hunk)
	}
	return hunks
}

func (h Hunk) oldEnd() int { return h.OldAt + len(h.Old) }

// NewLines is the set of lines of after, counted from 1, that before lacks.
func NewLines(before, after string) map[int]bool {
	lines := map[int]bool{}
	for _, hunk := range Hunks(before, after) {
		for i := range hunk.New {
			lines[hunk.NewAt+i+1] = true
		}
	}
	return lines
}

// MapLine finds where a line of before, counted from 1, stands in after.
func MapLine(before, after string, line int) int {
	shift := 0
	for _, hunk := range Hunks(before, after) {
		if line <= hunk.OldAt {
			break
		}
		if line <= hunk.oldEnd() {
			return hunk.NewAt + 1
		}
		shift += len(hunk.New) - len(hunk.Old)
	}
	return line + shift
}

func applyHunks(lines []string, hunks []Hunk) string {
	var b strings.Builder
	next := 0
	for _, hunk := range hunks {
		b.WriteString(strings.Join(lines[next:hunk.OldAt], ""))
		b.WriteString(strings.Join(hunk.New, ""))
		next = hunk.oldEnd()
	}
	b.WriteString(strings.Join(lines[next:], ""))
	return b.String()
}

// Merge combines two edits of base, or gives ErrConflict.
func Merge(base, ours, theirs string) (string, error) {
	hunks := append(Hunks(base, ours), Hunks(base, theirs)...)
	slices.SortStableFunc(hunks, func(a, b Hunk) int { return a.OldAt - b.OldAt })
	hunks = slices.CompactFunc(hunks, func(a, b Hunk) bool {
		return a.OldAt == b.OldAt && len(a.Old) == len(b.Old) && slices.Equal(a.New, b.New)
	})
	for i := 1; i < len(hunks); i++ {
		if hunks[i].OldAt < hunks[i-1].oldEnd() || hunks[i].OldAt == hunks[i-1].OldAt {
			return "", ErrConflict
		}
	}
	return applyHunks(SplitLines(base), hunks), nil
}

// Unified is the diff in the form that git and patch read.
func Unified(name, before, after string) string {
	// ToUnified fails only on edits that don't fit before, and these come from it.
	diff, _ := udiff.ToUnified("a/"+name, "b/"+name, before, udiff.Lines(before, after), udiff.DefaultContextLines)
	return diff
}

// IndentUnit is one level of indentation in the text's own style, or "" if
// nothing is indented.
func IndentUnit(text string) string {
	tabs, previous := 0, 0
	steps := map[int]int{}
	for line := range strings.Lines(text) {
		body := strings.TrimLeft(line, " ")
		if strings.HasPrefix(line, "\t") {
			tabs++
			continue
		}
		if strings.TrimSpace(body) == "" || strings.HasPrefix(body, "*") {
			continue
		}
		width := len(line) - len(body)
		steps[width-previous]++
		previous = width
	}
	best := 4
	for _, width := range []int{2, 3, 8} {
		if steps[width] > steps[best] {
			best = width
		}
	}
	switch {
	case tabs > steps[best]:
		return "\t"
	case steps[best] == 0:
		return ""
	}
	return strings.Repeat(" ", best)
}

var indentation = regexp.MustCompile(`(?m)^[ \t]+`)

// WrittenLines is NewLines without the lines that only moved sideways.
func WrittenLines(before, after string) map[int]bool {
	return NewLines(indentation.ReplaceAllString(before, ""), indentation.ReplaceAllString(after, ""))
}
