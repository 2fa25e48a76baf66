package ui

import (
	"strings"

	"chiron/engine/settings"
	"chiron/themes"
)

// CheckSetting checks the settings that only the screen understands: the theme and the keys.
func CheckSetting(home string, current settings.Settings, key, value string) error {
	key = strings.ToLower(key)
	if name, ok := strings.CutPrefix(key, "keys."); ok {
		own := map[string]string{}
		if quit, moved := current.Keys["quit"]; moved {
			own["quit"] = quit
		}
		own[name] = value
		if _, faults := newKeymap(own); len(faults) > 0 {
			return faults[0]
		}
	} else if key == "theme" {
		return themes.Check(home, strings.ToLower(value))
	}
	return nil
}

// SettingsFaults lists what is wrong with the theme and the keys.
func SettingsFaults(home string, s settings.Settings) (notices []string) {
	_, faults := newKeymap(s.Keys)
	for _, fault := range append(faults, themes.Check(home, s.Theme)) {
		if fault != nil {
			notices = append(notices, "config.json: "+fault.Error()+"; using the default")
		}
	}
	return notices
}
