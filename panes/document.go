package panes

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"chiron/themes"
)

// A Document is text that wraps and scrolls.
type Document struct {
	Frame
	// Reveal is a line to scroll to at the next draw, or -1.
	Reveal int

	lines []Line
	rows  []Line
	width int
	// top is the first row in view, of so many shown.
	top, shown int
}

// NewDocument is empty.
func NewDocument(theme *themes.Theme, title string) *Document {
	return &Document{Frame: newFrame(theme, title), Reveal: -1}
}

// Set keeps the scroll position.
func (d *Document) Set(lines []Line) { d.lines, d.width = lines, -1 }

// Height is what the pane needs to show everything at a width.
func (d *Document) Height(width int) int { return len(d.layout(width-4)) + 2 }

func (d *Document) layout(width int) []Line {
	if d.width != width {
		d.rows, d.width = wrapAll(d.lines, width), width
	}
	return d.rows
}

// Draw implements tview.Primitive.
func (d *Document) Draw(screen tcell.Screen) {
	d.drawFrame(screen)
	_, _, _, height := d.Inside()
	d.drawRows(screen, height)
}

func (d *Document) drawRows(screen tcell.Screen, height int) {
	x, y, width, full := d.padded()
	rows := d.layout(width)
	if d.Reveal >= 0 {
		d.top, d.Reveal = len(wrapAll(d.lines[:min(d.Reveal, len(d.lines))], width)), -1
	}
	d.top = clamp(d.top, 0, len(rows)-height)
	for i, row := range rows[d.top:max(d.top, min(len(rows), d.top+height))] {
		row.draw(screen, x, y+i, width, unchanged)
	}
	if d.drawScroll(screen, d.top, len(rows)+full-height); d.top+height < len(rows) {
		more := S(d.Theme.Muted, " ▾ more ")
		Put(screen, x+width-Width(more), y+full, Width(more), more)
	}
	d.shown = height
}

// Key implements Pane.
func (d *Document) Key(key *tcell.EventKey) bool {
	_, _, _, height := d.Inside()
	rows, ok := scrollBy(key, height)
	d.top = clamp(d.top+rows, 0, len(d.rows))
	return ok
}

// Mouse implements Pane.
func (d *Document) Mouse(action tview.MouseAction, event *tcell.EventMouse) {
	left, top, _, _ := d.padded()
	if x, y := event.Position(); action == tview.MouseLeftDown && y >= top && y-top < min(d.shown, len(d.rows)-d.top) && d.top >= 0 {
		d.rows[d.top+y-top].click(x - left)
	}
	d.top += wheel(action)
}

// ScrollTo implements Scroller.
func (d *Document) ScrollTo(row int) { d.top = row }
