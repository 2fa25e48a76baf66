package ui

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"chiron/engine/settings"
	"chiron/themes"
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

var keyPattern = regexp.MustCompile(`^((ctrl-[a-gk-ln-z/\]\\]|ctrl-space|(alt-|shift-|ctrl-)?f([1-9]|1[0-2])|alt-\S)|enter|\S)$`)

// parseKeys reads a setting such as "Ctrl+O, F5". "none" unbinds.
func parseKeys(value string) ([]string, error) {
	var keys []string
	for written := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		key := written
		if len(key) > 1 {
			key = strings.NewReplacer("+", "-", "^", "ctrl-", "control", "ctrl", "ctrl-_", "ctrl-/").Replace(strings.ToLower(key))
		}
		if key == "none" {
			continue
		}
		if !keyPattern.MatchString(key) {
			return nil, fmt.Errorf("%q is no key that can be bound; write one like ctrl-o, f5, alt-x or x (a terminal can't send ctrl-h, i, j or m)", written)
		}
		keys = append(keys, key)
	}
	return keys, nil
}

// A keymap is the table with the user's own keys.
type keymap struct {
	actions []action
}

func newKeymap(own map[string]string) (k keymap, faults []error) {
	for _, group := range actionTable {
		k.actions = append(k.actions, group.actions...)
	}
	var taken []string
	rebound := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(own)) {
		keys, err := parseKeys(own[name])
		if _, known := k.find(name); !known {
			err = fmt.Errorf("no action is named %q; F1 and docs/keys.md list them", name)
		}
		if _, moved := own["quit"]; slices.Contains(keys, "ctrl-q") && !moved {
			err = errors.New("ctrl-q quits; give keys.quit another key first")
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("keys.%s: %w", name, err))
			continue
		}
		rebound[name], taken = keys, append(taken, keys...)
	}
	for i, a := range k.actions {
		keys, ok := rebound[a.name]
		if !ok {
			keys = slices.DeleteFunc(slices.Clone(a.keys), func(key string) bool { return slices.Contains(taken, key) })
		}
		k.actions[i].keys = keys
	}
	return k, faults
}

func (k keymap) find(name string) (action, bool) {
	at := slices.IndexFunc(k.actions, func(a action) bool { return a.name == name })
	if at < 0 {
		return action{}, false
	}
	return k.actions[at], true
}

// shown is an action's first key, as the footer writes it.
func (k keymap) shown(name string) string {
	a, _ := k.find(name)
	if len(a.keys) == 0 {
		return "the command “" + a.label + "”"
	}
	return showKey(a.keys[0])
}

func showKey(key string) string {
	if len(key) == 1 {
		return key
	}
	if rest, ok := strings.CutPrefix(key, "ctrl-"); ok {
		return "^" + strings.ToUpper(rest[:1]) + rest[1:]
	}
	return strings.Replace(strings.ToUpper(key[:1])+key[1:], "-f", "-F", 1)
}

func showKeys(keys []string) string {
	shown := make([]string, len(keys))
	for i, key := range keys {
		shown[i] = showKey(key)
	}
	return strings.Join(shown, " ")
}

var functionKey = regexp.MustCompile(`(^|-)f\d+$`)

// isText is true of a key that a pane which takes text needs for itself.
func isText(key string) bool {
	return key == "enter" || !strings.Contains(key[1:], "-") && !functionKey.MatchString(key)
}

// nameOf is "" for a key that can't be bound.
func nameOf(event *tcell.EventKey) string {
	k, modifiers := event.Key(), event.Modifiers()
	prefix := ""
	switch {
	case modifiers&tcell.ModAlt != 0:
		prefix = "alt-"
	case modifiers&tcell.ModCtrl != 0:
		prefix = "ctrl-"
	case modifiers&tcell.ModShift != 0:
		prefix = "shift-"
	}
	switch {
	case k >= tcell.KeyF1 && k <= tcell.KeyF12:
		return fmt.Sprintf("%sf%d", prefix, k-tcell.KeyF1+1)
	case k == tcell.KeyEnter:
		return "enter"
	case k == tcell.KeyCtrlSpace || k == tcell.KeyRune && event.Rune() == ' ' && prefix == "ctrl-":
		return "ctrl-space"
	case k == tcell.KeyCtrlUnderscore:
		return "ctrl-/"
	case k >= tcell.KeyCtrlA && k < tcell.KeyCtrlUnderscore:
		return "ctrl-" + strings.ToLower(string(rune(k)))
	case k == tcell.KeyRune:
		return prefix + string(event.Rune())
	}
	return ""
}

// CheckSetting checks the settings that only the screen understands: the theme and the keys.
func CheckSetting(home, key, value string) error {
	key = strings.ToLower(key)
	if name, ok := strings.CutPrefix(key, "keys."); ok {
		if _, faults := newKeymap(map[string]string{name: value}); len(faults) > 0 {
			return faults[0]
		}
	} else if key == "theme" {
		_, err := themes.Load(home, strings.ToLower(value), trueColour)
		return err
	}
	return nil
}

// SettingsFaults lists what is wrong with the theme and the keys.
func SettingsFaults(home string, s settings.Settings) (notices []string) {
	_, faults := newKeymap(s.Keys)
	if s.Theme != settings.Default().Theme {
		faults = append(faults, CheckSetting(home, "theme", s.Theme))
	}
	for _, fault := range faults {
		if fault != nil {
			notices = append(notices, "config.json: "+fault.Error()+"; using the default")
		}
	}
	return notices
}
