package match

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"

	"chiron/engine/manifest"
	"chiron/engine/syntax"
)

// A Matcher holds for a node when all of its conditions do. They are tried in
// the order of the fields, and later ones see what earlier ones captured.
// docs/packs.md describes each.
type Matcher struct {
	Kind     manifest.Words
	Role     manifest.Words
	Field    manifest.Words
	Pattern  *Pattern
	Regex    *manifest.Regexp
	Items    *Range
	Capture  string
	RefersTo string `yaml:"refers_to"`
	Fields   map[string]*Matcher
	Any      []*Matcher
	All      []*Matcher

	Child      *Matcher
	Has        *Matcher
	Parent     *Matcher
	Inside     *Matcher
	Next       *Matcher
	Previous   *Matcher
	FollowedBy *Matcher `yaml:"followed_by"`
	PrecededBy *Matcher `yaml:"preceded_by"`
	Later      *Matcher
	Earlier    *Matcher
	Function   *Matcher
	File       *Matcher
	Declared   *Matcher

	Type    *manifest.Regexp
	Imports *manifest.Regexp
	Where   map[string]*Matcher
	Not     *Matcher

	// Stop and Times qualify the search that this matcher is the subject of.
	Stop  *Matcher
	Times *Range

	line, column int
	steps        []step
}

// A Range of counts; no Max means no upper end.
type Range struct {
	Min int
	Max *int
}

func (r *Range) holds(count int) bool { return count >= r.Min && (r.Max == nil || count <= *r.Max) }

// UnmarshalYAML reads a plain string as a pattern.
func (m *Matcher) UnmarshalYAML(node *yaml.Node) error {
	type fields Matcher
	m.line, m.column = node.Line, node.Column
	var err error
	if node.Kind == yaml.ScalarNode {
		m.Pattern = &Pattern{Context: node.Value, line: node.Line}
	} else {
		err = manifest.DecodeNode(node, (*fields)(m))
	}
	for _, role := range m.Role {
		if !slices.Contains(roles, Role(role)) {
			return fmt.Errorf("line %d: unknown role %q; the roles are %v", m.line, role, roles)
		}
	}
	m.steps = m.plan()
	return err
}

// required lists the inner matchers that have to match in the same file for m
// to. Those under where need not: a capture may come from another version of it.
func (m *Matcher) required() []*Matcher {
	inner := slices.Concat(m.All, inOrder(m.Fields), []*Matcher{
		m.Child, m.Has, m.Parent, m.Inside, m.Next, m.Previous, m.FollowedBy, m.PrecededBy,
		m.Later, m.Earlier, m.Function, m.File, m.Declared,
	})
	return slices.DeleteFunc(inner, func(sub *Matcher) bool { return sub == nil })
}

// inOrder lists matchers as they were written.
func inOrder(byName map[string]*Matcher) []*Matcher {
	var matchers []*Matcher
	for _, name := range namesInOrder(byName) {
		matchers = append(matchers, byName[name])
	}
	return matchers
}

func namesInOrder(byName map[string]*Matcher) []string {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(byName)), func(name string) bool { return byName[name] == nil })
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Or(byName[a].line-byName[b].line, byName[a].column-byName[b].column) })
	return names
}

// Validate compiles every pattern and checks every kind against the grammar.
func (m *Matcher) Validate(lang *Language) error {
	if m == nil {
		return nil
	}
	grammar := lang.Extensions[lang.DefaultSuffix()]
	if m.Pattern != nil {
		if _, err := m.Pattern.compile(lang, grammar); err != nil {
			return err
		}
	}
	for _, kind := range m.Kind {
		known := func(name string) bool { return syntax.HasKind(name, kind) }
		// JavaScript rules run on TypeScript too, and may name its kinds.
		if !slices.ContainsFunc(slices.Collect(maps.Values(lang.Extensions)), known) && (grammar != "javascript" || !known("tsx")) {
			return fmt.Errorf("line %d: %s has no node kind %q; `chiron-tui packs tree FILE` shows the kinds", m.line, lang.Name, kind)
		}
	}
	for _, sub := range slices.Concat(m.required(), inOrder(m.Where), m.Any, []*Matcher{m.Not, m.Stop}) {
		if err := sub.Validate(lang); err != nil {
			return err
		}
	}
	return nil
}

var word = regexp.MustCompile(`[$\w]+`)

// mayMatch rules out a text that lacks a word which a match would contain,
// without compiling or parsing anything.
func (m *Matcher) mayMatch(contains func(string) bool) bool {
	if m.Pattern != nil && m.Pattern.Select == "" {
		for _, literal := range m.Pattern.words() {
			if !contains(literal) {
				return false
			}
		}
	}
	may := func(sub *Matcher) bool { return sub.Times != nil && sub.Times.Min == 0 || sub.mayMatch(contains) }
	if len(m.Any) > 0 && !slices.ContainsFunc(m.Any, may) {
		return false
	}
	return !slices.ContainsFunc(m.required(), func(sub *Matcher) bool { return !may(sub) })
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
