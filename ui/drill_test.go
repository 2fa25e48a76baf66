package ui

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"chiron/engine/app"
	"chiron/engine/app/apptest"
	"chiron/panes"
)

func drilling(tb testing.TB, width, height int, more map[string]string) *user {
	tb.Helper()
	f := apptest.New(tb, sampleFiles(more))
	u := launch(tb, f, width, height, Start{Targets: []app.Target{app.FileTarget(f.Abs("library.go"))}})
	u.sees("· a scratch copy")
	return u
}

func (u *user) scratch() (text string) {
	u.onUI(func() { text = u.window.view.panes()[0].(*panes.Editor).File().Text() })
	return text
}

func (u *user) deferTheUnlock() {
	u.press("End Enter")
	u.write("defer d.mu.Unlock()")
	u.press("Down Down ^X Down Down Down ^X")
}

func TestADrillFromHomeToTheHistory(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {140, 40}} {
		f := apptest.New(t, sampleFiles(nil))
		original, suffix := f.Read("library.go"), fmt.Sprintf("-%dx%d", size[0], size[1])
		u := launch(t, f, size[0], size[1], Start{})
		u.looksLike("home" + suffix)
		u.press("Enter")
		u.sees("1 of 2 with findings")
		u.looksLike("picker" + suffix)
		u.press("Enter")
		u.sees("· a scratch copy")
		u.looksLike("drill" + suffix)

		u.deferTheUnlock()
		u.press("^D")
		u.sees("Run this project's tests?")
		u.press("y")
		u.sees("10/10")
		u.looksLike("result" + suffix)
		if f.Read("library.go") != original {
			t.Fatal("the file changed before the fix was applied")
		}
		u.press("a")
		u.sees("written to library.go")
		if got := f.Read("library.go"); strings.Count(got, "defer d.mu.Unlock()") != 2 || strings.Count(got, "Unlock") != 2 {
			t.Errorf("the file is now:\n%s", got)
		}
		u.press("Enter")
		u.sees("Drill 1/2")
		u.quit()
		launch(t, f.Restart(), size[0], size[1], Start{Stats: true}).looksLike("stats" + suffix)
	}
}

func TestAnEmptyFolderGetsTheSample(t *testing.T) {
	u := launch(t, apptest.New(t, nil), 80, 24, Start{})
	u.press("Enter")
	u.sees("Drill 1/3")
}

func TestAPasteIsExactAndOneUndo(t *testing.T) {
	t.Setenv("TMUX", "on")
	u := drilling(t, 80, 24, nil)
	original := u.scratch()
	for pasted, want := range map[string]string{
		"a {\nb\n": "a {\nb\n", "a\rb": "a\nb", "a\r\rb\r\r\r\rc\r\r": "a\nb\n\nc\n", "a\r\n\r\n\tb": "a\n\n\tb", "日本\f": "日本\f", strings.Repeat("line\n", 5000): strings.Repeat("line\n", 5000),
	} {
		if u.paste(pasted); u.scratch() != strings.Replace(original, "d.mu.Lock()", want+"d.mu.Lock()", 1) {
			t.Errorf("pasting %.20q gave another text", pasted)
		}
		if u.press("^Z"); u.scratch() != original {
			t.Fatalf("one undo didn't take %.20q back", pasted)
		}
	}
}

func TestTheEditorsCommands(t *testing.T) {
	u := drilling(t, 140, 40, nil)
	expect := func(want string) {
		t.Helper()
		if !strings.Contains(u.scratch(), want) {
			t.Fatalf("%q isn't in:\n%s", want, u.scratch())
		}
	}
	u.press("^R")
	u.write("waitlist\rqueue\t")
	expect("d.queue = append(d.queue, member)")
	u.press("^U")
	u.until("gofmt", func() bool { return strings.Contains(u.scratch(), "loans map[string]string // member") })
	u.press("^G")
	u.write("28\r")
	u.press("Shift-Down Shift-End ^_")
	expect("\t// d.mu.Lock()\n\t// if _, taken")
	u.press("^F")
	u.write("return erronloan")
	u.press("Esc ^C End Enter")
	u.write("NewD")
	u.press("^@ ^V")
	expect("\t\tNewDeskreturn ErrOnLoan\n")
	u.click("func NewDesk")
	u.write("日本 [red]a[i] ")
	expect("日本 [red]a[i] func NewDesk")
	u.sees("日本 [red]a[i] func NewDesk")
	if got := string(u.screen.GetClipboardData()); got != "return ErrOnLoan" {
		t.Errorf("the system's clipboard has %q", got)
	}
}

