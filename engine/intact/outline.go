// Package intact decides whether an edit still does the original's work: every
// statement is there, reachable, and under the same conditions, except where a
// rule says that its fix has to make a change.
package intact

import (
	"slices"
	"strings"

	"chiron/engine/match"
	"chiron/engine/syntax"
)

// A place says when a statement runs.
type place struct {
	function string
	guards   []guard
	dead     bool
	// arguments are the values of a new helper's parameters at this call.
	arguments map[string]*syntax.Node
}

func (p place) under(guards ...guard) place {
	p.guards = slices.Concat(p.guards, guards)
	return p
}

// An item is a statement without the bodies nested in it, or a condition.
type item struct {
	node      *syntax.Node
	condition bool
	place
}

// An outline is the part of one version of a file that differs from the other.
type outline struct {
	src    *match.Source
	items  []item
	places map[*syntax.Node]place

	unchanged map[string]bool
	holes     map[*syntax.Node]*Touch
	// opaque is true of a condition that the fix replaces whole.
	opaque func(*syntax.Node) bool
	// helpers are new functions. They run only where something refers to them.
	helpers map[string]*syntax.Node
	calls   map[*syntax.Node]place
	depth   int
}

const maxHelperDepth = 4

// placeOf is that of the statement that holds n.
func (o *outline) placeOf(n *syntax.Node) place { return o.places[o.statementOf(n)] }

// statementOf is the nearest node around n that has a place, or else the root.
func (o *outline) statementOf(n *syntax.Node) *syntax.Node {
	if members := match.Members(n); len(members) > 0 {
		n = members[0]
	}
	for ; n.Parent != nil; n = n.Parent {
		if _, ok := o.places[n]; ok {
			break
		}
	}
	return n
}

// isUnchanged is true inside a function that the other version has, to the letter.
func (o *outline) isUnchanged(n *syntax.Node) bool {
	function := o.statementOf(n)
	return function != n && o.src.Lang.Is(function, match.Function, match.Closure) && o.unchanged[function.Text()] &&
		o.src.Lang.Enclosing(function, match.Function, match.Closure) == nil
}

// isBody is true of nodes that only hold statements.
func (o *outline) isBody(n *syntax.Node) bool {
	switch n.Kind {
	case "control_structure_body", "function_body", "else_clause", "finally_clause", "finally_block", "arrow_expression_clause":
		return true
	}
	return o.src.Lang.Is(n, match.Block) && !o.src.Lang.Is(n, match.Arm)
}

// block gives the place after the statements.
func (o *outline) block(statements []*syntax.Node, at place) place {
	start := at
	for _, statement := range statements {
		if statement.Kind == "labeled_statement" && at.dead {
			at = start // a goto may reach it
		}
		at = o.statement(statement, at)
	}
	return at
}

func (o *outline) statement(n *syntax.Node, at place) place {
	lang := o.src.Lang
	if n.Comment || lang.Is(n, match.Import) || !n.Named && !lang.Is(n, match.Literal) || n.Kind == "else" {
		return at
	}
	o.places[n] = at
	switch inner := match.Unwrap(n); {
	case o.isBody(n):
		return o.block(n.Children, at)
	case o.isBody(inner):
		return o.block(inner.Children, at)
	case lang.Is(inner, match.Branch):
		return o.branch(inner, at)
	case lang.Is(inner, match.Function, match.Arm):
		o.nested(inner, at)
		return at
	}
	o.add(item{node: n, place: at})
	o.nested(n, at)
	at.dead = at.dead || o.src.Exits(n)
	return at
}

func (o *outline) add(it item) {
	if it.dead {
		return
	}
	o.items = append(o.items, it)
	if len(o.helpers) == 0 || isDiscard(it.node) {
		return
	}
	for _, t := range o.tokens(it.node, nil) {
		if helper := o.helpers[t.text]; helper != nil && !o.declares(t.node) && o.depth < maxHelperDepth {
			o.depth++
			at := it.place
			at.arguments = o.argumentsAt(t.node, helper)
			o.places[helper], o.calls[helper] = at, at
			o.body(helper, at)
			o.depth--
		}
	}
}

