package ui

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestDefaultKeysReachUsThroughTmux(t *testing.T) {
	taken := regexp.MustCompile(`^(alt-|ctrl-[abhijklm]$)`)
	keys, _ := newKeymap(nil)
	for _, a := range keys.actions {
		for _, key := range a.keys {
			if taken.MatchString(key) || !keyPattern.MatchString(key) {
				t.Errorf("%s is bound to %s", a.name, key)
			}
		}
	}
}

func TestRebinding(t *testing.T) {
	keys, faults := newKeymap(map[string]string{"hint": "^F, F11", "zoom": "none", "hnit": "x", "find": "ctrl-m"})
	hint, _ := keys.find("hint")
	zoom, _ := keys.find("zoom")
	find, _ := keys.find("find")
	if !slices.Equal(hint.keys, []string{"ctrl-f", "f11"}) || len(zoom.keys)+len(find.keys) > 0 || len(faults) != 2 {
		t.Errorf("hint %v, zoom %v, find %v, with faults %v", hint.keys, zoom.keys, find.keys, faults)
	}
}

func TestTheKeysPageIsCurrent(t *testing.T) {
	const path, mark = "../docs/keys.md", "<!-- Generated from here on, by: go test ./ui -update -->\n"
	page, _ := os.ReadFile(path)
	text, _, _ := strings.Cut(string(page), mark)
	text += mark
	for _, group := range actionTable {
		text += fmt.Sprintf("\n## %s\n\n| Keys | Action | Does |\n| --- | --- | --- |\n", group.title)
		for _, a := range group.actions {
			keys := "palette"
			if len(a.keys) > 0 {
				keys = "`" + strings.Join(a.keys, "` `") + "`"
			}
			text += fmt.Sprintf("| %s | %s | %s |\n", keys, a.name, a.help)
		}
	}
	golden(t, path, text)
}
