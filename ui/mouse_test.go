package ui

import (
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"chiron/engine/app/apptest"
	"chiron/engine/coach"
)

func TestTheMouseAloneGoesThroughACalibration(t *testing.T) {
	u := launch(t, apptest.New(t, nil), 80, 24, Start{})
	u.click("twenty skills")
	u.click("c calibrate")
	u.sees("How well do you know these?")
	for range 4 {
		u.click(" 1   2 ")
	}
	u.sees("answer › 1 1 1 1")
	u.click("Enter send")
	u.sees("The biggest lever")
}

func TestAClickOnAnOptionAnswersIt(t *testing.T) {
	f := apptest.New(t, nil)
	u := launch(t, f, 140, 40, gauntletStart(t, f, "shift-change"))
	u.sees("opens a file")
	u.idle()
	u.click("^D done")
	u.click("Yes, hand it in")
	u.sees("Question 1 of")
	u.click("1. ")
	u.click("2. ")
	u.sees("answer › 2")
	u.click("Enter send")
	u.sees("Question 2 of")
	u.click(" skip   ")
	u.onUI(func() {
		if !u.window.isEcho(u.window.pointer.x, u.window.pointer.y) {
			t.Error("a double click would skip the next question too")
		}
	})
	u.sees("Question 3 of")
}

func TestNoPaneMovesUnderThePointer(t *testing.T) {
	u, _ := interviewing(t, 140, 40)
	rowOf := func(text string) int {
		above, _, _ := strings.Cut(u.text(), text)
		return strings.Count(above, "\n")
	}
	u.idle()
	before := rowOf("Tests ✗")
	u.click("event_bus_test.go:")
	if after := rowOf("Tests ✗"); after != before {
		t.Errorf("the tests went from row %d to %d", before, after)
	}
	u.click("event_bus_test.go:")
	u.sees("t.Run(")
}

func TestAScrollBarIsDragged(t *testing.T) {
	u := drilling(t, 140, 40, nil)
	u.send(tcell.NewEventMouse(139, 10, tcell.Button1, 0), tcell.NewEventMouse(120, 0, tcell.Button1, 0), tcell.NewEventMouse(120, 0, tcell.ButtonNone, 0))
	u.sees("1 // Package library")
}

func TestASessionInTheWayIsAskedAboutOnTheScreen(t *testing.T) {
	u, _ := interviewing(t, 140, 40)
	u.click("F10 home")
	u.click("a small repository")
	u.sees("Event bus is still going")
	u.click("Abandon it, and go on")
	u.sees("Which gauntlet?")
	u.click("Esc close")
	u.Pass(time.Second)
	if u.idle(); strings.Contains(u.text(), "Which gauntlet?") {
		t.Error("the footer didn't close it")
	}
}

func TestATableInABriefKeepsItsRows(t *testing.T) {
	f := apptest.New(t, nil)
	s, err := f.StartPicked(t.Context(), "go", func(l coach.Learner) (coach.Move, error) { return l.Kata("filter-links", "") }, "", nil)
	f.Must(err)
	u := launch(t, f, 160, 80, Start{Session: s})
	u.sees("Field    Parameter  Legal values")
	u.sees("Words    q          any text")
}
