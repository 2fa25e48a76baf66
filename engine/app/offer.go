package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/tools/txtar"

	"chiron/engine/drill"
	"chiron/engine/progress"
	"chiron/engine/project"
	"chiron/engine/rules"
	"chiron/engine/source"
	"chiron/engine/words"
)

// The kinds of mark that a project has in the store.
const (
	MarkDismissed = "dismissed" // by site, with a description
	MarkMuted     = "muted"     // by tag
	markProject   = "project"   // "trusted" and "last-file"
)

const sitting = progress.Sitting

// An Offer is the drills for a target. Its JSON names are a contract.
type Offer struct {
	Drills   []drill.Card `json:"drills"`
	Callout  *string      `json:"callout"`
	Fallback bool         `json:"fallback"`
	// FixMode says what turned drills off, or is "".
	FixMode string `json:"fix_mode"`
	// Withheld counts findings that are done, muted or past the size limits.
	Withheld int `json:"withheld"`
	// Suggestions are the model's, where no rule has anything.
	Suggestions []drill.Suggestion `json:"suggestions"`

	Target Target `json:"-"`
	// Text is the file's.
	Text string `json:"-"`
}

// Preamble is what is said above the list.
func (o Offer) Preamble() (sentences []string) {
	if o.FixMode != "" {
		sentences = append(sentences, "Drills are off ("+o.FixMode+"), so the fixes are shown and nothing is logged.")
	} else if o.Callout != nil {
		sentences = append(sentences, *o.Callout)
	}
	if o.Fallback {
		sentences = append(sentences, "No rule has anything new for you here, so these are general observations.")
	}
	return append(sentences, o.Suggested()...)
}

// Suggested words the model's suggestions.
func (o Offer) Suggested() (sentences []string) {
	for _, s := range o.Suggestions {
		sentences = append(sentences, fmt.Sprintf("The model suggests, ungraded, at line %d (%s): %s", s.Line, s.Quote, s.Text))
	}
	return sentences
}

// Clean says why there are no drills in the target, which is called name.
func (o Offer) Clean(name string) string {
	switch {
	case o.Target.IsDir:
		return "No source file in " + name + " has a drill for you."
	case o.Target.Function != "":
		name = o.Target.Function + " in " + name
	case o.Target.Last < math.MaxInt:
		name = fmt.Sprintf("%s:%d-%d", name, o.Target.First, o.Target.Last)
	}
	if o.Withheld > 0 {
		return fmt.Sprintf("%s has no drill left: its findings are done, dismissed, muted or past your size limits.", name)
	}
	return name + " is clean: no rule finds anything to drill."
}

func rootOf(path string) string { return project.Root(filepath.Dir(path)) }

func (a *App) picker(root string) (drill.Picker, error) {
	results, err := a.Store.Results()
	dismissed, errDismissed := a.Store.Marks(root, MarkDismissed)
	muted, errMuted := a.Store.Marks(root, MarkMuted)
	now := a.Now()
	p := drill.Picker{Library: a.Library, Settings: a.settingsFor(root), Idioms: progress.Idioms(results, now), Done: map[string]bool{}, Muted: map[string]bool{}}
	for site := range dismissed {
		p.Done[site] = true
	}
	for tag := range muted {
		p.Muted[tag] = true
	}
	for _, r := range results {
		justDone := r.Outcome != progress.Attempted && now.Sub(r.At) < sitting
		if r.Kind == progress.Drill && r.Project == root && !r.Voided && (r.Outcome == progress.Solved || justDone) {
			p.Done[r.Site] = true
		}
	}
	return p, errors.Join(err, errDismissed, errMuted)
}

// A Wish narrows an offer.
type Wish struct {
	Tag string
	Fix bool
}

// Offer picks one to three drills. For a folder it takes the best file that has any.
func (a *App) Offer(ctx context.Context, target Target, wish Wish) (Offer, error) {
	var only *rules.Rule
	if wish.Tag != "" {
		var err error
		if only, err = a.Rule(wish.Tag); err != nil {
			return Offer{}, err
		}
	}
	if target.IsDir {
		return a.offerInFolder(ctx, target, wish, only)
	}
	src, err := a.Open(target.Path)
	if err != nil {
		return Offer{}, err
	}
	root := rootOf(target.Path)
	picker, err := a.picker(root)
	if err != nil {
		return Offer{}, err
	}
	pick := picker.Pick(src, target.First, target.Last, only)
	offer := Offer{Drills: []drill.Card{}, Fallback: pick.Fallback, FixMode: picker.Settings.FixMode, Withheld: pick.Withheld, Target: target, Text: src.Tree.Text}
	if wish.Fix {
		offer.FixMode = "--fix"
	}
	if pick.Callout != "" {
		offer.Callout = &pick.Callout
	}
	for _, f := range pick.Findings {
		offer.Drills = append(offer.Drills, drill.CardOf(f))
	}
	if offer.Suggestions = []drill.Suggestion{}; only == nil && (pick.Fallback || len(pick.Findings) == 0) {
		offer.Suggestions = drill.Suggest(a.asker(ctx), filepath.Base(target.Path), offer.Text, target.First, target.Last)
		offer.Fallback = offer.Fallback || len(offer.Suggestions) > 0
	}
	return offer, a.Store.SetMark(root, markProject, "last-file", target.Path)
}

