package panes

import (
	"iter"
	"strings"

	"github.com/gdamore/tcell/v2"

	"chiron/engine/buffer"
)

// wrap breaks at spaces, and inside a word only if that is longer than a row.
func (l Line) wrap(width int) []Line {
	room := width - l.rightWidth(width)
	if l.Clip || Width(l.Spans...) <= room || room < 2 {
		return []Line{l}
	}
	hang := min(l.Hang, width/2)
	rows, used := []Line{{Right: l.Right, Fill: l.Fill}}, 0
	add := func(span Span, size int) {
		row := &rows[len(rows)-1]
		row.Spans, used = append(row.Spans, span), used+size
	}
	breakRow := func(style tcell.Style) {
		rows, used, room = append(rows, Line{Fill: l.Fill}), 0, width
		add(S(style.Underline(false), strings.Repeat(" ", hang)), hang)
	}
	for word := range wordsIn(l.Spans) {
		size := Width(word...)
		if strings.HasSuffix(word[len(word)-1].Text, " ") {
			size--
		}
		if used+size > room && size <= width-hang && used > hang {
			breakRow(word[0].Style)
		}
		for _, part := range word {
			for cell := range buffer.Cells(part.Text) {
				if used+cell.Width > room && cell.Text == " " {
					continue
				} else if used+cell.Width > room {
					breakRow(part.Style)
				}
				add(S(part.Style, cell.Text).Clicking(part.Click), cell.Width)
			}
		}
	}
	return rows
}

// wordsIn yields each word with the space after it. A word may have several styles, as code before a comma does.
func wordsIn(spans []Span) iter.Seq[[]Span] {
	return func(yield func([]Span) bool) {
		var word []Span
		for _, span := range spans {
			for text := range strings.SplitAfterSeq(span.Text, " ") {
				if word = append(word, S(span.Style, text).Clicking(span.Click)); strings.HasSuffix(text, " ") {
					if !yield(word) {
						return
					}
					word = nil
				}
			}
		}
		if word != nil {
			yield(word)
		}
	}
}

func wrapAll(lines []Line, width int) (rows []Line) {
	for _, line := range lines {
		rows = append(rows, line.wrap(width)...)
	}
	return rows
}

// Wrap gives rows that fit a width, and at most so many.
func Wrap(lines []Line, width, most int) []Line {
	rows := wrapAll(lines, width)
	return rows[:min(len(rows), most)]
}
