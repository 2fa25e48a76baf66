package ui

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"chiron/engine/app"
	"chiron/engine/app/apptest"
	"chiron/engine/coach"
	"chiron/engine/exercise"
	"chiron/engine/explain"
	"chiron/engine/gauntlet"
	"chiron/engine/session"
)

func picked(t *testing.T, pick func(coach.Learner) (coach.Move, error)) func(*apptest.Fixture) Start {
	return func(f *apptest.Fixture) Start {
		s, err := f.StartPicked(t.Context(), "go", pick, "", nil)
		f.Must(err)
		return Start{Session: s}
	}
}

func kataStart(t *testing.T, f *apptest.Fixture) Start {
	return picked(t, func(l coach.Learner) (coach.Move, error) { return l.Kata("busy-hours", "") })(f)
}

func gauntletStart(t *testing.T, f *apptest.Fixture, id string) Start {
	t.Helper()
	s, err := f.StartGauntlet(t.Context(), gauntlet.Wish{ID: id}, "")
	f.Must(err)
	return Start{Session: s}
}

func gateStart(t *testing.T, f *apptest.Fixture) Start {
	t.Helper()
	f.Write("retry.go", "package shop\n\n// retry waits longer after each failure.\nfunc retry(send func() error) (err error) {\n\tfor delay := 1; delay < 9; delay *= 2 {\n\t\tif err = send(); err == nil {\n\t\t\treturn nil\n\t\t}\n\t\tsleep(delay)\n\t}\n\treturn err\n}\n")
	f.Must(exec.Command("git", "init", "--quiet", f.Dir).Run())
	wish := app.DefaultGate
	wish.Worktree, wish.Slug = true, "retry"
	gate, err := f.OpenGate(t.Context(), wish)
	f.Must(err)
	return Start{Gate: gate}
}

func (u *user) save(dir string, files exercise.Files) {
	for name, text := range files {
		u.replace(dir+"/"+name, text)
	}
}

func TestAKataFromItsPredictionToItsReplay(t *testing.T) {
	f := apptest.New(t, nil)
	start := kataStart(t, f)
	u, kata := launch(t, f, 140, 40, start), start.Session.Plan.Exercise
	u.sees("Tests ✗")
	u.looksLike("kata-140x40")
	u.write("no idea\r")
	u.sees("A loop that acts on changes")
	u.press("^T")
	u.sees("Don't look for stretches")

	u.press("F10")
	u.sees("the clock is stopped")
	u.Pass(time.Hour)
	u.press("Enter")
	u.sees("solve · 00:00")
	u.sees("Tests ✗")
	u.Pass(4 * time.Minute)
	u.save("busy-hours", kata.Solution(0))
	u.sees("Tests ✓")
	u.press("^D")
	u.sees("const Claim")
	u.press("^D")
	u.sees("let through:")
	u.save("busy-hours", kata.Key["proof"])
	u.sees("An hour is in a reported stretch")
	u.idle()
	u.press("^D")
	u.sees("Answer with the value alone")
	u.write("2\r")
	u.sees("This demonstrates iteration")
	u.press("p s")
	u.sees("after the longest stall, 04:00")
	u.sees("start = hour + 1")
	u.press("Enter Enter")
	u.resize(80, 24)
	u.sees("● iteration")
	u.looksLike("coach-80x24")
}

func TestAGauntletChargesForWhatIsOpened(t *testing.T) {
	f := apptest.New(t, nil)
	u := launch(t, f, 140, 40, gauntletStart(t, f, "empty-searches"))
	u.sees("Each run costs 3")
	u.looksLike("gauntlet-140x40")
	u.press("^O")
	u.write("plurals\r")
	u.sees("tools 1/24")
	u.press("^O")
	u.write("$ search\rfunc Search\r")
	u.sees("search.go:")
	u.press("Enter")
	u.sees("tools 3/24")
	u.press("^N")
	u.write("plurals.go cuts too much\rh")
	u.sees("note: hypothesis: plurals.go")
	u.command("new-file")
	u.write("notes/mine.txt\r")
	u.sees(" notes/mine.txt ")
}

func TestEvidenceIsReadCitedAndNeverChanged(t *testing.T) {
	f := apptest.New(t, nil)
	u := launch(t, f, 80, 24, gauntletStart(t, f, "shift-change"))
	u.sees("opens a file")
	before := u.Read("shift-change/TICKET.md")
	u.press("^O")
	u.write("TICKET\r")
	u.press("Down Down x Enter Backspace ^X")
	u.paste("more")
	u.idle()
	u.press("^D y")
	u.sees("Question 1 of")
	u.write("1\r")
	u.sees("Question 2 of")
	u.press("^T")
	u.sees("answer › TICKET.md:3")
	u.press("^D y")
	u.sees("objective")
	if u.quit(); u.Read("shift-change/TICKET.md") != before {
		t.Error("the evidence was changed")
	}
}

func TestTheGateAsksAgainAndKeepsADraft(t *testing.T) {
	f := apptest.New(t, nil)
	start := gateStart(t, f)
	u := launch(t, f, 80, 24, start)
	u.sees("kept locally")
	u.looksLike("explain-80x24")
	u.write("It makes the code better.")
	u.quit()

	var last explain.Outcome
	start.Judged = func(o explain.Outcome) { last = o }
	u = launch(t, f, 140, 40, start)
	u.sees("It makes the code better.")
	u.press("^D y")
	u.sees("Status: FAIL")
	u.sees("? When something fails at retry.go")
	u.sees("Prestructural means that an answer misses the point.")
	u.command("select-all")
	u.write("A send can fail for a moment, so we retry it, and the delay doubles each time because a struggling server needs room to recover. After four tries the last error goes to the caller, so nothing is hidden.")
	u.press("^D y")
	u.sees("Status: PASS")
	if u.quit(); last.Attempts != 2 {
		t.Errorf("%+v", last)
	}
}

