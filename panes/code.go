package panes

import (
	"fmt"
	"strconv"

	"github.com/alecthomas/chroma/v2"
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"chiron/engine/buffer"
	"chiron/themes"
)

// A Mark sets lines off, counted from 1.
type Mark struct {
	First, Last int
	// Symbol stands in the gutter of the first line.
	Symbol string
	Style  tcell.Style
	Tinted bool
}

// A File is a text as a pane shows it.
type File struct {
	Name string
	*buffer.Buffer
	Marks []Mark
	// Unsaved is true while there are edits that no check has seen.
	Unsaved bool
	// A Closed file has no tab, and a Locked one can be read but not changed.
	Closed, Locked bool
	// Wraps is for a locked file of prose or logs, which is read a line at a time.
	Wraps bool

	colours   *Colours
	top, left int
	// seen is the cursor that the view last followed, and centre asks to put it mid-pane.
	seen   buffer.Pos
	centre bool
	size   [2]int
	// rowLines has the line in each row that was drawn wrapped.
	rowLines []int
}

// NewFile has rough colours until SetColours.
func NewFile(name, text string) *File {
	indent := "  "
	if lexerFor(name).Config().Name == "Go" {
		indent = "\t"
	}
	return &File{Name: name, Buffer: buffer.New(text, indent), colours: &Colours{byText: map[string][]run{}}}
}

// SetColours takes what Lex found, for this or an earlier version.
func (f *File) SetColours(c *Colours) { f.colours = c }

// GoTo puts the cursor on the first character of a line, counted from 1, in the middle of the pane.
func (f *File) GoTo(line int) {
	f.MoveTo(buffer.Pos{Line: clamp(line-1, 0, f.Lines()-1)}, false)
	f.MoveTo(f.Home(), false)
	f.centre = true
}

// ScrollTo puts a line, counted from 0, at the top.
func (f *File) ScrollTo(line int) { f.top = max(line, 0) }

func (f *File) gutter() int { return max(3, len(strconv.Itoa(f.Lines()))) + 2 }

// follow scrolls to the cursor when that has moved, and leaves the wheel alone otherwise.
func (f *File) follow(width, height int, editing bool) {
	cursor, margin := f.Cursor(), min(2, (height-1)/2)
	if f.centre {
		f.top = clamp(cursor.Line-height/3, 0, f.Lines()-height)
	}
	if f.centre || cursor != f.seen || editing && f.size != [2]int{width, height} {
		f.top = clamp(f.top, min(cursor.Line+margin, f.Lines()-1)-height+1, cursor.Line-margin)
		column := f.Column(cursor)
		if f.left = clamp(f.left, column-width+2, column); column < width-1 {
			f.left = 0
		}
	}
	f.top, f.seen, f.centre, f.size = clamp(f.top, 0, f.Lines()-1), cursor, false, [2]int{width, height}
}

// A view is how a File is drawn this time.
type view struct {
	theme   *themes.Theme
	editing bool
	query   buffer.Query
	pair    []buffer.Pos
}

func (f *File) draw(screen tcell.Screen, v view, x, y, width, height int) {
	gutter := f.gutter()
	if f.Wraps {
		f.drawWrapped(screen, v, x, y, width, height)
		return
	}
	f.follow(width-gutter, height, v.editing)
	if here, there, ok := f.MatchingBracket(f.isProse); ok && v.editing {
		v.pair = []buffer.Pos{here, there}
	}
	for row := range min(height, f.Lines()-f.top) {
		line := f.top + row
		tint, number, symbol := themes.Tint{}, v.theme.Muted, S(v.theme.Muted, " ")
		for _, mark := range f.Marks {
			if line+1 >= mark.First && line+1 <= mark.Last {
				if symbol = S(mark.Style.Bold(true), mark.Symbol); line+1 > mark.First {
					symbol.Text = "│"
				}
				if mark.Tinted {
					tint = v.theme.Region
				}
			}
		}
		if v.editing && line == f.Cursor().Line {
			tint, number = v.theme.CurrentLine, v.theme.Text.Bold(true)
		}
		Put(screen, x, y+row, gutter, symbol, S(number, fmt.Sprintf("%*d ", gutter-2, line+1)))
		Fill(screen, x+gutter, y+row, width-gutter, 1, tint.On(v.theme.Text))
		f.drawLine(screen, v, line, tint, x+gutter, y+row, width-gutter)
	}
}

