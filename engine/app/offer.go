package app

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"

	"chiron/engine/drill"
	"chiron/engine/progress"
	"chiron/engine/project"
	"chiron/engine/rules"
)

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
	dismissed, errDismissed := a.Store.Marks(root, markDismissed)
	muted, errMuted := a.Store.Marks(root, markMuted)
	now := a.Now()
	p := drill.Picker{Library: a.Library, Settings: a.settingsFor(root), Idioms: progress.Idioms(results, now), Done: map[string]bool{}, Muted: map[string]bool{}}
	for site := range dismissed {
		p.Done[site] = true
	}
	for tag := range muted {
		p.Muted[tag] = true
	}
	for _, r := range results {
		justDone := r.Outcome != progress.Attempted && now.Sub(r.At) < progress.Sitting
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
