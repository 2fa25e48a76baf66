package panes

import (
	"fmt"
	"image/color"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"chiron/themes"
)

// A Terminal runs another program, such as the user's editor, inside a pane.
type Terminal struct {
	Frame
	cmd *exec.Cmd
	tty *os.File
	// input is queued, so that the UI goroutine never waits for the program to read.
	input chan []byte

	mu       sync.Mutex // guards the emulator, which the output goroutine writes to
	emulator *vt.Emulator
}

// StartTerminal calls changed after output, and exited once, from another goroutine.
// Closing the pty, as our own death does, hangs the program up.
func StartTerminal(theme *themes.Theme, title string, cmd *exec.Cmd, width, height int, changed func(), exited func(error)) (*Terminal, error) {
	width, height = max(width, 2), max(height, 2)
	cmd.Env = append(os.Environ(), "TERM=xterm-256color", "TMUX=", "LINES=", "COLUMNS=")
	tty, err := pty.StartWithSize(cmd, windowSize(width, height))
	if err != nil {
		return nil, err
	}
	t := &Terminal{Frame: newFrame(theme, title), cmd: cmd, tty: tty, input: make(chan []byte, 1024), emulator: vt.NewEmulator(width, height)}
	t.emulator.SetScrollbackSize(1)
	// An editor asks for the background, to choose light or dark colours.
	if _, background, _ := theme.Text.Decompose(); background.IsRGB() {
		r, g, b := background.RGB()
		t.emulator.SetDefaultBackgroundColor(color.RGBA{uint8(r), uint8(g), uint8(b), 0xff})
	}
	// A scroll region that was set for a larger pane makes the emulator panic.
	t.emulator.RegisterCsiHandler('r', func(params ansi.Params) bool {
		if bottom, _, _ := params.Param(1, 0); bottom > t.emulator.Height() {
			params[1] = ansi.Param(t.emulator.Height())
		}
		return false
	})
	go t.forwardInput()
	go func() {
		for data := range t.input {
			_, _ = tty.Write(data)
		}
	}()
	go func() {
		t.readOutput(changed)
		err := cmd.Wait()
		_ = tty.Close()
		_ = t.emulator.InputPipe().(io.Closer).Close()
		exited(err)
	}()
	return t, nil
}

func windowSize(width, height int) *pty.Winsize {
	return &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}
}

// forwardInput drains the emulator all the time, or else its Write would block.
func (t *Terminal) forwardInput() {
	defer close(t.input)
	for {
		data := make([]byte, 64<<10)
		n, err := t.emulator.Read(data)
		if err != nil {
			return
		}
		t.input <- append([]byte(nil), data[:n]...)
	}
}

func (t *Terminal) readOutput(changed func()) {
	data := make([]byte, 32<<10)
	for {
		n, err := t.tty.Read(data)
		t.locked(func() { _, _ = t.emulator.Write(data[:n]) })
		if changed(); err != nil {
			return
		}
	}
}

// locked survives a panic of the emulator: a garbled frame is better than lost work.
func (t *Terminal) locked(work func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer func() { _ = recover() }()
	work()
}

// Close hangs the program up, which makes an editor keep its recovery file.
func (t *Terminal) Close() { _ = syscall.Kill(-t.cmd.Process.Pid, syscall.SIGHUP) }

// Draw implements tview.Primitive.
func (t *Terminal) Draw(screen tcell.Screen) {
	t.drawFrame(screen)
	left, top, width, height := t.Inside()
	t.locked(func() {
		if (width != t.emulator.Width() || height != t.emulator.Height()) && width > 1 && height > 1 {
			t.emulator.Resize(width, height)
			_ = pty.Setsize(t.tty, windowSize(width, height))
		}
		for y := range height {
			for x := range width {
				if cell := t.emulator.CellAt(x, y); cell != nil && cell.Content != "" {
					screen.Put(left+x, top+y, visible(cell.Content), t.styleOf(cell.Style))
				}
			}
		}
		if at := t.emulator.CursorPosition(); t.Active && !t.emulator.CursorHidden() {
			screen.ShowCursor(left+at.X, top+at.Y)
		}
	})
}

