package rules

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chiron/engine/match"
	"chiron/engine/source"
	"chiron/engine/syntax"
)

// WithImports adds to an attempt the imports that its fix needs. In Go, where
// an unused import doesn't compile, it also drops those that the fix left unused.
func (f Finding) WithImports(attempt string) string {
	edited, err := f.Source.WithText(attempt)
	if err != nil {
		return attempt
	}
	known := maps.Clone(f.Source.Lang.KnownImports)
	if known == nil {
		known = map[string]string{}
	}
	maps.Copy(known, f.Variant.Imports)
	before, after := freeNames(f.Source), freeNames(edited)
	isGo := f.Source.Lang.ID == "go"
	for _, name := range slices.Sorted(maps.Keys(known)) {
		switch {
		case after[name] <= before[name]:
		case isGo:
			attempt = addGoImport(attempt, name, known[name])
		default:
			attempt = addImport(edited, attempt, name, known[name])
		}
	}
	for name := range before {
		if isGo && after[name] == 0 {
			attempt = dropGoImport(attempt, name)
		}
	}
	return attempt
}

// freeNames counts the uses of names that the file doesn't declare.
func freeNames(src *match.Source) map[string]int {
	counts := map[string]int{}
	src.Tree.Root.Walk(func(n *syntax.Node) bool {
		isUse := match.IsName(n) && (!match.IsMemberName(n) || src.Lang.ID != "go" && src.Lang.ID != "py")
		if isUse && (src.Lang.ID != "go" || strings.HasPrefix(src.Tree.Text[n.End:], ".")) && src.DeclarationOf(n) == nil {
			counts[n.Text()]++
		}
		return !src.Lang.Is(n, match.Import)
	})
	return counts
}

func addImport(parsed *match.Source, text, name, line string) string {
	src, err := parsed.WithText(text)
	if err != nil {
		return text
	}
	for _, existing := range src.WithRole(match.Import) {
		named := slices.ContainsFunc(slices.Collect(existing.Tokens()), func(t *syntax.Node) bool {
			// "from os import path" doesn't bind os, nor does a module's name in quotes.
			return t.Text() == name && match.IsName(t) && t.Parent.Field != "module_name"
		})
		if named || strings.TrimSpace(existing.Text()) == line {
			return text
		}
	}
	at, separator := importPlace(src)
	if at == 0 {
		return line + "\n\n" + text
	}
	return text[:at] + separator + line + text[at:]
}

// importPlace is the end of the file's leading imports, or else of its preamble.
func importPlace(src *match.Source) (offset int, separator string) {
	separator = "\n\n"
	for _, n := range src.Tree.Root.Children {
		switch {
		case src.Lang.Is(n, match.Import):
			offset = withCommentBehind(n)
			if !strings.HasPrefix(n.Text(), "package") {
				separator = "\n"
			}
		case src.Lang.Is(match.Unwrap(n), match.String) || strings.HasPrefix(n.Text(), "#!") || strings.HasPrefix(n.Text(), "//!"):
			offset = n.End
		case !n.Comment && !strings.HasPrefix(n.Text(), "@file"):
			return offset, separator
		}
	}
	return offset, separator
}

type goImports struct {
	file  *ast.File
	lines []string
	fset  *token.FileSet
}

func parseGoImports(text string) (goImports, bool) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", syntax.MaskInvalid(text), parser.ImportsOnly)
	return goImports{file, source.SplitLines(text), fset}, err == nil
}

// index is of the line that holds the position, counted from 0.
func (g goImports) index(pos token.Pos) int { return g.fset.PositionFor(pos, false).Line - 1 }

func (g goImports) replace(from, to int, lines ...string) string {
	return strings.Join(slices.Replace(g.lines, from, to, lines...), "")
}

func goImportName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	return path.Base(majorVersion.ReplaceAllString(strings.Trim(spec.Path.Value, "\"`"), ""))
}

// majorVersion ends a path such as math/rand/v2 or yaml.v3, and is no part of the package's name.
var majorVersion = regexp.MustCompile(`[/.]v\d+$`)

func addGoImport(text, name, importPath string) string {
	g, ok := parseGoImports(text)
	if !ok || slices.ContainsFunc(g.file.Imports, func(spec *ast.ImportSpec) bool { return goImportName(spec) == name }) {
		return text
	}
	quoted := strconv.Quote(importPath)
	for _, decl := range g.file.Decls {
		block, ok := decl.(*ast.GenDecl)
		if !ok || len(block.Specs) == 0 || block.Specs[0].(*ast.ImportSpec).Path.Value == `"C"` {
			continue
		}
		first, last := g.index(block.Pos()), g.index(block.End())
		if !block.Lparen.IsValid() {
			spec := strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(g.lines[first]), "import"))
			return addGoImport(g.replace(first, first+1, "import (\n", "\t"+spec+"\n", ")\n"), name, importPath)
		}
		if first == last {
			return g.replace(last+1, last+1, "import "+quoted+"\n")
		}
		return g.insertSorted(block, quoted)
	}
	after := g.index(g.file.Name.End()) + 1
	return g.replace(after, after, "\n", "import "+quoted+"\n")
}

// insertSorted keeps the standard library apart from the rest, as goimports does.
func (g goImports) insertSorted(block *ast.GenDecl, quoted string) string {
	standard := func(quoted string) bool { return !strings.Contains(strings.Split(quoted, "/")[0], ".") }
	at := -1
	for _, spec := range block.Specs {
		other := spec.(*ast.ImportSpec).Path.Value
		if standard(other) != standard(quoted) {
			continue
		}
		if other > quoted {
			at = g.index(spec.Pos())
			break
		}
		at = g.index(spec.End()) + 1
	}
	line := "\t" + quoted + "\n"
	switch {
	case at >= 0:
		return g.replace(at, at, line)
	case standard(quoted):
		at = g.index(block.Lparen) + 1
		return g.replace(at, at, line, "\n")
	}
	at = g.index(block.Rparen)
	return g.replace(at, at, "\n", line)
}

func dropGoImport(text, name string) string {
	g, ok := parseGoImports(text)
	if !ok {
		return text
	}
	for _, decl := range g.file.Decls {
		block, ok := decl.(*ast.GenDecl)
		if !ok {
			continue
		}
		i := slices.IndexFunc(block.Specs, func(spec ast.Spec) bool { return goImportName(spec.(*ast.ImportSpec)) == name })
		first, last := g.index(block.Pos()), g.index(block.End())
		switch {
		case i < 0:
		case len(block.Specs) == 1:
			if first > 0 && g.lines[first-1] == "\n" {
				first--
			}
			return g.replace(first, last+1)
		case first < last:
			line := g.index(block.Specs[i].Pos())
			return g.replace(line, line+1)
		}
	}
	return text
}
