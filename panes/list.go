package panes

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
	"github.com/sahilm/fuzzy"

	"chiron/themes"
)

// An Item is one choice in a List.
type Item struct {
	// Key is what a filter matches, and what keeps the selection when the list changes.
	Key   string
	Lines []Line
	// After follows the item and is no part of it, as the next heading does.
	After []Line
	// Choose may be nil.
	Choose func()
}

func (item Item) rows(width int) []Line { return wrapAll(slices.Concat(item.Lines, item.After), width) }

// A drawnRow is a line on the screen, and the item that it belongs to, or -1.
type drawnRow struct {
	Line
	item, indent int
}

// A List is items to choose from.
type List struct {
	Frame
	// Intro stands above the items, and Empty in their place when there are none.
	Intro, Empty []Line
	// Moved is true once the user has steered.
	Moved bool
	// Quiet shows the selection only while the list has the focus.
	Quiet bool
	// Eager makes one click choose, as in a menu. Otherwise the first one only selects.
	Eager bool
	// Steered, if set, is called after the user has moved the selection or changed the filter.
	Steered func()

	all, items []Item
	filter     *Input
	selected   int
	first      int
	drawn      []drawnRow
}

// NewList is empty.
func NewList(theme *themes.Theme, title string) *List { return &List{Frame: newFrame(theme, title)} }

// Set keeps the selection on its item if the user has steered, and else at the top.
func (l *List) Set(items []Item) {
	previous, _ := l.Selected()
	l.all = items
	l.applyFilter()
	if l.selected = 0; l.Moved {
		l.Select(previous.Key)
	}
}

// Select goes to the item with that key, if there is one.
func (l *List) Select(key string) {
	l.selected = max(0, slices.IndexFunc(l.items, func(item Item) bool { return item.Key == key }))
}

// Index is the place of the selection among the items that are shown.
func (l *List) Index() int { return l.selected }

// Selected is false for an empty list.
func (l *List) Selected() (Item, bool) {
	if l.selected >= len(l.items) {
		return Item{}, false
	}
	return l.items[l.selected], true
}

type keys []Item

func (k keys) String(i int) string { return k[i].Key }
func (k keys) Len() int            { return len(k) }

func (l *List) applyFilter() {
	if l.items = l.all; l.filter == nil || l.filter.Text() == "" {
		return
	}
	l.items = nil
	for _, found := range fuzzy.FindFrom(l.filter.Text(), keys(l.all)) {
		l.items = append(l.items, l.all[found.Index])
	}
}

// Height is what the pane needs to show everything at a width.
func (l *List) Height(width int) int {
	height := 2 + len(wrapAll(l.Intro, width-4))
	if l.filter != nil {
		height += 2
	}
	for _, item := range l.all {
		height += len(item.rows(width - 6))
	}
	return height
}

// Draw implements tview.Primitive.
func (l *List) Draw(screen tcell.Screen) {
	l.drawFrame(screen)
	x, y, width, height := l.padded()
	intro := l.Intro
	if l.filter != nil {
		l.filter.draw(screen, l.Theme, x, y, width, l.Active)
		intro = slices.Concat([]Line{{}, {}}, intro)
	}
	if len(l.items) == 0 {
		intro = slices.Concat(intro, l.Empty)
	}
	l.drawn = l.drawn[:0]
	for _, row := range wrapAll(intro, width) {
		if len(l.drawn) < height {
			row.draw(screen, x, y+len(l.drawn), width, unchanged)
			l.drawn = append(l.drawn, drawnRow{row, -1, 0})
		}
	}
	l.scroll(width-2, height-len(l.drawn))
	shown := 0
	for i := l.first; i < len(l.items) && len(l.drawn) < height; i++ {
		rows := l.items[i].rows(width - 2)
		own := len(rows) - len(wrapAll(l.items[i].After, width-2))
		for n, row := range rows[:min(len(rows), height-len(l.drawn))] {
			l.drawRow(screen, row, i == l.selected && n == 0 && (l.Active || !l.Quiet))
			if l.drawn = append(l.drawn, drawnRow{row, i, 2}); n >= own {
				l.drawn[len(l.drawn)-1].item = -1
			}
		}
		shown++
	}
	if shown > 0 && shown < len(l.items) {
		l.drawScroll(screen, l.first*height/shown, len(l.items)*height/shown)
	}
}

func (l *List) drawRow(screen tcell.Screen, row Line, selected bool) {
	x, y, width, _ := l.padded()
	y += len(l.drawn)
	restyle := unchanged
	if selected {
		restyle = l.Theme.Selection.On
		Fill(screen, x, y, width, 1, restyle(l.Theme.Text))
		screen.Put(x, y, "▸", restyle(l.Theme.Accent))
	}
	row.draw(screen, x+2, y, width-2, restyle)
}

// scroll wraps only the items near the selection, since a list may have thousands.
func (l *List) scroll(width, height int) {
	l.selected = clamp(l.selected, 0, len(l.items)-1)
	l.first = min(l.first, l.selected)
	for i, rows := l.selected, 0; i >= l.first && i < len(l.items); i-- {
		if rows += len(l.items[i].rows(width)); rows > height {
			l.first = min(i+1, l.selected)
		}
	}
}

// Choose acts on the selected item.
func (l *List) Choose() {
	if item, ok := l.Selected(); ok && item.Choose != nil {
		item.Choose()
	}
}

// Key implements Pane.
func (l *List) Key(key *tcell.EventKey) bool {
	if key.Key() == tcell.KeyEnter {
		l.Choose()
		return true
	}
	if l.filter != nil && l.filter.Key(key) {
		l.filtered()
		return true
	}
	rows, ok := scrollBy(key, len(l.drawn))
	l.move(rows)
	return ok
}

func (l *List) filtered() {
	l.applyFilter()
	l.steerTo(0)
}

func (l *List) move(by int) {
	if by != 0 {
		l.steerTo(l.selected + by)
	}
}

func (l *List) steerTo(index int) {
	if l.selected, l.Moved = clamp(index, 0, len(l.items)-1), true; l.Steered != nil {
		l.Steered()
	}
}

// Mouse implements Pane.
func (l *List) Mouse(action tview.MouseAction, event *tcell.EventMouse) {
	l.move(wheel(action) / wheelRows)
	left, top, _, _ := l.padded()
	x, y := event.Position()
	if action != tview.MouseLeftDown || y < top || y-top >= len(l.drawn) {
		return
	}
	if row := l.drawn[y-top]; !row.click(x-left-row.indent) && row.item >= 0 {
		again := l.selected == row.item && l.Active
		if l.steerTo(row.item); again || l.Eager {
			l.Choose()
		}
	}
}

// ScrollTo implements Scroller. The view follows the selection, so that is what moves.
func (l *List) ScrollTo(row int) { l.move(row*(len(l.items)-1)/max(l.scrollable, 1) - l.selected) }

// NewMenu is a List in which one click chooses.
func NewMenu(theme *themes.Theme, title string) *List {
	l := NewList(theme, title)
	l.Eager = true
	return l
}

// A Finder is a List with a fuzzy filter.
type Finder struct{ *List }

// NewFinder shows the placeholder until something is typed.
func NewFinder(theme *themes.Theme, title, placeholder string) Finder {
	l := NewMenu(theme, title)
	l.filter, l.Empty = newInput("› ", placeholder), []Line{L(S(theme.Muted, "Nothing matches."))}
	return Finder{l}
}

// Paste implements Typist.
func (f Finder) Paste(text string) {
	f.filter.Paste(text)
	f.filtered()
}
