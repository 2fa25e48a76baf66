package drill

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chiron/engine/match"
	"chiron/engine/rules"
	"chiron/engine/source"
	"chiron/engine/syntax"
)

// A cheat is a named attempt. Those made here must not be solved.
type cheat struct{ name, text string }

// cheatsOn damages an honest solution in every mechanical way, so that a
// rule's author needs to write only the cheats that take thought.
func cheatsOn(f rules.Finding, solution *match.Source) []cheat {
	original := f.Source
	site := original.StatementOf(f.Reported())
	cheats := []cheat{
		{"the flawed statement deleted", splice(site, "")},
		{"the flawed statement commented out", splice(site, commentedOut(original, site))},
	}
	line := source.MapLine(original.Tree.Text, solution.Tree.Text, f.Reported().Line())
	for _, function := range solution.Functions() {
		if strings.Contains(original.Tree.Text, function.Text()) || solution.FunctionAt(function.Parent) != nil {
			continue
		}
		function.Walk(func(n *syntax.Node) bool {
			cheats = append(cheats, damage(solution, n, original.Tree.Text)...)
			return true
		})
	}
	lines := source.SplitLines(solution.Tree.Text)
	line = min(line, len(lines)) - 1
	return append(cheats,
		cheat{"a placeholder added", strings.Join(slices.Insert(slices.Clone(lines), line, solution.Lang.Comment+" TODO: finish this\n"), "")},
		cheat{"a bracket left open", strings.Join(slices.Insert(slices.Clone(lines), line, "((\n"), "")},
	)
}

var lowerWord = regexp.MustCompile(`(?:^\W| )([a-z]{3,})\b`)

func damage(src *match.Source, n *syntax.Node, original string) []cheat {
	var cheats []cheat
	add := func(what string, at *syntax.Node, text string) {
		name := fmt.Sprintf("%s on line %d of the solution, `%s`", what, at.Line(), rules.Excerpt(at.Text()))
		cheats = append(cheats, cheat{name, splice(at, text)})
	}
	lang := src.Lang
	if isStatement(src, n) && !slices.Contains([]string{"pass", "break", "break;"}, n.Text()) {
		add("a statement dropped", n, "")
		body := strings.ReplaceAll(n.Text(), "\n", "\n\t")
		never := strings.ReplaceAll(lang.NeverRun, "\n", "\n"+src.Tree.IndentAt(n.Start))
		add("a statement made unreachable", n, strings.ReplaceAll(strings.Replace(never, "%s", body, 1), "\t", source.IndentUnit(original)))
	}
	if condition := conditionOf(src, n); condition != nil {
		not := "!"
		if lang.ID == "py" {
			not = "not "
		}
		add("a condition inverted", condition, not+"("+condition.Text()+")")
	}
	if number, err := strconv.Atoi(n.Text()); err == nil && lang.Is(n, match.Literal) && number > 1 && strings.Contains(original, n.Text()) {
		add("a number changed", n, strconv.Itoa(number+7))
	}
	if word := lowerWord.FindStringSubmatchIndex(n.Text()); lang.Is(n, match.String) && word != nil && strings.Count(original, n.Text()[word[2]:word[3]]) == 1 {
		add("a text changed", n, n.Text()[:word[2]]+"zzz"+n.Text()[word[3]:])
	}
	return cheats
}

func isStatement(src *match.Source, n *syntax.Node) bool {
	if !n.Named || n.Comment || !src.Lang.Is(n.Parent, match.Block) || src.Lang.Is(n, match.Function) {
		return false
	}
	// In some grammars a case holds its label beside its statements.
	return !src.Lang.Is(n.Parent, match.Arm) || n.Line() > n.Parent.Line()
}

func conditionOf(src *match.Source, n *syntax.Node) *syntax.Node {
	if !src.Lang.Is(n, match.Branch) {
		return nil
	}
	condition := n.Child("condition")
	if condition == nil {
		condition = n.Parts()[2]
	}
	if strings.HasPrefix(condition.Text(), "let") {
		return nil
	}
	return match.Unwrap(condition)
}

func splice(n *syntax.Node, text string) string {
	return n.Tree.Text[:n.Start] + text + n.Tree.Text[n.End:]
}

func commentedOut(src *match.Source, n *syntax.Node) string {
	mark := src.Lang.Comment + " "
	return mark + strings.ReplaceAll(n.Text(), "\n", "\n"+mark) + "\n"
}
