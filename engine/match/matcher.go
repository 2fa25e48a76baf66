package match

import (
	"cmp"
	"fmt"
	"maps"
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
	inner        []*Matcher // see required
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
	m.steps, m.inner = m.plan(), m.required()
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
	for _, sub := range slices.Concat(m.inner, inOrder(m.Where), m.Any, []*Matcher{m.Not, m.Stop}) {
		if err := sub.Validate(lang); err != nil {
			return err
		}
	}
	return nil
}
