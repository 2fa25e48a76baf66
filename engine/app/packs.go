package app

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"chiron/engine/rules"
	"chiron/engine/source"
)

// A Catalogue lists the content. Its JSON names are a contract.
type Catalogue struct {
	Rules     []RuleEntry     `json:"rules"`
	Exercises []ExerciseEntry `json:"exercises"`
}

// A RuleEntry is one rule in the Catalogue.
type RuleEntry struct {
	Tag        string   `json:"tag"`
	Title      string   `json:"title"`
	Pack       string   `json:"pack"`
	Languages  []string `json:"languages"`
	Mechanical bool     `json:"mechanical"`
}

// An ExerciseEntry is one exercise in one language.
type ExerciseEntry struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Kind     string `json:"kind"`
	Lang     string `json:"lang"`
	Category string `json:"category"`
	Skill    string `json:"skill"`
	Class    string `json:"class"`
}

// Catalogue includes the user's packs.
func (a *App) Catalogue() Catalogue {
	c := Catalogue{Rules: []RuleEntry{}, Exercises: []ExerciseEntry{}}
	for _, rule := range a.Library.All() {
		entry := RuleEntry{Tag: rule.Tag, Title: rule.Title, Pack: rule.Pack.ID, Mechanical: rule.Mechanical()}
		for _, lang := range a.Library.Languages() {
			if rule.For(lang) != nil {
				entry.Languages = append(entry.Languages, lang.ID)
			}
		}
		c.Rules = append(c.Rules, entry)
	}
	for _, e := range a.Exercises() {
		c.Exercises = append(c.Exercises, ExerciseEntry{e.ID, e.Title, e.Kind, e.Lang, e.Category, e.Skill, e.Class})
	}
	return c
}

// NewPack starts a user's pack from a built-in rule, so that it works from the first moment.
func (a *App) NewPack(name, language string) (path string, err error) {
	lang := a.Library.Language(language)
	if lang == nil {
		var ids []string
		for _, known := range a.Library.Languages() {
			ids = append(ids, known.ID)
		}
		return "", fmt.Errorf("no language has the id %q; there are %s", language, strings.Join(ids, ", "))
	}
	dir := filepath.Join(a.Home, "packs", "rules", name)
	if name == "" || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return "", fmt.Errorf("a pack's name has only lower-case letters, digits and hyphens, unlike %q", name)
	} else if _, err := os.Stat(dir); err == nil {
		return "", fmt.Errorf("%s is there already", dir)
	}
	texts := map[*rules.Rule]string{}
	for _, rule := range a.Library.All() {
		if rule.Pack.BuiltIn && rule.Pack.ID == lang.ID && rule.Mechanical() {
			data, _ := fs.ReadFile(a.Packs[0].FS, strings.TrimPrefix(rule.File, a.Packs[0].Name+"/"))
			texts[rule] = string(data)
		}
	}
	shortest := slices.MinFunc(slices.Collect(maps.Keys(texts)), func(x, y *rules.Rule) int { return len(texts[x]) - len(texts[y]) })
	text := "# A copy of a built-in rule to start from. docs/packs.md describes every field.\n" + strings.Replace(texts[shortest], shortest.Tag, name+":first-rule", 1)
	return filepath.Join(dir, "first-rule.yaml"), source.WriteTree(dir, map[string]string{"first-rule.yaml": text, "pack.yaml": "title: " + name + "\n"})
}
