package panes

import (
	"fmt"

	"github.com/gdamore/tcell/v2"

	"chiron/themes"
)

// wrappedRows gives a line in rows, with what the query finds marked.
func (f *File) wrappedRows(v view, line, width int, tint themes.Tint) []Line {
	text, style, at := f.Line(line), tint.On(v.theme.Text), 0
	var spans []Span
	for _, found := range v.query.In(text) {
		spans, at = append(spans, S(style, text[at:found[0]]), S(v.theme.Region.On(style).Underline(true), text[found[0]:found[1]])), found[1]
	}
	return wrapAll([]Line{{Spans: append(spans, S(style, text[at:])), Hang: 2, Fill: &style}}, width)
}

func (f *File) drawWrapped(screen tcell.Screen, v view, x, y, width, height int) {
	gutter, cursor := f.gutter(), f.Cursor()
	if f.centre || cursor != f.seen {
		room := height
		if f.centre {
			room /= 2
		}
		// first is the earliest line from which the cursor's line is still in view.
		first := cursor.Line
		for room -= len(f.wrappedRows(v, first, width-gutter, themes.Tint{})); first > 0; first-- {
			if room -= len(f.wrappedRows(v, first-1, width-gutter, themes.Tint{})); room < 0 {
				break
			}
		}
		f.top = clamp(f.top, first, cursor.Line)
	}
	f.top, f.seen, f.centre, f.rowLines = clamp(f.top, 0, f.Lines()-1), cursor, false, nil
	for line := f.top; line < f.Lines() && len(f.rowLines) < height; line++ {
		tint, number := themes.Tint{}, S(v.theme.Muted, fmt.Sprintf(" %*d ", gutter-2, line+1))
		if v.editing && line == cursor.Line {
			tint, number.Style = v.theme.Selection, v.theme.Text.Bold(true)
		}
		Put(screen, x, y+len(f.rowLines), gutter, number)
		rows := f.wrappedRows(v, line, width-gutter, tint)
		for _, row := range rows[:min(len(rows), height-len(f.rowLines))] {
			row.draw(screen, x+gutter, y+len(f.rowLines), width-gutter, unchanged)
			f.rowLines = append(f.rowLines, line)
		}
	}
}
