package panes

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"chiron/themes"
)

// A Pane is a widget that can have the focus.
type Pane interface {
	tview.Primitive
	Base() *Frame
	// Key reports whether the pane used the key.
	Key(*tcell.EventKey) bool
	Mouse(tview.MouseAction, *tcell.EventMouse)
}

// A Typist is a Pane that takes text, so letters are never commands while it has the focus.
type Typist interface{ Paste(text string) }

// A Frame is a pane's border and title.
type Frame struct {
	*tview.Box
	Theme *themes.Theme
	Title string
	// Badge follows the title.
	Badge []Span
	// Header, if set, replaces both, as a row of tabs does.
	Header []Span
	Active bool

	// scrollable is how many rows were out of view at the last draw.
	scrollable int
}

// A Scroller is a Pane whose scroll bar can be dragged.
type Scroller interface{ ScrollTo(row int) }

// OnScrollBar is true of a cell of the right border, while that shows a bar.
func (f *Frame) OnScrollBar(column, row int) bool {
	x, y, width, height := f.Inside()
	return f.scrollable > 0 && column == x+width && row >= y && row < y+height
}

// RowAtBar is the row to scroll to for a pointer at a height on the bar.
func (f *Frame) RowAtBar(row int) int {
	_, y, _, height := f.Inside()
	return clamp(row-y, 0, height-1) * f.scrollable / max(height-1, 1)
}

// newFrame is for embedding in a pane.
func newFrame(theme *themes.Theme, title string) Frame {
	return Frame{Box: tview.NewBox(), Theme: theme, Title: title}
}

// Base implements Pane.
func (f *Frame) Base() *Frame { return f }

// Key implements Pane.
func (*Frame) Key(*tcell.EventKey) bool { return false }

// Mouse implements Pane.
func (*Frame) Mouse(tview.MouseAction, *tcell.EventMouse) {}

// Inside is the area within the border.
func (f *Frame) Inside() (x, y, width, height int) {
	x, y, width, height = f.GetRect()
	return x + 1, y + 1, max(0, width-2), max(0, height-2)
}

// padded is Inside with a margin on both sides.
func (f *Frame) padded() (x, y, width, height int) {
	x, y, width, height = f.Inside()
	return x + 1, y, max(0, width-2), height
}

// TitleStyle shows whether the pane has the focus.
func (f *Frame) TitleStyle() tcell.Style {
	if f.Active {
		return f.Theme.Accent.Bold(true)
	}
	return f.Theme.Text
}

// drawFrame clears the pane. A heavier line marks the focus, so that it shows without colour too.
func (f *Frame) drawFrame(screen tcell.Screen) {
	x, y, width, height := f.GetRect()
	if width < 2 || height < 2 {
		return
	}
	f.scrollable = 0
	Fill(screen, x+1, y+1, width-2, height-2, f.Theme.Text)
	style, pieces := f.Theme.Border, [...]string{"─", "│", "┌", "┐", "└", "┘"}
	if f.Active {
		style, pieces = f.Theme.Accent, [...]string{"━", "┃", "┏", "┓", "┗", "┛"}
	}
	right, bottom := x+width-1, y+height-1
	for column := x + 1; column < right; column++ {
		screen.Put(column, y, pieces[0], style)
		screen.Put(column, bottom, pieces[0], style)
	}
	for row := y + 1; row < bottom; row++ {
		screen.Put(x, row, pieces[1], style)
		screen.Put(right, row, pieces[1], style)
	}
	for i, corner := range [...][2]int{{x, y}, {right, y}, {x, bottom}, {right, bottom}} {
		screen.Put(corner[0], corner[1], pieces[2+i], style)
	}
	header := f.Header
	if header == nil {
		header = append([]Span{S(f.TitleStyle(), " "+f.Title+" ")}, f.Badge...)
	}
	Put(screen, x+1, y, width-2, header...)
}

// drawLines fills the pane from the top, as far as it goes.
func (f *Frame) drawLines(screen tcell.Screen, lines []Line) {
	x, y, width, height := f.padded()
	rows := wrapAll(lines, width)
	for i, row := range rows[:min(len(rows), height)] {
		row.draw(screen, x, y+i, width, unchanged)
	}
}

// drawScroll marks on the right border which rows of the total are in view.
func (f *Frame) drawScroll(screen tcell.Screen, top, total int) {
	x, y, width, height := f.Inside()
	if f.scrollable = total - height; total <= height || height == 0 {
		return
	}
	length := max(1, height*height/total)
	start := min(height-length, (top*(height-length)+total-height-1)/(total-height))
	style := f.Theme.Muted
	if f.Active {
		style = f.Theme.Accent
	}
	for row := range length {
		screen.Put(x+width, y+start+row, "▐", style)
	}
}

const wheelRows = 3

// scrollBy reads a key as a number of rows; ok is false for other keys.
func scrollBy(key *tcell.EventKey, page int) (rows int, ok bool) {
	const everything = 1 << 30
	rows, ok = map[tcell.Key]int{
		tcell.KeyUp: -1, tcell.KeyDown: 1, tcell.KeyPgUp: -max(1, page-1), tcell.KeyPgDn: max(1, page-1),
		tcell.KeyHome: -everything, tcell.KeyEnd: everything,
	}[key.Key()]
	if !ok && key.Key() == tcell.KeyRune {
		rows, ok = map[rune]int{'k': -1, 'j': 1}[key.Rune()]
	}
	return rows, ok
}

func wheel(action tview.MouseAction) int {
	return map[tview.MouseAction]int{tview.MouseScrollUp: -wheelRows, tview.MouseScrollDown: wheelRows}[action]
}

func clamp(value, least, most int) int { return max(least, min(value, most)) }