func (t *Terminal) styleOf(s uv.Style) tcell.Style {
	style := t.Theme.Text.Bold(s.Attrs&uv.AttrBold != 0).Reverse(s.Attrs&uv.AttrReverse != 0).
		Dim(s.Attrs&uv.AttrFaint != 0).Italic(s.Attrs&uv.AttrItalic != 0).Underline(s.Underline != 0)
	if s.Fg != nil {
		style = style.Foreground(colourOf(s.Fg))
	}
	if s.Bg != nil {
		style = style.Background(colourOf(s.Bg))
	}
	return style
}

func colourOf(c color.Color) tcell.Color {
	switch indexed := c.(type) {
	case ansi.BasicColor:
		return tcell.PaletteColor(int(indexed))
	case ansi.IndexedColor:
		return tcell.PaletteColor(int(indexed))
	}
	return tcell.FromImageColor(c)
}

var (
	cursorKeys = map[tcell.Key]struct {
		code  rune
		final byte
	}{
		tcell.KeyUp: {vt.KeyUp, 'A'}, tcell.KeyDown: {vt.KeyDown, 'B'}, tcell.KeyRight: {vt.KeyRight, 'C'},
		tcell.KeyLeft: {vt.KeyLeft, 'D'}, tcell.KeyHome: {vt.KeyHome, 'H'}, tcell.KeyEnd: {vt.KeyEnd, 'F'},
	}
	keyBytes = map[tcell.Key]string{
		tcell.KeyBackspace: "\x7f", tcell.KeyBacktab: "\x1b[Z", tcell.KeyInsert: "\x1b[2~",
		tcell.KeyDelete: "\x1b[3~", tcell.KeyPgUp: "\x1b[5~", tcell.KeyPgDn: "\x1b[6~",
	}
)

// Key implements Pane.
func (t *Terminal) Key(key *tcell.EventKey) bool {
	k, text := key.Key(), keyBytes[key.Key()]
	shift, control, alt := key.Modifiers()&tcell.ModShift, key.Modifiers()&tcell.ModCtrl, key.Modifiers()&tcell.ModAlt
	cursor, isCursorKey := cursorKeys[k]
	switch {
	case k == tcell.KeyCtrlZ: // nothing could bring a stopped editor back
		return true
	case isCursorKey && key.Modifiers() == 0:
		t.locked(func() { t.emulator.SendKey(vt.KeyPressEvent{Code: cursor.code}) })
		return true
	case isCursorKey: // the emulator drops these
		text, alt = fmt.Sprintf("\x1b[1;%d%c", 1+min(shift, 1)+2*min(alt, 1)+4*min(control, 1), cursor.final), 0
	case k == tcell.KeyRune && control != 0:
		text = string(key.Rune() & 0x1f)
	case k == tcell.KeyRune:
		text = string(key.Rune())
	case k >= tcell.KeyCtrlSpace && k <= tcell.KeyCtrlUnderscore:
		text = string(rune(k - tcell.KeyCtrlSpace))
	case text == "" && k < ' ':
		text = string(rune(k))
	}
	// A quick Esc and a key arrive as that key with Alt.
	if alt != 0 {
		text = "\x1b" + text
	}
	t.locked(func() { t.emulator.SendText(text) })
	return true
}

// Paste implements Typist.
func (t *Terminal) Paste(text string) {
	t.locked(func() { t.emulator.Paste(strings.ReplaceAll(text, "\n", "\r")) })
}

// Mouse implements Pane. The emulator passes it on only if the program asked for that.
func (t *Terminal) Mouse(action tview.MouseAction, event *tcell.EventMouse) {
	left, top, _, _ := t.Inside()
	x, y := event.Position()
	x, y = x-left, y-top
	mouse, ok := map[tview.MouseAction]vt.Mouse{
		tview.MouseLeftDown:   vt.MouseClick{X: x, Y: y, Button: vt.MouseLeft},
		tview.MouseLeftUp:     vt.MouseRelease{X: x, Y: y, Button: vt.MouseLeft},
		tview.MouseMove:       vt.MouseMotion{X: x, Y: y, Button: vt.MouseLeft},
		tview.MouseScrollUp:   vt.MouseWheel{X: x, Y: y, Button: vt.MouseWheelUp},
		tview.MouseScrollDown: vt.MouseWheel{X: x, Y: y, Button: vt.MouseWheelDown},
	}[action]
	if ok && x >= 0 && y >= 0 {
		t.locked(func() { t.emulator.SendMouse(mouse) })
	}
}
