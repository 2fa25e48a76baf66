package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/txtar"

	"chiron/engine/match"
	"chiron/engine/project"
	"chiron/engine/source"
	"chiron/engine/syntax"
)

// A Target is a folder to pick from, a file, or some lines of a file.
type Target struct {
	Path        string
	IsDir       bool
	Function    string
	First, Last int
}

// FileTarget is a whole file.
func FileTarget(path string) Target { return Target{Path: path, First: 1, Last: math.MaxInt} }

// Abs resolves a path against the working directory.
func (a *App) Abs(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(a.Dir, path)
}

// Rel shortens a path that is under the working directory.
func (a *App) Rel(path string) string {
	if rel, err := filepath.Rel(a.Dir, path); err == nil && filepath.IsLocal(rel) {
		return rel
	}
	return path
}

var functionName = regexp.MustCompile(`^[\pL_$][\pL\d_$]*(\.[\pL_$][\pL\d_$]*)?$`)

// Resolve reads a target as the user writes it. It gives several only for a
// name that the project defines more than once.
func (a *App) Resolve(ctx context.Context, written string) ([]Target, error) {
	if written == "" {
		return []Target{{Path: project.Root(a.Dir), IsDir: true}}, nil
	}
	path := a.Abs(written)
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir():
		return []Target{{Path: path, IsDir: true}}, nil
	case err == nil:
		return []Target{FileTarget(path)}, nil
	}
	if at := strings.LastIndex(written, ":"); at > 0 {
		src, err := a.Open(a.Abs(written[:at]))
		if err != nil {
			return nil, err
		}
		return within(src, written[at+1:])
	}
	if !errors.Is(err, fs.ErrNotExist) || !functionName.MatchString(written) || a.Library.LanguageOf(written) != nil {
		return nil, unreadable(path, err)
	}
	targets, err := a.findFunction(ctx, written)
	if err == nil && len(targets) == 0 {
		err = fmt.Errorf("there is no file %s, and the project defines no function named %s", path, written)
	}
	return targets, err
}

func unreadable(path string, err error) error {
	if located, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("can't read %s: %w", path, located.Err)
	}
	return err
}

// Open reads and parses a source file.
func (a *App) Open(path string) (*match.Source, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && a.Library.LanguageOf(path) == nil {
		return nil, a.Library.UnknownLanguage(path)
	}
	src, err := a.reader.Open(path)
	return src, unreadable(path, err)
}

func functionTarget(src *match.Source, function *syntax.Node) Target {
	return Target{Path: src.Path, Function: src.FullName(function), First: function.Line(), Last: function.EndLine()}
}

func named(src *match.Source, name string) (targets []Target) {
	for _, function := range src.Functions() {
		if src.NameOf(function) == name || src.FullName(function) == name {
			targets = append(targets, functionTarget(src, function))
		}
	}
	return targets
}

func within(src *match.Source, place string) ([]Target, error) {
	line, err := strconv.Atoi(place)
	if err != nil {
		if targets := named(src, strings.NewReplacer("(", "", ")", "", "*", "").Replace(place)); len(targets) > 0 {
			return targets, nil
		}
		var names []string
		for _, function := range src.Functions() {
			names = append(names, src.FullName(function))
		}
		const listed = 20
		return nil, fmt.Errorf("%s has no function named %q; it has: %s", src.Path, place, strings.Join(names[:min(len(names), listed)], ", "))
	}
	if lines := src.Tree.Root.EndLine(); line < 1 || line > lines {
		return nil, fmt.Errorf("%s has lines 1 to %d, not %d", src.Path, lines, line)
	}
	for _, function := range slices.Backward(src.Functions()) {
		if function.Line() <= line && line <= function.EndLine() {
			return []Target{functionTarget(src, function)}, nil
		}
	}
	// Outside any function, the declaration around the line will do.
	target := Target{Path: src.Path, First: line, Last: line}
	for _, n := range src.Tree.Root.Children {
		if n.Line() <= line && line <= n.EndLine() {
			target.First, target.Last = n.Line(), n.EndLine()
		}
	}
	return []Target{target}, nil
}

func (a *App) findFunction(ctx context.Context, name string) ([]Target, error) {
	root := project.Root(a.Dir)
	if src, err := a.reader.Open(a.lastFile(root)); err == nil && len(named(src, name)) > 0 {
		return named(src, name), nil
	}
	paths, err := a.reader.Files(ctx, root)
	if err != nil {
		return nil, err
	}
	paths = slices.DeleteFunc(paths, func(path string) bool {
		file, _ := source.Read(path)
		return !strings.Contains(file.Text, name[strings.Index(name, ".")+1:])
	})
	found := make([][]Target, len(paths))
	err = a.reader.Scan(ctx, paths, nil, func(i int, src *match.Source, skipped error) {
		if skipped == nil {
			found[i] = named(src, name)
		}
	})
	return slices.Concat(found...), err
}

// Sample lays the built-in sample out in the data folder, unless it is there.
func (a *App) Sample() (Target, error) {
	data, err := fs.ReadFile(a.Packs[0].FS, "sample.txtar")
	if err != nil {
		return Target{}, err
	}
	dir, archive := filepath.Join(a.Home, "sample"), txtar.Parse(data)
	missing := map[string]string{}
	for _, file := range archive.Files {
		if _, err := os.Stat(filepath.Join(dir, file.Name)); err != nil {
			missing[file.Name] = string(file.Data)
		}
	}
	target := FileTarget(filepath.Join(dir, archive.Files[0].Name))
	if err := source.WriteTree(dir, missing); err != nil {
		return target, err
	}
	// The sample's tests are ours; a repository around the data folder isn't.
	if root := rootOf(target.Path); filepath.Base(root) == "sample" {
		err = a.SetTrust(root, true)
	}
	return target, err
}