func (o *outline) declares(name *syntax.Node) bool {
	d := o.src.DeclarationOf(name)
	return d != nil && d.Name == name
}

// isDiscard is true of "_ = x" and the like, which keep a compiler quiet and run nothing.
func isDiscard(n *syntax.Node) bool {
	text := strings.TrimPrefix(strings.TrimPrefix(match.Squash(n), "var "), "let ")
	value, ok := strings.CutPrefix(text, "_ = ")
	return ok && !strings.Contains(value, " ")
}

func (o *outline) argumentsAt(reference, helper *syntax.Node) map[string]*syntax.Node {
	call := o.src.Lang.Enclosing(reference, match.Call)
	if call == nil {
		return nil
	}
	list := call.Children[len(call.Children)-1]
	for len(list.Parts()) == 1 {
		list = list.Parts()[0]
	}
	values := slices.DeleteFunc(slices.Clone(list.Parts()), func(n *syntax.Node) bool { return n.Text() == "(" || n.Text() == ")" })
	arguments := map[string]*syntax.Node{}
	receiver := helper.Child("receiver")
	for _, d := range o.src.Declarations() {
		isParameter := d.Node != helper && o.src.Lang.Enclosing(d.Name, match.Function, match.Closure, match.Block) == helper
		if isParameter && len(values) > 0 && d.Name.Text() != "self" && (receiver == nil || !receiver.Contains(d.Name)) {
			if values[0].Text() != d.Name.Text() {
				arguments[d.Name.Text()] = values[0]
			}
			values = values[1:]
		}
	}
	return arguments
}

// resultOf is the expression that a new helper consists of, if the call passes
// each variable under its own name, or else nil.
func (o *outline) resultOf(call *syntax.Node) *syntax.Node {
	callee := call.Children[0]
	helper := o.helpers[callee.Text()]
	if helper == nil || len(o.argumentsAt(callee, helper)) > 0 {
		return nil
	}
	var inside []item
	for _, it := range o.items {
		if helper.Contains(it.node) && !slices.ContainsFunc(inside, func(seen item) bool { return seen.node == it.node }) {
			inside = append(inside, it)
		}
	}
	if len(inside) != 1 {
		return nil
	}
	result := match.Unwrap(inside[0].node)
	if parts := result.Parts(); len(parts) == 2 && parts[0].Text() == "return" {
		return parts[1]
	}
	return result
}

// nested visits the bodies inside a node.
func (o *outline) nested(n *syntax.Node, at place) {
	lang := o.src.Lang
	switch {
	case lang.Is(n, match.Function, match.Closure):
		o.function(n, at)
	case lang.Is(n, match.Branch):
		o.branch(n, at)
	case lang.Is(n, match.Arm):
		o.arm(n, at)
	case o.isBody(n):
		o.places[n] = at
		o.block(n.Children, at)
	default:
		for _, child := range n.Children {
			if !lang.Is(n, match.Loop) || child.Field != "body" && !o.isBody(child) {
				o.nested(child, at)
				continue
			}
			inside := at.under(guard{op: within, operands: []*syntax.Node{n}, owner: n})
			if condition := n.Child("condition"); condition != nil && condition.Start < child.Start {
				inside.dead = inside.dead || o.isAlways(condition, false)
			}
			o.statement(child, inside)
		}
	}
}

func (o *outline) function(n *syntax.Node, at place) {
	if name := o.src.NameOf(n); name != "" && at.function == "" || o.src.Lang.Is(n, match.Function) {
		at = place{function: name} // declarations may be hoisted above an exit
	}
	if o.isHelper(n) || o.isDropped(n) {
		o.places[n] = o.calls[n]
		if _, called := o.calls[n]; !called {
			o.places[n] = place{dead: true}
		}
		return
	}
	o.places[n] = at
	if !o.unchanged[n.Text()] || o.src.Lang.Enclosing(n, match.Function, match.Closure) != nil {
		o.body(n, at)
	}
}

