// Package drill picks drills from a file's findings and grades attempts at them.
package drill

import (
	"errors"
	"fmt"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"chiron/engine/intact"
	"chiron/engine/match"
	"chiron/engine/rules"
	"chiron/engine/source"
	"chiron/engine/syntax"
)

// The conditions of a constraint that are read off the syntax tree.
const (
	condSyntax      = "syntax"
	condSignal      = "flaw fixed"
	condWork        = "work kept"
	condPlaceholder = "no placeholder"
)

// maxCandidates bounds how many matches of the accepted forms are tried.
const maxCandidates = 12

// A fault is one reason why a condition fails.
type fault struct {
	condition string
	line      int
	reason    string
}

// An inspection is what the trees say about an attempt, before any toolchain runs.
type inspection struct {
	// attempt is the learner's text with the imports that it needs.
	attempt string
	after   *match.Source
	form    *rules.Form // nil if no accepted form is there
	formAt  int
	faults  []fault
	// doubts are syntax errors that only a real compiler can confirm.
	doubts []fault
}

func (in *inspection) fail(condition string, line int, reason string) {
	in.faults = append(in.faults, fault{condition, line, reason})
}

func (in *inspection) parses() bool {
	return len(in.faults) == 0 || in.faults[0].condition != condSyntax
}

// inspect needs the other rules so that mending their findings too isn't taken for damage.
func inspect(f rules.Finding, active []*rules.Rule, attempt string) inspection {
	in := inspection{attempt: f.WithImports(attempt)}
	var err error
	if in.after, err = f.Source.WithText(in.attempt); err != nil {
		in.fail(condSyntax, 1, err.Error())
		return in
	}
	if in.checkSyntax(f.Source); len(in.faults) > 0 {
		return in
	}
	plain := in
	plain.checkFix(f, active, in.after)
	if len(plain.faults) > 0 || plain.form == nil {
		if text := intact.UndoRenames(f.Source, in.after); text != in.attempt {
			renamed := in
			if after, err := f.Source.WithText(text); err == nil {
				renamed.checkFix(f, active, after)
				if len(renamed.faults) == 0 && (renamed.form != nil || len(plain.faults) == 0 || plain.faults[0].condition == condWork) {
					plain = renamed
				}
			}
		}
	}
	in = plain
	for _, smell := range added(rules.Placeholders(f.Source), rules.Placeholders(in.after)) {
		in.fail(condPlaceholder, smell.Node.Line(), smell.Reason)
	}
	return in
}

func (in *inspection) checkSyntax(before *match.Source) {
	if before.Lang.ID == "go" && goSyntaxError(before.Tree.Text) == nil {
		if bad := goSyntaxError(in.attempt); bad != nil {
			in.fail(condSyntax, bad.Pos.Line, bad.Msg)
		}
		return
	}
	written := source.NewLines(before.Tree.Text, in.attempt)
	errs := in.after.Tree.Errors
	if len(errs) <= len(before.Tree.Errors) {
		return
	}
	bad := errs[max(0, slices.IndexFunc(errs, func(n *syntax.Node) bool { return written[n.Line()] }))]
	reason := "the code doesn't parse here"
	if !bad.IsError() {
		reason = fmt.Sprintf("%q is missing", bad.Kind)
	}
	if !isBalanced(in.after) && isBalanced(before) {
		in.fail(condSyntax, bad.Line(), reason)
	} else if !usesNewerSyntax(in.after, written) {
		in.doubts = append(in.doubts, fault{condSyntax, bad.Line(), reason})
	}
}

func goSyntaxError(text string) *scanner.Error {
	_, err := parser.ParseFile(token.NewFileSet(), "", syntax.MaskInvalid(text), parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		return list[0]
	}
	return nil
}

// isBalanced counts brackets, which no newer syntax leaves open.
func isBalanced(src *match.Source) bool {
	open := 0
	src.Tree.Root.Walk(func(n *syntax.Node) bool {
		if n.Comment || src.Lang.Is(n, match.String, match.Literal) {
			return false
		}
		if len(n.Children) == 0 {
			for _, pair := range []string{"()", "[]", "{}"} {
				open += strings.Count(n.Text(), pair[:1]) - strings.Count(n.Text(), pair[1:])
			}
		}
		return true
	})
	return open == 0
}

func usesNewerSyntax(src *match.Source, written map[int]bool) bool {
	for i, line := range strings.Split(src.Tree.Text, "\n") {
		if written[i+1] && src.Lang.NewerSyntax.Matches(line) {
			return true
		}
	}
	return false
}

// added lists the smells that the attempt has beyond the original's.
func added(before, after []rules.Smell) []rules.Smell {
	key := func(s rules.Smell) string { return strings.Join(strings.Fields(s.Node.Text()), " ") }
	return surplus(before, after, key)
}

