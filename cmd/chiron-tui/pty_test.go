package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/sync/errgroup"
)

// A machine is a user's folders, in which the real binary runs.
type machine struct {
	t            testing.TB
	program, dir string
	env          []string
}

func newMachine(tb testing.TB) machine {
	tb.Helper()
	return machine{tb, "chiron-tui", tb.TempDir(), append(os.Environ(), "CLAUDE_CONFIG_DIR="+tb.TempDir(), "CODEX_HOME="+tb.TempDir(), "CHIRON_HOME="+tb.TempDir(), "TMPDIR="+tb.TempDir(), "TERM=xterm-256color", "LANG=C.UTF-8", "LC_ALL=")}
}

func (m machine) command(args ...string) *exec.Cmd {
	cmd := exec.Command(m.program, args...)
	cmd.Dir, cmd.Env = m.dir, m.env
	return cmd
}

func (m machine) shell(args ...string) string {
	m.t.Helper()
	out, err := m.command(args...).CombinedOutput()
	if err != nil {
		m.t.Fatalf("%v: %v\n%s", args, err, out)
	}
	return string(out)
}

type terminalUser struct {
	t      testing.TB
	cmd    *exec.Cmd
	tty    *os.File
	screen *vt.SafeEmulator
}

func (m machine) launch(args ...string) *terminalUser {
	m.t.Helper()
	tty, programSide, err := pty.Open()
	if err != nil {
		m.t.Fatal(err)
	}
	// It stays open past the program's exit: once no one holds it, a read can fail with the last output still queued.
	m.t.Cleanup(func() { _ = programSide.Close() })
	u := &terminalUser{t: m.t, cmd: m.command(args...), tty: tty, screen: vt.NewSafeEmulator(140, 40)}
	u.cmd.Stdin, u.cmd.Stdout, u.cmd.Stderr = programSide, programSide, programSide
	u.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := errors.Join(pty.Setsize(tty, &pty.Winsize{Cols: 140, Rows: 40}), u.cmd.Start()); err != nil {
		m.t.Fatal(err)
	}
	go func() { _, _ = io.Copy(u.screen, u.tty) }()
	go func() { _, _ = io.Copy(u.tty, u.screen) }()
	m.t.Cleanup(func() {
		_ = u.cmd.Process.Kill()
		_ = u.tty.Close()
	})
	return u
}

func (u *terminalUser) text() string {
	var b strings.Builder
	for y := range u.screen.Height() {
		for x := range u.screen.Width() {
			if cell := u.screen.CellAt(x, y); cell != nil {
				b.WriteString(cell.Content)
			}
		}
		b.WriteByte('\n')
	}
	return b.String()
}

func (u *terminalUser) until(what string, done func() bool) {
	u.t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			u.t.Fatalf("gave up waiting for %s on:\n%s", what, u.text())
		}
	}
}

// then types once the text is on the screen.
func (u *terminalUser) then(text, keys string) {
	u.t.Helper()
	u.until(text, func() bool { return strings.Contains(u.text(), text) })
	if _, err := u.tty.WriteString(keys); err != nil {
		u.t.Fatal(err)
	}
}

func (u *terminalUser) exits() {
	u.t.Helper()
	if err := u.cmd.Wait(); err != nil {
		u.t.Fatalf("%v\n%s", err, u.text())
	}
	u.until("the terminal to be restored", func() bool { return !u.screen.IsAltScreen() })
}

const (
	down, end                  = "\x1b[B", "\x1b[F"
	ctrlD, ctrlQ, ctrlS, ctrlX = "\x04", "\x11", "\x13", "\x18"
)

func pasted(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

func TestFromLaunchToAStoredGrade(t *testing.T) {
	m := newMachine(t)
	u := m.launch()
	u.then("Drill on your code", "\r")
	u.then("Drill 1/3", end+pasted("\n\tdefer d.mu.Unlock()")+down+down+ctrlX+down+down+down+ctrlX+ctrlD)
	u.then("10/10", ctrlQ)
	u.exits()
	if stats := m.shell("stats", "--json"); !strings.Contains(stats, `"solved": 1`) {
		t.Errorf("after a restart, the stats are %s", stats)
	}
}

// descendants lists the processes below a process, as ps shows them.
func descendants(t *testing.T, root string) (ids []string) {
	t.Helper()
	for _, row := range processes(t) {
		if row[1] == root {
			ids = append(append(ids, row[0]), descendants(t, row[0])...)
		}
	}
	return ids
}

func processes(t *testing.T) (rows [][]string) {
	t.Helper()
	out, err := exec.Command("ps", "-A", "-o", "pid=,ppid=,stat=").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		if row := strings.Fields(line); row[2][0] != 'Z' {
			rows = append(rows, row)
		}
	}
	return rows
}

