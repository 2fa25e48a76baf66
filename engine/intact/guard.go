package intact

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chiron/engine/match"
	"chiron/engine/syntax"
)

type operator int

const (
	truth  operator = iota // the operands, as written, are true
	within                 // inside the loop or arm that the operands introduce
	equal
	identical
	less
	member
	all // of the parts; negated, it is "any of their negations"
)

// A guard is a condition in a normal form, so that "a != b" is known as the
// negation of "a == b", and De Morgan's laws hold.
type guard struct {
	op       operator
	not      bool
	operands []*syntax.Node
	parts    []guard
	// node is the condition as written, and flipped tells if the guard is its negation.
	node    *syntax.Node
	flipped bool
	owner   *syntax.Node
}

func (g guard) negated() guard {
	g.not, g.flipped = !g.not, !g.flipped
	return g
}

func (g guard) conjuncts() []guard {
	if g.op != all || g.not {
		return []guard{g}
	}
	var flat []guard
	for _, part := range g.parts {
		flat = append(flat, part.conjuncts()...)
	}
	return flat
}

var comparisons = map[string]struct {
	op           operator
	not, swapped bool
}{
	"==": {op: equal}, "!=": {op: equal, not: true},
	"===": {op: identical}, "!==": {op: identical, not: true},
	"is": {op: identical}, "is not": {op: identical, not: true},
	"in": {op: member}, "not in": {op: member, not: true},
	"<": {op: less}, ">=": {op: less, not: true},
	">": {op: less, swapped: true}, "<=": {op: less, not: true, swapped: true},
}

func (o *outline) parseCondition(written, owner *syntax.Node) guard {
	n := match.Unwrap(written)
	whole := guard{op: truth, operands: []*syntax.Node{n}, node: n, owner: owner}
	if o.opaque(n) {
		return whole
	}
	if value := o.src.Aliases[n.Text()]; value != nil && !value.Contains(n) && !match.IsName(match.Unwrap(value)) && value.End < n.Start {
		return o.parseCondition(value, owner)
	}
	parts := n.Parts()
	if len(parts) == 2 && (parts[0].Text() == "!" || parts[0].Text() == "not") {
		return o.parseCondition(parts[1], owner).negated()
	}
	if len(parts) != 3 {
		return whole
	}
	symbol := strings.Join(strings.Fields(parts[1].Text()), " ")
	switch symbol {
	case "&&", "and":
		return guard{op: all, node: n, owner: owner, parts: slices.Concat(
			o.parseCondition(parts[0], owner).conjuncts(), o.parseCondition(parts[2], owner).conjuncts())}
	case "||", "or":
		return guard{op: all, not: true, node: n, owner: owner, parts: slices.Concat(
			o.parseCondition(parts[0], owner).negated().conjuncts(), o.parseCondition(parts[2], owner).negated().conjuncts())}
	}
	comparison, ok := comparisons[symbol]
	if !ok {
		return whole
	}
	whole.op, whole.not, whole.operands = comparison.op, comparison.not, []*syntax.Node{parts[0], parts[2]}
	if comparison.swapped {
		slices.Reverse(whole.operands)
	}
	return whole
}

// isAlways reports a condition that has the value whatever the input.
func (o *outline) isAlways(condition *syntax.Node, value bool) bool {
	known, ok := o.constant(o.parseCondition(condition, nil))
	return ok && known == value
}

var length = regexp.MustCompile(`^len\(.*\)$|\.(length|Length|Count|count|size|len\(\)|size\(\))$`)

func (o *outline) constant(g guard) (value, ok bool) {
	if g.op == all {
		value, ok = true, true
		for _, part := range g.parts {
			partValue, known := o.constant(part)
			if known && !partValue {
				return g.not, true
			}
			ok = ok && known
		}
		return value != g.not, ok
	}
	texts := make([]string, len(g.operands))
	for i, operand := range g.operands {
		texts[i] = match.Unwrap(operand).Text()
	}
	if g.op == truth {
		text := strings.ToLower(texts[0])
		return (text == "true" || text == "1") != g.not, slices.Contains([]string{"true", "1", "false", "0", "none", "null"}, text)
	}
	left, leftErr := strconv.ParseFloat(texts[0], 64)
	right, rightErr := strconv.ParseFloat(texts[1], 64)
	switch {
	case g.op == member:
	case leftErr == nil && rightErr == nil:
		return (g.op == less && left < right || g.op != less && left == right) != g.not, true
	case g.op == less && rightErr == nil && right <= 0 && length.MatchString(texts[0]):
		return g.not, true
	}
	return false, false
}

var (
	nothing   = regexp.MustCompile(`^(nil|null|None|undefined)$`)
	errorName = regexp.MustCompile(`(?i)^\w*err(or)?\d*$`)
)

// isCareful is true of a new guard that skips work only when a value that the
// original has is missing or empty, or when there was an error.
func (c *comparison) isCareful(g guard) bool {
	texts := make([]string, len(g.operands))
	for i, operand := range g.operands {
		texts[i] = match.Unwrap(operand).Text()
	}
	switch g.op {
	case all:
		return !g.not && !slices.ContainsFunc(g.parts, func(part guard) bool { return !c.isCareful(part) })
	case truth:
		return !g.not && len(texts) == 1 && c.siteNames[texts[0]]
	case less:
		return !g.not && texts[0] == "0" && length.MatchString(texts[1])
	case equal, identical:
		switch {
		case nothing.MatchString(texts[1]) && errorName.MatchString(texts[0]):
			return !g.not
		case nothing.MatchString(texts[1]):
			return g.not && strings.Contains(c.before.src.Tree.Text, texts[0])
		}
		return g.not && texts[1] == "0" && length.MatchString(texts[0])
	default:
		return false
	}
}

// sameGuard ignores which way the two are turned; agree tells that.
func (c *comparison) sameGuard(old, now guard, at place) (same, agree bool) {
	if hole := c.before.holes[old.node]; hole != nil && now.node != nil {
		if c.fills(hole, now.node, at) || !hole.Required && match.Squash(old.node) == match.Squash(now.node) {
			return true, old.flipped == now.flipped
		}
	}
	if old.op != now.op || len(old.parts) != len(now.parts) {
		return false, false
	}
	for i := range old.parts {
		if same, agree := c.sameGuard(old.parts[i], now.parts[i], at); !same || !agree {
			return false, false
		}
	}
	var was, is []token
	for _, operand := range old.operands {
		if c.before.holes[operand] == nil {
			operand = match.Unwrap(operand)
		}
		was = append(was, c.before.tokens(operand, c.before.holes)...)
	}
	for _, operand := range now.operands {
		is = append(is, c.after.tokens(match.Unwrap(operand), nil)...)
	}
	return c.spells(was, is, at, true), old.not == now.not
}

func (g guard) describe() string {
	if g.node != nil {
		return excerpt(g.node.Text())
	}
	line, _, _ := strings.Cut(g.owner.Text(), "\n")
	return excerpt(strings.TrimRight(line, "{: "))
}
