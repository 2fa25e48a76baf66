package drill

import (
	"slices"

	"chiron/engine/intact"
	"chiron/engine/match"
	"chiron/engine/rules"
	"chiron/engine/source"
	"chiron/engine/syntax"
)

// A fix is one reading of an attempt: this form, there, mends the finding.
type fix struct {
	form *rules.Form
	intact.Change
}

func (x fix) with(others []fix) intact.Change {
	change := x.Change
	for _, other := range others {
		change.Touches = slices.Concat(change.Touches, other.Touches)
		change.Allowed = slices.Concat(change.Allowed, other.Claims, other.Allowed)
	}
	return change
}

// candidateFixes lists the accepted forms that the attempt adds, the best first.
func candidateFixes(f rules.Finding, after *match.Source) []fix {
	var fixes []fix
	for i := range f.Signal.Accept {
		form := &f.Signal.Accept[i]
		matches := newMatches(form.Match, f.Env, f.Source, after)
		line := source.MapLine(f.Source.Tree.Text, after.Tree.Text, f.Node.Line())
		distance := func(m match.Match) int { return max(m.Node.Line()-line, line-m.Node.Line()) }
		slices.SortStableFunc(matches, func(a, b match.Match) int { return distance(a) - distance(b) })
		for _, found := range matches[:min(len(matches), maxCandidates/2)] {
			fixes = append(fixes, formFix(f, after, form, found))
		}
	}
	return fixes[:min(len(fixes), maxCandidates)]
}

func formFix(f rules.Finding, after *match.Source, form *rules.Form, found match.Match) fix {
	x := fix{form, intact.Change{Site: f.Node, Fix: found.Node}}
	site := &intact.Touch{Claim: f.RootClaim(nil), Required: true, Fillings: x.claim(found, f.Env)}
	if form.InPlace != nil {
		site.Required, site.Fillings = false, x.replacements(after, form.InPlace, found.Env)
	} else if len(site.Variables) == len(f.Node.Children) {
		site.Required = false // matched by kind alone, it may stay while the fix is made elsewhere
	}
	x.Touches = []*intact.Touch{site}
	for _, touch := range slices.Concat(form.Touches, f.Signal.Touches) {
		for _, touched := range f.Around(touch.Match, touch.Within) {
			t := touchOf(f, touch, touched)
			if touch.Becomes != nil {
				t.Optional, t.Required, t.Replaced = false, true, true
				t.Fillings = x.replacements(after, touch.Becomes, touched.Env.Merge(found.Env))
			}
			x.Touches = append(x.Touches, t)
		}
	}
	return x
}

// claim records what a match spelled out, and gives those nodes.
func (x *fix) claim(found match.Match, since *match.Env) []*syntax.Node {
	claims := append(found.Env.ClaimsSince(since), found.RootClaim(since))
	x.Claims = append(x.Claims, claims...)
	var nodes []*syntax.Node
	for _, claim := range claims {
		nodes = append(nodes, match.Members(claim.Node)...)
	}
	return nodes
}

// replacements is never nil, which would let anything stand in.
func (x *fix) replacements(after *match.Source, m *match.Matcher, env *match.Env) []*syntax.Node {
	nodes := []*syntax.Node{}
	for _, found := range after.Find(m, env) {
		x.Allowed = append(append(x.Allowed, found.Env.ClaimsSince(env)...), found.RootClaim(env))
		nodes = append(nodes, found.Node)
	}
	return nodes
}

func touchOf(f rules.Finding, touch rules.Touch, touched match.Match) *intact.Touch {
	if touch.Whole {
		return &intact.Touch{Claim: match.Claim{Node: touched.Node}, Optional: true}
	}
	return &intact.Touch{Claim: touched.RootClaim(f.Env), Optional: true}
}

// unknownFix lets anything but a constant stand wherever any form could make a change.
func unknownFix(f rules.Finding) fix {
	x := fix{Change: intact.Change{Site: f.Node}}
	x.Touches = []*intact.Touch{{Claim: f.RootClaim(nil), Required: len(f.Signal.Accept) > 0}}
	touches := slices.Clone(f.Signal.Touches)
	for _, form := range f.Signal.Accept {
		touches = append(touches, form.Touches...)
	}
	for _, touch := range touches {
		for _, touched := range f.Around(touch.Match, touch.Within) {
			x.Touches = append(x.Touches, touchOf(f, touch, touched))
		}
	}
	for _, n := range f.Loose {
		x.Touches = append(x.Touches, &intact.Touch{Claim: match.Match{Node: n}.RootClaim(nil)})
	}
	if f.Signal.Check == "deep-nesting" || f.Signal.Check == "repeated-block" {
		x.Touches = nil // these only move code
	}
	return x
}

// otherFixes finds the other findings that the attempt mends in an accepted form.
func otherFixes(f rules.Finding, active []*rules.Rule, after *match.Source) []fix {
	var fixes []fix
	was := rules.Find(f.Source, active...)
	gone := surplus(rules.Find(after, active...), was, rules.Finding.Site)
	if self := slices.IndexFunc(gone, func(g rules.Finding) bool { return g.Site() == f.Site() }); self >= 0 {
		gone = slices.Delete(gone, self, self+1) // an identical twin is gone only if both are
	}
	for _, other := range was {
		isSelf := other.Rule == f.Rule && other.Reported().Start == f.Reported().Start
		if isSelf || !isAmong(other, gone) {
			continue
		}
		if found := candidateFixes(other, after); len(found) > 0 {
			found[0].Touches[0].Required = false
			fixes = append(fixes, found[0])
		}
	}
	return fixes
}

// functionsToTouch counts those that a rule lets its fix change, such as a signature's callers.
func functionsToTouch(f rules.Finding) int {
	functions := map[*syntax.Node]bool{f.Source.FunctionAt(f.Node): true}
	for _, touch := range unknownFix(f).Touches {
		functions[f.Source.FunctionAt(touch.Node)] = true
	}
	delete(functions, nil)
	return len(functions)
}
