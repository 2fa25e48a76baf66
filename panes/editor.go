package panes

import (
	"fmt"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"chiron/engine/buffer"
	"chiron/engine/words"
	"chiron/themes"
)

const shownCompletions = 6

// An Editor edits files, one to a tab.
type Editor struct {
	Frame
	Files []*File
	// Empty is shown while the file in front is closed.
	Empty []Line

	current int
	bar     *bar
	// sought is the last text searched for.
	sought      string
	completions []string
	completion  int
	dragging    bool
}

// NewEditor needs a file before it is drawn.
func NewEditor(theme *themes.Theme) *Editor { return &Editor{Frame: newFrame(theme, "Editor")} }

// File is the one in front.
func (e *Editor) File() *File {
	e.current = clamp(e.current, 0, len(e.Files)-1)
	return e.Files[e.current]
}

// Named looks a file up, or gives nil.
func (e *Editor) Named(name string) *File {
	if at := slices.IndexFunc(e.Files, func(f *File) bool { return f.Name == name }); at >= 0 {
		return e.Files[at]
	}
	return nil
}

// Show brings a file to the front.
func (e *Editor) Show(file *File) {
	e.current, e.bar, e.completions = max(0, slices.Index(e.Files, file)), nil, nil
}

// NextFile goes round the tabs.
func (e *Editor) NextFile() {
	for i := range e.Files {
		if next := e.Files[(e.current+1+i)%len(e.Files)]; !next.Closed {
			e.Show(next)
			return
		}
	}
}

// tabs has a span for each file. Those that are closed, or that would push the front one out of sight, are empty.
func (e *Editor) tabs() []Span {
	tabs := make([]Span, len(e.Files))
	for i, file := range e.Files {
		if file.Closed {
			continue
		}
		tabs[i] = S(e.Theme.Muted, " "+file.Name+" ")
		if i == e.current {
			tabs[i].Style = e.TitleStyle().Underline(len(e.Files) > 1)
		}
		if file.Unsaved {
			tabs[i].Text += "● "
		}
	}
	_, _, width, _ := e.Inside()
	for i := 0; i < e.current && Width(tabs[:e.current+1]...) >= width; i++ {
		tabs[i].Text = words.If(i == 0, "…")
	}
	return tabs
}

// Changeable is true if the file in front takes edits.
func (e *Editor) Changeable() bool { return !e.File().Closed && !e.File().Locked }

// textArea leaves the last row to the bar while that is open.
func (e *Editor) textArea() (x, y, width, height int) {
	x, y, width, height = e.Inside()
	if e.bar != nil {
		height = max(0, height-1)
	}
	return x, y, width, height
}

// Draw implements tview.Primitive.
func (e *Editor) Draw(screen tcell.Screen) {
	file := e.File()
	e.Header = append(e.tabs(), e.Badge...)
	e.drawFrame(screen)
	x, y, width, height := e.textArea()
	if file.Closed {
		e.drawLines(screen, e.Empty)
		return
	}
	v := view{theme: e.Theme, editing: true}
	if e.bar != nil {
		v.query = buffer.NewQuery(e.sought)
	}
	file.draw(screen, v, x, y, width, height)
	e.drawScroll(screen, file.top, file.Lines())

	column := file.Column(file.Cursor())
	place := S(e.Theme.Muted, fmt.Sprintf(" %d:%d ", file.Cursor().Line+1, column+1))
	_, _, _, full := e.Inside()
	Put(screen, x+width-Width(place)-1, y+full, Width(place), place)

	cursorX, cursorY := x+file.gutter()+column-file.left, y+file.Cursor().Line-file.top
	switch {
	case e.bar != nil:
		e.bar.draw(screen, e.Theme, x+1, y+height, width-2, e.Active)
	case e.Active && !file.Wraps && cursorY >= y && cursorY < y+height && cursorX >= x+file.gutter() && cursorX < x+width:
		screen.ShowCursor(cursorX, cursorY)
		e.drawCompletions(screen, cursorX-Width(Span{Text: file.WordBefore()})-1, cursorY)
	}
}

func (e *Editor) drawCompletions(screen tcell.Screen, x, cursorY int) {
	left, top, width, height := e.textArea()
	first := max(0, e.completion-shownCompletions+1)
	words := e.completions[first:min(len(e.completions), first+shownCompletions)]
	widest := 0
	for _, word := range words {
		widest = min(width, max(widest, Width(Span{Text: word})+2))
	}
	x, y := clamp(x, left, left+width-widest), cursorY+1
	if y+len(words) > top+height {
		y = max(top, cursorY-len(words))
	}
	for i, word := range words {
		style := e.Theme.Bar.On(e.Theme.Text)
		if first+i == e.completion {
			style = e.Theme.Selection.On(e.Theme.Text)
		}
		Fill(screen, x, y+i, widest, 1, style)
		Put(screen, x+1, y+i, widest-1, S(style, word))
	}
}

