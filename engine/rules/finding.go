package rules

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chiron/engine/match"
	"chiron/engine/syntax"
	"chiron/engine/words"
)

// A Finding is a rule's signal at one site. It belongs to its Source's goroutine.
type Finding struct {
	Rule    *Rule
	Variant *Variant
	Signal  *Signal
	Source  *match.Source
	match.Match

	// Loose are nodes that the fix of a general check may change freely.
	Loose  []*syntax.Node
	detail string
}

// Find lists the findings of the rules in source order.
func Find(src *match.Source, rules ...*Rule) []Finding {
	var findings []Finding
	for _, rule := range rules {
		variant := rule.For(src.Lang)
		if variant == nil || !variant.appliesTo(src) {
			continue
		}
		seen := map[[2]int]bool{}
		for _, signal := range variant.Signals {
			for _, f := range signal.find(src) {
				f.Rule, f.Variant, f.Signal, f.Source = rule, variant, signal, src
				place := [2]int{f.Reported().Start, f.Reported().End}
				if !seen[place] && !garbled(f.Node) {
					seen[place] = true
					findings = append(findings, f)
				}
			}
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return a.Reported().Start - b.Reported().Start })
	return findings
}

func (s *Signal) find(src *match.Source) []Finding {
	if s.Check != "" {
		return generalChecks[s.Check](src)
	}
	var findings []Finding
	for _, found := range src.Find(s.Match, nil) {
		for _, name := range slices.Sorted(maps.Keys(s.Let)) {
			found.Env = found.Env.WithText(name, s.Let[name].value(src, found))
		}
		findings = append(findings, Finding{Match: found})
	}
	return findings
}

// garbled is true of a site whose own line the grammar misread.
func garbled(site *syntax.Node) bool {
	return slices.ContainsFunc(site.Tree.Errors, func(bad *syntax.Node) bool {
		return bad.Line() == site.Line() && bad.EndLine() == site.Line() && bad.Start < bad.End
	})
}

func (l Let) value(src *match.Source, found match.Match) string {
	text, _ := found.Env.Text(l.From)
	if l.Fresh != "" {
		text = found.Env.Expand(l.Fresh)
	}
	if l.Replace != nil {
		text = l.Replace.ReplaceAllString(text, l.With)
	}
	switch {
	case text == "":
	case l.Case == "upper":
		text = strings.ToUpper(text[:1]) + text[1:]
	case l.Case == "lower":
		text = strings.ToLower(text[:1]) + text[1:]
	}
	if l.Fresh != "" {
		return freshName(src, found.Node, text)
	}
	return text
}

// freshName avoids the names in the site's function and those declared outside any function.
func freshName(src *match.Source, site *syntax.Node, wanted string) string {
	taken := map[string]bool{}
	for token := range outermostFunction(src, site).Tokens() {
		taken[token.Text()] = true
	}
	for _, d := range src.Declarations() {
		if src.Lang.Enclosing(d.Node, match.Function, match.Closure) == nil {
			taken[d.Name.Text()] = true
		}
	}
	name := wanted
	for i := 2; taken[name]; i++ {
		name = wanted + strconv.Itoa(i)
	}
	return name
}

func outermostFunction(src *match.Source, n *syntax.Node) *syntax.Node {
	outermost := src.Tree.Root
	for ; n != nil; n = n.Parent {
		if src.Lang.Is(n, match.Function, match.Closure) {
			outermost = n
		}
	}
	return outermost
}

func (v *Variant) appliesTo(src *match.Source) bool {
	switch {
	case v.Files != "" && (v.Files == "tests") != src.IsTest():
		return false
	case src.Version == "":
		return v.Before == ""
	}
	return !versionBefore(src.Version, v.MinVersion) && (v.Before == "" || versionBefore(src.Version, v.Before))
}

func versionBefore(a, b string) bool {
	numbers := func(version string) (parts []int) {
		for part := range strings.SplitSeq(version, ".") {
			number, _ := strconv.Atoi(part)
			parts = append(parts, number)
		}
		return parts
	}
	return slices.Compare(numbers(a), numbers(b)) < 0
}

// Reported is the offending construct, which may be a part of what matched.
func (f Finding) Reported() *syntax.Node {
	if n := f.Env.Node(f.Signal.Report); f.Signal.Report != "" && n != nil {
		return n
	}
	return f.Node
}

// Function names the function around the site, or is "".
func (f Finding) Function() string { return f.Source.FullName(f.Source.FunctionAt(f.Reported())) }

// Site identifies the finding wherever its function moves and however it is laid out.
func (f Finding) Site() string {
	statement := f.Reported()
	for statement.Parent != nil && !f.Source.Lang.Is(statement.Parent, match.Block) && statement.Parent.Line() == statement.Parent.EndLine() {
		statement = statement.Parent
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%s\n%s\n%s\n%s", f.Rule.Tag, f.Function(), match.Squash(statement), match.Squash(f.Reported())))
	return fmt.Sprintf("%x", sum[:8])
}

// Current is the offending code on one line.
func (f Finding) Current() string { return Excerpt(f.Reported().Text()) }

// Excerpt shortens code to fit in a sentence.
func Excerpt(code string) string {
	const width = 72
	runes := []rune(words.OneLine(code))
	if len(runes) > width {
		return string(runes[:width-1]) + "…"
	}
	return string(runes)
}

var captureName = regexp.MustCompile(`\$[A-Z][A-Z0-9_]*`)

// Say fills the learner's own names into one of the rule's texts.
func (f Finding) Say(text string) string {
	return captureName.ReplaceAllStringFunc(strings.TrimSpace(text), func(name string) string {
		if name == "$DETAIL" && f.detail != "" {
			return f.detail
		}
		return Excerpt(f.Env.Expand(name))
	})
}

// Hint gives a rung from 0 to HintRungs-1.
func (f Finding) Hint(rung int) string {
	if own := rung - (HintRungs - len(f.Variant.Hints)); own >= 0 {
		return f.Say(f.Variant.Hints[own])
	}
	return f.Say(f.Rule.Hints[rung])
}

// Docs links to the language's own documentation.
func (f Finding) Docs() string {
	if f.Variant.Docs != "" {
		return f.Variant.Docs
	}
	return f.Rule.Docs
}

// Around finds matches in a scope: "site", "file", a capture's name, or by
// default the outermost function around the site.
func (f Finding) Around(m *match.Matcher, within string) []match.Match {
	var scope *syntax.Node
	switch within {
	case "":
		scope = outermostFunction(f.Source, f.Node)
	case "site":
		scope = f.Node
	case "file":
		scope = f.Source.Tree.Root
	default:
		scope = f.Env.Node(within)
	}
	return slices.DeleteFunc(f.Source.Find(m, f.Env), func(found match.Match) bool {
		return scope == nil || found.Node.Start < scope.Start || found.Node.End > scope.End
	})
}
