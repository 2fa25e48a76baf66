package intact

import (
	"slices"
	"strings"

	"chiron/engine/match"
	"chiron/engine/syntax"
	"chiron/engine/words"
)

// A token is a word of an item, or a hole where the fix may put something else.
type token struct {
	text string
	node *syntax.Node
	hole *Touch
}

// bodyMark stands for a closure or an if, whose statements are items of their own.
const bodyMark = "{…}"

// How a variable is declared is no part of the work that it does.
var declarators = []string{"var", "let", "const", "val", "mut", "final", "{", "}"}

func (o *outline) tokens(root *syntax.Node, holes map[*syntax.Node]*Touch) []token {
	var tokens []token
	lang := o.src.Lang
	root.Walk(func(n *syntax.Node) bool {
		switch {
		case n.Trivial() || n.Kind == "type_annotation":
		case holes[n] != nil:
			tokens = append(tokens, token{node: n, hole: holes[n]})
		case lang.Is(n, match.Closure, match.Function, match.Branch):
			tokens = append(tokens, token{text: bodyMark, node: n})
		case o.isBody(n) || lang.Is(n, match.Arm) || n != root && n.Field == "body" && lang.Is(n.Parent, match.Loop):
		case len(n.Children) > 0:
			return true
		case n.Text() == ":=":
			tokens = append(tokens, token{text: "=", node: n})
		case match.IsName(n) || !slices.Contains(declarators, n.Text()):
			tokens = append(tokens, token{text: match.Spelling(n), node: n})
		}
		return false
	})
	return tokens
}

// spells reports whether now begins with old, or with whole, is just that.
func (c *comparison) spells(old, now []token, at place, whole bool) bool {
	if c.steps++; c.steps > maxSteps {
		return false
	}
	for len(old) > 0 && len(now) > 0 && old[0].hole == nil && old[0].text == now[0].text {
		old, now = old[1:], now[1:]
	}
	if len(old) == 0 {
		return !whole || len(now) == 0
	}
	if hole := old[0].hole; hole != nil {
		unchanged := slices.Concat(c.before.tokens(old[0].node, c.innerHoles(old[0].node)), old[1:])
		if !hole.Required && c.spells(unchanged, now, at, whole) || hole.Optional && c.spells(old[1:], now, at, whole) {
			return true
		}
		return len(now) > 0 && c.spellsFilled(old, now, at, whole)
	}
	if len(now) == 0 {
		return false
	}
	value := c.valueOf(now[0].node, at)
	return value != nil && c.spells(old, slices.Concat(c.after.tokens(value, nil), now[1:]), at, whole)
}

func (c *comparison) innerHoles(outer *syntax.Node) map[*syntax.Node]*Touch {
	inner := map[*syntax.Node]*Touch{}
	for n, hole := range c.before.holes {
		if n != outer && outer.Contains(n) && match.Unwrap(outer) != n {
			inner[n] = hole
		}
	}
	return inner
}

// spellsFilled tries each node that begins at the next token as the hole's filling.
func (c *comparison) spellsFilled(old, now []token, at place, whole bool) bool {
	start := now[0].node
	for n := start; n != nil && !c.after.isBody(n); n = n.Parent {
		if own := c.after.tokens(n, nil); len(own) == 0 || own[0].node != start {
			break
		}
		taken := slices.IndexFunc(now, func(t token) bool { return !n.Contains(t.node) })
		if taken < 0 {
			taken = len(now)
		}
		if c.fills(old[0].hole, n, at) && c.spells(old[1:], now[taken:], at, whole) {
			return true
		}
	}
	return false
}

func (c *comparison) fills(hole *Touch, n *syntax.Node, at place) bool {
	if hole.Fillings == nil {
		lang := c.after.src.Lang
		return !lang.Is(match.Unwrap(n), match.Literal, match.String) || lang.Is(match.Unwrap(hole.Node), match.Literal, match.String)
	}
	for hops := 0; n != nil && hops < maxHelperDepth; hops++ {
		inner := match.Unwrap(n)
		if slices.ContainsFunc(hole.Fillings, func(filling *syntax.Node) bool { return match.Unwrap(filling) == inner }) {
			return true
		}
		n = c.valueOf(inner, at)
	}
	return false
}

// valueOf sees through a name, or a call of a function, that the attempt introduced.
func (c *comparison) valueOf(n *syntax.Node, at place) *syntax.Node {
	if c.after.src.Lang.Is(n, match.Call) {
		return c.after.resultOf(n)
	}
	if !match.IsName(n) || match.IsMemberName(n) || c.after.declares(n) {
		return nil
	}
	if value := at.arguments[n.Text()]; value != nil && !value.Contains(n) {
		return value
	}
	if value := c.after.src.Aliases[n.Text()]; value != nil && !value.Contains(n) {
		return value
	}
	return nil
}

func excerpt(code string) string {
	const width = 56
	runes := []rune(strings.TrimSuffix(words.OneLine(code), ";"))
	if len(runes) > width {
		runes = append(runes[:width-1], '…')
	}
	return "`" + string(runes) + "`"
}
