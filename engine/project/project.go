// Package project finds the source files of the user's project and reads them.
package project

import (
	"context"
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"
	"golang.org/x/sync/errgroup"

	"chiron/engine/match"
	"chiron/engine/rules"
	"chiron/engine/runner"
	"chiron/engine/source"
)

// Reasons for which a scan passes over a file.
var (
	errGenerated = errors.New("generated file")
	errMinified  = errors.New("minified file")
)

var rootMarkers = []string{".git", "go.mod", "Cargo.toml", "package.json", "pyproject.toml", "pom.xml", "settings.gradle*", "*.sln", "Package.swift", ".chiron-context.md"}

// Root is the repository around dir, else the nearest folder with a project
// file, else dir itself. A home folder under git is no project.
func Root(dir string) string {
	home, _ := os.UserHomeDir()
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	for _, marker := range rootMarkers {
		if found := runner.FindUp(dir, marker); found != "" && (filepath.Dir(found) != home || dir == home) {
			return filepath.Dir(found)
		}
	}
	return dir
}

// A Reader parses files with what their project says about the language. It is safe for concurrent use.
type Reader struct {
	Library  *rules.Library
	versions sync.Map // by language and folder
}

// Open reads and parses the file at an absolute path.
func (r *Reader) Open(path string) (*match.Source, error) {
	file, err := source.Read(path)
	if err != nil {
		return nil, err
	}
	return r.Parse(path, file.Text)
}

// Parse treats text as the file at path.
func (r *Reader) Parse(path, text string) (*match.Source, error) {
	lang := r.Library.LanguageOf(path)
	if lang == nil {
		return nil, r.Library.UnknownLanguage(path)
	}
	src, err := lang.Parse(path, text)
	if err != nil {
		return nil, &fs.PathError{Op: "parse", Path: path, Err: err}
	}
	src.Version = r.version(lang, filepath.Dir(path))
	return src, nil
}

func (r *Reader) version(lang *match.Language, dir string) string {
	key := [2]string{lang.ID, dir}
	if known, ok := r.versions.Load(key); ok {
		return known.(string)
	}
	version := ""
	for _, from := range slices.Backward(lang.Version) {
		file, _ := source.Read(runner.FindUp(dir, from.File))
		if found := from.Regex.FindStringSubmatch(file.Text); found != nil {
			version = found[1]
		}
	}
	r.versions.Store(key, version)
	return version
}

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

var (
	generatedMark = regexp.MustCompile(`(?im)^\W*(code generated .*do not edit|@generated|<auto-?generated|(this (file|code) (is|was) )?(auto-?|automatically )generated|generated by .*do not edit)`)
	generatedName = regexp.MustCompile(`(\.pb\.go|_pb2\.py|\.g\.cs|\.[Dd]esigner\.cs|\.generated\.\w+)$`)
)

func notWrittenByHand(path, text string) error {
	const head, minifiedLine = 2048, 500
	switch {
	case generatedName.MatchString(path) || generatedMark.MatchString(text[:min(len(text), head)]):
		return errGenerated
	case strings.Contains(filepath.Base(path), ".min.") || len(text) > 2*minifiedLine && len(text)/(strings.Count(text, "\n")+1) > minifiedLine:
		return errMinified
	}
	return nil
}

// Scan parses files in parallel and hands each to visit, from any goroutine,
// with its source or else the reason for which it was skipped. If known is set, it is first given
// a digest of all that the source depends on, and a file for which it is true isn't parsed.
func (r *Reader) Scan(ctx context.Context, paths []string, known func(index int, digest Digest) bool, visit func(index int, src *match.Source, skipped error)) error {
	// Trees are large and short-lived, so at the usual pace the collector would take a fifth of the time.
	debug.SetGCPercent(400)
	defer debug.SetGCPercent(100) // not what it was, which may be the setting of a scan that has ended since
	var workers errgroup.Group
	workers.SetLimit(runtime.NumCPU())
	for i, path := range paths {
		if ctx.Err() != nil {
			break
		}
		workers.Go(func() error {
			if known != nil && known(i, r.digest(path)) {
				return nil
			}
			file, err := source.Read(path)
			if err == nil {
				err = notWrittenByHand(path, file.Text)
			}
			var src *match.Source
			if err == nil {
				src, err = r.Parse(path, file.Text)
			}
			if located, ok := errors.AsType[*fs.PathError](err); ok {
				err = located.Err
			}
			visit(i, src, err)
			return nil
		})
	}
	return errors.Join(workers.Wait(), ctx.Err())
}

// A Digest changes with a file's bytes, and with its language's version.
type Digest [sha256.Size]byte

// digest is zero for what can't be read. It goes by the bytes, since a quick edit can keep the size and the time.
func (r *Reader) digest(path string) (sum Digest) {
	const pastTheLimit = 16 << 20
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > pastTheLimit {
		return sum
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return sum
	}
	return sha256.Sum256(append(data, r.version(r.Library.LanguageOf(path), filepath.Dir(path))...))
}

// RecentlyChanged ranks files by git: 0 for uncommitted changes, then by the latest commits.
func RecentlyChanged(ctx context.Context, root string) map[string]int {
	ranks := map[string]int{}
	changed, _ := runner.Git(ctx, root, "ls-files", "--modified", "--others", "--exclude-standard")
	committed, _ := runner.Git(ctx, root, "log", "-20", "--name-only", "--relative", "--no-show-signature", "--format=")
	for i, name := range slices.Backward(strings.Split(committed, "\n")) {
		ranks[filepath.Join(root, name)] = i + 1
	}
	for name := range strings.SplitSeq(changed, "\n") {
		ranks[filepath.Join(root, name)] = 0
	}
	return ranks
}
