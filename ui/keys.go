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
)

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
