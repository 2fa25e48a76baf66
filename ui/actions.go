package ui

import (
	"strings"
)

// An action is one row of the table that drives the keys, the footer, the
// help, the palette and docs/keys.md. Its name is a setting, so it never changes.
type action struct {
	name, label, help string
	keys              []string
}

type actionGroup struct {
	title   string
	actions []action
}

func act(name, keys, label, help string) action {
	return action{name, label, help, strings.Fields(keys)}
}

// Two actions may share a key if no screen offers both. A letter acts only while no text has the focus.
var actionTable = []actionGroup{
	{"Everywhere", []action{
		act("palette", "ctrl-p f8", "more", "Search every command (Esc then : does too)"),
		act("help", "f1", "help", "Show the keys"),
		act("home", "f10", "home", "Go to Home; your work is kept"),
		act("quit", "ctrl-q", "quit", "Quit; your work is kept"),
		act("focus", "f6", "next pane", "Move the focus to the next pane (Tab does too, outside the editor)"),
		act("zoom", "f7", "zoom", "Zoom the pane, or go back"),
		act("theme", "", "theme", "Choose a theme"),
	}},
	{"Workspace", []action{
		act("save", "ctrl-s f5", "save & run", "Save and run the checks"),
		act("done", "ctrl-d f9", "done", "Hand the work in"),
		act("own-editor", "ctrl-e", "your editor", "Edit in $VISUAL or $EDITOR, inside the pane"),
		act("editor-pane", "", "editor pane", "Hide or show the editor pane, for working beside another editor"),
	}},
	{"Drills and katas", []action{
		act("hint", "ctrl-t f2", "hint", "Give the next hint"),
		act("show", "f4", "show me", "Show the fix now; in a kata, just answer this step"),
		act("next-drill", "ctrl-n", "next drill", "Switch to the next drill of this file"),
		act("ask-coach", "ctrl-n", "ask", "Ask the coach, or answer its question"),
		act("disagree", "f12", "disagree", "Dismiss the finding, or mute its rule"),
		act("reset", "", "reset", "Put the scratch copy back to the file's text"),
		act("restore", "", "restore", "Take back a dismissal, a mute or a voided grade"),
		act("trust", "", "trust", "Allow or forbid running this project's tests"),
	}},
	{"Sessions", []action{
		act("note", "ctrl-n f4", "note", "Think aloud (tradeoff: or doubt: marks one), or keep a gauntlet's journal"),
		act("ask", "ctrl-t f2", "ask", "Ask the interviewer or the stakeholder"),
		act("pause", "f12", "pause", "Pause or resume the clock"),
		act("rerun-test", "r", "rerun it", "Run only the selected test"),
		act("test-detail", "d", "details", "Show the selected test's full diff, stack and output"),
		act("debrief", "", "debrief", "End now and go to the debrief"),
		act("abandon", "", "abandon", "Give the session up, with no result"),
	}},
	{"Gauntlet", []action{
		act("open", "ctrl-o f11", "files & tools", "Open a file, search, or use a tool"),
		act("cite", "ctrl-t f2", "cite line", "Add the cursor's line to your answer"),
		act("new-file", "", "new file", "Add a file to the project"),
	}},
	{"Explain", []action{
		act("next-region", "ctrl-n", "next region", "Scroll the diff to the next ranked region"),
	}},
	{"Result", []action{
		act("continue", "enter", "continue", "Take the next step"),
		act("apply", "a", "apply", "Write this diff to your file"),
		act("edit", "e", "edit again", "Go back to the scratch copy"),
		act("void", "v", "void", "Void this grade, or count it again"),
		act("summary", "s", "summary", "Sum up this sitting"),
		act("retry", "r", "retry a phase", "Play one phase again from its start"),
		act("drill-findings", "d", "drill", "Drill on what the rules found in your code"),
		act("replay", "p", "replay", "Step through the session again"),
		act("stall", "s", "longest stall", "Go to the longest stall of a replay"),
	}},
	{"Home", []action{
		act("plan-1", "1", "first", "Start the first item of today's plan"),
		act("plan-2", "2", "second", "Start the second"),
		act("plan-3", "3", "third", "Start the third"),
		act("plan-4", "4", "fourth", "Start the fourth"),
		act("plan-5", "5", "fifth", "Start the fifth"),
		act("drill", "d", "drill", "Drill on your code"),
		act("sample", "t", "sample", "Try a drill on the built-in sample"),
		act("interview", "i", "interview", "Sit a mock interview"),
		act("coach", "c", "coach", "Open the coach"),
		act("gauntlet", "g", "gauntlet", "Play a gauntlet"),
		act("explain", "e", "explain", "Explain this repository's change"),
		act("stats", "s", "stats", "Open the stats"),
	}},
	{"Coach", []action{
		act("exam", "x", "exam", "Sit an exam"),
		act("calibrate", "c", "calibrate", "Find your real frontier"),
		act("weekly-review", "w", "week", "Run the weekly review"),
		act("hunt", "b", "bug hunt", "Hunt a planted bug in a copy of your own file"),
		act("critique", "f", "find a flaw", "Find the flaw in a plausible solution"),
		act("question", "a", "ask", "Ask an open question"),
		act("language", "l", "language", "Switch between Go and TypeScript"),
	}},
	{"Stats", []action{
		act("next-view", "]", "next view", "Go to the next view (Tab does too)"),
		act("previous-view", "[", "previous view", "Go to the view before"),
	}},
	{"Editor", []action{
		act("undo", "ctrl-z", "undo", "Undo"),
		act("redo", "ctrl-y", "redo", "Redo"),
		act("copy", "ctrl-c", "copy", "Copy the selection, or the line"),
		act("cut", "ctrl-x", "cut", "Cut the selection, or the line"),
		act("paste", "ctrl-v", "paste", "Paste what was copied here"),
		act("select-all", "", "select all", "Select all"),
		act("delete-word", "ctrl-w", "delete word", "Delete the word before the cursor"),
		act("find", "ctrl-f", "find", "Find"),
		act("find-next", "f3", "find next", "Find the next match"),
		act("replace", "ctrl-r", "replace", "Find and replace"),
		act("go-to-line", "ctrl-g", "go to line", "Go to a line"),
		act("comment", "ctrl-/", "comment", "Comment lines out, or back in"),
		act("complete", "ctrl-space", "complete", "Complete the word from the open files"),
		act("format", "ctrl-u", "gofmt", "Format Go code with gofmt"),
		act("next-file", "ctrl-o", "next file", "Go to the next file"),
	}},
}
