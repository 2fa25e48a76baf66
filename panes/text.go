// Package panes holds the widgets. They belong to the UI goroutine, and they
// draw all text as cells, so that nothing in it can act as a style tag or an
// escape sequence.
package panes

import (
	"slices"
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
	// Click, if set, makes it a button in a List or a Document.
	Click func()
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
	// Number is that of the item in a numbered list that the line belongs to, or 0.
	Number int
}

// L makes a line of spans.
func L(spans ...Span) Line { return Line{Spans: spans} }

// S makes a span.
func S(style tcell.Style, text string) Span { return Span{Text: text, Style: style} }

// Clicking gives the span as a button.
func (s Span) Clicking(click func()) Span {
	s.Click = click
	return s
}

// Clicking gives the line with all of its text as a button.
func (l Line) Clicking(click func()) Line {
	l.Spans = slices.Clone(l.Spans)
	for i := range l.Spans {
		l.Spans[i].Click = click
	}
	return l
}

// click presses the button at a column, and is false if there is none.
func (l Line) click(column int) bool {
	at := TabAt(l.Spans, column)
	if column < 0 || at < 0 || l.Spans[at].Click == nil {
		return false
	}
	l.Spans[at].Click()
	return true
}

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
			out[i] = S(restyle(span.Style), span.Text)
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

func unchanged(style tcell.Style) tcell.Style { return style }

// DrawAbove draws rows across the screen so that they end just above another.
func DrawAbove(screen tcell.Screen, rows []Line, width, bottom int, fill tcell.Style) {
	for i, row := range rows {
		row.Fill = &fill
		row.draw(screen, 0, bottom-len(rows)+i, width, unchanged)
	}
}

// TabAt is the index of the span that is drawn at a column, or -1.
func TabAt(tabs []Span, column int) int {
	for i, tab := range tabs {
		if column -= Width(tab); column < 0 {
			return i
		}
	}
	return -1
}