// isProse is true inside comments and strings, as far as they have been coloured.
func (f *File) isProse(p buffer.Pos) bool {
	runs, ok := f.colours.byText[f.Line(p.Line)]
	kind := kindAt(runs, p.Col)
	return ok && (kind.InCategory(chroma.Comment) || kind.InSubCategory(chroma.LiteralString))
}

func (f *File) drawLine(screen tcell.Screen, v view, line int, tint themes.Tint, x, y, width int) {
	text := f.Line(line)
	runs, matches := f.colours.of(f.Name, line, text), v.query.In(text)
	from, to := f.Selection()
	selected := func(col int) bool {
		p := buffer.Pos{Line: line, Col: col}
		return !p.Before(from) && p.Before(to)
	}
	end, kind, base := 0, chroma.Text, tint.On(v.theme.Text)
	for cell := range buffer.Cells(text) {
		if end = cell.Column + cell.Width - f.left; end > width {
			screen.Put(x+width-1, y, "›", tint.On(v.theme.Muted))
			return
		}
		if cell.Column < f.left {
			continue
		}
		if next := kindAt(runs, cell.Offset); next != kind {
			kind, base = next, tint.On(v.theme.Token(next))
		}
		style := base
		for _, at := range matches {
			if cell.Offset >= at[0] && cell.Offset < at[1] {
				style = v.theme.Region.On(style).Underline(true)
			}
		}
		for _, bracket := range v.pair {
			if bracket.Line == line && bracket.Col == cell.Offset {
				style = tint.On(v.theme.Accent).Bold(true).Underline(true)
			}
		}
		if selected(cell.Offset) {
			style = v.theme.Selection.On(style)
		}
		putCell(screen, x+cell.Column-f.left, y, cell, style)
	}
	if selected(len(text)) && end >= 0 && end < width {
		screen.Put(x+end, y, " ", v.theme.Selection.On(v.theme.Text))
	}
}

func (f *File) wheel(action tview.MouseAction, height int) {
	f.top = clamp(f.top+wheel(action), 0, max(f.top, f.Lines()-height))
	f.left = max(0, f.left+4*map[tview.MouseAction]int{tview.MouseScrollLeft: -1, tview.MouseScrollRight: 1}[action])
}

// A Source shows a file that can't be edited.
type Source struct {
	Frame
	File *File
}

// NewSource shows the file from its top.
func NewSource(theme *themes.Theme, title string, file *File) *Source {
	return &Source{newFrame(theme, title), file}
}

// Draw implements tview.Primitive.
func (s *Source) Draw(screen tcell.Screen) {
	s.drawFrame(screen)
	x, y, width, height := s.Inside()
	s.File.draw(screen, view{theme: s.Theme}, x, y, width, height)
	s.drawScroll(screen, s.File.top, s.File.Lines())
}

// Key implements Pane.
func (s *Source) Key(key *tcell.EventKey) bool {
	_, _, _, height := s.Inside()
	rows, vertical := scrollBy(key, height)
	columns, horizontal := map[tcell.Key]int{tcell.KeyLeft: -8, tcell.KeyRight: 8}[key.Key()]
	s.File.top, s.File.left = clamp(s.File.top+rows, 0, s.File.Lines()-height), max(0, s.File.left+columns)
	return vertical || horizontal
}

// Mouse implements Pane.
func (s *Source) Mouse(action tview.MouseAction, _ *tcell.EventMouse) {
	_, _, _, height := s.Inside()
	s.File.wheel(action, height)
}

// ScrollTo implements Scroller.
func (s *Source) ScrollTo(row int) { s.File.ScrollTo(row) }
