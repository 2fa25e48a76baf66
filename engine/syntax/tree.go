package syntax

import (
	"fmt"
	"iter"
	"sort"
	"strings"
)

const (
	errorKind   = "ERROR"
	contentKind = "content"
)

// A Tree is immutable and safe to share between goroutines.
type Tree struct {
	Grammar  string
	Text     string
	Root     *Node
	Comments []*Node
	// Errors are no proof of bad code: the grammars lag behind the languages.
	Errors []*Node

	byKind     map[string][]*Node
	lineStarts []int
}

// A Node covers Tree.Text[Start:End].
type Node struct {
	Kind       string
	Field      string // its role in the parent, if the grammar names one
	Named      bool   // false for keywords and punctuation
	Comment    bool
	Start, End int
	Tree       *Tree
	Parent     *Node
	Children   []*Node
	Index      int // in Parent.Children
}

func newTree(grammar, text string) *Tree {
	t := &Tree{Grammar: grammar, Text: text, byKind: map[string][]*Node{}, lineStarts: []int{0}}
	for i := range len(text) {
		if text[i] == '\n' {
			t.lineStarts = append(t.lineStarts, i+1)
		}
	}
	return t
}

// OfKind lists the nodes of one kind, inner ones before those around them.
func (t *Tree) OfKind(kind string) []*Node { return t.byKind[kind] }

// lineAt counts from 1.
func (t *Tree) lineAt(offset int) int { return sort.SearchInts(t.lineStarts, offset+1) }

// LineStart is the offset at which the line that holds offset begins.
func (t *Tree) LineStart(offset int) int { return t.lineStarts[t.lineAt(offset)-1] }

// IndentAt is the leading white space of the line that holds offset.
func (t *Tree) IndentAt(offset int) string {
	line := t.Text[t.LineStart(offset):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (n *Node) adopt(child *Node) {
	child.Parent, child.Index = n, len(n.Children)
	n.Children = append(n.Children, child)
}

// Text is the source that the node covers.
func (n *Node) Text() string { return n.Tree.Text[n.Start:n.End] }

// Line is the node's first line.
func (n *Node) Line() int { return n.Tree.lineAt(n.Start) }

// EndLine is the node's last line.
func (n *Node) EndLine() int { return n.Tree.lineAt(max(n.Start, n.End-1)) }

// IsError reports a stretch that the grammar could not parse.
func (n *Node) IsError() bool { return n.Kind == errorKind }

// Contains is true of the node itself too.
func (n *Node) Contains(other *Node) bool {
	if other.Start < n.Start || other.End > n.End {
		return false
	}
	for ; other != nil; other = other.Parent {
		if other == n {
			return true
		}
	}
	return false
}

// Child is the first child in that field, or nil.
func (n *Node) Child(field string) *Node {
	for _, child := range n.Children {
		if child.Field == field {
			return child
		}
	}
	return nil
}

// Trivial is true of comments and separators, which carry no meaning.
func (n *Node) Trivial() bool {
	if n.Comment {
		return true
	}
	if n.Named || n.End-n.Start != 1 || n.Parent == nil || strings.Contains(n.Parent.Kind, "string") {
		return false
	}
	c := n.Tree.Text[n.Start]
	return c == ',' || c == ';'
}

// Parts are the children that aren't trivial.
func (n *Node) Parts() []*Node {
	for i, child := range n.Children {
		if !child.Trivial() {
			continue
		}
		parts := append(make([]*Node, 0, len(n.Children)), n.Children[:i]...)
		for _, rest := range n.Children[i+1:] {
			if !rest.Trivial() {
				parts = append(parts, rest)
			}
		}
		return parts
	}
	return n.Children
}

// Walk visits the node and what is below it in source order, and skips the
// children of a node for which visit is false.
func (n *Node) Walk(visit func(*Node) bool) {
	if visit(n) {
		for _, child := range n.Children {
			child.Walk(visit)
		}
	}
}

// Tokens yields the leaves that aren't trivial.
func (n *Node) Tokens() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		more := true
		n.Walk(func(below *Node) bool {
			if more && len(below.Children) == 0 && !below.Trivial() {
				more = yield(below)
			}
			return more
		})
	}
}

// Outline draws the tree for someone who is writing a rule.
func (n *Node) Outline() string {
	var b strings.Builder
	n.outline(&b, 0)
	return b.String()
}

func (n *Node) outline(b *strings.Builder, depth int) {
	b.WriteString(strings.Repeat("  ", depth))
	if n.Field != "" {
		b.WriteString(n.Field + ": ")
	}
	switch {
	case len(n.Children) > 0:
		b.WriteString(n.Kind + "\n")
	case n.Kind == n.Text():
		fmt.Fprintf(b, "%q\n", n.Kind)
	default:
		fmt.Fprintf(b, "%s %q\n", n.Kind, n.Text())
	}
	for _, child := range n.Children {
		child.outline(b, depth+1)
	}
}
