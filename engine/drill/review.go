package drill

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"chiron/engine/model"
	"chiron/engine/source"
)

const (
	reviewers = 3
	maxSpread = 2
	maxPoints = 2
)

type reviewReply struct {
	Deductions []struct {
		Axis   string `json:"axis" enum:"idiom,readability"`
		Points int    `json:"points" enum:"1,2"`
		Line   int    `json:"line"`
		Quote  string `json:"quote" description:"that line, copied exactly"`
		Reason string `json:"reason"`
	} `json:"deductions" description:"empty if the change is sound"`
}

// around numbers the lines of a text that are near the given ones, and leaves the rest out.
func around(name, text string, lines ...int) model.Data {
	const context = 30
	numbered := model.Numbered(name, text)
	all := strings.SplitAfter(numbered.Text, "\n")
	var kept []string
	next := 0
	for _, line := range lines {
		from, to := min(len(all), max(next, line-1-context)), min(len(all), line+context)
		kept, next = append(kept, all[from:to]...), to
	}
	numbered.Text = strings.Join(kept, "")
	return numbered
}

// Review lets three independent reviews take idiom or readability points from a solved drill. The
// median counts, and the outcome never changes.
func (d *Drill) Review(g Grade, ask model.Asker) Grade {
	written := source.NewLines(d.Original, g.Attempt)
	if ask == nil || !g.Passes || len(written) == 0 {
		return g
	}
	lines := slices.Sorted(maps.Keys(written))
	request := model.Request{
		Task: "You review a small change that was made to practise one idiom. It is known to be correct. Take points only for a real fault of idiom or readability in a line that was changed.",
		Data: []model.Data{{Name: "task", Text: d.Task}, {Name: "diff", Text: g.Diff}, around("the code afterwards", g.Attempt, lines...)},
	}
	sheets := g.reviews(request, ask, written)
	if len(sheets) == reviewers && sheets[reviewers-1].score()-sheets[0].score() > maxSpread {
		if again := g.reviews(request, ask, written); len(again) == reviewers {
			sheets = again
		}
	}
	if len(sheets) == reviewers {
		median := sheets[reviewers/2]
		g.Score, g.Deductions, g.Checked = new(median.score()), median.taken, append(slices.Clone(g.Checked), fmt.Sprintf("%d model reviews", reviewers))
	}
	return g
}

// reviews gives the sheets of those that replied, the lowest score first.
func (g Grade) reviews(request model.Request, ask model.Asker, written map[int]bool) []*sheet {
	sheets := make([]*sheet, reviewers)
	var group sync.WaitGroup
	for i := range sheets {
		group.Go(func() {
			var reply reviewReply
			if !ask.Try(request, &reply) {
				return
			}
			sheets[i] = &sheet{left: maps.Clone(g.sheet.left), taken: slices.Clone(g.sheet.taken)}
			for _, d := range reply.Deductions {
				if line := model.Locate(g.Attempt, d.Quote, d.Line); written[line] && (d.Axis == idiom || d.Axis == readability) {
					sheets[i].take(d.Axis, min(d.Points, maxPoints), line, "the model: "+d.Reason)
				}
			}
		})
	}
	group.Wait()
	sheets = slices.DeleteFunc(sheets, func(s *sheet) bool { return s == nil })
	slices.SortStableFunc(sheets, func(a, b *sheet) int { return a.score() - b.score() })
	return sheets
}

// A Suggestion is the model's, and can't be graded. Its JSON names are a contract.
type Suggestion struct {
	Line  int    `json:"line"`
	Quote string `json:"quote" description:"that line, copied exactly"`
	Text  string `json:"suggestion" description:"one sentence"`
}

// Suggest asks about the lines from first to last, and keeps the suggestions that quote one of them.
func Suggest(ask model.Asker, name, text string, first, last int) []Suggestion {
	const mostLines = 600
	if ask == nil {
		return []Suggestion{}
	}
	last = min(last, first+mostLines)
	var lines []int
	for line := first; line <= last; line++ {
		lines = append(lines, line)
	}
	var reply struct {
		Suggestions []Suggestion `json:"suggestions"`
	}
	kept, task := []Suggestion{}, "Suggest up to three improvements of 5 to 15 minutes each, to a few lines of this code. Suggest none if it is sound."
	if ask.Try(model.Request{Task: task, Data: []model.Data{around(name, text, lines...)}}, &reply) {
		for _, s := range reply.Suggestions {
			s.Line = model.Locate(text, s.Quote, s.Line)
			isNew := strings.TrimSpace(s.Text) != "" && !slices.ContainsFunc(kept, func(old Suggestion) bool { return old.Line == s.Line })
			if isNew && s.Line >= max(first, 1) && s.Line <= last && len(kept) < maxDrills {
				s.Quote = strings.TrimSpace(strings.Split(text, "\n")[s.Line-1])
				kept = append(kept, s)
			}
		}
	}
	return kept
}
