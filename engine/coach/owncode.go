package coach

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/runner"
	"chiron/engine/source"
)

const maxCopiedFiles = 400

// OwnCode is a learner's file, with what it imports from its own project.
type OwnCode struct {
	Lang string
	// File is its name among Sources.
	File           string
	Sources, Tests exercise.Files
}

var (
	moduleLine     = regexp.MustCompile(`(?m)^module\s+"?([^\s"]+)`)
	relativeModule = regexp.MustCompile(`(?:from|import)\s+["'](\.\.?/[^"']+?)(?:\.[jt]s)?["']`)
)

// ReadOwnCode changes nothing, and runs nothing.
func ReadOwnCode(file string) (own OwnCode, err error) {
	own = OwnCode{Lang: strings.ToLower(strings.TrimPrefix(filepath.Ext(file), ".")), Sources: exercise.Files{}, Tests: exercise.Files{}}
	if !slices.Contains(exercise.Languages, own.Lang) || exercise.IsTest(file) {
		return own, fmt.Errorf("a hunt takes a Go or TypeScript source file, unlike %s", file)
	}
	hunted, err := source.Read(file)
	if err != nil {
		return own, err
	}
	found := map[string]string{}
	if own.Lang == "go" {
		gatherGo(file, packageOf(hunted.Text), found)
	} else {
		stem := strings.TrimSuffix(file, filepath.Ext(file))
		gatherTypeScript(found, file, stem+".test.ts", stem+".spec.ts")
	}
	if len(found) > maxCopiedFiles {
		return own, fmt.Errorf("%s needs over %d files of its project, which is too many to copy; choose one that imports less", file, maxCopiedFiles)
	}
	root := filepath.Dir(file)
	for name := range found {
		for !strings.HasPrefix(name, strings.TrimSuffix(root, "/")+"/") {
			root = filepath.Dir(root)
		}
	}
	for name, text := range found {
		into := own.Sources
		if exercise.IsTest(name) {
			into = own.Tests
		}
		into[path.Clean(strings.TrimPrefix(name, strings.TrimSuffix(root, "/")+"/"))] = text
	}
	own.File, err = filepath.Rel(root, file)
	return own, err
}

// take is false for a file that is there already, or can't be read.
func take(found map[string]string, name string) bool {
	if _, taken := found[name]; taken || len(found) > maxCopiedFiles {
		return false
	}
	file, err := source.Read(name)
	if err == nil {
		found[name] = file.Text
	}
	return err == nil
}

func gatherTypeScript(found map[string]string, names ...string) {
	for _, name := range names {
		if !take(found, name) {
			continue
		}
		for _, imported := range relativeModule.FindAllStringSubmatch(found[name], -1) {
			target := filepath.Join(filepath.Dir(name), imported[1])
			gatherTypeScript(found, target+".ts", target+".js", filepath.Join(target, "index.ts"))
		}
	}
}

func gatherGo(file, packageName string, found map[string]string) {
	dirs, own := []string{filepath.Dir(file)}, regexp.MustCompile(`\z.`)
	manifest := runner.FindUp(dirs[0], "go.mod")
	if manifest != "" && take(found, manifest) {
		take(found, filepath.Join(filepath.Dir(manifest), "go.sum"))
		if module := moduleLine.FindStringSubmatch(found[manifest]); module != nil {
			own = regexp.MustCompile(`"` + regexp.QuoteMeta(module[1]) + `(/[\w./-]+)?"`)
		}
	}
	for i := 0; i < len(dirs); i++ {
		entries, _ := os.ReadDir(dirs[i]) // a string that only looks like an import names no folder
		for _, entry := range entries {
			name := filepath.Join(dirs[i], entry.Name())
			if filepath.Ext(name) != ".go" && name != file || i > 0 && exercise.IsTest(name) || !take(found, name) {
				continue
			}
			// Outside a module, files that lie together may be unrelated.
			if manifest == "" && strings.TrimSuffix(packageOf(found[name]), "_test") != packageName {
				delete(found, name)
			}
			for _, imported := range own.FindAllStringSubmatch(found[name], -1) {
				if dir := filepath.Join(filepath.Dir(manifest), imported[1]); !slices.Contains(dirs, dir) {
					dirs = append(dirs, dir)
				}
			}
		}
	}
}
