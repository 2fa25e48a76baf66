package rules

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chiron/engine/manifest"
	"chiron/engine/match"
)

// HintRungs is the number of hints, L0 to L3, that come before the fix.
const HintRungs = 4

// validate checks what can be checked without parsing any code.
func (r *Rule) validate(languages map[string]*match.Language) error {
	prefix, idiom, _ := strings.Cut(r.Tag, ":")
	switch {
	case prefix == "" || idiom == "" || strings.ContainsAny(r.Tag, " \t"):
		return fmt.Errorf("the tag %q isn't of the form prefix:idiom", r.Tag)
	case r.Title == "" || r.Task == "" || r.Constraint == "" || r.Why == "" || r.Docs == "":
		return errors.New("a rule needs a title, a task, a constraint, a why and a docs link")
	case r.Minutes < 1 || r.Minutes > 60:
		return errors.New("minutes runs from 1 to 60")
	case r.Rank < 1 || r.Rank > 10:
		return errors.New("rank runs from 1 to 10")
	case r.Severity != "bug" && r.Severity != "style":
		return errors.New("severity is bug or style")
	case len(r.Hints) != HintRungs:
		return errors.New("a rule has four hints: a question, the concept, the API, a skeleton")
	case len(r.Languages) == 0:
		return errors.New("languages is missing")
	}
	for _, id := range slices.Sorted(maps.Keys(r.Languages)) {
		if languages[id] == nil && id != anyLanguage {
			return fmt.Errorf("unknown language %q; the languages are %s", id, strings.Join(slices.Sorted(maps.Keys(languages)), ", "))
		}
		if err := r.Languages[id].validate(); err != nil {
			return fmt.Errorf("in %s: %w", id, err)
		}
	}
	return nil
}

func (v *Variant) validate() error {
	switch {
	case len(v.Signals) == 0:
		return errors.New("signals is missing")
	case v.Files != "" && v.Files != "source" && v.Files != "tests":
		return errors.New("files is source or tests")
	case len(v.Hints) > HintRungs:
		return errors.New("there are four hints at most")
	}
	for _, signal := range v.Signals {
		if signal.Check != "" && generalChecks[signal.Check] == nil {
			return fmt.Errorf("unknown check %q", signal.Check)
		}
		if signal.Check == "" && (signal.Match == nil || len(signal.Accept) == 0) {
			return errors.New("a signal needs a match and at least one form to accept")
		}
		for _, form := range signal.Accept {
			if form.Match == nil || form.Deduct > 0 && form.Reason == "" {
				return errors.New("an accepted form needs a match, and a reason if it deducts")
			}
		}
	}
	return nil
}

// Compile checks every pattern of a rule against its grammar. Built-in rules
// skip this until a pattern is first needed.
func (l *Library) Compile(r *Rule) error {
	for _, id := range slices.Sorted(maps.Keys(r.Languages)) {
		lang := l.languages[id]
		if lang == nil {
			continue
		}
		for _, signal := range r.Languages[id].Signals {
			for _, m := range signal.matchers() {
				if err := m.Validate(lang); err != nil {
					return manifest.Locate(r.File, err)
				}
			}
		}
	}
	return nil
}
