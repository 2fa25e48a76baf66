package match

import (
	"iter"
	"slices"
	"sort"

	"chiron/engine/syntax"
)

type (
	nodes    = iter.Seq[*syntax.Node]
	boundary = func(*syntax.Node) bool
)

func only(n *syntax.Node) nodes {
	return func(yield func(*syntax.Node) bool) {
		if n != nil {
			yield(n)
		}
	}
}

func first(all relation) relation {
	return func(s *search, at span, stops boundary) nodes {
		for n := range all(s, at, stops) {
			return only(n)
		}
		return only(nil)
	}
}

// childrenFor uses the index of kinds at the top of a file, where rules look for a declaration for each site.
func childrenFor(subject *Matcher) relation {
	return func(s *search, at span, _ boundary) nodes {
		root := at.node()
		if root != s.src.Tree.Root {
			return slices.Values(root.Children)
		}
		candidates, indexed := s.src.indexed(subject)
		if !indexed || len(candidates) > len(root.Children) {
			return slices.Values(root.Children)
		}
		return func(yield func(*syntax.Node) bool) {
			for _, n := range candidates {
				if n.Parent == root && !yield(n) {
					return
				}
			}
		}
	}
}

func inField(field string) relation {
	return func(_ *search, at span, _ boundary) nodes {
		return func(yield func(*syntax.Node) bool) {
			for _, child := range at.first.Children {
				if child.Field == field && !child.Trivial() && !yield(child) {
					return
				}
			}
		}
	}
}

// sweep yields the nodes below root that keep accepts.
func (s *search) sweep(root *syntax.Node, stops, keep boundary) nodes {
	return func(yield func(*syntax.Node) bool) {
		more := true
		root.Walk(func(n *syntax.Node) bool {
			if n == root {
				return true
			}
			if more && keep(n) {
				s.sweeping = n
				more = yield(n) && s.steps < maxSteps
				s.sweeping = nil
			}
			return more && !stops(n)
		})
	}
}

// descendantsFor uses the index of kinds where it can, since rules often search a whole file for each site.
func descendantsFor(subject *Matcher) relation {
	return func(s *search, at span, stops boundary) nodes {
		root := at.node()
		candidates, indexed := s.src.indexed(subject)
		if !indexed || subject.Stop != nil || root.Tree != s.src.Tree || root.Kind == sequenceKind {
			return s.sweep(root, stops, func(*syntax.Node) bool { return true })
		}
		return func(yield func(*syntax.Node) bool) {
			from := sort.Search(len(candidates), func(i int) bool { return candidates[i].Start >= root.Start })
			for _, n := range candidates[from:] {
				if n.Start >= root.End || s.steps >= maxSteps || n != root && root.Contains(n) && !yield(n) {
					return
				}
			}
		}
	}
}

func ancestors(_ *search, at span, stops boundary) nodes {
	return func(yield func(*syntax.Node) bool) {
		for n := at.first.Parent; n != nil && yield(n) && !stops(n); {
			n = n.Parent
		}
	}
}

func (s *search) functionAround(n *syntax.Node) *syntax.Node {
	if function := s.src.Lang.Enclosing(n, Function, Closure); function != nil {
		return function
	}
	return s.src.Tree.Root
}

func enclosingFunction(s *search, at span, _ boundary) nodes { return only(s.functionAround(at.first)) }

func wholeFile(s *search, _ span, _ boundary) nodes { return only(s.src.Tree.Root) }

func declaration(s *search, at span, _ boundary) nodes {
	if found := s.src.DeclarationOf(at.first); found != nil {
		return only(found.Node)
	}
	return only(nil)
}

func laterNodes(s *search, at span, stops boundary) nodes {
	return s.sweep(s.functionAround(at.first), stops, func(n *syntax.Node) bool { return n.Start >= at.last.End })
}

func earlierNodes(s *search, at span, stops boundary) nodes {
	return s.sweep(s.functionAround(at.first), stops, func(n *syntax.Node) bool { return n.End <= at.first.Start })
}

func laterSiblings(s *search, at span, stops boundary) nodes { return s.siblings(at.last, 1, stops) }

func earlierSiblings(s *search, at span, stops boundary) nodes {
	return s.siblings(at.first, -1, stops)
}

// statements also yields the expression that a statement consists of, so that
// a rule needn't spell out the wrapper.
func statements(all relation) relation {
	return func(s *search, at span, stops boundary) nodes {
		return func(yield func(*syntax.Node) bool) {
			for n := range all(s, at, func(n *syntax.Node) bool { return stops(n) || stops(Unwrap(n)) }) {
				if inner := Unwrap(n); inner != n && !yield(inner) || !yield(n) {
					return
				}
			}
		}
	}
}

// siblings of an expression that is a whole statement are those of the statement.
func (s *search) siblings(n *syntax.Node, direction int, stops boundary) nodes {
	return func(yield func(*syntax.Node) bool) {
		if n.Kind == sequenceKind && len(n.Children) > 0 && direction > 0 {
			n = n.Children[len(n.Children)-1]
		}
		for n.Parent != nil && len(n.Parent.Parts()) == 1 && !s.src.Lang.Is(n.Parent, Block) {
			n = n.Parent
		}
		if n.Parent == nil {
			return
		}
		all := n.Parent.Children
		for i := n.Index + direction; i >= 0 && i < len(all); i += direction {
			sibling := all[i]
			if !sibling.Named || sibling.Comment {
				continue
			}
			if !yield(sibling) || stops(sibling) {
				return
			}
		}
	}
}
