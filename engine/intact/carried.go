package intact

import (
	"regexp"
	"slices"
	"strings"

	"chiron/engine/match"
	"chiron/engine/syntax"
)

// checkCalls looks for the calls that touched code only carried.
func (c *comparison) checkCalls() {
	for _, call := range c.before.src.WithRole(match.Call) {
		if c.before.placeOf(call).dead || c.touched(call) || c.claimed(call) || !c.carried(call) {
			continue
		}
		was := c.before.tokens(call, c.before.holes)
		occurs := slices.ContainsFunc(c.after.items, func(now item) bool {
			is := c.after.tokens(now.node, nil)
			for i := range is {
				if c.spells(was, is[i:], now.place, false) {
					return true
				}
			}
			return false
		})
		if !occurs && !c.outsideStatements(call) {
			c.lose(call, "the call %s is gone, changed or never reached", excerpt(call.Text()))
		}
	}
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }

// outsideStatements finds a call that stands in a signature or a string template.
func (c *comparison) outsideStatements(call *syntax.Node) bool {
	return slices.ContainsFunc(c.after.src.WithRole(match.String, match.Parameters), func(n *syntax.Node) bool {
		return strings.Contains(withoutSpace(n.Text()), withoutSpace(call.Text()))
	})
}

// carried is true of a node inside touched code that no statement of its own vouches for.
func (c *comparison) carried(n *syntax.Node) bool {
	if c.before.isUnchanged(n) {
		return false
	}
	for ; n != nil; n = n.Parent {
		if c.touched(n) {
			return true
		}
		if _, isStatement := c.before.places[n]; isStatement {
			return false
		}
	}
	return false
}

var (
	escapeOrVerb = regexp.MustCompile(`\\.|%[-+# 0-9.]*[a-zA-Z]|^\w*["'` + "`]")
	messageWord  = regexp.MustCompile(`\pL{2,}`)
)

// checkMessages lets a fix rebuild a string, but not lose its words.
func (c *comparison) checkMessages() {
	var kept strings.Builder
	for _, now := range c.after.items {
		for _, t := range c.after.tokens(now.node, nil) {
			kept.WriteString(strings.ToLower(t.text) + " ")
		}
	}
	for _, list := range c.after.src.WithRole(match.Parameters) {
		kept.WriteString(strings.ToLower(list.Text()))
	}
	for _, literal := range c.before.src.WithRole(match.String) {
		if c.touched(literal) || c.claimed(literal) || !c.carried(literal) || c.before.placeOf(literal).dead || strings.Contains(literal.Parent.Kind, "import") {
			continue
		}
		for _, word := range messageWord.FindAllString(escapeOrVerb.ReplaceAllString(prose(literal), " "), -1) {
			if !strings.Contains(kept.String(), strings.ToLower(word)) && !c.survivesWhole(literal) {
				c.lose(literal, "the text %s lost the word %q", excerpt(literal.Text()), word)
				break
			}
		}
	}
}

// prose is a string's text without the code that it interpolates.
func prose(literal *syntax.Node) string {
	var b strings.Builder
	literal.Walk(func(n *syntax.Node) bool {
		if len(n.Children) == 0 && !match.IsName(n) {
			b.WriteString(n.Text())
		}
		isCode := n != literal && (strings.Contains(n.Kind, "interpolat") || n.Kind == "template_substitution")
		if isCode {
			b.WriteByte(' ')
		}
		return !isCode
	})
	return b.String()
}

// survivesWhole covers strings outside statements, such as case labels.
func (c *comparison) survivesWhole(literal *syntax.Node) bool {
	count := func(src *match.Source) int {
		return len(slices.DeleteFunc(src.WithRole(match.String), func(n *syntax.Node) bool { return match.Squash(n) != match.Squash(literal) }))
	}
	return count(c.after.src) >= count(c.before.src)
}

// checkOverwrites finds a new statement that sets one of the original's variables to a constant.
func (c *comparison) checkOverwrites() {
	for i, now := range c.after.items {
		is := c.after.tokens(now.node, nil)
		if c.paired[i] || now.condition || len(is) < 3 || is[1].text != "=" || c.claimed(now.node) || c.after.src.Aliases[is[0].text] != nil {
			continue
		}
		value := is[len(is)-1].node
		if c.after.src.Lang.Is(value.Parent, match.String, match.Literal) {
			value = value.Parent
		}
		isConstant := value.Start == is[2].node.Start && c.after.src.Lang.Is(value, match.String, match.Literal)
		hadName := slices.ContainsFunc(c.before.src.Declarations(), func(d *match.Declaration) bool {
			return d.Name.Text() == is[0].text && c.before.placeOf(d.Name).function == now.function
		})
		isMoved := slices.ContainsFunc(c.before.items, func(old item) bool {
			was := c.before.tokens(old.node, nil)
			return c.touched(old.node) && len(was) > 0 && slices.ContainsFunc(was, func(t token) bool { return t.text == is[0].text }) && strings.Contains(old.node.Text(), value.Text())
		})
		if isConstant && hadName && !isMoved && is[0].text != "_" {
			c.lose(now.node, "%s overwrites a value that the code needs", excerpt(now.node.Text()))
		}
	}
}
