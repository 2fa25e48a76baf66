package ui

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/source"
)

// A folder is the files behind a desk. It is touched only by jobs that run in order.
type folder struct {
	dir  string
	read func() (exercise.Files, error)
	// known is each file's text when it was last read or written.
	known  exercise.Files
	notice func(string)
}

// sync writes edits, except to a file that was changed from outside, and lists those.
func (f *folder) sync(edits exercise.Files) (outside exercise.Files, gone []string, failures error) {
	found, err := f.read()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		// A file that can't be read isn't gone, and mustn't keep the others from being followed.
		found = f.known.With(found)
	}
	outside = found.With()
	maps.DeleteFunc(outside, func(name, text string) bool {
		known, ok := f.known[name]
		return ok && known == text
	})
	for name := range f.known {
		_, edited := edits[name]
		if _, exists := found[name]; !exists && !edited {
			gone = append(gone, name)
		}
	}
	f.known = found.With()
	for name, text := range edits {
		if _, changed := outside[name]; !changed {
			failures = errors.Join(failures, f.write(name, text))
		}
	}
	return outside, gone, failures
}

// write keeps the file's encoding. It saves nothing that couldn't be read again, and overwrites nothing that it can't read.
func (f *folder) write(name, text string) error {
	if err := source.CheckLimits(text); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	target := filepath.Join(f.dir, name)
	file, unreadable := source.Read(target)
	if unreadable != nil && !errors.Is(unreadable, fs.ErrNotExist) {
		aside, err := source.SetAside(target)
		if err != nil {
			return err
		}
		f.notice(fmt.Sprintf("%v; it is kept as %s", unreadable, filepath.Base(aside)))
	}
	err := source.WriteAtomic(target, file.Encode(text), 0o644)
	if err == nil {
		f.known[name] = text
	}
	return err
}

// saveLast is for texts that are about to leave the screen: edits, and those that may not be on disk but mustn't be
// written. One that isn't in its place afterwards goes beside the file, or into a temporary folder, and the error says where.
func (f *folder) saveLast(edits, inDoubt exercise.Files) error {
	_, _, failure := f.sync(edits)
	copies := exercise.Files{}
	for name, text := range inDoubt.With(edits) {
		if f.known[name] != text {
			copies[path.Join(path.Dir(name), filepath.Base(source.FreePath(filepath.Join(f.dir, name+".mine"))))] = text
		}
	}
	if len(copies) == 0 {
		return nil
	}
	dir, err := f.dir, failure
	if err == nil {
		err = source.WriteTree(dir, copies)
	}
	if err != nil {
		if dir, err = os.MkdirTemp("", "chiron-unsaved-"); err == nil {
			err = source.WriteTree(dir, copies)
		}
	}
	if err != nil {
		return fmt.Errorf("your last edits couldn't be saved anywhere: %w", errors.Join(failure, err))
	}
	return errors.Join(failure, fmt.Errorf("your version is in %s, as %s", dir, strings.Join(copies.Names(), " and ")))
}
