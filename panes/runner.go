package panes

import (
	"fmt"
	"slices"
	"strings"

	"chiron/engine/runner"
	"chiron/themes"
)

const shownOutputLines = 4

// A Runner lists test results, failures first.
type Runner struct {
	*List
	// Jump goes to a place in the code.
	Jump func(file string, line int)

	cases []runner.Case
}

// NewRunner is empty.
func NewRunner(theme *themes.Theme) *Runner {
	r := &Runner{List: NewList(theme, "Tests")}
	r.Quiet = true
	return r
}

// Case is the selected test or, if none is, the first that fails.
func (r *Runner) Case() (runner.Case, bool) {
	item, _ := r.Selected()
	at := slices.IndexFunc(r.cases, func(c runner.Case) bool { return c.ID() == item.Key })
	if at < 0 {
		at = 0
	}
	if len(r.cases) == 0 {
		return runner.Case{}, false
	}
	return r.cases[at], true
}

func (r *Runner) item(key string, head []Span, file string, line int, more ...Line) Item {
	item := Item{Key: key, Lines: append([]Line{L(head...).Hanging(2)}, more...)}
	if file != "" {
		item.Lines[0].Right = []Span{S(r.Theme.Muted, fmt.Sprintf("%s:%d", file, line))}
		item.Choose = func() { r.Jump(file, line) }
	}
	return item
}

// Show lists a run, finished or not, and then any type errors.
func (r *Runner) Show(result runner.Result, typeErrors []runner.Diagnostic) {
	order := []string{runner.Failed, runner.Running, runner.Skipped, runner.Passed}
	r.cases = slices.Clone(result.Cases)
	slices.SortStableFunc(r.cases, func(a, b runner.Case) int { return slices.Index(order, a.Status) - slices.Index(order, b.Status) })
	var items []Item
	if p := result.Problem; p != nil {
		label := map[string]string{runner.CompileError: "doesn't compile: ", runner.Unavailable: "can't run: "}[p.Kind]
		items = append(items, r.item("problem", []Span{S(r.Theme.Fail.Bold(true), "✗ "+label+p.Message)}, p.File, p.Line))
	}
	failures := result.Count(runner.Failed)
	for i, c := range r.cases {
		if i == failures {
			items = append(items, r.typeItems(typeErrors)...)
		}
		if result.Problem == nil || c.Message != runner.NotRun {
			items = append(items, r.caseItem(c))
		}
	}
	if failures == len(r.cases) {
		items = append(items, r.typeItems(typeErrors)...)
	}
	if strings.TrimSpace(result.Output) != "" {
		items = append(items, Item{Key: "output", Lines: r.output(result.Output)})
	}
	r.Set(items)
}

func (r *Runner) typeItems(errs []runner.Diagnostic) (items []Item) {
	for i, d := range errs {
		items = append(items, r.item(fmt.Sprint("type", i), []Span{S(r.Theme.Warn, "! type error: "), S(r.Theme.Text, d.Message)}, d.File, d.Line))
	}
	return items
}

func (r *Runner) caseItem(c runner.Case) Item {
	t := r.Theme
	head := map[string][]Span{
		runner.Passed:  {S(t.Pass, "✓ "), S(t.Muted, c.Name)},
		runner.Failed:  {S(t.Fail.Bold(true), "✗ "), S(t.Text, c.Name)},
		runner.Running: {S(t.Accent, "… "), S(t.Text, c.Name)},
		runner.Skipped: {S(t.Warn, "– "), S(t.Muted, c.Name+" (skipped)")},
	}[c.Status]
	var more []Line
	// A message of the test's own says more than the two values do.
	said, _, _ := strings.Cut(c.Message, ": expected ")
	if c.Expected == "" && c.Received == "" {
		said = c.Message
	}
	if c.Status == runner.Failed && (c.Expected == "" || !strings.HasPrefix(said, "expected ")) {
		if more = Lines(t.Fail, 4, said); len(more) > shownOutputLines {
			more = append(more[:shownOutputLines], Lines(t.Muted, 4, fmt.Sprintf("… and %d more lines in its details", len(more)-shownOutputLines))...)
		}
	}
	if c.Expected != "" || c.Received != "" {
		more = append(more,
			Line{Spans: []Span{S(t.Muted, "    expected "), S(t.Pass, c.Expected)}, Clip: true},
			Line{Spans: []Span{S(t.Muted, "    received "), S(t.Fail, c.Received)}, Clip: true})
	}
	return r.item(c.ID(), head, c.File, c.Line, append(more, r.output(c.Output)...)...)
}

func (r *Runner) output(text string) (lines []Line) {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	printed := strings.Split(strings.TrimRight(text, "\n"), "\n")
	if hidden := len(printed) - shownOutputLines; hidden > 0 {
		printed = append(printed[:shownOutputLines], fmt.Sprintf("… and %d more lines", hidden))
	}
	for _, line := range printed {
		lines = append(lines, Line{Spans: []Span{S(r.Theme.Border, "    │ "), S(r.Theme.Muted, line)}, Clip: true})
	}
	return lines
}
