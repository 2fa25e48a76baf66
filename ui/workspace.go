package ui

import (
	"slices"
	"time"

	"chiron/engine/session"
	"chiron/engine/settings"
	"chiron/panes"
)

// A workspace is the screen that all modes share: a brief, the editor, the
// checks, the timer and the conversation. A mode fills the panes and adds its actions.
type workspace struct {
	*desk
	brief  *panes.Document
	source *panes.Source // nil outside drills
	files  *panes.List   // nil outside gauntlets
	checks panes.Pane
	timer  *panes.Timer
	talk   *panes.Conversation
	// terminal, while it is set, stands in for the editor.
	terminal *panes.Terminal

	editorHidden bool
	// front is the tab in view where the panes don't fit side by side.
	front panes.Pane
	// grown is the pane that has more room, since it has the focus or had it before the mouse came in.
	grown panes.Pane
	// talkFirst gives the conversation the room of the checks.
	talkFirst bool
}

func (w *Window) newWorkspace(d *desk, checks panes.Pane, talkTitle string) *workspace {
	ws := &workspace{
		desk: d, brief: panes.NewDocument(w.theme, "Brief"), checks: checks, timer: panes.NewTimer(w.theme),
		talk: panes.NewConversation(w.theme, talkTitle), editorHidden: w.app.Settings.Editor == settings.NoEditor,
	}
	v := d.view
	ws.front, v.focus = ws.brief, d.editor
	v.layout, v.panes, v.click, v.afterInput = ws.layout, ws.panes, ws.clickTab, d.afterInput
	v.escape = func() { v.focus = ws.main() }
	v.leave = ws.leave
	return ws
}

func (ws *workspace) leave() {
	if ws.terminal != nil {
		ws.terminal.Close()
	}
	ws.desk.leave()
}

// main is the pane in which the code is edited.
func (ws *workspace) main() panes.Pane {
	switch {
	case ws.terminal != nil:
		return ws.terminal
	case ws.editorHidden:
		return ws.checks
	}
	return ws.editor
}

// sides are the panes other than the editor.
func (ws *workspace) sides() []panes.Pane {
	switch {
	case ws.source != nil:
		return []panes.Pane{ws.brief, ws.checks, ws.talk, ws.source, ws.timer}
	case ws.files != nil && ws.checks != ws.files:
		return []panes.Pane{ws.brief, ws.files, ws.checks, ws.talk, ws.timer}
	}
	return []panes.Pane{ws.brief, ws.checks, ws.talk, ws.timer}
}

func (ws *workspace) panes() []panes.Pane {
	if ws.main() == ws.checks {
		return ws.sides()
	}
	return append([]panes.Pane{ws.main()}, ws.sides()...)
}

// bring puts a pane in view without taking the focus from the editor.
func (ws *workspace) bring(p panes.Pane) {
	if ws.front = p; ws.view.focus != ws.main() && !ws.view.zoomed {
		ws.view.focus = p
	}
}

func (ws *workspace) layout(a area) []panes.Pane {
	for _, p := range ws.sides() {
		p.Base().Header = nil
	}
	if !ws.pointer.inUse {
		ws.grown = ws.view.focus
	}
	if a.wide() {
		return ws.sideBySide(a)
	}
	if slices.Contains(ws.sides(), ws.view.focus) && ws.view.focus != ws.main() {
		ws.front = ws.view.focus
	}
	if ws.front == ws.main() {
		ws.front = ws.brief
	}
	if !ws.view.zoomed {
		ws.front.Base().Header = ws.tabs()
	}
	// The tabbed pane grows while it is being read.
	height := a.height * 2 / 5
	if ws.grown != nil && ws.grown != ws.main() || ws.talkFirst && ws.view.focus == ws.talk {
		height = a.height * 2 / 3
	}
	top, bottom := a.cutBottom(height)
	return []panes.Pane{top.place(ws.main()), bottom.place(ws.front)}
}

func (ws *workspace) tabbed() []panes.Pane {
	return slices.DeleteFunc(ws.sides(), func(p panes.Pane) bool { return p == ws.main() })
}