func (o *outline) isHelper(function *syntax.Node) bool {
	for _, helper := range o.helpers {
		if helper == function {
			return true
		}
	}
	return false
}

// isDropped is true of a closure that is assigned to "_".
func (o *outline) isDropped(closure *syntax.Node) bool {
	before := strings.Fields(closure.Tree.Text[closure.Tree.LineStart(closure.Start):closure.Start])
	called := strings.HasPrefix(closure.Tree.Text[closure.End:], "(")
	return !called && len(before) >= 2 && before[len(before)-2] == "_" && before[len(before)-1] == "="
}

func (o *outline) body(function *syntax.Node, at place) {
	for _, child := range function.Children {
		if child.Field == "body" || o.isBody(child) {
			o.statement(child, at)
		}
	}
}

// arm splits a case or a catch into its label and its statements.
func (o *outline) arm(n *syntax.Node, at place) {
	split := slices.IndexFunc(n.Children, func(child *syntax.Node) bool {
		return o.isBody(child) || child.Field == "value" && n.Kind == "match_arm" || child.Text() == "{"
	})
	isCatch := strings.Contains(n.Kind, "catch") || strings.Contains(n.Kind, "except")
	label := slices.IndexFunc(n.Children, func(child *syntax.Node) bool {
		return child.Kind == "switch_label" || slices.Contains([]string{":", "->", "=>"}, child.Text())
	})
	if label >= 0 && !isCatch && (split < 0 || label < split) {
		split = label + 1
	}
	if split < 0 {
		return
	}
	o.places[n] = at
	for _, part := range n.Children[:split] {
		o.add(item{node: part, condition: true, place: at})
	}
	o.block(n.Children[split:], at.under(guard{op: within, operands: n.Children[:split], owner: n}))
}

// branch gives the place after an if: past one that exits, its condition is known.
func (o *outline) branch(n *syntax.Node, at place) place {
	o.places[n] = at
	conditions, then, otherwise := o.splitBranch(n)
	if initializer := n.Child("initializer"); initializer != nil {
		o.statement(initializer, at)
	}
	for _, condition := range conditions {
		o.add(item{node: condition, condition: true, place: at})
		o.nested(condition, at)
	}
	holds := guard{op: truth, operands: conditions, owner: n}
	if len(conditions) == 1 {
		holds = o.parseCondition(conditions[0], n)
	}
	yes, no := at.under(holds.conjuncts()...), at.under(holds.negated().conjuncts()...)
	if len(conditions) == 1 {
		yes.dead, no.dead = at.dead || o.isAlways(conditions[0], false), at.dead || o.isAlways(conditions[0], true)
	}
	yes = o.block(then, yes)
	no = o.block(otherwise, no)
	switch {
	case yes.dead:
		return no
	case no.dead:
		return yes
	}
	return at
}

func (o *outline) splitBranch(n *syntax.Node) (conditions, then, otherwise []*syntax.Node) {
	part := &conditions
	for _, child := range n.Parts()[1:] {
		switch {
		case child.Text() == "else" || child.Field == "alternative":
			part = &otherwise
		case part == &conditions && (child.Field == "consequence" || o.isBody(child) || child.Text() == "{"):
			part = &then
		}
		if child.Field != "initializer" && (child.Named || child.Field == "condition") {
			*part = append(*part, child)
		}
	}
	// Python lists elif and else side by side; the else belongs to the last elif.
	if n.Kind == "elif_clause" && n.Index+1 < len(n.Parent.Children) {
		otherwise = n.Parent.Children[n.Index+1:]
	}
	if i := slices.IndexFunc(otherwise, func(n *syntax.Node) bool { return n.Kind == "elif_clause" }); i >= 0 {
		otherwise = otherwise[i : i+1]
	}
	return conditions, then, otherwise
}