// surplus lists the items of after that before has no counterpart for.
func surplus[T any](before, after []T, key func(T) string) []T {
	had := map[string]int{}
	for _, item := range before {
		had[key(item)]++
	}
	var extra []T
	for _, item := range after {
		if had[key(item)]--; had[key(item)] < 0 {
			extra = append(extra, item)
		}
	}
	return extra
}

// newMatches is empty unless the attempt has more matches than the original.
func newMatches(m *match.Matcher, env *match.Env, before, after *match.Source) []match.Match {
	was, now := before.Find(m, env), after.Find(m, env)
	if len(now) <= len(was) {
		return nil
	}
	key := func(src *match.Source, found match.Match) string {
		return src.FullName(src.FunctionAt(found.Node)) + "\n" + match.Squash(found.Node)
	}
	had := map[string]int{}
	for _, found := range was {
		had[key(before, found)]++
	}
	has := map[string]int{}
	for _, found := range now {
		has[key(after, found)]++
	}
	// Which of several identical matches is the new one can't be told, so all count.
	return slices.DeleteFunc(now, func(found match.Match) bool { return has[key(after, found)] <= had[key(after, found)] })
}

func (in *inspection) checkFix(f rules.Finding, active []*rules.Rule, after *match.Source) {
	line := source.MapLine(f.Source.Tree.Text, after.Tree.Text, f.Reported().Line())
	was, now := rules.Find(f.Source, f.Rule), rules.Find(after, f.Rule)
	if !isAmong(f, surplus(now, was, rules.Finding.Site)) {
		in.fail(condSignal, line, "the flaw is still there")
		return
	}
	if moved := surplus(was, now, rules.Finding.Site); len(now) >= len(was) {
		in.fail(condSignal, moved[0].Reported().Line(), "the flaw is still there, in another shape or place")
		return
	}
	others := otherFixes(f, active, after)
	after.Aliases = intact.Aliases(f.Source, after)
	for _, reject := range f.Signal.Reject {
		if found := newMatches(reject.Match, f.Env, f.Source, after); len(found) > 0 {
			in.fail(condSignal, found[0].Node.Line(), f.Say(reject.Reason))
			return
		}
	}
	in.formAt = line
	fixes := candidateFixes(f, after)
	if len(fixes) == 0 {
		in.checkUnknownForm(f, after, others)
		return
	}
	var first []intact.Loss
	for i, candidate := range fixes {
		losses := intact.Compare(f.Source, after, candidate.with(others))
		// Another finding may have gone with this one, without being mended in its own way.
		if len(losses) > 0 && len(others) > 0 && len(intact.Compare(f.Source, after, candidate.Change)) == 0 {
			losses = nil
		}
		if i == 0 || len(losses) == 0 {
			first, in.form, in.formAt = losses, candidate.form, candidate.Fix.Line()
		}
		if len(losses) == 0 {
			break
		}
	}
	in.lose(first)
}

func isAmong(f rules.Finding, findings []rules.Finding) bool {
	return slices.ContainsFunc(findings, func(other rules.Finding) bool { return other.Site() == f.Site() })
}

func (in *inspection) lose(losses []intact.Loss) {
	const shown = 3
	for _, loss := range losses[:min(len(losses), shown)] {
		in.fail(condWork, loss.Line, loss.Reason)
	}
}

// checkUnknownForm finds no fault only if nothing is broken, whatever the form.
func (in *inspection) checkUnknownForm(f rules.Finding, after *match.Source, others []fix) {
	in.lose(intact.Compare(f.Source, after, unknownFix(f).with(others)))
	if len(f.Signal.Accept) == 0 {
		in.form = &rules.Form{} // a general check asks for no particular form
		return
	}
	if len(in.faults) > 0 {
		return
	}
	if len(surplus(tokenTexts(f.Source), tokenTexts(after), func(text string) string { return text })) == 0 {
		in.fail(condWork, in.formAt, "the code was removed, not fixed")
		return
	}
	for _, signal := range f.Variant.Signals {
		for _, form := range signal.Accept {
			if found := newMatches(form.Match, nil, f.Source, after); len(found) > 0 {
				in.fail(condWork, found[0].Node.Line(), "this is the idiom, but it doesn't do what `"+f.Current()+"` did")
				return
			}
		}
	}
	remaining := tokenTexts(after)
	for _, operand := range f.RootClaim(nil).Variables {
		for name := range operand.Tokens() {
			if d := f.Source.DeclarationOf(name); d != nil && !f.Node.Contains(d.Name) && d.Name.Start < f.Node.Start && count(remaining, name.Text()) <= 1 {
				in.fail(condWork, in.formAt, "`"+name.Text()+"` is no longer used")
				return
			}
		}
	}
}

func count(texts []string, wanted string) int {
	total := 0
	for _, text := range texts {
		if text == wanted {
			total++
		}
	}
	return total
}

func tokenTexts(src *match.Source) []string {
	var texts []string
	for t := range src.Tree.Root.Tokens() {
		texts = append(texts, t.Text())
	}
	return texts
}
