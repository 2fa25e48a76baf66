// Package settings reads config.json and a project's overrides. A bad value
// never stops anything: its default applies, and a notice names it.
package settings

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"
)

// The voices.
const (
	Gentle = "gentle"
	Plain  = "default"
	Strict = "strict"
)

// The values of the editor setting.
const (
	builtInEditor = "builtin"
	OwnEditor     = "own"
	NoEditor      = "none"
)

// The values of model.provider.
const (
	noModel   = "none"
	Anthropic = "anthropic"
	OpenAI    = "openai"
	Command   = "command"
)

// Model says which language model to use, if any. An empty Name or BaseURL is the provider's default.
type Model struct {
	Provider, Name, BaseURL string
	Command                 []string
	TimeoutSeconds          int
}

const keysPrefix = "keys."

// Settings are always valid.
type Settings struct {
	Voice        string
	MaxLines     int
	MaxFunctions int
	MinMinutes   int
	MaxMinutes   int
	Strictness   int
	DailyMinutes int
	Theme        string
	Editor       string
	Lang         string
	// LangIsSet is false while Lang is only the default.
	LangIsSet bool
	Model     Model
	// Keys maps an action to the keys that replace its own.
	Keys map[string]string
	// FixMode says what turned drills off, or is "".
	FixMode string
}

// Default is what applies with no config.json.
func Default() Settings {
	return Settings{
		Voice: Plain, MaxLines: 20, MaxFunctions: 1, MinMinutes: 5, MaxMinutes: 15, Strictness: 5,
		DailyMinutes: 15, Theme: "dark", Editor: builtInEditor, Lang: "ts", Keys: map[string]string{},
		Model: Model{Provider: noModel, Command: []string{}, TimeoutSeconds: 60},
	}
}

// A field is a number in a range, a text that may be one of some choices, a text kept as it is, or a list.
type field struct {
	key      string
	number   *int
	min, max int
	text     *string
	choices  []string
	verbatim *string
	list     *[]string
}

func (s *Settings) fields() []field {
	return []field{
		{key: "voice_level", text: &s.Voice, choices: []string{Gentle, Plain, Strict}},
		{key: "drill.max_lines_changed", number: &s.MaxLines, min: 1, max: 100},
		{key: "drill.max_functions_touched", number: &s.MaxFunctions, min: 1, max: 5},
		{key: "drill.time_minutes_min", number: &s.MinMinutes, min: 1, max: 60},
		{key: "drill.time_minutes_max", number: &s.MaxMinutes, min: 1, max: 60},
		{key: "teaching.idiom_strictness", number: &s.Strictness, min: 1, max: 10},
		{key: "daily_minutes", number: &s.DailyMinutes, min: 5, max: 240},
		{key: "theme", text: &s.Theme},
		{key: "editor", text: &s.Editor, choices: []string{builtInEditor, OwnEditor, NoEditor}},
		{key: "lang", text: &s.Lang, choices: []string{"ts", "go"}},
		{key: "model.provider", text: &s.Model.Provider, choices: []string{noModel, Anthropic, OpenAI, Command}},
		{key: "model.name", verbatim: &s.Model.Name},
		{key: "model.base_url", verbatim: &s.Model.BaseURL},
		{key: "model.command", list: &s.Model.Command},
		{key: "model.timeout_seconds", number: &s.Model.TimeoutSeconds, min: 1, max: 3600},
	}
}

// An Entry is a setting and the value in force.
type Entry struct {
	Key   string
	Value any
}

// Entries lists every setting.
func (s Settings) Entries() []Entry {
	var entries []Entry
	for _, f := range s.fields() {
		switch {
		case f.number != nil:
			entries = append(entries, Entry{f.key, *f.number})
		case f.list != nil:
			entries = append(entries, Entry{f.key, *f.list})
		default:
			entries = append(entries, Entry{f.key, *cmp.Or(f.text, f.verbatim)})
		}
	}
	for _, action := range slices.Sorted(maps.Keys(s.Keys)) {
		entries = append(entries, Entry{keysPrefix + action, s.Keys[action]})
	}
	return entries
}

// Get gives a setting's value.
func (s Settings) Get(key string) (any, error) {
	for _, entry := range s.Entries() {
		if strings.EqualFold(entry.Key, key) {
			return entry.Value, nil
		}
	}
	return nil, s.unknown(key)
}

