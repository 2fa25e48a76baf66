package match

import (
	"maps"
	"slices"
	"strings"

	"chiron/engine/syntax"
)

// A Declaration introduces a name. Type, Value and Result may be nil.
type Declaration struct {
	Node, Name          *syntax.Node
	Type, Value, Result *syntax.Node
	scope               *syntax.Node
}

func (src *Source) declared() map[string][]*Declaration {
	if src.declarations != nil {
		return src.declarations
	}
	src.declarations = map[string][]*Declaration{}
	seen := map[*syntax.Node]bool{}
	for _, m := range src.Lang.Declarations {
		for _, found := range src.FindEvery(m, nil) {
			name := found.Env.Node("NAME")
			if name == nil || seen[name] {
				continue
			}
			seen[name] = true
			scope := src.Lang.Enclosing(found.Node, Block, Function, Closure, Loop, Branch, Arm)
			if src.Lang.Is(found.Node, Loop, Closure, Arm, Branch) {
				scope = found.Node
			}
			src.declarations[name.Text()] = append(src.declarations[name.Text()], &Declaration{
				Node: found.Node, Name: name, scope: scope,
				Type: found.Env.Node("TYPE"), Value: found.Env.Node("VALUE"), Result: found.Env.Node("RESULT"),
			})
		}
	}
	for _, sameName := range src.declarations {
		slices.SortFunc(sameName, func(a, b *Declaration) int { return a.Name.Start - b.Name.Start })
	}
	return src.declarations
}

// Declarations lists all of the file's in source order.
func (src *Source) Declarations() []*Declaration {
	all := slices.Concat(slices.Collect(maps.Values(src.declared()))...)
	slices.SortFunc(all, func(a, b *Declaration) int { return a.Name.Start - b.Name.Start })
	return all
}

// DeclarationOf resolves a name or a member, or gives nil if the file doesn't show it.
func (src *Source) DeclarationOf(n *syntax.Node) *Declaration {
	n = Unwrap(n)
	if src.Lang.Is(n, Member) {
		return src.memberDeclaration(n)
	}
	if !IsName(n) || IsMemberName(n) {
		return nil
	}
	var nearest *Declaration
	for _, d := range src.declared()[n.Text()] {
		if d.Name == n {
			return d
		}
		if d.scope == nil || !src.reach(d).Contains(n) {
			continue
		}
		local := src.Lang.Enclosing(d.Name, Function, Closure) != nil && !src.Lang.Is(d.Node, Function)
		if local && (d.Name.Start > n.Start || d.Value != nil && d.Value.Contains(n)) {
			continue
		}
		// Only in Rust does a second declaration in one block make a new variable.
		shadows := nearest != nil && (src.reach(nearest) != src.reach(d) || src.Tree.Grammar == "rust")
		if nearest == nil || shadows && src.reach(nearest).Contains(src.reach(d)) {
			nearest = d
		}
	}
	return nearest
}

// refersTo reports a use of the same variable, not just of the same name. In
// another version of the file, the name has to do.
func (src *Source) refersTo(use, variable *syntax.Node) bool {
	if variable == nil || !IsName(use) || IsMemberName(use) || use.Text() != variable.Text() || use.Field == "name" && use.Parent.Kind == "keyword_argument" {
		return false
	}
	if variable.Tree != use.Tree {
		return true
	}
	a, b := src.DeclarationOf(use), src.DeclarationOf(variable)
	return a == b || a != nil && b != nil && src.reach(a) == src.reach(b)
}

// reach is where a name can be used: Python's blocks are no scopes. JavaScript's
// var is held to its block, so that a rule can tell when it escapes.
func (src *Source) reach(d *Declaration) *syntax.Node {
	if src.Tree.Grammar == "python" && !src.Lang.Is(d.scope, Function, Closure) {
		if function := src.Lang.Enclosing(d.scope, Function, Closure); function != nil {
			return function
		}
	}
	return d.scope
}

