// Package syntax parses source text into plain Go trees. It is the only
// importer of tree-sitter, and no C memory outlives a call.
package syntax

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	sitter "github.com/smacker/go-tree-sitter"
	"github.com/smacker/go-tree-sitter/csharp"
	"github.com/smacker/go-tree-sitter/golang"
	"github.com/smacker/go-tree-sitter/java"
	"github.com/smacker/go-tree-sitter/javascript"
	"github.com/smacker/go-tree-sitter/kotlin"
	"github.com/smacker/go-tree-sitter/python"
	"github.com/smacker/go-tree-sitter/rust"
	"github.com/smacker/go-tree-sitter/swift"
	"github.com/smacker/go-tree-sitter/typescript/tsx"
	"github.com/smacker/go-tree-sitter/typescript/typescript"
)

const maxDepth = 1000

// errTooDeep refuses a tree that would exhaust the recursive matchers.
var errTooDeep = errors.New("syntax nested over 1,000 deep")

type grammar struct {
	language *sitter.Language
	kinds    []string // by symbol
	named    []bool
	comments []bool
	fields   []string // by id
}

var grammars = map[string]func() *grammar{
	"go":         lazy(golang.GetLanguage),
	"rust":       lazy(rust.GetLanguage),
	"python":     lazy(python.GetLanguage),
	"javascript": lazy(javascript.GetLanguage),
	"typescript": lazy(typescript.GetLanguage),
	"tsx":        lazy(tsx.GetLanguage),
	"java":       lazy(java.GetLanguage),
	"csharp":     lazy(csharp.GetLanguage),
	"kotlin":     lazy(kotlin.GetLanguage),
	"swift":      lazy(swift.GetLanguage),
}

func lazy(load func() *sitter.Language) func() *grammar {
	return sync.OnceValue(func() *grammar {
		g := &grammar{language: load()}
		g.fields = fieldNames(g.language)
		for symbol := range sitter.Symbol(g.language.SymbolCount()) {
			g.kinds = append(g.kinds, g.language.SymbolName(symbol))
			g.named = append(g.named, g.language.SymbolType(symbol) == sitter.SymbolTypeRegular)
			g.comments = append(g.comments, g.named[symbol] && strings.HasSuffix(g.kinds[symbol], "comment"))
		}
		return g
	})
}

// HasKind reports whether the grammar can produce a node of this kind.
func HasKind(grammarName, kind string) bool {
	load, ok := grammars[grammarName]
	if !ok {
		return false
	}
	for _, known := range load().kinds {
		if known == kind {
			return true
		}
	}
	return kind == errorKind || kind == contentKind
}

// Parse always gives a tree for text within the limits: what the grammar
// doesn't know becomes an entry in Tree.Errors.
func Parse(grammarName, text string) (*Tree, error) { return ParseAs(grammarName, text, text) }

// ParseAs shows the grammar standIn, which is as long as text, and gives a tree over text.
func ParseAs(grammarName, text, standIn string) (*Tree, error) {
	load, ok := grammars[grammarName]
	if !ok {
		return nil, fmt.Errorf("no grammar named %q", grammarName)
	}
	c := copier{grammar: load(), tree: newTree(grammarName, text)}
	// Several grammars need a last newline to end the last statement.
	err := withNodes(c.grammar.language, append(MaskInvalid(standIn), '\n'), func(flat []flatNode) (err error) {
		c.flat, c.spare, c.room = flat, make([]Node, len(flat)), make([]*Node, len(flat))
		c.tree.Root, err = c.copy()
		return err
	})
	if err != nil {
		return nil, err
	}
	c.tree.Root.Start, c.tree.Root.End = 0, len(text)
	return c.tree, nil
}

// MaskInvalid replaces each byte that isn't UTF-8 with an underscore, which
// keeps every offset and is harmless in a comment or a string.
func MaskInvalid(text string) []byte {
	masked := []byte(text)
	if utf8.Valid(masked) {
		return masked
	}
	for i := 0; i < len(masked); {
		r, size := utf8.DecodeRune(masked[i:])
		if r == utf8.RuneError && size == 1 {
			masked[i] = '_'
		}
		i += size
	}
	return masked
}

// A copier turns the flat list into a tree.
type copier struct {
	grammar *grammar
	tree    *Tree
	// flat is what is left of the list. spare and room are where nodes and their children go, to allocate once.
	flat  []flatNode
	spare []Node
	room  []*Node
}

func (c *copier) isBelow(parent flatNode) bool {
	return len(c.flat) > 0 && c.flat[0].depth > parent.depth
}

// copy turns the next node into a Node, or into nil if it covers no text.
func (c *copier) copy() (*Node, error) {
	from, n, size := c.flat[0], &c.spare[0], len(c.tree.Text)
	if c.flat, c.spare = c.flat[1:], c.spare[1:]; from.depth > maxDepth {
		return nil, errTooDeep
	}
	*n = Node{Kind: errorKind, Named: true, Tree: c.tree, Field: c.grammar.fields[from.field], Start: min(int(from.start), size), End: min(int(from.end), size)}
	if int(from.symbol) < len(c.grammar.kinds) {
		n.Kind, n.Named, n.Comment = c.grammar.kinds[from.symbol], c.grammar.named[from.symbol], c.grammar.comments[from.symbol]
	}
	if n.Kind == errorKind || from.missing {
		c.tree.Errors = append(c.tree.Errors, n)
	}
	if n.Comment {
		n.End = n.Start + len(strings.TrimRight(n.Text(), "\n"))
		c.tree.Comments = append(c.tree.Comments, n)
		for c.isBelow(from) {
			c.flat = c.flat[1:]
		}
	} else if c.isBelow(from) {
		if err := c.copyChildren(n, from); err != nil {
			return nil, err
		}
	}
	// A keyword that is used as a name is still a name.
	if len(n.Children) == 1 && !n.Children[0].Named && strings.HasSuffix(n.Kind, "identifier") {
		n.Children = nil
	}
	if from.depth > 0 && (n.Start == n.End || !n.Named && strings.TrimSpace(n.Text()) == "") {
		return nil, nil
	}
	c.tree.byKind[n.Kind] = append(c.tree.byKind[n.Kind], n)
	return n, nil
}

func (c *copier) copyChildren(n *Node, from flatNode) error {
	count := 0
	for i := 0; i < len(c.flat) && c.flat[i].depth > from.depth; i++ {
		if c.flat[i].depth == from.depth+1 {
			count++
		}
	}
	n.Children, c.room = c.room[:0:count], c.room[count:]
	covered := n.Start
	for c.isBelow(from) {
		child, err := c.copy()
		if err != nil {
			return err
		}
		if child != nil {
			c.fillGap(n, covered, child.Start)
			n.adopt(child)
			covered = child.End
		}
	}
	c.fillGap(n, covered, n.End)
	if len(n.Children) > 0 {
		n.End = n.Children[len(n.Children)-1].End
	}
	return nil
}

// fillGap gives a node to text that the grammar hides, such as the inside of
// a Go string or Swift's "!", so that the leaves spell out the whole source.
func (c *copier) fillGap(parent *Node, start, end int) {
	if start >= end {
		return
	}
	if !strings.Contains(parent.Kind, "string") || parent.Kind == "concatenated_string" {
		gap := c.tree.Text[start:end]
		start += len(gap) - len(strings.TrimLeft(gap, " \t\r\n\\"))
		end = start + len(strings.Trim(gap, " \t\r\n\\"))
	}
	if start < end {
		parent.adopt(&Node{Kind: contentKind, Start: start, End: end, Tree: c.tree})
	}
}