func withHistory(t *testing.T, days int) *apptest.Fixture {
	t.Helper()
	f := apptest.New(t, sampleFiles(map[string]string{"home/config.json": `{"daily_minutes": 120, "lang": "go"}`}))
	f.Remember(apptest.Invent(1, days, f.Now()), 5)
	return f
}

func TestStatsAndHomeFitTheWindow(t *testing.T) {
	u := launch(t, withHistory(t, 0), 80, 24, Start{Stats: true})
	for range 3 {
		u.sees("begin,")
		u.press("Tab")
	}
	u = launch(t, withHistory(t, 365), 160, 50, Start{Stats: true})
	u.sees("Postmortem")
	u.looksLike("stats-160x50")
	u.resize(80, 24)
	u.click("Interviews")
	u.looksLike("stats-interviews-80x24")
	u.click("Sessions")
	u.write("gauntlet")
	u.sees("renewal-dates")
	u.press("Enter")
	u.sees("Replay ·")
	u.press("F10")
	u.sees("Review:")
	u.looksLike("home-plan-80x24")
	u.press("1")
	u.sees("chiron  Review: ")
}

func TestRandomInputCrashesNoScreen(t *testing.T) {
	keys := strings.Fields("Up Down Left Right Home End PgUp PgDn Shift-Down Shift-Left Enter Tab Backtab Backspace Delete F1 F3 F6 F7 F12 ^F ^R ^G ^Z ^Y ^X ^V ^W ^_ ^@ ^N ^T ^O ^S ^D ^P Esc 1 n p s y } 日")
	t.Setenv("VISUAL", "sh -c cat")
	opening := func(keys string) func(*user) { return func(u *user) { u.press(keys) } }
	for name, screen := range map[string]struct {
		start func(*apptest.Fixture) Start
		open  func(*user)
	}{
		"home": {}, "picker": {open: opening("d")}, "coach": {open: opening("c")}, "stats": {open: opening("s")},
		"drill": {start: func(f *apptest.Fixture) Start {
			return Start{Targets: []app.Target{app.FileTarget(f.Abs("library.go"))}}
		}},
		"interview": {start: func(f *apptest.Fixture) Start {
			s, _ := f.StartInterview(t.Context(), app.InterviewWish{})
			return Start{Session: s}
		}},
		"calibration": {start: func(f *apptest.Fixture) Start {
			s, _ := f.StartCheckup(t.Context(), coach.Calibration, 0)
			return Start{Session: s}
		}},
		"debrief and replay": {
			start: func(f *apptest.Fixture) Start { return gauntletStart(t, f, "shift-change") },
			open:  func(u *user) { u.endActive() },
		},
		"result": {open: func(u *user) {
			u.press("t")
			u.sees("· a scratch copy")
			u.press("F4")
			u.sees("Show me")
		}},
		"own editor": {start: func(f *apptest.Fixture) Start { return kataStart(t, f) }, open: func(u *user) {
			u.press("^E")
			u.sees("F9 ")
		}},
		"exam":     {start: picked(t, func(l coach.Learner) (coach.Move, error) { return l.Exam("") })},
		"critique": {start: picked(t, coach.Learner.Critique)},
		"weekly":   {start: picked(t, func(coach.Learner) (coach.Move, error) { return coach.Move{Kind: coach.Weekly}, nil })},
		"hunt": {start: func(f *apptest.Fixture) Start {
			s, err := f.StartHunt(t.Context(), "library.go", "", false, func(string) {})
			f.Must(err)
			return Start{Session: s}
		}},
		"kata":     {start: func(f *apptest.Fixture) Start { return kataStart(t, f) }},
		"gauntlet": {start: func(f *apptest.Fixture) Start { return gauntletStart(t, f, "cold-and-stale") }},
		"evidence": {start: func(f *apptest.Fixture) Start { return gauntletStart(t, f, "shift-change") }},
		"explain":  {start: func(f *apptest.Fixture) Start { return gateStart(t, f) }},
	} {
		t.Run(name, func(t *testing.T) {
			f, start := withHistory(t, 20), Start{}
			if screen.start != nil {
				start = screen.start(f)
			}
			u := launch(t, f, 100, 30, start)
			if u.idle(); screen.open != nil {
				screen.open(u)
			}
			random := rand.New(rand.NewPCG(1, uint64(len(name))))
			for range 250 {
				switch random.IntN(14) {
				case 0:
					u.resize(70+random.IntN(90), 22+random.IntN(25))
				case 1:
					buttons := []tcell.ButtonMask{tcell.Button1, tcell.ButtonNone, tcell.WheelDown, tcell.WheelUp}
					u.send(tcell.NewEventMouse(random.IntN(150), random.IntN(21), buttons[random.IntN(len(buttons))], 0))
				case 2:
					u.paste(fmt.Sprintf("[red]a[%d]\n\t日本", random.IntN(9)))
				default:
					u.press(keys[random.IntN(len(keys))])
				}
			}
			u.resize(20, 5)
			u.resize(80, 24)
			u.sees("chiron")
		})
	}
}

// endActive ends the session from the shell, and waits for the screen to follow.
func (u *user) endActive() {
	shell := u.Restart()
	active, err := shell.Active(u.tb.Context())
	if err == nil {
		active, err = shell.Debrief(u.tb.Context(), active)
	}
	if u.Must(err); len(active.Of(session.Ended)) != 1 {
		u.tb.Fatal("it didn't end")
	}
	u.sees("Debrief ·")
}
