package intact

import (
	"fmt"
	"slices"
	"strings"

	"chiron/engine/match"
	"chiron/engine/source"
	"chiron/engine/syntax"
)

// maxSteps bounds the backtracking over holes in one comparison.
const maxSteps = 3_000_000

// A Touch is code of the original that the fix may change: what its Claim
// spells out, but not what the claim's variables stand for.
type Touch struct {
	match.Claim
	// Fillings are the attempt's nodes that may stand in its place. With nil,
	// anything but a constant may.
	Fillings []*syntax.Node
	// Required forbids leaving it as it was, and Optional allows dropping it.
	Required, Optional bool
	// Replaced demands a filling that runs whenever the touched code did.
	Replaced bool
}

// A Change is what one fix is allowed to do.
type Change struct {
	Touches []*Touch
	// Claims are the parts of the attempt that an accepted form spelled out.
	// They have to be reachable, which Allowed ones need not be.
	Claims, Allowed []match.Claim
	// Site is the flaw in the original, and Fix its form in the attempt, or nil.
	Site, Fix *syntax.Node
}

// A Loss is work that the attempt no longer does. Line is in the attempt.
type Loss struct {
	Line   int
	Reason string
}

type comparison struct {
	Change
	before, after *outline
	siteNames     map[string]bool
	paired        map[int]bool // indexes of after.items
	losses        []Loss
	steps         int
}

// Compare lists what the attempt lost. after.Aliases should be set.
func Compare(before, after *match.Source, change Change) []Loss {
	c := &comparison{Change: change, siteNames: map[string]bool{}, paired: map[int]bool{}}
	for t := range change.Site.Tokens() {
		c.siteNames[t.Text()] = match.IsName(t)
	}
	c.before = &outline{src: before, places: map[*syntax.Node]place{}, unchanged: functionTexts(after), holes: holesOf(change.Touches)}
	c.after = &outline{src: after, places: map[*syntax.Node]place{}, unchanged: functionTexts(before), calls: map[*syntax.Node]place{}}
	c.before.opaque = func(n *syntax.Node) bool { return c.before.holes[n] != nil && c.before.holes[n].Fillings != nil }
	c.after.opaque = c.isFilling
	c.after.helpers = newHelpers(before, after, func(function *syntax.Node) bool {
		return slices.ContainsFunc(c.Claims, func(claim match.Claim) bool {
			return claim.Node.Start <= function.Start && function.End <= claim.Node.End
		})
	})
	c.before.block(before.Tree.Root.Children, place{})
	c.after.block(after.Tree.Root.Children, place{})

	c.checkStatements()
	c.checkReplacements()
	c.checkFix()
	if len(c.losses) == 0 {
		c.checkCalls()
		c.checkMessages()
		c.checkOverwrites()
	}
	return c.losses
}

func holesOf(touches []*Touch) map[*syntax.Node]*Touch {
	holes := map[*syntax.Node]*Touch{}
	for _, touch := range slices.Backward(touches) {
		n := touch.Node
		holes[n] = touch
		for ; n.Parent != nil && n.Parent.Parent != nil && match.Unwrap(n.Parent) == match.Unwrap(n); n = n.Parent {
			if len(n.Parent.Parts()) > 1 && n.Parent.Field != "condition" {
				holes[n.Parent] = touch // its parentheses may go with it
			}
		}
	}
	return holes
}

// isFilling is true of a condition that replaces a touched condition whole.
func (c *comparison) isFilling(n *syntax.Node) bool {
	return slices.ContainsFunc(c.Touches, func(touch *Touch) bool {
		isPart := touch.Node.Parent != nil && !c.before.src.Lang.Is(touch.Node.Parent, match.Block) && !c.before.src.Lang.Is(touch.Node, match.Branch)
		return isPart && isCondition(c.before.src, touch.Node) && slices.Contains(touch.Fillings, n)
	})
}

func isCondition(src *match.Source, n *syntax.Node) bool {
	for ; n.Parent != nil && !src.Lang.Is(n.Parent, match.Branch); n = n.Parent {
		if parts := n.Parent.Parts(); len(parts) == 3 && comparisons[parts[1].Text()].op != truth || src.Lang.Is(n.Parent, match.Call, match.Block) {
			return false
		}
	}
	return true
}

