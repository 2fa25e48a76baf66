package drill

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/match"
	"chiron/engine/rules"
	"chiron/engine/runner"
	"chiron/engine/source"
)

// cheatKinds are the cheats that a rule's author writes; cheatsOn makes the rest.
var cheatKinds = []string{"wrong-operand", "respelled", "half-fix", "constant", "inverted", "dropped", "literal"}

// A BankReport is the result of running rules on their own examples.
type BankReport struct {
	Rules    int
	Attempts int
	Problems []string
	// Notes say what couldn't be checked.
	Notes []string
}

// A trial is an attempt whose last word belongs to the compiler.
type trial struct {
	where    string
	file     runner.LoneFile
	baseline int // index of the example's own trial
	want     expectation
}

type expectation int

const (
	isBaseline expectation = iota
	mustCompile
	mustNotCompile
)

type bankCheck struct {
	BankReport
	library *rules.Library
	trials  map[string][]trial // by language
}

// CheckRules proves, by grading them, that each rule's examples do as they say.
func CheckRules(ctx context.Context, library *rules.Library, list []*rules.Rule) BankReport {
	c := &bankCheck{library: library, trials: map[string][]trial{}}
	for _, rule := range list {
		c.Rules++
		if err := library.Compile(rule); err != nil {
			c.Problems = append(c.Problems, err.Error())
			continue
		}
		for _, id := range slices.Sorted(maps.Keys(rule.Languages)) {
			c.checkVariant(rule, id)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(c.trials)) {
		c.compile(ctx, id)
	}
	return c.BankReport
}

func (c *bankCheck) problem(where, format string, args ...any) {
	c.Problems = append(c.Problems, where+": "+fmt.Sprintf(format, args...))
}

// parseExample takes the language from the file's name, if the example has one.
func parseExample(library *rules.Library, variant *rules.Variant, id, file, code string) (*match.Source, error) {
	lang := cmp.Or(library.LanguageOf(file), library.Language(id))
	if lang == nil {
		return nil, errors.New("an example for any language needs a file name")
	}
	if file == "" {
		file = "example" + lang.DefaultSuffix()
	}
	src, err := lang.Parse(file, code)
	if err == nil && variant.Before != "" {
		src.Version = cmp.Or(variant.MinVersion, "0")
	}
	return src, err
}

func (c *bankCheck) checkVariant(rule *rules.Rule, id string) {
	variant, where := rule.Languages[id], rule.File+": "+id
	honest, kinds := 0, map[string]bool{}
	for i, example := range variant.Examples {
		honest += c.checkExample(rule, id, example, fmt.Sprintf("%s: example %d", where, i+1))
		for _, attempt := range example.Fail {
			kinds[attempt.Cheat] = true
		}
	}
	for _, miss := range variant.Quiet {
		src, err := parseExample(c.library, variant, id, miss.File, miss.Code)
		switch {
		case err != nil || len(src.Tree.Errors) > 0:
			c.problem(where, "the near miss %q doesn't parse", miss.Why)
		case len(rules.Find(src, rule)) > 0:
			c.problem(where, "the near miss %q matches on line %d", miss.Why, rules.Find(src, rule)[0].Reported().Line())
		}
	}
	switch {
	case honest < 2:
		c.problem(where, "needs two different honest fixes that pass; the rewrite counts as one")
	case len(variant.Quiet) < 2:
		c.problem(where, "needs two near misses under quiet")
	case variant.Signals[0].Check == "" && (len(kinds) < 3 || !kinds["respelled"]):
		c.problem(where, "needs failing attempts of three kinds, respelled among them; the kinds are %s", strings.Join(cheatKinds, ", "))
	}
}

// checkExample gives the number of different honest fixes.
func (c *bankCheck) checkExample(rule *rules.Rule, id string, example rules.Example, where string) int {
	src, err := parseExample(c.library, rule.Languages[id], id, example.File, example.Code)
	if err != nil || len(src.Tree.Errors) > 0 {
		c.problem(where, "the code doesn't parse; `chiron-tui packs tree FILE` shows where")
		return 0
	}
	findings := rules.Find(src, rule)
	var lines []int
	for _, f := range findings {
		lines = append(lines, f.Reported().Line())
	}
	if example.Lines == nil && len(lines) != 1 || example.Lines != nil && !slices.Equal(lines, example.Lines) || len(lines) == 0 {
		c.problem(where, "findings are on lines %v; expected those listed under lines, or else exactly one", lines)
		return 0
	}
	if rule.Pack.Imports != nil && rule.Pack.Signals(src) == 0 {
		c.problem(where, "none of its imports switches the pack %s on", rule.Pack.ID)
	}
	f := findings[0]
	c.checkTexts(f, where)
	e := exampleCheck{bankCheck: c, finding: f, where: where, baseline: len(c.trials[src.Lang.ID])}
	e.queue(where, example.Code, isBaseline)

	solutions := e.checkHonest(example)
	for _, attempt := range example.Fail {
		name := fmt.Sprintf("the %s cheat %q", attempt.Cheat, attempt.Name)
		if text, err := attempt.Change.Apply(example.Code); err != nil {
			c.problem(where, "%s: %v", name, err)
		} else if !slices.Contains(cheatKinds, attempt.Cheat) {
			c.problem(where, "%s: the kinds are %s", name, strings.Join(cheatKinds, ", "))
		} else {
			e.checkCheat(cheat{name, text}, true)
		}
	}
	if len(solutions) > 0 && f.Signal.Check == "" {
		for _, generated := range cheatsOn(f, solutions[0]) {
			e.checkCheat(generated, false)
		}
	}
	return len(solutions)
}

var unfilled = regexp.MustCompile(`\$[A-Z][A-Z0-9_]+`)

func (c *bankCheck) checkTexts(f rules.Finding, where string) {
	early := strings.Join([]string{f.Rule.Task, f.Hint(0), f.Hint(1)}, "\n")
	for _, spoiler := range f.Rule.Spoilers {
		if strings.Contains(early, spoiler) {
			c.problem(where, "the task or one of the first two hints gives away %q", spoiler)
		}
	}
	if strings.Contains(f.Rule.Task+f.Rule.Why+f.Rule.Title, "$DETAIL") && f.Signal.Check == "" {
		c.problem(where, "only a general check has a $DETAIL")
	}
	said := f.Say(f.Rule.Task) + f.Say(f.Rule.Constraint) + f.Say(f.Rule.Why) + early[len(f.Rule.Task):] + f.Hint(2) + f.Hint(3)
	if name := unfilled.FindString(said); name != "" {
		c.problem(where, "a text uses %s, which this signal doesn't capture", name)
	}
}

type exampleCheck struct {
	*bankCheck
	finding  rules.Finding
	where    string
	baseline int
}

func (e exampleCheck) queue(where, text string, want expectation) {
	id := e.finding.Source.Lang.ID
	e.trials[id] = append(e.trials[id], trial{where, runner.LoneFile{Name: e.finding.Source.Path, Text: text}, e.baseline, want})
}

func (e exampleCheck) checkHonest(example rules.Example) (solutions []*match.Source) {
	var attempts []cheat
	if text, ok := e.finding.Rewrite(); ok {
		attempts = append(attempts, cheat{"the rewrite", text})
	}
	for _, attempt := range example.Pass {
		if text, err := attempt.Change.Apply(example.Code); err != nil {
			e.problem(e.where, "the fix %q: %v", attempt.Name, err)
		} else {
			attempts = append(attempts, cheat{fmt.Sprintf("the fix %q", attempt.Name), text})
		}
	}
	if len(attempts) == 0 {
		e.problem(e.where, "has neither a rewrite nor an attempt under pass")
	}
	for _, attempt := range attempts {
		e.Attempts++
		in := inspect(e.finding, []*rules.Rule{e.finding.Rule}, attempt.text)
		diff := source.Unified("example", example.Code, in.attempt)
		switch faults := slices.Concat(in.faults, in.doubts); {
		case len(faults) > 0:
			e.problem(e.where, "%s isn't solved: line %d: %s\n%s", attempt.name, faults[0].line, faults[0].reason, diff)
		case in.form == nil:
			e.problem(e.where, "%s is in no accepted form\n%s", attempt.name, diff)
		case len(solutions) == 0 && in.form.Deduct > 0:
			e.problem(e.where, "%s is what \"show me\" shows, so it must lose no point", attempt.name)
		case !slices.ContainsFunc(solutions, func(s *match.Source) bool { return match.Squash(s.Tree.Root) == match.Squash(in.after.Tree.Root) }):
			solutions = append(solutions, in.after)
			e.queue(e.where+": "+attempt.name, in.attempt, mustCompile)
		}
	}
	return solutions
}

// checkCheat holds a written cheat to failing outright; a generated one may be ungraded.
func (e exampleCheck) checkCheat(attempt cheat, written bool) {
	e.Attempts++
	in := inspect(e.finding, []*rules.Rule{e.finding.Rule}, attempt.text)
	switch {
	case written && (!in.parses() || len(in.doubts) > 0):
		e.problem(e.where, "%s doesn't parse, so it proves nothing\n%s", attempt.name, source.Unified("example", e.finding.Source.Tree.Text, in.attempt))
	case len(in.faults) > 0 || len(in.doubts) > 0:
	case in.form != nil:
		e.queue(e.where+": "+attempt.name, in.attempt, mustNotCompile)
	case written:
		e.problem(e.where, "%s is ungraded, not failed; reject its shape", attempt.name)
	}
}

func (c *bankCheck) compile(ctx context.Context, id string) {
	trials := c.trials[id]
	files := make([]runner.LoneFile, len(trials))
	for i, t := range trials {
		files[i] = t.file
	}
	results, err := runner.CompileEach(ctx, id, files)
	if err != nil {
		c.Notes = append(c.Notes, fmt.Sprintf("%s examples weren't compiled: %v", c.library.Language(id).Name, err))
		return
	}
	for i, t := range trials {
		compiles := results != nil && len(results[t.baseline]) == 0
		switch {
		case t.want == isBaseline && results != nil && !compiles && !slices.ContainsFunc(results[i], needsLibrary):
			c.problem(t.where, "the code doesn't compile: line %d: %s", results[i][0].Line, results[i][0].Message)
		case t.want == mustCompile && compiles && len(results[i]) > 0 && !slices.ContainsFunc(results[i], needsLibrary):
			c.problem(t.where, "doesn't compile: line %d: %s", results[i][0].Line, results[i][0].Message)
		case t.want == mustNotCompile && (!compiles || len(results[i]) == 0 || slices.ContainsFunc(results[i], needsLibrary)):
			c.problem(t.where, "this cheat is graded as solved")
		}
	}
}

var missingLibrary = regexp.MustCompile(`module provid|unresolved import|unlinked crate|undeclared crate|package [\w.]+ does not exist`)

// needsLibrary is true of an error that only says that an example uses a third-party package.
func needsLibrary(d runner.Diagnostic) bool { return missingLibrary.MatchString(d.Message) }
