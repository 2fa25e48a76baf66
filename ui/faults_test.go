package ui

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"chiron/engine/app/apptest"
	"chiron/themes"
)

func TestOutsideSavesAreFollowedWithNoEventsAndBesideAHugeLog(t *testing.T) {
	u, s := interviewing(t, 140, 40)
	// What happens to a link's target sends no event to the link's folder.
	u.Write("elsewhere/bus.go", u.Read(busFile))
	u.Must(os.Symlink(u.Abs("elsewhere/bus.go"), u.Abs("link")))
	u.Must(os.Rename(u.Abs("link"), u.Abs(busFile)))
	u.Write("event-bus/debug.log", strings.Repeat("a line of the log\n", 400_000))
	u.idle()
	solved := s.Plan.Exercise.Solution(0)["event_bus.go"]
	u.replace("elsewhere/bus.go", solved+"(")
	u.sees("doesn't compile")
	u.replace("elsewhere/bus.go", solved)
	u.sees("Tests ✓")
}

func TestEditsThatCannotBeSavedAreNotLeftBehindUnasked(t *testing.T) {
	u, _ := interviewing(t, 140, 40)
	rescue := t.TempDir()
	t.Setenv("TMPDIR", rescue)
	u.Must(os.Chmod(u.Abs(busFile), 0o400))
	u.write("// mine\r")
	u.sees("not saved, but your text is still in the editor")
	u.press("^N")
	u.write("a note\r")
	u.until("the note to come back", func() bool { return strings.Contains(u.text(), "note › a note") })
	u.press("^Q")
	u.sees("Not saved")
	u.press("n F10 y")
	u.sees("your version is in")
	copies, _ := filepath.Glob(filepath.Join(rescue, "chiron-unsaved-*", "event_bus.go.mine"))
	if len(copies) != 1 || !strings.HasPrefix(u.Read(copies[0]), "// mine\n") {
		t.Errorf("the copies are %v", copies)
	}
}

func TestALinePastTheLimitIsRefusedAndNothingIsOverwritten(t *testing.T) {
	u, _ := interviewing(t, 140, 40)
	before := u.Read(busFile)
	u.onUI(func() { u.window.PasteHandler()(strings.Repeat("x", 100_100), nil) })
	u.sees("over the limit of 100,000 characters")
	if u.press("^Z"); u.Read(busFile) != before {
		t.Error("it was saved")
	}
	u.idle()

	theirs := "// " + strings.Repeat("y", 100_100)
	u.replace(busFile, theirs)
	u.write("// mine\r")
	u.sees("it is kept as event_bus.go.orig")
	if u.Read(busFile+".orig") != theirs {
		t.Error("the file that couldn't be read is gone")
	}
}

func TestEachFileThatChangedInTwoPlacesIsAskedAbout(t *testing.T) {
	u, _ := interviewing(t, 140, 40)
	u.idle()
	u.onUI(func() {
		for _, key := range []string{"m", "^O", "m"} {
			u.window.key(keyEvent(key))
		}
		u.replace(busFile, "// theirs\n")
		u.replace("event-bus/event_bus_test.go", "// theirs\n")
	})
	for _, name := range []string{"event_bus.go was saved by", "event_bus_test.go was saved by"} {
		u.sees(name)
		u.Pass(typingPause)
		u.press("Down Enter")
	}
	if u.idle(); u.Read(busFile) != "// theirs\n" || u.Read("event-bus/event_bus_test.go") != "// theirs\n" {
		t.Error("an outside version was overwritten")
	}
}

func TestANewFileReplacesNone(t *testing.T) {
	f := apptest.New(t, nil)
	u := launch(t, f, 140, 40, gauntletStart(t, f, "empty-searches"))
	u.sees("Each run costs 3")
	u.command("new-file")
	u.write("go.mod\r")
	u.sees("go.mod is there already")
	if u.Read("empty-searches/go.mod") == "" {
		t.Error("it was emptied")
	}
}

func TestTestNamesOutputAndPathsAreShownAndNeverObeyed(t *testing.T) {
	u, _ := interviewing(t, 160, 50)
	u.replace("event-bus/[red]a\x1b[2J_test.go", "package eventbus\n\nimport \"testing\"\n\nfunc TestA(t *testing.T) {\n\tt.Run(\"[red]a[i]\", func(t *testing.T) { t.Error(\"[blue]\\x1b]0;title\\a\") })\n}\n")
	u.sees("[red]a␛[2J_test.go")
	u.Must(os.Rename(u.Abs("event-bus/[red]a\x1b[2J_test.go"), u.Abs("event-bus/a_test.go")))
	u.sees("✗ [red]a[i]")
	u.sees("[blue]")
	if text := u.text(); strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
		t.Errorf("%q", text)
	}
}

