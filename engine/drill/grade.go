package drill

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"chiron/engine/match"
	"chiron/engine/progress"
	"chiron/engine/rules"
	"chiron/engine/source"
)

// Unchanged is the outcome of handing in the original. It isn't logged.
const Unchanged = "none"

const (
	condForm       = "accepted form"
	fullScore      = 10
	failedScoreCap = 5

	correctness = "correctness"
	idiom       = "idiom"
	readability = "readability"
)

// A Grade is stored, and its JSON names are a contract.
type Grade struct {
	Outcome    string      `json:"outcome"`
	Score      *int        `json:"score"`
	Deductions []Deduction `json:"deductions"`
	// Checked names what was really run; Checks has every condition.
	Checked  []string `json:"checked"`
	Checks   []Check  `json:"checks"`
	Feedback string   `json:"feedback"`
	Idiom    string   `json:"idiom"`
	Docs     string   `json:"docs"`
	// Passes is true if the constraint holds, whatever the outcome.
	Passes bool `json:"constraint_met"`

	// Attempt has the imports that it needs.
	Attempt string `json:"-"`
	Diff    string `json:"-"`
	// Unrelated marks an attempt that changes only other code.
	Unrelated bool `json:"-"`

	sheet *sheet
}

// A Deduction is lost points, and where they went.
type Deduction struct {
	Axis   string `json:"axis"`
	Points int    `json:"points"`
	Line   int    `json:"line"`
	Reason string `json:"reason"`
}

// Glance checks what the syntax tree shows, which is quick enough for a pause in typing.
func (d *Drill) Glance(attempt string) []Check {
	d.mu.Lock()
	defer d.mu.Unlock()
	in := inspect(d.finding, d.library.Active(d.finding.Source), attempt)
	in.faults = append(in.doubts, in.faults...)
	return in.checks()
}

// IsUnknownForm is true of the check that makes an attempt ungraded.
func (c Check) IsUnknownForm() bool {
	return c.Name == condForm && c.State == Unchecked && c.Detail != ""
}

// checks leaves unchecked what an earlier failure kept from being looked at.
func (in inspection) checks() []Check {
	var checks []Check
	blocked := false
	for _, condition := range []string{condSyntax, condSignal, condForm, condWork, condPlaceholder} {
		check := Check{Name: condition, State: Pass}
		switch at := slices.IndexFunc(in.faults, func(f fault) bool { return f.condition == condition }); {
		case at >= 0:
			check.State, check.Line, check.Detail = Fail, in.faults[at].line, in.faults[at].reason
			blocked = blocked || condition == condSyntax || condition == condSignal
		case blocked && (condition != condPlaceholder || checks[0].State == Fail):
			check.State = Unchecked
		case condition == condForm && in.form == nil:
			check.State, check.Detail = Unchecked, "this isn't a form that the rule knows"
		}
		checks = append(checks, check)
	}
	return checks
}

