// Package exercise reads the one format of interview problems, katas and
// gauntlets, and lays it out as a project. docs/exercises.md describes it.
package exercise

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/manifest"
	"chiron/engine/source"
)

const manifestName = "exercise.yaml"

// Languages are those that exercises can be written in.
var Languages = []string{"ts", "go"}

var kindsByFolder = map[string]string{"interviews": "interview", "katas": "kata", "gauntlets": "gauntlet"}

// Files are texts by their slash-separated names.
type Files map[string]string

// With gives a copy in which later files replace earlier ones.
func (f Files) With(others ...Files) Files {
	merged := Files{}
	for _, files := range append([]Files{f}, others...) {
		maps.Copy(merged, files)
	}
	return merged
}

// Names lists the files in order.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

// Markdown gives each file as a block of code.
func (f Files) Markdown(language string) (text string) {
	for _, name := range f.Names() {
		text += fmt.Sprintf("`%s`\n\n````%s\n%s\n````\n\n", name, language, strings.TrimRight(f[name], "\n"))
	}
	return strings.TrimSpace(text)
}

// An Exercise is one problem in one language. A session stores all of it, so
// the JSON names are a format.
type Exercise struct {
	Manifest
	ID   string `json:"id"`
	Kind string `json:"kind"`
	Lang string `json:"lang"`

	Start  Files   `json:"start"`
	Stages []Stage `json:"stages"`
	// Alternative is a second, differently built final solution.
	Alternative Files `json:"alternative,omitempty"`
	// Key holds the sets of files that only the exercise's mode knows the use of.
	Key map[string]Files `json:"key,omitempty"`
	// Extras are the YAML files that belong to the exercise's mode.
	Extras Files `json:"extras,omitempty"`

	// Folder is where it came from, for messages.
	Folder string `json:"-"`
	// shared are the Extras that are files of that folder, and not sections of an archive.
	shared Files
}

// A Manifest is what the languages of an exercise share.
type Manifest struct {
	Title    string   `json:"title"`
	Category string   `json:"category,omitempty"`
	Skill    string   `json:"skill,omitempty"`
	Class    string   `json:"class,omitempty"`
	Phases   []string `json:"-"`
	// Race runs the Go tests under the race detector.
	Race bool `json:"race,omitempty"`
}

// A Stage is the content of one phase.
type Stage struct {
	Name  string `json:"name"`
	Brief string `json:"brief"`
	// Tests are appended to the files of the same name from earlier phases.
	Tests    Files            `json:"tests"`
	Solution Files            `json:"solution"`
	Wrong    map[string]Files `json:"wrong,omitempty"`
	// Hidden tests are files of their own, and never enter the project folder.
	Hidden Files `json:"hidden,omitempty"`
}

var kebabCase = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// Load reads every exercise under a packs folder. A bad one gives a fault and
// spoils no other. The name goes before the paths in messages.
func Load(name string, packs fs.FS) (exercises []*Exercise, faults []error) {
	for _, folder := range slices.Sorted(maps.Keys(kindsByFolder)) {
		entries, _ := fs.ReadDir(packs, folder) // a packs folder needs none
		for _, entry := range entries {
			if entry.Type().IsRegular() || entry.Name()[0] == '.' {
				continue
			}
			loaded, err := loadFolder(packs, path.Join(folder, entry.Name()), name)
			if exercises = append(exercises, loaded...); err != nil {
				faults = append(faults, err)
			}
		}
	}
	return exercises, faults
}

func loadFolder(packs fs.FS, dir, rootName string) ([]*Exercise, error) {
	shared := Exercise{ID: path.Base(dir), Kind: kindsByFolder[path.Dir(dir)], Folder: path.Join(rootName, dir), Extras: Files{}}
	files := Files{}
	entries, err := fs.ReadDir(packs, dir)
	for _, entry := range entries {
		data, _ := fs.ReadFile(packs, path.Join(dir, entry.Name()))
		files[entry.Name()] = source.Decode(data).Text
		if path.Ext(entry.Name()) == ".yaml" && entry.Name() != manifestName {
			shared.Extras[entry.Name()] = files[entry.Name()]
		}
	}
	if _, ok := files[manifestName]; err != nil || !ok || !kebabCase.MatchString(shared.ID) {
		return nil, fmt.Errorf("%s: an exercise is a folder with a kebab-case name that holds %s", shared.Folder, manifestName)
	}
	if err := manifest.Decode(path.Join(shared.Folder, manifestName), []byte(files[manifestName]), &shared.Manifest); err != nil {
		return nil, err
	}
	var exercises []*Exercise
	for _, lang := range Languages {
		archive, ok := files[lang+".txtar"]
		if !ok {
			continue
		}
		e := shared
		e.Lang, e.Extras, e.shared = lang, shared.Extras.With(), shared.Extras
		if err := e.unpack(archive); err != nil {
			return nil, manifest.Locate(path.Join(e.Folder, lang+".txtar"), err)
		}
		exercises = append(exercises, &e)
	}
	if len(exercises) == 0 || shared.Title == "" || len(shared.Phases) == 0 {
		return nil, fmt.Errorf("%s: an exercise needs a title, phases, and ts.txtar or go.txtar", shared.Folder)
	}
	return exercises, nil
}

// Stage looks one up by name, or gives nil.
func (e *Exercise) Stage(name string) *Stage {
	if i := e.StageIndex(name); i >= 0 {
		return &e.Stages[i]
	}
	return nil
}

// StageIndex is -1 for a phase that has no content.
func (e *Exercise) StageIndex(name string) int {
	return slices.IndexFunc(e.Stages, func(s Stage) bool { return s.Name == name })
}

// Solution gives the reference source files as of a stage.
func (e *Exercise) Solution(stage int) Files {
	files := e.Start.With()
	for _, s := range e.Stages[:stage+1] {
		files = files.With(s.Solution)
	}
	return files
}

// Extra decodes one of the mode's own files.
func (e *Exercise) Extra(name string, out any) error {
	text, ok := e.Extras[name]
	if !ok {
		return fmt.Errorf("%s: %s is missing for %s", e.Folder, name, e.Lang)
	}
	if e.shared[name] != text {
		name = e.Lang + ".txtar, section " + name
	}
	return manifest.Decode(path.Join(e.Folder, name), []byte(text), out)
}

// FolderOf tells from an exercise's files which folder of a pack it belongs in.
func FolderOf(has func(name string) bool) string {
	for folder, kind := range kindsByFolder {
		if has(kind + ".yaml") {
			return folder
		}
	}
	return "interviews"
}

// IsFolder reports the name of a folder that holds exercises.
func IsFolder(name string) bool { return kindsByFolder[name] != "" }