// memberDeclaration resolves a.b only when a is known to be of a type that
// this file declares: another type's b may be anything.
func (src *Source) memberDeclaration(member *syntax.Node) *Declaration {
	tokens := slices.Collect(member.Tokens())
	object := member.Parts()[0]
	isSelf := object.Text() == "this" || object.Text() == "self"
	objectType := word.FindAllString(src.TypeOf(object), -1)
	if isSelf {
		objectType = []string{src.typeName(member)}
	}
	for _, d := range src.declared()[tokens[len(tokens)-1].Text()] {
		local := src.Lang.Enclosing(d.Node, Function, Closure) != nil
		if !local && len(objectType) > 0 && src.typeName(d.Node) == objectType[len(objectType)-1] {
			return d
		}
	}
	return nil
}

// typeName is the name of the class, struct or receiver that n belongs to, or "".
func (src *Source) typeName(n *syntax.Node) string {
	for ; n != nil; n = n.Parent {
		if receiver := n.Child("receiver"); receiver != nil && src.Lang.Is(n, Function) {
			for token := range receiver.Tokens() {
				if token.Kind == "type_identifier" {
					return token.Text()
				}
			}
		}
		if !slices.Contains(typeKinds, n.Kind) {
			continue
		}
		for _, name := range append([]*syntax.Node{n.Child("name"), n.Child("type")}, n.Children...) {
			if name != nil && (name.Field != "" || IsName(name)) {
				return word.FindString(name.Text())
			}
		}
	}
	return ""
}

var typeKinds = []string{
	"type_spec", "struct_item", "impl_item", "trait_item", "class_definition", "class_declaration",
	"abstract_class_declaration", "interface_declaration", "struct_declaration", "record_declaration",
	"enum_declaration", "object_declaration", "protocol_declaration",
}

// TypeOf is the type of an expression as the file spells it, or "" if it doesn't.
func (src *Source) TypeOf(n *syntax.Node) string {
	if src.typeDepth >= maxHops || n.Tree != src.Tree {
		return ""
	}
	src.typeDepth++
	defer func() { src.typeDepth-- }()

	n = Unwrap(n)
	if d := src.DeclarationOf(n); d != nil {
		switch {
		case d.Type != nil:
			return typeText(d.Type)
		case d.Value != nil:
			return src.TypeOf(d.Value)
		}
		return ""
	}
	if src.Lang.Is(n, Call) {
		if d := src.DeclarationOf(n.Parts()[0]); d != nil && d.Result != nil {
			return typeText(d.Result)
		}
	}
	for _, rule := range src.Lang.Types {
		found, ok := src.At(rule.Match, n, nil)
		switch {
		case !ok:
		case rule.TypeOf == "":
			return found.Env.Expand(rule.Type)
		case found.Env.Node(rule.TypeOf) != nil:
			return src.TypeOf(found.Env.Node(rule.TypeOf))
		}
	}
	return ""
}

func typeText(n *syntax.Node) string { return strings.TrimLeft(n.Text(), ": ") }

// NameOf is the name of a function as declared, or "" if it has none.
func (src *Source) NameOf(function *syntax.Node) string {
	if name := function.Child("name"); name != nil {
		return name.Text()
	}
	if src.Lang.Is(function, Function) {
		if i := slices.IndexFunc(function.Children, IsName); i >= 0 {
			return function.Children[i].Text()
		}
		return word.FindString(function.Text())
	}
	// A closure outside any function is known by what it is assigned to.
	if src.Lang.Enclosing(function, Function, Closure) == nil && function.Index > 0 {
		if target := function.Parent.Children[0]; IsName(target) {
			return target.Text()
		}
	}
	return ""
}

// FunctionAt is the nearest named function that holds n or is n, or nil.
func (src *Source) FunctionAt(n *syntax.Node) *syntax.Node {
	for n != nil && (!src.Lang.Is(n, Function, Closure) || src.NameOf(n) == "") {
		n = n.Parent
	}
	return n
}

// FullName is Type.Method for a method, and "" for nil.
func (src *Source) FullName(function *syntax.Node) string {
	if function == nil {
		return ""
	}
	if owner := src.typeName(function); owner != "" {
		return owner + "." + src.NameOf(function)
	}
	return src.NameOf(function)
}

// Functions lists the named functions in source order.
func (src *Source) Functions() []*syntax.Node {
	return slices.DeleteFunc(src.WithRole(Function, Closure), func(n *syntax.Node) bool { return src.NameOf(n) == "" })
}
