package match

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"chiron/engine/manifest"
	"chiron/engine/syntax"
)

// A Pattern is code in which $NAME stands for one node and $$$NAME for any
// number. Select picks a node of that kind out of a larger Context.
type Pattern struct {
	Context string
	Select  string

	line     int
	compiled sync.Map // grammar to compiled
	literals []string
	once     sync.Once
}

type compiled struct {
	shapes []*shape
	err    error
}

// A shape is one node of a compiled pattern.
type shape struct {
	kind     string
	text     string // of a leaf
	variable string
	many     bool
	// list marks a shape whose children are counted even when one variable fills it.
	list     bool
	children []*shape
}

const (
	anonymous  = "_"
	onePrefix  = "mv1_"
	manyPrefix = "mvn_"
)

var (
	variable = regexp.MustCompile(`(\$\$\$|\$)([A-Z_][A-Z0-9_]*)`)
	standIn  = regexp.MustCompile(`^(` + onePrefix + `|` + manyPrefix + `)([A-Z0-9_]+)(?:call \( \))?$`)
	// A name alone is no statement in C#, so there it is made a call.
	loneStandIn = regexp.MustCompile(`(?m)((?:^|[{;})]|else)\s*mv[1n]_[A-Z0-9_]+);`)
)

// UnmarshalYAML reads a plain string as a whole pattern.
func (p *Pattern) UnmarshalYAML(node *yaml.Node) error {
	p.line = node.Line
	if node.Kind == yaml.ScalarNode {
		p.Context = node.Value
		return nil
	}
	type fields Pattern
	return manifest.DecodeNode(node, (*fields)(p))
}

func (p *Pattern) words() []string {
	p.once.Do(func() {
		p.literals = slices.DeleteFunc(word.FindAllString(p.Context, -1), func(w string) bool { return strings.Contains(w, "$") })
	})
	return p.literals
}

// compile gives one shape, or several for a run of statements.
func (p *Pattern) compile(lang *Language, grammar string) ([]*shape, error) {
	if known, ok := p.compiled.Load(grammar); ok {
		return known.(compiled).shapes, known.(compiled).err
	}
	shapes, err := p.parse(lang, grammar)
	if err != nil {
		err = fmt.Errorf("line %d: pattern %q: %w", p.line, strings.TrimSpace(p.Context), err)
	}
	p.compiled.Store(grammar, compiled{shapes, err})
	return shapes, err
}

func (p *Pattern) parse(lang *Language, grammar string) ([]*shape, error) {
	code := variable.ReplaceAllStringFunc(strings.TrimSpace(p.Context), func(found string) string {
		if name, ok := strings.CutPrefix(found, "$$$"); ok {
			return manyPrefix + name
		}
		return onePrefix + found[1:]
	})
	if found := standIn.FindStringSubmatch(code); found != nil {
		return []*shape{{variable: found[2], many: found[1] == manyPrefix}}, nil
	}
	for grammar == "csharp" && loneStandIn.MatchString(code) {
		code = loneStandIn.ReplaceAllString(code, "${1}call();")
	}
	for _, context := range lang.Contexts {
		before, after, _ := strings.Cut(context, "%s")
		tree, err := syntax.Parse(grammar, before+code+after)
		if err != nil {
			return nil, err
		}
		nodes := p.pick(lang, tree, len(before), len(before)+len(code))
		if len(tree.Errors) > 0 || len(nodes) == 0 {
			continue
		}
		return shapesOf(lang, nodes)
	}
	if p.Select != "" {
		return nil, fmt.Errorf("it isn't valid %s that holds a %s", lang.Name, p.Select)
	}
	return nil, fmt.Errorf("it isn't valid %s by itself; give it a context and a kind to select", lang.Name)
}

// pick finds the innermost nodes that make up exactly the pattern's text.
func (p *Pattern) pick(lang *Language, tree *syntax.Tree, start, end int) []*syntax.Node {
	var picked []*syntax.Node
	tree.Root.Walk(func(n *syntax.Node) bool {
		within := n.Start >= start && n.End <= end
		if p.Select != "" {
			if picked == nil && within && n.Kind == p.Select {
				picked = []*syntax.Node{n}
			}
			return true
		}
		if n.Start > start || n.End < end {
			return false
		}
		if within && n.Named && !isBareBlock(lang, n) {
			picked = []*syntax.Node{n}
		} else if lang.Is(n, Block) {
			run := slices.DeleteFunc(slices.Clone(n.Parts()), func(part *syntax.Node) bool { return part.Start < start || part.End > end })
			if len(run) > 0 && run[0].Start == start && strings.Trim(tree.Text[run[len(run)-1].End:end], "; ") == "" {
				picked = run
			}
		}
		return true
	})
	return picked
}

func isBareBlock(lang *Language, n *syntax.Node) bool {
	return lang.Is(n, Block) && len(n.Children) > 0 && n.Children[0].Named
}

