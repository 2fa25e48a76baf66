package match

import (
	"slices"
	"strings"
	"unicode"

	"chiron/engine/syntax"
)

const sequenceKind = "sequence"

// sequence makes one node of several siblings. They keep their own parent.
func sequence(parent *syntax.Node, nodes []*syntax.Node) *syntax.Node {
	n := &syntax.Node{Kind: sequenceKind, Named: true, Tree: parent.Tree, Parent: parent, Children: nodes, Start: parent.End, End: parent.End}
	if len(nodes) > 0 {
		n.Start, n.End, n.Index = nodes[0].Start, nodes[len(nodes)-1].End, nodes[0].Index
	}
	return n
}

// Members opens what $$$NAME captured; any other node is its own only member.
func Members(n *syntax.Node) []*syntax.Node {
	if n.Kind == sequenceKind {
		return n.Children
	}
	return []*syntax.Node{n}
}

// A span is one node, or a run of siblings.
type span struct{ first, last *syntax.Node }

func (s span) node() *syntax.Node {
	if s.first == s.last {
		return s.first
	}
	return sequence(s.first.Parent, s.first.Parent.Children[s.first.Index:s.last.Index+1])
}

// An Env is what a match has captured. It is immutable, and nil is empty.
type Env struct {
	older *Env
	name  string
	node  *syntax.Node
	text  string // of a capture that has no node
	claim *Claim
}

// A Claim is what one pattern matched: it spelled out all of Node but Variables.
type Claim struct {
	Node      *syntax.Node
	Variables []*syntax.Node
}

func (e *Env) withNode(name string, n *syntax.Node) *Env { return &Env{older: e, name: name, node: n} }

// WithText adds a capture that was computed, not matched.
func (e *Env) WithText(name, text string) *Env { return &Env{older: e, name: name, text: text} }

func (e *Env) withClaim(covered span, since *Env) *Env {
	claim := &Claim{Node: covered.node()}
	for at := e; at != since; at = at.older {
		if at.node != nil {
			claim.Variables = append(claim.Variables, Members(at.node)...)
		}
	}
	return &Env{older: e, claim: claim}
}

func (e *Env) lookup(name string) *Env {
	if name == anonymous {
		return nil
	}
	for e != nil && e.name != name {
		e = e.older
	}
	return e
}

// Node is the captured node, or nil.
func (e *Env) Node(name string) *syntax.Node {
	if found := e.lookup(name); found != nil {
		return found.node
	}
	return nil
}

// Text is the captured source.
func (e *Env) Text(name string) (text string, ok bool) {
	found := e.lookup(name)
	switch {
	case found == nil:
		return "", false
	case found.node != nil:
		return found.node.Text(), true
	}
	return found.text, true
}

// ClaimsSince lists what patterns have matched since the earlier Env.
func (e *Env) ClaimsSince(earlier *Env) []Claim {
	var claims []Claim
	for ; e != nil && e != earlier; e = e.older {
		if e.claim != nil {
			claims = append(claims, *e.claim)
		}
	}
	return claims
}

// Expand fills a one-line template. A name that wasn't captured stays as written.
func (e *Env) Expand(template string) string {
	return variable.ReplaceAllStringFunc(template, func(found string) string {
		if text, ok := e.Text(strings.TrimLeft(found, "$")); ok {
			return text
		}
		return found
	})
}

func (e *Env) equals(n *syntax.Node) bool {
	if e.node != nil {
		return Squash(Unwrap(e.node)) == Squash(Unwrap(n))
	}
	return withoutLayout(e.text) == withoutLayout(n.Text())
}

func withoutLayout(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return -1
		case r == '\'':
			return '"'
		}
		return r
	}, text)
}

// Merge adds the named captures of other that e lacks.
func (e *Env) Merge(other *Env) *Env {
	for ; other != nil; other = other.older {
		if other.name != "" && other.name != anonymous && e.lookup(other.name) == nil {
			e = &Env{older: e, name: other.name, node: other.node, text: other.text}
		}
	}
	return e
}

// Covers reports a node that the claim spells out, not one that it only carries.
func (c Claim) Covers(n *syntax.Node) bool {
	holds := func(outer *syntax.Node) bool { return outer.Contains(n) }
	return slices.ContainsFunc(Members(c.Node), holds) && !slices.ContainsFunc(c.Variables, holds)
}

// RootClaim is what the match spelled out of its own node. A match by kind
// alone spells out nothing below the node.
func (m Match) RootClaim(since *Env) Claim {
	for _, claim := range m.Env.ClaimsSince(since) {
		if claim.Node.Start == m.Node.Start && claim.Node.End == m.Node.End {
			return claim
		}
	}
	claim := Claim{Node: m.Node}
	for _, member := range Members(m.Node) {
		claim.Variables = append(claim.Variables, member.Children...)
	}
	return claim
}

// Run is one node for the siblings from first to last.
func Run(first, last *syntax.Node) *syntax.Node { return span{first, last}.node() }
