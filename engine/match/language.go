// Package match finds shapes in syntax trees. A Matcher is written as data,
// and what differs between languages is data too: a Language.
package match

import (
	"maps"
	"slices"
	"strings"

	"chiron/engine/manifest"
	"chiron/engine/syntax"
)

// A Role is what a node does, whatever its grammar calls it.
type Role string

// The roles that a Language gives to node kinds.
const (
	Function   Role = "function"   // has a name
	Closure    Role = "closure"    // has none
	Parameters Role = "parameters" // the list
	Block      Role = "block"      // its children are statements or members
	Branch     Role = "branch"     // if, elif, guard
	Loop       Role = "loop"
	Arm        Role = "arm" // case, catch
	Call       Role = "call"
	Member     Role = "member" // a.b
	String     Role = "string"
	Literal    Role = "literal" // other than a string
	Import     Role = "import"
)

var roles = []Role{Function, Closure, Parameters, Block, Branch, Loop, Arm, Call, Member, String, Literal, Import}

// A Language holds everything that the engine knows about one language.
type Language struct {
	ID         string // also the prefix of its tags
	Name       string
	Extensions map[string]string // to grammar
	Inherits   string            // a language whose rules apply too
	Comment    string
	TestFiles  *manifest.Regexp `yaml:"test_files"`
	Version    []VersionSource
	// Contexts make a fragment parse; %s stands for it.
	Contexts []string
	Roles    map[Role][]string
	// Exit matches a statement after which the next one doesn't run.
	Exit *Matcher
	// Declarations capture NAME and, where shown, TYPE, VALUE or RESULT.
	Declarations []*Matcher
	Types        []TypeRule
	// ImportPath captures PATH, and ImportName the NAME that an import binds.
	ImportPath   *Matcher          `yaml:"import_path"`
	ImportName   *Matcher          `yaml:"import_name"`
	KnownImports map[string]string `yaml:"known_imports"`
	Placeholders []Smell
	Tells        []Smell
	// Masks hide from the grammar the newer syntax that a small change gets past it.
	Masks []Mask
	// NewerSyntax matches a line that is valid though the grammar can't parse it.
	NewerSyntax *manifest.Regexp `yaml:"newer_syntax"`
	// NeverRun wraps statements (%s) so that they are there but never run.
	NeverRun string `yaml:"never_run"`
}

// A Mask fills the first group of each match with one character.
type Mask struct {
	Regex *manifest.Regexp
	With  string
}

// A VersionSource finds the language version in a project file.
type VersionSource struct {
	File  string // a glob
	Regex *manifest.Regexp
}

// A TypeRule gives the type of an expression as a template, or as that of a capture.
type TypeRule struct {
	Match  *Matcher
	Type   string
	TypeOf string `yaml:"type_of"`
}

// A Smell is a shape that is unwelcome in any attempt.
type Smell struct {
	Match  *Matcher
	Reason string
}

// Is reports whether the node has one of the roles.
func (l *Language) Is(n *syntax.Node, roles ...Role) bool {
	if n == nil {
		return false
	}
	for _, role := range roles {
		// A keyword can share its kind with the construct that it begins.
		if (n.Named || role == Literal) && slices.Contains(l.Roles[role], n.Kind) {
			return true
		}
	}
	return false
}

// Enclosing is the nearest node above n with one of the roles, or nil.
func (l *Language) Enclosing(n *syntax.Node, roles ...Role) *syntax.Node {
	for n = n.Parent; n != nil && !l.Is(n, roles...); {
		n = n.Parent
	}
	return n
}

// Suffixes lists the extensions in order.
func (l *Language) Suffixes() []string { return slices.Sorted(maps.Keys(l.Extensions)) }

// DefaultSuffix is the extension that code of this language gets when it has no file.
func (l *Language) DefaultSuffix() string {
	return slices.MinFunc(l.Suffixes(), func(a, b string) int { return len(a) - len(b) })
}

// Validate compiles the language's own matchers.
func (l *Language) Validate() error {
	matchers := append([]*Matcher{l.Exit, l.ImportPath, l.ImportName}, l.Declarations...)
	for _, rule := range l.Types {
		matchers = append(matchers, rule.Match)
	}
	for _, smell := range slices.Concat(l.Placeholders, l.Tells) {
		matchers = append(matchers, smell.Match)
	}
	for _, m := range matchers {
		if err := m.Validate(l); err != nil {
			return err
		}
	}
	return nil
}

// IsName reports an identifier of any sort.
func IsName(n *syntax.Node) bool {
	return len(n.Children) == 0 && n.Named && strings.Contains(n.Kind, "identifier")
}

// IsMemberName reports the b of a.b.
func IsMemberName(n *syntax.Node) bool {
	if n.Parent == nil || n.Index == 0 {
		return false
	}
	before := n.Parent.Children[n.Index-1].Text()
	return before == "." || before == "?." || before == "::"
}

// Unwrap looks through parentheses and nodes that only hold one other.
func Unwrap(n *syntax.Node) *syntax.Node {
	for {
		parts := n.Parts()
		switch {
		case len(parts) == 1 && parts[0].Named:
			n = parts[0]
		case len(parts) == 3 && isParenthesized(n):
			n = parts[1]
		default:
			return n
		}
	}
}

func isParenthesized(n *syntax.Node) bool {
	// Swift reads (x) as a tuple of one.
	return n.Kind == "parenthesized_expression" || n.Kind == "tuple_expression" && n.Tree.Grammar == "swift"
}

// Spelling is a token's text, with both kinds of quote made alike.
func Spelling(token *syntax.Node) string {
	if text := token.Text(); text != "'" {
		return text
	}
	return `"`
}

// Squash is the code of a node without layout or comments.
func Squash(n *syntax.Node) string {
	if len(n.Children) == 0 {
		return Spelling(n)
	}
	var b strings.Builder
	for token := range n.Tokens() {
		b.WriteString(Spelling(token))
		b.WriteByte(' ')
	}
	return strings.TrimSuffix(b.String(), " ")
}
