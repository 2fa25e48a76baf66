package panes

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"chiron/themes"
)

// A Conversation is a log with an input line under it.
type Conversation struct {
	*Document
	Input *Input
	// Send gets a line when Enter is pressed.
	Send func(text string)
	// Latest is the line at which the newest message begins.
	Latest int

	height int
}

// NewConversation is empty.
func NewConversation(theme *themes.Theme, title string) *Conversation {
	return &Conversation{Document: NewDocument(theme, title), Input: newInput("› ", "")}
}

// Needs is the height at which the newest message shows whole.
func (c *Conversation) Needs(width int) int {
	return len(wrapAll(c.lines[min(c.Latest, len(c.lines)):], width-4)) + 2 + c.Input.rows(width-4)
}

// Draw implements tview.Primitive.
func (c *Conversation) Draw(screen tcell.Screen) {
	c.drawFrame(screen)
	x, y, width, height := c.padded()
	rows := clamp(c.Input.rows(width), 1, height/2)
	if height != c.height && c.Latest > 0 { // a pane that shrinks would leave the newest message out of sight
		c.height, c.Reveal = height, c.Latest
	}
	if height > 0 {
		c.drawRows(screen, height-rows)
		c.Input.drawRows(screen, c.Theme, x, y+height-rows, width, rows, c.Active)
	}
}

// Key implements Pane.
func (c *Conversation) Key(key *tcell.EventKey) bool {
	if key.Key() == tcell.KeyCtrlU {
		c.Input.Set("")
		return true
	} else if key.Key() != tcell.KeyEnter {
		return c.Input.Key(key) || c.Document.Key(key)
	}
	c.Submit()
	return true
}

// Submit sends what has been typed, if anything has.
func (c *Conversation) Submit() {
	if text := strings.TrimSpace(c.Input.Text()); text != "" {
		c.Input.Set("")
		c.Send(text)
	}
}

// Paste implements Typist.
func (c *Conversation) Paste(text string) { c.Input.Paste(text) }
