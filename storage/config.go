package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"chiron/engine/settings"
	"chiron/engine/source"
)

const configName = "config.json"

// Home is the data folder, as an absolute path. It may not exist yet.
func Home() (string, error) {
	if dir := os.Getenv("CHIRON_HOME"); dir != "" {
		return filepath.Abs(dir)
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("set CHIRON_HOME to a folder for your history: %w", err)
	}
	return filepath.Join(home, ".chiron"), nil
}

// ReadSettings never fails: what is wrong becomes a notice.
func ReadSettings(home string) (settings.Settings, []string) {
	file, err := source.Read(filepath.Join(home, configName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return settings.Default(), []string{fmt.Sprintf("%v; using the defaults", err)}
	}
	return settings.Parse(file.Text)
}

// WriteSetting changes one key, and keeps the rest of the file.
func WriteSetting(home, key, value string) error {
	if err := os.MkdirAll(home, 0o700); err != nil {
		return err
	}
	path := filepath.Join(home, configName)
	return withLock(path, func() error {
		file, err := source.Read(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		text, err := settings.Edit(file.Text, key, value)
		if err != nil {
			return err
		}
		return source.WriteAtomic(path, file.Encode(text), 0o600)
	})
}