func TestAnInterviewSurvivesKill9AndReachesItsVerdict(t *testing.T) {
	m := newMachine(t)
	u := m.launch("interview", "--problem", "event-bus", "--lang", "ts")
	u.then("Tests ✗", "")
	m.shell("packs", "export", "event-bus", "--lang", "ts", "--phase", "base", "--solution", "--dir", "event-bus")
	u.then("Tests ✓", ctrlD)
	u.then("Brief followup-1", "")
	u.then("Tests ✗", pasted("for (;;) {}\n")+ctrlS)
	u.then("running… 2s", "")

	children := descendants(t, strconv.Itoa(u.cmd.Process.Pid))
	if err := u.cmd.Process.Signal(syscall.SIGKILL); err != nil || len(children) < 2 {
		t.Fatalf("%v, with the children %v", err, children)
	}
	u.until("every child to end", func() bool {
		return !slices.ContainsFunc(processes(t), func(row []string) bool { return slices.Contains(children, row[0]) })
	})

	u = m.launch("interview")
	u.then("for (;;) {}", "")
	if screen := u.text(); !strings.Contains(screen, "Brief followup-1") || strings.Contains(screen, "55:00 left") {
		t.Errorf("the phase or the clock was lost:\n%s", screen)
	}
	m.shell("packs", "export", "event-bus", "--lang", "ts", "--solution", "--dir", "event-bus")
	u.then("Tests ✓", ctrlD)
	u.then("Brief followup-2", "")
	u.then("Tests ✓ 20/20", ctrlD)
	u.then("answer ›", "Deliver at least once.\r")
	u.then("Which of these", "1\r")
	u.then("Question 1 of", ctrlD)
	u.then("End now?", "y")
	u.then("✓ pass", ctrlQ)
	u.exits()
	if _, err := os.Stat(filepath.Join(m.dir, "event-bus", "DEBRIEF.md")); err != nil {
		t.Error(err)
	}
}

func TestClosingTheTerminalDuringARunLeavesNoProcessAndLosesNoKey(t *testing.T) {
	m := newMachine(t)
	first := m.tap("interview", "--problem", "event-bus", "--lang", "go")
	first.await("✗")
	m.must(os.WriteFile(filepath.Join(m.dir, "event-bus", "loop_test.go"), []byte("package eventbus\nimport \"testing\"\nfunc TestA(*testing.T) { for {} }\n"), 0o600))
	var children []string
	for deadline := time.Now().Add(time.Minute); len(children) < 2; children = descendants(t, strconv.Itoa(first.cmd.Process.Pid)) {
		if time.Now().After(deadline) {
			t.Fatal("no run got under way")
		}
	}
	_, _ = first.tty.WriteString("é")
	first.await("é")
	m.must(first.tty.Close())
	_ = first.cmd.Wait()

	u := m.launch("interview")
	u.then("Tests ✗", "")
	if saved, _ := os.ReadFile(filepath.Join(m.dir, "event-bus", "event_bus.go")); !strings.Contains(string(saved), "é") {
		t.Errorf("the key was lost:\n%s", u.text())
	}
	u.until("every child to end", func() bool {
		return !slices.ContainsFunc(processes(t), func(row []string) bool { return slices.Contains(children, row[0]) })
	})
}

func TestSixteenProcessesLoseNoNote(t *testing.T) {
	m := newMachine(t)
	m.shell("gauntlet", "--id", "shift-change")
	var all errgroup.Group
	for i := range 16 {
		all.Go(m.command("note", "--kind", "plan", fmt.Sprint("thought number ", i)).Run)
	}
	if err := all.Wait(); err != nil || strings.Count(m.shell("status", "--json"), "thought number") != 16 {
		t.Errorf("%v\n%s", err, m.shell("status"))
	}
}
