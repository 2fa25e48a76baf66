package rules

import (
	"fmt"
	"slices"
	"strings"

	"chiron/engine/match"
	"chiron/engine/syntax"
)

const (
	maxNesting       = 4
	maxParameters    = 6
	minRepeatedRun   = 3  // statements
	minRepeatedWords = 24 // tokens, so that three short lines don't count
)

// generalChecks hold in every language, and can't be written as a pattern.
var generalChecks = map[string]func(*match.Source) []Finding{
	"deep-nesting":    deepNesting,
	"long-parameters": longParameters,
	"repeated-block":  func(src *match.Source) []Finding { return findingsOf(Repeats(src)) },
	"tell":            func(src *match.Source) []Finding { return findingsOf(Tells(src)) },
}

func findingsOf(smells []Smell) []Finding {
	var findings []Finding
	for _, smell := range smells {
		findings = append(findings, Finding{Match: smell.Match, detail: smell.Reason})
	}
	return findings
}

// deepNesting reports the first place in each function that is too deep.
func deepNesting(src *match.Source) []Finding {
	var findings []Finding
	reported := map[*syntax.Node]bool{}
	for _, n := range src.WithRole(match.Branch, match.Loop) {
		depth, outer := 0, n
		for ; outer != nil && !src.Lang.Is(outer, match.Function, match.Closure); outer = outer.Parent {
			if src.Lang.Is(outer, match.Branch, match.Loop) && !continuesChain(outer) {
				depth++
			}
		}
		if depth > maxNesting && !reported[outer] {
			reported[outer] = true
			findings = append(findings, Finding{Match: match.Match{Node: n}, detail: fmt.Sprint(depth)})
		}
	}
	return findings
}

func continuesChain(branch *syntax.Node) bool {
	before := strings.TrimSpace(branch.Tree.Text[max(0, branch.Start-64):branch.Start])
	return branch.Kind == "elif_clause" || strings.HasSuffix(before, "else")
}

func longParameters(src *match.Source) []Finding {
	byFunction := map[*syntax.Node][]string{}
	for _, d := range src.Declarations() {
		function := src.Lang.Enclosing(d.Name, match.Function, match.Closure, match.Block)
		holder := d.Node.Parent
		if src.Lang.Is(d.Node, match.Parameters) {
			holder = d.Node
		}
		isParameter := src.Lang.Is(holder, match.Parameters) && holder.Field != "result" && holder.Field != "receiver" || d.Node.Kind == "parameter"
		if isParameter && src.Lang.Is(function, match.Function) && d.Name.Text() != "self" {
			byFunction[function] = append(byFunction[function], d.Name.Text())
		}
	}
	var findings []Finding
	for _, function := range src.WithRole(match.Function) {
		names := byFunction[function]
		if len(names) <= maxParameters {
			continue
		}
		head := function.Children[slices.IndexFunc(function.Children, func(n *syntax.Node) bool {
			return n.Field != "receiver" && strings.Contains(n.Kind, "parameter") && !strings.Contains(n.Kind, "type_")
		})]
		findings = append(findings, Finding{
			Match: match.Match{Node: head}, detail: fmt.Sprint(len(names)), Loose: usesOfParameters(src, function, names),
		})
	}
	return findings
}

// usesOfParameters lists what grouping parameters changes: their uses, and the function's calls.
func usesOfParameters(src *match.Source, function *syntax.Node, names []string) []*syntax.Node {
	var uses []*syntax.Node
	for token := range function.Tokens() {
		if slices.Contains(names, token.Text()) && !match.IsMemberName(token) {
			uses = append(uses, token)
		}
	}
	for _, call := range src.WithRole(match.Call) {
		if callee, _, _ := strings.Cut(call.Text(), "("); strings.HasSuffix(callee, src.NameOf(function)) {
			uses = append(uses, call)
		}
	}
	return uses
}

// Repeats lists runs of statements that stand earlier in the file, token for token.
func Repeats(src *match.Source) []Smell {
	var smells []Smell
	firstSeen := map[string]*syntax.Node{}
	reportedUntil := 0
	for _, run := range statementRuns(src) {
		key := match.Squash(run)
		earlier := firstSeen[key]
		switch {
		case strings.Count(key, " ") < minRepeatedWords:
		case earlier == nil:
			firstSeen[key] = run
		case earlier.End <= run.Start && run.Start >= reportedUntil:
			reportedUntil = run.End
			smells = append(smells, smellAt(run, fmt.Sprintf("these lines repeat lines %d–%d", earlier.Line(), earlier.EndLine())))
		}
	}
	return smells
}

func statementRuns(src *match.Source) []*syntax.Node {
	var runs []*syntax.Node
	for _, block := range src.WithRole(match.Block) {
		if src.FunctionAt(block) == nil {
			continue
		}
		statements := slices.DeleteFunc(slices.Clone(block.Parts()), func(n *syntax.Node) bool { return !n.Named })
		for i := 0; i+minRepeatedRun <= len(statements); i++ {
			runs = append(runs, match.Run(statements[i], statements[i+minRepeatedRun-1]))
		}
	}
	slices.SortStableFunc(runs, func(a, b *syntax.Node) int { return a.Start - b.Start })
	return runs
}