func (ws *workspace) tabs() (tabs []panes.Span) {
	for _, p := range ws.tabbed() {
		tab := panes.S(ws.theme.Muted, " "+p.Base().Title+" ")
		if badge := p.Base().Badge; p == ws.checks && len(badge) > 0 {
			tab = panes.S(badge[0].Style, tab.Text+badge[0].Text)
		}
		if p == ws.front {
			tab.Style = p.Base().TitleStyle().Bold(true).Underline(true)
		}
		tabs = append(tabs, tab)
	}
	return tabs
}

func (ws *workspace) clickTab(p panes.Pane, column int) {
	if at := panes.TabAt(ws.tabs(), column); p == ws.front && p.Base().Header != nil && at >= 0 {
		ws.view.focus = ws.tabbed()[at]
	}
}

func (ws *workspace) sideBySide(a area) []panes.Pane {
	const leastRows = 5
	left, right := a.cutLeft(min(max(a.width*3/8, 46), 72))
	left, timer := left.cutBottom(ws.timer.Height())
	placed := []panes.Pane{timer.place(ws.timer)}

	// The brief takes what it needs, and the conversation what is left or, beside the source, what it has to show.
	share := left.height * 2 / 3
	if ws.grown == ws.talk {
		share = left.height / 3
	}
	// The newest message must be seen whole, if it can be, and a question above all.
	if beside := left.height - ws.talk.Needs(left.width); ws.talkFirst {
		share = max(min(left.height/2, beside), leastRows)
	} else if ws.source == nil {
		share = min(share, max(beside, left.height/3))
	}
	brief, left := left.cutTop(max(3, min(ws.brief.Height(left.width), share)))
	if ws.source != nil && left.height >= 2*leastRows {
		var source area
		source, left = left.cutBottom(max(3, min(ws.talk.Height(left.width)+1, left.height-leastRows)))
		placed = append(placed, source.place(ws.source))
	} else if ws.source != nil && ws.view.focus == ws.source {
		placed = append(placed, left.place(ws.source))
		left.height = 0
	}
	if placed = append(placed, brief.place(ws.brief)); left.height > 0 {
		placed = append(placed, left.place(ws.talk))
	}

	if ws.main() != ws.checks {
		height := max(right.height*3/10, 8)
		if ws.grown == ws.checks || ws.files != nil && ws.grown == ws.files {
			height = right.height / 2
		}
		var editor area
		editor, right = right.cutBottom(height)
		placed = append(placed, editor.place(ws.main()))
	}
	if ws.files != nil && ws.checks != ws.files {
		var files area
		files, right = right.cutLeft(max(right.width*2/5, 30))
		placed = append(placed, files.place(ws.files))
	}
	return append(placed, right.place(ws.checks))
}

func (ws *workspace) countdown() []panes.Span {
	state := ws.timer.State
	switch {
	case state.Phase().Untimed:
		return nil
	case state.Paused:
		return []panes.Span{panes.S(ws.theme.Warn.Bold(true), "paused · "+session.Clock(state.Remaining)+" left")}
	case state.Remaining < 0:
		return []panes.Span{panes.S(ws.theme.Warn.Bold(true), session.Clock(state.Remaining)+" over")}
	}
	// A countdown rounds up, so that it starts on the whole minute.
	return []panes.Span{panes.S(ws.theme.Text.Bold(true), session.Clock(state.Remaining+time.Second-1)), panes.S(ws.theme.Muted, " left")}
}

// jump goes to a place in the code.
func (ws *workspace) jump(name string, line int) {
	if file := ws.editor.Named(name); file != nil {
		file.Closed = false
		ws.editor.Show(file)
		file.GoTo(line)
		ws.view.focus = ws.main()
	}
}

// whereToEdit tells someone with no editor pane where the files are.
func (ws *workspace) whereToEdit() []panes.Line {
	if ws.app.Settings.Editor != settings.NoEditor {
		return nil
	}
	return []panes.Line{{}, panes.L(panes.S(ws.theme.Muted, "Edit the files in "), panes.S(ws.theme.Text, ws.folder.dir))}
}
