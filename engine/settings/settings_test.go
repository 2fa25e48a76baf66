package settings

import (
	"strings"
	"testing"

	"chiron/engine/source"
)

func TestParseIsLenientAndNamesWhatIsWrong(t *testing.T) {
	for _, c := range []struct {
		text   string
		check  func(Settings) bool
		notice string
	}{
		{`{"Voice_Level": "STRICT", /* why not */ "drill": {"max_lines_changed": "7",},} // end`, func(s Settings) bool { return s.Voice == Strict && s.MaxLines == 7 }, ""},
		{`{"teaching.idiom_strictness": 9, "other_tool": [1]}`, func(s Settings) bool { return s.Strictness == 9 }, ""},
		{`{"keys": {"hint": ["f5", "ctrl-o"]}}`, func(s Settings) bool { return s.Keys["hint"] == "f5 ctrl-o" }, ""},
		{``, func(s Settings) bool { return s.Voice == Plain }, ""},
		{`{"drill": {"max_lines_changed": 101}, "lang": "go"}`, func(s Settings) bool { return s.MaxLines == 20 && s.Lang == "go" }, "drill.max_lines_changed"},
		{`{"drill": {"time_minutes_min": 30, "time_minutes_max": 10}}`, func(s Settings) bool { return s.MinMinutes == 5 && s.MaxMinutes == 15 }, "exceeds"},
		{`{"drill": 3}`, func(s Settings) bool { return s.MaxLines == 20 }, "drill must be an object"},
		{"{\n  \"voice_level\": strict\n}", func(s Settings) bool { return s.Voice == Plain }, "line 2"},
		{`[]`, func(s Settings) bool { return s.Voice == Plain }, "object"},
	} {
		s, notices := Parse(c.text)
		if said := strings.Join(notices, "\n"); !c.check(s) || !strings.Contains(said, c.notice) || len(notices) != min(1, len(c.notice)) {
			t.Errorf("%s gave %+v and %q", c.text, s, said)
		}
	}
}

func TestEditKeepsTheRest(t *testing.T) {
	got, err := Edit(`{"plugin": {"x": 1}, "Drill": {"Max_Lines_Changed": 3}}`, "drill.max_lines_changed", "9")
	if want := "{\n  \"plugin\": {\n    \"x\": 1\n  },\n  \"Drill\": {\n    \"Max_Lines_Changed\": 9\n  }\n}\n"; got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	got, err = Edit("{\n\"lang\": \"go\" // mine\n}", "teaching.idiom_strictness", "8")
	if s, notices := Parse(got); err != nil || s.Strictness != 8 || s.Lang != "go" || len(notices) > 0 || !strings.Contains(got, "// mine") {
		t.Errorf("got %q, %v", got, err)
	}
	for text, value := range map[string]string{`{"lang":`: "go", `{}`: "cobol"} {
		if _, err := Edit(text, "lang", value); err == nil {
			t.Errorf("setting lang to %s in %s was allowed", value, text)
		}
	}
}

func TestAProjectOverridesThreeThings(t *testing.T) {
	for _, c := range []struct {
		files      map[string]string
		voice      string
		strictness int
		fixMode    string
	}{
		{map[string]string{contextFile: "\xef\xbb\xbf# P\r\n## Chiron Config\r\n- **Voice level:** Strict\r\n* **Idiom strictness**: 8\r\n- **Mode:** fix\r\n"}, Strict, 8, contextFile},
		{map[string]string{contextFile: "## Chiron config\n- **Idiom strictness:** 80\n## Notes\n- **Mode:** fix\n"}, Plain, 5, ""},
		{map[string]string{".trae/rules/team.md": "Please don’t drill here."}, Plain, 5, ".trae/rules"},
		{map[string]string{".trae/rules": "No drills"}, Plain, 5, ".trae/rules"},
	} {
		dir := t.TempDir()
		if err := source.WriteTree(dir, c.files); err != nil {
			t.Fatal(err)
		}
		s, _ := Default().ForProject(dir)
		if s.Voice != c.voice || s.Strictness != c.strictness || !strings.Contains(s.FixMode, c.fixMode) || (s.FixMode == "") != (c.fixMode == "") {
			t.Errorf("%q gave %+v", c.files, s)
		}
	}
}
