package panes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"chiron/themes"
)

type markdown struct {
	theme    *themes.Theme
	language string
	source   []byte
}

// Markdown renders a brief or a report. Code blocks that name no language are in the given one.
func Markdown(theme *themes.Theme, language, source string) []Line {
	m := markdown{theme, language, []byte(source)}
	return m.blocks(goldmark.DefaultParser().Parse(text.NewReader(m.source)), true)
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
			bullet := "• "
			if n.IsOrdered() {
				bullet = fmt.Sprintf("%d. ", number)
			}
			lines = append(lines, prefixed(S(m.theme.Muted, bullet), m.blocks(item, false))...)
		}
		return lines
	}
	return []Line{L(m.inline(node, m.theme.Text)...)}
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
