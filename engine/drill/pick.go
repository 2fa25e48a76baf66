package drill

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chiron/engine/match"
	"chiron/engine/progress"
	"chiron/engine/rules"
	"chiron/engine/settings"
	"chiron/engine/source"
	"chiron/engine/words"
)

const maxDrills = 3

// A Picker chooses drills for one learner in one project.
type Picker struct {
	Library  *rules.Library
	Settings settings.Settings
	Idioms   map[string]progress.Idiom
	// Done holds the sites, and Muted the tags, that aren't offered again.
	Done, Muted map[string]bool
}

// A Pick is one to three findings, or none if the file is clean.
type Pick struct {
	Findings []rules.Finding
	// Callout names the weakest tag among them, or is "".
	Callout string
	// Fallback marks general observations.
	Fallback bool
	// Withheld counts findings that are done, muted or past the size limits.
	Withheld int
}

// offersFinding reports whether a finding is still open to the learner.
func (p Picker) offersFinding(f rules.Finding) bool { return !p.Muted[f.Rule.Tag] && !p.Done[f.Site()] }

// Pick chooses among the findings on the lines from first to last. A rule, if
// given, wins over the history and the limits.
func (p Picker) Pick(src *match.Source, first, last int, only *rules.Rule) Pick {
	find := func(list ...*rules.Rule) []rules.Finding {
		return slices.DeleteFunc(rules.Find(src, list...), func(f rules.Finding) bool { return f.Reported().Line() < first || f.Reported().Line() > last })
	}
	if only != nil {
		all := find(only)
		at := max(0, slices.IndexFunc(all, func(f rules.Finding) bool { return !p.Done[f.Site()] }))
		return p.finish(Pick{Findings: all[at:min(len(all), at+1)]})
	}
	open, withheld := p.candidates(find(p.Library.Active(src)...))
	pick := Pick{Findings: slices.DeleteFunc(slices.Clone(open), func(f rules.Finding) bool { return p.Idioms[f.Rule.Tag].Mastered }), Withheld: withheld}
	if len(pick.Findings) == 0 {
		pick.Findings, _ = p.candidates(find(p.Library.General()...))
		pick.Fallback = len(pick.Findings) > 0
	}
	if len(pick.Findings) == 0 {
		pick.Findings = open
	}
	pick.Findings = p.choose(pick.Findings)
	return p.finish(pick)
}

// candidates keeps the first open finding of each tag that fits the limits.
func (p Picker) candidates(findings []rules.Finding) (kept []rules.Finding, withheld int) {
	for _, f := range findings {
		switch {
		case slices.ContainsFunc(kept, func(other rules.Finding) bool { return other.Rule == f.Rule }):
		case p.offersFinding(f) && p.fits(f):
			kept = append(kept, f)
		default:
			withheld++
		}
	}
	return kept, withheld
}

func (p Picker) fits(f rules.Finding) bool {
	s := p.Settings
	if f.Rule.Minutes > s.MaxMinutes || f.Rule.Minutes < s.MinMinutes && !f.Rule.WarmUp {
		return false
	}
	size := expectedSize(p.Library, f)
	return size.lines <= s.MaxLines && size.functions <= s.MaxFunctions
}

func (p Picker) choose(findings []rules.Finding) []rules.Finding {
	weakness := func(f rules.Finding) float64 {
		if idiom := p.Idioms[f.Rule.Tag]; idiom.Weak {
			return idiom.Weakness
		}
		return 0
	}
	rank := func(f rules.Finding) int {
		if f.Rule.WarmUp {
			return f.Rule.Rank - 100
		}
		return f.Rule.Rank
	}
	slices.SortStableFunc(findings, func(a, b rules.Finding) int { return cmp.Or(cmp.Compare(weakness(b), weakness(a)), rank(b)-rank(a)) })
	// With enough to choose from, one weak idiom at a time is plenty: the others only fill up.
	if weak := slices.IndexFunc(findings, func(f rules.Finding) bool { return weakness(f) == 0 }); len(findings) >= maxDrills && weak > 1 {
		findings = slices.Concat(findings[:1], findings[weak:], findings[1:weak])
	}
	hasDeeper := slices.ContainsFunc(findings, func(f rules.Finding) bool { return !f.Rule.WarmUp })
	var chosen []rules.Finding
	for _, f := range findings {
		hasWarmUp := slices.ContainsFunc(chosen, func(other rules.Finding) bool { return other.Rule.WarmUp })
		if len(chosen) < maxDrills && (!f.Rule.WarmUp || !hasWarmUp || !hasDeeper) {
			chosen = append(chosen, f)
		}
	}
	return chosen
}

func (p Picker) finish(pick Pick) Pick {
	var worst progress.Idiom
	for _, f := range pick.Findings {
		if idiom := p.Idioms[f.Rule.Tag]; idiom.Weak && idiom.Failures > worst.Failures {
			worst = idiom
		}
	}
	if worst.Weak {
		pick.Callout = fmt.Sprintf("Your history has %d unsolved attempts at %s, so it comes up here.", worst.Failures, worst.Tag)
	}
	return pick
}

// A size is how much an edit changes, apart from imports and indentation.
type size struct{ lines, functions, lastLine int }

func sizeOf(before, after *match.Source) size {
	flat := func(src *match.Source) string {
		lines := strings.Split(src.Tree.Text, "\n")
		for _, n := range src.WithRole(match.Import) {
			clear(lines[n.Line()-1 : n.EndLine()])
		}
		for i, line := range lines {
			lines[i] = words.OneLine(line)
		}
		return strings.Join(lines, "\n")
	}
	filled := func(lines []string) int {
		return len(slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return strings.TrimSpace(line) == "" }))
	}
	var s size
	for _, hunk := range source.Hunks(flat(before), flat(after)) {
		if changed := max(filled(hunk.Old), filled(hunk.New)); changed > 0 {
			s.lines, s.lastLine = s.lines+changed, hunk.NewAt+1
		}
	}
	// A new helper isn't a function touched.
	kept := map[string]bool{}
	for _, function := range after.Functions() {
		kept[match.Squash(function)] = true
	}
	for _, function := range before.Functions() {
		if before.FunctionAt(function.Parent) == nil && !kept[match.Squash(function)] {
			s.functions++
		}
	}
	return s
}

// expectedSize is that of the rewrite, or else of the rule's worked example.
func expectedSize(library *rules.Library, f rules.Finding) size {
	before := f.Source
	fixed, ok := f.Rewrite()
	var err error
	if !ok {
		var example string
		example, fixed = workedExample(library, f)
		before, err = f.Source.WithText(example)
	}
	after, errAfter := f.Source.WithText(fixed)
	if err != nil || errAfter != nil {
		return size{}
	}
	return sizeOf(before, after)
}

// OpenTags lists the tags that a file has open findings for, weak ones first. With all, the history hides none.
// It is quick, and so doesn't look at the size limits.
func (p Picker) OpenTags(findings []Finding, all bool) (tags []string, weak bool) {
	for _, f := range findings {
		switch {
		case slices.Contains(tags, f.Tag) || !all && (p.Muted[f.Tag] || p.Done[f.Site]):
		case p.Idioms[f.Tag].Weak:
			tags, weak = slices.Insert(tags, 0, f.Tag), true
		default:
			tags = append(tags, f.Tag)
		}
	}
	return tags, weak
}
