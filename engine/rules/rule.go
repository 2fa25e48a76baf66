// Package rules loads drill rules, finds their signals in a file and makes
// their rewrites. docs/packs.md describes the format.
package rules

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"chiron/engine/manifest"
	"chiron/engine/match"
)

// A Rule teaches one idiom.
type Rule struct {
	Tag        string
	Title      string
	Task       string
	Constraint string
	Minutes    int
	Rank       int
	Severity   string
	WarmUp     bool `yaml:"warm_up"`
	Why        string
	Docs       string
	Skills     []string
	Hints      []string
	// Spoilers name the answer, so the task and the first two hints avoid them.
	Spoilers manifest.Words
	// Narrower says what the rule leaves alone on purpose.
	Narrower  string
	Languages map[string]*Variant

	Pack *Pack  `yaml:"-"`
	File string `yaml:"-"`
}

// IsBug tells a real bug from a matter of style.
func (r *Rule) IsBug() bool { return r.Severity == "bug" }

// A Variant is a rule's code for one language.
type Variant struct {
	MinVersion string `yaml:"min_version"`
	// Before is the first version in which the flaw is gone.
	Before string
	Files  string // "source", "tests", or "" for both
	// Docs and Hints replace the rule's own; Hints from the last one backwards.
	Docs  string
	Hints []string
	// Imports maps a name that a fix uses to the import that provides it.
	Imports  map[string]string
	Signals  []*Signal
	Examples []Example
	Quiet    []NearMiss
}

// A Signal is one shape of the flaw, with the fixes for that shape.
type Signal struct {
	Match *match.Matcher
	// Check names a general check, written in Go, in place of Match.
	Check     string
	Report    string
	Let       map[string]Let
	Rewrite   []Edit
	RewriteIf *match.Matcher `yaml:"rewrite_if"`
	Accept    []Form
	Touches   []Touch
	Reject    []match.Smell
}

// A Let computes a capture: a name not yet in use, or another capture's text changed.
type Let struct {
	Fresh   string
	From    string
	Replace *manifest.Regexp
	With    string
	Case    string // "upper" or "lower", of the first letter
}

// An Edit changes the site, the capture At, or Each match within a scope.
type Edit struct {
	At      string
	Each    *match.Matcher
	Within  string
	If      *match.Matcher
	Replace *string
	Before  string
	After   string
}

// A Form is an accepted fix. It is matched on the attempt with the signal's captures.
type Form struct {
	Match *match.Matcher
	// InPlace matches what stands where the site was, if that isn't the form.
	InPlace *match.Matcher `yaml:"in_place"`
	Touches []Touch
	Deduct  int
	Reason  string
}

// A Touch is other code that a fix has to change, and what it Becomes.
type Touch struct {
	Match   *match.Matcher
	Within  string
	Becomes *match.Matcher
	Whole   bool
}

// An Example is code that must match, and attempts at it.
type Example struct {
	Code  string
	File  string
	Lines []int
	Pass  []Attempt
	Fail  []Attempt
}

// A NearMiss is code that must not match.
type NearMiss struct {
	Why  string
	File string
	Code string
}

// An Attempt is an Example's code with some texts replaced.
type Attempt struct {
	Name   string
	Cheat  string
	Change Changes
}

// Changes are replacements, made in order.
type Changes []struct{ Old, New string }

// UnmarshalYAML reads a list of [old, new] pairs.
func (c *Changes) UnmarshalYAML(node *yaml.Node) error {
	var pairs [][]string
	if err := node.Decode(&pairs); err != nil {
		return err
	}
	for i, pair := range pairs {
		if len(pair) != 2 {
			return fmt.Errorf("line %d: a change is a pair, [old, new]; quote a text that holds a comma", node.Content[i].Line)
		}
		*c = append(*c, struct{ Old, New string }{pair[0], pair[1]})
	}
	return nil
}

// Apply needs each old text to stand exactly once.
func (c Changes) Apply(code string) (string, error) {
	for _, change := range c {
		if count := strings.Count(code, change.Old); count != 1 {
			return "", fmt.Errorf("%q stands %d times in the code, not once", change.Old, count)
		}
		code = strings.Replace(code, change.Old, change.New, 1)
	}
	return code, nil
}

// Mechanical reports whether the rule rewrites the learner's code in any language.
func (r *Rule) Mechanical() bool {
	for _, variant := range r.Languages {
		if slices.ContainsFunc(variant.Signals, func(s *Signal) bool { return len(s.Rewrite) > 0 }) {
			return true
		}
	}
	return false
}

// For picks the variant that applies to a language, or nil.
func (r *Rule) For(lang *match.Language) *Variant {
	for _, id := range []string{lang.ID, lang.Inherits, anyLanguage} {
		if variant := r.Languages[id]; variant != nil {
			return variant
		}
	}
	return nil
}

func (s *Signal) matchers() []*match.Matcher {
	matchers := []*match.Matcher{s.Match, s.RewriteIf}
	touches := slices.Clone(s.Touches)
	for _, edit := range s.Rewrite {
		matchers = append(matchers, edit.Each, edit.If)
	}
	for _, form := range s.Accept {
		matchers = append(matchers, form.Match, form.InPlace)
		touches = append(touches, form.Touches...)
	}
	for _, touch := range touches {
		matchers = append(matchers, touch.Match, touch.Becomes)
	}
	for _, reject := range s.Reject {
		matchers = append(matchers, reject.Match)
	}
	return matchers
}