func (c *comparison) touched(n *syntax.Node) bool {
	return slices.ContainsFunc(c.Touches, func(touch *Touch) bool {
		return touch.Covers(n) || touch.Covers(match.Unwrap(n)) && len(n.Parts()) == 1
	})
}

func (c *comparison) claimed(n *syntax.Node) bool {
	covers := func(claim match.Claim) bool { return claim.Covers(n) || claim.Covers(match.Unwrap(n)) }
	return slices.ContainsFunc(c.Claims, covers) || slices.ContainsFunc(c.Allowed, covers)
}

// lose takes a node of either version.
func (c *comparison) lose(n *syntax.Node, format string, args ...any) {
	line := n.Line()
	if n.Tree == c.before.src.Tree {
		line = source.MapLine(n.Tree.Text, c.after.src.Tree.Text, line)
	}
	c.losses = append(c.losses, Loss{line, fmt.Sprintf(format, args...)})
}

func (c *comparison) checkStatements() {
	spelled := make([][]token, len(c.after.items))
	for i, now := range c.after.items {
		spelled[i] = c.after.tokens(now.node, nil)
	}
	lastInBlock := map[*syntax.Node]*syntax.Node{}
	for _, old := range c.before.items {
		if old.condition || c.touched(old.node) {
			continue
		}
		was := c.before.tokens(old.node, c.before.holes)
		found, problem := c.choose(old, func(i int) bool {
			return !c.paired[i] && !c.after.items[i].condition && c.spells(was, spelled[i], c.after.items[i].place, true)
		})
		if found < 0 {
			c.lose(old.node, "%s %s", excerpt(firstLine(old.node)), problem)
			continue
		}
		c.paired[found] = true
		if now := c.after.items[found].node; c.isAction(old.node) {
			if last := lastInBlock[old.node.Parent]; last != nil && last.Parent == now.Parent && last.Start > now.Start && c.after.items[found].arguments == nil {
				c.lose(now, "%s now runs before %s", excerpt(firstLine(now)), excerpt(firstLine(last)))
			}
			lastInBlock[old.node.Parent] = now
		}
	}
}

// isAction is true of a statement that is just a call, whose order matters.
func (c *comparison) isAction(statement *syntax.Node) bool {
	return c.before.src.Lang.Is(match.Unwrap(statement), match.Call) && c.before.placeOf(statement).function != ""
}

func firstLine(n *syntax.Node) string {
	line, _, _ := strings.Cut(n.Text(), "\n")
	return line
}

// choose finds the attempt's item that does what old did, or says why none does.
func (c *comparison) choose(old item, same func(i int) bool) (index int, problem string) {
	problem = "is gone, changed or never reached"
	for i, now := range c.after.items {
		if !c.sameFunction(old.place, now.place) || !same(i) {
			continue
		}
		if problem = c.guardProblem(old, now.place, true); problem == "" {
			return i, ""
		}
	}
	return -1, problem
}

func (c *comparison) sameFunction(old, now place) bool {
	if old.function == now.function || now.function == "" {
		return true
	}
	return old.function != "" && !slices.ContainsFunc(c.after.src.Functions(), func(f *syntax.Node) bool { return c.after.src.NameOf(f) == old.function })
}

// guardProblem says how the conditions of a statement changed, or is "".
func (c *comparison) guardProblem(old item, now place, needsAll bool) string {
	matched := make([]bool, len(now.guards))
	var lost []guard
	for _, was := range old.guards {
		kept := false
		for i, is := range now.guards {
			if same, agree := c.sameGuard(was, is, now); same && agree {
				matched[i], kept = true, true
			}
		}
		if !kept {
			lost = append(lost, was)
		}
	}
	for _, was := range lost {
		// A variable that is set again may be tested both ways, so a guard that was there before proves nothing.
		for i, is := range now.guards {
			if same, _ := c.sameGuard(was, is, now); same && !matched[i] {
				return "now runs in the opposite case of " + was.describe()
			}
		}
		if needsAll && !c.mayDrop(was) {
			return "no longer depends on " + was.describe()
		}
	}
	for i, is := range now.guards {
		if !matched[i] && !c.mayAdd(is, old, now) {
			return "now runs only depending on " + is.describe()
		}
	}
	return ""
}

