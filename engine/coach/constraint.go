package coach

import (
	"fmt"
	"slices"
	"strings"

	"chiron/engine/match"
	"chiron/engine/rules"
	"chiron/engine/runner"
	"chiron/engine/syntax"
)

// A Constraint rules the lazy solution out. All of its conditions must hold.
type Constraint struct {
	Text         string
	Ban, Require *match.Matcher
	// MaxLines and MaxDepth limit each function: its lines of code, and how deep its branches and loops nest.
	MaxLines int `yaml:"max_lines"`
	MaxDepth int `yaml:"max_depth"`
	// Calls names functions, and those that each must call.
	Calls map[string][]string
	// Tests names a group of tests that measure a budget.
	Tests string
	// Catches names wrong solutions, or "start", on which the learner's own checks must fail.
	Catches []string
}

// ConstraintGroup holds the constraints among the cases of a run.
const ConstraintGroup = "Constraint"

// A breach says where and how a constraint is broken.
type breach struct {
	file    string
	line    int
	message string
}

func (c Constraint) asCase(b *breach) runner.Case {
	result := runner.Case{Group: ConstraintGroup, Name: c.Text, Status: runner.Passed}
	if b != nil {
		result.Status, result.File, result.Line, result.Message = runner.Failed, b.file, b.line, b.message
	}
	return result
}

// inSource checks what can be seen without running anything.
func (c Constraint) inSource(sources []*match.Source) *breach {
	required := c.Require == nil
	for _, src := range sources {
		if found := src.Find(c.Ban, nil); len(found) > 0 {
			return &breach{src.Path, found[0].Node.Line(), rules.Excerpt(found[0].Node.Text()) + " is ruled out here"}
		}
		required = required || len(src.Find(c.Require, nil)) > 0
		for _, function := range src.Functions() {
			if lines := codeLines(function); c.MaxLines > 0 && lines > c.MaxLines {
				return &breach{src.Path, function.Line(), fmt.Sprintf("%s has %d lines of code, over the limit of %d", src.NameOf(function), lines, c.MaxLines)}
			}
			if levels := depth(src, function); c.MaxDepth > 0 && levels > c.MaxDepth {
				return &breach{src.Path, function.Line(), fmt.Sprintf("%s nests %d deep, over the limit of %d", src.NameOf(function), levels, c.MaxDepth)}
			}
		}
	}
	if !required {
		return &breach{message: "nothing in the source does that yet"}
	}
	return c.missingCall(sources)
}

// codeLines counts statements that share a line as lines of their own.
func codeLines(function *syntax.Node) int {
	lines, crowded := map[int]bool{}, 0
	function.Walk(func(n *syntax.Node) bool {
		if len(n.Children) == 0 && !n.Trivial() {
			lines[n.Line()] = true
		}
		if n.Parent != nil && strings.Contains(n.Parent.Kind, "block") && n.Named && !n.Comment {
			if before := slices.IndexFunc(n.Parent.Children[:n.Index], func(o *syntax.Node) bool { return o.Named && !o.Comment && o.EndLine() == n.Line() }); before >= 0 {
				crowded++
			}
		}
		return !n.Comment
	})
	return len(lines) + crowded
}

func depth(src *match.Source, n *syntax.Node) int {
	deepest := 0
	for _, child := range n.Children {
		deepest = max(deepest, depth(src, child))
	}
	isElseIf := src.Lang.Is(n, match.Branch) && (n.Field == "alternative" || n.Parent.Kind == "else_clause")
	if src.Lang.Is(n, match.Branch, match.Loop) && !isElseIf || strings.HasSuffix(n.Kind, "switch_statement") || n.Kind == "ternary_expression" {
		deepest++
	}
	return deepest
}

// missingCall follows the learner's own helpers, and takes a function that is passed on as called.
func (c Constraint) missingCall(sources []*match.Source) *breach {
	uses, places := map[string][]string{}, map[string]breach{}
	for _, src := range sources {
		for _, function := range src.Functions() {
			name := src.NameOf(function)
			places[name] = breach{file: src.Path, line: function.Line()}
			for token := range function.Tokens() {
				if match.IsName(token) && token.Text() != name {
					uses[name] = append(uses[name], token.Text())
				}
			}
		}
	}
	for _, caller := range sortedKeys(c.Calls) {
		reached := []string{caller}
		for i := 0; i < len(reached); i++ {
			for _, name := range uses[reached[i]] {
				if !slices.Contains(reached, name) {
					reached = append(reached, name)
				}
			}
		}
		for _, callee := range c.Calls[caller] {
			if b := places[caller]; !slices.Contains(reached, callee) {
				b.message = fmt.Sprintf("%s doesn't use %s", caller, callee)
				return &b
			}
		}
	}
	return nil
}

// inRun reads the constraint's own tests off a run.
func (c Constraint) inRun(result runner.Result) *breach {
	for _, test := range result.Cases {
		if c.Tests != "" && test.Group == c.Tests && test.Status != runner.Passed {
			return &breach{test.File, test.Line, test.Name + ": " + test.Message}
		}
	}
	return nil
}
