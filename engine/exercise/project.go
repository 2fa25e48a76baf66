package exercise

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"chiron/engine/runner"
	"chiron/engine/source"
)

const packageJSON = `{
  "name": %q,
  "private": true,
  "type": "module",
  "scripts": {
    "test": "vitest run",
    "test:watch": "vitest"
  },
  "devDependencies": {
    "typescript": "^5",
    "vitest": "^3"
  }
}
`

const tsconfigJSON = `{
  "compilerOptions": {
    "target": "ES2022",
    "module": "ES2022",
    "moduleResolution": "bundler",
    "strict": true,
    "esModuleInterop": true,
    "skipLibCheck": true,
    "noEmit": true
  },
  "include": ["**/*.ts"]
}
`

// Config gives the files that make the sources an ordinary project.
func (e *Exercise) Config() Files {
	if e.Lang == "go" {
		return Files{"go.mod": fmt.Sprintf("module %s\n\ngo 1.25\n", strings.ReplaceAll(e.ID, "-", ""))}
	}
	return Files{".node-version": "22.14.0\n", "package.json": fmt.Sprintf(packageJSON, e.ID), "tsconfig.json": tsconfigJSON}
}

// Project lays sources out with the exercise's own config and its tests up to a stage.
func (e *Exercise) Project(sources Files, stage int) Files {
	files := sources.With(e.Config())
	for _, s := range e.Stages[:stage+1] {
		files = files.With(AddTests(files, s.Tests))
	}
	return files
}

var (
	testFile  = regexp.MustCompile(`_test\.go$|\.(test|spec)\.[cm]?[jt]sx?$`)
	configure = regexp.MustCompile(`^(vitest|vite)\.(config|workspace)\.`)
	codeFile  = regexp.MustCompile(`\.(go|[cm]?[jt]sx?)$`)
)

// IsTest goes by the file's name.
func IsTest(name string) bool { return testFile.MatchString(name) }

// Sources keeps the code that is neither a test nor configuration.
func (f Files) Sources() Files {
	sources := Files{}
	for name, text := range f {
		if codeFile.MatchString(name) && !IsTest(name) && !configure.MatchString(path.Base(name)) {
			sources[name] = text
		}
	}
	return sources
}

var (
	testGroup   = regexp.MustCompile(`^describe\("([^"]+)"|^func (Test\w+)\(`)
	testName    = regexp.MustCompile(`^\s*(?:it|test|t\.Run)\("([^"]+)"`)
	lastScript  = regexp.MustCompile(`"scripts"\s*:\s*\{[^}]*"`)
	namedImport = regexp.MustCompile(`(?m)^import \{([^}]*)\} from ["']([^"']+)["'];?\n`)
	goHeader    = regexp.MustCompile(`(?ms)\A.*?^package \w+\n+(?:import (?:\((.*?)^\)|("[^"]+"))\n)?`)
)

// Expected lists the tests that the files declare. packs check proves that they are the ones that run.
func (e *Exercise) Expected(stage int) []runner.Case {
	var cases []runner.Case
	for _, s := range e.Stages[:stage+1] {
		cases = append(cases, s.Cases()...)
	}
	return cases
}

// Hidden gives the hidden tests up to a stage.
func (e *Exercise) Hidden(stage int) Files {
	files := Files{}
	for _, s := range e.Stages[:stage+1] {
		files = files.With(AddTests(files, s.Hidden))
	}
	return files
}

// Tests keeps the test files.
func (f Files) Tests() Files {
	tests := f.With()
	maps.DeleteFunc(tests, func(name, _ string) bool { return !IsTest(name) })
	return tests
}

// Cases lists the tests that the stage adds.
func (s Stage) Cases() []runner.Case { return s.Tests.Cases() }

// Cases lists the tests that the files declare.
func (f Files) Cases() []runner.Case {
	var cases []runner.Case
	for _, file := range f.Names() {
		group := ""
		for line := range strings.Lines(f[file]) {
			if found := testGroup.FindStringSubmatch(line); found != nil {
				group = found[1] + found[2]
			}
			found := testName.FindStringSubmatch(line)
			if found == nil {
				continue
			}
			c := runner.Case{Group: group, Name: found[1]}
			if path.Ext(file) == ".go" {
				c.Group, c.Name = runner.GoTestName(group + "/" + found[1])
			}
			cases = append(cases, c)
		}
	}
	return cases
}

var projectFile = regexp.MustCompile(`\.(go|mod|[cm]?[jt]sx?|jsonl?|csv|txt|log|md|ya?ml|sql|conf)$|^\.node-version$`)

// ReportFile is written into the project folder at the end.
const ReportFile = "DEBRIEF.md"

// IsProjectFile tells the files of a snapshot from the report, lock files and editors' droppings.
func IsProjectFile(name string) bool {
	base := path.Base(name)
	return projectFile.MatchString(base) && base != "package-lock.json" && base != ReportFile && (base[0] != '.' || base == ".node-version")
}

// ReadProject takes a snapshot of a project folder. It passes over a log or the like that is past the limits. Code
// that can't be read is an error, and the other files come with it.
func ReadProject(dir string) (Files, error) {
	files := Files{}
	var unreadable error
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "node_modules" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case entry.IsDir() || !IsProjectFile(name):
			return nil
		}
		file, err := source.Read(filepath.Join(dir, name))
		if err == nil {
			files[name] = file.Text
		} else if codeFile.MatchString(name) && !os.IsNotExist(err) { // an editor may be replacing it
			unreadable = cmp.Or(unreadable, err)
		}
		return nil
	})
	return files, cmp.Or(err, unreadable)
}
