package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteAtomic replaces the file whole or not at all. It writes through a
// symlink and keeps an existing file's mode; mode is for a new file.
func WriteAtomic(path string, data []byte, mode fs.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
		if mode&0o200 == 0 {
			return fmt.Errorf("%s is read-only", path)
		}
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".chiron-*.tmp")
	if err != nil {
		return fmt.Errorf("writing %s: %w", path, errors.Unwrap(err))
	}
	_, err = temp.Write(data)
	err = errors.Join(err, temp.Chmod(mode), temp.Sync(), temp.Close())
	if err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
		return fmt.Errorf("writing %s: %w", path, err)
	}
	return nil
}

// WriteTree writes files under dir, and refuses a name that would leave it.
func WriteTree(dir string, files map[string]string) error {
	for name, text := range files {
		if !filepath.IsLocal(name) {
			return fmt.Errorf("file name %q leaves the folder", name)
		}
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// FreePath gives the first of PATH, PATH2, PATH3… at which there is nothing.
func FreePath(path string) string {
	for free, number := path, 2; ; free, number = fmt.Sprint(path, number), number+1 {
		if _, err := os.Lstat(free); err != nil {
			return free
		}
	}
}

// SetAside renames a file to NAME.orig, numbered if that is taken, and gives that path.
func SetAside(path string) (string, error) {
	aside := FreePath(path + ".orig")
	return aside, os.Rename(path, aside)
}
