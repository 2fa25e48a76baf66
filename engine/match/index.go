package match

// This file rules files and nodes out cheaply, before the search, which allocates at every step.

import (
	"regexp"
	"slices"
	"strings"

	"chiron/engine/syntax"
)

func (src *Source) candidates(m *Matcher, env *Env) []*syntax.Node {
	if m == nil || env == nil && !m.mayMatch(src.contains, true) {
		return nil
	}
	found, ok := src.indexed(m)
	if !ok {
		src.Tree.Root.Walk(func(n *syntax.Node) bool {
			if src.mayHold(m, n) {
				found = append(found, n)
			}
			return true
		})
	}
	return found
}

// An index is the only nodes that a matcher can match, if ok.
type index struct {
	nodes []*syntax.Node
	ok    bool
}

// indexed is false for a matcher that may match any kind of node.
func (src *Source) indexed(m *Matcher) ([]*syntax.Node, bool) {
	known, seen := src.indexes[m]
	if seen {
		return known.nodes, known.ok
	}
	if known.ok = !m.mayMatch(src.contains, false); !known.ok {
		var kinds []string
		if kinds, known.ok = m.kinds(src); known.ok {
			for _, kind := range slices.Compact(slices.Sorted(slices.Values(kinds))) {
				for _, n := range src.Tree.OfKind(kind) {
					if src.mayHold(m, n) {
						known.nodes = append(known.nodes, n)
					}
				}
			}
		}
	}
	src.indexes[m] = index{inSourceOrder(known.nodes), known.ok}
	return known.nodes, known.ok
}

func inSourceOrder(nodes []*syntax.Node) []*syntax.Node {
	slices.SortStableFunc(nodes, func(a, b *syntax.Node) int {
		if a.Start != b.Start {
			return a.Start - b.Start
		}
		return b.End - a.End
	})
	return nodes
}

func (src *Source) contains(word string) bool {
	found, known := src.words[word]
	if !known {
		found = strings.Contains(src.Tree.Text, word)
		src.words[word] = found
	}
	return found
}

var word = regexp.MustCompile(`[$\w]+`)

// mayMatch rules out a text that lacks a word which a match would contain, without compiling or parsing anything.
// ownCaptures says that every capture comes from that text, and none from another version of it.
func (m *Matcher) mayMatch(contains func(string) bool, ownCaptures bool) bool {
	if m.Pattern != nil && m.Pattern.Select == "" && slices.ContainsFunc(m.Pattern.words(), func(literal string) bool { return !contains(literal) }) {
		return false
	}
	may := func(sub *Matcher) bool {
		return sub.Times != nil && sub.Times.Min == 0 || sub.mayMatch(contains, ownCaptures)
	}
	if !m.Regex.MayMatch(contains) || !m.Imports.MayMatch(contains) || len(m.Any) > 0 && !slices.ContainsFunc(m.Any, may) {
		return false
	}
	for _, sub := range m.Where {
		if ownCaptures && sub != nil && !may(sub) {
			return false
		}
	}
	return !slices.ContainsFunc(m.inner, func(sub *Matcher) bool { return !may(sub) })
}

// mayHold checks the conditions on a node and its relatives that depend on no capture.
func (src *Source) mayHold(m *Matcher, n *syntax.Node) bool {
	if !src.admits(m, n) {
		return false
	}
	if m.Pattern != nil {
		shapes, err := m.Pattern.compile(src.Lang, src.Tree.Grammar)
		if err != nil || len(shapes) == 1 && shapes[0].variable == "" && (shapes[0].kind != n.Kind || !shapes[0].mayFit(n)) {
			return false
		}
	}
	if m.Parent != nil && m.Parent.Times == nil && (n.Parent == nil || !src.mayHold(m.Parent, n.Parent)) {
		return false
	}
	for field, sub := range m.Fields {
		if sub != nil && sub.Times == nil && !slices.ContainsFunc(n.Children, func(child *syntax.Node) bool { return child.Field == field && src.mayHold(sub, child) }) {
			return false
		}
	}
	for _, sub := range m.All {
		if !src.mayHold(sub, n) {
			return false
		}
	}
	return len(m.Any) == 0 || slices.ContainsFunc(m.Any, func(sub *Matcher) bool { return src.mayHold(sub, n) })
}

// admits checks what needs no backtracking.
func (src *Source) admits(m *Matcher, n *syntax.Node) bool {
	return (len(m.Kind) == 0 || slices.Contains(m.Kind, n.Kind)) &&
		(len(m.Field) == 0 || slices.Contains(m.Field, n.Field)) &&
		(len(m.Role) == 0 || slices.ContainsFunc(m.Role, func(role string) bool { return src.Lang.Is(n, Role(role)) }))
}

// mayFit compares the fixed parts of a shape, up to its first $$$.
func (want *shape) mayFit(n *syntax.Node) bool {
	switch {
	case want.variable != "":
		return true
	case len(want.children) == 0:
		return len(n.Children) > 0 || want.text == Spelling(n)
	case want.kind != n.Kind:
		return IsName(Unwrap(n)) // it may be an alias
	}
	rest := want.children
	for _, child := range n.Children {
		switch {
		case child.Trivial():
			continue
		case len(rest) > 0 && rest[0].many:
			return true
		case len(rest) == 0 || !rest[0].mayFit(child):
			return false
		}
		rest = rest[1:]
	}
	return len(rest) == 0 || rest[0].many
}

// kinds lists the kinds of node that m can match; ok is false if it may be any.
func (m *Matcher) kinds(src *Source) (kinds []string, ok bool) {
	if len(m.Kind) > 0 {
		return m.Kind, true
	}
	for _, role := range m.Role {
		kinds = append(kinds, src.Lang.Roles[Role(role)]...)
	}
	if len(m.Role) > 0 {
		return kinds, true
	}
	if m.Pattern != nil {
		shapes, err := m.Pattern.compile(src.Lang, src.Tree.Grammar)
		if err != nil {
			return nil, true
		}
		return []string{shapes[0].kind}, shapes[0].variable == ""
	}
	for _, sub := range m.All {
		if kinds, ok := sub.kinds(src); ok {
			return kinds, true
		}
	}
	for _, sub := range m.Any {
		more, ok := sub.kinds(src)
		if !ok {
			return nil, false
		}
		kinds = append(kinds, more...)
	}
	return kinds, len(m.Any) > 0
}
