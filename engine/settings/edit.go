package settings

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tailscale/hujson"
)

// Edit gives the text of config.json with one setting changed. Unknown keys
// and comments stay, and a broken file is an error.
func Edit(text, key, value string) (string, error) {
	if _, err := flatten(text); err != nil {
		return "", fmt.Errorf("config.json is broken, so it was left alone: %w", err)
	}
	s, _ := Parse(text)
	if err := s.Set(key, value); err != nil {
		return "", err
	}
	if s.MinMinutes > s.MaxMinutes {
		return "", fmt.Errorf("drill.time_minutes_min (%d) would exceed drill.time_minutes_max (%d); change the other one first", s.MinMinutes, s.MaxMinutes)
	}
	typed, _ := s.Get(key)
	encoded, err := json.Marshal(typed)
	if err != nil {
		return "", err
	}
	if strings.TrimSpace(text) == "" {
		text = "{}"
	}
	root, err := hujson.Parse([]byte(text + "\n"))
	if err != nil {
		return "", err
	}
	put(root.Value.(*hujson.Object), strings.ToLower(key), encoded)
	if !root.IsStandard() {
		root.Format()
		return root.String(), nil
	}
	var indented bytes.Buffer
	err = json.Indent(&indented, bytes.TrimSpace(root.Pack()), "", "  ")
	return indented.String() + "\n", err
}

// put replaces the key wherever the file has it, in whatever letter case, or else adds it.
func put(object *hujson.Object, key string, value hujson.Literal) {
	head, rest, nested := strings.Cut(key, ".")
	found := false
	for i := range object.Members {
		member := &object.Members[i]
		switch name := strings.ToLower(strings.TrimSpace(member.Name.Value.(hujson.Literal).String())); {
		case name == key:
			member.Value.Value, found = value, true
		case nested && name == head:
			if _, ok := member.Value.Value.(*hujson.Object); !ok {
				member.Value.Value = &hujson.Object{}
			}
			put(member.Value.Value.(*hujson.Object), rest, value)
			found = true
		}
	}
	if found {
		return
	}
	added := hujson.ObjectMember{Name: hujson.Value{Value: hujson.String(head)}, Value: hujson.Value{Value: value}}
	if nested {
		inner := &hujson.Object{}
		put(inner, rest, value)
		added.Value.Value = inner
	}
	// A comment behind the last member stays with that member.
	added.Name.BeforeExtra = append(bytes.TrimRight(object.AfterExtra, " \t\n"), '\n')
	object.AfterExtra = hujson.Extra("\n")
	object.Members = append(object.Members, added)
}