func shapesOf(lang *Language, nodes []*syntax.Node) ([]*shape, error) {
	var shapes []*shape
	for _, n := range nodes {
		s := &shape{kind: n.Kind, list: lang.Is(n, Block) || strings.HasSuffix(n.Kind, "_list")}
		var err error
		if len(n.Parts()) == 0 || lang.Is(n, Call) && standIn.MatchString(Squash(n)) {
			s.text = Squash(n)
		} else if s.children, err = shapesOf(lang, n.Parts()); err != nil {
			return nil, err
		}
		if found := standIn.FindStringSubmatch(s.text); found != nil {
			s.variable, s.many = found[2], found[1] == manyPrefix
		} else if strings.Contains(s.text, onePrefix) || strings.Contains(s.text, manyPrefix) {
			return nil, fmt.Errorf("a variable can't stand for part of a %s; capture the whole and use regex", n.Kind)
		}
		if len(s.children) == 1 && s.children[0].variable != "" && !s.children[0].list {
			s.variable, s.many = s.children[0].variable, s.children[0].many
		}
		shapes = append(shapes, s)
	}
	return shapes, nil
}

func (s *search) pattern(p *Pattern, at span, env *Env, then resume) bool {
	shapes, err := p.compile(s.src.Lang, s.src.Tree.Grammar)
	if err != nil {
		return false
	}
	n, root := at.first, shapes[0]
	if len(shapes) == 1 && root.variable == "" && (n.Kind != root.kind || !root.mayFit(n)) {
		return false
	}
	claim := func(last *syntax.Node, matched *Env) bool {
		covered := span{n, last}
		return then(covered, matched.withClaim(covered, env))
	}
	if len(shapes) > 1 {
		return s.run(shapes, n, env, claim)
	}
	if root.variable != "" {
		// A name that is sought by itself is a variable, not a member of that name.
		if known := env.Node(root.variable); known != nil && (IsMemberName(n) != IsMemberName(known) || s.passesThrough(n)) {
			return false
		}
		return s.bind(root.variable, n, env, func(e *Env) bool { return then(at, e) })
	}
	return s.shape(root, n, env, func(e *Env) bool { return claim(n, e) })
}

// passesThrough is true of a wrapper whose child a search will meet next.
func (s *search) passesThrough(n *syntax.Node) bool {
	return s.sweeping == n && n.Kind != sequenceKind && len(n.Children) > 0 && len(n.Parts()) == 1 && n.Parts()[0].Named
}

// run matches statements that follow each other, from first on.
func (s *search) run(shapes []*shape, first *syntax.Node, env *Env, then func(last *syntax.Node, e *Env) bool) bool {
	if first.Parent == nil || first.Kind == sequenceKind || !first.Named || !s.src.Lang.Is(first.Parent, Block) {
		return false
	}
	siblings := first.Parent.Parts()
	from := slices.Index(siblings, first)
	if from < 0 {
		return false
	}
	if siblings = siblings[from:]; !siblings[len(siblings)-1].Named {
		siblings = siblings[:len(siblings)-1]
	}
	return s.list(shapes, first.Parent, siblings, env, func(left []*syntax.Node, e *Env) bool {
		// A run that ends in $$$ takes the rest of the block.
		if len(left) == len(siblings) || len(left) > 0 && shapes[len(shapes)-1].many {
			return false
		}
		return then(siblings[len(siblings)-len(left)-1], e)
	})
}

func (s *search) shape(want *shape, n *syntax.Node, env *Env, then func(*Env) bool) bool {
	if !s.spend() {
		return false
	}
	if want.variable != "" {
		if len(want.children) == 0 || want.kind != n.Kind || !want.list && len(n.Parts()) != 1 {
			return (n.Named || n.Kind == "nil" || n.Kind == "null" || n.Kind == "content") && s.bind(want.variable, n, env, then)
		}
	} else if len(want.children) == 0 {
		return want.text == Squash(n) && then(env)
	}
	if want.kind != n.Kind {
		value := s.src.aliasOf(n)
		return value != nil && s.shape(want, Unwrap(value), env, then)
	}
	return s.list(want.children, n, n.Parts(), env, func(left []*syntax.Node, e *Env) bool {
		return len(left) == 0 && then(e)
	})
}

// list matches the front of nodes, and hands on what is left.
func (s *search) list(shapes []*shape, parent *syntax.Node, nodes []*syntax.Node, env *Env, then func([]*syntax.Node, *Env) bool) bool {
	if len(shapes) == 0 {
		return then(nodes, env)
	}
	want := shapes[0]
	after := func(taken int) func(*Env) bool {
		return func(e *Env) bool { return s.list(shapes[1:], parent, nodes[taken:], e, then) }
	}
	if !want.many {
		return len(nodes) > 0 && s.shape(want, nodes[0], env, after(1))
	}
	if want.list {
		// Grammars leave out a list that is empty.
		if len(nodes) > 0 && nodes[0].Kind == want.kind {
			return s.shape(want, nodes[0], env, after(1))
		}
		return s.bind(want.variable, sequence(parent, nil), env, after(0))
	}
	for taken := 0; taken <= len(nodes) && s.spend(); taken++ {
		if s.bind(want.variable, sequence(parent, nodes[:taken]), env, after(taken)) {
			return true
		}
	}
	return false
}

func (s *search) bind(name string, n *syntax.Node, env *Env, then func(*Env) bool) bool {
	known := env.lookup(name)
	if known == nil {
		return then(env.withNode(name, n))
	}
	for candidate, hops := n, 0; candidate != nil && hops < maxHops; candidate, hops = s.src.aliasOf(candidate), hops+1 {
		if known.equals(candidate) {
			return then(env.withNode(anonymous, n))
		}
	}
	return false
}
