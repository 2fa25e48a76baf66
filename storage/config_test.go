package storage

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestSettingsAreReadAndEditedAsPeopleSaveThem(t *testing.T) {
	const clean = "{\n\"voice_level\": \"strict\",\n\"drill\": {\"max_lines_changed\": 12}\n}\n"
	for _, text := range []string{
		"\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), inUTF16(clean), strings.ToUpper(clean), edited(t, clean, "12}", `" 12",} // mine`), edited(t, clean, "12", "12.0"),
	} {
		home := t.TempDir()
		write(t, filepath.Join(home, configName), text)
		err := WriteSetting(home, "daily_minutes", "45")
		if s, notices := ReadSettings(home); err != nil || len(notices) > 0 || s.Voice != "strict" || s.MaxLines != 12 || s.DailyMinutes != 45 {
			t.Errorf("%q gave %+v, %q, %v", text, s, notices, err)
		}
	}
}
