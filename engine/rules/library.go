package rules

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"chiron/engine/manifest"
	"chiron/engine/match"
)

// anyLanguage is the key of a variant that applies to every language.
const anyLanguage = "any"

const (
	generalPack        = "general"
	packManifest       = "pack.yaml"
	maxActiveConcepts  = 2
	languagesDirectory = "languages"
	rulesDirectory     = "rules"
)

// A Root is a folder of packs. Name goes before the paths in messages.
type Root struct {
	Name string
	FS   fs.FS
}

// A Pack is a folder of rules. One with import signals is a concept pack.
type Pack struct {
	Title   string
	Imports map[string]*manifest.Regexp
	// LeftOut maps a well-known tag to the reason why no rule has it.
	LeftOut map[string]string `yaml:"left_out"`

	ID      string `yaml:"-"`
	BuiltIn bool   `yaml:"-"`

	// load reads the rules when they are first needed, so that a Go drill
	// doesn't wait for Swift's.
	load func() ([]*Rule, error)
}

// Rules gives none for a user's pack with any fault, and all the faults.
func (p *Pack) Rules() ([]*Rule, error) {
	rules, err := p.load()
	if err != nil && !p.BuiltIn {
		return nil, err
	}
	return rules, err
}

// Readable also gives the sound rules of a faulty pack, for its author.
func (p *Pack) Readable() ([]*Rule, error) { return p.load() }

// A Library is the built-in packs and the user's. It is safe for concurrent use.
type Library struct {
	Packs     []*Pack
	languages map[string]*match.Language
}

// Load reads the languages and the pack manifests. The first root is the
// built-in one. A bad pack is kept, to report its fault through Rules.
func Load(roots ...Root) (*Library, error) {
	l := &Library{languages: map[string]*match.Language{}}
	files, _ := fs.Glob(roots[0].FS, languagesDirectory+"/*.yaml")
	for _, file := range files {
		lang := &match.Language{}
		if err := roots[0].decode(file, lang); err != nil {
			return nil, err
		}
		l.languages[lang.ID] = lang
	}
	for i, root := range roots {
		entries, _ := fs.ReadDir(root.FS, rulesDirectory) // a root needs no rules
		for _, entry := range entries {
			if !entry.Type().IsRegular() && !strings.HasPrefix(entry.Name(), ".") {
				l.Packs = append(l.Packs, l.openPack(root, entry.Name(), i == 0))
			}
		}
	}
	return l, nil
}

func (r Root) decode(file string, out any) error {
	data, err := fs.ReadFile(r.FS, file)
	if err != nil {
		return err
	}
	return manifest.Decode(path.Join(r.Name, file), data, out)
}

func (l *Library) openPack(root Root, id string, builtIn bool) *Pack {
	pack := &Pack{ID: id, Title: id, BuiltIn: builtIn}
	dir := path.Join(rulesDirectory, id)
	err := root.decode(path.Join(dir, packManifest), pack)
	pack.load = sync.OnceValues(func() ([]*Rule, error) {
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		return l.readRules(root, dir, pack)
	})
	return pack
}

func (l *Library) readRules(root Root, dir string, pack *Pack) ([]*Rule, error) {
	entries, err := fs.ReadDir(root.FS, dir)
	faults := []error{err}
	var rules []*Rule
	for _, entry := range entries {
		name := entry.Name()
		if extension := strings.ToLower(path.Ext(name)); name == packManifest || name[0] == '.' || extension != ".yaml" && extension != ".yml" {
			continue
		}
		rule := &Rule{Pack: pack, File: path.Join(root.Name, dir, name)}
		err := root.decode(path.Join(dir, name), rule)
		if err == nil {
			err = manifest.Locate(rule.File, rule.validate(l.languages))
		}
		if err == nil && !pack.BuiltIn {
			err = l.Compile(rule)
		}
		if faults = append(faults, err); err == nil {
			rules = append(rules, rule)
		}
	}
	return rules, errors.Join(faults...)
}

// Languages lists them by name.
func (l *Library) Languages() []*match.Language {
	return slices.SortedFunc(maps.Values(l.languages), func(a, b *match.Language) int { return strings.Compare(a.Name, b.Name) })
}

// Language looks one up by its id, or gives nil.
func (l *Library) Language(id string) *match.Language { return l.languages[id] }

// LanguageOf goes by the extension, in any letter case, or gives nil.
func (l *Library) LanguageOf(file string) *match.Language {
	extension := strings.ToLower(filepath.Ext(file))
	for _, lang := range l.languages {
		if _, ok := lang.Extensions[extension]; ok {
			return lang
		}
	}
	return nil
}