func (s Settings) unknown(key string) error {
	var keys []string
	for _, f := range s.fields() {
		keys = append(keys, f.key)
	}
	return fmt.Errorf("no setting is named %q; there are %s and keys.ACTION", key, strings.Join(keys, ", "))
}

// Set changes nothing if the value isn't valid.
func (s *Settings) Set(key, value string) error {
	key, value = strings.ToLower(key), strings.TrimSpace(value)
	if action, ok := strings.CutPrefix(key, keysPrefix); ok {
		s.Keys = maps.Clone(s.Keys)
		s.Keys[action] = value
		return nil
	}
	fields := s.fields()
	at := slices.IndexFunc(fields, func(f field) bool { return f.key == key })
	if at < 0 {
		return s.unknown(key)
	}
	switch f := fields[at]; {
	case f.number != nil:
		number, err := strconv.ParseFloat(value, 64)
		if err != nil || number < float64(f.min) || number > float64(f.max) || number != float64(int(number)) {
			return fmt.Errorf("%s is a whole number from %d to %d, not %q", key, f.min, f.max, value)
		}
		*f.number = int(number)
	case f.verbatim != nil:
		*f.verbatim = value
	case f.list != nil:
		items := append([]string{}, strings.Fields(value)...)
		if strings.HasPrefix(value, "[") && json.Unmarshal([]byte(value), &items) != nil {
			return fmt.Errorf(`%s is a list of texts, such as ["ollama", "run", "llama3"], not %s`, key, value)
		}
		*f.list = items
	case f.choices != nil && !slices.Contains(f.choices, strings.ToLower(value)):
		return fmt.Errorf("%s is one of %s, not %q", key, strings.Join(f.choices, ", "), value)
	case value == "":
		return fmt.Errorf("%s can't be empty", key)
	default:
		*f.text, s.LangIsSet = strings.ToLower(value), s.LangIsSet || key == "lang"
	}
	return nil
}

// Parse reads the text of config.json, comments and trailing commas included.
func Parse(text string) (s Settings, notices []string) {
	s = Default()
	values, err := flatten(text)
	if err != nil {
		return s, []string{fmt.Sprintf("config.json: %v; using the defaults", err)}
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		_, unknown := s.Get(key)
		switch {
		case key == "drill" || key == "teaching" || key == "model" || key == "keys":
			notices = append(notices, fmt.Sprintf("config.json: %s must be an object; using the defaults", key))
		case unknown != nil && !strings.HasPrefix(key, keysPrefix): // another tool's
		default:
			if err := s.Set(key, values[key]); err != nil {
				notices = append(notices, fmt.Sprintf("config.json: %v; using the default", err))
			}
		}
	}
	if s.MinMinutes > s.MaxMinutes {
		s.MinMinutes, s.MaxMinutes = Default().MinMinutes, Default().MaxMinutes
		notices = append(notices, "config.json: drill.time_minutes_min exceeds drill.time_minutes_max; using the defaults for both")
	}
	return s, notices
}

// flatten gives each value as text, by its dotted key in lower case.
func flatten(text string) (map[string]string, error) {
	values := map[string]string{}
	if strings.TrimSpace(text) == "" {
		return values, nil
	}
	standard, err := hujson.Standardize([]byte(text + "\n"))
	if err != nil {
		return nil, fmt.Errorf("%s", strings.TrimPrefix(err.Error(), "hujson: "))
	}
	var root map[string]any
	if json.Unmarshal(standard, &root) != nil || root == nil {
		return nil, fmt.Errorf("line 1: it must hold an object, {…}")
	}
	var walk func(prefix string, object map[string]any)
	walk = func(prefix string, object map[string]any) {
		for _, name := range slices.Sorted(maps.Keys(object)) {
			key := prefix + strings.ToLower(strings.TrimSpace(name))
			switch value := object[name].(type) {
			case nil:
			case map[string]any:
				walk(key+".", value)
			case []any:
				list, _ := json.Marshal(value) // it has just been decoded
				if values[key] = string(list); strings.HasPrefix(key, keysPrefix) {
					values[key] = strings.Trim(fmt.Sprint(value), "[]")
				}
			default:
				values[key] = fmt.Sprint(value)
			}
		}
	}
	walk("", root)
	return values, nil
}
