package ui

import (
	"slices"

	"github.com/gdamore/tcell/v2"
)

type cell struct {
	text  string
	style tcell.Style
}

// A canvas takes a frame, and passes on only the rows that changed. Panes draw over one another,
// and tcell locks and measures for each cell that it is given.
type canvas struct {
	tcell.Screen
	width, height int
	cells, shown  []cell
}

func (c *canvas) begin(screen tcell.Screen) {
	c.Screen = screen
	if width, height := screen.Size(); width != c.width || height != c.height {
		c.width, c.height, c.cells, c.shown = width, height, make([]cell, width*height), make([]cell, width*height)
	}
}

// Put takes one grapheme, as the panes give it, and doesn't say how wide that is.
func (c *canvas) Put(x, y int, text string, style tcell.Style) (rest string, width int) {
	if x >= 0 && x < c.width && y >= 0 && y < c.height {
		c.cells[y*c.width+x] = cell{text, style}
	}
	return "", 0
}

func (c *canvas) flush() {
	for y := range c.height {
		row, shown := c.cells[y*c.width:][:c.width], c.shown[y*c.width:][:c.width]
		if slices.Equal(row, shown) {
			continue
		}
		for x, one := range row {
			c.Screen.Put(x, y, one.text, one.style)
		}
		copy(shown, row)
	}
}
