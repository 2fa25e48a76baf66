package panes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extensionast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"chiron/themes"
)

type markdown struct {
	theme    *themes.Theme
	language string
	source   []byte
}

var markdownParser = goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()

// Markdown renders a brief or a report. Code blocks that name no language are in the given one.
func Markdown(theme *themes.Theme, language, source string) []Line {
	m := markdown{theme, language, []byte(source)}
	return m.blocks(markdownParser.Parse(text.NewReader(m.source)), true)
}

func (m markdown) blocks(parent ast.Node, spaced bool) (lines []Line) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		if _, afterHeading := n.PreviousSibling().(*ast.Heading); spaced && len(lines) > 0 && !afterHeading {
			lines = append(lines, Line{})
		}
		lines = append(lines, m.block(n)...)
	}
	return lines
}

func (m markdown) block(node ast.Node) (lines []Line) {
	switch n := node.(type) {
	case *ast.Heading:
		style := m.theme.Accent
		if n.Level != 2 {
			style = m.theme.Text
		}
		return []Line{L(m.inline(n, style.Bold(true))...)}
	case *ast.FencedCodeBlock:
		return m.code(n, cmp.Or(string(n.Language(m.source)), m.language))
	case *ast.CodeBlock, *ast.HTMLBlock:
		return m.code(n, m.language)
	case *ast.Blockquote:
		return prefixed(S(m.theme.Muted, "│ "), m.blocks(n, true))
	case *ast.List:
		for item, number := n.FirstChild(), n.Start; item != nil; item, number = item.NextSibling(), number+1 {
			bullet, body := "• ", m.blocks(item, false)
			if n.IsOrdered() {
				bullet = fmt.Sprintf("%d. ", number)
				for i := range body {
					body[i].Number = number
				}
			}
			lines = append(lines, prefixed(S(m.theme.Muted, bullet), body)...)
		}
		return lines
	case *extensionast.Table:
		return m.table(n)
	}
	return []Line{L(m.inline(node, m.theme.Text)...)}
}

// table lines the columns up. Only the last one wraps.
func (m markdown) table(n *extensionast.Table) []Line {
	const gap = 2
	lines, cells := make([]Line, n.ChildCount()), []ast.Node{}
	for row := n.FirstChild(); row != nil; row = row.NextSibling() {
		cells = append(cells, row.FirstChild())
	}
	for start := 0; cells[0] != nil; start += gap {
		widest := start
		for i, cell := range cells {
			padding := S(m.theme.Text, strings.Repeat(" ", start-Width(lines[i].Spans...)))
			lines[i].Spans, lines[i].Hang = slices.Concat(lines[i].Spans, []Span{padding}, m.inline(cell, m.theme.Text.Bold(i == 0))), start
			widest, cells[i] = max(widest, Width(lines[i].Spans...)), cell.NextSibling()
		}
		start = widest
	}
	return lines
}

func (m markdown) code(n ast.Node, language string) []Line {
	lines := codeLines(m.theme, language, string(n.Lines().Value(m.source)))
	for i := range lines {
		lines[i].Hang = 2
	}
	return prefixed(S(m.theme.Text, "  "), lines)
}

// prefixed puts a mark before the first line, and indents the rest to match.
func prefixed(mark Span, lines []Line) []Line {
	for i, line := range lines {
		lines[i].Spans, lines[i].Hang = slices.Concat([]Span{mark}, line.Spans), line.Hang+Width(mark)
		mark.Text = strings.Repeat(" ", Width(mark))
	}
	return lines
}

func (m markdown) inline(parent ast.Node, style tcell.Style) (spans []Span) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.Text:
			spans = append(spans, S(style, strings.ReplaceAll(string(n.Value(m.source)), "\n", " ")))
			if n.SoftLineBreak() || n.HardLineBreak() {
				spans = append(spans, S(style, " "))
			}
		case *ast.CodeSpan:
			spans = append(spans, m.inline(n, m.theme.Warn)...)
		case *ast.Emphasis:
			spans = append(spans, m.inline(n, style.Bold(true))...)
		case *ast.RawHTML: // such as the <T> of a generic type
			spans = append(spans, S(style, string(n.Segments.Value(m.source))))
		case *ast.AutoLink:
			spans = append(spans, S(m.theme.Accent, string(n.URL(m.source))))
		case *ast.Link: // such as handlers[i](event)
			spans = slices.Concat(spans, []Span{S(style, "[")}, m.inline(n, style), []Span{S(style, "]("+string(n.Destination)+")")})
		default:
			spans = append(spans, m.inline(n, style)...)
		}
	}
	return spans
}
