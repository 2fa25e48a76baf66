package runner

import (
	"os"
	"path/filepath"
)

// inTempDir removes the folder afterwards. Its path has no symlinks, which
// tools resolve in some of their output and not in the rest.
func inTempDir[T any](work func(dir string) (T, error)) (T, error) {
	dir, err := os.MkdirTemp("", "chiron-")
	if err != nil {
		var none T
		return none, err
	}
	defer os.RemoveAll(dir)
	return work(realPath(dir))
}

func realPath(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// FindUp gives the nearest file that matches the glob in dir or above it, or "".
func FindUp(dir, glob string) string {
	for {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if ok, _ := filepath.Match(glob, entry.Name()); ok {
				return filepath.Join(dir, entry.Name())
			}
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
}
