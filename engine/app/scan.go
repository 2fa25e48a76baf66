package app

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/sahilm/fuzzy"

	"chiron/engine/drill"
	"chiron/engine/match"
	"chiron/engine/project"
	"chiron/engine/rules"
)

// A ScanReport lists findings. Its JSON names are a contract.
type ScanReport struct {
	Files    int             `json:"files"`
	Findings []drill.Finding `json:"findings"`
	Skipped  []SkippedFile   `json:"skipped"`
}

// A SkippedFile wasn't scanned.
type SkippedFile struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// Rule looks a tag up. The error suggests near ones.
func (a *App) Rule(tag string) (*rules.Rule, error) {
	if rule := a.Library.Rule(strings.ToLower(tag)); rule != nil {
		return rule, nil
	}
	var tags, near []string
	for _, rule := range a.Library.All() {
		tags = append(tags, rule.Tag)
	}
	const suggested = 3
	for _, found := range fuzzy.Find(tag, tags) {
		near = append(near, found.Str)
	}
	if len(near) > 0 {
		return nil, fmt.Errorf("no rule has the tag %q; did you mean %s?", tag, strings.Join(near[:min(len(near), suggested)], ", "))
	}
	return nil, fmt.Errorf("no rule has the tag %q; `chiron-tui packs list` shows them all", tag)
}

// sourceFiles expands folders. A file that is named must be readable and in a known language.
func (a *App) sourceFiles(ctx context.Context, paths []string) ([]string, error) {
	var files []string
	for _, path := range paths {
		path = a.Abs(path)
		info, err := os.Stat(path)
		found := []string{path}
		switch {
		case err != nil:
		case info.IsDir():
			found, err = a.reader.Files(ctx, path)
		case a.Library.LanguageOf(path) == nil:
			err = a.Library.UnknownLanguage(path)
		}
		if err != nil {
			return nil, unreadable(path, err)
		}
		files = append(files, found...)
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}

// rulesFor narrows a file's rules to those wanted, if any are. A general check runs only when wanted.
func (a *App) rulesFor(src *match.Source, wanted []*rules.Rule) []*rules.Rule {
	if len(wanted) == 0 {
		return a.Library.Active(src)
	}
	return slices.DeleteFunc(slices.Concat(a.Library.Active(src), a.Library.General()), func(r *rules.Rule) bool { return !slices.Contains(wanted, r) })
}

func (a *App) rules(tags []string) (wanted []*rules.Rule, err error) {
	for _, tag := range tags {
		rule, err := a.Rule(tag)
		if err != nil {
			return nil, err
		}
		wanted = append(wanted, rule)
	}
	return wanted, nil
}

// Scan lists every finding, whatever the history says.
func (a *App) Scan(ctx context.Context, paths, tags []string) (ScanReport, error) {
	report := ScanReport{Findings: []drill.Finding{}, Skipped: []SkippedFile{}}
	wanted, err := a.rules(tags)
	if err != nil {
		return report, err
	}
	files, err := a.sourceFiles(ctx, paths)
	if err != nil {
		return report, err
	}
	scans := make([]fileScan, len(files))
	err = a.scanFiles(ctx, files, wanted, func(i int, scan fileScan) { scans[i] = scan })
	for i, scan := range scans {
		if scan.Skipped != "" {
			report.Skipped = append(report.Skipped, SkippedFile{files[i], scan.Skipped})
			continue
		}
		report.Files++
		report.Findings = append(report.Findings, scan.Findings...)
	}
	return report, err
}

// A Candidate is a file in the picker.
type Candidate struct {
	Path    string
	Scanned bool
	// Tags are those with open findings, weak ones first.
	Tags []string
	Weak bool
	Last bool
	// Recency is lower for a file that git saw change later.
	Recency int
}

// Compare puts files with findings first, and weak idioms and recent changes on top.
func (c Candidate) Compare(other Candidate) int {
	standing := func(c Candidate) int {
		switch {
		case c.Weak:
			return 0
		case len(c.Tags) > 0:
			return 1
		}
		return 2
	}
	return cmp.Or(standing(c)-standing(other), cmp.Compare(c.Recency, other.Recency), len(other.Tags)-len(c.Tags), cmp.Compare(c.Path, other.Path))
}

// Survey hands a folder's files to listed at once, and then each to scanned,
// from any goroutine, as its findings are known.
func (a *App) Survey(ctx context.Context, dir string, only *rules.Rule, listed func([]Candidate), scanned func(int, Candidate)) error {
	root := project.Root(dir)
	paths, err := a.reader.Files(ctx, dir)
	if err != nil {
		return unreadable(dir, err)
	}
	picker, err := a.picker(root)
	if err != nil {
		return err
	}
	recency, last := project.RecentlyChanged(ctx, root), a.lastFile(root)
	candidates := make([]Candidate, len(paths))
	for i, path := range paths {
		candidates[i] = Candidate{Path: path, Last: path == last, Recency: math.MaxInt}
		if rank, ok := recency[path]; ok {
			candidates[i].Recency = rank
		}
	}
	slices.SortFunc(candidates, Candidate.Compare)
	for i, c := range candidates {
		paths[i] = c.Path
	}
	listed(slices.Clone(candidates))
	wanted := slices.DeleteFunc([]*rules.Rule{only}, func(rule *rules.Rule) bool { return rule == nil })
	return a.scanFiles(ctx, paths, wanted, func(i int, scan fileScan) {
		c := candidates[i]
		c.Scanned = true
		c.Tags, c.Weak = picker.OpenTags(scan.Findings, only != nil)
		scanned(i, c)
	})
}