// Complete finishes the word from the open files, or offers a choice. It is false if no word fits.
func (e *Editor) Complete() bool {
	if e.completions != nil {
		e.completion = (e.completion + 1) % len(e.completions)
		return true
	}
	found := e.findCompletions()
	if len(e.completions) == 1 {
		e.acceptCompletion()
	}
	return found
}

func (e *Editor) findCompletions() bool {
	var others []*buffer.Buffer
	for _, file := range e.Files {
		others = append(others, file.Buffer)
	}
	e.completions, e.completion = e.File().Completions(others...), 0
	return e.completions != nil
}

func (e *Editor) acceptCompletion() {
	file, word := e.File(), e.completions[e.completion]
	if prefix := file.WordBefore(); len(prefix) <= len(word) {
		file.Paste(word[len(prefix):])
	}
	e.completions = nil
}

func (e *Editor) completionKey(key *tcell.EventKey) bool {
	count := len(e.completions)
	switch key.Key() {
	case tcell.KeyUp:
		e.completion = (e.completion + count - 1) % count
	case tcell.KeyDown:
		e.completion = (e.completion + 1) % count
	case tcell.KeyEnter, tcell.KeyTab:
		e.acceptCompletion()
	case tcell.KeyEscape:
		e.completions = nil
	case tcell.KeyRune, tcell.KeyBackspace:
		editLine(e.File().Buffer, key)
		e.findCompletions()
	default:
		e.completions = nil
		return false
	}
	return true
}

// Key implements Pane.
func (e *Editor) Key(key *tcell.EventKey) bool {
	if e.bar != nil {
		return e.barKey(key)
	}
	if e.completions != nil && e.completionKey(key) {
		return true
	}
	file, extend := e.File(), key.Modifiers()&tcell.ModShift != 0
	_, _, _, height := e.textArea()
	if _, isMotion := scrollBy(key, height); !e.Changeable() && (key.Key() == tcell.KeyRune || !isMotion && key.Key() != tcell.KeyLeft && key.Key() != tcell.KeyRight) {
		return false
	}
	switch key.Key() {
	case tcell.KeyUp, tcell.KeyDown:
		rows, _ := scrollBy(key, height)
		file.MoveLines(rows, extend)
	case tcell.KeyPgUp, tcell.KeyPgDn:
		rows, _ := scrollBy(key, height)
		file.MoveLines(rows, extend)
		file.top = clamp(file.top+rows, 0, file.Lines()-height)
	case tcell.KeyEnter:
		file.Newline()
	case tcell.KeyTab:
		file.Tab()
	case tcell.KeyBacktab:
		file.Outdent()
	default:
		return editLine(file.Buffer, key)
	}
	return true
}

// Paste implements Typist.
func (e *Editor) Paste(text string) {
	if e.completions = nil; e.bar != nil {
		e.bar.Paste(text)
		e.bar.changed()
	} else if e.Changeable() {
		e.File().Paste(text)
	}
}

// Mouse implements Pane.
func (e *Editor) Mouse(action tview.MouseAction, event *tcell.EventMouse) {
	file := e.File()
	left, top, _, height := e.textArea()
	x, y := event.Position()
	at := file.At(file.top+y-top, max(0, x-left-file.gutter())+file.left)
	if file.Wraps && len(file.rowLines) > 0 {
		at = buffer.Pos{Line: file.rowLines[clamp(y-top, 0, len(file.rowLines)-1)]}
	}
	switch {
	case action == tview.MouseLeftDown && y < top:
		if tab := TabAt(e.tabs(), x-left); tab >= 0 {
			e.Show(e.Files[tab])
		}
	case action == tview.MouseLeftDown:
		e.Show(file)
		e.dragging = true
		file.MoveTo(at, event.Modifiers()&tcell.ModShift != 0)
		file.seen = file.Cursor() // scrolling under the pointer would turn a click into a drag
	case action == tview.MouseMove && e.dragging:
		file.MoveTo(at, true)
	case action == tview.MouseLeftUp:
		e.dragging = false
	case action == tview.MouseLeftDoubleClick && y >= top:
		file.SelectWord()
	default:
		file.wheel(action, height)
	}
}

// ScrollTo implements Scroller.
func (e *Editor) ScrollTo(row int) { e.File().ScrollTo(row) }