func TestAModelsReplyIsShownAndNeverObeyed(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", "")
	f := apptest.New(t, map[string]string{"home/config.json": apptest.ServeModel(t, func(string, string) any {
		return map[string]any{"score": 1, "feedback": "[red]a[i] \x1b[2J", "level": "", "pass": false, "socratic_qs": []string{}, "targets_addressed": []string{}}
	})})
	u := launch(t, f, 140, 40, gateStart(t, f))
	u.sees("kept locally")
	u.write("It retries.")
	u.press("^D y")
	u.sees("[red]a[i] ␛[2J")
}

func TestResizingAndQuittingDuringOutput(t *testing.T) {
	u, s := interviewing(t, 140, 40)
	u.replace("event-bus/a_test.go", "package eventbus\n\nimport (\n\t\"fmt\"\n\t\"testing\"\n\t\"time\"\n)\n\nfunc TestA(t *testing.T) {\n"+
		"\tfor i := 0; ; i++ {\n\t\tt.Run(fmt.Sprint(\"chatter\", i), func(t *testing.T) { t.Error(i) })\n\t\ttime.Sleep(10 * time.Millisecond)\n\t}\n}\n")
	u.sees("chatter3")
	for _, size := range [][2]int{{20, 5}, {80, 24}, {1, 1}, {200, 60}} {
		u.resize(size[0], size[1])
	}
	u.write("// last words\r")
	u.quit()
	u.Must(os.Remove(u.Abs("event-bus/a_test.go")))
	launch(t, u.Restart(), 140, 40, Start{Session: s}).sees("// last words")
}

// contrast is the ratio of the web's accessibility guidelines, from 1 to 21.
func contrast(style tcell.Style) float64 {
	luminance := func(colour tcell.Color) (sum float64) {
		r, g, b := colour.RGB()
		for i, part := range []int32{r, g, b} {
			sum += []float64{0.2126, 0.7152, 0.0722}[i] * math.Pow(float64(part)/255, 2.2)
		}
		return sum + 0.05
	}
	ink, paper, _ := style.Decompose()
	return max(luminance(ink), luminance(paper)) / min(luminance(ink), luminance(paper))
}

func TestTextIsReadableInEveryTheme(t *testing.T) {
	for _, name := range []string{"dark", "light", "high-contrast"} {
		theme, err := themes.Load(t.TempDir(), name, 1<<24)
		if err != nil {
			t.Fatal(err)
		}
		for i, style := range []tcell.Style{theme.Text, theme.Muted, theme.Accent, theme.Pass, theme.Fail, theme.Warn} {
			if plain, tinted := contrast(style), min(contrast(theme.Bar.On(style)), contrast(theme.Selection.On(style))); plain < 4.5 || tinted < 3 {
				t.Errorf("%s: style %d has a contrast of %.1f, and %.1f on a tint", name, i, plain, tinted)
			}
		}
	}
}

func TestWithNoColorNoCellHasOne(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	u := drilling(t, 140, 40, nil)
	u.press("Shift-Down ^P")
	u.idle()
	u.onUI(func() {
		cells, _, _ := u.screen.GetContents()
		for _, cell := range cells {
			if ink, paper, _ := cell.Style.Decompose(); ink != tcell.ColorDefault || paper != tcell.ColorDefault {
				t.Errorf("%q is %v on %v", cell.Bytes, ink, paper)
				return
			}
		}
	})
}

func TestTheEditorMayHaveSpacesAndArguments(t *testing.T) {
	f := apptest.New(t, map[string]string{"my tools/ed": "#!/bin/sh\necho \"$@\"\n"})
	program := f.Abs("my tools/ed")
	f.Must(os.Chmod(program, 0o700))
	t.Setenv("VISUAL", "")
	for editor, want := range map[string]string{program: "a b.go", fmt.Sprintf("%q --wait", program): "--wait a b.go", "echo 'x y'": "x y a b.go"} {
		t.Setenv("EDITOR", editor)
		cmd, _ := editorCommand("a b.go", 1)
		if said, err := cmd.Output(); strings.TrimSpace(string(said)) != want {
			t.Errorf("%s got %q: %v", editor, said, err)
		}
	}
}

func TestABrokenThemeOfTheDefaultsNameIsNamedAndPassedOver(t *testing.T) {
	f := apptest.New(t, map[string]string{"home/themes/Dark.yaml": "backgrund: black\n"})
	launch(t, f, 80, 24, Start{}).sees("Modes")
	if faults := SettingsFaults(f.Home, f.Settings); !slices.ContainsFunc(faults, func(fault string) bool { return strings.Contains(fault, "Dark.yaml:1") }) {
		t.Errorf("the faults are %q", faults)
	}
}
