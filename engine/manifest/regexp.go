package manifest

import (
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

// Regexp is a regular expression that is checked as it loads.
type Regexp struct {
	*regexp.Regexp
	tree func() *syntax.Regexp
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (r *Regexp) UnmarshalYAML(node *yaml.Node) (err error) {
	if node.Kind != yaml.ScalarNode {
		return fmt.Errorf("line %d: a regular expression is a string; put it in single quotes", node.Line)
	}
	if r.Regexp, err = regexp.Compile(node.Value); err != nil {
		return fmt.Errorf("line %d: %w", node.Line, err)
	}
	r.tree = sync.OnceValue(func() *syntax.Regexp {
		tree, _ := syntax.Parse(r.String(), syntax.Perl) // it has compiled
		return tree
	})
	return nil
}

// Matches is false for an expression that was left out.
func (r *Regexp) Matches(text string) bool {
	const long = 64
	if r == nil || len(text) > long && !r.MayMatch(func(literal string) bool { return strings.Contains(text, literal) }) {
		return false
	}
	return r.MatchString(text)
}

// MayMatch is false if a text lacks a literal that every match has. It is true for an expression that was left out.
func (r *Regexp) MayMatch(contains func(literal string) bool) bool {
	return r == nil || mayMatch(r.tree(), contains)
}

func mayMatch(tree *syntax.Regexp, contains func(string) bool) bool {
	switch tree.Op { //nolint:exhaustive // the others need no literal
	case syntax.OpLiteral:
		// U+FFFD also matches a byte that isn't UTF-8.
		return tree.Flags&syntax.FoldCase != 0 || slices.Contains(tree.Rune, '\uFFFD') || contains(string(tree.Rune))
	case syntax.OpConcat, syntax.OpCapture, syntax.OpPlus:
		return !slices.ContainsFunc(tree.Sub, func(sub *syntax.Regexp) bool { return !mayMatch(sub, contains) })
	case syntax.OpAlternate:
		return slices.ContainsFunc(tree.Sub, func(sub *syntax.Regexp) bool { return mayMatch(sub, contains) })
	}
	return true
}
