package intact

import (
	"slices"
	"strings"

	"chiron/engine/match"
	"chiron/engine/syntax"
)

// changedCode gives the names outside the functions that the other version has too.
func changedCode(src, other *match.Source) []*syntax.Node {
	unchanged := functionTexts(other)
	var tokens []*syntax.Node
	src.Tree.Root.Walk(func(n *syntax.Node) bool {
		if match.IsName(n) {
			tokens = append(tokens, n)
		}
		return !src.Lang.Is(n, match.Function) || !unchanged[n.Text()]
	})
	return tokens
}

func functionTexts(src *match.Source) map[string]bool {
	texts := map[string]bool{}
	for _, function := range src.WithRole(match.Function, match.Closure) {
		texts[function.Text()] = true
	}
	return texts
}

func usesByName(tokens []*syntax.Node) map[string][]*syntax.Node {
	uses := map[string][]*syntax.Node{}
	for _, t := range tokens {
		if !match.IsMemberName(t) {
			uses[t.Text()] = append(uses[t.Text()], t)
		}
	}
	return uses
}

// ownNames lists the declarations in src's changed code whose names the other's lacks.
func ownNames(src, other *match.Source) (own []*match.Declaration, uses map[string][]*syntax.Node) {
	uses = usesByName(changedCode(src, other))
	otherUses := usesByName(changedCode(other, src))
	for _, d := range src.Declarations() {
		// A local variable may share its name with a field that no function names.
		isLocal := src.FunctionAt(d.Node.Parent) != nil
		name := d.Name.Text()
		taken := slices.ContainsFunc(otherUses[name], func(use *syntax.Node) bool { return !isLocal || other.FunctionAt(use) != nil })
		if !taken && slices.Contains(uses[name], d.Name) {
			own = append(own, d)
		}
	}
	return own, uses
}

// Aliases maps the names that an attempt introduces, and sets only once, to their values.
func Aliases(before, after *match.Source) map[string]*syntax.Node {
	own, uses := ownNames(after, before)
	aliases := map[string]*syntax.Node{}
	for _, d := range own {
		home := after.FunctionAt(d.Node.Parent)
		reassigned := slices.ContainsFunc(uses[d.Name.Text()], func(use *syntax.Node) bool {
			rest := strings.TrimLeft(after.Tree.Text[use.End:], " +-|")
			return use != d.Name && (home == nil || home.Contains(use)) && strings.HasPrefix(rest, "=") && !strings.HasPrefix(rest, "==") && !strings.HasPrefix(rest, "=>")
		})
		if d.Value != nil && !reassigned {
			aliases[d.Name.Text()] = d.Value
		}
	}
	return aliases
}

// UndoRenames gives the attempt's text with each renamed variable under its
// old name. Only a name that is gone is restored, so the meaning is the same.
func UndoRenames(before, after *match.Source) string {
	gone, oldUses := ownNames(before, after)
	fresh, newUses := ownNames(after, before)
	restored := map[*syntax.Node]string{}
	for _, old := range gone {
		best, bestShared := -1, 0
		for i, candidate := range fresh {
			if shared := sharedSurroundings(oldUses[old.Name.Text()], newUses[candidate.Name.Text()]); shared > bestShared {
				best, bestShared = i, shared
			}
		}
		if best < 0 {
			continue
		}
		name := fresh[best].Name.Text()
		for _, use := range newUses[name] {
			restored[use] = old.Name.Text()
		}
		fresh = slices.DeleteFunc(fresh, func(d *match.Declaration) bool { return d.Name.Text() == name })
	}
	var b strings.Builder
	at := 0
	for t := range after.Tree.Root.Tokens() {
		if name, ok := restored[t]; ok {
			b.WriteString(after.Tree.Text[at:t.Start] + name)
			at = t.End
		}
	}
	return b.String() + after.Tree.Text[at:]
}

// sharedSurroundings counts the uses that stand before or after the same text.
func sharedSurroundings(old, now []*syntax.Node) int {
	const reach = 4
	around := func(n *syntax.Node) [2]string {
		text := n.Tree.Text
		return [2]string{text[max(0, n.Start-reach):n.Start], text[n.End:min(len(text), n.End+reach)]}
	}
	shared := 0
	for _, was := range old {
		for side := range 2 {
			if slices.ContainsFunc(now, func(is *syntax.Node) bool { return around(is)[side] == around(was)[side] }) {
				shared++
			}
		}
	}
	return shared
}

// newHelpers finds the functions that the attempt adds. If it also lost a
// function, one of them may be that one renamed, so none counts as a helper.
func newHelpers(before, after *match.Source, claimed func(*syntax.Node) bool) map[string]*syntax.Node {
	had, has := map[string]bool{}, map[string]bool{}
	for _, d := range before.Declarations() {
		had[d.Name.Text()] = true
	}
	for _, function := range after.Functions() {
		has[after.NameOf(function)] = true
	}
	for _, function := range before.Functions() {
		if had[before.NameOf(function)] = true; !has[before.NameOf(function)] {
			return nil
		}
	}
	helpers := map[string]*syntax.Node{}
	for _, function := range after.Functions() {
		if name := after.NameOf(function); !had[name] && !claimed(function) {
			helpers[name] = function
		}
	}
	for name, value := range after.Aliases {
		if closure := match.Unwrap(value); after.Lang.Is(closure, match.Closure) {
			helpers[name] = closure
		}
	}
	return helpers
}
