package ui

import (
	"fmt"
	"go/format"
	"maps"

	"chiron/panes"
)

// actions adds those of the editor to a mode's own.
func (ws *workspace) actions(own map[string]func()) map[string]func() {
	own["editor-pane"] = func() { ws.editorHidden = !ws.editorHidden }
	warnOnLeaving := func(title, question, yes string) {
		own["quit"] = func() { ws.confirm(title, question, yes, ws.tview.Stop) }
		own["home"] = func() { ws.confirm(title, question, yes, ws.showHome) }
	}
	if ws.terminal != nil {
		warnOnLeaving("Your editor is open", "What it hasn't saved will be left to its own recovery file.", "Close it and leave")
		return own
	}
	if ws.failing {
		warnOnLeaving("Not saved", "Your last edits couldn't be written. If they still can't, a copy goes into a temporary folder, provided that has room.", "Leave all the same")
	}
	if ws.editor.File().Closed {
		return own
	}
	own["own-editor"] = ws.openOwnEditor
	if ws.view.focus == ws.editor {
		maps.Copy(own, ws.editorActions(ws.editor))
	} else if !ws.editorHidden {
		own["next-file"] = ws.nextFile
	}
	return own
}

func (ws *workspace) nextFile() {
	ws.editor.NextFile()
	ws.view.focus = ws.editor
}

func (w *Window) editorActions(e *panes.Editor) map[string]func() {
	file := e.File()
	unless := func(done func() bool, otherwise string) func() {
		return func() {
			if !done() {
				w.inform(otherwise)
			}
		}
	}
	actions := map[string]func(){
		"find": e.Find, "go-to-line": e.AskLine,
		"find-next": unless(func() bool { return e.FindNext(false) }, "No match."),
		"paste":     func() { e.Paste(w.clipboard) },
	}
	if len(e.Files) > 1 {
		actions["next-file"] = e.NextFile
	}
	if !e.Changeable() {
		actions["copy"] = func() { w.copy(file, false) }
		return actions
	}
	if actions["replace"] = func() { e.Replace(w.inform) }; e.Asking() {
		return actions
	}
	maps.Copy(actions, map[string]func(){
		"undo": unless(file.Undo, "Nothing to undo."), "redo": unless(file.Redo, "Nothing to redo."),
		"complete":    unless(e.Complete, "No word in the open files continues this one."),
		"copy":        func() { w.copy(file, false) },
		"cut":         func() { w.copy(file, true) },
		"select-all":  file.SelectAll,
		"delete-word": func() { file.DeleteTo(file.WordLeft()) },
	})
	lang := w.app.Library.LanguageOf(file.Name)
	if lang != nil {
		actions["comment"] = func() { file.ToggleComment(lang.Comment) }
	}
	if lang != nil && lang.ID == "go" {
		actions["format"] = func() { w.gofmt(file) }
	}
	return actions
}

// copy also offers the text to the system's clipboard, by OSC 52.
func (w *Window) copy(file *panes.File, cut bool) {
	cursor, wholeLine := file.Cursor(), file.Selected() == ""
	if wholeLine {
		file.SelectLine()
	}
	w.clipboard = file.Selected()
	w.screen.SetClipboard([]byte(w.clipboard))
	if cut {
		file.Paste("")
	} else if wholeLine {
		file.MoveTo(cursor, false)
		w.inform("Copied the line. To quit, press " + w.keys.shown("quit") + ".")
	}
}

func (w *Window) gofmt(file *panes.File) {
	text, version := file.Text(), file.Version()
	w.work(w.view.ctx, func() update {
		formatted, err := format.Source([]byte(text))
		return func() {
			if err != nil {
				w.failed(fmt.Errorf("gofmt: %w", err))
			} else if file.Version() == version {
				file.SetText(string(formatted))
				w.handled()
			}
		}
	})
}