// Grade runs every check. It gives ctx's error if it was cancelled.
func (d *Drill) Grade(ctx context.Context, attempt string) (Grade, error) {
	g := Grade{Outcome: Unchanged, Deductions: []Deduction{}, Checked: []string{}, Checks: []Check{}, Idiom: d.Title, Docs: d.Docs, Attempt: attempt}
	if strings.Join(strings.Fields(attempt), "") == strings.Join(strings.Fields(d.Original), "") {
		g.Feedback = "Nothing was changed, so there is nothing to grade."
		return g, nil
	}
	d.mu.Lock()
	active := d.library.Active(d.finding.Source)
	in := inspect(d.finding, active, attempt)
	d.mu.Unlock()

	var run []Check
	if g.Checked = []string{condSyntax}; in.parses() {
		g.Checked, run = append(g.Checked, "structure"), d.toolchain.run(ctx, in.attempt)
	}
	if err := ctx.Err(); err != nil {
		return g, err
	}
	// Where a compiler has spoken, the grammar's doubts don't matter.
	if len(run) == 0 || run[0].State == Unchecked {
		in.faults = append(in.doubts, in.faults...)
	}
	g.Attempt, g.Diff = in.attempt, source.Unified(filepath.Base(d.Path), d.Original, in.attempt)
	g.Checks = append(in.checks(), run...)
	for _, check := range run {
		if check.State == Fail {
			in.fail(check.Name, check.Line, check.Name+": "+check.Detail)
		}
		if check.State == Pass && check.Name == condTests {
			g.Checked = append(g.Checked, check.Detail)
		} else if check.State != Unchecked {
			g.Checked = append(g.Checked, check.Name)
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.score(&g, in, active)
	return g, nil
}

func (d *Drill) score(g *Grade, in inspection, active []*rules.Rule) {
	g.Passes = len(in.faults) == 0 && in.form != nil
	switch {
	case g.Passes:
		g.Outcome = progress.Solved
	case len(in.faults) == 0:
		g.Outcome = progress.Ungraded
		return
	default:
		g.Outcome, g.Unrelated = progress.Attempted, in.faults[0].condition == condSignal && !d.touchesSite(in.attempt)
	}
	sheet := newSheet(d.Settings.Strictness, source.MapLine(d.Original, in.attempt, d.StartLine))
	if in.parses() {
		d.takeForFix(sheet, in, active)
	} else {
		bad := in.faults[0]
		sheet.take(correctness, fullScore, bad.line, bad.reason)
		sheet.take(idiom, fullScore, bad.line, "no idiom counts until the code parses")
		sheet.take(readability, fullScore, bad.line, "code that doesn't parse can't be read for style")
	}
	g.Score, g.Deductions, g.sheet = new(sheet.score()), sheet.taken, sheet
}

// takeForFix marks an attempt that parses.
func (d *Drill) takeForFix(sheet *sheet, in inspection, active []*rules.Rule) {
	for _, f := range in.faults {
		sheet.take(correctness, 2, f.line, f.reason)
	}
	if in.form == nil {
		sheet.take(idiom, fullScore, 0, "the idiom isn't in place")
	} else {
		sheet.take(idiom, in.form.Deduct, in.formAt, d.finding.Say(in.form.Reason))
	}
	d.takeForStyle(sheet, in.after, active)
	if len(in.faults) > 0 {
		for _, axis := range []string{correctness, idiom} {
			sheet.take(axis, sheet.score()-failedScoreCap, in.faults[0].line, "an attempt that fails the constraint scores 5 at most")
		}
	}
}

// touchesSite reports a change in the function of the site, or near a site outside any.
func (d *Drill) touchesSite(attempt string) bool {
	const near = 3
	first, last := d.StartLine-near, d.EndLine+near
	if function := d.finding.Source.FunctionAt(d.finding.Reported()); function != nil {
		first, last = function.Line(), function.EndLine()
	}
	return slices.ContainsFunc(source.Hunks(d.Original, attempt), func(h source.Hunk) bool {
		return h.OldAt < last && h.OldAt+len(h.Old) >= first
	})
}

func (d *Drill) takeForStyle(sheet *sheet, after *match.Source, active []*rules.Rule) {
	before := d.finding.Source
	written := source.NewLines(d.Original, after.Tree.Text)
	// A finding that was there before costs nothing, even if its line was edited.
	was, now := rules.Find(before, active...), rules.Find(after, active...)
	grown := surplus(was, now, func(f rules.Finding) string { return f.Rule.Tag })
	for _, f := range surplus(was, now, rules.Finding.Site) {
		at := slices.IndexFunc(grown, func(other rules.Finding) bool { return other.Rule == f.Rule })
		if at >= 0 && written[f.Reported().Line()] && !d.rewriteHas(f) {
			grown = slices.Delete(grown, at, at+1)
			sheet.take(idiom, 1, f.Reported().Line(), fmt.Sprintf("a new finding, %s: %s", f.Rule.Tag, f.Rule.Title))
		}
	}
	for _, tell := range added(slices.Concat(rules.Tells(before), rules.Repeats(before)), slices.Concat(rules.Tells(after), rules.Repeats(after))) {
		if line := tell.Node.Line(); written[line] {
			sheet.take(readability, 1, line, tell.Reason)
		}
	}
	// --tag may open a drill whose own fix is past the limits.
	size, needed := sizeOf(before, after), expectedSize(d.library, d.finding)
	if limit := max(d.Settings.MaxLines, needed.lines); size.lines > limit {
		sheet.take(readability, 1, size.lastLine, fmt.Sprintf("%d lines changed, over the limit of %d", size.lines, limit))
	}
	if limit := max(d.Settings.MaxFunctions, needed.functions, functionsToTouch(d.finding)); size.functions > limit {
		sheet.take(readability, 1, size.lastLine, fmt.Sprintf("%d functions changed, over the limit of %d", size.functions, limit))
	}
}

// rewriteHas is true of a finding that the canonical fix would have too.
func (d *Drill) rewriteHas(f rules.Finding) bool {
	text, ok := d.finding.Rewrite()
	if !ok {
		return false
	}
	fixed, err := d.finding.Source.WithText(text)
	return err == nil && len(rules.Find(fixed, f.Rule)) >= len(rules.Find(f.Source, f.Rule))
}

// A sheet takes points until an axis has none left.
type sheet struct {
	left        map[string]int
	taken       []Deduction
	defaultLine int
}

func newSheet(strictness, defaultLine int) *sheet {
	points := map[string]int{correctness: 5, idiom: 3, readability: 2}
	if strictness <= 3 {
		points = map[string]int{correctness: 6, idiom: 2, readability: 2}
	} else if strictness >= 8 {
		points = map[string]int{correctness: 4, idiom: 5, readability: 1}
	}
	return &sheet{left: points, taken: []Deduction{}, defaultLine: defaultLine}
}

func (s *sheet) take(axis string, points, line int, reason string) {
	if line == 0 {
		line = s.defaultLine
	}
	if points = min(points, s.left[axis]); points > 0 {
		s.left[axis] -= points
		s.taken = append(s.taken, Deduction{axis, points, line, reason})
	}
}

func (s *sheet) score() int { return s.left[correctness] + s.left[idiom] + s.left[readability] }
