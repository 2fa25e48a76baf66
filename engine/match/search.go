package match

import (
	"iter"
	"slices"

	"chiron/engine/syntax"
)

// maxSteps bounds the backtracking for one node, so no rule can hang a scan.
const maxSteps = 400_000

// A resume carries on with the rest of a match. If it is false, the caller
// tries its next alternative.
type resume func(span, *Env) bool

// A step checks one condition of a Matcher.
type step func(s *search, at span, env *Env, then resume) bool

type search struct {
	src      *Source
	steps    int
	sweeping *syntax.Node // the node that a walk over all nodes has reached
}

func (s *search) spend() bool {
	s.steps++
	return s.steps < maxSteps
}

func (s *search) match(m *Matcher, at span, env *Env, then resume) bool {
	return s.spend() && s.src.admits(m, at.first) && s.take(m.steps, at, env, then)
}

func (s *search) take(steps []step, at span, env *Env, then resume) bool {
	switch len(steps) {
	case 0:
		return then(at, env)
	case 1:
		return steps[0](s, at, env, then)
	}
	return steps[0](s, at, env, func(at span, env *Env) bool { return s.take(steps[1:], at, env, then) })
}

func (s *search) holds(m *Matcher, n *syntax.Node, env *Env) bool {
	return m != nil && s.match(m, span{n, n}, env, func(span, *Env) bool { return true })
}

func (m *Matcher) plan() []step {
	var steps []step
	add := func(wanted bool, next step) {
		if wanted {
			steps = append(steps, next)
		}
	}
	test := func(wanted bool, holds func(*search, *syntax.Node) bool) {
		add(wanted, func(s *search, at span, env *Env, then resume) bool { return holds(s, at.node()) && then(at, env) })
	}
	add(m.Pattern != nil, func(s *search, at span, env *Env, then resume) bool { return s.pattern(m.Pattern, at, env, then) })
	add(m.Regex != nil, m.regexStep)
	test(m.Items != nil, func(_ *search, n *syntax.Node) bool { return m.Items.holds(len(namedParts(n))) })
	add(m.RefersTo != "", func(s *search, at span, env *Env, then resume) bool {
		return s.src.refersTo(at.first, env.Node(m.RefersTo)) && then(at, env)
	})
	add(m.Capture != "", func(s *search, at span, env *Env, then resume) bool {
		return s.bind(m.Capture, at.node(), env, func(e *Env) bool { return then(at, e) })
	})
	for _, field := range namesInOrder(m.Fields) {
		add(true, related(m.Fields[field], inField(field)))
	}
	add(len(m.Any) > 0, func(s *search, at span, env *Env, then resume) bool {
		return slices.ContainsFunc(m.Any, func(sub *Matcher) bool { return s.match(sub, at, env, then) })
	})
	for _, sub := range m.All {
		add(true, func(s *search, at span, env *Env, then resume) bool { return s.match(sub, at, env, then) })
	}
	relate := func(subject *Matcher, nodes relation) { add(subject != nil, related(subject, nodes)) }
	relate(m.Child, childrenFor(m.Child))
	relate(m.Has, descendantsFor(m.Has))
	relate(m.Parent, first(ancestors))
	relate(m.Inside, ancestors)
	relate(m.Next, statements(first(laterSiblings)))
	relate(m.Previous, statements(first(earlierSiblings)))
	relate(m.FollowedBy, statements(laterSiblings))
	relate(m.PrecededBy, statements(earlierSiblings))
	relate(m.Later, laterNodes)
	relate(m.Earlier, earlierNodes)
	relate(m.Function, enclosingFunction)
	relate(m.File, wholeFile)
	relate(m.Declared, declaration)
	add(m.Type != nil, func(s *search, at span, env *Env, then resume) bool {
		declared := s.src.TypeOf(at.first)
		return declared != "" && m.Type.MatchString(declared) && then(at, env)
	})
	test(m.Imports != nil, func(s *search, _ *syntax.Node) bool {
		return slices.ContainsFunc(s.src.ImportPaths(), m.Imports.MatchString)
	})
	for _, name := range namesInOrder(m.Where) {
		add(true, func(s *search, at span, env *Env, then resume) bool {
			return s.where(name, m.Where[name], at, env, then)
		})
	}
	add(m.Not != nil, func(s *search, at span, env *Env, then resume) bool {
		return !s.match(m.Not, at, env, func(span, *Env) bool { return true }) && then(at, env)
	})
	return steps
}

// regexStep also captures the expression's named groups.
func (m *Matcher) regexStep(_ *search, at span, env *Env, then resume) bool {
	text := at.node().Text()
	if !m.Regex.Matches(text) {
		return false
	}
	var groups []string
	for i, name := range m.Regex.SubexpNames() {
		if name == "" {
			continue
		}
		if groups == nil {
			groups = m.Regex.FindStringSubmatch(text)
		}
		if known, ok := env.Text(name); !ok {
			env = env.WithText(name, groups[i])
		} else if withoutLayout(known) != withoutLayout(groups[i]) {
			return false
		}
	}
	return then(at, env)
}

func (s *search) where(name string, m *Matcher, at span, env *Env, then resume) bool {
	n := env.Node(name)
	if text, ok := env.Text(name); ok && n == nil {
		tree := &syntax.Tree{Text: text}
		n = &syntax.Node{Kind: "content", Tree: tree, End: len(text)}
	}
	return n != nil && s.match(m, span{n, n}, env, func(_ span, e *Env) bool { return then(at, e) })
}

// A relation yields the nodes that stand in it to a span. It goes no further
// than a node for which stops is true.
type relation func(s *search, at span, stops func(*syntax.Node) bool) iter.Seq[*syntax.Node]

func related(subject *Matcher, nodes relation) step {
	return func(s *search, at span, env *Env, then resume) bool {
		stops := func(n *syntax.Node) bool { return s.holds(subject.Stop, n, env) }
		count := 0
		for n := range nodes(s, at, stops) {
			if !s.src.admits(subject, n) {
				continue
			}
			if subject.Times != nil {
				if s.holds(subject, n, env) {
					count++
				}
			} else if s.match(subject, span{n, n}, env, func(_ span, e *Env) bool { return then(at, e) }) {
				return true
			}
		}
		return subject.Times != nil && subject.Times.holds(count) && then(at, env)
	}
}

func namedParts(n *syntax.Node) []*syntax.Node {
	return slices.DeleteFunc(slices.Clone(n.Parts()), func(part *syntax.Node) bool {
		return !part.Named && part.Kind != "nil" && part.Kind != "null"
	})
}
