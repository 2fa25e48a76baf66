// Package mutate plants one small fault in Go or TypeScript, on the syntax tree.
package mutate

import (
	"fmt"
	"slices"
	"strings"

	"chiron/engine/match"
	"chiron/engine/syntax"
	"chiron/engine/words"
)

// The kinds of fault.
const (
	Boundary   = "a boundary"
	Comparison = "a swapped comparison"
	Logic      = "swapped logic"
	Arithmetic = "a wrong operator"
	Default    = "a wrong constant"
	Update     = "a dropped update"
	Lock       = "a dropped lock"
)

// A Mutant is a file with one fault. It is stored, so the JSON names are a format.
type Mutant struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Kind string `json:"kind"`
	Text string `json:"text"`
	// Before and After are the changed line. After is empty if it was dropped.
	Before string `json:"before"`
	After  string `json:"after"`
}

func (m Mutant) String() string {
	if m.After == "" {
		return fmt.Sprintf("%s:%d, %s: `%s` is gone", m.File, m.Line, m.Kind, m.Before)
	}
	return fmt.Sprintf("%s:%d, %s: `%s` became `%s`", m.File, m.Line, m.Kind, m.Before, m.After)
}

type swap struct{ kind, with string }

var (
	operatorSwaps = map[string][]swap{
		"<": {{Boundary, "<="}, {Comparison, ">"}}, "<=": {{Boundary, "<"}}, ">": {{Boundary, ">="}, {Comparison, "<"}}, ">=": {{Boundary, ">"}},
		"==": {{Comparison, "!="}}, "!=": {{Comparison, "=="}}, "===": {{Comparison, "!=="}}, "!==": {{Comparison, "==="}},
		"&&": {{Logic, "||"}}, "||": {{Logic, "&&"}},
		"+": {{Arithmetic, "-"}}, "-": {{Arithmetic, "+"}}, "*": {{Arithmetic, "/"}}, "/": {{Arithmetic, "*"}},
		"+=": {{Arithmetic, "="}}, "-=": {{Arithmetic, "+="}},
	}
	literalSwaps = map[string]string{"true": "false", "false": "true", "0": "1", "1": "0"}
	calleeSwaps  = map[string]swap{
		"min": {Comparison, "max"}, "max": {Comparison, "min"}, "Math.min": {Comparison, "Math.max"}, "Math.max": {Comparison, "Math.min"},
		"Math.floor": {Boundary, "Math.ceil"}, "Math.ceil": {Boundary, "Math.floor"}, "math.Floor": {Boundary, "math.Ceil"}, "math.Ceil": {Boundary, "math.Floor"},
	}
	updates  = []string{"inc_statement", "dec_statement", "assignment_statement", "assignment_expression", "augmented_assignment_expression", "update_expression"}
	mutators = []string{"delete", "clear", "set", "add", "push", "pop", "shift", "unshift", "splice", "sort", "Store", "Delete", "Add", "Sort", "SortFunc", "clearTimeout"}
	unlocks  = map[string]string{"Lock": "Unlock", "RLock": "RUnlock"}
)

// All lists every mutant of a file in source order. Some may not compile, and some change nothing that matters.
func All(src *match.Source) []Mutant {
	var mutants []Mutant
	src.Tree.Root.Walk(func(n *syntax.Node) bool {
		if n.Comment || n.IsError() || src.Lang.Is(n, match.String, match.Import) || strings.Contains(n.Kind, "type_a") || n.Kind == "literal_type" {
			return false
		}
		if src.Lang.Enclosing(n, match.Function, match.Closure) != nil {
			mutants = append(mutants, at(src, n)...)
		}
		return true
	})
	return mutants
}

