package ui

import (
	"os"
	"strings"
	"testing"
	"time"

	"chiron/engine/app"
	"chiron/engine/app/apptest"
	"chiron/engine/interview"
	"chiron/engine/session"
)

const busFile = "event-bus/event_bus.go"

func interviewing(t *testing.T, width, height int) (*user, *session.Session) {
	t.Helper()
	f := apptest.New(t, nil)
	s, err := f.StartInterview(t.Context(), app.InterviewWish{Wish: interview.Wish{Lang: "go", Problem: "event-bus"}})
	f.Must(err)
	u := launch(t, f, width, height, Start{Session: s})
	u.sees("Tests ✗")
	return u, s
}

// replace saves as many editors do: to another name, and then by renaming.
func (u *user) replace(name, text string) {
	u.Write(name+"~", text)
	u.Must(os.Rename(u.Abs(name+"~"), u.Abs(name)))
}

func TestTheScreenFollowsTheShellToTheDebrief(t *testing.T) {
	u, s := interviewing(t, 140, 40)
	u.looksLike("interview-140x40")
	u.resize(80, 24)
	u.looksLike("interview-80x24")
	u.resize(140, 40)

	problem := s.Plan.Exercise
	u.replace(busFile, problem.Solution(0)["event_bus.go"]+"(")
	u.sees("doesn't compile")
	u.replace(busFile, problem.Solution(0)["event_bus.go"])
	u.sees("Tests ✓")

	shell := u.Restart()
	active, err := shell.Active(t.Context())
	u.Must(err)
	_, _, err = shell.Done(t.Context(), active, app.Watcher{})
	u.Must(err)
	u.sees("Brief followup-1")
	u.sees("Tests ✗")

	u.press("^N")
	u.write("doubt: is order kept?\r")
	u.sees("note: doubt")
	u.Pass(41 * time.Minute)
	u.sees("We're at 40:00")
	u.Pass(15 * time.Minute)
	u.sees("Question 1 of")
	u.press("^D y")
	u.sees("borderline")
	u.looksLike("debrief-140x40")
}

func TestWhenBothSidesChangedTheUserIsAsked(t *testing.T) {
	u, _ := interviewing(t, 140, 40)
	u.idle()
	// In one turn of the UI goroutine, so that neither the autosave nor the watcher comes between.
	u.onUI(func() {
		u.window.key(keyEvent("m"))
		u.replace(busFile, "// theirs\npackage eventbus\n")
	})
	u.sees("Changed in two places")
	u.write("ine\r") // still typing, so it isn't an answer
	u.Pass(typingPause)
	u.press("Enter")
	u.until("my version to be saved", func() bool { return strings.HasPrefix(u.Read(busFile), "mine\n//") })
	u.press("^Z")
	u.sees("// theirs")
}

func TestTheUsersOwnEditorRunsInThePane(t *testing.T) {
	u, _ := interviewing(t, 140, 40)
	u.Write("my editor.sh", "printf '\\033[31mpress a key for %s' \"$1\"; read line; echo \"// $line\" >> \"$2\"\n")
	t.Setenv("VISUAL", "sh '"+u.Abs("my editor.sh")+"' flag")
	u.press("^E")
	u.sees("press a key for flag")
	u.sees("F9 done")
	u.resize(90, 25)
	u.write("typed\r")
	u.until("the editor to exit", func() bool { return strings.Contains(u.text(), "^D done") })
	u.until("its save to show", func() bool { return strings.HasSuffix(u.scratch(), "// typed\n") })

	t.Setenv("VISUAL", "no-such-editor -w")
	u.press("^E")
	u.sees("set $VISUAL or $EDITOR")
}

func TestTypingPastTheEndTakesNoActionOnTheDebrief(t *testing.T) {
	u, _ := interviewing(t, 80, 24)
	u.Pass(56*time.Minute - typingPause/2)
	u.press("Down")
	u.Pass(typingPause / 2)
	u.sees("Debrief ·")
	u.write("r\r")
	if u.idle(); !strings.Contains(u.text(), "Debrief ·") || strings.Contains(u.text(), "Retry a phase") {
		t.Errorf("the keys acted:\n%s", u.text())
	}
}

func TestAHalfTypedLineSurvivesQuitting(t *testing.T) {
	u, s := interviewing(t, 140, 40)
	u.press("^N")
	u.write("half a thought")
	u.quit()
	launch(t, u.Restart(), 140, 40, Start{Session: s}).sees("half a thought")
}

func TestANarrowWindowHasTheWholeStatementInTheBrief(t *testing.T) {
	u, _ := interviewing(t, 80, 24)
	u.press("F6 F7")
	u.sees("── the statement ──")
	u.sees("dashboard. A Bus is")
}
