package panes

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"chiron/engine/buffer"
	"chiron/themes"
)

// An Input is a line to type in, inside a pane.
type Input struct {
	Label, Placeholder string
	text               *buffer.Buffer
}

// newInput is empty.
func newInput(label, placeholder string) *Input {
	return &Input{Label: label, Placeholder: placeholder, text: buffer.New("", " ")}
}

// Text is what was typed.
func (in *Input) Text() string { return in.text.Text() }

// Set replaces the text, and puts the cursor behind it.
func (in *Input) Set(text string) {
	in.text = buffer.New("", " ")
	in.Paste(text)
}

// Paste joins lines with spaces.
func (in *Input) Paste(text string) { in.text.Paste(strings.ReplaceAll(text, "\n", " ")) }

// Key leaves Enter, Tab and the vertical keys to the pane.
func (in *Input) Key(key *tcell.EventKey) bool {
	if key.Key() == tcell.KeyCtrlW {
		in.text.DeleteTo(in.text.WordLeft())
		return true
	}
	return editLine(in.text, key)
}

// editLine handles the keys that an input shares with the editor.
func editLine(b *buffer.Buffer, key *tcell.EventKey) bool {
	extend, byWord := key.Modifiers()&tcell.ModShift != 0, key.Modifiers()&(tcell.ModCtrl|tcell.ModAlt) != 0
	left, right := b.Left, b.Right
	if byWord {
		left, right = b.WordLeft, b.WordRight
	}
	from, to := b.Selection()
	switch k := key.Key(); {
	case k == tcell.KeyRune && !byWord:
		b.Type(string(key.Rune()))
	case k == tcell.KeyLeft && from != to && !extend:
		b.MoveTo(from, false)
	case k == tcell.KeyRight && from != to && !extend:
		b.MoveTo(to, false)
	case k == tcell.KeyLeft:
		b.MoveTo(left(), extend)
	case k == tcell.KeyRight:
		b.MoveTo(right(), extend)
	case k == tcell.KeyHome && byWord:
		b.MoveTo(buffer.Pos{}, extend)
	case k == tcell.KeyEnd && byWord:
		b.MoveTo(b.End(), extend)
	case k == tcell.KeyHome:
		b.MoveTo(b.Home(), extend)
	case k == tcell.KeyEnd:
		b.MoveTo(b.LineEnd(), extend)
	case k == tcell.KeyBackspace && !byWord:
		b.Backspace()
	case k == tcell.KeyBackspace:
		b.DeleteTo(left())
	case k == tcell.KeyDelete:
		b.DeleteTo(right())
	default:
		return false
	}
	return true
}

// A spot is a place in folded text.
type spot struct{ row, column int }

// fold breaks the text at spaces, and hands each cell to place. It gives the spots of the cursor and of the end.
func (in *Input) fold(width int, place func(buffer.Cell, spot)) (cursor, end spot) {
	offset := 0
	for word := range strings.SplitAfterSeq(in.Text(), " ") {
		if size := Width(Span{Text: word}); end.column+size > width && size <= width {
			end = spot{end.row + 1, 0}
		}
		for cell := range buffer.Cells(word) {
			if end.column+cell.Width > width {
				end = spot{end.row + 1, 0}
			}
			if cell.Offset += offset; cell.Offset == in.text.Cursor().Col {
				cursor = end
			}
			place(cell, end)
			end.column += cell.Width
		}
		offset += len(word)
	}
	if end.column >= width {
		end = spot{end.row + 1, 0}
	}
	if in.text.Cursor().Col == offset {
		cursor = end
	}
	return cursor, end
}

// rows is how many it takes to show the whole text at a width.
func (in *Input) rows(width int) int {
	_, end := in.fold(max(1, width-Width(Span{Text: in.Label})), func(buffer.Cell, spot) {})
	return 1 + end.row
}

func (in *Input) draw(screen tcell.Screen, theme *themes.Theme, x, y, width int, active bool) {
	in.drawRows(screen, theme, x, y, width, 1, active)
}

// drawRows folds the text over several rows, and shows those up to the cursor's.
func (in *Input) drawRows(screen tcell.Screen, theme *themes.Theme, x, y, width, height int, active bool) {
	Fill(screen, x, y, width, height, theme.Text)
	used := Put(screen, x, y, width, S(theme.Accent.Bold(true), in.Label))
	if x, width = x+used, width-used; width < 1 {
		return
	}
	if in.Text() == "" {
		Put(screen, x, y, width, S(theme.Muted, in.Placeholder))
	}
	cursor, _ := in.fold(width, func(buffer.Cell, spot) {})
	top := max(0, cursor.row-height+1)
	from, to := in.text.Selection()
	in.fold(width, func(cell buffer.Cell, at spot) {
		style := theme.Text
		if cell.Offset >= from.Col && cell.Offset < to.Col {
			style = theme.Selection.On(style)
		}
		if row := at.row - top; row >= 0 && row < height {
			putCell(screen, x+at.column, y+row, cell, style)
		}
	})
	if active {
		screen.ShowCursor(x+cursor.column, y+cursor.row-top)
	}
}