// mayDrop is true of a guard whose if or loop the fix restructures.
func (c *comparison) mayDrop(g guard) bool {
	if c.touched(g.owner) {
		return true
	}
	if g.node == nil || !c.touched(g.node) {
		return false
	}
	// A condition that is replaced, not removed, still guards the same code.
	hole := c.before.holes[g.node]
	return hole == nil || hole.Optional
}

func (c *comparison) mayAdd(g guard, old item, now place) bool {
	if c.claimed(g.owner) || g.node != nil && c.claimed(g.node) && !c.isFilling(g.node) || c.isCareful(g) {
		return true
	}
	if c.Fix == nil && c.touchesBranch() {
		return true // an unknown form is held only to the conditions that it kept
	}
	// Flattening repeats a function's last return under conditions that were there before.
	return c.before.src.Exits(old.node) && slices.ContainsFunc(c.before.items, func(other item) bool {
		return slices.ContainsFunc(other.guards, func(was guard) bool {
			same, _ := c.sameGuard(was, g, now)
			return same
		})
	})
}

func (c *comparison) touchesBranch() bool {
	return len(c.Claims) == 0 && slices.ContainsFunc(c.Touches, func(touch *Touch) bool {
		return touch.Required && slices.ContainsFunc(match.Members(touch.Node), func(n *syntax.Node) bool {
			return c.before.src.Lang.Is(match.Unwrap(n), match.Branch, match.Loop)
		})
	})
}

func (c *comparison) checkReplacements() {
	// Two findings may touch the same code, and then share its replacement.
	usedFor := map[*syntax.Node]*syntax.Node{}
	for _, touch := range c.Touches {
		old := item{node: touch.Node, place: c.before.placeOf(touch.Node)}
		if !touch.Replaced || old.dead {
			continue
		}
		if c.before.isUnchanged(touch.Node) {
			if !slices.ContainsFunc(touch.Fillings, func(n *syntax.Node) bool { return match.Squash(n) == match.Squash(touch.Node) }) {
				c.lose(touch.Node, "%s has to change with the fix", excerpt(firstLine(touch.Node)))
			}
			continue
		}
		if !c.touched(c.before.statementOf(touch.Node)) {
			continue // a part of a statement is checked with that statement
		}
		problem := "has nothing in its place that does the same"
		i := slices.IndexFunc(touch.Fillings, func(filling *syntax.Node) bool {
			now := c.after.placeOf(filling)
			if usedFor[filling] != nil && usedFor[filling] != touch.Node || now.dead || !c.sameFunction(old.place, now) {
				return false
			}
			problem = c.guardProblem(old, now, true)
			return problem == ""
		})
		if i < 0 {
			c.lose(touch.Node, "%s %s", excerpt(firstLine(touch.Node)), problem)
		} else {
			usedFor[touch.Fillings[i]] = touch.Node
		}
	}
}

// checkFix makes sure that the accepted form runs where the flaw did.
func (c *comparison) checkFix() {
	if c.Fix == nil {
		return
	}
	old, now := item{node: c.Site, place: c.before.placeOf(c.Site)}, c.after.placeOf(c.Fix)
	for _, claim := range c.Claims {
		if c.after.placeOf(claim.Node).dead && !old.dead {
			c.lose(claim.Node, "%s is never reached", excerpt(firstLine(claim.Node)))
			return
		}
	}
	if old.function != "" && !c.sameFunction(old.place, now) && !c.after.src.Lang.Is(c.Fix, match.Function) {
		c.lose(c.Fix, "the fix is in %s, but the flaw was in %s", now.function, old.function)
	} else if problem := c.guardProblem(old, now, false); problem != "" {
		c.lose(c.Fix, "%s %s", excerpt(firstLine(c.Fix)), problem)
	}
}
