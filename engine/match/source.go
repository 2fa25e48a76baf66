package match

import (
	"path/filepath"
	"slices"
	"strings"

	"chiron/engine/syntax"
)

// maxHops bounds chains of names that stand for each other.
const maxHops = 6

// A Source is one parsed file. It caches as it goes, so it belongs to one goroutine.
type Source struct {
	Path string
	Lang *Language
	Tree *syntax.Tree
	// Version of the language in the file's project; "" counts as the latest.
	Version string
	// Aliases are names that patterns see through, to the value.
	Aliases map[string]*syntax.Node

	words        map[string]bool
	indexes      map[*Matcher]index
	declarations map[string][]*Declaration
	imports      []string
	typeDepth    int
}

// A Match is a node, or a run of statements, and what was captured on the way.
type Match struct {
	Node *syntax.Node
	Env  *Env
}

// Parse picks the grammar by the path's extension.
func (l *Language) Parse(path, text string) (*Source, error) {
	grammar, ok := l.Extensions[strings.ToLower(filepath.Ext(path))]
	if !ok {
		grammar = l.Extensions[l.DefaultSuffix()]
	}
	tree, err := syntax.Parse(grammar, text)
	if err != nil {
		return nil, err
	}
	// One construct that the grammar doesn't know can swallow the code after it.
	if len(tree.Errors) > 0 {
		if standIn := l.masked(text); standIn != text {
			if better, err := syntax.ParseAs(grammar, text, standIn); err == nil && damage(better) < damage(tree) {
				tree = better
			}
		}
	}
	return &Source{Path: path, Lang: l, Tree: tree, words: map[string]bool{}, indexes: map[*Matcher]index{}}, nil
}

func (l *Language) masked(text string) string {
	masked := []byte(text)
	for _, mask := range l.Masks {
		for _, at := range mask.Regex.FindAllStringSubmatchIndex(text, -1) {
			copy(masked[at[2]:at[3]], strings.Repeat(mask.With, at[3]-at[2]))
		}
	}
	return string(masked)
}

func damage(tree *syntax.Tree) (bytes int) {
	for _, bad := range tree.Errors {
		bytes += 1 + bad.End - bad.Start
	}
	return bytes
}

// WithText parses another version of the same file.
func (src *Source) WithText(text string) (*Source, error) {
	other, err := src.Lang.Parse(src.Path, text)
	if err == nil {
		other.Version = src.Version
	}
	return other, err
}

// IsTest goes by the file's path.
func (src *Source) IsTest() bool { return src.Lang.TestFiles.Matches(filepath.ToSlash(src.Path)) }

// At tries m on one node. A search that runs out of steps is no match.
func (src *Source) At(m *Matcher, n *syntax.Node, env *Env) (found Match, ok bool) {
	s := &search{src: src}
	return s.at(m, n, env)
}

func (s *search) at(m *Matcher, n *syntax.Node, env *Env) (found Match, ok bool) {
	if m == nil {
		return found, false
	}
	start := span{n, n}
	if members := Members(n); n.Kind == sequenceKind && len(members) > 0 {
		start = span{members[0], members[len(members)-1]}
	}
	ok = s.match(m, start, env, func(at span, e *Env) bool {
		found = Match{at.node(), e}
		return true
	})
	return found, ok && s.steps < maxSteps
}

// Find lists the matches in the file in source order, one for each node.
func (src *Source) Find(m *Matcher, env *Env) []Match {
	var matches []Match
	s := &search{}
	for _, n := range src.candidates(m, env) {
		*s = search{src: src, sweeping: n}
		if found, ok := s.at(m, n, env); ok {
			matches = append(matches, found)
		}
	}
	return matches
}

// FindEvery is Find with every way in which a node matches.
func (src *Source) FindEvery(m *Matcher, env *Env) []Match {
	var matches []Match
	for _, n := range src.candidates(m, env) {
		s := &search{src: src, sweeping: n}
		s.match(m, span{n, n}, env, func(at span, e *Env) bool {
			if s.steps < maxSteps {
				matches = append(matches, Match{at.node(), e})
			}
			return false
		})
	}
	return matches
}

// WithRole lists the nodes that have one of the roles, in source order.
func (src *Source) WithRole(roles ...Role) []*syntax.Node {
	var found []*syntax.Node
	for _, role := range roles {
		for _, kind := range src.Lang.Roles[role] {
			found = append(found, src.Tree.OfKind(kind)...)
		}
	}
	return inSourceOrder(slices.DeleteFunc(found, func(n *syntax.Node) bool { return !src.Lang.Is(n, roles...) }))
}

// ImportPaths lists what the file imports, without quotes.
func (src *Source) ImportPaths() []string {
	if src.imports == nil {
		src.imports = []string{}
		for _, found := range src.FindEvery(src.Lang.ImportPath, nil) {
			path, _ := found.Env.Text("PATH")
			src.imports = append(src.imports, strings.Trim(path, "\"'`"))
		}
	}
	return src.imports
}

func (src *Source) aliasOf(n *syntax.Node) *syntax.Node {
	if src.Aliases == nil {
		return nil
	}
	if n = Unwrap(n); IsName(n) && !IsMemberName(n) {
		return src.Aliases[n.Text()]
	}
	return nil
}

// StatementOf is the statement that n is, or is a part of.
func (src *Source) StatementOf(n *syntax.Node) *syntax.Node {
	for n.Parent != nil && !src.Lang.Is(n.Parent, Block) {
		n = n.Parent
	}
	return n
}

// Exits reports a statement after which the next one doesn't run.
func (src *Source) Exits(statement *syntax.Node) bool {
	_, direct := src.At(src.Lang.Exit, statement, nil)
	_, wrapped := src.At(src.Lang.Exit, Unwrap(statement), nil)
	return direct || wrapped
}
