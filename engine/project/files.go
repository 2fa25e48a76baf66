package project

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"

	"chiron/engine/runner"
	"chiron/engine/source"
)

var skippedFolders = []string{"vendor", "node_modules", "third_party", "testdata", "Pods", "Carthage", "__pycache__", "site-packages", "venv", "bower_components"}

// Build output goes by common names, so it counts only beside the file that makes it.
var outputFolders = map[string][]string{
	"target": {"Cargo.toml", "pom.xml"}, "dist": {"package.json", "pyproject.toml"},
	"build": {"package.json", "build.gradle", "build.gradle.kts", "setup.py"},
}

// Files lists the source files under dir, less what is ignored or vendored.
func (r *Reader) Files(ctx context.Context, dir string) ([]string, error) {
	var patterns []gitignore.Pattern
	root := Root(dir)
	if repository := runner.FindUp(dir, ".git"); repository != "" {
		root = filepath.Dir(repository)
		patterns = readIgnores(filepath.Join(root, ".git", "info", "exclude"), root)
	}
	for above := dir; above != root && above != filepath.Dir(above) && strings.HasPrefix(above, root); {
		above = filepath.Dir(above)
		patterns = append(readIgnores(filepath.Join(above, ".gitignore"), above), patterns...)
	}
	// A folder that is asked for by name is scanned even if it is ignored.
	if gitignore.NewMatcher(patterns).Match(split(dir), true) {
		patterns = nil
	}
	return r.walk(ctx, dir, patterns)
}

func (r *Reader) walk(ctx context.Context, dir string, patterns []gitignore.Pattern) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err := errors.Join(err, ctx.Err()); err != nil {
		return nil, err
	}
	has := func(name string) bool {
		return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == name })
	}
	if has(".gitignore") {
		patterns = slices.Concat(patterns, readIgnores(filepath.Join(dir, ".gitignore"), dir))
	}
	ignored := gitignore.NewMatcher(patterns)
	var files []string
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		switch {
		case !entry.IsDir() && r.Library.LanguageOf(name) == nil, ignored.Match(split(path), entry.IsDir()):
		case !entry.IsDir():
			files = append(files, path)
		case name[0] != '.' && !slices.Contains(skippedFolders, name) && !slices.ContainsFunc(outputFolders[name], has):
			below, _ := r.walk(ctx, path, patterns) // an unreadable folder hides only itself
			files = append(files, below...)
		}
	}
	return files, ctx.Err()
}

func split(path string) []string {
	return strings.Split(strings.Trim(filepath.ToSlash(path), "/"), "/")
}

func readIgnores(path, dir string) []gitignore.Pattern {
	file, _ := source.Read(path) // most folders have none
	domain := slices.DeleteFunc(split(dir), func(part string) bool { return part == "" })
	var patterns []gitignore.Pattern
	for line := range strings.SplitSeq(file.Text, "\n") {
		if strings.TrimSpace(line) != "" && line[0] != '#' {
			patterns = append(patterns, gitignore.ParsePattern(line, domain))
		}
	}
	return patterns
}
