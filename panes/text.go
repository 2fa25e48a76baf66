// Package panes holds the widgets. They belong to the UI goroutine, and they
// draw all text as cells, so that nothing in it can act as a style tag or an
// escape sequence.
package panes

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"chiron/engine/buffer"
)

// A Span is text in one style.
type Span struct {
	Text  string
	Style tcell.Style
}

// A Line is a paragraph, which wraps.
type Line struct {
	Spans []Span
	// Right is set against the right edge of the first row.
	Right []Span
	// Hang indents the rows after the first.
	Hang int
	// Clip cuts the line off instead of wrapping it.
	Clip bool
	// Fill, if set, is the style of the rest of the row.
	Fill *tcell.Style
}

// L makes a line of spans.
func L(spans ...Span) Line { return Line{Spans: spans} }

// S makes a span.
func S(style tcell.Style, text string) Span { return Span{text, style} }

// Hanging gives the line with its later rows indented.
func (l Line) Hanging(columns int) Line {
	l.Hang = columns
	return l
}

// Lines splits plain text at its line ends, and indents it.
func Lines(style tcell.Style, indent int, text string) []Line {
	var lines []Line
	for line := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		lines = append(lines, L(S(style, strings.Repeat(" ", indent)+line)).Hanging(indent))
	}
	return lines
}

// Width counts terminal cells.
func Width(spans ...Span) (width int) {
	for _, span := range spans {
		for cell := range buffer.Cells(span.Text) {
			width += cell.Width
		}
	}
	return width
}

// visible stands in for what would act on the terminal, or take no room.
func visible(text string) string {
	r, _ := utf8.DecodeRuneInString(text)
	switch {
	case len(text) == 1 && r >= ' ' && r < 0x7f:
		return text
	case r == '\t':
		return " "
	case r < ' ':
		return string('␀' + r)
	case unicode.IsControl(r) || !utf8.ValidString(text) || uniseg.StringWidth(text) == 0:
		return "�"
	}
	return text
}

func putCell(screen tcell.Screen, x, y int, cell buffer.Cell, style tcell.Style) {
	if cell.Text == "\t" {
		Fill(screen, x, y, cell.Width, 1, style)
		return
	}
	screen.Put(x, y, visible(cell.Text), style)
}

// Put draws spans in one row, ends them with … if they don't fit, and gives the width used.
func Put(screen tcell.Screen, x, y, width int, spans ...Span) (used int) {
	for _, span := range spans {
		for cell := range buffer.Cells(span.Text) {
			if used+cell.Width > width {
				if width > 0 {
					screen.Put(x+width-1, y, "…", span.Style)
				}
				return max(width, 0)
			}
			putCell(screen, x+used, y, cell, span.Style)
			used += cell.Width
		}
	}
	return used
}

// Fill blanks a rectangle.
func Fill(screen tcell.Screen, x, y, width, height int, style tcell.Style) {
	for row := range height {
		for column := range width {
			screen.Put(x+column, y+row, " ", style)
		}
	}
}

func (l Line) draw(screen tcell.Screen, x, y, width int, restyle func(tcell.Style) tcell.Style) {
	styled := func(spans []Span) []Span {
		out := make([]Span, len(spans))
		for i, span := range spans {
			out[i] = Span{span.Text, restyle(span.Style)}
		}
		return out
	}
	if l.Fill != nil {
		Fill(screen, x, y, width, 1, restyle(*l.Fill))
	}
	right := l.rightWidth(width)
	Put(screen, x, y, width-right, styled(l.Spans)...)
	Put(screen, x+width-right+1, y, right-1, styled(l.Right)...)
}

func (l Line) rightWidth(width int) int {
	if len(l.Right) == 0 {
		return 0
	}
	return min(Width(l.Right...)+1, max(width/2, width-Width(l.Spans...)))
}

// wrap breaks at spaces, and inside a word only if that is longer than a row.
func (l Line) wrap(width int) []Line {
	room := width - l.rightWidth(width)
	if l.Clip || Width(l.Spans...) <= room || room < 2 {
		return []Line{l}
	}
	hang := min(l.Hang, width/2)
	rows, used := []Line{{Right: l.Right, Fill: l.Fill}}, 0
	add := func(text string, style tcell.Style, size int) {
		row := &rows[len(rows)-1]
		row.Spans, used = append(row.Spans, Span{text, style}), used+size
	}
	breakRow := func(style tcell.Style) {
		rows, used, room = append(rows, Line{Fill: l.Fill}), 0, width
		add(strings.Repeat(" ", hang), style.Underline(false), hang)
	}
	for _, span := range l.Spans {
		for word := range strings.SplitAfterSeq(span.Text, " ") {
			size := Width(Span{Text: strings.TrimSuffix(word, " ")})
			if used+size > room && size <= width-hang && used > hang {
				breakRow(span.Style)
			}
			for cell := range buffer.Cells(word) {
				if used+cell.Width > room && cell.Text == " " {
					continue
				} else if used+cell.Width > room {
					breakRow(span.Style)
				}
				add(cell.Text, span.Style, cell.Width)
			}
		}
	}
	return rows
}

func wrapAll(lines []Line, width int) (rows []Line) {
	for _, line := range lines {
		rows = append(rows, line.wrap(width)...)
	}
	return rows
}

func unchanged(style tcell.Style) tcell.Style { return style }

// DrawAbove draws lines across the screen so that they end just above a row.
func DrawAbove(screen tcell.Screen, lines []Line, width, bottom int, fill tcell.Style) {
	rows := wrapAll(lines, width-1)
	rows = rows[:min(len(rows), bottom/2)]
	for i, row := range rows {
		row.Fill = &fill
		row.draw(screen, 0, bottom-len(rows)+i, width, unchanged)
	}
}