func at(src *match.Source, n *syntax.Node) (mutants []Mutant) {
	add := func(kind string, target *syntax.Node, with string) {
		mutants = append(mutants, replace(src, kind, target, with))
	}
	if operator := n.Child("operator"); operator != nil && n.Child("left") != nil && !needsItsType(src, n) {
		for _, s := range operatorSwaps[operator.Text()] {
			add(s.kind, operator, s.with)
		}
	}
	switch {
	case src.Lang.Is(n, match.Literal) && literalSwaps[n.Text()] != "" && !src.Lang.Is(n.Parent, match.Loop) && n.Parent.Kind != "parenthesized_expression":
		add(Default, n, literalSwaps[n.Text()])
	case n.Kind == "unary_expression" && n.Children[0].Text() == "!" && src.Tree.Grammar == "go":
		add(Logic, n.Children[0], "")
	case n.Field == "function" && calleeSwaps[n.Text()].with != "":
		add(calleeSwaps[n.Text()].kind, n, calleeSwaps[n.Text()].with)
	case src.Lang.Is(n.Parent, match.Block) && n.Named && n.Line() == n.EndLine():
		inner := match.Unwrap(n)
		object, method := callOf(src, inner)
		if unlocks[method] != "" {
			mutants = append(mutants, dropLock(src, n, object+"."+unlocks[method]+"()"))
		} else if slices.Contains(updates, inner.Kind) || slices.Contains(mutators, method) {
			add(Update, n, "")
		}
	}
	return mutants
}

// needsItsType is true where another operator would be a type error, which TypeScript runs all the same.
func needsItsType(src *match.Source, binary *syntax.Node) bool {
	found := false
	binary.Walk(func(n *syntax.Node) bool {
		narrows := src.Tree.Grammar != "go" && n.Parent == binary && (n.Text() == "undefined" || n.Text() == "null" || strings.HasPrefix(n.Text(), "typeof "))
		found = found || narrows || src.Lang.Is(n, match.String) && binary.Child("operator").Text() == "+"
		return !found
	})
	return found
}

func callOf(src *match.Source, n *syntax.Node) (object, method string) {
	if !src.Lang.Is(n, match.Call) || n.Child("function") == nil {
		return "", ""
	}
	callee := n.Child("function").Text()
	dot := strings.LastIndexByte(callee, '.')
	return callee[:max(dot, 0)], callee[dot+1:]
}

func replace(src *match.Source, kind string, n *syntax.Node, with string) Mutant {
	text := src.Tree.Text
	start := src.Tree.LineStart(n.Start)
	rest, _, _ := strings.Cut(text[n.End:], "\n")
	m := Mutant{File: src.Path, Line: n.Line(), Kind: kind, Text: text[:n.Start] + with + text[n.End:]}
	m.Before, m.After = strings.TrimSpace(text[start:n.End]+rest), strings.TrimSpace(text[start:n.Start]+with+rest)
	if m.After == "" { // a blank line would give the place away
		m.Text = text[:start] + strings.TrimPrefix(text[n.End+len(rest):], "\n")
	}
	return m
}

// dropLock takes the function's unlocks away too, or the mutant would only crash.
func dropLock(src *match.Source, lock *syntax.Node, unlock string) Mutant {
	function := src.Lang.Enclosing(lock, match.Function, match.Closure)
	m, text := replace(src, Lock, lock, ""), src.Tree.Text
	var body strings.Builder
	for line := range strings.Lines(text[function.Start:function.End]) {
		if bare := strings.TrimPrefix(strings.TrimSpace(line), "defer "); bare != unlock && bare != lock.Text() {
			body.WriteString(line)
		}
	}
	m.Text = text[:function.Start] + body.String() + text[function.End:]
	return m
}

// Sample picks up to count mutants by the seed, each kind in turn.
func Sample(mutants []Mutant, seed uint64, count int) []Mutant {
	mutants = words.Shuffled(mutants, seed)
	seen, turn := map[string]int{}, map[string]int{}
	mutants = slices.DeleteFunc(mutants, func(m Mutant) bool {
		if _, repeated := turn[m.Text]; repeated {
			return true
		}
		turn[m.Text] = seen[m.Kind]
		seen[m.Kind]++
		return false
	})
	slices.SortStableFunc(mutants, func(a, b Mutant) int { return turn[a.Text] - turn[b.Text] })
	return mutants[:min(count, len(mutants))]
}