// UnknownLanguage is the error for a file that LanguageOf doesn't know.
func (l *Library) UnknownLanguage(file string) error {
	var known []string
	for _, lang := range l.Languages() {
		known = append(known, fmt.Sprintf("%s (%s)", lang.Name, strings.Join(lang.Suffixes(), " ")))
	}
	return fmt.Errorf("%s is in no language that chiron knows. It knows %s. To write rules of your own, see docs/packs.md", file, strings.Join(known, ", "))
}

// All lists the rules of every sound pack by tag. A user's rule replaces a
// built-in one with the same tag.
func (l *Library) All() []*Rule { return rulesOf(l.Packs) }

func rulesOf(packs []*Pack) []*Rule {
	byTag := map[string]*Rule{}
	for _, pack := range packs {
		rules, _ := pack.Rules() // Faults reports these
		for _, rule := range rules {
			byTag[rule.Tag] = rule
		}
	}
	return slices.SortedFunc(maps.Values(byTag), func(a, b *Rule) int { return strings.Compare(a.Tag, b.Tag) })
}

// Rule looks one up by its tag, or gives nil.
func (l *Library) Rule(tag string) *Rule {
	prefix, _, _ := strings.Cut(tag, ":")
	likely := slices.DeleteFunc(slices.Clone(l.Packs), func(p *Pack) bool { return p.BuiltIn && p.ID != prefix })
	for _, rule := range rulesOf(likely) {
		if rule.Tag == tag {
			return rule
		}
	}
	return nil
}

// Faults lists why users' packs are disabled.
func (l *Library) Faults() []error {
	var faults []error
	for _, pack := range l.Packs {
		if pack.BuiltIn {
			continue
		}
		if _, err := pack.Rules(); err != nil {
			faults = append(faults, fmt.Errorf("the pack %s is off: %w", pack.ID, err))
		}
	}
	return faults
}

// Active lists the rules for a file: those of its language, and of the two
// concept packs that most of its imports point to.
func (l *Library) Active(src *match.Source) []*Rule {
	concepts := l.concepts(src)
	packs := slices.DeleteFunc(slices.Clone(l.Packs), func(pack *Pack) bool {
		if pack.Imports != nil {
			return !slices.Contains(concepts, pack)
		}
		return pack.BuiltIn && pack.ID != src.Lang.ID && pack.ID != src.Lang.Inherits
	})
	return slices.DeleteFunc(rulesOf(packs), func(r *Rule) bool { return r.For(src.Lang) == nil })
}

// concepts settles a tie, which is common, for the pack whose best finding teaches more.
func (l *Library) concepts(src *match.Source) []*Pack {
	signals, best := map[*Pack]int{}, map[*Pack]int{}
	packs := slices.DeleteFunc(slices.Clone(l.Packs), func(pack *Pack) bool {
		signals[pack] = pack.Signals(src)
		return signals[pack] == 0
	})
	order := func(a, b *Pack) int { return cmp.Or(signals[b]-signals[a], best[b]-best[a]) }
	slices.SortStableFunc(packs, order)
	if len(packs) <= maxActiveConcepts || signals[packs[maxActiveConcepts]] < signals[packs[maxActiveConcepts-1]] {
		return packs[:min(len(packs), maxActiveConcepts)]
	}
	for _, pack := range packs {
		if signals[pack] == signals[packs[maxActiveConcepts]] {
			for _, f := range Find(src, rulesOf([]*Pack{pack})...) {
				best[pack] = max(best[pack], f.Rule.Rank)
			}
		}
	}
	slices.SortStableFunc(packs, order)
	return packs[:maxActiveConcepts]
}

// ParseAll goes by the order of the names. It passes over what can't be parsed, which a test run reports.
func (l *Library) ParseAll(files map[string]string) (parsed []*match.Source) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if lang := l.LanguageOf(name); lang != nil {
			if src, err := lang.Parse(name, files[name]); err == nil {
				parsed = append(parsed, src)
			}
		}
	}
	return parsed
}

// General lists the checks that stand in when no rule matches.
func (l *Library) General() []*Rule {
	return rulesOf(slices.DeleteFunc(slices.Clone(l.Packs), func(p *Pack) bool { return !p.BuiltIn || p.ID != generalPack }))
}

// Signals counts the file's imports that point to this concept pack.
func (p *Pack) Signals(src *match.Source) int {
	signal := p.Imports[src.Lang.ID]
	if signal == nil {
		signal = p.Imports[src.Lang.Inherits]
	}
	count := 0
	for _, path := range src.ImportPaths() {
		if signal.Matches(path) {
			count++
		}
	}
	return count
}