func (a *App) offerInFolder(ctx context.Context, folder Target, wish Wish, only *rules.Rule) (Offer, error) {
	var candidates []Candidate
	err := a.Survey(ctx, folder.Path, only, func(all []Candidate) { candidates = all }, func(i int, c Candidate) { candidates[i] = c })
	slices.SortFunc(candidates, Candidate.Compare)
	for _, c := range candidates {
		if err != nil || len(c.Tags) == 0 {
			break
		}
		if offer, err := a.Offer(ctx, FileTarget(c.Path), wish); err != nil || len(offer.Drills) > 0 {
			return offer, err
		}
	}
	return Offer{Drills: []drill.Card{}, Suggestions: []drill.Suggestion{}, Target: folder}, err
}

// lastFile is the project's file that was last drilled, or "".
func (a *App) lastFile(root string) string {
	marks, _ := a.Store.Marks(root, markProject) // a convenience; commands that matter report the store's faults
	return marks["last-file"]
}

// Trust is "yes", "no", or "" if the user hasn't been asked about the project.
func (a *App) Trust(root string) string {
	marks, _ := a.Store.Marks(root, markProject) // unreadable counts as not trusted
	return marks["trusted"]
}

// SetTrust records whether the project's tests and build scripts may run.
func (a *App) SetTrust(root string, trusted bool) error {
	return a.Store.SetMark(root, markProject, "trusted", words.Either(trusted, "yes", "no"))
}

// An Objection is a dismissed finding, a muted rule or a voided grade.
type Objection struct {
	Kind string `json:"kind"`
	Key  string `json:"key"`
	Text string `json:"text"`
	Root string `json:"-"`
}

const voided = "voided"

// Dismissal keeps one finding from being offered again.
func Dismissal(f drill.Finding, reason string) Objection {
	return Objection{MarkDismissed, f.Site, fmt.Sprintf("%s at %s:%d, %s", f.Tag, filepath.Base(f.Path), f.StartLine, reason), rootOf(f.Path)}
}

// Muting keeps a rule from being offered in a project.
func Muting(root, tag string) Objection { return Objection{MarkMuted, tag, tag, root} }

// Voiding takes a grade out of the reckoning.
func Voiding(r progress.Result) Objection {
	return Objection{voided, r.ID, fmt.Sprintf("%s, %s on %s", r.Subject, r.Outcome, r.At.Format("2 Jan 15:04")), r.Project}
}

// Object puts an objection in force, or takes it back.
func (a *App) Object(o Objection, inForce bool) error {
	if o.Kind == voided {
		return a.Store.SetVoided(o.Key, inForce)
	}
	if !inForce {
		o.Text = ""
	}
	return a.Store.SetMark(o.Root, o.Kind, o.Key, o.Text)
}

// Objections lists those in force in a project.
func (a *App) Objections(root string) ([]Objection, error) {
	objections := []Objection{}
	results, err := a.Store.Results()
	for _, kind := range []string{MarkDismissed, MarkMuted} {
		marks, errMarks := a.Store.Marks(root, kind)
		err = cmp.Or(err, errMarks)
		for _, key := range slices.Sorted(maps.Keys(marks)) {
			objections = append(objections, Objection{kind, key, marks[key], root})
		}
	}
	for _, r := range results {
		if r.Voided && r.Project == root {
			objections = append(objections, Voiding(r))
		}
	}
	return objections, err
}

// Sample lays the built-in sample out in the data folder, unless it is there.
func (a *App) Sample() (Target, error) {
	data, err := fs.ReadFile(a.Packs[0].FS, "sample.txtar")
	if err != nil {
		return Target{}, err
	}
	dir, archive := filepath.Join(a.Home, "sample"), txtar.Parse(data)
	missing := map[string]string{}
	for _, file := range archive.Files {
		if _, err := os.Stat(filepath.Join(dir, file.Name)); err != nil {
			missing[file.Name] = string(file.Data)
		}
	}
	target := FileTarget(filepath.Join(dir, archive.Files[0].Name))
	if err := source.WriteTree(dir, missing); err != nil {
		return target, err
	}
	// The sample's tests are ours; a repository around the data folder isn't.
	if root := rootOf(target.Path); filepath.Base(root) == "sample" {
		err = a.SetTrust(root, true)
	}
	return target, err
}
