package panes

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"chiron/themes"
)

// Calendar is a heat map of as many weeks as fit, a year at most. counts are by date, as 2006-01-02.
func Calendar(theme *themes.Theme, counts map[string]int, today time.Time, width int) []Line {
	const label, year, busy = 4, 53, 6.0
	weeks := clamp((width-label)/2, 1, year)
	// Dates are stepped in UTC, where every day has 24 hours.
	last := time.Date(today.Year(), today.Month(), today.Day(), 0, 0, 0, 0, time.UTC)
	first := last.AddDate(0, 0, -(int(last.Weekday())+6)%7-7*(weeks-1))
	months := strings.Repeat(" ", label)
	for week := range weeks - 1 {
		if monday := first.AddDate(0, 0, 7*week); monday.Day() <= 7 {
			months = fmt.Sprintf("%-*s%s", label+2*week, months, monday.Format("Jan"))
		}
	}
	lines := []Line{clipped(S(theme.Muted, months))}
	for row, name := range []string{"Mon", "", "Wed", "", "Fri", "", "Sun"} {
		spans := []Span{S(theme.Muted, fmt.Sprintf("%-*s", label, name))}
		for day := first.AddDate(0, 0, row); !day.After(last); day = day.AddDate(0, 0, 7) {
			cell, style := theme.Heat(float64(counts[day.Format(time.DateOnly)]) / busy)
			spans = append(spans, S(style, cell+" "))
		}
		lines = append(lines, clipped(spans...))
	}
	return lines
}

func clipped(spans ...Span) Line { return Line{Spans: spans, Clip: true} }

// Meter fills a share, from 0 to 1, of a width. It is thin, so that those in a table stay apart.
func Meter(theme *themes.Theme, style tcell.Style, share float64, width int) []Span {
	filled := clamp(int(share*float64(width)+0.5), 0, width)
	return []Span{S(style, strings.Repeat("━", filled)), S(theme.Border, strings.Repeat("─", width-filled))}
}

// A Column is one bar of a Chart. NaN leaves a gap.
type Column struct {
	Value float64
	Style tcell.Style
}

// A Chart is bars that stand on an axis, the newest on the right.
type Chart struct {
	Columns []Column
	// Top is the value at the top, and Mark, if set, one that is drawn as a line.
	Top, Mark float64
	// From and To label the two ends.
	From, To string
}

const axisWidth = 5

// ChartRoom is how many columns a Chart can show at a width.
func ChartRoom(width int) int { return max(1, (width-axisWidth)/2) }

// Lines takes height rows, the axis and its labels among them.
func (c Chart) Lines(theme *themes.Theme, width, height int) (lines []Line) {
	const widest = 5
	rows, eighths := max(1, height-2), []rune(" ▁▂▃▄▅▆▇█")
	columns := c.Columns[max(0, len(c.Columns)-ChartRoom(width)):]
	each := clamp((width-axisWidth)/max(len(columns), 1), 2, widest)
	markRow := int(math.Ceil(c.Mark/c.Top*float64(rows))) - 1
	for row := rows - 1; row >= 0; row-- {
		axis, blank := "    │", " "
		switch row {
		case markRow:
			axis, blank = fmt.Sprintf("%3.0f ┤", c.Mark), "┄"
		case rows - 1:
			axis = fmt.Sprintf("%3.0f ┤", c.Top)
		}
		spans := []Span{S(theme.Muted, axis)}
		for _, column := range columns {
			bar := S(theme.Border, strings.Repeat(blank, each-1))
			if !math.IsNaN(column.Value) {
				// A value of nothing still shows, unlike a gap.
				if filled := max(1, int(math.Round(8*float64(rows)*column.Value/c.Top))) - 8*row; filled > 0 {
					bar = S(column.Style, strings.Repeat(string(eighths[min(filled, 8)]), each-1))
				}
			}
			spans = append(spans, S(theme.Border, blank), bar)
		}
		lines = append(lines, clipped(spans...))
	}
	length := min(width-axisWidth, max(each*len(columns), len(c.From)+len(c.To)+2))
	return append(lines, clipped(S(theme.Muted, "  0 └"+strings.Repeat("─", max(length, 0)))),
		clipped(S(theme.Muted, fmt.Sprintf("%*s%s%*s", axisWidth+1, "", c.From, length-len(c.From)-1, c.To))))
}

// Beside sets two blocks side by side, each wrapped to its own width.
func Beside(theme *themes.Theme, left []Line, leftWidth int, right []Line, rightWidth int) []Line {
	left, right = wrapAll(left, leftWidth), wrapAll(right, rightWidth)
	lines := make([]Line, max(len(left), len(right)))
	for i := range lines {
		var spans []Span
		if i < len(left) {
			spans = slices.Clone(left[i].Spans)
		}
		if i < len(right) {
			spans = append(append(spans, S(theme.Text, strings.Repeat(" ", max(0, leftWidth-Width(spans...))+2))), right[i].Spans...)
		}
		lines[i] = clipped(spans...)
	}
	return lines
}

// Bar fills a share, from 0 to 1, of a width.
func Bar(theme *themes.Theme, style tcell.Style, share float64, width int) []Span {
	filled := clamp(int(share*float64(width)+0.5), 0, width)
	return []Span{S(style, strings.Repeat("█", filled)), S(theme.Border, strings.Repeat("░", width-filled))}
}
