package ui

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"chiron/engine/settings"
	"chiron/panes"
)

// editorCommand reads $VISUAL or $EDITOR as git does, by the shell, unless it is one program's path.
func editorCommand(path string, line int) (*exec.Cmd, string) {
	editor := strings.TrimSpace(cmp.Or(os.Getenv("VISUAL"), os.Getenv("EDITOR")))
	for _, fallback := range []string{"nano", "vim", "vi"} {
		if _, err := exec.LookPath(fallback); err == nil && editor == "" {
			editor = fallback
		}
	}
	editor = cmp.Or(editor, "vi")
	program, args := editor, []string{path}
	_, notAProgram := exec.LookPath(editor)
	if notAProgram != nil {
		program = strings.Trim(strings.Fields(editor)[0], `"'`)
	}
	if slices.Contains([]string{"vi", "vim", "nvim", "nano", "emacs", "micro", "kak"}, filepath.Base(program)) {
		args = []string{fmt.Sprintf("+%d", line), path}
	}
	if notAProgram == nil {
		return exec.Command(editor, args...), editor
	}
	return exec.Command("/bin/sh", append([]string{"-c", editor + ` "$@"`, "editor"}, args...)...), editor
}

func (ws *workspace) openOwnEditor() {
	ws.flush(func() {
		if ws.terminal != nil {
			return
		}
		file, ctx := ws.editor.File(), ws.view.ctx
		cmd, name := editorCommand(filepath.Join(ws.folder.dir, file.Name), file.Cursor().Line+1)
		cmd.Dir = ws.folder.dir
		_, _, width, height := ws.editor.Inside()
		terminal, err := panes.StartTerminal(ws.theme, filepath.Base(name)+" · "+file.Name, cmd, max(width, MinWidth-2), max(height, 10),
			func() { ws.postWhile(ctx, func() {}) },
			func(err error) { ws.postWhile(ctx, func() { ws.ownEditorExited(name, err) }) })
		if err != nil {
			ws.ownEditorExited(name, err)
			return
		}
		ws.terminal, ws.view.focus = terminal, terminal
	})
}

func (ws *workspace) ownEditorExited(name string, err error) {
	ws.terminal = nil
	if ws.view.focus = ws.main(); err != nil {
		ws.failed(fmt.Errorf("your editor, %q, failed (%w); set $VISUAL or $EDITOR to one that runs in a terminal, and quote a path that has spaces", name, err))
	}
	ws.poll()
}

// begin opens the user's own editor if that is their setting.
func (ws *workspace) begin() {
	if ws.app.Settings.Editor == settings.OwnEditor {
		ws.openOwnEditor()
	}
}