func TestWorkSurvivesQuittingAndATinyWindow(t *testing.T) {
	u := drilling(t, 80, 24, map[string]string{"library.go": sampleFiles(nil)["library.go"] + "// \x1b[31m caf\xe9\n"})
	u.write("kept ")
	u.resize(20, 5)
	u.sees("More room")
	u.write("blind")
	u.paste("blind")
	u.resize(80, 24)
	u.press("^G")
	u.write("99\r")
	u.sees("␛[31m caf�")
	u.quit()

	u = launch(t, u.Restart(), 80, 24, Start{})
	u.sees("Resume your drill")
	u.press("Enter")
	if u.sees("kept d.mu.Lock()"); !strings.HasSuffix(u.scratch(), "caf\xe9\n") {
		t.Error("a byte that isn't UTF-8 was changed")
	}
}

func TestHintsShowMeAndDisagreeing(t *testing.T) {
	u := drilling(t, 140, 40, map[string]string{"home/config.json": `{"keys": {"hint": "Ctrl+O"}}`})
	u.sees("^O hint")
	u.press("^O")
	u.sees("L0  If the code")
	u.press("F4")
	u.sees("defer d.mu.Unlock()")
	u.press("Enter")
	u.sees("Drill 1/2 — go:errors-is")
	u.press("F12 m")
	u.sees("Drill 1/1 — go:strings-builder")
	u.command("restore")
	u.sees("muted")
	u.press("Enter")
	u.sees("Restored")
	if stats, _ := u.Stats(); stats.Drills.GaveUp != 1 {
		t.Errorf("the history has %+v", stats.Drills)
	}
}

func TestAnUnrelatedChangeIsAskedAboutAndAGradeCanBeVoided(t *testing.T) {
	u := drilling(t, 140, 40, map[string]string{"library_test.go": "package library\n"})
	u.Must(u.SetTrust(u.Dir, false))
	u.press("^G")
	u.write("1\r// Hello.\r")
	u.press("^D n")
	u.sees("Were you aiming")
	u.press("y")
	u.sees("attempted")
	u.press("v")
	u.sees("voided")
	if stats, _ := u.Stats(); stats.Drills.Attempted != 0 {
		t.Errorf("the history has %+v", stats.Drills)
	}
}

func TestFixModeLogsNothing(t *testing.T) {
	f := apptest.New(t, sampleFiles(map[string]string{".chiron-context.md": "## Chiron config\n- **Mode:** fix\n"}))
	u := launch(t, f, 140, 40, Start{Targets: []app.Target{app.FileTarget(f.Abs("library.go"))}})
	u.sees("Drills are off (Mode: fix")
	u.press("Enter")
	u.sees("Fix 2/3")
	if results, _ := f.Store.Results(); len(results) > 0 {
		t.Errorf("logged %+v", results)
	}
}

func TestThemes(t *testing.T) {
	f := apptest.New(t, nil)
	f.Write(filepath.Join(f.Home, "themes", "sepia.yaml"), "base: light\nbackground: \"#f4ecd8\"\n")
	f.Write(filepath.Join(f.Home, "themes", "typo.yaml"), "text: black\nbackgrund: white\n")
	u := launch(t, f, 80, 24, Start{})
	background := func() (colour tcell.Color) {
		u.onUI(func() {
			_, style, _ := u.screen.Get(0, 1)
			_, colour, _ = style.Decompose()
		})
		return colour
	}
	seen := map[tcell.Color]bool{}
	for _, name := range []string{"dark", "light", "high-contrast", "terminal", "sepia"} {
		u.command("theme")
		u.write(name + "\r")
		u.idle()
		seen[background()] = true
	}
	if len(seen) != 5 || background() != tcell.GetColor("#f4ecd8") || !strings.Contains(f.Read(filepath.Join(f.Home, "config.json")), "sepia") {
		t.Errorf("the backgrounds were %v", seen)
	}
	u.command("theme")
	u.write("light")
	previewed := background()
	if u.press("Esc"); previewed == background() || !seen[previewed] || background() != tcell.GetColor("#f4ecd8") {
		t.Errorf("the preview was %v, and Esc left %v", previewed, background())
	}
	u.command("theme")
	u.write("typo\r")
	if u.sees("backgrund"); background() != tcell.GetColor("#f4ecd8") {
		t.Errorf("choosing a broken theme left %v", background())
	}
	if err := CheckSetting(f.Home, f.Settings, "theme", "typo"); err == nil || !strings.Contains(err.Error(), `typo.yaml:2: unknown field "backgrund"`) {
		t.Errorf("a theme with a typo gave %v", err)
	}
	u.quit()
	t.Setenv("NO_COLOR", "1")
	if u = launch(t, f.Restart(), 80, 24, Start{}); background() != tcell.ColorDefault {
		t.Error("NO_COLOR was ignored")
	}
}

func TestImpatientSwitchesOfDrillKeepTheWork(t *testing.T) {
	u := drilling(t, 100, 30, nil)
	u.write("// mine\r")
	work := u.scratch()
	for range 12 {
		const drills = 3
		for range drills {
			u.onUI(func() {
				for range 4 {
					u.window.view.actions()["next-drill"]()
				}
			})
			u.idle()
		}
		if got := u.scratch(); got != work {
			t.Fatalf("the work became:\n%s", got)
		}
	}
}
